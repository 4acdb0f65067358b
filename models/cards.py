"""Card files: finding them, and streaming their records. Each game makes sense of its own."""

import gzip
import io
import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from pathlib import Path
from threading import Lock
from types import SimpleNamespace
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cardproof.models.errors import QuestionError, shown
from cardproof.models.omissions import Omission, Unread
from cardproof.models.text import decoded
from cardproof.models.values import read_list

S = TypeVar("S")
C = TypeVar("C")

CardPaths: TypeAlias = str | os.PathLike[str] | Sequence[str | os.PathLike[str]]

Record: TypeAlias = Mapping[str, Any]
DEFAULT_VARIABLE = "CARDPROOF_CARDS"
MOST_BYTES_DECODED = 16 * 2**20
"""A larger file is a download rather than something that a person saved, and is streamed as Unicode."""
MOST_BYTES_TYPED = 64 * 2**10
"""A file this small may have been typed, and so is worth searching for a key that is given twice."""
MOST_NESTING = 50


class CardFile(NamedTuple):
    """Equal only while the file is unchanged, so that an index of it can be cached."""

    path: Path
    size: int
    modified: int


@dataclass(frozen=True)
class LookedUp(Generic[S]):
    """A scenario with its cards' values filled in, and what of the cards is not modelled."""

    scenario: S
    unread: Sequence[str | Unread] = ()
    warnings: Sequence[str] = ()
    omissions: Sequence[Omission] = ()


def card_files(given: object) -> tuple[CardFile, ...]:
    """The JSON files at these paths, or with None at those of the environment."""
    if given is None:
        given = [path for path in os.environ.get(DEFAULT_VARIABLE, "").split(os.pathsep) if path]
        if not given:
            raise QuestionError(f"real cards need card files: give --cards PATH, or set {DEFAULT_VARIABLE}")
    return tuple(file for path in read_list(given) for file in _files_at(path))


def read_once(index: Callable[[Iterable[Record]], C]) -> Callable[[tuple[CardFile, ...]], C]:
    """Makes a game's index of some files, and keeps it for as long as they are unchanged."""
    reading = Lock()  # or each thread of a batch would read the files for itself

    @lru_cache(maxsize=4)
    def attempt(files: tuple[CardFile, ...]) -> C | str:
        """A problem is kept too, since a download that was cut short takes as long to read as a whole one."""
        try:
            return index(record for file in files for record in records(file))
        except QuestionError as error:
            return error.problem

    def read(files: tuple[CardFile, ...]) -> C:
        with reading:
            result = attempt(files)
        if isinstance(result, str):
            raise QuestionError(result)
        return result

    return read


def records(file: CardFile) -> Iterator[Record]:
    """The outermost mappings that stand in a list, however the file wraps them, or else the one card that it is."""
    try:
        name = file.path.name.lower()
        with gzip.open(file.path) if name.endswith(".gz") else file.path.open("rb") as stream:
            if name.removesuffix(".gz").endswith(".jsonl"):
                yield from (json.loads(line) for line in stream if line.strip())
            else:
                yield from _streamed(stream) if file.size > MOST_BYTES_DECODED else _loaded(stream.read(), file)
    except OSError as error:
        raise QuestionError(f"cannot read the card file {file.path}: {error.strerror}") from None
    except RecursionError:
        raise QuestionError(f"the card file {file.path} is nested too deep to be one") from None
    except UnicodeDecodeError:
        raise QuestionError(f"the card file {file.path} is not Unicode text; save it as UTF-8") from None
    except QuestionError as error:
        raise QuestionError(f"the card file {file.path}: {error.problem}") from None
    except json.JSONDecodeError as error:
        raise QuestionError(
            f"the card file {file.path}:{error.lineno} {_broken(error)}, or download it again"
        ) from None
    except (ValueError, ArithmeticError) as error:
        cause = str(error).partition("\n")[0][:160]
        raise QuestionError(
            f"the card file {file.path} is not whole JSON ({cause}); mend it, or download it again"
        ) from None


def _files_at(given: object) -> list[CardFile]:
    if not isinstance(given, str | os.PathLike) or not str(given):
        raise QuestionError(f"cards are given as the path of a file or a folder, and {shown(given)} is not one")
    try:
        path = Path(given).expanduser()
        found = filter(_is_json, path.rglob("*")) if path.is_dir() else [path]
        files = [CardFile(each, (about := each.stat()).st_size, about.st_mtime_ns) for each in sorted(found)]
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", error)
        raise QuestionError(f"cannot open the cards at {shown(str(given))}: {cause}") from None
    if not files:
        raise QuestionError(f"the folder {shown(str(given))} holds no .json card file")
    return files


def _is_json(path: Path) -> bool:
    is_named_so = path.name.lower().removesuffix(".gz").endswith((".json", ".jsonl"))
    return is_named_so and not path.name.startswith(".") and path.is_file()


def _broken(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return "is empty; put a JSON list of cards in it"
    start = max(error.doc.rfind("\n", 0, error.pos) + 1, error.pos - 30)
    near = error.doc[start : error.pos + 30].partition("\n")[0].strip()
    return f"is not whole JSON ({error.msg.removesuffix(' at')} at {shown(near) if near else 'its end'}); mend it"


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs) and (twice := [key for key, value in pairs if value != record[key]]):
        raise QuestionError(
            f"the key {shown(twice[0])} is given twice for {shown(record.get('name', 'a card'))}; keep one"
        )
    return record


def _loaded(data: bytes, file: CardFile) -> Iterator[Record]:
    hook = _each_key_once if file.size <= MOST_BYTES_TYPED else None
    try:
        whole = json.loads(data, object_pairs_hook=hook)
    except UnicodeDecodeError:  # JSON itself knows only the encodings of Unicode
        whole = json.loads(decoded(data, str(file.path)), object_pairs_hook=hook)
    # An API returns one card under `data`. A set has a name too, but lists its `cards`.
    card = whole.get("data", whole) if isinstance(whole, dict) else None
    if isinstance(card, dict) and isinstance(card.get("name"), str) and "cards" not in card:
        yield card
    else:
        yield from _listed(whole)


def _listed(value: object) -> Iterator[Record]:
    if isinstance(value, dict):
        for each in value.values():
            yield from _listed(each)
    elif isinstance(value, list):
        for each in value:
            yield from [each] if isinstance(each, dict) else _listed(each)


def _streamed(stream: Any) -> Iterator[Record]:
    import ijson

    encoding = json.detect_encoding(stream.read(4))
    text = io.TextIOWrapper(stream, encoding)

    def from_the_start() -> object:
        """ijson reads only UTF-8 with no byte order mark."""
        text.seek(0)
        return stream if encoding == "utf-8" else SimpleNamespace(read=lambda size: text.read(size).encode())

    try:
        opening = [event for event, _ in islice(ijson.basic_parse(from_the_start()), 2)]
        if opening == ["start_array", "start_map"]:  # the bulk files' shape, which ijson builds without leaving C
            yield from (
                each for each in ijson.items(from_the_start(), "item", use_float=True) if isinstance(each, dict)
            )
        else:
            yield from _listed_in_events(ijson.basic_parse(from_the_start(), use_float=True), ijson.ObjectBuilder)
    except ijson.JSONError as error:
        raise ValueError(error) from None
    finally:
        text.close()


def _listed_in_events(events: Iterator[tuple[str, Any]], builder: Callable[[], Any]) -> Iterator[Record]:
    within: list[str] = []
    record, depth = None, 0
    for event, value in events:
        if record is None and event == "start_map" and within[-1:] == ["start_array"]:
            record, depth = builder(), len(within)
        if event.startswith("start_"):
            within.append(event)
            if len(within) > MOST_NESTING:
                raise RecursionError
        elif event.startswith("end_"):
            within.pop()
        if record is not None:
            record.event(event, value)
            if len(within) == depth:
                yield record.value
                record = None
