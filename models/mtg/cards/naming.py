"""What each copy of an entry is called, and the other ways in which a question may point at it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from cardproof.models.mtg.cards.catalog import as_typed
from cardproof.models.mtg.cards.drafts import PLANESWALKER, Draft
from cardproof.models.mtg.input.lineup import numbered
from cardproof.models.mtg.words import ATTACKER, DEFENDER, HOME, PLAYER
from cardproof.plugin.reading import ANY, Path, QuestionError, at, folded, is_word, shown, suggestion
from cardproof.plugin.writing import tr

_RESERVED = (ATTACKER, DEFENDER, "attacking player", "defending player", PLAYER, HOME, ANY)


@dataclass(eq=False)
class Copy:
    """One permanent, or one card in a hand."""

    draft: Draft
    side: str
    path: Path
    host: "Copy | None" = None
    name: str = ""

    @property
    def is_on_a_battlefield(self) -> bool:
        """And so neither among the attackers nor the blockers as the question wrote them."""
        return len(self.path) > 2


def name_all(copies: Sequence[Copy]) -> list[str]:
    """Names that are typed come before those of cards. Returns warnings."""
    typed = {each.draft.entry.name for each in copies}
    repeated = {each.draft.called for each in copies if each.is_on_a_battlefield or _has_a_count(each)}
    taken: set[str | None] = set()
    later: dict[str, Iterator[str]] = {}
    renamed: dict[str, list[str]] = {}
    places = _places(copies)
    for copy in sorted(copies, key=lambda each: bool(each.draft.called and not each.draft.entry.name)):
        name = called = copy.draft.called or places[copy]
        _refuse_the_reserved(name, copy)
        if name in taken and (not copy.draft.called or (copy.draft.entry.name and called not in repeated)):
            raise QuestionError(
                tr(
                    "two permanents are called {name!r} (unnamed creatures are A1, A2, ... and B1, B2, ...); "
                    "rename one",
                    name=name,
                ),
                (*copy.path, "name"),
            )
        while name in taken:
            name = next(later.setdefault(called, numbered(called, typed)))
        taken.add(name)
        copy.name = name
        if name != called and copy.draft.size and not _has_a_count(copy):
            renamed.setdefault(called, []).append(name)
    return [
        tr("The name {card} is taken, so the next is called {names}.", card=card, names=tr(", then ").join(names))
        for card, names in renamed.items()
    ]


def name_the_held(held: Sequence[Copy], permanents: Sequence[Copy]) -> None:
    """They come after the permanents, whose names a hand never changes."""
    typed, taken = {each.draft.entry.name for each in held}, {each.name for each in permanents}
    for copy in sorted(held, key=lambda each: not each.draft.entry.name):
        called = copy.draft.label
        _refuse_the_reserved(called, copy)
        copy.name = next(each for each in chain([called], numbered(called, typed)) if each not in taken)
        taken.add(copy.name)


def _refuse_the_reserved(name: str, copy: Copy) -> None:
    if folded(name) in _RESERVED or is_word(name, ANY):
        raise QuestionError(
            tr("{name!r} has a meaning of its own; choose another name", name=name), (*copy.path, "name")
        )


class Aliases:
    """A real card answers to its name however that is typed, and a creature to its place too: A1."""

    def __init__(self, copies: Sequence[Copy]) -> None:
        self._names: dict[str, str] = {}
        places = _places(copies)
        for copy in copies:
            draft = copy.draft
            if draft.match and not draft.entry.name and (draft.size or PLANESWALKER in draft.types):
                for alias in (copy.name, places.get(copy, copy.name), str(draft.entry.card)):
                    self._names.setdefault(as_typed(alias), copy.name)
        for copy in copies:
            if copy.draft.entry.name or not copy.draft.match:
                self._names.pop(as_typed(copy.name), None)
        self._exact = {each.name for each in copies}

    def in_keys(self, keys: Mapping[str, Any]) -> dict[str, Any]:
        """A creature's keys, with the proper names of those that they point at."""
        keys = dict(keys)
        if keys.get("blocks") and keys["blocks"] != ANY:
            keys["blocks"] = tuple(name for text in keys["blocks"] for name in self._several(text))
        if keys.get("attacks") not in (None, ANY, HOME, PLAYER):
            keys["attacks"] = self._one(keys["attacks"])
        if (change := keys.get("after_first_strike")) and change.if_dies:
            keys["after_first_strike"] = change.model_copy(update={"if_dies": self._one(change.if_dies)})
        return keys

    def _one(self, text: str) -> str:
        return text if text in self._exact else self._names.get(as_typed(text), text)

    def _several(self, text: str) -> list[str]:
        parts = text.split(" and ")
        is_several = as_typed(text) not in self._names and all(as_typed(each) in self._names for each in parts)
        return [self._one(each) for each in (parts if is_several else [text])]


def assumed_of(assume: Mapping[str, bool | int], copies: Sequence[Copy]) -> dict[str, bool | int]:
    """By copy. A card's name covers all its copies, but for one that is given under its own."""
    of_cards: dict[str, bool | int] = {}
    of_copies: dict[str, bool | int] = {}
    for text, value in assume.items():
        key = as_typed(text)
        covered = [each.name for each in copies if key in map(as_typed, _card_names(each.draft))]
        named = covered or [each.name for each in copies if as_typed(each.name) == key]
        with at("assume", text):
            if not named:
                names = list(dict.fromkeys(each.draft.called or each.name for each in copies))
                raise QuestionError(
                    tr("there is no permanent {text}; {advice}", text=shown(text), advice=suggestion(text, names))
                )
            settled = of_cards if covered else of_copies
            if any(settled.get(each, value) != value for each in named):
                raise QuestionError(tr("{name!r} is given twice; keep one", name=named[0]))
        settled.update(dict.fromkeys(named, value))
    return of_cards | of_copies


def _card_names(draft: Draft) -> Iterator[str]:
    yield from filter(None, (draft.called, draft.entry.card, draft.match and draft.match.face.name))


def _has_a_count(copy: Copy) -> bool:
    return "count" in copy.draft.entry.model_fields_set


def _places(copies: Sequence[Copy]) -> dict[Copy, str]:
    sides = {"A": ATTACKER, "B": DEFENDER}
    creatures = {letter: [it for it in copies if it.draft.size and it.side == side] for letter, side in sides.items()}
    return {it: f"{letter}{place}" for letter, each in creatures.items() for place, it in enumerate(each, 1)}
