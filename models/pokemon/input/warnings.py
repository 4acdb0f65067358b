"""What a scenario says that is likely a slip."""

from collections.abc import Collection, Iterator

from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.input.scenario import STANDING_TRAITS
from cardproof.models.pokemon.words import BASIC_ENERGY, ENERGY
from cardproof.plugin.reading import nearest
from cardproof.plugin.writing import listing


def warn(board: Arena, names: Collection[str]) -> Iterator[str]:
    stated = board.attack.model_fields_set
    if "bench_damage" not in stated:
        yield from (
            f"{key!r} does nothing without 'bench_damage'." for key in ("bench_targets", "or_active") if key in stated
        )
    parts = (*board.bonuses.values(), *board.actions.values())
    measures = [*filter(None, [board.attack.only_if]), *(measure for part in parts for measure in part.measures)]
    counted = [name for each in measures if each.count in (ENERGY, BASIC_ENERGY) for name in board.places[str(each.on)]]
    for name in dict.fromkeys([board.attacker] * bool(board.cost) + counted):
        if board.pokemon[name].energy is not None and (cards := board.unspecified_energy(name)):
            yield f"The 'energy' of {name} is taken to include {listing(cards)}. If it does not, add 'provides' there."
    if bare := [n for n in dict.fromkeys(counted) if board.pokemon[n].energy is None and not board.energy_of(n)]:
        yield f"The attack counts Energy, and none is given for {listing(bare)}, so it counts as none. Add 'energy'."
    effects = (effect for effects in board.effects.values() for effect in effects.values())
    sought = {trait for each in effects for trait in (*each.against, *each.covers, *each.from_)}
    sought |= {trait for each in measures if each.count != ENERGY for trait in each.of}
    held = board.traits_held()
    # A tag may be anything, so a slip cannot be an error.
    for trait in sorted((sought ^ held).difference(STANDING_TRAITS)):
        if close := nearest(trait, sorted({*STANDING_TRAITS, *held, *sought} - {trait}), cutoff=0.75):
            yield f"{trait!r} is taken as a tag of its own. Did you mean {close!r}?"
