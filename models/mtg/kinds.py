"""What the indices of keys and facts range over. Permanents go by their names."""

from dataclasses import replace
from typing import Any

from cardproof.models.mtg import words
from cardproof.models.mtg.abilities.windows import AFTER_DAMAGE, AFTER_FIRST_STRIKE, AT_END, WINDOWS
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.japanese import STEPS, word_for
from cardproof.models.mtg.input.keyword_reading import find_one_keyword, read_numbered, read_one_keyword
from cardproof.models.mtg.input.qualities import COLORS
from cardproof.plugin import Kind
from cardproof.plugin.reading import QuestionError, find_name
from cardproof.plugin.writing import tr


def _side_with_life(board: Any, text: str) -> str:
    side = find_name(text, board.sides, "side")
    if side not in board.sides_with_life:
        raise QuestionError(
            tr("the {side}'s life is not given, so it is not tracked; add '{side}: {{life: 20}}'", side=side)
        )
    return side


_AFTER_DAMAGE = {
    AFTER_FIRST_STRIKE.checking: words.FIRST,
    AFTER_DAMAGE.checking: words.REGULAR,
    AT_END.checking: words.REGULAR,
}
_BETWEEN_TRIGGERS = frozenset(step for each in WINDOWS for step in (each.checking, each.resolving))

RECIPIENT = Kind(
    "recipient",
    lambda board: board.permanents,
    (words.PLAYER,),
    worded=lambda name: tr("the player") if name == words.PLAYER else name,
    further=lambda board: (words.ATTACKING_PLAYER,),
)
PERMANENT = Kind("permanent", lambda board: board.permanents, family=RECIPIENT.name, what="creature or planeswalker")
PLANESWALKER = Kind("planeswalker", lambda board: board.planeswalkers, family=RECIPIENT.name)
CREATURE = Kind("creature", lambda board: board.creatures, family=RECIPIENT.name)
ATTACKER = Kind("attacker", lambda board: board.attackers, family=RECIPIENT.name)
BLOCKER = Kind("blocker", lambda board: board.blockers, family=RECIPIENT.name)
CREATURE_OR_SOURCE = replace(CREATURE, further=lambda board: board.abilities.cards if board.abilities else ())
"""Any permanent's ability can deal damage."""
STEP = Kind(
    "step",
    labels=words.DAMAGE_STEPS,
    find=lambda board, text: find_name(word_for(text, STEPS), words.DAMAGE_STEPS, "step"),
    further=lambda board: _BETWEEN_TRIGGERS,
    counts_as=lambda step: _AFTER_DAMAGE.get(step, step),
)
SIDE = Kind("side", labels=(words.ATTACKER, words.DEFENDER))
LIVING_SIDE = replace(SIDE, find=_side_with_life).where(
    "side in sides_with_life", lambda board, side: side in board.sides_with_life
)
COLOR = Kind("color", labels=COLORS)
KEYWORD = Kind(
    "keyword", worded=term, read=read_one_keyword, find=lambda board, text: find_one_keyword(text, board.own_types)
)
NUMBERED_KEYWORD = Kind("keyword", read=read_numbered, find=lambda board, text: read_numbered(text))
