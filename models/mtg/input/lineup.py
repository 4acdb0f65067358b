"""A combat with one entry for each permanent: `3x Rabbit 1/1` becomes Rabbit, Rabbit 2 and Rabbit 3."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from enum import Enum, auto
from itertools import chain, count
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ConfigDict

from cardproof.models.mtg.input.framing import Framing
from cardproof.models.mtg.input.scenario import Combat, Creature, Planeswalker
from cardproof.plugin.reading import Path, QuestionError

if TYPE_CHECKING:
    from cardproof.models.mtg.table import Table
else:
    Table = Any  # so that a plain combat need not load it

_LISTS = ("attackers", "blockers", "planeswalkers")


class Assumed(Enum):
    """What becomes of a blocker whose `blocks` is left out, there being one attacker."""

    BLOCKS = auto()
    STAYS_OUT = auto()
    IF_ABLE = auto()
    LEFT_OPEN = auto()


class NextTurn(Enum):
    """What becomes of the counter-attack."""

    UNPLAYED = auto()
    HARMLESS = auto()
    """It plainly cannot be lethal."""
    REPORTED = auto()
    """It is there only by default, and nothing asks about it. So it is played only from the play that is shown."""
    WEIGHED = auto()
    THIS_ONE = auto()
    """The combat is itself a counter-attack."""


class Revised(NamedTuple):
    """What the rules in force may do that the built-in ones cannot."""

    keywords: frozenset[str] = frozenset()
    """Any permanent may act as if it had these."""
    may_kill_any: bool = False
    of_losing: frozenset[str] = frozenset()
    """The ids of the changed rules about that."""
    of_toughness: frozenset[str] = frozenset()
    """Those of the changed rules that decide it."""
    is_any: bool = False
    """They are not a built-in set."""


class Lineup(Combat):
    """Made from a combat that is already checked, and never read from a question."""

    model_config = ConfigDict(defer_build=True)

    written_at: Mapping[str, Sequence[Path]]
    """For each list, the place of the question's entry that each permanent comes from."""
    assumed: Mapping[str, Assumed] = {}
    """The assumed blocks that the rules in force do not simply allow."""
    table: Table | None = None
    """None where the creatures' own keys say all that there is."""
    places: Mapping[str, Path] = {}
    """Where the question wrote each permanent and each held card of the table, by its name."""
    revised: Revised = Revised()
    next_turn: NextTurn = NextTurn.UNPLAYED
    framing: Framing = Framing()

    @classmethod
    def of(cls, combat: Combat) -> "Lineup":
        """Of its plain keys alone. Cards, text and battlefields are for `look_up`."""
        if isinstance(combat, Lineup):
            return combat
        lists: dict[str, Sequence[Creature | Planeswalker]] = {key: getattr(combat, key) for key in _LISTS}
        names = _names_for_copies([each for entries in lists.values() for each in entries])
        places = {key: [at for at, each in enumerate(lists[key]) for _ in range(each.count)] for key in lists}
        copies = {key: [_a_copy(lists[key][at], names) for at in places[key]] for key in lists}
        written_at = {key: [(key, at) for at in places[key]] for key in lists}
        return cls.model_construct(combat.model_fields_set, **(dict(combat) | copies), written_at=written_at)

    @contextmanager
    def placing_errors(self) -> Iterator[None]:
        """An error about a permanent is moved to the entry that the question wrote."""
        try:
            yield
        except QuestionError as error:
            match error.path:
                case (str(key), int(place), *rest) if key in self.written_at:
                    raise QuestionError(error.problem, (*self.written_at[key][place], *rest)) from None
                case (str(key),) if key in self.written_at and key not in self.model_fields_set:
                    side = "attacker" if key == "attackers" else "defender"
                    raise QuestionError(error.problem, (side, "battlefield")) from None
            raise


def numbered(name: str, taken: Container[str | None]) -> Iterator[str]:
    """The names of its copies after the first."""
    return (copy for number in count(2) if (copy := f"{name} {number}") not in taken)


def _names_for_copies(entries: Sequence[Creature | Planeswalker]) -> dict[str | None, Iterator[str]]:
    """Once an entry has a count, all of its name are numbered."""
    taken = {each.name for each in entries}
    repeated = (each.name for each in entries if each.name and "count" in each.model_fields_set)
    return {name: chain([name], numbered(name, taken)) for name in repeated}


def _a_copy(entry: Creature | Planeswalker, names: Mapping[str | None, Iterator[str]]) -> Creature | Planeswalker:
    if entry.name in names:
        return entry.model_copy(update={"name": next(names[entry.name]), "count": 1})
    return entry if entry.count == 1 else entry.model_copy(update={"count": 1})
