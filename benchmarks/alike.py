"""Processor time on swarms of alike tokens, as a Markdown table: `python -m benchmarks.alike`."""

import time

import cardproof

ROWS = {
    "`best`": {},
    "`best`, the attacker with double strike": {"keywords": "double strike"},
    "`best`, under `rules: 2020-01-01`": {"rules": "2020-01-01"},
    "`best` as the defender, with open blocks": {"blocks": "blocks any", "as": "defender"},
    "`prove` that at most half die, with its reasons": {"proving": True},
}
SIZES = (10, 20, 30)


def seconds(tokens, keywords="", blocks="", proving=False, **rest):
    power = tokens // (4 if keywords else 2)
    question = {"game": "mtg", "attackers": [f"{power}/99 {keywords}"], "blockers": [f"{tokens}x 1/1 {blocks}"], **rest}
    start = time.process_time()
    cardproof.ask(question | ({"ask": {"prove": f"kills <= {power}"}} if proving else {}))
    return time.process_time() - start


if __name__ == "__main__":
    seconds(4)
    print("| question |", " | ".join(f"{size} tokens" for size in SIZES), "|\n" + "|---" * (1 + len(SIZES)) + "|")
    for title, options in ROWS.items():
        print(f"| {title} |", " | ".join(f"{seconds(size, **options):.2f} s" for size in SIZES), "|", flush=True)
