"""A name or a path as a game."""

import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.registry import find_game
from cardproof.queries.reading.whole_files import find_file, folder_of, names_a_file
from cardproof.solver.language import translatable


def game_named(wanted: object) -> Game[Any, Any]:
    """A relative path is tried beside the file that names it, and then in the working folder."""
    if not names_a_file(wanted):
        return find_game(wanted)
    path = find_file(os.fspath(wanted), folder_of(wanted), translatable("game"))
    about = path.stat()
    return _loaded(path.resolve(), (about.st_size, about.st_mtime_ns, about.st_ctime_ns))


@lru_cache(maxsize=64)
def _loaded(path: Path, version: object) -> Game[Any, Any]:
    """Rules are told apart by identity, so a file is one game for as long as it is unchanged."""
    # Few questions have a game file, so the others do not wait for this.
    from cardproof.queries.games.loading import load_game

    return load_game(path)
