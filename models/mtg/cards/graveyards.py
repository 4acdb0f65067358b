"""The cards in a graveyard: what text could count, and the lines that work from there."""

import re
from collections.abc import Callable, Iterator
from functools import partial

from cardproof.models.mtg.cards import printed
from cardproof.models.mtg.cards.catalog import Catalog
from cardproof.models.mtg.cards.drafts import TOKEN, draft_of
from cardproof.models.mtg.cards.faces import Face, without_reminders
from cardproof.models.mtg.cards.lands import basic_land
from cardproof.models.mtg.cards.lines import split
from cardproof.models.mtg.input.qualities import CREATURE
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.keywords import CHANGELING
from cardproof.models.mtg.language.abilities import Body, Spell, Static
from cardproof.models.mtg.language.effects import Unknown, Unplayed
from cardproof.models.mtg.table import Card
from cardproof.plugin.reading import QuestionError, at
from cardproof.plugin.writing import tr

_OF_ANY_CARD = {"name", "card", "count"}
_OF_A_TYPED_CARD = {"power", "toughness", "colors", "types", "keywords", "cost"}
_NOT_IN_COMBAT = re.compile(r"(?i)\bcast|as a sorcery|upkeep|end step|main phase|graveyard to your hand\.?$")
_WITH_ITS_OWN_COST = re.compile(
    r"(?:(?P<cast>Flashback|Escape|Disturb|Harmonize)|Unearth|Embalm|Eternalize|Encore|Scavenge)"
    r"(?:[ —](?P<mana>(?:\{[^{}]+\})+)|—)"
)
_FOR_THE_CARDS_COST = re.compile(r"(Aftermath|Jump-start|Retrace)$")
_IN_WORDS = re.compile(r"(?i)(?P<cast>\bmay cast)|as a sorcery")


def in_a_graveyard(entry: Permanent, side: str, catalog: Callable[[], Catalog]) -> Card:
    if extra := entry.model_fields_set - _OF_ANY_CARD - (set() if entry.card else _OF_A_TYPED_CARD):
        raise QuestionError(
            tr("{extra!r} is not read of this card in a graveyard; remove it", extra=min(extra)), (min(extra),)
        )
    if entry.card:
        with at("card"):
            card = _real(entry.card, side, catalog)
    else:
        draft = draft_of(entry, catalog)
        card = draft.card(draft.called or "Creature", side)
    if TOKEN in card.qualities:
        raise QuestionError(tr("{card} is a token, which does not stay in a graveyard; leave it out", card=card.name))
    return card


def _real(line: str, side: str, catalog: Callable[[], Catalog]) -> Card:
    name, said = split(line, catalog)
    if said:
        raise QuestionError(tr("a card in a graveyard has only its name; write {name!r}", name=name))
    if match := basic_land(name):
        faces = [match.face]
    else:
        match = catalog().find(name, sized=False)[0]
        others = catalog().other_faces(match)
        faces = [each.face for each in sorted((match, *others), key=lambda each: not each.printing.is_front)]
    # It has only its front face there, but a split card has both halves (709.4).
    faces = faces if all(each.is_spell and not each.is_adventure for each in faces) else faces[:1]
    front, colors = faces[0], [printed.cost_and_colors(each, f"{each.power}/{each.toughness}")[1] for each in faces]
    types = [*(kind for each in faces for kind in printed.types_of(each)), *[CREATURE] * front.is_creature]
    return Card(
        name=match.name,
        card=front.name,
        side=side,
        qualities=frozenset(types).union(*colors),
        keywords=(CHANGELING,) if re.search(r"(?m)^Changeling\b", front.text) else (),
        abilities=(
            *(Static(each, (Unknown(each),)) for each in _working_there(front)),
            *(way for each in faces for way in _ways_to_use(each)),
        ),
        cost=None if front.cost is None else "".join(each.cost or "" for each in faces),
        is_vague=front.colors is None,
    )


def _working_there(face: Face) -> list[str]:
    """Such as "As long as this card is in your graveyard, creatures you control have haste"."""
    return [each for each in _lines_of(face) if _speaks_of_being_there(each, face) and not _NOT_IN_COMBAT.search(each)]


def _ways_to_use(face: Face) -> Iterator[Spell]:
    """Flashback, unearth and their like, each with the least that it could cost."""
    is_fast = "Instant" in face.type_line or face.has_flash
    for line in _lines_of(face):
        if found := _WITH_ITS_OWN_COST.match(line):
            mana, is_cast = found["mana"] or "", bool(found["cast"])
        elif _FOR_THE_CARDS_COST.match(line):
            mana, is_cast = face.cost or "", True
        elif _speaks_of_being_there(line, face) and (found := _IN_WORDS.search(line)):
            is_cast = bool(found["cast"])
            price = face.cost if is_cast and not re.search("pay", line) else line.rpartition(":")[0]
            mana = "".join(re.findall(r"\{[^{}]+\}", price or ""))
        else:
            continue
        mana = re.sub(r"\{\d+\}", "", mana) if line.startswith("Harmonize") else mana
        body = partial(Body, (Unplayed(line),))
        yield Spell(line, partial(Body, ()), body, mana=mana, at_any_time=is_cast and is_fast)


def _lines_of(face: Face) -> list[str]:
    return [each.strip() for each in without_reminders(face.text).splitlines()]


def _speaks_of_being_there(line: str, face: Face) -> bool:
    itself = "|".join(map(re.escape, ("this card", face.name, face.name.partition(",")[0])))
    return re.search(rf"(?i)(?:{itself}) (?:is in|from) (?:your|a) graveyard", line) is not None
