"""A combat with one entry for each permanent: `3x Rabbit 1/1` becomes Rabbit, Rabbit 2 and Rabbit 3."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from itertools import count

from pydantic import ConfigDict

from cardproof.models.mtg.input.scenario import Combat, Creature, Planeswalker
from cardproof.plugin.reading import QuestionError

_LISTS = ("attackers", "blockers", "planeswalkers")


class Assumed(Enum):
    """What becomes of a blocker whose `blocks` is left out, there being one attacker."""

    BLOCKS = auto()
    STAYS_OUT = auto()
    IF_ABLE = auto()
    LEFT_OPEN = auto()


class Lineup(Combat):
    """Made from a combat that is already checked, and never read from a question."""

    model_config = ConfigDict(defer_build=True)

    written_at: Mapping[str, Sequence[int]]
    """For each list, the place of the question's entry that each permanent comes from."""
    assumed: Mapping[str, Assumed] = {}
    """The assumed blocks that the rules in force do not simply allow."""

    @classmethod
    def of(cls, combat: Combat) -> "Lineup":
        if isinstance(combat, Lineup):
            return combat
        lists: dict[str, Sequence[Creature | Planeswalker]] = {key: getattr(combat, key) for key in _LISTS}
        names = _names_for_copies([each for entries in lists.values() for each in entries])
        written_at = {key: [at for at, each in enumerate(lists[key]) for _ in range(each.count)] for key in lists}
        copies = {key: [_a_copy(lists[key][at], names) for at in written_at[key]] for key in lists}
        return cls.model_construct(combat.model_fields_set, **(dict(combat) | copies), written_at=written_at)

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """An error about a permanent is moved to the entry that the question wrote."""
        try:
            yield
        except QuestionError as error:
            match error.path:
                case (str(key), int(place), *rest) if key in self.written_at:
                    raise QuestionError(error.problem, (key, self.written_at[key][place], *rest)) from None
            raise


def _names_for_copies(entries: Sequence[Creature | Planeswalker]) -> dict[str | None, Iterator[str]]:
    """Once an entry has a count, all of its name are numbered. Real cards get their names as they are looked up."""
    taken = {each.name for each in entries}

    def numbered(name: str) -> Iterator[str]:
        yield name
        yield from (copy for number in count(2) if (copy := f"{name} {number}") not in taken)

    return {each.name: numbered(each.name) for each in entries if each.name and "count" in each.model_fields_set}


def _a_copy(entry: Creature | Planeswalker, names: Mapping[str | None, Iterator[str]]) -> Creature | Planeswalker:
    if entry.name in names:
        return entry.model_copy(update={"name": next(names[entry.name]), "count": 1})
    return entry if entry.count == 1 else entry.model_copy(update={"count": 1})
