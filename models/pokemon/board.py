"""A battle as the rules see it: the table, its givens, and the scene that is being played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, partial
from typing import Any, TypeAlias

from cardproof.models.pokemon import givens, turn_facts
from cardproof.models.pokemon.facts import ONLY
from cardproof.models.pokemon.input.readers import read_resistance, read_weakness
from cardproof.models.pokemon.input.scenario import Battle, Pokemon
from cardproof.models.pokemon.input.typed import amounts_in
from cardproof.models.pokemon.table.decisions import decisions_in
from cardproof.models.pokemon.table.laying import laid_out
from cardproof.models.pokemon.table.scenes import Action, Scene
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.turn_facts import OVER, TURN
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, prizes_for
from cardproof.plugin import FLAG, Decision, Extension, Given, Play, Range
from cardproof.plugin.declaring import Givens, state
from cardproof.plugin.reading import ANY, QuestionError, at
from cardproof.plugin.writing import tr

_OF_AN_ATTACK = (
    *(givens.base_damage, givens.tails_cancels, givens.flips, givens.per_heads, givens.recoil, givens.bench_damage),
    *(givens.bench_targets, givens.own_bench_damage, givens.ignores, givens.amount, givens.cost),
)


class Arena:
    """A lone attack is one scene. Otherwise there is a `turn`, and each of its steps sees its own."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.table = battle, Table(battle)
        self.stage, self.scene, self.turn = laid_out(self.table)
        self.effects, self.pokemon, self.sides = self.stage.effects, self.table.roster, self.table.sides
        self.named = {each.name: each for each in self.table.pokemon.values() if not each.evolves}
        """By the names that questions use."""
        self.givens: Givens = {}
        self.restates: Mapping[Given[Any, *tuple[Any, ...]], Callable[..., Any]] = {}
        self._faces: dict[str, Arena] = {}
        for side, player in self.table.players.items():
            state(self.givens, player, side)
        for name, pokemon in self.pokemon.items():
            with at(*self.pokemon.places[name]):
                self._state_pokemon(name, pokemon)
        self._state_attack()
        self.decisions = list(self._decisions())

    @cached_property
    def extension(self) -> Extension | None:
        if not self.table.has_text:
            return None

        from cardproof.models.pokemon.rules.extension import extension_for

        return extension_for(self.turn)

    def in_step(self, step: str) -> Arena:
        if step not in self._faces:
            assert self.turn
            face = self._faces[step] = copy(self)
            face.scene = self.turn.scenes[step]
            face.restates = {givens.prizes_left: _less_those_taken, **_givens_of(face.scene)}
            if face.scene.offer or face.scene.actions:
                face.named, face.decisions = self.table.pokemon, [it for it in self.decisions if it.step == step]
        return self._faces[step]

    @property
    def actions(self) -> Mapping[str, Action]:
        return self.scene.actions

    @property
    def coins(self) -> Mapping[str, tuple[str, ...]]:
        return self.scene.coins

    @property
    def amounts(self) -> list[str]:
        stated = (
            self.scene.offer.stated if self.turn and self.scene.offer and self.scene.offer.source.card else self.givens
        )
        return [index[0] for given, index in stated if given is givens.amount]

    @property
    def attacker(self) -> str:
        """The Attacking Pokémon or, where no attack is under way, the one that was Active at first."""
        return self.scene.attacker or self.sides[ATTACKER][0]

    @property
    def active(self) -> str:
        """The defender's Active Pokémon at first."""
        return self.sides[DEFENDER][0]

    def side_of(self, pokemon: str) -> str:
        return self.table.pokemon[pokemon].side

    def states(self, given: Given[Any, *tuple[Any, ...]], *index: str) -> bool:
        return (given, index) in self.givens

    def traits_held(self) -> set[str]:
        return {index[1] for given, index in self.givens if given is givens.trait}

    def effects_with(self, given: Given[Any, str, str], holders: Sequence[str]) -> list[tuple[str, str]]:
        """The holders' effects that state this value, or leave it unknown."""
        return [(name, each) for name in holders for each in self.effects[name] if self.states(given, name, each)]

    def namesakes_before(self, holder: str, effect: str, holders: Sequence[str]) -> list[tuple[str, str]]:
        """For an effect that may not stack: the holders' earlier ones of its name that may not either."""
        limited = self.effects_with(givens.stacks, holders)
        earlier = limited[: limited.index((holder, effect))] if (holder, effect) in limited else []
        return [
            (who, each) for who, each in earlier if self.effects[who][each].name == self.effects[holder][effect].name
        ]

    def _state_pokemon(self, name: str, pokemon: Pokemon) -> None:
        state(self.givens, pokemon, name)
        if pokemon.prizes is None:
            if prizes_for(pokemon.tags) != prizes_for((*pokemon.tags, *pokemon.maybe)):
                raise QuestionError(tr("its Prizes would hang on a tag in 'maybe'; give 'prizes'"), ("maybe",))
            self.givens[givens.prize_value, (name,)] = prizes_for(pokemon.tags)
        for kind, amount in map(read_weakness, pokemon.weakness):
            self.givens[givens.doubled_by if amount is None else givens.weakness, (name, kind)] = (
                True if amount is None else amount
            )
        for kind, amount in map(read_resistance, pokemon.resistance):
            self.givens[givens.resistance, (name, kind)] = amount or 0
        for label, effect in self.effects[name].items():
            state(self.givens, effect, name, label)
            for given, what in ((givens.prevents_damage, "damage"), (givens.prevents_effects, "effects")):
                if effect.prevents in (what, "all", ANY):
                    self.givens[given, (name, label)] = FLAG if effect.prevents == ANY else True
        if not any(holder == name and self.effects[name][label].hp for holder, label in self.effects.clauses):
            _check_remaining(name, pokemon)

    def _state_attack(self) -> None:
        attack, offer = self.battle.attack, self.scene.offer
        if attack and self.battle.named_attack is None:
            state(self.givens, attack)
            self.givens |= {(givens.amount, (name,)): amount for name, amount in amounts_in(attack).items()}
            self.givens |= {(givens.cost, (kind,)): count for kind, count in Counter(attack.cost).items()}
        elif offer:
            self.givens |= offer.stated
        if offer and not offer.checks_cost:
            self.givens = {key: value for key, value in self.givens.items() if key[0] is not givens.cost}
        if not self.table.has_text:
            units = (kind for each in self.table.pokemon[self.attacker].labels for (kind,) in each.units)
            self.givens |= {(givens.provided, (kind,)): count for kind, count in Counter(units).items()}

    def _decisions(self) -> Iterator[Decision]:
        if not self.turn:
            yield from decisions_in(self.scene)
            return
        sorts = {ONLY: Range(0, len(self.turn.choices))}
        yield Decision(
            turn_facts.move, (), ATTACKER, (ONLY,), ("actions",), sorts=sorts, listed_under=("actions",), step=TURN
        )
        yield from (each for step, scene in self.turn.scenes.items() if step != OVER for each in decisions_in(scene))


def _less_those_taken(play: AttackPlay, stated: Any, side: str) -> Any:
    return stated - turn_facts.prizes_so_far(play, side)


def _givens_of(scene: Scene) -> dict[Any, Callable[..., Any]]:
    """A typed attack's are the scenario's own. What is no attack has none."""

    def printed(given: Any, play: AttackPlay, stated: Any, *index: str) -> Any:
        return scene.offer.stated.get((given, index), given.default) if scene.offer else given.default

    is_its_own = scene.offer.source.card if scene.offer else scene.actions
    return {each: partial(printed, each) for each in _OF_AN_ATTACK} if is_its_own else {}


def _check_remaining(name: str, pokemon: Pokemon) -> None:
    highest = [
        each.high if isinstance(each, Range) else each for each in (pokemon.hp, *(e.hp for e in pokemon.effects))
    ]
    if None in highest:
        return
    full = sum(each or 0 for each in highest)
    left, damage = (each.low if isinstance(each, Range) else each for each in (pokemon.remaining, pokemon.damage))
    if full < (left or 1):
        if left:
            raise QuestionError(
                tr(
                    "{name} has {full} HP, so it cannot have {left} remaining; lower it",
                    name=name,
                    full=full,
                    left=left,
                ),
                ("remaining",),
            )
        raise QuestionError(tr("its effects leave {name} with no HP before the attack; raise it", name=name), ("hp",))
    if damage and damage >= full:
        raise QuestionError(
            tr(
                "{name} has {full} HP, so {damage} damage would have Knocked it Out; lower it",
                name=name,
                full=full,
                damage=damage,
            ),
            ("damage",),
        )


AttackPlay: TypeAlias = Play[Arena]
