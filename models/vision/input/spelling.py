"""Japanese values, which every part of a scenario takes beside the English ones."""

from collections.abc import Mapping

from cardproof.models.vision.words import in_english
from cardproof.plugin import Schema
from cardproof.plugin.reading import folded

_WORDED = ("type", "printed as", "controller", "zone", "state", "battle")


class Bilingual(Schema):
    @classmethod
    def expand(cls, value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        return {
            key: in_english(item) if isinstance(item, str) and folded(str(key)) in _WORDED else item
            for key, item in value.items()
        }
