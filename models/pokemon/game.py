"""A Pokémon attack, as the core sees it."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardproof.models.pokemon import fields
from cardproof.models.pokemon.assumptions import assumptions
from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.cards import (
    card_heading,
    has_cards,
    list_cards,
    look_up,
    real_cards,
    show_card,
    swept_cards,
)
from cardproof.models.pokemon.doubts import gaps_met, left_out_of_a_turn, omitted_on, unread_on, warn_of_unused
from cardproof.models.pokemon.input import choices
from cardproof.models.pokemon.input.coins import unflipped_are_tails
from cardproof.models.pokemon.input.dealt import Dealt, Found
from cardproof.models.pokemon.input.growth import GROWTH
from cardproof.models.pokemon.input.legality import held_to_the_rules
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.input.warnings import warn
from cardproof.models.pokemon.japanese import in_english
from cardproof.models.pokemon.kinds import TRAIT
from cardproof.models.pokemon.laws import INVARIANTS
from cardproof.models.pokemon.output import course, drawing, ladders, narration, summary
from cardproof.models.pokemon.rules import RULE_SETS
from cardproof.models.pokemon.rules.effects import all_are_standing
from cardproof.models.pokemon.ties import most_harmful
from cardproof.models.pokemon.vocabulary import VOCABULARY
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES, check_coined
from cardproof.plugin import Extension, Game, RuleSet
from cardproof.plugin.keywords import Coinage
from cardproof.plugin.writing import translatable

_PRIZE_LEAD = 'prizes_taken["attacker"] - prizes_taken["defender"]'
_DEFAULT_GOALS = {
    ATTACKER: ('max winner == "attacker"', 'min winner == "defender"', f"max {_PRIZE_LEAD}", "max damage"),
    DEFENDER: ('min winner == "attacker"', 'max winner == "defender"', f"min {_PRIZE_LEAD}", "min damage"),
}


def _any_turn() -> Extension:
    from cardproof.models.pokemon.rules.extension import ANY_TURN

    return ANY_TURN


def _ready_for(battle: Battle, rules: RuleSet) -> Battle:
    """`diff` makes one battle ready for two rule sets, and then both must be the game's own for it to count as so."""
    if not (isinstance(battle, Dealt) or battle.turn):
        return battle
    found = battle.found if isinstance(battle, Dealt) else Found()
    is_built_in = rules in RULE_SETS and found.is_built_in is not False
    return Dealt.of(battle, replace(found, is_built_in=is_built_in))


def _framed(battle: Battle, general: Mapping[str, Any]) -> Battle:
    return (
        Dealt.of(battle, replace(battle.found, is_open=not general["choices"])) if isinstance(battle, Dealt) else battle
    )


POKEMON = Game(
    title=translatable("Pokémon attacks and Knock Outs"),
    rule_sets=RULE_SETS,
    sides=SIDES,
    scenario=Battle,
    look_up=look_up,
    real_cards=real_cards,
    list_cards=list_cards,
    swept_cards=swept_cards,
    has_cards=has_cards,
    show_card=show_card,
    card_heading=card_heading,
    extension=_any_turn,
    extended_for=translatable("real cards and whole turns"),
    ready_for=_ready_for,
    framed_by=_framed,
    board=Arena,
    under_rules=held_to_the_rules,
    wellformed=all_are_standing,
    outcome_fields=fields.OUTCOME_FIELDS,
    scenario_fields=fields.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=_DEFAULT_GOALS,
    default_tie_break=most_harmful,
    read_choices=choices.read,
    write_choices=choices.write,
    canonical=unflipped_are_tails,
    growth=GROWTH,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=VOCABULARY,
    coinage=Coinage(TRAIT, check_coined),
    summarise=summary.summarise,
    word_decision=summary.word_decision,
    tabulate=ladders.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=course.STEP_NOTES,
    step_titles=course.step_titles,
    warn=lambda board, names: (*warn(board, names), *warn_of_unused(board)),
    in_english=in_english,
    assumptions=assumptions,
    unread=unread_on,
    omissions=omitted_on,
    bounds=gaps_met,
    unproved=left_out_of_a_turn,
)
