"""What the names in an expression mean in one play."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.kit.fields import Field
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import suggestion
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Value, Word
from cardproof.solver.terms.expressions import Lookup


def lookup_in(game: Game[Any, Any], play: Play[Any]) -> Lookup:
    fields = game.fields

    def lookup(name: str, keys: Sequence[str]) -> Value:
        if name not in fields:
            raise QuestionError(tr("unknown name {name!r}; {advice}", name=name, advice=suggestion(name, fields)))
        field = fields[name]
        if len(keys) != len(field.keys):
            example = spelt(name, [next(iter(each.of(play.board)), each.what) for each in field.keys])
            raise QuestionError(
                tr(
                    "{name} has the wrong number of keys; write it like {example}",
                    name=spelt(name, keys),
                    example=example,
                )
            )
        value = field.at(play, keys)
        return _among(field.labels(play.board), value) if field.labels else value

    return lookup


def outcome_of(game: Game[Any, Any], play: Play[Any]) -> dict[str, Any]:
    """Every outcome field, as a value or as nested mappings of values."""
    return {field.name: _tabulated(field, play, ()) for field in game.outcome_fields}


def fields_of(game: Game[Any, Any], play: Play[Any], names: Sequence[str]) -> dict[str, Any]:
    """Likewise, any that an expression may name."""
    return {name: _tabulated(game.fields[name], play, ()) for name in names}


def keyed_leaves(tree: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Value]]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from keyed_leaves(branch, (*path, key))
    else:
        yield path, tree


def leaves(tree: Any) -> Iterator[Value]:
    for branch in tree.values():
        yield from leaves(branch) if isinstance(branch, dict) else (branch,)


def _among(labels: Sequence[str], value: Any) -> Word:
    """Keeps the labels that are ruled out, so that comparing with a misspelt one is an error rather than false."""
    return Word("word", tuple(value == label for label in labels), tuple(labels))


def _tabulated(field: Field[Any], play: Play[Any], keys: tuple[str, ...]) -> Any:
    if len(keys) == len(field.keys):
        return field.read(play, *keys)
    return {key: _tabulated(field, play, (*keys, key)) for key in field.keys[len(keys)].of(play.board)}
