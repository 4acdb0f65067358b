"""Who stands where, and what the attack does in which order: a validated battle, laid out for the rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any, TypeAlias

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.facts import DAMAGE, END, ONLY, START
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF, SPREAD, Action
from cardproof.models.pokemon.input.readers import read_resistance, read_weakness
from cardproof.models.pokemon.input.scenario import Battle, Effect, Pokemon
from cardproof.models.pokemon.words import (
    ATTACKER,
    BASIC_ENERGY,
    COLORLESS,
    CONFUSED,
    DEFENDER,
    ENERGY,
    SPECIAL_ENERGY,
    UNTIL_TAILS,
    prizes_for,
)
from cardproof.plugin import CHANCE, FLAG, Decision, Given, Play, Range
from cardproof.plugin.declaring import Givens, Roster, state
from cardproof.plugin.reading import ANY, Path, QuestionError, at


class Arena:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.attack = battle, battle.attack
        self.givens: Givens = {}
        self.pokemon = Roster[Pokemon]("Pokémon", "unnamed ones are A1, A2, ... and D1, D2, ...")
        self.effects: dict[str, dict[str, Effect]] = {}
        """Each Pokémon's effects and Energy, under names that tell them apart."""
        self.sides: dict[str, list[str]] = {ATTACKER: [], DEFENDER: []}
        """The Active first."""
        for side, player, letter in ((ATTACKER, battle.attacker, "A"), (DEFENDER, battle.defender, "D")):
            state(self.givens, player, side)
            for place, pokemon in enumerate((player.active, *player.bench)):
                path: Path = (side, "bench", place - 1) if place else (side, "active")
                with at(*path):
                    self._seat(side, pokemon.name or f"{letter}{place + 1}", pokemon)
        self.attacker, *own_bench = self.sides[ATTACKER]
        self.active, *bench = self.sides[DEFENDER]
        self.places = {
            SELF: [self.attacker],
            "own bench": own_bench,
            "own": self.sides[ATTACKER],
            ACTIVE: [self.active],
            BENCH: bench,
            "opposing": self.sides[DEFENDER],
            "both actives": [self.attacker, self.active],
        }

        before, after = _numbered("before", self.attack.before), _numbered("after", self.attack.after)
        self.actions: dict[str, Action] = before | after
        self.bonuses = _numbered("bonus", self.attack.bonus)
        self.moments = [START, *before, DAMAGE, *after, END]
        self.previous = {later: earlier for earlier, later in pairwise(self.moments)}
        self._state_attack()

        self.coins = {purpose: tuple(each) for purpose, each in self._coins().items() if each}
        hits_some = self.attack.bench_damage != 0
        self.targets = self.places["opposing" if self.attack.or_active else BENCH] if hits_some else []
        """Those that Bench damage could go to."""
        self.decisions = list(self._decisions())

    def side_of(self, pokemon: str) -> str:
        return ATTACKER if pokemon in self.sides[ATTACKER] else DEFENDER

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

    def of_kind(self, pokemon: str, kind: str) -> list[str]:
        kinds = (BASIC_ENERGY, SPECIAL_ENERGY) if kind == ENERGY else (kind,)
        return [name for name, effect in self.effects[pokemon].items() if effect.kind in kinds]

    def energy_of(self, pokemon: str) -> list[tuple[str, str]]:
        """Each unit with the effect that provides it.

        A card that names none is one Colorless, unless the Pokémon lists its `energy`, which then includes it.
        """
        unlisted = self.unspecified_energy(pokemon) if self.pokemon[pokemon].energy is None else []
        named = [(name, unit) for name, effect in self.effects[pokemon].items() for unit in effect.provides]
        return named + [(name, COLORLESS) for name in unlisted]

    def unspecified_energy(self, pokemon: str) -> list[str]:
        effects = self.effects[pokemon]
        return [name for name in self.of_kind(pokemon, ENERGY) if "provides" not in effects[name].model_fields_set]

    def reached_by(self, action: Action) -> list[str]:
        """The Pokémon that an action could do something to."""
        if action.discard:
            return [self.active]
        return self.places[action.among if action.to == SPREAD else action.to or SELF]

    def _seat(self, side: str, name: str, pokemon: Pokemon) -> None:
        self.sides[side].append(self.pokemon.enter(name, pokemon))
        state(self.givens, pokemon, name)
        if pokemon.prizes is None:
            if prizes_for(pokemon.tags) != prizes_for((*pokemon.tags, *pokemon.maybe)):
                raise QuestionError("its Prizes would hang on a tag in 'maybe'; give 'prizes'", ("maybe",))
            self.givens[givens.prize_value, (name,)] = prizes_for(pokemon.tags)
        for kind, amount in map(read_weakness, pokemon.weakness):
            self.givens[givens.doubled_by if amount is None else givens.weakness, (name, kind)] = (
                True if amount is None else amount
            )
        for kind, amount in map(read_resistance, pokemon.resistance):
            self.givens[givens.resistance, (name, kind)] = amount or 0
        basic = (Effect(name=f"{kind} energy", kind=BASIC_ENERGY, provides=[kind]) for kind in pokemon.energy or ())
        self.effects[name] = _told_apart([*pokemon.effects, *basic])
        for label, effect in self.effects[name].items():
            state(self.givens, effect, name, label)
            for given, what in ((givens.prevents_damage, "damage"), (givens.prevents_effects, "effects")):
                if effect.prevents in (what, "all", ANY):
                    self.givens[given, (name, label)] = FLAG if effect.prevents == ANY else True
        _check_remaining(name, pokemon)

    def _state_attack(self) -> None:
        state(self.givens, self.attack)
        amounts = {name: bonus.damage for name, bonus in self.bonuses.items()} | {
            name: action.heal if action.counters is None else action.counters for name, action in self.actions.items()
        }
        self.amounts = {name: amount for name, amount in amounts.items() if amount is not None}
        self.givens |= {(givens.amount, (name,)): amount for name, amount in self.amounts.items()}
        self.cost = Counter(self.attack.cost) if self.pokemon[self.attacker].energy is not None else Counter()
        self.provided = Counter(unit for _, unit in self.energy_of(self.attacker))
        self.givens |= {(givens.cost, (kind,)): count for kind, count in self.cost.items()}
        self.givens |= {(givens.provided, (kind,)): count for kind, count in self.provided.items()}

    def _coins(self) -> dict[str, Sequence[str]]:
        flips = self.attack.flips
        most_flips = flips.high if isinstance(flips, Range) else flips
        stopping = self.effects_with(givens.attack_coin, [self.attacker])
        return {
            facts.ATTACK_COIN: [name for it, name in stopping if self.givens[givens.attack_coin, (it, name)]],
            facts.CONFUSION: [ONLY] * self.states(givens.trait, self.attacker, CONFUSED),
            facts.TAILS_CANCELS: [ONLY] * bool(self.attack.tails_cancels),
            facts.FLIPS: [str(place + 1) for place in range(most_flips if isinstance(most_flips, int) else 0)],
        }

    def _decisions(self) -> Iterator[Decision]:
        for purpose, coins in self.coins.items():
            yield Decision(facts.coin, (purpose,), CHANCE, coins, ("coins",), purpose)
        if self.attack.flips == UNTIL_TAILS:
            yield Decision(facts.run_of_heads, (), CHANCE, (ONLY,), ("coins",))
        if self.targets and self.attack.bench_targets != "all":
            yield Decision(facts.bench_target, (), ATTACKER, tuple(self.targets), ("bench_targets",))
        for name, action in self.actions.items():
            if action.optional:
                yield Decision(facts.takes_option, (name,), ATTACKER, (ONLY,), ("optional",), f"{name} or not")
            if action.discard and not action.all and (cards := self.of_kind(self.active, action.discard)):
                yield Decision(facts.discard, (name,), ATTACKER, tuple(cards), ("discard",), name)
            if action.to == SPREAD and (among := self.reached_by(action)):
                yield Decision(facts.spread, (name,), ATTACKER, tuple(among), ("spread",), name)


def _numbered(key: str, parts: Sequence[Any]) -> dict[str, Any]:
    return {f"{key} {place + 1}": part for place, part in enumerate(parts)}


def _told_apart(effects: Sequence[Effect]) -> dict[str, Effect]:
    named: dict[str, Effect] = {}
    for effect in effects:
        name = effect.name or effect.kind or "effect"
        names = (name if copy == 1 else f"{name} ({copy})" for copy in range(1, len(named) + 2))
        named[next(each for each in names if each not in named)] = effect
    return named


def _check_remaining(name: str, pokemon: Pokemon) -> None:
    highest = [
        each.high if isinstance(each, Range) else each for each in (pokemon.hp, *(e.hp for e in pokemon.effects))
    ]
    lowest = pokemon.remaining.low if isinstance(pokemon.remaining, Range) else pokemon.remaining
    if None not in highest and (full := sum(each or 0 for each in highest)) < (lowest or 1):
        if lowest:
            raise QuestionError(f"{name} has {full} HP, so it cannot have {lowest} remaining; lower it", ("remaining",))
        raise QuestionError(f"its effects leave {name} with no HP before the attack; raise it", ("hp",))


AttackPlay: TypeAlias = Play[Arena]
