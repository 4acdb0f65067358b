"""Nothing in a name steers the terminal, reorders the text around it, or hides."""

import json
import subprocess
import sys
import unicodedata

import pytest

from cardproof.models.kit.input.inert import inert, inert_json

HIDDEN = "\u202e\u2067\u200f\u061c\u2060\U000e0041\x9b\u2028"
NAME = f"A{HIDDEN}B"
SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
READABLE = [
    "大喰らいのワーム",
    "霊夢\u3000魔理沙",
    "葛\U000e0100",
    "👩\u200d👩\u200d👧",
    "❤\ufe0f\u200d🔥",
    SCOTLAND,
    "Éowyn",
]
QUESTION = {"game": "mtg", "name": NAME, "attackers": [{"name": NAME, "power": 3, "toughness": 3}], "blockers": ["4/4"]}
QUESTION |= {"ask": {"can": "not lethal"}, "expect": {"outcome": {"dies": {NAME: False}}}}
REVISION = {"game": "duelmasters", "name": NAME, "remove": []}


@pytest.fixture
def _files(saved, tmp_path, monkeypatch):
    saved(json.dumps([QUESTION, QUESTION | {"blockers": [f"{NAME} x/1"]}]), "names.cardproof.json")
    saved(json.dumps(REVISION), "revision.json")
    monkeypatch.chdir(tmp_path)


def assert_inert(text):
    assert not set(HIDDEN) & set(text)
    assert "u202e" in text


@pytest.mark.usefixtures("_files")
@pytest.mark.parametrize(
    "command",
    [
        "ask names.cardproof.json",
        "ask names.cardproof.json --json",
        "test names.cardproof.json",
        "test names.cardproof.json --json",
        "export names.cardproof.json",
        "graph mtg -q names.cardproof.json -f dot",
        "graph mtg -q names.cardproof.json -f mermaid",
        "rules duelmasters revision.json",
        "rules duelmasters revision.json --json",
        "diff duelmasters 2022-04-08 revision.json",
        "diff duelmasters 2022-04-08 revision.json --json",
        "ask NAME",
        "ask --NAME",
        "mtg 1/1 --NAME",
        "schema answer NAME",
        "--NAME",
    ],
)
def test_hidden_characters_are_shown_as_escapes(run, command):
    result = run(*(word.replace("NAME", NAME) for word in command.split()))
    assert_inert(result.out + result.err)


@pytest.mark.usefixtures("_files")
@pytest.mark.parametrize("command", ["test names.cardproof.json", "diff duelmasters 2022-04-08 revision.json"])
def test_so_they_are_on_a_page(run, tmp_path, command):
    run(*command.split(), "--html", "page.html")
    assert_inert((tmp_path / "page.html").read_text("utf-8"))


@pytest.mark.usefixtures("_files")
def test_so_they_are_under_pytest():
    result = subprocess.run([sys.executable, "-X", "utf8", "-m", "pytest", "-v"], capture_output=True, check=False)
    assert b"2 failed" in result.stdout
    assert_inert(result.stdout.decode())


def test_json_still_means_the_same(run):
    assert run("ask", "-", "--json", stdin=json.dumps(QUESTION)).answers[0]["name"] == NAME


def test_every_control_is_escaped_and_of_format_characters_only_visible_marks_stay():
    visible = ("ARABIC", "SYRIAC", "KAITHI", "EGYPTIAN")
    for letter in map(chr, range(sys.maxunicode + 1)):
        if unicodedata.category(letter) in ("Cc", "Cf", "Zl", "Zp") and not unicodedata.name(letter, "").startswith(
            visible
        ):
            assert inert(f"a{letter}b").isprintable()
            assert (inert_json(letter).isprintable(), json.loads(inert_json(letter))) == (True, letter)


@pytest.mark.parametrize("name", READABLE)
def test_japanese_and_emoji_stay_readable(run, name):
    question = json.dumps({"game": "mtg", "attackers": [{"name": name, "power": 3, "toughness": 3}]})
    assert name in run("ask", "-", stdin=question).out
    assert name in run("ask", "-", "--json", stdin=question).out
