"""Brings the gettext catalogues in line with the source. With --check it changes nothing, and lists what is amiss.

A new message gets an empty translation, to be filled in.
"""

import ast
import gc
import re
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import polib
from jinja2 import Environment, nodes

from cardproof.models.kit.game import Invariant
from cardproof.models.kit.kinds import Kind, Only
from cardproof.models.kit.output.catalogue import By, Catalogue
from cardproof.solver.language import LOCALE, Glossary, translations
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import StepGraph

ROOT = Path(__file__).parents[1]
GAMES = ("mtg", "pokemon", "vision", "duelmasters")
FOLDERS = {"cardproof": ("solver", "models/kit", "queries", "cardproof/cli")} | {it: (f"models/{it}",) for it in GAMES}


class Message(NamedTuple):
    context: str
    text: str


Found = tuple[Message, set[str] | None]
"""With the fields that a translation may use, or None if it is no template."""


def fields_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def in_source(path: Path) -> Iterator[Found]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        match node:
            case ast.Call(ast.Name("tr"), [ast.Constant(str(text))], keywords):
                given = set[str]().union(*([each.arg] if each.arg else fields_in(text) for each in keywords))
                if not fields_in(text) <= given:
                    raise SystemExit(f"{path}:{node.lineno}: a field is not given")
                yield Message("", text), given
            case ast.Call(ast.Name("translatable"), [ast.Constant(str(text))]):
                yield Message("", text), None
            case ast.Call(ast.Name("some" | "tally" | "named_or_counted"), [_, ast.Constant(str(noun))]):
                yield Message("count", noun), {"number"}
            case ast.Call(ast.Name("tr" | "translatable")):
                raise SystemExit(f"{path}:{node.lineno}: a message must be one literal")


def in_template(path: Path) -> Iterator[Found]:
    for call in Environment().parse(path.read_text("utf-8")).find_all(nodes.Call):
        if getattr(call.node, "name", "") == "tr":
            yield Message("", call.args[0].as_const()), {each.key for each in call.kwargs}
        elif getattr(call.node, "name", "") == "tally":
            yield Message("count", call.args[1].as_const()), {"number"}


def in_object(thing: object) -> Iterator[Found]:
    """What games declare as they are imported."""
    match thing:
        case Catalogue():
            for id, template in thing.templates.items():
                forms = template.forms.values() if isinstance(template, By) else [template]
                fields = {template.argument} if isinstance(template, By) else set()
                fields = fields.union(*map(fields_in, forms))
                yield from ((Message(id, each), fields) for each in forms if not re.fullmatch(r"({[^{}]*})?", each))
        case Glossary():
            yield from ((Message(f"@{thing.name}", each), None) for each in thing.labels)
        case Rule() | RuleSet() | Invariant() if thing.says:
            yield Message("", thing.says), None
        case StepGraph():
            yield from ((Message("step", each), None) for each in thing.rank)
        case Kind():
            yield Message("noun", thing.noun), None
        case Only():
            yield Message("", thing.says), None
            yield from [(Message("", thing.refusal), fields_in(thing.refusal))] * bool(thing.refusal)


def found_in(folders: tuple[str, ...]) -> Iterator[Found]:
    for path in sorted(each for folder in folders for each in (ROOT / folder).rglob("*")):
        if path.suffix == ".py":
            parts = path.relative_to(ROOT).with_suffix("").parts
            import_module(".".join(["cardproof", *(it for it in parts if it not in ("cardproof", "__init__"))]))
            yield from in_source(path)
        elif path.suffix == ".jinja":
            yield from in_template(path)
    declared = (Catalogue, Glossary, Rule, RuleSet, Invariant, StepGraph, Kind, Only)
    things = [each for each in gc.get_objects() if issubclass(type(each), declared)]
    yield from sorted((found for each in things for found in in_object(each)), key=lambda found: found[0])


def messages() -> dict[str, dict[Message, set[str] | None]]:
    """By catalogue. A message is listed in the first that has it."""
    seen: set[Message] = set()
    listed = {}
    for name, folders in FOLDERS.items():
        listed[name] = {message: fields for message, fields in found_in(folders) if message not in seen}
        seen.update(listed[name])
    return listed


def faults(wanted: Mapping[Message, set[str] | None], done: Mapping[Message, str]) -> Iterator[str]:
    yield from (f"no longer used: {each}" for each in done.keys() - wanted.keys())
    for message, fields in wanted.items():
        if message not in done:
            yield f"not translated: {message}"
        elif fields is not None and not fields_in(done[message]) <= fields:
            yield f"its translation has a field that is not given: {message}"


def write(folder: Path, name: str, wanted: Mapping[Message, object], done: Mapping[Message, str]) -> None:
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.header = "Model-written. No native speaker has reviewed it."
    catalogue.metadata = {"Language": folder.name, "Content-Type": "text/plain; charset=UTF-8"}
    catalogue += (polib.POEntry(msgctxt=it.context or None, msgid=it.text, msgstr=done.get(it, "")) for it in wanted)
    catalogue.save(str(folder / f"{name}.po"))


def main() -> None:
    listed = messages()
    for folder in LOCALE.iterdir():
        done = {Message(*key): text for key, text in translations(folder.name).items()}
        if "--check" not in sys.argv:
            for name, wanted in listed.items():
                write(folder, name, wanted, done)
        elif amiss := list(faults({it: fields for each in listed.values() for it, fields in each.items()}, done)):
            raise SystemExit("\n".join(amiss))


if __name__ == "__main__":
    main()
