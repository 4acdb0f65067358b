"""The invented Trainers and Special Energy. `play` takes the game and the card."""

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, subsets
from tests.models.pokemon.turns.cards import ANY_TYPE, FIRE, WATER, special_energy, trainer
from tests.models.pokemon.turns.wording import AFTER, BEFORE, BOTH

GUST = "Switch in 1 of your opponent's Benched Pokémon to the Active Spot."
SWITCH = "Switch your Active Pokémon with 1 of your Benched Pokémon."
HOLDER = "the Pokémon this card is attached to"
BY_DAMAGE = "Knocked Out by damage from an attack from your opponent's Pokémon"
PROVIDES = "As long as this card is attached to a Pokémon, it provides"
EVERY_CONDITION = {"asleep", "burned", "confused", "paralyzed", "poisoned"}


def item(name, text, **more):
    return lambda play: trainer("Item", name, text, play=play, **more)


def supporter(name, text, **more):
    return lambda play: trainer("Supporter", name, text, play=play, **more)


def tool(name, text, **hooks):
    trainer("Pokémon Tool", name, text, **hooks)


def stadium(name, text, **hooks):
    trainer("Stadium", name, text, **hooks)


def gust(g, card):
    g.bring_up(g.choose(g.bench(DEFENDER)))


def switch(g, card):
    g.bring_up(g.choose(g.bench(ATTACKER)))


def lasts(g, card):
    g.lasting += (card,)


item("Trapdoor", SWITCH)(switch)


@item("Lucky Hook", "Flip a coin. If heads, switch in 1 of your opponent's Benched Pokémon to the Active Spot.")
def lucky_hook(g, card):
    g.need(g.bench(DEFENDER))
    if g.heads():
        gust(g, card)


@item("Underdog Hook", f"You can use this card only if you have more Prize cards remaining than your opponent.  {GUST}")
def underdog_hook(g, card):
    g.need(g.is_behind(ATTACKER))
    gust(g, card)


@item("Double Hook", f"{GUST} If you do, switch your Active Pokémon with 1 of your Benched Pokémon.")
def double_hook(g, card):
    gust(g, card)
    if g.bench(ATTACKER):
        switch(g, card)


@item(
    "Growth Sweet",
    "Choose 1 of your Basic Pokémon in play. If you have a Stage 2 card in your hand that evolves from that Pokémon, "
    "put that card onto the Basic Pokémon to evolve it, skipping the Stage 1. You can't use this card during your "
    "first turn or on a Basic Pokémon that was put into play this turn.",
)
def growth_sweet(g, card):
    grown = g.choose(each for each in dict.fromkeys(g.player.hand) if each.stage == 2)
    g.evolve(g.choose(p for p in g.team(ATTACKER) if p.card is grown.parent.parent), grown)


@item("Tonic", "Heal 40 damage from 1 of your Pokémon.")
def tonic(g, card):
    g.heal(g.choose(p for p in g.team(ATTACKER) if p.damage), 40)


@item("Jumper Cable", "Move a Basic Energy from 1 of your Pokémon to another of your Pokémon.")
def jumper_cable(g, card):
    source = g.choose(g.team(ATTACKER))
    energy = g.choose(dict.fromkeys(source.cards("Basic Energy")))
    g.move(energy, source, g.choose(p for p in g.team(ATTACKER) if p is not source))


@item("Salvage", "Put up to 2 Basic Energy cards from your discard pile into your hand.", likes=(FIRE, WATER))
def salvage(g, card):
    for energy in g.choose(subsets([each for each in g.player.discard if each.kind == "Basic Energy"], (1, 2))):
        g.player.hand += (g.take(energy, "discard"),)


@item("Mallet", "Discard a Special Energy from 1 of your opponent's Pokémon.", likes=("Fog Energy", "Heirloom Energy"))
def mallet(g, card):
    p = g.choose(g.team(DEFENDER))
    g.discard(p, [g.choose(dict.fromkeys(p.cards("Special Energy")))])


@item("Flare Gun", "Your opponent's Active Pokémon is now Burned and Confused.")
def flare_gun(g, card):
    g.need(not {"burned", "confused"} <= g.foe.conditions | g.immunities(g.foe))
    g.afflict(g.foe, "burned", "confused")


supporter("Chief's Call", GUST)(gust)
supporter(
    "Sparring",
    f"During this turn, attacks used by your Pokémon do 40 more damage to your opponent's Active Pokémon ex {BEFORE}.",
    this_turn={"deals": lambda g, me, p: 40 * (p.active and p.is_ex)},
)(lasts)


@supporter(
    "Rival",
    f"Choose 1:    • {SWITCH}  • During this turn, attacks used by your Pokémon do 20 more damage to your opponent's "
    f"Active Pokémon ex and Active Pokémon V {BEFORE}.",
    this_turn={"deals": lambda g, me, p: 20 * (p.active and p.is_ex)},
)
def rival(g, card):
    g.choose([switch, lasts])(g, card)


@supporter(
    "Scholar",
    "You can use this card only if your opponent has exactly 2 Prize cards remaining.    During this turn, if your "
    "opponent's Active Pokémon is Knocked Out by damage from an attack used by your Tera Pokémon, take 1 more Prize "
    "card.",
    this_turn={"prizes": lambda g, me, p: p.active and p in g.felled and "Tera" in g.attacking.card.tags},
    likes=("Skywyrm ex", "Pyrehorn ex", "Sparkmouse ex"),
)
def scholar(g, card):
    g.need(g.players[DEFENDER].prizes == 2)
    lasts(g, card)


def picnic(g, me):
    g.need(any(p.damage for p in g.team(ATTACKER)))
    g.discard_from_hand(WATER)
    for p in g.team(ATTACKER):
        g.heal(p, 20)


stadium("Meadow Fair", f"Each Basic Pokémon in play {BOTH} gets +20 HP.", hp=lambda g, me, p: 20 * (p.card.stage == 0))
stadium(
    "Steep Pass",
    f"Each Stage 2 Pokémon in play {BOTH} gets -40 HP.",
    hp=lambda g, me, p: -40 * (p.card.stage == 2),
    likes=("Skywyrm ex", "Cinderking ex"),
)
stadium(
    "Static Mast",
    f"Pokémon Tools attached to each Pokémon {BOTH} have no effect.",
    tools_off=True,
    likes=("Padded Coat", "Spiked Hat"),
)
stadium(
    "Boardwalk",
    f"The Retreat Cost of each Basic Pokémon in play {BOTH} is Colorless less.",
    retreat=lambda g, me, p: -(p.card.stage == 0),
)
stadium(
    "Hot Spring",
    f"Each Pokémon that has any Energy attached {BOTH} recovers from all Special Conditions and can't be affected by "
    "any Special Conditions.",
    immune=lambda g, me, p: p.energy and EVERY_CONDITION,
)
stadium(
    "Foul Marsh",
    f"During Pokémon Checkup, put 2 more damage counters on each Poisoned non-Darkness Pokémon {BOTH}.",
    poison=lambda g, me, p: 2 * (p.card.type != "D"),
    likes=("Smogpup",),
)
stadium(
    "Lakeside",
    "Once during each player's turn, that player may discard a Basic Water Energy card from their hand in order to "
    "heal 20 damage from each of their Pokémon.",
    use=picnic,
    likes=(WATER,),
)


def last_gasp(g, me, p):
    if p is me and me.side == DEFENDER:
        return g.discard(me, me.tools)
    return False


def parting_shot(g, me):
    if me in g.felled:
        g.counters(g.attacking, 4)


tool(
    "Power Sash",
    f"Attacks used by {HOLDER} do 30 more damage to your opponent's Active Pokémon ex {BEFORE}.",
    deals=lambda g, me, p: 30 * (me is g.attacking and p.active and p.is_ex),
)
tool(
    "Bitter Cake",
    "Attacks used by the Poisoned Pokémon this card is attached to do 30 more damage to your opponent's Active "
    f"Pokémon {BEFORE}.",
    deals=lambda g, me, p: 30 * (me is g.attacking and p.active and "poisoned" in me.conditions),
    likes=("Leashling ex",),
)
tool(
    "Padded Coat",
    "The Basic Pokémon this card is attached to gets +30 HP.",
    hp=lambda g, me, p: 30 * (p is me and p.card.stage == 0),
)
tool(
    "Gilded Coat",
    f"If {HOLDER} doesn't have a Rule Box, it gets +40 HP, and if it is {BY_DAMAGE}, that player takes 1 more Prize "
    "card. (Pokémon ex, Pokémon V, etc. have Rule Boxes.)",
    hp=lambda g, me, p: 40 * (p is me and not p.is_ex),
    prizes=lambda g, me, p: p is me and not p.is_ex and p in g.felled,
)
tool(
    "Underdog Vest",
    f"If you have more Prize cards remaining than your opponent, {HOLDER} takes 30 less damage from attacks from your "
    f"opponent's Pokémon {AFTER}.",
    takes=lambda g, me, p: -30 * (p is me and me.side == DEFENDER and g.is_behind(DEFENDER)),
)
tool(
    "Spiked Hat",
    f"If {HOLDER} is in the Active Spot and is damaged by an attack from your opponent's Pokémon (even if it is "
    "Knocked Out), put 2 damage counters on the Attacking Pokémon.",
    damaged=lambda g, me: g.counters(g.attacking, 2),
)
tool(
    "Parting Gift",
    f"If {HOLDER} is {BY_DAMAGE}, put 4 damage counters on the Attacking Pokémon.",
    knocked_out=parting_shot,
)
tool(
    "Last Gasp",
    f"If {HOLDER} has full HP and would be {BY_DAMAGE}, it is not Knocked Out, and its remaining HP becomes 10. Then, "
    "discard this card.",
    survives=last_gasp,
)
tool(
    "Skates",
    f"The Retreat Cost of {HOLDER} is Colorless less. If that Pokémon's remaining HP is 30 or less, it has no Retreat "
    "Cost.",
    retreat=lambda g, me, p: -(p is me),
    free_retreat=lambda g, me, p: p is me and g.remaining(p) <= 30,
)
tool(
    "Visor",
    "The Basic Pokémon this card is attached to has no Weakness.",
    no_weakness=lambda g, me, p: p is me and p.card.stage == 0,
)
tool(
    "Prism",
    "When the Tera Pokémon this card is attached to uses an attack, that attack costs 1 Energy less. (The Energy can "
    "be of any type.)",
    any_energy_less=lambda g, me, p: p is me and "Tera" in p.card.tags,
    likes=("Skywyrm ex", "Sparkmouse ex"),
)


def rocket(g, me):
    if not me.active:
        g.bring_up(me)


special_energy(
    "Rocket Energy",
    f"{PROVIDES} Colorless Energy.  When you attach this card from your hand to 1 of your Benched Pokémon, switch that "
    "Pokémon with your Active Pokémon.",
    attached=rocket,
)
special_energy(
    "Fog Energy",
    f"{PROVIDES} Colorless Energy.    Prevent all effects of attacks used by your opponent's Pokémon done to {HOLDER}. "
    "(Existing effects are not removed. Damage is not an effect.)",
    stops_effects=lambda g, me, p: p is me,
)
special_energy(
    "Herbal Energy",
    f"{PROVIDES} Colorless Energy.The Pokémon this card is attached to recovers from being Asleep, Confused, or "
    "Paralyzed and can't be affected by those Special Conditions.",
    immune=lambda g, me, p: p is me and {"asleep", "confused", "paralyzed"},
)
special_energy(
    "Twin Energy",
    f"{PROVIDES} ColorlessColorless Energy.  The attacks of {HOLDER} do 10 less damage to your opponent's Pokémon "
    f"{BEFORE}.",
    provides=lambda g, me: "CC",
    deals=lambda g, me, p: -10 * (me is g.attacking),
)
special_energy(
    "Summit Energy",
    f"{PROVIDES} Colorless Energy.  If this card is attached to a Stage 2 Pokémon, this card provides every type of "
    "Energy but provides only 2 Energy at a time.",
    provides=lambda g, me: ANY_TYPE * 2 if me.card.stage == 2 else "C",
    likes=("Cinderking ex",),
)
# A deck holds one, and the generator deals no more, so its once-a-game limit never bites.
HEIRLOOM = special_energy(
    "Heirloom Energy",
    f"{PROVIDES} every type of Energy but provides only 1 Energy at a time.    If {HOLDER} is {BY_DAMAGE}, that player "
    "takes 1 fewer Prize card. This effect of your Heirloom Energy can't be applied more than once per game.",
    provides=lambda g, me: ANY_TYPE,
    prizes=lambda g, me, p: -(p is me and p in g.felled),
)
