"""Removes each rule of each game in turn, and fails unless `check` or `diff` has a witness of it.

python benchmarks/mutation.py [GAME...]
"""

import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import cardproof
from cardproof.models.kit.registry import find_game, game_names


def mutants(game_name: str) -> Iterator[tuple[str, str]]:
    """Each rule once, with the first rule set that has it, the default first."""
    game, seen = find_game(game_name), set()
    for rules in sorted(game.rule_sets, key=lambda each: each.name != game.default_rules):
        for rule in rules.rules.values():
            if rule.body not in seen:
                seen.add(rule.body)
                yield rules.name, rule.id


def noticed_by(game: str, base: str, id: str) -> str | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "mutant.yaml")
        path.write_text(json.dumps({"game": game, "name": "mutant", "base": base, "remove": [id]}))
        report = cardproof.diff(game, base, path)
        if report.changes:
            return f"diff: {report.changes[0].text}"
        known = [(each.kind, each.rules) for each in cardproof.check(game, base).findings]
        new = [each for each in cardproof.check(game, path).findings if (each.kind, each.rules) not in known]
        return f"check: {new[0].text}" if new else None


def main(games: list[str]) -> int:
    results = []
    for game in games or game_names():
        for base, id in mutants(game):
            results.append(noticed_by(game, base, id))
            print(f"{game} {base} without {id}: {results[-1] or 'NOT NOTICED'}", flush=True)
    print(f"{sum(map(bool, results))} of {len(results)} noticed")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
