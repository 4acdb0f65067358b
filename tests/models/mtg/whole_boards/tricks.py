"""Seeded random boards with hands, mana, activated abilities and the counter-attack."""

import random
from contextlib import suppress

from tests.models.mtg.whole_boards.abilities import KINDS
from tests.models.mtg.whole_boards.abilities.lines import ADDITIONAL_COST, AS_A_SORCERY, ONCE
from tests.models.mtg.whole_boards.abilities.responses import HELD_DOWN
from tests.models.mtg.whole_boards.abilities.statics import BASE_SIZES
from tests.models.mtg.whole_boards.boards import Dealer, is_settled, played_out
from tests.models.mtg.whole_boards.givens import with_choices
from tests.models.mtg.whole_boards.player import Turn
from tests.models.mtg.whole_boards.reading import BASIC_LANDS
from tests.models.mtg.whole_boards.search import DeadEndError, TooLargeError
from tests.models.mtg.whole_boards.state import ATTACKER, COLORS, DEFENDER, PLAYERS, SIDES, opponent

GIVEN = [(), ("attacks",), (), ("attacks", "blocks"), (), ("casts",), ("attacks", "casts")]
LANDS = {letter: name for name, letter in BASIC_LANDS.items()}
LEFT_OUT = {
    *(ability.text for ability in BASE_SIZES),  # They would call for timestamps.
    "Umbra armor",  # It would call for a choice between it and regeneration.
}
FEATURES = [kind for kind in KINDS if kind.on in ("spell", "activation", "either", "answer", "responder", "hindrance")]
GOALS = ["max lethal", "min attacker_loses", 'max 3 * (kill_value - loss_value) + life["attacker"] - life["defender"]']


def random_tricks(seed, most_states=2500, patience=15):
    """Seeds take turns at what is given, and every third plays the counter-attack.

    Each has a featured kind of text. Boards are dealt until it changes the best play, or patience runs out.
    """
    rng = random.Random(f"tricks {seed}")
    given, turns, featured = GIVEN[seed % len(GIVEN)], 2 if seed % 3 == 2 else 1, rng.choice(FEATURES)
    while True:
        text = rng.choice(featured.texts)
        board = with_choices(rng, TrickDealer(rng, turns, text).board(), given)
        if "casts" in given:
            is_telling = has_casts(board, in_response=seed % 2)
        else:
            patience -= 1
            is_telling = patience < 0 or matters(board, text, most_states)
        if is_telling and is_settled(board) and (turn := played_out(board, most_states)):
            return board, turn


def has_casts(board, in_response):
    casts = [cast for each in board["choices"]["casts"].values() for cast in each]
    return any(cast.get("in_response") or not in_response for cast in casts)


def matters(board, text, most_states):
    plainer = board | {side: without(board[side], text) for side in SIDES}
    if plainer == board:
        return False
    goals = GOALS + ["min lethal_back"] * (board["turns"] == 2)
    with suppress(TooLargeError, DeadEndError):
        return len({tuple(Turn(each, most_states // 4).best("attacker", goals)) for each in (board, plainer)}) > 1


def without(player, text):
    """The player without the cards in hand, and the lines on permanents, that have this text."""
    words = text.removeprefix("~")

    def plain(entry):
        if isinstance(entry, str) or words not in entry.get("text", ""):
            return entry
        return entry | {"text": "\n".join(line for line in entry["text"].split("\n") if words not in line)}

    zones = [zone for zone in ("hand", "could_have") if zone in player]
    cards = {zone: [card for card in player[zone] if words not in card["text"]] for zone in zones}
    return player | cards | {"battlefield": list(map(plain, player["battlefield"]))}


class TrickDealer(Dealer):
    """Creatures have fewer abilities than on other boards, to leave room for the spells."""

    def __init__(self, rng, turns, featured):
        super().__init__(rng)
        self.turns, self.featured = turns, featured
        self.colors = [rng.sample(list(COLORS), 2) for _ in PLAYERS]
        self.points = [
            [one, *rng.choices([one, other, other, "either"], k=rng.choice([0, 1, 1, 2, 2]))]
            for one, other in self.colors
        ]
        self.cards = 0

    def board(self):
        board = super().board() | {"turns": self.turns}
        for side in PLAYERS:
            if board[SIDES[opponent(side)]].get("hand") and self.chance(0.25):
                board[SIDES[side]].setdefault("hand", []).append(self.counterspell(side))
        return board

    def player(self, side):
        letter, life = "AB"[side], self.rng.randint(1, 7)
        battlefield = [self.creature(f"{letter}{n}", side, life) for n in range(self.rng.choice([1, 2, 2]))]
        if self.chance(0.1):
            on = self.rng.choice(["banner", "hindrance" if side == DEFENDER else "banner"])
            battlefield.append({"name": f"Banner {letter}", "types": ["enchantment"], "text": self.text(on, side)})
        if self.has_a_turn(side) and self.chance(0.12):
            battlefield.append(self.equipment(f"Gear {letter}", side))
        player = {"life": life, "battlefield": battlefield}
        if hand := [self.card(side) for _ in range(self.rng.choice([0, 1, 1, 1, 2]))]:
            player["hand"] = hand
        if len(hand) < 2 and self.chance(0.2):
            player["could_have"] = [self.card(side) for _ in range(self.rng.choice([2, 3]))]
        return self.with_mana(player, side)

    def with_mana(self, player, side):
        one, other = self.colors[side]
        points = self.points[side]
        if "either" not in points and self.chance(0.6):
            return player | {"mana": "".join(f"{{{point}}}" for point in points)}
        for n, point in enumerate(points):
            text = f"{{T}}: Add {{{one}}} or {{{other}}}."
            dual = {"name": f"Crossing {'AB'[side]}{n}", "types": ["land"], "text": text}
            player["battlefield"].append(dual if point == "either" else LANDS[point] + " tapped" * self.chance(0.1))
        return player

    def creature(self, name, side, life):
        entry = super().creature(name, side, life)
        for key in ("text", "keywords", "attached"):
            if self.chance(0.4):
                entry.pop(key, None)
        lines = [entry["text"]] if "text" in entry else []
        lines += [self.text("responder", side)] if self.chance(0.25) else []
        lines += [self.activated(side)] if self.chance(0.25) else []
        if self.turns == 2 and side == DEFENDER and self.chance(0.25):
            entry["tapped"] = True
        return entry | ({"text": "\n".join(lines)} if lines else {})

    def attachment(self, host, side):
        if self.chance(0.4):
            return self.equipment(f"Gear {host}", side)
        on = self.rng.choice(["aura", "curse"])
        owner = side if on == "aura" else opponent(side)
        return self.aura(f"Mantle {host}", owner, on) | {"controller": SIDES[owner]}

    def equipment(self, name, side):
        text = f"{self.text('equipment', side)}\nEquip {{{self.rng.randint(1, 2)}}}"
        return {"name": name, "types": ["artifact", "equipment"], "text": text}

    def aura(self, name, side, on):
        is_held_down = on == "curse" and self.turns == 2 and self.chance(0.3)
        text = HELD_DOWN.text if is_held_down else self.text(on, opponent(side) if on == "curse" else side)
        types = ["enchantment", "aura"]
        return {"name": name, "types": types, "cost": self.mana(side), "text": f"Enchant creature\n{text}"}

    def card(self, side):
        if self.has_a_turn(side) and self.chance(0.12):
            return self.aura(self.new_name("Mantle"), side, self.rng.choice(["aura", "curse"]))
        text = self.effect("spell")
        if self.chance(0.15) and "X" not in text + (other := self.effect("spell")) and other != text:
            text = f"Choose one —\n• {text}\n• {other}"
        elif self.chance(0.06):
            text = f"{ADDITIONAL_COST}{self.rng.choice(['sacrifice a creature', 'pay 2 life'])}.\n{text}"
        return self.spell(side, text, "sorcery" if self.has_a_turn(side) and self.chance(0.15) else "instant")

    def counterspell(self, side):
        return self.spell(side, self.text("answer", side), "instant")

    def spell(self, side, text, card_type):
        name = self.new_name("Charm")
        cost = "{X}" * ("X" in text) + self.mana(side)
        return {"name": name, "types": [card_type], "cost": cost, "text": text.replace("~", name)}

    def activated(self, side):
        effect, mana = self.effect("activation"), self.mana(side)
        costs = [mana, mana, "{T}", f"{mana}, {{T}}", f"{mana}, Sacrifice another creature", "Pay 2 life"]
        costs += [] if "this creature" in effect.lower() else ["Sacrifice this creature"] * 2
        cost = "{X}, {T}" if "X" in effect else self.rng.choice(costs)
        limit = ONCE if cost == "Pay 2 life" or (cost == mana and self.chance(0.3)) else ""
        if not limit and self.has_a_turn(side) and self.chance(0.08):
            limit = AS_A_SORCERY
        return f"{cost}: {effect.replace('~', 'It' if 'Sacrifice this' in cost else 'This creature')}{limit}"

    def mana(self, side):
        """A cost that the player can usually pay."""
        points = self.points[side] if self.chance(0.9) else self.colors[side]
        first, *more = self.rng.sample(points, min(len(points), self.rng.choice([1, 1, 2])))
        symbols = [*(self.rng.choice(["1", each]) for each in more), first]
        return "".join(f"{{{self.rng.choice(self.colors[side]) if each == 'either' else each}}}" for each in symbols)

    def effect(self, on):
        return self.drawn([kind for kind in KINDS if kind.on in (on, "either")], favour=3)

    def text(self, on, side):
        while (text := super().text(on, side if self.turns == 1 else self.rng.choice([side, None]))) in LEFT_OUT:
            pass
        return text

    def drawn(self, kinds, favour=6):
        if any(self.featured in kind.texts for kind in kinds) and self.chance(0.6):
            text, self.featured = self.featured, None
            return text
        return super().drawn(kinds, favour)

    def new_name(self, start):
        self.cards += 1
        return f"{start}{self.cards}"

    def has_a_turn(self, side):
        return side == ATTACKER or self.turns == 2
