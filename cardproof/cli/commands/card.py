"""`cardproof card`."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardproof.cli.answering import report
from cardproof.cli.terminal import Exit, print_json, say, say_rows, warn
from cardproof.models.kit.cards import card_files
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.readings import LineRead
from cardproof.queries.answers.answer import FORMAT
from cardproof.queries.batches.tasks import failure
from cardproof.queries.games.finding import game_named


def show_card(name: str, cards: Sequence[str] | None, as_json: bool) -> Exit:
    game = game_named("mtg")
    try:
        card = game.show_card(name, lambda: card_files(cards))
    except QuestionError as error:
        return report(failure(QuestionError(error.problem)), as_json)
    if as_json:
        print_json({"format": FORMAT, "game": game.name, **card})
    else:
        _say(card)
    return Exit.ANSWERED


def _say(card: Mapping[str, Any]) -> None:
    size = f"{card['power']}/{card.get('toughness', '')}" if "power" in card else ""
    loyalty = f"loyalty {card['loyalty']}" if "loyalty" in card else ""
    say(f"{card['name']} {card.get('cost', '')}".rstrip(), bold=True)
    say(", ".join(filter(None, (card["type_line"], size, loyalty))))
    rows = []
    for line in card["reading"]:
        rows.append((line["status"], " ".join(line["text"].splitlines())))
        if not LineRead(card["name"], **line).is_as_written:
            rows.append(("", f"read as: {line['read_as']}"))
    if rows:
        say()
        say_rows(rows)
    for face in card["other_faces"]:
        say(f"Its other face is {face}.")
    for warning in card["warnings"]:
        warn(warning)
