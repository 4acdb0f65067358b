"""The pictures of the README and the manual."""

from pathlib import Path

import yaml

import cardproof
from cardproof.queries.pictures.pages import as_svg, chart_of

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "docs/pictures"


def _answer(name):
    return cardproof.ask(yaml.safe_load((ROOT / "examples" / name).read_text("utf-8")))


PICTURES = {
    "steps.svg": lambda: as_svg(chart_of(_answer("ward.yaml"))),
    "board.svg": lambda: _answer("wurm.yaml")._repr_svg_(),
}

if __name__ == "__main__":
    for name, draw in PICTURES.items():
        (FOLDER / name).write_bytes(draw().encode())
