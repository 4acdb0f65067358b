"""A game of declarations alone: it writes no scenario class, board, outcome class, or code for its choices."""

import pickle
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

import cardproof
from cardproof.models.kit.registry import find_game
from cardproof.plugin import (
    COUNT,
    FLAG,
    Choice,
    Fact,
    Field,
    Form,
    Game,
    Key,
    Kind,
    OneOf,
    Pick,
    Rulebook,
    RuleSet,
    StepGraph,
    all_of,
    always,
    count,
    if_,
    total,
)
from cardproof.plugin.declaring import relation, scenario_class
from cardproof.queries.schemas import json_schema

SHIP, SIDE = Kind("ship", lists=("ships",)), Kind("side", labels=("navy", "pirate"))
CARGO = Kind("cargo", labels=("tea", "silk"))

hull = Key("hull", COUNT, (SHIP,), "The shot that sinks it.", "{ship}'s hull is {value}", required=True)
carries = Key("carries", FLAG, (SHIP, CARGO), "Its cargo.", "{ship} [has|has no] {cargo}", listed=True)
shot = Key("shot", COUNT, (SIDE,), "What it can fire.", "the {side} has {value} shot")
KEYS = (hull, carries, shot)
Convoy = scenario_class("Convoy", "convoy", KEYS)

ONLY = Kind("option", labels=("only",))
line = Pick("line", (), "sail", "The order of sailing.", Form("order", SHIP), by="navy")
escort = Pick("escort", (), "sail", "The escorted ship.", Form("one", SHIP), by="navy")
colours = Pick("colours", (SIDE,), "sail", "Its flag.", Form("label", ONLY, OneOf(("own", "black", "white"))))
hails = Pick("hails", (SHIP,), "fire", "Whether it is hailed.", Form("flag", ONLY), by="pirate", prefers="fewest")
fire = Pick("fire", (), "fire", "The shot at each ship.", Form("shares", SHIP), by="pirate", prefers="first")
LADEN = SHIP.where("it has tea", lambda board, ship: (carries, (ship, "tea")) in board.givens)
search = Pick("search", (), "fire", "The ships that are searched.", Form("set", LADEN), by="pirate", prefers="first")
sunk = Fact("sunk", FLAG, (SHIP,), "fire", "It sinks.")

rules = Rulebook("Convoy")


@rules.restricts("1", line)
def each_has_a_place(play):
    """Each place in the line has one ship."""
    places = line(play).values()
    return always(all_of(count(each == place for each in places) == 1 for place in range(len(places))))


@rules.restricts("2", escort)
def one_is_escorted(play):
    """At most one ship is escorted."""
    return always(count(escort(play).values()) <= 1)


@rules.restricts("3", fire)
def all_shot_is_fired(play):
    """The pirate fires all its shot."""
    return always(total(fire(play).values()) == shot(play, "pirate"))


@rules.decides("4", sunk)
def shot_sinks(play, ship):
    """A ship sinks under as much shot as it has hull, and one more if it is escorted."""
    return always(fire(play)[ship] >= hull(play, ship) + if_(escort(play)[ship], 1, 0))


def convoy(*more):
    return Game(
        title="Convoy",
        rule_sets=[RuleSet("first", rules, steps=StepGraph([("sail", "fire")]), says="All of it.")],
        sides=("pirate", "navy"),
        scenario=Convoy,
        outcome_fields=[Field.of(sunk)],
        vocabulary=[
            *KEYS,
            line,
            escort,
            colours,
            hails,
            fire,
            search,
            sunk,
            relation("ships", to=SHIP, means="All."),
            *more,
        ],
        default_goals={"pirate": ['max sunk["Rose"]'], "navy": ['min sunk["Rose"]']},
    )


CONVOY = convoy()

SHIPS = [{"hull": 1, "carries": "Tea"}, {"name": "Rose", "hull": 2}]
QUESTION = {"game": "convoy", "ships": SHIPS, "pirate": {"shot": 4}}
MADE = {
    "line": ["Rose", "S1"],
    "escort": "S1",
    "colours": {"navy": None, "pirate": "black"},
    "hails": {"S1": False, "Rose": True},
    "fire": {"Rose": 4},
    "search": [],
}


@pytest.fixture(autouse=True)
def _installed(install_game):
    install_game("convoy", f"{__name__}:CONVOY", Path(__file__).parents[2])


def resolved(**choices):
    return cardproof.ask(QUESTION | {"ask": "resolve", "choices": MADE | choices})


def test_each_shape_is_printed_as_it_is_given():
    answer = resolved()
    assert (answer.status, answer.choices, answer.outcome.sunk) == ("resolved", MADE, {"S1": False, "Rose": True})


def test_names_are_read_as_people_type_them():
    assert resolved(line=["rose", "Ｓ1"], fire={"ROSE": "4", "S1": 0}).choices == MADE


def test_ties_go_as_each_choice_prefers():
    choices = cardproof.ask(QUESTION | {"choices": {"escort": "Rose"}}).choices
    assert (choices["fire"], choices["search"]) == ({"S1": 1, "Rose": 3}, ["S1"])
    assert choices["hails"] == {"S1": False, "Rose": False}


@pytest.mark.parametrize(
    ("choices", "why"),
    [
        ({"line": ["Rose", "Rose"]}, "line is Rose, but each may be named only once"),
        ({"search": "Rose"}, "search is Rose, but Rose is no option there"),
        ({"fire": {"Rose": 1}}, "fire is Rose 1"),
        ({"escort": ["S1", "Rose"]}, "escort is S1 and Rose"),
    ],
)
def test_a_choice_that_cannot_be_made_is_illegal(choices, why):
    answer = resolved(**choices)
    assert (answer.status, answer.summary) == ("illegal", f"The given choices are not legal: {why}.")


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"choices": {"line": ["Rose", "Ruse"]}}, "choices.line[1]: there is no ship 'Ruse'; did you mean 'Rose'?"),
        ({"choices": {"fire": {"Rose": None}}}, "choices.fire.Rose: give its number, or leave this ship out for none"),
        ({"choices": {"colours": {"navy": "red"}}}, "choices.colours.navy: there is no such value as 'red'"),
        ({"choices": {"hails": {"Rose": "2"}}}, "choices.hails.Rose: expected true or false"),
        ({"choices": {"fyre": {}}}, "choices.fyre: unknown key 'fyre'; did you mean 'fire'?"),
        ({"ships": [{"hull": 1, "carries": "tee"}]}, "ships[0].carries[0]: there is no cargo 'tee'"),
        ({"ships": [{"hull": 1, "name": "S2"}, {"hull": 1}]}, "ships[1].name: two entries are called 'S2'"),
        ({"ships": [{"hull": 1, "name": "navy"}]}, "ships[0].name: 'navy' has a meaning of its own"),
        ({"ships": [{}]}, "ships[0]: 'hull' is missing"),
    ],
)
def test_bad_input_is_refused_with_its_place(change, error):
    with pytest.raises(cardproof.QuestionError) as raised:
        cardproof.ask(QUESTION | change)
    assert str(raised.value).startswith(error)


def test_its_keys_may_be_unknown():
    question = QUESTION | {"pirate": {"shot": "any"}}
    assert cardproof.ask(question | {"ask": {"prove": 'shot["pirate"] >= 2 or not sunk["Rose"]'}}).status == "proved"


def test_its_scenario_and_outcome_can_go_between_processes():
    scenario, outcome = find_game("convoy").scenario(ships=SHIPS, pirate={"shot": 4}), resolved().outcome
    assert pickle.loads(pickle.dumps((scenario, outcome))) == (scenario, outcome)


def test_the_json_schema_has_its_parts_choices_and_outcome():
    questions, answers = (Draft7Validator(json_schema(each)) for each in ("question", "answer"))
    questions.validate(QUESTION | {"choices": MADE})
    assert not questions.is_valid(QUESTION | {"choices": {"fyre": {}}})
    assert not questions.is_valid(QUESTION | {"ships": [{"hul": 1}]})
    answer = resolved().to_dict()
    answers.validate(answer)
    assert not answers.is_valid(answer | {"outcome": {"sunk": {"Rose": 1}}})


@pytest.mark.parametrize(
    "declare",
    [
        lambda: Form("each", SHIP),
        lambda: Form("label", SHIP),
        lambda: Form("set", SHIP, COUNT),
        lambda: Form("heap", SHIP),
        lambda: convoy(Pick("flee", (), "sail", "Nobody decides it.", Form("flag", ONLY))),
        lambda: convoy(Choice("flee", FLAG, (), "sail", "It has no options.")),
        lambda: scenario_class("Pairs", "pairs", [Key("gap", COUNT, (SHIP, SHIP), "How far.", "{value} apart")]),
    ],
)
def test_a_declaration_that_cannot_work_is_refused(declare):
    with pytest.raises(TypeError):
        declare()
