"""How many open cards stand for any number of them (a small-model bound)."""

from collections.abc import Collection, Iterable, Sequence

from cardproof.models.vision.board.cards import Cards
from cardproof.models.vision.board.effect import Bracket, Part, Tree
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.scenario import MOST_UNKNOWN_CARDS
from cardproof.models.vision.input.selectors import Description
from cardproof.models.vision.words import CHARACTER, CONDITION, FIELD, PLAYER, TARGET
from cardproof.plugin import Range
from cardproof.plugin.reading import ANY, QuestionError
from cardproof.plugin.writing import tr

MOST_FOR_ANY = 40
"""The unknown cards that `unknown_cards: any` may come to."""
_FOR_AN_OPEN_COUNT = 2


def enough_unknown_cards(effect: Tree, cards: Cards, checked: Collection[str]) -> int:
    """So many that any outcome of a larger board is also that of one with no more, if the effect `is_bounded`.

    Cut from a larger board all but the cards that fill the brackets, and a ward for each stated card that is `checked`.
    An unknown card needs no ward of its own, nor a holder, unless an "all" takes that away or looks at it. Each card
    that is kept also keeps one holder, and one card for each `holding`, where a description asks about those.
    An unknown card that the question speaks of is kept too, with a ward.
    """
    brackets = _of_cards(effect.brackets)
    filling = _cards_to_fill(each for each in brackets if not each.selector.this)
    # A condition is read as resolution begins, and again when it is reached.
    filling += _cards_to_fill(each for each in brackets if each.role == CONDITION)
    # A shield's is read at play too.
    seen = [guard.shield.looks_for for guard in cards.guards]
    filling += sum(each.count if isinstance(each.count, int) else 1 for each in seen if each) * (
        2 + len(_changes(effect))
    )
    filling += 2 * cards.found.mentions.last_asked_about
    referred = {clause for each in brackets for clause in each.references}
    sweeps = any(
        each.selector.all and (each.part in referred or each.part.change)
        for each in brackets
        if effect.looking_after(each.part)
    )
    described = descriptions_in(effect, cards.stated.values())
    held = sum(bool(each.holding) for each in described)
    each_needs = (3 if sweeps else 1 + any(each.set_on for each in described)) * (1 + held)
    wards = sum(name in checked and _could_hold_a_ward(card) for name, card in cards.stated.items())
    return filling * each_needs + wards + held * len(cards.stated)


def is_bounded(effect: Tree, cards: Cards) -> bool:
    """It is not where a count has no limit, nor where cutting a set card or a holder could make a card fit."""
    excluded = (each for wanted in descriptions_in(effect, cards.stated.values()) for each in wanted.none_of)
    return all(_most(each) is not None for each in _of_cards(effect.brackets)) and not any(
        inner.set_on or inner.holding for each in excluded for inner in each.walk()
    )


def needs_stacks(effect: Tree, cards: Cards) -> bool:
    """Whether it could tell that one unknown card is set on another, rather than being untargetable by itself."""
    return bool(
        cards.found.mentions.last_named
        or any(each.set_on or each.holding for each in descriptions_in(effect, cards.stated.values()))
        or any(each.holder_of for each in effect.brackets)
        or any(map(effect.looking_after, _changes(effect)))
    )


def enough_additions(effect: Tree) -> int:
    """Enough cards to fill every object and condition from nothing, so that adding more could change nothing."""
    brackets = [each for each in _of_cards(effect.brackets) if each.role != TARGET]
    # The holders of what an "all" named each need a card of their own to hold.
    held = [each for each in brackets if each.holder_of and any(b.selector.all for b in each.holder_of.objects)]
    additions = _cards_to_fill([*brackets, *(each for each in held if each.amount != 1)])
    additions += sum(_relations(each.selector) * _cards_to_fill([each]) for each in brackets)
    if any(_most(each) is None for each in brackets) or additions > MOST_UNKNOWN_CARDS:
        raise QuestionError(
            tr(
                "with 'any', the effect's counts may add up to {most}, since the opponent could add that many"
                " cards; give each count a smaller range, or list the responses",
                most=MOST_UNKNOWN_CARDS,
            ),
            ("responses",),
        )
    return additions


def descriptions_in(effect: Tree, cards: Iterable[Card]) -> list[Description]:
    """All that the selectors and the cards' shields say, at any depth."""
    of_shields = (each for card in cards for shield in card.shields for each in shield.walk())
    return [*(each for bracket in effect.brackets for each in bracket.selector.walk()), *of_shields]


def _of_cards(brackets: Sequence[Bracket]) -> list[Bracket]:
    return [each for each in brackets if each.selector.type != PLAYER]


def _changes(effect: Tree) -> list[Part]:
    return [clause for clause in effect.clauses.values() if clause.change]


def _relations(wanted: Description) -> int:
    return sum(bool(each.set_on) + bool(each.holding) for each in wanted.walk())


def _most(bracket: Bracket) -> int | None:
    return amount.high if isinstance(amount := bracket.amount, Range) else amount


def _cards_to_fill(brackets: Iterable[Bracket]) -> int:
    return sum(_FOR_AN_OPEN_COUNT if (most := _most(each)) is None else most or 1 for each in brackets)


def _could_hold_a_ward(card: Card) -> bool:
    return card.type in (CHARACTER, ANY) and card.zone in (FIELD, ANY) and card.untargetable is not True
