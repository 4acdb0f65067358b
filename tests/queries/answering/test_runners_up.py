"""`top` is held to enumeration: each first move in turn is given as `choices`, and `best` is asked of what is left."""

import json
import os
import random
import re
from itertools import chain, product
from pathlib import Path

import pytest

import cardproof
from cardproof.mtg import Combat, Creature
from cardproof.queries.answering.verbs import alternatives
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.search.tuning import Tuning, tuned

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "2")))
GOALS = ["max kill_value - loss_value", "max player_damage"]
ROUTES = {"z3": Tuning(forbidden=("alpha-beta",)), "compiled": Tuning(forced="alpha-beta")}
DEATH_RATTLE = "When this creature dies, it deals 1 damage to any target."


def skirmish(seed, **more):
    dice = random.Random(seed)

    def side(letter, powers, role):
        stats = ({"power": each, "toughness": dice.randint(1, 4), "value": dice.randint(1, 3)} for each in powers)
        return [{"name": f"{letter}{place}", role: "any", **each} for place, each in enumerate(stats)]

    attackers, blockers = (
        side("A", dice.sample(range(1, 5), 2), "attacks"),
        side("B", dice.sample(range(4), 2), "blocks"),
    )
    return {"game": "mtg", "attackers": attackers, "blockers": blockers, "ask": {"best": GOALS}} | more


def top(question, count=100):
    return cardproof.ask(question | {"top": count})


def moves_of(answer, key):
    return [each.choices[key] for each in answer.alternatives]


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("seed", SEEDS)
def test_every_attack_is_listed_with_the_value_that_it_guarantees(seed, route):
    question = skirmish(seed)
    attacks = [dict(zip(("A0", "A1"), each, strict=True)) for each in product((None, "player"), repeat=2)]
    with tuned(ROUTES["compiled"]):
        worth = {json.dumps(each): cardproof.ask(question | {"choices": {"attacks": each}}).values for each in attacks}
    with tuned(ROUTES[route]):
        answer = top(question)
    assert {json.dumps(each.choices["attacks"]): each.values for each in answer.alternatives} == worth
    assert [each.values for each in answer.alternatives] == sorted(worth.values(), reverse=True)
    first = answer.alternatives[0]
    assert (first.values, first.choices, first.outcome) == (answer.values, answer.choices, answer.outcome)


@pytest.mark.parametrize("route", ROUTES)
def test_the_defenders_runners_up_are_replies_to_the_attack_of_the_best_line(route):
    question = skirmish(0, attackers=["A0 3/5 attacks any", "A1 2/5 attacks any"], ask={"best": ["min player_damage"]})
    question["blockers"] = ["B0 1/1 blocks any"]
    with tuned(ROUTES[route]):
        answer = top(question | {"as": "defender"})
    assert moves_of(answer, "attacks") == [{"A0": "player", "A1": "player"}] * 3
    assert [(each.choices["blocks"]["B0"], each.values) for each in answer.alternatives] == [
        (["A0"], [2]),
        (["A1"], [3]),
        ([], [5]),
    ]


@pytest.mark.parametrize("route", ROUTES)
def test_a_move_that_cannot_make_sure_of_what_is_required_is_no_runner_up(route):
    question = {"game": "mtg", "attackers": ["4/4 trample"], "blockers": ["0/1"], "require": ["player_damage >= 2"]}
    with tuned(ROUTES[route]):
        assert [each.outcome.player_damage for each in top(question).alternatives] == [3, 2]


@pytest.mark.parametrize("route", ROUTES)
def test_moves_that_only_swap_alike_cards_count_once(route):
    question = {"game": "mtg", "attackers": ["2/2"] * 2, "blockers": ["1/1 blocks any"] * 2, "as": "defender"}
    with tuned(ROUTES[route]):
        blocks = [[*chain(*each.values())] for each in moves_of(top(question), "blocks")]
    assert sorted((len(each), len(set(each))) for each in blocks) == [(0, 0), (1, 1), (2, 1), (2, 2)]


def test_cards_of_one_size_with_different_text_are_not_alike():
    plain = {"power": 1, "toughness": 1, "attacks": "any"}
    question = {"game": "mtg", "attackers": [plain, plain, plain | {"text": DEATH_RATTLE}], "ask": {"best": GOALS}}
    assert [each.values[1] for each in top(question).alternatives] == [3, 2, 2, 1, 1, 0]


def test_a_game_that_does_not_say_which_cards_are_alike_has_that_proved():
    question = {
        "game": "pokemon",
        "attacker": {"active": {"hp": 60}},
        "defender": {"active": {"hp": 60}, "bench": [{"hp": 30}, {"hp": 30}]},
        "attack": {"damage": 10, "after": [{"counters": 1, "to": "spread"}]},
        "ask": "best",
    }
    assert len(top(question).alternatives) == 2  # on the Active Pokémon, or on either of the others


def test_each_alternative_pastes_back():
    question = skirmish(1)
    question["blockers"][0]["text"] = DEATH_RATTLE
    answer = top(question, 3)
    assert (len(answer.alternatives), answer.route) == (3, ["alpha-beta"])
    for each in answer.alternatives:
        assert cardproof.ask(question | {"ask": "resolve", "choices": each.choices}).outcome == each.outcome


def test_a_play_with_no_decision_is_its_only_alternative_and_json_has_three_keys():
    answer = cardproof.best(Combat(attackers=[Creature.parse("2/2")]), top=3).to_dict()
    assert answer["alternatives"] == [{key: answer[key] for key in ("values", "choices", "outcome")}]


def test_a_time_out_among_the_runners_up_leaves_the_answer_with_a_warning(monkeypatch):
    def running_out(*_):
        raise GaveUpError("the time limit ran out")

    monkeypatch.setattr(alternatives, "runners_up", running_out)
    answer = top(skirmish(0))
    assert (answer.status, len(answer.alternatives)) == ("optimal", 1)
    assert "more runners-up" in answer.warnings[-1]


@pytest.mark.parametrize(
    ("more", "problem"),
    [({"top": 0}, "at least 1"), ({"top": 101}, "at most 100"), ({"top": 2, "ask": "resolve"}, "remove it")],
)
def test_a_bad_top_is_refused(more, problem):
    with pytest.raises(cardproof.QuestionError, match=problem):
        cardproof.ask(skirmish(0, **more))


def test_the_terminal_and_the_page_tell_each_runner_up_and_its_cost_before_the_trace(run, tmp_path):
    page = Path(tmp_path, "page.html")
    out = run("mtg", "Wurm 4/4 trample", "Wall 0/2", "--top", "2", "--html", page).out
    assert out.index("Best move:") < out.index("Cost: player damage 1, not 2.") < out.index("510.1")
    assert "Cost: player damage 1, not 2." in page.read_text(encoding="utf-8")


def with_a_surge(side, attackers, blockers, **more):
    text = "Target creature gets +3/+3 until end of turn."
    sides = {"attacker": {"battlefield": attackers}, "defender": {"life": 20, "battlefield": blockers}}
    sides[side] |= {"hand": [{"name": "Surge", "types": ["instant"], "cost": "{G}", "text": text}], "mana": "{G}"}
    return {"game": "mtg", "turns": 1, "as": side, **sides, **more}


def test_a_pass_runs_on_into_the_attack_and_another_attack_leads_an_early_cast_that_is_as_good():
    answer = top(with_a_surge("attacker", ["Bear 2/2", "Wall 0/1"], [], ask={"best": ["max player_damage"]}), 4)
    assert [(each._move, each.values) for each in answer.alternatives] == [
        ("Bear is to attack the player", [5]),
        ("Wall is to attack the player", [5]),
        ("the attacker is to cast Surge on Bear at the beginning of combat", [5]),
        ("the attacker is to cast Surge on Wall at the beginning of combat", [5]),
    ]


def test_the_defenders_pass_runs_on_into_its_blocks():
    attackers = ["Bear 2/2 attacks player", "Ogre 3/3 attacks player"]
    answer = top(with_a_surge("defender", attackers, ["Elf 1/1"], ask={"best": ["min player_damage"]}))
    assert answer.alternatives[0]._move == "Elf is to block Ogre"
    assert {"Elf is to block Bear", "Elf is to block nothing"} <= {
        each._move.split(". ")[0] for each in answer.alternatives
    }
    assert [each.values for each in answer.alternatives] == sorted(each.values for each in answer.alternatives)


def test_one_who_only_passes_has_that_for_its_move_and_no_forced_assignment_is_told():
    question = with_a_surge("attacker", ["Bear 2/2 attacks player"], [])
    passing = top(question | {"ask": {"best": ["min player_damage"]}}, 2).alternatives[0]
    assert passing._move == "the attacker is to pass after attackers are declared, and to go on passing"
    casting = top(question | {"ask": {"best": ["max player_damage"]}}).alternatives
    assert casting[0]._move.endswith("Then the attacker is to cast Surge on Bear after blockers are declared")
    assert not any("assigns" in each._move for each in casting)


def test_a_game_with_a_key_called_top_keeps_it(run, saved):
    ambush = Path(__file__).parents[3] / "examples" / "ambush.yaml"
    game = saved(re.sub(r"\bbow\b", "top", ambush.read_text(encoding="utf-8")), "game.yaml")
    question = {"game": str(game), "top": 3, "beasts": [{"hide": 2}, {"hide": 3}], "ask": "best"}
    assert cardproof.ask(question).alternatives == []
    [answer] = run("ask", "-", "--json", "--top", "2", stdin=json.dumps(question)).answers
    assert [each["values"] for each in answer["alternatives"]] == [[1], [0]]


def test_what_is_left_out_of_a_runner_up_makes_the_answer_provisional():
    text = (
        "Whenever this creature attacks, if you've cast two or more spells this turn, it deals 2 damage to any target."
    )
    adept = {"power": 1, "toughness": 1, "attacks": "any", "text": text}
    lord = {"power": 1, "toughness": 1, "attacks": None, "text": "Other creatures you control get +1/+1."}
    question = {"game": "mtg", "attackers": [adept, lord], "ask": {"best": ["min player_damage"]}}
    assert (top(question, 1).provisional, top(question, 2).provisional) == (False, True)
