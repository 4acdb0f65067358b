"""A kind of Pokémon as cards word it ("Basic Pokémon", "Pokémon ex or Pokémon V"), as traits."""

import re
from dataclasses import replace

from cardproof.models.pokemon.cards.table import EVOLUTION, InPlay
from cardproof.models.pokemon.cards.text.templates import Unread
from cardproof.models.pokemon.words import CONDITIONS, TAGS, TYPES, V, read_trait

RULE_BOX = (V, "ex", "EX", "GX", "Radiant", read_trait("BREAK"), read_trait("Prism Star"))

_QUALIFIERS = re.compile(r"that ha\w+ an Ability|with a Rule Box|\w+ Strike|Stage \d|TAG TEAM|V-UNION|\w+")


def traits_of(kind: str) -> tuple[str, ...]:
    """Any one of them meets it, and there are none for plain "Pokémon". "Basic Fire Pokémon" is more than that says."""
    if takes_two_traits(kind):
        raise Unread
    return tuple(trait for needs in _alternatives(kind) for need in needs for trait in need)


def is_a(pokemon: InPlay, kind: str) -> bool:
    return any(all(map(pokemon.has, needs)) for needs in _alternatives(kind))


def may_be_a(pokemon: InPlay, kind: str) -> bool:
    """It is, or that is not settled, or the attack or a change of type could make it so."""
    if _may_be_as_it_stands(pokemon, kind):
        return True
    if not pokemon.may_change_type:
        return False
    of_every_type = replace(pokemon, pokemon=pokemon.pokemon.model_copy(update={"types": TYPES}))
    may_become = _may_be_as_it_stands(of_every_type, kind)
    if may_become:  # so the text that changes its type has a bearing too
        pokemon.traits_tested.update(TYPES)
    return may_become


def _may_be_as_it_stands(pokemon: InPlay, kind: str) -> bool:
    probe = replace(pokemon, traits_tested=set(), gaps=[])
    try:
        return is_a(probe, kind) or bool(probe.gaps) or not probe.traits_tested.isdisjoint(CONDITIONS)
    except Unread:
        return True


def takes_two_traits(kind: str) -> bool:
    return any(len(needs) > 1 for needs in _alternatives(kind))


def _alternatives(kind: str) -> list[list[tuple[str, ...]]]:
    alternatives = re.split(r"(?:,? or|,? and|,) (?:an? )?", kind)
    if len(alternatives) > 1 and kind.endswith(("Ability", "Rule Box")):  # of the last, or of each?
        raise Unread
    return [[_traits(word) for word in _QUALIFIERS.findall(each) if word != "Pokémon"] for each in alternatives]


def _traits(word: str) -> tuple[str, ...]:
    if word.endswith("Rule Box"):
        return RULE_BOX
    trait = "Ability" if word.endswith("Ability") else read_trait(word)
    if trait not in (*TYPES, *TAGS, *CONDITIONS):
        raise Unread
    return EVOLUTION if trait == "Evolution" else (trait,)
