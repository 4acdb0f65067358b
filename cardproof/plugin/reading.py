"""Reading what people type: values, names and choices, with errors that give their place."""

from cardproof.models.kit.input.choices import choices_read_by
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import find_name, folded, nearest
from cardproof.models.kit.input.schema import Offers, list_of_at_most, refusing_real_cards
from cardproof.models.kit.input.values import ANY, is_word, read_entries, read_list, read_name, read_one_of, read_words
from cardproof.solver.ground.setting import Pin, contradiction

__all__ = [
    "ANY",
    "Offers",
    "Pin",
    "QuestionError",
    "at",
    "choices_read_by",
    "contradiction",
    "find_name",
    "folded",
    "is_word",
    "list_of_at_most",
    "nearest",
    "read_entries",
    "read_list",
    "read_name",
    "read_one_of",
    "read_words",
    "refusing_real_cards",
]
