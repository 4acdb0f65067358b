"""What a text was read as, and the draft that grows into it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.vision.input.effects import MOST_CLAUSES
from cardproof.models.vision.text.passage import Passage

Form: TypeAlias = dict[str, Any]


class Bearing(Enum):
    """What unread words could change."""

    ANYTHING = auto()
    RESOLUTION = auto()
    """Nothing until the effect is played."""
    CLAUSE = auto()
    """Their clause, and so whether the effect can be played if that has a target."""
    SUCCESS = auto()
    """Whether their clause works once it is tried."""
    CANDIDATES = auto()
    """They could only rule out some of what their selector finds."""
    CONDITION = auto()
    """Whether a condition holds, once its selector has found enough."""
    PICK = auto()
    """Which of the valid cards their selector names."""
    LATER_CHECKS = auto()
    """The board that their clause leaves to those after it."""
    PROTECTION = auto()
    """Their selector is checked nowhere, which tells only if it finds something untargetable."""
    OWN_STATE = auto()
    """They put the effect's own card to sleep."""
    SETTING = auto()
    """They are about playing a card that is set on another."""


class Note(NamedTuple):
    """A fragment that the effect does not model exactly. `clause` is the latest one when it was read."""

    words: str
    why: str
    bearing: Bearing
    clause: str
    selector: Form | None

    def __str__(self) -> str:
        return f"{self.words}: {self.why}"


@dataclass(frozen=True)
class Reading:
    effect: Form
    """As a user would write it under `effect:`."""
    notes: tuple[Note, ...]
    clauses: dict[str, str]
    """The fragment that each clause came from."""

    @property
    def unread(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(str, self.notes)))


@dataclass
class Draft:
    whole: Passage
    clauses: dict[str, str] = field(default_factory=dict)
    named: list[tuple[str, Form]] = field(default_factory=list)
    """Each selector so far, with its clause: what その and 別の can refer to."""
    targets: dict[str, list[Form]] = field(default_factory=dict)
    """Those of them that are targets, by clause."""
    is_automatic: bool = False
    """Whether it is a 自動 ability."""
    mentions_cards: bool = False
    """Whether a trigger or a condition has spoken of cards that no clause names."""
    is_searching: bool = False
    """Whether a clause has looked through cards that are not on the field."""
    variables: set[str] = field(default_factory=set)
    """The letters that a bracket has used as its count."""
    lost_changes: list[tuple[Passage, str, tuple[str, ...]]] = field(default_factory=list)
    """Each change to the board that is not modelled and that no bracket has looked at yet, its clause and its zones."""
    last_change: str = ""
    """The latest clause whose change to the board is modelled."""
    notes: list[tuple[tuple[int, int], Note]] = field(default_factory=list)

    @property
    def latest(self) -> str:
        return next(reversed(self.clauses), "")

    def add_clause(self, words: Passage) -> str:
        if len(self.clauses) == MOST_CLAUSES:
            raise words.error(f"is one clause too many; give at most {MOST_CLAUSES}")
        laps, letter = divmod(len(self.clauses), len(ascii_uppercase))
        name = "A" * laps + ascii_uppercase[letter]
        self.clauses[name] = str(words)
        return name

    def lose_change(self, words: Passage, *zones: str) -> None:
        """With no `zones` it could change a card anywhere."""
        self.lost_changes.append((words, self.latest, zones))

    def look_at(self, selector: Form) -> None:
        """A lost change is unread once a later selector could see it."""
        why = "its change to the board is not modelled, so later clauses do not see it"
        for words, clause, zones in list(self.lost_changes):
            is_in_sight = not zones or selector.get("zone", "field") in zones or selector.keys() & {"this", "same_as"}
            if "対象" in str(words) if selector.get("type") == "player" else is_in_sight:
                self.lost_changes.remove((words, clause, zones))
                self.notes.append((min(words.places), Note(str(words), why, Bearing.LATER_CHECKS, clause, None)))

    def leave_unread(
        self, words: Passage, why: str, bearing: Bearing = Bearing.ANYTHING, selector: Form | None = None
    ) -> None:
        self.notes.append((min(words.places), Note(str(words), why, bearing, self.latest, selector)))

    def finished(self, effect: Form) -> Reading:
        return Reading(effect, tuple(note for _, note in sorted(self.notes, key=lambda each: each[0])), self.clauses)
