"""What holds for as long as a text works. A `change` is what is said of its subject."""

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language import effects
from cardproof.models.pokemon.language.effects import Cannot, Immune, Retreats, Static, Weakness
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import (
    Description,
    Descriptions,
    Group,
    Is,
    Not,
    Who,
    Whose,
)
from cardproof.models.pokemon.text.clauses import (
    CHOICE,
    Back,
    Clauses,
    Mark,
    OfChoice,
    When,
)
from cardproof.models.pokemon.text.grammar.actions import clause
from cardproof.models.pokemon.text.grammar.nouns import Sort, merged
from cardproof.models.pokemon.text.notation import Meaning, either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import IT, ITSELF, narrowed, said_of, times


def change_rule(pattern: str, meaning: Meaning) -> None:
    rule("change", pattern, lambda **parts: None if (one := meaning(**parts)) is None else (one,))


def static_rule(pattern: str, meaning: Meaning) -> None:
    clause(pattern, lambda subject, **parts: None if (one := meaning(**parts)) is None else Static(one, subject))


listing("changes", "change", "and")
rule("clause", "{subject} {changes}", lambda subject, changes: tuple(Static(each, subject) for each in changes))


# HP, Weakness, types and retreat

change_rule("get {SIGNED} HP [{per}]", lambda signed, per=1: effects.MoreHP(times(int(signed), per)))
phrases(
    "change",
    {
        "have no Weakness": (Weakness(none=True),),
        "have no Resistance": (effects.NoResistance(),),
        "have no Retreat Cost": (Retreats(None),),
        "have no Abilities": (effects.NoAbilities(),),
        "can evolve during your first turn or the turn you play it": (effects.EvolvesAtOnce(),),
        "can't be affected by any Special Conditions": (Immune(),),
    },
)
phrases("change", {f"can't {each}": (Cannot(each),) for each in ("attack", "retreat", "evolve", "be healed")})
phrases("change", {"can't use attacks": (Cannot("attack"),)})
change_rule("can't use {title}", lambda title: Cannot("attack", title))
phrases("at once", {", and if (it|they) is already {affliction}, (it|they) recover from that Special Condition": True})
change_rule("can't be {any affliction:names} [{_at once}]", lambda names: Immune(names))
change_rule("recover from all Special Conditions [,] and can't be affected by any Special Conditions", Immune)
rule(
    "changes",
    "{change}, recover from all Special Conditions, and can't be affected by any Special Conditions",
    lambda change: (*change, Immune()),
)
change_rule(
    "recover from being {any affliction:names} and can't be affected by (those|that) Special Conditions",
    lambda names: Immune(names),
)
change_rule("is {type} and {type:other} type", lambda type, other: effects.IsOfTypes((type, other)))
change_rule("may have up to {n} Pokémon Tools attached [to it]", lambda n: effects.HoldsTools(n))
either("its weakness", "the Weakness of {subject} | {subject}'s Weakness")
phrases("its weakness", {"its Weakness": Back.POKEMON})
clause("{its weakness:who} is now {type}", lambda who, type: Static(Weakness(type=type), who))
clause("{its weakness:who} is now that type", lambda who: OfChoice(Static(Weakness(type=CHOICE), who)))
static_rule("apply Weakness for {subject} as {FACTOR} instead", lambda factor: Weakness(factor=int(factor[1:])))
either("its retreat", "the Retreat Cost (of|for) {subject} | {subject}'s Retreat Cost")
phrases("its retreat", {"its Retreat Cost": Back.POKEMON})
clause(
    "{its retreat:who} is {price}",
    lambda who, price: Static(Retreats(price[0]), who) if price[1] == words.COLORLESS else None,
)
clause("{its retreat:who} is 0", lambda who: Static(Retreats(None), who))

# Text that is switched off, and cards that cannot be played


either("excepted", "{kinds}")
rule("excepted", "{kind:first} ({with:rest} | that {feature:rest})", merged)
rule(
    "clause",
    "{subject} {change}, except [for] {excepted}",
    lambda subject, change, excepted: (
        None if change == (effects.NoAbilities(),) else (Static(change[0], narrowed(subject, Not(Is(IT, excepted)))),)
    ),
)


@reads("clause", "{subject} have no Abilities, except for {excepted:kinds}")
def _no_abilities(subject: Who, kinds: tuple[Description, ...]) -> Clauses:
    """A bare name after "except for" is an Ability's."""
    if len(kinds) == 1 and kinds[0].named:
        return (Static(effects.NoAbilities(kinds[0].named), subject),)
    return (Static(effects.NoAbilities(), narrowed(subject, Not(Is(IT, kinds)))),)


static_rule("{sort} attached to {subject} have no effect", lambda sort: effects.NoEffect(sort.fitting))
static_rule("{subject} and all attached cards can't be put into {whose} hand", lambda whose: Cannot("go to the hand"))
phrases("players", {"each player": Whose.EITHER})
either("players", "{player}")
clause(
    "{players} can't play any {sort} from (their|your) hand",
    lambda players, sort: Static(effects.CannotPlay(players, sort.fitting)),
)


@reads("clause", "{players} can't play any {sort} from (their|your) hand, except for {kind}")
def _cannot_play_but(players: Whose, sort: Sort, kind: Descriptions) -> Clauses | None:
    match kind:
        case (Description(traits=(spared,)) as only,) if only == Description((spared,)):
            return (Static(effects.CannotPlay(players, merged(sort.fitting, (Description(lacks=(spared,)),)) or ())),)
    return None


clause("{players} can't have more than {n} Benched Pokémon", lambda players, n: Static(effects.BenchSize(players, n)))


@reads("sentence", "each player who have any {unowned} can have up to {n} Pokémon on their Bench")
def _larger_benches(unowned: Group, n: int) -> Clauses:
    sides = (Group(whose, unowned.spot, unowned.where) for whose in (Whose.YOURS, Whose.OPPOSING))
    return tuple(Static(effects.BenchSize(each.whose, n), condition=said_of(each, True)) for each in sides)


@reads(
    "clause", "(put {n} more damage counters on {subject} | {subject} take {n} more damage counters) [{_at checkup}]"
)
def _suffers(n: int, subject: Who) -> Clauses | None:
    tests = getattr(getattr(subject, "where", None), "fitting", ())
    named = {each for test in tests for each in test.traits if each in (words.POISONED, words.BURNED)}
    return (Static(effects.Suffers(named.pop(), n), subject),) if len(named) == 1 else None


# Special Energy

rule("units", "{symbols} Energy", lambda symbols: tuple((each,) for each in symbols))
rule("units", "{n} {type} Energy", lambda n, type: ((type,),) * min(n, 9))
phrases("mix", {"every type of Energy": (words.ANY_TYPE,)})
rule("one energy", "{type} [Energy]", lambda type: (type,))
listing("several energy", "one energy", "and")
either("mix", "{several energy}")
rule(
    "units",
    "{mix} [,] but provides only {n} Energy at a time | {n} in any combination of {mix}",
    lambda mix, n: (mix,) * n if n < 10 else None,
)
clause("[it|this card] provides {units} [instead]", lambda units: Static(effects.Provides(units)))

rule(
    "sentence",
    "this card can only be attached to {kinds}"
    "| if this card is attached to anything other than {kinds}, discard this card",
    lambda kinds: (When(Event.THIS_ATTACHED, narrowed(ITSELF, Not(Is(IT, kinds))), does=(effects.DiscardThisCard(),)),),
)

# How often it works
phrases(
    "sentence",
    {
        "the effect of {title} doesn't stack | you can't apply more than 1 {title} (Ability|Poké-Body) at a time"
        "| this effect can't be applied more than once at a time to the same Pokémon": (Mark.NO_STACKING,),
        "you can't use more than 1 {title} (Ability|Poké-Power) (each|during your) turn"
        "| you can't use more than 1 Ability that {feature} each turn": (Mark.ONCE_BY_NAME,),
        "you can't use this Ability on a Pokémon that would be Knocked Out": (Mark.NOT_FATAL,),
        r"\(you can't choose a card you discarded with the effect of this card.\)": (Mark.NOT_THOSE_PAID,),
    },
)
