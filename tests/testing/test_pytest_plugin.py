"""Each test runs pytest as a user would, in a folder of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

CARDS = Path(__file__).parents[2] / "examples/mtg-cards.json"
QUESTIONS = """\
- {name: right, game: mtg, attackers: [3/3], expect: {outcome: {player_damage: 3}}}
- name: right
  game: mtg
  attackers: [3/3]
  expect: {outcome: {player_damage: 4}}
- {game: mtg, attackers: [3/3]}
- {game: mtg, attackers: [3/3], expcet: {status: optimal}}
- {game: mtg, attackers: [3/3
- {name: a card, game: mtg, attackers: [Thicket Wurm], expect: {outcome: {player_damage: 14}}}
"""


def pytest_in(folder, *args):
    command = [sys.executable, "-m", "pytest", "-p", "cardproof", "-v", "-rs", *map(str, args)]
    environment = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "300"}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, check=False).stdout


def test_each_question_is_a_test(saved, tmp_path):
    saved(QUESTIONS, "combat.cardproof.yaml")
    saved(QUESTIONS, "not-collected.yaml")
    saved("", "empty.cardproof.yml")
    shown = pytest_in(tmp_path, "--cardproof-cards", CARDS, "-m", "cardproof", "--strict-markers")
    for said in (
        "combat.cardproof.yaml::right PASSED",
        "combat.cardproof.yaml::right (2) FAILED",
        "outcome.player_damage is 3, not 4\nThe answer is optimal: The defending player takes 3 damage",
        "combat.cardproof.yaml:5\n",
        "combat.cardproof.yaml:6 has no 'expect'",
        "combat.cardproof.yaml:7: expcet: unknown key 'expcet'; did you mean 'expect'?",
        "combat.cardproof.yaml:8: cannot read",
        "empty.cardproof.yml:1: it is empty",
        "4 failed, 2 passed, 1 skipped",
    ):
        assert said in shown
    assert "Traceback" not in shown


def test_options_may_stand_in_the_configuration(saved, tmp_path):
    saved(QUESTIONS.splitlines()[-1], "combat.cardproof.yaml")
    saved(CARDS.read_bytes(), "cards.json")
    saved("[pytest]\ncardproof_cards = cards.json\ncardproof_timeout = 1e-9", "pytest.ini")
    assert "The answer is unknown" in pytest_in(tmp_path)
    assert "a number of seconds above 0, and 'soon' is not" in pytest_in(tmp_path, "--cardproof-timeout", "soon")


def test_paths_in_the_configuration_start_from_its_folder(saved, tmp_path):
    (tmp_path / "below").mkdir()
    saved(QUESTIONS.splitlines()[-1], "below/combat.cardproof.yaml")
    saved(CARDS.read_bytes(), "my cards.json")
    saved('[tool.pytest.ini_options]\ncardproof_cards = ["my cards.json"]', "pyproject.toml")
    assert "1 passed" in pytest_in(tmp_path / "below")


def test_strict_makes_a_provisional_answer_unknown(saved, tmp_path):
    card = {"name": "Odd Beast", "type_line": "Creature", "power": "3", "toughness": "3", "layout": "normal"}
    saved(json.dumps([card | {"oracle_text": "Whenever this creature attacks, it does a thing."}]), "cards.json")
    saved("{game: mtg, attackers: [Odd Beast], expect: {status: optimal}}", "combat.cardproof.yaml")
    saved("[pytest]\ncardproof_cards = cards.json", "pytest.ini")
    assert "1 passed" in pytest_in(tmp_path)
    assert "only a provisional one can be given" in pytest_in(tmp_path, "--cardproof-strict")
    saved("[pytest]\ncardproof_cards = cards.json\ncardproof_strict = true", "pytest.ini")
    assert "only a provisional one can be given" in pytest_in(tmp_path)


def test_a_run_without_questions_imports_nothing_slow(saved, tmp_path):
    slow = {"z3", "networkx", "pydantic", "yaml", "typer", "cardproof.queries"}
    saved(
        f"import sys\ndef test(): assert 'cardproof.testing' in sys.modules and not {slow} & {{*sys.modules}}",
        "test_a.py",
    )
    assert "1 passed" in pytest_in(tmp_path)
