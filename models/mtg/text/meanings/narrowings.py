"""What follows a noun and narrows it. Each gives a condition on the candidate."""

import re
from functools import partial

from cardproof.models.mtg.language.phrases import (
    Compare,
    Condition,
    Count,
    Counters,
    Event,
    Has,
    Measure,
    Named,
    Ref,
    Related,
    Relation,
    Stands,
    Stat,
    Status,
    Unsettled,
    Who,
    X,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form, named_form
from cardproof.models.mtg.text.keyword_names import is_kept
from cardproof.models.mtg.text.logic import (
    ATTACKERS,
    BLOCKERS,
    EVERY_PLAYER,
    all_of,
    among,
    any_of,
    controlled,
    negated,
)
from cardproof.models.mtg.text.meanings.descriptions import Description, Keywords, fitting
from cardproof.models.mtg.text.meanings.nouns import ONE, Bound, Relative
from cardproof.models.mtg.text.scope import Elsewhere, UnsureError, insist

IT = Ref.CANDIDATE


@form
def narrowings(at: Phrase, *parts: Condition) -> tuple[Condition, ...]:
    insist(not found_in(parts, Unsettled) and at.text.partition(" ")[0] not in ("and", "but"))
    return tuple(each for each in parts if each is not True)


@form
def controlled_by(at: Phrase, player: Who) -> Condition:
    if player == EVERY_PLAYER:
        raise UnsureError
    return controlled(player)


@form
def not_yours(at: Phrase) -> Condition:
    return controlled(Ref.OPPONENT)


@form
def having(at: Phrase, feature: Condition) -> Condition:
    return negated(feature, at.says("without", "don't"))


@form
def being(at: Phrase, state: Condition) -> Condition:
    return negated(state, at.says("isn't"))


@form
def named(at: Phrase) -> Condition:
    # In a list of names, the later ones would pass for creature types.
    insist(not re.search(rf"named {re.escape(at.words[-1])}(,|,? and|,? or) [A-Z]", at.sentence))
    return Named(IT, "" if at.says("~") else at.words[-1])


@form
def damaged(at: Phrase) -> Condition:
    return Stands(IT, Status.DAMAGED)


@form
def damaged_so(at: Phrase) -> Condition:
    """A spell deals damage in no other way."""
    insist(at.scope.is_spell and at.scope.text.count("deals") == at.scope.text.count("~ deals") == 1)
    return Related(IT, Relation.WAS_DAMAGED_BY, Ref.ITSELF)


@form
def no_narrower(at: Phrase) -> Condition:
    return True


@form
def in_block_with(at: Phrase, who: Who) -> Condition:
    relations = [(Relation.BLOCKS, "blocking"), (Relation.IS_BLOCKED_BY, "blocked")]
    return any_of(*(Related(IT, relation, who) for relation, word in relations if at.says(word)))


def _related(relation: Relation, at: Phrase, who: Who) -> Condition:
    return Related(IT, relation, who)


named_form("blocked_by", partial(_related, Relation.IS_BLOCKED_BY))
named_form("attacking_whom", partial(_related, Relation.ATTACKS))
named_form("attached_to", partial(_related, Relation.IS_ATTACHED_TO))
named_form("wearing", partial(_related, Relation.WEARS))
named_form("damaged_by", partial(_related, Relation.WAS_DAMAGED_BY))


@form
def damaging(at: Phrase, who: Who) -> Condition:
    return Related(who, Relation.WAS_DAMAGED_BY, IT)


@form
def other_than(at: Phrase, who: Who) -> Condition:
    return negated(among(who))


@form
def sharing(at: Phrase, who: Who) -> Condition:
    return Related(IT, Relation.SHARES_A_COLOR_WITH if at.says("color") else Relation.SHARES_A_CREATURE_TYPE_WITH, who)


@form
def with_stat(at: Phrase, stat: Stat, relative: Relative) -> Condition:
    return Compare(Measure(stat, IT), relative.sign, relative.amount)


@form
def with_extreme(at: Phrase, stat: Stat, who: Who) -> Condition:
    extreme = Measure(stat, who, "greatest" if at.says("greatest", "highest") else "least")
    return all_of(among(who), Compare(Measure(stat, IT), "==", extreme))


@form
def with_keywords(at: Phrase, keywords: Keywords) -> Condition:
    # Of the others, the table does not know who has them.
    insist(all(is_kept(each) for each in keywords.names))
    return (any_of if keywords.is_any else all_of)(*(Has(IT, each) for each in keywords.names))


@form
def with_bounded_stat(at: Phrase, stat: Stat, bound: Bound) -> Condition:
    return Compare(Measure(stat, IT), *bound)


@form
def with_stat_x(at: Phrase, stat: Stat) -> Condition:
    insist(at.scope.has_x)
    return Compare(Measure(stat, IT), "<=" if at.says("less") else ">=" if at.says("greater") else "==", X())


@form
def with_either_stat(at: Phrase, bound: Bound) -> Condition:
    return any_of(*(Compare(Measure(stat, IT), *bound) for stat in (Stat.POWER, Stat.TOUGHNESS)))


@form
def with_either_greater(at: Phrase, than: Who) -> Condition:
    insist(not at.scope.is_several(than))
    return any_of(*(Compare(Measure(stat, IT), ">", Measure(stat, than)) for stat in (Stat.POWER, Stat.TOUGHNESS)))


@form
def with_greater_stat(at: Phrase, stat: Stat) -> Condition:
    scope = at.scope
    than = scope.it if scope.subject is None or scope.is_player(scope.subject) else scope.subject
    if than is None or isinstance(than, Elsewhere) or scope.is_several(than):
        raise UnsureError
    return Compare(Measure(stat, IT), ">" if at.says("greater") else "<", Measure(stat, than))


@form
def with_own_stats(at: Phrase, first: Stat, second: Stat) -> Condition:
    insist(first is not second)
    return Compare(Measure(first, IT), ">" if at.says("greater") else "<", Measure(second, IT))


@form
def with_counters(at: Phrase, bound: Bound | None, kind: str | None) -> Condition:
    return Compare(Counters(IT, kind), *(bound or ONE))


@form
def one_state(at: Phrase, state: Condition) -> Condition:
    return state


@form
def several_states(at: Phrase, *states: Condition) -> Condition:
    return (all_of if at.says("and") else any_of)(*states)


@form
def described_as(at: Phrase, kind: Description) -> Condition:
    insist("and" not in kind.joiners and not kind.has_players)
    insist(at.words or kind.is_plural or not any(each.is_noun for each in kind.qualities))
    return fitting(kind)


@form
def described_and_controlled(at: Phrase, kind: Description, player: Who) -> Condition:
    return all_of(described_as(at, kind), controlled_by(at, player))


@form
def attacking_alone(at: Phrase) -> Condition:
    return all_of(ATTACKERS.fits, Compare(Count(ATTACKERS), "==", 1))


@form
def blocking_alone(at: Phrase) -> Condition:
    return all_of(BLOCKERS.fits, Compare(Count(BLOCKERS), "==", 1))


@form
def on_battlefield(at: Phrase) -> Condition:
    return Stands(IT, Status.ON_BATTLEFIELD)


@form
def marked(at: Phrase) -> Condition:
    insist(not (at.says("paired") and "that creature" in at.sentence))  # That is the other of the pair.
    changes = {
        "paired": {Event.LEAVES},
        "monarch": {Event.IS_DEALT_DAMAGE, Event.DRAWS},
        "monstrous": {Event.ACTIVATES},
    }
    return Unsettled(at.text, frozenset(event for word, events in changes.items() if at.says(word) for event in events))
