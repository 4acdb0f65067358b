"""The invented Pokémon, and their Abilities that are always on."""

from tests.models.pokemon.turns import abilities
from tests.models.pokemon.turns import attacks as a
from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, OTHER
from tests.models.pokemon.turns.cards import DARKNESS, FIRE, WATER, pokemon
from tests.models.pokemon.turns.wording import AFTER, BEFORE, BOTH, IN_THE_ACTIVE_SPOT


def static(name, text, **hooks):
    return {"ability": (name, text), **hooks}


def guards_bench(g, me, p):
    return me.side == p.side == DEFENDER and not p.active


def faces(me, p):
    return me.active and p.active and me.side != p.side


HUSH = static(
    "Hush",
    f"{IN_THE_ACTIVE_SPOT} your opponent's Active Pokémon has no Abilities, except for Hush.",
    locks=lambda g, me, p: faces(me, p) and p.card is not me.card,
)
PADLOCK = static(
    "Padlock",
    f"{IN_THE_ACTIVE_SPOT} Basic Pokémon in play {BOTH} have no Abilities, except for Padlock.",
    locks=lambda g, me, p: me.active and p.card.stage == 0 and p.card is not me.card,
)
CHEER = static(
    "Cheer",
    f"Attacks used by your Pokémon do 20 more damage to your opponent's Active Pokémon {BEFORE}.",
    deals=lambda g, me, p: 20 * (me.side == ATTACKER and p.active),
)
GLARE = static(
    "Glare",
    f"{IN_THE_ACTIVE_SPOT} attacks used by your opponent's Active Pokémon do 20 less damage {BEFORE}.",
    deals=lambda g, me, p: -20 * (me is g.foe),
)
THICK_HIDE = static(
    "Thick Hide", f"This Pokémon takes 20 less damage from attacks {AFTER}.", takes=lambda g, me, p: -20 * (p is me)
)
ALOOF = static(
    "Aloof",
    "Prevent all damage done to this Pokémon by attacks from your opponent's Pokémon ex.",
    stops_damage=lambda g, me, p: p is me and me.side == DEFENDER and g.attacking.is_ex,
)
CANOPY = static(
    "Canopy",
    "Prevent all damage from and effects of attacks from your opponent's Pokémon done to your Benched Pokémon.",
    stops_damage=guards_bench,
    stops_effects=guards_bench,
)
SURGE = static(
    "Surge",
    "If this Pokémon has any Darkness Energy attached, it gets +40 HP, and the attacks it uses do 30 more damage to "
    f"your opponent's Active Pokémon {BEFORE}.",
    hp=lambda g, me, p: 40 * (p is me and g.has_energy(me, "D")),
    deals=lambda g, me, p: 30 * (me is g.attacking and p.active and g.has_energy(me, "D")),
    likes=(DARKNESS,),
)
STAND_FIRM = static(
    "Stand Firm",
    "If this Pokémon has full HP and would be Knocked Out by damage from an attack, it is not Knocked Out, and its "
    "remaining HP becomes 10.",
    survives=lambda g, me, p: p is me,
)
CRUMBLE = static(
    "Crumble",
    "When this Pokémon is Knocked Out, flip a coin. If heads, your opponent can't take any Prize cards for it.",
    no_prizes=lambda g, me, p: p is me and g.heads(),
)
MOONGLOW = static(
    "Moonglow",
    "The Weakness of each of your opponent's Dragon Pokémon in play is now Psychic. (Apply Weakness as ×2.)",
    weakness=lambda g, me, p: "P" * (p.side != me.side and p.card.type == "N"),
    likes=("Wyrmlet", "Skywyrm ex"),
)
VETERAN = static(
    "Veteran",
    "Attacks used by this Pokémon cost Colorless less for each Prize card your opponent has taken.",
    cost=lambda g, me, p: (g.players[DEFENDER].prizes - 6) * (p is me),
)
MIRE = static(
    "Mire",
    f"{IN_THE_ACTIVE_SPOT} attacks used by your opponent's Active Pokémon cost Colorless more.",
    cost=lambda g, me, p: faces(me, p),
)
UPDRAFT = static(
    "Updraft",
    "Your Basic Pokémon in play have no Retreat Cost.",
    free_retreat=lambda g, me, p: p.side == me.side and p.card.stage == 0,
)
WEB = static(
    "Web",
    "Your opponent's Active Pokémon's Retreat Cost is Colorless more.",
    retreat=lambda g, me, p: p.active and p.side != me.side,
)
CLAMP = static(
    "Clamp",
    f"{IN_THE_ACTIVE_SPOT} your opponent's Active Pokémon can't retreat.",
    no_retreat=lambda g, me, p: faces(me, p),
)
STATIC = static(
    "Static",
    f"{IN_THE_ACTIVE_SPOT} your opponent can't play any Item cards from their hand.",
    no_items=lambda g, me, p: faces(me, p),
)
FESTER = static(
    "Fester",
    f"{IN_THE_ACTIVE_SPOT} put 3 more damage counters on your opponent's Poisoned Pokémon during Pokémon Checkup.",
    poison=lambda g, me, p: 3 * faces(me, p),
)

BLACKOUT = static(
    "Blackout",
    f"{IN_THE_ACTIVE_SPOT} Pokémon with a Rule Box in play {BOTH} have no Abilities, except for Future Pokémon. "
    "(Pokémon ex, Pokémon V, etc. have Rule Boxes.)",
    locks=lambda g, me, p: me.active and p.is_ex,
    likes=("Sparkmouse ex", "Pyrehorn ex"),
)
SPITE = static(
    "Spite",
    "This Pokémon gets +10 HP for each Prize card your opponent has taken.",
    hp=lambda g, me, p: 10 * (p is me) * (6 - g.players[OTHER[me.side]].prizes),
)
BLUR = static(
    "Blur",
    "If any damage is done to this Pokémon by attacks, flip a coin. If heads, prevent that damage.",
    stops_damage=lambda g, me, p: p is me and g.heads(),
)
GRIT = static(
    "Grit",
    "If this Pokémon is Knocked Out by damage from an attack from your opponent's Pokémon, and if you have any "
    "Leashling ex in play, your opponent takes 1 fewer Prize card.",
    prizes=lambda g, me, p: (
        -(p is me and p in g.felled and any(each.card.name == "Leashling ex" for each in g.team(DEFENDER)))
    ),
    likes=("Leashling ex",),
)

wyrmlet = pokemon("Wyrmlet", "N", 50, a.TAP, a.flurry)
wyrmling = pokemon("Wyrmling", "N", 80, a.SHOVE, parent=wyrmlet, **abilities.beckon)
pokemon("Skywyrm ex", "N", 150, a.haunt, a.TAP, parent=wyrmling, tera=True)

wisp = pokemon("Wisp", "P", 50, a.sore_spot, weak="D")
gloomwisp = pokemon("Gloomwisp", "P", 70, a.go_together, parent=wisp, weak="D", **abilities.burst)
pokemon("Queenwisp ex", "P", 140, a.sore_spot, a.SLAM, parent=gloomwisp, weak="D", weight=2, **abilities.dark_pact)
pokemon("Rimewisp", "W", 70, a.sip, parent=wisp, weak="R", **abilities.chill)
pokemon("Hushwisp", "P", 80, a.hit_and_hide, parent=wisp, **HUSH)

cindercub = pokemon("Cindercub", "R", 60, a.singe, weak="W", **abilities.ember_toss)
cinderbear = pokemon("Cinderbear", "R", 90, a.flare_out, parent=cindercub, weak="W", weight=2, **abilities.rekindle)
pokemon("Cinderking ex", "R", 160, a.ash_heap, a.flare_out, parent=cinderbear, weak="W", weight=2, **abilities.war_song)
pokemon("Cindersmith", "R", 80, a.ash_heap, parent=cindercub, weak="W", **abilities.stoke)

smogpup = pokemon("Smogpup", "D", 60, a.sting, resists="P", **FESTER)
pokemon("Smoghound", "D", 90, a.prey_on, a.rub_it_in, parent=smogpup, resists="P", **abilities.bark)
pokemon("Smogshade ex", "D", 130, a.grudge, parent=smogpup, weak="P", **abilities.toll)

pokemon("Pyrehorn ex", "R", 120, a.burn_off, tera=True, weak="W", **abilities.kindle)
pokemon("Sleetcat ex", "W", 110, a.sleet_edge, weak="R", weight=2, **abilities.downpour)
pokemon("Nightjaw ex", "D", 120, a.last_bite, a.raze, weak="P", weight=2)
pokemon("Leashling ex", "D", 100, a.grudge, weak="R", **abilities.toxic_leash)
pokemon("Mimicat ex", "P", 100, a.parrot, a.TAP, weak="D", weight=0)
pokemon("Moonmoth ex", "P", 100, a.full_fan, a.twin_darts, weak="R", **MOONGLOW)
pokemon("Old Bruin ex", "C", 130, a.SLAM, weak="D", weight=3, **VETERAN)
pokemon("Sparkmouse ex", "C", 70, a.plunder, a.headlong, tera=True, weak="R", **STAND_FIRM)
pokemon("Duelist ex", "P", 110, a.pierce, weak="D", **abilities.entrance)
pokemon("Hexmonkey", "P", 70, a.envy, weak="D", **abilities.pass_it_on)
pokemon("Bulldog", "D", 60, a.SHOVE, a.pry, weak="P", weight=2, **SURGE)
pokemon("Swoop", "C", 50, a.rally, resists="D", **abilities.drop_in)
pokemon("Snowhare", "W", 60, a.splash_over, weak="R", **abilities.snow_over)
pokemon("Thistle", "C", 60, a.reel_in, weak="R", **abilities.barbs)
pokemon("Coalback", "R", 70, a.tremor, weak="W", weight=2, **abilities.hot_hide)
pokemon("Bogstump", "P", 80, a.bowl_over, weak="R", weight=2, **abilities.miasma)
pokemon("Flitter", "C", 50, a.spend, likes=(FIRE, WATER), **abilities.sidestep)
pokemon("Angler", "W", 60, a.long_shot, weak="P", **abilities.lucky_lure)
pokemon("Nursebird", "C", 70, a.wild_swing, **abilities.smelling_salts)
pokemon("Keyling", "C", 50, a.junk_toss, weak="R", **PADLOCK)
pokemon("Drummer", "C", 60, a.flurry, weak="D", **CHEER)
pokemon("Scowler", "R", 80, a.singe, a.SHOVE, weak="W", **GLARE)
pokemon("Boulderhog", "C", 80, a.headlong, weak="W", weight=3, **THICK_HIDE)
pokemon("Prim", "P", 60, a.haunt, weak="D", **ALOOF)
pokemon("Parasol", "W", 50, a.splash_over, weak="R", **CANOPY)
pokemon("Shardling", "C", 50, a.TAP, **CRUMBLE)
pokemon("Miretoad", "W", 90, a.crosscurrent, weak="P", weight=2, **MIRE)
pokemon("Kitewing", "N", 70, a.plunder, weight=2, **UPDRAFT)
pokemon("Weaver", "D", 70, a.dead_weight, weak="R", **WEB)
pokemon("Clamshell", "W", 70, a.sip, weak="P", **CLAMP)
pokemon("Buzzer", "C", 60, a.pry, **STATIC)
pokemon("Thornwyrm", "N", 90, a.strip, parent=wyrmlet, weight=3, **BLACKOUT)
pokemon("Snapjaw", "W", 80, a.sore_spot, a.SHOVE, weak="P", **abilities.frenzy)
pokemon("Leafblade ex", "C", 100, a.SLAM, weak="R", **abilities.barge_in)
pokemon("Gasbag", "D", 50, a.sting, weak="P", **abilities.blow_up)
pokemon("Tumbleweed", "P", 40, a.rally, weak="R", **SPITE)
pokemon("Fluff", "C", 40, a.TAP, **BLUR)
pokemon("Henchling ex", "D", 90, a.strip, weak="P", **GRIT)
