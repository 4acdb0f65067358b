"""The keywords and names that a rule set has beyond its game's, from the files that made it."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import Coined
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.vocabulary import Export
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import RuleSet


class Additions(NamedTuple):
    keywords: tuple[Coined, ...] = ()
    facts: tuple[Export, ...] = ()

    def exports(self, game: Game[Any, Any]) -> Mapping[str, Export]:
        """A file's fact hides a name of the game's, which may have been gained since the file was written."""
        return {**game.exports, **{each.name: each for each in self.facts}}


_of_revisions: WeakKeyDictionary[RuleSet, Additions] = WeakKeyDictionary()


def additions_of(rules: RuleSet) -> Additions:
    return _of_revisions.get(rules, Additions())


def record_additions(rules: RuleSet, additions: Additions) -> None:
    _of_revisions[rules] = additions


def together(*lists: Iterable[Coined]) -> tuple[Coined, ...]:
    """Each keyword once."""
    by_name: dict[str, Coined] = {}
    for keyword in (each for keywords in lists for each in keywords):
        if by_name.setdefault(keyword.name, keyword) != keyword:
            raise QuestionError(
                tr("the keyword {keyword!r} is given both with a number and without; keep one", keyword=keyword.name)
            )
    return tuple(by_name.values())


def keywords_of(*rule_sets: RuleSet) -> tuple[Coined, ...]:
    return together(*(additions_of(each).keywords for each in rule_sets))
