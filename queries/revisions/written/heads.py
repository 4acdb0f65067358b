"""The head of a written rule, such as `decides: dies[permanent, step]`: what it is about, and how."""

import ast
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from cardproof.models.kit.input.coined import read_coined
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.written.names import spelling
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Fact
from cardproof.solver.terms.expressions import Expression

VERBS = ("decides", "adds", "restricts")


class Head(NamedTuple):
    """`variables` name the leading indices. Those in `only` have one value each."""

    verb: str
    subject: Export
    variables: tuple[str, ...]
    only: Mapping[str, str]

    def __str__(self) -> str:
        indices = zip(self.variables, self.subject.index, strict=False)
        keys = [repr(self.only[own]) if own in self.only else variable for variable, own in indices]
        return self.subject.name + (f"[{', '.join(keys)}]" if keys else "")


def verbs_for(export: Export) -> tuple[str, ...]:
    if isinstance(export.subject, Fact):
        return ("decides", "adds") if export.subject.combine else ("decides",)
    return ("restricts",) if export.subject else ()


def head_of(subject: Export) -> str:
    indices = zip(subject.index, subject.kinds, strict=True)
    keys = [f'"{name.upper()}"' if _is_endless(kind) else name for name, kind in indices]
    return subject.name + (f"[{', '.join(keys)}]" if keys else "")


def read_head(verb: str, expression: Expression, exports: Mapping[str, Export]) -> Head:
    node, text = expression.tree, shown(expression.text)
    keys: list[ast.expr] = []
    while isinstance(node, ast.Subscript):
        keys[:0] = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        node = node.value
    if not isinstance(node, ast.Name):
        raise _no_head(text)
    name, subjects = node.id, [each.name for each in exports.values() if each.subject]
    if name in exports and name not in subjects:
        raise QuestionError(
            tr("{name} is a {role}; a rule is about a fact or a choice", name=name, role=exports[name].role)
        )
    subject = exports[find_name(name, subjects, tr("fact or choice"))]
    if verb not in verbs_for(subject):
        is_whole = verb == "adds" and subject.role == "fact"
        what = tr("{sort}, and nothing can be added to it", sort=subject.sort) if is_whole else f"a {subject.role}"
        raise QuestionError(
            tr(
                "{name} is {what}; write '{verb}: {head}'",
                name=name,
                what=what,
                verb=verbs_for(subject)[0],
                head=head_of(subject),
            )
        )
    return Head(verb, subject, *_read_indices(subject, keys, text))


def _read_indices(subject: Export, keys: Sequence[ast.expr], text: str) -> tuple[tuple[str, ...], dict[str, str]]:
    if len(keys) > len(subject.index):
        raise QuestionError(tr("{text} has too many indices; write {subject}", text=text, subject=head_of(subject)))
    variables: list[str] = []
    only = {}
    for own, kind, key in zip_longest(subject.index, subject.kinds, keys):
        match key:
            case ast.Constant(value=str() as value) if _is_endless(kind):
                only[own] = read_coined(value) or spelling(kind, value)
                variables.append(own)
            case _ if _is_endless(kind):
                raise QuestionError(
                    tr(
                        "{text} must name one {kind}, in quotes; write {subject}",
                        text=text,
                        kind=kind.name,
                        subject=head_of(subject),
                    )
                )
            case ast.Name(id=variable) if variable not in ("true", "false", *variables):
                if variable != own and variable in subject.index:
                    raise QuestionError(
                        tr(
                            "{text} has {variable} in the place of {own}; write {subject}",
                            text=text,
                            variable=variable,
                            own=own,
                            subject=head_of(subject),
                        )
                    )
                variables.append(variable)
            case ast.expr():
                raise _no_head(text)
    return tuple(variables), only


def _is_endless(kind: Kind) -> bool:
    """Its members cannot be listed, so a rule names the one that it is about."""
    return bool(kind.read and not kind.of)


def _no_head(text: str) -> QuestionError:
    return QuestionError(
        tr(
            "{text} should be a name with a different variable for each index, as in NAME[a, b]; to "
            "single out a case, test its variable in 'when'",
            text=text,
        )
    )
