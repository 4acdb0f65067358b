"""Answers, reports, pages and errors in Japanese, on the examples' invented cards."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from rich.cells import cell_len

import cardproof
from cardproof.queries.reading.files import entries_in

ROOT = Path(__file__).parent.parent
COMBAT = {"game": "mtg", "attackers": ["7/7 trample"], "blockers": ["2/2"]}
JAPANESE = re.compile("[ぁ-んァ-ン一-龥]")
ENGLISH = re.compile(r"(?i)\b(the|is|are|has|have|with|of|to|takes|cannot)\b [a-z]")


def test_every_message_has_a_translation_that_fits_it():
    checked = subprocess.run([sys.executable, ROOT / "scripts" / "messages.py", "--check"], capture_output=True)
    assert checked.returncode == 0, checked.stderr.decode()


def words_of(answer):
    cited = [*answer.trace, *answer.because, *answer.assumptions]
    return [answer.summary, *answer.warnings, *(each.text for each in cited)]


def apart_from_words(answer):
    cited = [[each.rule for each in part] for part in (answer.trace, answer.because, answer.assumptions)]
    return answer.status, answer.values, answer.outcome, answer.choices, answer.open, answer.provisional, cited


@pytest.mark.parametrize("game", ["mtg", "pokemon", "vision", "duelmasters"])
def test_only_the_words_of_an_answer_change_and_no_english_is_left(game):
    for entry in entries_in(str(ROOT / f"tests/cases/{game}-source.yaml")):
        before, japanese, after = (cardproof.ask(entry.item.value, lang=each) for each in ("en", "ja", "en"))
        assert apart_from_words(japanese) == apart_from_words(before)
        assert words_of(after) == words_of(before)
        assert JAPANESE.search(japanese.summary)
        assert not [each for each in words_of(japanese) if ENGLISH.search(each)]


@pytest.mark.parametrize("lang", ["ja", "JA", "ja_JP.UTF-8", "ja-JP", "日本語"])
def test_the_environment_picks_the_language_unless_the_call_does(lang, monkeypatch):
    monkeypatch.setenv("CARDPROOF_LANG", lang)
    assert JAPANESE.search(cardproof.ask(COMBAT).summary)
    assert cardproof.ask(COMBAT, lang="en").summary.isascii()


def test_a_language_that_is_not_spoken_is_refused(run, monkeypatch):
    with pytest.raises(cardproof.QuestionError, match="lang: there is no language 'fr'; write en or ja"):
        cardproof.ask(COMBAT, lang="fr")
    monkeypatch.setenv("CARDPROOF_LANG", "fr")
    result = run("mtg", "1/1")
    assert (result.code, "CARDPROOF_LANG: there is no language 'fr'" in result.err) == (2, True)


def test_an_error_is_in_japanese_and_keeps_its_place_and_its_fix():
    with pytest.raises(cardproof.QuestionError, match=r"^blokers: .*キーはありません。「blockers」のことですか"):
        cardproof.ask({"game": "mtg", "attackers": ["1/1"], "blokers": []}, lang="ja")


def test_a_batch_takes_its_language_to_its_workers_and_leaves_the_callers_alone():
    with ThreadPoolExecutor(1) as pool:
        for executor in (None, pool):
            for answer in cardproof.ask_many([COMBAT, {"game": "chess"}], executor, lang="ja"):
                assert JAPANESE.search(answer.summary)
                assert cardproof.ask(COMBAT).summary.isascii()


def test_a_table_lines_up_in_wide_characters(run):
    table = run("mtg", "竜 7/7 trample", "大きな壁 0/4", "Elf 1/1", "--lang", "ja").out.split("\n\n")[1].splitlines()
    starts = [[cell_len(row[: gap.end()]) for gap in re.finditer(r" {2,}", row)] for row in table]
    assert JAPANESE.search(table[0])
    assert len(starts) > 2
    assert all(set(row) <= set(starts[0]) for row in starts)


def test_a_page_is_in_the_language_of_its_answer(run, tmp_path):
    run("mtg", "7/7 trample", "2/2", "--lang", "ja", "--html", tmp_path / "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert '<html lang="ja">' in page
    for html in (page, cardproof.ask(COMBAT, lang="ja")._repr_html_()):
        assert "ステップごとの経過" in html
        assert not ENGLISH.search(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", html))


def test_a_baseline_that_was_saved_in_one_language_is_accepted_in_the_other(run, saved):
    command = ("diff", "duelmasters", "2022-04-07", "2022-04-08")
    report = run(*command, "--json", "--lang", "ja")
    assert report.code == 1
    assert all(JAPANESE.search(each["text"]) for each in report.answers[0]["changes"])
    assert run(*command, "--accept", saved(report.out, "baseline.json")).code == 0


def test_a_games_own_words_are_read_as_the_asker_and_in_a_claim():
    question = {"game": "duelmasters", "cards": [{"name": "A"}]}
    japanese = cardproof.ask(question | {"as": "相手", "ask": {"can": 'winner == "相手"'}})
    english = cardproof.ask(question | {"as": "opponent", "ask": {"can": 'winner == "opponent"'}})
    assert apart_from_words(japanese) == apart_from_words(english)
