"""Whether an attack could be paid for with all the Energy that the turn could bring. One that could not is left out."""

from collections import Counter
from collections.abc import Collection, Sequence

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Activated
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Units
from cardproof.models.pokemon.table.reach import Doing
from cardproof.models.pokemon.table.routes import ends_of, routes_of
from cardproof.models.pokemon.table.scenes import ON, Offer
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import ANY_TYPE, COLORLESS


def may_be_paid_for(offer: Offer, earlier: Sequence[Doing], table: Table) -> bool:
    if not offer.checks_cost or _may_cost_less(offer, earlier, table):
        return True
    pokemon, sight = table.pokemon[offer.attacker], Foresight(table, offer.source)
    own = {each.key for each in pokemon.lineage()}
    at_first = sum(copies * sight.most_units(piece) for (at, piece), copies in table.at_first.items() if at in own)
    gains = [(each[0], _most_gained(each, own, table)) for each in earlier]
    by_text = sum(gain * (source.piece.copies if source.piece else 1) for source, gain in gains if source.card)
    by_hand = max((gain for source, gain in gains if not source.card), default=0)
    cost = Counter(offer.text.cost)
    return at_first + by_text + by_hand >= cost.total() and all(
        number <= sum(each.copies * _most_of(kind, sight.provisions(each)) for each in pokemon.labels)
        for kind, number in cost.items()
        if kind != COLORLESS
    )


def _may_cost_less(offer: Offer, earlier: Sequence[Doing], table: Table) -> bool:
    lasting = ((source, each) for source, text, _ in earlier for each in within(text, Static))
    own = [(offer.source, each) for each in offer.text.statics]
    return any(isinstance(static.change, do.Unknown) for _, static in own) or any(
        _may_cheapen(static.change) and offer.attacker in Foresight(table, source).candidates(static.who)
        for source, static in (*own, *table.meanings(Static), *lasting)
    )


def _may_cheapen(change: do.Change) -> bool:
    is_dearer = isinstance(change, do.Costs) and isinstance(change.amount, int) and change.amount > 0
    return isinstance(change, do.Costs | do.CostsInstead) and not is_dearer


def _most_gained(doing: Doing, own: Collection[str], table: Table) -> int:
    source, text, only = doing
    sight, gained = Foresight(table, source), 0
    for move in (each for each in within(text, do.Move) if isinstance(each.to, it.On)):
        on = [each for each in ends_of(move, sight)[ON][1] if each in own]
        if pieces := {each.piece for each in routes_of(move, sight, on, only) if each.piece.units}:
            cards = sum(each.copies for each in pieces)
            is_once = isinstance(text, Activated) and (
                text.limit != "any number" or source.cause in ("item", "supporter")
            )
            if is_once and move.per != "source" and not isinstance(move.count, str):
                cards = min(cards, sight.at_most(move.count))
            gained += cards * max(map(sight.most_units, pieces))
    return gained


def _most_of(kind: str, provisions: Sequence[Units]) -> int:
    return max(sum(kind in unit or ANY_TYPE in unit for unit in units) for units in provisions)
