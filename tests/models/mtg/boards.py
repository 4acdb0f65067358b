"""Seeded random combats, small enough to enumerate."""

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
        "keywords": [keyword for keyword, chance in KEYWORDS.items() if rng.random() < chance],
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
