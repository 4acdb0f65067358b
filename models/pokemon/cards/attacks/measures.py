"""What follows an attack's "for each", and what follows its "if"."""

import re
from collections.abc import Callable

from cardproof.models.pokemon.cards.attacks.draft import Condition, Draft, Quantity, at_least, between
from cardproof.models.pokemon.cards.files.catalog import as_typed
from cardproof.models.pokemon.cards.table import BOTH_ACTIVES, OPPOSING, OWN, OWN_BENCH, InPlay, known
from cardproof.models.pokemon.cards.text.templates import Templates, Unread
from cardproof.models.pokemon.cards.text.traits import is_a, takes_two_traits, traits_of
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF, Measure
from cardproof.models.pokemon.words import CONDITIONS, ENERGY, PRIZES, SPECIAL_ENERGY, TOOL, TYPES

PLACES = {
    "this Pokémon": SELF,
    "your opponent's Active Pokémon": ACTIVE,
    "both Active Pokémon": BOTH_ACTIVES,
    "your Pokémon": OWN,
    "your Benched Pokémon": OWN_BENCH,
    "your own Benched Pokémon": OWN_BENCH,
    "your opponent's Pokémon": OPPOSING,
    "your opponent's Benched Pokémon": BENCH,
}
PLACE = f"(?:all of |each of |any of )?({'|'.join(PLACES)})"
_ONE = "(this Pokémon|{active})"
_SIDES = {"your": OWN, "your Benched": OWN_BENCH, "your opponent's": OPPOSING, "your opponent's Benched": BENCH}
_SIDE = "(your opponent's Benched|your opponent's|your Benched|your)"
_TAKEN = {"you have": Measure(count="own prizes taken"), "your opponent has": Measure(count="opposing prizes taken")}
_PLAYER = "(you have|your opponent has)"
_HOLDS = {"you have": (OWN, OWN_BENCH), "your opponent has": (OPPOSING, BENCH)}


def energy_types(word: str | None) -> tuple[str, ...]:
    return (word.lower(),) if word else ()


def _energy(draft: Draft, word: str | None, place: str) -> Measure:
    return draft.measure(ENERGY, PLACES[place], energy_types(word))


def _pokemon(draft: Draft, place: str, kind: str = "Pokémon") -> Quantity:
    if takes_two_traits(kind):
        return _those(draft, place, lambda each: is_a(each, kind))
    return draft.measure("pokemon", place, traits_of(kind))


def _those(draft: Draft, place: str, test: Callable[[InPlay], object]) -> int:
    """A count that no measure can say is taken now."""
    draft.number(_pokemon(draft, place))
    return sum(bool(test(each)) for each in draft.table.at(place))


def _damaged(draft: Draft, side: str) -> int:
    draft.number(draft.measure("counters", _SIDES[side]))
    return _those(draft, _SIDES[side], InPlay.counters)


def _named(draft: Draft, place: str, name: str) -> int:
    return _those(draft, place, lambda each: each.is_called(name))


def _with_attack(draft: Draft, side: str, name: str) -> int:
    if any(each.card is None for each in draft.table.at(_SIDES[side])):
        raise Unread("a Pokémon with no 'card' has no known attacks")
    return _those(draft, _SIDES[side], lambda each: any(attack.name == name for _, attack in each.attacks))


def _named_energy(draft: Draft, name: str, place: str) -> int:
    if name.split()[0] in ("Basic", "Special"):
        raise Unread
    draft.number(draft.measure(ENERGY, PLACES[place]))
    return sum(each.cards_named(f"{name} Energy") for each in draft.table.at(PLACES[place]))


def _prizes_among(draft: Draft, player: str, listed: str) -> bool:
    battle = draft.table.battle
    left = battle.attacker.prizes if player == "you" else battle.defender.prizes
    return str(known(left)) in re.findall(r"\d+", listed)


def _conditions_on(draft: Draft, place: str) -> int:
    return sum(draft.number(draft.measure("pokemon", PLACES[place], (each,))) for each in CONDITIONS)


def _same(draft: Draft, count: str, one: str, other: str) -> bool:
    return draft.number(draft.measure(count, one)) == draft.number(draft.measure(count, other))


def _extra_energy(draft: Draft, extra: int, word: str | None) -> bool:
    if draft.table.attacker.pokemon.energy is None:
        raise Unread("the attacker's 'energy' would settle it")
    cost = draft.keys["cost"]
    spare = draft.number(draft.measure(ENERGY, SELF)) - len(cost)
    if word:
        spare = min(spare, draft.number(draft.measure(ENERGY, SELF, energy_types(word))) - cost.count(word.lower()))
    return spare >= extra


def _prize_lead(draft: Draft) -> int:
    return known(draft.table.battle.attacker.prizes) - known(draft.table.battle.defender.prizes)


def _more_energy(draft: Draft) -> bool:
    return draft.number(draft.measure(ENERGY, SELF)) > draft.number(draft.measure(ENERGY, ACTIVE))


def _resists(draft: Draft, word: str) -> bool:
    return _those(draft, ACTIVE, lambda each: any(word.lower() in printed for printed in each.pokemon.resistance)) > 0


def _shared_type(draft: Draft) -> bool:
    def held(place: str, kind: str) -> bool:
        return any(each.has((kind,)) for each in draft.table.at(place))

    return any(held(OWN, kind) and held(OPPOSING, kind) for kind in TYPES)


def _discarded(draft: Draft) -> Quantity:
    if draft.discarded is None:
        raise Unread
    return draft.discarded


def _only_coin(draft: Draft, face: str) -> Condition:
    return at_least(draft.faces(face), 1) if draft.all_coins() == 1 else None


COUNTS = Templates[Quantity](
    ("(heads|tails)", Draft.faces),
    (f"damage counter on {PLACE}", lambda d, place: d.measure("counters", PLACES[place])),
    (f"(?:{{type}} )?Energy attached to {PLACE}", _energy),
    (f"Special Energy(?: card)? attached to {PLACE}", lambda d, place: d.measure(SPECIAL_ENERGY, PLACES[place])),
    (f"{{name}} Energy attached to {PLACE}", _named_energy),
    (f"Pokémon Tool(?: card)? attached to {PLACE}", lambda d, place: d.measure(TOOL, PLACES[place])),
    ("Colorless(?: Energy)? in {active}'s Retreat Cost", lambda d: d.measure("retreat", ACTIVE)),
    (f"Prize card {_PLAYER} taken", lambda d, player: _TAKEN[player]),
    (f"Special Condition affecting {_ONE}", _conditions_on),
    ("Benched Pokémon", lambda d: d.number(_pokemon(d, OWN_BENCH)) + d.number(_pokemon(d, BENCH))),
    (f"of {_SIDE} {{kind}}(?: in play)?", lambda d, side, kind: _pokemon(d, _SIDES[side], kind)),
    (f"of {_SIDE} {{name}}(?: in play)?", lambda d, side, name: _named(d, _SIDES[side], name)),
    (f"of {_SIDE} Pokémon that has any damage counters on it", _damaged),
    (
        f'of {_SIDE} Pokémon(?: in play)? that has "([^"]+)" in its name',
        lambda d, side, part: _those(d, _SIDES[side], lambda each: as_typed(part) in each.species),
    ),
    (f"of {_SIDE} Pokémon(?: in play)? that has the ([^,]+) attack", _with_attack),
    ("(?:Energy )?card (?:you )?discarded(?: in this way)?", _discarded),
)

CONDITIONS_READ = Templates[Condition](
    ("(heads|tails)", _only_coin),
    ("(?:both|all)(?: of them)? are (heads|tails)", lambda d, face: at_least(d.faces(face), d.all_coins())),
    ("(?:either|any) of them (?:is|are) (heads|tails)", lambda d, face: at_least(d.faces(face), 1)),
    ("at least {n} of them (?:is|are) (heads|tails)", lambda d, n, face: at_least(d.faces(face), n)),
    ("(?:only )?{n} of them (?:is|are) (heads|tails)", lambda d, n, face: between(d.faces(face), n, n)),
    ("you do", lambda d: d.did),
    (f"{_ONE} is an? {{kind}}", lambda d, who, kind: at_least(_pokemon(d, PLACES[who], kind), 1)),
    (f"{_ONE} isn't an? {{kind}}", lambda d, who, kind: between(_pokemon(d, PLACES[who], kind), 0, 0)),
    (f"{_ONE} has an Ability", lambda d, who: at_least(d.measure("pokemon", PLACES[who], ("Ability",)), 1)),
    (
        f"{_ONE} (is|isn't) ({{condition}})(?: or ({{condition}}))?",
        lambda d, who, verb, *named: between(
            d.measure("pokemon", PLACES[who], tuple(each.lower() for each in named if each)),
            *((1, None) if verb == "is" else (0, 0)),
        ),
    ),
    (
        f"{_ONE} is affected by a Special Condition",
        lambda d, who: at_least(d.measure("pokemon", PLACES[who], CONDITIONS), 1),
    ),
    (
        f"{PLACE} (?:already )?ha(?:s|ve) (?:any|{{n}} or more) damage counters on (?:it|them)",
        lambda d, place, n: at_least(d.measure("counters", PLACES[place]), n or 1),
    ),
    (
        f"{_ONE} has no damage counters on it(?: before this attack does damage)?",
        lambda d, who: between(d.measure("counters", PLACES[who]), 0, 0),
    ),
    (
        f"{_ONE} has (?:any|{{n}} or more|at least {{n}}) (?:{{type}} )?Energy attached",
        lambda d, who, n, least, word: at_least(_energy(d, word, who), n or least or 1),
    ),
    (f"{_ONE} has no (?:{{type}} )?Energy attached", lambda d, who, word: between(_energy(d, word, who), 0, 0)),
    (f"{_ONE} has any Special Energy attached", lambda d, who: at_least(d.measure(SPECIAL_ENERGY, PLACES[who]), 1)),
    (f"{_ONE} has any {{name}} Energy attached", lambda d, who, name: _named_energy(d, name, who) > 0),
    (f"{_ONE} has a Pokémon Tool attached", lambda d, who: at_least(d.measure(TOOL, PLACES[who]), 1)),
    ("this Pokémon has at least {n} extra (?:{type} )?Energy attached", _extra_energy),
    ("this Pokémon and {active} have the same amount of Energy attached", lambda d: _same(d, ENERGY, SELF, ACTIVE)),
    ("this Pokémon has more Energy attached than {active}", _more_energy),
    ("{active} has {type} Resistance", _resists),
    (
        "you have (?:at least {n}|{n} or more) (?:{type} )?Energy in play",
        lambda d, least, n, word: at_least(_energy(d, word, "your Pokémon"), least or n),
    ),
    ("{active} has no Retreat Cost", lambda d: between(d.measure("retreat", ACTIVE), 0, 0)),
    (
        "the Retreat Cost of {active} is ({symbols}) or more",
        lambda d, symbols: at_least(d.measure("retreat", ACTIVE), symbols.count("Colorless")),
    ),
    ("{name} is on your Bench", lambda d, name: _named(d, OWN_BENCH, name) > 0),
    ("you (don't )?have {name} on your Bench", lambda d, no, name: bool(_named(d, OWN_BENCH, name)) != bool(no)),
    (f"{_PLAYER} any {{kind}} in play", lambda d, player, kind: at_least(_pokemon(d, _HOLDS[player][0], kind), 1)),
    ("you have any {kind} on your Bench", lambda d, kind: at_least(_pokemon(d, OWN_BENCH, kind), 1)),
    (
        f"{_PLAYER} {{n}} or (more|fewer) Benched Pokémon",
        lambda d, player, n, way: between(_pokemon(d, _HOLDS[player][1]), *((n, None) if way == "more" else (0, n))),
    ),
    ("you and your opponent have the same number of Benched Pokémon", lambda d: _same(d, "pokemon", OWN_BENCH, BENCH)),
    ("any of your Pokémon in play are the same type as any of {opposing} in play", _shared_type),
    (f"{_PLAYER} {{n}} or fewer Prize cards remaining", lambda d, player, n: at_least(_TAKEN[player], PRIZES - n)),
    (
        f"{_PLAYER} exactly {{n}} Prize cards? remaining",
        lambda d, player, n: between(_TAKEN[player], PRIZES - n, max(PRIZES - n, 0)),
    ),
    (
        "(you|your opponent) (?:has|have|(do(?:es)?n't have)) exactly (\\d(?:, \\d)*,? or \\d) Prize cards remaining",
        lambda d, player, no, listed: _prizes_among(d, player, listed) != bool(no),
    ),
    ("you have more Prize cards (?:remaining|left) than your opponent", lambda d: _prize_lead(d) > 0),
    ("you and your opponent have the same number of Prize cards remaining", lambda d: _prize_lead(d) == 0),
    # A scenario has no history, hand, deck or Stadium. Such a condition does no harm before a clause with no bearing.
    (
        "any of your (?:\\w+ )*Pokémon were Knocked Out by damage from an attack(?: from {opposing})? "
        "during (?:their|your opponent's) last turn|you did any damage with this attack|{calm}",
        lambda d: None,
    ),
)
