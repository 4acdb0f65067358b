import dataclasses
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

import cardproof
from cardproof.mtg import Combat, CombatOutcome, Creature, Player

WURM = Creature(name="Wurm", power=7, toughness=7, keywords=["double strike", "trample"])
COMBAT = Combat(attackers=[WURM], blockers=[Creature.parse("Wall 5/5 indestructible")])


def test_a_typed_scenario_gets_the_answer_of_its_mapping():
    typed = cardproof.best(COMBAT, "max player_damage", rules=date(2020, 9, 25))
    plain = cardproof.ask(
        {
            "game": "mtg",
            "rules": "2010-07-16",
            "attackers": ["Wurm 7/7 double strike trample"],
            "blockers": ["Wall 5/5 indestructible"],
            "ask": {"best": ["max player_damage"]},
        }
    )
    assert typed == plain
    assert isinstance(typed.outcome, CombatOutcome)
    assert (typed.status, typed.values, typed.outcome.player_damage) == ("optimal", [9], 9)
    assert json.loads(json.dumps(typed.to_dict())) == typed.to_dict()


def test_side_is_the_questions_as():
    combat = Combat(attackers=[WURM, Creature.parse("1/1")], blockers=[Creature.parse("1/20 blocks Wurm, A2")])
    assert cardproof.best(combat, "max losses").values == [0]
    assert cardproof.best(combat, "max losses", side="defender").values == [1]


def test_an_answer_without_a_play_has_no_outcome():
    answer = cardproof.resolve(COMBAT, choices={"assign": {"first": {"Wurm": {"player": 7}}}})
    assert (answer.status, answer.outcome) == (cardproof.Status.ILLEGAL, None)
    assert "outcome" not in answer.to_dict()


def test_a_scenario_dumps_as_the_question_that_it_stands_for():
    combat = Combat(attackers=[Creature(power=cardproof.Range(1, 4), toughness=cardproof.Range())], blockers=["2/2"])
    dumped = json.loads(combat.model_dump_json())
    assert dumped["attackers"] == [{"power": "1..4", "toughness": "1.."}]
    assert cardproof.ask({"game": "mtg", **dumped}) == cardproof.best(combat)


def test_a_copy_with_changes_is_read_like_any_other():
    trampler = Creature.parse("7/7").model_copy(update={"keywords": ["Trample"], "power": "8"})
    assert cardproof.best(Combat(attackers=[trampler], blockers=["2/2"])).outcome.player_damage == 6


def test_answers_are_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        cardproof.best(COMBAT).outcome.player_damage = 0


def test_a_bad_scenario_class_raises_our_own_error():
    with pytest.raises(cardproof.QuestionError, match=r"^life: this must be at least 1"):
        Player(life=0)


def test_threads_get_the_answers_that_one_thread_gets():
    combats = [Combat(attackers=[Creature.parse(f"{n}/9 trample")], blockers=["2/3", "1/2"]) for n in range(1, 25)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(cardproof.best, combats)) == [cardproof.best(combat) for combat in combats]


def test_importing_the_command_loads_nothing_slow():
    code = "import sys, cardproof.cli; print(sorted({'z3', 'networkx', 'pydantic'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_every_public_name_exists():
    assert [getattr(cardproof, name).__name__ for name in cardproof.__all__] == cardproof.__all__
