"""A slow, obvious Pokémon player that shares nothing with the product: it plays one attack by a script."""

from collections import Counter
from itertools import combinations, combinations_with_replacement, permutations

LONGEST_RUN = 30
"""Flipping until tails stops at this many heads, long after more have ceased to matter on small boards."""


class UndecidedError(Exception):
    """The script has run out, at a decision with this key and these options."""


def listed(value):
    return [] if value is None else value if isinstance(value, list) else [value]


class Pokemon:
    def __init__(self, given):
        self.given = given
        self.name = given["name"]
        self.tags = set(given.get("tags", []))
        self.types = set(given.get("types", []))
        self.traits = self.tags | self.types | set(given.get("conditions", []))
        if self.tags & {"VMAX", "VSTAR", "V-UNION"}:
            self.traits.add("V")
        basics = [
            {"name": f"{type_} energy", "kind": "basic energy", "provides": [type_]}
            for type_ in given.get("energy", [])
        ]
        self.effects_before = [*given.get("effects", []), *basics]
        self.effects = list(self.effects_before)
        self.hurt = self.hurt_before = self.hp() - given.get("remaining", self.hp())
        self.in_play = True
        self.knocked_out = False

    def values(self, key):
        return unstacked(self.effects, key)

    def hp(self):
        return self.given["hp"] + sum(self.values("hp"))

    def has(self, traits):
        return traits is None or bool(self.traits & set(listed(traits)))

    def energy(self):
        return [unit for effect in self.effects for unit in listed(effect.get("provides"))]

    def can_pay(self, cost):
        return any(
            all(needed in (unit, "colorless") or unit == "any type" for needed, unit in zip(cost, units, strict=True))
            for units in permutations(self.energy(), len(cost))
        )

    def prizes(self):
        if "prizes" in self.given:
            return self.given["prizes"]
        if self.tags & {"VMAX", "V-UNION", "TAG TEAM"} or self.tags >= {"MEGA", "ex"}:
            return 3
        return 2 if self.tags & {"V", "VSTAR", "ex", "EX", "GX"} else 1

    def label(self, effect):
        """The name by which a discard picks one of its effects."""
        name = effect.get("name", effect.get("kind"))
        namesakes = []
        for other in [*self.given.get("effects", []), effect]:
            if other.get("name", other.get("kind")) == name and other not in namesakes:
                namesakes.append(other)
        return f"{name} ({namesakes.index(effect) + 1})" if namesakes.index(effect) else name


def unstacked(effects, key):
    """The effects' values for a key. Of those with one name that do not stack, the first counts."""
    values, seen = [], set()
    for effect in effects:
        if effect.get("stacks", True):
            values.append(effect.get(key))
        elif effect["name"] not in seen:
            seen.add(effect["name"])
            values.append(effect.get(key))
    return [value for value in values if value is not None]


def of_kind(effects, kind):
    kinds = ["basic energy", "special energy"] if kind == "energy" else [kind]
    return [effect for effect in effects if effect.get("kind") in kinds]


class Attack:
    """One attack, played straight through by a script of decisions."""

    def __init__(self, question, script):
        self.script = list(script)
        self.is_modern = question.get("rules", "modern") == "modern"
        self.text = question["attack"]
        self.ignores = self.text.get("ignores", [])
        self.own, self.opposing = (
            [Pokemon(each) for each in [question[side]["active"], *question[side].get("bench", [])]]
            for side in ("attacker", "defender")
        )
        self.attacker, self.defender = self.own[0], self.opposing[0]
        self.prizes = {side: question[side].get("prizes", 6) for side in ("attacker", "defender")}
        self.tally = {
            "heads": 0,
            "tails": 0,
            "taken": 0,
            "own prizes taken": 6 - self.prizes["attacker"],
            "opposing prizes taken": 6 - self.prizes["defender"],
        }
        self.damage = self.discarded = 0
        self.choices = {}
        self.offered = Counter()
        """How often the attack came to text with each kind of pick, whether or not there was anything to pick."""
        self.skipped = set()
        """The places in `optional` of the actions whose condition was not met."""

    def decide(self, key, options):
        if not self.script:
            raise UndecidedError(key, options)
        option = self.script.pop(0)
        self.choices[key] = option if key in ("spread", "bench_targets") else [*self.choices.get(key, []), option]
        return option

    def flip(self):
        return self.decide("coins", ["heads", "tails"])

    def at(self, place):
        places = {
            "self": self.own[:1],
            "own bench": self.own[1:],
            "own": self.own,
            "active": self.opposing[:1],
            "bench": self.opposing[1:],
            "opposing": self.opposing,
            "both actives": [self.attacker, self.defender],
        }
        return [each for each in places[place] if each.in_play]

    def count(self, measure):
        what, of = measure["count"], measure.get("of")
        if what in self.tally:
            return self.tally[what]
        if what == "energy":
            units = [unit for each in self.at(measure["on"]) for unit in each.energy()]
            return sum(of is None or unit in [*listed(of), "any type"] for unit in units)
        there = [each for each in self.at(measure["on"]) if each.has(of)]
        if what == "pokemon":
            return len(there)
        if what == "counters":
            return sum(each.hurt // 10 for each in there)
        if what == "retreat":
            return sum(each.given["retreat"] for each in there)
        return sum(effect.get("kind") == what for each in there for effect in each.effects)

    def holds(self, measure):
        if measure is None:
            return True
        measure = {"count": measure} if isinstance(measure, str) else measure
        count = self.count(measure)
        return measure.get("at_least", 0 if "at_most" in measure else 1) <= count <= measure.get("at_most", count)

    def times(self, measure):
        if measure is None:
            return 1
        measure = {"count": measure} if isinstance(measure, str) else measure
        count = self.count(measure)
        return min(count, measure.get("at_most", count))

    def effects_on(self, target):
        team = self.own if target in self.own else self.opposing

        def reaches(holder, covers):
            if covers is None:
                return holder is target
            return covers == "all" or (target is not team[0] if covers == "bench" else target.has(covers))

        return [effect for holder in team for effect in holder.effects if reaches(holder, effect.get("covers"))]

    def shields(self, target, key):
        return unstacked([effect for effect in self.effects_on(target) if self.attacker.has(effect.get("from"))], key)

    def is_safe(self, target, harm):
        return target in self.opposing and bool({harm, "all"} & set(self.shields(target, "prevents")))

    def matchup(self, amount, target, ignores):
        for key in ("weakness", "resistance"):
            for entry in [] if key in ignores else listed(target.given.get(key)):
                type_, _, change = entry.partition(" ")
                if type_ in self.attacker.types:
                    amount += int(change) if change else amount if key == "weakness" else -30
        return max(amount, 0)

    def hit(self, target, amount):
        is_active = target is self.defender
        is_bare = is_active and "effects" in self.ignores
        boosts = [
            effect
            for effect in self.effects_on(self.attacker)
            if target.has(effect.get("against")) and (is_active or not effect.get("active_only"))
        ]
        stages = [
            lambda amount: amount + sum(unstacked(boosts, "deals")),
            lambda amount: self.matchup(amount, target, self.ignores) if is_active else amount,
        ]
        if not self.is_modern:
            stages.reverse()
        if not is_bare:
            stages.append(lambda amount: amount + sum(self.shields(target, "takes")))
            stages.append(lambda amount: 0 if self.is_safe(target, "damage") else amount)
        for stage in stages:
            amount = max(stage(amount), 0) if amount > 0 else 0
        target.hurt += amount
        return amount

    def is_declared(self):
        if self.attacker.has(["asleep", "paralyzed"]) or any(self.attacker.values("cannot_attack")):
            return False
        return "energy" not in self.attacker.given or self.attacker.can_pay(self.text.get("cost", []))

    def gets_going(self):
        if any(self.flip() == "tails" for _ in self.attacker.values("attack_coin")):
            return False
        if self.attacker.has("confused") and self.flip() == "tails":
            self.attacker.hurt += 30 if self.is_modern else self.matchup(20, self.attacker, [])
            return False
        return True

    def does_anything(self):
        is_cancelled = self.text.get("tails_cancels") and self.flip() == "tails"
        return not is_cancelled and self.holds(self.text.get("only_if"))

    def act(self, action):
        if not self.holds(action.get("if")):
            if action.get("optional"):
                self.skipped.add(len(self.choices.get("optional", [])))
                self.decide("optional", [False])
            return
        self.offered["spread"] += action.get("to") == "spread"
        if "discard" in action and not action.get("all"):
            self.offered["discard"] += bool(of_kind(self.defender.effects_before, action["discard"]))
        if action.get("optional") and not self.decide("optional", [True, False]):
            return
        times = self.times(action.get("for_each"))
        if "discard" in action:
            self.discard(action)
        elif "leave" in action:
            self.attacker.in_play = False
        elif "heal" in action:
            for each in self.at(action.get("to", "self")):
                if not self.is_safe(each, "effects"):
                    each.hurt = max(each.hurt - action["heal"] * times, 0)
        else:
            self.put_counters(action, action["counters"] * times)
        self.tally["taken"] += action.get("optional", False)

    def discard(self, action):
        cards = of_kind(self.defender.effects, action["discard"])
        if not cards or self.is_safe(self.defender, "effects"):
            return
        if not action.get("all"):
            by_label = {self.defender.label(card): card for card in cards}
            cards = [by_label[self.decide("discard", list(by_label))]]
        for card in cards:
            self.defender.effects.remove(card)
            self.discarded += 1

    def put_counters(self, action, counters):
        if action["to"] == "spread":
            names = [each.name for each in self.at(action.get("among", "opposing"))]
            ways = combinations_with_replacement(names, counters)
            options = [{name: way.count(name) for name in way} for way in ways]
            shares = self.decide("spread", options) if names and counters else {}
        else:
            shares = {each.name: counters for each in self.at(action["to"])}
        for each in self.own + self.opposing:
            if not self.is_safe(each, "effects"):
                each.hurt += 10 * shares.get(each.name, 0)

    def flip_own_coins(self):
        flips = self.text.get("flips", 0)
        if flips == "until tails":
            while not self.tally["tails"]:
                self.tally[self.flip() if self.tally["heads"] < LONGEST_RUN else "tails"] += 1
        else:
            for _ in range(flips):
                self.tally[self.flip()] += 1

    def pick_targets(self):
        if "bench_damage" not in self.text:
            return []
        self.offered["bench_targets"] += 1
        names = [each.name for each in self.at("opposing" if self.text.get("or_active") else "bench")]
        wanted = self.text.get("bench_targets", 1)
        if wanted == "all" or not names:
            return names
        return self.decide("bench_targets", [list(way) for way in combinations(names, min(wanted, len(names)))])

    def do_damage(self):
        self.flip_own_coins()
        base = self.text.get("damage", 0) + self.text.get("per_heads", 0) * self.tally["heads"]
        for bonus in self.text.get("bonus", []):
            if self.holds(bonus.get("if")):
                base += bonus["damage"] * self.times(bonus.get("for_each"))
        targets = self.pick_targets()
        if self.defender.name in targets:
            base = max(base, 0) + self.text["bench_damage"]
        self.damage = self.hit(self.defender, base)
        for each in self.at("bench"):
            if each.name in targets:
                self.hit(each, self.text["bench_damage"])
        for each in self.at("own bench"):
            each.hurt += self.text.get("own_bench_damage", 0)
        if self.text.get("recoil"):
            self.attacker.hurt += self.matchup(self.text["recoil"], self.attacker, self.ignores)

    def strike_back(self):
        defender = self.defender
        if not self.damage or not self.attacker.in_play:
            return
        self.attacker.hurt += 10 * sum(defender.values("retaliate"))
        if min(defender.hurt_before + self.damage, defender.hurt) >= defender.hp():
            self.attacker.hurt += 10 * sum(defender.values("on_knockout"))

    def play(self):
        attacked = self.is_declared() and self.gets_going()
        if attacked and self.does_anything():
            for action in self.text.get("before", []):
                self.act(action)
            self.do_damage()
            for action in self.text.get("after", []):
                self.act(action)
            self.strike_back()
        for each in self.own + self.opposing:
            if each.in_play and each.hurt >= each.hp():
                each.knocked_out, each.in_play = True, False
        return self.outcome(attacked)

    def outcome(self, attacked):
        everyone = self.own + self.opposing
        taken, wins = {}, {}
        for side, foes in (("attacker", self.opposing), ("defender", self.own)):
            taken[side] = min(self.prizes[side], sum(each.prizes() for each in foes if each.knocked_out))
            wins[side] = (taken[side] == self.prizes[side]) + (not any(each.in_play for each in foes))
        tied = "draw" if wins["attacker"] else "none"
        gone = [side for side, each in (("defender", self.defender), ("attacker", self.attacker)) if not each.in_play]
        return {
            "attacked": attacked,
            "damage": self.damage,
            "remaining": {each.name: max(each.hp() - each.hurt, 0) for each in everyone},
            "knocked_out": {each.name: each.knocked_out for each in everyone},
            "in_play": {each.name: each.in_play for each in everyone},
            "prizes_taken": taken,
            "promotes_first": gone[0] if gone else "none",
            "winner": tied if wins["attacker"] == wins["defender"] else max(wins, key=wins.get),
            "discarded": self.discarded,
        }
