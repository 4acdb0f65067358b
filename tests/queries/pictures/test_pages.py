"""`--html`, and answers in notebooks."""

import json
import os
import pickle
import random
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape

import pytest

import cardproof
from cardproof.models.kit.registry import find_game
from cardproof.queries.pictures import pages
from cardproof.queries.reading.files import entries_in
from tests.models.duelmasters.boards import random_board
from tests.models.mtg.boards import random_combat_with_effects, random_open_combat
from tests.models.pokemon.boards import random_attack
from tests.models.vision.boards import random_situation
from tests.queries.pictures.gallery import ROOT
from tests.queries.pictures.samples import HOSTILE, LADDER, TRADE_OFFS, WURM, named, texts_of

REVISION = ROOT / "examples/revisions/poison-at-15.yaml"


@pytest.fixture
def page(run, tmp_path):
    def write(*args, code=0):
        file = tmp_path / "page.html"
        result = run(*args, "--html", file)
        assert result.code == code, result
        return file.read_text("utf-8")

    return write


def test_the_board_has_an_arrow_for_each_share_of_damage():
    [scene] = cardproof.ask(WURM)._drawing().figures
    arrows = [(scene.right[each.right].name, each.label, each.back) for each in scene.arrows]
    assert arrows == [
        ("Wall", "first strike: 5", False),
        ("Wall", "5", True),
        ("Defending player", "first strike: 2", False),
        ("Defending player", "7", False),
    ]
    assert [(piece.badge, piece.notes) for piece in scene.left] == [("7/7", ["green", "double strike", "trample"])]


def test_a_big_board_is_drawn_fight_by_fight_and_loses_nobody():
    blockers = [{"power": 1, "toughness": 1, "blocks": f"A{n % 20 + 1}"} for n in range(25)]
    answer = cardproof.ask({"game": "mtg", "attackers": ["3/3 trample"] * 30, "blockers": blockers})
    scenes = answer._drawing().figures
    pieces = [piece for scene in scenes for piece in (*scene.left, *scene.right) if piece.badge]
    assert sorted((piece.name, piece.tone == "bad") for piece in pieces) == sorted(answer.outcome.dies.items())
    to_player = (each for scene in scenes for each in scene.arrows if not scene.right[each.right].badge)
    assert sum(int(each.label) for each in to_player) == answer.outcome.player_damage
    assert "11 more are not shown" in answer._repr_html_()


def test_the_ladder_has_the_running_damage():
    _, ladder = cardproof.ask(LADDER)._drawing().figures
    assert [value for _, value in ladder.rungs] == [190, 220, 440, 440, 440, 440]
    assert ladder.mark[1] == 210


def test_an_answer_without_a_play_shows_the_board_as_stated():
    answer = cardproof.ask(WURM | {"attackers": ["any/2..4"], "ask": {"prove": "kills == 0"}})
    assert "any/2..4" in texts_of(answer._repr_svg_())
    assert "702.12b" in answer._repr_html_()


@pytest.mark.parametrize("file", sorted((ROOT / "tests/cases").glob("*.yaml")), ids=lambda file: file.stem)
def test_recorded_cases_draw_alike_after_pickling(file):
    for entry in entries_in(str(file))[::4]:
        answer = cardproof.ask(entry.item.value)
        assert texts_of(answer._repr_svg_())
        assert pickle.loads(pickle.dumps(answer))._repr_html_() == answer._repr_html_()


@pytest.mark.parametrize(
    ("game", "make"),
    [
        ("mtg", random_combat_with_effects),
        ("mtg", random_open_combat),
        ("pokemon", random_attack),
        ("vision", random_situation),
        ("duelmasters", random_board),
    ],
)
def test_any_random_board_can_be_drawn(game, make):
    for seed in range(int(os.environ.get("CARDPROOF_SEEDS", 6))):
        rng = random.Random(seed)
        question = make(rng, rng.choice(find_game(game).rule_sets).name)
        for ask in ("resolve", "best"):
            words = " ".join(texts_of(cardproof.ask(question | {"ask": ask})._repr_svg_()))
            assert not re.search("True|False|None|object at", words), question


def test_a_revision_file_does_not_stop_pickling():
    for shown in (cardproof.ask(WURM | {"rules": str(REVISION)}), cardproof.diff("mtg", "2024-11-08", REVISION)):
        assert pickle.loads(pickle.dumps(shown))._repr_html_() == shown._repr_html_()


def test_nothing_is_drawn_or_loaded_until_it_is_asked_for():
    script = f"""
import sys, cardproof
from cardproof.models.mtg.game import MAGIC
object.__setattr__(MAGIC, "draw", None)
cardproof.ask({WURM}).to_dict()
print([name for name in sys.modules if "jinja2" in name or "graphviz" in name or "pictures" in name])"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_a_page_has_errors_among_its_answers_and_leaves_the_output_alone(page, run, saved):
    file = saved(
        json.dumps(
            [WURM, {"game": "mtg", "atackers": []}, TRADE_OFFS, WURM | {"choices": {"order": {"Wurm": ["Wall"]}}}]
        )
    )
    html = unescape(page("ask", file, "--json", code=2))
    for text in ("4 answers", "did you mean 'attackers'", "Pareto plot of min kills", "702.19b", "'order' is ignored"):
        assert text in html
    assert run("ask", file, "--json", "--html", file.with_suffix(".html")) == run("ask", file, "--json")


def test_test_and_mtg_write_pages_too(page, saved):
    assert "first strike: 5" in page("mtg", "7/7 double strike trample", "5/5")
    assert "Not as expected" in page("test", saved(json.dumps(WURM | {"expect": {"status": "proved"}})), code=1)


def test_what_is_not_proved_best_is_marked():
    answer = cardproof.ask(TRADE_OFFS)
    html = replace(
        answer, status=cardproof.Status.UNKNOWN, front=[], best_so_far=answer.front[0], bound=[0, None]
    )._repr_html_()
    assert all(text in html for text in ("Best so far, not proved best", "A bound, not a result", "no bound"))


def test_what_an_answer_does_not_promise_survives_a_long_page(monkeypatch):
    monkeypatch.setattr(pages, "MAX_IN_FULL", 1)
    answer = cardproof.ask(WURM)
    html = pages.answers_page([pages.Listed(replace(answer, unread=[f"text {n}"])) for n in (1, 2)])
    assert (html.count("<svg"), "text 1" in html, "text 2" in html) == (1, True, True)


def test_diff_shows_old_and_new_with_what_differs(page):
    html = unescape(page("diff", "mtg", "2024-11-08", REVISION, code=1))
    assert all(text in html for text in ("Old: 2024-11-08", "New: poison-at-15", "<code>lethal</code>", "It said:"))


def test_check_shows_each_witness_with_its_answer(page):
    html = page("check", "vision", "as-written", code=1)
    assert html.count("The witness") == html.count("Under as-written") > 0


@pytest.mark.parametrize("name", [*HOSTILE[:4], "a\x1b\u202eb"])
def test_users_text_stays_text(name):
    for question in named(name):
        answer = cardproof.ask(question)
        html = answer._repr_html_()
        assert texts_of(answer._repr_svg_())
        assert not any(text in html for text in ("<script", "<img", "\x1b", "\u202e"))
        assert name in unescape(html) or not name.isprintable()


@pytest.mark.parametrize("file", ["questions.yaml", "no/such/page.html", ".", "-"])
def test_a_bad_destination_is_refused_before_any_work(file, run, saved, monkeypatch):
    questions = saved(json.dumps(WURM))
    monkeypatch.chdir(questions.parent)
    for command in (["ask", questions], ["check", "mtg"]):
        result = run(*command, "--html", file)
        assert (result.code, result.out, "--html" in result.err) == (2, "", True)
    assert json.loads(questions.read_text()) == WURM
