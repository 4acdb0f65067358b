"""The standpoint from which anything may still happen. What a phrase cannot come to here, it cannot in any play."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from cardproof.models.mtg.abilities.mana import can_pay, mana_cost
from cardproof.models.mtg.abilities.parts import Held, Roles, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS, AT_END, MAIN, NEVER
from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.input.qualities import COLORS, is_creature_type
from cardproof.models.mtg.keywords import CHANGELING
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Spell
from cardproof.models.mtg.language.effects import Create, Enter
from cardproof.models.mtg.language.phrases import Event, Ref, Stat, Status, Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Num
from cardproof.plugin.writing import tr

_UNLISTED = ""
"""The name of a permanent that a side without a `battlefield` may have."""
CAN_UNTAP = "is tapped"
"""Among what is changeable."""


def _may_be(is_possible: bool = True) -> Bool:
    return is_possible and FLAG.fresh(0)[0]


class Foresight:
    """Whatever can differ between plays is a new variable. What no board settles has `Unsettled` as its tag."""

    def __init__(self, table: Table, roles: Roles) -> None:
        self.table, self.roles = table, roles
        self.cards = {**table.permanents, **table.hands}
        self.born = {name: MAIN if _may_enter(card, table, roles) else NEVER for name, card in table.hands.items()}
        """For each token and each card in a hand, the first window in which it may enter."""
        self.hosts = {name: [card.host] for name, card in table.permanents.items() if card.host}
        self.hosts |= {name: [*hosts] for name, hosts in table.hosts.items()}
        """For each Aura and Equipment, all that it may ever be attached to."""
        self.window = AT_END
        self.changeable: set[str] = set()
        """The qualities that an effect gives or takes, with CHANGELING for all creature types."""
        self.can_happen: Collection[Event] = ()
        self._unlisted: dict[tuple[Held, say.Every], bool] = {}

    def could_block(self, blocker: str, attacker: str) -> bool:
        attackers = self.roles.blocks.get(blocker, ())
        is_in_time = self.born.get(attacker, AFTER_ATTACKS) <= AFTER_ATTACKS
        return attacker in self.roles.targets and (is_in_time if attackers is None else attacker in attackers)

    def is_present(self, permanent: str) -> Bool:
        return _may_be(self.born.get(permanent, self.window) <= self.window)

    def is_of(self, permanent: str, quality: str) -> Bool:
        card, is_a_race = self.cards[permanent], is_creature_type(quality)
        if permanent == _UNLISTED or quality in self.changeable or (is_a_race and CHANGELING in self.changeable):
            return _may_be()
        if quality in card.qualities or (is_a_race and CHANGELING in card.keywords):
            return True
        if card.is_vague and quality in COLORS and card.qualities.isdisjoint(COLORS):
            return FLAG.fresh(0, Unsettled(tr("the colours of {permanent}", permanent=permanent), key="colors"))[0]
        if card.is_vague and is_a_race and not any(map(is_creature_type, card.qualities)):
            return FLAG.fresh(0, Unsettled(tr("the creature types of {permanent}", permanent=permanent), key="types"))[
                0
            ]
        return False

    def has(self, thing: str, keyword: str) -> Bool:
        return _may_be()

    def stands(self, permanent: str, status: Status) -> Bool:
        match status:
            case Status.ATTACKING:
                return _may_be(permanent in self.roles.targets)
            case Status.BLOCKING:
                return _may_be(permanent in self.roles.blocks)
            case Status.BLOCKED:
                return _may_be(permanent in self.roles.targets and self.window >= AFTER_BLOCKS)
            case Status.RENOWNED if (self.cards[permanent].counters or {}).get("+1/+1"):
                return FLAG.fresh(0, Unsettled(tr("whether {permanent} is renowned", permanent=permanent)))[0]
        return _may_be()

    def blocks(self, blocker: str, attacker: str) -> Bool:
        return _may_be(self.could_block(blocker, attacker))

    def attacks(self, attacker: str, thing: str) -> Bool:
        return _may_be(thing in self.roles.targets.get(attacker, ()))

    def is_attached(self, permanent: str) -> Bool:
        return _may_be()

    def hosts_of(self, permanent: str) -> Mapping[str, Bool]:
        hosts = self.hosts.get(permanent, ())
        return {each: [*hosts] == [self.cards[permanent].host] or _may_be() for each in hosts}

    def is_on_the_stack(self, card: str) -> Bool:
        return _may_be(card in self.table.hands)

    def is_during(self, whens: Iterable[str]) -> Bool:
        return _may_be()

    def x(self, slot: Slot) -> Num:
        return COUNT.fresh(0)[0]

    def has_damaged(self, source: str, thing: str) -> Bool:
        return _may_be(_UNLISTED not in (source, thing))

    def is_in_graveyard(self, permanent: str) -> Bool:
        return _may_be()

    def counters(self, permanent: str, kind: str | None) -> Num:
        return COUNT.fresh(0)[0]

    def that_much(self, slot: Slot) -> Num:
        return COUNT.fresh(0)[0]

    def stat(self, thing: str, stat: Stat) -> Num | None:
        if stat is Stat.MANA_VALUE and thing not in (_UNLISTED, *SIDES):
            has_an_x = thing in self.table.hands and "X" in (self.cards[thing].cost or "")
            return COUNT.fresh(0)[0] if has_an_x else printed_mana_value(self.cards[thing])
        return None if stat is Stat.LIFE and thing not in self.roles.sides_with_life else INTEGER.fresh(0)[0]

    def is_picked(self, slot: Slot, place: int, thing: str) -> Bool:
        return _may_be(thing in slot.options.get(place, ()))

    def bound(self, slot: Slot, ref: Ref) -> Mapping[str, Bool]:
        if ref is Ref.CREATED:
            return {each: _may_be() for deed in slot.deeds if isinstance(deed.instruction, Create) for each in deed.who}
        if single := slot.subject if ref is Ref.SUBJECT else slot.other:
            return {single: True}
        return {each: _may_be() for each in slot.subjects} if ref is Ref.SUBJECT else {}

    def could_be_unlisted(self, held: Held, who: say.Every) -> bool:
        if _UNLISTED in self.cards or len(self.table.whole_sides) == len(SIDES):
            return False
        if (held, who) not in self._unlisted:
            sides = {ATTACKER, DEFENDER} - self.table.whole_sides
            self._unlisted[held, who] = any(self._could_fit(held, who, side) for side in sides)
        return self._unlisted[held, who]

    def unsettled(self, held: Held, what: Unsettled) -> Num:
        changes = not what.changes_with.isdisjoint(self.can_happen)
        if what.words and not changes and (assumed := self.table.assumed.get(held.origin.holder)) is not None:
            return int(assumed)
        if not (what.words or changes):
            return 0
        tag = what if changes else replace(what, changes_with=frozenset())
        return COUNT.fresh(0, tag)[0]

    def _could_fit(self, held: Held, who: say.Every, side: str) -> bool:
        self.cards[_UNLISTED] = Card(_UNLISTED, self.cards[held.holder].card, side, frozenset())
        try:
            return Reader(self, held).among(who, _UNLISTED) is not False
        finally:
            del self.cards[_UNLISTED]


def _may_enter(card: Card, table: Table, roles: Roles) -> bool:
    if card.name in table.may_be_out:
        return True
    has_a_main_phase = card.side == ATTACKER and (
        roles.opens is MAIN or roles.framing.given_of(ATTACKER, card.name, card.card)
    )
    if not (has_a_main_phase or "flash" in card.keywords):
        return False
    spells = (each for each in card.abilities if isinstance(each, Spell) and found_in(each.body(), Enter))
    return any(can_pay(mana_cost(card, each), table.mana.get(card.side, ())) for each in spells)


def printed_mana_value(card: Card) -> int | None:
    is_free = not card.qualities.isdisjoint({"token", "land"})
    return None if card.cost is None and not is_free else mana_value(card.cost or "")
