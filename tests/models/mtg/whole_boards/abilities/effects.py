"""What spells and activated abilities do. A kind is for a "spell", an "activation", "either", or an "answer"."""

from tests.models.mtg.whole_boards.abilities.keywords import PROTECTIONS
from tests.models.mtg.whole_boards.abilities.phrases import (
    anyone,
    becomes,
    counters,
    creates,
    damages,
    damages_each_creature,
    destroys,
    fight,
    for_each,
    gains,
    gets,
    in_turn,
    mode,
    opponent_loses,
    opponent_sacrifices,
    sends,
    source,
    target,
    theirs,
    you_gain,
    yours,
)
from tests.models.mtg.whole_boards.abilities.replacements import prevents_all, to_it
from tests.models.mtg.whole_boards.abilities.responses import counter_unless_paid
from tests.models.mtg.whole_boards.abilities.restrictions import CANT_BLOCK, UNBLOCKABLE, all_blockers
from tests.models.mtg.whole_boards.abilities.statics import GRANTED
from tests.models.mtg.whole_boards.abilities.table import define, kind
from tests.models.mtg.whole_boards.actions import destroy, gain_life, pump
from tests.models.mtg.whole_boards.damage import deal
from tests.models.mtg.whole_boards.layers import find, last_known
from tests.models.mtg.whole_boards.parts import Ability, BlockRestriction, Cost, Mode, Target
from tests.models.mtg.whole_boards.stack import counter, spells
from tests.models.mtg.whole_boards.state import COLORS, PLAYERS, added, change, choose

EOT = "until end of turn."
BONUSES = {f"+{p}/+{t}": (p, t) for p, t in [(1, 0), (1, 1), (2, 0), (0, 2), (2, 1), (2, 2), (1, 3), (3, 3)]}
PENALTIES = {f"-{p}/-{t}": (-p, -t) for p, t in [(1, 1), (2, 2), (3, 0)]}
ANY_TARGET = {"target": anyone, "or_player": True}
YOURS_AND_THEIRS = (Target(yours), Target(theirs))


def effects(on, themes, modes):
    kind(on, themes, [define(text, each) for text, each in modes.items()])


def for_the_turn(rule):
    ability = Ability("", (rule,))

    def effect(state, item):
        return state._replace(lasting=(*state.lasting, last_known(state, item.source)._replace(abilities=(ability,))))

    return effect


def regenerates(whom):
    def effect(state, item):
        it = find(state, whom(item))
        return change(state, it.id, regenerations=it.regenerations + 1) if it else state

    return effect


def shields(amount):
    def effect(state, item):
        if item.target in PLAYERS:
            return state._replace(shields=added(state.shields, item.target, amount))
        return change(state, item.target, shield=find(state, item.target).shield + amount)

    return effect


def protects_from_a_color(state, item):
    return choose(item.side, [pump(state, item.target, gains=(PROTECTIONS[color],)) for color in COLORS.values()])


def destroys_for_good(state, item):
    return destroy(change(state, item.target, regenerations=0), [item.target]) if is_mortal(state, item) else state


def is_mortal(state, item):
    return not find(state, item.target).has("indestructible")


def exiles_for_life(state, item):
    it = find(state, item.target)
    return gain_life(sends(target, "exile")(state, item), it.side, it.power)


def fights(state, item):
    return fight(state, *item.targets)


def bites(state, item):
    biter = find(state, item.target)
    return deal(state, [(biter.id, item.targets[1], biter.power)]) if biter else state


def burns_and_gains(state, item):
    """Life is gained first here, as damage may hold a decision. Nothing is checked between the two."""
    return damages(target, 2)(you_gain(2)(state, item), item)


def targeted_spell(state, item):
    return next(each for each in spells(state) if each.source == item.target)


def counters_the_spell(state, item):
    return counter(state, targeted_spell(state, item))


def taxes_the_spell(mana):
    return lambda state, item: counter_unless_paid(state, targeted_spell(state, item), Cost(mana))


def enchants(state, item):
    return state._replace(permanents=(*state.permanents, last_known(state, item.source)._replace(host=item.target)))


define("Enchant creature", mode(enchants, anyone))

# Sizes and keywords.
for sizes in (BONUSES, PENALTIES):
    effects(
        "either",
        "sizes deaths",
        {f"Target creature gets {text} {EOT}": mode(gets(target, *size), anyone) for text, size in sizes.items()},
    )
effects(
    "either",
    "damage blocks",
    {f"Target creature gains {word} {EOT}": mode(gains(target, word), anyone) for word in [*GRANTED, "haste", "reach"]},
)
effects(
    "spell",
    "sizes damage",
    {
        f"Target creature gets {text} and gains {word} {EOT}": mode(
            in_turn(gets(target, *size), gains(target, word)), anyone
        )
        for text, size in BONUSES.items()
        for word in GRANTED
    },
)
effects(
    "spell",
    "sizes tokens",
    {
        f"Creatures you control get {text} {EOT}": mode(for_each(yours, gets(target, *size)))
        for text, size in BONUSES.items()
    },
)
effects(
    "activation",
    "sizes damage life",
    {f"This creature gets {text} {EOT}": mode(gets(source, *size)) for text, size in BONUSES.items()},
)
effects(
    "activation", "damage blocks", {f"This creature gains {word} {EOT}": mode(gains(source, word)) for word in GRANTED}
)
effects(
    "spell",
    "targets",
    {
        f"Target creature you control gains hexproof {EOT}": mode(gains(target, "hexproof"), yours),
        f"Target creature you control gains protection from the color of your choice {EOT}": mode(
            protects_from_a_color, yours
        ),
        f"Target creature gains protection from red {EOT}": mode(gains(target, "protection from red"), anyone),
    },
)
effects(
    "spell",
    "sizes",
    {
        f"Target creature gets +X/+0 {EOT}": mode(lambda state, item: pump(state, item.target, item.x), anyone),
        f"Target creature gets -X/-X {EOT}": mode(
            lambda state, item: pump(state, item.target, -item.x, -item.x), anyone
        ),
    },
)
effects(
    "either",
    "counters",
    {
        "Put a +1/+1 counter on target creature.": mode(counters(target, plus=1), anyone),
        "Put a -1/-1 counter on target creature.": mode(counters(target, minus=1), anyone),
    },
)

# Damage.
effects(
    "either",
    "damage targets life prevention",
    {f"~ deals {n} damage to any target.": mode(damages(target, n), **ANY_TARGET) for n in (1, 2, 3)},
)
effects(
    "spell",
    "damage deaths",
    {f"~ deals {n} damage to target creature.": mode(damages(target, n), anyone) for n in (2, 3, 4)}
    | {f"~ deals {n} damage to each creature.": mode(damages_each_creature(n)) for n in (1, 2)}
    | {
        "~ deals 3 damage to target attacking or blocking creature.": mode(
            damages(target, 3), lambda me, it: it.attacking or it.is_blocker
        ),
        "~ deals 2 damage to target creature and you gain 2 life.": mode(burns_and_gains, anyone),
    },
)
effects(
    "either",
    "damage life",
    {
        "~ deals X damage to any target.": mode(
            lambda state, item: deal(state, [(item.source, item.target, item.x)]), **ANY_TARGET
        )
    },
)
effects(
    "spell",
    "damage deaths targets",
    {
        "Target creature you control fights target creature you don't control.": Mode(fights, YOURS_AND_THEIRS),
        "Target creature you control deals damage equal to its power to target creature you don't control.": Mode(
            bites, YOURS_AND_THEIRS
        ),
        f"Target creature you control gets +1/+2 {EOT} It fights target creature you don't control.": Mode(
            in_turn(gets(target, 1, 2), fights), YOURS_AND_THEIRS
        ),
    },
)

# Removal.
effects(
    "spell",
    "deaths targets",
    {
        "Destroy target creature.": mode(destroys(target), anyone),
        "Destroy target creature. It can't be regenerated.": mode(destroys_for_good, anyone),
        "Destroy target attacking creature.": mode(destroys(target), lambda me, it: it.attacking),
        "Destroy target tapped creature.": mode(destroys(target), lambda me, it: it.tapped),
        "Destroy target creature with power 3 or greater.": mode(destroys(target), lambda me, it: it.power >= 3),
        "Destroy target artifact or enchantment.": mode(
            destroys(target), lambda me, it: it.is_a("artifact") or it.is_a("enchantment"), among="permanents"
        ),
        "Each opponent sacrifices a creature of their choice.": mode(opponent_sacrifices),
    },
)
effects(
    "spell",
    "deaths",
    {
        "Exile target creature with power 2 or less.": mode(sends(target, "exile"), lambda me, it: it.power <= 2),
        "Exile target creature. Its controller gains life equal to its power.": mode(exiles_for_life, anyone),
    },
)
effects(
    "either", "deaths targets", {"Return target creature to its owner's hand.": mode(sends(target, "hand"), anyone)}
)
effects("activation", "deaths", {"Return this creature to its owner's hand.": mode(sends(source, "hand"))})

# Who may attack and block.
effects(
    "either",
    "blocks",
    {
        "Tap target creature.": mode(becomes(target, tapped=True), anyone),
        "Tap target creature. It doesn't untap during its controller's next untap step.": mode(
            becomes(target, tapped=True, skips_untap=True), anyone
        ),
    },
)
effects(
    "spell",
    "blocks",
    {
        "Untap target creature.": mode(becomes(target, tapped=False), anyone),
        f"Untap target creature. It gets +2/+2 {EOT}": mode(
            in_turn(becomes(target, tapped=False), gets(target, 2, 2)), anyone
        ),
    },
)
NONE_BUT_FLIERS_BLOCK = BlockRestriction(lambda state, me, blocks: all(it.has("flying") for it in all_blockers(blocks)))
effects(
    "either",
    "blocks",
    {
        "Target creature can't block this turn.": mode(gets(target, gains=(CANT_BLOCK,)), anyone),
        "Target creature can't be blocked this turn.": mode(gets(target, gains=(UNBLOCKABLE,)), anyone),
        "Creatures without flying can't block this turn.": mode(for_the_turn(NONE_BUT_FLIERS_BLOCK)),
    },
)

# Prevention and regeneration.
UNHARMED = Ability("takes no damage", (prevents_all(to_it),))
HARMLESS = Ability("deals no combat damage", (prevents_all(lambda me, hit: hit.combat and hit.source.id == me.id),))
effects(
    "either",
    "prevention life",
    {
        "Prevent all combat damage that would be dealt this turn.": mode(
            for_the_turn(prevents_all(lambda me, hit: hit.combat))
        ),
        "Prevent all damage that would be dealt to target creature this turn.": mode(
            gets(target, gains=(UNHARMED,)), anyone
        ),
        "Prevent all combat damage that would be dealt by target creature this turn.": mode(
            gets(target, gains=(HARMLESS,)), anyone
        ),
    },
)
effects(
    "either",
    "prevention damage",
    {
        f"Prevent the next {n} damage that would be dealt to any target this turn.": mode(shields(n), **ANY_TARGET)
        for n in (1, 2, 3)
    },
)
effects("either", "deaths damage", {"Regenerate target creature.": mode(regenerates(target), anyone)})
effects("activation", "deaths damage", {"Regenerate this creature.": mode(regenerates(source))})

# Life and tokens.
effects(
    "either",
    "life",
    {
        "You gain 3 life.": mode(you_gain(3)),
        "Each opponent loses 1 life and you gain 1 life.": mode(in_turn(opponent_loses(1), you_gain(1))),
    },
)
SOLDIER = creates(1, 1, "white", "soldier")
effects(
    "either",
    "tokens",
    {
        "Create a 1/1 white Soldier creature token.": mode(SOLDIER),
        "Create two 1/1 white Soldier creature tokens.": mode(in_turn(SOLDIER, SOLDIER)),
    },
)

# Counterspells.
effects(
    "answer",
    "targets",
    {
        "Counter target spell.": mode(counters_the_spell, anyone, among="spells"),
        "Counter target instant spell.": mode(counters_the_spell, lambda me, it: it.is_a("instant"), among="spells"),
        "Counter target spell unless its controller pays {1}.": mode(taxes_the_spell("{1}"), anyone, among="spells"),
        "Counter target spell unless its controller pays {2}.": mode(taxes_the_spell("{2}"), anyone, among="spells"),
    },
)
