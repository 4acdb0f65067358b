"""What is done in a turn, as a player would say it: "play Boss's Orders on Fezandipiti ex"."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, ONLY, START
from cardproof.models.pokemon.input.coins import HEADS, TAILS, coins_flipped
from cardproof.models.pokemon.input.naming import telling_apart
from cardproof.models.pokemon.input.picks import by_key, comes_up, picked
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.things import In, Pile
from cardproof.models.pokemon.output.course import active_at, named, place_said, visits_of
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.choosing import may_be_chosen
from cardproof.models.pokemon.rules.doing import counters_lifted, is_named, reader_for, supplies
from cardproof.models.pokemon.table.decisions import title_of, trigger_of
from cardproof.models.pokemon.table.scenes import ARRIVALS, FROM, ON, Action
from cardproof.models.pokemon.turn_facts import TURN
from cardproof.models.pokemon.words import ATTACKER, RETREAT, TERMS
from cardproof.plugin import Decision
from cardproof.plugin.writing import Message, Text

MOST_COINS_LISTED, MOST_CARDS_LISTED = 4, 2


class Deed(NamedTuple):
    """One thing that the attacker does, with the scenes that it takes."""

    says: Message
    visits: Sequence[AttackPlay]


def deeds_in(play: AttackPlay) -> list[Deed]:
    """The same thing several times in a row is one."""
    runs: list[list[AttackPlay]] = []
    for visit in visits_of(play):
        if visit.board.scene.step == TURN or not runs:
            runs.append([])
        runs[-1].append(visit)
    worded = [Deed(says, run) for run in runs if (says := _worded(run))]
    deeds: list[Deed] = []
    for says, same in groupby(worded, lambda each: each.says):
        repeats = list(same)
        text = say("so_often", deed=says, number=len(repeats))
        while any(each.says == text for each in deeds):
            text = say("again", deed=text)
        deeds.append(Deed(text, [visit for each in repeats for visit in each.visits]))
    return deeds


def _worded(run: Sequence[AttackPlay]) -> Message | None:
    acts = [each for each in run if each.board.scene.verb]
    if not acts and run[0].board.scene.step != TURN:
        return None
    details: list[Message] = []
    asides: list[Message] = []
    for play in run:
        scene = play.board.scene
        if scene.offer and scene.offer.is_copied:
            details.append(say("as_another", name=title_of(scene)))
        details += _details(play)
        asides += (*_coins(play), *replies_in(play), *_promotions(play, ATTACKER))
    details += [say("asides", asides=asides)] * bool(asides)
    return _deed(_opening(acts[0]) if acts else say("to_do", verb="end"), details)


def _deed(deed: Text, details: Sequence[Message]) -> Message:
    """A language may put how it is done before the verb, and what follows from it after."""
    manner = list(takewhile(lambda each: each.id not in ("and_trigger", "asides"), details))
    return say("deed", deed=deed, manner=manner, sequel=details[len(manner) :])


def _opening(play: AttackPlay) -> Message:
    board, scene = play.board, play.board.scene
    title = _as_said(title_of(scene))
    if scene.offer:
        return say("to_do", verb="attack" if scene.offer.text.name else "any_attack", name=title)
    if scene.verb in (RETREAT, "evolve"):
        name = next(named(play, it) for each in scene.effects for it in each.reach if is_named(play, each, ON, it))
        return say("retreating", name=name) if scene.verb == RETREAT else say("evolving", name=name, card=title)
    if (holder := scene.source and scene.source.holder) and board.turn:
        namesakes = (each.source for each in board.turn.choices if title_of(each) == title_of(scene))
        if len({named(play, each.holder) for each in namesakes if each and each.holder}) > 1:
            return say("deed_by", holder=named(play, holder), name=title)
    return say("to_do", verb=scene.verb, name=title)


def _as_said(card: str) -> str:
    """Players leave out the "Basic" of a Basic Energy."""
    words = card.split(" ")
    return " ".join(words[1:]) if words[0] == "Basic" and words[2:3] == ["Energy"] else card


def _made(play: AttackPlay) -> Iterator[tuple[str, Decision, Action | None]]:
    """The decisions that came up, each after the trigger that it belongs to."""
    scene = play.board.scene
    order = {moment: place for place, moment in enumerate(scene.moments)}
    decisions = (it for each in by_key(scene).values() for it in each if comes_up(play, it))
    for each in sorted(decisions, key=lambda it: order[it.index[-1] if it.index else DAMAGE]):
        action = scene.actions[each.index[-1]] if each.index else None
        yield trigger_of(action) if action else "", each, action


def _details(play: AttackPlay) -> Iterator[Message]:
    """The attacker's own choices."""
    scene = play.board.scene
    own = (each for each in _made(play) if each[1].side == ATTACKER)
    for trigger, made in groupby(own, lambda each: each[0]):
        if trigger:
            yield from (say("and_trigger", deed=each) for each in _trigger(play, trigger, list(made)))
        elif scene.verb not in ("promote", "bench", "evolve"):
            yield from _picks(play, list(made))


def _trigger(play: AttackPlay, title: str, made: Sequence[tuple[str, Decision, Action | None]]) -> Iterator[Message]:
    options = [each for _, each, _ in made if each.choice is facts.takes_option]
    if not options or facts.takes_option(play, *options[0].index)[ONLY]:
        yield _deed(title, _picks(play, [each for each in made if each[1] not in options[:1]]))


def _picks(play: AttackPlay, made: Sequence[tuple[str, Decision, Action | None]]) -> list[Message]:
    told: list[Message] = []
    # The several decisions of one action may come to one phrase.
    phrases = dict.fromkeys((action, _pick(play, decision, action)) for _, decision, action in made)
    for each in (it for _, it in phrases if it):
        if told and each.id == told[-1].id == "on_whom":
            each = say("on_whom", names=[*told.pop().arguments["names"], *each.arguments["names"]])
        told.append(each)
    return told


def _pick(play: AttackPlay, decision: Decision, action: Action | None) -> Message | None:
    """None for what goes without saying."""
    choice = decision.choice
    if choice in (facts.takes_option, turn_facts.mode):
        value = choice(play, *decision.index)[ONLY]
        return say("with_option", taken=value) if choice is facts.takes_option else say("with_mode", number=value)
    if action and isinstance(action.does, do.MoveCounters):
        return _counters_moved(play, action)
    if not (numbers := picked(play, decision)):
        return None
    if action is None:
        return say("on_whom", names=list(numbers))
    if choice is turn_facts.target:
        return _target(play, action, decision.index[0], list(numbers))
    if choice is facts.spread:
        return _spread(play, action, numbers)
    move = action.does
    assert isinstance(move, do.Move)
    if not move.up_to and action.has_one(ON) and len({it.piece.name for it in supplies(play, action) if it.copies}) < 2:
        return None
    how = "attach" if not isinstance(move.to, In) else "discard" if move.to.pile is Pile.DISCARD else "other"
    moved = Counter[Text]()
    for option, number in choice(play, *decision.index).items():
        moved[_card_moved(play, action, option)] += int(number)
    cards = [say("so_many", number=n, name=it) if n > 1 else it for it, n in (+moved).items()]
    if len(cards) > MOST_CARDS_LISTED:
        cards = [say("so_many_cards", number=numbers.total())]
    return say("moving_cards", how=how, cards=cards)


def _card_moved(play: AttackPlay, action: Action, option: str) -> Text:
    card, start, end = telling_apart(play.board.table, action, action.options[option][0])
    said: Text = TERMS(_as_said(card))
    said = say("card_from", card=said, place=place_said(play, start)) if start else said
    return say("card_to", card=said, place=place_said(play, end)) if end else said


def _target(play: AttackPlay, action: Action, end: str, names: Sequence[str]) -> Message | None:
    scene, does = play.board.scene, action.does
    if isinstance(does, do.EvolveTwoStages):
        [card] = (play.board.table.pokemon[it].species for it in action.reach if is_named(play, action, ON, it))
        return say("to_evolve", name=names[0], card=card)
    if scene.verb == RETREAT and not action.source.card:
        return None
    if isinstance(does, do.Move) and end == ON:
        active = active_at(play, ATTACKER, START)
        is_obvious = not action.source.card and active and [named(play, active)] == names
        return (
            None
            if is_obvious
            else say("to_whom" if scene.verb == "attach" or FROM in action.ends else "on_whom", names=names)
        )
    if isinstance(does, (do.Switch, *ARRIVALS)) or _eligible(play, action, end) > len(names):
        is_moved = end == ON and action.chosen(FROM)
        return say("from_whom" if end == FROM else "to_whom" if is_moved else "on_whom", names=names)
    return None


def _eligible(play: AttackPlay, action: Action, end: str) -> int:
    return sum(bool(may_be_chosen(reader_for(play, action), action, end, each)) for each in action.candidates(end))


def _spread(play: AttackPlay, action: Action, numbers: Counter[str]) -> Message | None:
    if not getattr(action.does, "up_to", False) and _eligible(play, action, ON) < 2:
        return None
    shares = [say("counters_on", counters=say("counters", number=n), name=name) for name, n in numbers.items()]
    return say("with_counters", shares=shares)


def _counters_moved(play: AttackPlay, action: Action) -> Message | None:
    lifted = {named(play, it): n for it in action.candidates(FROM) if (n := counters_lifted(play, action, it))}
    takers = [named(play, it) for it in action.candidates(ON) if facts.counters_placed(play, it, action.name)]
    counters = say("counters", number=sum(lifted.values()))
    return say("moving_counters", counters=counters, givers=list(lifted), takers=takers) if lifted else None


def _coins(play: AttackPlay) -> Iterator[Message]:
    if len(sides := coins_flipped(play)) > MOST_COINS_LISTED:
        yield say("coins_add_up", heads=sides.count(HEADS), tails=sides.count(TAILS))
    elif sides:
        yield say("coins_fall", sides=[say("side_of_a_coin", side=each) for each in sides])


def _promotions(play: AttackPlay, side: str) -> Iterator[Message]:
    for trigger, decision, _ in _made(play) if play.board.scene.verb == "promote" else ():
        if decision.side == side and not trigger:
            yield from (
                say("you_promote" if side == ATTACKER else "they_promote", name=name) for name in picked(play, decision)
            )


def replies_in(play: AttackPlay) -> Iterator[Message]:
    """What the defender chooses in a scene."""
    theirs = (each for each in _made(play) if each[1].side != ATTACKER)
    for trigger, made in groupby(theirs, lambda each: each[0]):
        if trigger:
            yield from (say("they_decide", deed=each) for each in _trigger(play, trigger, list(made)))
        elif play.board.scene.verb == "promote":
            yield from _promotions(play, next(made)[1].side)
        else:
            plain = (facts.takes_option, turn_facts.mode)
            names: list[Text] = [it for _, each, _ in made if each.choice not in plain for it in picked(play, each)]
            yield from [say("they_pick", names=names)] * bool(names)
