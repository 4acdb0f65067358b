"""A question in words, as a revision notice puts it."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardproof.models.duelmasters.scenario import Card, Duel
from cardproof.models.duelmasters.words import SELF
from cardproof.plugin.reading import ANY, QuestionError
from cardproof.plugin.writing import By, Catalogue, Message, translatable

TOPICS = {
    "701.6a": translatable("What counts as being destroyed"),
    "801.4": translatable("Which cards stay when a pile is reconstructed"),
    "203": translatable("Which cards have races"),
    "604.4": translatable("The order of the one-shot effects of static abilities"),
}

say = Catalogue(
    question="{parts:sentences}",
    turn=By("side", you="It is your turn.", opponent="It is the opponent's turn."),
    real_card=By("owner", you="your {name}", opponent="the opponent's {name}"),
    typed_card=By("owner", you="your {type} {name}", opponent="the opponent's {type} {name}"),
    is_in="There is {card} in the {zone} zone.",
    is_under="There is {card} under {cover}.",
    is_face_down="{card} is face down.",
    has_printed="{card} has {races} printed on it.",
    has_saver="{card} has a Saver for {races:or}.",
    watches_itself="{card} has a trigger on its own destruction.",
    watches="{card} has a trigger on the destruction of another {races:or}.",
    adds_race="{card} adds {race} to its owner's cards in these zones: {zones:commas}.",
    loses_on_leave="The owner of {card} loses if it leaves the battle zone.",
    wins_on_leave="The owner of {card} wins if it leaves the battle zone.",
    destroy="An effect is to destroy {cards}.",
    to_graveyard="An effect is to put {cards} into the graveyard.",
    uses_saver="Can the Saver of {rescuer} be used for {card}?",
    goes_instead="Can {card} go to the {zone} zone instead?",
    what_happens="What happens?",
    which_races="Which races does each card have?",
)


def pose(question: Mapping[str, Any]) -> Message | None:
    """None for one that has unknowns, or asks for more than a play."""
    keys = Duel.key_names()
    if question.get("ask", "resolve") != "resolve" or question.keys() - {*keys, "game", "name", "ask", "choices"}:
        return None
    try:
        duel = Duel.read({key: value for key, value in question.items() if key in keys})
    except QuestionError:
        return None
    if duel.turn == ANY or duel.event.maybe.stated() or not all(map(_is_settled, duel.cards)):
        return None
    parts = [*_situation(duel), *_asked(duel, question.get("choices") or {})]
    return say("question", parts=parts)


def _is_settled(card: Card) -> bool:
    flags = (card.face_down, card.loses_on_leave, card.wins_on_leave or False)
    is_placed = ANY not in (card.owner, card.zone, card.type)
    return is_placed and not card.maybe.stated() and all(isinstance(each, bool) for each in flags)


def _situation(duel: Duel) -> Iterator[Message]:
    if "turn" in duel.stated() or len({card.owner for card in duel.cards}) > 1:
        yield say("turn", side=duel.turn)
    for place, card in enumerate(duel.cards, 1):
        name = card.name or card.card or f"C{place}"
        real = say("real_card", owner=card.owner, name=name)
        whole = real if card.card else say("typed_card", owner=card.owner, type=card.type, name=name)
        yield say("is_under", card=whole, cover=card.under) if card.under else say("is_in", card=whole, zone=card.zone)
        yield from _abilities(name, card)
    if duel.event.destroy:
        yield say("destroy", cards=duel.event.destroy)
    if duel.event.to_graveyard:
        yield say("to_graveyard", cards=duel.event.to_graveyard)


def _abilities(name: str, card: Card) -> list[Message]:
    watched, added = [each for each in card.on_destroyed if each != SELF], card.adds_race
    said = [
        card.face_down and say("is_face_down", card=name),
        card.races and say("has_printed", card=name, races=card.races),
        card.saver and say("has_saver", card=name, races=card.saver),
        SELF in card.on_destroyed and say("watches_itself", card=name),
        watched and say("watches", card=name, races=watched),
        added and say("adds_race", card=name, race=added.race, zones=added.zones),
        card.loses_on_leave and say("loses_on_leave", card=name),
        card.wins_on_leave and say("wins_on_leave", card=name),
    ]
    return [each for each in said if isinstance(each, Message)]


def _asked(duel: Duel, choices: Mapping[str, Any]) -> list[Message]:
    savers, zones = ((choices.get(key) or {}).items() for key in ("saver", "instead"))
    asked = [say("uses_saver", card=card, rescuer=rescuer) for card, rescuer in savers if rescuer]
    asked += (say("goes_instead", card=card, zone=zone) for card, zone in zones if zone)
    return asked or [say("what_happens") if duel.event.destroy or duel.event.to_graveyard else say("which_races")]
