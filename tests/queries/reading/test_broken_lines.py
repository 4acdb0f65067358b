"""A line that is cut short is reported at its own number, and costs no other question."""

import json

import pytest

from cardproof.queries.reading.files import entries_in


def line(name, encoding="utf-8"):
    return json.dumps({"name": name, "game": "mtg", "attackers": ["2/2"]}, ensure_ascii=False).encode(encoding)


@pytest.fixture(params=["named as lines", "named otherwise", "long", "pipe"])
def told(request, run, saved):
    """Each answer's name or, for an error, its message from the line's number on."""

    def ask(*lines):
        content = b"\n".join([*lines, b"#" * 2**16 if request.param == "long" else b""])
        file = saved(content, "many.jsonl" if request.param == "named as lines" else "many.txt")
        source = "-" if request.param == "pipe" else str(file)
        answers = run("ask", source, "--json", stdin=content).answers
        return [each.get("name") or each["message"].removeprefix(source).partition(":")[2] for each in answers]

    return ask


@pytest.mark.filterwarnings("error::UnicodeWarning")
@pytest.mark.parametrize("name", ["ワーム", "壁", "Café", "🐉", "Жук"])
def test_a_line_cut_inside_any_character_is_that_lines_error(told, name):
    whole = line(name)
    for cut in (place for place, byte in enumerate(whole) if 0x80 <= byte < 0xC0):
        first, error, last = told(whole, whole[:cut], whole)
        assert (first, last) == (name, name)
        assert error.startswith("""2: this line is not UTF-8 after '{"name": \"""")
        error, last = told(whole[:cut], line("plain"))
        assert (error.startswith("1: this line is not UTF-8"), last) == (True, "plain")


@pytest.mark.filterwarnings("error::UnicodeWarning")
@pytest.mark.parametrize("neighbour", ["plain", "壁"])
def test_a_line_that_lost_a_byte_is_never_answered_under_a_garbled_name(told, neighbour):
    whole = line("ワーム壁")
    for lost in (place for place, byte in enumerate(whole) if byte > 0x7F):
        error, other = told(whole[:lost] + whole[lost + 1 :], line(neighbour))
        assert (error.startswith("1: this line is not UTF-8"), other) == (True, neighbour)


def test_a_line_in_a_code_page_is_an_error_among_lines_in_utf_8(told):
    error, other = told(line("ワーム", "cp932"), line("ワーム"))
    assert (error.startswith("1: this line is not UTF-8"), other) == (True, "ワーム")


@pytest.mark.filterwarnings("ignore::UnicodeWarning")
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp932", ["石の壁"]),
        ("cp932", ["魍魎"]),
        ("cp932", ["魍魎", "ﾜｰﾑ", "大喰らいのワーム"]),
        ("cp1252", ["Pokémon", "Café’s", "Café"]),
    ],
)
def test_lines_that_are_all_in_a_code_page_still_open(told, encoding, names):
    assert told(*(line(name, encoding) for name in names)) == names


def test_shift_jis_may_be_cut_too(told):
    whole = line("ワーム", "cp932")
    first, error, last = told(whole, whole[:11], whole)
    assert (first, error[:2], last) == ("ワーム", "2:", "ワーム")


def test_utf_16_may_be_cut_too(saved):
    first, error = entries_in(str(saved((line("壁") + b"\n" + line("壁")).decode().encode("utf-16")[:-1], "a.jsonl")))
    assert (first.item.value["name"], error.item.line, "cut short" in error.item.problem) == ("壁", 2, True)


def test_a_damaged_item_of_a_yaml_list_garbles_no_other(saved):
    good, bad = entries_in(str(saved("- name: ワーム\n- game: mtg\n  name: ワーム".encode()[:-1])))
    assert (good.item.value, bad.item.line, "not UTF-8" in bad.item.problem) == ({"name": "ワーム"}, 3, True)


@pytest.mark.parametrize("broken", [b'{"attackers": [', b'{"attackers": [{', b'{"game":', b'{"a": [1,', b"{", b"["])
def test_a_line_that_ends_open_is_blamed_and_takes_no_other(told, broken):
    for before in (0, 1):
        for after in (0, 1, 2):
            answers = told(*[line("good")] * before, broken, *[line("good")] * after)
            assert answers.pop(before).startswith(f"{before + 1}: cannot read '{broken.decode()}'")
            assert answers == ["good"] * (before + after)


@pytest.mark.parametrize("ending", ["", "\n", "\r\n\r\n", "\n# more\n\n", "\n...\n", "\n---\ngame: mtg\n"])
@pytest.mark.parametrize(
    "text",
    [
        "game: mtg\nattackers: [",
        "game: mtg\nattackers: [1/1,",
        "game: mtg\ndefender: {life: ",
        "game: mtg\nattackers: [  # two\n  - 1/1\n  - 2/2",
        "game: mtg\nname: 'Wurm",
        "game: mtg\nattackers",
        '{"game": "mtg",\n "attackers": [',
    ],
)
def test_a_document_that_is_left_open_is_blamed_where_it_is(saved, text, ending):
    broken = entries_in(str(saved(text + ending)))[0].item
    assert broken.line == 2
    assert broken.problem.startswith(f"cannot read {text.splitlines()[1].strip()!r}")


def test_a_stray_comma_is_blamed_on_its_own_line(saved):
    assert entries_in(str(saved("attackers: [\n  1/1,\n  , 2/2]")))[0].item.line == 3


def test_json_whose_second_line_closes_the_first_is_one_question(saved):
    [entry] = entries_in(str(saved('{"game": "mtg", "defender":\n{"life": 3}}', "one.json")))
    assert entry.item.value == {"game": "mtg", "defender": {"life": "3"}}
