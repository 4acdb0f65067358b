import json

import pytest
import yaml
from markdown_it import MarkdownIt

from cardproof import QuestionError, ask, diff
from cardproof.queries.verifying.impact import cards as card_trial
from cardproof.queries.verifying.impact import effects

TODAY = "2024-11-08"
POISON = {"id": "704.5c", "says": "Fifteen *poison* lose.", "when": "poison_total[step] >= 15", "value": True}
TRAMPLE = {
    "id": "702.19b",
    "says": "A trampler ignores blockers.",
    "when": 'source in attackers and recipient in attacked[source] and is_blocked[source] and has[source, "trample"]',
    "value": True,
}


def creature(name, text="", size="2/2", **rest):
    power, toughness = size.split("/")
    card = {"name": name, "type_line": "Creature — Elf", "power": power, "toughness": toughness, "colors": ["G"]}
    return card | {"oracle_text": text, **rest}


@pytest.fixture
def revision(saved):
    return lambda game="mtg", **keys: saved(yaml.safe_dump({"game": game, **keys}), "house.yaml")


@pytest.fixture
def card_file(saved):
    return lambda *cards: saved(json.dumps(cards), "cards.json")


def test_a_change_shows_its_distinct_effects(revision, monkeypatch):
    monkeypatch.setattr(effects, "MOST_CASES", 24)
    rules = revision(replace=[TRAMPLE])
    [change] = diff("mtg", TODAY, rules).changes
    also = {each.about: each for each in change.also}
    assert {"best play", "infect on A1", "protection from creatures on B1"} <= also.keys()
    assert "lifelink on B1" not in also
    witness = also["protection from creatures on B1"].witness
    assert [ask({**witness, "rules": each}).outcome.player_damage > 0 for each in (TODAY, rules)] == [False, True]


def test_a_card_counts_where_it_is_a_cause_and_alike_cards_are_solved_once(revision, card_file, monkeypatch):
    cards = card_file(
        creature("Ox", "Trample"),
        creature("Winged Ox", "Flying, trample", type_line="Creature — Ox", colors=["R"]),
        creature("Cub"),
        creature("Scout", "First strike\nWhen this creature enters, draw a card."),
        creature("Herder", "Other creatures you control have trample."),
        creature("Shaman", "{G}: This creature gains trample until end of turn."),
        creature("Ooze", size="*/*"),
        {"name": "Rampage", "type_line": "Instant", "oracle_text": "Target creature gains trample."},
    )
    solved, witnessed = [], card_trial.witnessed
    monkeypatch.setattr(card_trial, "witnessed", lambda *case: solved.append(case) or witnessed(*case))
    rules = revision(replace=[TRAMPLE])
    report = diff("mtg", TODAY, rules, cards=cards)
    assert [(each.card, each.rules) for each in report.cards] == [("Ox", ["702.19b"]), ("Winged Ox", ["702.19b"])]
    assert (report.cards_unaffected, report.cards_unknown) == (
        ["Cub", "Scout"],
        ["Herder", "Ooze", "Rampage", "Shaman"],
    )
    assert len(solved) == 1
    witness = report.cards[1].witness
    assert witness["attackers"] == [{"card": "Winged Ox", "name": "Winged Ox"}]
    assert witness["blockers"] == [{"name": "B1", "power": 0, "toughness": 1, "blocks": ["Winged Ox"]}]
    assert [ask({**witness, "rules": each}, cards=cards).status for each in (TODAY, rules)] == ["illegal", "resolved"]


def test_a_card_that_only_tips_a_count_is_a_cause_in_workers_too(revision, card_file):
    cards = card_file(creature("Mite", "Toxic 1"), creature("Duelist", "Double strike\nToxic 1"), creature("Cub"))
    report = diff("mtg", TODAY, revision(replace=[POISON]), cards=cards, jobs=2).to_dict()
    assert [each["card"] for each in report["cards"]] == ["Duelist", "Mite"]
    assert report["cards"][1]["witness"]["defender"] == {"poison": 9}
    assert (report["cards_unaffected"], report["cards_unknown"]) == (["Cub"], [])


def test_a_size_is_a_cause_where_a_rule_compares_it(revision, card_file):
    giants = {"id": "house.giants", "says": "Giants shrug off deathtouch.", "decides": "dies[permanent, step]"}
    giants |= {"when": "permanent in blockers and toughness[permanent] >= 5 and marked_damage[permanent, step] < 2"}
    cards = card_file(creature("Giant", size="0/5"), creature("Imp", size="0/4"))
    report = diff("mtg", TODAY, revision(add=[giants | {"value": False, "overrides": ["704.5h"]}]), cards=cards)
    assert ([each.card for each in report.cards], report.cards_unaffected) == (["Giant"], ["Imp"])


def test_a_card_that_only_faces_the_size_that_matters_stands_by(revision, card_file):
    huge = {
        "id": "house.huge",
        "says": "Giants trample.",
        "adds": 'has[creature, "trample"]',
        "value": "power[creature] >= 7",
    }
    report = diff("mtg", TODAY, revision(add=[huge]), cards=card_file(creature("Giant", size="7/7"), creature("Cub")))
    assert ([each.card for each in report.cards], report.cards_unaffected) == (["Giant"], ["Cub"])


def test_pokemon_and_their_tools_are_tried_in_every_place(revision, card_file):
    pokemon = {"id": "x-1", "name": "Ember", "supertype": "Pokémon", "hp": "60", "types": ["Fire"]}
    pokemon["attacks"] = [{"name": "Nip", "damage": "20", "cost": ["Fire"]}]
    tool = {"id": "x-2", "name": "Cape", "supertype": "Trainer", "subtypes": ["Pokémon Tool"]}
    tool["rules"] = ["The Pokémon this card is attached to gets +30 HP."]
    rules = revision("pokemon", replace=[{"id": "effect.hp", "says": "HP is as printed.", "value": "hp[pokemon]"}])
    report = diff("pokemon", "modern", rules, cards=card_file(pokemon, tool))
    assert ([each.card for each in report.cards], report.cards_unaffected) == (["Cape"], ["Ember"])


@pytest.mark.parametrize(
    ("game", "ends", "options", "problem"),
    [
        ("duelmasters", ("2022-04-07", "2022-04-08"), {}, "hold no cards of duelmasters"),
        ("mtg", (TODAY, TODAY), {"best": "max kills"}, "not both"),
        ("pokemon", ("modern", "modern"), {}, "hold no cards of pokemon"),
    ],
)
def test_cards_that_cannot_be_gone_through_are_refused(card_file, game, ends, options, problem):
    with pytest.raises(QuestionError, match=problem):
        diff(game, *ends, cards=card_file(creature("Cub")), **options)


def test_rulings_that_change_are_listed_and_written_up_and_a_bad_one_spoils_no_other(run, revision, saved, tmp_path):
    questions = [
        {"name": "<b>Twelve</b> [x](y)", "game": "mtg", "rules": "2009-07-11", "attackers": ["``` 12/12 infect"]},
        {"name": "Twenty", "game": "mtg", "attackers": ["20/20 infect"]},
        {"game": "mtg", "attackers": ["1/1 infcet"]},
        {"game": "pokemon"},
    ]
    rulings, notice = saved("\n".join(map(json.dumps, questions)), "faq.jsonl"), tmp_path / "notice.md"
    result = run("diff", "mtg", TODAY, revision(replace=[POISON]), "--rulings", rulings, "--markdown", notice, "--json")
    [ruling] = result.answers[0]["rulings"]
    assert (ruling["rules"], ruling["old"]["outcome"]["lethal"], ruling["new"]["outcome"]["lethal"]) == (
        ["704.5c"],
        True,
        False,
    )
    assert result.code == 2
    assert "faq.jsonl:3: attackers[0]: unknown keyword 'infcet'" in result.err
    page = MarkdownIt().render(notice.read_text())
    assert "<h3>Ruling: &lt;b&gt;Twelve&lt;/b&gt; [x](y)</h3>" in page
    assert "<strong>Before:</strong> A player with ten or more poison counters loses." in page
    assert "<strong>After:</strong> Fifteen *poison* lose." in page
    assert page.count("<pre>") == 2
