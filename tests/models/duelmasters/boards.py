"""Seeded random boards, thick with Dragons and Savers."""

TYPES = ["creature"] * 12 + [
    "cross gear",
    "fortress",
    "field",
    "artifact",
    "tamaseed",
    "spell",
    "cell",
    "weapon",
    "aura",
]
ZONES = ["battle", "mana", "hand", "deck", "graveyard"]
RACES = ["Armored Dragon"] * 5 + ["Dragon World", "Dragonoid", "Fire Bird", "ドラゴン・ゾンビ"]
NAMED = ["Dragon"] * 6 + ["Fire Bird", "ドラゴン"]


def random_board(rng, rules):
    cards = []
    for place in range(rng.randint(4, 10)):
        card = {"name": f"K{place}", "type": rng.choice(TYPES), "owner": rng.choice(["you", "opponent"])}
        if cards and "zone" not in cards[-1] and rng.random() < 0.25:
            card |= {"under": cards[-1]["name"], "owner": cards[-1]["owner"]}
        elif rng.random() < 0.12:
            card["zone"] = rng.choice([*ZONES[1:], "graveyard"])
        extras = [
            (0.9, "races", sorted({rng.choice(RACES), rng.choice(RACES)})),
            (0.1, "face_down", True),
            (0.65, "saver", rng.choice(NAMED)),
            (0.4, "on_destroyed", rng.choice(["self", rng.choice(NAMED)])),
            (0.15, "adds_race", {"race": rng.choice(RACES), "zones": rng.sample(ZONES, 3)}),
            (0.35, "loses_on_leave", True),
        ]
        cards.append(card | {key: value for chance, key, value in extras if rng.random() < chance})
    event = {}
    for card in cards:
        if "zone" not in card and rng.random() < 0.45:
            event.setdefault(rng.choice(["destroy", "to_graveyard"]), []).append(card["name"])
    rng.shuffle(cards)
    turn = rng.choice(["you", "opponent"])
    return {"game": "duelmasters", "rules": rules, "turn": turn, "cards": cards, "event": event}
