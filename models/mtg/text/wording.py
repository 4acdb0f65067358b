"""Who, if and how much, in plain words. The tables are in English, and `_WORDS` translates them."""

from collections.abc import Callable, Iterable
from enum import Enum
from functools import reduce

from cardproof.models.mtg.glossary import term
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
from cardproof.plugin.writing import Glossary, tr, translated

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
_SIGNS = {"<": "less than {}", "<=": "at most {}", "==": "{}", ">=": "at least {}", ">": "more than {}"}
_OPPOSITES = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_ADJECTIVES = (*COLORS, "colorless", "monocolored", "multicolored", "legendary", "snow", "basic")
_THINGS = {Where.BATTLEFIELD: "permanent", Where.STACK: "spell on the stack", Where.ANYWHERE: "source"}
_PLURAL = "plural"


def _negated(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    return f"does not have {rest}" if verb == "has" else f"{verb} not {rest}"


def name_of(member: Enum) -> str:
    return member.name.lower().replace("_", " ")


_STANDS = {each: f"is {_STATUSES.get(each, name_of(each))}" for each in Status}
_RELATED = {each: f"{_RELATIONS.get(each, name_of(each))} {{}}" for each in Relation}
_IS, _HAS, _IS_NAMED, _HAS_ITS_NAME = "is {}", "has {}", "is named {}", "has this card's name"
_PREDICATES = (*_STANDS.values(), *_RELATED.values(), _IS, _HAS, _IS_NAMED, _HAS_ITS_NAME)
_WORDS = Glossary(
    "mtg_phrase",
    *(*_REFS.values(), *_OWN.values(), *_THINGS.values(), *_SIGNS.values(), *_PREDICATES, *map(_negated, _PREDICATES)),
    *("permanent or player", "opponent", "card", "controller", "graveyard", "total", "greatest", "least"),
)
_TIMES = Glossary("mtg_time", "main", "before attacks", "attacks", "blocks", "first strike", "damage")
_ATTRIBUTES = Glossary(
    "mtg_attribute",
    *_ADJECTIVES,
    *(name_of(each) for each in Status if each not in _STATUSES),
    "untapped",
    "modified",
    "other",
)


def clause(subject: str, words: str) -> str:
    """The words begin with a verb in the third person."""
    verb, space, rest = words.partition(" ")
    if subject == "you":
        verb = {"is": "are", "has": "have", "was": "were", "does": "do"}.get(verb, verb.removesuffix("s"))
    return tr("{subject} {predicate}", subject=subject, predicate=f"{verb}{space}{rest}")


def with_article(words: str) -> str:
    return tr("{article} {thing}", article="an" if words[0] in "aeiou" else "a", thing=words)


def all_words(parts: Iterable[str]) -> str:
    return _chained(parts, lambda one, other: tr("{one} and {another}", one=one, another=other))


def any_words(parts: Iterable[str]) -> str:
    return _chained(parts, lambda one, other: tr("{one} or {another}", one=one, another=other))


def _chained(parts: Iterable[str], join: Callable[[str, str], str]) -> str:
    return reduce(join, [*parts] or [""])


def who_words(who: Who, each: str = "each") -> str:
    """A description is of `each` that fits, of `a` single one, or in the plural."""
    match who:
        case Ref():
            return _WORDS(_REFS[who])
        case Picked(place):
            return f"#{place + 1}"
        case ControllerOf(inner):
            return _own(inner, _WORDS("controller"))
        case Together(parts):
            return (any_words if each == "a" else all_words)(who_words(it, each) for it in parts) or tr("nothing")
        case Every():
            kind = _kind_of(who, is_plural=each == _PLURAL)
            if each == "a":
                return with_article(kind).replace("an other", "another", 1)
            return kind if each == _PLURAL else tr("each {thing}", thing=kind)


def _own(who: Who, what: str) -> str:
    if isinstance(who, Ref) and who in _OWN:
        return tr("{owners} {property}", owners=_WORDS(_OWN[who]), property=what)
    return tr("the {property} of {owner}", property=what, owner=who_words(who))


def _kind_of(who: Every, *, is_plural: bool = False) -> str:
    return _kind(who.fits, "permanent or player" if who.or_players else _THINGS[who.where], is_plural=is_plural)


def _kind(fits: Condition, anything: str, *, is_plural: bool) -> str:
    """Such as "other attacking creature you control"."""
    before, nouns, after = list[list[str]](), list[list[str]](), list[str]()
    for part in fits.parts if isinstance(fits, AllOf) else () if fits is True else (fits,):
        choices = [_word_for(each) for each in (part.parts if isinstance(part, AnyOf) else (part,))]
        if part == MODIFIED:
            before.append(["modified"])
        elif part == Not(among(Ref.ITSELF)):
            before.insert(0, ["other"])
        elif not all(choices):
            after.append(_narrowing(part))
        elif (
            found_in(part, Is) and not isinstance(part, Not) and choices[0] not in _ADJECTIVES
        ) or "opponent" in choices:
            nouns.append(choices)
        else:
            before.append(choices)
    *others, last = nouns or [[anything]]
    words = any_words(tr("{plural}", plural=_plural(it), noun=_noun(it)) if is_plural else _noun(it) for it in last)
    for choices in reversed(others):
        words = tr("{type} {things}", type=any_words(map(_noun, choices)), things=words)
    for choices in reversed(before):
        words = tr("{attribute} {things}", attribute=any_words(map(_attribute, choices)), things=words)
    for narrowing in sorted(after, key=lambda each: not each.endswith(("control", "controls"))):
        words = tr("{things} {narrowing}", things=words, narrowing=narrowing)
    return words


def _noun(word: str) -> str:
    return _WORDS(word) if word in _WORDS.labels else _attribute(word) if word.startswith("non-") else term(word)


def _attribute(word: str) -> str:
    if word.startswith("non-"):
        return tr("non-{quality}", quality=word.removeprefix("non-"))
    return _ATTRIBUTES(word) if word in _ATTRIBUTES.labels else term(word)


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
            return clause(who_words(player), tr("controls"))
        case Not(Related(Ref.CANDIDATE, Relation.IS, whom)):
            return tr("other than {whom}", whom=who_words(whom, "a"))
        case Related(Ref.CANDIDATE, Relation.IS, whom):
            return tr("that is {whom}", whom=who_words(whom, "a"))
        case Not(part) if part == BEFORE_BLOCKS:
            return tr("once blockers are declared")
        case Has(Ref.CANDIDATE, keyword):
            return tr("with {keyword}", keyword=term(keyword))
        case Not(Has(Ref.CANDIDATE, keyword)):
            return tr("without {keyword}", keyword=term(keyword))
        case Compare(Measure(stat, Ref.CANDIDATE), sign, amount):
            return tr("with {stat} {bound}", stat=_name(stat), bound=_bound(sign, amount))
        case Compare(Counters(Ref.CANDIDATE, kind), ">=", 1):
            return tr("with {counter}", counter=with_article(counter_words(kind, is_plural=False)))
        case Stands(Ref.CANDIDATE):
            return _predicate(fits).removeprefix("is ")
        case Related(Ref.CANDIDATE, relation) if _RELATED[relation].startswith("is "):
            return _predicate(fits).removeprefix("is ")
    return tr("(where {condition})", condition=condition_words(fits))


def counter_words(kind: str | None, *, is_plural: bool) -> str:
    if not kind:
        return tr("counter{s}", s="s" * is_plural)
    return tr("{kind} counter{s}", kind=term(kind), s="s" * is_plural)


def condition_words(condition: Condition) -> str:
    match condition:
        case bool():
            return tr("anything holds") if condition else tr("nothing holds")
        case Related(Ref.YOU, Relation.IS, Ref.ATTACKING_PLAYER):
            return tr("it is your turn")
        case Is() | Has() | Stands() | Related() | Named():
            return clause(who_words(condition.who, "a"), _predicate(condition))
        case During(whens):
            return tr("the time is {times}", times="/".join(map(_TIMES, whens)))
        case Compare(Count(Every() as who), ">=", 1):
            return tr("there is {something}", something=who_words(who, "a"))
        case Compare(Count(Every() as who), "==", 0) | Not(Compare(Count(Every() as who), ">=", 1)):
            return tr("there is no {such_thing}", such_thing=_kind_of(who))
        case Compare(left, sign, right):
            return _compared(left, sign, right)
        case AllOf(parts):
            return _chained(map(_inner, parts), lambda one, other: tr("{this} and {that}", this=one, that=other))
        case AnyOf(parts):
            return _chained(map(_inner, parts), lambda one, other: tr("{this} or {that}", this=one, that=other))
        case Not(part):
            return _denied(part)
        case Unsettled(words):
            return tr("<not on the board: {words}>", words=translated(words))


def _compared(left: Amount, sign: str, right: Amount) -> str:
    return tr("{amount} is {bound}", amount=amount_words(left), bound=_bound(sign, right))


def _bound(sign: str, amount: Amount) -> str:
    return _WORDS(_SIGNS[sign]).format(amount_words(amount))


def _predicate(condition: Is | Has | Stands | Related | Named, *, is_denied: bool = False) -> str:
    match condition:
        case Is(_, quality):
            words, what = _IS, term(quality) if quality in _ADJECTIVES else with_article(term(quality))
        case Has(_, keyword):
            words, what = _HAS, term(keyword)
        case Stands(_, status):
            words, what = _STANDS[status], ""
        case Related(_, relation, whom):
            words, what = _RELATED[relation], who_words(whom, "a")
        case Named(_, name):
            words, what = _IS_NAMED if name else _HAS_ITS_NAME, name or ""
    return _WORDS(_negated(words) if is_denied else words).format(what)


def _denied(condition: Condition) -> str:
    if condition == YOUR_TURN:
        return tr("it is not your turn")
    if isinstance(condition, Is | Has | Stands | Related | Named) and isinstance(condition.who, Ref | Picked):
        return clause(who_words(condition.who), _predicate(condition, is_denied=True))
    if isinstance(condition, Compare) and condition.sign in _OPPOSITES:
        return _compared(condition.left, _OPPOSITES[condition.sign], condition.right)
    return tr("it is not so that {condition}", condition=_inner(condition))


def _inner(condition: Condition) -> str:
    words = condition_words(condition)
    return f"({words})" if isinstance(condition, AllOf | AnyOf) else words


def amount_words(amount: Amount) -> str:
    match amount:
        case int():
            return str(amount)
        case Count(Every() as who):
            return tr("the number of {things}", things=who_words(who, _PLURAL))
        case Count(who):
            return tr("the count of {things}", things=who_words(who))
        case Measure(stat, Every() | Together() as who, fold):
            things = who_words(who, _PLURAL)
            return tr("the {fold} {stat} among {things}", fold=_WORDS(fold), stat=_name(stat), things=things)
        case Measure(stat, who):
            return _own(who, _name(stat))
        case Counters(who, kind):
            counters = counter_words(kind, is_plural=True)
            return tr("the number of {counters} on {thing}", counters=counters, thing=who_words(who))
        case InGraveyard(whose, fits, card_types):
            cards = _kind(all_of(fits, Is(Ref.CANDIDATE, "card")), "card", is_plural=True)
            graveyard = _own(whose, _WORDS("graveyard"))
            if card_types:
                return tr("the number of card types among {cards} in {graveyard}", cards=cards, graveyard=graveyard)
            return tr("the number of {cards} in {graveyard}", cards=cards, graveyard=graveyard)
        case Devotion(colors):
            return tr("your devotion to {colors}", colors=all_words(map(term, colors)))
        case ThatMuch():
            return tr("that much")
        case X():
            return "X"
        case Sum(parts):
            return tr(" plus ").join(map(_operand, parts))
        case Times(factor, inner):
            return tr("{factor} times {amount}", factor=factor, amount=_operand(inner))
        case Half(inner, True):
            return tr("half of {amount}, rounded up", amount=_operand(inner))
        case Half(inner):
            return tr("half of {amount}, rounded down", amount=_operand(inner))
        case Either(Compare(first, ">=", 1), Sum((second, -1)), 0) if first == second:
            return tr("{amount} beyond the first", amount=amount_words(first))
        case Either(Compare(first, ">", 0), second, 0) if first == second:
            return tr("{amount}, if above 0", amount=amount_words(first))
        case Either(condition, then, otherwise):
            return tr(
                "{amount} if {condition}, else {otherwise}",
                amount=amount_words(then),
                condition=condition_words(condition),
                otherwise=amount_words(otherwise),
            )
        case Unsettled():
            return condition_words(amount)


def _operand(amount: Amount) -> str:
    return f"({amount_words(amount)})" if isinstance(amount, Sum | Either) else amount_words(amount)


def _name(stat: Stat) -> str:
    return term(name_of(stat))
