import runpy
from pathlib import Path

import pytest

PRINTS = {
    "knock_out_odds.py": "60 HP: 15/16\n120 HP: 11/16\n180 HP: 5/16\n240 HP: 1/16\n",
    "lethal_check.py": "At 5 life, attacking with everything is lethal.\nAt 12 life, it is not. Wurm attacks",
    "revision_gate.py": "The revision is consistent. Changes in play: 1, unintended: 0.\n",
}


@pytest.mark.parametrize(
    "script", sorted(Path(__file__).parent.parent.glob("examples/*.py")), ids=lambda path: path.name
)
def test_an_example_runs_from_anywhere(script, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    try:
        runpy.run_path(str(script), run_name="__main__")  # here, where the default time limits are lifted
    except SystemExit as end:
        if end.code:
            raise
    assert capsys.readouterr().out.startswith(PRINTS[script.name])
