"""One entry of a question, with its card's values under its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from cardproof.models.mtg.cards import printed
from cardproof.models.mtg.cards.abilities import Text
from cardproof.models.mtg.cards.as_keys import overridden
from cardproof.models.mtg.cards.catalog import Catalog, Match
from cardproof.models.mtg.cards.lands import BASIC_TYPES
from cardproof.models.mtg.cards.lines import split
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.counters import LOYALTY, size_of
from cardproof.models.mtg.input.mana import colors_of
from cardproof.models.mtg.input.qualities import CREATURE
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.table import Card
from cardproof.plugin.reading import QuestionError, at
from cardproof.plugin.writing import listing, tr

PLANESWALKER, TOKEN = "planeswalker", "token"

_IMPLIED = {
    **dict.fromkeys(("equipment", "vehicle", "food", "treasure", "clue"), ("artifact",)),
    **dict.fromkeys(("aura", "saga"), ("enchantment",)),
    **dict.fromkeys((*BASIC_TYPES, "desert"), ("land",)),
    "role": ("aura", "enchantment"),
}


@dataclass
class Draft:
    """What all the copies of an entry share."""

    entry: Permanent
    called: str | None
    """What its copies are named after."""
    match: Match | None = None
    size: dict[str, Any] = field(default_factory=dict)
    """Its power and toughness, if it is a creature."""
    colors: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    """All but creature."""
    cost: str | None = None
    words: str | None = None
    """Its text as it is worded. None if it is typed with none."""
    text: Text = field(default_factory=Text)
    is_vague: bool = False
    warnings: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        return self.called or tr("this entry")

    @property
    def loyalty(self) -> Any:
        """None where nothing gives it."""
        counted = (self.entry.counters or {}).get(LOYALTY)
        given = counted if self.entry.loyalty is None else self.entry.loyalty
        return printed.whole(self.match.face.loyalty) if given is None and self.match else given

    def card(self, name: str, side: str, host: str | None = None, *, is_current: bool = False) -> Card:
        entry = self.entry
        is_typed = (entry.power is not None, entry.toughness is not None) if self.size else (False, False)
        return Card(
            name=name,
            card=self.match.face.name if self.match else self.called or name,
            side=side,
            qualities=frozenset((*self.colors, *self.types, *[CREATURE] * bool(self.size))),
            keywords=self.text.keywords,
            abilities=self.text.abilities,
            cost=self.cost,
            host=host,
            counters=None if entry.counters is None else _lasting(entry.counters),
            gets=size_of(entry.gets) if entry.gets else (0, 0),
            gains=tuple(entry.gains),
            tapped=entry.tapped,
            summoning_sick=entry.summoning_sick,
            is_current=is_typed if is_current else (False, False),
            is_overridden=is_typed if self.match and entry.text is None else (False, False),
            lacks_colors=self.is_vague and self.match is not None,
            is_vague=self.is_vague,
        )


def draft_of(entry: Permanent, catalog: Callable[[], Catalog], *, must_fight: bool = False) -> Draft:
    """One that `must_fight` is written among the attackers or the blockers."""
    draft = _real(entry, catalog, must_fight) if entry.card else _typed(entry, must_fight)
    types = with_implied(draft.types)
    draft.types = tuple(each for each in dict.fromkeys((*types, *[TOKEN] * draft.entry.token)) if each != CREATURE)
    return draft


def with_implied(types: Sequence[str]) -> tuple[str, ...]:
    """An Aura is an enchantment, whether or not the question says so."""
    return tuple(dict.fromkeys((*types, *(each for kind in types for each in _IMPLIED.get(kind, ())))))


def _typed(entry: Permanent, must_fight: bool) -> Draft:
    size = {key: getattr(entry, key) for key in printed.SIZE if getattr(entry, key) is not None}
    types = tuple(entry.types) or (() if size else (PLANESWALKER,))  # one with neither has a loyalty
    text = _typed_text(entry, entry.name or "", " ".join((*types, *[CREATURE] * bool(size))).title())
    text = text._replace(keywords=(*entry.keywords, *(each for each in text.keywords if each not in entry.keywords)))
    takes_colors = "colors" not in entry.model_fields_set and "devoid" not in text.keywords
    return Draft(
        entry,
        entry.name or (None if size else types[-1].capitalize()),
        size=size,
        colors=colors_of(entry.cost or "") if takes_colors else tuple(entry.colors),
        types=types,
        cost="" if entry.cost is None and (entry.token or TOKEN in types or "land" in types) else entry.cost,
        words=entry.text,
        text=text,
        is_vague=must_fight,
    )


def _typed_text(entry: Permanent, name: str, type_line: str) -> Text:
    with at("text"):
        text = Text.of(entry.text or "", name, type_line)
        text.refuse_the_unknown()
    return text


def _real(entry: Permanent, catalog: Callable[[], Catalog], must_fight: bool) -> Draft:
    with at("card"):
        name, said = split(str(entry.card), catalog)
        if twice := said.keys() & entry.model_fields_set:
            raise QuestionError(
                tr("{twice!r} is given both after the card's name and as a key; keep one", twice=min(twice))
            )
    entry = Permanent.read(entry.stated() | said | {"card": name}) if said or name != entry.card else entry
    with at("card"):
        match, warnings = printed.face_for(entry, catalog, must_fight=must_fight)
    face, given = match.face, entry.model_fields_set
    draft = Draft(entry, entry.name or match.name, match, words=face.text, warnings=warnings)
    if entry.text is None:
        draft.text = Text.of(face.text, face.name, face.type_line)
    else:
        itself = entry.name if entry.name and entry.name in entry.text and face.name not in entry.text else face.name
        draft.words, draft.text = entry.text, _typed_text(entry, itself, face.type_line)
    if must_fight or face.is_creature or given & {*printed.SIZE}:
        with at("card"):
            draft.size = printed.size_for(entry, match, draft.text)
        if face.has_size and not face.is_creature:
            warnings.append(
                tr(
                    "{name} is printed as {type_line}, and is taken to have become a creature.",
                    name=match.name,
                    type_line=face.type_line,
                )
            )
    cost, colors, doubt = printed.cost_and_colors(face, "/".join(map(str, draft.size.values())))
    if doubt and "colors" not in given:
        warnings.append(
            tr("{name} is taken as colorless, since {doubt}; give its 'colors'.", name=match.name, doubt=doubt)
        )
    text, lost = overridden(draft.text, entry)
    if not given & {*printed.SIZE} and (smaller := printed.prototype_size(face)):
        warnings.append(
            tr(
                "{name} is taken at its full size; for a prototype, write '{name} ({smaller})'.",
                name=match.name,
                smaller=smaller,
            )
        )
    if lost:  # people who write `keywords` beside `card` may mean to add to the card's
        warnings.append(
            tr(
                "'keywords' replaces those of the card, so {called} is without {keywords}.",
                called=draft.called,
                keywords=listing(map(term, lost)),
            )
        )
    return replace(
        draft,
        colors=tuple(entry.colors) if "colors" in given else colors,
        types=tuple(entry.types if "types" in given else printed.types_of(face)),
        cost=cost if entry.cost is None else entry.cost,
        text=text,
        is_vague=bool(doubt) and "colors" not in given,
    )


def _lasting(counters: Mapping[str, int]) -> dict[str, int]:
    """Without the pairs of +1/+1 and -1/-1 that would have cancelled before combat (704.5q)."""
    pairs = min(counters.get("+1/+1", 0), counters.get("-1/-1", 0))
    left = {kind: number - pairs * (kind in ("+1/+1", "-1/-1")) for kind, number in counters.items()}
    return {kind: number for kind, number in left.items() if number}
