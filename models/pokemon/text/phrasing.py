"""The language's things in plain English: who, which cards, how much, and if."""

from collections.abc import Sequence

from cardproof.models.pokemon import words
from cardproof.models.pokemon.language import things as the
from cardproof.models.pokemon.language.things import Pile, Pronoun, Spot, Tally, Whose
from cardproof.models.pokemon.text.terms import is_one

_NOUNS = {words.POKEMON_CARD: "Pokémon", words.TOOL: "Tool"}
_AFTER_THE_NOUN = {"Ability": "an Ability", words.RULE_BOX: "a Rule Box"}
_MEASURES = {
    "counters": "the damage counters on",
    "hp": "the HP of",
    "remaining hp": "the remaining HP of",
    "retreat cost": "the Retreat Cost of",
    "conditions": "the Special Conditions on",
    "types": "the types among",
    "pokemon": "the number of",
}
_TALLIES = {Tally.HEADS: "the heads", Tally.TAILS: "the tails", Tally.DONE: "the number in this way"}
_COMPARISONS = {"<": "less than", "<=": "at most", "==": "exactly", ">=": "at least", ">": "more than"}
_EVENTS = {"became active": "became Active", "evolved": "evolved"}


def listed(items: Sequence[str], joint: str) -> str:
    return f" {joint} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def symbols(types: Sequence[str], joint: str = " ") -> str:
    return joint.join(each if each == words.ANY_TYPE else each.title() for each in types) or "nothing"


def _trait(trait: str) -> str:
    return _NOUNS.get(trait) or (trait.title() if trait.islower() and trait != "ex" else trait)


def kinds(descriptions: the.Descriptions, noun: str) -> str:
    return listed([_kind(each, noun) for each in descriptions], "or")


def _kind(one: the.Description, noun: str) -> str:
    traits = [part for each in one.traits for part in (each.split() if each == words.BASIC_ENERGY else [each])]
    nouns_last = sorted(traits, key=lambda each: each in (words.ENERGY, words.POKEMON_CARD))
    said = [f"{one.owner}'s"] * bool(one.owner)
    said += [_trait(each) for each in nouns_last if each not in _AFTER_THE_NOUN]
    said += [f"non-{_trait(each)}" for each in one.lacks if each not in _AFTER_THE_NOUN]
    said.append(one.named or noun)
    said += [f"with {phrase}" for trait, phrase in _AFTER_THE_NOUN.items() if trait in one.traits]
    said += [f"without {phrase}" for trait, phrase in _AFTER_THE_NOUN.items() if trait in one.lacks]
    others = {"other than {}": one.not_named, 'with "{}" in its name': one.name_has}
    others |= {"with the attack {}": one.attack, "with the Ability {}": one.ability}
    return " ".join(filter(None, [*said, *(form.format(name) for form, name in others.items() if name)]))


def who(whom: the.Who, of_several: str = "each of ") -> str:
    match whom:
        case Pronoun():
            return whom.value
        case the.Chosen(among, number, up_to, by):
            chooser = "" if by is Whose.YOURS else " (your opponent's choice)"
            each = of_several * (of_several == "each of " and (up_to or number != 1))
            return f"{each}{'up to ' * up_to}{amount(number)} of {who(among, '')}{chooser}"
        case the.Only(inner, where):
            return f"{who(inner, of_several)} (if {condition(where)})"
    owner = "the" if whom.whose is Whose.EITHER else whom.whose.value
    spot = "" if whom.spot is Spot.ANYWHERE else f"{whom.spot.value} "
    such = "" if whom.where is True else f" {condition(whom.where, 'that')}"
    is_single = is_one(the.Group(whom.whose, whom.spot))
    sides = " of both sides" * (whom.whose is Whose.EITHER)
    return f"{'' if is_single else of_several}{owner} {spot}Pokémon{sides}{such}"


def zone(place: the.Zone, of_several: str = "", is_owners: bool = False) -> str:
    if isinstance(place, the.On):
        return who(place.who, of_several)
    return "play" if place.pile is Pile.STADIUM else f"{'the' if is_owners else place.whose.value} {place.pile.value}"


def cards(which: the.Cards, in_units: bool, is_plural: bool = True) -> str:
    noun = "Stadium" if which.zone == the.In(Pile.STADIUM) else "card"
    return kinds(which.fitting, "" if in_units else noun + "s" * is_plural)


def amount(number: object) -> str:
    match number:
        case the.Measure(what, whom):
            return f"{_MEASURES[what]} {who(whom, '')}"
        case the.Number(of, in_units):
            return f"the {cards(of, in_units)} {'on' if isinstance(of.zone, the.On) else 'in'} {zone(of.zone)}"
        case the.Prizes(whose, what):
            return f"{whose.value} Prizes {what}"
        case Tally():
            return _TALLIES.get(number, number.value)
        case the.Arithmetic(-1, "*", right):
            return f"-{amount(right)}"
        case the.Arithmetic(left, "-", the.Arithmetic(same, "at most", limit)) if left == same:
            return f"{amount(left)} beyond {amount(limit)}"
        case the.Arithmetic(left, op, right):
            sides = (
                f"({amount(each)})" if isinstance(each, the.Arithmetic) else amount(each) for each in (left, right)
            )
            return {"*": " × ", "at most": ", but at most "}.get(op, f" {op} ").join(sides)
        case the.Unsettled(said):
            return f"(unsettled: {said})"
        case the.Stated():
            return "a number that the question gives"
    return str(number)


def condition(test: the.Condition, it: str = "it", no: bool = False) -> str:
    """`it` is the word for the Pokémon that is being tested."""

    def name(whom: the.Who) -> str:
        return it if whom is Pronoun.IT else who(whom, "any of ")

    be, have = ("is not", "has no") if no else ("is", "has")
    match test:
        case bool():
            return "always" if test != no else "never"
        case the.Not(inner):
            return condition(inner, it, not no)
        case the.AllOf(parts) | the.AnyOf(parts):
            said = (" and " if isinstance(test, the.AllOf) else " or ").join(condition(each, it) for each in parts)
            return f"not ({said})" if no else said if isinstance(test, the.AllOf) else f"({said})"
        case the.Compare(Tally.HEADS | Tally.TAILS as face, ">=", 1):
            return f"{'no ' * no}{face.value}"
        case the.Compare(left, ">=" | "==" as op, int(number)) if (op, number) in ((">=", 1), ("==", 0)) and (
            said := _presence(left, it, is_absent=no != (op == "=="))
        ):
            return said
        case the.Compare(left, op, right):
            return f"{'where ' * (it == 'that')}{amount(left)} {be} {_COMPARISONS[op]} {amount(right)}"
        case the.Is(whom, fitting):
            such = kinds(fitting, "")
            return f"{name(whom)} {be} {'one ' * such.startswith('with')}{such or 'a Pokémon'}"
        case the.Among(whom, the.Group(_, Spot.ACTIVE | Spot.BENCH as spot, True) as those):
            owner = "" if those.whose is Whose.EITHER else f"{those.whose.value} "
            return f"{name(whom)} {be} {owner}{spot.value}"
        case the.Among(whom, those):
            return f"{name(whom)} {be} {who(those, 'one of ')}"
        case the.Has(whom, what, type_):
            return f"{name(whom)} {have} {type_.title()} {what.title()}"
        case the.ShareAType(whom, others):
            return f"{name(whom)} {be} of the same type as {name(others)}"
        case the.Lately(event, whom, fitting):
            origin = "" if fitting == the.ANYTHING else f" from {kinds(fitting, 'Pokémon')}"
            return f"{name(whom)} {'never ' * no}{_EVENTS.get(event, f'was {event}')}{origin} in this turn"
        case the.Played(fitting):
            return f"you played {'no' if no else 'any'} {kinds(fitting, 'card')} in this turn"
        case the.Did():
            return "you did not" if no else "you did"
        case the.FirstTurn():
            return f"it {be} your first turn"
    return "not " * no + amount(test)


def _presence(measured: the.Amount, it: str, is_absent: bool) -> str:
    """ "It has no Tool", where there are words for it."""
    match measured:
        case the.Measure("pokemon", whom):
            return f"{'where ' * (it == 'that')}there is {'none' if is_absent else 'one'} of {who(whom, '')}"
        case the.Measure("counters", whom) if is_one(whom):
            things = "damage counters"
        case the.Number(the.Cards(the.On(whom)) as which, in_units) if is_one(whom):
            things = f"{cards(which, in_units, is_plural=False)} attached"
        case _:
            return ""
    return f"{it if whom is Pronoun.IT else who(whom)} has {'no' if is_absent else 'any'} {things}"
