"""The game's words, each in one spelling. Types, Special Conditions and tags are a Pokémon's *traits*."""

from collections.abc import Collection, Iterable

from cardproof.models.pokemon.japanese import find_word, in_english
from cardproof.plugin.keywords import Coined, coined, lacks_its_number, read_coined
from cardproof.plugin.reading import QuestionError, find_name, folded, plain_text
from cardproof.plugin.writing import Glossary, tr, translatable

ATTACKER, DEFENDER = SIDES = ("attacker", "defender")
PRIZES, BENCH = 6, 5
MOST_FLIPS = 500
MOST_ACTIONS = 20
UNTIL_TAILS = "until tails"
IGNORED = ("weakness", "resistance", "effects")

COLORLESS = "colorless"
TYPES = (
    "grass",
    "fire",
    "water",
    "lightning",
    "psychic",
    "fighting",
    "darkness",
    "metal",
    "fairy",
    "dragon",
    COLORLESS,
)
ANY_TYPE = "any type"

ASLEEP, BURNED, CONFUSED, PARALYZED, POISONED = CONDITIONS = ("asleep", "burned", "confused", "paralyzed", "poisoned")

V = "V"
COUNTED_AS_V = ("VMAX", "VSTAR", "V-UNION")
_NAMED_TAGS: tuple[str, ...] = ("Radiant", "Tera", "Ancient", "Future", "Basic", "Stage 1", "Stage 2", "Evolution")
_NAMED_TAGS += ("Single Strike", "Rapid Strike", "Fusion Strike", "Ability")
TAGS: tuple[str, ...] = (V, *COUNTED_AS_V, "ex", "EX", "GX", "TAG TEAM", "MEGA", "LEGEND", *_NAMED_TAGS)

TOOL, SPECIAL_ENERGY, BASIC_ENERGY, ABILITY = KINDS = ("tool", "special energy", "basic energy", "ability")
ENERGY = "energy"
"""Either kind of it."""
POKEMON_CARD, TRAINER, ITEM, SUPPORTER, STADIUM = "pokemon", "trainer", "item", "supporter", "stadium"
"""With the kinds of Energy and `TOOL`, these are traits of cards."""
RULE_BOX, EVOLUTION, ACE_SPEC, HAS_AN_ABILITY = "Rule Box", "Evolution", "ACE SPEC", "Ability"
IMPLYING = {
    V: COUNTED_AS_V,
    RULE_BOX: (V, *COUNTED_AS_V, "ex", "EX", "GX", "Radiant", "break", "prism star"),
    EVOLUTION: ("Stage 1", "Stage 2", "VMAX", "VSTAR", "break"),
}
"""The tags with which a Pokémon has each of these traits too."""

RETREAT = "retreat"
ONCE_A_TURN = (SUPPORTER, ENERGY, RETREAT, STADIUM)

TERMS = Glossary(
    "pokemon",
    *SIDES,
    *TYPES,
    ANY_TYPE,
    *CONDITIONS,
    *IGNORED,
    *_NAMED_TAGS,
    RULE_BOX,
    *KINDS,
    ENERGY,
    POKEMON_CARD,
    TRAINER,
    ITEM,
    SUPPORTER,
    STADIUM,
    *(f"{each} energy" for each in TYPES),
    *("heads", "tails", "hand", "deck", "discard pile", "attack", RETREAT, "effect"),
    *("became active", "benched", "evolved", "healed", "given a tool", "given energy"),
)

_OTHER_SPELLINGS = {"colourless": COLORLESS, "electric": "lightning", "dark": "darkness", "steel": "metal"}
_OTHER_SPELLINGS |= {"paralysed": PARALYZED, "burnt": "burned", "sleeping": ASLEEP}
_TAGS = {folded(tag).replace(" ", ""): tag for tag in TAGS}


def read_type(text: str) -> str:
    return find_word(_OTHER_SPELLINGS.get(folded(text), text), TYPES, translatable("type"))


def read_condition(text: str) -> str:
    return find_word(_OTHER_SPELLINGS.get(folded(text), text), CONDITIONS, translatable("Special Condition"))


def read_trait(text: str) -> str:
    """A type, a Special Condition, or else a tag."""
    if not lacks_its_number(text) and (tag := read_coined(text)):
        return tag
    word = folded(in_english(text)).removeprefix("pokemon ").removeprefix("ポケモン")
    if word == "ex":
        if (tag := plain_text(text)[-2:]) not in ("ex", "EX"):
            raise QuestionError(
                tr("{text!r} could be 'ex' or 'EX', which are different tags; spell it as one of them", text=text)
            )
        return tag
    return _OTHER_SPELLINGS.get(word) or _TAGS.get(word.replace(" ", ""), word)


def read_own_trait(text: str) -> str:
    """A Pokémon's own coined tag has its number, where text that looks for one need not."""
    return read_coined(text) or read_trait(text)


def read_numbered(text: str) -> str:
    return find_name(
        text, [each.name for each in coined() if each.takes_number], translatable("tag with a number called")
    )


def check_coined(tag: Coined) -> None:
    if tag.name == "ex" or read_trait(tag.name) in (*TYPES, *CONDITIONS, *TAGS, "all", "bench"):
        raise QuestionError(
            tr("{tag!r} has a meaning already, and a rule can read it as it is; remove it here", tag=tag.name)
        )


def read_tag(text: str) -> str:
    tag = read_own_trait(text)
    if tag in TYPES or tag in CONDITIONS:
        key = "types" if tag in TYPES else "conditions"
        raise QuestionError(tr("{text!r} is no tag; put it in {key!r}", text=text, key=key))
    return tag


def implied_by(traits: Iterable[str]) -> frozenset[str]:
    """These, and those that go with them."""
    own = frozenset(traits)
    return own.union(trait for trait, tags in IMPLYING.items() if not own.isdisjoint(tags))


def prizes_for(tags: Collection[str]) -> int:
    """What the rule box of a Pokémon with these tags gives up."""
    if {"VMAX", "V-UNION", "TAG TEAM"}.intersection(tags) or {"MEGA", "ex"}.issubset(tags):
        return 3
    return 2 if {V, "VSTAR", "ex", "EX", "GX"}.intersection(tags) else 1
