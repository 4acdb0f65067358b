import json

import pytest

import cardproof

POKEMON = ("cub", "wall", "ally", "foe")


@pytest.fixture
def nip(saved):
    """Asks about invented cards: Cub, with the attack Nip, against Wall.

    `ability`, `tool` and `special` are texts, on the Pokémon at `on`. Ally and Foe are Benched if they are mentioned.
    `piles` are the attacker's `hand` and `discard`.
    """

    def ask(
        text="",
        damage="30",
        *,
        cost=(),
        own=(),
        bench=(),
        coins=None,
        on="wall",
        ask="best",
        attack="Nip",
        piles=(),
        **more,
    ):
        fire = {"supertype": "Pokémon", "subtypes": ["Basic"], "types": ["Fire"]}
        printed = {"name": "Nip", "cost": cost, "damage": damage, "text": text}
        cards = {
            "cub": {**fire, "name": "Cub", "hp": "100", "attacks": [printed]},
            "owned": {**fire, "name": "Ann's Cub", "hp": "100", "attacks": [printed]},
            "wall": {**fire, "name": "Wall", "hp": "300"},
            "ally": {**fire, "name": "Ally", "hp": "100"},
            "foe": {**fire, "name": "Foe", "hp": "100"},
            "tool": {"name": "tool", "supertype": "Trainer", "subtypes": ["Pokémon Tool"]},
            "special": {"name": "special", "supertype": "Energy", "subtypes": ["Special"]},
            "basic": {"name": "Fire Energy", "supertype": "Energy", "subtypes": ["Basic"]},
        }
        in_play = [each for each in POKEMON if each in ("cub", "wall", on, *more)]
        typed = {each: {"card": each.title(), **more.pop(each, {})} for each in in_play}
        for kind, words in more.items():
            if kind == "ability":
                cards[on]["abilities"] = [{"name": "Knack", "type": "Ability", "text": words}]
            else:
                cards[kind]["rules"] = [words]
                typed[on]["attached"] = [kind, *typed[on].get("attached", ())]
        question = {
            "game": "pokemon",
            "attacker": {
                "active": typed["cub"],
                "bench": [*own, *filter(None, [typed.get("ally")])],
                "prizes": 4,
                **dict(piles),
            },
            "defender": {"active": typed["wall"], "bench": [*bench, *filter(None, [typed.get("foe")])], "prizes": 1},
            "attack": attack,
            "choices": {"coins": coins.split()} if coins else {},
            "ask": ask,
        }
        content = json.dumps(list(cards.values()))
        return cardproof.ask(question, cards=saved(content, f"{hash(content)}.json"))

    return ask
