"""How things stand in one step of a play, with every continuous effect applied (613)."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from cardproof.models.mtg import givens
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.foresight import printed_mana_value
from cardproof.models.mtg.abilities.parts import Held, InForce, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import ATTACKS, BLOCKS, END, is_blocked
from cardproof.models.mtg.input.qualities import COLORS, CREATURE, is_creature_type
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Static
from cardproof.models.mtg.language.phrases import Ref, Stat, Status, Unsettled
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import abilities, has, power_now, toughness_now
from cardproof.models.mtg.rules.phrases import attacks, fights, is_attacking, is_declared_on
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.course import ORDER, PRIORITY, PUTTING, RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import POWER, TOUGHNESS, applies
from cardproof.models.mtg.words import ATTACKER, DEFENDER, HOME, RECIPIENT_OF
from cardproof.plugin import Bool, Num, any_of, if_, not_, total

T = TypeVar("T")

_ON_THE_STACK = frozenset((*PUTTING, *RESOLVING))


class Now:
    """With `is_declaring`, the attack or the blocks that are being declared count as made."""

    def __init__(self, play: CombatPlay, is_declaring: bool = False) -> None:
        self.play, self.step, self._is_declaring = play, play.step or END, is_declaring
        assert play.board.abilities
        self.all: Arrangement = play.board.abilities
        self.table, self.cards = self.all.sight.table, self.all.sight.cards

    def reader(self, held: Held, slot: Slot | None = None) -> Reader:
        return Reader(self, held, slot)

    def reader_of(self, each: InForce, affected: str) -> Reader:
        return Reader(self, each.held, each.slot).about(Ref.AFFECTED, affected)

    def in_force(self, thing: str, kind: type[T]) -> Iterator[tuple[T, InForce, Bool]]:
        """Each effect of this kind that may apply to it: in the language, as it is laid out, and whether it does."""
        for effect, each in self.all.stated_on(thing, kind):
            if (holds := applies(self.play, each, thing)) is not False:
                yield effect, each, holds

    def has_trait(self, thing: str, trait: do.Trait) -> Bool:
        imposed = (each for effect, each in self.all.stated_on(thing, do.Impose) if effect.trait is trait)
        return any_of(applies(self.play, each, thing) for each in imposed)

    def is_over(self) -> Bool:
        return steps.is_game_over(self.play) | state.has_attacker_lost(self.play)

    def has_attacker_lost(self) -> Bool:
        return state.has_attacker_lost(self.play)

    def was_cast(self, card: str) -> Bool:
        return state.was_cast(self.play, card)

    def is_lost(self, creature: str) -> Bool:
        is_kept = "token" not in self.cards[creature].qualities and state.is_in_hand(self.play, creature)
        return not_(self.is_present(creature) | is_kept)

    def side_of(self, held: Held) -> str:
        return self.cards[held.holder].side

    # Zones and combat

    def is_present(self, permanent: str) -> Bool:
        return not_(state.is_gone(self.play, permanent))

    def has_left(self, permanent: str) -> Bool:
        is_as_gone = not (self.all.is_new(permanent) or self.all.can_return(permanent))
        return (state.is_gone if is_as_gone else state.has_left)(self.play, permanent)

    def is_in_graveyard(self, permanent: str) -> Bool:
        return "token" not in self.cards[permanent].qualities and state.is_buried(self.play, permanent)

    def is_attached(self, permanent: str) -> Bool:
        has_a_host = any_of(holds & self.is_present(host) for host, holds in self.hosts_of(permanent).items())
        return has_a_host is not False and has_a_host & self.is_present(permanent)

    def hosts_of(self, permanent: str) -> Mapping[str, Bool]:
        return {each: state.is_on(self.play, permanent, each) for each in self.all.sight.hosts.get(permanent, ())}

    def is_on_the_stack(self, card: str) -> Bool:
        return any_of(state.height(self.play, each) > 0 for each in self.spells_of(card))

    def is_during(self, whens: Iterable[str]) -> Bool:
        return self.step in WINDOW_OF and WINDOW_OF[self.step].when in whens

    def spells_of(self, card: str) -> list[Slot]:
        actions = self.all.actions if card in self.table.hands else ()
        return [each.slots[0] for each in actions if each.is_a_spell and each.held.holder == card]

    def is_summoning_sick(self, permanent: str) -> Bool:
        """It is a creature that has come under its controller's control in this turn, and lacks haste."""
        play = self.play
        was_sick = (facts.is_sick, (permanent,)) in play.board.givens and facts.is_sick(play, permanent)
        is_new = permanent in play.board.creatures and was_sick | self.has_left(permanent)
        return is_new is not False and is_new & self.is_of(permanent, CREATURE) & not_(has(play, permanent, "haste"))

    def is_a_creature(self, permanent: str) -> Bool:
        """On the battlefield."""
        return self.is_present(permanent) & self.is_of(permanent, CREATURE)

    def is_out(self, permanent: str) -> Bool:
        """Of combat, whether or not it was ever in it (506.4)."""
        is_there = (
            self.is_a_creature(permanent) if permanent in self.play.board.creatures else self.is_present(permanent)
        )
        return not_(is_there) | steps.is_removed(self.play, permanent)

    def _has_quit(self, permanent: str) -> Bool:
        """To an ability on the stack, one that has left the battlefield is as it last was (608.2h)."""
        if self.step not in _ON_THE_STACK:
            return self.is_out(permanent)
        return if_(self.is_present(permanent), self.is_out(permanent), steps.is_removed(self.play, permanent))

    def has_joined(self, creature: str) -> Bool:
        """It attacks as the question writes it, or has entered attacking."""
        if self.step != ATTACKS:
            return state.has_joined(self.play, creature)
        is_written = HOME not in self.play.board.targets[creature] and creature not in self.all.tokens
        return is_written and self.is_a_creature(creature) & not_(self.is_over())

    def stands(self, permanent: str, status: Status) -> Bool:
        play, board = self.play, self.play.board
        match status:
            case Status.ATTACKING:
                may_be = permanent in board.contenders and self._is_past(ATTACKS)
                return may_be and is_attacking(play, permanent) & not_(self._has_quit(permanent))
            case Status.BLOCKING:
                attackers = board.opponents[permanent] if permanent in board.blockers else ()
                return any_of(self._meets(permanent, each) for each in attackers) & not_(self._has_quit(permanent))
            case Status.BLOCKED:
                may_be = permanent in board.contenders and ORDER[self.step] > ORDER[BLOCKS]
                return may_be and is_blocked(play, permanent) & not_(self._has_quit(permanent))
            case Status.TAPPED:
                return state.is_tapped(play, permanent)
            case Status.RENOWNED:
                had_counters = bool((self.cards[permanent].counters or {}).get("+1/+1"))
                return (had_counters and bool(self.table.assumed.get(permanent))) | state.is_renowned(play, permanent)
            case Status.DAMAGED if permanent in board.creatures:
                return givens.prior_damage(play, permanent) + steps.damage_taken(play, permanent) > 0
        return status is Status.ON_BATTLEFIELD and self.is_present(permanent)

    def blocks(self, blocker: str, attacker: str) -> Bool:
        """One that has left the battlefield is as it last was."""
        if blocker not in self.play.board.blockers or attacker not in self.play.board.opponents[blocker]:
            return False
        has_quit = any_of(self.is_present(each) & self.is_out(each) for each in (blocker, attacker))
        return self._meets(blocker, attacker) & not_(has_quit)

    def attacks(self, attacker: str, thing: str) -> Bool:
        is_in_combat = self.stands(attacker, Status.ATTACKING)
        return is_in_combat is not False and is_in_combat & attacks(self.play, attacker, RECIPIENT_OF.get(thing, thing))

    def has_damaged(self, source: str, thing: str) -> Bool:
        return state.has_damaged(self.play, source, thing)

    def just_dealt(self, source: str, recipient: str) -> Num:
        return state.just_dealt(self.play, source, recipient)

    def poison_given_to_the_attacker(self) -> Num:
        return state.attacker_poison(self.play)

    def is_touched(self, creature: str) -> Bool:
        return state.is_touched(self.play, creature)

    def _is_past(self, declaration: str) -> bool:
        return ORDER[self.step] + self._is_declaring > ORDER[declaration]

    def _meets(self, blocker: str, attacker: str) -> Bool:
        return self._is_past(BLOCKS) and (is_declared_on if self.step == BLOCKS else fights)(
            self.play, blocker, attacker
        )

    # Layers 4 to 6: types, colours and abilities

    def is_of(self, permanent: str, quality: str) -> Bool:
        card, is_a_race = self.cards[permanent], is_creature_type(quality)
        holds = CREATURE in card.qualities if quality == CREATURE else givens.quality(self.play, permanent, quality)
        if is_a_race:
            # Whether any other keyword is given may itself hang on its types.
            grants = (each for it, each in self.all.stated_on(permanent, do.Grant) if it.keyword == kw.CHANGELING)
            holds |= kw.CHANGELING in card.keywords or any_of(applies(self.play, each, permanent) for each in grants)
        for effect, each in self.all.stated_on(permanent, do.Become):
            is_lost = quality in effect.loses or (effect.loses_colors and quality in COLORS)
            if quality in effect.gains or is_lost or (effect.loses_creature_types and is_a_race):
                holds = if_(applies(self.play, each, permanent), quality in effect.gains, holds)
        return holds

    def has(self, thing: str, keyword: str) -> Bool:
        if keyword in (*kw.WITH_A_NUMBER, kw.WARD, kw.PROTECTION):
            return any_of(holds for _, holds in abilities(self.play, thing, lambda each: each.startswith(keyword)))
        return has(self.play, thing, keyword)

    def copies(self, thing: str, keyword: str, printed: list[Bool]) -> list[Bool]:
        """Whether it has each of these printed copies of a keyword, and each that it may be given."""
        losses = [
            (loss, each, applies(self.play, each, thing))
            for loss, each in self.all.stated_on(thing, do.Lose)
            if loss.keyword is None or f"{keyword} ".startswith(f"{loss.keyword} ")
        ]

        def outlasts(grant: InForce) -> Bool:
            """What a trigger gives is later than any static loss, and no ability takes what it gives itself."""
            rivals = (it for it in losses if it[0].for_good or (it[1].held is not grant.held))
            return not_(any_of(holds for loss, each, holds in rivals if loss.for_good or each.deed or not grant.deed))

        is_lost = any_of(holds for _, _, holds in losses)
        grants = (each for grant, each in self.all.stated_on(thing, do.Grant) if grant.keyword == keyword)
        given = [applies(self.play, each, thing) & outlasts(each) for each in grants]
        return [*(holds & not_(is_lost) for holds in printed), *given]

    def has_or_last_had(self, thing: str, keyword: str, printed: Bool) -> Bool:
        holds = any_of(self.copies(thing, keyword, [printed]))
        if self.step not in _ON_THE_STACK or thing in SIDES:
            return holds
        return if_(self.is_present(thing), holds, state.last_had(self.play, thing, keyword))

    def is_given(self, held: Held) -> Bool:
        """Its holder has it, unless an effect takes it away."""
        play, holder = self.play, held.holder
        holds = self.is_present(holder)
        if held.given_by:
            holds &= applies(play, held.given_by, holder)
        elif held.keyword:
            holds &= givens.keyword(play, holder, held.keyword) | self._is_gained_later(holder, held.keyword)
        elif held.is_a_state and isinstance(held.ability, Static) and held.ability.condition is True:
            holds &= not_(self.has_left(holder))  # what it gained ends as it leaves, while counters say for themselves
        return holds & (bool(held.given_by) or facts.has_text(play, holder, held.ability.line))

    def has_ability(self, held: Held) -> Bool:
        play, holder, holds = self.play, held.holder, self.is_given(held)
        if held.keyword:
            return holds & has(play, holder, held.keyword)
        giver = held.given_by and held.given_by.held
        losses = (
            each
            for loss, each in self.all.stated_on(holder, do.Lose)
            if loss.keyword is None and each.held is not giver
        )
        is_later = bool(held.given_by and held.given_by.deed)
        is_lost = (applies(play, each, holder) for each in losses if each.deed or not is_later)
        return holds & (held.is_a_state or not_(any_of(is_lost)))

    def _is_gained_later(self, creature: str, keyword: str) -> bool:
        change = self.play.board.changes.get(creature)
        return bool(change and keyword in (change.keywords or ()))

    def extra_blocks(self, blocker: str) -> Num:
        """How many more attackers effects let it block."""
        more = total(if_(holds, effect.extra, 0) for effect, _, holds in self.in_force(blocker, do.BlockMore))
        return more + if_(self.has_trait(blocker, do.Trait.BLOCKS_ANY_NUMBER), len(self.play.board.attackers), 0)

    # Numbers

    def size(self, creature: str, which: str) -> Num:
        return facts.size(self.play, creature, which)

    def stat(self, thing: str, stat: Stat) -> Num | None:
        play = self.play
        match stat:
            case Stat.POWER | Stat.TOUGHNESS if thing in play.board.creatures:
                which, now = (POWER, power_now) if stat is Stat.POWER else (TOUGHNESS, toughness_now)
                is_there = self.step not in _ON_THE_STACK or self.is_present(thing)
                return if_(is_there, now(play, thing), 0 if is_there is True else state.last_size(play, thing, which))
            case Stat.MANA_VALUE if thing not in SIDES:
                printed, spells = printed_mana_value(self.cards[thing]), self.spells_of(thing)
                xs = total(
                    each.action.price.xs * self.x(each) for each in spells if each.action and each.action.price.xs
                )
                return None if printed is None else printed + xs
            case Stat.LIFE:
                return steps.life(play, thing) if thing in play.board.sides_with_life else None
            case Stat.POISON if thing == ATTACKER:
                return givens.starting_poison(play, ATTACKER) + state.attacker_poison(play)
        return steps.poison(play) if stat is Stat.POISON and thing == DEFENDER else 0

    def counters(self, permanent: str, kind: str | None) -> Num:
        if kind == "loyalty" and permanent in self.play.board.planeswalkers:
            return steps.loyalty(self.play, permanent)
        kinds = (each for each in self.play.board.counter_kinds[permanent] if kind in (None, each))
        return total(state.counters(self.play, permanent, each) for each in kinds)

    def could_be_unlisted(self, held: Held, who: say.Every) -> bool:
        return held.origin.holder in self.table.assumed and self.all.sight.could_be_unlisted(held, who)

    def unsettled(self, held: Held, what: Unsettled) -> Num:
        return int(self.table.assumed.get(held.origin.holder, 0)) if what.words else 0

    # Triggers

    def that_much(self, slot: Slot) -> Num:
        return state.that_much(self.play, slot)

    def x(self, slot: Slot) -> Num:
        return (state.x.after(self.step) if self.step in PRIORITY else state.x)(self.play, slot)

    def is_picked(self, slot: Slot, place: int, thing: str) -> Bool:
        options = slot.options.get(place, ())
        return thing in options and state.picked(self.play, slot, place) == options.index(thing) + 1

    def bound(self, slot: Slot, ref: Ref) -> Mapping[str, Bool]:
        play = self.play
        if ref is Ref.CREATED:
            return {name: self.is_present(name) for name, deed in self.all.tokens.items() if deed.slot is slot}
        if single := slot.subject if ref is Ref.SUBJECT else slot.other:
            return {single: True}
        return {each: state.was_subject(play, slot, each) for each in slot.subjects} if ref is Ref.SUBJECT else {}
