import json

import pytest

CLEAN = """\
game: mtg
rules: 2020-09-25
attackers:
  - {name: 大喰らいのワーム, power: 7, toughness: 7, colors: [green], keywords: [double strike, trample]}
blockers:
  - {name: 石の壁, power: 5, toughness: 5, keywords: [protection from green], blocks: 大喰らいのワーム}
ask: {best: [max player_damage]}
"""


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp932"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n"),
        f"%YAML 1.2\n---\n{CLEAN}...\n",
        CLEAN.replace("7", "７"),
        CLEAN.replace("power: 7", "Power: '7'"),
        CLEAN.replace("mtg", "MTG").replace("green", "Green").replace("max player_damage", "MAX Player_Damage"),
        CLEAN.replace("[double strike, trample]", "'Double-Strike, TRAMPLE'"),
        CLEAN.replace("[green]", "G"),
        CLEAN.replace("2020-09-25", "2020/9/25"),
        CLEAN.replace("2020-09-25", "2020年9月25日"),
        CLEAN.replace("2020-09-25", "25.09.2020"),
        CLEAN.replace("2020-09-25", "Sep 25, 2020"),
        CLEAN.replace(": ", ":\N{NO-BREAK SPACE}"),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_answer(run, saved, content):
    assert run("ask", saved(content), "--json") == run("ask", saved(CLEAN, "clean.yaml"), "--json")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Noë Fésö-Foçtömî", "utf-8"), ("镀扣沟盔", "utf-8"), ("壁", "cp932"), ("Café wall", "cp1252")],
)
@pytest.mark.filterwarnings("ignore::UnicodeWarning")
def test_a_few_letters_beyond_ascii_are_read_rightly(run, saved, name, encoding):
    content = f"game: mtg\nname: {name}\nattackers: [1/1]\n{'# a comment' * 20}".encode(encoding)
    assert run("ask", saved(content), "--json").answers[0]["name"] == name


QUESTION = {"game": "mtg", "attackers": [{"name": "No 🐉", "power": 2, "toughness": 2}]}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("list.json", json.dumps([QUESTION, QUESTION], indent="\t")),
        ("flat.json", json.dumps([QUESTION, QUESTION])),
        ("lines.jsonl", f"{json.dumps(QUESTION)}\n" * 2),
        ("lines.txt", f"{json.dumps(QUESTION)}\n" * 2),
        ("documents.yaml", f"---\n{json.dumps(QUESTION)}\n" * 2),
        ("indented.yaml", f"  - {json.dumps(QUESTION)}\n" * 2),
        ("joined.yaml", f"---\n\ufeff{json.dumps(QUESTION)}\n" * 2),
        ("merged.yaml", f"- &one {json.dumps(QUESTION)}\n- {{<<: *one, note: again}}"),
    ],
)
def test_a_file_holds_many_questions(run, saved, name, content):
    answers = run("ask", saved(content, name), "--json").answers
    assert [answer["outcome"]["dies"] for answer in answers] == [{"No 🐉": False}] * 2


@pytest.mark.parametrize(
    ("broken", "said"),
    [
        ('{game: mtg, require: [dies["A"]]}', ":2: cannot read"),
        ("{game: mtg, game: mtg}", ":2: the key 'game' is given twice"),
        ("*nowhere", ":2: the alias *nowhere has no anchor"),
        ("just words", ":2: a question is a mapping"),
        ("[" * 200 + "]" * 200, "nested more than 150 deep"),
        (
            "{a0: &a0 [x], " + ", ".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]" for n in range(9)) + "}",
            "more than 1,000,000 values",
        ),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_item_loses_no_other(run, saved, broken, said):
    first, error, last = run("ask", saved(f"- &q {{game: mtg, attackers: [1/1]}}\n- {broken}\n- *q"), "--json").answers
    assert first == last
    assert first["status"] == "optimal"
    assert said in error["message"]


def test_json_with_a_mapping_on_a_line_of_its_own_is_one_question(run, saved):
    path = saved('{"game": "mtg", "attackers": [\n{"power": 7, "toughness": 7}\n]}', "question.json")
    assert [answer["status"] for answer in run("ask", path, "--json").answers] == ["optimal"]


def test_an_error_names_the_line_of_the_offending_value(run, saved):
    assert run("ask", saved(CLEAN.replace("blocks: 大喰らい", "blocks: 大食らい"))).err.endswith(
        "questions.yaml:6: blockers[0].blocks: "
        "there is no attacker '大食らいのワーム'; did you mean '大喰らいのワーム'?\n"
    )


@pytest.mark.parametrize("content", ["", "# nothing\n", "[]"])
def test_an_empty_file_is_bad_input(run, saved, content):
    result = run("ask", saved(content))
    assert result.code == 2
    assert "empty" in result.err
