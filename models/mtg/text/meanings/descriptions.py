"""Runs of qualities, such as "nontoken artifact or creature", and keywords."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.keywords import WITH_A_NUMBER
from cardproof.models.mtg.language.phrases import (
    Condition,
    Is,
    Not,
    Ref,
    Related,
    Relation,
    Stands,
    Status,
)
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.keyword_names import known_keywords
from cardproof.models.mtg.text.logic import BEFORE_BLOCKS, MODIFIED, all_of, any_of, negated, wearing_any
from cardproof.models.mtg.text.scope import Source, insist
from cardproof.models.mtg.text.words import listed, quality_of, stem
from cardproof.plugin.reading import folded

_STATUSES = {each.name.lower(): each for each in (Status.ATTACKING, Status.BLOCKING, Status.BLOCKED, Status.TAPPED)}
_JOINERS = (",", "and", "or", "and/or")
_OUTLAWS = ("assassin", "mercenary", "pirate", "rogue", "warlock")
_OF_LANDS = ("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave")


class Quality(NamedTuple):
    name: str
    is_negated: bool = False

    @property
    def is_noun(self) -> bool:
        return not self.is_negated and self.name not in (*COLORS, *listed("ADJECTIVES"), *listed("STATES"))

    @property
    def is_subtype(self) -> bool:
        return self.is_noun and self.name not in listed("NOUNS")

    @property
    def is_creature_type(self) -> bool:
        return self.is_subtype and (self.name == "outlaw" or self.name not in listed("SUBTYPES"))


@dataclass(frozen=True)
class Description:
    alternatives: tuple[tuple[Quality, ...], ...]
    """It fits if it has all the qualities of any one."""
    qualities: tuple[Quality, ...]
    """As they are written."""
    joiners: frozenset[str]
    is_plural: bool

    @property
    def fits(self) -> Condition:
        shared = [each for each in self.alternatives[0] if all(each in other for other in self.alternatives)]
        own = (all_of(*(_test(each) for each in one if each not in shared)) for one in self.alternatives)
        return all_of(any_of(*own), *map(_test, shared))

    @property
    def nouns(self) -> frozenset[str]:
        """What "that …" can call one of these."""
        found = {each.name for each in self.qualities if each.is_noun}
        found |= {"creature" for each in self.qualities if each.is_creature_type}
        return frozenset(found | {"land" for each in found if each in _OF_LANDS})

    @property
    def has_players(self) -> bool:
        return bool(self.nouns & {"player", "opponent"})

    @property
    def names(self) -> tuple[str, ...]:
        """All that something is made, or becomes."""
        insist(self.joiners <= {",", "and"} and not self.has_players)
        insist(not any(each.is_negated or each.name in listed("STATES") for each in self.qualities))
        return tuple(each.name for each in self.qualities)


@form
def description(at: Phrase) -> Description:
    runs: list[list[Quality]] = [[]]
    for word in at.words:
        if word not in _JOINERS:
            runs[-1].append(_quality(word, at.scope.source, is_last=word == at.words[-1]))
        elif runs[-1] and not (word == "," and runs[-1][-1].is_negated):  # As in "nonartifact, nonblack creature".
            runs.append([])
    joiners = frozenset(word for word in at.words if word in _JOINERS)
    insist(len(runs) == 1 or joiners != {","})
    qualities, last = tuple(each for run in runs for each in run), at.words[-1].lower()
    is_plural = last != qualities[-1].name or last in listed("SAME_IN_THE_PLURAL")
    return Description(_alternatives(runs), qualities, joiners, is_plural and qualities[-1].is_noun)


def _quality(word: str, source: Source, is_last: bool) -> Quality:
    if name := quality_of(word):
        return Quality(name)
    bare = re.sub("^non-?", "", word, flags=re.IGNORECASE)
    if name := quality_of(bare):
        return Quality(name, is_negated=True)
    own = folded(source.type_line).split()
    # A word of its own name may be what it is called for short.
    insist(not is_last or stem(bare) in map(stem, own) or bare not in re.findall(r"\w+", source.name))
    return Quality(bare.lower() if bare.lower() in own else stem(bare), is_negated=bare != word)


def _alternatives(runs: list[list[Quality]]) -> tuple[tuple[Quality, ...], ...]:
    """Which words of "white or blue creature" belong to both sides. None are given if that is not sure."""
    if len(runs) == 1:
        return (tuple(runs[0]),)
    (*before, first), *middle, (last, *after) = runs
    choices = [first, *(run[0] for run in middle), last]
    are_single = all(len(run) == 1 for run in middle)
    are_subtypes = all(each.is_subtype for each in choices)
    if are_single and not any(each.is_noun for each in choices):
        return tuple((*before, each, *after) for each in choices)
    if are_single and all(each.is_noun for each in choices) and not any(each.is_noun for each in before):
        is_shared = are_subtypes or all(each.name in ("token", *listed("STATES")) for each in before)
        if after and not are_subtypes and (first.name == after[-1].name or last.is_subtype != first.is_subtype):
            return () if before else tuple(map(tuple, runs))
        return tuple((*before, each, *after) for each in choices) if is_shared else ()
    return tuple(map(tuple, runs)) if all(run[-1].is_noun for run in runs) else ()


def _test(quality: Quality) -> Condition:
    return negated(_holds(quality.name), quality.is_negated)


def _holds(name: str) -> Condition:
    it = Ref.CANDIDATE
    if name in _STATUSES:
        return Stands(it, _STATUSES[name])
    match name:
        case "untapped":
            return Not(Stands(it, Status.TAPPED))
        case "unblocked":
            return all_of(Stands(it, Status.ATTACKING), Not(Stands(it, Status.BLOCKED)), Not(BEFORE_BLOCKS))  # 509.1h
        case "renowned":
            return Stands(it, Status.RENOWNED)
        case "enchanted" | "equipped":
            return wearing_any("aura" if name == "enchanted" else "equipment")
        case "modified":
            return MODIFIED
        case "historic":
            return any_of(*(Is(it, each) for each in ("artifact", "legendary", "saga")))
        case "outlaw":
            return any_of(*(Is(it, each) for each in _OUTLAWS))
        case "source":
            return True
        case "opponent":
            return Related(it, Relation.IS, Ref.OPPONENT)
    return Is(it, name)


def fitting(described: Description) -> Condition:
    insist(described.alternatives)
    return described.fits


class Keywords(NamedTuple):
    """Each in its one spelling."""

    names: tuple[str, ...]
    is_any: bool = False


@form
def plain_keyword(at: Phrase) -> tuple[str, ...]:
    """One that lacks its number is left so, since "with toxic" is any toxic."""
    text = " ".join(at.words)
    return (text.lower(),) if text.lower() in WITH_A_NUMBER else spelt(text)


@form
def keyword_from(at: Phrase) -> tuple[str, ...]:
    kind, *qualities = re.split(r",?(?: and)? from ", at.text)
    qualities = list(COLORS) if (kind, qualities) == ("hexproof", ["each color"]) else qualities
    return tuple(name for quality in qualities for name in spelt(f"{kind} from {quality}"))


def spelt(text: str) -> tuple[str, ...]:
    names = known_keywords(text)
    insist(names)
    return names


@form
def one_keyword(at: Phrase, names: tuple[str, ...]) -> Keywords:
    return Keywords(names)


@form
def several_keywords(at: Phrase, *names: tuple[str, ...]) -> Keywords:
    return Keywords(sum(names, ()), is_any=not at.says("and"))


@form
def counter(at: Phrase) -> str | None:
    """Its kind, or None for any."""
    return at.words[0].lower() if len(at.words) > 1 else None
