"""Pictures, warnings, revisions, `check` and `diff` on boards with abilities."""

import json
import pickle
from pathlib import Path

import pytest
import yaml

import cardproof
from cardproof.queries.pictures.graphs import edges_of
from cardproof.queries.pictures.pages import chart_of

REVISIONS = Path(__file__).parents[3] / "examples" / "revisions"
PING = "Whenever ~ attacks, it deals 2 damage to target creature."


def creature(name, size, text=None, **keys):
    power, toughness = map(int, size.split("/"))
    return {"name": name, "power": power, "toughness": toughness, **({"text": text} if text else {}), **keys}


def aura(text):
    return {"name": "Charm", "types": ["enchantment", "aura"], "text": text}


def combat(attackers, blockers=(), **rest):
    return {"game": "mtg", "attackers": attackers, "blockers": list(blockers), **rest}


def ask(attackers, blockers=(), **rest):
    return cardproof.ask(combat(attackers, blockers, **rest))


@pytest.fixture
def revision(saved):
    def write(*added, **keys):
        rules = [{"id": f"house.{n}", "says": "A house rule.", **rule} for n, rule in enumerate(added, 1)]
        return str(saved(yaml.safe_dump({"game": "mtg", "add": rules, **keys}), "house.yaml"))

    return write


def pieces(answer):
    scenes = pickle.loads(pickle.dumps(answer))._drawing().figures
    return {each.name: each for scene in scenes for each in (*scene.left, *scene.right)}


def test_a_picture_has_effects_attachments_and_the_attackers_life():
    bear = creature(
        "Bear", "2/2", attacks="player", counters={"+1/+1": 1}, attached=[aura("Enchanted creature has flying.")]
    )
    shrine = {
        "name": "Shrine",
        "types": ["enchantment"],
        "text": "Whenever you attack, ~ deals 2 damage to each creature without flying and 1 damage to you.",
    }
    question = {
        "attacker": {"life": 5, "battlefield": [bear, shrine, "Forest"]},
        "defender": {"battlefield": ["Elf 1/2 tapped"]},
    }
    drawn = pieces(cardproof.ask({"game": "mtg", **question}))
    assert list(drawn) == ["Bear", "Shrine", "Attacking player", "Elf", "Defending player"]
    assert (drawn["Bear"].badge, drawn["Bear"].notes) == (
        "3/3",
        ["with Charm", "1 +1/+1 counter", "2/2 without effects", "flying"],
    )
    assert (drawn["Elf"].notes, drawn["Elf"].fate) == (["tapped"], "takes 2 and dies")
    assert drawn["Attacking player"].gauge == (4, 5)


@pytest.mark.parametrize(("attacks", "tokens"), [("player", 1), (None, 0)])
def test_a_token_is_drawn_only_once_it_is_made(attacks, tokens):
    text = "Whenever ~ attacks, create a 1/1 white Soldier creature token that's tapped and attacking."
    answer = ask([creature("Hero", "2/2", text, attacks="any")], choices={"attacks": {"Hero": attacks}})
    assert sum("Soldier" in name for name in pieces(answer)) == tokens


def test_the_chart_has_only_the_windows_of_its_board_and_marks_the_path():
    chart = chart_of(ask(["2/2 bushido 1"], ["1/1"]))
    assert [step.name for step in chart.steps if "stack" in step.name] == ["the stack after blocks"]
    edges = {(start, end): is_taken for start, end, is_taken in edges_of(chart)}
    assert edges["the stack after blocks", "state-based actions after blocks"]
    assert not edges["damage assignment order", "between the damage steps"]


def test_a_page_shows_the_reading_and_keeps_names_as_text():
    page = ask([creature("<b>Archer", "1/1", PING)], ["1/1"])._repr_html_()
    assert "How the card text was read" in page
    assert "<b>Archer" not in page


def test_the_rules_that_such_boards_bring_can_be_found(run):
    listed = {each["id"]: each["only_on"] for each in json.loads(run("rules", "mtg", "--json").out)["further_rules"]}
    assert (listed["603.3b"], listed.get("704.5g")) == ("boards with abilities", None)
    assert "only on boards with abilities" in run("rules", "mtg", "--show", "613.4").out
    assert "603.3b" in run("graph", "mtg", "--format", "mermaid").out
    assert "the stack after blocks" in run("graph", "mtg", "--extended", "--format", "dot").out


@pytest.mark.parametrize("keys", [{"remove": ["603.3b"]}, {"replace": [{"id": "613.4", "says": "No.", "value": 1}]}])
def test_a_revision_is_told_why_it_cannot_change_them(revision, keys):
    with pytest.raises(cardproof.QuestionError, match="boards with abilities bring to every rule set"):
        ask(["1/1"], rules=revision(**keys))


@pytest.mark.parametrize(
    ("attacker", "blocker", "warning"),
    [
        (
            creature("A", "1/1"),
            creature("B", "1/1", tapped=True, blocks="A"),
            "block by B stands as written, though it breaks rule 509.1a",
        ),
        (creature("A", "1/1"), creature("B", "1/1", tapped=True), "No block by B is assumed"),
        (creature("A", "1/1", summoning_sick=True), "1/1", "attack by A stands as written"),
        (creature("A", "1/1", attached=[aura("Enchanted creature can't attack or block.")]), "1/1", "rule 508.1c"),
        (creature("A", "1/1", attached=[aura("Enchanted creature has flying.")]), "1/1 blocks A", "rule 702.9b"),
        (creature("A", "1/1", "~ has menace as long as it's attacking."), "1/1", "would break rule 702.111b"),
        (creature("A", "3/3", counters={"+1/+1": 1}), "1/1", "A's size is taken to include its +1/+1 counters"),
    ],
)
def test_what_may_not_be_meant_draws_a_warning(attacker, blocker, warning):
    [told] = ask([attacker], [blocker]).warnings
    assert warning in told


@pytest.mark.parametrize(
    ("text", "blockers"),
    [
        ("Whenever ~ attacks, untap target creature.", [creature("B", "1/1", tapped=True, blocks="A")]),
        ("Flying\nWhenever ~ attacks, you may have target creature gain reach until end of turn.", ["1/1 blocks A"]),
        ("Whenever ~ attacks, destroy each creature defending player controls.", ["1/1 blocks A"]),
        ("~ can't be blocked by more than one creature.", ["1/1", "1/1"]),
        ("~ can't attack unless defending player controls an Island.", []),
    ],
)
def test_what_a_trigger_or_an_unlisted_card_may_allow_draws_none(text, blockers):
    assert ask([creature("A", "1/1", text)], blockers).warnings == []


def test_a_coined_keyword_lessens_an_abilitys_damage():
    answer = ask(
        [creature("A", "0/5", PING)],
        ["0/2 armor 1 blocks none"],
        rules=str(REVISIONS / "armor.yaml"),
        ask={"best": ['max damage["B1"]']},
    )
    assert (answer.values, answer.outcome.kills) == ([1], 0)


def test_a_check_between_triggers_sees_the_damage_that_was_just_dealt(revision):
    hit = 'p in creatures and any(damage_dealt[s, p, step] > 1 and has_color[s, "red"] for s in sources[p])'
    rules = revision({"decides": "dies[p, step]", "when": hit, "value": True, "overrides": ["120.5"]})
    text = "Whenever a creature you control attacks, ~ deals 2 damage to target creature."
    attacker = {"battlefield": [{"name": "Shrine", "types": ["enchantment"], "colors": ["red"], "text": text}]}
    assert ask(["3/3"], ["0/9 blocks A1"], attacker=attacker, rules=rules).outcome.player_damage == 3


@pytest.mark.parametrize(
    ("rule", "text", "damage"),
    [
        ({"adds": 'has[c, "first strike"]'}, "Whenever ~ deals combat damage, each opponent loses 3 life.", 3),
        (
            {"adds": 'has[c, "lifelink"]', "when": "c in attackers"},
            "Whenever you gain life, each opponent loses 3 life.",
            3,
        ),
        (
            {"decides": "dies[p, step]", "when": 'p == "B2"', "overrides": ["120.5"]},
            "Whenever another creature dies, each opponent loses 3 life.",
            3,
        ),
    ],
)
def test_what_only_a_revision_brings_about_sets_off_triggers(revision, rule, text, damage):
    blockers = ["0/9 blocks A", "0/9 blocks none"]
    answer = ask([creature("A", "1/1", text)], blockers, defender={"life": 9}, rules=revision(rule | {"value": True}))
    assert answer.outcome.life["defender"] == 9 - damage


def test_granted_wither_shrinks(revision):
    rules = revision({"adds": 'has[c, "wither"]', "value": True})
    assert ask(["1/9 bushido 1"], ["0/5"], rules=rules).outcome.final_toughness["B1"] == 3


def test_a_total_changes_once_for_each_time_that_damage_is_dealt(revision):
    rules = revision({"adds": "life_total[side, step]", "value": -1})
    assert ask(["1/1 bushido 1"], ["0/5"], defender={"life": 9}, rules=rules).outcome.life["defender"] == 8


@pytest.mark.parametrize(
    ("rule", "problem"),
    [
        (
            {
                "decides": "dies[p, step]",
                "when": "p in creatures and strikes[p, step]",
                "value": False,
                "overrides": ["704.5g"],
            },
            "step in steps",
        ),
        ({"decides": "current_toughness[c, step]", "value": "usual + 1", "overrides": ["122.1a-toughness"]}, "'adds'"),
        ({"adds": "current_toughness[c, step]", "value": "sum(1 for s in sources[c])"}, "write opponents"),
    ],
)
def test_what_has_no_meaning_between_triggers_is_refused_by_name(revision, rule, problem):
    with pytest.raises(cardproof.QuestionError, match=rf"house\.1.*{problem}"):
        ask([creature("A", "1/1", PING)], ["1/3"], rules=revision(rule))


def test_a_change_to_losing_is_not_taken_to_spare_the_attacker():
    thorn = creature("Thorn", "0/5", "Whenever ~ blocks, each opponent gets a poison counter.")
    question = combat(["1/1"], [thorn], attacker={"poison": 9})
    assert not cardproof.ask(question).provisional
    assert cardproof.ask(question | {"rules": str(REVISIONS / "poison-at-15.yaml")}).provisional


def test_the_old_order_binds_the_size_that_a_trigger_gives():
    question = combat(["2/2"], ["0/1 bushido 2", "0/1"], choices={"order": {"A1": ["B1", "B2"]}}, rules="2010-07-16")
    assert cardproof.ask(question | {"ask": {"can": "kills > 0"}}).status == "impossible"


def test_a_witness_on_a_stated_board_has_the_choices_about_triggers(revision):
    rule = {"decides": "incoming_damage[s, r, step]", "when": "step not in steps", "value": 0, "overrides": ["510.2"]}
    monk = creature("Monk", "1/1", "Whenever ~ attacks, you may have it deal 2 damage to target creature.")
    report = cardproof.diff("mtg", "2024-11-08", revision(rule), on=combat([monk]))
    assert (
        report.changes[0].witness["choices"].items() >= {"targets": {"Monk": ["Monk"]}, "may": {"Monk": True}}.items()
    )
    assert "boards with abilities are covered only through --on" in report.scope
