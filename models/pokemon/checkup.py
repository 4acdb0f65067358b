"""Pokémon Checkup after a lone attack. It is not played: this only tells where it could Knock Out."""

from collections.abc import Callable, Iterator
from functools import partial

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import NONE
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.rules.card_text import CHECKUP_COUNTERS, counters_for
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import has, is_in_play
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.table.scenes import Scene
from cardproof.models.pokemon.words import BURNED, POISONED
from cardproof.plugin import Bool, Num, any_of, count, if_, not_, total

_NOUNS = {POISONED: "Poison", BURNED: "Burn"}
_ANY_NUMBER = 1_000


class _AtCheckup(Now):
    """Where a side has to promote, any of its Pokémon may be the Active one."""

    def is_active(self, pokemon: str) -> Bool:
        others = self.board.sides[self.board.side_of(pokemon)]
        is_filled = any_of(Now.is_active(self, each) & self.is_present(each) for each in others)
        return Now.is_active(self, pokemon) | not_(is_filled)


def threats_in(board: Arena, scene: Scene) -> Iterator[tuple[str, Callable[[AttackPlay], Bool]]]:
    """Each thing that would act at Checkup, with the test of whether it could take a Knock Out there."""

    def threat(what: object, reaches: Callable[[AttackPlay, str], Bool]) -> tuple[str, Callable[[AttackPlay], Bool]]:
        return f"Pokémon Checkup, where {what} could take a Knock Out", partial(_knocks_out, reaches)

    for condition, noun in _NOUNS.items():
        for key, pokemon in board.table.pokemon.items():
            if condition in (*pokemon.keys.conditions, *pokemon.keys.maybe):
                yield threat(f"the {noun} on {pokemon.name}", partial(_still_has, key, condition))
        for action in scene.doing(do.Afflict):
            if isinstance(action.does, do.Afflict) and condition in action.does.conditions:
                yield threat(f"the {noun} from {action.source}", partial(_was_given, action.name, condition))
    for source, static in board.table.statics.get(do.Suffers, ()):
        yield threat(source, partial(_suffers_more, source, static))
    for source, trigger in _triggers(board):
        yield threat(source, lambda play, it, own=(source, trigger): _placed(_as_it_ends(play), it, *own) > 0)  # type: ignore[misc]


def harm_at_checkup(play: AttackPlay, pokemon: str) -> Num:
    """The most that it could do to a Pokémon that is still in play."""
    if not play.board.table.has_text:
        return COUNTER * total(number * count([has(play, pokemon, it)]) for it, number in CHECKUP_COUNTERS.items())
    now = _as_it_ends(play)
    placed = (_placed(now, pokemon, *each) for each in _triggers(play.board))
    return COUNTER * total([*(counters_for(now, pokemon, each) for each in CHECKUP_COUNTERS), *placed])


def _knocks_out(reaches: Callable[[AttackPlay, str], Bool], play: AttackPlay) -> Bool:
    """A game that the attack ends has no Checkup."""
    return (facts.winner(play) == NONE) & any_of(
        acts & is_in_play(play, each) & (hp_at_the_end(play, each) <= harm_at_checkup(play, each))
        for each in play.board.pokemon
        if (acts := reaches(play, each)) is not False
    )


def _as_it_ends(play: AttackPlay) -> Now:
    return _AtCheckup(play, play.board.scene.moments[-1])


def _triggers(board: Arena) -> list[tuple[Source, Triggered]]:
    return [each for each in board.effects.triggers if each[1].event is Event.CHECKUP]


def _still_has(holder: str, condition: str, play: AttackPlay, pokemon: str) -> Bool:
    return pokemon == holder and _as_it_ends(play).has(pokemon, condition)


def _was_given(action: str, condition: str, play: AttackPlay, pokemon: str) -> Bool:
    return facts.is_affected(play, pokemon, action) & _as_it_ends(play).has(pokemon, condition)


def _suffers_more(source: Source, static: do.Static, play: AttackPlay, pokemon: str) -> Bool:
    assert isinstance(static.change, do.Suffers)
    now = _as_it_ends(play)
    return now.has(pokemon, static.change.condition) & now.applies(source, static, pokemon)


def _placed(now: Now, pokemon: str, source: Source, trigger: Triggered) -> Num:
    """As if every coin and choice went against it."""
    reader = now.reader(source)
    counters: list[Num] = [
        _ANY_NUMBER for each in within(trigger, object) if isinstance(each, do.Unknown | do.KnockOut | do.MoveCounters)
    ]
    for each in within(trigger, do.PutCounters):
        counters.append(
            if_(reader.includes(each.on, pokemon), _ANY_NUMBER if each.until_hp else reader.amount(each.amount), 0)
        )
    return if_(now.is_working(source) & reader.holds(trigger.condition), total(counters), 0)
