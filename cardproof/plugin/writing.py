"""A play in words and in pictures."""

from cardproof.models.kit.output.catalogue import By, Catalogue, Message, Text
from cardproof.models.kit.output.drawing import Arrow, Drawing, Piece, Scene, StepNote, Stroke, flagged, stated
from cardproof.models.kit.output.wording import MOST_NAMES, Remark, Table, listing, without_blanks

__all__ = [
    "MOST_NAMES",
    "Arrow",
    "By",
    "Catalogue",
    "Drawing",
    "Message",
    "Piece",
    "Remark",
    "Scene",
    "StepNote",
    "Stroke",
    "Table",
    "Text",
    "flagged",
    "listing",
    "stated",
    "without_blanks",
]
