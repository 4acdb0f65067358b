"""A card in a hand: what it costs, and the ways in which it can be cast."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.cards import printed
from cardproof.models.mtg.cards.abilities import Text
from cardproof.models.mtg.cards.catalog import Catalog, Match
from cardproof.models.mtg.cards.drafts import TOKEN, Draft, with_implied
from cardproof.models.mtg.cards.faces import Face
from cardproof.models.mtg.cards.lands import basic_land
from cardproof.models.mtg.cards.lines import split
from cardproof.models.mtg.input.mana import colors_of, mana_value
from cardproof.models.mtg.input.qualities import CARD_TYPES, CREATURE
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.language.abilities import Body, Spell
from cardproof.models.mtg.language.effects import Unplayed
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin.reading import QuestionError, at, suggestion
from cardproof.plugin.writing import capitalised, tr

FREE = "{0}"

_OF_ANY_CARD = {"name", "card", "count", "text", "cost", "colors", "value"}
_OF_A_TYPED_CARD = {"power", "toughness", "types", "keywords"}
_ONLY_FROM_A_GRAVEYARD = re.compile(r"(?m)^Aftermath\b")


def in_a_hand(entry: Permanent, side: str, catalog: Callable[[], Catalog]) -> Draft:
    if extra := entry.model_fields_set - _OF_ANY_CARD - (set() if entry.card else _OF_A_TYPED_CARD):
        whose = tr("a real card") if min(extra) in _OF_A_TYPED_CARD else "a card"
        raise QuestionError(
            tr("{extra!r} is not read of {whose} in a hand; remove it", extra=min(extra), whose=whose), (min(extra),)
        )
    if not isinstance(entry.value, int):
        raise QuestionError(tr("the value of a card in a hand cannot be an unknown; give a number"), ("value",))
    draft = _real(entry, side, catalog) if entry.card else _typed(entry)
    if TOKEN in draft.types:
        raise QuestionError(tr("{label} is a token, which does not stay in a hand; leave it out", label=draft.label))
    if "land" in draft.types:
        draft.warnings.append(
            tr("No land is played from a hand; for the mana of {label}, put it on the battlefield.", label=draft.label)
        )
    if "land" in draft.types or not draft.cost:  # 305.9, 118.6
        ways = (each for each in draft.text.abilities if isinstance(each, Spell) and each.mana is not None)
        others = (each for each in draft.text.abilities if not isinstance(each, Spell))
        draft.text = draft.text._replace(abilities=(*ways, *others))
    return draft


def held_card(draft: Draft, name: str, side: str, *, is_only_possible: bool) -> Card:
    value = draft.entry.stated().get("value")
    worth = 1 + mana_value(draft.cost or "") if value is None else value
    return replace(draft.card(name, side), is_only_possible=is_only_possible, worth=worth)


def _typed(entry: Permanent) -> Draft:
    types = tuple(dict.fromkeys((*with_implied(entry.types), *[CREATURE] * (entry.power is not None))))
    if not {*types} & {*CARD_TYPES}:
        advice = suggestion(types[0], ("instant", "sorcery", "aura"))
        raise QuestionError(
            tr("{label} has no size and no card type; {advice}", label=entry.name or tr("this entry"), advice=advice),
            ("types",),
        )
    called, cost = entry.name or types[-1].capitalize(), entry.cost or FREE
    lines = (*map(capitalised, entry.keywords), entry.text or "")
    with at("text"):
        text = Text.in_a_hand("\n".join(lines), called, " ".join(types).title(), cost)
        text.refuse_the_unknown()
    takes_colors = "colors" not in entry.model_fields_set and "devoid" not in text.keywords
    colors = colors_of(cost) if takes_colors else tuple(entry.colors)
    return Draft(entry, called, colors=colors, types=types, cost=cost, words=entry.text, text=text)


def _real(entry: Permanent, side: str, catalog: Callable[[], Catalog]) -> Draft:
    with at("card"):
        name, said = split(str(entry.card), catalog)
        if said:
            raise QuestionError(tr("a card in a hand has only its name; write {name!r}", name=name))
        named, faces, warnings = _faces(entry.model_copy(update={"card": name}), catalog)
    face, given = faces[0], entry.model_fields_set
    cost, colors, doubt = printed.cost_and_colors(face, f"{face.power}/{face.toughness}")
    if entry.cost is not None:
        cost = entry.cost or FREE
    elif cost is None:
        raise QuestionError(tr("the card files give no mana cost for {named}; give its 'cost'", named=named.name))
    words = "\n".join((face.text, *_aftermath_of(named, catalog)))
    with at("text"):
        text = Text.in_a_hand(words if entry.text is None else entry.text, face.name, face.type_line, cost)
        if entry.text is not None:
            text.refuse_the_unknown()
    draft = Draft(
        entry,
        entry.name or named.name,
        named,
        colors=tuple(entry.colors) if "colors" in given else colors_of(cost) if doubt else colors,
        types=_types_of(face),
        cost=cost,
        words=face.text,
        text=text if face.name == named.face.name else _cast_as(face, text),
        warnings=warnings,
    )
    # Nobody casts a creature in the defender's own turn.
    others = (each for each in faces[1:] if side == ATTACKER or each.has_flash or not each.is_creature)
    ways = (way for other in others if entry.text is None for way in _as_further_ways(other, face))
    return replace(draft, text=draft.text._replace(abilities=(*draft.text.abilities, *ways)))


def _aftermath_of(named: Match, catalog: Callable[[], Catalog]) -> list[str]:
    """As a keyword of the other half, with its cost, as flashback has."""
    faces = (each.face for each in (named, *catalog().other_faces(named))) if named.face.is_spell else ()
    return [f"Aftermath {each.cost or FREE}" for each in faces if _ONLY_FROM_A_GRAVEYARD.search(each.text)][:1]


def _faces(entry: Permanent, catalog: Callable[[], Catalog]) -> tuple[Match, list[Face], list[str]]:
    """The face that is named, those that can be cast from a hand, and warnings.

    The fastest to cast is first, since its types say when the card may be cast at all.
    """
    if land := basic_land(str(entry.card)):
        return land, [land.face], []
    named, warnings = printed.newest(entry, catalog().find(str(entry.card), sized=False))
    by_name: dict[str, list[Match]] = {}
    for other in catalog().other_faces(named):
        by_name.setdefault(other.face.name, []).append(other)
    faces = [named, *(printed.newest(entry, each)[0] for each in by_name.values())]
    castable = [each.face for each in faces if _can_be_cast(each)] or [named.face]
    return named, sorted(map(_in_its_own_colors, castable) if by_name else castable, key=_slowness), warnings


def _in_its_own_colors(face: Face) -> Face:
    """A file may give only the whole card's, and a spell has those of the half that is cast (709.3b)."""
    letters = sorted({*re.findall("[WUBRG]", face.cost or "")})
    return face._replace(colors=",".join(letters)) if letters and face.colors else face


def _can_be_cast(match: Match) -> bool:
    face = match.face
    return not (match.printing.is_turned or face.cost == "" or _ONLY_FROM_A_GRAVEYARD.search(face.text))


def _slowness(face: Face) -> tuple[bool, ...]:
    return "Instant" not in face.type_line, not face.has_flash, not face.is_spell


def _as_further_ways(face: Face, first: Face) -> Iterator[Spell]:
    """A way has the colours and types of its card, so a face that differs in those cannot be played as one."""
    is_alike = face.is_spell and (face.colors, _types_of(face)) == (first.colors, _types_of(first))
    text = _cast_as(face, Text.in_a_hand(face.text, face.name, face.type_line, face.cost or ""))
    for way in (each for each in text.abilities if isinstance(each, Spell)):
        paid = replace(way, mana=face.cost or FREE) if way.mana is None else way
        is_exact = is_alike and face.cost is not None and not text.keywords
        yield paid if is_exact else replace(paid, body=partial(Body, (Unplayed(f"cast it as {face.name}"),)))


def _cast_as(face: Face, text: Text) -> Text:
    def named(way: Spell) -> Spell:
        return replace(way, way=", ".join(filter(None, (f"as {face.name}", way.way))))

    return text._replace(abilities=tuple(named(each) if isinstance(each, Spell) else each for each in text.abilities))


def _types_of(face: Face) -> tuple[str, ...]:
    return *with_implied(printed.types_of(face)), *[CREATURE] * face.is_creature
