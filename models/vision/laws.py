"""The laws that any effect obeys, to which `check` holds every legal play."""

from cardproof.models.vision import facts
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.rules.phrases import has_failed
from cardproof.plugin import Bool, Invariant, all_of, implies, not_


def _nothing_resolves_unplayed(play: EffectPlay) -> Bool:
    return all_of(
        implies(facts.resolves(play, each), facts.playable(play)) for each in play.board.effect.clauses.values()
    )


def _nothing_resolves_and_fails(play: EffectPlay) -> Bool:
    return all_of(
        not_(facts.resolves(play, each) & has_failed(play, each)) for each in play.board.effect.clauses.values()
    )


INVARIANTS = [
    Invariant[Tabletop]("Nothing resolves in an effect that cannot be played.", _nothing_resolves_unplayed),
    Invariant[Tabletop]("No clause both resolves and fails.", _nothing_resolves_and_fails),
]
