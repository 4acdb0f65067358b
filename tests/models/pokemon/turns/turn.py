"""The legal actions. Each is a function of a game, and raises IllegalError if it cannot be taken."""

from functools import partial

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, Pokemon

BENCH_SIZE = 5


def bench(g, card):
    g.need(len(g.bench(ATTACKER)) < BENCH_SIZE)
    p = Pokemon(card.name, ATTACKER, g.take(card), may_evolve=False)
    g.pokemon.append(p)
    g.trigger("played", p)


def play_pokemon(g, card):
    if card.parent:
        g.evolve(g.choose(p for p in g.team(ATTACKER) if p.card is card.parent), card)
    else:
        bench(g, card)


def play_energy(g, card):
    g.once("energy")
    g.attach_from_hand(card, g.choose(g.team(ATTACKER)))


def play_tool(g, card):
    g.attach(g.take(card), g.choose(p for p in g.team(ATTACKER) if not p.tools))


def play_stadium(g, card):
    g.once("stadium")
    g.need(card is not g.stadium)
    g.discard_stadium()
    g.stadium = g.take(card)


def play_trainer(g, card):
    g.take(card)
    card.hooks["play"](g, card)
    g.player.discard += (card,)


def play_item(g, card):
    g.need(not g.said("no_items", g.own))
    play_trainer(g, card)


def play_supporter(g, card):
    g.once("supporter")
    play_trainer(g, card)


PLAY = {
    "Pokémon": play_pokemon,
    "Basic Energy": play_energy,
    "Special Energy": play_energy,
    "Pokémon Tool": play_tool,
    "Stadium": play_stadium,
    "Item": play_item,
    "Supporter": play_supporter,
}


def use_ability(g, name):
    p = next(p for p in g.pokemon if p.name == name)
    g.need(g.has_ability(p) and not p.used_ability)
    p.used_ability = "use" in p.card.hooks
    p.card.hooks["use" if p.used_ability else "use_often"](g, p)


def use_stadium(g):
    g.once("the Stadium's effect")
    g.stadium.hooks["use"](g, None)


def is_awake(p):
    return not p.conditions & {"asleep", "paralyzed"}


def retreat(g):
    g.once("retreat")
    g.need(is_awake(g.own) and g.bench(ATTACKER) and not g.said("no_retreat", g.own))
    g.discard(g.own, g.choose(g.payments(g.own, g.retreat_cost(g.own))))
    g.bring_up(g.choose(g.bench(ATTACKER)))


def actions(g):
    """All that might be done before the attack."""
    found = [partial(PLAY[card.kind], card=card) for card in dict.fromkeys(g.player.hand)]
    found += [partial(use_ability, name=p.name) for p in g.team(ATTACKER) if {"use", "use_often"} & set(p.card.hooks)]
    if g.stadium and "use" in g.stadium.hooks:
        found.append(use_stadium)
    return [*found, retreat]


def attack(g, named):
    """Up to the Knock Outs. `named` is the only attack allowed, or "any"."""
    g.phase, g.attacking = "attack", g.own
    g.need(is_awake(g.own))
    chosen = g.choose(a for a in g.own.card.attacks if named in ("any", a.name) and g.can_pay(g.own, a))
    if "confused" in g.own.conditions and not g.heads():
        g.counters(g.own, 3)
        return
    g.attacked = True
    chosen.run(g)
    g.strike_back()


def checkup(g):
    """The coins of Burn and Sleep come after the counters, and change no outcome."""
    g.phase = "checkup"
    for p in g.pokemon:
        if "poisoned" in p.conditions:
            g.counters(p, 1 + sum(g.said("poison", p)))
        if "burned" in p.conditions:
            g.counters(p, 2)
    for does, me in g.at_work("checkup"):
        does(g, me)
    g.settle()


def end_turn(g, named):
    if g.may():
        attack(g, named)
        g.settle()
    if g.winner() == "none":
        checkup(g)


def attack_alone(g, named):
    """A question without `turn` ends with the attack's Knock Outs."""
    attack(g, named)
    g.knock_out()


def outcome(g):
    """`damage_left` is no key of an answer: it breaks the ties of the default goals."""
    standing = {p.name: g.remaining(p) for p in g.pokemon}
    remaining = dict(sorted((standing | {name: 0 for name, _, _ in g.fallen}).items()))
    return {
        "attacked": g.attacked,
        "damage": g.damage,
        "discarded": g.discarded,
        "remaining": remaining,
        "knocked_out": {name: name not in standing for name in remaining},
        "prizes_taken": {side: player.taken for side, player in g.players.items()},
        "winner": g.winner(),
        "damage_left": sum(min(p.damage, g.hp(p)) for p in g.team(DEFENDER))
        + sum(hp for _, side, hp in g.fallen if side == DEFENDER),
    }
