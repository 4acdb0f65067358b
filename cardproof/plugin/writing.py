"""A play in words and in pictures."""

from cardproof.models.kit.output.catalogue import By, Catalogue, Message, Text
from cardproof.models.kit.output.drawing import (
    Arrow,
    Drawing,
    Ladder,
    Piece,
    Scene,
    StepNote,
    Stroke,
    Tone,
    flagged,
    stated,
    whole,
)
from cardproof.models.kit.output.wording import (
    MOST_NAMES,
    Quotation,
    Remark,
    Table,
    capitalised,
    commas,
    listing,
    named_or_counted,
    semicolons,
    some,
    without_blanks,
)
from cardproof.solver.language import Glossary, sentences, tr, translatable, translated
from cardproof.solver.rules.course import as_declared, comes_up
from cardproof.solver.rules.facts import spelt

__all__ = [
    "MOST_NAMES",
    "Arrow",
    "By",
    "Catalogue",
    "Drawing",
    "Glossary",
    "Ladder",
    "Message",
    "Piece",
    "Quotation",
    "Remark",
    "Scene",
    "StepNote",
    "Stroke",
    "Table",
    "Text",
    "Tone",
    "as_declared",
    "capitalised",
    "comes_up",
    "commas",
    "flagged",
    "listing",
    "named_or_counted",
    "semicolons",
    "sentences",
    "some",
    "spelt",
    "stated",
    "tr",
    "translatable",
    "translated",
    "whole",
    "without_blanks",
]
