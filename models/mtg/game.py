"""Magic combat, as the core sees it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardproof.models.mtg import fields
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.cards import card_heading, has_cards, list_cards, look_up, real_cards, show_card
from cardproof.models.mtg.counter_attack import left_out_of_it
from cardproof.models.mtg.counter_attack.planning import with_its_turns
from cardproof.models.mtg.facts import assignment, attack
from cardproof.models.mtg.goals import default_goals
from cardproof.models.mtg.input import choices, legality, revised
from cardproof.models.mtg.input.framing import CASTS, Framing
from cardproof.models.mtg.input.growth import GROWTH
from cardproof.models.mtg.input.keyword_reading import check_coined, replaces_a_meaning
from cardproof.models.mtg.input.lineup import Lineup
from cardproof.models.mtg.input.scenario import Combat
from cardproof.models.mtg.input.trigger_choices import TRIGGER_CHOICES
from cardproof.models.mtg.input.warnings import warn, warn_of_best
from cardproof.models.mtg.keywords import needs_a_table
from cardproof.models.mtg.kinds import KEYWORD
from cardproof.models.mtg.laws import INVARIANTS
from cardproof.models.mtg.output import drawing, narration
from cardproof.models.mtg.output.messages import ATTACKS
from cardproof.models.mtg.output.step_notes import STEP_NOTES
from cardproof.models.mtg.rules import RULE_SETS
from cardproof.models.mtg.rules.phrases import attacks
from cardproof.models.mtg.rules.state_based import could_be_declared
from cardproof.models.mtg.search.alike import likeness
from cardproof.models.mtg.search.policies import usual
from cardproof.models.mtg.search.tie_breaks import likeliest, tidiest
from cardproof.models.mtg.vocabulary import SCENARIO_FIELDS, VOCABULARY
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin import Decision, Extension, Game
from cardproof.plugin.keywords import Coinage
from cardproof.plugin.writing import Text, translatable


def _reading(board: Battlefield) -> Mapping[str, Any] | None:
    """By card, once for all its copies. Keywords alone are no text to read."""
    cards = (*board.table.permanents.values(), *board.table.hands.values()) if board.table else ()
    if not (read := {each.card: each for each in cards if each.abilities or any(map(needs_a_table, each.keywords))}):
        return None

    from cardproof.models.mtg.cards.reading import reading_of

    return {name: reading_of(card) for name, card in read.items()}


def _framed(combat: Combat, general: Mapping[str, Any]) -> Combat:
    lineup = Lineup.of(with_its_turns(combat, general))
    return lineup.model_copy(update={"framing": Framing.of(general)}) if lineup.table else lineup


def _word_decision(play: CombatPlay, decision: Decision) -> Text | None:
    if decision.choice is assignment:
        return "" if narration.is_forced(play, decision) else None
    if decision.choice is attack and attacks(play, decision.index[0], PLAYER):
        return ATTACKS("given", attacker=decision.index[0], value=[narration.recipient_called(PLAYER)])
    if decision.path[0] != CASTS:
        return None

    from cardproof.models.mtg.input import casts

    return casts.worded(play, decision)


def _extension() -> Extension:
    from cardproof.models.mtg.rules.whole_board.extension import EXTENSION

    return EXTENSION


MAGIC = Game(
    title=translatable("Magic: The Gathering combat"),
    rule_sets=RULE_SETS,
    extension=_extension,
    extended_for=translatable("boards with abilities"),
    sides=(ATTACKER, DEFENDER),
    scenario=Combat,
    look_up=look_up,
    real_cards=real_cards,
    list_cards=list_cards,
    has_cards=has_cards,
    show_card=show_card,
    card_heading=card_heading,
    ready_for=revised.ready_for,
    framed_by=_framed,
    board=revised.board_of,
    under_rules=legality.held_to_the_rules,
    wellformed=could_be_declared,
    outcome_fields=fields.OUTCOME_FIELDS,
    scenario_fields=SCENARIO_FIELDS,
    default_goals=default_goals,
    prefer=tidiest,
    usual=usual,
    guess=likeliest,
    likeness=likeness,
    choices=[*choices.CHOICES, *TRIGGER_CHOICES],
    growth=GROWTH,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=VOCABULARY,
    coinage=Coinage(KEYWORD, check_coined, replaces_a_meaning),
    summarise=narration.summarise,
    word_decision=_word_decision,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=STEP_NOTES,
    warn=warn,
    warn_of_best=warn_of_best,
    reading=_reading,
    unread=lambda board: board.unread,
    omissions=revised.omissions_of,
    left_out_later=left_out_of_it,
)
