"""A reading in plain English. It is made from the language alone, so that it shows what the rules will play."""

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Activated, AttackText, Event, Meaning, Triggered
from cardproof.models.pokemon.language.things import ANYTHING, Condition, In, Pile, Whose
from cardproof.models.pokemon.text.phrasing import amount, cards, condition, kinds, listed, symbols, who, zone
from cardproof.models.pokemon.words import CONDITIONS

_EVENTS = {
    Event.END_OF_YOUR_TURN: "at the end of your turn",
    Event.END_OF_THEIR_TURN: "at the end of your opponent's turn",
    Event.CHECKUP: "at Pokémon Checkup",
}
_LIMITS = {
    "once": "once in your turn",
    "once by this name": "once in your turn, among all of this name",
    "any number": "in your turn",
}


def described(term: Meaning | AttackText) -> str:
    match term:
        case AttackText():
            return "; ".join(_attack(term)) or "no effect"
        case Triggered():
            return _triggered(term)
        case Activated():
            paid = f", at the cost that you {_steps(term.costs)}" if term.costs else ""
            where = ", from your hand" if term.from_hand else ""
            return f"{_LIMITS[term.limit]}{where}{_if(term.condition, ', if')}{paid}: {_steps(term.does)}"
    return _static(term)


def _if(test: Condition, word: str = " if") -> str:
    return "" if test is True else f"{word} {condition(test)}"


def _attack(text: AttackText) -> list[str]:
    said = [_static(each) for each in text.statics]
    if text.tails_cancels:
        said.append("flip a coin, and on tails do nothing")
    if text.only_if is not True:
        said.append(f"do nothing unless {condition(text.only_if)}")
    if text.copies:
        chooser = "" if text.copies.by is Whose.YOURS else ", which your opponent chooses"
        said.append(f"use an attack of {who(text.copies.of, 'any of ')}{chooser}")
    if text.before:
        said.append(f"before damage, {_steps(text.before)}")
    if text.flips:
        said.append(_step(do.Flip(text.flips)))
    parts = [str(text.damage)] * bool(text.damage) + [
        amount(each.amount) + _if(each.condition) for each in text.bonuses
    ]
    if parts:
        said.append(f"damage {', plus '.join(parts)}".replace("plus -", "minus "))
    said += [f"damage {amount(each.amount)} to {who(each.who)}{_if(each.condition)}" for each in text.hits]
    if text.ignores:
        said.append(f"ignore {_ignored(text.ignores)}{' on all that it hits' * text.on_all}")
    return [*said, *map(_step, text.after)]


def _ignored(what: tuple[str, ...]) -> str:
    return listed([each if each == "effects" else each.title() for each in what], "and")


def _triggered(text: Triggered) -> str:
    when = _EVENTS.get(text.event) or f"when {who(text.who, 'any of ')} {text.event.value}"
    if text.event is Event.DAMAGED and text.only_opposing:
        when = when.replace("an attack", "an opposing attack")
    if text.cards != ANYTHING:
        when += f" ({kinds(text.cards, 'card')})"
    limits = ", once in a turn" * text.once + ", and only one such works" * (not text.stacks)
    return f"{when}{_attacker(text.from_)}{_if(text.condition, ', if')}{limits}: {_steps(text.does)}"


def _attacker(test: Condition) -> str:
    return "" if test is True else f" (of a Pokémon {condition(test, 'that')})"


def _static(static: do.Static) -> str:
    said = _change(static.change, who(static.who))
    return f"{said}{_if(static.condition, ', while')}{', and only one such works' * (not static.stacks)}"


def _more(number: object) -> str:
    said = amount(number)
    return f"less by {said[1:]}" if said.startswith("-") else f"more by {said}"


def _change(change: do.Change, whom: str) -> str:
    attacks = f"the attack {name}" if (name := getattr(change, "attack", "")) else "the attacks"
    which = "opposing " * getattr(change, "only_opposing", False)
    source = _attacker(getattr(change, "from_", True)) + ", on heads" * getattr(change, "on_heads", False)
    match change:
        case do.Deals(number, against):
            target = "" if against is True else f" to a Pokémon {condition(against, 'that')}"
            return f"damage from {attacks} of {whom}{target} is {_more(number)}, before Weakness and Resistance"
        case do.Takes(number):
            return f"damage to {whom} from {which}attacks{source} is {_more(number)}, after Weakness and Resistance"
        case do.Prevents(what):
            causes = listed(
                [f"{each}s" if each == "attack" else f"{each.title()}s".replace("ys", "ies") for each in change.of],
                "and",
            )
            size = f" of {change.at_least} or more" * bool(change.at_least)
            size += f" of {change.at_most} or less" * (change.at_most is not None)
            return f"prevent {listed(what, 'and')}{size} on {whom} from {which}{causes}{source}"
        case do.Survives():
            return f"10 HP is left to {whom} if damage from an {which}attack would Knock it Out{source}"
        case do.GivesUp(prizes, by_damage):
            how = " by damage from an attack of the other side" * by_damage
            return f"Prizes are {'none' if prizes is None else _more(prizes)} for Knocking Out {whom}{how}{source}"
        case do.MoreHP(number):
            return f"the HP of {whom} is {_more(number)}"
        case do.Weakness(none, type_, factor):
            return f"the Weakness of {whom} is {'none' if none else type_.title() or f'×{factor}'}"
        case do.NoResistance():
            return f"the Resistance of {whom} is none"
        case do.Ignores(what):
            return f"the attacks of {whom} ignore {_ignored(what)}"
        case do.Costs(number, type_):
            how = "none" if number == do.ALL else _more(number)
            return f"the cost of {attacks} of {whom}, in {symbols([type_])} Energy, is {how}"
        case do.CostsInstead(cost):
            return f"{attacks} of {whom} can be used for {symbols(cost)}"
        case do.Retreats(number):
            return f"the Retreat Cost of {whom} is {'none' if number is None else _more(number)}"
        case do.Provides(units):
            return f"provides {', '.join(symbols(each, ' or ') for each in units)}"
        case do.IsOfTypes(types, also):
            return f"the type of {whom} is {'also ' * also}{symbols(types, ' and ')}"
        case do.NoAbilities(except_for):
            return f"the Abilities of {whom} are off{f', except for {except_for}' * bool(except_for)}"
        case do.NoEffect(fitting):
            return f"each {kinds(fitting, 'card')} on {whom} has no effect"
        case do.Cannot(what):
            return f"{whom} cannot {f'use {name}' if name else what}"
        case do.Immune(names):
            return f"{whom} cannot be {_conditions(names, 'or')}"
        case do.Suffers(ailment, counters):
            return f"being {ailment.title()} puts {counters} more damage counters on {whom}"
        case do.EvolvesAtOnce():
            return f"{whom} can evolve in the turn in which it is played"
        case do.HoldsTools(most):
            return f"{whom} can hold {most} Tools"
        case do.HasAttacks(of):
            return f"{whom} can use the attacks of {who(of) if of else 'this card'}"
        case do.AttacksTwice():
            return f"{whom} can attack twice"
        case do.CannotPlay(whose, fitting):
            return f"no {kinds(fitting, 'card')} can be played from {whose.value} hand"
        case do.BenchSize(whose, size):
            return f"{whose.value} Bench holds {size}"
    return _step(change)


def _conditions(names: tuple[str, ...], joint: str) -> str:
    return "affected by a Special Condition" if names == CONDITIONS else listed([each.title() for each in names], joint)


def _steps(steps: do.Instructions) -> str:
    return ", then ".join(map(_step, steps)) or "nothing"


def _many(number: do.Quantity, up_to: bool) -> str:
    if number == do.ALL:
        return "any number of" if up_to else "all"
    return "up to " * up_to + (str(number) if isinstance(number, int) else f"({amount(number)})")


def _counters(number: do.Quantity, up_to: bool = False) -> str:
    return f"{_many(number, up_to)} damage counter{'s' * (number != 1)}"


def _step(step: do.Instruction) -> str:
    match step:
        case do.Flip(coins):
            return (
                "flip until tails" if coins == "until tails" else f"flip {_many(coins, False)} coin{'s' * (coins != 1)}"
            )
        case do.If(test, then, otherwise):
            return f"if {condition(test)} [{_steps(then)}]{f' else [{_steps(otherwise)}]' * bool(otherwise)}"
        case do.May(does):
            return f"you may [{_steps(does)}]" if does else "you may take an option"
        case do.OneOf(options):
            return f"choose {' or '.join(f'[{_steps(each)}]' for each in options)}"
        case do.PutCounters(number, on) if step.until_hp:
            return f"put damage counters on {who(on)} until {amount(number)} HP is left"
        case do.PutCounters(number, on) if step.spread:
            return f"spread {_counters(number, step.up_to)} over {who(on, '')}"
        case do.PutCounters(number, on):
            return f"put {_counters(number, step.up_to)} on {who(on)}"
        case do.MoveCounters(number, source, to, up_to):
            return f"move {_counters(number, up_to)} from {who(source, '')} to {who(to, '')}"
        case do.Heal(number, whom):
            return f"heal {_many(number, False)} damage from {who(whom)}"
        case do.KnockOut(whom):
            return f"Knock Out {who(whom)}"
        case do.Afflict(names, whom, counters):
            return f"make {who(whom)} {_conditions(names, 'and')}{f', for {_counters(counters)}' * bool(counters)}"
        case do.Recover(whom, names):
            return f"stop {who(whom)} being {_conditions(names, 'or')}"
        case do.Move():
            start = zone(step.cards.zone, "each of " * (step.per == "source"))
            end = zone(step.to, "each of " * (step.per == "destination"), is_owners=True)
            chooser = "" if step.by is Whose.YOURS else ", as your opponent chooses"
            moved = cards(step.cards, step.in_units, step.count != 1)
            start += ", but none of those just paid," * step.not_those_paid
            if step.to == In(Pile.DISCARD):
                return f"discard {_many(step.count, step.up_to)} {moved} from {start}{chooser}"
            return f"move {_many(step.count, step.up_to)} {moved} from {start} to {end}{chooser}"
        case do.DiscardThisCard():
            return "discard this card"
        case do.Switch(incoming, out):
            return f"switch {'the Active Pokémon out for' if out else 'in'} {who(incoming)}"
        case do.Remove(whom, to, attached_to):
            rest = f", and its cards to the {attached_to.value}" if attached_to else ", with its cards"
            return f"send {who(whom)} to the {to.value}{rest}"
        case do.PutOnBench(source, number, up_to):
            return f"bench {_many(number, up_to)} {cards(source, False, number != 1)} from {zone(source.zone)}"
        case do.Evolve():
            return "evolve a Pokémon with a card from your hand"
        case do.EvolveTwoStages():
            return "evolve a Basic Pokémon with a Stage 2 card from your hand"
        case do.TakePrizes(number):
            return f"take {_many(number, False)} Prize{'s' * (number != 1)}"
        case do.ForThisTurn(static):
            return f"for this turn, {_static(static)}"
        case do.EndTurn():
            return "your turn ends"
        case do.Aside(about, discards):
            return f"(passed over: {about.value}{f', {amount(discards)} discarded' * bool(discards)})"
        case do.Unknown(words):
            return f"(unread: {words})"
