"""Who, if and how much, in plain English."""

from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.language.phrases import (
    AllOf,
    Amount,
    AnyOf,
    Compare,
    Condition,
    ControllerOf,
    Count,
    Counters,
    Devotion,
    Either,
    Every,
    Half,
    Has,
    InGraveyard,
    Is,
    Measure,
    Named,
    Not,
    Picked,
    Ref,
    Related,
    Relation,
    Stands,
    Stat,
    Status,
    Sum,
    ThatMuch,
    Times,
    Together,
    Unsettled,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import MODIFIED

_REFS = {
    Ref.ITSELF: "it",
    Ref.HOST: "the one it is attached to",
    Ref.SUBJECT: "that one",
    Ref.OTHER_PARTY: "the other party",
    Ref.CREATED: "what was created",
    Ref.CANDIDATE: "this one",
    Ref.AFFECTED: "each of them",
    Ref.YOU: "you",
    Ref.OPPONENT: "the opponent",
    Ref.ATTACKING_PLAYER: "the attacking player",
    Ref.DEFENDING_PLAYER: "the defending player",
}
_RELATIONS = {
    Relation.WEARS: "has attached",
    Relation.WAS_DAMAGED_BY: "was dealt damage this turn by",
}
_STATUSES = {Status.ON_BATTLEFIELD: "on the battlefield", Status.DAMAGED: "damaged this turn"}
_SIGNS = {"<": "less than ", "<=": "at most ", "==": "", ">=": "at least ", ">": "more than "}
_ADJECTIVES = (*COLORS, "colorless", "monocolored", "multicolored", "legendary", "snow", "basic")


def clause(subject: str, words: str) -> str:
    """The words begin with a verb in the third person."""
    verb, space, rest = words.partition(" ")
    if subject == "you":
        verb = {"is": "are", "has": "have", "was": "were"}.get(verb, verb.removesuffix("s"))
    return f"{subject} {verb}{space}{rest}"


def who_words(who: Who, each: str = "each") -> str:
    match who:
        case Ref():
            return _REFS[who]
        case Picked(place):
            return f"#{place + 1}"
        case ControllerOf(inner):
            return f"the controller of {who_words(inner)}"
        case Together(parts):
            return (" or " if each == "any" else " and ").join(who_words(part, each) for part in parts)
        case Every(fits, or_players):
            return f"{each} {_kind(fits, 'permanent or player' if or_players else 'permanent')}"


def _kind(fits: Condition, anything: str) -> str:
    """Such as "other attacking creature you control"."""
    before, nouns, after, clauses = list[str](), list[str](), list[str](), list[str]()
    for part in fits.parts if isinstance(fits, AllOf) else () if fits is True else (fits,):
        match part:
            case Is(Ref.CANDIDATE, quality):
                (before if quality in _ADJECTIVES else nouns).append(quality)
            case AnyOf(parts) if all(isinstance(each, Is) and each.who is Ref.CANDIDATE for each in parts):
                qualities = [each.quality for each in found_in(parts, Is)]
                (before if qualities[0] in _ADJECTIVES else nouns).append(" or ".join(qualities))
            case Not(Is(Ref.CANDIDATE, quality)):
                before.append(f"non-{quality}")
            case Stands(Ref.CANDIDATE, status) if status not in _STATUSES:
                before.append(status.name.lower())
            case Not(Related(Ref.CANDIDATE, Relation.IS, Ref.ITSELF)):
                before.insert(0, "other")
            case Related(Ref.CANDIDATE, Relation.IS, Ref.OPPONENT):
                nouns.append("opponent")
            case Related(Ref.CANDIDATE, Relation.IS_CONTROLLED_BY, player):
                after.append(clause(who_words(player), "controls"))
            case Related(Ref.CANDIDATE, Relation.BLOCKS | Relation.ATTACKS as relation, whom):
                after.append(f"{relation.name.lower()[:-1]}ing {who_words(whom, 'any')}")
            case Compare(Measure(stat, Ref.CANDIDATE), sign, amount):
                after.append(f"with {_name(stat)} {_SIGNS[sign]}{amount_words(amount)}")
            case Compare(Counters(Ref.CANDIDATE, kind), ">=", 1):
                after.append(f"with a {f'{kind} ' if kind else ''}counter")
            case Related(Ref.CANDIDATE, Relation.IS, Ref.HOST):
                nouns.append("permanent that it is attached to and")
            case _ if part == MODIFIED:
                before.append("modified")
            case Not(Stands(Ref.CANDIDATE, Status.TAPPED)):
                before.append("untapped")
            case AnyOf(parts) if all(isinstance(each, Stands) and each.who is Ref.CANDIDATE for each in parts):
                before.append(" or ".join(each.status.name.lower() for each in found_in(parts, Stands)))
            case Has(Ref.CANDIDATE, keyword):
                after.append(f"with {keyword}")
            case Not(Has(Ref.CANDIDATE, keyword)):
                after.append(f"without {keyword}")
            case _:
                clauses.append(_inner(part))
    where = [f"(where {' and '.join(clauses)})"] if clauses else []
    return " ".join([*before, *(nouns or [anything]), *after, *where])


def condition_words(condition: Condition) -> str:
    match condition:
        case bool():
            return "anything holds" if condition else "nothing holds"
        case Related(Ref.YOU, Relation.IS, Ref.ATTACKING_PLAYER):
            return "it is your turn"
        case Is(who, quality):
            return _is(
                who,
                f"is {quality}" if quality in _ADJECTIVES else f"is {'an' if quality[0] in 'aeiou' else 'a'} {quality}",
            )
        case Has(who, keyword):
            return _is(who, f"has {keyword}")
        case Stands(who, status):
            return _is(who, f"is {_STATUSES.get(status, status.name.lower())}")
        case Related(who, relation, whom):
            return _is(
                who, f"{_RELATIONS.get(relation, relation.name.lower().replace('_', ' '))} {who_words(whom, 'any')}"
            )
        case Named(who, name):
            return _is(who, f"is named {name}" if name else "has this card's name")
        case Compare(Count(Every() as who), ">=", 1):
            return f"there is {who_words(who, 'some')}"
        case Compare(Count(Every() as who), "==", 0):
            return f"there is {who_words(who, 'no')}"
        case Compare(Count(who), sign, right):
            return f"{who_words(who, 'the count of')} is {_SIGNS[sign]}{amount_words(right)}"
        case Compare(left, sign, right):
            return f"{amount_words(left)} is {_SIGNS[sign]}{amount_words(right)}"
        case AllOf(parts):
            return " and ".join(map(_inner, parts))
        case AnyOf(parts):
            return " or ".join(map(_inner, parts))
        case Not(Related(Ref.YOU, Relation.IS, Ref.ATTACKING_PLAYER)):
            return "it is not your turn"
        case Not(Stands(Ref() as who, status)):
            return _is(who, f"is not {_STATUSES.get(status, status.name.lower())}")
        case Not(Compare(Count(Every() as who), ">=", 1)):
            return f"there is {who_words(who, 'no')}"
        case Not(part):
            return f"it is not so that {_inner(part)}"
        case Unsettled(words):
            return f"<not on the board: {words}>"


def _is(who: Who, words: str) -> str:
    return clause(who_words(who, "any"), words)


def _inner(condition: Condition) -> str:
    words = condition_words(condition)
    return f"({words})" if isinstance(condition, AllOf | AnyOf) else words


def amount_words(amount: Amount) -> str:
    match amount:
        case int():
            return str(amount)
        case Count(who):
            return f"one for {who_words(who)}"
        case Measure(stat, Ref.ITSELF | Ref.YOU as who):
            return f"{'your' if who is Ref.YOU else 'its'} {_name(stat)}"
        case Measure(stat, who, fold):
            return f"the {f'{fold} ' * isinstance(who, Every | Together)}{_name(stat)} of {who_words(who)}"
        case Counters(who, kind):
            return f"the number of {f'{kind} ' if kind else ''}counters on {who_words(who)}"
        case InGraveyard(whose, fits, card_types):
            cards = "cards" if fits is True else f"cards ({_kind(fits, 'card')})"
            graveyard = "your graveyard" if whose is Ref.YOU else f"the graveyard of {who_words(whose)}"
            return f"the number of {'card types among ' * card_types}{cards} in {graveyard}"
        case Devotion(colors):
            return f"your devotion to {' and '.join(colors)}"
        case ThatMuch():
            return "that much"
        case Sum(parts):
            return " plus ".join(map(_operand, parts))
        case Times(factor, Count(who)):
            return f"{factor} for {who_words(who)}"
        case Times(factor, inner):
            return f"{factor} times {_operand(inner)}"
        case Half(inner, rounded_up):
            return f"half of {amount_words(inner)}, rounded {'up' if rounded_up else 'down'}"
        case Either(Compare(first, ">=", 1), Sum((second, -1)), 0) if first == second:
            return f"{amount_words(first)} beyond the first"
        case Either(condition, then, otherwise):
            return f"{amount_words(then)} if {condition_words(condition)}, else {amount_words(otherwise)}"
        case Unsettled():
            return condition_words(amount)


def _operand(amount: Amount) -> str:
    return f"({amount_words(amount)})" if isinstance(amount, Sum | Either) else amount_words(amount)


def _name(stat: Stat) -> str:
    return stat.name.lower().replace("_", " ")
