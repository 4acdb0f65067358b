"""Names, kinds of card, and which Pokémon."""

from dataclasses import replace
from typing import Any, NamedTuple

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language.things import (
    ANYTHING,
    OPPOSING_ACTIVE,
    Among,
    Chosen,
    Condition,
    Description,
    Descriptions,
    Group,
    In,
    Is,
    Measure,
    Not,
    Pile,
    Pronoun,
    Spot,
    Who,
    Whose,
)
from cardproof.models.pokemon.text.clauses import Back
from cardproof.models.pokemon.text.notation import either, listing, phrases, reads, rule
from cardproof.models.pokemon.text.terms import ANOTHER, IT, ITSELF, both, count, fits, narrowed, some
from cardproof.models.pokemon.text.tokens import SYMBOL, split, stem

BOTH_ACTIVE = Group(Whose.EITHER, Spot.ACTIVE)


def trait(*traits: str) -> Descriptions:
    return (Description(traits),)


def merged(first: Descriptions, rest: Descriptions) -> Descriptions | None:
    """What is both."""
    found = []
    for one, other in ((vars(one), vars(other)) for one in first for other in rest):
        if any(isinstance(one[key], str) and one[key] and other[key] for key in one):
            return None
        found.append(Description(**{key: one[key] + other[key] for key in one}))
    return tuple(found)


# Words

rule("n", "{NUMBER}", lambda number: int(number))
phrases("n", {"one": 1, "two": 2, "three": 3})
either("number", "{n}")
phrases("number", {"a": 1})
phrases("type", {each: each for each in words.TYPES})
rule("symbols", "{SYMBOLS}", lambda symbols: tuple(each.lower() for each in SYMBOL.findall(symbols)))
phrases("affliction", {each: (each,) for each in words.CONDITIONS})
listing("all afflictions", "affliction", "and")
listing("any affliction", "affliction", "or")
phrases("whose", {"your [own]": Whose.YOURS, "your opponent's | their": Whose.OPPOSING})
phrases("player", {"you": Whose.YOURS, "your opponent | they": Whose.OPPOSING})
rule("pile", "{whose} hand", lambda whose: In(Pile.HAND, whose))
rule("pile", "{whose} discard pile", lambda whose: In(Pile.DISCARD, whose))

# Names

_LONGEST_NAME = 7
_SUFFIXES = ("ex", "EX", "GX", words.V, *words.COUNTED_AS_V)
_TAGS = tuple(each for each in words.TAGS if each not in (*_SUFFIXES, "Ability"))
_NO_START = "Active Benched Basic Evolution Evolved Stage Special Pokémon Prize Defending Attacking Rule Retreat"
_NO_START += " Asleep Burned Confused Paralyzed Poisoned Weakness Resistance Ability Poké-Power Poké-Body Tera"
_GAME_WORDS = f"{_NO_START} Energy Tool Item Supporter Stadium Trainer ACE SPEC HP Bench Spot 's and of the to in"
_GAME_WORDS += " Ultra Beast Technical Machine Prism Star Team Plasma Aqua Magma Rocket Fossil Baby Mega Lost Zone"
_STARTS_NO_NAME = frozenset(map(stem, split(_NO_START)))
_MAKES_NO_NAME = frozenset(map(stem, split(" ".join((_GAME_WORDS, *words.TYPES, *words.TAGS)))))

rule("title", "{CAPITAL}", lambda capital: capital)
rule("title", "{title} ex", lambda title: f"{title} ex")


@reads("title", "{title} [{joint}] {CAPITAL}")
def _longer(title: str, capital: str, joint: str = "") -> str | None:
    longer = " ".join(filter(None, (title, joint, capital))).replace(" 's", "'s")
    return longer if longer.count(" ") < _LONGEST_NAME else None


phrases("joint", {each: each for each in ("'s", "and", "of", "the", "to", "of the", "'n'", "&", "at", "in", "a")})


@reads("name", "{title}")
def _name(title: str) -> str | None:
    """Of a card. The game's own terms have capitals too."""
    stems = [stem(each) for each in split(title)]
    if stems[0] in _STARTS_NO_NAME or {"pokémon", "and", "to", "active", "benched"}.intersection(stems):
        return None
    is_energy = stems[-1] == "energy" and {"strike", "rocket"}.intersection(stems)
    return title if is_energy or not _MAKES_NO_NAME.issuperset(stems) else None


@reads("adjective", "{title} 's")
def _owner(title: str) -> Descriptions | None:
    return (Description(owner=title),) if title == "Team Rocket" or (_name(title) and "'" not in title) else None


# Kinds of Pokémon

phrases("adjective", {each: trait(each) for each in (*words.TYPES, *words.CONDITIONS, *_TAGS)})
phrases("adjective", {"evolved": trait(words.EVOLUTION), "unevolved": (Description(lacks=(words.EVOLUTION,)),)})
phrases("adjective", {f"non {each}": (Description(lacks=(each,)),) for each in (*words.TYPES, *_TAGS)})
listing("any adjective", "adjective", "or|and")
either("adjectives", "{any adjective}")
rule("adjectives", "{adjective:first} {adjectives:rest}", merged)
phrases("noun", {"Pokémon": ANYTHING} | {f"Pokémon {each}": trait(each) for each in _SUFFIXES})
either("kind", "{noun}")


@reads("kind", "{adjectives} {noun}")
def _kind(adjectives: Descriptions, noun: Descriptions) -> Descriptions | None:
    # A Mega Evolution Pokémon may be Basic.
    traits = (tuple(t for t in each.traits if t != words.EVOLUTION or "MEGA" not in each.traits) for each in adjectives)
    return merged(tuple(replace(each, traits=own) for each, own in zip(adjectives, traits, strict=True)), noun)


rule("kind", "{name}", lambda name: None if name.endswith(" Energy") else (Description(named=name),))
rule("further kind", "[a] {kind}", lambda kind: kind)
listing("kinds", "further kind", "or|and")

rule("quotation", "[the word] {QUOTED}", lambda quoted: (Description(name_has=quoted[1:-1]),))
listing("quotations", "quotation", "or")
either("feature", "have {quotations} in (its|their|the) name")
rule("feature", "have the {title} attack", lambda title: (Description(attack=title),))
rule("feature", "have the {title} Ability", lambda title: (Description(ability=title),))
phrases("feature", {"have [a|any] Ability": trait("Ability"), "have a Rule Box": trait(words.RULE_BOX)})
phrases("feature", {"(don't have [a|any]|have no) Ability": (Description(lacks=("Ability",)),)})
phrases("feature", {"don't have a Rule Box": (Description(lacks=(words.RULE_BOX,)),)})
phrases("with", {"with a Rule Box": trait(words.RULE_BOX), "with a Ability": trait("Ability")})
either("with", "with {quotations} in (its|their) name")


# Kinds of card


class Sort(NamedTuple):
    """ "Energy" is counted `in_units`, and "Energy cards" are not."""

    fitting: Descriptions
    in_units: bool = False


phrases("energy", {"Energy": trait(words.ENERGY), "Basic Energy": trait(words.BASIC_ENERGY)})
rule("energy", "{type} Energy", lambda type: trait(words.ENERGY, type))
rule(
    "energy",
    "{type} or {type:other} Energy",
    lambda type, other: trait(words.ENERGY, type) + trait(words.ENERGY, other),
)
rule("energy", "Basic {type} Energy", lambda type: trait(words.BASIC_ENERGY, type))
phrases("card class", {each: trait(each) for each in (words.TRAINER, words.ITEM, words.SUPPORTER, words.STADIUM)})
phrases("card class", {"Pokémon Tool": trait(words.TOOL), "Special Energy": trait(words.SPECIAL_ENERGY)})
phrases("card class", {"ACE SPEC": trait(words.ACE_SPEC)})
rule("card class", "{name}", lambda name: (Description(named=name),))
phrases("card tag", {each: trait(each) for each in _TAGS if each.endswith(("Ancient", "Future", "Strike"))})
rule("one sort", "{energy}", lambda energy: Sort(energy, in_units=True))
rule("one sort", "({energy:fitting}|{card tag:fitting}) card | {card class:fitting} [card]", Sort)
rule("one sort", "{card tag} {card class} card", lambda card_tag, card_class: Sort(merged(card_tag, card_class) or ()))
phrases("one sort", {"card": Sort(ANYTHING)})


@reads("one sort", "{kind} [card]")
def _pokemon_card(kind: Descriptions) -> Sort:
    return Sort(
        tuple(each if each.named else replace(each, traits=(words.POKEMON_CARD, *each.traits)) for each in kind)
    )


@reads("such sort", "{one sort:sort} (that {feature}|{with:feature})")
def having(sort: Sort, feature: Descriptions) -> Sort | None:
    fitting = merged(sort.fitting, feature)
    return Sort(fitting, sort.in_units) if fitting else None


either("such sort", "{one sort}")
listing("sort", "such sort", "or|and", lambda first, rest: Sort(first.fitting + rest.fitting))


# Which Pokémon


class Placed(NamedTuple):
    fitting: Descriptions
    spot: Spot = Spot.ANYWHERE


def _placed_too(first: Placed, rest: Placed) -> Placed | None:
    """ "Benched A and B" are both Benched."""
    return Placed(first.fitting + rest.fitting, first.spot) if rest.spot in (first.spot, Spot.ANYWHERE) else None


phrases("spot", {"Active": Spot.ACTIVE, "Benched": Spot.BENCH})
rule("placed kind", "[{spot}] {kind:fitting}", Placed)
listing("placed kinds", "placed kind", "or|and", _placed_too)
rule("relative", "that {states}", lambda states: states)
rule("relative", "that {state} that {states}", lambda state, states: both(state, states))
rule("relative", "with [any] damage counters on (it|them)", lambda: some(Measure("counters", IT)))
rule("relative", "{with:fitting}", lambda fitting: Is(IT, fitting))
rule("exception", ", except [for] [any] {kinds} [,]", lambda kinds: Not(Is(IT, kinds)))
phrases("exception", {", except [for] this Pokémon [,] | other than this Pokémon": ANOTHER})
phrases("qualifier", {"in play": True})
either("qualifier", "[in play] {relative} | {relative} in play | [in play] {exception}")
rule("qualifier", "[in play] {relative} {exception}", lambda relative, exception: both(relative, exception))
phrases("other", {"other": ANOTHER})


@reads("unowned", "[{other}] {placed kinds:placed} [{qualifier}]")
def _unowned(placed: Placed, other: Condition = True, qualifier: Condition = True) -> Group | None:
    if len(placed.fitting) > 1 and (ANYTHING[0] in placed.fitting or _is_unclear(placed.fitting, qualifier)):
        return None
    return Group(Whose.EITHER, placed.spot, both(fits(placed.fitting), other, qualifier))


def _is_unclear(fitting: Descriptions, qualifier: Condition) -> bool:
    """In "Pokémon ex and Pokémon that have an Ability", is it the last that has one, or each?"""
    return isinstance(qualifier, Is) and any(each.traits[:1] not in [(t,) for t in words.TYPES] for each in fitting)


rule("group", "{whose} {unowned}", lambda whose, unowned: replace(unowned, whose=whose))
phrases("group", {"both Active Pokémon": BOTH_ACTIVE})
either("group", "each player's {unowned}")
phrases("group", {"(each|1 of the) Defending Pokémon | 1 of your opponent's Defending Pokémon": OPPOSING_ACTIVE})
phrases("one", {"this (Pokémon|card) | itself": ITSELF, "the Attacking Pokémon": Pronoun.ATTACKING})
phrases(
    "one",
    {"it | them | (that|those|the chosen|the new Benched) Pokémon": Back.POKEMON},
)
phrases("one", {"the Pokémon that was healed in this way": Back.POKEMON})
phrases("one", {"(the|your|their) new (Active|Defending) Pokémon": Back.NEW_ACTIVE})
rule("one", "the {kind} [that] this card is attached to", lambda kind: narrowed(ITSELF, fits(kind)))
either("each", "(each|all) of {group} | all {group} | (each|all) {unowned}")
phrases("each", {"each of (them|those Pokémon)": Back.POKEMON})
phrases("each", {"each Pokémon on each player's Bench": Group(Whose.EITHER, Spot.BENCH)})
either("every", "{one} | {group} | {each}")
either("subject", "{every} | {unowned}")
rule("chosen", "[each of] {n} of {group}", lambda n, group: Chosen(group, n))
rule("chosen", "up to {n} of {group}", lambda n, group: Chosen(group, n, up_to=True))
rule("chosen", "any number of {group}", lambda group: Chosen(group, count(group), up_to=True))
rule("chosen", "a number of {group} up to the number of {counted}", lambda group, counted: Chosen(group, counted, True))
either("who", "{every} | {chosen}")
either("any one", "{one} | (any|1) of {group} | a {unowned}")
either("any", "{any one} | {group}")


def as_test(who: Any, whose: Whose) -> Condition | None:
    """Being one of these as a test of `IT`, which is known to be on that side."""
    if not isinstance(who, Group):
        return Among(IT, who)
    if who.whose not in (whose, Whose.EITHER):
        return None
    return both(True if who.spot is Spot.ANYWHERE else Among(IT, Group(who.whose, who.spot)), who.where)


def without_other(who: Who) -> Who:
    """In "from your Pokémon to your other Pokémon", they are other than the source and not than this Pokémon."""
    if isinstance(who, Chosen):
        return replace(who, among=without_other(who.among))
    if not isinstance(who, Group):
        return who
    tests = getattr(who.where, "conditions", (who.where,))
    return replace(who, where=both(*(each for each in tests if each != ANOTHER)))
