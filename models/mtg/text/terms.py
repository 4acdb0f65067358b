"""The lines of a card that say when, how and for how much it is cast, or that use it from a hand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.language.abilities import Ability, Keyworded
from cardproof.models.mtg.language.effects import Aside, Instruction, Matter, Unplayed
from cardproof.models.mtg.text.costs import limits_in, x_color_in
from cardproof.models.mtg.text.keyword_lines import is_unknown_keyword
from cardproof.models.mtg.text.sentences import sentences_of
from cardproof.models.mtg.text.ways import (
    FREE,
    MOST_SAVED,
    MOST_TAPPED,
    Way,
    both,
    convoked,
    convoked_at_best,
    discounted,
    generic_in,
    with_generic,
)

_MANA = r"(?:\{[^{}]+\})+"
_KEYWORD = re.compile(
    rf"(?P<name>[a-z][a-z -]*?)(?: (?P<number>\d+|X))?(?:[ —](?P<mana>{_MANA})(?P<more>[ ,.].*)?|—(?P<words>.*))?",
    re.IGNORECASE,
)
_OF_THE_SPELL = ("changeling", "deathtouch", "devoid", "flash", "infect", "lifelink", "split second", "wither")
_IDLE = re.compile(r"[a-z ]*cycling|ascend|madness|miracle|plot|suspend|transmute")
"""Each only trades the card for another, or works on a later turn of the player's, or as it is drawn or discarded."""
_AS_IT_IS_CAST = ("aftermath", "cascade", "cipher", "epic", "gravestorm", "haunt", "ripple", "storm")
_FOR_LESS = ("assist", "delve", "emerge", "improvise", "undaunted")
_FOR_MORE = (
    "buyback",
    "casualty",
    "conspire",
    "demonstrate",
    "fuse",
    "kicker",
    "multikicker",
    "offspring",
    "replicate",
    "squad",
)
_IN_PLACE = re.compile(
    r"awaken|bestow|blitz|dash|evoke|foretell|freerunning|impending|mutate|more than meets the eye|prowl|spectacle|"
    r"surge|warp|web-slinging"
)
_AT_ANY_TIME = re.compile(r"(commander )?ninjutsu|reinforce|sneak|splice onto \w+")
_FACE_DOWN = ("disguise", "megamorph", "morph")
_AGAIN = ("aftermath", "dredge", "escape", "flashback", "harmonize", "jump-start", "recover", "retrace")
_NEEDS = {
    "conspire": "only if you control two or more untapped creatures that share a color with ~",
    "improvise": "only if you control an untapped artifact",
    "splice onto arcane": "only if you hold 1 other Arcane cards",
}
_CHANGES_THE_TEXT = ("bargain", "cleave", "entwine", "escalate", "kicker", "overload", "spree")

_ADDITIONAL = re.compile(r"as an additional cost to cast ~, ([^.]*)\.?", re.IGNORECASE)
_INSTEAD = re.compile(
    r"(?:if (?P<if>[^,.]*), )?(?:you may (?P<cost>[^.]*) rather than pay ~'s mana cost|"
    r"rather than pay ~'s mana cost, you may (?P<later_cost>[^.]*)|you may cast ~ without paying its mana cost)\.?",
    re.IGNORECASE,
)
_MAY_REVEAL = re.compile(r"As an additional cost to cast ~, you may reveal an? (\w+) card from your hand\.")
_PITCHES = re.compile(r"(?:exile|discard) (an?|two) (\w+) cards?\b(?! from your graveyard)")
_STRIVE = re.compile(rf"~ costs ({_MANA}) more to cast for each target beyond the first\.?")
_CHEAPER = re.compile(r"~ costs \{(\d{1,2})\} less to cast (if it targets|if|for each) ([^.,]*)\.?", re.IGNORECASE)
_ANOTHER_PRICE = re.compile(
    r"rather than pay (~'s|its) mana cost|\bcast (~|it) without paying|(~|it) costs? [^.]*less|^\w+ offering$|"
    r"^emerge from",
    re.IGNORECASE,
)
_ON_CASTING = re.compile(
    r"(~|it) costs? [^.]*more|as an additional cost|spend only|can't (cast ~|spend mana)|^cast ~|^when you cast ~",
    re.IGNORECASE,
)
_FROM_A_HAND = re.compile(
    r"^[^:\"]*(discard ~|(exile|reveal) ~ from your hand)[^:]*:|^[^\"]*: [^\"]*~ from your hand", re.I
)
_IS_CYCLED = re.compile(r"when(ever)? you (cycle|cast or cycle|discard) ~", re.IGNORECASE)
_IN_A_GRAVEYARD = re.compile(r"(cast|return|exile) ~ from your graveyard|~ is in your graveyard", re.IGNORECASE)


def _paying(cost: str, *, is_named: bool = False) -> Way:
    if mana := re.fullmatch(rf"pay ({_MANA})", cost):
        return Way(f"paying {mana[1]}" * is_named, extra_mana=mana[1])
    return Way(f"choosing to {cost}" * is_named, costs=(cost,))


@dataclass
class Terms:
    """It gathers them line by line."""

    cost: str
    is_spell: bool
    limits: list[str] = field(default_factory=list)
    x_color: str = ""
    can_be_countered: bool = True
    keywords: list[Ability] = field(default_factory=list)
    besides: list[Instruction] = field(default_factory=list)
    """What comes with every way."""
    options: dict[str, Way] = field(default_factory=dict)
    """The prices of the keywords that change what a spell does."""
    gift: str = ""
    unplayed: list[tuple[str, Way]] = field(default_factory=list)
    """Each with its line, and the least that it could cost."""
    _discounts: list[tuple[str, re.Match[str]]] = field(default_factory=list)
    _choices: list[Way] = field(default_factory=lambda: [Way()])
    """The additional costs, of which one is paid."""
    _others: list[Way] = field(default_factory=list)
    """The alternative costs."""
    _convokes: str = ""
    _cycling: str = FREE

    def take(self, line: str, text: str) -> str:
        """What is left of the text, which is the line with ~ for the card."""
        text = re.sub(r"^(?i:affinity) for ([\w ]+)$", r"~ costs {1} less to cast for each \1 you control", text)
        listed = [text] if "—" in text or "." in text else re.split("[,;] ", text)
        taken = [self._takes_keyword(line, each) for each in listed]
        if all(taken) or self._takes_line(line, text):
            return ""
        if not (colors := [*filter(x_color_in, sentences_of(text))]) or not self.is_spell:
            return text
        self.x_color = x_color_in(colors[0])
        return " ".join(f"{each}." for each in sentences_of(text) if each != colors[0])

    def priced(self, ways: Sequence[Way]) -> list[Way]:
        """With each price that it could have."""
        ways = [both(way, choice) for way in ways for choice in self._choices]
        ways += [both(way, other) for other in self._others for way in ways if way.mana is None]
        if self._convokes or self._discounts or self._others:  # What is not played may cost less too.
            self.unplayed = [(line, replace(way, mana=way.mana or FREE)) for line, way in self.unplayed]
        is_plain = len(ways) <= 2 and not any(each.extra_mana or each.mana for each in ways)
        is_plain &= bool(re.fullmatch(r"(\{(\d+|[WUBRG])\})+", self.cost))
        if is_plain and len(self._discounts) == 1 and not self._convokes and generic_in(self.cost) <= MOST_SAVED:
            by, how, words = self._discounts[0][1].groups()
            return [each for way in ways for each in discounted(way, self.cost, int(by), how.lower(), words)]
        if is_plain and self._convokes and not self._discounts and mana_value(self.cost) <= MOST_TAPPED:
            return [each for way in ways for each in convoked(way, self.cost)]
        self.unplayed += ((line, Way("for less", mana=with_generic(self.cost, 0))) for line, _ in self._discounts)
        if self._convokes:
            least = FREE if self._discounts or self._others or re.search("/P|2/", self.cost) else self.cost
            self.unplayed += ((self._convokes, each) for each in convoked_at_best(least))
        return ways

    def _takes_keyword(self, line: str, text: str) -> bool:
        if gift := re.fullmatch(r"gift (an? [\w ]+)", text, re.IGNORECASE):
            self.gift = gift[1]
            self.unplayed += [(line, Way("with a gift"))] * (not self.is_spell)
            return True
        if not (found := _KEYWORD.fullmatch(text)):
            return False
        name, mana = found["name"].lower(), (found["mana"] or "").upper()
        if name in _OF_THE_SPELL:
            self.keywords.append(Keyworded(line, name))
        elif name in _CHANGES_THE_TEXT and self.is_spell and " and/or " not in text:
            words = (found["words"] or found["more"] or "").strip(" ,.")
            self.options[name] = Way(extra_mana=mana, costs=(words,) * bool(words))
        elif name == "convoke":
            self._convokes = line
        elif name in _AS_IT_IS_CAST and (self.is_spell or name != "haunt") and not mana:
            self.besides.append(Unplayed(text))
        elif way := self._unplayed_way(name, mana if " and/or " not in text else ""):
            words = (found["words"] or "").removesuffix(".")
            costs = (words,) if re.match("Sacrifice|Tap", words) and "{" not in words else ()
            limits = (_NEEDS[name],) if name in _NEEDS else ()
            self.unplayed.append((line, replace(way, costs=costs, limits=limits)))
        elif not _IDLE.fullmatch(name) and name != "rebound":
            if mana and not self.is_spell and is_unknown_keyword(text):  # It may be one more like ninjutsu.
                self.unplayed.append((line, Way(name, mana=mana, at_any_time=True)))
            return False
        if name.endswith("cycling"):
            self._cycling = mana or FREE
        if self.is_spell and name in (*_AGAIN, "rebound"):
            self.besides.append(Aside(text, bears_on=frozenset({Matter.NEXT_TURN})))
        return True

    def _unplayed_way(self, name: str, mana: str) -> Way | None:
        if name in _FOR_LESS:
            return Way(name, mana=mana or with_generic(self.cost, 0))
        if name in (*_FOR_MORE, "bargain"):
            return Way(name, extra_mana="{1}" if name == "fuse" else mana)
        if name in _AGAIN and self.is_spell:  # It has to be cast once first.
            again = self.cost if name in ("dredge", "jump-start", "retrace") else mana
            return Way(name, extra_mana=again * (name != "harmonize"))
        if name in _FACE_DOWN:
            return Way(name, mana="{3}")
        if _IN_PLACE.fullmatch(name) or _AT_ANY_TIME.fullmatch(name):
            least = "{2}" * (name == "foretell") + mana
            return Way(name, mana=least or FREE, at_any_time=not _IN_PLACE.fullmatch(name))
        return None

    def _takes_line(self, line: str, text: str) -> bool:
        own_words = re.sub('"[^"]*"', "", text)
        if re.fullmatch(r"~ can't be countered( by spells or abilities)?\.?", text):
            self.can_be_countered = False
        elif self.is_spell and re.match(r"~ is colorless\.$|When [^,]* causes you to discard ~, ", text):
            pass  # The card's record has its colours, and a discard is listed itself.
        elif found := re.fullmatch(r"cast ~ (only [^.]*)\.?", text, re.IGNORECASE):
            self.limits += limits_in(found[1])
        elif (
            (found := _ADDITIONAL.fullmatch(text))
            and not re.search(r"\bmay\b|any number", text)
            and not self._choices[1:]
        ):
            costs = re.split(" or (?=pay |sacrifice |discard |exile )", found[1])
            choices = [_paying(each, is_named=len(costs) > 1) for each in costs]
            self._choices = [both(way, each) for way in self._choices for each in choices]
        elif found := _MAY_REVEAL.fullmatch(text):
            self.unplayed.append((line, Way("revealing", limits=(f"only if you hold 1 other {found[1]} cards",))))
        elif found := _INSTEAD.fullmatch(text):
            self._take_other_cost(line, found["cost"] or found["later_cost"] or f"pay {FREE}", found["if"])
        elif found := _STRIVE.fullmatch(text):
            self.options["strive"] = Way(extra_mana=found[1])
        elif found := _CHEAPER.fullmatch(text):
            self._discounts.append((line, found))
        elif self.is_spell and re.match("Forecast|At the beginning of your upkeep, ", line):
            self.besides.append(Aside(line.removesuffix("."), bears_on=frozenset({Matter.NEXT_TURN})))
        elif way := self._way_in(own_words):
            self.unplayed.append((line, way))
            self.besides += [Unplayed(line)] * (self.is_spell and way.name == "for less" and ". " in text)
        elif _ON_CASTING.search(own_words.partition(". ")[0]) and "~" in own_words and ":" not in own_words:
            self.besides.append(Unplayed(line.removesuffix(".")))
        else:
            return False
        return True

    def _take_other_cost(self, line: str, cost: str, condition: str | None) -> None:
        price, limits = _paying(cost), (f"only if {condition}",) if condition else ()
        way = Way("for its other cost", mana=price.extra_mana or FREE, costs=price.costs, limits=limits)
        if pitched := _PITCHES.search(cost):
            holds = f"only if you hold {1 + (pitched[1] == 'two')} other {pitched[2]} cards"
            self.unplayed.append((line, replace(way, costs=(), limits=(*limits, holds))))
        else:
            self._others.append(way)

    def _way_in(self, text: str) -> Way | None:
        mana = "".join(re.findall(r"\{(?!T\})[^{}]+\}", text.partition(":")[0])) * (":" in text)
        if _FROM_A_HAND.search(text):
            return Way("from the hand", mana=FREE if "less to activate" in text else mana or FREE, at_any_time=True)
        if _IS_CYCLED.match(text):
            return Way("cycling", mana=self._cycling, at_any_time=True)
        if re.search(r"cast ~ as though it had flash|~ has flash|if you cast it any time", text):
            return Way("with flash", at_any_time=True)
        if _ANOTHER_PRICE.search(text) and ("~" in text or "." not in text) and ":" not in text:
            paid = re.search(rf"you may pay ({_MANA}) rather", text, re.IGNORECASE)
            cheapest = with_generic(self.cost, 0) if re.search(r"\{[\dX]+\} less", text) else FREE
            return Way("for less", mana=paid[1] if paid else cheapest)
        if self.is_spell and _IN_A_GRAVEYARD.search(text):
            return Way("from the graveyard", extra_mana=mana)
        return None
