"""Seeded turns of an invented game, in which one side acts at will and then attacks, and a plain player of them."""

import random
from fractions import Fraction
from functools import cache
from itertools import product
from types import SimpleNamespace

from cardproof.plugin import (
    CHANCE,
    COUNT,
    FLAG,
    Choice,
    Decision,
    FlowGraph,
    Range,
    Rulebook,
    RuleSet,
    State,
    all_of,
    always,
    any_of,
    count,
    if_,
    implies,
    least,
    most,
    not_,
    total,
)
from cardproof.solver.ground.setting import Setting

ME, FOE = "me", "foe"
ATTACKS = ("strike", "spray", "flurry")
LONGEST_RUN = 3


class RandomTurn:
    """Each card is played once: `zap` hurts a foe, `gust` brings one to the front, and `boost` adds power on heads.

    A `wait` does nothing, as often as one likes. Where the foe in front falls, the other side picks the next.
    """

    def __init__(self, seed, *, foes=3, cards=3, coins=2, counters=2, waits=False, asker=ME):
        drawn = random.Random(seed)
        self.foes, self.coins, self.counters, self.asker = range(foes), coins, counters, asker
        self.health = tuple(drawn.randint(1, 2 + counters) for _ in self.foes)
        self.prizes = [drawn.randint(1, 3) for _ in self.foes]
        self.cards = [f"{drawn.choice(['zap', 'gust', 'boost'])} {n}" for n in range(cards)] + ["wait"] * waits
        self.attacks = drawn.sample(ATTACKS, drawn.randint(2, 3))
        self.cost = {each: drawn.choice([0, 0, 1]) for each in self.attacks}
        self.needed, self.laps = drawn.randint(1, sum(self.prizes)), cards + 1 + 2 * waits
        self._declare()

    def setting(self, pins=()):
        return Setting(self.rules, self.board, self.asker, lambda play: True, lambda *_: (), pins)

    def goals(self, play):
        return self._goals([self.left(play, each) for each in self.foes])

    def wins(self, play):
        return self._wins([self.left(play, each) for each in self.foes])

    def _goals(self, left):
        sign = 1 if self.asker == ME else -1
        return [sign * self._taken(left), -sign * total(left)]

    def _wins(self, left):
        return self._taken(left) >= self.needed

    def _taken(self, left):
        return total(if_(each == 0, prizes, 0) for each, prizes in zip(left, self.prizes, strict=True))

    def _declare(self):
        foes, cards, attacks, book = self.foes, self.cards, self.attacks, Rulebook("")
        names = tuple(map(str, foes))
        self.left = left = State("left", COUNT, ("foe",), "", starts=lambda play, foe: self.health[foe])
        front, power = State("front", Range(0, foes[-1]), (), "", starts=0), State("power", COUNT, (), "", starts=0)
        used = State("used", FLAG, ("card",), "", starts=False)
        edges = [*(("hub", it) for it in cards), *((it, "hub") for it in cards), ("hub", "declare")]
        edges += [each for it in cards if "zap" in it for each in ((it, "promote"), ("promote", "hub"))]
        edges += [each for it in attacks for each in (("declare", it), (it, "end"))]
        steps = FlowGraph(edges, state=[left, front, power, used], laps=self.laps)
        self.act = act = Choice("act", Range(0, len(cards)), (), "hub", "", passable=True)
        self.attack = attack = Choice("attack", Range(0, len(attacks) - 1), (), "declare", "")
        decisions = [Decision(act, (), ME, ("it",), ("act",)), Decision(attack, (), ME, ("it",), ("attack",))]
        self.picks = {}

        def rule(verb, subject, value):
            def body(play, *index):
                """A rule."""
                return always(value(play, *index))

            getattr(book, verb)(str(len(list(book))), subject)(body)

        def pick(step, side, sort, options):
            choice = self.picks[step] = Choice(f"pick {step}", sort, (), step, "")
            decisions.append(Decision(choice, (), side, options, (step,)))
            return choice

        def a_foe(step, side):
            one = pick(step, side, FLAG, names)
            rule("restricts", one, lambda play: count(one(play).values()) == 1)
            rule("restricts", one, lambda play: all_of(implies(one(play)[str(n)], left(play, n) > 0) for n in foes))
            return lambda play: total(if_(one(play)[str(n)], n, 0) for n in foes)

        def hurts(step, amount):
            rule("decides", left.after(step), lambda play, n: most(0, left(play, n) - amount(play, n)))

        def hits(step, amount):
            hurts(step, lambda play, n: if_(front(play) == n, power(play) + amount(play), 0))

        def named(number, ways):
            return ways[0] if len(ways) == 1 else if_(number == 0, ways[0], named(number - 1, ways[1:]))

        def after_a_zap(play, card):
            lefts = [left.after(card)(play, n) for n in foes]
            has_fallen = any_of((front(play) == n) & (lefts[n] == 0) for n in foes)
            return if_(has_fallen & (total(lefts) > 0), "promote", "hub")

        def plays(k, card):
            rule("restricts", act, lambda play: implies(act(play)["it"] == k, not_(used(play, card))))
            if card != "wait":
                rule("decides", used.after(card), lambda play, it: it == card or used(play, it))
            if "zap" in card:
                target = a_foe(card, ME)
                hurts(card, lambda play, n: if_(target(play) == n, 2, 0))
                rule("decides", steps.step_after(card), lambda play: after_a_zap(play, card))
            elif "gust" in card:
                rule("decides", front.after(card), a_foe(card, ME))
            elif "boost" in card:
                coin = pick(card, CHANCE, FLAG, ("heads",))
                rule("adds", power.after(card), lambda play: if_(coin(play)["heads"], 2, 1))

        for k, card in enumerate(cards, 1):
            plays(k, card)
        if "promote" in steps.rank:
            rule("decides", front.after("promote"), a_foe("promote", FOE))
        rule("decides", steps.step_after("hub"), lambda play: named(act(play)["it"], ["declare", *cards]))
        rule("decides", steps.step_after("declare"), lambda play: named(attack(play)["it"], attacks))
        if "strike" in attacks:
            coins = pick("strike", CHANCE, Range(0, 1), tuple(map(str, range(self.coins))))
            hits("strike", lambda play: 1 + total(coins(play).values()))
        if "flurry" in attacks:
            run = pick("flurry", CHANCE, COUNT, ("heads",))
            hits("flurry", lambda play: least(run(play)["heads"], LONGEST_RUN))
        if "spray" in attacks:
            shares = pick("spray", ME, COUNT, names)
            rule("restricts", shares, lambda play: total(shares(play).values()) == self.counters)
            hurts("spray", lambda play, n: shares(play)[str(n)])
        for k, name in enumerate(attacks):
            rule(
                "restricts", attack, lambda play, k=k, n=name: (attack(play)["it"] != k) | (power(play) >= self.cost[n])
            )
        self.rules = RuleSet("turn", book, steps=steps, says="")
        self.board = steps.laid_out(SimpleNamespace(givens={}, decisions=decisions))

    def best(self, *, to_win=False, is_cooperative=False):
        """The goals, and then the cards played, which count against the side that plays them."""
        sign = 1 if is_cooperative or self.asker == ME else -1

        def choose(side, options):
            values = [value for _, value in options if value is not None]
            return (max if is_cooperative or side == self.asker else min)(values, default=None)

        def end(left, acts):
            return *([self._wins(left)] if to_win else self._goals(left)), -sign * acts

        value = self._play(end, choose)
        return value and (*value[:-1], abs(value[-1]))

    def chance(self):
        def choose(side, options):
            values = [value for _, value in options if value is not None]
            if side == CHANCE:
                return sum(odds * value for odds, value in options) if len(values) == len(options) else None
            return (max if side == self.asker else min)(values, default=None)

        return self._play(lambda left, acts: Fraction(self._wins(left)), choose)

    def _play(self, end, choose):
        def hurt(left, amounts):
            return tuple(max(0, each - amounts.get(n, 0)) for n, each in enumerate(left))

        def among(side, values):
            values = list(values)
            return choose(side, [(Fraction(1, len(values)), each) for each in values])

        def attacked(name, left, front, power, acts):
            if name == "spray":
                shares = (it for it in product(range(self.counters + 1), repeat=len(left)) if sum(it) == self.counters)
                return among(ME, (end(hurt(left, dict(enumerate(each))), acts) for each in shares))
            if name == "strike":
                falls = product((0, 1), repeat=self.coins)
                return among(CHANCE, (end(hurt(left, {front: power + 1 + sum(each)}), acts) for each in falls))
            runs = [(Fraction(1, 2 ** min(heads + 1, LONGEST_RUN)), heads) for heads in range(LONGEST_RUN + 1)]
            return choose(CHANCE, [(odds, end(hurt(left, {front: power + heads}), acts)) for odds, heads in runs])

        @cache
        def hub(left, front, power, used, acts):
            def played(card):
                then = used | ({card} - {"wait"}), acts + 1
                standing = [n for n in self.foes if left[n]]
                if "gust" in card:
                    return among(ME, (hub(left, n, power, *then) for n in standing))
                if "boost" in card:
                    return among(CHANCE, (hub(left, front, power + more, *then) for more in (1, 2)))
                if "zap" in card:
                    return among(ME, (zapped(hurt(left, {n: 2}), then) for n in standing))
                return hub(left, front, power, *then)

            def zapped(now, then):
                if now[front] or not any(now):
                    return hub(now, front, power, *then)
                return among(FOE, (hub(now, n, power, *then) for n in self.foes if now[n]))

            if acts == self.laps:
                return end(left, acts)
            attacks = (attacked(it, left, front, power, acts) for it in self.attacks if power >= self.cost[it])
            return among(ME, [among(ME, attacks), *(played(card) for card in self.cards if card not in used)])

        return hub(self.health, 0, 0, frozenset(), 0)
