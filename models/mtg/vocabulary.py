"""What questions and revision files may name, beyond the keys and facts that are declared."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial, wraps

from cardproof.models.mtg import facts, givens
from cardproof.models.mtg.between_triggers import fitted
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.fields import cast_value
from cardproof.models.mtg.keywords import NUMBERED, needs_a_table
from cardproof.models.mtg.kinds import (
    ATTACKER,
    BLOCKER,
    COLOR,
    CREATURE,
    CREATURE_OR_SOURCE,
    KEYWORD,
    NUMBERED_KEYWORD,
    PERMANENT,
    PLANESWALKER,
    RECIPIENT,
    SIDE,
    STEP,
)
from cardproof.models.mtg.rules.characteristics import current_power, current_toughness, had, has, has_keyword, total_of
from cardproof.models.mtg.rules.phrases import assigned, attacks, fights, is_attacking, is_declared_on, reaches
from cardproof.models.mtg.rules.steps import commander_total
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Field, Num
from cardproof.plugin.declaring import choice, declared_in, derived, relation
from cardproof.plugin.keywords import lacks_its_number


def _with_any_number(read: Callable[..., Bool]) -> Callable[..., Bool]:
    @wraps(read)
    def has_it(play: CombatPlay, creature: str, keyword: str) -> Bool:
        return total_of(play, creature, keyword) > 0 if lacks_its_number(keyword) else read(play, creature, keyword)

    return has_it


@wraps(total_of)
def _amount(play: CombatPlay, creature: str, spelling: str) -> Num:
    if needs_a_table(spelling):  # no board of the scope has it, which `check` and `diff` must be able to tell
        play.note_read(givens.keyword.name, (creature, f"{spelling} 1"))
    return total_of(play, creature, spelling)


SCENARIO_FIELDS = [
    Field.over("has", _with_any_number(had), CREATURE, KEYWORD),
    Field.over("amount", total_of, CREATURE, NUMBERED_KEYWORD),
    Field.over("cast_value", cast_value, SIDE, sort=INTEGER),
    Field.over("attacking", is_attacking, ATTACKER, sort=FLAG),
    Field.over(
        "blocking",
        lambda play, it, attacker: attacker in play.board.opponents[it] and fights(play, it, attacker),
        BLOCKER,
        ATTACKER,
        sort=FLAG,
    ),
]

_UNNAMED = (givens.quality, givens.multiplied, givens.later_keyword)

_NAMED = (
    *(each for each in declared_in(facts, givens) if each not in _UNNAMED),
    current_power,
    current_toughness,
    # A file leaves out the moment, which is that of the rule that asks.
    replace(
        derived("has", FLAG, CREATURE_OR_SOURCE, KEYWORD, means=has_keyword.means, read=_with_any_number(has)),
        role="fact",
        subject=has_keyword,
    ),
    # A rule about blocks reads those that are written as it reads those that are chosen.
    replace(
        choice(facts.block, read=lambda play, it: {a: is_declared_on(play, it, a) for a in play.board.attackers}),
        kinds=(BLOCKER,),
        only=None,
    ),
    derived(
        "assigned",
        COUNT,
        CREATURE_OR_SOURCE,
        RECIPIENT,
        STEP,
        means="The damage that it assigns to the recipient, whichever player divided it.",
        read=lambda play, source, to, step: (
            assigned(play, source, to, step) if to in play.board.recipients.get(source, ()) else 0
        ),
    ),
    derived(
        commander_total.name,
        COUNT,
        ATTACKER.where("attacker in commanders", lambda board, it: it in board.commanders),
        means=f"{commander_total.means} It is as the step begins.",
        read=commander_total,
    ),
    derived("has_color", FLAG, CREATURE_OR_SOURCE, COLOR, means="It is of that colour.", read=givens.quality),
    derived(
        "amount",
        COUNT,
        CREATURE_OR_SOURCE,
        NUMBERED_KEYWORD,
        means='The sum of its numbers for a keyword such as "toxic".',
        read=_amount,
    ),
    *(
        derived(
            f"{each}_value",
            COUNT,
            CREATURE_OR_SOURCE,
            means=f"The sum of its {each} values.",
            read=partial(_amount, spelling=each),
        )
        for each in (*NUMBERED, "bushido")
    ),
    relation("creatures", to=CREATURE, means="All attackers and blockers."),
    relation("attackers", to=ATTACKER, means="The attacking player's creatures."),
    relation("blockers", to=BLOCKER, means="The defending player's creatures."),
    relation("planeswalkers", to=PLANESWALKER, means="The defending player's planeswalkers."),
    relation("permanents", to=PERMANENT, means="All creatures and planeswalkers."),
    relation("commanders", to=ATTACKER, means="The attackers that have a commander_damage.", of="commanders"),
    relation("steps", to=STEP, means='The damage steps, "first" and "regular".'),
    relation("sides", to=SIDE, means='The two players, "attacker" and "defender".'),
    relation("colors", to=COLOR, means="The five colours."),
    relation("sides_with_life", to=SIDE, means="The sides whose life is given.", of="sides_with_life"),
    relation(
        "shielded",
        to=RECIPIENT,
        means="Those that have a shield.",
        of="shielded",
        where=lambda play, it: givens.shield(play, it) > 0,
    ),
    relation("creatures_of", SIDE, to=CREATURE, means="Its creatures.", of="sides"),
    relation(
        "opponents",
        CREATURE,
        to=CREATURE,
        means="An attacker's blockers, or the attackers that a blocker blocks.",
        where=fights,
    ),
    relation(
        "attacked",
        CREATURE,
        to=RECIPIENT,
        means='The planeswalker or "player" that it attacks. A blocker has none.',
        of=lambda board, creature: board.targets.get(creature, ()),
        where=attacks,
    ),
    relation(
        "recipients",
        CREATURE_OR_SOURCE,
        to=RECIPIENT,
        means='All that it could assign damage to under any rule. The defending player is "player".',
        where=reaches,
    ),
    relation(
        "sources",
        RECIPIENT,
        to=CREATURE,
        means="The creatures that could assign damage to it.",
        where=lambda play, recipient, source: reaches(play, source, recipient),
    ),
)

VOCABULARY = fitted(_NAMED)
