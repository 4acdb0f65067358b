"""Abilities that bear on spells, mana and the next turn."""

from tests.models.mtg.whole_boards.abilities.phrases import (
    counters,
    damages,
    each_opponent,
    gets,
    its_host,
    sends,
    source,
    this,
    triggered,
    you,
)
from tests.models.mtg.whole_boards.abilities.table import define, entry, kind
from tests.models.mtg.whole_boards.costs import ways_to_pay
from tests.models.mtg.whole_boards.counter_attack import STAYS_TAPPED
from tests.models.mtg.whole_boards.parts import AttackTax, Cost, Static
from tests.models.mtg.whole_boards.stack import counter
from tests.models.mtg.whole_boards.state import DEFENDER, choose

IS_TARGETED = this("is targeted")


def counter_unless_paid(state, item, cost):
    if item not in state.stack:
        return state
    return choose(item.side, [*ways_to_pay(state, item.side, cost), counter(state, item)])


def ward(cost):
    return triggered(
        lambda state, me, event: IS_TARGETED(state, me, event) and event.other.side != me.side,
        lambda state, trigger: counter_unless_paid(state, trigger.event.other, cost),
    )


def is_heroic(state, me, event):
    return IS_TARGETED(state, me, event) and event.other.side == me.side and event.other.ability is None


kind(
    "responder",
    "targets",
    [define("Ward {1}", ward(Cost("{1}"))), define("Ward—Pay 2 life.", ward(Cost(life=2)))],
)
for themes, text, ability in [
    ("sizes damage", "Prowess", triggered(you("casts"), gets(source, 1, 1))),
    (
        "counters sizes targets",
        "Heroic — Whenever you cast a spell that targets this creature, put a +1/+1 counter on this creature.",
        triggered(is_heroic, counters(source, plus=1)),
    ),
    (
        "life",
        "Whenever you cast a noncreature spell, this creature deals 1 damage to each opponent.",
        triggered(you("casts"), damages(each_opponent, 1)),
    ),
    (
        "deaths",
        "When this creature becomes the target of a spell or ability, sacrifice it.",
        triggered(IS_TARGETED, sends(source, "graveyard")),
    ),
]:
    entry("responder", themes, text, ability)

entry(
    "hindrance",
    "blocks",
    "Creatures can't attack you unless their controller pays {1} for each creature they control that's attacking you.",
    AttackTax("{1}"),
    side=DEFENDER,
)
HELD_DOWN = define(
    f"Enchanted creature {STAYS_TAPPED}.",
    Static(lambda state, me, it: its_host(me, it), grants=(define(STAYS_TAPPED),)),
)
