"""Letting revision files coin keywords."""

from cardproof.models.kit.input.coined import (
    Coinage,
    Coined,
    coined,
    coined_in,
    lacks_its_number,
    number_in,
    read_coined,
    refuse_negative_coined,
)

__all__ = [
    "Coinage",
    "Coined",
    "coined",
    "coined_in",
    "lacks_its_number",
    "number_in",
    "read_coined",
    "refuse_negative_coined",
]
