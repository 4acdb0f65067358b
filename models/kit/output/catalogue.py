"""Messages: what is to be said, kept apart from its words until an answer is written."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardproof.models.kit.output.wording import MOST_NAMES, commas, listing, semicolons
from cardproof.solver.language import filled, sentences

_JOINS: Mapping[str, Callable[[Iterable[str]], str]] = {
    "commas": commas,
    "semicolons": semicolons,
    "sentences": sentences,
    "joined": "".join,
}


class By:
    """The forms of a message, of which one argument picks one.

    A flag picks `yes` or `no`; a label its own name; and a number, or a list by its length, `none`, `one`, or `many`
    for too many to name. `other` stands for any form that is not given.
    """

    def __init__(self, argument: str, /, **forms: str) -> None:
        self.argument, self.forms = argument, forms

    def form(self, value: object) -> str:
        if isinstance(value, bool):
            name = "yes" if value else "no"
        elif isinstance(value, int | tuple):
            number = value if isinstance(value, int) else len(value)
            name = "many" if number > MOST_NAMES else {0: "none", 1: "one"}.get(number, "other")
        else:
            name = str(value)
        return self.forms[name if name in self.forms else "other"]


class Catalogue:
    """The English of each message, by id, as a template for `str.format`. Calling it makes a message.

    A list is worded "A, B and C", unless its field ends in `:or`, `:commas`, `:semicolons`, `:sentences`,
    `:joined` or `:count`.
    """

    def __init__(self, **templates: str | By) -> None:
        self.templates = templates

    def __call__(self, id: str, /, **arguments: Any) -> "Message":
        for name, value in arguments.items():
            if isinstance(value, list | tuple):
                arguments[name] = _Listed(value)
        return Message(self, id, arguments)


@dataclass(frozen=True, slots=True)
class Message:
    """Two are equal if their ids and arguments are. An argument may be a message. `str` words it."""

    catalogue: Catalogue
    id: str
    arguments: Mapping[str, Any]

    def __hash__(self) -> int:
        return hash((self.id, frozenset(self.arguments.items())))

    def __str__(self) -> str:
        template = self.catalogue.templates[self.id]
        if isinstance(template, By):
            template = template.form(self.arguments[template.argument])
        return filled(template, self.id, self.arguments)


Text: TypeAlias = Message | str
"""A plain string is a name, or the words of a game that has no catalogue."""


class _Listed(tuple[object, ...]):
    def __format__(self, style: str) -> str:
        if style == "count":
            return str(len(self))
        return _JOINS[style](map(str, self)) if style in _JOINS else listing(self, style or "and")
