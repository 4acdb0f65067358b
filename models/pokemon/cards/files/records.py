"""One card of pokemon-tcg-data, checked, and its printed values as scenario keys."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from cardproof.models.pokemon.text.sentences import sentences
from cardproof.models.pokemon.words import BASIC_ENERGY, SPECIAL_ENERGY, TOOL, TYPES
from cardproof.plugin.cards import malformed as malformed
from cardproof.plugin.reading import QuestionError, folded, plain_text, read_words

EVOLVED = ("Stage 1", "Stage 2", "VMAX", "VSTAR", "BREAK")

_RULE_BOX = re.compile(r"when (?:your|this|a|an) .+ (?:is|has been) Knocked Out, your opponent takes (\d) Prize cards")
_OF_THE_DECK_OR_THE_TURN = re.compile(
    r"you may (?:play|attach) (?:any number of|as many|only 1) (?:Item|Pokémon Tool)[\w ,]*"
    r"|attach (?:a Pokémon Tool|this card) to 1 of your Pokémon that doesn't already have a Pokémon Tool attached"
    r"|you can't have more than 1 [^,]+ in your deck"
    r"|when 1 of your Pokémon becomes a Mega Evolution(?: Pokémon)?, your turn ends"
)

Text = Annotated[str, Field(max_length=2000)]
Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: read_words(value) if isinstance(value, str) else value)
]
_ONE_OR_MORE = BeforeValidator(lambda value: ([value] if value else []) if isinstance(value, str) else value)


class _Record(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: object) -> object:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class Ability(_Record):
    name: str
    text: Text = ""
    type: str = ""


class PrintedAttack(_Record):
    name: str
    cost: Words = ()
    damage: Annotated[str, Field(max_length=12), AfterValidator(plain_text)] = ""
    text: Text = ""


class Modifier(_Record):
    """A Weakness or a Resistance."""

    type: str
    value: str = ""

    def __str__(self) -> str:
        return f"{self.type.lower()} {self.value}".strip()


class Card(_Record):
    id: str = ""
    name: str
    supertype: str
    subtypes: Words = ()
    hp: str | None = None
    types: Words = ()
    evolves_from: Annotated[tuple[str, ...], _ONE_OR_MORE] = Field((), alias="evolvesFrom")
    rules: Annotated[tuple[Text, ...], _ONE_OR_MORE] = ()
    ancient_trait: Ability | None = Field(None, alias="ancientTrait")
    abilities: tuple[Ability, ...] = ()
    attacks: tuple[PrintedAttack, ...] = ()
    weaknesses: tuple[Modifier, ...] = ()
    resistances: tuple[Modifier, ...] = ()
    retreat_cost: Words = Field((), alias="retreatCost")

    @classmethod
    def read(cls, record: Mapping[str, Any]) -> Self:
        try:
            return cls.model_validate(record)
        except ValidationError as error:
            first = error.errors(include_url=False)[0]
            raise malformed(record.get("id") or record["name"], QuestionError(first["msg"], first["loc"])) from None

    @property
    def is_pokemon(self) -> bool:
        """Dolls and Fossils are Trainers with HP, and are played as Pokémon."""
        return folded(self.supertype) == "pokemon" or self.hp is not None

    def is_once_a_game(self, part: str) -> bool:
        """Whether the attack or Ability of this name is a VSTAR Power or a GX attack."""
        parts: list[Ability | PrintedAttack] = [*self.abilities, *self.attacks]
        texts = [each.text for each in parts if each.name == part] or self.rules
        return any("in a game" in each for each in texts)

    @property
    def can_be_attached(self) -> bool:
        return self.kind is not None or any(
            rule.startswith((f"Attach {self.name} to", "Attach this card to")) for rule in self.rules
        )

    @property
    def kind(self) -> str | None:
        if folded(self.supertype) == "energy":
            return BASIC_ENERGY if self.basic_energy else SPECIAL_ENERGY
        return TOOL if any(folded(each).startswith("pokemon tool") for each in self.subtypes) else None

    @property
    def basic_energy(self) -> str | None:
        """Its type, if it is a basic Energy card."""
        named = folded(self.name).removeprefix("basic ").removesuffix(" energy")
        return named if named in TYPES and "special" not in map(folded, self.subtypes) else None

    @property
    def text(self) -> list[str]:
        """The sentences of its rules, less the boilerplate of its kind and the Prizes of its rule box."""
        return list(_read_rules(self.rules)[0])

    def keys(self) -> dict[str, Any]:
        return {
            "hp": self.hp,
            "types": self.types,
            "tags": self.tags,
            "weakness": [str(each) for each in self.weaknesses],
            "resistance": [str(each) for each in self.resistances],
            "retreat": sum(each != "Free" for each in self.retreat_cost),
            "prizes": _read_rules(self.rules)[1],
        }

    @property
    def tags(self) -> list[str]:
        # The data files some Pokémon-ex of 2003 under EX.
        tags = ["ex" if tag == "EX" and self.name.endswith(" ex") else tag for tag in self.subtypes]
        evolves = self.evolves_from and not {"Basic", "Level-Up", "Restored"}.intersection(tags)
        if evolves or set(EVOLVED).intersection(tags):
            tags.append("Evolution")
        if any(each.type == "Ability" for each in self.abilities):
            tags.append("Ability")
        return sorted(tags)


@lru_cache(maxsize=4096)
def _read_rules(rules: tuple[str, ...]) -> tuple[tuple[str, ...], int | None]:
    """The sentences that are not boilerplate, and the Prizes of any rule box."""
    printed = {each.plain: each.printed for rule in rules for each in sentences(rule)}
    boxes = {plain: int(box[1]) for plain in printed if (box := _RULE_BOX.fullmatch(plain))}
    own = (plain for plain in printed if plain not in boxes and not _OF_THE_DECK_OR_THE_TURN.fullmatch(plain))
    return tuple(printed[plain] for plain in own), next(iter(boxes.values()), None)
