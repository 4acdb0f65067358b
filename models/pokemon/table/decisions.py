"""What is decided in a scene, in order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.facts import DAMAGE, ONLY, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.things import Whose
from cardproof.models.pokemon.table.foresight import sides_of
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.table.scenes import FROM, ON, Action, Scene
from cardproof.models.pokemon.words import ATTACKER, UNTIL_TAILS
from cardproof.plugin import CHANCE, Choice, Decision, Range, Sort


def decisions_in(scene: Scene) -> Iterator[Decision]:
    """Each is a round of its own, so that the next is taken knowing it."""

    def decision(
        choice: Choice[Any, *tuple[Any, ...]],
        index: tuple[str, ...],
        side: str,
        options: Iterable[str],
        key: str,
        sorts: Mapping[str, Sort] | None = None,
    ) -> Decision:
        round = " ".join((choice.name, *index))
        return Decision(choice, index, side, tuple(options), (key,), round, sorts or {}, step=scene.step)

    def coins(*purposes: str) -> Iterator[Decision]:
        return (decision(facts.coin, (it,), CHANCE, scene.coins[it], "coins") for it in purposes if it in scene.coins)

    def of_the_attack() -> Iterator[Decision]:
        assert scene.offer
        yield from coins(facts.FLIPS)
        if scene.offer.text.flips == UNTIL_TAILS:
            yield decision(facts.run_of_heads, (), CHANCE, [ONLY], "coins")
        if hit := scene.chosen_hit:
            yield decision(facts.bench_target, (), _side(hit[0].by, scene.offer.source), hit[1], "bench_targets")
        yield from coins(facts.SHIELD_COINS)

    def of_an_action(action: Action) -> Iterator[Decision]:
        name, side = (action.name,), action.source.side
        if action.optional:
            yield decision(facts.takes_option, name, side, [ONLY], "optional")
        if action.modes:
            yield decision(turn_facts.mode, name, side, [ONLY], "mode", {ONLY: Range(0, action.modes)})
        yield from coins(action.name)
        for end in (FROM, ON):
            if chosen := action.chosen(end):
                yield decision(
                    turn_facts.target, (end, *name), _side(chosen.by, action.source), action.candidates(end), end
                )
        if action.picks_one:
            yield decision(facts.discard, name, side, action.options, "discard")
        elif action.options and isinstance(action.does, do.Move):
            sorts = {option: Range(0, routes[0].piece.copies) for option, routes in action.options.items()}
            yield decision(turn_facts.cards, name, _side(action.does.by, action.source), sorts, "cards", sorts)
        if action.lifts:
            yield decision(turn_facts.lifted, name, side, action.candidates(FROM), "counters")
        if action.spreads:
            yield decision(facts.spread, name, side, action.candidates(ON), "spread")

    for moment in scene.moments:
        if moment == START and scene.offer:
            if scene.step and not scene.offer.is_copied:
                yield decision(turn_facts.declaration, (), ATTACKER, [ONLY], "attack")
            yield from coins(facts.ATTACK_COIN, facts.CONFUSION, facts.TAILS_CANCELS)
            if scene.copies and (copy := scene.offer.text.copies):
                sorts = {ONLY: Range(0, len(scene.copies))}
                yield decision(turn_facts.copied, (), _side(copy.by, scene.offer.source), sorts, "copies", sorts)
        elif moment == DAMAGE:
            yield from of_the_attack()
        elif moment in scene.actions:
            yield from of_an_action(scene.actions[moment])
    yield from coins(facts.PRIZE_COINS)


def _side(whose: Whose, source: Source) -> str:
    return sides_of(whose, source)[0]
