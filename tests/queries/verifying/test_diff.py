import json
import random
from pathlib import Path

import pytest

import cardproof
from benchmarks.mutation import mutants, noticed_by
from cardproof.models.kit.registry import game_names

POISON = Path(__file__).parents[3] / "examples/revisions/poison-at-15.yaml"
RELEASED = Path(__file__).parents[2] / "released/format-1"


def by_rules(report):
    for change in report.changes:
        old, new = (cardproof.ask({**change.witness, "rules": rules}) for rules in (report.old, report.new))
        assert (old, new) == (change.old, change.new)
        assert (old.status, old.values, old.outcome) != (new.status, new.values, new.outcome)
    return {tuple(sorted(change.rules)): change for change in report.changes}


def test_duel_masters_has_four_changes_and_one_that_takes_two():
    changes = by_rules(cardproof.diff("duelmasters", "2022-04-07", "2022-04-08"))
    assert {rules: len(change.witness["cards"]) for rules, change in changes.items()} == {
        ("203",): 1,
        ("701.6a",): 1,
        ("801.4",): 2,
        ("604.4",): 2,
        ("203", "701.6a"): 2,
    }


def test_watch_looks_at_one_field():
    assert list(by_rules(cardproof.diff("duelmasters", "2022-04-07", "2022-04-08", watch=["races"]))) == [("203",)]
    assert cardproof.diff("mtg", "2024-11-08", POISON, watch=["kills", "lethal"]).status == "different"


def test_watch_warns_of_the_plays_that_it_leaves_out():
    report = cardproof.diff("mtg", "2020-09-25", "2024-11-08", watch=["player_damage"])
    assert (report.status, "allowed by only one" in report.warnings[0]) == ("same", True)


def test_dropping_the_order_makes_an_assignment_legal():
    change = by_rules(cardproof.diff("mtg", "2020-09-25", "2024-11-08"))["510.1c",]
    assert (change.old.status, change.new.status) == ("illegal", "resolved")
    assert change.witness["choices"] == {"assign": {"regular": {"A1": {"B1": 1, "B2": 1}}}}


def test_the_best_play_changed_for_deathtouch_with_trample():
    [change] = by_rules(cardproof.diff("mtg", "2009-07-11", "2010-07-16", best="max player_damage")).values()
    assert (change.rules, change.old.values, change.new.values) == (["702.2c"], [0], [1])
    assert change.witness["attackers"] == [
        {"name": "A1", "power": 2, "toughness": 1, "keywords": ["deathtouch", "trample"]}
    ]


def test_the_printed_rules_let_damage_through_to_the_warded_character():
    change = by_rules(cardproof.diff("vision", "printed", "wiki"))["R3.ward", "T2.ward"]
    assert change.witness["board"] == [{"name": "C1"}, {"name": "C2", "protects": True, "set_on": "C1"}]
    assert (change.old.status, change.new.status) == ("illegal", "resolved")


def poison_at(when):
    replaced = {"id": "704.5c", "says": "Reworded.", "when": when, "value": True}
    return json.dumps({"game": "mtg", "name": "reworded", "base": "2024-11-08", "replace": [replaced]})


def test_a_rewording_is_proved_the_same(run, saved):
    result = run("diff", "mtg", "2024-11-08", saved(poison_at("2 * poison_total[step] > 19")))
    assert (result.code, result.out.splitlines()[0]) == (0, "In mtg, 2024-11-08 and reworded are the same in play.")


def test_a_baseline_passes_the_intended_change_and_no_other(run, saved):
    first = run("diff", "mtg", "2024-11-08", POISON, "--json")
    assert (first.code, [each["rules"] for each in first.answers[0]["changes"]]) == (1, [["704.5c"]])
    accept = ["--accept", saved(first.out, "intended.json")]
    assert run("diff", "mtg", "2024-11-08", POISON, *accept).code == 0
    for new, said in [
        ("2024-11-08", "no longer holds"),
        (saved(poison_at("poison_total[step] >= 5")), "now plays otherwise"),
        (POISON.with_name("finish-one-first.yaml"), "house.1 is not in the baseline"),
    ]:
        result = run("diff", "mtg", "2024-11-08", new, *accept)
        assert (result.code, said in result.err) == (1, True)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--watch", "kils"], "did you mean 'kills'?"),
        (["--best", "max kils"], "did you mean 'kills'?"),
        (["--best", "max kills", "--watch", "kills"], "not both"),
        (["--accept", POISON], "this is no report of diff"),
    ],
)
def test_a_bad_option_is_bad_input(run, options, said):
    result = run("diff", "mtg", "2009-07-11", "2010-07-16", *options)
    assert (result.code, said in result.err) == (2, True)


@pytest.mark.parametrize(
    ("game", "base", "id"),
    [(game, *each) for game in game_names() for each in random.Random(game).sample(list(mutants(game)), 2)],
)
def test_removing_a_rule_is_noticed(game, base, id):
    assert noticed_by(game, base, id)


def added(saved, decides, when, value, overrides):
    rule = {"id": "h", "says": "Added.", "decides": decides, "when": when, "value": value, "overrides": overrides}
    return saved(json.dumps({"game": "mtg", "name": "added", "base": "2024-11-08", "add": [rule]}))


@pytest.mark.parametrize("when", ["has[c, 'haste']", "has_color[c, 'red']", "c in shielded"])
def test_what_only_the_revision_reads_is_varied(saved, when):
    report = cardproof.diff("mtg", "2024-11-08", added(saved, "deals_poison[c, s]", when, True, ["120.3a"]))
    assert [(each.old.outcome.poison, each.new.outcome.poison) for each in report.changes] == [(0, 1)]


@pytest.mark.parametrize(
    ("decides", "when", "value", "overrides"),
    [
        ("deals_poison[c, s]", "has[c, 'flying'] and has[c, 'lifelink']", True, "120.3a"),
        ("deals_poison[c, s]", "c not in shielded", True, "120.3a"),
        ("may_block[b, a]", "has[b, 'deathtouch']", False, "509.1"),
    ],
)
def test_what_bears_on_blocks_and_on_damage_is_varied_together(saved, decides, when, value, overrides):
    assert cardproof.diff("mtg", "2024-11-08", added(saved, decides, when, value, [overrides])).status == "different"


def test_a_key_that_names_a_label_is_varied_over_each_label(saved):
    rule = {"id": "G9", "says": "Flipped.", "value": "(not usual) if protected_in_response['opponent'] else usual"}
    [change] = cardproof.diff("vision", "wiki", saved(json.dumps({"game": "vision", "replace": [rule]}))).changes
    assert (change.rules, change.witness["responses"]) == (["G9"], [{"protect": "opponent"}])


def test_a_rare_keyword_is_varied_together_with_the_rest(saved):
    both = added(saved, "deals_poison[c, s]", "has[c, 'banding'] and has[c, 'lifelink']", True, ["120.3a"])
    assert cardproof.diff("mtg", "2024-11-08", both).status == "different"


def test_a_rule_that_reads_a_keyword_can_be_proved_the_same(saved):
    again = added(saved, "deals_poison[c, s]", "has[c, 'infect']", True, ["120.3a"])
    assert cardproof.diff("mtg", "2024-11-08", again).status == "same"


def test_a_conflict_that_only_a_keyword_with_no_rule_brings_out_is_found(saved):
    report = cardproof.check("mtg", added(saved, "deals_counters[c, s]", "has[c, 'haste']", True, []))
    assert [(each.kind, each.witness["attackers"][0]["keywords"]) for each in report.findings] == [
        ("conflict", ["haste"])
    ]


def test_a_change_that_no_summary_shows_names_its_field(saved):
    [change] = cardproof.diff("mtg", "2024-11-08", added(saved, "lifelink_gain[c, s]", True, 0, ["702.15b"])).changes
    assert change.text == 'It changes life_gained["attacker"] from 1 to 0.'


def test_optima_are_compared_even_if_each_shape_for_them_is_implied(install_game, saved, tmp_path, monkeypatch):
    plug_in = """
from dataclasses import replace

from skirmish import SKIRMISH

[shape] = SKIRMISH.scope.shapes()
shapes = [shape._replace(implied=True), shape._replace(for_best=False)]
GAME = replace(SKIRMISH, scope=replace(SKIRMISH.scope, shapes=lambda: shapes))
"""
    saved(plug_in, "implied.py")
    monkeypatch.syspath_prepend(tmp_path)
    install_game("skirmish", "implied:GAME", RELEASED / "plugin")
    assert cardproof.diff("skirmish", "first", "second", best="max loot").status == "different"
