"""Each line of `test_text_readings.yaml` is read as it says."""

from pathlib import Path

import pytest
import yaml

from cardproof.models.mtg.text import read_text
from cardproof.models.mtg.text.describing import described

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:60])
def test_a_line_is_read_as_it_is_described(case):
    assert " ".join(map(described, read_text(case["text"], "Zed", "Creature"))) == case["reading"]


@pytest.mark.parametrize("more", [" and wobble.", ". Wobble.", " unless you wobble."])
def test_no_line_is_read_with_more_words_left_over(more):
    for text in (case["text"] for case in CASES if case["text"].endswith(".") and " enters with" not in case["text"]):
        assert "ot understood" in " ".join(map(described, read_text(text[:-1] + more, "Zed", "Creature"))), text
