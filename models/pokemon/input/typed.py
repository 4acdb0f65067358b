"""An attack that is typed in, in the language of card text."""

from typing import Any

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.input import attack as typed
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import AttackText, Bonus, Hit
from cardproof.models.pokemon.language.things import Amount, Condition, Pile, Pronoun, Spot, Stated, Tally, Who, Whose
from cardproof.models.pokemon.words import ENERGY, UNTIL_TAILS

PLACES: dict[str, Who] = {
    typed.SELF: Pronoun.ITSELF,
    "own bench": it.Group(Whose.YOURS, Spot.BENCH),
    "own": it.Group(Whose.YOURS),
    typed.ACTIVE: it.OPPOSING_ACTIVE,
    typed.BENCH: it.Group(Whose.OPPOSING, Spot.BENCH),
    "opposing": it.Group(Whose.OPPOSING),
    "both actives": it.Group(Whose.EITHER, Spot.ACTIVE),
}
OF_THE_PLAY: dict[str, Amount] = {
    "heads": Tally.HEADS,
    "tails": Tally.TAILS,
    "taken": Tally.OPTIONS,
    "own prizes taken": it.Prizes(Whose.YOURS, "taken"),
    "opposing prizes taken": it.Prizes(Whose.OPPOSING, "taken"),
}
MEASURED: dict[str, Any] = {"pokemon": "pokemon", "counters": "counters", "retreat": "retreat cost"}


def typed_text(attack: typed.Attack) -> AttackText:
    bonuses = [
        Bonus(_amount(each, f"bonus {place}"), _condition(each.if_)) for place, each in enumerate(attack.bonus, 1)
    ]
    if attack.per_heads != 0:
        bonuses.insert(0, Bonus(it.Arithmetic(Stated(givens.per_heads), "*", Tally.HEADS)))
    hits = [Hit(Stated(givens.recoil), Pronoun.ITSELF), Hit(Stated(givens.own_bench_damage), PLACES["own bench"])]
    if attack.bench_damage != 0:
        among = PLACES["opposing" if attack.or_active else typed.BENCH]
        who = among if attack.bench_targets == "all" else it.Chosen(among, Stated(givens.bench_targets))
        hits.append(Hit(Stated(givens.bench_damage), who))
    return AttackText(
        name=attack.name or "",
        cost=tuple(attack.cost),
        tails_cancels=bool(attack.tails_cancels),
        only_if=_condition(attack.only_if),
        before=tuple(_action(each, f"before {place}") for place, each in enumerate(attack.before, 1)),
        flips="until tails" if attack.flips == UNTIL_TAILS else Stated(givens.flips),
        bonuses=tuple(bonuses),
        hits=tuple(hits),
        after=tuple(_action(each, f"after {place}") for place, each in enumerate(attack.after, 1)),
    )


def amounts_in(attack: typed.Attack) -> dict[str, Any]:
    """Each bonus's and action's number, under its name."""
    amounts: dict[str, Any] = {f"bonus {place}": each.damage for place, each in enumerate(attack.bonus, 1)}
    for key, actions in (("before", attack.before), ("after", attack.after)):
        for place, each in enumerate(actions, 1):
            amounts[f"{key} {place}"] = each.heal if each.counters is None else each.counters
    return {name: amount for name, amount in amounts.items() if amount is not None}


def _action(action: typed.Action, name: str) -> do.Instruction:
    does: do.Instruction
    if action.discard:
        cards = it.Cards(it.On(it.OPPOSING_ACTIVE), (it.Description((action.discard,)),))
        does = do.Move(cards, it.In(Pile.DISCARD), do.ALL if action.all else 1)
    elif action.leave:
        does = do.Remove(Pronoun.ITSELF, Pile.HAND if action.leave == "hand" else Pile.DECK)
    elif action.heal is not None:
        does = do.Heal(_amount(action, name), PLACES[action.to or typed.SELF])
    else:
        spreads = action.to == typed.SPREAD
        does = do.PutCounters(
            _amount(action, name), PLACES[action.among if spreads else str(action.to)], spread=spreads
        )
    return do.If(_condition(action.if_), (do.May((does,)) if action.optional else does,))


def _amount(part: typed.Conditional, name: str) -> Amount:
    amount = Stated(givens.amount, (name,))
    if (each := part.for_each) is None:
        return amount
    number = _counted(each)
    return it.Arithmetic(
        amount, "*", number if each.at_most is None else it.Arithmetic(number, "at most", each.at_most)
    )


def _condition(measure: typed.Measure | None) -> Condition:
    if measure is None:
        return True
    number, at_most = _counted(measure), measure.at_most
    enough = it.Compare(number, ">=", int(at_most is None) if measure.at_least is None else measure.at_least)
    return enough if at_most is None else it.AllOf((enough, it.Compare(number, "<=", at_most)))


def _counted(measure: typed.Measure) -> Amount:
    if measure.on is None:
        return OF_THE_PLAY[measure.count]
    who = PLACES[measure.on]
    if measure.count == ENERGY:
        kinds = tuple(it.Description((ENERGY, each)) for each in measure.of) or (it.Description((ENERGY,)),)
        return it.Number(it.Cards(it.On(who), kinds), in_units=True)
    if measure.of:
        who = it.Only(who, it.Is(Pronoun.IT, tuple(it.Description((each,)) for each in measure.of)))
    if measure.count in MEASURED:
        return it.Measure(MEASURED[measure.count], who)
    return it.Number(it.Cards(it.On(who), (it.Description((measure.count,)),)))
