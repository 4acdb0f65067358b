"""A legal play with no search: round by round on plain values, each decision taken as the game would guess it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import Any, TypeAlias

from cardproof.solver.ground.grounding import held_to_the_rules
from cardproof.solver.ground.maximising import maximality
from cardproof.solver.ground.setting import Pin, Setting
from cardproof.solver.rules.course import as_declared, comes_up, least_of
from cardproof.solver.rules.facts import ChoiceKey, Decision, GivenKey
from cardproof.solver.rules.flow import visit_in
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import B, Play
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import Bool, Plain
from cardproof.solver.terms.logic import all_of
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.sorts import is_in

Choices: TypeAlias = Mapping[ChoiceKey, Mapping[str, Plain]]


def replayed(setting: Setting[B], choices: Choices, unknowns: Mapping[GivenKey, Plain] | None = None) -> Play[B]:
    """The play with these choices, held to the rules. Decisions that do not come up may be left out."""
    play = Play(setting.rules, setting.board, unknowns=unknowns or setting.unknowns, mode=IGNORE_UNDECIDED)
    rounds = setting.rounds()
    for each in chain(*rounds):
        play.choices[each.key] = choices.get(each.key) or least_options(each)
    return held_to_the_rules(setting, play, rounds)


def likely_play(setting: Setting[B]) -> Play[B] | None:
    """The board must have no unknowns. None if it runs into a dead end, as where a given block needs an open attack."""
    play = Play(setting.rules, setting.board, unknowns=setting.unknowns, mode=IGNORE_UNDECIDED)
    pins: dict[ChoiceKey | None, list[Pin]] = defaultdict(list)
    for pin in setting.pins:
        pins[pin.at].append(pin)
    for decisions, later in pairwise([*setting.rounds(), []]):
        play.choices |= {each.key: least_options(each) for each in decisions}
        if not comes_up(play, decisions[0].index):
            continue
        given: list[Callable[[], Bool]] = [partial(pin.is_kept, play) for each in decisions for pin in pins[each.key]]
        visit = visit_in(decisions[0].index)
        if play.course and visit and not (later and visit == visit_in(later[0].index)):
            moment = play.course.at(visit)
            given += (partial(pin.by_step[visit.step], moment) for pin in setting.pins if visit.step in pin.by_step)
        if not _take(setting, play, decisions, given):
            return None
    return play if all([setting.wellformed(play), *(pin.is_kept(play) for pin in setting.pins)]) else None


def _take(
    setting: Setting[B], play: Play[B], decisions: Sequence[Decision], given: Sequence[Callable[[], Bool]]
) -> bool:
    """Whether the round has a legal move. If it has, the play is left with the one that keeps most to the guess."""
    facts_before = play.facts_read()

    def demands_on(choices: Mapping[ChoiceKey, Mapping[str, Any]]) -> Iterator[Bool]:
        play.forget(facts_before)
        play.choices |= choices
        yield from (holds() for holds in given)
        yield from (holds for each in decisions for _, holds in play.restrictions(*each.key))
        yield maximality(play, decisions).holds

    guessed = {each.key: _guessed(setting, play, each) for each in decisions if each.options}
    if all(demands_on(guessed)):
        return True
    fresh = {d.key: {option: d.sort_of(option).fresh(1) for option in d.options} for d in decisions}
    opened = {key: {option: value for option, (value, _) in options.items()} for key, options in fresh.items()}
    variables = [variable for options in fresh.values() for _, variable in options.values()]
    with solving(variables, list(demands_on(opened))) as solver:
        if (found := solver.find()) is None:
            return False
        for key, options in opened.items():
            as_guessed = all_of(value == guessed[key][option] for option, value in options.items())
            if kept := found if Evaluation(found).plain(as_guessed) else solver.find(as_guessed):
                found = kept
                solver.assume([as_guessed])
    value_of = Evaluation(found).plain
    return all(demands_on({key: {name: value_of(it) for name, it in each.items()} for key, each in opened.items()}))


def _guessed(setting: Setting[B], play: Play[B], decision: Decision) -> Mapping[str, Plain]:
    guess = setting.guess(*as_declared(play, decision), lambda value: value) if setting.guess else {}
    least = play.choices[decision.key]
    return {name: guess[name] if is_in(guess.get(name), decision.sort_of(name)) else least[name] for name in least}


def least_options(decision: Decision) -> dict[str, Plain]:
    return {option: least_of(decision.sort_of(option)) for option in decision.options}
