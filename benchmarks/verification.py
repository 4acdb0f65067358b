"""Times `check` on every built-in rule set and `diff` on every revision, each as a whole command.

python benchmarks/verification.py [CARD_FILE]

The revisions are those of the examples and the tests. With a file of Magic cards, it times `diff --cards` instead.
"""

import json
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from cardproof.models.kit.registry import find_game, game_names
from cardproof.queries.revisions.loading import rules_named

LIMIT, LIMIT_WITH_CARDS = 20, 60
ROOT = Path(__file__).parent.parent


def commands() -> Iterator[list[str]]:
    for name in game_names():
        for rules in find_game(name).rule_sets:
            yield ["check", name, rules.name]
            if rules.base:
                yield ["diff", name, rules.base.name, rules.name]
    yield ["diff", "vision", "printed", "wiki"]
    yield ["diff", "mtg", "2009-07-11", "2010-07-16", "--best", "max player_damage"]
    yield ["diff", "mtg", "2020-09-25", "2024-11-08", "--best", "min losses"]


def diffs_of_files(folder: Path) -> Iterator[list[str]]:
    for line in (ROOT / "tests/queries/verifying/revisions.jsonl").read_text("utf-8").splitlines():
        case = json.loads(line)
        (folder / f"{case['name']}.json").write_text(json.dumps(case["revision"]))
    for path in sorted((*folder.iterdir(), *ROOT.glob("examples/revisions/*"))):
        game = find_game(yaml.safe_load(path.read_text("utf-8"))["game"])
        if base := rules_named(game, path).base:
            yield ["diff", game.name, base.name, str(path)]


def seconds_for(command: list[str]) -> float:
    start = time.perf_counter()
    result = subprocess.run([sys.executable, "-m", "cardproof", *command, "--json"], stdout=subprocess.PIPE)
    seconds = time.perf_counter() - start
    print(f"{seconds:5.1f} s  {json.loads(result.stdout)['status']:12}  {shlex.join(command)}", flush=True)
    return seconds


def main() -> int:
    with TemporaryDirectory() as folder:
        timed, limit = [*commands(), *diffs_of_files(Path(folder))], LIMIT
        if cards := sys.argv[1:]:
            of_plays = (each for each in timed if each[:2] == ["diff", "mtg"] and "--best" not in each)
            timed, limit = [[*each, "--cards", *cards] for each in of_plays], LIMIT_WITH_CARDS
        return int(max(map(seconds_for, timed)) > limit)


if __name__ == "__main__":
    sys.exit(main())
