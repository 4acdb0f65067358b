"""A bot that plays Magic combats against a greedy opponent. cardproof resolves each one. The cards are invented.

In each turn a player attacks, and then draws a card: a creature, which it plays, or a trick. Mana is free.
The bot plays around the tricks that it has not seen, and around the counter-attack. The greedy player attacks for the
most damage and blocks for the best trade, and looks only at the creatures in this combat. Once blocks are declared both
hands are shown, and both sides play their tricks and assign damage as well as can be.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import cardproof
from cardproof.mtg import CombatOutcome

Card = dict[str, Any]


def creature(name: str, cost: int, power: int, toughness: int, *keywords: str) -> Card:
    return {"name": name, "cost": f"{{{cost}}}", "power": power, "toughness": toughness, "keywords": list(keywords)}


def trick(name: str, text: str) -> Card:
    return {"name": name, "cost": "{1}", "types": ["instant"], "text": text}


CREATURES = [
    creature("Bear", 2, 2, 2),
    creature("Snake", 2, 1, 1, "deathtouch"),
    creature("Knight", 3, 2, 2, "first strike"),
    creature("Cleric", 3, 2, 3, "lifelink"),
    creature("Brute", 3, 3, 2, "menace"),
    creature("Drake", 4, 3, 2, "flying"),
    creature("Spider", 4, 2, 4, "reach"),
    creature("Giant", 5, 4, 4),
    creature("Wurm", 6, 6, 4, "trample"),
]
TRICKS = [
    trick("Surge", "Target creature gets +3/+3 until end of turn."),
    trick("Lunge", "Target creature gets +2/+0 and gains first strike until end of turn."),
    trick("Volley", "This spell deals 3 damage to target attacking or blocking creature."),
]
CARDS_EACH = 6
OTHER = {"attacker": "defender", "defender": "attacker"}
GREEDY_GOALS = {
    "attacker": ["max lethal", "max player_damage", "max kill_value - loss_value"],
    "defender": ["min lethal", "min kill_value - loss_value", "min player_damage"],
}


@dataclass
class Player:
    name: str
    library: list[Card]
    life: int = 10
    creatures: list[Card] = field(default_factory=list)
    hand: list[Card] = field(default_factory=list)

    def draw(self) -> None:
        if self.library:
            card = self.library.pop()
            (self.hand if card in TRICKS else self.creatures).append(card | {"name": f"{self.name}'s {card['name']}"})


def board(table: dict[str, Player]) -> dict[str, Any]:
    return {seat: {"life": each.life, "battlefield": each.creatures, "mana": "any"} for seat, each in table.items()}


def questions(table: dict[str, Player], seat: str) -> Iterator[dict[str, Any]]:
    """What this player would like to ask, from the hardest question to the easiest."""
    asked = {"game": "mtg", "as": seat}
    if table[seat].name == "Greedy":
        yield asked | board(table) | {"turns": 1, "ask": {"best": GREEDY_GOALS[seat]}}
        return
    if table[seat].hand or table[OTHER[seat]].hand:
        with_tricks = board(table)
        with_tricks[seat]["hand"] = table[seat].hand
        with_tricks[OTHER[seat]]["could_have"] = TRICKS if table[OTHER[seat]].hand else []
        yield asked | with_tricks
    yield asked | board(table)


def decide(table: dict[str, Player], seat: str, timeout: float | None) -> Mapping[str, Any]:
    """The best line of the first question that is settled in time. Failing that, there is still a legal one."""
    for question in questions(table, seat):
        answer = cardproof.ask(question, timeout=timeout)
        if answer.best_so_far is None:
            return answer.choices
    return answer.best_so_far.choices


def fight(table: dict[str, Player], timeout: float | None) -> cardproof.Answer[CombatOutcome]:
    """Each declaration is written on the creatures, so that the next question starts from it."""
    for seat, key in (("attacker", "attacks"), ("defender", "blocks")):
        declared = decide(table, seat, timeout).get(key, {})
        for each in table[seat].creatures:
            each[key] = declared.get(each["name"]) or "none"
            if each[key] != "none":
                print(f"  {each['name']} {key}", *(each[key] if key == "blocks" else ()))
    hands_shown = {seat: player | {"hand": table[seat].hand} for seat, player in board(table).items()}
    return cardproof.ask({"game": "mtg", "turns": 1, **hands_shown})


def carry_over(player: Player, seat: str, outcome: CombatOutcome) -> None:
    """A creature that attacked stays tapped in the other player's turn."""
    player.life = outcome.life[seat]
    player.hand = [each for each in player.hand if not outcome.cast[each["name"]]]
    player.creatures = [each for each in player.creatures if not outcome.gone[each["name"]]]
    for each in player.creatures:
        each["tapped"] = each.pop("attacks", "none") != "none"
        each.pop("blocks", None)


def play(seed: int, turns: int, timeout: float | None) -> str:
    """Returns the winner. Each deal is played twice, by an even seed and the next, with the seats changed."""
    shuffler = random.Random(seed // 2)
    names = ("Greedy", "Bot") if seed % 2 else ("Bot", "Greedy")
    attacker, defender = (Player(name, shuffler.sample(CREATURES + TRICKS, CARDS_EACH)) for name in names)
    for player in (attacker, defender) * 2:
        player.draw()
    for turn in range(1, turns + 1):
        table = {"attacker": attacker, "defender": defender}
        for each in attacker.creatures:
            each["tapped"] = False
        if attacker.creatures:
            print(f"Turn {turn}: {attacker.name} at {attacker.life} life, {defender.name} at {defender.life}")
            answer = fight(table, timeout)
            print(f"  {answer.summary}")
            for seat, player in table.items():
                carry_over(player, seat, answer.outcome)
            if answer.outcome.lethal:
                return attacker.name
        attacker.draw()
        attacker, defender = defender, attacker
    return "nobody"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--turns", type=int, default=16, help="after which a game is a draw")
    parser.add_argument("--timeout", type=float, default=2, help="seconds for each question; 0 for no limit")
    options = parser.parse_args()
    wins: Counter[str] = Counter()
    for seed in range(options.games):
        wins[winner := play(seed, options.turns, options.timeout or None)] += 1
        print(f"Game {seed + 1} is won by {winner}.\n")
    print(f"Bot {wins['Bot']}, Greedy {wins['Greedy']}, drawn {wins['nobody']}.")
