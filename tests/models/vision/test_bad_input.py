import pytest
import yaml

import cardproof
from cardproof.vision import Card, Condition, Effect, Selector, Situation

BASE = {"game": "vision", "board": [{"name": "Hero"}], "effect": {"name": "A", "do": "draw"}}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("{effect: {sequence: [{do: a, objet: {}}]}}", "effect.sequence[0].objet: unknown key 'objet'; did you mean"),
        ("{effect: {do: a, object: {type: charcter}}}", "did you mean 'character'?"),
        ("{effect: {do: a, may: {do: b}}}", "mixes the keys of clause and may"),
        ("{effect: {if_not: {do: b}}}", "'may' is missing"),
        ("{effect: {if: {exists: {}}}}", "'then' is missing"),
        ("{effect: {sequence: []}}", "the effect is empty"),
        ("{effect: {sequence: [{name: A}, {name: A}]}}", "two clauses are called 'A'"),
        ("{effect: {name: A, object: {holder_of: A}}}", "there is no earlier clause 'A'"),
        ("{effect: {sequence: [{object: {}}, {target: {other_than: A}}]}}", "a target is named at play"),
        ("{effect: {object: {all: true, count: 2}}}", "either 'count' or 'all'"),
        ("{effect: {object: {at_least: 2}}}", "goes with 'all: true'"),
        ("{effect: {object: {type: player, zone: hand}}}", "a player has no 'zone'"),
        ("{effect: {object: {count: any}}, responses: any}", "may add up to 20"),
        ("{text: 〔あなた〕はカードを引く。}", "exactly one of 'effect', 'text' and 'card'"),
        ("{effect: null, text: 〔あなたはカードを引く。}", "text: "),
        ("{board: [{name: X, set_on: Y}, {name: Y, set_on: X}]}", "runs in a circle: X on Y on X"),
        ("{board: [{name: Hero}, {name: Hero}]}", "board[1].name: two cards are called 'Hero'"),
        ("{responses: [{remove: Hiro}]}", "responses[0]: there is no card 'Hiro'; did you mean 'Hero'?"),
        ("{responses: [{remove: Hero, protect: Hero}]}", "exactly one of"),
        ("{unknown_cards: 21}", "one number up to 20"),
        ("{choices: {may: {A: true}}}", "there is no optional clause 'A'"),
        ("""{ask: {can: 'zone["Hero"] == "feild"'}}""", "'feild' is not a value that it can have"),
        ("{rules: printd}", "did you mean 'printed'?"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_fix(change, said):
    with pytest.raises(cardproof.QuestionError) as error:
        cardproof.ask(BASE | yaml.safe_load(change))
    assert said in str(error.value)


def test_a_near_miss_of_a_name_or_action_draws_a_warning():
    answer = cardproof.ask(BASE | {"effect": {"do": "discrad", "object": {"name": "Heroe"}}})
    assert [warning.rpartition(" ")[2] for warning in answer.warnings] == ["'Hero'?", "'discard'?"]


@pytest.mark.parametrize("rules", ["wiki", "printed", "2010-03-13"])
def test_the_longest_effect_is_answered_and_a_longer_one_refused(rules):
    clauses = [{"do": "sleep", "object": {"all": True}}] * 40
    question = BASE | {"rules": rules, "effect": {"sequence": clauses}, "ask": {"prove": 'resolves["AN"]'}}
    assert cardproof.ask(question).status == "proved"
    with pytest.raises(cardproof.QuestionError, match="may have 40"):
        cardproof.ask(question | {"effect": {"sequence": [{"sequence": clauses}, clauses[0]]}})


@pytest.mark.parametrize("depth", [21, 5000])
def test_deep_nesting_is_refused(depth):
    effect = {"do": "draw"}
    for _ in range(depth):
        effect = {"may": effect}
    with pytest.raises(cardproof.QuestionError, match="nested"):
        cardproof.ask(BASE | {"effect": effect})


def test_typed_classes_say_all_that_a_mapping_would():
    clause = Effect(do="doom", target=[Selector(type="character")])
    effect = Effect(if_=Condition(exists=Selector(name="Hero")), then=clause)
    situation = Situation(board=[Card(name="Hero", untargetable="any")], effect=effect)
    assert cardproof.prove(situation, "playable").unknowns == {'untargetable["Hero"]': True}
    assert cardproof.can(situation, 'resolves["A"]').outcome.resolves == {"A": True}
    assert [play.outcome.playable for play in cardproof.plays(situation, 9).plays] == [True, False]
