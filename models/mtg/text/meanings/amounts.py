"""How much."""

import re
from dataclasses import replace

from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    Condition,
    Count,
    Counters,
    Devotion,
    Either,
    Event,
    Half,
    InGraveyard,
    Is,
    Measure,
    Ref,
    Related,
    Stands,
    Stat,
    Unsettled,
    Who,
    X,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.logic import (
    EVERY_PLAYER,
    OF_A_GRAVEYARD,
    OF_A_HAND,
    all_of,
    product,
    speaks_of,
    together,
    total,
    vague_words,
)
from cardproof.models.mtg.text.meanings.descriptions import Description, Quality, fitting
from cardproof.models.mtg.text.meanings.narrowings import named
from cardproof.models.mtg.text.meanings.nouns import Noun, Nouns, Relative
from cardproof.models.mtg.text.meanings.roles import oblique_it, pronoun_owner, referred_to
from cardproof.models.mtg.text.scope import Elsewhere, Scope, insist
from cardproof.models.mtg.text.words import listed, recalled_events, stem

_LAND_TYPES = ("plains", "island", "swamp", "mountain", "forest")


@form
def number(at: Phrase) -> int:
    word = at.words[0].lower()
    return int(word) if word.isdecimal() else listed("NUMBER").index(stem(word))


@form
def one(at: Phrase) -> Amount:
    return 1


@form
def x(at: Phrase) -> Amount:
    return variable(at.scope, "X")


@form
def x_plus(at: Phrase, more: int) -> Amount:
    return total(x(at), more)


def variable(scope: Scope, letter: str) -> Amount:
    """Its words are read where it is used, since their pronouns are about that clause."""
    words = dict(scope.variables).get(letter.upper())
    if not isinstance(words, Phrase):
        return X() if scope.has_x and letter.upper() == "X" else vague_words(letter)
    variables, scope.variables = scope.variables, ()
    amount: Amount = words.read()
    scope.variables = variables
    return amount


@form
def that_much(at: Phrase) -> Amount:
    return vague_words(at.text) if at.scope.much is None else at.scope.much


@form
def life_lost(at: Phrase) -> Amount:
    return vague_words(at.text) if at.scope.life_lost is None else at.scope.life_lost


@form
def that_number(at: Phrase) -> Amount:
    return vague_words(at.text) if at.scope.number is None else at.scope.number


@form
def vague(at: Phrase) -> Unsettled:
    if at.scope.it is not Elsewhere.CARD:  # The words may have named something.
        at.scope.it = at.scope.earlier_it = Elsewhere.UNSURE
    return vague_words(at.text)


@form
def twice(at: Phrase, amount: Amount) -> Amount:
    return product(2, amount)


@form
def times(at: Phrase, factor: int, amount: Amount) -> Amount:
    return product(factor, amount)


@form
def half(at: Phrase, amount: Amount) -> Amount:
    return Half(amount, at.says("up"))


@form
def summed(at: Phrase, first: Amount, second: Amount) -> Amount:
    return total(first, product(-1 if at.says("minus") else 1, second))


@form
def relative(at: Phrase, amount: Amount) -> Relative:
    if at.says("greater"):
        return Relative(">=" if at.says("equal") else ">", amount)
    return Relative("==" if not at.says("less") else "<=" if at.says("equal") else "<", amount)


@form
def stat(at: Phrase) -> Stat:
    return Stat["_".join(map(stem, at.words)).upper()]


@form
def stat_of(at: Phrase, who: Who, stat: Stat) -> Amount:
    insist(not at.scope.is_player(who) and not at.scope.is_several(who))
    return Measure(stat, who)


@form
def stat_of_victim(at: Phrase, stat: Stat) -> Amount:
    """Of a spell's cost. An ability's costs are not remembered, since it may be on the stack twice."""
    insist(at.scope.is_spell and not at.scope.removed)
    return Measure(stat, Ref.SACRIFICED)


@form
def stat_of_one(at: Phrase, stat: Stat, who: Who) -> Amount:
    return stat_of(at, who, stat)


@form
def life_total(at: Phrase, who: Who = Ref.YOU) -> Amount:
    insist(who is Ref.AFFECTED or (at.scope.is_player(who) and not at.scope.is_several(who)))
    return Measure(Stat.LIFE, who)


@form
def folded_stat(at: Phrase, stat: Stat, who: Who) -> Amount:
    return Measure(stat, who, "total" if at.says("total") else "least" if at.says("least") else "greatest")


@form
def devotion(at: Phrase, colors: Description) -> Amount:
    insist(set(colors.names) <= set(COLORS))
    return Devotion(colors.names)


@form
def speed(at: Phrase) -> Amount:
    return Unsettled(at.text, frozenset({Event.LOSES_LIFE, Event.IS_DEALT_DAMAGE}))


@form
def energy(at: Phrase) -> Amount:
    return Unsettled(at.text, frozenset({Event.GETS_COUNTERS}))


@form
def party(at: Phrase) -> Unsettled:
    return Unsettled(at.text, frozenset({Event.ENTERS, Event.LEAVES}))


@form
def differently_named(at: Phrase, kind: Description) -> Amount:
    insist(not found_in(kind.fits, Stands) and not found_in(kind.fits, Related))
    return party(at)


@form
def how_many(at: Phrase, nouns: Nouns) -> Amount:
    insist(all(each.quantifier is None and not each.is_target for each in nouns.parts))
    insist(all(each.is_group or each.who is Ref.OPPONENT for each in nouns.parts))
    return Count(together(*(referred_to(at.scope, each) for each in nouns.parts)))


@form
def how_many_of(at: Phrase, noun: Noun) -> Amount:
    who = referred_to(at.scope, noun)
    insist(not noun.is_group and at.scope.is_several(who) and who not in at.scope.removed | at.scope.dead)
    return Count(who)


@form
def beyond_the_first(at: Phrase, count: Amount) -> Amount:
    return Either(Compare(count, ">=", 1), total(count, -1))


@form
def both_counted(at: Phrase, *counts: Amount) -> Amount:
    insist(not re.match(r"(other )?\w+ and ", at.text))  # The last words could be about both.
    return total(*counts)


@form
def counters_on(at: Phrase, kind: str | None, who: Who) -> Amount:
    return Counters(who, kind)


@form
def counters_of(at: Phrase, kind: str | None, player: Who) -> Amount:
    return Measure(Stat.POISON, player) if kind == "poison" else energy(at)


@form
def card_kind(at: Phrase, kind: Description | None) -> Condition:
    insist(not at.says("other"))
    fits = all_of(True if kind is None else fitting(kind), named(at) if at.says("named") else True)
    if kind is not None and any(each.name == "permanent" for each in kind.qualities):
        insist(len(kind.alternatives) == 1)
        others = tuple(each for each in kind.qualities if each.name != "permanent")
        spells = (Quality("instant", is_negated=True), Quality("sorcery", is_negated=True))
        fits = replace(kind, alternatives=((*others, *spells),)).fits
    insist(not found_in(fits, Stands) and not found_in(fits, Related))
    return fits


@form
def whose_graveyard(at: Phrase) -> Who:
    insist(not at.says("a"))
    return Ref.YOU if at.says("your") else pronoun_owner(at) if at.says("their") else EVERY_PLAYER


@form
def cards_in_graveyard(at: Phrase, fits: Condition, whose: Who) -> Amount:
    insist(whose in (EVERY_PLAYER, Ref.AFFECTED) or at.scope.is_player(whose))
    return InGraveyard(whose, fits)


@form
def types_in_graveyard(at: Phrase, whose: Who) -> Amount:
    return InGraveyard(whose, card_types=True)


@form
def land_types_among(at: Phrase, who: Who) -> Amount:
    return total(*(Either(Is(who, each), 1) for each in _LAND_TYPES))


@form
def colors_among(at: Phrase, who: Who) -> Amount:
    return total(*(Either(Is(who, each), 1) for each in COLORS))


@form
def its_colors(at: Phrase) -> Amount:
    return colors_among(at, oblique_it(at.scope))


@form
def cards_in_hand(at: Phrase, whose: Who | None = None) -> Amount:
    insist(not speaks_of(whose, Ref.AFFECTED) and not (at.says("their") and pronoun_owner(at) is Ref.AFFECTED))
    return Unsettled(at.text, OF_A_HAND)


@form
def cards_elsewhere(at: Phrase, *_: object) -> Unsettled:
    insist(not _is_of_each(at) and not re.match("(or|more|of|to) ", at.text))
    return Unsettled(at.text, OF_A_HAND | OF_A_GRAVEYARD if "graveyard" in at.text else OF_A_HAND)


@form
def stat_of_card(at: Phrase, stat: Stat) -> Amount:
    insist(at.scope.it is Elsewhere.CARD or (at.says("card") and at.scope.has_cards))
    insist(at.says("card") or at.scope.subject is None or at.scope.is_player(at.scope.subject))
    return Unsettled(at.text)


def _is_of_each(at: Phrase) -> bool:
    """Whether the words may come to something else for each of the subject."""
    is_several = at.scope.subject is not None and at.scope.is_several(at.scope.subject)
    return is_several and re.search(r"\b(it|its|they|their|that (player|creature))\b", at.text) is not None


@form
def recalled(at: Phrase) -> Unsettled:
    """What happened earlier in the turn."""
    verbs = [recalled_events()[word] for word in at.words if word in recalled_events()]
    insist(verbs and not _is_of_each(at))
    if stem(at.words[0]) == "~":
        at.scope.mention(Ref.ITSELF)
    return Unsettled(at.text, frozenset(Event[name] for names in verbs for name in names))
