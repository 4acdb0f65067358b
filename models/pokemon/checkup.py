"""What follows a lone attack, up to Pokémon Checkup. It is not played: this only tells where it could Knock Out."""

from collections.abc import Callable, Iterator
from functools import partial

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import NONE
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.things import Amount, Pronoun, Spot, Tally, Who
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.rules.card_text import counters_for
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.rules.limits import ANY_NUMBER, most_at_checkup
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import has, is_in_play
from cardproof.models.pokemon.rules.reading import Reader
from cardproof.models.pokemon.table.pieces import Line, Source
from cardproof.models.pokemon.table.scenes import Action, Scene
from cardproof.models.pokemon.turn_facts import checkup_counters
from cardproof.models.pokemon.words import ATTACKER, BURNED, DEFENDER, POISONED
from cardproof.plugin import Bool, Num, any_of, if_, not_, total
from cardproof.plugin.writing import Message, Text

CLOSING = {
    Event.END_OF_YOUR_TURN: (ATTACKER,),
    Event.END_OF_THEIR_TURN: (DEFENDER,),
    Event.CHECKUP: (ATTACKER, DEFENDER),
}
"""The events that follow the attack, each with the sides whose text it sets off."""
_HARMFUL = (POISONED, BURNED)


class Glance(Now):
    """Reads text that is not played. A key that the question lacks is then no gap, and only leaves this unsure."""

    is_unsure = False

    def leave_out(self, what: Message) -> None:
        self.is_unsure = True


class _AfterPromotion(Reader):
    """Where a side has to promote, any of its Pokémon may be in either spot."""

    def is_at(self, spot: Spot, pokemon: str) -> Bool:
        now = self.now
        own = now.board.sides[now.board.side_of(pokemon)]
        is_filled = any_of(now.is_active(each) & now.is_present(each) for each in own)
        return super().is_at(spot, pokemon) | (not_(is_filled) & now.is_present(pokemon))


class _AsItEnds(Glance):
    def __init__(self, play: AttackPlay) -> None:
        super().__init__(play, play.board.scene.moments[-1])

    def reader(self, source: Source, action: Action | None = None) -> Reader:
        return _AfterPromotion(self, source, action)


def threats_in(board: Arena, scene: Scene) -> Iterator[tuple[Line | Message, Callable[[AttackPlay], Bool]]]:
    """Each thing that would act after the attack, with the test of whether it could take a Knock Out."""

    def threat(
        what: Text, reaches: Callable[[AttackPlay, str], Bool], *, is_checkup: bool = True
    ) -> tuple[Message, Callable[[AttackPlay], Bool]]:
        return left_out("threat", what=what, is_checkup=is_checkup), partial(_knocks_out, reaches)

    for condition in _HARMFUL:
        for key, pokemon in board.table.pokemon.items():
            if condition in (*pokemon.keys.conditions, *pokemon.keys.maybe):
                yield threat(
                    left_out("condition_on", condition=condition, name=pokemon.name),
                    partial(_still_has, key, condition),
                )
        for action in scene.doing(do.Afflict):
            if isinstance(action.does, do.Afflict) and condition in action.does.conditions:
                yield threat(
                    left_out("condition_from", condition=condition, source=action.source.said),
                    partial(_was_given, action.name, condition),
                )
    for source, static in board.table.statics.get(do.Suffers, ()):
        yield threat(source.said, partial(_suffers_more, source, static))
    for source, trigger in _triggers(board):
        yield threat(source.said, partial(_is_harmed, source, trigger), is_checkup=trigger.event is Event.CHECKUP)
        yield from (
            (source.line(it.words), partial(_is_set_off, source, trigger)) for it in within(trigger, do.Unknown)
        )


def harm_at_checkup(play: AttackPlay, pokemon: str) -> Num:
    """The most that it could do to a Pokémon that is still in play."""
    if not play.board.table.has_text:
        return COUNTER * total(if_(has(play, pokemon, it), checkup_counters(play, it), 0) for it in _HARMFUL)
    now = _AsItEnds(play)
    suffered = total(counters_for(now, pokemon, each) for each in _HARMFUL)
    placed = total(_placed(*each, play, pokemon) for each in _triggers(play.board))
    return COUNTER * (placed + (ANY_NUMBER if now.is_unsure else suffered))


def _knocks_out(reaches: Callable[[AttackPlay, str], Bool], play: AttackPlay) -> Bool:
    """A game that the attack ends has no Checkup."""
    return (facts.winner(play) == NONE) & any_of(
        acts & is_in_play(play, each) & (hp_at_the_end(play, each) <= harm_at_checkup(play, each))
        for each in play.board.pokemon
        if (acts := reaches(play, each)) is not False
    )


def _triggers(board: Arena) -> list[tuple[Source, Triggered]]:
    return [(source, each) for source, each in board.effects.triggers if source.side in CLOSING.get(each.event, ())]


def _still_has(holder: str, condition: str, play: AttackPlay, pokemon: str) -> Bool:
    return pokemon == holder and _has_at_the_end(play, pokemon, condition)


def _was_given(action: str, condition: str, play: AttackPlay, pokemon: str) -> Bool:
    return facts.is_affected(play, pokemon, action) & _has_at_the_end(play, pokemon, condition)


def _has_at_the_end(play: AttackPlay, pokemon: str, condition: str) -> Bool:
    return Glance(play, play.board.scene.moments[-1]).has(pokemon, condition)


def _suffers_more(source: Source, static: do.Static, play: AttackPlay, pokemon: str) -> Bool:
    assert isinstance(static.change, do.Suffers)
    now = _AsItEnds(play)
    return _has_at_the_end(play, pokemon, static.change.condition) & (
        now.applies(source, static, pokemon) | now.is_unsure
    )


def _is_harmed(source: Source, trigger: Triggered, play: AttackPlay, pokemon: str) -> Bool:
    return _placed(source, trigger, play, pokemon) > 0


def _is_set_off(source: Source, trigger: Triggered, play: AttackPlay) -> Bool:
    now = _AsItEnds(play)
    holds = now.is_working(source) & now.reader(source).holds(trigger.condition)
    return (facts.winner(play) == NONE) & (holds | now.is_unsure)


def _placed(source: Source, trigger: Triggered, play: AttackPlay, pokemon: str) -> Num:
    """The counters, as if every coin, choice and missing key went against it."""

    def on(who: Who, amount: Amount) -> Num:
        naming, counting = _AsItEnds(play), _AsItEnds(play)
        is_named = Pronoun.THAT in within(who, Pronoun) or naming.reader(source).includes(who, pokemon)
        counters = ANY_NUMBER if within(amount, Tally) else counting.reader(source).testing(pokemon).amount(amount)
        return if_(is_named | naming.is_unsure, ANY_NUMBER if counting.is_unsure else counters, 0)

    harms = [on(*each) for each in _harms(play.board, trigger)]
    return if_(_is_set_off(source, trigger, play), total(harms), 0) if harms else 0


def _harms(board: Arena, trigger: Triggered) -> Iterator[tuple[Who, Amount]]:
    for does in within(trigger, object):
        match does:
            case do.PutCounters():
                yield does.on, ANY_NUMBER if does.until_hp else does.amount
            case do.MoveCounters():
                yield does.to, ANY_NUMBER if isinstance(does.amount, str) else does.amount
            case do.KnockOut():
                yield does.who, ANY_NUMBER
            case do.Afflict():
                yield does.who, does.counters + sum(most_at_checkup(board.table, each) for each in does.conditions)
