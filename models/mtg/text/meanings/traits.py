"""What a permanent gets, has and is."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from cardproof.models.mtg.input.qualities import CARD_TYPES, COLORLESS, COLORS
from cardproof.models.mtg.keywords import CHANGELING, WITH_A_NUMBER
from cardproof.models.mtg.language.abilities import Ability, Keyworded
from cardproof.models.mtg.language.effects import (
    Aside,
    Become,
    Boost,
    Grant,
    GrantAbility,
    Lose,
    Matter,
    May,
    OneOf,
    SetSize,
)
from cardproof.models.mtg.language.phrases import Amount, Measure, Ref, Stat, Who
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form, named_form
from cardproof.models.mtg.text.logic import at_least_zero, product
from cardproof.models.mtg.text.meanings.amounts import variable
from cardproof.models.mtg.text.meanings.clauses import holding
from cardproof.models.mtg.text.meanings.descriptions import Description, Keywords, spelt
from cardproof.models.mtg.text.meanings.roles import thing
from cardproof.models.mtg.text.scope import Effects, Scope, Source, UnsureError, insist

Size: TypeAlias = tuple[Amount | None, Amount | None]


class Gifts(NamedTuple):
    """Each is some keywords, or the words of an ability."""

    parts: tuple[tuple[str, ...] | str, ...] = ()
    is_choice: bool = False


def _value(scope: Scope, word: str) -> Amount:
    """An X below 0 can set a size, but changes it by nothing (107.1b)."""
    bare = word.lstrip("+-")
    amount = int(bare) if bare.isdecimal() else variable(scope, bare)
    return amount if bare == word else product(-1 if word[0] == "-" else 1, at_least_zero(amount))


@form
def size(at: Phrase) -> tuple[Amount, Amount]:
    power, toughness = at.words[0].split("/")
    return _value(at.scope, power), _value(at.scope, toughness)


named_form("size_change", size)


@form
def one_base(at: Phrase, amount: Amount) -> Size:
    return amount, None


@form
def gets(at: Phrase, change: tuple[Amount, Amount]) -> Effects:
    return holding(at.scope, Boost(thing(at.scope), *change))


@form
def gets_either(at: Phrase, *changes: tuple[Amount, Amount]) -> Effects:
    labels = re.findall(r"[+-]\w+/[+-]\w+", at.text)
    return chosen_among(at.scope, {label: gets(at, each) for label, each in zip(labels, changes, strict=True)})


def chosen_among(scope: Scope, options: Mapping[str, Effects]) -> Effects:
    """You choose one, by its label, as the ability resolves."""
    first, *others = options.values()
    insist(scope.resolves and (scope.doer is Ref.YOU or not others))
    if len(others) == 1:
        return (May(first, otherwise=others[0]),)
    return (OneOf((*options.values(),), (*options,)),) if others else first


@form
def from_a_color(at: Phrase) -> Gifts:
    insist(not at.says("chosen") or re.match(r"Choose a color\. [^.]*$", at.scope.text))
    qualities = [*at.words[2:3] * at.says("or"), *COLORS]
    return Gifts(tuple(spelt(f"protection from {each}") for each in qualities), is_choice=True)


@form
def becomes_a_color(at: Phrase) -> Effects:
    who = thing(at.scope)
    return chosen_among(at.scope, {each: holding(at.scope, Become(who, (each,), loses_colors=True)) for each in COLORS})


@form
def quoted(at: Phrase) -> str:
    return at.words[0][1:-1].removesuffix(",")


@form
def one_gift(at: Phrase, gift: Gifts | tuple[str, ...] | str) -> Gifts:
    return gift if isinstance(gift, Gifts) else Gifts((gift,))


@form
def several_gifts(at: Phrase, *gifts: tuple[str, ...] | str) -> Gifts:
    insist(not any(isinstance(each, Gifts) for each in gifts))
    return Gifts(gifts, is_choice=not at.says("and"))


def given(scope: Scope, gift: tuple[str, ...] | str, *, to_itself: bool) -> list[str | Ability]:
    """Keywords and abilities. In the words given to another, the card's name does not mean the one that has them."""
    if not isinstance(gift, str):
        insist(not any(each in WITH_A_NUMBER for each in gift))
        return list(gift)
    abilities = scope.read_quoted(gift, scope.source if to_itself else Source(giver=scope.source.name))
    return [each.keyword if isinstance(each, Keyworded) else each for each in abilities]


@form
def gains(at: Phrase, gifts: Gifts) -> Effects:
    scope = at.scope
    who = scope.subject
    if who is None:
        raise UnsureError
    options = {}
    for gift in gifts.parts:
        parts = given(scope, gift, to_itself=who is Ref.ITSELF)
        insist(not scope.is_player(who) or all(isinstance(each, str) for each in parts))
        effects = (Grant(who, each) if isinstance(each, str) else GrantAbility(who, each) for each in parts)
        options[gift if isinstance(gift, str) else " and ".join(gift)] = holding(scope, *effects)
        if isinstance(gift, str) and ": Add " in gift:  # A player's mana is worked out from the lands' own text.
            options[gift] += (Aside("the mana that it makes", bears_on=frozenset({Matter.SPELLS, Matter.ACTIVATING})),)
    insist(len(options) == len(gifts.parts))
    return chosen_among(scope, options) if gifts.is_choice else sum(options.values(), ())


@form
def loses(at: Phrase, keywords: Keywords, for_good: Keywords | None = None) -> Effects:
    insist(not keywords.is_any and (for_good is None or for_good.names == keywords.names))
    return holding(at.scope, *(Lose(thing(at.scope), each, for_good is not None) for each in keywords.names))


@form
def loses_all(at: Phrase) -> Effects:
    insist(not at.says("other") or not at.scope.resolves)
    return holding(at.scope, Lose(thing(at.scope), None))


@form
def loses_types(at: Phrase) -> Effects:
    return holding(at.scope, Become(thing(at.scope), loses_creature_types=True))


def _base(at: Phrase, who: Who, base: Size) -> Effects:
    power, toughness = base
    if at.says("power") and at.says("toughness"):
        insist(toughness is not None)
    else:
        insist(toughness is None)
        power, toughness = (power, None) if at.says("power") else (None, power)
    return holding(at.scope, SetSize(who, power, toughness))


@form
def has_base(at: Phrase, base: Size) -> Effects:
    return _base(at, thing(at.scope), base)


named_form("base_becomes", _base)


@lazy_form
def sized_as(at: Phrase, owner: Phrase, words: Phrase) -> Effects:
    scope = at.scope
    who = scope.subject = owner.read()
    insist(not scope.resolves and not scope.is_several(who))
    scope.mention(who)
    amount = scope.number = words.read()
    power, toughness = (amount if at.says(each) else None for each in ("power", "toughness"))
    return (SetSize(who, power, toughness, defines=who is Ref.ITSELF),)


@form
def doubled(at: Phrase, who: Who) -> Effects:
    insist(at.scope.resolves)
    at.scope.mention(who)
    each = Ref.AFFECTED if at.scope.is_several(who) else who
    power, toughness = (Measure(stat, each) if at.says(stat.name) else 0 for stat in (Stat.POWER, Stat.TOUGHNESS))
    return holding(at.scope, Boost(who, power, toughness))


@form
def only_gifts(at: Phrase, gifts: Gifts) -> tuple[Size | None, Gifts]:
    return None, gifts


@form
def base_and_gifts(at: Phrase, size: Size, gifts: Gifts | None) -> tuple[Size | None, Gifts]:
    return size, gifts or Gifts()


@form
def becomes(at: Phrase, size: Size | None, kind: Description, trappings: tuple[Size | None, Gifts] | None) -> Effects:
    """205.1: a new colour, card type or creature type takes the place of the old, unless the words say otherwise."""
    scope, names = at.scope, kind.names
    who, (base, gifts) = thing(scope), trappings or (None, Gifts())
    size, adds = size or base, at.says("also", "addition")
    insist(
        not any(each.is_subtype and not each.is_creature_type for each in kind.qualities)
        or (adds and "land" not in kind.nouns)
    )
    types = [each for each in names if each in CARD_TYPES]
    keeps_types = (adds and not (at.says("colors") and not at.says("types"))) or {"artifact", "creature"} <= {*types}
    insist(keeps_types or not types or types == ["creature"])
    insist("creature" not in types or size or who is Ref.HOST or "Vehicle" in scope.source.type_line)
    has_colors = any(each in (*COLORS, COLORLESS) for each in names)
    become = Become(
        who,
        tuple(each for each in names if each != COLORLESS),
        ("artifact", "enchantment", "land", "planeswalker") if types and not keeps_types else (),
        loses_colors=has_colors and not at.says("colors", "also"),
        loses_creature_types=any(each.is_creature_type for each in kind.qualities) and not adds,
    )
    insist(not (become.loses_creature_types and keeps_types))
    return holding(scope, become, *([SetSize(who, *size)] if size else [])) + gains(at, gifts)


@form
def is_no_creature(at: Phrase) -> Effects:
    return holding(at.scope, Become(thing(at.scope), loses=("creature",), loses_creature_types=True))


@form
def is_everything(at: Phrase) -> Effects:
    who = thing(at.scope)
    return holding(at.scope, Become(who, COLORS) if at.says("colors") else Grant(who, CHANGELING))
