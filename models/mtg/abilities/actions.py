"""The spells that could be cast, and the abilities that could be activated, each with its room on the stack."""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import adds_mana, is_inert
from cardproof.models.mtg.abilities.foresight import CAN_UNTAP
from cardproof.models.mtg.abilities.graveyards import is_unlisted
from cardproof.models.mtg.abilities.limits import is_carried_out
from cardproof.models.mtg.abilities.mana import Price, can_pay, is_plain, mana_cost, with_life
from cardproof.models.mtg.abilities.ordering import only_helps
from cardproof.models.mtg.abilities.parts import Action, Deed, Held, Slot
from cardproof.models.mtg.abilities.reader import Reader
from cardproof.models.mtg.abilities.slotting import Slotting, lacks_a_pick, outlined
from cardproof.models.mtg.abilities.windows import BEFORE_ATTACKS, MAIN, WINDOWS, Window
from cardproof.models.mtg.input.framing import Cast, Chance
from cardproof.models.mtg.keywords import WARD
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Activated, Body, Spell, Trigger, Triggered
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.language.walking import found_in, parts_of
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.text import spelt_out
from cardproof.models.mtg.words import ATTACKER, OPPONENT_OF

MOST_USES = 4
"""Of an ability that nothing else puts an end to. A play that could use it again is provisional, as with the next."""
MOST_AT_ONCE = 4
"""Of one ability on the stack."""
MOST_WITH_ANY_MANA = 20
"""What X, or an ability's uses in all, may come to for a player with `mana: any`."""
_ACTING = Trigger(Event.ACTIVATES)
_AS_IT_WAS_AIMED = (say.Picked, say.X)


class Actions:
    def __init__(self, arrangement: Arrangement, slotting: Slotting) -> None:
        self._all, self._sight, self._slotting = arrangement, arrangement.sight, slotting
        self._table, self._roles = self._sight.table, self._sight.roles
        self._tried: set[Held] = set()

    def lay_out(self, window: Window) -> None:
        """Those of the abilities that are there by now, and have not been looked at yet."""
        for held in [each for each in self._all.helds if each not in self._tried]:
            ability = held.ability
            if isinstance(ability, Spell) or self._sight.is_present(held.holder) is not False:
                self._tried.add(held)
                if isinstance(ability, Spell | Activated) and not adds_mana(ability):
                    self._lay_out(held, ability, window)

    def _lay_out(self, held: Held, ability: Spell | Activated, first: Window) -> None:
        card = self._all.cards[held.holder]
        windows = [each for each in self._windows_for(card, ability) if each >= first]
        for mana, life in with_life(mana_cost(card, ability)) if windows else ():
            if not can_pay(mana, self._table.mana.get(card.side, ())):
                continue
            way = " ".join(filter(None, (getattr(ability, "way", ""), f"for {life} life" * bool(life))))
            price = Price.of(mana, ability.x_color)
            action = Action(held, card.side, tuple(windows), price, way, _is_slow(card, ability), card.is_only_possible)
            self._sight.window = windows[-1]  # its words may reach whatever is there by then
            self._give_slots(action, ability.body(), _costs_of(ability, life), is_plain(mana.replace("{X}", "")))
            self._sight.window = first
            self._all.actions += [action] * bool(action.slots)

    def _windows_for(self, card: Card, ability: Spell | Activated) -> list[Window]:
        """With nothing but combat to tell them apart, the main phase offers an instant no more than what follows."""
        opens, given = self._roles.opens, {each.when for each in self._given(card)}
        if _is_slow(card, ability):
            return [MAIN] * (card.side == ATTACKER and (opens is MAIN or MAIN in given))
        opens = opens if self._is_main_apart() else max(opens, BEFORE_ATTACKS)
        return [each for each in WINDOWS if each in given or (each.when and each >= opens)]

    def _is_main_apart(self) -> bool:
        def tells_it_apart(held: Held) -> bool:
            ability, card = held.ability, self._all.cards[held.holder]
            if isinstance(ability, Triggered):
                return any(each.event is Event.BEGINS_COMBAT for each in ability.triggers)
            if isinstance(ability, Spell) and any(
                isinstance(it, say.During | do.GrantAbility) for it in parts_of(ability.body())
            ):
                return True
            if not isinstance(ability, Spell | Activated) or card.side != ATTACKER or not _is_slow(card, ability):
                return False
            return self._can_pay_for(held)

        given = (each.when for casts in self._roles.framing.casts.values() for each in casts)
        return MAIN in given or any(map(tells_it_apart, self._all.helds))

    def _can_pay_for(self, held: Held) -> bool:
        ability, card = held.ability, self._all.cards[held.holder]
        is_an_action = isinstance(ability, Spell | Activated) and not adds_mana(ability)
        return is_an_action and can_pay(mana_cost(card, ability), self._table.mana.get(card.side, ()))

    def _given(self, card: Card) -> list[Cast]:
        return self._roles.framing.given_of(card.side, card.name, card.card)

    def _give_slots(self, action: Action, body: Body, costs: Body, is_payable: bool) -> None:
        held, card = action.held, self._all.cards[action.held.holder]
        paid, done = (
            outlined(Slot(held, action.windows[0], _ACTING, each, action=action), self._all) for each in (costs, body)
        )
        if Reader(self._sight, held, done).holds(costs.provided) is False or lacks_a_pick(paid, paid.options):
            return
        if not (is_payable and self._is_played(action, paid, done)):
            self._all.unplayed.append(action)
            if not self._given(card):
                return
            action.is_unread, body, costs = True, Body((do.Unknown(held.ability.line),)), Body(())
        elif (not done.modes and lacks_a_pick(done, done.targets)) or self._is_needless(action, paid, done):
            return
        if self._given(card) and is_unlisted(body.provided, Reader(self._sight, held, done)):
            body = replace(body, provided=True)  # that it is cast says that its target is there
        action.provided = costs.provided if body.provided is True else say.AllOf((costs.provided, body.provided))
        action.is_once_a_turn = costs.once_a_turn or body.once_a_turn
        for _ in range(self._count(action, paid, done)):
            action.slots.append(self._filled(action, body))
        if costs.does:
            action.paying = self._filled(action, replace(costs, provided=True))

    def _filled(self, action: Action, body: Body) -> Slot:
        slot = Slot(action.held, action.windows[0], _ACTING, body, action=action)
        key: Hashable = action.held.holder, action.held.ability.line, action.way, len(action.slots)
        self._slotting.fill(slot, key)
        return slot

    def _is_played(self, action: Action, paid: Slot, done: Slot) -> bool:
        deeds, card = (*paid.deeds, *done.deeds), self._all.cards[action.held.holder]
        if any(_is_unknown(each) or not is_carried_out(each, self._sight) for each in deeds):
            return False
        if not _can_be_paid_at_once(paid):
            return False
        if found_in((paid.body, done.body), say.X) and not action.price.xs:
            return False
        victims = [each.picks for each in paid.deeds if getattr(each.instruction, "way", None) is do.Way.SACRIFICE]
        foreseen = (done.body.targets, *found_in(done.body.does, say.Every))  # before any cost is laid out
        if Ref.SACRIFICED in found_in(foreseen if victims == [[0]] else done.body, Ref):
            return False
        has_a_stray_target = done.modes and not {*done.targets} <= frozenset().union(*done.modes.values())
        # The land that it taps or sacrifices may be the one that makes its mana.
        is_a_source = "land" in card.qualities and action.price.least + action.price.xs > 0 and bool(paid.deeds)
        return not (has_a_stray_target or is_a_source)

    def _is_needless(self, action: Action, paid: Slot, done: Slot) -> bool:
        """It is an ability that does nothing to this combat, or a card that one which is laid out stands for."""
        card = self._all.cards[action.held.holder]
        if self._given(card):
            return False
        if action.is_a_spell:
            twins = [each for each in self._all.actions if self._are_alike(each, action)]
            action.follows = twins[-1].held.holder if twins else None
            return card.is_only_possible and bool(twins)
        removed = (name for each in paid.deeds if isinstance(each.instruction, do.Remove) for name in each.who)
        takes_a_creature = any("creature" in self._all.cards[each].qualities for each in removed)
        return (
            is_inert(done)
            and not takes_a_creature
            and not (done.body.targets and self._all.awaits(Event.BECOMES_TARGET))
        )

    def _are_alike(self, one: Action, other: Action) -> bool:
        def likeness(action: Action) -> object:
            card, spell = self._all.cards[action.held.holder], action.held.ability
            assert isinstance(spell, Spell)
            plain = card.side, card.qualities, card.keywords, card.cost, card.worth, card.is_only_possible
            text = [each.line for each in card.abilities if not isinstance(each, Spell)]
            assumed = self._table.assumed.get(card.name)
            return plain, text, assumed, action.way, action.price, spell.body(), spell.costs(), spell.can_be_countered

        names = one.held.holder, other.held.holder
        is_told_apart = names[0] == names[1] or any(map(self._roles.framing.asks_about, names))
        return one.is_a_spell and not is_told_apart and likeness(one) == likeness(other)

    def _count(self, action: Action, paid: Slot, done: Slot) -> int:
        """Says how often it may be used, and returns how many slots that takes."""
        mana = self._table.mana.get(action.side, ())
        budget = MOST_WITH_ANY_MANA if mana is None else len(mana)
        action.most_x = (budget - action.price.least) // action.price.xs if action.price.xs else 0
        action.is_single_use = _is_remembered(done)
        if action.is_a_spell:
            return 1
        action.needs_an_x = self._is_idle_without_x(action, paid, done)
        is_noticed = bool(paid.deeds) or self._all.awaits(Event.BECOMES_TARGET)
        action.only_moves = (
            action.is_slow and not is_noticed and done.body.does == (do.Attach(Ref.ITSELF, say.Picked(0)),)
        )
        uses, action.is_endless = self._uses(action, paid, budget, mana is None)
        action.most_uses = uses
        if action.is_single_use:
            return min(uses, MOST_AT_ONCE)
        stacks_as_given = any(
            each.chance is Chance.OWN_ONLY for each in self._given(self._all.cards[action.held.holder])
        )
        action.gains_by_stacking = stacks_as_given or action.provided is not True or not only_helps(done)
        if action.is_slow or self._is_used_up(paid):
            return min(uses, 1 if action.is_slow else 1 + (CAN_UNTAP in self._sight.changeable))
        return min(uses, MOST_AT_ONCE, uses if action.gains_by_stacking else 1 + self._answers_to(action, paid, done))

    def _uses(self, action: Action, paid: Slot, budget: int, has_any_mana: bool) -> tuple[int, bool]:
        """And whether a play might go beyond that."""
        bounds = [(1, False)] * action.is_once_a_turn
        if each := action.price.least + action.needs_an_x * action.price.xs:
            bounds.append((budget // each, has_any_mana))
        if self._is_used_up(paid):
            may_be_renewed = CAN_UNTAP in self._sight.changeable or self._all.awaits(Event.DIES)
            bounds.append((3, True) if may_be_renewed else (1, False))
        victims = (len(each.who) for each in paid.deeds if isinstance(each.instruction, do.Remove) and each.picks)
        bounds += ((each + 1, True) for each in victims)
        uses, is_endless = min(bounds, default=(MOST_USES, True))
        return max(uses, len(self._given(self._all.cards[action.held.holder])) * is_endless), is_endless

    def _is_used_up(self, paid: Slot) -> bool:
        """Its cost taps its source, or takes it away."""
        own = (each.instruction for each in paid.deeds if getattr(each.instruction, "who", None) is Ref.ITSELF)
        return any(isinstance(each, do.Remove) or each == do.Alter(Ref.ITSELF, do.Change.TAP) for each in own)

    def _is_idle_without_x(self, action: Action, paid: Slot, done: Slot) -> bool:
        def is_by_x(instruction: do.Instruction) -> bool:
            effect = getattr(instruction, "effect", instruction)
            sizes = (
                (effect.power, effect.toughness) if isinstance(effect, do.Boost) else (getattr(effect, "amount", 1),)
            )
            return all(each in (0, say.X(), say.Times(-1, say.X())) for each in sizes)

        is_free = bool(action.price.xs) and not (action.price.least or paid.deeds)
        is_noticed = bool(done.targets) and self._all.awaits(Event.BECOMES_TARGET)
        return is_free and not is_noticed and all(is_by_x(each.instruction) for each in done.deeds)

    def _answers_to(self, action: Action, paid: Slot, done: Slot) -> int:
        """About how many things the opponent could put on the stack above it."""
        side, answers = OPPONENT_OF[action.side], set[str]()
        for held in (each for each in self._all.helds if self._all.cards[each.holder].side == side):
            ability, card = held.ability, self._all.cards[held.holder]
            if isinstance(ability, Triggered) and (paid.deeds or done.targets):
                answers.add(card.name)
            elif self._can_pay_for(held):
                answers.add(side if card.is_only_possible else str(held))
        action.can_be_answered = bool(answers)
        return len(answers)


def _is_unknown(deed: Deed) -> bool:
    """A land that it fetches, the Ring, and what hangs on an "if" are listed where they come up, as a trigger's are."""
    if not isinstance(instruction := deed.instruction, do.Unplayed):
        return isinstance(instruction, do.Unknown)
    is_conditional = deed.branch is not None and isinstance(deed.branch[0].instruction, do.If)
    is_a_land = instruction.brings is not None and "land" in instruction.brings.qualities
    return not (is_conditional or is_a_land or instruction.ends_with_damage)


def _is_slow(card: Card, ability: Spell | Activated) -> bool:
    if isinstance(ability, Activated):
        return ability.as_a_sorcery
    return not (ability.at_any_time or "instant" in card.qualities or "flash" in card.keywords)


def _costs_of(ability: Spell | Activated, life: int) -> Body:
    costs = ability.costs()
    taps = [do.Alter(Ref.ITSELF, do.Change.TAP)] * (isinstance(ability, Activated) and ability.taps)
    return replace(costs, does=(*taps, *[do.LoseLife(Ref.YOU, life)] * bool(life), *costs.does))


def _can_be_paid_at_once(paid: Slot) -> bool:
    """Each is tested alone, so no two may want the same permanent. Those away from the fight are not played."""
    kinds = Counter(each.change or type(each.instruction) for each in paid.deeds)
    picking = [each for each in paid.deeds if each.picks]
    is_own = [each for each in picking if paid.held.holder in each.who]
    has_a_rival = any(kinds[each.change or type(each.instruction)] > 1 for each in is_own)
    return len(picking) < 2 and not has_a_rival and not {do.Aside, do.Change.UNTAP} & kinds.keys()


def _is_remembered(slot: Slot) -> bool:
    """What it leaves behind needs its slot for good: tokens, abilities that add up, or words that speak of its
    targets or its X."""

    def goes_on_reading(instruction: do.Instruction) -> bool:
        if not isinstance(instruction, do.Lasting) or isinstance(instruction.effect, do.Boost | do.SetSize):
            return isinstance(instruction, do.Create | do.AtEndOfCombat)
        if isinstance(effect := instruction.effect, do.GrantAbility) or (
            isinstance(effect, do.Grant) and _adds_up(effect.keyword)
        ):
            return True
        later = tuple(
            value for key, value in vars(instruction.effect).items() if key != "who" or isinstance(value, say.Every)
        )
        return any(isinstance(each, _AS_IT_WAS_AIMED) for each in parts_of(later))

    return any(goes_on_reading(each.instruction) for each in slot.deeds)


def _adds_up(keyword: str) -> bool:
    return keyword[-1].isdecimal() or keyword.startswith(WARD) or bool(spelt_out(keyword))
