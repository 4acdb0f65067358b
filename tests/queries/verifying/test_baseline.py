"""What `--accept` passes and what it stops."""

import json

import pytest

from cardproof.models.kit.registry import find_game
from cardproof.queries.revisions import loading
from cardproof.queries.revisions.loading import rules_named
from cardproof.queries.revisions.written_forms import form_of
from cardproof.queries.verifying.baseline import Baseline
from cardproof.solver.rules.facts import Fact
from cardproof.solver.rules.rulebook import Rulebook, always
from cardproof.solver.terms.sorts import FLAG

BASE = "2022-04-08"
STAYS = {"id": "801.4", "says": "Planted.", "value": 'type[card] in ("creature", "spell")'}


def revision(saved, **changes):
    return saved(json.dumps({"game": "duelmasters", "name": "house", "base": BASE, **changes}), "house.json")


@pytest.fixture
def accept(run, saved):
    """Saves the baseline for STAYS, and then holds another revision to it."""
    command = ["diff", "duelmasters", BASE]
    baseline = saved(run(*command, revision(saved, replace=[STAYS]), "--json").out, "intended.json")
    return lambda **changes: run(*command, revision(saved, **changes), "--accept", baseline)


def test_an_edit_that_leaves_the_witness_as_it_was_fails(accept):
    result = accept(replace=[STAYS | {"value": 'type[card] in ("creature", "spell", "aura")'}])
    assert (result.code, result.err) == (
        1,
        "error: The accepted change in 801.4 has been edited: in the new rules, 801.4 had "
        "'value: type[card] in ('creature', 'spell')' and has 'value: type[card] in ('creature', 'spell', 'aura')'.\n",
    )
    assert "801.4 was written out and is absent" in accept(remove=["801.4"]).err


def test_spacing_and_wording_may_change(accept):
    result = accept(replace=[STAYS | {"says": "Reworded.", "value": "( type[ card ]  in ('creature','spell') )"}])
    assert (result.code, result.err) == (0, "")


def test_an_edit_to_a_rule_of_an_accepted_finding_fails(run, saved):
    def conflicting(kind):
        rule = {"id": "house", "says": "Planted.", "decides": "may_stay[c]", "when": f"type[c] == {kind!r}"}
        return ["check", "duelmasters", revision(saved, add=[rule | {"value": True}])]

    baseline = saved(run(*conflicting("aura"), "--json").out, "known.json")
    assert run(*conflicting("aura"), "--accept", baseline).code == 0
    result = run(*conflicting("weapon"), "--accept", baseline)
    assert result.code == 1
    assert "house had 'when: type[c] == 'aura'' and has 'when: type[c] == 'weapon''" in result.err


@pytest.mark.parametrize(
    ("rules", "law", "passes"),
    [(["house", "104.1"], "One law.", True), (["104.1"], "One law.", False), (["house", "104.1"], "Another.", False)],
)
def test_a_broken_law_is_known_by_the_editors_rules_whichever_built_in_ones_help(saved, rules, law, passes):
    house = {"id": "house", "says": "Planted.", "decides": "destroyed[c]", "value": True}
    checked = rules_named(find_game("duelmasters"), revision(saved, add=[house]))
    report = {"findings": [{"kind": "invariant", "rules": ["house"], "text": "One law."}]}
    known = [{"kind": "invariant", "rules": rules, "text": law}]
    baseline = Baseline("findings", known, "duelmasters", guards_rules=False)
    assert (not list(baseline.departures(report, {"checked": checked}))) == passes


@pytest.mark.parametrize("written", [None, {}, {"801.4": "built in"}])
def test_a_baseline_that_has_lost_its_record_is_refused(run, saved, written):
    change = {"rules": ["801.4"], "witness": {}, "old": {}, "new": {}, "written": written}
    baseline = saved(json.dumps({"format": 2, "changes": [change]}), "intended.json")
    result = run("diff", "duelmasters", BASE, BASE, "--accept", baseline)
    assert (result.code, "this is no report of diff" in result.err) == (2, True)


def test_with_no_baseline_the_revision_is_read_once(run, saved, monkeypatch):
    read, read_file = [], loading._read_file
    monkeypatch.setattr(loading, "_read_file", lambda path: read.append(path) or read_file(path))
    run("check", "duelmasters", revision(saved, replace=[STAYS]), "--timeout", "1e-9")
    assert len(read) == 1


def test_a_plug_ins_rule_is_recorded_by_its_statements():
    @Rulebook("Invented").decides("1", Fact("wins", FLAG, (), "end", "It wins."))
    def wins(play):
        """It always wins."""
        # A comment is no part of the rule.
        return always(True)

    assert form_of(wins) == {"decides": "wins", "python": ["return always(True)"], "overrides": []}
