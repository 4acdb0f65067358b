"""Alpha-beta beside Z3, on the example game Siege, which must be installed: python -m benchmarks.steps"""

from time import process_time

import cardproof
from cardproof.solver.search.tuning import Tuning, tuned

TROOPS = (3, 4, 5, 6, 7, 20)
MAX_FOR_Z3 = 7
SECONDS = 120


def timed(question: dict[str, object], tuning: Tuning) -> tuple[float, cardproof.Answer[object]]:
    start = process_time()
    with tuned(tuning):
        answer = cardproof.ask(question, timeout=SECONDS)
    return process_time() - start, answer


def main() -> None:
    without = Tuning(forbidden=("alpha-beta",))
    timed({"game": "siege", "troops": 1, "gate": 1}, without)  # loads the game and Z3
    print("| troops | alpha-beta, CPU s | Z3, CPU s | ratio |\n|---|---|---|---|")
    for troops in TROOPS:
        question = {"game": "siege", "troops": troops, "gate": 2 * troops - 2, "oil": troops // 3, "masons": 1}
        quick, answer = timed(question, Tuning())
        against = " | "
        if troops <= MAX_FOR_Z3:
            slow, other = timed(question, without)
            if other.status != "unknown" and (answer.values, answer.choices) != (other.values, other.choices):
                raise SystemExit(f"the routes disagree on {question}")
            against = "timed out | " if other.status == "unknown" else f"{slow:.2f} | {slow / quick:.0f}"
        print(f"| {troops} | {quick:.3f} | {against} |", flush=True)


if __name__ == "__main__":
    main()
