"""The names that a question may use: the outcome's fields, and the scenario's values."""

from collections.abc import Collection, Iterator

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.races import meant_by
from cardproof.models.duelmasters.words import SIDES, TYPES, WINNERS, ZONES
from cardproof.models.kit.game import Field, Keys
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.values import ANY
from cardproof.solver.terms.logic import Bool, any_of


def has_race(play: DuelPlay, card: str, named: str) -> Bool:
    return any_of(facts.races(play, card, race) for race in play.board.found_by(named))


def _read_named_race(board: Zones, text: str) -> str:
    """Any race may be asked about, but a misspelt one would silently be one that no card has."""
    if meant := meant_by(text, board.races):
        raise QuestionError(f"no card has the race {text!r}; did you mean {meant!r}?")
    return text


_CARD = Keys[Zones]("card", lambda board: board.cards)
_SIDE = Keys[Zones]("side", lambda board: SIDES)
_ZONE = Keys[Zones]("zone", lambda board: ZONES)
_RACE = Keys[Zones]("race", lambda board: board.races)
_NAMED_RACE = Keys[Zones]("race", lambda board: board.races, _read_named_race)
_RACE_IN_ABILITY = Keys[Zones]("race", Zones.races_in_abilities)

OUTCOME_FIELDS: list[Field[Zones]] = [
    Field("destroyed", facts.destroyed, (_CARD,)),
    Field("triggers", facts.triggers, (_CARD,)),
    Field("zone", facts.zone, (_CARD,), lambda board: ZONES),
    Field("on_top", facts.on_top, (_CARD,)),
    Field("races", facts.races, (_CARD, _RACE)),
    Field("loses", facts.loses, (_SIDE,)),
    Field("winner", facts.winner, (), lambda board: WINNERS),
]

SCENARIO_FIELDS: list[Field[Zones]] = [
    Field("has_race", has_race, (_CARD, _NAMED_RACE)),
    Field("turn", givens.turn, (), lambda board: SIDES),
    Field("owner", givens.owner, (_CARD,), lambda board: SIDES),
    Field("starting_zone", givens.starting_zone, (_CARD,), lambda board: ZONES),
    Field("type", givens.card_type, (_CARD,), lambda board: TYPES),
    Field("buried", givens.buried, (_CARD,)),
    Field("face_down", givens.face_down, (_CARD,)),
    Field("loses_on_leave", givens.loses_on_leave, (_CARD,)),
    Field("printed", givens.printed, (_CARD, _RACE)),
    Field("has_saver", givens.has_saver, (_CARD, _RACE_IN_ABILITY)),
    Field("watches_itself", givens.watches_itself, (_CARD,)),
    Field("watches", givens.watches, (_CARD, _RACE_IN_ABILITY)),
    Field("adds_race", givens.adds_race, (_CARD, _RACE, _ZONE)),
    Field("destroy", givens.destroy, (_CARD,)),
    Field("to_graveyard", givens.to_graveyard, (_CARD,)),
]


def warn(board: Zones, names: Collection[str]) -> Iterator[str]:
    for race in board.races_in_abilities():
        if meant := meant_by(race, board.races):
            yield f"No card has the race {race!r}, so an ability that names it finds none. Did you mean {meant!r}?"
    for card, above in board.above.items():
        owners = {board.cards[each].owner for each in (card, *above[:1])}
        if len(owners - {ANY}) > 1:
            yield f"{card} is under {above[0]} but has another owner. A buried card needs its own 'owner' key."
