"""How each line of a card was understood."""

from cardproof.models.mtg.cards.abilities import all_within, unknown_words
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.keywords import MATTER_ON_A_TABLE, Acts, row_of
from cardproof.models.mtg.language.abilities import Ability, Activated, Spell, Static, Triggered
from cardproof.models.mtg.language.effects import Aside, If, Instruction, May, Modes, PayMana
from cardproof.models.mtg.table import Card
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.writing import capitalised, sentences

UNDERSTOOD, NO_BEARING, UNREAD = "understood", "no bearing", "unread"

_IF_AT_ALL = Acts.AS_TEXT | Acts.ELSEWHERE
"""Keywords that bear on combat only through the abilities that they stand for."""


def reading_of(card: Card) -> list[dict[str, str]]:
    """Its keywords, then its other lines. An unread line may still have no bearing on a given board."""
    by_line: dict[str, list[Ability]] = {}
    for ability in card.abilities:
        by_line.setdefault(ability.line, []).append(ability)
    return [*map(_of_a_keyword, card.keywords), *(_of_a_line(line, each) for line, each in by_line.items())]


def has_no_bearing(ability: Ability) -> bool:
    """All that it does is away from the fight."""
    match ability:
        case Static():
            return all(isinstance(each, Aside) for each in ability.effects)
        case Triggered():
            return _are_asides(ability.body().does)
        case Activated() | Spell():
            return _are_asides((*ability.costs().does, *ability.body().does))
    return False


def _are_asides(instructions: tuple[Instruction, ...]) -> bool:
    steps = (each for each in all_within(instructions) if isinstance(each, Instruction))
    return all(isinstance(each, Aside | If | May | Modes | PayMana) for each in steps)


def _of_a_keyword(keyword: str) -> dict[str, str]:
    row = None if coined_in(keyword) else row_of(keyword)
    is_idle = row is not None and bool(row.acts & _IF_AT_ALL) and row.spelling not in MATTER_ON_A_TABLE
    if is_idle:
        from cardproof.models.mtg.text import spelt_out

        if abilities := spelt_out(keyword):
            return _of_a_line(capitalised(keyword), list(abilities))
    return {"text": capitalised(keyword), "read_as": term(keyword), "status": NO_BEARING if is_idle else UNDERSTOOD}


def _of_a_line(line: str, abilities: list[Ability]) -> dict[str, str]:
    from cardproof.models.mtg.text.describing import described

    if all(map(has_no_bearing, abilities)):
        status = NO_BEARING
    else:
        status = UNREAD if any(True for each in abilities for _ in unknown_words(each)) else UNDERSTOOD
    return {"text": line, "read_as": sentences(map(described, abilities)), "status": status}
