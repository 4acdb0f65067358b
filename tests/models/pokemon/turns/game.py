"""The things that happen in a turn. Decisions and coins are read from a script, which `search` lengthens."""

from tests.models.pokemon.turns.board import ATTACKER, DEFENDER, OTHER, SIDES, Board, in_order, without

COIN = "coin"
TURNED_CARD = {"asleep", "confused", "paralyzed"}


class IllegalError(Exception):
    """The action cannot be taken, or not with the decisions so far."""


class UndecidedError(Exception):
    """The script ran out. The arguments are who decides next, and among how many options."""


class UnsettledError(Exception):
    """The turn came to a corner that the rulebook does not settle, so the board is no fair test."""


class Game(Board):
    script = ()
    # Set as the turn goes on: "actions", "attack" or "checkup".
    phase = "actions"
    attacking = None
    attacked = False
    damage = discarded = 0
    ignores = ()
    # Those that the attack's damage was enough to Knock Out, and what it takes more for them.
    felled = ()
    more_prizes = 0
    # (Pokémon, whether it was Active, its cards that answer) for each one that the attack damaged.
    struck = ()

    @property
    def player(self):
        return self.players[ATTACKER]

    @property
    def own(self):
        return self.active(ATTACKER)

    @property
    def foe(self):
        return self.active(DEFENDER)

    def choose(self, options, who=ATTACKER):
        options = list(options)
        self.need(options)
        if len(options) == 1:
            return options[0]
        if not self.script:
            raise UndecidedError(who, len(options))
        index, *self.script = self.script
        return options[index]

    def may(self):
        return self.choose([False, True])

    def heads(self):
        return self.choose([True, False], COIN)

    def need(self, condition):
        if not condition:
            raise IllegalError

    def once(self, what):
        self.need(what not in self.used)
        self.used |= {what}

    def trigger(self, hook, p):
        for card in self.cards_of(p, hook):
            card.hooks[hook](self, p)

    # Cards

    def take(self, card, pile="hand"):
        self.need(card in getattr(self.player, pile))
        setattr(self.player, pile, without(getattr(self.player, pile), card))
        return card

    def discard_from_hand(self, card):
        self.player.discard += (self.take(card),)

    def attach(self, card, p):
        p.attached = in_order((*p.attached, card))

    def attach_from_hand(self, card, p):
        self.attach(self.take(card), p)
        for does, me in self.at_work("energy_attached"):
            does(self, me, p)
        if "attached" in card.hooks:
            card.hooks["attached"](self, p)

    def move(self, card, source, target):
        source.attached = without(source.attached, card)
        self.attach(card, target)

    def discard(self, p, cards):
        p.attached = without(p.attached, *cards)
        self.players[p.side].discard += tuple(cards)
        return len(cards)

    def discard_stadium(self):
        """No card of the pool counts Stadiums in a discard pile, so its owner does not matter."""
        self.stadium = None
        self.used -= {"the Stadium's effect"}

    def evolve(self, p, card):
        self.need(p.may_evolve)
        p.card, p.conditions, p.may_evolve, p.used_ability = self.take(card), frozenset(), False, False
        self.trigger("played", p)

    # Pokémon

    def shielded(self, p):
        """From the effects of the attack that is under way."""
        return self.phase == "attack" and p.side == DEFENDER and bool(self.said("stops_effects", p))

    def counters(self, p, count):
        p.damage += 10 * count

    def attack_counters(self, p, count):
        if not self.shielded(p):
            self.counters(p, count)

    def heal(self, p, amount):
        p.damage = max(0, p.damage - amount)

    def afflict(self, p, *conditions):
        for condition in conditions:
            if p.active and condition not in self.immunities(p) and not self.shielded(p):
                p.conditions = p.conditions - (TURNED_CARD if condition in TURNED_CARD else set()) | {condition}

    def bring_up(self, p):
        if old := self.active(p.side):
            old.active, old.conditions, old.bonus = False, frozenset(), 0
        p.active = True
        if p.side == ATTACKER and self.phase != "checkup":
            self.trigger("moved_up", p)

    # Damage

    def hit(self, amount, p=None):
        """The attack's damage to one Pokémon: the Defending Pokémon, unless another is given."""
        p = p or self.foe
        amount = self.final_damage(amount, p)
        if p is self.foe:
            self.damage = amount
        if not amount:
            return
        if p.side == DEFENDER:
            self.struck += ((p, p.active, self.cards_of(p, "damaged")),)
        if amount >= self.remaining(p) and not p.damage and self.said("survives", p):
            p.damage = self.hp(p) - 10
            return
        p.damage += amount
        if p.side == DEFENDER and not self.remaining(p):
            self.felled += (p,)

    def final_damage(self, amount, p):
        type = self.attacking.card.type
        if amount > 0 and p.side == DEFENDER:
            amount += sum(self.said("deals", p)) + self.attacking.bonus * p.active
        if amount > 0 and p.active and "weakness and resistance" not in self.ignores:
            amount = amount * (2 if type in self.weakness(p) else 1) - (30 if type in p.card.resistance else 0)
        if amount > 0 and "effects" not in self.ignores:
            if self.said("stops_damage", p) or ("Tera" in p.card.tags and not p.active):
                return 0
            amount += sum(self.said("takes", p))
        return max(0, amount)

    def strike_back(self):
        for p, was_active, cards in self.struck:
            for card in cards:
                if was_active and card in self.cards_of(p, "damaged"):
                    card.hooks["damaged"](self, p)

    # Knock Outs

    def due(self):
        return [p for p in self.pokemon if p.doomed or not self.remaining(p)]

    def knock_out(self):
        """One round of Knock Outs, with their Prizes."""
        for p in self.due():
            self.trigger("knocked_out", p)
        due = self.due()
        owed = [(OTHER[p.side], self.prizes_for(p)) for p in due]
        self.fallen |= {(p.name, p.side, self.hp(p)) for p in due}
        for p in due:
            self.players[p.side].discard += (p.card, *p.attached)
            self.pokemon.remove(p)
        for side, count in owed:
            player = self.players[side]
            count = min(count, player.prizes)
            player.prizes, player.taken = player.prizes - count, player.taken + count
        self.felled = ()

    def prizes_for(self, p):
        if self.said("no_prizes", p):
            return 0
        return max(0, 1 + p.is_ex + sum(self.said("prizes", p)) + self.more_prizes * (p in self.felled))

    def settle(self):
        """Cures, Knock Outs and promotions, until the board is at rest or the game is over."""
        while self.winner() == "none":
            for p in self.pokemon:
                if p.conditions:
                    p.conditions -= self.immunities(p)
            empty = [side for side in reversed(SIDES) if not self.active(side)]
            if self.due():
                self.knock_out()
            elif empty:
                for side in empty:
                    self.bring_up(self.choose(self.bench(side), side))
            else:
                return
