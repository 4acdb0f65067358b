"""What is decided in a scene, in order."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.facts import DAMAGE, ONLY, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.things import Stated, Whose
from cardproof.models.pokemon.table.foresight import sides_of
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.table.scenes import FROM, ON, Action, Scene
from cardproof.models.pokemon.words import ATTACKER, UNTIL_TAILS
from cardproof.plugin import CHANCE, Choice, Decision, Range, Sort

ACTIONS, EFFECTS, PROMOTES = "actions", "effects", "promotes"
CLOSING_KEYS = {turn_facts.ENDING: "end_of_turn", turn_facts.CHECKUP: "checkup"}


def decisions_in(scene: Scene) -> Iterator[Decision]:
    """Each is a round of its own, so that the next is taken knowing it."""

    def decision(
        choice: Choice[Any, *tuple[Any, ...]],
        index: tuple[str, ...],
        side: str,
        options: Iterable[str],
        *keys: str,
        sorts: Mapping[str, Sort] | None = None,
    ) -> Decision:
        round = " ".join((choice.name, *index))
        path = (*place_of(scene), *keys)
        return Decision(choice, index, side, tuple(options), path, round, sorts or {}, path, scene.step)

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
        within = (EFFECTS, title) if (title := trigger_of(action)) else ()
        if action.optional:
            yield decision(facts.takes_option, name, side, [ONLY], *within, "optional")
        if action.modes:
            yield decision(turn_facts.mode, name, side, [ONLY], *within, "mode", sorts={ONLY: Range(0, action.modes)})
        yield from coins(action.name)
        for end in (FROM, ON):
            if chosen := action.chosen(end):
                keys = (*within, end) if within else (_key_of_a_target(scene, action, end),)
                yield decision(
                    turn_facts.target, (end, *name), _side(chosen.by, action.source), action.candidates(end), *keys
                )
        if action.picks_one:
            yield decision(facts.discard, name, side, action.options, *within, "discard")
        elif action.options and isinstance(action.does, do.Move):
            sorts = {option: Range(0, routes[0].piece.copies) for option, routes in action.options.items()}
            by = _side(action.does.by, action.source)
            yield decision(turn_facts.cards, name, by, sorts, *within, "cards", sorts=sorts)
        if action.lifts:
            yield decision(turn_facts.lifted, name, side, action.candidates(FROM), *within, "counters")
        if action.spreads:
            yield decision(facts.spread, name, side, action.candidates(ON), *within, "spread")

    for moment in scene.moments:
        if moment == START and scene.offer:
            if scene.step and not scene.offer.is_copied:
                yield decision(turn_facts.declaration, (), ATTACKER, [ONLY], "attack")
            yield from coins(facts.ATTACK_COIN, facts.CONFUSION, facts.TAILS_CANCELS)
            if scene.copies and (copy := scene.offer.text.copies):
                sorts = {ONLY: Range(0, len(scene.copies))}
                yield decision(turn_facts.copied, (), _side(copy.by, scene.offer.source), sorts, "copies", sorts=sorts)
        elif moment == DAMAGE:
            yield from of_the_attack()
        elif moment in scene.actions:
            yield from of_an_action(scene.actions[moment])
    yield from coins(facts.PRIZE_COINS)


def place_of(scene: Scene) -> tuple[str, ...]:
    """Where its decisions stand under `choices`, with an action's title for its place in the list."""
    if scene.step in CLOSING_KEYS:
        return (CLOSING_KEYS[scene.step],)
    return (ACTIONS, PROMOTES if scene.verb == "promote" else title_of(scene)) if scene.step else ()


def title_of(scene: Scene) -> str:
    """The attack, the Ability or the card."""
    source = scene.source
    if scene.offer:
        return scene.offer.text.name or scene.verb
    return (source and (source.part or source.card)) or (scene.plays.name if scene.plays else scene.verb)


def trigger_of(action: Action) -> str:
    """The Ability or the card whose trigger it belongs to, if it does."""
    while action.under:
        action = action.under[0]
    return action.source.part or action.source.card if action.occasion else ""


def _key_of_a_target(scene: Scene, action: Action, end: str) -> str:
    """An attack's single counter is a spread of one."""
    if scene.verb == "promote":
        return action.source.side
    does, chosen = action.does, action.chosen(end)
    if scene.offer and chosen and isinstance(does, do.PutCounters) and chosen.count == 1:
        amount = does.amount
        number = scene.offer.stated.get((amount.given, amount.index)) if isinstance(amount, Stated) else amount
        return "spread" if number == 1 else end
    return end


def _side(whose: Whose, source: Source) -> str:
    return sides_of(whose, source)[0]
