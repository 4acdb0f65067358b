"""The facts, choices and state that card text and a whole turn bring, beyond those of a typed attack."""

from typing import Any

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.facts import ACTIONS, DECLARING, DRAW, MOMENTS, NONE, ONLY
from cardproof.models.pokemon.kinds import ACTION, POKEMON, SIDE
from cardproof.models.pokemon.words import BURNED, CONDITIONS, ONCE_A_TURN, POISONED, PRIZES, SIDES
from cardproof.plugin import COUNT, FLAG, Bool, Fact, Form, Kind, Label, Num, OneOf, Pick, Range, State, count

OPENING, TURN, PROMOTION, LATE_PROMOTION = "the board", "the turn", "promotion", "promotion after the attack"
ENDING, CHECKUP, OVER = "end of the turn", "Pokémon Checkup", "over"
ANY_MOVE, ANY_ATTACK = "a card, an Ability or the retreat", "the attack"
"""In a chart of no particular turn."""

MOST_SEVERE = MOST_THINGS = 100
_MOMENT, _OPTION, _ONLY = "moment", Kind("option"), Kind("option", labels=(ONLY,))

allowance: Fact[Num, str] = Fact(
    "allowance", COUNT, (Kind("what", labels=ONCE_A_TURN),), DECLARING, "How often the attacker may do it in a turn."
)
bench_size: Fact[Num] = Fact("bench_size", COUNT, (), DECLARING, "How many Pokémon a Bench holds, unless a card says.")
checkup_counters: Fact[Num, str] = Fact(
    "checkup_counters",
    COUNT,
    (Kind("condition", labels=(POISONED, BURNED), family="trait"),),
    DECLARING,
    "The damage counters that the Special Condition places at Pokémon Checkup, unless a card says.",
)

active_seat: Fact[Num, str, str] = Fact(
    "active_seat", COUNT, (SIDE, _MOMENT), MOMENTS, "The number of the side's Active Pokémon, or 0."
)
is_active: Fact[Bool, str, str] = Fact("is_active", FLAG, (POKEMON, _MOMENT), MOMENTS, "It is in the Active Spot.")
copies: Fact[Num, Any, Any, str] = Fact("copies", COUNT, ("place", "card", _MOMENT), MOMENTS, "How many are there.")
severity: Fact[Num, str, str, str] = Fact(
    "severity",
    COUNT,
    (POKEMON, "condition", _MOMENT),
    MOMENTS,
    "0 without the Special Condition, 1 with it, and otherwise 1 more than the counters that a card gives it.",
)

move: Pick[Num] = Pick(
    "move", (), TURN, "What the attacker does next; 0 ends the turn.", Form("value", _ONLY, COUNT), passable=True
)
declaration: Pick[Bool] = Pick("declaration", (), DECLARING, "The attack is declared.", Form("flag", _ONLY))
copied: Pick[Num] = Pick(
    "copied", (), facts.BEFORE, "The attack that is used as this one.", Form("value", _ONLY, COUNT)
)
mode: Pick[Num, str] = Pick("mode", (ACTION,), ACTIONS, "Which of its options is done.", Form("value", _ONLY, COUNT))
target: Pick[Bool, str, str] = Pick(
    "target", ("end", ACTION), ACTIONS, "The Pokémon that are chosen.", Form("set", POKEMON), prefers="first"
)
cards: Pick[Num, str] = Pick(
    "cards", (ACTION,), ACTIONS, "The cards that are moved.", Form("shares", _OPTION), prefers="fewest"
)
lifted: Pick[Num, str] = Pick(
    "lifted", (ACTION,), ACTIONS, "The counters that come off each Pokémon.", Form("shares", POKEMON), prefers="fewest"
)

seat_now: State[Num, str] = State(
    "seat_now",
    COUNT,
    (SIDE,),
    "The number of the side's Active Pokémon, or 0.",
    starts=1,
    within=lambda board, side: Range(0, len(board.sides[side])),
)
is_in_play_now: State[Bool, str] = State(
    "is_in_play_now",
    FLAG,
    (POKEMON,),
    "It is in play.",
    starts=lambda play, it: not play.board.table.pokemon[it].is_new,
)
damage_now: State[Num, str] = State("damage_now", COUNT, (POKEMON,), "The damage on it.", starts=0)
copies_now: State[Num, Any, Any] = State(
    "copies_now",
    COUNT,
    ("place", "card"),
    "How many are there.",
    starts=lambda play, *where: play.board.table.at_first[where],
    within=lambda board, place, piece: Range(0, piece.copies),
)
severity_now: State[Num, str, str] = State(
    "severity_now",
    Range(0, MOST_SEVERE),
    (POKEMON, Kind("condition", labels=CONDITIONS)),
    "As `severity`.",
    starts=lambda play, *index: count([givens.trait(play, *index)]),
)
tally: State[Num, Any] = State(
    "tally",
    Range(0, 200),
    ("what",),
    "How often it has happened in this turn.",
    starts=lambda play, what: play.board.battle.attacker.used.count(what),
)
things_done: State[Num] = State(
    "things_done",
    Range(0, MOST_THINGS + 1),
    (),
    "How many the attacker has begun. Only given choices read it.",
    starts=0,
)
hp_kept: State[Num, str] = State("hp_kept", COUNT, (POKEMON,), "The HP with which it left play.", starts=0)
was_knocked_out: State[Bool, str] = State("was_knocked_out", FLAG, (POKEMON,), "It was Knocked Out.", starts=False)
prizes_so_far: State[Num, str] = State("prizes_so_far", Range(0, PRIZES), (SIDE,), "The Prizes taken.", starts=0)
winner_so_far: State[Label] = State(
    "winner_so_far", OneOf((NONE, *SIDES, DRAW)), (), "How the game stands.", starts=NONE
)
has_attacked: State[Bool] = State("has_attacked", FLAG, (), "An attack was used.", starts=False)
damage_done: State[Num] = State("damage_done", COUNT, (), "Its damage to the Defending Pokémon.", starts=0)
cards_discarded: State[Num] = State("cards_discarded", COUNT, (), "The cards that its text discarded.", starts=0)
first_to_promote: State[Label] = State(
    "first_to_promote", OneOf((NONE, *SIDES)), (), "After the attack, or at Pokémon Checkup.", starts=NONE
)
ran_into: State[Bool, Any] = State("ran_into", FLAG, ("what",), "The play met what is not modelled.", starts=False)
