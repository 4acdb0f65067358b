"""The steps as players know them, and the scenes that a replayed play goes through."""

from collections.abc import Hashable
from typing import Any

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import STAGES
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.doing import is_defending
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.table.decisions import title_of
from cardproof.models.pokemon.table.pieces import Heap, Place
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin.writing import Message, Remark, StepNote, Text, translatable

_ACTING = ("action.discard", "action.leave")
STEP_NOTES = {
    facts.DECLARING: StepNote(translatable("The cost is paid for, and nothing forbids attacking.")),
    facts.FAILING: StepNote(translatable("Tails may end the attack here.")),
    facts.BEFORE: StepNote(translatable('Text that says "before doing damage".'), ("attack.3", *_ACTING)),
    STAGES["base"]: StepNote(
        translatable("The printed number, with the attack's bonuses."), ("attack.4a", "attack.4a-others")
    ),
    STAGES["attacker"]: StepNote(
        translatable("Tools, Abilities and the like add or take off."), ("attack.4b-sum", "attack.4-zero")
    ),
    STAGES["weakness"]: StepNote(
        translatable("Raises it as printed."), ("attack.4c", "attack.4-ignores", "attack.4-zero")
    ),
    STAGES["resistance"]: StepNote(
        translatable("Lowers it as printed."), ("attack.4d", "attack.4-ignores", "attack.4-zero")
    ),
    STAGES["defender"]: StepNote(
        translatable("What changes the damage taken."),
        ("attack.4e", "attack.4b-sum", "attack.4-ignores", "attack.4-zero"),
    ),
    STAGES["final"]: StepNote(
        translatable("It is dealt, unless prevented."), ("attack.4f", "attack.4-ignores", "attack.4-zero")
    ),
    facts.AFTER: StepNote(translatable("The rest of the text, in printed order."), ("attack.5", *_ACTING)),
    facts.WHEN_DAMAGED: StepNote(translatable("The Defending Pokémon strikes back."), _ACTING),
    facts.CHECKING: StepNote(translatable("Who has no HP left?")),
    facts.PROMOTING: StepNote("", ("knockout.5",)),
    facts.PROMOTING_SECOND: StepNote("", ("knockout.6",)),
    turn_facts.OPENING: StepNote(translatable("As the question gives it.")),
    turn_facts.TURN: StepNote(translatable("The attacker picks what to do next."), ("turn.once", "turn.order")),
    turn_facts.ANY_MOVE: StepNote(translatable("Its costs, its text, what that sets off, and any Knock Outs.")),
    turn_facts.PROMOTION: StepNote(translatable("An empty Active Spot is filled, the defender's first.")),
    turn_facts.ANY_ATTACK: StepNote(translatable("From declaring it to its Prizes."), ("turn.attack", "turn.copy")),
    turn_facts.LATE_PROMOTION: StepNote(translatable("Only where it could matter who is Active as the turn ends.")),
    turn_facts.ENDING: StepNote(translatable("Text that works as a turn ends.")),
    turn_facts.CHECKUP: StepNote(
        translatable("Poison, Burn, Abilities, and then Knock Outs."), ("checkup.counters", "checkup.conditions")
    ),
}


def step_titles(board: Arena) -> dict[str, Message]:
    scenes = board.turn.scenes.items() if board.turn else ()
    named = ((step, each) for step, each in scenes if each.verb not in ("", "promote"))
    return {step: say("to_do", verb=each.verb, name=title_of(each)) for step, each in named}


def visits_of(play: AttackPlay) -> list[AttackPlay]:
    """Each is the play as the rules of that scene see it."""
    return [play.course.at(each) for each in play.course.path()] if play.course else [play]


def attack_in(play: AttackPlay) -> AttackPlay | None:
    """The scene of the attack or, if that was used as another, of the other."""
    return next((each for each in reversed(visits_of(play)) if each.board.scene.offer), None)


def is_used_as_another(play: AttackPlay) -> bool:
    return bool(play.board.scene.copies and turn_facts.copied(play)[facts.ONLY])


def named(play: AttackPlay, pokemon: str) -> str:
    return play.board.table.pokemon[pokemon].name


def place_said(play: AttackPlay, place: Place | None) -> Text:
    return place.said if isinstance(place, Heap) else named(play, str(place))


def active_at(play: AttackPlay, side: str, moment: str) -> str | None:
    now = Now(play, moment)
    return next((each for each in play.board.sides[side] if now.is_active(each)), None)


def defending(play: AttackPlay) -> str:
    """If it has left play by the time of the damage, the one that was Active."""
    there = (each for each in play.board.sides[DEFENDER] if is_defending(play, each))
    return next(there, None) or active_at(play, DEFENDER, facts.START) or play.board.active


def fallen_in(play: AttackPlay) -> list[str]:
    board = play.board
    return [
        each for each in board.pokemon if board.scene.actions or board.scene.offer if facts.is_knocked_out(play, each)
    ]


def at_this_visit(play: AttackPlay, *index: Any) -> tuple[Any, ...]:
    return (*index, play.visit) if play.course else index  # type: ignore[attr-defined]


def remark(play: AttackPlay, line: Hashable, subject: Any, *index: Any, step: str | None = None) -> Remark:
    """In a turn, all of a scene stands under one step."""
    return Remark(line, subject, at_this_visit(play, *index), play.board.scene.step or step)
