"""A card as a question states it."""

from typing import Literal

from cardproof.models.vision import givens
from cardproof.models.vision.input.spelling import Bilingual
from cardproof.plugin import Flag, Name
from cardproof.plugin.reading import refusing_real_cards


class Card(Bilingual):
    """`called` is the name that selectors know it by, where copies of one card need different `name`s."""

    name: Name
    """What choices and other cards call it."""
    called: Name | None = None
    """The name that selectors know it by; by default its `name`."""
    type: str = givens.kind.field()
    controller: str = givens.controller.field()
    zone: str = givens.zone.field()
    state: str = givens.state.field()
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()
    set_on: Name | None = None
    """The character that holds it."""
    protects: bool | Flag | Literal["any"] = givens.protects.field()

    _is_described = refusing_real_cards("type: character")
