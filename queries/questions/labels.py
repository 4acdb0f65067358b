"""A game's own Japanese words, where the general keys of a question take one of its labels."""

import ast
from collections.abc import Container
from dataclasses import replace
from itertools import permutations
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.solver.terms.expressions import Expression, as_typed_plainly
from cardproof.solver.terms.sorts import OneOf


def label_for(game: Game[Any, Any], value: object, labels: Container[str]) -> Any:
    """Any other value stays as it is, so that an error quotes what was typed."""
    if isinstance(value, str) and value not in labels and (label := game.in_english(value)) in labels:
        return label
    return value


def with_labels(game: Game[Any, Any], expression: Expression) -> Expression:
    """Reads `zone["A"] == "冥界"`. Its text stays as it was typed."""
    if expression.text.isascii():
        return expression
    tree = ast.parse(as_typed_plainly(expression.text), mode="eval").body  # the expression's own is shared
    for comparison in (node for node in ast.walk(tree) if isinstance(node, ast.Compare)):
        for word, other in permutations((comparison.left, *comparison.comparators), 2):
            if isinstance(word, ast.Constant):
                word.value = label_for(game, word.value, _labels_of(game, other))
    return replace(expression, tree=tree)


def _labels_of(game: Game[Any, Any], node: ast.expr) -> Container[str]:
    while isinstance(node, ast.Subscript):
        node = node.value
    field = game.fields.get(node.id) if isinstance(node, ast.Name) else None
    return field.sort.labels if field and isinstance(field.sort, OneOf) else ()
