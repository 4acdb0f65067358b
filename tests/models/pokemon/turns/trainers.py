"""The invented Items, Supporters and Stadiums. `play` takes the game and the card."""

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, subsets
from tests.models.pokemon.turns.cards import FIRE, WATER, trainer
from tests.models.pokemon.turns.wording import AFTER, BEFORE, BOTH

GUST = "Switch in 1 of your opponent's Benched Pokémon to the Active Spot."
SWITCH = "Switch your Active Pokémon with 1 of your Benched Pokémon."
EVERY_CONDITION = {"asleep", "burned", "confused", "paralyzed", "poisoned"}


def item(name, text, **more):
    return lambda play: trainer("Item", name, text, play=play, **more)


def supporter(name, text, **more):
    return lambda play: trainer("Supporter", name, text, play=play, **more)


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


@item("Lucky Mallet", "Flip a coin. If heads, discard an Energy from 1 of your opponent's Pokémon.", likes=("Bulldog",))
def lucky_mallet(g, card):
    g.need(holders := [p for p in g.team(DEFENDER) if p.energy])
    if g.heads():
        p = g.choose(holders)
        g.discard(p, [g.choose(dict.fromkeys(p.energy))])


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


stadium(
    "Iron Works",
    f"Colorless Pokémon {BOTH} take 20 less damage from attacks from the opponent's Pokémon {AFTER}.",
    takes=lambda g, me, p: -20 * (p.side == DEFENDER and p.card.type == "C"),
)
stadium(
    "Ice Field",
    "Whenever any player attaches an Energy card from their hand to 1 of their Basic non-Water Pokémon, put 2 damage "
    "counters on that Pokémon.",
    energy_attached=lambda g, me, p: g.counters(p, 2 * (p.card.stage == 0 and p.card.type != "W")),
    likes=(FIRE,),
)
