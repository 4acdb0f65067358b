"""Boards of real creatures from one set: how many get a firm answer, and how soon.

    python -m benchmarks.mtg_real_boards PATH [--sizes N ...] [--boards N] [--cap SECONDS] [--show]

Each board draws on one set in the files, with rarities weighted as in a booster. Both players have 5 to 20 life and no
mana. Attacks and blocks are open, and the goals are the default ones for one turn. Its peer is the same board with no
text but plain keywords, which the same run also times.
"""

import argparse
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median, quantiles
from time import process_time
from typing import Any

import cardproof
from benchmarks.boards import Question
from benchmarks.mtg_unread import lists_an_activated_ability
from benchmarks.race import print_row, shown
from cardproof.models.kit.cards import card_files, records

Record = Mapping[str, Any]

IN_A_BOOSTER = {"common": 10, "uncommon": 3, "rare": 7 / 8, "mythic": 1 / 8}
FEWEST_IN_A_SET = 60
PLAIN = {"flying", "reach", "trample", "first strike", "double strike", "deathtouch", "lifelink", "menace", "defender"}


def creatures_by_set(paths: Sequence[str]) -> dict[str, list[Record]]:
    sets = defaultdict(list)
    for record in (each for file in card_files(paths) for each in records(file)):
        if "Creature" in _front(record).get("type_line", "") and record.get("rarity") in IN_A_BOOSTER:
            sets[record["set"]] += [record] * ("token" not in record["layout"] and record.get("booster", True))
    return {code: each for code, each in sorted(sets.items()) if len(each) >= FEWEST_IN_A_SET}


def drawn(sets: Mapping[str, Sequence[Record]], size: int, seed: int) -> tuple[Question, Question]:
    """A board, and its peer."""
    rng = random.Random(f"{size} {seed}")
    pool = sets[rng.choice(list(sets))]
    of_rarity = Counter(each["rarity"] for each in pool)
    cards = rng.choices(pool, [IN_A_BOOSTER[each["rarity"]] / of_rarity[each["rarity"]] for each in pool], k=2 * size)
    lives = rng.randint(5, 20), rng.randint(5, 20)

    def board(entries: Sequence[object]) -> Question:
        sides = zip(("attacker", "defender"), lives, (entries[:size], entries[size:]), strict=True)
        players = {side: {"life": life, "mana": "none", "battlefield": own} for side, life, own in sides}
        return {"game": "mtg", "turns": 1, **players}

    return board([{"card": _front(each)["name"]} for each in cards]), board(list(map(_plain, cards)))


def _front(record: Record) -> Record:
    return {**record, **(record.get("card_faces") or [{}])[0]}


def _plain(record: Record) -> dict[str, object]:
    face = _front(record)
    power, toughness = (int(face[key]) if face.get(key, "").isdigit() else 2 for key in ("power", "toughness"))
    keywords = PLAIN.intersection(face["oracle_text"].lower().replace(", ", "\n").split("\n"))
    return {"power": power, "toughness": toughness or 2, "keywords": sorted(keywords), "value": 1 + int(record["cmc"])}


def _timed(question: Question, options: argparse.Namespace) -> tuple[float, cardproof.Answer[Any] | None]:
    start = process_time()
    try:
        answer = cardproof.ask(question, cards=options.path, timeout=options.cap)
    except cardproof.QuestionError:
        return process_time() - start, None
    return float("inf") if answer.status == "unknown" else process_time() - start, answer


def _row(sets: Mapping[str, Sequence[Record]], size: int, options: argparse.Namespace) -> Iterator[object]:
    seconds, plain, firm, with_abilities = [], [], 0, 0
    for seed in range(options.boards):
        question, peer = drawn(sets, size, seed)
        took, answer = _timed(question, options)
        firm += bool(answer and answer.status == "optimal" and not answer.provisional)
        if answer:
            with_abilities += lists_an_activated_ability(answer)
            seconds.append(took)
            plain.append(_timed(peer, options)[0])
        if options.show:
            print(seed, f"{took:.2f} s", answer.summary.partition(". ")[0] if answer else "refused")
    slow = quantiles([min(each, options.cap + 1) for each in seconds], n=10)[-1]
    yield f"{size}×{size}"
    yield from (f"{firm / number:.0%}" for number in (options.boards, options.boards - with_abilities))
    yield shown(median(seconds), options.cap)
    yield shown(slow if slow <= options.cap else float("inf"), options.cap)
    yield from (shown(median(plain), options.cap), f"{median(seconds) / median(plain):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", help="a Scryfall file, or a folder of them")
    parser.add_argument("--sizes", nargs="+", type=int, default=[4, 6], help="creatures a side")
    parser.add_argument("--boards", type=int, default=100, help="boards of each size")
    parser.add_argument("--cap", type=float, default=10, help="seconds for one board")
    parser.add_argument("--show", action="store_true", help="a line for each board")
    options = parser.parse_args()
    sets = creatures_by_set([options.path])
    _timed(drawn(sets, 2, -1)[0], options)  # loads the grammar and indexes the cards
    print_row(
        "board", "firm", "without activated abilities", "median", "nine in ten within", "without text, median", "ratio"
    )
    print_row(*["---"] * 7)
    for size in options.sizes:
        print_row(*_row(sets, size, options))


if __name__ == "__main__":
    main()
