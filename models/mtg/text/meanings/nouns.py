"""Nouns and pronouns, and whom they stand for where they are."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from cardproof.models.mtg.language.abilities import Target
from cardproof.models.mtg.language.phrases import (
    Amount,
    Condition,
    ControllerOf,
    Every,
    Has,
    Is,
    Picked,
    Ref,
    Related,
    Relation,
    Stat,
    Where,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form, named_form
from cardproof.models.mtg.text.logic import (
    EVERY_PLAYER,
    IS_CREATURE,
    IS_PLAYER,
    all_of,
    among,
    any_of,
    speaks_of,
    together,
)
from cardproof.models.mtg.text.meanings.descriptions import Description, Quality
from cardproof.models.mtg.text.scope import Elsewhere, UnsureError, insist
from cardproof.models.mtg.text.words import listed

MOST_TARGETS = 6


class Bound(NamedTuple):
    sign: Literal["<", "<=", "==", ">=", ">"]
    number: int


class Relative(NamedTuple):
    sign: Literal["<", "<=", "==", ">=", ">"]
    amount: Amount


class Quantifier(NamedTuple):
    """How many are picked, at the least and at the most. None is all that there are."""

    fewest: int | None
    most: int | None


@dataclass(frozen=True)
class Noun:
    who: Who | None
    """None for a pronoun, which hangs on its place in the clause."""
    word: str = ""
    nouns: frozenset[str] = frozenset()
    quantifier: Bound | Quantifier | None = None
    is_target: bool = False
    is_other: bool = False
    is_narrowed: bool = False
    is_group: bool = False
    """It is described, and not referred to."""
    has_two_controllers: bool = False
    is_plural: bool = True


class Nouns(NamedTuple):
    parts: tuple[Noun, ...]
    is_either: bool = False

    @property
    def only(self) -> Noun:
        insist(len(self.parts) == 1)
        return self.parts[0]


ONE = Bound(">=", 1)
ALL = Quantifier(None, None)


@form
def one_noun(at: Phrase, noun: Noun) -> Nouns:
    return Nouns((noun,))


@form
def several_nouns(at: Phrase, *parts: Noun) -> Nouns:
    """In "artifacts and creatures you control", the last words are about both, so that is one noun."""
    first, *_, last = parts
    is_bare = last.is_group and last.quantifier is None and not last.is_target and not last.is_other
    insist(not (is_bare and first.is_group and not first.is_narrowed and last.is_narrowed and _is_about_all(last)))
    insist(not (is_bare and (first.is_target or (first.is_group and first.quantifier not in (None, ALL)))))
    return Nouns(parts, is_either=not at.says("and"))


def _is_about_all(noun: Noun) -> bool:
    return not found_in(noun.who, Has) or speaks_of(noun.who, Relation.IS_CONTROLLED_BY)


@form
def itself(at: Phrase) -> Noun:
    return Noun(Ref.ITSELF)


@form
def pronoun(at: Phrase) -> Noun:
    return Noun(None, "itself" if at.says("itself") else "them" if at.says("them", "they") else "it")


@form
def host(at: Phrase, kind: Description) -> Noun:
    insist(len(kind.qualities) == 1 and not kind.has_players)
    insist(not kind.is_plural or kind.qualities[0].name in listed("SAME_IN_THE_PLURAL"))
    return Noun(Ref.SUBJECT if Ref.HOST in at.scope.dead else Ref.HOST)


@form
def anaphor(at: Phrase, kind: Description) -> Noun:
    scope, wanted = at.scope, {each.name for each in kind.qualities} - {"permanent", "source"}
    if kind.has_players:
        insist(len(kind.alternatives) > 1)
    is_plural = at.says("those") or (kind.is_plural and at.says("the") and at.text.endswith("s"))
    if at.says("other") or wanted & {"attacking", "blocking"}:
        insist([each.who for each in scope.mentions if each.who is not Ref.HOST] == [Ref.OTHER_PARTY])
        return Noun(Ref.OTHER_PARTY)
    found = [
        (place, each.who)
        for place, each in enumerate(scope.mentions)
        if each.is_plural == is_plural and (not each.nouns or not wanted or wanted & each.nouns)
        if each.who in scope.removed or not at.says("sacrificed")
    ]
    if {who for _, who in found} >= {Ref.SUBJECT, Ref.OTHER_PARTY}:  # The one that was called by this very word.
        found = [(place, who) for place, who in found if kind.qualities[-1].name in scope.mentions[place].called]
    insist(found)
    place, who = found[-1]
    rivals = {each for _, each in found} - {Ref.HOST}
    insist(len(rivals) <= 1 or place < scope.mentions_before_clause)
    insist(rivals != {Ref.SUBJECT, Ref.OTHER_PARTY})
    insist(who is not Ref.CREATED or len(found) == 1 or "token" in wanted)
    return Noun(who)


@form
def any_target(at: Phrase) -> Noun:
    kinds = any_of(IS_CREATURE, IS_PLAYER, Is(Ref.CANDIDATE, "planeswalker"))
    nouns = frozenset({"creature", "player", "planeswalker"})
    return Noun(
        Every(kinds, or_players=True), nouns=nouns, is_target=True, is_other=at.says("other", "another"), is_group=True
    )


@form
def that_spell(at: Phrase) -> Noun:
    spells = [each.who for each in at.scope.mentions if "spell" in each.nouns]
    insist(len(spells) == 1)
    return Noun(spells[0])


@form
def both_creatures(at: Phrase) -> Noun:
    named = [each.who for each in at.scope.mentions]
    insist(named in ([Ref.OTHER_PARTY], [Ref.HOST, Ref.OTHER_PARTY]))
    return Noun(together(Ref.HOST if Ref.HOST in named else Ref.ITSELF, Ref.OTHER_PARTY))


@form
def attacked_by(at: Phrase, noun: Noun) -> Noun:
    attacker = noun.who or at.scope.it_before_clause or at.scope.subject
    if attacker is None or isinstance(attacker, Elsewhere) or noun.is_group:
        raise UnsureError
    return Noun(Every(Related(attacker, Relation.ATTACKS, Ref.CANDIDATE), or_players=True))


@form
def player_noun(at: Phrase, who: Who) -> Noun:
    return Noun(who)


@form
def you(at: Phrase) -> Who:
    return Ref.YOU


@form
def opponent(at: Phrase) -> Who:
    at.scope.player = Ref.OPPONENT
    return Ref.OPPONENT


@form
def target_player(at: Phrase) -> Who:
    insist(at.scope.resolves)
    picked = at.scope.pick(Target(among(Ref.OPPONENT) if at.says("opponent") else IS_PLAYER, or_players=True))
    at.scope.players |= {picked}
    at.scope.player = picked
    return picked


@form
def that_player(at: Phrase) -> Who:
    scope = at.scope
    insist(not (at.says("they") and any(each.is_plural for each in scope.mentions[-1:])))
    if scope.player is None:
        raise UnsureError
    return scope.player


@form
def combatant(at: Phrase) -> Who:
    at.scope.player = Ref.DEFENDING_PLAYER if at.says("defending") else Ref.ATTACKING_PLAYER
    return at.scope.player


@form
def controller(at: Phrase, of: Who) -> Who:
    """A permanent is taken to be owned by its controller."""
    insist(not at.scope.is_player(of))
    at.scope.player = ControllerOf(of)
    return at.scope.player


@form
def player_or_controller(at: Phrase) -> Who:
    """A player counts as its own controller."""
    either = [each.who for each in at.scope.mentions if {"player", "opponent"} & each.nouns]
    insist(len(either) == 1)
    at.scope.player = ControllerOf(either[0])
    return at.scope.player


@form
def any_player(at: Phrase) -> Who:
    at.scope.players |= {EVERY_PLAYER}
    return EVERY_PLAYER


@form
def group(at: Phrase, quantifier: Bound | Quantifier | None, kind: Description, narrowed_by: tuple[Condition]) -> Noun:
    insist(kind.alternatives and all(any(each.is_noun for each in one) for one in kind.alternatives))
    insist(not kind.nouns <= {"player", "opponent"})
    insist(not (at.says("target") and at.text.endswith("of their choice")))
    # In "artifact or creature with flying" the last words are about the creature alone.
    is_mixed = len(kind.alternatives) > 1 and not _are_alike(kind.alternatives)
    fits = all_of(kind.fits, *narrowed_by)
    if is_mixed and (found_in(narrowed_by, Has) or speaks_of(narrowed_by, Stat.POWER, Stat.TOUGHNESS)):
        *firsts, last = kind.alternatives
        insist(last == (Quality("creature"),) and len(narrowed_by) == 1)
        insist(all(one in ((Quality("artifact"),), (Quality("enchantment"),)) for one in firsts))
        fits = any_of(replace(kind, alternatives=tuple(firsts)).fits, all_of(IS_CREATURE, *narrowed_by))
    if kind.has_players and narrowed_by:
        players = replace(kind, alternatives=tuple(one for one in kind.alternatives if _has_players(one)))
        others = replace(kind, alternatives=tuple(one for one in kind.alternatives if not _has_players(one)))
        insist(not _has_players(kind.alternatives[-1]))
        fits = any_of(players.fits, all_of(others.fits, *narrowed_by))
    if at.text.lower().startswith("the ") and not kind.is_plural and _are_only_by_control(narrowed_by):
        places = [place for place, each in enumerate(at.scope.targets) if each.fits == fits]  # As it was targeted.
        insist(len(places) == 1)
        return Noun(Picked(places[0]))
    return Noun(
        Every(fits, kind.has_players, Where.ANYWHERE if "source" in kind.nouns else Where.BATTLEFIELD),
        word="or more" if " or more " in at.text[:12] else "",
        nouns=kind.nouns,
        quantifier=quantifier or (ONE if at.says("another") else None),
        is_target=at.says("target"),
        is_other=at.says("other", "another"),
        is_narrowed=bool(narrowed_by),
        is_group=True,
        is_plural=kind.is_plural,
    )


@form
def of_different_players(at: Phrase, noun: Noun) -> Noun:
    insist(noun.is_target and noun.quantifier == Bound("==", 2))
    return replace(noun, has_two_controllers=True)


def _are_only_by_control(narrowings: Sequence[Condition]) -> bool:
    return all(isinstance(each, Related) and each.relation is Relation.IS_CONTROLLED_BY for each in narrowings)


def _are_alike(alternatives: Sequence[tuple[Quality, ...]]) -> bool:
    """They are all creature types, or all say "creature"."""
    are_races = all(any(each.is_creature_type for each in one) for one in alternatives)
    return are_races or all(Quality("creature") in one for one in alternatives)


def _has_players(qualities: tuple[Quality, ...]) -> bool:
    return any(each.name in ("player", "opponent") for each in qualities)


@form
def all_of_them(at: Phrase) -> Quantifier:
    return ALL


@form
def up_to(at: Phrase, number: int) -> Quantifier:
    return Quantifier(0, number)


@form
def one_or_two(at: Phrase) -> Quantifier:
    return Quantifier(1, 2)


@form
def any_number(at: Phrase) -> Quantifier:
    return Quantifier(0, None)


@form
def article(at: Phrase) -> Bound:
    return Bound("==", 0) if at.says("no") else ONE


def _bound(sign: Literal["<", "<=", "==", ">=", ">"], at: Phrase, number: int) -> Bound:
    return Bound(sign, number)


named_form("exactly", partial(_bound, "=="))
named_form("at_least", partial(_bound, ">="))
named_form("at_most", partial(_bound, "<="))
named_form("fewer_than", partial(_bound, "<"))
named_form("more_than", partial(_bound, ">"))
