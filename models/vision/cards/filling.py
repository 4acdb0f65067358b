"""A scenario with its real cards' printed values filled in."""

from itertools import count
from typing import Any

from cardproof.models.vision import facts
from cardproof.models.vision.board.tabletop import cards_in
from cardproof.models.vision.cards.catalog import Catalog
from cardproof.models.vision.cards.records import second_faces, with_shields
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.found import Dealt, Found
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.scenario import Situation
from cardproof.models.vision.text import Ability, split_abilities
from cardproof.models.vision.words import BEING_PLAYED, CHARACTER, COMMAND, NO_NUMBER, NONE, SIZES, SPELL
from cardproof.plugin import Unread
from cardproof.plugin.cards import LookedUp
from cardproof.plugin.reading import QuestionError, at
from cardproof.plugin.writing import tr

_FACE_DOWN = {"node": 0, "cost": 0, **dict.fromkeys(SIZES, NO_NUMBER)}
_STAYING = {"世界呪符", "装備/場"}


def filled_in(situation: Situation, catalog: Catalog) -> LookedUp[Situation]:
    dealer = _Dealer(catalog, {each.name for each in cards_in(situation)})
    changes: dict[str, Any] = {}
    unread = []
    own, is_being_played, stays_in_play = [], False, False
    if situation.card:
        with at("card"):
            card = catalog.find(situation.card)
        ability = _ability_of(card, situation.ability)
        card = second_faces(card)[ability.face - 1] if ability.face else card
        changes["text"] = ability.text
        if ability.limited_by:
            unread.append(Unread(card.name, ability.limited_by, facts.playable))
        if situation.this is None:
            is_being_played = card.type != CHARACTER or (card.printed_as == SPELL and ability.kind == "own")
            stays_in_play = card.type in (SPELL, COMMAND) and ability.kind != "own" and bool(_STAYING & {*card.skills})
            own = [dealer.as_printed(Card(card=card.number, zone=BEING_PLAYED if is_being_played else None), card)]
            changes["this"] = own[0].name
    changes["board"] = [*(dealer.dealt(each, "board", place) for place, each in enumerate(situation.board)), *own]
    if not isinstance(situation.responses, str):
        changes["responses"] = [
            each.model_copy(update={"add": dealer.dealt(each.add, "responses", place, "add")}) if each.add else each
            for place, each in enumerate(situation.responses)
        ]
    if situation.unknown_from and not catalog.cards:
        raise QuestionError(tr("the card files hold no VISION cards; give a file that has them"), ("unknown_from",))
    found = Found(dealer.printed, bool(own), is_being_played, stays_in_play, catalog=catalog)
    return LookedUp(Dealt.of(situation, found, **changes), unread)


class _Dealer:
    """A real card with no label goes by its name, and a further copy by that and a number."""

    def __init__(self, catalog: Catalog, taken: set[str]) -> None:
        self._catalog, self._taken = catalog, taken
        self.printed: dict[str, Printed] = {}

    def dealt(self, card: Card, *place: str | int) -> Card:
        with at(*place):
            return self.as_printed(card, self._catalog.find(card.card)) if card.card else card

    def as_printed(self, card: Card, printed: Printed) -> Card:
        """A card that is face down has nothing of what is printed on it."""
        names = (printed.name if number == 1 else f"{printed.name} {number}" for number in count(1))
        name = card.name or next(each for each in names if each not in self._taken)
        self._taken.add(name)
        if card.face_down is True:
            keys = {"called": NONE} | _FACE_DOWN | card.stated() | {"card": None}
        elif card.face_down:
            raise QuestionError(tr("a real card is face up or face down; write true or false"), ("face_down",))
        else:
            self.printed[name] = printed
            keys = with_shields(printed).keys() | card.stated()
        return Card.read(keys | {"name": name})


def _ability_of(card: Printed, number: int | None) -> Ability:
    abilities = split_abilities(card.text).abilities
    if not abilities:
        raise QuestionError(
            tr("{card} has no ability to ask about; put it on the 'board' instead", card=card.name), ("card",)
        )
    if number is None and len(abilities) > 1:
        raise QuestionError(
            tr(
                "{card} has {count} abilities; say which with 'ability', from 1 to {count}",
                card=card.name,
                count=len(abilities),
            ),
            ("card",),
        )
    if number and number > len(abilities):
        raise QuestionError(
            tr(
                "{card} has no ability {number}; give one from 1 to {count}",
                card=card.name,
                number=number,
                count=len(abilities),
            ),
            ("ability",),
        )
    return abilities[(number or 1) - 1]
