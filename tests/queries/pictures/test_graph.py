"""`cardproof graph`, and the charts behind it."""

import json
import re
import sys
from xml.etree import ElementTree

import pygraphviz
import pytest

import cardproof
from cardproof.models.kit.registry import find_game
from cardproof.queries.diagrams.chart import Chart, ChartRule, Step, outline
from cardproof.queries.pictures import graphs
from cardproof.queries.pictures.laying_out import STEP_WIDTH, placed_chart
from cardproof.queries.pictures.pages import as_svg, chart_of
from tests.queries.pictures.gallery import FOLDER, PICTURES, ROOT
from tests.queries.pictures.samples import HOSTILE, LADDER, LOST_TARGET, WURM, texts_of

WORDS = {"mtg": "first strike", "pokemon": "Weakness", "vision": "target", "duelmasters": "reconstruction"}


def states(question):
    return {step.name: step.state for step in chart_of(cardproof.ask(question)).steps}


def in_state(dot, state):
    return re.findall(rf'^  "(.*?)" \[class="{state}"', dot, re.MULTILINE)


@pytest.mark.parametrize("format", ["svg", "dot", "mermaid"])
@pytest.mark.parametrize("game", WORDS)
def test_every_step_and_rule_is_drawn(game, format, run):
    rules = find_game(game).rule_sets[0]
    result = run("graph", game, rules.name, "--format", format)
    text = " ".join(ElementTree.fromstring(result.out).itertext()) if format == "svg" else result.out
    assert (result.code, result.err) == (0, "")
    assert [each for each in (WORDS[game], *rules.steps.rank, *rules.rules) if each not in text] == []


def test_a_rule_about_every_stage_is_listed_only_where_it_speaks():
    game = find_game("pokemon")
    steps = outline(game, game.rule_sets[-1]).steps
    assert [step.name for step in steps if "attack.4c" in [rule.id for rule in step.rules]] == ["Weakness"]


@pytest.mark.parametrize("game", WORDS)
def test_step_notes_name_real_steps_and_rules(game):
    game = find_game(game)
    rules = game.at_most(game.rule_sets[-1])
    assert set(game.step_notes) <= {*rules.steps.rank, *game.rule_sets[-1].steps.rank}
    assert {id for note in game.step_notes.values() for id in note.claim} <= set(rules.rules)


def test_the_path_stands_out():
    found = states(LADDER | {"attack": {"damage": 10}})
    assert [found[step] for step in ("Weakness", "Resistance", "Prizes")] == ["taken", "passed", "skipped"]


@pytest.mark.parametrize(
    ("question", "failed"),
    [
        (WURM, []),
        (WURM | {"ask": {"prove": "kills == 0"}}, []),
        (WURM | {"choices": {"assign": {"first": {"Wurm": {"player": 7}}}}}, ["first-strike damage"]),
        (WURM | {"choices": {"assign": {"regular": {"Wurm": {"player": 8}}}}}, ["regular damage"]),
        (LOST_TARGET, ["target check"]),
        (LOST_TARGET | {"board": [], "responses": []}, ["play"]),
        (
            LADDER | {"attack": {"damage": 10, "cost": ["fire"]}, "attacker": {"active": {"hp": 10, "energy": []}}},
            ["declaring the attack"],
        ),
    ],
)
def test_the_step_that_failed_stands_out(question, failed):
    assert [step for step, state in states(question).items() if state == "failed"] == failed


def test_a_question_is_picked_from_a_file(run, saved):
    file = saved(json.dumps([WURM, LOST_TARGET | {"responses": []}, LOST_TARGET | {"name": "lost"}]))
    first = run("graph", "vision", "-q", file, "--format", "dot")
    assert (in_state(first.out, "failed"), "--pick" in first.err) == ([], True)
    for pick in ("lost", "3"):
        assert in_state(run("graph", "vision", "-q", file, "--pick", pick, "-f", "dot").out, "failed") == [
            "target check"
        ]


def test_two_rule_sets_show_the_changed_steps(run):
    dot = run("graph", "duelmasters", "2022-04-07", "2022-04-08", "--format", "dot").out
    assert in_state(dot, "changed") == ["before the event", "reconstruction", "losing"]
    dot = run("graph", "mtg", "2020-01-01", "2024-11-08", "--format", "dot").out
    assert "damage assignment order" in in_state(dot, "changed")
    assert ">- 509.2<" in dot


def test_the_name_of_the_output_picks_the_format(run, tmp_path):
    for name, start in (("a.svg", "<svg"), ("a.gv", "digraph"), ("a.mmd", "flowchart")):
        assert run("graph", "vision", "-o", tmp_path / name) == (0, "", "")
        assert (tmp_path / name).read_text("utf-8").startswith(start)


def test_without_the_extra_svg_says_what_to_install_and_the_rest_work(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    result = run("graph", "mtg")
    assert (result.code, result.out, "cardproof[pictures]" in result.err) == (2, "", True)
    assert run("graph", "mtg", "--format", "mermaid").code == 0
    assert cardproof.diff("mtg", "2024-11-08", "2024-11-08")._repr_svg_() is None


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["mgt"], "mtg"),
        (["mtg", "1990-01-01"], "before the first rule set"),
        (["mtg", "--format", "mermiad"], "mermaid"),
        (["mtg", "-o", "steps.png"], ".svg"),
        (["mtg", "-o", "no/such/steps.svg"], "no folder"),
        (["mtg", "a", "b", "c"], "two to compare"),
        (["mtg", "-q", "missing.yaml"], "cannot open"),
        (["mtg", "-q", ROOT / "examples/ward.yaml"], "game: mtg"),
        (["vision", "-q", ROOT / "examples/ward.yaml", "--pick", "2"], "from 1 to 1"),
    ],
)
def test_bad_input_gets_one_message(args, said, run):
    result = run("graph", *args)
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1)
    assert said in result.err


@pytest.mark.parametrize("text", [*HOSTILE[:4], "\\G\\l", "a\x00\x1b\ud800b"])
def test_users_text_stays_text(text):
    steps = [Step(text, text, [ChartRule(text, text)], "failed", text), Step("next", "", [])]
    chart = Chart("title", text, steps, [(text, "next")])
    inert = text.replace("\x00\x1b\ud800", "\\x00\\x1b\\ud800")
    for svg in (as_svg(chart), pygraphviz.AGraph(string=graphs.as_dot(chart)).draw(format="svg", prog="dot").decode()):
        assert inert in texts_of(svg)
        assert (svg.count('class="node'), svg.count('class="edge'), "<script" in svg) == (2, 1, False)
    for label in re.findall(r'[\[(]"(.*)"[\])]', graphs.as_mermaid(chart)):
        assert not re.search(r'["<>`%#;{\\]', re.sub(r"</?[bi]>|<br/>|#\d+;", "", label))


def test_steps_that_branch_are_laid_out_side_by_side():
    edges = [("a", "b"), ("a", "c"), ("b", "d"), ("c", "d"), ("a", "d")]
    a, b, c, d = placed_chart(Chart("", "", [Step(name, "", []) for name in "abcd"], edges)).boxes
    assert a.y < b.y == c.y < d.y
    assert abs(b.x - c.x) > STEP_WIDTH


@pytest.mark.parametrize("name", PICTURES)
def test_the_manuals_pictures_are_current(name):
    """Coordinates may vary with Graphviz, so only the words are compared. scripts/draw-pictures draws them again."""
    assert texts_of((FOLDER / name).read_text("utf-8")) == texts_of(PICTURES[name]())


@pytest.mark.parametrize(
    ("attacker", "life", "skipped", "bypass"),
    [
        ("2/2", 20, ["first-strike damage", "after first-strike damage"], "damage assignment order"),
        ("2/2 double strike", 2, ["regular damage", "after regular damage"], "between the damage steps"),
        ("2/2 double strike", 20, [], None),
    ],
)
def test_a_combat_is_drawn_going_past_the_damage_step_that_it_skips(attacker, life, skipped, bypass):
    chart = chart_of(cardproof.ask({"game": "mtg", "attackers": [attacker], "defender": {"life": life}}))
    assert [step.name for step in chart.steps if step.state == "skipped"] == skipped
    taken = {start: is_taken for start, end, is_taken in graphs.edges_of(chart) if (start, end) in chart.bypasses}
    assert taken == {start: start == bypass for start in ("damage assignment order", "between the damage steps")}
