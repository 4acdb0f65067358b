"""Keywords. Those with no behaviour here are asked for by name, in the rule that they change."""

from tests.models.mtg.whole_boards.abilities.phrases import (
    controlled,
    counters,
    for_each,
    gets,
    in_turn,
    may,
    opponent_loses,
    other_attacker,
    source,
    subject,
    target,
    that_creature,
    theirs,
    this,
    triggered,
    when,
    yours,
)
from tests.models.mtg.whole_boards.abilities.responses import ward
from tests.models.mtg.whole_boards.abilities.restrictions import (
    NEVER_ATTACKS,
    blocked_by_a_number,
    blocked_only_by,
    blocks_only,
    unblockable_if,
)
from tests.models.mtg.whole_boards.abilities.table import define, entry, kind
from tests.models.mtg.whole_boards.actions import enter, pump
from tests.models.mtg.whole_boards.layers import creatures, find
from tests.models.mtg.whole_boards.parts import Cost
from tests.models.mtg.whole_boards.state import ATTACKER, COLORS, DEFENDER, change

for word in ("first strike", "double strike", "trample", "deathtouch", "lifelink", "indestructible"):
    entry("keyword", "damage", word)
for word in ("reach", "vigilance", "haste"):
    entry("keyword", "blocks", word)
for word in ("hexproof", "shroud"):
    entry("keyword", "targets", word)
entry("keyword", "targets", "ward {2}", ward(Cost("{2}")))
for word in ("wither", "infect"):
    entry("keyword", "counters damage", word)
entry("keyword", "sizes", "changeling")

PROTECTIONS = {
    quality: define(f"protection from {quality}", blocked_only_by(lambda me, it: not me.is_protected_from(it)))
    for quality in (*COLORS.values(), "creatures")
}
kind("keyword", "targets damage", [PROTECTIONS[quality] for quality in ("red", "white", "creatures")])
entry(
    "keyword",
    "blocks",
    "shadow",
    blocked_only_by(lambda me, it: it.has("shadow")),
    blocks_only(lambda me, it: it.has("shadow")),
)

for word, rule in {
    "defender": NEVER_ATTACKS,
    "flying": blocked_only_by(lambda me, it: it.has("flying") or it.has("reach")),
    "menace": blocked_by_a_number(lambda count: count >= 2),
    "skulk": blocked_only_by(lambda me, it: it.power <= me.power),
    "intimidate": blocked_only_by(lambda me, it: it.is_a("artifact") or it.colors & me.colors),
    "forestwalk": unblockable_if(lambda state, me: controlled(state, DEFENDER, "forest")),
    "islandwalk": unblockable_if(lambda state, me: controlled(state, DEFENDER, "island")),
}.items():
    entry("keyword", "blocks", word, rule, side=ATTACKER)


def rampage(amount):
    def effect(state, trigger):
        beyond_the_first = max(0, sum(trigger.source in it.blocking for it in creatures(state)) - 1)
        return pump(state, trigger.source, amount * beyond_the_first, amount * beyond_the_first)

    return triggered(this("becomes blocked"), effect)


def renown(amount):
    return triggered(
        this("hits a player"),
        in_turn(counters(source, plus=amount), lambda state, trigger: change(state, trigger.source, renowned=True)),
        only_if=lambda state, me: not me.renowned,
    )


def is_flanked(state, me, event):
    return this("is blocked by one")(state, me, event) and not find(state, event.other).has("flanking")


def attacks_with_a_stronger(state, me, event):
    return this("attacks")(state, me, event) and any(it.attacking and it.power > me.power for it in creatures(state))


def attacks_the_throne(state, me, event):
    return this("attacks")(state, me, event) and state.life[DEFENDER] >= state.life[ATTACKER]


def provoke(state, trigger):
    provoked_by = (*find(state, trigger.target).provoked_by, trigger.source)
    return change(state, trigger.target, tapped=False, provoked_by=provoked_by)


def comes_back(**with_counters):
    def effect(state, trigger):
        # A token has ceased to exist. A card that has come back since is another object.
        dead = next(each for each in state.departed if each.id == trigger.source)
        later = [each for each in (*state.departed, *state.permanents) if each.name == dead.name][-1]
        if dead.token or later.id != dead.id:
            return state
        return enter(state, next(card for card in state.printed if card.name == dead.name)._replace(**with_counters))

    return effect


for word, themes, ability in [
    ("flanking", "sizes", triggered(is_flanked, gets(that_creature, -1, -1))),
    ("exalted", "sizes", triggered(when(yours, "attacks alone"), gets(subject, 1, 1))),
    ("battle cry", "sizes tokens", triggered(this("attacks"), for_each(other_attacker, gets(target, 1, 0)))),
    ("melee", "sizes", triggered(this("attacks"), gets(source, 1, 1))),
    ("training", "counters", triggered(attacks_with_a_stronger, counters(source, plus=1))),
    ("dethrone", "counters life", triggered(attacks_the_throne, counters(source, plus=1))),
    ("provoke", "blocks targets", triggered(this("attacks"), may(provoke), theirs)),
    (
        "mentor",
        "counters targets tokens",
        triggered(this("attacks"), counters(target, plus=1), lambda me, it: it.attacking and it.power < me.power),
    ),
]:
    entry("keyword", themes, word, ability, side=ATTACKER)

kind("keyword", "sizes", [define(f"rampage {n}", rampage(n)) for n in (1, 2)], ATTACKER)
kind("keyword", "counters", [define(f"renown {n}", renown(n)) for n in (1, 2)], ATTACKER)
kind(
    "keyword",
    "life",
    [define(f"afflict {n}", triggered(this("becomes blocked"), opponent_loses(n))) for n in (1, 2)],
    ATTACKER,
)
kind(
    "keyword",
    "sizes",
    [define(f"bushido {n}", triggered(this("blocks", "becomes blocked"), gets(source, n, n))) for n in (1, 2)],
)
entry(
    "keyword",
    "counters deaths",
    "persist",
    triggered(this("dies"), comes_back(minus_counters=1), only_if=lambda state, me: not me.minus_counters),
)
entry(
    "keyword",
    "counters deaths",
    "undying",
    triggered(this("dies"), comes_back(plus_counters=1), only_if=lambda state, me: not me.plus_counters),
)
