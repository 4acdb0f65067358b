import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cardproof
from cardproof import QuestionError
from cardproof.models.kit.registry import find_game, game_names
from cardproof.models.mtg import givens
from cardproof.plugin import Field
from cardproof.queries.revisions.loading import is_from_file, rules_named
from cardproof.solver.rules.steps import OrderError

EXAMPLES = Path(__file__).parents[3] / "examples" / "revisions"
MAGIC = find_game("mtg")
POISON = "game: mtg\nreplace:\n  - {id: 704.5c, says: S, when: 'poison_total[step] >= 15', value: true}\n"


@pytest.fixture
def revision(saved):
    def save(*rules, game="mtg", name="revision.yaml", **more):
        added = [{"id": f"house.{n}", "says": "A house rule.", **rule} for n, rule in enumerate(rules, 1)]
        return saved(json.dumps({"game": game, "add": added, **more}, indent=1), name)

    return save


def combat(rules, attacker, *blockers, **more):
    question = {"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": blockers, **more}
    return cardproof.ask(question).to_dict()


def death(when):
    return {"decides": "dies[it, step]", "when": when, "value": "true", "overrides": "120.5"}


def refusal(call, *args, **kwargs):
    with pytest.raises(QuestionError) as caught:
        call(*args, **kwargs)
    return str(caught.value)


@pytest.mark.parametrize(("power", "lethal"), [(10, False), (14, False), (15, True)])
def test_poison_is_lethal_at_fifteen(power, lethal):
    assert combat(EXAMPLES / "poison-at-15.yaml", f"{power}/1 infect")["outcome"]["lethal"] is lethal


def test_the_house_rule_forbids_spreading_damage_and_is_named_as_the_reason():
    spread = {"can": 'damage["B1"] == 2 and damage["B2"] == 2'}
    assert combat("2024-11-08", "4/4", "0/3", "0/3", ask=spread)["status"] == "possible"
    answer = combat(EXAMPLES / "finish-one-first.yaml", "4/4", "0/3", "0/3", ask=spread)
    assert answer["status"] == "impossible"
    assert "house.1" in [reason.get("rule") for reason in answer["because"]]


def test_the_house_rule_leaves_three_and_one_or_four_and_none():
    answer = combat(EXAMPLES / "finish-one-first.yaml", "4/4", "0/3", "0/3", ask={"plays": 10})
    assert sorted(play["outcome"]["damage"]["B1"] for play in answer["plays"]) == [0, 1, 3, 4]


@pytest.mark.parametrize(("face_down", "status"), [(False, "resolved"), (True, "undecided")])
def test_the_mistaken_example_fails_on_a_face_down_fortress(face_down, status):
    cards = [{"name": "Top"}, {"name": "Fort", "type": "fortress", "under": "Top", "face_down": face_down}]
    question = {"game": "duelmasters", "cards": cards, "event": {"to_graveyard": ["Top"]}}
    answer = cardproof.ask(question | {"rules": EXAMPLES / "fortresses-stand.yaml"}).to_dict()
    assert answer["status"] == status
    if face_down:
        assert {reason["rule"] for reason in answer["because"]} == {"house.1", "reconstruction.face-down"}
    else:
        assert answer["outcome"]["zone"]["Fort"] == "battle"


def test_a_race_is_found_under_any_spelling_and_one_that_is_absent_is_false(revision):
    rule = {"decides": "leaves[card]", "value": "false", "overrides": "saver.instead"}
    path = revision(rule | {"when": 'printed[card, "DRAGON"] or counts_as[card, "Elf"]'}, game="duelmasters")
    cards = [{"name": "A", "races": ["Dragon"]}, {"name": "B"}]
    answer = cardproof.ask({"game": "duelmasters", "rules": path, "cards": cards, "event": {"destroy": ["A", "B"]}})
    assert answer.to_dict()["outcome"]["zone"] == {"A": "battle", "B": "graveyard"}


def test_a_vision_rule_reads_clauses_selectors_and_labels(revision):
    asleep = 'any(is_named[s, c] and c in cards and posture[c, "at play"] == "sleep" '
    asleep += "for s in objects[clause] for c in candidates[s])"
    path = revision(
        {"decides": "works[clause]", "when": asleep, "value": "false", "overrides": ["action", "G6"]}, game="vision"
    )
    effect = {"do": "discard", "object": {"type": "character"}}
    for state, resolves in (("active", True), ("sleep", False)):
        question = {"game": "vision", "rules": path, "effect": effect, "board": [{"name": "X", "state": state}]}
        assert cardproof.ask(question).to_dict()["outcome"]["resolves"] == {"A": resolves}


def test_removing_a_rule_drops_the_overrides_that_name_it(saved):
    path = saved("game: mtg\nbase: 2024-11-08\nremove: [704.5h]\n", "gentle.yaml")
    rules = rules_named(MAGIC, path)
    assert (rules.name, rules.base.name, is_from_file(MAGIC, rules)) == ("gentle", "2024-11-08", True)
    assert rules.rules["702.12b"].overrides == ("704.5g",)
    assert combat(path, "1/1 deathtouch", "0/5")["outcome"]["kills"] == 0


def test_a_replaced_rule_keeps_its_overrides_and_may_rename_its_indices(saved):
    rule = "{id: 704.5c, says: S, decides: 'defender_loses[s]', when: 'poison_total[s] >= 2', value: yes}"
    path = saved(f"game: mtg\nreplace: [{rule}]")
    assert rules_named(MAGIC, path).rules["704.5c"].overrides == ("104.3",)
    assert combat(path, "2/2 infect")["outcome"]["lethal"] is True


def test_an_id_that_looks_like_a_fraction_stays_text(saved):
    path = saved("game: mtg\nadd:\n  - {id: 702.20, says: S, decides: dies, when: false, value: true}")
    assert "702.20" in rules_named(MAGIC, path).rules


def test_unbound_indices_make_a_rule_apply_to_all(revision):
    path = revision({"decides": "combat_damage", "value": "2", "overrides": ["613.11"]})
    assert combat(path, "9/9", "0/2")["outcome"]["damage"] == {"A1": 2, "B1": 2}


@pytest.mark.parametrize(
    ("when", "dead"),
    [
        ('it == "b2"', ["B2"]),
        ('it in ("B1", "A1")', ["A1", "B1"]),
        ("it not in blockers", ["A1"]),
        ("it in creatures and sum(1 for other in opponents[it]) == 2", ["A1"]),
        ("any(other != it and toughness[other] > toughness[it] for other in blockers)", ["B1"]),
        ("all(toughness[it] >= toughness[other] for other in creatures)", ["A1"]),
        ("sum(toughness[c] for c in blockers if c != it if toughness[c] > 2) == 0", ["B2"]),
        ('(power[it] if has[it]["First Strike"] else toughness[it]) == 3', ["B2"]),
        ('sum(1 for c in sources[it] if assignment[c, step][it] > 0 and step == "regular") > 0', ["B1"]),
    ],
)
def test_an_expression_picks_out_these_creatures(revision, when, dead):
    answer = combat(revision(death(when)), "1/9", "0/2", "0/3", choices={"assign": {"regular": {"A1": {"B1": 1}}}})
    assert [name for name, dies in answer["outcome"]["dies"].items() if dies] == dead


def test_a_filter_may_hang_on_a_choice_that_is_still_open(revision):
    path = revision(death("any(true for c in sources[it] if damage_dealt[c, it, step] > 0)"))
    assert combat(path, "2/9", "0/5", "0/5", "0/5", ask={"best": ["max kills"]})["values"] == [2]


@pytest.mark.parametrize(
    "guarded",
    [
        "it in creatures and power[it] > 5",
        "not (it in planeswalkers or power[it] <= 5)",
        "power[it] > 5 if it in creatures else false",
        "not implies(it in creatures, power[it] <= 5)",
        "any(power[it] > 5 for c in creatures if c == it)",
    ],
)
def test_a_known_condition_guards_a_read_that_would_not_fit(revision, guarded):
    walkers = [{"name": "Jace", "loyalty": 3}]
    assert combat(revision(death(guarded)), "6/6", planeswalkers=walkers)["outcome"]["losses"] == 1


@pytest.mark.parametrize(
    ("when", "message"),
    [
        ("power[it] > 5", "power[creature] needs a creature, and 'Jace' is not one"),
        ('power["Wurm"] > 5', "'Wurm' is not one"),
        ('life_total["defender", step] > 5', "only where side in sides_with_life"),
        ("damage_dealt[it, it, step] > 0", "only where recipient in recipients[source]"),
        ('assignment["A1", step]["A1"] > 0', "'A1' is no option of assignment here, which has 'player'"),
        ("dies[it, step]", "depends on itself"),
        ('dies[it, "regular"]', "does not come before it"),
    ],
)
def test_what_shows_only_in_play_names_the_file_the_line_and_the_rule(revision, when, message):
    problem = refusal(
        combat, revision(death(when)), "6/6 double strike", planeswalkers=[{"name": "Jace", "loyalty": 3}]
    )
    assert "revision.yaml:8: rule house.1" in problem
    assert message in problem


def test_a_fact_that_depends_on_itself_is_also_an_order_error_for_check(revision):
    with pytest.raises(OrderError) as caught:
        combat(revision(death("dies[it, step]")), "1/1")
    assert "house.1" in caught.value.rules


def test_overrides_in_a_circle_load_and_are_bad_input_to_a_question(revision, run):
    path = revision(death("true") | {"overrides": "house.2"}, death("true") | {"overrides": "house.1"})
    assert "house.2" in rules_named(MAGIC, path).rules
    result = run("mtg", "1/1", "--rules", path)
    assert result.code == 2
    assert "in a circle: house.1, house.2" in result.err
    assert "internal" not in result.err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"wen": "true"}, "did you mean 'when'?"),
        ({"decides": "dyes[it, step]"}, "did you mean 'dies'?"),
        ({"decides": "dies[a, b, c]"}, "write dies[permanent, step]"),
        ({"decides": "dies[step]"}, "has step in the place of permanent"),
        ({"decides": "dies[it, 'first']"}, "test its variable in 'when'"),
        ({"decides": "power[it]"}, "power is a given"),
        ({"decides": "assignment[it, step]"}, "write 'restricts: assignment[creature, step]'"),
        ({"holds": "true"}, "has 'value'"),
        ({"id": "704.5g"}, "move this to 'replace'"),
        ({"overrides": "704.5x"}, "there is no rule '704.5x'; did you mean"),
        ({"overrides": "704.5c"}, "704.5c is about defender_loses"),
        ({"value": "3"}, "dies is true or false, and '3' is a number"),
        ({"value": None}, "'value' is missing"),
        ({"when": None}, "the expression is empty"),
        ({"when": "false and powr[it] > 1"}, "did you mean 'power'?"),
        ({"when": "power[itt] > 1"}, "did you mean 'it'?"),
        ({"when": "power[it, step] > 1"}, "write power[creature]"),
        ({"when": "power(it) > 1"}, "write square brackets"),
        ({"when": "strikes[step, it]"}, "is a creature, and this is a step"),
        ({"when": "it == step"}, "a step is never a permanent"),
        ({"when": "step == 'frist'"}, "did you mean 'first'?"),
        ({"when": "has[it, 'trampel']"}, "did you mean 'trample'?"),
        ({"when": "any(true for c in blokers)"}, "did you mean 'blockers'?"),
        ({"when": "any(true for c in blockers) and power[c] > 0"}, "c is no variable"),
        ({"when": "blockers"}, "is a relation"),
        ({"when": "1 if true else false"}, "one branch is a number"),
        ({"when": "any(true" + " for c in creatures" * 7 + ")"}, "at most 6 'for'"),
        ({"when": "not " * 150 + "true"}, "nested 100 deep"),
        ({"when": "__import__('os').getcwd()"}, "is a call that expressions do not have"),
        ({"decides": "combat_damage[it]", "value": "power[it]"}, "could be less; write max(0, ...)"),
        ({"decides": "combat_damage[it]", "value": "5 - sum(1 for c in blockers)"}, "could be less"),
    ],
)
def test_a_mistake_in_a_rule_is_found_as_the_file_is_loaded(revision, change, message):
    problem = refusal(rules_named, MAGIC, revision(death("true") | change))
    assert "revision.yaml:" in problem
    assert message in problem


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("game: vision", ":1: game: this revises vision, and cannot be used for mtg"),
        ("remove: [702.2c]", "'game' is missing"),
        ("game: mtg\n\nremov: [702.2c]", ":3: remov: unknown key 'remov'; did you mean 'remove'?"),
        ("game: mtg\nremove:\n  - 702.2c\n  - 702.19x", ":4: remove[1]: there is no rule '702.19x'; did you mean"),
        ("game: mtg\nbase: 1999-01-01", ":2: base: 1999-01-01 is before the first rule set"),
        ("game: mtg\nbase: questions.yaml", "cannot be its own base"),
        (POISON + "remove: [704.5c]", "both removed and replaced"),
        (POISON.replace("value", "overrides: [], value"), "keeps its overrides"),
        (POISON.replace("value", "decides: dies, value"), "is about defender_loses, not dies"),
        (POISON + "---\n" + POISON, "holds one mapping"),
        ("", "it is empty"),
    ],
)
def test_a_mistake_in_a_file_has_its_line(saved, text, message):
    assert message in refusal(rules_named, MAGIC, saved(text))


def test_a_label_may_be_bare_and_must_be_one_that_the_fact_can_have(revision):
    game, rule = find_game("duelmasters"), {"decides": "zone[card]"}
    assert "house.1" in rules_named(game, revision(rule | {"value": "hand"}, game=game.name)).rules
    wrong = rule | {"value": '"hand" if buried[card] else "limbo"'}
    assert "could be 'limbo'" in refusal(rules_named, game, revision(wrong, game=game.name))


def test_a_base_may_be_a_file_and_its_rules_are_the_same_rules(saved):
    base, top = saved(POISON, "base.yaml"), saved("game: mtg\nbase: base.yaml\nremove: 704.5h", "top.yaml")
    assert rules_named(MAGIC, top).base is rules_named(MAGIC, base)
    assert combat(top, "12/1 infect")["outcome"]["lethal"] is False
    saved("game: mtg\nbase: top.yaml", "base.yaml")
    assert "top.yaml builds on base.yaml builds on top.yaml" in refusal(rules_named, MAGIC, top)


def test_a_path_is_tried_beside_the_question_and_then_in_the_working_folder(saved, run, tmp_path, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    question = saved("{game: mtg, rules: poison-at-15.yaml, attackers: [1/1], expect: {rules: nearby}}")
    assert run("ask", question, "--json").answers[0]["rules"] == "poison-at-15"
    saved(POISON + "name: nearby", "poison-at-15.yaml")
    assert run("test", tmp_path).out.endswith("1 passed, 0 failed\n")


def test_the_rules_option_applies_only_to_questions_of_the_files_game(saved, run):
    questions = saved("- {game: mtg, attackers: [1/1]}\n- {game: vision, effect: {do: draw}}")
    result = run("ask", questions, "--json", "--rules", EXAMPLES / "poison-at-15.yaml")
    assert [answer["rules"] for answer in result.answers] == ["poison-at-15", "wiki"]
    assert "no revision file 'none.yaml'" in run("ask", questions, "--rules", "none.yaml").err


def test_asking_a_revision_file_says_what_it_is(run):
    assert "this is a revision file" in run("ask", EXAMPLES / "poison-at-15.yaml").err


def test_rules_lists_a_revision_and_the_names_that_it_may_use(run):
    (listed,) = run("rules", "mtg", EXAMPLES / "finish-one-first.yaml", "--json").answers
    assert (listed["rule_set"], listed["rules"][-1]["id"]) == ("finish-one-first", "house.1")
    assert {each["name"] for each in listed["choices"]} >= {"order", "assignment", "prevention", "attack", "block"}
    text = run("rules", "mtg").out
    assert all(name in text for name in ("poison_total[step]", "has[creature, keyword]", "opponents[creature]"))


@pytest.mark.parametrize("name", game_names())
def test_a_game_exports_the_subject_of_every_rule_by_name(name):
    game = find_game(name)
    subjects = {rule.subject for rules in game.rule_sets for rule in rules.rules.values()}
    hidden = {each.name for each in subjects - {each.subject for each in game.exports.values()}}
    assert hidden <= {"adding"}  # its options are of several types


def test_a_game_with_no_vocabulary_exports_its_givens_and_the_subjects_of_its_rules(revision, monkeypatch):
    bare = replace(MAGIC, vocabulary=(), scenario_fields=[Field.of(givens.power), Field.of(givens.shield)])
    monkeypatch.setattr("cardproof.queries.questions.question.game_named", lambda name: bare)
    assert {"power", "prevent"} <= bare.exports.keys()
    evenly = {"restricts": "assignment[c, s]", "holds": "all(assignment[c, s][r] <= 2 for r in assignment[c, s])"}
    assert combat(revision(evenly), "4/4", "0/3", "0/3")["outcome"]["damage"] == {"A1": 0, "B1": 2, "B2": 2}
    assert "'Nobody' is not one" in refusal(combat, revision(death('is_blocked["Nobody"]')), "1/1")


_KEYS = st.sampled_from(["it", "step", "x", '"player"', '"first"', '"A1"', '"defender"', '"trample"'])
_READS = st.sampled_from(list(MAGIC.exports.values())).flatmap(
    lambda export: st.tuples(
        *(
            st.sampled_from(["step", '"first"'] if kind.name == "step" else ["it", '"A1"', '"B1"']) | _KEYS
            for kind in (*export.kinds, *[export.members] * (export.role == "choice"))
        )
    ).map(lambda keys: export.name + (f"[{', '.join(keys)}]" if keys else ""))
)
_FORMS = ["({} and {})", "({} > {})", "({} == {})", "({} - {})", "({} in {})", "(0 if {} else {})", "max({}, {})"]
_FORMS += ["any({} for x in {})", "sum({} for x in permanents if {})", "all({} for it in creatures if {})"]
_EXPRESSIONS = st.recursive(
    _READS | st.sampled_from(["1", "true", "it", '"x"']),
    lambda inner: st.builds(str.format, st.sampled_from(_FORMS), inner, inner),
    max_leaves=3,
)
_HEADS = st.sampled_from(
    [
        ("decides", "dies[it, step]", "value", "704.5f", "({}) != 0"),
        ("decides", "combat_damage[it, step]", "value", "613.11", "min(3, max(0, {}))"),
        ("restricts", "assignment[it, step]", "holds", [], "({}) != 0"),
    ]
)


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(_HEADS, _EXPRESSIONS)
def test_any_rule_gives_an_answer_or_a_question_error(revision, head, expression):
    verb, subject, key, overrides, wrapped = head
    path = revision({verb: subject, key: wrapped.format(expression), "overrides": overrides})
    with suppress(QuestionError):
        combat(path, "3/3 trample", "1/1", "2/2", planeswalkers=[{"name": "Jace", "loyalty": 2}])


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.integers(0, len(POISON)), st.integers(0, 12), st.text("[]{}:,-'\"\n *&~a1\x00é", max_size=4))
def test_any_damaged_file_loads_or_gives_a_question_error(saved, start, length, text):
    with suppress(QuestionError):
        rules_named(MAGIC, saved(POISON[:start] + text + POISON[start + length :]))


def test_a_conflict_that_only_the_searchs_hints_read_does_no_harm(revised):
    idle = {"id": "house.idle", "decides": "lethal_damage[source, recipient, step]", "value": 9}
    question = {"game": "mtg", "attackers": ["4/4"], "blockers": ["1/2 blocks any", "3/3 blocks any"], "as": "defender"}
    assert cardproof.ask(question | {"rules": revised(add=[idle])}).values == cardproof.ask(question).values


def test_a_tie_break_that_a_revision_leaves_without_limit_is_passed_over(revised):
    sides = {"attacker": {"active": {"hp": 50}}, "defender": {"active": {"hp": 50}, "bench": [{"hp": 50}]}}
    attack = {"damage": 0, "after": [{"counters": 1, "to": "spread"}]}
    question = {"game": "pokemon", **sides, "attack": attack, "ask": {"best": ['max prizes_taken["attacker"]']}}
    assert cardproof.ask(question | {"rules": revised("pokemon", remove=["action.spread"])}).values == [2]
