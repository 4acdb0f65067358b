"""Who fights whom, or could: a validated combat, laid out for the rules."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeAlias

from cardproof.models.mtg import facts, givens
from cardproof.models.mtg.input.lineup import Assumed, Lineup, NextTurn
from cardproof.models.mtg.input.qualities import check_quality, protected_quality
from cardproof.models.mtg.input.scenario import Combat, Creature, Planeswalker, Player, read_deals
from cardproof.models.mtg.keywords import BANDING, INDESTRUCTIBLE
from cardproof.models.mtg.words import ATTACKER, DAMAGE_STEPS, DEFENDER, HOME, PLAYER, TARGET
from cardproof.plugin import FLAG, Decision, Extension, Num, Omission, OneOf, Play, Range, Unread
from cardproof.plugin.declaring import Givens, Roster, declared_in, state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, folded
from cardproof.plugin.writing import listing, tr

if TYPE_CHECKING:
    from cardproof.models.mtg.abilities.arrangement import Arrangement
    from cardproof.models.mtg.counter_attack.playing import CounterAttack
    from cardproof.models.mtg.rules.whole_board.now import Now

MOST_OPEN_PAIRS = 2_500
"""Of an attacker and a creature whose blocks are open."""
_RANKS: dict[object, int] = {key: rank for rank, key in enumerate(declared_in(givens))}


class Battlefield:
    """These first attributes are for `whole_board` to set, on a board with abilities."""

    abilities: Arrangement | None = None
    arrangement: Arrangement | None = None
    """The same, but of any table, though its abilities come to nothing."""
    extension: Extension | None = None
    now: Callable[[CombatPlay], Now] | None = None
    """How things stand in the step whose rule is asking, with effects applied."""
    by_an_ability: Callable[[CombatPlay, str, str], Num]
    face_of: Callable[[str], Battlefield]
    is_in_a_window = False
    """Then the sources and recipients of damage are those of abilities."""
    losing: Collection[str] = ()
    """Those that an effect may take a keyword from."""
    unread: Sequence[Unread] = ()
    omissions: Sequence[Omission] = ()

    @classmethod
    def of(cls, combat: Combat) -> Battlefield:
        lineup = Lineup.of(combat)
        with lineup.placing_errors():
            return cls(lineup)

    def __init__(self, combat: Lineup) -> None:
        self.permanents = Roster[Creature | Planeswalker](
            "permanents",
            tr("unnamed creatures are A1, A2, ... and B1, B2, ..."),
            is_reserved=lambda name: name in (PLAYER, HOME) or folded(name) == ANY,
        )
        self.attackers = self.permanents.enter_all(combat.attackers, "attackers", "A")
        self.blockers = self.permanents.enter_all(combat.blockers, "blockers", "B")
        self.planeswalkers = self.permanents.enter_all(combat.planeswalkers, "planeswalkers")
        self.creatures = self.attackers | self.blockers
        self.lineup, self.next_turn = combat, combat.next_turn
        needs_none = combat.attacker.hand or combat.attacker.could_have or self.next_turn is NextTurn.THIS_ONE
        if not (self.attackers or needs_none):
            raise QuestionError(tr("a combat needs at least one attacker"), ("attackers",))
        self.sides = {ATTACKER: self.attackers, DEFENDER: self.blockers}
        self.dealers: Mapping[str, Collection[str]] = self.sides
        """Each side's sources of damage."""
        self.stated = {side: tuple(creatures) for side, creatures in self.sides.items()}
        """The question's creatures, without the tokens that may be made."""
        self.table, self.turns, self.revised = combat.table, combat.turns, combat.revised
        self.framing = combat.framing
        self.granted: dict[str, tuple[str, ...]] = {}
        """The keywords that effects may give, for each permanent or side whose keywords they may change."""
        self.counter_kinds: dict[str, tuple[str, ...]] = {}
        players = {ATTACKER: combat.attacker, DEFENDER: combat.defender}
        self.sides_with_life = [side for side, player in players.items() if player.life is not None]
        self.own_types = {each for creature in self.creatures.values() for each in creature.types}
        self.changes = {
            name: each.after_first_strike for name, each in self.creatures.items() if each.after_first_strike
        }
        exposed: dict[str, Creature | Planeswalker | Player] = {**self.permanents, PLAYER: combat.defender}
        self.shielded = {name: None for name, each in exposed.items() if each.prevent not in (0, "all")}
        self.commanders = [name for name, each in self.attackers.items() if each.commander_damage is not None]

        self.assumed = {
            name: combat.assumed.get(name, Assumed.BLOCKS)
            for name, each in self.blockers.items()
            if each.blocks is None
        }
        """The blockers whose `blocks` the question leaves out."""
        self.undeclared = {name for name, each in self.creatures.items() if ANY in (each.attacks, each.blocks)}
        """The creatures whose attack or blocks are still to be decided."""
        self.undeclared |= {name for name, each in self.assumed.items() if each in (Assumed.IF_ABLE, Assumed.LEFT_OPEN)}
        if len(self.undeclared.intersection(self.blockers)) * len(self.attackers) > MOST_OPEN_PAIRS:
            raise QuestionError(
                tr("attackers times open blockers may be at most {most:,}", most=MOST_OPEN_PAIRS), ("blockers",)
            )
        self.targets: dict[str, tuple[str, ...]] = {}
        """The player or planeswalker that each attacker attacks, or all that it could."""
        self.written_blockers: dict[str, dict[str, None]] = {name: {} for name in self.attackers}
        self.written_blocks: dict[str, list[str]] = defaultdict(list)
        self.givens: Givens = {}
        for name, creature in self.creatures.items():
            with at(*self.permanents.places[name]):
                self._join_combat(name, creature)
                self._check(name, creature)
                self.givens |= _in_order(_stated_of(name, creature))
        defending: Givens = {}
        for name, planeswalker in self.planeswalkers.items():
            state(defending, planeswalker, name)
        state(defending, combat.defender, PLAYER, only=["prevent"])
        self.givens |= _in_order(defending)
        for side, player in players.items():
            for key in ("poison", "life"):
                state(self.givens, player, side, only=[key])

        self.raising = {name for name, each in self.creatures.items() if each.deals is not None}
        if self.table:
            # Imported here, so that a plain combat never pays for it.
            from cardproof.models.mtg import whole_board

            whole_board.furnish(self, self.table)
        self._refuse_the_dead()
        self._relate()
        if self.abilities:
            whole_board.finish(self)

    @property
    def beyond_their_sorts(self) -> Collection[object]:
        """A card may be printed with no toughness."""
        return {(givens.toughness, (name,)) for name in self.creatures} if self.abilities else ()

    @cached_property
    def counter_attack(self) -> CounterAttack:
        from cardproof.models.mtg.counter_attack.playing import CounterAttack

        return CounterAttack(self)

    def in_step(self, step: str) -> Battlefield:
        return self.face_of(step)

    def _relate(self) -> None:
        self.contenders = {name: None for name in self.attackers if HOME not in self.targets[name]}
        """The creatures that attack, or may."""
        self.open_attackers = [name for name in self.attackers if name in self.undeclared]
        self.open_blockers = [name for name in self.blockers if name in self.undeclared and self.contenders]
        self.undeclared = {*self.open_attackers, *self.open_blockers}
        self.bands = self._bands()
        """Each attacker's band, which may be itself alone."""
        self.opponents = self._opponents()
        """The creatures that may block an attacker, and the attackers that a blocker may block."""
        self.recipients = {name: tuple(self._recipients(name)) for name in self.creatures}
        """All that a creature could assign damage to, under any rule."""
        self.sources: dict[str, list[str]] = {name: [] for name in (*self.permanents, PLAYER)}
        for source, recipients in self.recipients.items():
            for recipient in recipients:
                self.sources[recipient].append(source)
        self.raisers = {
            name: raisers
            for name in self.shielded
            if (raisers := tuple(each for each in self.sources[name] if each in self.raising))
        }
        """For a shield, the sources whose damage it may stop either before or after that is raised."""
        banding = {name for name in self.creatures if BANDING in self.keywords_ever_of(name)}
        self.handed = {name for name, opponents in self.opponents.items() if banding.intersection(opponents)}
        """The creatures whose damage banding may have the other player divide."""
        self.decisions = [*self._declarations(), *self._divisions()]

    def side_of(self, recipient: str) -> str:
        if self.abilities and recipient in self.abilities.cards:
            return self.abilities.cards[recipient].side
        return ATTACKER if recipient in self.attackers else DEFENDER

    def keywords_of(self, creature: str) -> tuple[str, ...]:
        """Those that it has or may have as combat begins, copies included."""
        if creature not in self.creatures:
            card = self.abilities and self.abilities.cards.get(creature)
            return card.keywords if card else ()
        return (*self.creatures[creature].keywords, *self.creatures[creature].maybe)

    def keywords_ever_of(self, creature: str) -> tuple[str, ...]:
        later = self.changes[creature].keywords if creature in self.changes else None
        return (*self.keywords_of(creature), *(later or ()))

    def permanent_named(self, text: str) -> str:
        return find_name(text, self.permanents, "creature or planeswalker")

    def _join_combat(self, name: str, creature: Creature) -> None:
        attacking = name in self.attackers
        for key in ("blocks",) if attacking else ("attacks", "blocked", "band"):
            if getattr(creature, key) not in (None, False):
                whose = "blockers" if attacking else "attackers"
                raise QuestionError(
                    tr("{key!r} is for {whose}, and {name} is not one; remove it", key=key, whose=whose, name=name),
                    (key,),
                )
        if attacking and creature.attacks == HOME:
            self.targets[name] = (HOME,)
        elif attacking:
            targets = (PLAYER, *self.planeswalkers)
            with at("attacks"):
                is_open = name in self.undeclared
                self.targets[name] = (
                    targets if is_open else (find_name(creature.attacks or PLAYER, targets, "player or planeswalker"),)
                )
        elif creature.blocks is None and len(self.attackers) > 1:
            example = next(iter(self.attackers))
            raise QuestionError(
                tr(
                    "there are several attackers, so say which {name} blocks: 'blocks: {example}', [], or any",
                    name=name,
                    example=example,
                )
            )
        elif name not in self.undeclared and self.assumed.get(name) is not Assumed.STAYS_OUT:
            with at("blocks"):
                for attacker in self.attackers if creature.blocks is None else self._attackers_named(creature.blocks):
                    if name in self.written_blockers[attacker]:
                        raise QuestionError(tr("{attacker!r} is listed twice; keep one", attacker=attacker))
                    self.written_blockers[attacker][name] = None
                    self.written_blocks[name].append(attacker)

    def _attackers_named(self, texts: Sequence[str]) -> list[str]:
        """One text may list several, as the short form does: "A1, A2 and A3"."""
        if len(texts) == 1 and texts[0] not in self.attackers and folded(texts[0]) not in map(folded, self.attackers):
            texts = [part.strip() for part in re.split(",|、| and ", texts[0]) if part.strip()] or texts
        return [find_name(text, self.attackers, "attacker") for text in texts]

    def _check(self, name: str, creature: Creature) -> None:
        for keyword in self.keywords_ever_of(name):
            with at("keywords"):
                if quality := protected_quality(keyword):
                    check_quality(quality, self.own_types)
        if name in self.changes and (cause := self.changes[name].if_dies) is not None:
            with at("after_first_strike", "if_dies"):
                self.permanent_named(cause)

    def _refuse_the_dead(self) -> None:
        """Where effects may have a say, the first check of state-based actions does."""
        for name, creature in () if self.abilities else self.creatures.items():
            least_damage = creature.damage.low if isinstance(creature.damage, Range) else creature.damage
            most_toughness = creature.toughness.high if isinstance(creature.toughness, Range) else creature.toughness
            if (
                most_toughness
                and (least_damage or 0) >= most_toughness
                and INDESTRUCTIBLE not in self.keywords_of(name)
            ):
                raise QuestionError(
                    tr(
                        "{name} has lethal damage marked on it, and would have died before combat; lower it below the"
                        " toughness of {most}",
                        name=name,
                        most=most_toughness,
                    ),
                    (*self.permanents.places[name], "damage"),
                )

    def _bands(self) -> dict[str, tuple[str, ...]]:
        labelled: dict[str, list[str]] = defaultdict(list)
        for name, creature in self.attackers.items():
            if creature.band is not None:
                labelled[folded(creature.band)].append(name)
        for band in labelled.values():
            with at(*self.permanents.places[band[-1]], "band"):
                if len(without := [name for name in band if BANDING not in self.keywords_of(name)]) > 1:
                    raise QuestionError(
                        tr("a band may have one creature without banding, and has {without}", without=listing(without))
                    )
                if len({self.targets[name] for name in band if name not in self.undeclared} - {(HOME,)}) > 1:
                    raise QuestionError(tr("{band} are one band, so give them the same 'attacks'", band=listing(band)))
        return {name: (name,) for name in self.attackers} | {
            name: tuple(band) for band in labelled.values() for name in band
        }

    def _opponents(self) -> dict[str, list[str]]:
        opponents: dict[str, list[str]] = {name: [] for name in self.creatures}
        for blocker in self.blockers:
            written = dict.fromkeys(each for name in self.written_blocks[blocker] for each in self.bands[name])
            for attacker in filter(
                self.contenders.__contains__, self.attackers if blocker in self.undeclared else written
            ):
                opponents[blocker].append(attacker)
                opponents[attacker].append(blocker)
        return opponents

    def _recipients(self, creature: str) -> Iterator[str]:
        yield from self.opponents[creature]
        if creature in self.contenders:
            yield from (*(each for each in self.targets[creature] if each != PLAYER), PLAYER)

    def _declarations(self) -> Iterator[Decision]:
        for name in self.open_attackers:
            sorts = {TARGET: OneOf((HOME, *self.targets[name]))}
            yield Decision(facts.attack, (name,), ATTACKER, (TARGET,), ("attacks", name), sorts=sorts)
        for name in self.open_blockers:
            yield Decision(facts.block, (name,), DEFENDER, tuple(self.contenders), ("blocks", name))
        for name, opponents in self.opponents.items():
            if len(opponents) > 1:
                places = dict.fromkeys(opponents, Range(0, len(opponents) - 1))
                yield Decision(
                    facts.order, (name,), self.side_of(name), tuple(opponents), ("order", name), sorts=places
                )

    def _divisions(self) -> Iterator[Decision]:
        for step in DAMAGE_STEPS:
            for side, other in ((ATTACKER, DEFENDER), (DEFENDER, ATTACKER)):
                for name in self.sides[side]:
                    yield Decision(facts.assignment, (name, step), side, self.recipients[name], ("assign", step, name))
                for name in self.sides[other] if self.handed else ():
                    if name in self.handed:
                        among = tuple(self.opponents[name])
                        yield Decision(facts.handed_assignment, (name, step), side, among, ("assign", step, name))
            for name in self.shielded:
                side, it = self.side_of(name), (name, step)
                if raisers := self.raisers.get(name):
                    yield Decision(facts.prevention_first, it, side, raisers, ("prevent_first", step, name), "shields")
                yield Decision(
                    facts.prevention, it, side, tuple(self.sources[name]), ("prevent", step, name), "shields"
                )


CombatPlay: TypeAlias = Play[Battlefield]


def _in_order(stated: Givens) -> Givens:
    return dict(sorted(stated.items(), key=lambda item: _RANKS[item[0][0]]))


def _stated_of(name: str, creature: Creature) -> Givens:
    stated: Givens = {}
    state(stated, creature, name)
    if creature.damage_by != "power":
        stated[givens.by_toughness, (name,)] = FLAG if creature.damage_by == ANY else True
    if creature.deals is not None:
        factor, extra = read_deals(creature.deals)
        stated |= {(givens.multiplied, (name,)): factor != 1, (givens.extra_damage, (name,)): extra}
    if creature.after_first_strike:
        state(stated, creature.after_first_strike, name)
    return stated
