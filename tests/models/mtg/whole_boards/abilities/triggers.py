"""Triggered abilities that are written out."""

from tests.models.mtg.whole_boards.abilities import keywords  # noqa: F401 - these are granted below
from tests.models.mtg.whole_boards.abilities.phrases import (
    another,
    anyone,
    at,
    at_end_of_combat,
    becomes,
    counters,
    creates,
    damages,
    damages_each_creature,
    destroys,
    each_opponent,
    fight,
    for_each,
    gains,
    gets,
    in_turn,
    its_host,
    may,
    mode,
    opponent_loses,
    opponent_sacrifices,
    other_attacker,
    sends,
    source,
    subject,
    target,
    that_creature,
    theirs,
    this,
    triggered,
    when,
    you,
    you_gain,
    your_other,
    yours,
)
from tests.models.mtg.whole_boards.abilities.restrictions import CANT_BLOCK, UNBLOCKABLE
from tests.models.mtg.whole_boards.abilities.table import ABILITIES, define, entry, kind
from tests.models.mtg.whole_boards.actions import leave, lose_life, pump
from tests.models.mtg.whole_boards.damage import deal
from tests.models.mtg.whole_boards.layers import creatures, last_known
from tests.models.mtg.whole_boards.parts import Static, Triggered
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, choose, opponent

ATTACKS, DIES, HITS_A_PLAYER = this("attacks"), this("dies"), this("hits a player")
MEETS = this("blocks one", "is blocked by one")
DRAIN = in_turn(opponent_loses(1), you_gain(1))


def may_sacrifice_another_to_grow(state, trigger):
    others = [it for it in creatures(state, trigger.side) if it.id != trigger.source]
    return choose(trigger.side, [state, *(pump(leave(state, [it.id]), trigger.source, 2, 2) for it in others)])


def fights(state, trigger):
    return fight(state, trigger.source, trigger.target)


def deals_its_power(state, trigger):
    return deal(state, [(trigger.source, trigger.target, last_known(state, trigger.source).power)])


def grows_with_the_attack(state, trigger):
    return pump(state, trigger.source, sum(it.attacking and it.id != trigger.source for it in creatures(state)))


def lends_its_power(state, trigger):
    return pump(state, trigger.target, max(0, last_known(state, trigger.source).power))


def attacks_with_two_others(state, me, event):
    return ATTACKS(state, me, event) and sum(it.attacking for it in creatures(state)) >= 3


def entries(*rows, on="creature", side=None):
    for themes, text, ability in rows:
        entry(on, themes, text, ability, side=side)


# Attacking.
kind(
    "creature",
    "sizes",
    [
        define(
            f"Whenever this creature attacks, it gets +{n}/+{n} until end of turn.",
            triggered(ATTACKS, gets(source, n, n)),
        )
        for n in (1, 2)
    ],
    ATTACKER,
)
entries(
    (
        "life",
        "Whenever this creature attacks, defending player loses 1 life and you gain 1 life.",
        triggered(ATTACKS, DRAIN),
    ),
    (
        "blocks targets",
        "Whenever this creature attacks, target creature can't block this turn.",
        triggered(ATTACKS, gets(target, gains=(CANT_BLOCK,)), anyone),
    ),
    (
        "blocks targets",
        "Whenever this creature attacks, tap target creature defending player controls.",
        triggered(ATTACKS, becomes(target, tapped=True), theirs),
    ),
    (
        "blocks targets",
        "Whenever this creature attacks, another target attacking creature gains flying until end of turn.",
        triggered(ATTACKS, gains(target, "flying"), other_attacker),
    ),
    (
        "blocks targets",
        "Whenever this creature attacks, target attacking creature with power 2 or less can't be blocked this turn.",
        triggered(ATTACKS, gets(target, gains=(UNBLOCKABLE,)), lambda me, it: it.attacking and it.power <= 2),
    ),
    (
        "targets deaths",
        "Whenever this creature attacks, target creature an opponent controls gets -1/-1 until end of turn.",
        triggered(ATTACKS, gets(target, -1, -1), theirs),
    ),
    (
        "targets damage",
        "Whenever this creature attacks, it deals 1 damage to any target.",
        triggered(ATTACKS, damages(target, 1), anyone, or_player=True),
    ),
    (
        "targets damage deaths",
        "Whenever this creature attacks, you may have it fight target creature defending player controls.",
        triggered(ATTACKS, may(fights), theirs),
    ),
    (
        "targets damage",
        "Whenever this creature attacks, it fights up to one target creature you don't control.",
        triggered(ATTACKS, fights, theirs, up_to_one=True),
    ),
    (
        "targets sizes",
        "Whenever this creature attacks, another target creature you control gets +X/+0 until end of turn, "
        "where X is this creature's power.",
        triggered(ATTACKS, lends_its_power, your_other),
    ),
    (
        "targets sizes",
        "Whenever this creature attacks, "
        "up to one other target creature has base power and toughness 1/1 until end of turn.",
        triggered(ATTACKS, becomes(target, base=(1, 1)), another, up_to_one=True),
    ),
    (
        "deaths tokens",
        "Whenever this creature attacks, you may sacrifice another creature. If you do, "
        "this creature gets +2/+2 until end of turn.",
        triggered(ATTACKS, may_sacrifice_another_to_grow),
    ),
    (
        "deaths",
        "Whenever this creature attacks, defending player sacrifices a creature of their choice.",
        triggered(ATTACKS, opponent_sacrifices),
    ),
    (
        "tokens",
        "Whenever this creature attacks, create a 1/1 red Goblin creature token that's tapped and attacking.",
        triggered(ATTACKS, creates(1, 1, "red", "goblin", attacking=True)),
    ),
    (
        "tokens",
        "Whenever you attack, create a 1/1 white Soldier creature token that's tapped and attacking.",
        triggered(you("declares an attack"), creates(1, 1, "white", "soldier", attacking=True)),
    ),
    (
        "tokens sizes",
        "Whenever this creature attacks, it gets +1/+0 until end of turn for each other attacking creature.",
        triggered(ATTACKS, grows_with_the_attack),
    ),
    (
        "tokens sizes",
        "Whenever this creature and at least two other creatures attack, "
        "creatures you control get +1/+1 until end of turn.",
        triggered(attacks_with_two_others, for_each(yours, gets(target, 1, 1))),
    ),
    (
        "life",
        "Whenever this creature attacks, if you have more life than an opponent, it gets +2/+2 until end of turn.",
        triggered(
            ATTACKS, gets(source, 2, 2), only_if=lambda state, me: state.life[me.side] > state.life[opponent(me.side)]
        ),
    ),
    (
        "sizes",
        "Whenever this creature attacks, if you control a creature with power 4 or greater, "
        "this creature gains first strike until end of turn.",
        triggered(
            ATTACKS,
            gains(source, "first strike"),
            only_if=lambda state, me: any(it.power >= 4 for it in creatures(state, me.side)),
        ),
    ),
    (
        "damage",
        "Whenever a creature you control attacks alone, it gains double strike until end of turn.",
        triggered(when(yours, "attacks alone"), gains(subject, "double strike")),
    ),
    (
        "life targets",
        "Whenever this creature attacks, choose one —\n"
        "• This creature gets +2/+0 until end of turn.\n"
        "• Target creature can't block this turn.\n"
        "• You gain 2 life.",
        Triggered(
            ATTACKS, (mode(gets(source, 2, 0)), mode(gets(target, gains=(CANT_BLOCK,)), anyone), mode(you_gain(2)))
        ),
    ),
    side=ATTACKER,
)
entries(
    (
        "life",
        "Whenever a creature attacks you, its controller loses 1 life.",
        triggered(when(theirs, "attacks"), opponent_loses(1)),
    ),
    (
        "damage deaths",
        "Whenever a creature attacks you, this enchantment deals 1 damage to it.",
        triggered(when(theirs, "attacks"), damages(subject, 1)),
    ),
    on="banner",
    side=DEFENDER,
)

# Blocking, and being blocked or not.
entries(
    (
        "damage",
        "Whenever this creature blocks or becomes blocked by a creature, "
        "this creature deals 1 damage to that creature.",
        triggered(MEETS, damages(that_creature, 1)),
    ),
    (
        "deaths",
        "Whenever this creature blocks or becomes blocked by a creature, destroy that creature.",
        triggered(MEETS, destroys(that_creature)),
    ),
    (
        "deaths",
        "Whenever this creature blocks or becomes blocked by a creature, destroy that creature at end of combat.",
        triggered(MEETS, at_end_of_combat(destroys(that_creature))),
    ),
    (
        "counters",
        "Whenever this creature blocks or becomes blocked by a creature, put a -1/-1 counter on that creature.",
        triggered(MEETS, counters(that_creature, minus=1)),
    ),
)
entries(
    (
        "sizes",
        "Whenever this creature blocks, it gets +0/+2 until end of turn.",
        triggered(this("blocks"), gets(source, 0, 2)),
    ),
    ("life", "Whenever this creature blocks, you gain 2 life.", triggered(this("blocks"), you_gain(2))),
    (
        "deaths",
        "Whenever this creature blocks a creature, return that creature to its owner's hand.",
        triggered(this("blocks one"), sends(that_creature, "hand")),
    ),
    side=DEFENDER,
)
entries(
    (
        "sizes",
        "Whenever this creature becomes blocked by a creature, this creature gets +1/+1 until end of turn.",
        triggered(this("is blocked by one"), gets(source, 1, 1)),
    ),
    (
        "life damage",
        "Whenever a creature you control becomes blocked, this creature deals 1 damage to defending player.",
        triggered(when(yours, "becomes blocked"), damages(each_opponent, 1)),
    ),
    (
        "sizes",
        "Whenever this creature attacks and isn't blocked, it gets +2/+0 until end of turn.",
        triggered(this("is not blocked"), gets(source, 2, 0)),
    ),
    side=ATTACKER,
)

# Dealing damage, and being dealt it.
entries(
    (
        "counters",
        "Whenever this creature deals combat damage to a player, put a +1/+1 counter on it.",
        triggered(HITS_A_PLAYER, counters(source, plus=1)),
    ),
    (
        "targets deaths",
        "Whenever this creature deals combat damage to a player, you may destroy target creature that player controls.",
        triggered(HITS_A_PLAYER, may(destroys(target)), theirs),
    ),
    (
        "targets deaths",
        "Whenever this creature deals combat damage to a player, return target creature to its owner's hand.",
        triggered(HITS_A_PLAYER, sends(target, "hand"), anyone),
    ),
    (
        "life",
        "Whenever one or more creatures you control deal combat damage to a player, you gain 2 life.",
        triggered(you("gets through"), you_gain(2)),
    ),
    side=ATTACKER,
)
entries(
    (
        "deaths damage",
        "Whenever this creature deals combat damage to a creature, exile that creature.",
        triggered(this("hits a creature"), sends(that_creature, "exile")),
    ),
    (
        "life damage",
        "Whenever this creature deals damage, you gain that much life.",
        triggered(this("deals damage"), you_gain()),
    ),
    (
        "damage prevention targets",
        "Whenever this creature is dealt damage, it deals that much damage to any target.",
        triggered(this("is dealt damage"), damages(target), anyone, or_player=True),
    ),
    (
        "damage prevention life",
        "Whenever this creature is dealt damage, it deals that much damage to each opponent.",
        triggered(this("is dealt damage"), damages(each_opponent)),
    ),
    (
        "damage counters",
        "Whenever this creature is dealt damage, put a +1/+1 counter on it.",
        triggered(this("is dealt damage"), counters(source, plus=1)),
    ),
)

# Dying and entering.
entries(
    ("deaths life", "When this creature dies, each opponent loses 2 life.", triggered(DIES, opponent_loses(2))),
    ("deaths life", "When this creature dies, you gain 3 life.", triggered(DIES, you_gain(3))),
    (
        "deaths targets",
        "When this creature dies, it deals 1 damage to any target.",
        triggered(DIES, damages(target, 1), anyone, or_player=True),
    ),
    (
        "deaths targets sizes",
        "When this creature dies, it deals damage equal to its power to any target.",
        triggered(DIES, deals_its_power, anyone, or_player=True),
    ),
    (
        "deaths damage",
        "When this creature dies, it deals 1 damage to each creature.",
        triggered(DIES, damages_each_creature(1)),
    ),
    (
        "deaths targets counters",
        "When this creature dies, put a -1/-1 counter on target creature.",
        triggered(DIES, counters(target, minus=1), anyone),
    ),
    (
        "deaths targets counters",
        "When this creature dies, put a +1/+1 counter on target creature you control.",
        triggered(DIES, counters(target, plus=1), yours),
    ),
    (
        "deaths",
        "When this creature dies, each opponent sacrifices a creature of their choice.",
        triggered(DIES, opponent_sacrifices),
    ),
    (
        "deaths tokens",
        "When this creature dies, create a 1/1 white Soldier creature token.",
        triggered(DIES, creates(1, 1, "white", "soldier")),
    ),
    (
        "deaths targets life",
        "When this creature dies, choose one —\n"
        "• Target creature an opponent controls gets -1/-1 until end of turn.\n"
        "• Each opponent loses 1 life.",
        Triggered(DIES, (mode(gets(target, -1, -1), theirs), mode(opponent_loses(1)))),
    ),
    (
        "deaths life",
        "Whenever another creature you control dies, each opponent loses 1 life.",
        triggered(when(your_other, "dies"), opponent_loses(1)),
    ),
    (
        "deaths life",
        "Whenever this creature or another creature dies, each opponent loses 1 life and you gain 1 life.",
        triggered(when(anyone, "dies"), DRAIN),
    ),
    (
        "deaths counters",
        "Whenever another creature dies, put a +1/+1 counter on this creature.",
        triggered(when(another, "dies"), counters(source, plus=1)),
    ),
    (
        "tokens life",
        "Whenever another creature you control enters, you gain 1 life.",
        triggered(when(your_other, "enters"), you_gain(1)),
    ),
)

# Gaining life.
entries(
    (
        "life counters",
        "Whenever you gain life, put a +1/+1 counter on this creature.",
        triggered(you("gains life"), counters(source, plus=1)),
    ),
    ("life", "Whenever you gain life, each opponent loses 1 life.", triggered(you("gains life"), opponent_loses(1))),
    (
        "life",
        "Whenever you gain life, target opponent loses that much life.",
        triggered(you("gains life"), opponent_loses()),
    ),
)

# The beginning and the end of combat.
YOUR_COMBAT = at("combat begins", on_your_turn=True)
entries(
    (
        "targets sizes",
        "At the beginning of combat on your turn, target creature you control gets +2/+0 until end of turn.",
        triggered(YOUR_COMBAT, gets(target, 2, 0), yours),
    ),
    (
        "tokens",
        "At the beginning of combat on your turn, create a 1/1 red Goblin creature token.",
        triggered(YOUR_COMBAT, creates(1, 1, "red", "goblin")),
    ),
    (
        "tokens counters",
        "At the beginning of combat on your turn, if you control three or more creatures, "
        "put a +1/+1 counter on this creature.",
        triggered(YOUR_COMBAT, counters(source, plus=1), only_if=lambda state, me: len(creatures(state, me.side)) >= 3),
    ),
    side=ATTACKER,
)
entries(
    (
        "targets blocks",
        "At the beginning of each combat, tap up to one target creature.",
        triggered(
            at("combat begins"),
            becomes(target, tapped=True),
            anyone,
            up_to_one=True,
        ),
    ),
    (
        "deaths",
        "When this creature attacks or blocks, sacrifice it at end of combat.",
        triggered(this("attacks", "blocks"), at_end_of_combat(sends(source, "graveyard"))),
    ),
    (
        "counters",
        "At end of combat, if this creature attacked or blocked this combat, put a -1/-1 counter on it.",
        triggered(at("combat ends"), counters(source, minus=1), only_if=lambda state, me: me.fought),
    ),
)

# On Auras and Equipment.
entry(
    "equipment",
    "counters",
    "Whenever equipped creature attacks, put a +1/+1 counter on it.",
    triggered(when(its_host, "attacks"), counters(subject, plus=1)),
    side=ATTACKER,
)
entry(
    "aura",
    "deaths tokens",
    "When enchanted creature dies, create a 1/1 white Soldier creature token.",
    triggered(when(its_host, "dies"), creates(1, 1, "white", "soldier")),
)
entry(
    "curse",
    "life",
    "Whenever enchanted creature attacks or blocks, its controller loses 2 life.",
    triggered(
        when(its_host, "attacks", "blocks"),
        lambda state, trigger: lose_life(state, last_known(state, subject(trigger)).side, 2),
    ),
)

# Granted triggers, which belong to the creature that has them.
for on, themes, start, who, quoted in [
    (
        "creature",
        "deaths life",
        "Other creatures you control have",
        your_other,
        "When this creature dies, each opponent loses 2 life.",
    ),
    (
        "banner",
        "sizes",
        "Creatures you control have",
        yours,
        "Whenever this creature attacks, it gets +1/+1 until end of turn.",
    ),
    (
        "equipment",
        "targets damage",
        "Equipped creature has",
        its_host,
        "Whenever this creature attacks, it deals 1 damage to any target.",
    ),
    (
        "aura",
        "deaths targets",
        "Enchanted creature has",
        its_host,
        "When this creature dies, it deals 1 damage to any target.",
    ),
]:
    granting = Static(lambda state, me, it, who=who: who(me, it), grants=(ABILITIES[quoted],))
    entry(on, themes, f'{start} "{quoted}"', granting, side=ATTACKER if "attacks" in quoted else None)
