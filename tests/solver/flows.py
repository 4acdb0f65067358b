"""Seeded games with nested loops, and a plain interpreter for them that shares no code with the engine."""

import random
from itertools import product
from types import SimpleNamespace

from cardproof.plugin import (
    COUNT,
    FLAG,
    Choice,
    Decision,
    Fact,
    FlowGraph,
    OneOf,
    Range,
    Rulebook,
    RuleSet,
    State,
    always,
    count,
    if_,
    implies,
    least,
    most,
    not_,
    total,
    when,
)
from cardproof.solver.ground.setting import Setting

SIDES, PILES, MOODS = ("north", "south"), ("p", "q"), ("calm", "wild")
EDGES = [("deal", "deal"), ("deal", "look"), ("look", "bonus"), ("look", "tally"), ("bonus", "tally")]
EDGES += [("tally", "deal"), ("tally", "end")]

pile = State("pile", Range(0, 5), ("pile",), "", starts=lambda play, name: play.board.piles[name])
mood = State("mood", OneOf(MOODS), (), "", starts="calm")
bank = State("bank", Range(None, step=2), (), "", starts=0)
is_fresh = State("is_fresh", FLAG, (), "", starts=True)
STEPS = FlowGraph(EDGES, state=[pile, mood, bank, is_fresh], laps=lambda board: board.laps)

share = Choice("share", COUNT, (), STEPS.during("deal", "bonus"), "")
guard = Choice("guard", FLAG, ("pile",), "deal", "")
turn_to = Choice("turn_to", OneOf(MOODS), (), "tally", "")
heat = Fact("heat", COUNT, (), STEPS.during(), "", default=0)
stopped = Fact("stopped", COUNT, (), "deal", "")


class RandomFlow:
    """Its terms are functions of plain values or of terms alike, so the rules and the interpreter can both use them."""

    def __init__(self, seed, laps):
        drawn = random.Random(seed)
        self.asker, self.sharer, self.guarder, self.turner = (drawn.choice(SIDES) for _ in range(4))
        self.board = SimpleNamespace(givens={}, laps=laps, piles={each: drawn.randint(0, 3) for each in PILES})
        self.board.decisions = [
            Decision(share, (), self.sharer, PILES, ("share",)),
            *(Decision(guard, (each,), self.guarder, ("up",), ("guard", each)) for each in PILES),
            Decision(turn_to, (), self.turner, ("mood",), ("turn_to",)),
        ]
        a, b, c, d = (drawn.randint(0, 4) for _ in range(4))
        is_exact, self.guards_all_it_can, leans = drawn.random() < 0.5, drawn.random() < 0.3, drawn.choice((-1, 0, 1))
        weights = [drawn.randint(-2, 2) for _ in range(3)]
        self.heat = lambda now_mood, p: if_(now_mood == "wild", 1, 0) + if_(p > a, 1, 0)
        self.may_share = lambda hot, p, q: (p + q == least(hot + 1, 2)) if is_exact else (p + 2 * q <= hot + 1)
        self.may_guard = lambda fresh, p, q: (count([p, q]) <= 1) & implies(q, fresh)
        self.may_turn = lambda to, p: not_(p == b) & implies(to == "wild", p >= c)  # some plays come to a dead end
        self.deals_again = lambda fresh, stop: fresh & (stop > d % 2)
        self.has_bonus = lambda p, q: p > q + d - 2
        self.goes_round = lambda q: q < c
        self.goals = lambda p, q, banked: [weights[0] * p + weights[1] * q, weights[2] * banked]
        self.is_required = lambda p, q: p + q >= a - 1
        self.preference = lambda p, q: leans * (p - q)

    def setting(self, pins=()):
        rules = RuleSet("random", self._rules(), steps=STEPS, says="")

        def prefer(play, decisions):
            return [self.preference(*share(play).values())] if decisions[0].choice is share else []

        return Setting(rules, STEPS.laid_out(self.board), self.asker, lambda play: True, prefer, pins)

    def aims(self, play):
        p, q = (pile(play, each) for each in PILES)
        return [self.is_required(p, q)], self.goals(p, q, bank(play))

    def _rules(self):
        book = Rulebook("")

        def rule(verb, subject, body):
            body.__doc__ = "A rule."
            getattr(book, verb)(str(len(list(book))), subject)(body)

        def guards(play):
            return [guard(play, each)["up"] for each in PILES]

        def piles(play):
            return [pile(play, each) for each in PILES]

        def gained(play, name):
            return least(5, pile(play, name) + share(play)[name])

        rule("adds", heat, lambda play: always(self.heat(mood(play), pile(play, "p"))))
        rule("restricts", share, lambda play: always(self.may_share(heat(play), *share(play).values())))
        rule("restricts", guard, lambda play, name: always(self.may_guard(is_fresh(play), *guards(play))))
        if self.guards_all_it_can:
            rule("maximises", guard, lambda play, name: always(count(guard(play, name).values())))
        rule("restricts", turn_to, lambda play: always(self.may_turn(turn_to(play)["mood"], pile(play, "p"))))
        rule("decides", stopped, lambda play: always(total(map(if_, guards(play), share(play).values(), (0, 0)))))
        rule("decides", pile.after("deal"), lambda play, name: when(not_(guard(play, name)["up"]), gained(play, name)))
        rule("decides", is_fresh.after("deal"), lambda play: always(False))
        rule("decides", pile.after("bonus"), lambda play, name: always(most(0, pile(play, name) - share(play)[name])))
        rule("adds", bank.after("tally"), lambda play: always(2 * (stopped(play) - share(play)["q"] + heat(play))))
        rule("decides", mood.after("tally"), lambda play: always(turn_to(play)["mood"]))
        for step, holds, yes, no in [
            ("deal", lambda play: self.deals_again(is_fresh(play), stopped(play)), "deal", "look"),
            ("look", lambda play: self.has_bonus(*piles(play)), "bonus", "tally"),
            ("tally", lambda play: self.goes_round(pile(play, "q")), "deal", "end"),
        ]:
            rule("decides", STEPS.step_after(step), lambda play, h=holds, y=yes, n=no: always(if_(h(play), y, n)))
        return book

    def best(self):
        """The score and the moves of the best line, or None if there is no legal play."""

        def pick(side, lines):
            lines = [(rest[0], [*move, *rest[1]]) for move, rest in lines if rest]
            return (max if side == self.asker else min)(lines, key=lambda line: line[0], default=None)

        def shares(now):
            hot = self.heat(now["mood"], now["p"])
            legal = [each for each in product(range(4), repeat=2) if self.may_share(hot, *each)]
            return sorted(legal, key=lambda each: -self.preference(*each))

        def end(now):
            return (self.is_required(now["p"], now["q"]), *self.goals(now["p"], now["q"], now["bank"])), []

        def deal(now, lap):
            if lap > self.board.laps:
                return end(now)
            ups = [each for each in product((False, True), repeat=2) if self.may_guard(now["fresh"], *each)]
            ups = [each for each in ups if any(each) or not self.guards_all_it_can]

            def dealt(shared, up):
                piles = {n: now[n] if up[i] else min(5, now[n] + shared[i]) for i, n in enumerate(PILES)}
                stop = sum(amount for amount, is_up in zip(shared, up, strict=True) if is_up)
                then = now | piles | {"fresh": False, "stopped": stop, "shared": shared}
                return deal(then, lap + 1) if self.deals_again(now["fresh"], stop) else look(then, lap)

            def guarded(shared):
                return pick(self.guarder, [(up, dealt(shared, up)) for up in ups])

            return pick(self.sharer, [(shared, guarded(shared)) for shared in shares(now)])

        def look(now, lap):
            def taken(shared):
                return now | {n: max(0, now[n] - shared[i]) for i, n in enumerate(PILES)} | {"shared": shared}

            if not self.has_bonus(now["p"], now["q"]):
                return tally(now, lap)
            return pick(self.sharer, [(shared, tally(taken(shared), lap)) for shared in shares(now)])

        def tally(now, lap):
            banked = now["bank"] + 2 * (now["stopped"] - now["shared"][1] + self.heat(now["mood"], now["p"]))
            thens = [now | {"mood": to, "bank": banked} for to in MOODS if self.may_turn(to, now["p"])]
            goes_round = self.goes_round(now["q"])
            return pick(self.turner, [([t["mood"]], deal(t, lap + 1) if goes_round else end(t)) for t in thens])

        return deal({**self.board.piles, "mood": "calm", "bank": 0, "fresh": True}, 1)
