"""The scene of an attack."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.facts import ANSWER, DAMAGE, ONLY
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.attacks import as_given
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Source
from cardproof.models.pokemon.table.scenes import ON, Action, Offer, Scene
from cardproof.models.pokemon.table.scripting import Script, Stage, Thread, asks_what_was_done
from cardproof.models.pokemon.words import CONFUSED, DEFENDER, MOST_FLIPS
from cardproof.plugin import Range


def attack_scene(stage: Stage, offer: Offer) -> Scene:
    table, text = stage.table, offer.text
    stated = dict(offer.stated)
    scene = Scene(verb="attack", source=offer.source, offer=replace(offer, stated=stated))
    scene.coins = {purpose: each for purpose, each in _stopping_coins(stage, offer).items() if each}
    script, sight = Script(stage, scene, is_late=True), Foresight(table, offer.source)
    thread = Thread(offer.source, is_heeded=not offer.source.card or asks_what_was_done(text))
    script.write("before", text.before, thread)
    scene.at_damage = Action(DAMAGE, None, offer.source, last=thread.last, that=thread.that)
    scene.moments.append(DAMAGE)
    if flips := _most_flips(stage, offer, sight):
        scene.coins[facts.FLIPS] = tuple(str(each + 1) for each in range(flips))
    those = thread.that.reach if isinstance(thread.that, Action) else ()
    scene.hits = [(each, Foresight(table, offer.source, those).candidates(each.who)) for each in text.hits]
    damaged = [*table.sides[DEFENDER][: 1 if table.is_still else None], *(it for _, each in scene.hits for it in each)]
    damaged = list(dict.fromkeys(damaged))
    _wager(scene, stage, facts.SHIELD_COINS, (do.Prevents, do.Survives), damaged)
    if text.hits and it.Pronoun.THAT in within(text.after, it.Pronoun):
        thread.that = scene.at_damage
        scene.at_damage.ends[ON] = text.hits[-1].who, scene.hits[-1][1]
    script.write("after", text.after, thread)
    script.set_off("after")
    script.answer(ANSWER, Event.DAMAGED, damaged)
    script.set_off(ANSWER)
    script.finish([*damaged, offer.attacker])
    wager_prizes(scene, stage)
    if offer.source.card:
        _state_amounts(scene, stated)
    return scene


def wager_prizes(scene: Scene, stage: Stage) -> None:
    _wager(scene, stage, facts.PRIZE_COINS, (do.GivesUp,), [it for it in stage.table.pokemon if it in scene.at_risk])


def _stopping_coins(stage: Stage, offer: Offer) -> dict[str, tuple[str, ...]]:
    keys = stage.table.pokemon[offer.attacker].keys
    stopping = (label for label, each in stage.effects[offer.attacker].items() if each.attack_coin)
    given = (*keys.conditions, *keys.maybe, *stage.early_conditions)
    return {
        facts.ATTACK_COIN: () if offer.is_copied else tuple(stopping),
        facts.CONFUSION: (ONLY,) * (CONFUSED in given and not offer.is_copied),
        facts.TAILS_CANCELS: (ONLY,) * offer.text.tails_cancels,
    }


def _most_flips(stage: Stage, offer: Offer, sight: Foresight) -> int:
    flips, typed = offer.text.flips, stage.table.battle.attack
    if isinstance(flips, str):
        return 0
    if not isinstance(flips, it.Stated):
        return min(MOST_FLIPS, sight.at_most(flips))
    stated = offer.stated.get((givens.flips, ()), 0) if offer.source.card or not typed else typed.flips
    return (stated.high or 0) if isinstance(stated, Range) else int(stated)


def _wager(scene: Scene, stage: Stage, purpose: str, kinds: tuple[type[do.Change], ...], pokemon: list[str]) -> None:
    for source, static in _on_heads(scene, stage, kinds):
        for each in filter(pokemon.__contains__, Foresight(stage.table, source).candidates(static.who)):
            coins = scene.coins.get(purpose, ())
            scene.wagers[source, static, each] = purpose, str(len(coins) + 1)
            scene.coins[purpose] = (*coins, str(len(coins) + 1))


def _on_heads(scene: Scene, stage: Stage, kinds: tuple[type[do.Change], ...]) -> Iterator[tuple[Source, Static]]:
    own = [(scene.offer.source, each) for each in scene.offer.text.statics] if scene.offer else []
    for source, static in (*(each for kind in kinds for each in stage.table.statics.get(kind, ())), *own):
        if isinstance(static.change, kinds) and getattr(static.change, "on_heads", False):
            yield source, static


def _state_amounts(scene: Scene, stated: dict[Any, Any]) -> None:
    """As a typed attack's are, under the names of its actions."""
    for action in (each for each in scene.actions.values() if each.is_of_the_attack):
        if isinstance(does := action.does, do.PutCounters | do.Heal) and not isinstance(does.amount, str):
            action.does = replace(does, amount=as_given(stated, does.amount, givens.amount, action.name))
