"""A game file's `kinds` and `keys`: what its questions state."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from networkx.utils import UnionFind

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import Scenario
from cardproof.models.kit.input.values import ANY, is_word, read_flag, read_list, read_member
from cardproof.models.kit.keys import Key
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.parts import MAYBE, AnyKey
from cardproof.models.kit.vocabulary import Export, relation
from cardproof.queries.reading.files import QUESTION_KEYS
from cardproof.queries.revisions.declarations import (
    MAX_DECLARED,
    declarations,
    read_heading,
    read_identifier,
    read_labels,
    read_sort,
)
from cardproof.solver.language import tr
from cardproof.solver.terms.sorts import FLAG

KIND_KEYS = ("name", "labels", "lists", "note")
KEY_KEYS = ("name", "of", "type", "means", "default", "required", "note")
LIST = "list"


def read_kinds(value: object) -> tuple[dict[str, Kind], list[Export]]:
    """And a relation for each list, and for all of each kind."""
    declared: dict[str, dict[str, Any]] = {}
    families: UnionFind[object] = UnionFind()
    for place, entries in declarations(value, KIND_KEYS, "name"):
        with at(place):
            with at("name"):
                name = read_identifier(entries["name"], [*declared, "value"])
            with at("labels"):
                labels = read_labels(entries["labels"]) if "labels" in entries else ()
            with at("lists"):
                lists = tuple(dict.fromkeys(map(_read_key_name, read_list(entries.get("lists", []), MAX_DECLARED))))
                if any(each.startswith("every_") for each in lists):
                    raise QuestionError(tr("a name that starts with every_ is that of a whole kind; choose another"))
            if not (labels or lists):
                raise QuestionError(
                    tr("say what its members are: its 'labels', or the 'lists' in which questions have them")
                )
        declared[name] = {"labels": labels, "lists": lists}
        families.union(name, *(("label", each) for each in labels), *(("list", each) for each in lists))
    kinds = {name: Kind(name, family=str(families[name]), **members) for name, members in declared.items()}
    return kinds, list(_relations(kinds))


def _relations(kinds: Mapping[str, Kind]) -> Iterator[Export]:
    holders = {key: kind for kind in sorted(kinds.values(), key=_breadth, reverse=True) for key in kind.lists}
    for key, kind in holders.items():
        yield relation(key, to=kind, means=f"Those in the list {key}.", of=lambda board, key=key: board.lists[key])
    for name, kind in kinds.items():
        yield relation(f"every_{name}", to=kind, means=f"Every {name}.")


def _breadth(kind: Kind) -> int:
    return len(kind.labels) + len(kind.lists)


def read_keys_of(value: object, kinds: Mapping[str, Kind], taken: Collection[str]) -> list[AnyKey]:
    keys: dict[str, AnyKey] = {}
    for place, entries in declarations(value, KEY_KEYS, "name", "type"):
        with at(place):
            key = _read_key(entries, kinds, [*taken, *keys])
        keys[key.name] = key
    stated = {each for key in keys.values() for kind in key.index[:1] for each in kind.lists}
    if bare := [each for kind in kinds.values() for each in kind.lists if each not in stated]:
        raise QuestionError(tr("no key is of the cards in {bare}; add one, such as their size", bare=bare[0]))
    return list(keys.values())


def _read_key(entries: Mapping[str, Any], kinds: Mapping[str, Kind], taken: Collection[str]) -> AnyKey:
    name, index, means = read_heading(entries, kinds, taken)
    with at("name"):
        _refuse_the_reserved(name)
    with at("type"):
        sort = FLAG if (is_listed := is_word(entries["type"], LIST)) else read_sort(entries["type"])
    with at("of"):
        if len(index) not in ((1, 2) if is_listed else (0, 1)):
            raise QuestionError(tr("a key is of one kind, or of none; a list then has the kind of its members as well"))
        owners = index[:-1] if is_listed else index
        for label in (each for kind in owners for each in kind.labels):
            _refuse_the_reserved(label)
    with at("required"):
        marks: dict[str, Any] = {"required": read_flag(entries.get("required", False)), "listed": is_listed}
    if "default" in entries:
        with at("default"):
            if marks["required"] or is_listed:
                raise QuestionError(tr("a list, or a key that is required, has no default; remove it"))
            marks["default"] = read_member(entries["default"], sort)
    elif not marks["required"] and getattr(sort, "low", None) is not None and not _has_zero(sort):
        raise QuestionError(tr("{name} cannot be 0; give it a 'default', or 'required: true'", name=name))
    whose = "".join(f" of {{{each}}}" for each in owners)
    reason = f"{name}{whose} [include|do not include] {{{index[-1]}}}" if is_listed else f"{name}{whose} is {{value}}"
    return Key(name, sort, index, means, reason, **marks)


def _has_zero(sort: Any) -> bool:
    return bool(sort.low <= 0 and (sort.high is None or sort.high >= 0))


def _read_key_name(value: object) -> str:
    _refuse_the_reserved(name := read_identifier(value))
    return name


def _refuse_the_reserved(name: str) -> None:
    is_a_method = hasattr(Scenario, name) or name.startswith(("_", "model_"))
    if is_a_method or folded(name) in map(folded, (*QUESTION_KEYS, MAYBE, ANY)):
        raise QuestionError(tr("{name!r} has a meaning of its own in a question; choose another name", name=name))
