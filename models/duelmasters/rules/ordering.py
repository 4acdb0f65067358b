"""A player's ordering of their own one-shot effects. What the order comes to is 604.4's to say."""

from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import first_effect
from cardproof.models.duelmasters.rules.phrases import has_a_one_shot_effect
from cardproof.plugin import Rulebook, Ruling, all_of, always, any_of, count, if_, implies

rules = Rulebook("Duel Masters comprehensive rules")


@rules.restricts("604.4b", first_effect)
def player_puts_one_effect_first(play: DuelPlay, side: str) -> Ruling:
    """A player whose cards make one-shot static effects puts one of those first."""
    picked = first_effect(play, side)
    arises = {card: has_a_one_shot_effect(play, card, side) for card in picked}
    is_among_them = all_of(implies(picked[card], arises[card]) for card in picked)
    return always(is_among_them & (count(picked.values()) == if_(any_of(arises.values()), 1, 0)))
