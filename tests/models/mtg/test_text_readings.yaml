# Lines of invented cards, all called Zed, each with how it is read.

# Who
- text: Wolves and Werewolves you control have menace.
  reading: Each wolf or werewolf you control has menace.
- text: Nontoken, nonblack creatures your opponents control get -1/-0.
  reading: Each non-token non-black creature the opponent controls gets -1/+0.
- text: Each other attacking or blocking creature with power 2 or less has first strike.
  reading: Each other attacking or blocking creature with power at most 2 has first strike.
- text: Each untapped creature you control gets +0/+2 as long as it's not attacking.
  reading: Each untapped creature you control (where it is not attacking) gets +0/+2.
- text: Equipped creature gets +1/+0 for each other creature you control.
  reading: Its host gets +(the number of creatures you control other than its host)/+0.

# Conditions and amounts
- text: As long as you control an artifact and an enchantment, Zed has deathtouch.
  reading: >-
    While there is an artifact you control and there is an enchantment you control: this card has deathtouch.
- text: During your turn, Zed gets +2/+0.
  reading: 'While it is your turn: this card gets +2/+0.'
- text: Enchanted creature gets +2/+2 as long as it's white. Otherwise, it can't block.
  reading: "While its host is white: its host gets +2/+2. While its host is not white: its host can't block."
- text: Zed gets +2/+0 as long as there are four or more card types among cards in your graveyard.
  reading: 'While the number of card types among cards in your graveyard is at least 4: this card gets +2/+0.'
- text: Zed gets -X/-X, where X is your life total.
  reading: This card gets -(your life, if above 0) to power and toughness.
- text: >-
    Zed's power is equal to the number of Elves you control and its toughness is equal to that number plus
    1.
  reading: >-
    This card has printed power the number of elves you control and has printed toughness the number of elves
    you control plus 1.
- text: Max speed — Zed has double strike.
  reading: 'While <not on the board: you have max speed>: this card has double strike.'
- text: Zed enters with a +1/+1 counter on it if it was kicked.
  reading: >-
    This card has (1 if <not on the board: it entered so (if it was kicked)>, else 0) +1/+1 counters from
    entering, unless its counters are given.
- text: Enchanted creature has base power and toughness 0/2, has defender, and loses all other abilities.
  reading: Its host loses all abilities and has base power 0 and toughness 2 and has defender.

# Attacks, blocks and damage
- text: Zed can't attack or block alone.
  reading: >-
    This card can attack only if the number of attacking permanents is at least 2; this card can block only
    if the number of blocking permanents is at least 2.
- text: Zed can't attack unless defending player controls an Island.
  reading: "While there is no island the defending player controls: this card can't attack."
- text: Zed can't be blocked except by Walls and/or creatures with flying.
  reading: Each creature other than a wall or a creature with flying can't block this card.
- text: Zed can't be blocked except by three or more creatures.
  reading: This card can't be blocked by fewer than 3 of the defender's creatures.
- text: Zed can block only creatures with flying.
  reading: This card can't block a creature without flying.
- text: Creatures with power less than Zed's power can't block it.
  reading: Each creature with power less than this card's power can't block this card.
- text: All creatures able to block Zed do so.
  reading: Each creature blocks this card if able.
- text: >-
    Creatures can't attack you unless their controller pays {2} for each creature they control that's attacking
    you.
  reading: Each creature the opponent controls can attack you only for 2 mana.
- text: Prevent all combat damage that would be dealt to and dealt by enchanted creature.
  reading: Prevent all combat damage to its host; prevent all combat damage from its host.
- text: >-
    If a red source you control would deal damage to an opponent, it deals that much damage plus 2 instead.
  reading: Damage from a red source you control to the opponent is raised by 2.
- text: Creatures you control can't have -1/-1 counters put on them.
  reading: Each creature you control can't get -1/-1 counters.

# Pronouns
- text: >-
    Whenever Zed blocks or becomes blocked by a nonblack creature, destroy that creature at end of combat.
  reading: >-
    When this card blocks a non-black creature or when this card becomes blocked by a non-black creature:
    at end of combat [destroy the other party].
- text: Whenever a creature attacks you, Zed deals 1 damage to it.
  reading: 'When a creature attacks you: this card deals 1 damage to that one.'
- text: Whenever a Mole deals combat damage to a creature, tap that creature.
  reading: 'When a mole deals combat damage to a creature: tap the other party.'
- text: Whenever Zed deals combat damage to a player, that player sacrifices a creature of their choice.
  reading: >-
    When this card deals combat damage to a player: the other party picks a creature the other party controls
    as #1, sacrifice #1.
- text: Whenever a creature an opponent controls dies, that player loses life equal to its toughness.
  reading: >-
    When a creature the opponent controls dies: the controller of that one loses (the toughness of that one)
    life.
- text: Whenever equipped creature attacks, another target creature gains flying until end of turn.
  reading: 'When its host attacks: target a creature other than that one as #1, for this turn #1 has flying.'
- text: >-
    Whenever Zed attacks, you may sacrifice another creature. If you do, it gets +2/+2 until end of turn.
  reading: >-
    When this card attacks: you pick another creature you control as #1, you may [sacrifice #1], if so [for
    this turn this card gets +2/+2].
- text: When Zed dies, create a 1/1 green Mole creature token for each +1/+1 counter on it.
  reading: >-
    When this card dies: you create (the number of +1/+1 counters on this card) 1/1 green mole creature tokens.
- text: >-
    Whenever a land enters, Zed deals 1 damage to any target. If that land is a Mountain, you gain 1 life.
  reading: >-
    When a land enters: target a creature or player or planeswalker as #1, this card deals 1 damage to #1;
    if that one is a mountain [you gain 1 life].

# Sentences together
- text: >-
    Whenever Zed attacks, if you control a Wall, each opponent loses 2 life and you gain that much life.
  reading: 'When this card attacks: if there is a wall you control, the opponent loses 2 life; you gain 2
    life.'
- text: Whenever Zed attacks, defending player loses 2 life unless they pay {1}.
  reading: >-
    When this card attacks: the defending player may [pay {1}], if not [the defending player loses 2 life].
- text: Whenever Zed attacks, you may sacrifice an artifact or discard a card. If you do, you gain 1 life.
  reading: >-
    When this card attacks: you pick an artifact you control as #1, you may [sacrifice #1], if so [you gain
    1 life], if not [you may, provided that <not on the board: it is possible to discard a card>, [away from
    the fight (discard a card)], if so [you gain 1 life]].
- text: Whenever Zed blocks, sacrifice it. If you do, it deals 2 damage to each attacking creature.
  reading: >-
    When this card blocks: if this card is on the battlefield [sacrifice this card; this card deals 2 damage
    to each attacking creature].
- text: >-
    When Zed dies, put a +1/+1 counter on target creature. If that creature is a Mole, put two +1/+1 counters
    on it instead.
  reading: >-
    When this card dies: target a creature as #1, if #1 is a mole [put 2 +1/+1 counters on #1], otherwise
    [put a +1/+1 counter on #1].
- text: |-
    When Zed dies, choose one —
    • You gain 2 life.
    • Target creature gets -1/-1 until end of turn.
  reading: >-
    When this card dies: target a creature as #1, choose [you gain 2 life] or [for this turn #1 gets -1/-1].
- text: >-
    Whenever you attack with two or more creatures, create a tapped and attacking 1/1 red Mole creature token
    with menace. Exile it at end of combat.
  reading: >-
    When a creature you control attacks while the number of attacking creatures is at least 2 (once for all):
    you create a 1/1 red mole creature token with menace, tapped, attacking; at end of combat [exile what
    was created].
- text: Whenever one or more other creatures die, amass Orcs 1. This ability triggers only once each turn.
  reading: >-
    When another creature dies (once for all): once a turn, you pick an army creature you control as #1, if
    there is no army creature you control [you create a 0/0 black orc army creature token]; put a +1/+1 counter
    on #1; from now on #1 becomes orc as well.
- text: You may exert Zed as it attacks. When you do, it gains lifelink until end of turn.
  reading: >-
    When this card attacks: you may [away from the fight (exert ~)], if so [for this turn this card has lifelink].
- text: >-
    Moles you control have "Whenever this creature is dealt damage, it deals that much damage to target opponent."
  reading: >-
    Each mole you control has "when this card is dealt damage: target an opponent as #1, this card deals that
    much damage to #1".
- text: Equip legendary creature {1}
  reading: 'For {1}, as a sorcery: target a legendary creature you control as #1, attach this card to #1.'
- text: >-
    Whenever Zed attacks, creatures you control with power 2 or less get +1/+0 and gain menace until end of
    turn.
  reading: >-
    When this card attacks: for this turn each creature you control with power at most 2 has menace and gets
    +1/+0.
- text: When Zed dies, it deals 1 damage to each opponent and 1 damage to each creature.
  reading: 'When this card dies: this card deals 1 damage to the opponent and each creature.'
