"""What a card asks of a Pokémon and the question does not give. It is taken as none, and the answer says so."""

from collections.abc import Iterator

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.table import OPPOSING, Gap, InPlay, Table
from cardproof.models.pokemon.cards.text.sources import Source
from cardproof.models.pokemon.input.scenario import Effect
from cardproof.models.pokemon.words import ABILITY
from cardproof.plugin import Omission
from cardproof.plugin.writing import listing


def not_given(table: Table, attack_is_typed: bool) -> list[Omission]:
    lacking: dict[tuple[Source, str, str], dict[str, None]] = {}
    for source, gap in (*table.gaps, *_of_effects(table), *(_of_the_attack(table) if attack_is_typed else ())):
        lacking.setdefault((source, gap.what, gap.key), {})[gap.pokemon] = None
    return [
        Omission(f"the {what} of {listing(pokemon)}, which {source} asks for and {key!r} would give")
        for (source, what, key), pokemon in lacking.items()
    ]


def _of_the_attack(table: Table) -> Iterator[tuple[Source, Gap]]:
    for measure in bearing.measures(table):
        for each in table.at(measure.on):
            each.note_count(measure.count, measure.of)
    return ((Source(table.attack.name or "the attack"), gap) for gap in table.take_gaps())


def _of_effects(table: Table) -> Iterator[tuple[Source, Gap]]:
    """The traits that narrow an effect are tested only by the rules, when the attack is played."""
    damaged = [each for each in table.at(OPPOSING) if bearing.may_be_harmed(table, each)]
    for holder in table.everyone:
        for effect in (each for each in holder.effects if bearing.is_at_work(table, holder, each)):
            if holder.is_attacking_side:
                table.attacker.note_test(effect.covers)
                tests = [(each, effect.against) for each in damaged if each.is_active or effect.active_only is not True]
            else:
                table.attacker.note_test(effect.from_)
                tests = [(each, effect.covers) for each in damaged]
            for pokemon, traits in tests:
                pokemon.note_test(traits)
            yield from ((_source(holder, effect), gap) for gap in table.take_gaps())


def _source(holder: InPlay, effect: Effect) -> Source:
    name = effect.name or f"an effect on {holder.pokemon.name or holder.where}"
    return Source(holder.card.name, name) if holder.card and effect.kind == ABILITY else Source(name)
