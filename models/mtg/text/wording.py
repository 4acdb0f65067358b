"""Who, if and how much, in plain English."""

from cardproof.models.mtg.input.qualities import COLORS, plural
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
    During,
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
    Where,
    Who,
    X,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import BEFORE_BLOCKS, MODIFIED, YOUR_TURN, all_of, among

_REFS = {
    Ref.ITSELF: "this card",
    Ref.HOST: "its host",
    Ref.SUBJECT: "that one",
    Ref.OTHER_PARTY: "the other party",
    Ref.CREATED: "what was created",
    Ref.SACRIFICED: "what was sacrificed",
    Ref.CANDIDATE: "it",
    Ref.AFFECTED: "each of them",
    Ref.YOU: "you",
    Ref.OPPONENT: "the opponent",
    Ref.ATTACKING_PLAYER: "the attacking player",
    Ref.DEFENDING_PLAYER: "the defending player",
}
_OWN = {Ref.ITSELF: "this card's", Ref.HOST: "its host's", Ref.CANDIDATE: "its", Ref.YOU: "your"}
_RELATIONS = {
    Relation.BLOCKS: "is blocking",
    Relation.ATTACKS: "is attacking",
    Relation.WEARS: "is wearing",
    Relation.WAS_DAMAGED_BY: "was dealt damage this turn by",
    Relation.SHARES_A_COLOR_WITH: "has a color in common with",
    Relation.SHARES_A_CREATURE_TYPE_WITH: "has a creature type in common with",
}
_STATUSES = {Status.ON_BATTLEFIELD: "on the battlefield", Status.DAMAGED: "damaged this turn"}
_SIGNS = {"<": "less than ", "<=": "at most ", "==": "", ">=": "at least ", ">": "more than "}
_OPPOSITES = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_ADJECTIVES = (*COLORS, "colorless", "monocolored", "multicolored", "legendary", "snow", "basic")
_THINGS = {Where.BATTLEFIELD: "permanent", Where.STACK: "spell on the stack", Where.ANYWHERE: "source"}
_NUMBER_OF = "the number of"


def clause(subject: str, words: str) -> str:
    """The words begin with a verb in the third person."""
    verb, space, rest = words.partition(" ")
    if subject == "you":
        verb = {"is": "are", "has": "have", "was": "were", "does": "do"}.get(verb, verb.removesuffix("s"))
    return f"{subject} {verb}{space}{rest}"


def with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"


def who_words(who: Who, each: str = "each") -> str:
    """`each` is the word before a description."""
    match who:
        case Ref():
            return _REFS[who]
        case Picked(place):
            return f"#{place + 1}"
        case ControllerOf(inner):
            return _own(inner, "controller")
        case Together(parts):
            return (" or " if each == "a" else " and ").join(who_words(part, each) for part in parts) or "nothing"
        case Every(fits, or_players, where):
            anything = "permanent or player" if or_players else _THINGS[where]
            kind = _kind(fits, anything, is_plural=each == _NUMBER_OF)
            return with_article(kind).replace("an other", "another", 1) if each == "a" else f"{each} {kind}"


def _own(who: Who, what: str) -> str:
    return f"{_OWN[who]} {what}" if isinstance(who, Ref) and who in _OWN else f"the {what} of {who_words(who)}"


def _kind(fits: Condition, anything: str, *, is_plural: bool) -> str:
    """Such as "other attacking creature you control"."""
    before, nouns, after = list[str](), list[list[str]](), list[str]()
    for part in fits.parts if isinstance(fits, AllOf) else () if fits is True else (fits,):
        choices = [_word_for(each) for each in (part.parts if isinstance(part, AnyOf) else (part,))]
        if part == MODIFIED:
            before.append("modified")
        elif part == Not(among(Ref.ITSELF)):
            before.insert(0, "other")
        elif not all(choices):
            after.append(_narrowing(part))
        elif (
            found_in(part, Is) and not isinstance(part, Not) and choices[0] not in _ADJECTIVES
        ) or "opponent" in choices:
            nouns.append(choices)
        else:
            before.append(" or ".join(choices))
    *others, last = nouns or [[anything]]
    words = [*map(" or ".join, others), " or ".join(map(_plural, last) if is_plural else last)]
    return " ".join([*before, *words, *sorted(after, key=lambda each: not each.endswith(("control", "controls")))])


def _plural(noun: str) -> str:
    return plural(noun) if plural(noun) != noun or noun.endswith("s") else f"{noun}s"


def _word_for(fits: Condition) -> str:
    """None is the empty string."""
    match fits:
        case Is(Ref.CANDIDATE, quality):
            return quality
        case Not(Is(Ref.CANDIDATE, quality)):
            return f"non-{quality}"
        case Stands(Ref.CANDIDATE, status) if status not in _STATUSES:
            return status.name.lower()
        case Not(Stands(Ref.CANDIDATE, Status.TAPPED)):
            return "untapped"
        case Related(Ref.CANDIDATE, Relation.IS, Ref.OPPONENT):
            return "opponent"
    return ""


def _narrowing(fits: Condition) -> str:
    match fits:
        case Related(Ref.CANDIDATE, Relation.IS_CONTROLLED_BY, player):
            return clause(who_words(player), "controls")
        case Not(Related(Ref.CANDIDATE, Relation.IS, whom)):
            return f"other than {who_words(whom, 'a')}"
        case Related(Ref.CANDIDATE, Relation.IS, whom):
            return f"that is {who_words(whom, 'a')}"
        case Not(part) if part == BEFORE_BLOCKS:
            return "once blockers are declared"
        case Has(Ref.CANDIDATE, keyword):
            return f"with {keyword}"
        case Not(Has(Ref.CANDIDATE, keyword)):
            return f"without {keyword}"
        case Compare(Measure(stat, Ref.CANDIDATE), sign, amount):
            return f"with {_name(stat)} {_SIGNS[sign]}{amount_words(amount)}"
        case Compare(Counters(Ref.CANDIDATE, kind), ">=", 1):
            return f"with {with_article(f'{kind} counter' if kind else 'counter')}"
    words = condition_words(fits)
    is_simple = isinstance(fits, Related | Stands) and words.startswith("it is ")
    return words.removeprefix("it is ") if is_simple else f"(where {words})"


def condition_words(condition: Condition) -> str:
    match condition:
        case bool():
            return "anything holds" if condition else "nothing holds"
        case Related(Ref.YOU, Relation.IS, Ref.ATTACKING_PLAYER):
            return "it is your turn"
        case Is() | Has() | Stands() | Related() | Named():
            return clause(who_words(condition.who, "a"), _predicate(condition))
        case During(whens):
            return f"the time is {'/'.join(whens)}"
        case Compare(Count(Every() as who), ">=", 1):
            return f"there is {who_words(who, 'a')}"
        case Compare(Count(Every() as who), "==", 0) | Not(Compare(Count(Every() as who), ">=", 1)):
            return f"there is {who_words(who, 'no')}"
        case Compare(left, sign, right):
            return f"{amount_words(left)} is {_SIGNS[sign]}{amount_words(right)}"
        case AllOf(parts):
            return " and ".join(map(_inner, parts))
        case AnyOf(parts):
            return " or ".join(map(_inner, parts))
        case Not(part):
            return _denied(part)
        case Unsettled(words):
            return f"<not on the board: {words}>"


def _predicate(condition: Is | Has | Stands | Related | Named) -> str:
    match condition:
        case Is(_, quality):
            return f"is {quality if quality in _ADJECTIVES else with_article(quality)}"
        case Has(_, keyword):
            return f"has {keyword}"
        case Stands(_, status):
            return f"is {_STATUSES.get(status, status.name.lower())}"
        case Related(_, relation, whom):
            return f"{_RELATIONS.get(relation, relation.name.lower().replace('_', ' '))} {who_words(whom, 'a')}"
        case Named(_, name):
            return f"is named {name}" if name else "has this card's name"


def _denied(condition: Condition) -> str:
    if condition == YOUR_TURN:
        return "it is not your turn"
    if isinstance(condition, Is | Has | Stands | Related | Named) and isinstance(condition.who, Ref | Picked):
        verb, _, rest = _predicate(condition).partition(" ")
        return clause(who_words(condition.who), f"does not have {rest}" if verb == "has" else f"{verb} not {rest}")
    if isinstance(condition, Compare) and condition.sign in _OPPOSITES:
        return f"{amount_words(condition.left)} is {_SIGNS[_OPPOSITES[condition.sign]]}{amount_words(condition.right)}"
    return f"it is not so that {_inner(condition)}"


def _inner(condition: Condition) -> str:
    words = condition_words(condition)
    return f"({words})" if isinstance(condition, AllOf | AnyOf) else words


def amount_words(amount: Amount) -> str:
    match amount:
        case int():
            return str(amount)
        case Count(who):
            return who_words(who, _NUMBER_OF) if isinstance(who, Every) else f"the count of {who_words(who)}"
        case Measure(stat, Every() | Together() as who, fold):
            return f"the {fold} {_name(stat)} among {who_words(who, _NUMBER_OF).replace(f'{_NUMBER_OF} ', '', 1)}"
        case Measure(stat, who):
            return _own(who, _name(stat))
        case Counters(who, kind):
            return f"the number of {f'{kind} ' if kind else ''}counters on {who_words(who)}"
        case InGraveyard(whose, fits, card_types):
            cards = _kind(all_of(fits, Is(Ref.CANDIDATE, "card")), "card", is_plural=True)
            return f"the number of {'card types among ' * card_types}{cards} in {_own(whose, 'graveyard')}"
        case Devotion(colors):
            return f"your devotion to {' and '.join(colors)}"
        case ThatMuch():
            return "that much"
        case X():
            return "X"
        case Sum(parts):
            return " plus ".join(map(_operand, parts))
        case Times(factor, inner):
            return f"{factor} times {_operand(inner)}"
        case Half(inner, rounded_up):
            return f"half of {_operand(inner)}, rounded {'up' if rounded_up else 'down'}"
        case Either(Compare(first, ">=", 1), Sum((second, -1)), 0) if first == second:
            return f"{amount_words(first)} beyond the first"
        case Either(Compare(first, ">", 0), second, 0) if first == second:
            return f"{amount_words(first)}, if above 0"
        case Either(condition, then, otherwise):
            return f"{amount_words(then)} if {condition_words(condition)}, else {amount_words(otherwise)}"
        case Unsettled():
            return condition_words(amount)


def _operand(amount: Amount) -> str:
    return f"({amount_words(amount)})" if isinstance(amount, Sum | Either) else amount_words(amount)


def _name(stat: Stat) -> str:
    return stat.name.lower().replace("_", " ")
