"""Messages are ids with arguments, and each package's code and catalogue agree on them."""

import ast
import re
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

import cardproof
from cardproof.models.kit.output.catalogue import By, Catalogue, Message
from cardproof.models.kit.output.messages import MISFITS
from cardproof.models.kit.registry import find_game
from cardproof.plugin.reading import Entry
from cardproof.queries.reading.files import entries_in

ROOT = Path(__file__).parents[2]
SOURCES = {path: path.read_text("utf-8") for top in ("models", "queries") for path in (ROOT / top).rglob("*.py")}
CATALOGUES = sorted(
    ".".join(("cardproof", *path.relative_to(ROOT).with_suffix("").parts))
    for path in SOURCES
    if path.name == "messages.py"
)

say = Catalogue(
    hit="{source} hits {targets}",
    spared="{source} spares {targets:or}",
    again="{first}, twice",
    left=By("cards", none="no cards", one="{cards} alone", many="{cards:count} cards", other="{cards:commas}"),
    turn=By("side", you="your turn", other="the {side}'s turn"),
    coin=By("heads", yes="heads", no="tails"),
)


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (say("hit", source="{A}", targets=["B", "C", "D"]), "{A} hits B, C and D"),
        (say("again", first=say("spared", source="A", targets=("B", "C"))), "A spares B or C, twice"),
        (say("left", cards=[]), "no cards"),
        (say("left", cards=["A"]), "A alone"),
        (say("left", cards=["A", "B"]), "A, B"),
        (say("left", cards=list("ABCDEFG")), "7 cards"),
        (say("turn", side="you"), "your turn"),
        (say("turn", side="opponent"), "the opponent's turn"),
        (say("coin", heads=False), "tails"),
    ],
)
def test_a_message_is_worded_in_the_form_that_its_arguments_pick(message, words):
    assert str(message) == words


def test_messages_are_compared_by_structure_and_not_by_their_words():
    assert len({say("hit", source="A", targets=["B"]), say("hit", targets=("B",), source="A")}) == 1
    one, two = say("hit", source="A", targets=["B and C"]), say("hit", source="A", targets=["B", "C"])
    assert str(one) == str(two)
    assert one != two


def ids_in(node):
    return [*ids_in(node.body), *ids_in(node.orelse)] if isinstance(node, ast.IfExp) else [ast.literal_eval(node)]


def calls_of(catalogue):
    """Each call's place, the ids that it may pass, and its arguments."""
    for path, source in SOURCES.items():
        is_its_own = catalogue.endswith(".".join(path.relative_to(ROOT).with_suffix("").parts))
        has_it = is_its_own or re.search(rf"from {catalogue} import .*\bsay\b", source)
        for node in ast.walk(ast.parse(source)) if has_it else ():
            if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "say":
                yield f"{path}:{node.lineno}", ids_in(*node.args), {it.arg: it.value for it in node.keywords}


def arguments_of(template):
    if isinstance(template, By):
        return {template.argument}.union(*map(arguments_of, template.forms.values()))
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def needed_by(template, arguments):
    """Where the call itself picks the form, only that form's."""
    if isinstance(template, By) and isinstance(picked := arguments.get(template.argument), ast.Constant):
        return {template.argument} | arguments_of(template.form(picked.value))
    return arguments_of(template)


@pytest.mark.parametrize("catalogue", CATALOGUES)
def test_each_message_is_used_and_each_use_has_the_right_arguments(catalogue):
    templates, used = import_module(catalogue).say.templates, set()
    for place, ids, arguments in calls_of(catalogue):
        assert set(ids) <= templates.keys(), place
        assert set().union(*(needed_by(templates[id], arguments) for id in ids)) <= arguments.keys(), place
        assert arguments.keys() <= set().union(*(arguments_of(templates[id]) for id in ids)), place
        used.update(ids)
    assert used == templates.keys()


@pytest.mark.parametrize("game", ["mtg", "pokemon", "vision", "duelmasters"])
def test_the_words_for_given_choices_are_used_and_have_the_right_arguments(game):
    [source] = (text for path, text in SOURCES.items() if path.name == "choices.py" and game in path.parts[-3:])
    calls = (each for each in ast.walk(ast.parse(source)) if isinstance(each, ast.Call))
    misfits = [each for each in calls if getattr(each.func, "attr", "") == "misfit"]
    own = {each.args[1].value: {keyword.arg for keyword in each.keywords} for each in misfits}
    passed = own | {id: arguments_of(template) for id, template in MISFITS.templates.items()}
    entries = find_game(game).choices
    assert own.keys() <= {id for each in entries for id in each.words.templates}
    for entry in entries:
        # An entry that reads its own value may name what that is about.
        places = {*map(str, entry.per), *["number"] * entry.in_turn, *["option"] * (type(entry).read is not Entry.read)}
        for id, template in entry.words.templates.items():
            allowed = {"number", "option"} if id == "share" else places | ({"value"} if id == "given" else passed[id])
            assert arguments_of(template) <= allowed, (entry.key, id)


def apart_from_words(answer):
    cited = [(line.step, line.rule) for line in answer.trace], [reason.rule for reason in answer.because]
    return answer.status, answer.outcome, answer.choices, cited, answer._broken_at


@pytest.mark.parametrize("game", ["mtg", "pokemon", "vision", "duelmasters"])
def test_answers_are_the_same_in_a_language_of_one_word(game, monkeypatch):
    questions = [entry.item.value for entry in entries_in(str(ROOT / f"tests/cases/{game}-source.yaml"))]
    in_english = [apart_from_words(cardproof.ask(each)) for each in questions]
    monkeypatch.setattr(Message, "__str__", lambda message: "ook")
    answers = [cardproof.ask(each) for each in questions]
    assert list(map(apart_from_words, answers)) == in_english
    assert {line.text for answer in answers for line in answer.trace} == {"ook"}
