from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _installed(install_game):
    install_game("siege", "siege:SIEGE", Path(__file__).parents[3] / "examples/siege")
