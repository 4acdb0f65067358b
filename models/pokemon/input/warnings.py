"""What a scenario says that is likely a slip."""

from collections.abc import Collection, Iterator

from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.input.attack import Attack, Measure
from cardproof.models.pokemon.input.scenario import STANDING_TRAITS
from cardproof.models.pokemon.input.typed import PLACES
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.words import ATTACKER, BASIC_ENERGY, ENERGY, SPECIAL_ENERGY, TERMS
from cardproof.plugin.reading import nearest
from cardproof.plugin.writing import listing, tr


def warn(board: Arena, names: Collection[str]) -> Iterator[str]:
    attack = board.battle.attack or Attack()
    if "bench_damage" not in (stated := attack.model_fields_set):
        yield from (
            tr("{key!r} does nothing without 'bench_damage'.", key=key)
            for key in ("bench_targets", "or_active")
            if key in stated
        )
    parts = (*attack.bonus, *attack.before, *attack.after)
    measures = [*filter(None, [attack.only_if]), *(measure for part in parts for measure in part.measures)]
    yield from _of_energy(board, measures)
    effects = (effect for effects in board.effects.values() for effect in effects.values())
    sought = {trait for each in effects for trait in (*each.against, *each.covers, *each.from_)}
    sought |= {trait for each in measures if each.count != ENERGY for trait in each.of}
    held = board.traits_held()
    # A tag may be anything, so a slip cannot be an error.
    for trait in sorted((sought ^ held).difference(STANDING_TRAITS)):
        if close := nearest(trait, sorted({*STANDING_TRAITS, *held, *sought} - {trait}), cutoff=0.75):
            yield tr("{trait!r} is taken as a tag of its own. Did you mean {close!r}?", trait=trait, close=close)


def _of_energy(board: Arena, measures: list[Measure]) -> Iterator[str]:
    table, offer = board.table, board.scene.offer
    sight = Foresight(table, Source(ATTACKER, holder=board.attacker))
    places = (PLACES[str(each.on)] for each in measures if each.count in (ENERGY, BASIC_ENERGY))
    counted = list(dict.fromkeys(name for place in places for name in sight.candidates(place)))
    pays = bool(offer and offer.checks_cost and offer.text.cost)
    for pokemon in (table.pokemon[each] for each in dict.fromkeys([board.attacker] * pays + counted)):
        cards = [
            TERMS(label)
            for piece, label in pokemon.labels.items()
            if piece.effect.kind in (BASIC_ENERGY, SPECIAL_ENERGY)
            and not (piece.card or "provides" in piece.effect.model_fields_set)
        ]
        if cards and pokemon.keys.energy is not None:
            yield tr(
                "The 'energy' of {pokemon} is taken to include {cards}. If it does not, add 'provides' there.",
                pokemon=pokemon.name,
                cards=listing(cards),
            )
    unstated = (table.pokemon[each] for each in counted if table.pokemon[each].keys.energy is None)
    if bare := [each.name for each in unstated if not any(piece.units for piece in each.labels)]:
        yield tr(
            "The attack counts Energy, and none is given for {bare}, so it counts as none. Add 'energy'.",
            bare=listing(bare),
        )
