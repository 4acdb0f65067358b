"""Revision files of format 1 that meet rules which Magic has gained, or now states in another form."""

import pytest

import cardproof

SHIELDED = {
    "attackers": [{"power": 2, "toughness": 2, "deals": "x2"}],
    "blockers": [{"power": 1, "toughness": 3, "prevent": 2}],
    "as": "defender",
    "ask": {"best": ['min damage["B1"]']},
}


@pytest.fixture
def ask_under(saved):
    return lambda changes, question: cardproof.ask(
        {"game": "mtg", "rules": str(saved(f"game: mtg\n{changes}", "house.yaml")), **question}
    )


def test_a_shield_that_does_nothing_does_not_hold_back_a_doubling(ask_under):
    rule = '{id: "615.6", says: Shields do nothing., value: "incoming_damage[source, recipient, step]"}'
    assert ask_under(f"replace: [{rule}]", SHIELDED).values == [4]


def test_a_rule_keeps_working_when_the_game_gains_another_of_its_id(ask_under):
    head = 'decides: "combat_damage[creature, step]"'
    changes = f"""add:
      - {{id: "616.1", says: All deal 5., {head}, value: 5, overrides: [510.1a]}}
      - {{id: mild, says: Small ones deal 1., {head}, when: "power[creature] < 2", value: 1, overrides: ["616.1"]}}
    """
    with pytest.warns(UserWarning, match=r"house\.yaml:3: .* called 616\.1 \(house\)"):
        answer = ask_under(changes, {"attackers": ["2/2", "0/1"]})
    assert answer.outcome.player_damage == 6


def test_an_exception_to_the_blocking_requirements_frees_only_its_own_creatures(ask_under):
    rule = '{id: X, says: Free., restricts: "block[b]", when: "power[b] < 3", holds: true, overrides: [509.1c]}'
    board = {"attackers": ["3/3 lure"], "blockers": ["1/1 blocks any", "4/4 blocks any"]}
    stays_out = [board | {"ask": {"can": f'not blocking["{name}"]["A1"]'}} for name in ("B1", "B2")]
    assert [ask_under(f"add: [{rule}]", each).status for each in stays_out] == ["possible", "impossible"]
