"""All that the cards of a combat say, or leave unsaid, that could change it and is not modelled."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.cards.granting import Draft
from cardproof.models.mtg.cards.oracle.abilities import Ability, Event, Kind
from cardproof.models.mtg.cards.oracle.selecting import Permanent, is_among
from cardproof.models.mtg.cards.printed import Printed
from cardproof.models.mtg.cards.unread.bearing import unread_among
from cardproof.models.mtg.cards.unread.occasions import Situation, befalls
from cardproof.models.mtg.input.qualities import COLORLESS, COLORS, EACH_COLOR, MONOCOLORED, MULTICOLORED
from cardproof.models.mtg.input.scenario import Combat
from cardproof.models.mtg.words import DEFENDER
from cardproof.plugin import Omission, Unread
from cardproof.plugin.reading import ANY

_BY_COLOR = frozenset({*COLORS, COLORLESS, MONOCOLORED, MULTICOLORED, EACH_COLOR})


def left_out(drafts: Sequence[Draft], combat: Combat) -> tuple[list[Unread], list[Omission]]:
    creatures = {each: each.as_permanent() for each in drafts}
    planeswalkers = [Permanent(each.name, DEFENDER, frozenset({"planeswalker"})) for each in combat.planeswalkers]
    situation = Situation(
        [*creatures.values(), *planeswalkers],
        open_attackers={permanent.name for each, permanent in creatures.items() if each.creature.attacks == ANY},
        has_unsettled_blocks=any(each.blocks in (None, ANY) for each in combat.blockers),
        has_shields=any(each.keys.get("prevent") for each in drafts),
    )
    abilities = [
        (each.printed.name, permanent, ability)
        for each, permanent in creatures.items()
        if each.printed
        for ability in dict.fromkeys(
            (*each.printed.others, *each.unsettled, *_shielding(each.printed, permanent, planeswalkers))
        )
    ]
    omissions = [each for draft, permanent in creatures.items() for each in _omissions(draft, permanent, situation)]
    return unread_among(abilities, situation), omissions


def _shielding(printed: Printed, source: Permanent, planeswalkers: Sequence[Permanent]) -> Iterator[Ability]:
    """Cards give keys only to creatures."""
    for effect, ability in printed.settings:
        if effect.setting == ("prevent", "all") and any(is_among(effect.who, each, source) for each in planeswalkers):
            yield ability


def _omissions(draft: Draft, permanent: Permanent, situation: Situation) -> Iterator[Omission]:
    for effect, ability in dict.fromkeys(draft.shared):
        if effect.kind in (Kind.STRENGTHEN, Kind.CHANGE):
            # Lethal damage stays marked, and destroys a creature as soon as it is no longer indestructible.
            at_once = effect.setting == ("keywords", kw.INDESTRUCTIBLE)
            leaves = partial(befalls, event=Event.DIE, subject=permanent.name, before_damage=not at_once)
            yield Omission(f"that {permanent.name}'s “{ability.line}” ends when it leaves", leaves)
    evades_by_color = situation.has_unsettled_blocks and situation.anyone_has(kw.FEAR, kw.INTIMIDATE)
    if draft.printed and draft.printed.doubt_on_colors and (evades_by_color or situation.protections() & _BY_COLOR):
        yield Omission(f"the colours of {permanent.name}")
