"""A plain Duel Masters player that moves cards between lists. It shares no code with the product."""

from itertools import product

CHANGES = ("701.6a", "801.4", "203", "604.4")
RULE_SETS = {"2022-04-07": (), "2022-04-08": CHANGES}
STANDALONE = {"creature", "cross gear", "fortress", "field", "artifact", "tamaseed"}
DEFAULTS = {"owner": "you", "zone": "battle", "type": "creature", "races": [], "under": None, "face_down": False}


def as_list(value):
    return [value] if isinstance(value, str) else list(value or [])


def is_a(race, wanted):
    if not wanted.isascii():
        return wanted in race
    words, size = race.split(), len(wanted.split())
    return any(words[start : start + size] == wanted.split() for start in range(len(words)))


class Table:
    def __init__(self, question):
        self.changes = RULE_SETS[question["rules"]]
        self.turn = question.get("turn", "you")
        self.cards = {card["name"]: DEFAULTS | card for card in question["cards"]}
        self.destroy = question.get("event", {}).get("destroy", [])
        self.named = self.destroy + question.get("event", {}).get("to_graveyard", [])
        self.seen = {name for name, card in self.cards.items() if not card["under"] and not card["face_down"]}
        self.active = {name for name in self.seen if self.cards[name]["zone"] == "battle"}

    def pile(self, name):
        below = [other for other, card in self.cards.items() if card["under"] == name]
        return [name, *(self.pile(below[0]) if below else [])]

    def friends(self, name):
        return [other for other, card in self.cards.items() if card["owner"] == self.cards[name]["owner"]]

    def races(self, name):
        card = self.cards[name]
        if name not in self.seen or (card["type"] != "creature" and "203" not in self.changes):
            return []
        added = [self.cards[other].get("adds_race") for other in self.friends(name) if other in self.active]
        return sorted({*card["races"], *(each["race"] for each in added if each and card["zone"] in each["zones"])})

    def is_any_of(self, name, wanted):
        return any(is_a(race, each) for race in self.races(name) for each in as_list(wanted))

    def can_be_destroyed(self, name):
        return name in self.active and (self.cards[name]["type"] == "creature" or "701.6a" in self.changes)

    def ways_to_save(self, side):
        """Each mapping from the side's saved cards to their Savers."""
        victims = [name for name in self.named if self.cards[name]["owner"] == side and self.can_be_destroyed(name)]
        free = [name for name in self.active if self.cards[name]["owner"] == side and name not in self.named]
        options = [[None, *(s for s in free if self.is_any_of(name, self.cards[s].get("saver")))] for name in victims]
        ways = [{name: s for name, s in zip(victims, way, strict=True) if s} for way in product(*options)]
        return [way for way in ways if len(set(way.values())) == len(way)]

    def outcome(self, saved):
        leaving = {each for saver in saved.values() for each in self.pile(saver)}
        for name in set(self.named) - set(saved):
            leaving |= set(self.pile(name) if name in self.destroy else [name])
        destroyed = {name for name in leaving if self.can_be_destroyed(name)}
        stayers = STANDALONE if "801.4" in self.changes else {"creature"}
        zone = {name: "graveyard" if name in leaving else card["zone"] for name, card in self.cards.items()}
        tops = set()
        for top, card in self.cards.items():
            if card["zone"] == "battle" and not card["under"]:
                left = [name for name in self.pile(top) if name not in leaving]
                while top in leaving and left:
                    if self.cards[left[0]]["type"] in stayers and not self.cards[left[0]]["face_down"]:
                        break
                    zone[left.pop(0)] = "graveyard"
                tops |= set(left[:1])
        losers = {self.cards[name]["owner"] for name in leaving & self.active if self.cards[name].get("loses_on_leave")}
        if len(losers) == 2 and "604.4" in self.changes:
            losers = {self.turn}
        return {
            "destroyed": {name: name in destroyed for name in self.cards},
            "triggers": {name: self.triggers(name, destroyed) for name in self.cards},
            "zone": zone,
            "on_top": {name: name in tops for name in self.cards},
            "races": {name: self.races(name) for name in self.cards},
            "loses": {side: side in losers for side in ("you", "opponent")},
            "winner": ["none", "opponent" if "you" in losers else "you", "draw"][len(losers)],
        }

    def triggers(self, name, destroyed):
        card = self.cards[name]
        watched = as_list(card.get("on_destroyed"))
        if "self" in watched and name in destroyed and card["type"] == "creature":
            return True
        others = destroyed & set(self.friends(name)) - {name}
        is_awake = name in self.seen and card["zone"] in ("battle", "graveyard")
        return is_awake and any(self.is_any_of(other, watched) for other in others)


def plays(question):
    table = Table(question)
    ways = product(table.ways_to_save("you"), table.ways_to_save("opponent"))
    return [(mine | theirs, table.outcome(mine | theirs)) for mine, theirs in ways]


def guaranteed(question, score):
    """The best score that you can be sure of, when the turn player decides first."""
    table = Table(question)
    mine, theirs = table.ways_to_save("you"), table.ways_to_save("opponent")
    if table.turn == "you":
        return max(min(score(table.outcome(a | b)) for b in theirs) for a in mine)
    return min(max(score(table.outcome(a | b)) for a in mine) for b in theirs)
