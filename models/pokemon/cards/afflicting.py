"""The Poison and Burn that card text gives, as threats for Pokémon Checkup."""

from collections.abc import Sequence

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.table import InPlay, Table, names_in
from cardproof.models.pokemon.cards.text.sources import Source
from cardproof.models.pokemon.checkup import COUNTERS_FOR, NOUN_FOR, Reach, Threat
from cardproof.models.pokemon.facts import END
from cardproof.models.pokemon.rules.phrases import bearing as effects_bearing
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin import Bool, Matters, any_of, not_


def threats_for(source: Source, conditions: str, reaches: Reach) -> list[Threat]:
    """`conditions` is as printed: "Burned and Confused"."""
    return [
        Threat(f"the {NOUN_FOR[condition]} from {source}", counters, reaches, condition)
        for condition, counters in COUNTERS_FOR.items()
        if condition.title() in conditions
    ]


def given_by_attack(table: Table, targets: Sequence[InPlay], condition: str, comes_up: Matters) -> Reach:
    """A Special Condition is an effect of the attack, so what prevents those prevents it."""

    def reaches(play: AttackPlay, pokemon: str) -> Bool:
        # The attack may have discarded the card that protects.
        exposed = [each for each in targets if condition not in each.immune_to or bearing.discards(table)]
        if pokemon not in names_in(play, exposed):
            return False
        is_opposing = play.board.side_of(pokemon) == DEFENDER
        shields = effects_bearing(play, givens.prevents_effects, DEFENDER, pokemon, END) if is_opposing else ()
        return comes_up(play) & not_(any_of(bears & prevents for bears, prevents in shields))

    return reaches
