"""Seeded random boards and effects, small enough to enumerate."""

RULE_SETS = ("wiki", "printed", "2010-03-13")
FORMS = ("sequence", "sequence", "sequence", "together", "separately", "may", "may", "if", "choose")
QUALIFIERS = [
    {"races": ["Fairy"]},
    {"none_of": [{"races": ["Fairy"]}]},
    {"any_of": [{"races": ["Ghost"]}, {"skills": ["Doll"]}]},
    {"any_of": [{"type": "player", "controller": "opponent"}, {"type": "character"}]},
    {"any_of": [{"zone": "hand"}, {"type": "spell"}], "controller": "you"},
    {"node": "0..2"},
    {"node": [1, "3.."], "none_of": [{"name": "C1"}]},
    {"name_contains": "1"},
    {"face_down": True},
    {"battle": "attacking"},
    {"set_on": {"controller": "you"}},
    {"holding": {"type": "equipment"}},
    {"none_of": [{"holding": {}}]},
    {"zone": "hand"},
    {"zone": "exile"},
    {"zone": "discard", "type": "character", "controller": "you"},
    {"state": "sleep"},
]
SHIELDS = [
    {},
    {"targets_only": True},
    {"against": {"controller": "opponent"}},
    {"covers": {"controller": "you", "races": ["Fairy"]}},
    {"while": {"exists": {"state": "sleep", "controller": "you"}}},
]
ACTIONS = [
    *({"do": each} for each in ("discard", "discard", "exile", "sleep", "damage", "activate", "to_hand", "to_field")),
    {"do": "take", "becomes": {"controller": "you"}},
    {"do": "to_field", "becomes": {"controller": "opponent", "state": "active"}},
]


def random_traits(rng):
    traits = [
        {"races": rng.sample(["Fairy", "Ghost"], rng.randint(1, 2))},
        {"skills": ["Doll"]},
        {"face_down": True},
        {"battle": rng.choice(["attacking", "blocked", "defending"])},
        {"printed_as": "spell"},
        {"shields": [rng.choice(SHIELDS)]},
    ]
    chosen = {key: value for each in traits if rng.random() < 0.25 for key, value in each.items()}
    return chosen | {"node": rng.choice([1, 2, 3, "-"])}


def random_board(rng):
    board = []
    for place in range(rng.randint(2, 4)):
        card = {"name": f"C{place}", "controller": rng.choice(["you", "opponent"])} | random_traits(rng)
        holders = [each["name"] for each in board if each.get("zone", "field") == "field" and "set_on" not in each]
        if holders and rng.random() < 0.35:
            card |= {"type": "equipment", "set_on": rng.choice(holders), "protects": rng.random() < 0.6}
        elif rng.random() < 0.2:
            card |= {"type": rng.choice(["spell", "character"]), "zone": rng.choice(["hand", "discard"])}
        board.append(card | {"untargetable": rng.random() < 0.12, "state": rng.choice(["active", "active", "sleep"])})
    return board


def random_selector(rng, earlier=()):
    if rng.random() < 0.15:
        return {"type": "player", **rng.choice([{}, {"controller": "opponent"}])}
    keys = [{}, {}, {"type": "character"}, {"type": "equipment"}, {"state": "active"}, {"controller": "opponent"}]
    selector = {
        "count": 1,
        **rng.choice([*keys, *keys, *rng.sample(QUALIFIERS, 9), {"zone": "discard"}, {"name": "C0"}, {"name": "Late"}]),
    }
    if earlier and rng.random() < 0.35:
        selector[rng.choice(["holder_of", "other_than"])] = rng.choice(earlier)
    return selector | rng.choice([{}, {}, {}, {}, {"count": 2}])


def random_clause(rng, made):
    clause = {"name": f"K{len(made)}", **rng.choice(ACTIONS)}
    if rng.random() < 0.35:
        clause["target"] = random_selector(rng, [each["name"] for each in made if "target" in each])
    if rng.random() < (0.15 if "target" in clause else 0.9):
        earlier = [each["name"] for each in made if "target" in each or "object" in each]
        clause["object"] = [random_selector(rng, earlier) for _ in range(rng.choice([1, 1, 1, 2]))]
        for selector in clause["object"]:
            if rng.random() < 0.25:
                selector.pop("count", None)
                selector |= {"all": True, "at_least": rng.choice([0, 1, 2])}
            elif rng.random() < 0.1:
                selector["up_to"] = True
    made.append(clause | {"fails": rng.random() < 0.12})
    return made[-1]


def random_effect(rng, made, depth, forms=FORMS):
    if depth == 0 or len(made) > 2 or (made and rng.random() < 0.4):
        return random_clause(rng, made)
    form = rng.choice(forms)
    if form == "if":
        condition = {rng.choice(["exists", "exists", "absent"]): random_selector(rng)}
        return {"if": condition, "then": random_effect(rng, made, depth - 1, forms)}
    if form == "may":
        effect = {"may": random_effect(rng, made, rng.choice([0, 0, 1]), ("sequence", "together", "if", "choose"))}
        follow_ups = rng.choice([[], ["if_done"], ["if_not"], ["if_done", "if_not"]])
        return effect | {key: random_effect(rng, made, depth - 1, forms) for key in follow_ups}
    # The brute-force player checks all of a `together` before a chain in it goes on, so a later part could not refer
    # back into that chain. Only the last part may therefore hold one.
    leading = ("if", "together") if form == "together" else forms
    return {form: [random_effect(rng, made, depth - 1, each) for each in [leading] * rng.choice([1, 1, 2]) + [forms]]}


def random_situation(rng, rules):
    board = random_board(rng)
    names = [card["name"] for card in board]
    responses = [
        {"protect": rng.choice([*names, "opponent"])},
        {"remove": rng.choice(names)},
        {"control": rng.choice(names)},
        {"add": {"name": "Late", "type": "equipment", "set_on": "C0", "protects": True}},
    ]
    return {
        "game": "vision",
        "rules": rules,
        "board": board,
        "players": {"opponent": {"untargetable": rng.random() < 0.15}},
        "responses": [response for response in responses if rng.random() < 0.3],
        "effect": random_effect(rng, [], 3),
    }
