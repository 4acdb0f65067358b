"""The base of every scenario class: strict about meaning, lenient about spelling, and one clear error."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import is_dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Literal, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    PlainValidator,
    ValidationError,
    ValidatorFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded, suggestion
from cardproof.models.kit.input.values import (
    read_amount,
    read_flag,
    read_flag_or_any,
    read_list,
    read_name,
    read_one_of,
)
from cardproof.solver.language import tr
from cardproof.solver.terms.sorts import Flag, Range

Outcome = TypeVar("Outcome", covariant=True)

if TYPE_CHECKING:
    from pydantic._internal._model_construction import ModelMetaclass
else:
    ModelMetaclass = type(BaseModel)


Name = Annotated[str, PlainValidator(read_name)]
Count = Annotated[int | Range, PlainValidator(lambda value: read_amount(value, 0))]
YesOrNo = Annotated[bool, PlainValidator(read_flag)]
FlagOrAny = Annotated[bool | Flag | Literal["any"], PlainValidator(read_flag_or_any)]


class Labels:
    """Reads one of these words, and keeps them for the JSON Schema to list."""

    def __init__(self, labels: Collection[str], what: str, respelt: Callable[[str], str] = str) -> None:
        self.labels = labels
        self._what, self._respelt = what, respelt

    def __call__(self, value: object) -> str:
        return read_one_of(self._respelt(value) if isinstance(value, str) else value, self.labels, self._what)


class Offers:
    """Marks a key with words for an editor to offer. Others may be valid too."""

    def __init__(self, words: Iterable[str] | Callable[[], Iterable[str]]) -> None:
        self._words = words

    def words(self) -> list[str]:
        return list(self._words() if callable(self._words) else self._words)


def one_of(labels: Collection[str], what: str, respelt: Callable[[str], str] = str) -> PlainValidator:
    """`respelt` turns another spelling of a label into the label."""
    return PlainValidator(Labels(labels, what, respelt))


def list_of_at_most(most: int, what: str) -> BeforeValidator:
    return BeforeValidator(lambda value: read_list(value, most, what))


def read_keys(value: object, keys: Collection[str]) -> dict[str, Any]:
    """A mapping under the proper spelling of its keys."""
    if not isinstance(value, Mapping):
        raise QuestionError(tr("expected a mapping of keys and values, and found {value}", value=shown(value)))
    proper: dict[str, Any] = {}
    for written, item in value.items():
        key = written if written in keys else folded(str(written)).replace(" ", "_")
        if key in proper:
            raise QuestionError(tr("the key {key!r} is given twice; keep one", key=key), (str(written),))
        if key not in keys:
            advice = suggestion(key, keys)
            if item is None:
                advice += tr(" (in YAML's {{...}}, text with a comma needs quotes, and a colon needs a space after it)")
            raise QuestionError(
                tr("unknown key {written}; {advice}", written=shown(written), advice=advice), (str(written),)
            )
        proper[key] = item
    return proper


def read_filled_keys(value: object, keys: Collection[str]) -> dict[str, Any]:
    """Without the keys that are left blank."""
    return {key: item for key, item in read_keys(value, keys).items() if item is not None}


def _spelt_out(value: object) -> object:
    if isinstance(value, Range) and value.high is not None:
        return f"{value.low}..{value.high}"
    if isinstance(value, Range):
        return f"{value.low}.." if value.low else "any"
    return "any" if isinstance(value, Flag) else value


def _first_problem(error: ValidationError) -> QuestionError:
    first = error.errors(include_url=False)[0]
    if len(first["loc"]) > 100:
        return QuestionError(tr("this is nested too deep, or holds itself"), first["loc"][:1])
    cause = first.get("ctx", {}).get("error")
    if isinstance(cause, QuestionError):
        return QuestionError(cause.problem, (*first["loc"], *cause.path))
    if first["type"] == "missing":
        return QuestionError(tr("{key!r} is missing; add it", key=first["loc"][-1]), first["loc"][:-1])
    return QuestionError(
        tr("{problem}; found {value}", problem=first["msg"], value=shown(first["input"])), first["loc"]
    )


class _RaisesQuestionError(ModelMetaclass):
    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().__call__(*args, **kwargs)
        except ValidationError as error:
            raise _first_problem(error) from None


class Schema(BaseModel, metaclass=_RaisesQuestionError):
    """A part of a scenario. A key with no value is as good as left out, unless it is in `NEVER_BLANK`.

    A docstring under a key describes it in the JSON Schema.
    """

    model_config = ConfigDict(frozen=True, extra="forbid")

    NEVER_BLANK: ClassVar[Collection[str]] = ()
    NEEDS_ONE_OF: ClassVar[Collection[str]] = ()
    """For the JSON Schema: keys that may each be left out, but not all of them."""

    @classmethod
    def read(cls, value: object) -> Self:
        try:
            return cls.model_validate(value)
        except ValidationError as error:
            raise _first_problem(error) from None

    @classmethod
    @cache
    def key_names(cls) -> tuple[str, ...]:
        return tuple(str(field.validation_alias or name) for name, field in cls.model_fields.items())

    @classmethod
    def expand(cls, value: object) -> object:
        """A hook for short forms: the mapping that a value stands for."""
        return value

    def stated(self) -> dict[str, Any]:
        """The keys that were given, as a question spells them."""
        names = zip(type(self).model_fields, self.key_names(), strict=True)
        return {key: getattr(self, name) for name, key in names if name in self.model_fields_set}

    @model_serializer
    def _as_in_a_question(self) -> dict[str, Any]:
        return {key: _spelt_out(value) for key, value in self.stated().items()}

    @model_validator(mode="wrap")
    @classmethod
    def _spell_keys(cls, value: object, validate: ValidatorFunctionWrapHandler) -> Any:
        # An instance is read again too, since `model_copy` changes values without a check.
        stated = value.stated() if isinstance(value, cls) else cls.expand(value)
        entries = read_keys(stated, cls.key_names())
        return validate({key: item for key, item in entries.items() if item is not None or key in cls.NEVER_BLANK})


class Scenario(Schema, Generic[Outcome]):
    """What a question says about the table. The type parameter is the game's outcome."""

    GAME: ClassVar[str]
    CHOICES: ClassVar[Mapping[str, str]] = {}
    """What each key under `choices` means, for editors. By default, what its choice means."""

    @classmethod
    def outcome_class(cls) -> Any:
        """Its type parameter, if that is a dataclass."""
        bases = (getattr(each, "__pydantic_generic_metadata__", {}).get("args", ()) for each in cls.__mro__)
        return next((args[0] for args in bases if args and is_dataclass(args[0])), None)
