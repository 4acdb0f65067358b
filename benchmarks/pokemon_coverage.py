"""The share of questions on some pokemon-tcg-data sets that get a firm answer.

    python benchmarks/pokemon_coverage.py PATH [PATH ...] [--in-play | --trainers | --boards N | --turns N]

Every printing of every attack is asked as `best`, with its cost attached, against a plain defender. Each side has two
plain Benched Pokémon, and a hand and a discard pile that are empty. The options ask about other things instead.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypeAlias

import cardproof
from cardproof.models.kit.cards import card_files, records

Card: TypeAlias = Mapping[str, Any]
Question: TypeAlias = dict[str, Any]

PLAIN = {"hp": 300, "tags": ["Basic"], "types": ["colorless"], "energy": [], "retreat": 1}
HELD = ("Pokémon Tool", "Special")


def cost_of(attack: Card) -> list[str]:
    return [each for each in attack.get("cost", ()) if each != "Free"]


def attackers(cards: Sequence[Card]) -> list[Card]:
    return [each for each in cards if each.get("supertype") == "Pokémon" and each.get("attacks")]


def of_kind(cards: Sequence[Card], *subtypes: str) -> list[Card]:
    return [each for each in cards if any(it in subtypes for it in each.get("subtypes", ()))]


def plain_side(active: Mapping[str, Any] = PLAIN, **keys: Any) -> dict[str, Any]:
    return {"active": active, "bench": [PLAIN] * 2, "hand": [], "discard": [], **keys}


def each_attack(cards: Sequence[Card]) -> Iterator[list[Question]]:
    for card in attackers(cards):
        for attack in card["attacks"]:
            attacker = plain_side({"card": card["id"], "energy": cost_of(attack)})
            yield [{"attacker": attacker, "defender": plain_side(), "attack": attack["name"]}]


def each_in_play(cards: Sequence[Card]) -> Iterator[list[Question]]:
    """A turn with the card in each place. It counts as firm only if all are, and both sides can be Knocked Out."""
    weak, energy = PLAIN | {"damage": 250}, {"energy": ["fire", "water"]}

    def turn(attacker: Question | None = None, defender: Question | None = None, **keys: Any) -> Question:
        sides = {"attacker": attacker or plain_side(PLAIN | energy), "defender": defender or plain_side(weak)}
        return {"turn": True, **sides, "attack": {"damage": 400, "bench_damage": 30}, **keys}

    for card in cards:
        is_pokemon = card.get("supertype") == "Pokémon"
        if is_pokemon and card.get("abilities"):
            own = {"card": card["id"], **energy}
        elif of_kind([card], *HELD):
            own = PLAIN | {"attached": [card["id"]]}
        elif of_kind([card], "Stadium"):
            yield [turn(stadium=card["id"]), turn(plain_side(hand=[card["id"]]))]
            continue
        else:
            continue
        below = PLAIN | {"name": card.get("evolvesFrom") or "Host"}
        sides = [plain_side(own), plain_side(bench=[own, PLAIN])]
        played = turn(plain_side(bench=[below, PLAIN], hand=[card["id"]]))
        yield [*map(turn, sides), *(turn(None, each) for each in sides), played]


def each_trainer(cards: Sequence[Card]) -> Iterator[list[Question]]:
    for card in (each for each in of_kind(cards, "Item", "Supporter") if not of_kind([each], *HELD)):
        attacker = plain_side(PLAIN | {"damage": 100, "energy": ["fire"]}, hand=[card["id"]])
        yield [{"turn": True, "attacker": attacker, "defender": plain_side(), "attack": {"damage": 100}}]


def random_boards(cards: Sequence[Card], boards: int, rng: random.Random, *, turn: bool) -> Iterator[list[Question]]:
    """Each side has up to five on the Bench. A third are damaged, a fifth hold a Tool, and a tenth Special Energy.

    A turn has a hand of up to four Trainers.
    """
    pokemon, tools, specials = attackers(cards), *(of_kind(cards, each) for each in HELD)
    trainers = [each for each in cards if each.get("supertype") == "Trainer"]

    def in_play(card: Card, *, is_active: bool = False) -> dict[str, Any]:
        attached = [rng.choice(some)["id"] for some, share in ((tools, 0.2), (specials, 0.1)) if rng.random() < share]
        keys = {"card": card["id"], "attached": attached, "energy": card["types"][:1] * rng.randint(0, 2)}
        if rng.random() < 1 / 3:
            keys["remaining"] = rng.randrange(10, int(card["hp"]), 10)
        if is_active and rng.random() < 0.1:
            keys["conditions"] = [rng.choice(["poisoned", "burned", "confused"])]
        return keys

    def side(active: Mapping[str, Any]) -> dict[str, Any]:
        bench = [in_play(rng.choice(pokemon)) for _ in range(rng.randint(0, 5))]
        return {"active": active, "bench": bench, "prizes": rng.randint(1, 6), "hand": [], "discard": []}

    for _ in range(boards):
        card = rng.choice(pokemon)
        attack = rng.choice(card["attacks"])
        attacker = side(in_play(card, is_active=True) | {"energy": cost_of(attack)})
        defender = side(in_play(rng.choice(pokemon), is_active=True))
        if turn:
            attacker["hand"] = [each["id"] for each in rng.sample(trainers, rng.randint(0, 4))]
        yield [{"attacker": attacker, "defender": defender} | ({"turn": True} if turn else {"attack": attack["name"]})]


def doubts(scenario: Mapping[str, Any], paths: Sequence[str]) -> list[str]:
    """What keeps the answer from being firm."""
    try:
        answer = cardproof.ask({"game": "pokemon", **scenario, "ask": "best"}, cards=paths)
    except cardproof.QuestionError as error:
        return [f"an error: {error}"]
    if answer.status != "optimal":
        return [f"the answer is {answer.status}"]
    if not answer.provisional:
        return []
    return [line.partition(": ")[2] for line in answer.unread] or [answer.summary.partition(". ")[0]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", help="set files, or folders of them")
    parser.add_argument("--in-play", action="store_true", help="every Ability, Tool, Stadium and Special Energy")
    parser.add_argument("--trainers", action="store_true", help="every Item and Supporter, from the hand")
    parser.add_argument("--boards", type=int, help="this many random boards of real cards, each with one attack")
    parser.add_argument("--turns", type=int, help="this many, each with a whole turn")
    parser.add_argument("--seed", type=int, default=0, help="of the random boards")
    parser.add_argument("--top", type=int, default=15, help="how many of the commonest doubts to list")
    options = parser.parse_args()

    cards = [card for file in card_files(options.paths) for card in records(file)]
    if boards := options.boards or options.turns:
        trials = random_boards(cards, boards, random.Random(options.seed), turn=bool(options.turns))
    else:
        trials = (each_in_play if options.in_play else each_trainer if options.trainers else each_attack)(cards)
    results = [list(dict.fromkeys(it for each in trial for it in doubts(each, options.paths))) for trial in trials]
    firm = results.count([])
    print(f"{firm} of {len(results)} firm: {firm / max(len(results), 1):.1%}\n")
    commonest = Counter(re.sub(r"\b\d+\b", "N", doubt) for each in results for doubt in each)
    for doubt, times in commonest.most_common(options.top):
        print(f"{times:5}  {doubt}")


if __name__ == "__main__":
    main()
