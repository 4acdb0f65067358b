"""Bad input gets exit code 2 and one message, with the file, the line, the offending text and the fix."""

import pytest

from tests.queries.reading.samples import DUEL_MASTERS, MTG, POKEMON, QUESTIONS, VISION


def assert_refused(result, place, *said):
    assert (result.code, result.out, result.err.count("\n")) == (2, "", 1), result
    assert all(each in result.err for each in (place, *said)), result.err
    assert len(result.err) < 700


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("requier: []", ["'requier'", "'require'"]),
        ("game: mtg", ["'game' is given twice", "keep one"]),
        ("Require: [1.5 > 1]", ["1.5", "multiply through"]),
        ("require: 1/2 > 1", ["1 / 2", "multiply through"]),
        ("require: len(x) > 1", ["len(x)", "implies(a, b)"]),
        ('require: [x["Wall"]]', ['x["Wall"]', "quotes"]),
        ("require: [implies(true, true)]", ["implies(true", "quotes"]),
        ("note: {can: min(1, 2, 3) > 0}", ["'min(1, 2, 3) > 0'", "quotes"]),
        (f"require: {'9' * 19} > 1", ["9" * 19, "18 digits"]),
        (f"require: {'9' * 5000} > 1", ["999", "18 digits"]),
        ("note: a\x01b", [r"a\x01b", "control character"]),
        ("```", ["```", "Markdown"]),
        ("note: " + "[" * 100_000, ["150 deep"]),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
@pytest.mark.parametrize("game", QUESTIONS)
def test_a_bad_last_line(run, saved, game, line, said):
    question = QUESTIONS[game]
    assert_refused(run("ask", saved(f"{question}{line}\n")), f"questions.yaml:{question.count(chr(10)) + 1}:", *said)


@pytest.mark.parametrize(
    ("question", "old", "new", "line", "said"),
    [
        (MTG, "trample", "trampel", 4, ["'trampel'", "'trample'"]),
        (
            MTG,
            "trample",
            f"ward {'9' * 60}x",
            4,
            ["unknown keyword 'ward 999"],
        ),  # a careless pattern never ends on this
        (MTG, "max player_damage", "max player_damge", 7, ["'player_damge'", "'player_damage'"]),
        (MTG, "max player_damage", "mxa kills", 7, ["'mxa kills'", "'max kills'"]),
        (MTG, "blocks: ワーム", "blocks: ワーン", 6, ["'ワーン'", "'ワーム'"]),
        (MTG, "Wall", "ワーム", 6, ["'ワーム'", "rename"]),
        (MTG, "power: 5", "power: 5.5", 6, ["'5.5'", "whole number"]),
        (MTG, "power: 5", f"power: {'9' * 16}", 6, ["9" * 16, "15 digits"]),
        (MTG, "blockers:\n  - {name: Wall, power: 5", "Blockers:\n  - {name: Wall, Power: x", 6, ["'x'"]),
        (MTG, "2020-09-25", "1999/01/01", 2, ["1999-01-01", "2009-07-11, 2010-07-16, 2024-11-08"]),
        (POKEMON, "hp: 270", "hpp: 270", 6, ["'hpp'", "'hp'"]),
        (POKEMON, "weakness: fire", "weakness: fier", 6, ["'fier'", "'fire'"]),
        (POKEMON, "max damage", "max damge", 8, ["'damge'", "'damage'"]),
        (POKEMON, "max damage", "'max hp[\"Wal\"]'", 8, ["'Wal'", "'Wall'"]),
        (POKEMON, "Wall", "リザードン", 6, ["'リザードン'", "rename"]),
        (POKEMON, "damage: 70", "damage: 1/2", 7, ["'1/2'", "whole number"]),
        (POKEMON, "2020-09-25", "1990-01-01", 2, ["1990-01-01", "wizards, modern"]),
        (VISION, "equipment", "equipmnet", 5, ["'equipmnet'", "'equipment'"]),
        (VISION, "resolves", "resolvs", 8, ["'resolvs'", "'resolves'"]),
        (VISION, "name: Wall", "name: ルーミア", 5, ["'ルーミア'", "rename"]),
        (VISION, "type: character", "set_on: Wall", 4, ["ルーミア on Wall on ルーミア", "remove one"]),
        (VISION, "unknown_cards: 0", "unknown_cards: 0.5", 6, ["'0.5'", "whole number"]),
        (VISION, "2020-09-25", "2001-01-01", 2, ["2001-01-01", "wiki", "2010-03-13"]),
        (VISION, "破棄する。", "破棄する。" + "その後、カードを1枚引く。" * 40, 7, ["カードを1枚引く", "at most 40"]),
        (DUEL_MASTERS, "cross gear", "cross gaer", 4, ["'cross gaer'", "'cross gear'"]),
        (DUEL_MASTERS, '"Wall"', '"Wal"', 7, ["'Wal'", "'Wall'"]),
        (DUEL_MASTERS, "name: Wall", "name: ワールド", 5, ["'ワールド'", "rename"]),
        (DUEL_MASTERS, "saver: Dragon", "under: Wall", 5, ["Wall under Wall", "remove 'under'"]),
        (DUEL_MASTERS, "2022-04-08", "1990-01-01", 2, ["1990-01-01", "2022-04-07, 2022-04-08"]),
        (DUEL_MASTERS, "cards:\n", "cards:\n" + "  - {}\n" * 79, 3, ["80 cards", "81"]),
    ],
    ids=lambda value: value[:14] if isinstance(value, str) else "",
)
def test_a_mistake_in_a_question(run, saved, question, old, new, line, said):
    assert_refused(run("ask", saved(question.replace(old, new))), f"questions.yaml:{line}:", *said)


def test_the_line_is_found_where_one_item_stands_for_a_list(run, saved):
    question = "game: vision\neffect:\n  do: draw\n  target:\n    type: spell\n    count: x\n"
    assert_refused(run("ask", saved(question)), "questions.yaml:6:", "'x'")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("board: [" + "{}," * 20_001, "more than 20,000 items"),
        ("require: [" + "a," * 150_001, "more than 150,000 items"),
        (
            f"effect: {{sequence: [&a {{sequence: [&b {{sequence: [{'{do: x},' * 40}]}}{',*b' * 39}]}}{',*a' * 39}]}}",
            "40 clauses",
        ),
    ],
    ids=["cards", "items", "aliased clauses"],
)
def test_what_is_far_too_long_is_refused_before_its_end(run, saved, line, said):
    assert_refused(run("ask", saved(f"game: vision\n{line}")), "questions.yaml:2:", said)


def test_an_opening_comment_in_another_style_is_named(run, saved):
    file = saved('// exported\n{\n  "game": "mtg"\n}', "noted.json")
    for command in (["ask"], ["rules", "mtg"], ["check", "mtg", "--accept"]):
        assert_refused(run(*command, file), "noted.json:1:", "'// exported'", "starts with #")


def test_utf_16_without_its_mark_is_named(run, saved):
    assert_refused(run("ask", saved("game: mtg".encode("utf-16-le"))), "questions.yaml:1:", "UTF-16", "UTF-8")


@pytest.mark.parametrize("content", ["", "\n", "[]", b"\xef\xbb\xbf"])
def test_an_empty_file_is_told_what_it_should_hold(run, saved, content):
    file = saved(content, "empty.json")
    assert_refused(run("ask", file), "empty.json:1:", "empty of questions")
    assert_refused(run("rules", "mtg", file), "empty.json:1:", "empty of revisions")
    assert_refused(run("check", "mtg", "--accept", file), "empty.json:1:", "empty", "cardproof check --json")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("base: house.yaml", ["own base", "house.yaml builds on house.yaml", "2024-11-08"]),
        ("base: house", ["own base", "'house'", "2024-11-08"]),
        ("remove: [702.2x]", ["'702.2x'", "'702.2c'"]),
        ("replace: [{id: 704.5c, says: x, when: min(1, 2) > 0}]", ["'min(1, 2) > 0'", "quotes"]),
    ],
)
def test_a_mistake_in_a_revision(run, saved, line, said):
    assert_refused(run("rules", "mtg", saved(f"game: mtg\n{line}", "house.yaml")), "house.yaml:2:", *said)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("", [":1 is empty"]),
        ('[\n{"name": "Wurm" "power": "7"}]', [":2 ", '"Wurm" "power"', "mend it"]),
        ('[{"name": "Wurm", "power": "7", "power": "8"}]', ["'power' is given twice for 'Wurm'", "keep one"]),
    ],
)
def test_a_mistake_in_a_card_file(run, saved, content, said):
    assert_refused(run("mtg", "Wurm", "--cards", saved(content, "cards.json")), "cards.json", *said)
