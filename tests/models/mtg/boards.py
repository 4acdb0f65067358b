"""Seeded random combats, small enough to enumerate."""

from contextlib import suppress
from itertools import islice

from tests.models.mtg.brute_force import Combat, TooLargeError
from tests.models.mtg.trees import plays

RULE_SETS = ("2009-07-11", "2010-07-16", "2024-11-08")

KEYWORDS = {
    "trample": 0.45,
    "double strike": 0.25,
    "first strike": 0.15,
    "deathtouch": 0.2,
    "lifelink": 0.15,
    "indestructible": 0.12,
    "wither": 0.12,
    "infect": 0.1,
    "toxic 2": 0.1,
    "trample over planeswalkers": 0.1,
    "protection from green": 0.1,
    "protection from artifacts": 0.05,
    "protection from everything": 0.02,
}


def random_creature(rng, name, most_power):
    creature = {
        "name": name,
        "power": rng.randint(-1, most_power) if rng.random() < 0.2 else rng.randint(2, most_power),
        "toughness": rng.randint(1, 4),
        "keywords": some(rng, KEYWORDS),
        "colors": rng.choice([[], ["green"], ["green", "red"]]),
        "types": rng.choice([[], [], ["artifact"]]),
        "value": rng.randint(1, 4),
    }
    if rng.random() < 0.2:
        creature["damage"] = rng.randint(0, creature["toughness"] - ("indestructible" not in creature["keywords"]))
    if rng.random() < 0.2:
        creature["prevent"] = rng.randint(1, 3)
    if rng.random() < 0.08:
        creature["damage_by"] = "toughness"
    return creature


def random_combat(rng, rules):
    attackers = [random_creature(rng, f"A{n}", 5) for n in range(rng.choice([1, 1, 2, 2, 3]))]
    blockers = [random_creature(rng, f"B{n}", 3) for n in range(rng.choice([0, 1, 2, 2, 3]))]
    names = [attacker["name"] for attacker in attackers]
    shared = False
    for blocker in blockers:
        blocks = 2 if len(names) > 1 and not shared and rng.random() < 0.45 else int(rng.random() < 0.95)
        shared |= blocks == 2
        blocker["blocks"] = rng.sample(names, blocks)
    question = {"game": "mtg", "rules": rules, "attackers": attackers, "blockers": blockers}
    if rng.random() < 0.3:
        question["planeswalkers"] = [{"name": "Walker", "loyalty": rng.randint(1, 4)}]
    for attacker in attackers:
        if "planeswalkers" in question and rng.random() < 0.6:
            attacker["attacks"] = "Walker"
        if rng.random() < 0.1:
            attacker["blocked"] = True
    if rng.random() < 0.7:
        question["defender"] = {"life": rng.randint(1, 8), "poison": rng.choice([0, 7, 9])}
    if rng.random() < 0.2:
        question["attacker"] = {"life": 3}
    return question


EVASION = {
    **dict.fromkeys(("flying", "menace", "must be blocked", "lure"), 0.14),
    **dict.fromkeys(("fear", "intimidate", "skulk"), 0.07),
    **dict.fromkeys(("shadow", "horsemanship", "unblockable", "defender", "protection from black"), 0.04),
    "banding": 0.1,
}
BLOCKING = {
    **dict.fromkeys(("flying", "reach", "must block", "banding"), 0.15),
    **dict.fromkeys(("shadow", "horsemanship", "can't block", "defender", "menace"), 0.05),
}


def some(rng, chances):
    return [keyword for keyword, chance in chances.items() if rng.random() < chance]


def random_change(rng, names):
    change = {
        "power": rng.randint(0, 3),
        "toughness": rng.randint(0, 4),
        "keywords": some(rng, KEYWORDS | {"banding": 0.15}),
        "removed": rng.random() < 0.7,
    }
    chosen = {key: change[key] for key in rng.sample(list(change), rng.choice([1, 1, 2]))}
    return chosen | ({"if_dies": rng.choice(names)} if rng.random() < 0.4 else {})


def add_effects(rng, question):
    """Banding, commanders, damage that is raised or all prevented, and changes between the steps."""
    attackers, creatures = question["attackers"], question["attackers"] + question["blockers"]
    names = [each["name"] for each in creatures + question.get("planeswalkers", [])]
    for creature in creatures:
        creature["colors"] = rng.choice([creature["colors"], creature["colors"], ["black"], ["red"]])
        creature["keywords"] += some(rng, EVASION if creature["name"].startswith("A") else BLOCKING)
        if rng.random() < 0.15:
            creature["deals"] = rng.choice(["x2", "x3", "+1", "+2"])
        if rng.random() < 0.06:
            creature["prevent"] = "all"
        if rng.random() < 0.25:
            creature["after_first_strike"] = random_change(rng, names)
    for attacker in attackers:
        if rng.random() < 0.2:
            attacker["commander_damage"] = rng.choice([0, 16, 18, 20])
    if len(attackers) > 1 and rng.random() < 0.35:
        first, *others = rng.sample(attackers, rng.randint(2, len(attackers)))
        first["band"] = "Band"
        for each in others:
            keywords = list(dict.fromkeys([*each["keywords"], "banding"]))
            each |= {"band": "Band", "attacks": first.get("attacks", "player"), "keywords": keywords}
    return question


def random_open_combat(rng, rules):
    """Any key of a creature, with most blocks and some attacks left open."""
    question = add_effects(rng, random_combat(rng, rules))
    attackers, blockers = question["attackers"], question["blockers"]
    attacks_are_open, blocks_are_open = rng.choice([(False, True), (False, True), (True, True), (True, False)])
    for attacker in attackers:
        if attacks_are_open and rng.random() < 0.8:
            attacker["attacks"] = "any"
        if rng.random() < 0.1:
            attacker["min_blockers"] = rng.randint(2, 3)
    for blocker in blockers:
        if blocks_are_open and rng.random() < 0.85:
            blocker["blocks"] = "any"
        if rng.random() < 0.2:
            blocker["can_block"] = rng.choice([0, 2, 2, "all"])
    return question


def random_combat_with_effects(rng, rules):
    return add_effects(rng, random_combat(rng, rules))


def random_combat_with_shields(rng, rules):
    """Raised damage meets shields of every kind."""
    question = (random_open_combat if rng.random() < 0.25 else random_combat)(rng, rules)
    creatures = question["attackers"] + question["blockers"]
    for creature in creatures:
        if rng.random() < 0.6:
            creature["deals"] = rng.choice(["x2", "x3", "+1", "+2"])
    for each in (*creatures, *question.get("planeswalkers", []), question.setdefault("defender", {})):
        if rng.random() < 0.5:
            each["prevent"] = rng.choice([1, 2, 2, 3, 4, 7, "all"])
    return question


def with_its_tree(make, rng, rules):
    """The first board drawn that has some choices to make, and not too many to lay out."""
    fewest_plays = rng.choice([1, 2, 4, 12])
    while True:
        question = make(rng, rules)
        with suppress(TooLargeError):
            tree = Combat(question, most_tries=2_000).tree()
            if len(list(islice(plays(tree), fewest_plays))) == fewest_plays:
                return question, tree
