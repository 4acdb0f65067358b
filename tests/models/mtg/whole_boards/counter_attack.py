"""The state in which the defender's own turn starts. The players change seats, so that it is the attacker there."""

from tests.models.mtg.whole_boards.layers import find
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, Permanent, State, opponent

STAYS_TAPPED = "doesn't untap during its controller's untap step"
WHAT_LASTS = (
    *("id", "name", "side", "types", "colors", "power", "toughness", "abilities", "cost", "token", "host"),
    *("tapped", "summoning_sick", "renowned", "plus_counters", "minus_counters"),
)


def next_turn(state, defenders_mana):
    return State(
        permanents=_across_the_table(_after_the_untap_step(state, it) for it in state.permanents),
        life=state.life[::-1],
        poison=state.poison[::-1],
        hands=tuple(map(_across_the_table, state.hands[::-1])),
        could_have=tuple(map(_across_the_table, state.could_have[::-1])),
        mana=(defenders_mana, state.mana[ATTACKER]),
        printed=_across_the_table(state.printed),
        entered=state.entered,
    )


def _after_the_untap_step(state, it):
    cleaned = Permanent(**{field: getattr(it, field) for field in WHAT_LASTS})
    if it.side != DEFENDER:
        return cleaned
    is_held = it.skips_untap or find(state, it.id).has(STAYS_TAPPED)
    return cleaned._replace(tapped=it.tapped and is_held, summoning_sick=False)


def _across_the_table(cards):
    return tuple(card._replace(side=opponent(card.side)) for card in cards)
