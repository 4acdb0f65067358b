"""What a revision file for Magic may name."""

from dataclasses import replace
from functools import partial

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import suggestion
from cardproof.models.kit.kinds import Kind, Only
from cardproof.models.kit.vocabulary import choice, derived, fact, given, relation
from cardproof.models.mtg import facts, givens
from cardproof.models.mtg.characteristics import current_power, current_toughness, has, has_keyword, total_of
from cardproof.models.mtg.facts import ATTACKER, DAMAGE_STEPS, DEFENDER, PLAYER
from cardproof.models.mtg.keyword_reading import read_keyword
from cardproof.models.mtg.keywords import NUMBERED
from cardproof.models.mtg.phrases import assigned, attacks, fights, reaches
from cardproof.models.mtg.qualities import COLORS, protected_quality, standing_qualities
from cardproof.solver.terms.sorts import COUNT, FLAG


def _one_keyword(text: str) -> str:
    keyword, *more = read_keyword(text)
    if more:
        raise QuestionError(f"{text!r} is several keywords; name one at a time")
    if (quality := protected_quality(keyword)) and quality not in standing_qualities():
        raise QuestionError(
            f"protection from {quality!r} is not understood; {suggestion(quality, standing_qualities())}"
        )
    return keyword


_THING = "recipient"
_CREATURE = Kind("creature", lambda board: board.creatures, family=_THING)
_ATTACKER = Kind("attacker", lambda board: board.attackers, family=_THING)
_BLOCKER = Kind("blocker", lambda board: board.blockers, family=_THING)
_PLANESWALKER = Kind("planeswalker", lambda board: board.planeswalkers, family=_THING)
_PERMANENT = Kind("permanent", lambda board: board.permanents, family=_THING)
_RECIPIENT = Kind("recipient", lambda board: board.permanents, (PLAYER,))
_STEP = Kind("step", labels=DAMAGE_STEPS)
_SIDE = Kind("side", labels=(ATTACKER, DEFENDER))
_COLOR = Kind("color", labels=tuple(COLORS))
_KEYWORD = Kind("keyword", read=_one_keyword)

_IN_REACH = Only("recipient in recipients[source]", lambda board, source, to, step: to in board.recipients[source])
_TRACKED = Only("side in sides_with_life", lambda board, side, *step: side in board.sides_with_life)
_SHIELDED = Only("it is in shielded", lambda board, recipient, step: recipient in board.shielded)
_MEETS_RAISED = Only("it is in shielded, and a source has deals", lambda board, to, step: to in board.raisers)
_ORDERS = Only("it fights several creatures", lambda board, creature: len(board.opponents[creature]) > 1)

_OPEN = Only("the question leaves it open", lambda board, creature: creature in board.undeclared)
_HANDED = Only("it may face banding", lambda board, creature, step: creature in board.handed)
_CHANGES = Only("it has an after_first_strike", lambda board, creature: creature in board.changes)
_RAISES = Only(
    "the source has deals, and recipient in recipients[source]",
    lambda board, source, to, step: board.creatures[source].deals is not None and to in board.recipients[source],
)

VOCABULARY = (
    fact(facts.may_block, _BLOCKER, _ATTACKER),
    fact(facts.is_blocking, _BLOCKER, _ATTACKER),
    fact(facts.is_handed_over, _CREATURE, _STEP),
    fact(facts.raised_damage, _CREATURE, _RECIPIENT, _STEP, only=_RAISES),
    fact(facts.changes, _CREATURE, only=_CHANGES),
    fact(facts.dies_of_change, _CREATURE, only=_CHANGES),
    fact(facts.is_blocked, _ATTACKER),
    fact(facts.happens, _STEP),
    fact(facts.in_combat, _RECIPIENT, _STEP),
    fact(facts.strikes, _CREATURE, _STEP),
    fact(current_power, _CREATURE, _STEP),
    fact(current_toughness, _CREATURE, _STEP),
    fact(facts.combat_damage, _CREATURE, _STEP),
    fact(facts.lethal_damage, _CREATURE, _PERMANENT, _STEP, only=_IN_REACH),
    fact(facts.may_assign, _CREATURE, _RECIPIENT, _STEP, only=_IN_REACH),
    fact(facts.incoming_damage, _CREATURE, _RECIPIENT, _STEP, only=_IN_REACH),
    fact(facts.damage_dealt, _CREATURE, _RECIPIENT, _STEP, only=_IN_REACH),
    fact(facts.deals_counters, _CREATURE, _STEP),
    fact(facts.deals_poison, _CREATURE, _STEP),
    fact(facts.toxic_poison, _ATTACKER, _STEP),
    fact(facts.lifelink_gain, _CREATURE, _STEP),
    fact(facts.new_counters, _CREATURE, _STEP),
    fact(facts.marked_damage, _CREATURE, _STEP),
    fact(facts.loyalty_left, _PLANESWALKER, _STEP),
    fact(facts.life_total, _SIDE, _STEP, only=_TRACKED),
    fact(facts.poison_total, _STEP),
    fact(facts.dies, _PERMANENT, _STEP),
    fact(facts.defender_loses, _STEP),
    choice(facts.order, _CREATURE, options=_CREATURE, only=_ORDERS),
    choice(facts.assignment, _CREATURE, _STEP, options=_RECIPIENT),
    choice(facts.handed_assignment, _CREATURE, _STEP, options=_CREATURE, only=_HANDED),
    choice(facts.attack, _ATTACKER, options=Kind("option", labels=(facts.TARGET,)), only=_OPEN),
    choice(facts.block, _BLOCKER, options=_ATTACKER, only=_OPEN),
    choice(facts.prevention, _RECIPIENT, _STEP, options=_CREATURE, only=_SHIELDED),
    choice(facts.prevention_first, _RECIPIENT, _STEP, options=_CREATURE, only=_MEETS_RAISED),
    given(givens.power, _CREATURE, means="Its power before combat."),
    given(givens.toughness, _CREATURE, means="Its toughness before combat."),
    given(givens.prior_damage, _CREATURE, means="The damage marked on it before combat."),
    given(givens.shield, _RECIPIENT, means="The damage that its shield can prevent."),
    given(givens.by_toughness, _CREATURE, means="An effect has it assign damage by its toughness."),
    given(givens.blockers_left, _ATTACKER, means="It was blocked by a creature that has left."),
    given(givens.loyalty, _PLANESWALKER, means="Its loyalty before combat."),
    given(givens.starting_life, _SIDE, means="Life before combat.", only=_TRACKED),
    given(givens.starting_poison, _SIDE, means="Poison counters before combat."),
    # A file leaves out the moment, which is that of the rule that asks.
    replace(
        derived("has", FLAG, _CREATURE, _KEYWORD, means=has_keyword.means, read=has), role="fact", subject=has_keyword
    ),
    derived(
        "assigned",
        COUNT,
        _CREATURE,
        _RECIPIENT,
        _STEP,
        means="The damage that it assigns to the recipient, whichever player divided it.",
        read=lambda play, source, to, step: (
            assigned(play, source, to, step) if to in play.board.recipients[source] else 0
        ),
    ),
    derived("has_color", FLAG, _CREATURE, _COLOR, means="It is of that colour.", read=givens.quality),
    *(
        derived(
            f"{each}_value",
            COUNT,
            _CREATURE,
            means=f"The sum of its {each} values.",
            read=partial(total_of, spelling=each),
        )
        for each in NUMBERED
    ),
    relation("creatures", to=_CREATURE, means="All attackers and blockers."),
    relation("attackers", to=_ATTACKER, means="The attacking player's creatures."),
    relation("blockers", to=_BLOCKER, means="The defending player's creatures."),
    relation("planeswalkers", to=_PLANESWALKER, means="The defending player's planeswalkers."),
    relation("permanents", to=_PERMANENT, means="All creatures and planeswalkers."),
    relation("steps", to=_STEP, means='The damage steps, "first" and "regular".'),
    relation("sides", to=_SIDE, means='The two players, "attacker" and "defender".'),
    relation("colors", to=_COLOR, means="The five colours."),
    relation(
        "sides_with_life", to=_SIDE, means="The sides whose life is given.", of=lambda board: board.sides_with_life
    ),
    relation(
        "shielded", to=_RECIPIENT, means="Those that may have a shield.", of=lambda board: board.shielded, loose=True
    ),
    relation("creatures_of", _SIDE, to=_CREATURE, means="Its creatures.", of=lambda board, side: board.sides[side]),
    relation(
        "opponents",
        _CREATURE,
        to=_CREATURE,
        means="An attacker's blockers, or the attackers that a blocker blocks.",
        of=lambda board, creature: board.opponents[creature],
        where=fights,
    ),
    relation(
        "attacked",
        _CREATURE,
        to=_RECIPIENT,
        means='The planeswalker or "player" that it attacks. A blocker has none.',
        of=lambda board, creature: board.targets.get(creature, ()),
        where=attacks,
    ),
    relation(
        "recipients",
        _CREATURE,
        to=_RECIPIENT,
        means='All that it could assign damage to under any rule. The defending player is "player".',
        of=lambda board, creature: board.recipients[creature],
        where=reaches,
    ),
    relation(
        "sources",
        _RECIPIENT,
        to=_CREATURE,
        means="The creatures that could assign damage to it.",
        of=lambda board, recipient: board.sources[recipient],
        where=lambda play, recipient, source: reaches(play, source, recipient),
    ),
)
