# The closed classes of words that the grammar names in capitals, besides those that the code knows.

# No verb, and not "battlefield": these may trail a card, and say only which cards, from where and to where.
LOOSE: >-
  a the that this those these each all any another other of from in into to on at among with without for by as than
  you your their its it them they 's ~ X player opponent owner controller defending own control card hand library
  graveyard top bottom back order random randomly face down up face-down face-up rest way mana value power toughness
  less greater more fewer equal lesser same different name named number amount total type color combination chosen
  choice revealed milled exiled discarded drawn many much next untap step upkeep turn spell time additional outside
  anywhere single game beneath just either both during under dice room door ability only not
# These come before "card".
COUNTING: >-
  a the that those this each all any another other of up to or more X top bottom many additional target number revealed
  milled exiled discarded chosen face-down suspended
# With LOOSE, these say which spells or abilities.
OF_SPELL: >-
  cast copy target activate activated triggered loyalty equip exhaust boast kicked face-down is isn't has exile
  single share shares colored exactly and or and/or , cost copied don't both
# With LOOSE, these tell of what happened earlier in the turn. Each has the events that could still change that.
RECALLED:
  gained: [GAINS_LIFE]
  lost: [LOSES_LIFE, IS_DEALT_DAMAGE]
  died: [DIES]
  left: [LEAVES, MOVES_CARDS]
  entered: [ENTERS]
  enter: [ENTERS]
  created: [ENTERS]
  sacrificed: [IS_SACRIFICED]
  attacked: [ATTACKS]
  blocked: [BLOCKS]
  dealt: [IS_DEALT_DAMAGE]
  put: [GETS_COUNTERS, MOVES_CARDS, DIES]
  cast: [CASTS]
  warped: []
  played: []
  drawn: [DRAWS]
  drew: [DRAWS]
  discarded: [DISCARDS]
  cycled: [DISCARDS]
  surveilled: [LOOKS]
  scried: [LOOKS]
  descended: [DIES, MOVES_CARDS, DISCARDS]
  committed: [BECOMES_TARGET, CASTS, ACTIVATES]
  saddled: []
  crewed: []
  rolled: []
HELPING: have haven't had was wasn't didn't been no life damage combat battlefield crime counter or
# What says how a card is cast, or what it does in a hand or a graveyard.
CASTING: >-
  flash convoke cascade improvise delve affinity emerge prowl rebound conspire offspring flashback unearth retrace dredge
  escape plot storm ninjutsu cycling madness scavenge embalm encore blitz casualty replicate demonstrate miracle foretell
  suspend warp mayhem harmonize jump-start freerunning evoke ripple
# What could begin an effect of its own, which a phrase that is not understood must not hold.
NOT_VAGUE: >-
  , . and then but instead unless would may able when whenever destroy sacrifice create return tap deal draw discard
  prevent get gain lose can't must become fight pay
ORDINAL: first second third fourth fifth sixth seventh eighth ninth tenth
NUMBER: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
  eighteen nineteen twenty

# Qualities, besides colours and creature types.
NOUNS: creature artifact enchantment land planeswalker instant sorcery battle kindred permanent token source player opponent
ADJECTIVES: legendary snow basic colorless monocolored multicolored historic
STATES: attacking blocking blocked unblocked tapped untapped enchanted equipped modified renowned
SUBTYPES: >-
  plains island swamp mountain forest desert gate cave lair locus sphere town planet equipment vehicle aura saga shrine
  curse class case room role rune cartouche background shard arcane lesson trap adventure omen food treasure clue blood
  gold map junk powerstone incubator lander mutagen contraption fortification spacecraft outlaw
SAME_IN_THE_PLURAL: >-
  merfolk kor kithkin treefolk moonfolk eldrazi myr samurai equipment fish jellyfish starfish sheep elk djinn efreet kavu
  zubera vedalken viashino naga spawn aetherborn soltari dauthi thalakos aurochs graveborn astartes plains spacecraft gith
