import runpy
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

EXAMPLES = Path(__file__).parent.parent / "examples"
ARGUMENTS = {"combat_bot.py": ["--games", "1", "--turns", "2", "--timeout", "0"]}
PRINTS = {
    "combat_bot.py": "Turn 1: Bot at 10 life, Greedy at 10\n",
    "knock_out_odds.py": "60 HP: 15/16\n120 HP: 11/16\n180 HP: 5/16\n240 HP: 1/16\n",
    "lethal_check.py": "At 5 life, attacking with everything is lethal.\nAt 12 life, it is not. Wurm attacks",
    "revision_gate.py": "The revision is consistent. Changes in play: 1, unintended: 0.\n",
}


@pytest.mark.parametrize("script", sorted(EXAMPLES.glob("*.py")), ids=lambda path: path.name)
def test_an_example_runs_from_anywhere(script, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", [str(script), *ARGUMENTS.get(script.name, ())])
    try:
        runpy.run_path(str(script), run_name="__main__")  # here, where the default time limits are lifted
    except SystemExit as end:
        if end.code:
            raise
    assert capsys.readouterr().out.startswith(PRINTS[script.name])


@pytest.fixture(scope="module")
def bot():
    return SimpleNamespace(**runpy.run_path(str(EXAMPLES / "combat_bot.py")))


def seated(bot, name, life, creatures, hand=()):
    cards = {each["name"]: each for each in bot.CREATURES + bot.TRICKS}
    return bot.Player(name, [], life, [dict(cards[each]) for each in creatures], [cards[each] for each in hand])


@pytest.mark.parametrize(("name", "attacks"), [("Bot", None), ("Greedy", "player")])
def test_only_the_bot_stays_home_against_a_lethal_counter_attack(bot, name, attacks):
    table = {"attacker": seated(bot, name, 4, ["Drake"]), "defender": seated(bot, "Other", 12, ["Giant"])}
    assert bot.decide(table, "attacker", None)["attacks"] == {"Drake": attacks}


def test_the_next_board_comes_from_the_outcome(bot):
    ours, theirs = seated(bot, "Bot", 12, ["Wurm"], ["Surge"]), seated(bot, "Greedy", 7, ["Bear"])
    outcome = bot.fight({"attacker": ours, "defender": theirs}, None).outcome
    bot.carry_over(ours, "attacker", outcome)
    bot.carry_over(theirs, "defender", outcome)
    assert (outcome.lethal, ours.hand, [each["tapped"] for each in ours.creatures]) == (True, [], [True])
    assert theirs.life <= 0


def test_the_bot_has_a_move_with_no_time_to_think(bot):
    table = {"attacker": seated(bot, "Bot", 12, ["Bear", "Drake"]), "defender": seated(bot, "Greedy", 12, ["Spider"])}
    assert set(bot.decide(table, "attacker", 1e-9)["attacks"]) == {"Bear", "Drake"}
