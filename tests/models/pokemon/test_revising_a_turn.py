import json

import pytest

import cardproof


def pokemon(name, hp, *attacks, **more):
    printed = [{"name": each[0], "cost": [], "damage": each[1], "text": " ".join(each[2:])} for each in attacks]
    return {"name": name, "supertype": "Pokémon", "subtypes": ["Basic"], "hp": str(hp), "attacks": printed, **more}


def trainer(name, kind, text):
    return {"name": name, "supertype": "Trainer", "subtypes": [kind], "rules": [text]}


BOOST = "During this turn, your Pokémon's attacks do {} more damage to your opponent's Active Pokémon "
BOOST += "(before applying Weakness and Resistance)."
CARDS = [
    pokemon("Cub", 100, ("Nip", "30"), types=["Fire"]),
    pokemon("Bear", 200, ("Maul", "90"), subtypes=["Stage 1"], evolvesFrom="Cub", types=["Water"]),
    pokemon("Wasp", 60, ("Sting", "10", "Put 2 damage counters on your opponent's Active Pokémon.")),
    pokemon("Wall", 300, weaknesses=[{"type": "Fire", "value": "×2"}]),
    pokemon("Mite", 30),
    trainer("Coach", "Supporter", BOOST.format(20)),
    trainer("Trainee", "Supporter", BOOST.format(10)),
    trainer("Lure", "Item", "Switch in 1 of your opponent's Benched Pokémon to the Active Spot."),
    trainer("Dart", "Item", "Put 3 damage counters on 1 of your opponent's Pokémon."),
    trainer("Riddle", "Item", "Sing to your opponent's Active Pokémon."),
    trainer("Band", "Pokémon Tool", "The Pokémon this card is attached to gets +20 HP."),
]
TWO_SUPPORTERS = {"id": "turn.once", "value": '2 if what == "supporter" else 1'}
BENCH_OF_8 = {"id": "turn.bench", "value": 8}
WORSE_POISON = {"id": "checkup.counters", "value": 2}


def turn(active="Cub", against="Wall", bench=(), **attacker):
    sides = {"attacker": {"active": active, **attacker}, "defender": {"active": against, "bench": list(bench)}}
    return {"game": "pokemon", "turn": True, **sides}


def with_own_bench(question, *bench):
    return question | {"attacker": question["attacker"] | {"bench": list(bench)}}


@pytest.fixture(autouse=True)
def cards(saved, monkeypatch):
    path = saved(json.dumps(CARDS), "cards.json")
    monkeypatch.setenv("CARDPROOF_CARDS", str(path))
    return path


@pytest.fixture
def house(saved):
    def save(**changes):
        said = {key: [{"id": "house", "says": "A test.", **rule}] for key, rule in changes.items()}
        return str(saved(json.dumps({"game": "pokemon", "base": "modern", **said}), "house.json"))

    return save


def best(question, goal, rules="modern"):
    answer = cardproof.ask(question | {"rules": rules, "ask": {"best": [goal]}})
    assert not answer.provisional
    return answer.values[0]


def more_damage(value):
    when = 'stage == "base" and pokemon in pokemon_at["active"]'
    return {"add": {"adds": "running_damage[pokemon, stage]", "when": when, "value": value}}


SUPPORTERS = turn(hand=["Coach", "Trainee"])
POISONED = turn(against={"card": "Wall", "conditions": ["poisoned"]})
FULL_BENCH = with_own_bench(turn("Mite", hand=["Cub"]), *({"hp": 10} for _ in range(5)))
PRIZES = 'max prizes_taken["attacker"]'


@pytest.mark.parametrize(
    ("changes", "question", "goal", "values"),
    [
        ({"replace": TWO_SUPPORTERS}, SUPPORTERS, "max damage", (100, 120)),
        ({"replace": BENCH_OF_8}, FULL_BENCH, "max damage", (0, 60)),
        ({"replace": WORSE_POISON}, POISONED, 'min remaining["Wall"]', (230, 220)),
        (
            {"replace": {"id": "attack.2b", "value": 50}},
            turn({"card": "Cub", "conditions": ["confused"]}) | {"choices": {"actions": [{"attack": "Nip"}]}},
            'max remaining["Cub"]',
            (70, 50),
        ),
        (
            {"replace": {"id": "knockout.4", "value": "min(2 * usual, prizes_left[side])"}},
            turn(against="Mite", bench=["Mite", "Wall"], hand=["Dart"], prizes=3),
            PRIZES,
            (2, 3),
        ),
        (
            {"add": {"adds": "win_conditions[side]", "when": "prizes_taken[side] > 0", "value": 1}},
            turn("Mite", bench=["Mite"], hand=["Dart"]),
            'max winner == "attacker"',
            (0, 1),
        ),
        (
            {"replace": {"id": "attack.1b", "when": "false", "value": "false"}},
            turn({"card": "Cub", "conditions": ["asleep"]}),
            "max damage",
            (0, 60),
        ),
    ],
)
def test_a_revision_reaches_a_turn(house, changes, question, goal, values):
    assert (best(question, goal), best(question, goal, house(**changes))) == values


@pytest.mark.parametrize(
    ("value", "question", "damage"),
    [
        ("base_damage", turn(hand=["Bear"]), 180),
        ('sum(500 for it in pokemon_at["self"] if has[it, "water"])', turn(hand=["Bear"]), 590),
        ('sum(100 for it in pokemon_of["attacker"])', turn(hand=["Mite", "Bear"]), 2 * (30 + 200)),
        ("max(0, 300 - remaining_before[pokemon])", turn("Wasp", hand=["Dart"]), 40),
        ('100 * (6 - min(6, prizes_left["attacker"]))', turn("Wasp", bench=["Mite"], hand=["Dart"]), 110),
        ('100 if pokemon == "Mite" else 0', turn("Wasp", bench=["Mite"], hand=["Lure"]), 110),
        ('sum(sum(100 for it in effects[own]) for own in pokemon_at["own"])', turn("Wasp", hand=["2 Band"]), 110),
    ],
)
def test_a_name_is_as_the_attack_finds_it(house, value, question, damage):
    assert best(question, "max damage", house(**more_damage(value))) == damage


@pytest.mark.parametrize("is_a_turn", [False, True])
@pytest.mark.parametrize(
    "rule",
    [
        {"decides": "is_due[action]", "value": "false", "overrides": ["attack.3", "attack.5"]},
        {"decides": "is_affected[pokemon, action]", "value": "false", "overrides": ["action.prevented"]},
    ],
)
def test_a_rule_about_an_attacks_actions_leaves_the_rest_alone(house, rule, is_a_turn):
    question = turn("Wasp", {"card": "Wall", "remaining": 30}, ["Mite"], hand=["Dart"] * is_a_turn)
    question |= {"turn": is_a_turn, "attack": "Sting"}
    assert best(question, 'min remaining["Wall"]', house(add=rule)) == (0 if is_a_turn else 20)


def test_diff_shows_worse_poison_on_a_turn_of_its_own(house):
    [change] = cardproof.diff("pokemon", "modern", house(replace=WORSE_POISON)).changes
    assert change.witness["turn"]
    assert [each.outcome.winner for each in (change.old, change.new)] == ["none", "defender"]


@pytest.mark.parametrize(("rule", "question"), [(TWO_SUPPORTERS, SUPPORTERS), (BENCH_OF_8, FULL_BENCH)])
def test_diff_says_that_it_needs_a_turn_with_cards_and_then_shows_the_change(house, rule, question):
    unseen = cardproof.diff("pokemon", "modern", house(replace=rule))
    assert (unseen.status, "--on" in unseen.warnings[0]) == ("unknown", True)
    [change] = cardproof.diff("pokemon", "modern", house(replace=rule), on=question).changes
    assert (change.old.status, change.new.status) == ("illegal", "resolved")


def test_diff_compares_the_best_play_of_a_turn(house):
    [change] = cardproof.diff(
        "pokemon", "modern", house(replace=TWO_SUPPORTERS), on=SUPPORTERS, best="max damage"
    ).changes
    assert (change.old.values, change.new.values) == ([100], [120])


def test_a_turn_is_laid_out_for_the_revision_whichever_end_that_is(house):
    assert cardproof.diff("pokemon", house(replace=TWO_SUPPORTERS), "modern", on=SUPPORTERS).status == "different"


def test_check_takes_card_files_and_proves_nothing_of_unread_text(run, saved, cards, monkeypatch):
    monkeypatch.delenv("CARDPROOF_CARDS")
    read = turn(against={"card": "Mite", "conditions": ["poisoned"]}, bench=["Mite"], hand=["Dart"])
    results = [
        run("check", "pokemon", "--on", saved(json.dumps(each), "on.json"), "--cards", cards, "--json").answers[0]
        for each in (read, turn(hand=["Riddle"]))
    ]
    assert [each["status"] for each in results] == ["consistent", "unknown"]
    assert "unread text of Riddle" in results[1]["warnings"][0]


def test_check_finds_a_conflict_that_only_a_supporter_meets(house):
    rule = {"decides": "allowance[what]", "when": 'what == "supporter"', "value": 2}
    [finding] = cardproof.check("pokemon", house(add=rule)).findings
    assert (finding.kind, sorted(finding.rules)) == ("conflict", ["house", "turn.once"])


def test_a_law_is_held_in_each_part_of_a_turn(house):
    is_hurt = 'any(damage_on[it, "end"] > damage_before[it] for it in all_pokemon)'
    rule = {"adds": "prizes_taken[side]", "when": f"not is_declared and {is_hurt}", "value": 1}
    [finding] = cardproof.check("pokemon", house(add=rule), on=POISONED).findings
    assert (finding.kind, "Prize" in finding.text, bool(finding.witness["turn"])) == ("invariant", True, True)
