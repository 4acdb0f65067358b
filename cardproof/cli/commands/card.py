"""`cardproof card`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from cardproof.cli.answering import report
from cardproof.cli.terminal import Exit, print_json, say, say_rows, warn
from cardproof.models.kit.cards import card_files
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.readings import LineRead
from cardproof.models.kit.registry import game_names
from cardproof.queries.answers.answer import FORMAT
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named
from cardproof.solver.language import tr

_TRIED_FIRST = "mtg"
"""Its files are by far the largest, and each game that is tried has to index them."""


def show_card(name: str, cards: Sequence[str] | None, as_json: bool, wanted: str | None = None) -> Exit:
    try:
        game, card = _found(name, cards, wanted)
    except QuestionError as error:
        return report(failure(QuestionError(error.problem)), as_json)
    if as_json:
        print_json({"format": FORMAT, "game": game.name, **card})
    else:
        _say(game, card)
    return Exit.ANSWERED


def _found(name: str, cards: Sequence[str] | None, wanted: str | None) -> tuple[Game[Any, Any], Mapping[str, Any]]:
    """In the first game that has such a card. Otherwise the games that have cards in the files say why not."""
    files = cache(lambda: card_files(cards))
    refusals = []
    for game in _installed() if wanted is None else [game_named(wanted)]:
        try:
            if card := game.show_card(name, files):
                return game, card
        except QuestionError as error:
            refusals.append((game, error))
    if not refusals:
        raise QuestionError(
            tr("the game {wanted} has no cards to show; leave out --game, or name another", wanted=wanted)
        )
    present = [each for each in refusals if each[0].has_cards(files())] if refusals[1:] else refusals
    if len({error.problem for _, error in present or refusals}) == 1:
        raise (present or refusals)[0][1]
    raise QuestionError(
        ". ".join(f"In {game.name}, {error.problem}" for game, error in present or refusals).replace("?.", "?")
    )


def _installed() -> Iterator[Game[Any, Any]]:
    for name in sorted(game_names(), key=lambda name: name != _TRIED_FIRST):
        with suppress(QuestionError, ImportError):  # a game that is broken has no say in the cards of the others
            yield game_named(name)


def _say(game: Game[Any, Any], card: Mapping[str, Any]) -> None:
    for place, heading in enumerate(game.card_heading(card)):
        say(heading, bold=not place)
    rows = []
    for line in card["reading"]:
        rows.append((VERDICTS(line["status"]), " ".join(line["text"].splitlines())))
        if not LineRead(card["name"], line["text"], line["read_as"], line["status"]).is_as_written:
            rows.append(("", tr("read as: {line}", line=line["read_as"])))
    if rows:
        say()
        say_rows(rows)
    for face in card.get("other_faces", ()):
        say(tr("Its other face is {face}.", face=face))
    for warning in card.get("warnings", ()):
        warn(warning)
