"""Tokens are permanents that are laid out beforehand, and are not on the battlefield until they are made."""

from collections.abc import Collection, Hashable
from itertools import count
from typing import NamedTuple

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import adds_mana
from cardproof.models.mtg.abilities.holding import Holdings
from cardproof.models.mtg.abilities.parts import Deed, Roles
from cardproof.models.mtg.abilities.reader import Reader
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, BEFORE_ATTACKS, Window
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER, DEFENDER

MOST_AT_ONCE = 6
"""Of a number that is not printed. A play that makes more is provisional."""
MOST_TOKENS = 40
GENERATIONS = 3
"""Of tokens that tokens set off."""


class Made(NamedTuple):
    card: Card
    window: Window
    is_attacking: bool
    generation: int


class Tokens:
    """`known` is kept from one arranging to the next, by a key for the deed that makes them."""

    def __init__(
        self,
        arrangement: Arrangement,
        holdings: Holdings,
        known: dict[Hashable, list[Made]],
        unneeded: Collection[Hashable],
    ) -> None:
        self._all, self._holdings = arrangement, holdings
        self._known, self._unneeded = known, unneeded
        for made in (made for each in known.values() for made in each):
            self._lay_out(made)

    def allot(self, deed: Deed, key: Hashable) -> None:
        create = deed.instruction
        assert isinstance(create, do.Create)
        sides = list(Reader(self._all.sight, deed.slot.held, deed.slot).members(create.controller))
        number = create.amount if isinstance(create.amount, int) else MOST_AT_ONCE
        if key in self._unneeded:
            makes_mana = any(map(adds_mana, create.token.abilities))
            deed.instruction = do.Aside("a token", frozenset([Event.ADDS_MANA] * makes_mana))
            return
        if key not in self._known:
            is_crowded = sum(map(len, self._known.values())) + number * len(sides) > MOST_TOKENS
            if is_crowded or self._generation_of(deed) > GENERATIONS:
                deed.instruction = do.Unknown("more tokens than are laid out")
                return
            self._known[key] = [self._new(deed, create, side) for side in sides for _ in range(number)]
        deed.who, deed.whom = [each.card.name for each in self._known[key]], sides
        self._all.tokens |= dict.fromkeys(deed.who, deed)

    def _generation_of(self, deed: Deed) -> int:
        parents = (deed.slot.held.holder, deed.slot.subject, deed.slot.other)
        return 1 + max(
            (it.generation for each in self._known.values() for it in each if it.card.name in parents), default=0
        )

    def _new(self, deed: Deed, create: do.Create, side: str) -> Made:
        token, cards = create.token, self._all.cards
        names = (f"{token.name} token{f' {number}' * (number > 1)}" for number in count(1))
        card = Card(
            next(name for name in names if name not in cards),
            token.name,
            side,
            frozenset((*token.qualities, "token")),
            token.keywords,
            token.abilities,
            cost="",
            counters={},
            summoning_sick=True,
        )
        self._lay_out(
            made := Made(card, deed.slot.window, create.attacking and side == ATTACKER, self._generation_of(deed))
        )
        self._holdings.enter(card)
        return made

    def _lay_out(self, made: Made) -> None:
        sight, card = self._all.sight, made.card
        sight.cards[card.name], sight.born[card.name] = card, made.window
        if "creature" in card.qualities:
            sight.roles = _with_a_role(sight.roles, made)


def _with_a_role(roles: Roles, made: Made) -> Roles:
    name, side = made.card.name, made.card.side
    if made.is_attacking:
        return roles._replace(targets={**roles.targets, name: [DEFENDER]})
    if side == ATTACKER and made.window <= BEFORE_ATTACKS:
        targets = {**roles.targets, name: [DEFENDER, *sorted(roles.planeswalkers)]}
        return roles._replace(targets=targets, open_attackers=roles.open_attackers | {name})
    if side == DEFENDER and made.window <= AFTER_ATTACKS:
        return roles._replace(blocks={**roles.blocks, name: None})
    return roles
