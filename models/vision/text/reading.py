"""What a text was read as, and the draft that grows into it."""

from dataclasses import dataclass, field
from enum import Enum, auto
from string import ascii_uppercase
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.vision.input.effects import MOST_CLAUSES
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.slips import Slip
from cardproof.plugin.writing import translatable, translated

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


@dataclass(frozen=True)
class Why:
    """A reason with fields. Readings are kept from one question to the next, so it is worded only when it is shown."""

    template: str
    fields: dict[str, object] = field(default_factory=dict)

    def __str__(self) -> str:
        return translated(self.template).format_map(self.fields)


class Note(NamedTuple):
    """A fragment that the effect does not model exactly. `clause` is the latest one when it was read."""

    words: str
    why: str | Why
    bearing: Bearing
    clause: str
    selector: Form | None

    def __str__(self) -> str:
        return f"{self.words}: {translated(str(self.why))}"


@dataclass(frozen=True)
class Reading:
    effect: Form
    """As a user would write it under `effect:`."""
    notes: tuple[Note, ...]
    clauses: dict[str, str]
    """The fragment that each clause came from."""
    slips: tuple[Slip, ...] = ()
    """Misprints that were read through. They make no answer provisional."""

    @property
    def unread(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(str, self.notes)))


class _LostChange(NamedTuple):
    words: Passage
    clause: str
    zones: tuple[str, ...]
    """With none it could change a card anywhere."""
    key: str
    """The only selector key that could tell, if there is just one."""

    def is_seen_by(self, selector: Form) -> bool:
        if selector.get("type") == "player":
            return "対象" in str(self.words)
        if self.key:
            return self.key in selector
        return (
            not self.zones or selector.get("zone", "field") in self.zones or bool(selector.keys() & {"this", "same_as"})
        )


@dataclass
class Draft:
    whole: Passage
    clauses: dict[str, str] = field(default_factory=dict)
    named: list[tuple[str, Form]] = field(default_factory=list)
    """Each selector so far, with its clause: what その and 別の can refer to."""
    targets: dict[str, list[Form]] = field(default_factory=dict)
    """Those of them that are targets, by clause."""
    has_head: bool = False
    is_automatic: bool = False
    """Whether it is a 自動 ability."""
    mentions_cards: bool = False
    """Whether a trigger or a condition has spoken of cards that no clause names."""
    searched: Form | None = None
    """The one pile that the latest clause with a bracket looked through."""
    is_searching: bool = False
    """Whether a clause has looked through cards that are not on the field."""
    variables: set[str] = field(default_factory=set)
    """The letters that a bracket has used as its count."""
    lost_changes: list[_LostChange] = field(default_factory=list)
    """Each change to the board that is not modelled and that no bracket has looked at yet."""
    in_hand: tuple[Form, list[Form]] | None = None
    """The clause before and its cards, while the next action could go on with them: ～を選び、破棄する."""
    last_change: str = ""
    """The latest clause whose change to the board is modelled."""
    notes: list[tuple[tuple[int, int], Note]] = field(default_factory=list)

    @property
    def latest(self) -> str:
        return next(reversed(self.clauses), "")

    def add_clause(self, words: Passage) -> str:
        if len(self.clauses) == MOST_CLAUSES:
            raise words.error(
                translatable("{words} at character {place} is one clause too many; give at most {most}"),
                most=MOST_CLAUSES,
            )
        laps, letter = divmod(len(self.clauses), len(ascii_uppercase))
        name = "A" * laps + ascii_uppercase[letter]
        self.clauses[name] = str(words)
        return name

    def lose_change(self, words: Passage, *zones: str, key: str = "") -> None:
        self.lost_changes.append(_LostChange(words, self.latest, zones, key))

    def look_at(self, selector: Form) -> None:
        """A lost change is unread once a later selector could see it."""
        why = translatable("its change to the board is not modelled, so later clauses do not see it")
        for change in list(self.lost_changes):
            if any(change.is_seen_by(selector | each) for each in selector.get("any_of", [{}])):
                self.lost_changes.remove(change)
                self.leave_unread(change.words, why, Bearing.LATER_CHECKS, None, change.clause)

    def leave_unread(
        self,
        words: Passage,
        why: str | Why,
        bearing: Bearing = Bearing.ANYTHING,
        selector: Form | None = None,
        clause: str = "",
    ) -> None:
        self.notes.append((min(words.places), Note(str(words), why, bearing, clause or self.latest, selector)))

    def finished(self, effect: Form, slips: tuple[Slip, ...]) -> Reading:
        notes = tuple(note for _, note in sorted(self.notes, key=lambda each: each[0]))
        return Reading(effect, notes, self.clauses, slips)
