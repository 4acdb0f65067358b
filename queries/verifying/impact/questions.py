"""`diff --rulings`: an editor's own questions, asked before and after."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.reports import RulingChange
from cardproof.queries.questions.question import game_in, peek, with_key
from cardproof.queries.reading.files import Entry
from cardproof.queries.verifying.diff.witnesses import asked, is_enough, is_shown
from cardproof.queries.verifying.survey import plain, with_new_keywords
from cardproof.solver.analyses.changes import Applied, Changes
from cardproof.solver.language import tr


class Unanswered(NamedTuple):
    warning: str
    is_bad_input: bool = False


def ruling_change(
    game: Game[Any, Any], edits: Changes, found: Sequence[Applied], entry: Entry, cards: CardPaths | None
) -> RulingChange | Unanswered | None:
    """None if its answer stands, or it is about another game."""
    stated = entry.item.value
    if game_in(stated) not in (game, None):
        return None
    try:
        entry.check()
        if not isinstance(stated, dict):
            raise QuestionError(tr("this is no question"))
        kept = {key: value for key, value in stated.items() if folded(str(key)) not in ("rules", "expect")}
        stated = with_new_keywords(plain(with_key(kept, "game", game.address) if game_in(kept) else kept))
        contrast = asked(edits, frozenset(), stated, cards)
    except QuestionError as error:
        return Unanswered(f"{entry.place(error)}: {error}", is_bad_input=True)
    if Status.UNKNOWN in (contrast.old.status, contrast.new.status):
        return Unanswered(tr("{place}: the question could not be answered in time.", place=entry.place()))
    if not is_shown(contrast):
        return None
    blamed = next((each for each in found if is_enough(edits, each, contrast, cards)), edits.all)
    rules, name = [id for id in edits.ids if id in blamed], str(peek(stated, "name") or entry.place())
    return RulingChange(rules, contrast.text, stated, contrast.old, contrast.new, name)
