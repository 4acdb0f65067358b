"""Writing the effects of cards' text into the keys of the creatures that they reach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import prod
from typing import Any

from cardproof.models.mtg.cards.oracle.abilities import ITSELF, Ability, Effect, Kind
from cardproof.models.mtg.cards.oracle.framing import effects_of
from cardproof.models.mtg.cards.oracle.selecting import Permanent, is_among, is_creature_type
from cardproof.models.mtg.cards.printed import Printed
from cardproof.models.mtg.input.qualities import CREATURE, read_color, singular
from cardproof.models.mtg.input.scenario import Creature
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin.writing import listing


@dataclass(eq=False)
class Draft:
    """A creature on its way to plain keys."""

    creature: Creature
    side: str
    path: tuple[str, int]
    printed: Printed | None
    keys: dict[str, Any] = field(default_factory=dict)
    received: list[tuple[str, str | int]] = field(default_factory=list)
    """The settings that its own card and the others give it."""
    shared: list[tuple[Effect, Ability]] = field(default_factory=list)
    """What its card gives to another creature."""
    unsettled: list[Ability] = field(default_factory=list)
    """Its abilities that keys could say, were it known whom they reach, and were those keys free."""

    def as_permanent(self) -> Permanent:
        given, printed = self.creature, self.printed
        types, colors = self.keys.get("types", ()), self.keys.get("colors")
        colors = colors.split(",") if isinstance(colors, str) else colors
        knows_colors = not printed.doubt_on_colors if printed else bool(colors)
        later = given.after_first_strike.keywords if given.after_first_strike else None
        return Permanent(
            self.keys.get("name") or f"{'A' if self.side == ATTACKER else 'B'}{self.path[1] + 1}",
            self.side,
            frozenset((CREATURE, *map(singular, types))),
            frozenset((*self.keys.get("keywords", ()), *given.maybe, *(later or ()))),
            has_only_those_types=not _adds_types(printed) if printed else any(map(is_creature_type, types)),
            may_be_token=printed is None,
            colors=frozenset(map(read_color, filter(None, colors or ()))) if knows_colors else None,
            is_tougher=_is_tougher(self),
        )


def grant(drafts: Sequence[Draft]) -> list[str]:
    """Fills in each draft's keys. Returns warnings."""
    permanents = {each: each.as_permanent() for each in drafts}
    for source in drafts:
        for effect, ability in source.printed.settings if source.printed else ():
            if effect.side not in (None, source.side):
                continue
            for target in (source,) if effect.who == ITSELF else drafts:
                is_reached = is_among(effect.who, permanents[target], permanents[source])
                if is_reached is False or not effect.setting:
                    continue
                if is_reached is None or (target is not source and _is_at_odds(*effect.setting, target.creature)):
                    source.unsettled.append(ability)
                if is_reached and not _is_overridden(*effect.setting, source, target):
                    target.received.append(effect.setting)
                    source.shared += [(effect, ability)] * (target is not source)
    for draft in drafts:
        _write(draft)
    return [warning for draft in drafts for warning in _dropped(draft, permanents[draft])]


def _adds_types(printed: Printed) -> bool:
    statics = (each for each in printed.others if each.is_static)
    return any(effect.kind is Kind.ADD_TYPES for each in statics for effect in effects_of(each))


def _is_tougher(draft: Draft) -> bool | None:
    """None where that is not the same in every case and in both steps."""
    power, toughness, change = draft.keys["power"], draft.keys["toughness"], draft.creature.after_first_strike
    is_resized = change is not None and (change.power, change.toughness) != (None, None)
    return toughness > power if isinstance(power, int) and isinstance(toughness, int) and not is_resized else None


def _is_overridden(key: str, value: str | int, source: Draft, target: Draft) -> bool:
    given = target.creature
    if key != "keywords":
        return key in given.model_fields_set
    return value in (*given.maybe, *given.keywords) or (target is source and "keywords" in given.model_fields_set)


def _is_at_odds(key: str, value: str | int, given: Creature) -> bool:
    """The question's own key stands, though it may not allow for what another card gives."""
    if key != "keywords":
        return key in given.model_fields_set and getattr(given, key) != value
    later = given.after_first_strike.keywords if given.after_first_strike else None
    return value in given.maybe or (later is not None and value not in later)


def _dropped(draft: Draft, itself: Permanent) -> Iterator[str]:
    """People who write `keywords` beside `card` may mean to add to the card's."""
    given = draft.creature
    if draft.printed and "keywords" in given.model_fields_set:
        effects = (each for each, _ in draft.printed.settings if each.side in (None, draft.side))
        own = dict.fromkeys(each.setting for each in effects if is_among(each.who, itself, itself))
        kept = (*given.keywords, *given.maybe)
        if lost := [str(value) for key, value in filter(None, own) if key == "keywords" and value not in kept]:
            yield f"'keywords' replaces those of the card, so {draft.keys['name']} is without {listing(lost)}."


def _write(draft: Draft) -> None:
    values: dict[str, list[Any]] = {}
    for key, value in draft.received:
        values.setdefault(key, []).append(value)
    for key, each in values.items():
        if key == "keywords":
            draft.keys[key] = [*draft.creature.keywords, *each]
        elif key == "can_block":
            draft.keys[key] = "all" if "all" in each else 1 + sum(each)
        else:
            draft.keys[key] = f"x{prod(each)}" if key == "deals" else max(each)
