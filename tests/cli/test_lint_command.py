"""`cardproof lint`: its report, its exit codes and its options, with invented cards."""

import json

import pytest

import cardproof
from cardproof.cli.terminal import Exit
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.batches import tasks
from tests.models.vision.invented import record, write_cards

SOUND = record("001", "沼の精", Class="妖精", ability="（常時）①：目標の〔キャラクター１枚〕を破棄する。")
NEVER = record("002", "高望み", ability="（常時）①：目標の〔コスト９のキャラクター１枚〕を破棄する。")
MISSPELT = record("003", "<b>釣り人</b>", ability="（常時）①：目標の〔「沼の清」１枚〕を破棄する。")
UNREAD = record("004", "走り書き", ability="（常時）①：目標の〔<i>１枚を破棄する。")
ALL = (SOUND, NEVER, MISSPELT, UNREAD)


@pytest.fixture
def lint(run, tmp_path):
    def invoke(records, *options):
        return run("lint", "vision", "--cards", write_cards(tmp_path / "cards.json", records), *options)

    return invoke


def test_the_json_report_has_each_finding_in_the_order_of_the_list(lint):
    result = lint(ALL, "--json")
    [report] = result.answers
    assert (result.code, report["status"], report["read"], report["total"]) == (Exit.FAILED, "faulty", 3, 4)
    assert [(each["kind"], each["number"], each["ability"]) for each in report["findings"]] == [
        ("never", "002", 1),
        ("unknown name", "003", 1),
        ("unread", "004", 1),
    ]
    assert all(each["card"] and each["text"] and each["because"] for each in report["findings"])


def test_the_terminal_groups_the_findings_by_kind(lint):
    lines = lint(ALL).out.splitlines()
    assert lines[0] == "In vision, under wiki, the cards have 2 faults."
    assert lines[lines.index("Unknown names: 1") + 1 :][:3] == [
        "  003 <b>釣り人</b>, ability 1",
        f"    {MISSPELT['Ability']}",
        "    No card is called '沼の清'. Did you mean '沼の精'?",
    ]
    assert lines[-1].startswith("Abilities judged: 3 of 4.")


def test_unread_does_not_change_the_exit_code(lint):
    assert lint([SOUND, UNREAD]).code == Exit.ANSWERED


def test_workers_give_the_same_report_in_the_same_language(lint):
    options = ("--json", "--lang", "ja", "--rules", "printed", "--timeout", 3600)
    alone = lint(ALL, *options)
    assert lint(ALL, *options, "--jobs", 2) == alone
    assert alone.answers[0]["rules"] == "printed"
    assert [each["because"][-4:] for each in alone.answers[0]["findings"][:2]] == ["ません。", "せんか。"]


def test_a_page_shows_the_cards_words_as_text(lint, tmp_path):
    lint(ALL, "--html", tmp_path / "lint.html")
    page = (tmp_path / "lint.html").read_text("utf-8")
    assert "&lt;b&gt;釣り人&lt;/b&gt;" in page
    assert "コスト９" in page
    assert "<i>" not in page


def test_a_baseline_passes_known_faults_in_any_language_and_fails_on_a_new_or_a_mended_one(lint, saved):
    baseline = saved(lint([SOUND, NEVER], "--json", "--lang", "ja").out, "known.json")
    assert lint([SOUND, NEVER, UNREAD], "--accept", baseline).code == Exit.ANSWERED
    result = lint([SOUND, MISSPELT], "--accept", baseline)
    assert result.code == Exit.FAILED
    assert "'never' on card 002 no longer holds" in result.err
    assert "'unknown name' on card 003 is not in the baseline" in result.err


def test_a_report_of_check_is_no_baseline(lint, saved):
    finding = {"kind": "gap", "rules": [], "text": "A gap."}
    result = lint([SOUND], "--accept", saved(json.dumps({"format": 2, "findings": [finding]}), "check.json"))
    assert (result.code, "this is no report of lint" in result.err) == (Exit.BAD_INPUT, True)


def test_an_ability_on_which_the_solver_gives_up_is_unread_and_the_list_is_not_called_clean(lint, monkeypatch):
    monkeypatch.setattr(tasks, "ask", lambda *_, **__: Answer(status=Status.UNKNOWN, summary="Time ran out."))
    result = lint([NEVER], "--json")
    [report] = result.answers
    assert (result.code, report["status"], report["findings"][0]["kind"]) == (Exit.GAVE_UP, "unknown", "unread")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        (("--rules", "wikki"), "'wiki'"),
        (("--jobs", 0), "jobs"),
        (("--timeout", 0), "time-out"),
        (("--html", "."), "html"),
    ],
)
def test_a_bad_option_is_one_error(lint, options, told):
    result = lint([SOUND], *options)
    assert (result.code, result.out, told in result.err) == (Exit.BAD_INPUT, "", True)


def test_a_game_with_no_lint_and_files_with_none_of_its_cards_are_refused(run, saved):
    other = saved('[{"name": "Bear"}]', "other.json")
    assert "the cards of mtg cannot be linted" in run("lint", "mtg", "--cards", other).err
    assert "no cards of vision" in run("lint", "vision", "--cards", other).err


def test_progress_counts_the_abilities(tmp_path):
    told = []
    cardproof.lint("vision", cards=write_cards(tmp_path / "cards.json", [SOUND, UNREAD]), progress=told.append)
    assert told == ["reading the cards", "1 of 2 abilities", "2 of 2 abilities"]
