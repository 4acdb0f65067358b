"""What a program may rely on, one statement a line. Run it to print the record of a release."""

import dataclasses
import enum
import inspect
from importlib import import_module

import typer
from pydantic import BaseModel

from cardproof.cli.app import app
from cardproof.queries.schemas.answers import ANSWER_KEYS

MODULES = ["cardproof", *(f"cardproof.{each}" for each in ("plugin", "mtg", "pokemon", "vision", "duelmasters"))]


def statements():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from _of_a_name(f"{module.__name__}.{name}", getattr(module, name))
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            yield from (f"cardproof {name} takes {flag}" for flag in parameter.opts)
            if parameter.required:
                yield f"cardproof {name} requires {parameter.name}"
    yield from (f"an answer may have {key}" for key in ANSWER_KEYS)


def _of_a_name(name, value):
    yield f"{name} exists"
    if inspect.isfunction(value):
        yield from _of_a_signature(name, value)
    elif inspect.isclass(value) and issubclass(value, enum.Enum):
        yield from (f"{name}.{each.name} is {each.value}" for each in value)
    elif inspect.isclass(value):
        yield from (f"{name} has {each}" for each in sorted(_attributes(value)) if not each.startswith("_"))
        if issubclass(value, BaseModel):
            for key, field in zip(value.key_names(), value.model_fields.values(), strict=True):
                yield f"{name} takes {key}"
                if field.is_required():
                    yield f"{name} requires {key}"
        elif value.__init__ is not Exception.__init__:  # which has no signature to read
            yield from _of_a_signature(name, value)


def _attributes(cls):
    ours = (each for each in cls.__mro__ if each.__module__.startswith("cardproof"))
    names = {name for each in ours for name in vars(each)}
    fields = {each.name for each in dataclasses.fields(cls)} if dataclasses.is_dataclass(cls) else set()
    return fields | {name for name in names if not name.startswith("model_")}


def _of_a_signature(name, function):
    for place, each in enumerate(inspect.signature(function).parameters.values()):
        if each.name.startswith("_"):
            continue
        if each.kind is each.VAR_KEYWORD:
            [options] = each.annotation.__args__
            yield from (f"{name} takes {key}" for key in options.__annotations__)
            continue
        yield f"{name} takes {each.name}"
        if each.kind is not each.KEYWORD_ONLY:
            yield f"{name} takes {each.name} in place {place}"
        if each.default is each.empty and each.kind is not each.VAR_POSITIONAL:
            yield f"{name} requires {each.name}"


if __name__ == "__main__":
    print(*statements(), sep="\n")
