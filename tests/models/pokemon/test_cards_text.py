"""Reading text, on invented cards: Cub, with the attack Nip, against Wall."""

import pytest

BENCH = [{"name": "X", "hp": 50}, {"name": "Y", "hp": 50}]
SPIKES = {"effects": [{"retaliate": 20}]}
HOLDER = "Pokémon this card is attached to"
AFTER, BEFORE = "(after applying Weakness and Resistance)", "(before applying Weakness and Resistance)"


@pytest.mark.parametrize(
    ("printed", "text", "keys", "damage"),
    [
        ("30+", "Flip a coin. If heads, this attack does 70 more damage.", {"coins": "heads"}, 100),
        ("30+", "Flip a coin. If heads, this attack does 70 more damage.", {"coins": "tails"}, 30),
        ("30 +", "Flip a coin. If heads, this attack does 70 more damage.", {"coins": "heads"}, 100),
        (
            "30+",
            "If the Defending Pokémon has Water Resistance, this attack does 70 more damage.",
            {"wall": {"resistance": "water"}},
            100,
        ),
        (
            "30+",
            "If Cub has more Energy attached than the Defending Pokémon, this attack does 70 more damage.",
            {"cub": {"energy": "fire"}},
            100,
        ),
        (
            "30",
            "",
            {"ability": f"Wall takes 10 less damage from attacks from your opponent's Fire or Metal Pokémon {AFTER}."},
            20,
        ),
        (
            "30",
            "",
            {
                "ability": "All of your Pokémon that have Energy attached have no Weakness.",
                "wall": {"weakness": "fire", "energy": "fire"},
            },
            30,
        ),
        (
            "30",
            "",
            {
                "tool": f"If the {HOLDER} is Burned, it takes 10 less damage from attacks {AFTER}.",
                "wall": {"conditions": "burned"},
            },
            20,
        ),
        ("30", "Flip a coin. If tails, this attack does nothing.", {"coins": "tails"}, 0),
        ("30×", "Flip 2 coins. This attack does 30 damage for each heads.", {"coins": "tails tails"}, 0),
        ("30×", "Flip 2 coins. This attack does 30 damage times the number of heads.", {"coins": "heads heads"}, 60),
        (
            "30+",
            "Flip 2 coins. If both of them are heads, this attack does 70 more damage.",
            {"coins": "heads tails"},
            30,
        ),
        ("30+", "Does 30 damage plus 10 more damage for each damage counter on Cub.", {"cub": {"remaining": 60}}, 70),
        ("90-", "This attack does 20 less damage for each of your Benched Pokémon.", {"own": BENCH}, 50),
        ("10×", "This attack does 10 damage for each Prize card your opponent has taken.", {}, 50),
        ("10×", "This attack does 10 damage for each of your Basic Fire Pokémon in play.", {"own": BENCH}, 10),
        (
            "10×",
            "This attack does 10 damage for each Fire Energy attached to Cub.",
            {"cub": {"energy": "fire, water"}},
            10,
        ),
        ("30+", "If Y is on your Bench, this attack does 70 more damage.", {"own": BENCH}, 100),
        ("30+", "If Cub is on your Bench, this attack does 70 more damage.", {"own": BENCH}, 30),
        (
            "30+",
            "If the Defending Pokémon is a Pokémon V, this attack does 70 more damage.",
            {"wall": {"tags": "VMAX"}},
            100,
        ),
        ("30", "If the Defending Pokémon isn't Asleep, this attack does nothing.", {}, 0),
        ("30", "If you have exactly 2, 4, or 5 Prize cards remaining, this attack does nothing.", {}, 0),
        ("30", "This attack's damage isn't affected by Weakness.", {"wall": {"weakness": "fire"}}, 30),
        ("", "This attack does 40 damage to each of your opponent's Pokémon.", {"wall": {"weakness": "fire"}}, 80),
        (
            "30+",
            "You may discard up to 5 Fire Energy from this Pokémon. "
            "If you do, this attack does 10 more damage for each card you discarded in this way.",
            {"cub": {"energy": "fire, fire, water"}},
            50,
        ),
        ("30", "", {"ability": f"This Pokémon takes 10 less damage from attacks {AFTER}."}, 20),
        ("30", "", {"tool": f"The Water {HOLDER} takes 10 less damage from attacks {AFTER}."}, 30),
        ("30", "", {"tool": f"The Fire {HOLDER} has no Weakness.", "wall": {"weakness": "fire"}}, 30),
        (
            "30",
            "",
            {"ability": "Prevent all damage done to Wall by attacks from your opponent's Basic Fire Pokémon."},
            0,
        ),
        (
            "30",
            "",
            {
                "on": "cub",
                "tool": f"The attacks of the {HOLDER} do 70 more damage to your opponent's Pokémon {BEFORE}.",
            },
            100,
        ),
        (
            "30",
            "Before doing damage, discard a Special Energy from the Defending Pokémon.",
            {"special": f"Provides Fire Energy. The {HOLDER} takes 10 less damage from attacks {AFTER}."},
            30,
        ),
        (
            "30",
            "",
            {
                "ability": "Prevent all damage done to Wall by attacks. This power can't be used if Wall is Asleep.",
                "wall": {"conditions": "asleep"},
            },
            30,
        ),
    ],
)
def test_damage_follows_the_text(nip, printed, text, keys, damage):
    answer = nip(text, printed, **keys)
    assert (answer.outcome.damage, answer.unread) == (damage, [])


@pytest.mark.parametrize(
    ("text", "keys", "remaining"),
    [
        ("Cub does 20 damage to itself.", {}, {"Cub": 80}),
        ("Heal all damage from this Pokémon.", {"cub": {"remaining": 10}}, {"Cub": 100}),
        ("Put 7 damage counters on 1 of your opponent's Pokémon.", {}, {"Wall": 200}),
        ("Does 10 damage to each Benched Pokémon.", {"bench": BENCH[:1], "own": BENCH[1:]}, {"X": 40, "Y": 40}),
        ("", {"tool": f"The {HOLDER} gets +70 HP."}, {"Wall": 340}),
        (
            "",
            {"ability": "If Wall is damaged by an opponent's attack, put 7 damage counters on the Attacking Pokémon."},
            {"Cub": 30},
        ),
    ],
)
def test_other_effects_follow_the_text(nip, text, keys, remaining):
    answer = nip(text, **keys)
    assert ({name: answer.outcome.remaining[name] for name in remaining}, answer.unread) == (remaining, [])


@pytest.mark.parametrize(
    "text",
    [
        "Draw 9 cards and do 10 damage for each.",
        "Draw 9 cards (and Knock Out the Defending Pokémon).",
        "Search your deck for a card and win this game.",
        "During your next turn, and now, put 9 damage counters on each Pokémon.",
        "Shuffle Cub into your deck.",
        "If the moon is full, this attack does 70 more damage.",
        "If heads, this attack does 70 more damage.",
        "If you do, this attack does 70 more damage.",
        "This attack's damage isn't affected by Poké-Bodies.",
        "Put a card from your hand into play.",
        "Sing.",
    ],
)
def test_an_unknown_sentence_is_listed_and_changes_nothing(nip, text):
    answer = nip(text)
    assert (answer.outcome.damage, answer.unread) == (30, [f"Cub, Nip: {text}"])


@pytest.mark.parametrize(
    "text",
    [
        "Once during your turn, you may have your attacks do 70 more damage.",
        "Once during your turn, you may make this Pokémon Water type until the end of your turn.",
        "Once during your turn, after you flip coins for an attack, you may flip them again.",
        "This Pokémon takes 10 less damage from attacks (before applying Weakness and Resistance).",
    ],
)
def test_an_unknown_ability_is_listed(nip, text):
    assert nip(ability=text, on="cub").unread == [f"Cub, Knack: {text}"]


def test_a_used_ability_does_not_swallow_the_next_sentence(nip):
    answer = nip(ability="Once during your turn, you may draw 9 cards. Cub can't attack.", on="cub")
    assert (answer.outcome.attacked, answer.provisional) == (False, False)


def test_counters_that_the_attacker_could_still_place_are_warned_of(nip):
    text = "Once during your turn, you may put 9 damage counters on 1 of your opponent's Pokémon."
    assert "Cub, Knack is not used" in nip(ability=text, on="cub").warnings[0]
    assert nip(ability=text).warnings == []


def test_energy_that_is_paid_for_damage_is_gone_before_it_could_add_any(nip):
    text = "Discard all Energy from Cub. This attack does 30 damage for each card you discarded in this way."
    answer = nip(text, "30×", cub={"effects": [{"kind": "special energy", "provides": "fire", "deals": 10}]})
    assert (answer.outcome.damage, answer.provisional) == (30, False)


def test_a_number_for_each_is_no_base(nip):
    answer = nip("This attack does 30 damage for each card in your hand.", "30×")
    assert (answer.outcome.damage, answer.provisional, "'hand'" in answer.summary) == (0, True, True)


def test_a_sign_that_no_sentence_explains_is_listed(nip):
    assert "30+" in nip("Draw 9 cards.", "30+").unread[0]


def test_a_later_coin_is_not_the_attacks_own(nip):
    text = "Flip a coin. During your opponent's next turn, they flip a coin. If tails, this attack does nothing."
    assert nip(text, coins="tails").unread == ["Cub, Nip: If tails, this attack does nothing."]


def test_energy_that_is_left_out_is_asked_for(nip):
    assert "'energy'" in nip("This attack does 30 damage for each Energy attached to Cub.", "30×").summary


@pytest.mark.parametrize(
    ("always", "bearing", "remaining"),
    [
        (
            {"text": "Until the end of your next turn, the Defending Pokémon has no Abilities."},
            {"wall": {"effects": [{"kind": "ability", "retaliate": 2}]}},
            {"Cub": 100},
        ),
        (
            {"tool": f"The attacks of the {HOLDER} do 20 more damage to your opponent's Benched Pokémon.", "on": "cub"},
            {"text": "Does 10 damage to each Benched Pokémon.", "bench": BENCH},
            {"Wall": 270, "X": 20},
        ),
        ({"text": "Switch Cub with 1 of your Benched Pokémon.", "own": BENCH}, {"wall": SPIKES}, {"Cub": 0, "X": 50}),
        (
            {"text": "Your opponent switches the Defending Pokémon with 1 of their Benched Pokémon.", "bench": BENCH},
            {"wall": {"remaining": 30}},
            {"Wall": 0, "X": 50},
        ),
        ({"text": "Put 7 damage counters on 1 of your opponent's Pokémon."}, {"bench": BENCH}, {"Wall": 270, "X": 0}),
        ({"text": "Heal 30 damage from 1 of your Pokémon.", "ally": {}}, {"cub": {"remaining": 50}}, {"Cub": 80}),
        ({"text": "Flip a coin. If heads, Knock Out the Defending Pokémon."}, {"coins": "heads"}, {"Wall": 0}),
        (
            {"ability": "This Pokémon's attacks cost Fire less.", "on": "cub", "cost": ["Fire"]},
            {"cub": {"energy": []}},
            {"Wall": 270},
        ),
        ({"ability": "This Pokémon can't attack."}, {"on": "cub"}, {"Wall": 300}),
        ({"ability": "This Pokémon can't attack and has no Retreat Cost."}, {"on": "cub"}, {"Wall": 300}),
        (
            {"ability": "This Pokémon is Grass and Water type.", "on": "cub"},
            {"wall": {"weakness": "water"}},
            {"Wall": 240},
        ),
        (
            {
                "ability": f"Attacks used by your Ann's Pokémon do 9 more damage to your opponent's Pokémon {BEFORE}.",
                "on": "ally",
            },
            {"cub": {"card": "Ann's Cub", "name": "Cub"}},
            {"Wall": 261},
        ),
        (
            {"ability": f"Cub takes 10 less damage from attacks {AFTER}.", "on": "cub"},
            {"text": "Cub does 10 damage to itself."},
            {"Cub": 100},
        ),
        (
            {"ability": "Your opponent's Pokémon have no Abilities."},
            {"cub": {"effects": [{"kind": "ability", "deals": 10}]}},
            {"Wall": 270},
        ),
        (
            {"ability": "Your opponent's Active Pokémon has no Abilities.", "on": "cub"},
            {
                "wall": {"effects": [{"kind": "ability", "takes": -20}]},
                "foe": {"effects": [{"kind": "ability", "takes": -10, "covers": "all"}]},
            },
            {"Wall": 280},
        ),
        (
            {"ability": "This Pokémon has no Retreat Cost.", "wall": {"retreat": 2}},
            {"text": "Does 10 more damage for each Colorless in the Defending Pokémon's Retreat Cost."},
            {"Wall": 270},
        ),
        (
            {"ability": "If Wall has any Energy attached, it gets +70 HP.", "wall": {"energy": "fire"}},
            {"text": "Discard an Energy from the Defending Pokémon."},
            {"Wall": 270},
        ),
    ],
)
def test_a_sentence_is_played_where_it_bears_on_the_attack(nip, always, bearing, remaining):
    answer = nip(**always, **bearing)
    assert {name: answer.outcome.remaining[name] for name in remaining} == remaining
    assert (answer.provisional, nip(**always).provisional) == (False, False)


@pytest.mark.parametrize(
    ("text", "wall", "prizes"),
    [
        ("Draw 9 cards, and take a Prize card.", {}, 1),
        ("If your opponent's Pokémon is Knocked Out by damage from this attack, take 1 more Prize card.", {}, 0),
        (
            "If your opponent's Pokémon is Knocked Out by damage from this attack, take 1 more Prize card.",
            {"remaining": 30},
            2,
        ),
    ],
)
def test_prizes_follow_the_text(nip, text, wall, prizes):
    answer = nip(text, wall=wall)
    assert (answer.outcome.prizes_taken["attacker"], answer.provisional) == (prizes, False)


def test_an_unknown_clause_is_listed_only_where_its_condition_holds(nip):
    text = "If the Defending Pokémon is Asleep, shuffle it into their deck."
    assert (nip(text).unread, nip(text, wall={"conditions": "asleep"}).unread) == ([], [f"Cub, Nip: {text}"])


def test_a_pokemon_from_the_deck_matters_only_where_the_attacker_would_have_none_left(nip):
    text = "Search your deck for a Cub and put it onto your Bench."
    assert (nip(text).provisional, nip(text, wall=SPIKES).provisional) == (False, True)


def test_a_condition_on_a_maybe_goes_both_ways(nip):
    for left in (270, 340):
        answer = nip(
            tool=f"The Water {HOLDER} gets +70 HP.",
            wall={"maybe": "water"},
            ask={"can": f'remaining["Wall"] == {left}'},
        )
        assert (answer.status, answer.provisional) == ("possible", False)
