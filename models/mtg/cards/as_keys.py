"""The abilities that a creature's own keys can say: those that always hold, of itself."""

from collections.abc import Iterable
from dataclasses import replace
from math import prod
from typing import Any, TypeAlias

from cardproof.models.mtg import keywords as words
from cardproof.models.mtg.cards.abilities import Text
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.language.abilities import Ability, Static
from cardproof.models.mtg.language.effects import (
    BlockMore,
    ChangeDamage,
    Continuous,
    Grant,
    Impose,
    LimitBlockers,
    MustBlock,
    Prevent,
    Trait,
)
from cardproof.models.mtg.language.phrases import Every, Is, Ref

Setting: TypeAlias = tuple[str, Any]

_EVERY_CREATURE = (Every(True), Every(Is(Ref.CANDIDATE, "creature")))
_TRAITS: dict[Trait, Setting] = {
    Trait.CANT_ATTACK: ("keywords", words.DEFENDER_KEYWORD),
    Trait.CANT_BLOCK: ("keywords", words.CANT_BLOCK),
    Trait.MUST_BLOCK: ("keywords", words.MUST_BLOCK),
    Trait.CANT_BE_BLOCKED: ("keywords", words.UNBLOCKABLE),
    Trait.MUST_BE_BLOCKED: ("keywords", words.MUST_BE_BLOCKED),
    Trait.BLOCKS_ANY_NUMBER: ("can_block", "all"),
    Trait.ASSIGNS_BY_TOUGHNESS: ("damage_by", "toughness"),
}


def settings_of(ability: Ability) -> list[Setting | None]:
    """One for each of its effects, with None where no key can say that."""
    if isinstance(ability, Static) and ability.condition is True:
        return [_setting(each) for each in ability.effects]
    return [None]


def keys_for(settings: Iterable[Setting]) -> dict[str, Any]:
    values: dict[str, list[Any]] = {}
    for key, value in settings:
        values.setdefault(key, []).append(value)
    return {key: _together(key, each) for key, each in values.items()}


def overridden(text: Text, entry: Permanent) -> tuple[Text, list[str]]:
    """A card's text without what the entry's own keys say instead, and the keywords that it loses so."""
    given, kept = entry.model_fields_set, (*entry.keywords, *entry.maybe)
    replaced = list(text.keywords) if "keywords" in given else []
    abilities: list[Ability] = []
    for ability in text.abilities:
        if isinstance(ability, Static) and ability.condition is True:
            effects = []
            for effect in ability.effects:
                key, value = _setting(effect) or ("", "")
                replaced += [value] if key == "keywords" else []
                effects += [] if key in given or value in entry.maybe else [effect]
            abilities += [replace(ability, effects=tuple(effects))] if effects else []
        else:
            abilities.append(ability)
    if "keywords" not in given:
        return Text(tuple(each for each in text.keywords if each not in entry.maybe), tuple(abilities)), []
    return Text(tuple(entry.keywords), tuple(abilities)), [each for each in dict.fromkeys(replaced) if each not in kept]


def _setting(effect: Continuous) -> Setting | None:
    match effect:
        case Grant(Ref.ITSELF, keyword):
            return "keywords", keyword
        case Impose(Ref.ITSELF, trait):
            return _TRAITS.get(trait)
        case MustBlock(who, Ref.ITSELF) if who in _EVERY_CREATURE:
            return "keywords", words.LURE
        case LimitBlockers(Ref.ITSELF, fewest, None):
            return "min_blockers", fewest
        case BlockMore(Ref.ITSELF, extra):
            return "can_block", extra
        case Prevent(None, Ref.ITSELF, None, None | True):
            return "prevent", "all"
        case ChangeDamage(Ref.ITSELF, None, factor, 0, None | True):
            return "deals", factor
    return None


def _together(key: str, values: list[Any]) -> Any:
    if key == "keywords":
        return values
    if key == "can_block":
        return "all" if "all" in values else 1 + sum(values)
    return f"x{prod(values)}" if key == "deals" else max(values)
