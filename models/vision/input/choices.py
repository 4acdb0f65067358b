"""An effect's decisions, as questions give them and answers print them.

A given choice binds only where it comes up: with nothing valid to name, or no option on offer, it is moot.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.input.responses import response_pins, write_responses
from cardproof.models.vision.output.messages import say
from cardproof.models.vision.rules.phrases import is_chosen, is_named_by, passes_check
from cardproof.models.vision.words import MAY, OBJECT, PLAYERS, TARGET
from cardproof.plugin import Bool, Decision, Num, RuleSet, all_of, any_of, count, if_, implies, not_
from cardproof.plugin.reading import (
    GivenChoices,
    Pin,
    at,
    contradiction,
    pins_by_key,
    read_entries,
    read_flag,
    read_list,
    read_one_of,
)


def read_choices(board: Tabletop, rules: RuleSet, value: object) -> GivenChoices:
    readers = {"targets": _targets, "objects": _objects, MAY: _options, "responses": response_pins}
    return GivenChoices.of(pins_by_key(board, value, readers, never_blank=["responses"]))


def write_choices(play: EffectPlay) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    for role in (TARGET, OBJECT):
        for clause in play.board.effect.clauses.values():
            if (counted := _counted(clause, role)) and _comes_up(play, clause, role):
                choices.setdefault(f"{role}s", {})[clause.name] = named_by(play, counted)
    for name, may in play.board.effect.named(MAY).items():
        if facts.is_offered(play, may):
            choices.setdefault(MAY, {})[name] = is_chosen(play, may)
    return choices | ({"responses": write_responses(play)} if play.board.responses_are_open else {})


def named_by(play: EffectPlay, brackets: list[Bracket]) -> list[str]:
    return [name for name in (*play.board.cards.all, *PLAYERS) if is_named_by(play, brackets, name)]


def tidiest(play: EffectPlay, decisions: Sequence[Decision]) -> list[Num]:
    """Among equal plays you name the earliest cards and take each option. The opponent responds as little as can be."""
    yours = [each for each in decisions if each.choice in (facts.targeting, facts.naming, facts.opting)]
    if yours:
        picks = (pick for each in yours for pick in play.choices[each.choice, each.index].values())
        return [if_(pick, 1, 0) for pick in picks]
    changes = [pick for choice in (facts.protecting, facts.removing) for pick in choice(play).values()]
    return [-count([*changes, *(facts.adding(play, card)[givens.present.name] for card in play.board.cards.addable)])]


def leaves_moot_choices_blank(play: EffectPlay) -> Bool:
    """A choice that does not come up can be anything, and is one play whatever it is."""
    objects = (each for each in play.board.effect.brackets if each.role == OBJECT and not each.selector.all)
    return all_of(
        [
            *(implies(any_of(facts.naming(play, each).values()), passes_check(play, each.part)) for each in objects),
            *(
                facts.opting(play, may)[facts.DO_IT] == is_chosen(play, may)
                for may in play.board.effect.named(MAY).values()
            ),
        ]
    )


def _counted(clause: Part, role: str) -> list[Bracket]:
    return [bracket for bracket in clause.brackets if bracket.role == role and not bracket.selector.all]


def _comes_up(play: EffectPlay, clause: Part, role: str) -> Bool:
    return facts.playable(play) if role == TARGET else passes_check(play, clause)


def _targets(board: Tabletop, given: object) -> Iterator[Pin]:
    return _namings(board, TARGET, given)


def _objects(board: Tabletop, given: object) -> Iterator[Pin]:
    return _namings(board, OBJECT, given)


def _namings(board: Tabletop, role: str, given: object) -> Iterator[Pin]:
    everything = (*board.cards.all, *PLAYERS)
    for name, texts in read_entries(given, board.effect.clauses, "clause"):
        with at(name):
            names = [read_one_of(text, everything, "card or player") for text in read_list(texts or [])]
        yield _naming(board.effect.clauses[name], role, names, everything)


def _naming(clause: Part, role: str, names: list[str], everything: Sequence[str]) -> Pin:
    says = say("given_names", clause=clause, names=say("names", names=names), role=role)
    brackets, counted = [each for each in clause.brackets if each.role == role], _counted(clause, role)
    if names and not brackets:
        return contradiction(say("but_no_bracket", choice=says, role=role))
    if len(set(names)) < len(names):
        return contradiction(say("but_named_twice", choice=says))

    def holds(play: EffectPlay) -> Bool:
        # What an "all" takes need not be listed beside what is picked.
        return all_of(
            is_named_by(play, brackets, name) if name in names else not_(is_named_by(play, counted or brackets, name))
            for name in everything
        )

    decision = (facts.targeting if role == TARGET else facts.naming, (counted[0],)) if counted else None
    return Pin(says, holds, decision, lambda play: _comes_up(play, clause, role))


def _options(board: Tabletop, given: object) -> Iterator[Pin]:
    """An option goes by its first clause, or by any clause for which it is the innermost."""
    mays = board.effect.named(MAY)
    by_clause = {clause.name: may for may in mays.values() for clause in may.parts[0].clauses} | mays
    for name, value in read_entries(given, by_clause, "optional clause"):
        with at(name):
            yield _option(by_clause[name], read_flag(value))


def _option(may: Part, taken: bool) -> Pin:
    return Pin(
        say("given_option", taken=taken, option=may),
        lambda play: is_chosen(play, may) == taken,
        (facts.opting, (may,)),
        lambda play: facts.is_offered(play, may),
    )
