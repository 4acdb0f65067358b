"""Siege, played by trying everything. It shares no code with the game or the engine."""

from itertools import product

# It changes state in a step where the game leaves it alone, and adds a way to end the loop.
REVISION = """
game: siege
name: fire
says: Oil scorches the gate, and a last soldier goes home.
base: second
add:
  - {id: f1, says: Oil burns the gate., decides: gate_left_after_defence, when: 'defence["pour"]',
     value: 'max(0, gate_left - 1)'}
  - {id: f2, says: One soldier gives up., decides: step_after_damage, when: troops_left == 1, value: over,
     overrides: 9}
"""


def random_board(random, most_troops):
    troops = random.randint(1, most_troops)
    gate = random.randint(1, 2 * troops + 1)
    return {
        "game": "siege",
        "troops": troops,
        "gate": gate,
        "oil": random.randint(0, 2),
        "masons": random.randint(0, 2),
    }


def tree(board, rules):
    """A leaf is an outcome. A node is a side and its moves, the smallest first, each with what follows it."""

    def over(troops, gate):
        return {"falls": gate == 0, "gate_left": gate, "troops_left": troops}

    def assault(lap, troops, gate, oil):
        waves = [(ram, shields) for ram, shields in product((1, 2, 3), range(troops)) if ram + shields <= troops]
        return "raider", [
            (
                ("wave", lap, {"ram": ram, "shields": shields}),
                defend(lap, troops - ram - shields, gate, oil, ram, shields),
            )
            for ram, shields in waves
        ]

    def defend(lap, troops, gate, oil, ram, shields):
        moves = []
        for pour in [False, True] if oil else [False]:
            left = max(0, gate - 2 * (min(ram, 2 * shields) if pour else ram) - (pour and rules == "fire"))
            if left == 0 or troops == 0 or (troops == 1 and rules == "fire"):
                then = over(troops, left)
            else:
                mended = left if pour and rules != "first" else min(board["gate"], left + board["masons"])
                then = assault(lap + 1, troops, mended, oil - pour)
            moves.append((("defence", lap, {"pour": pour}), then))
        return "keeper", moves

    return assault(1, board["troops"], board["gate"], board["oil"])


def plays(node):
    if isinstance(node, dict):
        return [((), node)]
    return [((move, *line), outcome) for move, then in node[1] for line, outcome in plays(then)]


def best(node, asker, worth):
    """The line and its outcome. Of equally good moves, each side takes the first."""
    if isinstance(node, dict):
        return (), node
    side, moves = node
    lines = [((move, *line), outcome) for move, then in moves for line, outcome in [best(then, asker, worth)]]
    return (max if side == asker else min)(lines, key=lambda each: worth(each[1]))


def as_choices(line):
    choices = {}
    for name, lap, options in line:
        choices.setdefault(name, {})[str(lap)] = options
    return choices
