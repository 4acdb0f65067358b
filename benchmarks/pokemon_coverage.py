"""The share of questions on some pokemon-tcg-data sets that get a firm answer.

    python benchmarks/pokemon_coverage.py PATH [PATH ...] [--bench] [--boards N]

Every printing of every attack is asked as `best` against a plain defender; or, with --boards, seeded random boards are.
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

PLAIN = {"hp": 300, "tags": ["Basic"], "types": ["colorless"], "energy": [], "retreat": 1}


def cost_of(attack: Card) -> list[str]:
    return [each for each in attack.get("cost", ()) if each != "Free"]


def attackers(cards: Sequence[Card]) -> list[Card]:
    return [each for each in cards if each.get("supertype") == "Pokémon" and each.get("attacks")]


def each_attack(cards: Sequence[Card], benched: int) -> Iterator[dict[str, Any]]:
    bench = [PLAIN] * benched
    for card in attackers(cards):
        for attack in card["attacks"]:
            yield {
                "attacker": {"active": {"card": card["id"], "energy": cost_of(attack)}, "bench": bench},
                "defender": {"active": PLAIN, "bench": bench},
                "attack": attack["name"],
            }


def random_boards(cards: Sequence[Card], boards: int, rng: random.Random) -> Iterator[dict[str, Any]]:
    """Each side has up to five on the Bench. A third are damaged, a fifth hold a Tool, and a tenth Special Energy."""
    pokemon = attackers(cards)
    tools = [each for each in cards if "Pokémon Tool" in each.get("subtypes", ())]
    specials = [each for each in cards if each.get("supertype") == "Energy" and "Special" in each.get("subtypes", ())]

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
        return {"active": active, "bench": bench, "prizes": rng.randint(1, 6)}

    for _ in range(boards):
        card = rng.choice(pokemon)
        attack = rng.choice(card["attacks"])
        yield {
            "attacker": side(in_play(card, is_active=True) | {"energy": cost_of(attack)}),
            "defender": side(in_play(rng.choice(pokemon), is_active=True)),
            "attack": attack["name"],
        }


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
    parser.add_argument("--bench", action="store_true", help="give each side two plain Benched Pokémon")
    parser.add_argument("--boards", type=int, help="ask about this many random boards of real cards instead")
    parser.add_argument("--seed", type=int, default=0, help="of the random boards")
    parser.add_argument("--top", type=int, default=15, help="how many of the commonest doubts to list")
    options = parser.parse_args()

    cards = [card for file in card_files(options.paths) for card in records(file)]
    if options.boards:
        scenarios = random_boards(cards, options.boards, random.Random(options.seed))
    else:
        scenarios = each_attack(cards, 2 * options.bench)
    results = [doubts(each, options.paths) for each in scenarios]
    firm = results.count([])
    print(f"{firm} of {len(results)} firm: {firm / max(len(results), 1):.1%}\n")
    commonest = Counter(re.sub(r"\b\d+\b", "N", doubt) for each in results for doubt in each)
    for doubt, times in commonest.most_common(options.top):
        print(f"{times:5}  {doubt}")


if __name__ == "__main__":
    main()
