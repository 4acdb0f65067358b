"""A combat as a question states it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, GetPydanticSchema, PlainValidator, model_validator

from cardproof.models.mtg import givens
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.counters import LOYALTY, read_bonus, read_counters
from cardproof.models.mtg.input.japanese import MEASURES, STAYS_HOME, in_english, word_for
from cardproof.models.mtg.input.keyword_reading import (
    combat_keywords,
    is_keyword,
    offered_keywords,
    read_keywords,
    read_switched_keywords,
)
from cardproof.models.mtg.input.mana import NONE, read_cost, read_mana
from cardproof.models.mtg.input.qualities import CARD_TYPES, COLORLESS, COLORS, CREATURE, is_color, read_color, singular
from cardproof.models.mtg.input.short_form import read_short_form
from cardproof.models.mtg.keywords import WITH_A_NUMBER, needs_a_table
from cardproof.models.mtg.outcome import CombatOutcome
from cardproof.models.mtg.words import ATTACKER, DEFENDER, HOME
from cardproof.plugin import Flag, Name, Range, Scenario, Schema
from cardproof.plugin.cards import CardFilter
from cardproof.plugin.reading import (
    ANY,
    Assumptions,
    Offers,
    Path,
    QuestionError,
    Role,
    YesOrNo,
    at,
    folded,
    is_word,
    lines_of,
    list_of_at_most,
    one_of,
    plain_text,
    read_amount,
    read_list,
    read_name,
    read_text,
    read_whole,
    read_words,
    shown,
    split_lines,
)
from cardproof.plugin.writing import tr, translatable

MOST_PERMANENTS = 5_000
MOST_IN_A_HAND = 60
MOST_POSSIBLE = 500
"""Of the cards that a player could have."""
MOST_TEXT = 2_000
DEEPEST = 3
"""An Aura on Equipment on a creature is attached 2 deep."""
_FLAGS = ("tapped", "summoning_sick", "token")
TABLE_KEYS = frozenset(("text", "cost", "attached", "controller", "counters", "gets", "gains", LOYALTY, *_FLAGS))
"""Those of an entry that only a `Table` can hold."""
BOARD_KEYS = ("battlefield", "mana", "graveyard", "hand", "could_have", "turns", "assume")
"""Those of a player and of the combat."""


def _count(value: object) -> int:
    if not 1 <= (copies := read_whole(value)) <= MOST_PERMANENTS:
        raise QuestionError(
            tr("a count is from 1 to {most:,}, and this is {copies:,}", most=MOST_PERMANENTS, copies=copies)
        )
    return copies


def _copies(entries: Sequence["Permanent | Planeswalker"]) -> int:
    worn = (each for each in entries if isinstance(each, Permanent) and each.attached)
    return sum(each.count for each in entries) + sum(each.count * _copies(each.attached) for each in worn)


def _few_enough(entries: Sequence["Permanent | Planeswalker"]) -> Sequence["Permanent | Planeswalker"]:
    if (copies := _copies(entries)) > MOST_PERMANENTS:
        raise QuestionError(
            tr(
                "a list may have {most:,} permanents, and with its copies this has {copies:,}",
                most=MOST_PERMANENTS,
                copies=copies,
            )
        )
    return entries


def _any_or(read: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(lambda value: ANY if is_word(value, ANY) else read(value))


def read_deals(value: object) -> tuple[int, int | Range]:
    """The factor, and what is added. Other YAML loaders make the number 2 of +2."""
    text = plain_text(read_text(value))
    if factor := re.fullmatch(r"[x×*]\s*(\d+)|(\d+)\s*[x×]", text, re.IGNORECASE):
        return read_whole(factor[1] or factor[2], 1), 0
    if not re.fullmatch(r"\+\s*\S+|\d+", text):
        raise QuestionError(
            tr("expected a change to the damage, such as x2 or +2, and found {value}", value=shown(value))
        )
    return 1, read_amount(text.removeprefix("+").strip())


def _deals(value: object) -> str:
    read_deals(value)
    return read_text(value)


def _english_words(value: object) -> list[str]:
    return read_words([each if each.isascii() else in_english(folded(each)) for each in read_words(value)])


def _colors(value: object) -> tuple[str, ...]:
    colors = dict.fromkeys(map(read_color, _english_words(value)))
    if COLORLESS in colors and len(colors) > 1:
        raise QuestionError(tr("a creature cannot be colorless and have a colour; keep one"))
    return tuple(color for color in colors if color != COLORLESS)


def _types(value: object) -> tuple[str, ...]:
    phrases = [folded(phrase) for phrase in _english_words(value)]
    words = [word for phrase in phrases for word in _type_words(phrase)]
    for each in (*phrases, *words):
        if is_color(each) or is_keyword(each) or each in WITH_A_NUMBER:
            raise QuestionError(
                tr(
                    "{word!r} is no type; put it in {key!r}",
                    word=term(each),
                    key="colors" if is_color(each) else "keywords",
                )
            )
    return tuple(map(singular, words))


def _type_words(phrase: str) -> list[str]:
    return [phrase] if phrase in ("assembly worker", "time lord") else phrase.split()


def _blocked_names(value: object) -> tuple[str, ...]:
    if value is None:
        raise QuestionError(tr("say which attacker it blocks, or write [] if it blocks none"))
    return () if value is False or is_word(value, NONE) else tuple(map(read_name, read_list(value)))


def _attacked_name(value: object) -> str:
    value = word_for(value, {STAYS_HOME: HOME})
    is_home = value is None or value is False or any(is_word(value, each) for each in (HOME, NONE, "false", "no"))
    return HOME if is_home else read_name(value)


def _oracle_text(value: object) -> str:
    if any(isinstance(each, Mapping) for each in read_list(value)):
        raise QuestionError(tr("YAML read this text as a mapping; put it in quotes"))
    text = "\n".join(line for each in read_list(value) for line in read_text(each).splitlines())
    if len(text) > MOST_TEXT:
        raise QuestionError(
            tr("a text may have {most:,} characters, and this has {count:,}", most=MOST_TEXT, count=len(text))
        )
    return text


def _attachments(value: object) -> list["Permanent"]:
    _refuse_the_deep(value, 1)
    attached = []
    for place, each in enumerate(read_list(value)):
        with at(place):
            attached.append(Permanent.read(each))
    return attached


def _refuse_the_deep(value: object, depth: int) -> None:
    """It looks before the entries are read, since a list may hold itself."""
    for each in read_list(value, MOST_PERMANENTS, translatable("permanents")):
        keys = each if isinstance(each, Mapping) else each.stated() if isinstance(each, Schema) else {}
        for inner in (item for key, item in keys.items() if item and is_word(key, "attached")):
            if depth == DEEPEST:
                raise QuestionError(
                    tr("permanents may be attached one to another {deepest} deep, and these go deeper", deepest=DEEPEST)
                )
            _refuse_the_deep(inner, depth + 1)


def _listed(value: object) -> list[object]:
    """Each entry is read. The other lines of a pasted list stay as text, so that every entry keeps its place."""
    items = read_list(split_lines(value), 2 * MOST_PERMANENTS, translatable("lines"))
    entries = dict(islice(_entries(items), MOST_PERMANENTS + 1))
    _few_enough(list(entries.values()))
    return [entries.get((place,), item or "") for place, item in enumerate(items)]


def _hand(value: object) -> list[object]:
    items = _listed(value)
    if (cards := _copies([each for _, each in _entries(items, are_checked=True)])) > MOST_IN_A_HAND:
        raise QuestionError(
            tr("a hand may have {most} cards, and this has {cards:,}", most=MOST_IN_A_HAND, cards=cards)
        )
    return items


def _possible(value: object) -> list[object] | CardFilter:
    is_a_card = isinstance(value, Mapping) and any(folded(str(key)) in ("name", "card") for key in value)
    if isinstance(value, Mapping | CardFilter) and not is_a_card:
        return CardFilter.read(value)
    items = _listed(value)
    if (cards := sum(1 for _ in _entries(items, are_checked=True))) > MOST_POSSIBLE:
        raise QuestionError(
            tr(
                "a player could have one of at most {most} cards, and these are {cards:,}",
                most=MOST_POSSIBLE,
                cards=cards,
            )
        )
    return items


def _entries(items: Sequence[object], *, are_checked: bool = False) -> Iterator[tuple[Path, "Permanent"]]:
    for place, value, role in lines_of(items):
        if role is Role.SET_ASIDE and not isinstance(value, str):
            raise QuestionError(tr("this entry comes after a sideboard's heading; move it before that"), place)
        if role is Role.ENTRY:
            with at(*place):
                entry = value if are_checked and isinstance(value, Permanent) else Permanent.read(value)
            yield place, entry


def _turns(value: object) -> int:
    if (turns := read_whole(value, 1)) > 2:
        raise QuestionError(
            tr("no turn after the counter-attack is played, so this cannot be {turns:,}; write 1 or 2", turns=turns)
        )
    return turns


_Entry = TypeVar("_Entry")

Permanents = Annotated[
    Sequence[_Entry], list_of_at_most(MOST_PERMANENTS, translatable("permanents")), AfterValidator(_few_enough)
]
Copies = Annotated[int, PlainValidator(_count)]
Amount: TypeAlias = int | Range
# Most questions have no such list, and would pay at start-up for a schema of its entries.
_READ_APART = GetPydanticSchema(lambda _, handler: handler(Any))
_SHIELD = "A shield: the next N damage to it is prevented, or `all`."


class Change(Schema):
    """What a creature becomes between the damage steps, or with `if_dies` only if that one died in the first."""

    power: Amount | None = givens.later_power.field()
    toughness: Amount | None = givens.later_toughness.field()
    keywords: Sequence[str] | None = givens.later_keyword.field(
        optional=True, read=read_switched_keywords, offers=combat_keywords
    )
    removed: bool | Flag | Literal["any"] = givens.removed.field()
    if_dies: Name | None = None
    """The change happens only if this permanent died in the first-strike step."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_fields_set - {"if_dies"}:
            raise QuestionError(tr("say what changes: power, toughness, keywords or removed"))
        return self


class Permanent(Schema):
    """An entry of a `battlefield`, with its printed values. With neither a size nor a `card`, it is no creature."""

    model_config = ConfigDict(defer_build=True)

    NEVER_BLANK = ("attacks", "blocks")

    name: Name | None = None
    """Unnamed creatures are A1, A2, ... and B1, B2, ..."""
    card: Name | None = None
    """A real card, which supplies the keys that are not given. Without one, a creature needs power and toughness."""
    count: Copies = 1
    """How many of it there are. Copies of Rabbit are called Rabbit, Rabbit 2, Rabbit 3, ..."""
    power: Amount | None = givens.power.field(optional=True)
    toughness: Amount | None = givens.toughness.field(optional=True)
    colors: Sequence[str] = givens.quality.field(read=_colors, among=(*COLORS, COLORLESS))
    types: Sequence[str] = givens.quality.field(
        "Its types besides creature, such as artifact or dragon.", read=_types, offers=CARD_TYPES
    )
    keywords: Sequence[str] = givens.keyword.field(offers=offered_keywords)
    maybe: Sequence[str] = givens.keyword.field(
        "Keywords that are unknowns.", read=read_switched_keywords, offers=combat_keywords, maybe=True
    )
    damage: Amount = givens.prior_damage.field()
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)
    deals: Annotated[str, PlainValidator(_deals), Offers(("x2", "+2"))] | None = None
    """`x2` or `+2`: changes what each recipient is dealt, after assignment."""
    commander_damage: Amount | None = givens.commander_damage.field()
    after_first_strike: Change | None = None
    """What it becomes between the damage steps."""
    band: Name | None = None
    """A label shared by the attackers of one band."""
    damage_by: Annotated[
        Literal["power", "toughness", "any"],
        one_of(("power", "toughness", ANY), translatable("such measure as")),
        BeforeValidator(partial(word_for, words=MEASURES)),
    ] = "power"
    """The value by which it assigns combat damage."""
    value: Amount = givens.worth.field()
    attacks: Annotated[str | None, _any_or(_attacked_name), Offers(("player", ANY, NONE))] = None
    """`player` (the default), a planeswalker's name, `none` to stay home, or `any`: still to be decided."""
    blocked: bool | Flag | Literal["any"] = givens.blockers_left.field()
    blocks: Annotated[Sequence[str] | None, _any_or(_blocked_names), Offers([ANY])] = None
    """The attackers that it blocks, or `any`: still to be decided. Left out, it blocks a lone attacker if it can."""
    can_block: Amount | Literal["all"] = givens.can_block.field()
    min_blockers: Amount = givens.min_blockers.field()
    text: Annotated[str | None, PlainValidator(_oracle_text)] = None
    """Its abilities in Oracle wording, one a line. Beside `card`, it replaces the card's text."""
    cost: Annotated[str | None, PlainValidator(read_cost)] = None
    """A mana cost, such as "{1}{G}". It gives a typed card its colours, unless `colors` does."""
    attached: Annotated[Sequence["Permanent"], _READ_APART, PlainValidator(_attachments)] = ()
    """The Auras and Equipment on it."""
    controller: Annotated[str, one_of((ATTACKER, DEFENDER), "side")] | None = None
    """Of one that is attached, if that is not its permanent's controller."""
    counters: Annotated[Mapping[str, int] | None, PlainValidator(read_counters)] = None
    """Such as {+1/+1: 2, deathtouch: 1}. They take the place of any that it enters with."""
    gets: Annotated[str | None, PlainValidator(read_bonus), Offers(("+1/+1",))] = None
    """A bonus until end of turn."""
    gains: Annotated[Sequence[str], PlainValidator(read_keywords), Offers(combat_keywords)] = ()
    """Keywords that it has until end of turn."""
    tapped: YesOrNo = False
    """It is tapped as combat begins."""
    summoning_sick: YesOrNo = False
    """It came under its controller's control this turn."""
    token: YesOrNo = False
    """It is a token."""
    loyalty: Annotated[Amount | None, PlainValidator(lambda value: read_amount(value, 1))] = None
    """A planeswalker's loyalty, where that is not the printed one."""

    @model_validator(mode="after")
    def _is_something(self) -> Self:
        missing = [key for key in ("power", "toughness") if getattr(self, key) is None]
        if self.card is None and missing:
            if len(missing) == 1 or isinstance(self, Creature) or CREATURE in self.types:
                raise QuestionError(tr("{missing!r} is missing; add it, or name a real 'card'", missing=missing[0]))
            if not self.types and self.loyalty is None:
                raise QuestionError(
                    tr("say what it is: give a real 'card', its 'power' and 'toughness', or its 'types'")
                )
        if self.loyalty is not None and LOYALTY in (self.counters or ()):
            raise QuestionError(tr("its loyalty is given among its 'counters' too; keep one"), (LOYALTY,))
        return self

    def needs_a_table(self) -> bool:
        if self.card or self.attacks == HOME or not TABLE_KEYS.isdisjoint(self.model_fields_set):
            return True
        later = self.after_first_strike.keywords if self.after_first_strike else None
        return any(map(needs_a_table, (*self.keywords, *self.maybe, *(later or ()))))

    @classmethod
    def expand(cls, value: object) -> object:
        """The short form, such as `Wurm 7/7 green double strike trample` or `3x 2/2 blocks Wurm`, or a card name."""
        return read_short_form(value) if isinstance(value, str) else value

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the short form: `Creature.parse("7/7 green double strike trample")`."""
        return cls.read(text)


class Creature(Permanent):
    """An attacker or a blocker, with its current values. A `Range` or a `maybe` keyword is an unknown."""

    model_config = ConfigDict(defer_build=False)


class Planeswalker(Schema):
    name: Name
    """What `attacks` and the outcome call it."""
    loyalty: Annotated[Amount, givens.loyalty.field()]
    count: Copies = 1
    """How many of it there are."""
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)


class Player(Schema):
    """Life that is not given is not tracked."""

    life: Amount | None = givens.starting_life.field(optional=True)
    poison: Amount = givens.starting_poison.field()
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)
    battlefield: Annotated[Sequence[Permanent | str] | None, _READ_APART, PlainValidator(_listed)] = None
    """All that the player controls. Its creatures may attack, or block, unless they say otherwise."""
    mana: Annotated[str | None, PlainValidator(read_mana), Offers(("{G}{G}{C}", ANY, NONE))] = None
    """What the player can pay with in this turn. By default, what its untapped lands make."""
    graveyard: Annotated[Sequence[Permanent | str] | None, _READ_APART, PlainValidator(_listed)] = None
    """Cards, for text that counts them."""
    hand: Annotated[Sequence[Permanent | str] | None, _READ_APART, PlainValidator(_hand)] = None
    """Cards that may be cast. Both players see them."""
    could_have: Annotated[Sequence[Permanent | str] | CardFilter | None, _READ_APART, PlainValidator(_possible)] = None
    """The hand also holds any one of these, whichever suits its owner best. A list, or a filter such as {set: blb}."""

    def entries(self, key: str) -> Iterator[tuple[Path, Permanent]]:
        """Those of one of its lists, such as `battlefield`, each with its place there."""
        return _entries(self._items(key), are_checked=True)

    def has_a_sideboard(self, key: str) -> bool:
        return any(each.role is Role.SET_ASIDE for each in lines_of(self._items(key)))

    def _items(self, key: str) -> Sequence[object]:
        return items if isinstance(items := getattr(self, key), Sequence) else ()


class Combat(Scenario[CombatOutcome]):
    """One combat. An attack or a block that is `"any"` is still to be decided."""

    GAME: ClassVar[str] = "mtg"
    CHOICES: ClassVar[Mapping[str, str]] = {
        "attacks": "For each attacker: player, a planeswalker, or null to stay home.",
        "blocks": "For each blocker, the attackers that it blocks: {Wall: [Wurm]}.",
        "order": "For each creature, its damage assignment order. Only before 2024-11-08.",
        "assign": "By step (first, regular) and creature, what each recipient gets: {regular: {Wurm: {player: 2}}}.",
        "prevent": "By step and shielded recipient, what is prevented from each source.",
        "prevent_first": "In the same shape, what is prevented before the source's 'deals' can raise it.",
        "casts": "For each side, what it casts or activates: [{card: Shock, when: blocks, targets: [Bear]}].",
        "effects": "By step, recipient and source, the cards whose effects change that damage, in the order applied.",
        "stack": "By time and side, the order in which its triggers resolve: {after blocks: {attacker: [Ogre, Imp]}}.",
        "targets": "For each trigger, its targets: {Imp: [Bear]}, or with modes {Imp: {mode: 2, targets: [Bear]}}.",
        "may": "For each trigger that says 'may', true or false.",
        "picks": "For each trigger, what is picked without being a target, such as a creature to sacrifice.",
    }

    attackers: Permanents[Creature] = ()
    """The creatures that attack, or that may."""
    blockers: Permanents[Creature] = ()
    """The creatures that block, or that may."""
    planeswalkers: Permanents[Planeswalker] = ()
    """The defender's planeswalkers."""
    attacker: Player = Player()
    """The attacking player."""
    defender: Player = Player()
    """The defending player."""
    turns: Annotated[int | None, PlainValidator(_turns)] = None
    """1, or 2 to add the defender's next turn, which settles `lethal_back`."""
    assume: Assumptions | None = None
    """For a card with a condition or an amount that the board does not settle: true, false or the number."""

    @model_validator(mode="after")
    def _has_attackers(self) -> Self:
        if "attackers" not in self.model_fields_set and self.attacker.battlefield is None:
            raise QuestionError(tr("'attackers' is missing; add it, or give the attacker a 'battlefield'"))
        return self

    def has_two_turns(self) -> bool:
        """That is the default where there is a `battlefield` and both lives are given."""
        players = (self.attacker, self.defender)
        is_a_race = all(each.life is not None for each in players)
        return self.turns == 2 if self.turns else is_a_race and any(each.battlefield is not None for each in players)

    def needs_a_table(self) -> bool:
        """Whether it says more than its creatures' plain keys can."""
        keys = self.model_fields_set | self.attacker.model_fields_set | self.defender.model_fields_set
        creatures = (*self.attackers, *self.blockers)
        return not keys.isdisjoint(BOARD_KEYS) or any(each.needs_a_table() for each in creatures)
