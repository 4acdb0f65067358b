"""Where an answer is firm, and where it is not. Nip does 30 unless it says otherwise. Every card is invented."""

import pytest

import cardproof

HOLDER = "Pokémon this card is attached to"
AFTER, BEFORE = "(after applying Weakness and Resistance)", "(before applying Weakness and Resistance)"
ONCE = "Once during your turn,"
HIT = "an attack from your opponent's Pokémon"
POISONS = "Your opponent's Active Pokémon is now Poisoned."
STINGS = f"{ONCE} you may put 2 damage counters on 1 of your opponent's Pokémon."
PER_ENERGY = "This attack does 20 more damage for each Energy attached to this Pokémon."
ACTIVE = "your opponent's Active Pokémon"
CHARGES = (
    "As often as you like during your turn, "
    "you may attach a Basic Fire Energy card from your hand to 1 of your Pokémon."
)
UNPAID = {"attack": "any", "cost": ["Fire"], "cub": {"energy": []}}
TYPED = [{"name": "X", "hp": 50}]


def caveat(answer):
    return answer.summary.partition(". ")[0] if answer.provisional else ""


def poisoned(hp, damage, ask, **keys):
    defender = {"active": {"name": "Wall", "hp": hp, "conditions": "poisoned", **keys}}
    sides = {"attacker": {"active": {"hp": 50}}, "defender": defender}
    return cardproof.ask({"game": "pokemon", **sides, "attack": {"damage": damage}, "ask": ask})


def test_poison_that_would_take_the_knock_out_leaves_the_verdict_provisional():
    answer = poisoned(110, 100, {"can": 'winner == "attacker"'})
    assert answer.status == "impossible"
    assert "Pokémon Checkup, where the Poison on Wall could" in caveat(answer)


@pytest.mark.parametrize("hp", [100, 120])
def test_poison_that_comes_too_late_or_falls_short_leaves_it_firm(hp):
    assert not poisoned(hp, 100, {"can": 'winner == "attacker"'}).provisional


def test_poison_that_is_an_unknown_counts():
    assert poisoned(110, 100, {"prove": "damage == 100"}, conditions=[], maybe="poisoned").provisional


def test_a_game_that_the_attack_wins_has_no_checkup(nip):
    assert not nip(cub={"remaining": 10, "conditions": "poisoned"}, wall={"remaining": 30}).provisional


@pytest.mark.parametrize(
    ("keys", "victim", "reach", "named"),
    [
        ({"text": POISONS}, "wall", 40, "the Poison from Cub's Nip"),
        ({"text": "The Defending Pokémon is now Burned and Poisoned."}, "wall", 60, "the Burn from Cub's Nip"),
        ({"text": POISONS, "wall": {"conditions": "poisoned"}}, "wall", 40, "the Poison on Wall"),
        ({"text": "This Pokémon is now Burned."}, "cub", 20, "the Burn from Cub's Nip"),
        (
            {"text": f"{POISONS} During Pokémon Checkup, put 7 damage counters on that Pokémon instead of 1."},
            "wall",
            100,
            "the Poison from Cub's Nip",
        ),
        (
            {
                "text": POISONS,
                "on": "ally",
                "ability": "Put 3 more damage counters on your opponent's Poisoned Pokémon during Pokémon Checkup.",
            },
            "wall",
            70,
            "Ally's Knack",
        ),
        (
            {"ability": "During Pokémon Checkup, put 2 damage counters on each of your opponent's Benched Pokémon."},
            "ally",
            20,
            "Wall's Knack",
        ),
        (
            {"tool": f"If the {HOLDER} is damaged by {HIT}, the Attacking Pokémon is now Burned."},
            "cub",
            20,
            "the Burn from tool",
        ),
        (
            {
                "on": "ally",
                "ability": "At the end of your turn, put 2 damage counters on your opponent's Active Pokémon.",
            },
            "wall",
            50,
            "the end of the turn, where Ally's Knack",
        ),
        ({**UNPAID, "wall": {"conditions": "poisoned"}}, "wall", 10, "the Poison on Wall"),
        ({**UNPAID, "on": "ally", "ability": STINGS}, "wall", 20, "Ally's Knack"),
        ({"attack": "any", "on": "ally", "ability": STINGS}, "wall", 50, "Ally's Knack"),
        (
            {
                "on": "ally",
                "ability": f"{ONCE} you may use this Ability. "
                f"During this turn, attacks used by your Pokémon do 60 more damage to {ACTIVE} {BEFORE}.",
                "wall": {"weakness": "fire"},
            },
            "wall",
            180,
            "Ally's Knack",
        ),
        (
            {
                "text": PER_ENERGY,
                "on": "ally",
                "ability": CHARGES,
                "cub": {"energy": []},
                "piles": {"hand": ["Fire Energy"]},
            },
            "wall",
            50,
            "Ally's Knack",
        ),
        ({"on": "ally", "ability": STINGS}, "wall", 50, "Ally's Knack, which could be used"),
        ({"on": "ally", "ability": STINGS}, "foe", 20, "Ally's Knack, which could be used"),
        ({"on": "ally", "ability": STINGS, "text": POISONS}, "wall", 60, "Ally's Knack"),
        (
            {"on": "ally", "ability": f"{ONCE} you may make your opponent's Active Pokémon Burned."},
            "wall",
            50,
            "Ally's Knack",
        ),
        (
            {
                "on": "ally",
                "ability": f"{ONCE} you may move up to 3 damage counters from 1 of your Pokémon "
                "to 1 of your opponent's Pokémon.",
                "ally": {"remaining": 80},
            },
            "wall",
            50,
            "Ally's Knack",
        ),
        (
            {
                "on": "ally",
                "ability": f"{ONCE} you may switch in 1 of your opponent's Benched Pokémon to the Active Spot.",
                "foe": {"weakness": "fire"},
            },
            "foe",
            60,
            "Ally's Knack",
        ),
        (
            {
                "text": PER_ENERGY,
                "damage": "30+",
                "on": "cub",
                "ability": f"{ONCE} you may attach up to 2 Basic Energy cards from your discard pile to this Pokémon.",
                "cub": {"energy": "fire"},
            },
            "wall",
            90,
            "Cub's Knack",
        ),
    ],
)
def test_what_is_not_played_casts_doubt_just_as_far_as_it_could_knock_out(nip, keys, victim, reach, named):
    def with_left(hp):
        return nip(**keys | {victim: keys.get(victim, {}) | {"remaining": hp}})

    assert named in caveat(with_left(reach))
    assert not with_left(reach + 10).provisional


@pytest.mark.parametrize(
    "keys",
    [
        {"text": f"Flip a coin. If heads, y{POISONS[1:]}", "coins": "tails"},
        {
            "text": POISONS,
            "special": f"Prevent all effects of attacks from your opponent's Pokémon done to the {HOLDER}.",
        },
        {"text": POISONS, "ability": "This Pokémon can't be Poisoned."},
        {"text": POISONS, "cub": {"conditions": "asleep"}},
        {"text": "Your opponent's Active Pokémon is now Paralyzed."},
        {
            "text": "This Pokémon recovers from all Special Conditions.",
            "cub": {"conditions": "poisoned", "remaining": 10},
        },
        {"on": "foe", "ability": STINGS, "cub": {"remaining": 10}},
        {"on": "ally", "ability": STINGS.replace("you may", "if this Pokémon is in the Active Spot, you may")},
        {"on": "ally", "ability": f"{STINGS} If you use this Ability, your turn ends."},
        {
            "on": "ally",
            "ability": STINGS.replace(ONCE, "When you play this Pokémon from your hand to evolve 1 of your Pokémon,"),
        },
        {
            "on": "ally",
            "ability": STINGS.replace("you may", "if this Pokémon has any Water Energy attached, you may"),
            "ally": {"energy": "fire"},
        },
    ],
)
def test_what_cannot_happen_leaves_a_near_miss_firm(nip, keys):
    assert caveat(nip(**keys, wall={"remaining": 40})) == ""


def test_an_ability_that_knocks_out_its_own_pokemon_always_casts_doubt(nip):
    assert nip(on="ally", ability=f"{STINGS} If you use this Ability, this Pokémon is Knocked Out.").provisional


def test_an_unused_ability_casts_no_doubt_on_a_play_that_was_found(nip):
    keys = {"on": "ally", "ability": STINGS, "wall": {"remaining": 40}}
    assert not nip(**keys, ask={"can": "damage == 30"}).provisional
    assert nip(**keys, ask={"can": 'knocked_out["Wall"]'}).provisional


def test_the_doubt_says_whether_a_whole_turn_would_settle_it(nip):
    assert "'turn: true'" in caveat(nip(on="ally", ability=STINGS, wall={"remaining": 40}))
    fetches = f"{ONCE} you may search your deck for a Basic Fire Energy card and attach it to this Pokémon."
    said = caveat(nip(PER_ENERGY, on="cub", ability=fetches, cub={"energy": []}))
    assert ("Cub's Knack" in said, "'turn: true'" in said) == (True, False)


@pytest.mark.parametrize("attack", ["Nip", "any"])
@pytest.mark.parametrize(
    ("piles", "is_doubted"), [({}, True), ({"hand": ["Fire Energy"]}, True), ({"hand": []}, False)]
)
def test_an_ability_could_pay_for_the_attack_with_what_the_hand_may_hold(nip, attack, piles, is_doubted):
    assert (
        nip(**UNPAID | {"attack": attack}, on="ally", ability=CHARGES, piles=piles, **FALLS).provisional == is_doubted
    )


def test_an_ability_could_save_a_pokemon_of_the_attackers(nip):
    keys = {"text": "This Pokémon also does 30 damage to itself.", "on": "ally"}
    heals = f"{ONCE} you may heal 20 damage from your Active Pokémon."
    assert "Ally's Knack" in caveat(nip(**keys, ability=heals, cub={"remaining": 30}))
    assert not nip(**keys, ability=heals, cub={"remaining": 80}).provisional


@pytest.mark.parametrize("opening", [ONCE, "During Pokémon Checkup,"])
def test_a_key_that_only_text_that_is_not_played_asks_for_may_be_anything_and_is_not_missed(nip, opening):
    does = f"{'you may ' * (opening == ONCE)}put 2 damage counters on {ACTIVE}."
    keys = {"on": "ally", "ability": f"{opening} if this Pokémon has any Water Energy attached, {does}"}
    assert "Ally's Knack" in caveat(nip(**keys, wall={"remaining": 50}))
    assert not nip(**keys, wall={"remaining": 60}).provisional


def test_what_lasts_from_coming_into_play_may_be_at_work(nip):
    text = (
        "When you play this Pokémon from your hand onto your Bench during your turn, you may use this Ability. "
        f"During this turn, attacks used by your Pokémon do 20 more damage to {ACTIVE} {BEFORE}."
    )
    assert [nip(on="ally", ability=text, wall={"remaining": hp}).provisional for hp in (50, 60)] == [True, False]


def test_a_checkup_ability_of_the_active_spot_works_once_its_pokemon_could_be_promoted(nip):
    text = (
        "During Pokémon Checkup, if this Pokémon is in the Active Spot, "
        "put 1 damage counter on your opponent's Active Pokémon."
    )
    keys = {"on": "foe", "ability": text, "cub": {"remaining": 10}}
    assert not nip(**keys).provisional
    assert "Foe's Knack" in caveat(nip(**keys, wall={"remaining": 30}))


FALLS = {"wall": {"remaining": 30}}


@pytest.mark.parametrize(
    ("always", "idle", "bearing"),
    [
        ({"ability": "As long as this Pokémon is in the Active Spot, sing."}, {"on": "foe"}, {}),
        ({"tool": f"The Water {HOLDER} sings."}, {}, {"wall": {"types": "water"}}),
        ({"ability": f"{ONCE} you may sing."}, {}, {"on": "ally"}),
        ({"ability": f"{ONCE} you may use this Ability. Put a song on each Pokémon."}, {}, {"on": "ally"}),
        ({"ability": f"If this Pokémon is Knocked Out by damage from {HIT}, sing."}, {}, FALLS),
        ({"ability": "When this Pokémon is Knocked Out, draw a card. Then, sing."}, {}, FALLS),
        ({"ability": f"If this Pokémon is damaged by {HIT}, sing."}, {"on": "foe"}, {}),
        ({"ability": "When your opponent's Active Pokémon is Knocked Out, sing.", "on": "ally"}, {}, FALLS),
        ({"ability": "During Pokémon Checkup, if this Pokémon is in the Active Spot, sing."}, {"on": "foe"}, {}),
        ({"ability": "At the end of your turn, sing."}, {}, {"on": "ally"}),
        (
            {"tool": f"The {HOLDER} can use any attack from its previous Evolutions.", "on": "cub"},
            {},
            {"attack": "any"},
        ),
        ({"text": "Flip a coin. If heads, sing."}, {"coins": "tails"}, {}),
    ],
)
def test_a_sentence_is_listed_only_on_a_board_that_it_could_change(nip, always, idle, bearing):
    assert caveat(nip(**always, **idle)) == ""
    answer = nip(**always, **bearing)
    assert (answer.provisional, len(answer.unread)) == (True, 1)


@pytest.mark.parametrize(
    "keys",
    [
        {"ability": f"If the moon is full, this Pokémon takes 20 less damage from attacks {AFTER}."},
        {"ability": "Attacks used by this Pokémon cost Fire less for each moon.", "on": "cub", "cub": {"energy": []}},
    ],
)
def test_a_lasting_change_with_a_part_that_is_not_understood_is_listed(nip, keys):
    assert [line.partition(": ")[2] for line in nip(**keys, cost=["Fire"]).unread] == [keys["ability"]]


@pytest.mark.parametrize(
    "text",
    [
        "You can attach this card to 1 of your Pokémon only if you discard another card from your hand.",
        "You can't attach this card to a Basic Pokémon that has 90 HP or less remaining.",
        f"At the end of each turn, if the {HOLDER} has 2 or more damage counters on it, "
        "heal 10 damage from it and discard this card.",
    ],
)
def test_what_a_tool_does_before_or_after_a_lone_attack_leaves_it_firm(nip, text):
    answer = nip(tool=text)
    assert (answer.outcome.remaining["Wall"], answer.provisional) == (270, False)


def test_nothing_lingers_from_what_the_defender_could_have_used(nip):
    assert not nip(ability=f"{ONCE} you may sing until the end of your opponent's next turn.").provisional


@pytest.mark.parametrize(
    ("on", "text"),
    [
        ("foe", "If this Pokémon is in the Active Spot, draw a card; otherwise sing."),
        ("foe", "If the moon is full, this Pokémon gets +50 HP, recovers from all Special Conditions."),
        ("foe", "If your Active Pokémon is Basic, it takes 20 less damage from attacks " + AFTER + "."),
        ("foe", "This Pokémon has no Retreat Cost and your other Pokémon sing."),
        ("foe", "Your Pokémon sing and this Pokémon has no Retreat Cost."),
        ("foe", "During Pokémon Checkup, put 1 damage counter on each Pokémon for each moon."),
        ("cub", "When you play this Pokémon from your hand onto your Bench, your attacks sing this turn."),
        ("ally", f"{ONCE} you may draw a card and Knock Out a Pokémon."),
        ("ally", f"{ONCE} you may discard a Tool card from a Pokémon."),
    ],
)
def test_a_harmless_part_hides_no_other(nip, on, text):
    assert nip(on=on, ability=text).unread == [f"{on.title()}, Knack: {text}"]


def test_what_hangs_on_a_coin_is_listed_if_it_is_not_understood(nip):
    flip = "When this Pokémon is Knocked Out, flip a coin."
    assert nip(ability=f"{flip} If heads, sing.", **FALLS).unread == ["Wall, Knack: If heads, sing."]
    assert nip(ability=f"{flip} If heads, draw a card.", **FALLS).unread == []


def test_the_summary_names_the_card_and_not_its_attack(nip):
    assert caveat(nip("Sing.")).endswith("unread text of Cub")


@pytest.mark.parametrize(
    ("keys", "named", "given"),
    [
        (
            {"text": "This attack does 30 more damage for each of your Benched Basic Pokémon.", "own": TYPED},
            "the stage of X, which Cub's Nip asks for and 'tags' would give",
            {"own": [TYPED[0] | {"tags": "Stage 1"}]},
        ),
        (
            {"text": "If you have any Water Pokémon on your Bench, this attack does 30 more damage.", "own": TYPED},
            "the type of X, which Cub's Nip",
            {"own": [TYPED[0] | {"types": "fire"}]},
        ),
        (
            {"ability": f"If this Pokémon has any Water Energy attached, it takes 9 less damage from attacks {AFTER}."},
            "the Energy of Wall, which Wall's Knack",
            {"wall": {"energy": []}},
        ),
        (
            {"text": "This attack does 30 more damage for each Energy attached to the Defending Pokémon."},
            "the Energy of Wall, which Cub's Nip",
            {"wall": {"attached": []}},
        ),
        (
            {
                "text": "This attack also does 10 damage to each of your opponent's Benched Pokémon.",
                "ability": f"Your Basic Pokémon take 10 less damage from attacks {AFTER}.",
                "bench": TYPED,
            },
            "the stage of X, which Wall's Knack",
            {"text": ""},
        ),
    ],
)
def test_a_key_that_a_card_asks_for_and_is_not_given_is_named(nip, keys, named, given):
    assert named in caveat(nip(**keys))
    assert caveat(nip(**keys | given)) == ""


@pytest.mark.parametrize(("energy", "is_asked_for"), [("fire", False), ([], True)])
def test_a_pile_that_could_only_lower_the_cost_is_asked_for_only_where_the_cost_is_not_met(nip, energy, is_asked_for):
    text = "Attacks used by this Pokémon cost Colorless less for each Kite card in your discard pile."
    answer = nip(ability=text, on="cub", cost=["Colorless"], cub={"energy": energy})
    assert ("'discard'" in caveat(answer), answer.provisional) == (is_asked_for, is_asked_for)


def test_a_key_that_only_a_later_turn_asks_for_is_not_missed(nip):
    text = "If you have any Water Pokémon on your Bench, your opponent can't retreat during their next turn."
    assert not nip(text, own=TYPED).provisional


ANY_TYPE = "It provides every type of Energy but provides only 1 Energy at a time."
DOUBLE = "It provides ColorlessColorless Energy."


@pytest.mark.parametrize(
    ("basic", "special", "energy", "units"),
    [
        (3, {}, "fire, fire, fire", 3),
        (1, {}, "fire, fire, water", 3),
        (3, {}, "fire", 3),
        (1, {"special": DOUBLE}, "fire, colorless, colorless", 3),
        (1, {"special": ANY_TYPE}, "fire, water", 2),
        (0, {"special": ANY_TYPE}, "water, water", 2),
    ],
)
def test_energy_beside_attached_describes_the_same_cards(nip, basic, special, energy, units):
    cub = {"attached": ["Fire Energy"] * basic, "energy": energy}
    answer = nip(PER_ENERGY, "0+", on="cub", cub=cub, **special)
    assert (answer.outcome.damage, answer.provisional) == (20 * units, False)


def test_one_card_does_not_pay_twice(nip):
    assert not nip(cost=["Fire", "Fire"], cub={"attached": ["Fire Energy"], "energy": "fire"}).outcome.attacked


def test_a_tool_sees_the_energy_that_is_listed_after_it(nip):
    tool = f"If the {HOLDER} has any Fire Energy attached, it gets +50 HP."
    assert nip(tool=tool, wall={"attached": ["Fire Energy"]}).outcome.remaining["Wall"] == 320
