"""One declaration gives a key's field, reason, names, witness and scope."""

import pickle
from collections.abc import Sequence
from types import SimpleNamespace

import pytest

from cardproof.models.kit.vocabulary import exported
from cardproof.plugin import (
    COUNT,
    FLAG,
    INTEGER,
    Fact,
    Field,
    Key,
    Kind,
    OneOf,
    Play,
    Range,
    RuleSet,
    Schema,
    StepGraph,
)
from cardproof.plugin.declaring import derived, left_unknown, scenario_class, state, written
from cardproof.plugin.reading import QuestionError

UNIT = Kind("unit", lambda board: ["Knight", "Squire"])
SKILL = Kind("skill", labels=("ride", "swim"))

might = Key("might", INTEGER, (UNIT,), "Its might.", "{unit}'s might is {value}", required=True, unknown="-5..")
rank = Key("rank", Range(1, 5), (UNIT,), "Its rank.", "{unit}'s rank is {value}", default=None)
immune = Key("immune", FLAG, (UNIT,), "Nothing harms it.", "{unit} [is|is not] immune")
shield = Key("shield", COUNT, (UNIT,), "What it stops.", "{unit} has [{value}|no] shield", words={"all": immune})
stance = Key("stance", OneOf(("up", "down")), (UNIT,), "How it is.", "{unit} [stands|lies]", what="stance")
knows = Key("knows", FLAG, (UNIT, SKILL), "A skill.", "{unit} [can|cannot] {skill}", listed=True, unknown=["swim"])
travels = Key("travels", FLAG, (UNIT, SKILL), "A way.", "{unit} may {skill}", listed=True, repeats=True)
reach = Key("reach", COUNT, (UNIT,), "How far.", "{unit}'s reach is {value}", default=1, words={"all": None})
year = Key("year", COUNT, (), "The year.", "the year is {value}", required=True)

Almanac = scenario_class("Almanac", "almanac", [year])


class Skills(Schema):
    skills: Sequence[str] = knows.field()


class Unit(Skills):
    might: int | Range = might.field()
    rank: int | Range | None = rank.field()
    prevent: int | Range | str = shield.field()
    stance: str = stance.field()
    maybe: Skills = Skills()


class Scout(Schema):
    rank: int | Range | None = rank.field()
    reach: int | Range | str | None = reach.field(optional=True)
    by_water: Sequence[str] = travels.field(among=("swim", "row"))
    by_land: Sequence[str] = travels.field(read=lambda value: tuple(value.lower().split()))
    maybe: Sequence[str] = travels.field(maybe=True)


class Page(Schema):
    skills: Sequence[str] = knows.field()
    maybe: Sequence[str] = knows.field(maybe=True)


def givens_of(keys, part=Unit):
    givens = {}
    state(givens, part.read(keys), "Knight")
    return givens


def play_of(keys, unknowns=None, part=Unit):
    board = SimpleNamespace(givens=givens_of(keys, part), decisions=[])
    return Play(RuleSet("none", [], steps=StepGraph([("a", "b")]), says=""), board, unknowns=unknowns)


def test_a_part_states_its_values_and_unknowns_however_they_are_typed():
    keys = {
        "Might": "-２",
        "rank": "ANY",
        "prevent": "All",
        "stance": "any",
        "skills": "ride",
        "maybe": {"skills": "swim"},
    }
    assert {(key.name, *index[1:]): value for (key, index), value in givens_of(keys).items()} == {
        ("might",): -2,
        ("rank",): Range(1, 5),
        ("immune",): True,
        ("stance",): stance.sort,
        ("knows", "ride"): True,
        ("knows", "swim"): FLAG,
    }


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"might": None}, "'might' is missing; add it"),
        ({"rank": 6}, "rank: this must be from 1 to 5, and it is 6"),
        ({"rank": "0..2"}, "rank: this must be at least 1, and it is 0"),
        ({"stance": "dwon"}, "stance: there is no stance 'dwon'; did you mean 'down'?"),
        ({"skills": "ride", "maybe": {"skills": "ride"}}, "maybe.skills: 'ride' is given twice; keep one"),
    ],
)
def test_a_bad_value_is_refused_at_its_place(keys, message):
    with pytest.raises(QuestionError) as error:
        givens_of({"might": 1} | keys)
    assert str(error.value) == message


@pytest.mark.parametrize(
    "keys",
    [{"might": 0}, {"might": 1, "rank": 1, "prevent": "all"}, {"might": 1, "stance": "down", "skills": ["ride"]}],
)
def test_a_witness_is_the_part_that_was_stated(keys):
    assert written(play_of({"prevent": 0, "stance": "up"} | keys), Unit, "Knight") == keys


def test_a_scope_leaves_every_key_unknown_and_a_witness_settles_them():
    scope = left_unknown(Unit)
    values = {might: -5, rank: 2, shield: 0, stance: "up", knows: True}
    assert givens_of(scope)[might, ("Knight",)] == Range(-5)
    assert {key for key, _ in play_of(scope).unknowns} == set(values)
    play = play_of(scope, {each: values[each[0]] for each in givens_of(scope)})
    assert written(play, Unit, "Knight") == {"might": -5, "rank": 2, "skills": ["swim"]}


def test_a_witness_shares_a_listed_key_out_among_its_fields():
    keys = {"by_water": "swim, swim", "by_land": "Ride", "maybe": "row, walk, crawl"}
    unknowns = {(travels, ("Knight", way)): way != "crawl" for way in ("row", "walk", "crawl")}
    play = play_of(keys, unknowns, Scout)
    assert written(play, Scout, "Knight") == {"by_water": ["swim", "row"], "by_land": ["ride", "walk"]}


def test_a_scope_may_leave_only_some_keys_unknown():
    assert left_unknown(Unit, "prevent", "might") == {"prevent": "any", "might": "-5.."}


def test_a_scope_fills_a_flat_maybe():
    assert givens_of(left_unknown(Page), Page) == {(knows, ("Knight", "swim")): FLAG}


@pytest.mark.parametrize(
    ("part", "key", "where"), [(Page, "skills", "in both 'skills' and"), (Scout, "by_water", "both given and in")]
)
def test_a_member_cannot_be_both_known_and_unknown(part, key, where):
    with pytest.raises(QuestionError, match=f"maybe: 'swim' is {where} 'maybe'; keep one"):
        givens_of({key: "swim", "maybe": "swim"}, part)


def test_a_word_for_no_flag_stays_in_its_field_and_states_nothing():
    assert (Scout().reach, Scout(reach="All").reach) == (None, "all")
    assert givens_of({"reach": "all"}, Scout) == {}


def test_a_reason_picks_its_words_by_the_value_and_leaves_a_name_as_it_is():
    assert [str(shield.says(value, "Knight")) for value in (0, Range(1, 2))] == [
        "Knight has no shield",
        "Knight has from 1 to 2 shield",
    ]
    assert str(stance.says("down", "[a|b] {value}")) == "[a|b] {value} lies"
    assert str(stance.says(OneOf(("up",)), "Knight")) == "stance[Knight] is one of up"
    assert str(knows.says(False, "Knight", "swim")) == "Knight cannot swim"


def test_values_that_share_a_sentence_are_one_reason():
    has = Key("has", FLAG, (UNIT, SKILL), "A skill.", "{unit} [can {skill}|has no skills but those given]")
    assert has.says(False, "Knight", "ride") == has.says(False, "Knight", "swim") != has.says(False, "Squire", "swim")
    assert has.says(True, "Knight", "ride") != has.says(True, "Knight", "swim")


@pytest.mark.parametrize("reason", ["{card} is tall", "{unit} [is|is not|may be] tall", "{unit"])
def test_a_slip_in_a_reason_is_found_as_it_is_declared(reason):
    with pytest.raises(TypeError, match=r"the reason of tall may hold \{value\}, \{unit\}"):
        Key("tall", FLAG, (UNIT,), "It is tall.", reason)


def test_a_default_outside_the_sort_is_refused():
    with pytest.raises(TypeError, match="life is 1 or more, so its default cannot be 0"):
        Key("life", Range(1), (), "Its life.", "its life is {value}")


def test_a_key_with_no_default_can_be_read_only_where_it_is_given():
    play, only = play_of({"might": 1, "rank": 3}), exported([rank])["rank"].only
    assert Field.of(rank).read(play, "Knight") == 3
    assert (only.holds(play.board, "Knight"), only.holds(play.board, "Squire")) == (True, False)
    with pytest.raises(QuestionError, match="exists only where the scenario gives it"):
        Field.of(rank).read(play, "Squire")


def test_a_fact_takes_its_index_names_and_their_limits_from_its_kinds():
    other = UNIT.called("other").where("they differ", lambda board, unit, other: unit != other)
    export = exported([Fact("teaches", FLAG, (UNIT, other, SKILL), "a", "It teaches.")])["teaches"]
    assert str(export) == "teaches[unit, other, skill]"
    assert [export.only.holds(None, "Knight", pupil, "ride") for pupil in ("Knight", "Squire")] == [False, True]


def test_an_export_replaces_the_declaration_of_its_name_but_two_declarations_may_not_share_one():
    doubled = derived("might", INTEGER, UNIT, means="Doubled.", read=lambda play, unit: 2 * might(play, unit))
    assert exported([doubled, might]) == {"might": doubled}
    with pytest.raises(TypeError, match="two things called might"):
        exported([might, Fact("might", INTEGER, (UNIT,), "a", "Its might now.")])


def test_a_built_scenario_class_reads_and_pickles_like_a_written_one():
    assert (Almanac.GAME, Almanac.key_names()) == ("almanac", ("year",))
    assert pickle.loads(pickle.dumps(Almanac(year="1..3"))).year == Range(1, 3)


def test_a_member_that_is_an_object_goes_by_its_text_and_is_worded_by_its_kind():
    row = Kind("row", lambda board: (1, 2), objects=True, worded=lambda number: "I" * number)
    slope = Key("slope", OneOf(("flat", "steep")), (row.where("row > 1", lambda _, n: n > 1),), "", "{row} is {value}")
    board = SimpleNamespace(givens={(slope, (2,)): "steep"}, decisions=())
    play = Play(RuleSet("none", [], steps=StepGraph([("a", "b")]), says=""), board)
    field = Field.of(slope)
    assert field.keys[0].of(play.board) == ["1", "2"]
    assert (field.read(play, "2"), field.labels(play.board)) == ("steep", ("flat", "steep"))
    assert str(slope.says("steep", 2)) == "II is steep"
    with pytest.raises(QuestionError, match="only where row > 1"):
        field.read(play, "1")


def test_a_board_may_state_only_some_keys():
    givens = {}
    state(givens, Scout(reach=2, by_water="swim"), "Knight", only=["reach"])
    assert givens == {(reach, ("Knight",)): 2}
