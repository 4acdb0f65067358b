"""What the words of a spell or an ability refer to while its targets are picked, and while it resolves."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardproof.models.mtg.abilities.parts import Action, Deed, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref, Who
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.course import PRIORITY, RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import ACT, X
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.plugin import FLAG, Bool, During, Fact, Num, all_of, any_of, if_, not_, total


class OnTheStack(Now):
    """The situation of one slot, in the step that puts it on the stack or in the one that resolves it."""

    def __init__(self, play: CombatPlay, slot: Slot) -> None:
        super().__init__(play)
        self.slot = slot

    @property
    def words(self) -> Reader:
        return self.reader(self.slot.held, self.slot)

    def is_picked(self, slot: Slot, place: int, thing: str) -> Bool:
        if slot is not self.slot or thing not in slot.options.get(place, ()):
            return super().is_picked(slot, place, thing)
        option, is_targeted = facts.option_for(place), place in slot.targets
        if self.step not in RESOLVING:
            return is_targeted and self.chosen()[option] == thing
        if is_targeted:
            return _is_still_a_target(self.play, slot, place, thing)
        kept = super().is_picked(slot, place, thing)
        if not (deed := next((each for each in slot.deeds if place in each.picks), None)):
            return False
        return if_(self.stage() == deed.stage, facts.pick(self.play, deed, self.step)[option] == thing, kept)

    def chosen(self) -> Mapping[str, Any]:
        """As it goes on the stack."""
        if action := self.slot.action:
            return facts.action(self.play, action.side, self.step)
        return facts.aim(self.play, self.slot, self.step)

    def x(self, slot: Slot) -> Num:
        is_being_chosen = self.step in PRIORITY and slot.action and slot.action is self.slot.action
        return self.chosen().get(X, 0) if is_being_chosen else super().x(slot)

    def stage(self) -> Num:
        return state.stage(self.play, self.slot) if self.slot.stages > 1 else 0

    def fits(self, place: int, thing: str) -> Bool:
        target = self.slot.body.targets[place]
        fits = self.words.fits(target.fits, thing, target.or_players, target.where)
        return fits & facts.can_target(self.play, self.slot, thing) if target.is_reflexive else fits

    def is_legal(self, place: int, thing: str) -> Bool:
        is_the_same = self.step not in RESOLVING or not_(self._is_new(thing))
        return self.fits(place, thing) & facts.can_target(self.play, self.slot, thing) & is_the_same

    def is_taken(self, place: int, thing: str) -> Bool:
        """By an earlier target or pick, from which this one must differ."""
        earlier = [each for each in self.slot.options if each < place and self.slot.body.targets[place].is_another]
        return any_of(self.is_picked(self.slot, each, thing) for each in earlier)

    def number_of(self, place: int) -> Num:
        """What is picked for this place, as state has it."""
        options = enumerate(self.slot.options[place], 1)
        return total(if_(self.is_picked(self.slot, place, each), number, 0) for number, each in options)

    def means(self, who: Who | None, thing: str, reader: Reader | None = None) -> Bool:
        """The words still mean it, wherever it is. With none, they mean anything."""
        reader = reader or self.words
        if who is None or isinstance(who, say.Every):
            return who is None or reader.among(who, thing)
        if isinstance(who, say.Together):
            return any_of(self.means(part, thing, reader) for part in who.parts)
        return reader.among(who, thing) & not_(self._is_new(thing))

    def acts_on(self, who: Who | None, thing: str, reader: Reader | None = None) -> Bool:
        is_meant = self.means(who, thing, reader)
        return is_meant is not False and is_meant & (thing in SIDES or self.is_present(thing))

    def _is_new(self, thing: str) -> Bool:
        return (
            self.step not in PRIORITY
            and self.all.can_return(thing)
            and state.is_new_to(self.play, thing, self.slot.root)
        )


def _was_picked_and_is_legal(play: CombatPlay, slot: Slot, place: int, thing: str) -> Bool:
    was_picked, now = Now(play).is_picked(slot, place, thing), OnTheStack(play, slot)
    return was_picked is not False and was_picked & ((now.stage() > 0) | now.is_legal(place, thing))


_is_still_a_target: Fact[Bool, Slot, int, str] = Fact(
    "is_still_a_target",
    FLAG,
    ("ability", "place", "thing"),
    During({step: step for step in RESOLVING}),
    "It was picked, and was legal as the ability began to resolve.",
    default=_was_picked_and_is_legal,
)


def actions_now(play: CombatPlay) -> Sequence[Action]:
    """Those of the player who has priority in this step, if one has."""
    side = PRIORITY.get(str(play.step))
    return Now(play).all.plans[WINDOW_OF[str(play.step)]].actions_of(side) if side else ()


def is_taken(play: CombatPlay, action: Action) -> Bool:
    actions = actions_now(play)
    return action in actions and facts.action(play, action.side, str(play.step))[ACT] == actions.index(action) + 1


def action_taken(play: CombatPlay) -> Action | None:
    """In a play on plain values."""
    return next((each for each in actions_now(play) if is_taken(play, each)), None)


def has_room(play: CombatPlay, slot: Slot) -> Bool:
    assert slot.action
    return not_(state.came_up(play, slot)) if slot.action.is_single_use else state.height(play, slot) == 0


def is_stacked_now(play: CombatPlay, slot: Slot) -> Bool:
    """It goes on the stack in this step. An action takes the first of its slots that has room."""
    if not (action := slot.action):
        return play.step == slot.window.putting and facts.is_put(play, slot)
    if slot.is_a_cost or (does := is_taken(play, action)) is False:
        return False
    earlier = action.slots[: action.slots.index(slot)]
    return (
        does & (slot is action.slots[-1] or has_room(play, slot)) & all_of(not_(has_room(play, it)) for it in earlier)
    )


def may_resolve_now(play: CombatPlay, slot: Slot) -> bool:
    return play.step in RESOLVING and WINDOW_OF[str(play.step)] in slot.windows


def deeds_now(play: CombatPlay, thing: str, kind: type) -> Sequence[Any]:
    """Those that this step may carry out, whose instruction is of this kind and whose first party it may be."""
    return Now(play).all.deeds_on(thing, kind, WINDOW_OF[str(play.step)]) if play.step in RESOLVING else ()


def befalls(play: CombatPlay, deed: Deed, thing: str) -> Bool:
    """The instruction is carried out, with this as its first party."""
    who = getattr(getattr(deed.instruction, "effect", deed.instruction), "who", None)
    is_done = facts.is_done(play, deed)
    return is_done is not False and is_done & OnTheStack(play, deed.slot).acts_on(who, thing)


def amount_for(play: CombatPlay, deed: Deed, amount: say.Amount, thing: str) -> Num:
    return OnTheStack(play, deed.slot).words.about(Ref.AFFECTED, thing).amount(amount)
