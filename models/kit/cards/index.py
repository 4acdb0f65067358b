"""What a game keeps of some card files: rows by key, packed so that a look-up unpacks few of them."""

import io
import json
from collections import defaultdict
from collections.abc import Generator, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile
from zlib import crc32

from cardproof.models.kit.cards.files import CardFile
from cardproof.solver.language import tr

_BUCKETS = 256


class Note(NamedTuple):
    """A warning that was given while a file was read."""

    file: int
    """Its place among the files."""
    text: str
    is_of_encoding: bool


class Index(Mapping[str, Sequence[Any]]):
    """A hash table in a zip archive, one bucket a member. Rows come back as JSON has them, in the files' order."""

    def __init__(self, packed: bytes, files: Sequence[CardFile]) -> None:
        self._archive = ZipFile(io.BytesIO(packed))
        self._members = set(self._archive.namelist())
        self._buckets: dict[str, dict[str, list[Any]]] = {}
        self._files = files
        self.notes = [Note(*each) for each in self._member("notes")]

    def __getitem__(self, key: str) -> Sequence[Any]:
        name = _bucket(key)
        if name not in self._buckets:
            self._buckets[name] = self._member(name) if name in self._members else {}
        return self._buckets[name][key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    @property
    def caveat(self) -> str:
        """The end of a message that a card is missing: what was not read, and so may hold it."""
        return "".join(
            tr(" (but {path}{note})", path=self._files[note.file].path, note=note.text) for note in self.notes[:1]
        )

    @cached_property
    def _keys(self) -> list[str]:
        return list(self._member("keys"))

    def _member(self, name: str) -> Any:
        return json.loads(self._archive.read(name))


def packing(rows: Mapping[str, Iterable[Hashable]], notes: Sequence[Note]) -> Generator[None, None, bytes]:
    """Pauses after each bucket, and returns the bytes of an `Index`."""
    buckets: dict[str, list[str]] = defaultdict(list)
    for key in rows:
        buckets[_bucket(key)].append(key)
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("notes", json.dumps(notes))
        archive.writestr("keys", json.dumps(list(rows)))
        for name, keys in buckets.items():
            archive.writestr(name, json.dumps({key: list(rows[key]) for key in keys}))
            yield
    return packed.getvalue()


def _bucket(key: str) -> str:
    return str(crc32(key.encode(errors="surrogatepass")) % _BUCKETS)
