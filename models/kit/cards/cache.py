"""Bytes kept between runs in the user's cache folder. Whatever goes wrong there, they are only not found."""

import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from zlib import crc32

from platformdirs import user_cache_path

VARIABLE = "CARDPROOF_CACHE"
MOST_BYTES = 512 * 2**20
MOST_FILES = 1000
_SUFFIX = ".cardproof-cache"  # so that nothing else is pruned from a folder that the user chose
_NO_CACHE = (OSError, RuntimeError)  # the latter where the user has no home folder


def load(name: str) -> bytes | None:
    try:
        path = _folder() / f"{name}{_SUFFIX}"
        with path.open("rb") as stream:
            checksum, data = stream.read(4), stream.read()
    except _NO_CACHE:
        return None
    with suppress(OSError):
        os.utime(path)  # marks it as recently used
    return data if checksum == _checksum(name, data) else None


def store(name: str, data: bytes) -> None:
    """Atomic, since other processes may be reading or storing the same name."""
    with suppress(*_NO_CACHE):
        folder = _folder()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft = folder / f"draft-{token_hex(8)}{_SUFFIX}"
        try:
            draft.write_bytes(_checksum(name, data) + data)
            draft.replace(folder / f"{name}{_SUFFIX}")
        finally:
            draft.unlink(missing_ok=True)
        _prune(folder)


def _folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_cache_path("cardproof", appauthor=False)).expanduser()


def _checksum(name: str, data: bytes) -> bytes:
    return crc32(data, crc32(name.encode())).to_bytes(4)


def _prune(folder: Path) -> None:
    """Removes the least recently used."""
    found = [(path, path.stat()) for path in folder.glob(f"*{_SUFFIX}")]
    size = 0
    for count, (path, about) in enumerate(sorted(found, key=lambda each: -each[1].st_mtime_ns), 1):
        size += about.st_size
        if size > MOST_BYTES or count > MOST_FILES:
            path.unlink(missing_ok=True)
