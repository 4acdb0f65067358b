"""A Pokémon attack, as the core sees it."""

from pathlib import Path

from cardproof.models.pokemon import fields
from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.cards import look_up
from cardproof.models.pokemon.input import choices
from cardproof.models.pokemon.input.coins import unflipped_are_tails
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.input.warnings import warn
from cardproof.models.pokemon.outcome import AttackOutcome
from cardproof.models.pokemon.output import drawing, narration
from cardproof.models.pokemon.rules import MODERN, RULE_SETS
from cardproof.models.pokemon.rules.effects import all_are_standing
from cardproof.models.pokemon.scope import INVARIANTS, SCOPE
from cardproof.models.pokemon.vocabulary import VOCABULARY
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES
from cardproof.plugin import Game

_PRIZE_LEAD = 'prizes_taken["attacker"] - prizes_taken["defender"]'
_DEFAULT_GOALS = {
    ATTACKER: ('max winner == "attacker"', 'min winner == "defender"', f"max {_PRIZE_LEAD}", "max damage"),
    DEFENDER: ('min winner == "attacker"', 'max winner == "defender"', f"min {_PRIZE_LEAD}", "min damage"),
}

POKEMON = Game(
    name=Battle.GAME,
    title="Pokémon attacks and Knock Outs",
    rule_sets=RULE_SETS,
    default_rules=MODERN.name,
    sides=SIDES,
    scenario=Battle,
    look_up=look_up,
    board=Arena,
    wellformed=all_are_standing,
    outcome=AttackOutcome,
    outcome_fields=fields.OUTCOME_FIELDS,
    scenario_fields=fields.SCENARIO_FIELDS,
    default_ask="resolve",
    default_goals=lambda board, side: _DEFAULT_GOALS[side],
    default_tie_break=choices.most_harmful,
    prefer=choices.tidiest,
    read_choices=choices.read_choices,
    write_choices=choices.write_choices,
    canonical=unflipped_are_tails,
    scope=SCOPE,
    invariants=INVARIANTS,
    rulings=Path(__file__).with_name("rulings.yaml"),
    vocabulary=VOCABULARY,
    summarise=narration.summarise,
    tabulate=narration.tabulate,
    narrate=narration.narrate,
    draw=drawing.draw,
    step_notes=drawing.STEP_NOTES,
    warn=warn,
)
