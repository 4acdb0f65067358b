"""A reading in plain words. It is made from the language alone, so that it shows what the rules will play."""

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Activated, AttackText, Event, Meaning, Triggered
from cardproof.models.pokemon.language.things import ANYTHING, Condition, In, Pile, Whose
from cardproof.models.pokemon.text.phrasing import (
    amount,
    cards,
    chained,
    condition,
    form_for,
    kinds,
    symbols,
    titled,
    who,
    zone,
)
from cardproof.models.pokemon.text.wording import TERMS, say
from cardproof.models.pokemon.words import CONDITIONS
from cardproof.plugin.writing import commas, listing, tr


def described(*terms: Meaning | AttackText) -> str:
    return chained("next_clause", (said for each in terms for said in _clauses(each))) or say("no_effect")


def _clauses(term: Meaning | AttackText) -> list[str]:
    match term:
        case AttackText():
            return _attack(term)
        case Triggered():
            return [_triggered(term)]
        case Activated():
            when = say("usable", limit=form_for(term.limit))
            when = _if(say("from_the_hand", when=when) if term.from_hand else when, term.condition, "apart")
            when = say("at_a_cost", when=when, costs=_steps(term.costs)) if term.costs else when
            return [say("when_does", when=when, steps=_steps(term.does))]
    return [_static(term)]


def _if(said: str, test: Condition, how: str = "plain") -> str:
    return said if test is True else say("provided_that", said=said, test=condition(test), how=how)


def _attack(text: AttackText) -> list[str]:
    said = [_static(each) for each in text.statics]
    if text.tails_cancels:
        said.append(say("tails_cancel"))
    if text.only_if is not True:
        said.append(say("fails_unless", test=condition(text.only_if)))
    if text.copies:
        said.append(say("copy_attack", whom=who(text.copies.of, "any"), is_yours=text.copies.by is Whose.YOURS))
    if text.before:
        said.append(say("before_damage", steps=_steps(text.before)))
    if text.flips:
        said.append(_step(do.Flip(text.flips)))
    bonuses = [_if(amount(each.amount), each.condition) for each in text.bonuses]
    if parts := [str(text.damage)] * bool(text.damage) + bonuses:
        total, *others = parts
        for each in others:
            total = say("plus", sum=total, amount=each.removeprefix("-"), is_less=each.startswith("-"))
        said.append(say("does_damage", amount=total))
    said += [_if(say("hits", amount=amount(each.amount), whom=who(each.who)), each.condition) for each in text.hits]
    if text.ignores:
        said.append(say("ignoring", what=_ignored(text.ignores), on_all=bool(text.on_all)))
    return [*said, *map(_step, text.after)]


def _ignored(what: tuple[str, ...]) -> str:
    return listing(TERMS(each) if each == "effects" else titled(each) for each in what)


def _triggered(text: Triggered) -> str:
    event = "DAMAGED_BY_THEM" if text.event is Event.DAMAGED and text.only_opposing else text.event.name
    when = say("event", event=event, whom=who(text.who, "any"))
    if text.cards != ANYTHING:
        when = say("of_cards", when=when, cards=kinds(text.cards, "card"))
    when = _if(_of_an_attacker(when, text.from_), text.condition, "apart")
    when = say("once_a_turn", when=when) if text.once else when
    return say("when_does", when=when if text.stacks else say("unstacked", said=when), steps=_steps(text.does))


def _of_an_attacker(said: str, test: Condition) -> str:
    return said if test is True else say("of_an_attacker", said=said, test=condition(test, is_relative=True))


def _static(static: do.Static) -> str:
    said = _if(_change(static.change, who(static.who)), static.condition, "lasting")
    return said if static.stacks else say("unstacked", said=said)


def _more(number: object) -> str:
    if number in (None, do.ALL):
        return say("comes_to_none")
    said = amount(number)
    return say("more_by", amount=said.removeprefix("-"), is_less=said.startswith("-"))


def _narrowed(said: str, change: do.Change) -> str:
    said = _of_an_attacker(said, getattr(change, "from_", True))
    return say("on_heads", said=said) if getattr(change, "on_heads", False) else said


def _causes(change: do.Takes | do.Prevents) -> str:
    said = listing(say("cause", cause=each) for each in getattr(change, "of", ["attack"]))
    return _narrowed(say("opposing", causes=said) if change.only_opposing else said, change)


def _change(change: do.Change, whom: str) -> str:
    name = getattr(change, "attack", "")
    attacks = say("which_attacks", name=name, is_named=bool(name))
    match change:
        case do.Deals(number, against):
            test, more = condition(against, is_relative=True), _more(number)
            return say("deals_more", attacks=attacks, whom=whom, test=test, more=more, is_narrowed=against is not True)
        case do.Takes(number):
            return say("takes_more", whom=whom, attacks=_causes(change), more=_more(number))
        case do.Prevents(what):
            harm = listing(map(TERMS, what))
            harm = say("or_more", what=harm, number=change.at_least) if change.at_least else harm
            harm = harm if change.at_most is None else say("or_less", what=harm, number=change.at_most)
            return say("prevents", what=harm, whom=whom, causes=_causes(change))
        case do.Survives():
            return _narrowed(
                say("is_left_at_10", whom=whom, only_opposing=getattr(change, "only_opposing", False)), change
            )
        case do.GivesUp(prizes, by_damage):
            return _narrowed(say("gives_up", more=_more(prizes), whom=whom, by_damage=by_damage), change)
        case do.MoreHP(number):
            return say("more_hp", whom=whom, more=_more(number))
        case do.Weakness(none, type_, factor):
            return say("no_weakness" if none else "weakness_is", whom=whom, what=titled(type_) or f"×{factor}")
        case do.NoResistance():
            return say("no_resistance", whom=whom)
        case do.Ignores(what):
            return say("attacks_ignore", whom=whom, what=_ignored(what))
        case do.Costs(number, type_):
            return say("costs_more", attacks=attacks, whom=whom, type=symbols([type_]), more=_more(number))
        case do.CostsInstead(cost):
            return say("costs_instead", attacks=attacks, whom=whom, cost=symbols(cost))
        case do.Retreats(number):
            return say("retreats_for", whom=whom, more=_more(number))
        case do.Provides(units):
            return say("provides", units=commas(symbols(each, "or") for each in units))
        case do.IsOfTypes(types, also):
            return say("is_of_types", whom=whom, types=symbols(types, "and"), also=also)
        case do.NoAbilities(except_for):
            return say("no_abilities", whom=whom, spared=except_for, is_any_spared=bool(except_for))
        case do.NoEffect(fitting):
            return say("is_idle", cards=kinds(fitting, "card"), whom=whom)
        case do.Cannot(what):
            return say("cannot_use", whom=whom, name=name) if name else say("cannot", whom=whom, what=form_for(what))
        case do.Immune(names):
            return say("immune", whom=whom, conditions=_conditions(names, "or"))
        case do.Suffers(ailment, counters):
            return say("suffers", condition=titled(ailment), number=counters, whom=whom)
        case do.EvolvesAtOnce():
            return say("evolves_at_once", whom=whom)
        case do.HoldsTools(most):
            return say("holds_tools", whom=whom, most=most)
        case do.HasAttacks(of):
            return say("has_attacks", whom=whom, others=who(of) if of else say("this_card"))
        case do.AttacksTwice():
            return say("attacks_twice", whom=whom)
        case do.CannotPlay(whose, fitting):
            return say("cannot_play", cards=kinds(fitting, "card"), whose=whose.value)
        case do.BenchSize(whose, size):
            return say("bench_holds", whose=whose.value, size=size)
    return _step(change)


def _conditions(names: tuple[str, ...], joint: str) -> str:
    return say("any_condition") if names == CONDITIONS else listing(map(titled, names), joint)


def _steps(steps: do.Instructions) -> str:
    return chained("then", map(_step, steps)) or say("no_steps")


def _many(number: do.Quantity) -> str:
    return str(number) if isinstance(number, int | str) else f"({amount(number)})"


def _so_many(things: str, number: do.Quantity, up_to: bool, *, are_cards: bool) -> str:
    """Japanese counts cards with one word, and counters and units of Energy with another."""
    how = ("any" if up_to else "all") if number == do.ALL else "up_to" if up_to else "exactly"
    return say("many_cards" if are_cards else "many_units", things=things, number=_many(number), how=how)


def _counters(number: do.Quantity, up_to: bool = False) -> str:
    return _so_many(say("damage_counters", is_one=number == 1), number, up_to, are_cards=False)


def _move(step: do.Move) -> str:
    start = zone(step.cards.zone, "each" * (step.per == "source"))
    said = say(
        "move_cards",
        cards=_so_many(
            cards(step.cards, step.in_units, step.count != 1), step.count, step.up_to, are_cards=not step.in_units
        ),
        start=say("not_those_paid", zone=start) if step.not_those_paid else start,
        end=zone(step.to, "each" * (step.per == "destination"), is_owners=True),
        is_discard=step.to == In(Pile.DISCARD),
    )
    return said if step.by is Whose.YOURS else say("as_they_choose", said=said)


def _step(step: do.Instruction) -> str:
    match step:
        case do.Flip(coins):
            return (
                say("flip_until_tails") if coins == "until tails" else say("flip", many=_many(coins), is_one=coins == 1)
            )
        case do.If(test, then, otherwise):
            branches = {"then": _steps(then), "otherwise": _steps(otherwise)}
            return say("if_then", test=condition(test), **branches, has_else=bool(otherwise))
        case do.May(does):
            return say("may", steps=_steps(does)) if does else say("may_opt")
        case do.OneOf(options):
            return say("choose", options=tr(" or ").join(f"[{_steps(each)}]" for each in options))
        case do.PutCounters(number, on) if step.until_hp:
            return say("counters_until", whom=who(on), amount=amount(number))
        case do.PutCounters(number, on):
            takers = who(on, "") if step.spread else who(on)
            return say("put_counters", counters=_counters(number, step.up_to), whom=takers, spread=step.spread)
        case do.MoveCounters(number, source, to, up_to):
            return say("move_counters", counters=_counters(number, up_to), source=who(source, ""), to=who(to, ""))
        case do.Heal(number, whom):
            return say("heal", many=_many(number), whom=who(whom), is_all=number == do.ALL)
        case do.KnockOut(whom):
            return say("knock_out", whom=who(whom))
        case do.Afflict(names, whom, counters):
            conditions, many = _conditions(names, "and"), _counters(counters or 0)
            return say("afflict", whom=who(whom), conditions=conditions, counters=many, has_counters=bool(counters))
        case do.Recover(whom, names):
            return say("recover", whom=who(whom), conditions=_conditions(names, "or"))
        case do.Move():
            return _move(step)
        case do.DiscardThisCard():
            return say("discard_this")
        case do.Switch(incoming, out):
            return say("switch", whom=who(incoming), out=out)
        case do.Remove(whom, to, attached_to):
            rest = (attached_to or to).value
            return say("remove", whom=who(whom), to=to.value, rest=rest, is_parted=bool(attached_to))
        case do.PutOnBench(source, number, up_to):
            benched = _so_many(cards(source, False, number != 1), number, up_to, are_cards=True)
            return say("put_on_bench", cards=benched, zone=zone(source.zone))
        case do.Evolve():
            return say("evolve")
        case do.EvolveTwoStages():
            return say("evolve_twice")
        case do.TakePrizes(number):
            return say("take_prizes", many=_many(number), is_one=number == 1)
        case do.ForThisTurn(static):
            return say("for_this_turn", said=_static(static))
        case do.EndTurn():
            return say("turn_ends")
        case do.Aside(about, discards):
            return say("passed_over", about=about.value, amount=amount(discards), discards=bool(discards))
        case do.Unknown(words):
            return say("not_read", words=words)
