"""The attacks on offer, typed or printed, in one form. The numbers of either are givens."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.typed import typed_text
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import AttackText, Bonus, Hit
from cardproof.models.pokemon.language.things import Amount, Pronoun, Spot, Stated, Whose
from cardproof.models.pokemon.table.clauses import factors
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import InPlay, Source
from cardproof.models.pokemon.table.scenes import Loan, Offer
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import ATTACKER
from cardproof.plugin import Given
from cardproof.plugin.reading import QuestionError, shown
from cardproof.plugin.writing import listing, tr

if TYPE_CHECKING:
    from cardproof.models.pokemon.cards.files.records import Card, PrintedAttack

_OPPOSING = [it.Group(Whose.OPPOSING, spot) for spot in (Spot.BENCH, Spot.ANYWHERE)]


class _Printed(NamedTuple):
    """An attack whose text has not been read yet."""

    attacker: str
    card: Card
    attack: PrintedAttack
    loan: Loan | None

    def offered(self) -> Offer:
        from cardproof.models.pokemon.text import attack_text

        text, stated = _with_givens(attack_text(self.card, self.attack))
        source = Source(ATTACKER, self.card.name, self.attack.name, self.attacker, cause="attack")
        return Offer(self.attacker, text, source, stated, self.loan)


def offers_on(table: Table) -> list[Offer]:
    battle, own = table.battle, [table.pokemon[each] for each in table.sides[ATTACKER]]
    first, name = own[0], battle.named_attack
    checks_cost = table.is_a_turn or first.keys.energy is not None
    if battle.attack and name is None:
        source = Source(ATTACKER, part=battle.attack.name or "", holder=first.key, cause="attack")
        return [Offer(first.key, typed_text(battle.attack), source, checks_cost=checks_cost)]
    if battle.takes_any_attack:
        checks_cost |= any(each.units for each in first.labels)
    every = [each for pokemon in (own if table.is_a_turn else own[:1]) for each in _attacks_of(pokemon, table)]
    named = [each for each in every if battle.takes_any_attack or as_typed(each.attack.name) == as_typed(name or "")]
    if not named and not (table.is_a_turn and battle.takes_any_attack):
        raise QuestionError(_no_such_attack(name or "", first, [each.attack.name for each in every]), ("attack",))
    if not (table.is_a_turn or battle.takes_any_attack):
        del named[1:]
    return [replace(each.offered(), checks_cost=checks_cost) for each in named]


def copies_of(offer: Offer, table: Table) -> Iterator[tuple[str, Offer]]:
    """The attacks that it could be used as, each with the Pokémon that has it."""
    for owner in Foresight(table, offer.source).candidates(offer.text.copies.of) if offer.text.copies else ():
        for each in _printed_on(table.pokemon[owner].card, offer.attacker):
            copied = each.offered()
            if copied.text.copies:
                text = replace(copied.text, copies=None, after=(do.Unknown(each.attack.text),))
                copied = replace(copied, text=text)
            yield owner, replace(copied, is_copied=True, checks_cost=False)


def _attacks_of(pokemon: InPlay, table: Table) -> Iterator[_Printed]:
    yield from _printed_on(pokemon.card, pokemon.key)
    for source, static in table.changes(do.HasAttacks):
        sight, change = Foresight(table, source), static.change
        if not (isinstance(change, do.HasAttacks) and pokemon.key in sight.candidates(static.who)):
            continue
        if change.of is None and source.piece:
            yield from _printed_on(source.piece.card, pokemon.key, Loan(source, static))
        for owner in (each for each in sight.candidates(change.of) if each != pokemon.key) if change.of else ():
            yield from _printed_on(table.pokemon[owner].card, pokemon.key, Loan(source, static, change.of, owner))


def _printed_on(card: Card | None, attacker: str, loan: Loan | None = None) -> list[_Printed]:
    return [_Printed(attacker, card, each, loan) for each in card.attacks] if card else []


def _no_such_attack(name: str, pokemon: InPlay, names: list[str]) -> str:
    if not names and not pokemon.card:
        return tr("{name} is only a name; give the attack's 'damage', or the attacker's 'card'", name=shown(name))
    attacks = listing(map(repr, dict.fromkeys(names))) or tr("none")
    return tr("{card} has no attack {name}; it has {attacks}", card=pokemon.species, name=shown(name), attacks=attacks)


@lru_cache(maxsize=4096)
def _with_givens(text: AttackText) -> tuple[AttackText, dict[Any, Any]]:
    """What a typed attack has a key for is stated under that key, where reasons and revisions look for it."""
    stated: dict[Any, Any] = {(givens.base_damage, ()): text.damage, (givens.tails_cancels, ()): text.tails_cancels}
    stated |= {(givens.ignores, (each,)): True for each in text.ignores}
    stated |= {(givens.cost, (kind,)): number for kind, number in Counter(text.cost).items()}

    def bonus(each: Bonus, place: int) -> Bonus:
        is_per_heads = each.condition is True and factors(each.amount)[1] is it.Tally.HEADS
        key = (givens.per_heads,) if is_per_heads else (givens.amount, f"bonus {place}")
        return replace(each, amount=as_given(stated, each.amount, *key))

    def hit(each: Hit) -> Hit:
        who, among = each.who, each.who.among if isinstance(each.who, it.Chosen) else each.who
        keys = {Pronoun.ITSELF: givens.recoil, it.Group(Whose.YOURS, Spot.BENCH): givens.own_bench_damage}
        given = keys.get(who) or (givens.bench_damage if among in _OPPOSING else None)
        if not (given and each.condition is True and isinstance(each.amount, int)):
            return each
        who = (
            replace(who, count=as_given(stated, who.count, givens.bench_targets)) if isinstance(who, it.Chosen) else who
        )
        return Hit(as_given(stated, each.amount, given), who)

    flips = text.flips if isinstance(text.flips, str) else as_given(stated, text.flips, givens.flips)
    bonuses = tuple(bonus(each, place) for place, each in enumerate(text.bonuses, 1))
    text = replace(text, flips=flips, bonuses=bonuses, hits=tuple(map(hit, text.hits)))
    return text, {key: value for key, value in stated.items() if value or key[0] is givens.bench_targets}


def as_given(stated: dict[Any, Any], amount: Amount, given: Given[Any, *tuple[Any, ...]], *index: str) -> Amount:
    """States its printed number, unless it has none or the given is taken."""
    number, per = factors(amount)
    if (given, index) in stated or (per is amount and not isinstance(amount, int)):
        return amount
    stated[given, index] = number
    return Stated(given, index) if per == 1 else it.Arithmetic(Stated(given, index), "*", per)
