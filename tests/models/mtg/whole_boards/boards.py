"""Seeded random boards, small enough for brute force, and questions about them."""

import random
from contextlib import suppress

from tests.models.mtg.whole_boards.abilities import KINDS
from tests.models.mtg.whole_boards.abilities.statics import BASE_SIZES, GRANTED, SHADOW
from tests.models.mtg.whole_boards.actions import after_state_based_actions
from tests.models.mtg.whole_boards.player import Turn
from tests.models.mtg.whole_boards.reading import starting_state
from tests.models.mtg.whole_boards.search import TooLargeError
from tests.models.mtg.whole_boards.state import ATTACKER, CREATURE_TYPES, PLAYERS, SIDES, opponent

MOST_STATES = 6000
THEMES = sorted({theme for kind in KINDS for theme in kind.themes})
COMMON_KEYWORDS = ["first strike", "double strike", "trample", "deathtouch", "lifelink", "flying", "menace"]


def random_board(seed):
    """A question without its verb, and its turn."""
    rng = random.Random(f"board {seed}")
    while True:
        board = Dealer(rng).board()
        if is_settled(board) and (turn := played_out(board)):
            return board, turn


def played_out(board, most_states=MOST_STATES):
    """Its turn, if brute force gets through it and all that is given can always be done."""
    turn = Turn(board, most_states)
    with suppress(TooLargeError):
        return None if turn.has_a_dead_end or not turn.outcomes else turn


def is_settled(board):
    """Nothing dies before the turn starts, and no timestamp is needed."""
    state = starting_state(board)
    base_sizes = sum(ability in BASE_SIZES for each in state.permanents for ability in each.abilities)
    return base_sizes <= 1 and after_state_based_actions(state) == state


class Dealer:
    """Most of a board's abilities share a theme, so that they bear on each other."""

    def __init__(self, rng):
        self.rng = rng
        self.themes = set(rng.sample(THEMES, 2))

    def board(self):
        return {"game": "mtg", **{SIDES[side]: self.player(side) for side in PLAYERS}, "turns": 1}

    def player(self, side):
        letter, life = "AB"[side], self.rng.randint(2, 10)
        battlefield = [self.creature(f"{letter}{n}", side, life) for n in range(self.rng.choice([1, 2, 2, 2, 3, 3]))]
        if self.chance(0.3):
            battlefield.append(
                {"name": f"Banner {letter}", "types": ["enchantment"], "text": self.text("banner", side)}
            )
        battlefield += [land for land in ("Forest", "Island") if self.chance(0.25)]
        return {"life": life, "battlefield": battlefield, "mana": "none"}

    def creature(self, name, side, life):
        rng = self.rng
        entry = {
            "name": name,
            "power": rng.choice([0, 1, 1, 2, 2, 2, 3, 3, 4]),
            "toughness": rng.choice([1, 1, 2, 2, 3, 3, 4]),
            "value": rng.randint(1, 4),
            "types": [rng.choice(CREATURE_TYPES)] + ["artifact"] * self.chance(0.2),
            "colors": [rng.choice(["red", "white"])],
        }
        keywords = {self.text("keyword", side) for _ in range(rng.choice([0, 0, 1, 1, 2]))}
        if keywords := keywords | set(rng.sample(COMMON_KEYWORDS, self.chance(0.35))):
            entry["keywords"] = sorted(keywords)
        if lines := sorted({self.text("creature", side) for _ in range(rng.choice([0, 0, 1, 1, 1, 2]))}):
            entry["text"] = "\n".join(lines)
        if sum("equal to the number" in line or "equal to your life" in line for line in lines) > 1:
            return self.creature(name, side, life)  # No card defines its size twice.
        if SHADOW.text in lines:
            entry |= {"power": entry["power"] + life, "toughness": entry["toughness"] + life}
        if self.chance(0.2):
            entry["attached"] = [self.attachment(name, side)]
        return entry | self.marks()

    def marks(self):
        rng = self.rng
        counter = rng.choice([{"+1/+1": 1}, {"+1/+1": 2}, {"-1/-1": 1}, {rng.choice(GRANTED): 1}])
        possible = [
            ("counters", 0.18, counter),
            ("gets", 0.06, rng.choice(["+2/+0", "+2/+2", "-1/-1"])),
            ("gains", 0.06, [rng.choice(GRANTED)]),
            ("token", 0.1, True),
            ("tapped", 0.05, True),
            ("summoning_sick", 0.06, True),
        ]
        return {key: value for key, chance, value in possible if self.chance(chance)}

    def attachment(self, host, side):
        on = self.rng.choice(["equipment", "aura", "curse"])
        text = self.text(on, side)
        if on == "equipment":
            return {"name": f"Gear {host}", "types": ["artifact", "equipment"], "text": f"{text}\nEquip {{6}}"}
        if on == "aura" and text != "Umbra armor" and self.chance(0.2):
            text += "\nUmbra armor"
        aura = {"name": f"Mantle {host}", "types": ["enchantment", "aura"], "text": f"Enchant creature\n{text}"}
        return aura | ({"controller": SIDES[opponent(side)]} if on == "curse" else {})

    def text(self, on, side):
        """With no side, it may be of use only to the other."""
        return self.drawn([kind for kind in KINDS if kind.on == on and (side is None or kind.side in (None, side))])

    def drawn(self, kinds, favour=6):
        weights = [favour if self.themes.intersection(kind.themes) else 1 for kind in kinds]
        return self.rng.choice(self.rng.choices(kinds, weights)[0].texts)

    def chance(self, probability):
        return self.rng.random() < probability


def best_question(seed, board, turn):
    rng = random.Random(f"goals {seed}")
    names = list(turn.values)
    ours, theirs = (rng.choice([name for name in names if name.startswith(letter)]) for letter in "AB")
    balances = [
        "kill_value - loss_value",
        "kills - losses",
        "player_damage",
        '2 * (kill_value - loss_value) + life["attacker"] - life["defender"]',
        '3 * (kill_value - loss_value) - life["defender"]',
        'life["attacker"] - life["defender"]',
        f'gone["{theirs}"] - dies["{ours}"]',
        f'damage["{theirs}"] - damage["{ours}"]',
    ]
    side = rng.choice(PLAYERS)
    more, less = ("max", "min") if side == ATTACKER else ("min", "max")
    goals = [f"{more} lethal", f"{less} attacker_loses"] if rng.random() < 0.85 else []
    if board["turns"] == 2:
        goals.append(f"{less} lethal_back")
    goals += [f"{less if rng.random() < 0.1 else more} {each}" for each in rng.sample(balances, 2)]
    if turn.cards and rng.random() < 0.5:
        goals.append(f'{rng.choice([more, less])} cast["{rng.choice(turn.cards)}"]')
    return {**board, "as": SIDES[side], "ask": {"best": goals}}


def claim_question(seed, board, turn):
    """A claim made of facts of one outcome. Often one is from another, or is off by one, so that it may just fail."""
    rng = random.Random(f"claim {seed}")
    one, another = (facts(rng.choice(turn.outcomes)) for _ in range(2))
    varying = {name for outcome in turn.outcomes for name, value in facts(outcome).items() if one.get(name) != value}
    names = [name for name in one if name in varying or rng.random() < 0.2] or list(one)
    claimed = {name: one[name] for name in rng.sample(names, min(len(names), rng.randint(1, 4)))}
    if rng.random() < 0.6:
        name = rng.choice(list(claimed))
        near = not one[name] if isinstance(one[name], bool) else one[name] + rng.choice([-1, 1])
        claimed[name] = near if another.get(name, one[name]) == one[name] else another[name]
    claim = " and ".join(_stated(name, value) for name, value in claimed.items())
    return {**board, "ask": rng.choice([{"can": claim}, {"prove": f"not ({claim})"}])}


def facts(outcome):
    """An outcome by the names that expressions use. A game that ends early has no final sizes."""
    is_over = outcome["lethal"] or outcome["attacker_loses"]
    flat = {}
    for field, value in outcome.items():
        if not isinstance(value, dict):
            flat[field] = value
        elif not (is_over and field.startswith("final_")):
            flat |= {f'{field}["{key}"]': each for key, each in value.items()}
    return flat


def _stated(name, value):
    if isinstance(value, bool):
        return name if value else f"not {name}"
    if name.startswith("final_"):
        return f"not lethal and not attacker_loses and not gone{name[name.index('[') :]} and {name} == {value}"
    return f"{name} == {value}"
