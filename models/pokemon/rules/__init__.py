"""The rule sets: today's procedure, and the two rules that were otherwise before 2003.

declaring          steps 1 and 2
actions, damage    steps 3 and 5, and step 4
knock_out          steps 6 and 7, and the Knock Out procedure
effects            which effects have a say, at any step
limits             how often in a turn, how large a Bench, how many counters at Checkup
wizards            those two rules
card_text          what text does beyond a typed attack's actions
choosing, turn     what a player may choose as text is carried out, and do next in a turn
carrying           what one step of a turn hands on
extension          those three as the steps and rules that cards and turns bring
now, reading       the table at one moment, and what a text's phrases come to there
phrases, doing     what the rules share: turns of phrase, and what an action comes to
coins, costs       which coins are flipped; whether an attack is paid for
"""

from datetime import date

from cardproof.models.pokemon.facts import STEPS
from cardproof.models.pokemon.rules import actions, damage, declaring, effects, knock_out, limits, wizards
from cardproof.plugin import RuleSet

MODERN = RuleSet(
    "modern",
    [*declaring.rules, *effects.rules, *actions.rules, *damage.rules, *knock_out.rules, *limits.rules],
    steps=STEPS,
    since=date(2003, 1, 1),
    says="The attacker's effects come before Weakness, and tails on Confusion puts 3 counters on the attacker.",
)

WIZARDS = MODERN.revised(
    "wizards",
    since=date(1999, 1, 1),
    says="The attacker's effects come after Weakness and Resistance, and tails on Confusion does 20 damage.",
    replace_with=wizards.rules,
)

RULE_SETS = (WIZARDS, MODERN)
