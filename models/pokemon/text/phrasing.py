"""The language's things in plain words: who, which cards, how much, and if."""

from collections.abc import Iterable, Sequence
from functools import reduce

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language import things as the
from cardproof.models.pokemon.language.things import Pile, Pronoun, Spot, Tally, Whose
from cardproof.models.pokemon.text.terms import is_one
from cardproof.models.pokemon.text.wording import TERMS, say
from cardproof.plugin.writing import listing, tr

_AFTER_THE_NOUN = (words.HAS_AN_ABILITY, words.RULE_BOX)
_COMPARISONS = {"<": "lt", "<=": "le", "==": "eq", ">=": "ge", ">": "gt"}


def chained(id: str, parts: Iterable[str]) -> str:
    """Joined by a message with a `first` and a `second`."""
    said = [each for each in parts if each]
    return reduce(lambda first, second: say(id, first=first, second=second), said) if said else ""


def form_for(label: str) -> str:
    return label.replace(" ", "_")


def titled(label: str) -> str:
    return TERMS(label) if label == words.ANY_TYPE else TERMS(label).title()


def symbols(types: Sequence[str], joint: str = "") -> str:
    said = [titled(each) for each in types]
    between = {"and": tr(" and "), "or": tr(" or ")}.get(joint, " ")
    return between.join(said) or say("no_symbols")


def _trait(trait: str) -> str:
    if trait in (words.POKEMON_CARD, words.TOOL):
        return say("head_noun", noun=trait)
    return titled(trait) if trait.islower() and trait not in ("ex", words.ANY_TYPE) else TERMS(trait)


def kinds(descriptions: the.Descriptions, noun: str) -> str:
    """`noun` is a form of `head_noun`, or is empty."""
    return listing([_kind(each, noun) for each in descriptions], "or")


def _kind(one: the.Description, noun: str) -> str:
    traits = [it for each in one.traits for it in (("Basic", words.ENERGY) if each == words.BASIC_ENERGY else [each])]
    nouns_last = sorted(traits, key=lambda each: each in (words.ENERGY, words.POKEMON_CARD))
    said = [say("owners", owner=one.owner)] * bool(one.owner)
    is_energy = words.ENERGY in traits
    said += [
        say("basic_of_energy") if each == "Basic" and is_energy else _trait(each)
        for each in nouns_last
        if each not in _AFTER_THE_NOUN
    ]
    said += [
        say("non" if noun or one.named else "non_alone", trait=_trait(each))
        for each in one.lacks
        if each not in _AFTER_THE_NOUN
    ]
    kind = chained("two_words", [*said, one.named or (noun and say("head_noun", noun=noun))])
    for id, those in (("having", one.traits), ("lacking", one.lacks)):
        for trait in (each for each in _AFTER_THE_NOUN if each in those):
            kind = say(id, kind=kind, trait=trait)
    for by in ("not_named", "name_has", "attack", "ability"):
        kind = say("narrowed", by=by, kind=kind, name=name) if (name := getattr(one, by)) else kind
    return kind.lstrip()


def who(whom: the.Who, of_several: str = "each") -> str:
    """`of_several` is a form of that message, or is empty."""
    match whom:
        case Pronoun():
            return TERMS(whom.value)
        case the.Chosen(among, number, up_to, by):
            said = say("chosen", up_to=up_to, number=amount(number), among=who(among, ""))
            if of_several == "each" and (up_to or number != 1):
                said = say("of_several", how=of_several, whom=said)
            return said if by is Whose.YOURS else say("their_choice", whom=said)
        case the.Only(inner, where):
            return say("only_where", whom=who(inner, of_several), test=condition(where))
    said = say("group", whose=whom.whose.name, pokemon=say("in_spot", spot=whom.spot.name))
    if whom.where is not True:
        said = say("such_that", whom=said, test=condition(whom.where, is_relative=True))
    return said if is_one(the.Group(whom.whose, whom.spot)) else say("of_several", how=of_several, whom=said)


def zone(place: the.Zone, of_several: str = "", is_owners: bool = False) -> str:
    if isinstance(place, the.On):
        return who(place.who, of_several)
    if place.pile is Pile.STADIUM:
        return say("the_stadium_spot")
    return say("owners_pile" if is_owners else "players_pile", whose=place.whose.value, pile=place.pile.value)


def cards(which: the.Cards, in_units: bool, is_plural: bool = True) -> str:
    if in_units:
        return kinds(which.fitting, "")
    noun = "stadium" if which.zone == the.In(Pile.STADIUM) else "card"
    return kinds(which.fitting, noun + "s" * is_plural)


def amount(number: object) -> str:
    match number:
        case the.Measure(what, whom):
            return say("measure", what=form_for(what), whom=who(whom, ""))
        case the.Number(of, in_units):
            is_attached = isinstance(of.zone, the.On)
            return say("cards_there", cards=cards(of, in_units), zone=zone(of.zone), is_attached=is_attached)
        case the.Prizes(whose, what):
            return say("prizes_of", whose=whose.value, what=what)
        case Tally():
            return say("tally", tally=number.name)
        case the.Arithmetic(-1, "*", right):
            return f"-{amount(right)}"
        case the.Arithmetic(left, "-", the.Arithmetic(same, "at most", limit)) if left == same:
            return say("beyond", amount=amount(left), limit=amount(limit))
        case the.Arithmetic(left, op, right):
            one, other = (f"({amount(it)})" if isinstance(it, the.Arithmetic) else amount(it) for it in (left, right))
            if op == "at most":
                return say("capped", amount=one, limit=other)
            return f"{one} {'×' if op == '*' else op} {other}"
        case the.Unsettled(said):
            return say("unsettled", words=said)
        case the.Stated():
            return say("stated")
    return str(number)


def condition(test: the.Condition, *, is_relative: bool = False, no: bool = False) -> str:
    """A relative one follows the Pokémon that is being tested."""

    def name(whom: the.Who, of_several: str = "any") -> str:
        return say("that") if whom is Pronoun.IT and is_relative else who(whom, of_several)

    def where(said: str) -> str:
        return say("where_so", test=said) if is_relative else said

    def is_such(it: str, such: str) -> str:
        return say("is_such", it=it, such=such, no=no)

    def is_absent(op: str) -> bool:
        return no != (op == "==")

    match test:
        case bool():
            return say("always", so=test != no)
        case the.Not(inner):
            return condition(inner, is_relative=is_relative, no=not no)
        case the.AllOf(parts) | the.AnyOf(parts):
            each_said = (condition(each, is_relative=is_relative) for each in parts)
            said = chained("both" if isinstance(test, the.AllOf) else "either", each_said)
            return say("negated", test=said) if no else said if isinstance(test, the.AllOf) else f"({said})"
        case the.Compare(Tally.HEADS | Tally.TAILS as face, ">=", 1):
            return say("coin_shows", how="no_" * no + face.value)
        case the.Compare(left, op, right):
            match left if (op, right) in ((">=", 1), ("==", 0)) else None:
                case the.Measure("pokemon", whom):
                    return where(say("there_is", whom=who(whom, ""), is_absent=is_absent(op)))
                case the.Measure("counters", whom) if is_one(whom):
                    return say("has_counters", it=name(whom, "each"), is_absent=is_absent(op))
                case the.Number(the.Cards(the.On(whom)) as which, in_units) if is_one(whom):
                    attached = cards(which, in_units, is_plural=False)
                    return say("has_attached", it=name(whom, "each"), cards=attached, is_absent=is_absent(op))
            return where(is_such(amount(left), say("comparison", op=_COMPARISONS[op], amount=amount(right))))
        case the.Is(whom, fitting):
            return is_such(name(whom), _such(fitting))
        case the.Among(whom, the.Group(_, Spot.ACTIVE | Spot.BENCH as spot, True) as those):
            owner = "" if those.whose is Whose.EITHER else TERMS(those.whose.value)
            return is_such(name(whom), chained("two_words", [owner, say("spot_of", spot=spot.name)]))
        case the.Among(whom, those):
            return is_such(name(whom), who(those, "one"))
        case the.Has(whom, what, type_):
            return say("has_corner", it=name(whom), type=titled(type_), what=titled(what), no=no)
        case the.ShareAType(whom, others):
            return is_such(name(whom), say("same_type", others=name(others)))
        case the.Lately(event, whom, fitting):
            happened = say("happened", event=event)
            if fitting != the.ANYTHING:
                happened = say("evolved_from", happened=happened, kinds=kinds(fitting, "pokemon"))
            return say("this_turn", it=name(whom), happened=happened, no=no)
        case the.Played(fitting):
            return say("you_played", cards=kinds(fitting, "card"), no=no)
        case the.Did():
            return say("you_did", no=no)
        case the.FirstTurn():
            return say("first_turn", no=no)
    return say("holds", amount=amount(test), no=no)


def _such(fitting: the.Descriptions) -> str:
    """What a Pokémon is said to be. A description that has no word to hang its clauses on is given one."""
    said = []
    for place, each in enumerate(fitting):
        has_a_word = each.named or each.owner or {*each.traits, *each.lacks}.difference(_AFTER_THE_NOUN)
        is_bare = not has_a_word and each != the.Description()
        said.append(_kind(each, "one" if is_bare and not place else ""))
    return listing(said, "or") or say("a_pokemon")
