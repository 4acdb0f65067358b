"""The invented Abilities that are used, or that answer to something."""

from itertools import combinations

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, OTHER, subsets
from tests.models.pokemon.turns.cards import DARKNESS, FIRE, PSYCHIC, WATER
from tests.models.pokemon.turns.game import UnsettledError
from tests.models.pokemon.turns.wording import BEFORE, BOTH, OFTEN, ONCE, WHEN_BENCHED, WHEN_DAMAGED, WHEN_EVOLVED


def ability(name, text, hook, **more):
    """Turns the function below it into the keywords of `pokemon`."""
    return lambda does: {"ability": (name, text), hook: does, **more}


# Abilities that are used


@ability(
    "Burst",
    f"{ONCE} you may put 4 damage counters on 1 of your opponent's Pokémon. If you use this Ability, this Pokémon is "
    "Knocked Out.",
    "use",
)
def burst(g, me):
    g.counters(g.choose(g.team(DEFENDER)), 4)
    me.doomed = True


@ability(
    "Pass It On",
    f"{ONCE} if this Pokémon has any Darkness Energy attached, you may move up to 2 damage counters from 1 of your "
    "Pokémon to 1 of your opponent's Pokémon.",
    "use",
    likes=(DARKNESS,),
)
def pass_it_on(g, me):
    g.need(g.has_energy(me, "D"))
    source = g.choose(g.team(ATTACKER))
    count = g.choose(count for count in (1, 2) if 10 * count <= source.damage)
    g.counters(source, -count)
    g.counters(g.choose(g.team(DEFENDER)), count)


@ability(
    "Ember Toss",
    f"You must discard a Basic Fire Energy card from your hand in order to use this Ability. {ONCE} you may put 3 "
    "damage counters on 1 of your opponent's Benched Pokémon.",
    "use",
    likes=(FIRE,),
)
def ember_toss(g, me):
    g.discard_from_hand(FIRE)
    g.counters(g.choose(g.bench(DEFENDER)), 3)


@ability(
    "Downpour",
    f"{OFTEN} you may attach a Basic Water Energy card from your hand to 1 of your Pokémon.",
    "use_often",
    likes=(WATER, WATER),
)
def downpour(g, me):
    g.attach_from_hand(WATER, g.choose(g.team(ATTACKER)))


@ability(
    "Dark Pact",
    f"{OFTEN} you may attach a Basic Psychic Energy card from your discard pile to 1 of your Psychic Pokémon. If you "
    "attached Energy to a Pokémon in this way, put 2 damage counters on that Pokémon. You can't use this Ability on a "
    "Pokémon that would be Knocked Out.",
    "use_often",
    likes=(PSYCHIC, PSYCHIC),
)
def dark_pact(g, me):
    p = g.choose(p for p in g.team(ATTACKER) if p.card.type == "P" and g.remaining(p) > 20)
    g.attach(g.take(PSYCHIC, "discard"), p)
    g.counters(p, 2)


@ability(
    "Kindle",
    f"{ONCE} you may attach a Basic Fire Energy card from your hand to this Pokémon. If you attached Energy to a "
    "Pokémon in this way, draw a card.",
    "use",
    likes=(FIRE,),
)
def kindle(g, me):
    g.attach_from_hand(FIRE, me)


@ability(
    "Stoke",
    f"{OFTEN} you may move a Fire Energy from 1 of your Benched Pokémon to your Active Pokémon.",
    "use_often",
    likes=(FIRE,),
)
def stoke(g, me):
    source = g.choose(g.bench(ATTACKER))
    g.move(g.choose(card for card in dict.fromkeys(source.energy) if g.has_energy(source, "R", [card])), source, g.own)


@ability("Sidestep", f"{ONCE} you may switch your Active Pokémon with 1 of your Benched Pokémon.", "use")
def sidestep(g, me):
    g.bring_up(g.choose(g.bench(ATTACKER)))


@ability(
    "Toxic Leash",
    f"{ONCE} you may switch 1 of your Benched Darkness Pokémon, except any Leashling ex, with your Active Pokémon. If "
    "you do, the new Active Pokémon is now Poisoned. You can't use more than 1 Toxic Leash Ability each turn.",
    "use",
    likes=("Smogpup", "Nightjaw ex"),
)
def toxic_leash(g, me):
    g.once("Toxic Leash")
    g.bring_up(g.choose(p for p in g.bench(ATTACKER) if p.card.type == "D" and p.card is not me.card))
    g.afflict(g.own, "poisoned")


@ability(
    "Bark",
    f"{ONCE} you may switch out your opponent's Active Pokémon to the Bench. (Your opponent chooses the new Active "
    "Pokémon.)",
    "use",
)
def bark(g, me):
    g.bring_up(g.choose(g.bench(DEFENDER), DEFENDER))


@ability(
    "Lucky Lure",
    f"{ONCE} you may flip a coin. If heads, switch in 1 of your opponent's Benched Pokémon to the Active Spot, and the "
    "new Active Pokémon is now Confused.",
    "use",
)
def lucky_lure(g, me):
    g.need(g.bench(DEFENDER))
    if g.heads():
        g.bring_up(g.choose(g.bench(DEFENDER)))
        g.afflict(g.foe, "confused")


@ability(
    "Smelling Salts",
    f"{ONCE} you may use this Ability. Your Active Pokémon recovers from all Special Conditions.",
    "use",
)
def smelling_salts(g, me):
    g.need(g.own.conditions)
    g.own.conditions = frozenset()


@ability(
    "War Song",
    f"{ONCE} you may discard a Basic Fire Energy card from your hand in order to use this Ability. During this turn, "
    f"attacks used by your Pokémon do 40 more damage to your opponent's Active Pokémon {BEFORE}.",
    "use",
    likes=(FIRE,),
    this_turn={"deals": lambda g, me, p: 40 * p.active},
)
def war_song(g, me):
    g.discard_from_hand(FIRE)
    g.lasting += (me.card,)


@ability(
    "Frenzy",
    f"{ONCE} you may put 3 damage counters on this Pokémon. If you do, during this turn, attacks used by this Pokémon "
    f"do 50 more damage to your opponent's Active Pokémon {BEFORE}.",
    "use",
)
def frenzy(g, me):
    g.counters(me, 3)
    me.bonus = 50


# Abilities that answer to something


@ability(
    "Barge In",
    f"{WHEN_BENCHED} you may switch it with your Active Pokémon. If you do, you may move any amount of Energy from "
    "your other Pokémon to this Pokémon.",
    "played",
)
def barge_in(g, me):
    if g.may():
        g.bring_up(me)
        for p in g.bench(ATTACKER):
            for card in g.choose(subsets(p.energy)):
                g.move(card, p, me)


@ability(
    "Blow Up",
    "If this Pokémon is in the Active Spot and is Knocked Out by damage from an attack from your opponent's Pokémon, "
    "flip a coin. If heads, the Attacking Pokémon is Knocked Out.",
    "knocked_out",
)
def blow_up(g, me):
    if me in g.felled and not me.active and any(p is me and was_active for p, was_active, _ in g.struck):
        raise UnsettledError("whether it must still be Active as it is Knocked Out")
    if me in g.felled and me.active and g.heads():
        g.attacking.doomed = True


@ability(
    "Drop In",
    f"{WHEN_BENCHED} you may choose 2 of your opponent's Benched Pokémon and put 2 damage counters on each of them.",
    "played",
)
def drop_in(g, me):
    foes = g.bench(DEFENDER)
    if g.may():
        for p in g.choose(combinations(foes, min(2, len(foes)))):
            g.counters(p, 2)


@ability("Snow Over", f"{WHEN_BENCHED} you may discard a Stadium in play.", "played", likes=("Meadow Fair",))
def snow_over(g, me):
    if g.may():
        g.discard_stadium()


@ability(
    "Beckon",
    f"{WHEN_EVOLVED} you may switch in 1 of your opponent's Benched Pokémon that has 50 HP or less remaining to the "
    "Active Spot.",
    "played",
)
def beckon(g, me):
    if g.may():
        g.bring_up(g.choose(p for p in g.bench(DEFENDER) if g.remaining(p) <= 50))


@ability(
    "Rekindle",
    f"{WHEN_EVOLVED} you may attach up to 2 Basic Fire Energy cards from your discard pile to your Fire Pokémon in any "
    "way you like.",
    "played",
    likes=(FIRE, FIRE),
)
def rekindle(g, me):
    for card in g.choose(subsets([card for card in g.player.discard if card is FIRE], range(3))):
        g.attach(g.take(card, "discard"), g.choose(p for p in g.team(ATTACKER) if p.card.type == "R"))


@ability(
    "Entrance",
    f"{ONCE} when this Pokémon moves from your Bench to the Active Spot, you may put 2 damage counters on 1 of your "
    "opponent's Pokémon.",
    "moved_up",
    likes=("Trapdoor",),
)
def entrance(g, me):
    if me.used_ability:
        return
    if g.phase == "attack":
        raise UnsettledError("whether it is still the turn once the attack has begun")
    if g.may():
        me.used_ability = True
        g.counters(g.choose(g.team(DEFENDER)), 2)


@ability("Barbs", f"{WHEN_DAMAGED} put 3 damage counters on the Attacking Pokémon.", "damaged")
def barbs(g, me):
    g.counters(g.attacking, 3)


@ability("Hot Hide", f"{WHEN_DAMAGED} the Attacking Pokémon is now Burned.", "damaged")
def hot_hide(g, me):
    g.afflict(g.attacking, "burned")


@ability(
    "Toll",
    "Whenever your opponent attaches an Energy card from their hand to 1 of their Pokémon, put 2 damage counters on "
    "that Pokémon.",
    "energy_attached",
)
def toll(g, me, p):
    g.counters(p, 2 * (p.side != me.side))


@ability(
    "Chill",
    f"During Pokémon Checkup, put 1 damage counter on each Pokémon that has an Ability {BOTH}, except any Rimewisp.",
    "checkup",
)
def chill(g, me):
    for p in g.pokemon:
        g.counters(p, g.has_ability(p) and p.card is not me.card)


@ability(
    "Miasma",
    "During Pokémon Checkup, if this Pokémon is in the Active Spot, put 2 damage counters on your opponent's Active "
    "Pokémon.",
    "checkup",
)
def miasma(g, me):
    g.counters(g.active(OTHER[me.side]), 2 * me.active)
