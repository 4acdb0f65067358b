"""If."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    Condition,
    Count,
    During,
    Event,
    Every,
    InGraveyard,
    Measure,
    Ref,
    Related,
    Relation,
    Stat,
    Unsettled,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.logic import (
    ATTACKERS,
    BLOCKERS,
    EVERY_PLAYER,
    IS_CREATURE,
    OF_A_HAND,
    YOUR_TURN,
    all_of,
    among,
    any_of,
    controlled,
    narrowed,
    negated,
    said_of,
    speaks_of,
    vague_words,
)
from cardproof.models.mtg.text.meanings.amounts import cards_in_graveyard, counters_of
from cardproof.models.mtg.text.meanings.descriptions import Description, fitting
from cardproof.models.mtg.text.meanings.nouns import ONE, Bound, Noun, Nouns, Quantifier, Relative, group
from cardproof.models.mtg.text.meanings.roles import oblique_it, referred_to, thing
from cardproof.models.mtg.text.scope import Elsewhere, Scope, insist

Possession: TypeAlias = Callable[[Who], Amount]


@form
def joined_facts(at: Phrase, *facts: Condition) -> Condition:
    return (all_of if at.says("and") else any_of)(*facts)


@form
def whose_turn(at: Phrase) -> Condition:
    return negated(YOUR_TURN, at.says("isn't", "not") != at.says("opponent", "other", "defending"))


def exist(scope: Scope, nouns: Nouns, fits: Condition) -> Condition:
    """That as many as the nouns ask for also fit this."""
    found: list[Condition] = []
    for noun in nouns.parts:
        insist(not noun.is_target and not isinstance(noun.quantifier, Quantifier))
        who = referred_to(scope, noun)
        if noun.is_group:
            bound = noun.quantifier if isinstance(noun.quantifier, Bound) else ONE
            found.append(Compare(Count(narrowed(who, fits)), *bound))
        else:
            insist(not scope.is_several(who))
            found.append(said_of(fits, who))
            if who is not Ref.AFFECTED:
                scope.mention(who)
    return (any_of if nouns.is_either else all_of)(*found)


def _one_player(scope: Scope, player: Who) -> Who:
    insist(not scope.is_several(player))
    return player


@form
def controls(at: Phrase, player: Who, nouns: Nouns) -> Condition:
    if player == EVERY_PLAYER and at.text.lower().startswith(("a ", "any ")) and not at.says("don't"):
        return any_of(*(exist(at.scope, nouns, controlled(each)) for each in (Ref.YOU, Ref.OPPONENT)))
    return negated(exist(at.scope, nouns, controlled(_one_player(at.scope, player))), at.says("don't"))


@form
def coven(at: Phrase) -> Condition:
    """There are three powers if one lies between the least and the greatest."""
    yours, power = Every(all_of(IS_CREATURE, controlled(Ref.YOU))), Measure(Stat.POWER, Ref.CANDIDATE)
    least, greatest = Measure(Stat.POWER, yours, "least"), Measure(Stat.POWER, yours, "greatest")
    return Compare(Count(narrowed(yours, all_of(Compare(power, ">", least), Compare(power, "<", greatest)))), ">=", 1)


@form
def opponent_lacks(at: Phrase, nouns: Nouns) -> Condition:
    return negated(exist(at.scope, nouns, controlled(Ref.OPPONENT)))


@form
def controls_more(at: Phrase, player: Who, kind: Description, other: Who) -> Condition:
    own, others = (
        Count(Every(all_of(fitting(kind), controlled(_one_player(at.scope, each))))) for each in (player, other)
    )
    return Compare(own, ">" if at.says("more") else "<", others)


@form
def possesses(at: Phrase, player: Who, bound: Bound, possession: Possession) -> Condition:
    insist(player == EVERY_PLAYER or not at.scope.is_several(player))
    players = (Ref.YOU, Ref.OPPONENT) if player == EVERY_PLAYER else (player,)
    each_has = (Compare(_told_of(at, possession(each)), *bound) for each in players)
    return negated((all_of if at.text.startswith("each") else any_of)(*each_has), at.says("don't"))


def _told_of(at: Phrase, amount: Amount) -> Amount:
    return replace(amount, words=f"{amount.words} ({at.text})") if isinstance(amount, Unsettled) else amount


@form
def possesses_more(at: Phrase, player: Who, possession: Possession, other: Who) -> Condition:
    own, others = (possession(_one_player(at.scope, each)) for each in (player, other))
    return (
        replace(own, words=at.text)
        if isinstance(own, Unsettled)
        else Compare(own, ">" if at.says("more") else "<", others)
    )


@form
def life(at: Phrase) -> Possession:
    return partial(Measure, Stat.LIFE)


@form
def player_counters(at: Phrase, kind: str | None) -> Possession:
    return partial(counters_of, at, kind)


@form
def opponents(at: Phrase) -> Possession:
    return lambda player: 1


@form
def possessed_untold(at: Phrase) -> Possession:
    return lambda player: Unsettled(at.text, OF_A_HAND if at.says("hand") else frozenset({Event.GETS_COUNTERS}))


@form
def possessed_cards(at: Phrase, fits: Condition) -> Possession:
    return lambda player: InGraveyard(player, fits)


@form
def untold_life(at: Phrase, player: Who, number: int) -> Condition:
    """The starting life total hangs on the format."""
    return Unsettled(at.text, frozenset({Event.GAINS_LIFE, Event.LOSES_LIFE, Event.IS_DEALT_DAMAGE}))


@form
def poisoned(at: Phrase, player: Who) -> Condition:
    return Compare(Measure(Stat.POISON, player), ">=", 1)


@form
def there_are(at: Phrase, bound: Bound, count: Amount) -> Condition:
    insist("each graveyard" not in at.text)
    return Compare(count, *bound)


@form
def there_is_another(at: Phrase, kind: Description, narrowed_by: tuple[Condition]) -> Condition:
    return exist(at.scope, Nouns((group(at, None, kind, narrowed_by),)), True)


@form
def fought(at: Phrase, nouns: Nouns) -> Condition:
    sides = [each.fits for word, each in (("attacked", ATTACKERS), ("blocked", BLOCKERS)) if at.says(word)]
    insist(nouns.only.who is Ref.ITSELF)
    return exist(at.scope, nouns, any_of(*sides))


@form
def attacked_in_total(at: Phrase, who: Who, stat: Stat, bound: Bound) -> Condition:
    return Compare(Measure(stat, narrowed(who, all_of(ATTACKERS.fits, controlled(Ref.YOU)))), *bound)


@form
def in_own_graveyard(at: Phrase) -> Condition:
    insist(at.says("~") or at.scope.it is Ref.ITSELF)
    at.scope.dead |= {Ref.ITSELF}
    at.scope.mention(Ref.ITSELF)
    return vague_words(at.text)


@form
def lie_in_graveyard(at: Phrase, bound: Bound, fits: Condition, whose: Who) -> Condition:
    insist("each graveyard" not in at.text)
    return Compare(cards_in_graveyard(at, fits, whose), *bound)


@form
def topic(at: Phrase, nouns: Nouns) -> Nouns:
    """A pronoun is settled before the rest of the condition names anything."""
    insist(all(each.quantifier or not each.is_group for each in nouns.parts))  # It could be said of all of them.
    if nouns.parts[0].word == "it" and len(nouns.parts) == 1:
        return Nouns((Noun(oblique_it(at.scope)),))
    return nouns


def _was(at: Phrase, nouns: Nouns) -> None:
    """The past is known only of what has just left the battlefield."""
    if at.says("was", "wasn't", "had", "didn't"):
        insist(nouns.only.who in at.scope.dead | at.scope.removed)


@form
def stands(at: Phrase, nouns: Nouns, state: Condition) -> Condition:
    _was(at, nouns)
    is_negated = at.says("isn't", "not", "wasn't")
    if unsettled := found_in(state, Unsettled):
        insist(not nouns.only.is_group and nouns.only.who is not Ref.AFFECTED and len(unsettled) == 1)
        if isinstance(state, Unsettled):
            state = replace(state, words=re.sub(r"n't\b| not\b", "", at.text))
    return exist(at.scope, nouns, negated(state, is_negated))


@form
def stands_so(at: Phrase, nouns: Nouns, state: Condition) -> Condition:
    return exist(at.scope, nouns, state)


@form
def has_feature(at: Phrase, nouns: Nouns, feature: Condition) -> Condition:
    _was(at, nouns)
    insist(not any(each.who is not None and at.scope.is_player(each.who) for each in nouns.parts))
    insist(not re.search(r"(greater|lesser) (power|toughness)$", at.text))
    return exist(at.scope, nouns, negated(feature, at.says("don't", "didn't")))


@form
def attack_is_made(at: Phrase, nouns: Nouns) -> Condition:
    insist(not at.scope.resolves)
    is_attack = at.says("attacks")
    fits = ATTACKERS.fits if is_attack else BLOCKERS.fits
    if at.says("also"):
        fits = all_of(fits, negated(among(thing(at.scope))))
    return exist(at.scope, nouns, fits)


@form
def measures(at: Phrase, amount: Amount, bound: Bound) -> Condition:
    insist(not at.says("was") or speaks_of(amount, *at.scope.dead))
    if isinstance(amount, Measure) and amount.who in (Ref.ITSELF, Ref.HOST) and at.scope.it is None:
        at.scope.mention(amount.who)
    return Compare(amount, *bound)


@form
def measures_against(at: Phrase, amount: Amount, relative: Relative) -> Condition:
    insist(not at.says("was") or speaks_of(amount, *at.scope.dead))
    return Compare(amount, *relative)


@form
def have_in_total(at: Phrase, who: Who, stat: Stat, bound: Bound) -> Condition:
    return Compare(Measure(stat, who), *bound)


@form
def settled(at: Phrase) -> Condition:
    """As after "if ~ was kicked", "it" may now be the spell."""
    at.scope.it_may_be_itself = True
    return True


@form
def in_your_main_phase(at: Phrase) -> Condition:
    """A spell resolves in the phase in which it is cast."""
    insist(at.scope.is_spell)
    at.scope.it_may_be_itself = True
    return all_of(YOUR_TURN, During(("main",)))


@form
def are_attacked(at: Phrase) -> Condition:
    return Compare(Count(Every(Related(Ref.CANDIDATE, Relation.ATTACKS, Ref.YOU))), ">=", 1)


@form
def untold_status(at: Phrase) -> Condition:
    if at.says("~"):
        at.scope.mention(Ref.ITSELF)
    if at.says("flip", "win"):
        return untold_for_good(at)
    changes = {
        "speed": {Event.LOSES_LIFE, Event.IS_DEALT_DAMAGE},
        "initiative": {Event.IS_DEALT_DAMAGE},
        "blessing": {Event.ENTERS},
    }
    events = frozenset(event for word, events in changes.items() if at.says(word) for event in events)
    return negated(Unsettled(at.text.replace("wasn't", "was"), events), at.says("wasn't"))


@form
def not_yet(at: Phrase) -> Condition:
    insist(at.says("~") or oblique_it(at.scope) is Ref.ITSELF)
    at.scope.mention(Ref.ITSELF)
    return Unsettled(at.text, frozenset({Event.DEALS_DAMAGE}))


@form
def untold_card(at: Phrase) -> Condition:
    insist(at.scope.it is Elsewhere.CARD or not at.says("it"))
    return Unsettled(at.text)


@form
def untold_for_good(at: Phrase) -> Condition:
    """It can be another way each time that it is asked."""
    return vague_words(at.text)
