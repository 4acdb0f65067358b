"""The modelled sentences of Abilities, rule boxes, Tools and Special Energy, with "this Pokémon" for their holder."""

import re
from collections.abc import Callable
from itertools import islice

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.attacks.measures import energy_types
from cardproof.models.pokemon.cards.effects.passage import Passage
from cardproof.models.pokemon.cards.files.catalog import as_typed
from cardproof.models.pokemon.cards.table import OWN_BENCH, Change, InPlay, known
from cardproof.models.pokemon.cards.text.templates import Templates, Unread
from cardproof.models.pokemon.cards.text.traits import RULE_BOX, is_a, takes_two_traits, traits_of
from cardproof.models.pokemon.input.attack import ACTIVE
from cardproof.models.pokemon.input.scenario import EVERY_POKEMON, THE_BENCH
from cardproof.models.pokemon.words import ANY_TYPE, CONDITIONS, SPECIAL_ENERGY

_WHO = "(?:this Pokémon|it|(?:all of |each of )?your (Benched )?{kind}(?: in play)?)"
_SOME = "(?:all|each) of your Pokémon that ha(?:s|ve) (?:{idle}|the {idle} attack)"
_ATTACKS = "attacks(?: (?:from|used by) your opponent's {kind})?"
_PREVENTED = {"damage": "damage", "effects of": "effects", "damage from and effects of": "all"}


def _covered(benched: str | None, kind: str | None) -> tuple[str, ...]:
    if kind is None:
        return ()
    traits = traits_of(kind)
    if benched and traits:
        raise Unread
    return (THE_BENCH,) if benched else traits or (EVERY_POKEMON,)


def _shield(passage: Passage, benched: str | None, kind: str | None, source: str | None, **keys: object) -> None:
    if source and takes_two_traits(source):
        passage.only_if(lambda: not passage.holder.is_attacking_side and is_a(passage.table.attacker, source))
    else:
        keys["from"] = traits_of(source or "Pokémon")
    passage.add(**keys, covers=_covered(benched, kind))
    # The keys stop only opposing attacks, and this wording stops its own side's too.
    if source is None and passage.holder.is_attacking_side:
        passage.unless_damaged(passage.table.at(OWN_BENCH) if benched else passage.side if kind else [passage.holder])


def _takes(passage: Passage, benched: str | None, kind: str | None, n: int, way: str, source: str | None) -> None:
    _shield(passage, benched, kind, source, takes=n if way == "more" else -n)


def _prevents(passage: Passage, what: str, benched: str | None, kind: str | None, source: str | None) -> None:
    _shield(passage, benched, kind, source, prevents=_PREVENTED[what])


def _deals(passage: Passage, kind: str | None, n: int, way: str, active: str | None, target: str) -> None:
    against = traits_of(target.replace("Active ", "") if active else target)
    passage.add(
        deals=n if way == "more" else -n, covers=_covered(None, kind), against=against, active_only=bool(active)
    )


def _hangs_on_energy(passage: Passage, holds: bool, change: Change | None = None) -> bool:
    holder = passage.holder
    passage.proviso.changes.append(lambda table: bearing.energy_may_change(table, holder))
    if holder.is_attacking_side:
        passage.proviso.hangs_on.add(change or (Change.LESS_ENERGY if holds else Change.MORE_ENERGY))
    return holds


def _needs_energy(passage: Passage, least: int | None, word: str | None) -> bool:
    return _hangs_on_energy(passage, passage.holder.energy(energy_types(word)) >= (least or 1))


def _has_special_energy(passage: Passage, least: int = 1) -> bool:
    kinds = [card.kind for card in passage.holder.attached] + [each.kind for each in passage.holder.pokemon.effects]
    return _hangs_on_energy(passage, kinds.count(SPECIAL_ENERGY) >= least, Change.SPECIAL_ENERGY)


def _is_affected(passage: Passage, condition: str) -> bool:
    """The attack may give or cure one, in time for an effect that acts after the damage."""
    passage.proviso.changes.append(lambda table: table.changes_conditions)
    passage.proviso.hangs_on.add(Change.CONDITIONS)
    return passage.holder.has((condition.lower(),))


def _has_full_hp(passage: Passage) -> bool:
    passage.proviso.changes.append(lambda table: bool(table.attack.before))
    passage.proviso.hangs_on.add(Change.COUNTERS)
    return passage.holder.counters() == 0


def _has_little_hp(passage: Passage, most: int) -> bool:
    holder = passage.holder
    passage.proviso.changes.append(lambda table: bearing.may_be_harmed(table, holder))
    passage.proviso.hangs_on.add(Change.COUNTERS)
    return known(holder.pokemon.remaining or holder.most_hp()) <= most


def _has_in_play(passage: Passage, side: list[InPlay], test: Callable[[InPlay], bool], least: int = 1) -> bool:
    holds = len(list(islice(filter(test, side), least))) == least
    if side[0].is_attacking_side and not holds:
        passage.proviso.hangs_on.add(Change.NEW_POKEMON)
    return holds


def _has_any(passage: Passage, side: list[InPlay], kind: str) -> bool:
    return _has_in_play(passage, side, lambda each: is_a(each, kind))


def _is_behind(passage: Passage) -> bool:
    battle = passage.table.battle
    lead = known(battle.attacker.prizes) - known(battle.defender.prizes)
    return lead > 0 if passage.holder.is_attacking_side else lead < 0


def _holds_card(passage: Passage, name: str) -> bool:
    if passage.holder.place == ACTIVE:
        passage.proviso.changes.append(bearing.discards)
    holds = passage.holder.cards_named(name) > 0
    return _hangs_on_energy(passage, holds) if name.endswith("Energy") else holds


def _stopped_by(passage: Passage, named: str | None) -> None:
    """An old Power is off under Special Conditions, which the attack may give before the Power would strike back."""
    if {"retaliate", "on_knockout", "hp"} & passage.keys.keys():
        raise Unread
    if passage.holder.has([each for each in CONDITIONS if not named or each in named.lower()]):
        passage.keys = {key: value for key, value in passage.keys.items() if key in ("name", "kind")}
        passage.without_weakness = []


def _must_be(passage: Passage, kind: str) -> None:
    if not is_a(passage.holder, kind):
        raise Unread(f"it is attached to a Pokémon that is no {kind}")


def _lends_attacks(passage: Passage) -> None:
    if passage.proviso.is_met:
        passage.holder.attacks += [(passage.card, each) for each in passage.card.attacks]


def _no_weakness(passage: Passage, benched: str | None, kind: str | None) -> None:
    covered = [each for each in passage.side if is_a(each, kind)] if kind else [passage.holder]
    passage.remove_weakness([each for each in covered if not (benched and each.is_active)])


def _no_weakness_with_energy(passage: Passage, word: str | None) -> None:
    weak = [each for each in passage.side if each.is_active and each.pokemon.weakness]
    if passage.holder.is_attacking_side:
        passage.unless_damaged(weak)
    else:
        passage.unless(lambda table: any(each.discard for each in table.attack.before))
        passage.only_if(lambda: any(each.energy(energy_types(word)) for each in weak))
        passage.remove_weakness(weak)


def _provides(passage: Passage, symbols: str, instead: str | None) -> None:
    passage.provide([each.lower() for each in re.findall("[A-Z][a-z]+", symbols)], bool(instead))


HOLDS = Templates[bool](
    ("this Pokémon is in play|this card is attached to a Pokémon", lambda p: True),
    ("this Pokémon is in the Active Spot", lambda p: p.holder.is_active),
    ("this Pokémon is on your Bench", lambda p: not p.holder.is_active),
    ("(?:this Pokémon is|this card is attached to) an? {kind}", lambda p, kind: is_a(p.holder, kind)),
    ("this card is attached to a Pokémon that isn't an? {kind}", lambda p, kind: not is_a(p.holder, kind)),
    (
        "this card is attached to an? {kind} that doesn't have a Rule Box",
        lambda p, kind: is_a(p.holder, kind) and not p.holder.has(RULE_BOX),
    ),
    ("this Pokémon doesn't have a Rule Box", lambda p: not p.holder.has(RULE_BOX)),
    ('this Pokémon has "([^"]+)" in its name', lambda p, part: as_typed(part) in p.holder.species),
    ("this Pokémon has (?:any|{n} or more) (?:{type} )?Energy attached", _needs_energy),
    ("this Pokémon has any Special Energy attached", _has_special_energy),
    ("this Pokémon is ({condition})", _is_affected),
    ("your opponent has any {kind} in play", lambda p, kind: _has_any(p, p.other_side, kind)),
    ("your opponent has no {kind} in play", lambda p, kind: not _has_any(p, p.other_side, kind)),
    ("you have any {kind} in play", lambda p, kind: _has_any(p, p.side, kind)),
    ("you have (?:any )?{name} in play", lambda p, name: _has_in_play(p, p.side, lambda each: each.is_called(name))),
    (
        "you have at least {n} other {name} in play",
        lambda p, n, name: _has_in_play(p, p.side, lambda each: each is not p.holder and each.is_called(name), n),
    ),
    ("this Pokémon's remaining HP is {n} or less", _has_little_hp),
    ("this Pokémon has full HP", _has_full_hp),
    ("you have more Prize cards remaining than your opponent", _is_behind),
    (
        "this Pokémon has any other Special Energy attached",
        lambda p: _has_special_energy(p, 1 + (p.card.kind == SPECIAL_ENERGY)),
    ),
    ("this Pokémon has an? (?!Pokémon|Ability){name} attached", _holds_card),
)
"""What may follow "if" or "as long as", and is settled before the attack."""

EFFECTS = Templates[None](
    # Damage and HP
    (f"{_WHO} takes? {{n}} (less|more) damage from {_ATTACKS}{{after}}", _takes),
    (
        f"any damage done to {_WHO} by (?:attacks|an attack from your opponent's {{kind}}) "
        "is reduced by {n}{after}",
        lambda p, benched, kind, source, n: _takes(p, benched, kind, n, "less", source),
    ),
    (f"prevent all (damage) done to {_WHO} by {_ATTACKS}", _prevents),
    (
        f"prevent all (damage|effects of|damage from and effects of)(?: from)? attacks done to {_WHO} "
        "by your opponent's {kind}",
        _prevents,
    ),
    (
        f"prevent all (effects of|damage from and effects of) {_ATTACKS}(?:, except damage,)? done to {_WHO}",
        lambda p, what, source, benched, kind: _prevents(p, what, benched, kind, source),
    ),
    (
        "(?:(?:the )?attacks (?:of|used by) (?:this Pokémon|your {kind})|the attacks (?:it|this Pokémon) uses"
        "|(?:this Pokémon|your {kind})'s attacks) do {n} (more|less) damage "
        "to your opponent's (Active )?{kind}{before}",
        lambda p, kind, same, *rest: _deals(p, kind or same, *rest),
    ),
    ("(?:this Pokémon|it) gets ([+-]\\d+) HP", lambda p, hp: p.add(hp=int(hp))),
    (
        "this Pokémon gets ([+-]\\d+) HP, except {kind}",
        lambda p, hp, kind: None if is_a(p.holder, kind) else p.add(hp=int(hp)),
    ),
    (f"{_WHO} ha(?:s|ve) no Weakness", _no_weakness),
    ("all of your Pokémon that have (?:any )?(?:{type} )?Energy attached have no Weakness", _no_weakness_with_energy),
    (
        "([a-z]+) Pokémon in play have no Weakness",
        lambda p, word: p.remove_weakness([each for each in p.table.everyone if is_a(each, f"{word} Pokémon")]),
    ),
    (
        "you can't apply more than 1 {calm} Ability at a time|the effect of {calm} doesn't stack"
        "|this effect can't be applied more than once at a time to the same Pokémon",
        lambda p: p.add(stacks=False),
    ),
    (
        "this power (?:can't be used|stops working) (?:if|while) this Pokémon i[sf] "
        "(?:affected by a Special Condition|({conditions}))",
        _stopped_by,
    ),
    # Energy
    ("(?:it |this card )?provides ({symbols}) [Ee]nergy( instead)?", _provides),
    (
        "(it|this card) provides every type of Energy but provides only {n} Energy at a time",
        lambda p, subject, n: p.provide([ANY_TYPE] * n, instead=subject == "this card"),
    ),
    (
        "it provides (?:{n} in any combination of {symbols} Energy and {symbols} Energy"
        "|{symbols} and {symbols} Energy but provides only 1 Energy at a time)",
        lambda p, n: p.provide_one_of_several(n or 1),
    ),
    ("this card can only be attached to an? {kind}", _must_be),
    ("this Pokémon can use the attack on this card", _lends_attacks),
)
