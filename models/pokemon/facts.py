"""The steps of an attack and of a Knock Out, and the facts and choices that their rules talk about.

A *moment* is the start, one action, the damage or the end. A fact about a moment holds as that moment begins.
"""

from itertools import pairwise

from cardproof.models.pokemon.kinds import ACTION, EFFECT, HELD, POKEMON, SIDE
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, MOST_ACTIONS
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Fact, Form, Kind, Label, Num, OneOf, Pick, Range, StepGraph

NONE, DRAW = "none", "draw"

DECLARING, FAILING, BEFORE = "declaring the attack", "coins and Confusion", "effects before damage"
STAGES = {
    "base": "base damage",
    "attacker": "effects on the attacker",
    "weakness": "Weakness",
    "resistance": "Resistance",
    "late": "effects on the defender",  # where the attacker's effects came before 2003
    "defender": "effects on the defender",
    "final": "final damage",
}
AFTER, WHEN_DAMAGED, CHECKING = "other effects", "effects when damaged", "Knock Out check"
KNOCK_OUT, WHEN_KNOCKED_OUT, DISCARDING, PRIZES, PROMOTING, PROMOTING_SECOND, WINNING = _KNOCK_OUT_STEPS = (
    "Knock Out",
    "effects when Knocked Out",
    "discarding",
    "Prizes",
    "the defender promotes",
    "the attacker promotes",
    "win conditions",
)
_ATTACK_STEPS = (DECLARING, FAILING, BEFORE, *dict.fromkeys(STAGES.values()), AFTER, WHEN_DAMAGED, CHECKING)
STEPS = StepGraph(pairwise((*_ATTACK_STEPS, *_KNOCK_OUT_STEPS)))

START, DAMAGE, END = "start", "damage", "end"
SWEEP, GONE = "sweep 1", "gone"
"""Where cards have text, two more: as the Knocked Out are discarded, and after that."""
EFFECT_OF_A_CARD, ANSWER, PARTING = "effect", "answer", "parting"
_PHASES = {
    "before": BEFORE,
    "after": AFTER,
    EFFECT_OF_A_CARD: AFTER,
    ANSWER: WHEN_DAMAGED,
    PARTING: WHEN_KNOCKED_OUT,
    "sweep": DISCARDING,
    GONE: PRIZES,
    "shield": STAGES["final"],
    "prize": PRIZES,
}


class _ByPhase(dict[str, str]):
    """Card text may bring any number of actions, each named after its phase."""

    def __missing__(self, name: str) -> str:
        return _PHASES[name.partition(" ")[0]]


ACTIONS = _ByPhase({f"{key} {place + 1}": _PHASES[key] for key in ("before", "after") for place in range(MOST_ACTIONS)})
MOMENTS = _ByPhase({START: DECLARING, DAMAGE: STAGES["base"], END: WHEN_DAMAGED} | ACTIONS)

ATTACK_COIN, CONFUSION, TAILS_CANCELS, FLIPS = "attack_coin", "confusion", "tails_cancels", "flips"
SHIELD_COINS, PRIZE_COINS = "shield", "prize"
COINS = _ByPhase({ATTACK_COIN: FAILING, CONFUSION: FAILING, TAILS_CANCELS: BEFORE, FLIPS: STAGES["base"]})
"""What an attack's coins are flipped for, in order. Card text has more: its actions, shields and Prizes."""
ONLY = "only"
"""The option of a decision that has just one."""

EARLY, LATE = "before Weakness", "after Resistance"

_MOMENT = Kind("moment", lambda board: board.actions, (START, DAMAGE, END))
_STAGE = Kind("stage", labels=tuple(STAGES))
_PURPOSE = Kind("purpose", labels=tuple(COINS))
_COIN = Kind("which", lambda board: {which: None for coins in board.coins.values() for which in coins})
_ONLY = Kind("option", labels=(ONLY,))
_HOLDERS = EFFECT.where("effect in effects[holder]", lambda board, holder, effect: effect in board.effects[holder])
_TARGET = POKEMON.where("the target is the defender's", lambda board, *index: board.side_of(index[-1]) == DEFENDER)

is_attached: Fact[Bool, str, str, str] = Fact(
    "is_attached", FLAG, (POKEMON, HELD, _MOMENT), MOMENTS, "The effect has not been discarded."
)
is_present: Fact[Bool, str, str] = Fact("is_present", FLAG, (POKEMON, _MOMENT), MOMENTS, "It has not left play.")
full_hp: Fact[Num, str, str] = Fact(
    "full_hp", INTEGER, (POKEMON, _MOMENT), MOMENTS, "Its HP, with what its effects add."
)
damage_on: Fact[Num, str, str] = Fact("damage_on", COUNT, (POKEMON, _MOMENT), MOMENTS, "All the damage that is on it.")
bears_on: Fact[Bool, str, str, str, str] = Fact(
    "bears_on",
    FLAG,
    (POKEMON.called("holder"), _HOLDERS, _TARGET.called("target"), _MOMENT),
    MOMENTS,
    "The effect has a say in what the attack does to that Pokémon of the defender's.",
)

is_declared: Fact[Bool] = Fact("is_declared", FLAG, (), DECLARING, "The attack is declared.")
# A number rather than a flag, so that twenty coins are one sum to the solver and not a million cases.
coin: Pick[Num, str] = Pick(
    "coin", (_PURPOSE,), COINS, "1 for heads and 0 for tails.", Form("each", _COIN, Range(0, 1))
)
run_of_heads: Pick[Num] = Pick(
    "run_of_heads", (), COINS[FLIPS], "The heads before the first tails.", Form("each", _ONLY, COUNT)
)
passes_coins: Fact[Bool] = Fact("passes_coins", FLAG, (), FAILING, "It is declared, and no effect's coin stops it.")
is_used: Fact[Bool] = Fact("is_used", FLAG, (), FAILING, "The attack is declared, and does not fail.")
confusion_harm: Fact[Num] = Fact("confusion_harm", COUNT, (), FAILING, "The HP that tails on Confusion costs.")
works: Fact[Bool] = Fact("works", FLAG, (), BEFORE, "The attack is used, and its own text does not cancel it.")

is_due: Fact[Bool, str] = Fact(
    "is_due", FLAG, (ACTION,), ACTIONS, "The attack comes to the action, and it may be done."
)
takes_option: Pick[Bool, str] = Pick(
    "takes_option", (ACTION,), ACTIONS, "The optional action is taken.", Form("flag", _ONLY)
)
is_affected: Fact[Bool, str, str] = Fact(
    "is_affected", FLAG, (POKEMON, ACTION), ACTIONS, "The action is done, and can affect this Pokémon."
)
discard: Pick[Bool, str] = Pick(
    "discard", (ACTION,), ACTIONS, "The card that the action discards.", Form("one", EFFECT), prefers="first"
)
spread: Pick[Num, str] = Pick(
    "spread", (ACTION,), ACTIONS, "The counters that go to each Pokémon.", Form("shares", POKEMON), prefers="first"
)
counters_placed: Fact[Num, str, str] = Fact(
    "counters_placed", COUNT, (POKEMON, ACTION), ACTIONS, "The damage counters that the action puts on it."
)
healed: Fact[Num, str, str] = Fact("healed", COUNT, (POKEMON, ACTION), ACTIONS, "The damage that the action heals.")

bench_target: Pick[Bool] = Pick(
    "bench_target", (), STAGES["base"], "The Pokémon picked for Bench damage.", Form("set", POKEMON), prefers="first"
)
attackers_stage: Fact[Label] = Fact(
    "attackers_stage", OneOf((EARLY, LATE)), (), STAGES["attacker"], "When the effects on the attacker apply."
)
running_damage: Fact[Num, str, str] = Fact(
    "running_damage", COUNT, (POKEMON, _STAGE), STAGES, "The damage to this Pokémon, as the stage ends."
)

retaliation: Fact[Num] = Fact("retaliation", COUNT, (), WHEN_DAMAGED, "The counters put on the attacker in return.")
has_no_hp: Fact[Bool, str] = Fact(
    "has_no_hp", FLAG, (POKEMON,), CHECKING, "It is in play with no HP as the attack ends."
)
knock_out_begins: Fact[Bool] = Fact("knock_out_begins", FLAG, (), KNOCK_OUT, "The Knock Out procedure takes place.")
parting_counters: Fact[Num] = Fact(
    "parting_counters", COUNT, (), WHEN_KNOCKED_OUT, "The counters that a Knocked Out Pokémon puts on the attacker."
)
is_knocked_out: Fact[Bool, str] = Fact("is_knocked_out", FLAG, (POKEMON,), DISCARDING, "It is Knocked Out.")
prizes_taken: Fact[Num, str] = Fact("prizes_taken", COUNT, (SIDE,), PRIZES, "The Prizes that the side takes.")
promotion_place: Fact[Num, str] = Fact(
    "promotion_place",
    COUNT,
    (SIDE,),
    {DEFENDER: PROMOTING, ATTACKER: PROMOTING_SECOND},
    "1 if the side is the first that must promote, 2 if the second, and 0 if its Active stays.",
)
win_conditions: Fact[Num, str] = Fact("win_conditions", COUNT, (SIDE,), WINNING, "How many the side meets.")
winner: Fact[Label] = Fact("winner", OneOf((NONE, ATTACKER, DEFENDER, DRAW)), (), WINNING, "How the game stands.")
