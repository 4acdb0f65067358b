"""The opponent's responses under `responses: any`, as `choices` gives them and answers print them."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.vision import givens
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.board.traits import Trait
from cardproof.models.vision.facts import adding, protecting, removing
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.scenario import Response
from cardproof.models.vision.output.messages import say
from cardproof.models.vision.words import NO_NUMBER, NONE, PLAYERS, player_or_card
from cardproof.plugin import Sort, not_
from cardproof.plugin.reading import ANY, Pin, QuestionError, at, find_name, pin, read_list
from cardproof.plugin.writing import listing, tr, translatable


def write_responses(play: EffectPlay) -> list[dict[str, Any]]:
    """In the shape of the scenario's own `responses`."""
    responses: list[dict[str, Any]] = []
    for slot in play.board.cards.addable:
        if adding(play, slot)[givens.present.name]:
            responses.append({"add": _written(play, slot)})
    responses += ({"protect": name} for name, chosen in protecting(play).items() if chosen)
    return responses + [{"remove": card} for card, chosen in removing(play).items() if chosen]


def _written(play: EffectPlay, slot: str) -> dict[str, Any]:
    card: dict[str, Any] = {"name": slot}
    words: list[str] = []
    for trait in play.board.cards.sorts(slot):
        given, value = trait.given, adding(play, slot)[str(trait)]
        if value == given.default or given is givens.present:
            continue
        if given is givens.name_contains:
            words += trait.member
        elif given is givens.caster:
            card["caster"] = "、".join(filter(None, (card.get("caster"), *trait.member)))
        elif trait.member:
            card[given.name] = [*card.get(given.name, ()), *trait.member]
        elif given in givens.LACKS.values():
            card[given.name.removeprefix("no_")] = NO_NUMBER
        else:
            card["called" if given is givens.card_name else given.name] = value
    return {"name": slot, "called": "、".join((slot, *words))} | card if words else card


def response_pins(board: Tabletop, given: object) -> Iterator[Pin]:
    if not board.responses_are_open:
        raise QuestionError(
            tr("responses are a choice only under 'responses: any'; otherwise list them in the scenario")
        )
    cards = board.cards
    there = [name for name in cards.all if name not in cards.addable]
    protected: list[str] = []
    removed: list[str] = []
    slots = iter(cards.addable)
    for place, item in enumerate(read_list(given or [])):
        with at(place):
            response = Response.read(item)
            if response.happens is not True:
                raise QuestionError(tr("a choice that is already made happens; remove 'happens'"))
            if response.control:
                raise QuestionError(
                    tr("under 'responses: any' no card changes hands; list the responses in the scenario")
                )
            if response.protect:
                protected.append(
                    find_name(player_or_card(response.protect, there), (*there, *PLAYERS), "card or player")
                )
            if response.remove:
                removed.append(find_name(response.remove, there, "card"))
            if response.add:
                with at("add"):
                    yield _addition(board, next(slots, None), response.add)
    says = say("protects", names=say("names", names=protected))
    yield pin(says, (protecting, ()), dict.fromkeys(protected, True), False)
    says = say("removes", names=say("names", names=removed))
    yield pin(says, (removing, ()), dict.fromkeys(removed, True), False)
    for slot in slots:
        yield _absence(slot)


def _addition(board: Tabletop, slot: str | None, card: Card) -> Pin:
    cards = board.cards
    if slot is None or card.name != slot:
        raise QuestionError(
            tr(
                "the cards that may be added here are {addable}, in that order; to add another, list the "
                "responses in the scenario in place of 'any'",
                addable=listing(cards.addable) or tr("none"),
            ),
            ("name",),
        )
    traits = {str(trait): _value_of(card, trait) for trait in cards.sorts(slot)}
    if any(isinstance(value, Sort) or value == ANY for value in traits.values()):
        raise QuestionError(tr("a choice that is already made has no unknowns; write true or false for 'any'"))
    traits[givens.present.name] = True
    traits[givens.holder.name] = find_name(card.set_on, cards.holders[slot], "card") if card.set_on else NONE
    is_only_words = not card.called or card.called.startswith(f"{slot}、")
    traits[givens.card_name.name] = (
        NONE if is_only_words else find_name(card.called or "", cards.sought, translatable("sought name"))
    )
    return pin(say("adds", card=slot), (adding, (slot,)), traits, False)


def _value_of(card: Card, trait: Trait) -> Any:
    given, member = trait
    if given in givens.WORDED:
        return card.has_word(given, *member)
    if given in givens.LACKS.values():
        return getattr(card, given.name.removeprefix("no_")) == NO_NUMBER
    value = getattr(card, given.name, None)
    return member[0] in (value or ()) if member else 0 if value == NO_NUMBER else value


def _absence(slot: str) -> Pin:
    says = say("adds_no_more")
    return Pin(says, lambda play: not_(adding(play, slot)[givens.present.name]), (adding, (slot,)))
