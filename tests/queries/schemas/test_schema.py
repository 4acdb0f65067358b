import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

import cardproof
from cardproof.models.kit.registry import find_game, game_names
from cardproof.queries.answers import expectation
from cardproof.queries.answers.answer import Status, WholePlay
from cardproof.queries.batches.tasks import failure, lost
from cardproof.queries.reading.files import QUESTION_KEYS, entries_in
from cardproof.queries.revisions import loading
from cardproof.queries.revisions.written import rules as written_rules
from cardproof.queries.schemas import json_schema
from tests.queries.reading.samples import QUESTIONS

ROOT = Path(__file__).parents[3]
FIGHT = {"game": "mtg", "attackers": ["3/3 trample"], "blockers": ["1/1", "2/2"]}


@cache
def validator(kind):
    return Draft7Validator(json_schema(kind))


def documents(path):
    return [each for each in yaml.safe_load_all(path.read_text("utf-8")) if each]


@pytest.mark.parametrize("kind", [[], ["question"], ["revision"], ["game"], ["answer"]])
def test_the_command_prints_a_schema(run, kind):
    schema = json.loads(run("schema", *kind).out)
    assert schema["title"] == f"cardproof {kind[0] if kind else 'question'}"
    assert set(re.findall(r'#/definitions/([^"]+)', json.dumps(schema))) <= schema["definitions"].keys()
    if not kind:  # it holds the others
        Draft7Validator.check_schema(schema)


def test_a_misspelt_kind_is_bad_input(run):
    result = run("schema", "anwser")
    assert (result.code, "did you mean 'answer'" in result.err) == (2, True)


@pytest.mark.parametrize(
    "path", sorted([*ROOT.glob("tests/cases/*.yaml"), *ROOT.glob("examples/*.yaml")]), ids=lambda path: path.name
)
def test_real_questions_and_games_are_valid(path):
    for document in documents(path):
        validator("game" if "defines" in document else "question").validate(document)


@pytest.mark.parametrize("path", sorted(ROOT.glob("examples/revisions/*.yaml")), ids=lambda path: path.name)
def test_real_revisions_are_valid(path):
    [revision] = documents(path)
    validator("revision").validate(revision)
    assert not validator("revision").is_valid(revision | {"remvoe": []})
    assert not validator("revision").is_valid(revision | {"add": [{"id": "a", "says": "b", "wehn": "c"}]})


@pytest.mark.parametrize(
    "text",
    [
        "{game: MTG, attackers: 2/2, rules: 2020/09/25, as: Defender, require: lethal, blockers: null}",
        "{game: mtg, attackers: [{power: any, toughness: 1..10, damage: '１', keywords: 'Double-Strike, lure'}]}",
        "{game: Pokémon, attacker: {active: swsh8-156}, defender: {active: {hp: 10..}}, attack: Pain Explosion}",
        "{game: Duel Masters, cards: [{type: Cross-Gear, face_down: any, zone: any}]}",
        "{game: vision, effect: {may: {if: {exists: {}}, then: {do: draw}}}, responses: any}",
    ],
)
def test_short_forms_unknowns_and_other_spellings_are_valid(text):
    validator("question").validate(yaml.safe_load(text))


@pytest.mark.parametrize(
    ("game", "old", "new"),
    [
        *((game, *slip) for game in QUESTIONS for slip in [("name", "nmae"), ("rules", "rule"), ("best", "bets")]),
        ("mtg", "game: mtg", "game: mgt"),
        ("mtg", "game: mtg", ""),
        ("mtg", "power: 7", "power: 7.5"),
        ("mtg", "power: 7", "power: many"),
        ("mtg", "max player", "player"),
        ("mtg", "values: [9]", "valeus: [9]"),
        ("mtg", "values: [9]", "status: optimum"),
        ("mtg", "values: [9]", "outcome: {kils: 1}"),
        ("mtg", "rules: 2020-09-25", "choices: {asign: {}}"),
        ("pokemon", "attack: {damage: 70}", ""),
        ("vision", "equipment", "equipmnet"),
        ("duelmasters", "destroy:", "destory:"),
    ],
)
def test_a_slip_is_not_valid(game, old, new):
    validator("question").validate(yaml.safe_load(QUESTIONS[game]))
    slip = yaml.safe_load(QUESTIONS[game].replace(old, new))
    assert not validator("question").is_valid(slip)
    assert not validator("question").is_valid([slip])


def test_answers_of_every_status_are_valid(saved):
    pile = [{"name": "Top"}, {"type": "fortress", "under": "Top", "face_down": True}]
    conflict = {"game": "duelmasters", "cards": pile, "event": {"to_graveyard": "Top"}}
    asked = [
        *({"ask": verb} for verb in ("best", "resolve", "pareto", {"plays": 2}, {"odds": "kills > 0"})),
        *({"ask": {verb: claim}} for verb in ("can", "prove") for claim in ("kills < 3", "kills > 2")),
        {"attackers": ["any/3 trample"], "ask": {"best": "max player_damage"}},
        {"choices": {"assign": {"regular": {"A1": {"player": 3}}}}},
    ]
    answers = [cardproof.ask(FIGHT | each) for each in asked]
    answers += [cardproof.ask(yaml.safe_load(text)) for text in QUESTIONS.values()]
    answers.append(cardproof.ask(conflict | {"rules": ROOT / "examples/revisions/fortresses-stand.yaml"}))
    so_far = WholePlay(answers[0].outcome, answers[0].choices, {}, "", [1])
    gave_up = cardproof.ask(FIGHT, timeout=1e-9)
    [entry] = entries_in(str(saved("{}")))
    answers += [gave_up, replace(gave_up, best_so_far=so_far, bound=[2, None]), lost(entry, "memory ran out")]
    answers.append(failure(cardproof.QuestionError("bad")))
    assert {answer.status for answer in answers} == set(Status)
    for answer in answers:
        validator("answer").validate(answer.to_dict())
        assert not validator("answer").is_valid(answer.to_dict() | {"valeus": []})
    assert not validator("answer").is_valid(answers[0].to_dict() | {"outcome": {"kills": "two"}})


def test_it_has_the_keys_that_the_readers_have():
    definitions = json_schema()["definitions"]
    assert definitions["question"]["properties"].keys() == {*QUESTION_KEYS, "top", "each"}
    assert definitions["revision"]["properties"].keys() == set(loading.KEYS)
    assert definitions["mtg.add"]["properties"].keys() == set(written_rules.KEYS)
    assert definitions["answer"]["properties"].keys() == {*expectation._ANSWER_KEYS, "passed", "mismatches"}
    for name, text in QUESTIONS.items():
        with pytest.raises(cardproof.QuestionError, match="choose from") as error:
            cardproof.ask(yaml.safe_load(text) | {"choices": {"?": 1}})
        assert set(str(error.value).partition("choose from ")[2].split(", ")) == set(find_game(name).scenario.CHOICES)


def test_an_editor_has_a_description_of_each_key_and_words_to_offer():
    definitions = json_schema("question")["definitions"]
    scenarios = [each["then"] for each in definitions.pop("question")["allOf"]]
    assert len(scenarios) == len(game_names())
    records = [part for each in (*definitions.values(), *scenarios) for part in each.get("anyOf", [each])]
    keys = [pair for each in records for pair in each.get("properties", {}).items()]
    assert {key for key, schema in keys if "description" not in schema} == {"game"}
    offered = json.dumps(definitions)
    assert all(f'"{word}"' in offered for word in ("double strike", "darkness", "equipment", "tamaseed"))
