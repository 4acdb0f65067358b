"""Static abilities that give sizes and abilities."""

from tests.models.mtg.whole_boards.abilities import keywords  # noqa: F401 - these are granted below
from tests.models.mtg.whole_boards.abilities.phrases import (
    controlled,
    its_host,
    itself,
    theirs,
    your_attacker,
    your_other,
    yours,
)
from tests.models.mtg.whole_boards.abilities.table import ABILITIES, define, entry, kind
from tests.models.mtg.whole_boards.combat import BY_TOUGHNESS
from tests.models.mtg.whole_boards.parts import Static
from tests.models.mtg.whole_boards.state import ATTACKER, opponent

SIZES = [(1, 0), (1, 1), (0, 1), (0, 2), (1, 2), (2, 0), (2, 2)]
GRANTED = ["first strike", "double strike", "trample", "deathtouch", "lifelink", "indestructible"]
GRANTED += ["flying", "menace", "vigilance", "hexproof"]


def boost(who, size=(0, 0), word=None, condition=lambda state, me: True):
    return Static(
        lambda state, me, it: who(me, it) and condition(state, me),
        grants=(ABILITIES[word],) if word else (),
        bonus=lambda state, me: size,
    )


def boosts(on, phrase, who, words=GRANTED):
    """The sentences that begin with this phrase and give a size, a keyword, or both."""
    get, have = ("gets", "has") if phrase.endswith("creature") else ("get", "have")
    sized = {f"{phrase} {get} +{power}/+{toughness}": (power, toughness) for power, toughness in SIZES}
    abilities = [define(f"{start}.", boost(who, size)) for start, size in sized.items()]
    abilities += [define(f"{phrase} {have} {word}.", boost(who, word=word)) for word in words]
    kind(on, "sizes", abilities)
    both = [
        define(f"{start} and {have} {word}.", boost(who, size, word)) for start, size in sized.items() for word in words
    ]
    kind(on, "sizes", both)


def only(who, quality):
    return lambda me, it: who(me, it) and it.is_a(quality)


def counting(count, power=1, toughness=1):
    return lambda state, me: (power * count(state, me), toughness * count(state, me))


def on_itself(**effect):
    return Static(lambda state, me, it: itself(me, it), **effect)


def your_creatures(state, me):
    return len(controlled(state, me.side, "creature"))


def your_life(state, me):
    return max(0, state.life[me.side])


def other_goblins(state, me):
    return sum(it.id != me.id for it in controlled(state, me.side, "goblin"))


def wears(state, me, what):
    return any(each.host == me.id and each.is_a(what) for each in state.permanents)


entry("aura", "deaths damage", "Umbra armor")

boosts("creature", "Other creatures you control", your_other)
boosts("creature", "Other Goblins you control", only(your_other, "goblin"))
boosts("creature", "Other Soldiers you control", only(your_other, "soldier"))
boosts("creature", "Other red creatures you control", only(your_other, "red"))
boosts("creature", "Other white creatures you control", only(your_other, "white"))
boosts("banner", "Creatures you control", yours)
boosts("banner", "Attacking creatures you control", your_attacker, [word for word in GRANTED if word != "vigilance"])
for quality in ("goblin", "soldier", "red", "white"):
    boosts("banner", f"{quality.title()} creatures you control", only(yours, quality))
boosts("aura", "Enchanted creature", its_host)
boosts("equipment", "Equipped creature", its_host)

for on, themes, text, static in [
    ("creature", "sizes deaths", "Creatures your opponents control get -1/-1.", boost(theirs, (-1, -1))),
    ("creature", "sizes", "Creatures your opponents control get -1/-0.", boost(theirs, (-1, 0))),
    ("curse", "sizes", "Enchanted creature gets -2/-1.", boost(its_host, (-2, -1))),
    (
        "creature",
        "sizes",
        "Other creatures you control with flying get +1/+1.",
        boost(lambda me, it: your_other(me, it) and it.has("flying"), (1, 1)),
    ),
    (
        "banner",
        "sizes tokens",
        "Creature tokens you control get +1/+1.",
        boost(lambda me, it: yours(me, it) and it.token, (1, 1)),
    ),
    (
        "banner",
        "sizes",
        "Untapped creatures you control get +0/+2.",
        boost(lambda me, it: yours(me, it) and not it.tapped, (0, 2)),
    ),
    (
        "banner",
        "sizes",
        "Blocking creatures you control get +1/+1.",
        boost(lambda me, it: yours(me, it) and it.is_blocker, (1, 1)),
    ),
    (
        "creature",
        "counters",
        "Each creature you control with a +1/+1 counter on it has trample.",
        boost(lambda me, it: yours(me, it) and it.plus_counters > 0, word="trample"),
    ),
    ("creature", "counters deaths", "Other creatures you control have undying.", boost(your_other, word="undying")),
    ("creature", "sizes", "Other creatures you control have exalted.", boost(your_other, word="exalted")),
    ("aura", "sizes", "Enchanted creature has flanking.", boost(its_host, word="flanking")),
    (
        "equipment",
        "targets damage",
        "Equipped creature gets +1/+1 and has protection from red.",
        boost(its_host, (1, 1), "protection from red"),
    ),
]:
    entry(on, themes, text, static)

# Conditions.
kind(
    "creature",
    "sizes",
    [
        define(
            f"This creature gets +{n}/+{n} as long as you control an artifact.",
            boost(itself, (n, n), condition=lambda state, me: controlled(state, me.side, "artifact")),
        )
        for n in (1, 2)
    ],
)
for themes, text, size, word, condition in [
    (
        "life",
        "This creature gets +2/+2 as long as you have 7 or more life.",
        (2, 2),
        None,
        lambda state, me: state.life[me.side] >= 7,
    ),
    (
        "life",
        "As long as you have 3 or less life, this creature has double strike.",
        (0, 0),
        "double strike",
        lambda state, me: state.life[me.side] <= 3,
    ),
    (
        "life",
        "As long as an opponent has 4 or less life, this creature gets +2/+1 and has trample.",
        (2, 1),
        "trample",
        lambda state, me: state.life[opponent(me.side)] <= 4,
    ),
    (
        "damage",
        "During your turn, this creature has first strike.",
        (0, 0),
        "first strike",
        lambda state, me: me.side == ATTACKER,
    ),
    ("sizes", "This creature gets +2/+0 as long as it's attacking.", (2, 0), None, lambda state, me: me.attacking),
    (
        "deaths",
        "This creature has indestructible as long as you control another Goblin.",
        (0, 0),
        "indestructible",
        other_goblins,
    ),
    (
        "deaths tokens",
        "This creature gets +1/+2 as long as you control three or more creatures.",
        (1, 2),
        None,
        lambda state, me: your_creatures(state, me) >= 3,
    ),
    (
        "counters",
        "This creature has first strike as long as it has a +1/+1 counter on it.",
        (0, 0),
        "first strike",
        lambda state, me: me.plus_counters > 0,
    ),
    (
        "sizes",
        "As long as this creature is equipped, it gets +1/+1 and has flying.",
        (1, 1),
        "flying",
        lambda state, me: wears(state, me, "equipment"),
    ),
]:
    entry("creature", themes, text, boost(itself, size, word, condition))

# Sizes that count things.
SHADOW = entry(
    "creature",
    "life",
    "This creature gets -X/-X, where X is your life total.",
    on_itself(bonus=counting(your_life, -1, -1)),
)
for themes, text, static in [
    (
        "life",
        "This creature's power and toughness are each equal to your life total.",
        on_itself(defines=counting(lambda state, me: state.life[me.side])),
    ),
    (
        "deaths tokens",
        "This creature's power and toughness are each equal to the number of creatures you control.",
        on_itself(defines=counting(your_creatures)),
    ),
    (
        "deaths tokens",
        "This creature's power is equal to the number of creatures you control.",
        on_itself(defines=lambda state, me: (your_creatures(state, me), me.toughness)),
    ),
    (
        "deaths tokens",
        "This creature gets +1/+1 for each other Goblin you control.",
        on_itself(bonus=counting(other_goblins)),
    ),
    (
        "sizes",
        "This creature gets +1/+1 for each Forest you control.",
        on_itself(bonus=counting(lambda state, me: len(controlled(state, me.side, "forest")))),
    ),
]:
    entry("creature", themes, text, static)

# Base sizes. A board does not say which of two is the later, so it may have only one.
BASE_SIZES = [
    entry(on, "sizes", text, Static(lambda state, me, it, who=who: who(me, it), base=base))
    for on, text, who, base in [
        ("curse", "Enchanted creature has base power and toughness 0/2.", its_host, (0, 2)),
        ("equipment", "Equipped creature has base power and toughness 4/4.", its_host, (4, 4)),
        ("creature", "Other creatures you control have base power and toughness 3/3.", your_other, (3, 3)),
    ]
]

entry(
    "creature",
    "damage",
    "Each creature you control assigns combat damage equal to its toughness rather than its power.",
    Static(lambda state, me, it: yours(me, it), grants=(define(BY_TOUGHNESS),)),
)
