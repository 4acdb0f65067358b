"""The static effects that a creature's life may hang on."""

from collections.abc import Iterable

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.parts import InForce
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref, Relation
from cardproof.models.mtg.language.walking import parts_of


def holds_up(each: InForce) -> bool:
    """It is a static effect whose end, or whose change, may be the death of a creature or the loss of the game."""
    match effect := each.effect:
        case do.Boost():
            is_vital = effect.toughness != 0
        case do.Grant():
            is_vital = effect.keyword == kw.INDESTRUCTIBLE
        case do.Impose():
            is_vital = effect.trait is do.Trait.CANT_LOSE
        case _:
            is_vital = isinstance(effect, do.SetSize | do.Lose | do.Become)
    return is_vital and not each.deed


def is_volatile(each: InForce) -> bool:
    return holds_up(each) and not is_steady(each)


def is_steady(each: InForce) -> bool:
    """Only the presence of its source decides whether it applies, and what it comes to."""
    return not each.held.given_by and all(map(_stays_the_same, parts_of((each.condition, each.effect))))


def _stays_the_same(part: object) -> bool:
    if isinstance(part, say.Related):
        return part.who is Ref.CANDIDATE and part.relation in (Relation.IS, Relation.IS_CONTROLLED_BY)
    if isinstance(part, say.Is | say.Named):
        return part.who is Ref.CANDIDATE
    changing = (say.Has, say.Stands, say.Count, say.Measure, say.Counters, say.InGraveyard, say.Devotion)
    return not isinstance(part, changing)


def sources_of(each: InForce) -> Iterable[str]:
    """But for the one that it applies to alone, which cannot outlast itself."""
    return () if list(each.who) == [each.held.holder] else (each.held.holder,)
