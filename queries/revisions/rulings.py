"""The rulings that a rule set must keep: its game's official ones, less and plus those of its revision files."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import Path, QuestionError, at, shown
from cardproof.models.kit.input.names import find_name, folded
from cardproof.models.kit.input.schema import read_filled_keys, read_keys
from cardproof.models.kit.input.values import read_list, read_text
from cardproof.queries.reading.documents import read_document
from cardproof.queries.reading.whole_files import names_a_file
from cardproof.solver.language import tr, translatable
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError

MAX_RULINGS = 1_000
_OWN_KEYS = ("game", "name", "cites", "rules", "expect")


@dataclass(frozen=True)
class RecordedRuling:
    """A question with its `expect`, and the rules that it rests on."""

    question: Mapping[str, Any]
    cites: tuple[str, ...]
    place: Callable[[Path], str] | None = None
    """Names the file and line of a mistake in a revision file's ruling."""

    @property
    def name(self) -> str:
        return str(self.question.get("name"))


_of_revisions: WeakKeyDictionary[RuleSet, list[RecordedRuling]] = WeakKeyDictionary()


def rulings_of(game: Game[Any, Any], rules: RuleSet) -> list[RecordedRuling]:
    if rules in _of_revisions:
        return _of_revisions[rules]
    if rules not in game.rule_sets and rules.base:
        return rulings_of(game, rules.base)
    return list(_official(game, rules))


def revise_rulings(game: Game[Any, Any], rules: RuleSet, value: object, place: Callable[[Path], str]) -> None:
    """Reads the `rulings` of the file that made these rules."""
    entries = read_filled_keys(value, ("retire", "add"))
    kept = rulings_of(game, rules)
    names, retired = [each.name for each in kept], set()
    with at("retire"):
        for index, name in enumerate(read_list(entries.get("retire", []), MAX_RULINGS, translatable("rulings"))):
            with at(index):
                retired.add(find_name(read_text(name), names, translatable("ruling")))
    kept = [each for each in kept if each.name not in retired]
    taken = {folded(each.name) for each in kept}
    with at("add"):
        for index, item in enumerate(read_list(entries.get("add", []), MAX_RULINGS, translatable("rulings"))):

            def place_of(path: Path, index: int = index) -> str:
                return place(("add", index, *path))

            with at(index):
                ruling = RecordedRuling(*_read_added(game, rules, item, f"{rules.name} {index + 1}"), place_of)
                if folded(ruling.name) in taken:
                    raise QuestionError(
                        tr("there is a ruling {ruling!r} already; retire it, or rename this one", ruling=ruling.name)
                    )
            kept.append(ruling)
            taken.add(folded(ruling.name))
    _of_revisions[rules] = kept


def _official(game: Game[Any, Any], rules: RuleSet) -> Iterator[RecordedRuling]:
    for item in read_document(game.rulings.read_text("utf-8").splitlines(), 1) if game.rulings else ():
        if item.problem:
            raise RuleError(
                tr(
                    "the rulings of {game}, line {line}: {problem}",
                    game=game.name,
                    line=item.line,
                    problem=item.problem,
                )
            )
        question = dict(item.value)
        under, cites = question.pop("under"), question.pop("cites")
        if rules.name in under:
            yield RecordedRuling(question, tuple(cites))


def _read_added(
    game: Game[Any, Any], rules: RuleSet, value: object, default_name: str
) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The rest of the question is read when it is asked."""
    if not isinstance(value, Mapping):
        raise QuestionError(tr("a ruling is a question with its 'expect', and {value} is not one", value=shown(value)))
    question = {key: item for key, item in value.items() if folded(str(key)) not in _OWN_KEYS}
    own = read_keys({key: item for key, item in value.items() if key not in question}, _OWN_KEYS)
    if "rules" in own:
        raise QuestionError(tr("a ruling is asked under this revision; remove 'rules'"), ("rules",))
    if own.get("expect") is None:
        raise QuestionError(
            tr("'expect' is missing; add what the answer must be, as in 'expect: {{status: possible}}'")
        )
    with at("name"):
        name = read_text(own.get("name") or default_name)
    with at("cites"):
        cites = tuple(
            find_name(read_text(each), rules.rules, translatable("rule")) for each in read_list(own.get("cites") or [])
        )
    with at("game"):
        if not (game.file and names_a_file(own.get("game"))):
            find_name(read_text(own.get("game") or game.name), [game.name], translatable("game"))
    return {"name": name, "game": game.name, **question, "expect": own["expect"]}, cites
