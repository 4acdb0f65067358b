"""Times `check` on every built-in rule set and `diff` on every revision, each as a whole command.

python benchmarks/verification.py
"""

import json
import shlex
import subprocess
import sys
import time
from collections.abc import Iterator

from cardproof.models.kit.registry import find_game, game_names

LIMIT = 20


def commands() -> Iterator[list[str]]:
    for name in game_names():
        for rules in find_game(name).rule_sets:
            yield ["check", name, rules.name]
            if rules.base:
                yield ["diff", name, rules.base.name, rules.name]
    yield ["diff", "vision", "printed", "wiki"]
    yield ["diff", "mtg", "2009-07-11", "2010-07-16", "--best", "max player_damage"]
    yield ["diff", "mtg", "2020-09-25", "2024-11-08", "--best", "min losses"]


def main() -> int:
    slowest = 0.0
    for command in commands():
        start = time.perf_counter()
        result = subprocess.run([sys.executable, "-m", "cardproof", *command, "--json"], stdout=subprocess.PIPE)
        seconds = time.perf_counter() - start
        slowest = max(slowest, seconds)
        print(f"{seconds:5.1f} s  {json.loads(result.stdout)['status']:12}  {shlex.join(command)}", flush=True)
    return int(slowest > LIMIT)


if __name__ == "__main__":
    sys.exit(main())
