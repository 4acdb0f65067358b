"""What questions and revision files may name, beyond the keys and facts that are declared."""

from dataclasses import replace

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.kinds import CARD, CARD_RACE, RACE, SEAT, SIDE, ZONE
from cardproof.models.duelmasters.races import meant_by
from cardproof.models.duelmasters.rules import phrases
from cardproof.models.duelmasters.words import OTHER_SIDE
from cardproof.plugin import FLAG, Bool, Field, any_of
from cardproof.plugin.declaring import choice, declared_in, derived, relation
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import tr


def _has_race(play: DuelPlay, card: str, named: str) -> Bool:
    return any_of(facts.races(play, card, race) for race in play.board.found_by(named))


def _any_race(board: Zones, text: str) -> str:
    """Any race may be asked about, but a misspelt one would silently be one that no card has."""
    if not board.found_by(text) and (meant := meant_by(text, board.races)):
        raise QuestionError(tr("no card has the race {text!r}; did you mean {meant!r}?", text=text, meant=meant))
    return text


_OUTCOME = (facts.destroyed, facts.triggers, facts.zone, facts.on_top, facts.races, facts.loses, facts.winner)
OUTCOME_FIELDS = [Field.of(fact) for fact in _OUTCOME]
SCENARIO_FIELDS = [Field.over("has_race", _has_race, CARD, replace(CARD_RACE, find=_any_race), sort=FLAG)]

_OF_THE_EXTENSION = (facts.may_go_instead, facts.instead, facts.first_effect)

VOCABULARY = (
    *(each for each in declared_in(facts, givens) if each not in _OF_THE_EXTENSION),
    # A pick that the scenario would not offer is moot, so rules see only those that count.
    choice(facts.saver, read=phrases.picks),
    derived("is_saved", FLAG, CARD, means="A Saver is used for it.", read=phrases.is_saved),
    derived("stands_in", FLAG, CARD, means="Its Saver is used for another card.", read=phrases.stands_in),
    derived("wins_by_a_card", FLAG, SIDE, means="A static ability tells them to win.", read=phrases.has_won_by_a_card),
    derived(
        "first_effect_wins",
        FLAG,
        SIDE,
        means="The one-shot effect that they put first tells them to win.",
        read=phrases.first_effect_wins,
    ),
    relation("cards", to=CARD, means="Every card."),
    relation("sides", to=SIDE, means='"you" and "opponent".'),
    relation("zones", to=ZONE, means="Every zone."),
    relation("card_races", to=RACE, means="The races that a card could have.", of="races"),
    relation("named_races", to=RACE, means="Those, and the races that an ability looks for."),
    relation("other_side", SIDE, to=SIDE, means="The other player.", of=lambda board, side: [OTHER_SIDE[side]]),
    relation("above", CARD, to=CARD, means="The cards on top of it."),
    relation(
        "beneath",
        CARD,
        to=CARD,
        means="The cards under it.",
        of=lambda board, card: (each for each, above in board.above.items() if card in above),
    ),
    relation(
        "rescuers",
        CARD,
        to=CARD,
        means="The other cards that have Saver.",
        of=Zones.rescuers,
        where=lambda play, card, it: phrases.has_a_saver(play, it),
    ),
    relation(
        "seats",
        CARD,
        to=SEAT,
        means="The places in the order of deciding at which a Saver may be picked for it.",
        of="seats_deciding",
        where=phrases.is_offered_a_saver,
    ),
)
