"""Reading what people type: values, names and choices, with errors that give their place."""

from cardproof.models.kit.input.assumptions import Assumptions
from cardproof.models.kit.input.choices import Entry, GivenChoices, Made, read_choices, write_choices
from cardproof.models.kit.input.deck_lists import DeckLines, Role, copies_on, lines_of, split_lines
from cardproof.models.kit.input.errors import Path, QuestionError, at, shown
from cardproof.models.kit.input.names import find_name, folded, nearest, suggestion
from cardproof.models.kit.input.schema import Offers, YesOrNo, list_of_at_most, one_of, read_keys
from cardproof.models.kit.input.values import (
    ANY,
    is_word,
    plain_text,
    read_amount,
    read_entries,
    read_flag,
    read_list,
    read_name,
    read_one_of,
    read_text,
    read_whole,
    read_words,
)
from cardproof.solver.ground.setting import Pin, contradiction, pin, throughout

__all__ = [
    "ANY",
    "Assumptions",
    "DeckLines",
    "Entry",
    "GivenChoices",
    "Made",
    "Offers",
    "Path",
    "Pin",
    "QuestionError",
    "Role",
    "YesOrNo",
    "at",
    "contradiction",
    "copies_on",
    "find_name",
    "folded",
    "is_word",
    "lines_of",
    "list_of_at_most",
    "nearest",
    "one_of",
    "pin",
    "plain_text",
    "read_amount",
    "read_choices",
    "read_entries",
    "read_flag",
    "read_keys",
    "read_list",
    "read_name",
    "read_one_of",
    "read_text",
    "read_whole",
    "read_words",
    "shown",
    "split_lines",
    "suggestion",
    "throughout",
    "write_choices",
]
