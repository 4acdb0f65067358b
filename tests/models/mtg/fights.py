"""The brute-force player from the blocks on: orders, assignments, shields, damage and deaths."""

from itertools import permutations, product

from tests.models.mtg.declarations import band_of, is_protected
from tests.models.mtg.trees import Node

ORDERED = ("2009-07-11", "2010-07-16")


def splits(amount, recipients):
    if len(recipients) == 1:
        yield {recipients[0]: amount}
        return
    for share in range(amount + 1):
        for rest in splits(amount - share, recipients[1:]):
            yield {recipients[0]: share, **rest}


def nonzero(shares):
    return {name: share for name, share in shares.items() if share}


def raised(creature, amount):
    deals = creature.get("deals", "+0")
    return amount and (amount * int(deals[1:]) if deals[0] == "x" else amount + int(deals))


class Fight:
    def __init__(self, question, attacks, blocks, count_a_try):
        """`attacks` has the target of each creature that attacks, and `blocks` what each blocker was declared on."""
        self.attacks, self.count_a_try = attacks, count_a_try
        self.rules = question.get("rules", "2024-11-08")
        self.team = {"attacker": {}, "defender": {}}
        for side, key in (("attacker", "attackers"), ("defender", "blockers")):
            self.team[side] = {creature["name"]: creature for creature in question.get(key, [])}
        self.creatures = self.team["attacker"] | self.team["defender"]
        self.walkers = {walker["name"]: walker["loyalty"] for walker in question.get("planeswalkers", [])}
        self.players = {side: question.get(side, {}) for side in self.team}
        walkers = {walker["name"]: walker for walker in question.get("planeswalkers", [])}
        self.exposed = self.creatures | walkers | {"player": self.players["defender"]}
        bands = {name: band_of(name, self.team["attacker"], attacks) for name in attacks}
        self.foes = {
            blocker: [name for name in attacks if set(bands[name]) & set(declared)]
            for blocker, declared in blocks.items()
        }
        for name in self.team["attacker"]:
            self.foes[name] = [blocker for blocker in blocks if name in self.foes[blocker]]
        self.blocked = {
            name
            for name in attacks
            if self.foes[name] or any(self.creatures[mate].get("blocked") for mate in bands[name])
        }

    def has(self, state, name, keyword):
        return keyword in state["now"][name].get("keywords", [])

    def tree(self):
        state = {
            "marked": {name: creature.get("damage", 0) for name, creature in self.creatures.items()},
            "shield": {name: each.get("prevent", 0) for name, each in self.exposed.items()},
            "counters": dict.fromkeys(self.creatures, 0),
            "damage": dict.fromkeys([*self.creatures, *self.walkers, "player"], 0),
            "now": self.creatures,
            "dead": {},
            "gone": {},
            "commander": {name: each.get("commander_damage") for name, each in self.creatures.items()},
            "gained": {"attacker": 0, "defender": 0},
            "tally": {"life lost": 0, "poison": 0},
            "order": {},
        }
        return self.ordering(state, ["attacker", "defender"] if self.rules in ORDERED else [])

    def ordering(self, state, sides):
        if not sides:
            fighting = [name for name in self.creatures if name in self.attacks or self.foes[name]]
            early = any(
                self.has(state, name, "first strike") or self.has(state, name, "double strike") for name in fighting
            )
            return self.assigning(state, "first" if early else "regular", ["attacker", "defender"], {})
        names = [name for name in self.team[sides[0]] if len(self.foes[name]) > 1]
        node = Node(sides[0])
        for orders in product(*(permutations(self.foes[name]) for name in names)):
            chosen = dict(zip(names, orders, strict=True))
            child = self.ordering({**state, "order": state["order"] | chosen}, sides[1:])
            node.options.append(({("order", name): list(order) for name, order in chosen.items()}, child))
        return node

    def toughness(self, state, name):
        return state["now"][name]["toughness"] - state["counters"][name]

    def divider(self, state, name):
        """The side that divides this creature's damage."""
        is_handed = any(self.has(state, foe, "banding") for foe in self.foes[name] if foe not in state["gone"])
        return "attacker" if (name in self.team["attacker"]) != is_handed else "defender"

    def options_of(self, state, name, step):
        creature = state["now"][name]
        began_fast = bool({"first strike", "double strike"} & set(self.creatures[name].get("keywords", [])))
        strikes = began_fast if step == "first" else not began_fast or self.has(state, name, "double strike")
        if name in state["gone"] or not strikes:
            return [{}]
        amount = creature[creature.get("damage_by", "power")] - state["counters"][name]
        recipients = list(self.foes[name])
        if name in self.attacks and self.divider(state, name) == "attacker":
            over = self.has(state, name, "trample over planeswalkers")
            if over or self.has(state, name, "trample") or name not in self.blocked:
                recipients.append(self.attacks[name])
            if over and self.attacks[name] != "player":
                recipients.append("player")
        recipients = [each for each in recipients if each not in state["gone"]]
        return [nonzero(shares) for shares in splits(amount, recipients)] if amount > 0 and recipients else [{}]

    def is_legal(self, state, side, whole):
        """`whole` is all that has been assigned in this step so far. Only this side's own creatures are bound."""

        def got(recipient):
            return sum(shares.get(recipient, 0) for shares in whole.values())

        def lethal(name):
            touched = any(self.has(state, source, "deathtouch") and name in shares for source, shares in whole.items())
            enough = state["marked"][name] + got(name) >= self.toughness(state, name)
            return name in state["gone"] or enough or (touched and self.rules != "2009-07-11")

        for source, shares in whole.items():
            if source not in self.team[side] or self.divider(state, source) != side:
                continue
            if set(shares) - set(self.foes[source]) and not all(map(lethal, self.foes[source])):
                return False
            target = self.attacks.get(source)
            past_walker = "player" in shares and target != "player" and target not in state["dead"]
            if past_walker and state["damage"][target] + got(target) < self.walkers[target]:
                return False
            order = state["order"].get(source, ())
            if not (self.rules == "2009-07-11" and self.has(state, source, "deathtouch")):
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
                if not self.is_immune(state, recipient, source)
            }
            return self.preventing(state, step, ["attacker", "defender"], hits)
        names = [name for name in self.creatures if self.divider(state, name) == sides[0]]
        node = Node(sides[0])
        for picks in product(*(self.options_of(state, name, step) for name in names)):
            self.count_a_try()
            whole = dict(zip(names, picks, strict=True))
            if self.is_legal(state, sides[0], assigned | whole):
                chosen = {("assign", step, name): shares for name, shares in whole.items() if shares}
                node.options.append((chosen, self.assigning(state, step, sides[1:], assigned | whole)))
        return node

    def is_immune(self, state, name, source):
        now = state["now"]
        return self.exposed[name].get("prevent") == "all" or (name in now and is_protected(now[name], now[source]))

    def uses_of_shield(self, shield, coming):
        """What it stops from each source, what of that before the damage is raised, and what is then dealt."""
        uses = []
        for orders in product(("raise first", "shield first"), repeat=len(coming)):
            early = [s for s, order in zip(coming, orders, strict=True) if order == "shield first"]
            met = {s: amount if s in early else raised(self.creatures[s], amount) for s, amount in coming.items()}
            for way in splits(min(shield, sum(met.values())), list(met)):
                if all(way[s] <= met[s] for s in way):
                    left = {s: met[s] - way[s] for s in way}
                    dealt = {s: raised(self.creatures[s], left[s]) if s in early else left[s] for s in way}
                    first = nonzero({s: way[s] for s in early if "deals" in self.creatures[s]})
                    if (way, first, dealt) not in uses:
                        uses.append((way, first, dealt))
        return uses

    def preventing(self, state, step, sides, hits):
        """`hits` are as they were assigned, until their recipient's side has had its turn."""
        if not sides:
            return self.dealing(state, step, hits)
        uses = {}
        for name in self.exposed:
            coming = {source: amount for (source, recipient), amount in hits.items() if recipient == name}
            if coming and (name in self.team["attacker"]) == (sides[0] == "attacker"):
                uses[name] = self.uses_of_shield(state["shield"][name], coming)
        node = Node(sides[0])
        for picks in product(*uses.values()):
            left, shield, chosen = dict(hits), dict(state["shield"]), {}
            for name, (way, first, dealt) in zip(uses, picks, strict=True):
                left |= {(source, name): amount for source, amount in dealt.items()}
                if shield[name] and len(way) > 1:
                    chosen["prevent", step, name] = nonzero(way)
                if shield[name] and any("deals" in self.creatures[source] for source in way):
                    chosen["prevent_first", step, name] = first
                shield[name] -= sum(way.values())
            node.options.append((chosen, self.preventing({**state, "shield": shield}, step, sides[1:], left)))
        return node

    def dealing(self, state, step, hits):
        state = {key: dict(value) for key, value in state.items()}
        touched = set()
        for (source, recipient), amount in nonzero(hits).items():
            state["damage"][recipient] += amount
            if self.has(state, source, "lifelink"):
                state["gained"]["attacker" if source in self.team["attacker"] else "defender"] += amount
            if recipient == "player":
                state["tally"]["poison" if self.has(state, source, "infect") else "life lost"] += amount
                if state["commander"][source] is not None:
                    state["commander"][source] += amount
                keywords = state["now"][source].get("keywords", [])
                state["tally"]["poison"] += sum(int(each[6:]) for each in keywords if each.startswith("toxic"))
            elif recipient in self.creatures:
                withers = self.has(state, source, "infect") or self.has(state, source, "wither")
                state["counters" if withers else "marked"][recipient] += amount
                if self.has(state, source, "deathtouch"):
                    touched.add(recipient)
        self.bury(state, touched)
        outcome = self.outcome(state, step)
        if step == "first" and not outcome["lethal"]:
            self.change(state)
            self.bury(state, ())
            return self.assigning(state, "regular", ["attacker", "defender"], {})
        return Node(outcome=outcome)

    def bury(self, state, touched):
        for name in self.creatures.keys() - state["gone"].keys():
            destroyed = name in touched or state["marked"][name] >= self.toughness(state, name)
            if self.toughness(state, name) <= 0 or (destroyed and not self.has(state, name, "indestructible")):
                state["dead"][name] = True
        state["dead"] |= {name: True for name, loyalty in self.walkers.items() if state["damage"][name] >= loyalty}
        state["gone"] |= state["dead"]

    def change(self, state):
        for name, creature in self.creatures.items():
            change = creature.get("after_first_strike", {})
            if "if_dies" not in change or change["if_dies"] in state["dead"]:
                state["now"][name] = creature | change
                if change.get("removed"):
                    state["gone"][name] = True

    def outcome(self, state, step):
        life = {
            side: player["life"] + state["gained"][side] - state["tally"]["life lost"] * (side == "defender")
            for side, player in self.players.items()
            if "life" in player
        }
        poison = state["tally"]["poison"]
        lethal = life.get("defender", 1) <= 0 or self.players["defender"].get("poison", 0) + poison >= 10
        lethal |= any(dealt is not None and dealt >= 21 for dealt in state["commander"].values())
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
            "attacker_loses": False,
            "lethal_back": False,
            **{key: {} for key in ("gone", "final_power", "final_toughness", "cast")},
        }
