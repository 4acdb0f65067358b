"""VISION's targets and objects, as the core sees them."""

from pathlib import Path
from typing import Any

from cardproof.models.vision import cards, omissions, vocabulary
from cardproof.models.vision.board.tabletop import Tabletop
from cardproof.models.vision.input import choices
from cardproof.models.vision.input.growth import GROWTH
from cardproof.models.vision.input.scenario import Situation
from cardproof.models.vision.laws import INVARIANTS
from cardproof.models.vision.output import drawing, narration
from cardproof.models.vision.rules import RULE_SETS, WIKI
from cardproof.models.vision.rules.cards import taken_for_granted
from cardproof.models.vision.rules.responses import unknown_cards_are_cards
from cardproof.models.vision.words import OPPONENT, YOU, in_english
from cardproof.plugin import Game
from cardproof.plugin.writing import spelt, translatable


def _most_clauses(board: Tabletop, side: str) -> list[str]:
    resolved = " + ".join(spelt("resolves", [name]) for name in board.effect.clauses)
    return [f"{'max' if side == YOU else 'min'} {resolved}"]


def _reading(board: Tabletop) -> dict[str, Any] | None:
    return {"clauses": board.reading.clauses, "effect": board.reading.effect} if board.reading else None


VISION = Game(
    title=translatable("Touhou VISION targets and objects"),
    rule_sets=RULE_SETS,
    default_rules=WIKI.name,
    sides=(YOU, OPPONENT),
    scenario=Situation,
    look_up=cards.look_up,
    real_cards=cards.real_cards,
    lint_cards=cards.lint_cards,
    list_cards=cards.list_cards,
    has_cards=cards.has_cards,
    show_card=cards.show_card,
    card_heading=cards.card_heading,
    framed_by=cards.framed_by,
    board=Tabletop,
    wellformed=unknown_cards_are_cards,
    outcome_fields=vocabulary.OUTCOME_FIELDS,
    scenario_fields=vocabulary.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=_most_clauses,
    prefer=choices.tidiest,
    choices=choices.CHOICES,
    growth=GROWTH,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=vocabulary.VOCABULARY,
    summarise=narration.summarise,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=drawing.STEP_NOTES,
    warn=Tabletop.warnings,
    reading=_reading,
    in_english=in_english,
    assumptions=taken_for_granted,
    unread=omissions.unread,
    omissions=omissions.omissions,
    bounds=omissions.bounds,
)
