"""Gives a parse its meaning: each rule of the grammar is a form, with a function of the same name."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from cardproof.models.mtg.language.effects import Aside
from cardproof.models.mtg.language.phrases import Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import rewritten, simplified
from cardproof.models.mtg.text.scope import Scope, UnsureError, insist
from cardproof.models.mtg.text.words import stem
from cardproof.plugin.searching import check_deadline

F = TypeVar("F", bound=Callable[..., Any])

MOST_STEPS = 20_000
"""A sentence with so many readings is not understood."""

_FORMS: dict[str, Callable[..., Any]] = {}
_LAZY: set[str] = set()


def form(function: F) -> F:
    """It takes the phrase, and the meanings of its parts, which are read from left to right."""
    return named_form(function.__name__, function)


def lazy_form(function: F) -> F:
    """It takes the phrase, and its parts as phrases, to read when it chooses."""
    _LAZY.add(function.__name__)
    return form(function)


def named_form(name: str, function: F) -> F:
    if _FORMS.setdefault(name, function) is not function:
        raise ValueError(f"two functions give the meaning of {name}")
    return function


@dataclass(frozen=True)
class Phrase:
    """A node of the parse. Its own words are those that are in none of its parts."""

    tree: Any
    sentence: str
    scope: Scope
    steps: Iterator[int]

    @property
    def words(self) -> list[str]:
        return [str(each) for each in self.tree.children if isinstance(each, str)]

    @property
    def text(self) -> str:
        """All of it, with its parts."""
        leaves = list(_leaves(self.tree))
        return self.sentence[leaves[0].start_pos : leaves[-1].start_pos + len(leaves[-1])] if leaves else ""

    def says(self, *words: str) -> bool:
        """Any of these, among its own words."""
        return not {*map(stem, words)}.isdisjoint(map(stem, self.words))

    def read(self) -> Any:
        insist(next(self.steps, None) is not None)
        name = str(self.tree.data)
        parts = [each and self._part(each) for each in self.tree.children if not isinstance(each, str)]
        if name == "_ambig":
            return self._one_reading(parts)
        if name in _LAZY:
            return _FORMS[name](self, *parts)
        meanings = [each and each.read() for each in parts]
        if name in _FORMS:
            return _FORMS[name](self, *meanings)
        (meaning,) = meanings  # A rule with no function passes on its one part.
        return meaning

    def _part(self, tree: Any) -> Phrase:
        return Phrase(tree, self.sentence, self.scope, self.steps)

    def _one_reading(self, readings: list[Phrase]) -> Any:
        """The first that makes sense. If the same form can be read in another way too, neither is sure."""
        check_deadline()
        before, found = copy(self.scope), list[tuple[str, Any, Scope]]()
        for reading in readings:
            if found and reading.tree.data != found[0][0]:
                continue
            try:
                found.append((reading.tree.data, reading.read(), copy(self.scope)))
            except UnsureError:
                continue
            finally:
                self.scope.go_back_to(before)
        insist(found)
        _, meaning, after = found[0]
        insist(all(_gist(other) == _gist(meaning) for _, other, _ in found))
        self.scope.go_back_to(after)
        return meaning


def _gist(meaning: Any) -> object:
    """Readings that differ only in how they cut up what is away from the fight agree."""
    if not isinstance(meaning, tuple):
        return meaning
    kept = tuple(each for each in simplified(meaning) if not isinstance(each, Aside))
    causes = {cause for each in found_in(meaning, Aside) for cause in each.causes}
    return causes, rewritten(
        kept, lambda part: replace(part, words="") if isinstance(part, Aside | Unsettled) else None
    )


def _leaves(tree: Any) -> Iterator[Any]:
    for child in tree.children[:1] if tree.data == "_ambig" else tree.children:
        if isinstance(child, str):
            yield child
        elif child is not None:
            yield from _leaves(child)
