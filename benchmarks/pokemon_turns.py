"""Whole Pokémon turns with tournament cards, and a sweep of every attacker, in CPU seconds.

    python -m benchmarks.pokemon_turns FOLDER [--boards N] [--cap SECONDS] [--alone]

FOLDER holds the Standard sets of pokemon-tcg-data. The peer is alpha-beta over the same compiled steps, one position at
a time. A board on which the two differ ends the run.
"""

import argparse
import random
from collections.abc import Sequence
from statistics import median
from time import process_time
from typing import Any, NamedTuple

import cardproof
from benchmarks.boards import Question
from benchmarks.race import print_row
from cardproof.queries.gc_tuning import collect_less_often
from cardproof.solver.search.solve import LAYERS
from cardproof.solver.search.tuning import Tuning, tuned

OURS, PEER = Tuning(), Tuning(forbidden=(LAYERS,))
CARDS_FOR_THE_PEER = 2
"""In hand. With all seven it would take most of the run."""

ACTIVES = [
    ("Dragapult ex TWM 130", ["Fire"], "Psychic"),
    ("Charizard ex OBF 125", ["Fire"], "Fire"),
    ("Raging Bolt ex TEF 123", ["Lightning"], "Fighting"),
    ("Gardevoir ex SVI 86", ["Psychic", "Psychic"], "Psychic"),
    ("Iron Hands ex PAR 70", ["Lightning"] * 3, "Lightning"),
]
"""Each with the Energy that it has, and the one that it lacks."""
TOOLS = ["Maximum Belt TEF 154", "Vitality Band SVI 197", "Bravery Charm PAL 173", "Defiance Band SVI 169"]
EVOLUTIONS = [("Dreepy TWM 128", "Drakloak TWM 129"), ("Duskull SFA 18", "Dusclops SFA 19")]
SEARCHES = ["Nest Ball SVI 181", "Buddy-Buddy Poffin TEF 144", "Ultra Ball SVI 196", "Iono PAL 185"]
BYSTANDERS = ["Fezandipiti ex SFA 38", "Pidgeot ex OBF 164", "Pidgey MEW 16", "Charmander MEW 4"]
OPPONENTS = {
    "Charizard ex OBF 125": 330,
    "Dragapult ex TWM 130": 320,
    "Pidgeot ex OBF 164": 280,
    "Gholdengo ex PAR 139": 260,
    "Raging Bolt ex TEF 123": 240,
    "Fezandipiti ex SFA 38": 210,
    "Teal Mask Ogerpon ex TWM 25": 210,
    "Munkidori TWM 95": 110,
    "Drakloak TWM 129": 90,
    "Dreepy TWM 128": 70,
    "Duskull SFA 18": 60,
}
"""With their HP."""
WIN = 'winner == "attacker"'
ASKS: dict[str, Any] = {"best": "best", "can win": {"can": WIN}, "odds of a win": {"odds": WIN}}


class Timed(NamedTuple):
    seconds: float
    answer: cardproof.Answer[Any]


def energy(kind: str) -> str:
    return f"Basic {kind} Energy"


def turn(seed: int, cards: int = 7) -> Question:
    """Full Benches, seven cards in hand, and the Abilities of Dusknoir, Munkidori and Teal Mask Ogerpon ex to use.

    Gardevoir ex brings a fourth, which may be used again and again.
    """
    rng = random.Random(f"turn {seed}")
    (active, has, lacks), (basic, evolution) = ACTIVES[seed % len(ACTIVES)], rng.choice(EVOLUTIONS)
    bench = [
        "Dusknoir SFA 20",
        {"card": "Munkidori TWM 95", "attached": [energy("Darkness")]},
        "Teal Mask Ogerpon ex TWM 25",
        basic,
        rng.choice(BYSTANDERS),
    ]
    hand = ["Boss's Orders", energy(lacks), energy("Grass"), rng.choice(TOOLS), evolution, *rng.sample(SEARCHES, 2)]
    theirs = [
        {"card": card, "damage": rng.randrange(0, hp // 2, 10) * (rng.random() < 0.4)}
        for card, hp in rng.sample(sorted(OPPONENTS.items()), 6)
    ]
    attacking = {"card": active, "attached": list(map(energy, has)), "damage": rng.randrange(30, 130, 10)}
    return {
        "game": "pokemon",
        "turn": True,
        "attacker": {"prizes": rng.randint(2, 6), "active": attacking, "bench": bench, "hand": hand[:cards]},
        "defender": {"prizes": rng.randint(2, 6), "active": theirs[0], "bench": theirs[1:]},
    }


def sweep(folder: str, tuning: Tuning, cap: float) -> list[Timed]:
    """Which attackers in the format Knock Out Dragapult ex in one hit."""
    question = {
        "game": "pokemon",
        "each": {"format": "standard"},
        "attacker": {"active": "$card"},
        "defender": {"active": {"card": "Dragapult ex TWM 130", "name": "Target"}},
        "attack": "any",
        "ask": {"best": ['max knocked_out["Target"]']},
    }
    run, start = [], process_time()
    with tuned(tuning):
        for answer in cardproof.ask_many([question], cards=folder, timeout=cap):
            run.append(Timed(-start + (start := process_time()), answer))
    return run


def timed(question: Question, folder: str, tuning: Tuning, cap: float) -> Timed:
    start = process_time()
    with tuned(tuning):
        answer = cardproof.ask(question, cards=folder, timeout=cap)
    return Timed(process_time() - start, answer)


def print_runs(name: str, ours: Sequence[Timed], theirs: Sequence[Timed] = ()) -> None:
    def cells(run: Sequence[Timed]) -> list[str]:
        seconds, unknown = [each.seconds for each in run], sum(each.answer.status == "unknown" for each in run)
        return [f"{median(seconds):.3f} / {max(seconds):.2f} / {sum(seconds):.1f}", str(unknown)]

    pairs = list(zip(ours, theirs, strict=False))
    for place, ((_, one), (_, other)) in enumerate(pairs):
        if "unknown" not in (one.status, other.status) and (one.status, one.values) != (other.status, other.values):
            raise SystemExit(f"the searches disagree on board {place} of {name}")
    against = (
        [*cells(theirs), f"{median(b.seconds / a.seconds for a, b in pairs):.1f}"] if pairs else ["not run", "", ""]
    )
    print_row(name, len(ours), *cells(ours), *against)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder")
    parser.add_argument("--boards", type=int, default=15, help="how many seeded turns to ask about")
    parser.add_argument("--cap", type=float, default=20, help="seconds for one question")
    parser.add_argument("--alone", action="store_true", help="leave out the peer")
    options = parser.parse_args()
    folder, cap, has_a_peer = options.folder, options.cap, not options.alone

    collect_less_often()  # as the command does
    timed(turn(0) | {"ask": {"can": "damage > 0"}}, folder, OURS, cap)  # loads the game, the cards and numpy
    times = "median / worst / total, s"
    print_row("question", "boards", f"layers, {times}", "unknown", f"alpha-beta, {times}", "unknown", "median ratio")
    print_row(*["---"] * 7)
    for name, ask in ASKS.items():
        print_runs(name, [timed(turn(seed) | {"ask": ask}, folder, OURS, cap) for seed in range(options.boards)])
    small = [turn(seed, CARDS_FOR_THE_PEER) | {"ask": "best"} for seed in range(min(options.boards, len(ACTIVES)))]
    runs = [[timed(each, folder, tuning, cap) for each in small] for tuning in (OURS, PEER)[: 1 + has_a_peer]]
    print_runs(f"best, {CARDS_FOR_THE_PEER} cards in hand", *runs)
    print_runs("sweep", sweep(folder, OURS, cap))
    if has_a_peer:
        print_runs("sweep, with the text read already", sweep(folder, OURS, cap), sweep(folder, PEER, cap))


if __name__ == "__main__":
    main()
