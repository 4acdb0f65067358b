"""Who fights whom: a validated combat, laid out for the rules."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from cardproof.models.errors import QuestionError, at
from cardproof.models.mtg import givens
from cardproof.models.mtg.facts import ATTACKER, DAMAGE_STEPS, DEFENDER, PLAYER, assignment, order, prevention
from cardproof.models.mtg.keywords import INDESTRUCTIBLE, protected_quality, toxic_value
from cardproof.models.mtg.qualities import known_types, singular, standing_qualities
from cardproof.models.mtg.scenario import Combat, Creature
from cardproof.models.names import find_name, folded, nearest
from cardproof.solver.facts import Decision, GivenKey
from cardproof.solver.play import Play
from cardproof.solver.sorts import FLAG, Range, Sort
from cardproof.solver.terms import Plain


class Battlefield:
    def __init__(self, combat: Combat) -> None:
        self._places: dict[str, tuple[str, int]] = {}
        self.attackers = self._named("attackers", "A", combat.attackers)
        self.blockers = self._named("blockers", "B", combat.blockers)
        self.creatures = self.attackers | self.blockers
        self.planeswalkers = {
            self._claim(each.name, "planeswalkers", place): each for place, each in enumerate(combat.planeswalkers)
        }
        if not self.attackers:
            raise QuestionError("a combat needs at least one attacker", ("attackers",))
        self.permanents = self.creatures | self.planeswalkers
        self.sides = {ATTACKER: self.attackers, DEFENDER: self.blockers}
        players = {ATTACKER: combat.attacker, DEFENDER: combat.defender}
        self.sides_with_life = [side for side, player in players.items() if player.life is not None]
        self.own_types = {each for creature in self.creatures.values() for each in creature.types}

        self.attacked: dict[str, str] = {}
        """The player or planeswalker that each attacker attacks."""
        self.opponents: dict[str, list[str]] = {name: [] for name in self.creatures}
        """An attacker's blockers, and the attackers that a blocker blocks."""
        self.givens: dict[GivenKey, Plain | Sort] = {}
        for name, creature in self.creatures.items():
            with at(*self._places[name]):
                self._join_combat(name, creature)
                self._state(name, creature)
        for name, planeswalker in self.planeswalkers.items():
            self.givens[givens.loyalty, (name,)] = planeswalker.loyalty
        for side, player in players.items():
            self.givens[givens.starting_poison, (side,)] = player.poison
            if player.life is not None:
                self.givens[givens.starting_life, (side,)] = player.life

        self.recipients = {name: tuple(self._recipients(name)) for name in self.creatures}
        """All that a creature could assign damage to, under any rule."""
        self.sources: dict[str, list[str]] = {name: [] for name in (*self.permanents, PLAYER)}
        for source, recipients in self.recipients.items():
            for recipient in recipients:
                self.sources[recipient].append(source)
        self.shielded = {name for name, creature in self.creatures.items() if creature.prevent != 0}
        self.decisions = list(self._decisions())

    def side_of(self, creature: str) -> str:
        return ATTACKER if creature in self.attackers else DEFENDER

    def keywords_of(self, creature: str) -> tuple[str, ...]:
        """Those that it has or may have, copies included."""
        return (*self.creatures[creature].keywords, *self.creatures[creature].maybe)

    def protections(self, creature: str) -> Iterator[tuple[str, str]]:
        """Each protection keyword that it has or may have, with its quality."""
        for keyword in self.keywords_of(creature):
            if quality := protected_quality(keyword):
                yield keyword, singular(quality, self.own_types)

    def toxic_abilities(self, creature: str) -> list[tuple[str, int]]:
        return [(keyword, value) for keyword in self.keywords_of(creature) if (value := toxic_value(keyword))]

    def check_quality(self, quality: str) -> None:
        """A protection that is misspelt, or from a type that is misspelt, would silently protect from nothing."""
        if singular(quality, self.own_types) not in self.own_types and quality not in standing_qualities():
            close = nearest(quality, (*standing_qualities(), *sorted(self.own_types)), cutoff=0.7)
            advice = f"did you mean {close!r}?" if close else "give a colour, a type, creatures or everything"
            raise QuestionError(f"protection from {quality!r} is not understood; {advice}")
        if close := nearest(quality, sorted(self.own_types - {quality, *known_types()}), cutoff=0.8):
            raise QuestionError(f"a creature has the unknown type {close!r}; did you mean {quality!r} there?")

    def _named(self, key: str, letter: str, creatures: Sequence[Creature]) -> dict[str, Creature]:
        return {
            self._claim(each.name or f"{letter}{place + 1}", key, place): each for place, each in enumerate(creatures)
        }

    def _claim(self, name: str, key: str, place: int) -> str:
        if name == PLAYER or folded(name) == "any":
            raise QuestionError(f"{name!r} has a meaning of its own; choose another name", (key, place, "name"))
        if name in self._places:
            raise QuestionError(
                f"two permanents are called {name!r} (unnamed creatures are A1, A2, ... and B1, B2, ...); rename one",
                (key, place, "name"),
            )
        self._places[name] = (key, place)
        return name

    def _join_combat(self, name: str, creature: Creature) -> None:
        attacking = name in self.attackers
        for key in ("blocks",) if attacking else ("attacks", "blocked"):
            if getattr(creature, key) not in (None, False):
                whose = "blockers" if attacking else "attackers"
                raise QuestionError(f"{key!r} is for {whose}, and {name} is not one; remove it", (key,))
        if attacking:
            with at("attacks"):
                targets = (PLAYER, *self.planeswalkers)
                self.attacked[name] = find_name(creature.attacks or PLAYER, targets, "player or planeswalker")
            return
        if creature.blocks is None and len(self.attackers) > 1:
            example = next(iter(self.attackers))
            raise QuestionError(f"there are several attackers, so say which {name} blocks: 'blocks: {example}', or []")
        with at("blocks"):
            for attacker in self.attackers if creature.blocks is None else self._attackers_named(creature.blocks):
                if attacker in self.opponents[name]:
                    raise QuestionError(f"{attacker!r} is listed twice; keep one")
                self.opponents[name].append(attacker)
                self.opponents[attacker].append(name)

    def _attackers_named(self, texts: Sequence[str]) -> list[str]:
        """One text may list several, as the short form does: "A1, A2 and A3"."""
        if len(texts) == 1 and texts[0] not in self.attackers and folded(texts[0]) not in map(folded, self.attackers):
            texts = [part.strip() for part in texts[0].replace(" and ", ",").split(",") if part.strip()] or texts
        return [find_name(text, self.attackers, "attacker") for text in texts]

    def _state(self, name: str, creature: Creature) -> None:
        if both := set(creature.keywords) & set(creature.maybe):
            raise QuestionError(f"{min(both)!r} is in both 'keywords' and 'maybe'; keep one", ("maybe",))
        least_damage = creature.damage.low if isinstance(creature.damage, Range) else creature.damage
        most_toughness = creature.toughness.high if isinstance(creature.toughness, Range) else creature.toughness
        if most_toughness and (least_damage or 0) >= most_toughness and INDESTRUCTIBLE not in self.keywords_of(name):
            raise QuestionError(
                f"{name} has lethal damage marked on it, and would have died before combat; "
                f"lower it below the toughness of {most_toughness}",
                ("damage",),
            )
        with at("keywords"):
            for _, quality in self.protections(name):
                self.check_quality(quality)
        it = (name,)
        self.givens |= {
            (givens.power, it): creature.power,
            (givens.toughness, it): creature.toughness,
            (givens.prior_damage, it): creature.damage,
            (givens.shield, it): creature.prevent,
            (givens.worth, it): creature.value,
            (givens.by_toughness, it): FLAG if creature.damage_by == "any" else creature.damage_by == "toughness",
            (givens.blockers_left, it): creature.blocked,
        }
        self.givens |= {(givens.keyword, (name, keyword)): True for keyword in creature.keywords}
        self.givens |= {(givens.keyword, (name, keyword)): FLAG for keyword in creature.maybe}
        self.givens |= {(givens.quality, (name, quality)): True for quality in (*creature.colors, *creature.types)}

    def _recipients(self, creature: str) -> Iterator[str]:
        yield from self.opponents[creature]
        if creature in self.attackers:
            yield from dict.fromkeys((self.attacked[creature], PLAYER))

    def _decisions(self) -> Iterator[Decision]:
        for name, opponents in self.opponents.items():
            if len(opponents) > 1:
                places = dict.fromkeys(opponents, Range(0, len(opponents) - 1))
                yield Decision(order, (name,), self.side_of(name), tuple(opponents), ("order", name), sorts=places)
        for step in DAMAGE_STEPS:
            for name, recipients in self.recipients.items():
                yield Decision(assignment, (name, step), self.side_of(name), recipients, ("assign", step, name))
            for name in self.creatures:
                if name in self.shielded:
                    sources = tuple(self.sources[name])
                    path = ("prevent", step, name)
                    yield Decision(prevention, (name, step), self.side_of(name), sources, path, round="shields")


CombatPlay: TypeAlias = Play[Battlefield]
