"""Text that says what one of an effect's keys says becomes such an effect, on each Pokémon that it could work for.

So the rules of damage, and any revision of them, treat a printed effect and a typed one alike.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from cardproof.models.pokemon.input.scenario import Effect
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Event, Meaning, Triggered
from cardproof.models.pokemon.language.things import Amount, Pronoun, Spot, Whose
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Piece, Source
from cardproof.models.pokemon.table.table import Table

_KEYS = {do.Deals: "deals", do.Takes: "takes", do.MoreHP: "hp"}
_ANSWERS = {Event.DAMAGED: "retaliate", Event.KNOCKED_OUT_BY_DAMAGE: "on_knockout"}
_WHILE_ACTIVE = [
    it.Only(Pronoun.ITSELF, it.Among(who, it.Group(whose, Spot.ACTIVE)))
    for who in (Pronoun.IT, Pronoun.ITSELF)
    for whose in (Whose.YOURS, Whose.EITHER)
]


class Clause(NamedTuple):
    """The text behind an effect: when it works, and what its number is `per`."""

    source: Source
    meaning: Static | Triggered
    per: Amount = 1


class Effects(dict[str, dict[str, Effect]]):
    """Each Pokémon's effects and attached cards, under names that tell them apart."""

    def __init__(self, table: Table) -> None:
        super().__init__(
            (key, {label: each.effect for each, label in it.labels.items()}) for key, it in table.pokemon.items()
        )
        self.pieces: dict[tuple[str, str], Piece] = {
            (key, label): piece for key, each in table.pokemon.items() for piece, label in each.labels.items()
        }
        self.clauses: dict[tuple[str, str], Clause] = {}
        self.triggers: list[tuple[Source, Triggered]] = []
        """Those that no key says."""
        self._table = table
        for source, meaning in table.texts:
            if isinstance(meaning, Static | Triggered) and (said := _as_keys(source, meaning, table)):
                for carrier in Foresight(table, source).candidates(meaning.who):
                    self._add(carrier, said[0], Clause(source, meaning, said[1]))
            elif isinstance(meaning, Static):
                table.statics.setdefault(type(meaning.change), []).append((source, meaning))
            elif isinstance(meaning, Triggered):
                self.triggers.append((source, meaning))

    def _add(self, carrier: str, keys: dict[str, Any], clause: Clause) -> None:
        """It goes by the name of its card or its Ability, and a second by that with a number."""
        source, effects = clause.source, self[carrier]
        name = source.part or source.card
        own = self._table.pokemon[carrier].labels.get(source.piece) if source.piece else name
        if source.holder != carrier or source.lasting or own not in effects or (carrier, own) in self.clauses:
            labels = (name if copy == 1 else f"{name} ({copy})" for copy in range(1, len(effects) + 2))
            own = next(each for each in labels if each not in effects)
        assert own
        stated = effects[own].stated() if own in effects else {"name": name}
        effects[own] = Effect.read(stated | keys | ({} if clause.meaning.stacks else {"stacks": False}))
        self.clauses[carrier, own] = clause


def factors(amount: Amount) -> tuple[int, Amount]:
    """The printed number, and what it is for each of."""
    match amount:
        case int():
            return amount, 1
        case it.Arithmetic(int(number), "*", each):
            return number, each
    return 1, amount


def _as_keys(source: Source, meaning: Meaning, table: Table) -> tuple[dict[str, Any], Amount] | None:
    changes = (static.change for _, static in table.changes(do.Prevents))
    may_be_prevented = (source.cause in each.of for each in changes if isinstance(each, do.Prevents))
    return None if isinstance(meaning, Triggered) and any(may_be_prevented) else keys_for(meaning)


def keys_for(meaning: Meaning) -> tuple[dict[str, Any], Amount] | None:
    match meaning:
        case Static(do.Deals() | do.Takes() | do.MoreHP() as change):
            number, per = factors(change.amount)
            return {_KEYS[type(change)]: number}, per
        case Static(do.Prevents(what, of=("attack",), at_least=0, at_most=None, on_heads=False)):
            return None if "counters" in what else ({"prevents": what[0] if len(what) == 1 else "all"}, 1)
        case Triggered(event, (do.PutCounters(int(counters), Pronoun.ATTACKING),), who) if event in _ANSWERS:
            return ({_ANSWERS[event]: counters}, 1) if who in _WHILE_ACTIVE else None
    return None
