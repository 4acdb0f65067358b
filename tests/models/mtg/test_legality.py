import random
from itertools import product

import pytest

import cardproof
from tests.models.mtg.boards import BLOCKING, EVASION, random_creature, some
from tests.models.mtg.brute_force import Combat
from tests.models.mtg.declarations import legal_blocks
from tests.models.mtg.measures import SEEDS
from tests.models.mtg.trees import plays


def ask(attackers, blockers=(), **rest):
    return cardproof.ask({"game": "mtg", "attackers": attackers, "blockers": blockers, **rest})


def creature(size, **keys):
    return dict(zip(("power", "toughness"), size.split("/"), strict=True)) | keys


@pytest.fixture
def revision(tmp_path):
    def write(body):
        path = tmp_path / "house.yaml"
        path.write_text(f"game: mtg\nname: house\nsays: A house rule.\nbase: 2024-11-08\n{body}")
        return str(path)

    return write


FORBIDDEN = [
    ("3/3 flying", "1/5", "702.9b"),
    ("3/3 protection from red", "1/5 red", "702.16f"),
    ("3/3 menace", "1/5", "702.111b"),
    ("3/3", "1/5 can't block", "509.1b-cant"),
    ("3/3 unblockable", "1/5", "509.1b-cant"),
    ("3/3", "1/5 shadow", "702.28b"),
    ("3/3 skulk", "4/5", "702.118b"),
    ("3/3 fear attacks any", "1/5", "702.36b"),
]


@pytest.mark.parametrize(("attacker", "blocker", "rule"), FORBIDDEN)
def test_an_illegal_block_is_not_assumed(attacker, blocker, rule):
    answer = ask([attacker], [blocker])
    [warning] = answer.warnings
    assert answer.outcome.player_damage == 3
    assert warning.startswith(f"No block by B1 is assumed, since it would break rule {rule}: ")


@pytest.mark.parametrize(("attacker", "blocker", "rule"), FORBIDDEN)
def test_an_illegal_block_that_is_written_stands_with_a_warning(attacker, blocker, rule):
    answer = ask([attacker], [f"{blocker} blocks A1"])
    [warning] = answer.warnings
    assert answer.outcome.player_damage == 0
    assert warning.startswith(f"The block by B1 stands as written, though it breaks rule {rule}: ")


@pytest.mark.parametrize(
    ("attackers", "blockers"),
    [
        (["3/3 flying"], ["1/5 reach"]),
        (["3/3 menace"], ["2x 1/5"]),
        (["3/3 menace"], ["1/5", "1/5 blocks A1"]),
        (["3/3 menace"], ["2x 1/5", "1/5 blocks any"]),
        (["3/3 attacks any"], ["1/5 defender"]),
        (["3/3 lure"], ["1/5", creature("1/5", blocks=[])]),
        (["2x 3/3"], [creature("1/5", blocks=["A1", "A2"], can_block=2)]),
        (
            [creature("1/1", band="x", keywords=["flying"]), creature("1/1", band="x", keywords=["banding"])],
            ["1/5 blocks A1 and A2"],
        ),
    ],
)
def test_legal_blocks_stand_without_a_word(attackers, blockers):
    answer = ask(attackers, blockers, planeswalkers=[{"name": "Walker", "loyalty": 3}])
    assert (answer.outcome.player_damage, answer.warnings) == (0, [])


def test_an_attack_with_defender_stands_with_a_warning():
    answer = ask(["3/3 defender"])
    assert answer.outcome.player_damage == 3
    assert answer.warnings == [
        "The attack by A1 stands as written, though it breaks rule 702.3b: A creature with defender cannot attack."
    ]


def test_a_written_block_that_hangs_on_an_unknown_may_break_the_rule():
    [warning] = ask([creature("3/3", maybe=["flying"])], ["1/5 blocks A1"]).warnings
    assert "may break rule 702.9b" in warning


def test_a_block_on_two_attackers_needs_an_effect_that_allows_it():
    [warning] = ask(["2x 3/3"], ["1/5 blocks A1 and A2"]).warnings
    assert "breaks rule 509.1a" in warning


def test_menace_counts_only_the_blockers_that_are_left():
    answer = ask(["3/3 flying menace"], ["1/5 reach", "1/5"])
    assert answer.outcome.player_damage == 3
    assert [("B2" in each, "702.9b" in each, "702.111b" in each) for each in answer.warnings] == [
        (True, True, False),
        (False, False, True),
    ]


def test_menace_beside_an_open_blocker_leaves_the_block_open():
    answer = ask(["3/3 menace"], ["1/5", "1/5 blocks any"], ask={"plays": 20})
    blocks = {str(play["choices"]["blocks"]) for play in answer.to_dict()["plays"]}
    assert blocks == {str({"B1": each, "B2": each}) for each in ([], ["A1"])}
    assert "left open" in answer.warnings[0]


@pytest.mark.parametrize(
    ("attacker", "blockers", "is_blocked"),
    [
        (creature("3/3", maybe=["flying"]), ["1/5"], 'not has["A1"]["flying"]'),
        (creature("3/3", maybe=["flying"], attacks="any"), ["1/5"], 'attacking["A1"] and not has["A1"]["flying"]'),
        ("3/3 skulk", ["any/5"], 'power["B1"] <= 3'),
        ("3/3 flying menace", ["1/5 reach", creature("1/5", maybe=["reach"])], 'has["B2"]["reach"]'),
        (creature("3/3", maybe=["menace", "lure"]), ["1/5"], 'not has["A1"]["menace"]'),
    ],
)
def test_where_legality_hangs_on_unknowns_it_blocks_just_when_it_can(attacker, blockers, is_blocked):
    assert ask([attacker], blockers, ask={"prove": f'blocking["B1"]["A1"] == ({is_blocked})'}).status == "proved"
    for claim in (is_blocked, f"not ({is_blocked})"):
        assert ask([attacker], blockers, ask={"can": claim}).status == "possible"


def test_a_given_choice_cannot_bring_back_a_block_that_is_not_assumed():
    assert ask(["3/3 flying"], ["1/5"], choices={"blocks": {"B1": ["A1"]}}).status == "illegal"


def test_an_answer_whose_block_was_not_assumed_is_drawn_so():
    assert "does not block" in ask(["3/3 flying"], ["1/5"])._repr_html_()


def test_a_block_assumed_against_landwalk_is_provisional():
    assert "A1's islandwalk" in ask(["3/3 islandwalk"], ["1/5"]).summary
    assert not ask(["3/3 islandwalk flying"], ["1/5"]).provisional
    assert not ask(["3/3 islandwalk"], ["1/5 blocks A1"]).provisional


def test_a_revision_that_lifts_a_restriction_lets_the_block_be_assumed(revision):
    for rule, keyword in (("702.9b", "flying"), ("702.111b", "menace")):
        answer = ask([f"3/3 {keyword}"], ["1/5"], rules=revision(f"remove: [{rule}]"))
        assert (answer.outcome.player_damage, answer.warnings) == (0, [])


@pytest.mark.parametrize(
    "rule",
    [
        "decides: 'may_block[b, a]', when: 'power[b] < 2', value: false, overrides: ['509.1']",
        "restricts: 'block[b]', holds: 'power[b] >= 2 or not any(block[b][a] for a in attackers)'",
    ],
)
def test_a_revision_that_adds_a_restriction_is_obeyed(rule, revision):
    rules = revision(f"add: [{{id: house.1, says: The weak cannot block., {rule}}}]")
    answer = ask(["3/3"], ["1/5", "2/5"], rules=rules)
    assert (answer.outcome.damage["A1"], len(answer.warnings)) == (2, 1)
    assert "B1 is assumed, since it would break rule house.1: The weak cannot block." in answer.warnings[0]
    assert "breaks rule house.1" in ask(["2x 3/3"], ["1/5 blocks A2"], rules=rules).warnings[0]


def test_a_faulty_restriction_stops_no_question_that_leaves_no_block_open(revision):
    rule = "{id: house.1, says: Reads ahead., restricts: 'block[b]', holds: 'dies[b, \"regular\"]'}"
    answer = ask(["3/3"], ["1/5"], rules=revision(f"add: [{rule}]"))
    assert (answer.outcome.player_damage, "stand unchecked" in answer.warnings[0]) == (0, True)


def test_where_a_revision_allows_only_one_blocker_the_defender_picks_it(revision):
    holds = "all(sum(1 for each in opponents[a]) <= 1 for a in attackers)"
    rules = revision(f"add: [{{id: house.1, says: One blocker each., restricts: 'block[b]', holds: '{holds}'}}]")
    assert ask(["3/3"], ["1/5", "3/5"], rules=rules).choices["blocks"] == {"B1": [], "B2": ["A1"]}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_blocks_assumed_are_the_most_that_the_brute_force_player_allows(seed):
    rng = random.Random(f"assumed {seed}")
    attacker, *blockers = (random_creature(rng, name, 3) for name in ("A0", "B0", "B1")[: rng.randint(2, 3)])
    attacker["keywords"] += some(rng, EVASION)
    for blocker in blockers:
        blocker["keywords"] += some(rng, BLOCKING)
    maybe = [
        each for each in rng.sample(["flying", "menace", "fear"], rng.randint(0, 2)) if each not in attacker["keywords"]
    ]
    for has in product((False, True), repeat=len(maybe)):
        settled = attacker | {
            "keywords": attacker["keywords"] + [each for each, it in zip(maybe, has, strict=True) if it]
        }
        ways = legal_blocks({"A0": settled}, {each["name"]: each | {"blocks": "any"} for each in blockers})
        most = max(ways, key=lambda blocks: sum(map(len, blocks.values())))
        written = {"attackers": [settled], "blockers": [each | {"blocks": most[each["name"]]} for each in blockers]}
        unknowns = {f'has["A0"]["{each}"]': it for each, it in zip(maybe, has, strict=True)}
        answer = ask([attacker | {"maybe": maybe}], blockers, unknowns=unknowns).to_dict()
        assert answer["outcome"] in [outcome for _, outcome in plays(Combat(written).tree())]
