"""A slow, obvious Magic player that shares nothing with the product: it lays out the whole game tree."""

from dataclasses import dataclass, field
from itertools import permutations, product

ORDERED = ("2009-07-11", "2010-07-16")


@dataclass
class Node:
    """A decision with one child for each legal option, or the end of combat with its outcome."""

    side: str | None = None
    options: list = field(default_factory=list)
    outcome: dict | None = None


def splits(amount, recipients):
    if len(recipients) == 1:
        yield {recipients[0]: amount}
        return
    for share in range(amount + 1):
        for rest in splits(amount - share, recipients[1:]):
            yield {recipients[0]: share, **rest}


def nonzero(shares):
    return {name: share for name, share in shares.items() if share}


class Combat:
    def __init__(self, question):
        self.rules = question.get("rules", "2024-11-08")
        self.team = {"attacker": {}, "defender": {}}
        for side, key in (("attacker", "attackers"), ("defender", "blockers")):
            self.team[side] = {creature["name"]: creature for creature in question.get(key, [])}
        self.creatures = self.team["attacker"] | self.team["defender"]
        self.walkers = {walker["name"]: walker["loyalty"] for walker in question.get("planeswalkers", [])}
        self.players = {side: question.get(side, {}) for side in self.team}
        self.foes = {name: list(blocker["blocks"]) for name, blocker in self.team["defender"].items()}
        for name in self.team["attacker"]:
            self.foes[name] = [blocker for blocker in self.team["defender"] if name in self.foes[blocker]]

    def has(self, name, keyword):
        return keyword in self.creatures[name].get("keywords", [])

    def tree(self):
        state = {
            "marked": {name: creature.get("damage", 0) for name, creature in self.creatures.items()},
            "shield": {name: creature.get("prevent", 0) for name, creature in self.creatures.items()},
            "counters": dict.fromkeys(self.creatures, 0),
            "damage": dict.fromkeys([*self.creatures, *self.walkers, "player"], 0),
            "dead": {},
            "gained": {"attacker": 0, "defender": 0},
            "tally": {"life lost": 0, "poison": 0},
            "order": {},
        }
        return self.ordering(state, ["attacker", "defender"] if self.rules in ORDERED else [])

    def ordering(self, state, sides):
        if not sides:
            fighting = [name for name in self.creatures if name in self.team["attacker"] or self.foes[name]]
            early = any(self.has(name, "first strike") or self.has(name, "double strike") for name in fighting)
            return self.assigning(state, "first" if early else "regular", ["attacker", "defender"], {})
        names = [name for name in self.team[sides[0]] if len(self.foes[name]) > 1]
        node = Node(sides[0])
        for orders in product(*(permutations(self.foes[name]) for name in names)):
            chosen = dict(zip(names, orders, strict=True))
            child = self.ordering({**state, "order": state["order"] | chosen}, sides[1:])
            node.options.append(({("order", name): list(order) for name, order in chosen.items()}, child))
        return node

    def toughness(self, state, name):
        return self.creatures[name]["toughness"] - state["counters"][name]

    def options_of(self, state, name, step):
        creature = self.creatures[name]
        fast, double = self.has(name, "first strike"), self.has(name, "double strike")
        if name in state["dead"] or not (double or fast == (step == "first")):
            return [{}]
        amount = creature[creature.get("damage_by", "power")] - state["counters"][name]
        recipients = list(self.foes[name])
        if name in self.team["attacker"]:
            over = self.has(name, "trample over planeswalkers")
            target = creature.get("attacks", "player")
            if over or self.has(name, "trample") or not (recipients or creature.get("blocked")):
                recipients.append(target)
            if over and target != "player":
                recipients.append("player")
        recipients = [each for each in recipients if each not in state["dead"]]
        return [nonzero(shares) for shares in splits(amount, recipients)] if amount > 0 and recipients else [{}]

    def is_legal(self, state, whole):
        def got(recipient):
            return sum(shares.get(recipient, 0) for shares in whole.values())

        def lethal(name):
            touched = any(self.has(source, "deathtouch") and name in shares for source, shares in whole.items())
            enough = state["marked"][name] + got(name) >= self.toughness(state, name)
            return name in state["dead"] or enough or (touched and self.rules != "2009-07-11")

        for source, shares in whole.items():
            if set(shares) - set(self.foes[source]) and not all(map(lethal, self.foes[source])):
                return False
            target = self.creatures[source].get("attacks", "player")
            past_walker = "player" in shares and target != "player" and target not in state["dead"]
            if past_walker and state["damage"][target] + got(target) < self.walkers[target]:
                return False
            order = state["order"].get(source, ())
            if not (self.rules == "2009-07-11" and self.has(source, "deathtouch")):
                for place, name in enumerate(order):
                    if name in shares and not all(map(lethal, order[:place])):
                        return False
        return True

    def assigning(self, state, step, sides, assigned):
        if not sides:
            hits = {
                (source, recipient): amount
                for source, shares in assigned.items()
                for recipient, amount in shares.items()
                if not self.is_protected(recipient, source)
            }
            return self.preventing(state, step, ["attacker", "defender"], hits)
        names = list(self.team[sides[0]])
        node = Node(sides[0])
        for picks in product(*(self.options_of(state, name, step) for name in names)):
            whole = dict(zip(names, picks, strict=True))
            if self.is_legal(state, whole):
                chosen = {("assign", step, name): shares for name, shares in whole.items() if shares}
                node.options.append((chosen, self.assigning(state, step, sides[1:], assigned | whole)))
        return node

    def is_protected(self, name, source):
        creature = self.creatures[source]
        qualities = ["everything", "creatures", *creature.get("colors", [])]
        qualities += [f"{each}s" for each in creature.get("types", [])]
        return name in self.creatures and any(self.has(name, f"protection from {each}") for each in qualities)

    def preventing(self, state, step, sides, hits):
        if not sides:
            return self.dealing(state, step, hits)
        ways = {}
        for name in self.team[sides[0]]:
            coming = {source: amount for (source, recipient), amount in hits.items() if recipient == name}
            if stopped := min(state["shield"][name], sum(coming.values())):
                ways[name] = [way for way in splits(stopped, list(coming)) if all(way[s] <= coming[s] for s in way)]
        node = Node(sides[0])
        for picks in product(*ways.values()):
            left, shield, chosen = dict(hits), dict(state["shield"]), {}
            for name, way in zip(ways, picks, strict=True):
                shield[name] -= sum(way.values())
                for source, amount in way.items():
                    left[source, name] -= amount
                if len(way) > 1:
                    chosen["prevent", step, name] = nonzero(way)
            node.options.append((chosen, self.preventing({**state, "shield": shield}, step, sides[1:], left)))
        return node

    def dealing(self, state, step, hits):
        state = {key: dict(value) for key, value in state.items()}
        touched = set()
        for (source, recipient), amount in nonzero(hits).items():
            state["damage"][recipient] += amount
            if self.has(source, "lifelink"):
                state["gained"]["attacker" if source in self.team["attacker"] else "defender"] += amount
            if recipient == "player":
                state["tally"]["poison" if self.has(source, "infect") else "life lost"] += amount
                keywords = self.creatures[source].get("keywords", [])
                state["tally"]["poison"] += sum(int(each[6:]) for each in keywords if each.startswith("toxic"))
            elif recipient in self.creatures:
                withers = self.has(source, "infect") or self.has(source, "wither")
                state["counters" if withers else "marked"][recipient] += amount
                if self.has(source, "deathtouch"):
                    touched.add(recipient)
        for name in self.creatures:
            destroyed = name in touched or state["marked"][name] >= self.toughness(state, name)
            if self.toughness(state, name) <= 0 or (destroyed and not self.has(name, "indestructible")):
                state["dead"][name] = True
        state["dead"] |= {name: True for name, loyalty in self.walkers.items() if state["damage"][name] >= loyalty}
        outcome = self.outcome(state, step)
        if step == "first" and not outcome["lethal"]:
            return self.assigning(state, "regular", ["attacker", "defender"], {})
        return Node(outcome=outcome)

    def outcome(self, state, step):
        life = {
            side: player["life"] + state["gained"][side] - state["tally"]["life lost"] * (side == "defender")
            for side, player in self.players.items()
            if "life" in player
        }
        poison = state["tally"]["poison"]
        lethal = life.get("defender", 1) <= 0 or self.players["defender"].get("poison", 0) + poison >= 10
        dead = {
            side: [each for name, each in team.items() if name in state["dead"]] for side, team in self.team.items()
        }
        return {
            "player_damage": state["damage"]["player"],
            "poison": poison,
            "damage": {name: amount for name, amount in state["damage"].items() if name != "player"},
            "dies": {name: name in state["dead"] for name in [*self.creatures, *self.walkers]},
            "kills": len(dead["defender"]),
            "losses": len(dead["attacker"]),
            "kill_value": sum(each.get("value", 1) for each in dead["defender"]),
            "loss_value": sum(each.get("value", 1) for each in dead["attacker"]),
            "life": life,
            "counters": state["counters"],
            "life_gained": state["gained"],
            "lethal": lethal,
            "lethal_early": lethal and step == "first",
        }


def guaranteed(node, side, score):
    """The greatest score that `side` can make sure of."""
    if node.outcome is not None:
        return score(node.outcome)
    return (max if node.side == side else min)(guaranteed(child, side, score) for _, child in node.options)


def plays(node, made=()):
    """Every whole play, as the choices that an answer would print, and its outcome."""
    if node.outcome is None:
        for chosen, child in node.options:
            yield from plays(child, (*made, *chosen.items()))
        return
    choices = {}
    for (*path, last), value in made:
        place = choices
        for key in path:
            place = place.setdefault(key, {})
        place[last] = value
    yield choices, node.outcome


def keeping(node, path, value):
    """The tree without the plays that take this decision otherwise. None if there are no others."""

    def prune(node, seen):
        if node.outcome is not None:
            return node if seen else None
        options = [
            (chosen, kept)
            for chosen, child in node.options
            if chosen.get(path, value) == value and (kept := prune(child, seen or path in chosen))
        ]
        return Node(node.side, options) if options else None

    return prune(node, False)
