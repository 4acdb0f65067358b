"""The scope of one `check` or `diff`: its boards, which of them were covered, and the way back to a question."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from itertools import product
from typing import Any, TypeVar

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import coined, coining
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.kinds import kinds_of
from cardproof.models.kit.output.wording import semicolons, some
from cardproof.queries.answering.asking import ask
from cardproof.queries.answers.answer import Answer
from cardproof.queries.questions.question import general_keys, peek, read_question
from cardproof.queries.reading.files import NEW_KEYWORDS, Reference
from cardproof.queries.revisions.keywords import as_written
from cardproof.queries.revisions.loading import is_from_file
from cardproof.queries.revisions.written.formulas import Formula
from cardproof.queries.revisions.written.mentions import Mentions
from cardproof.queries.revisions.written.rules import mentions_of
from cardproof.queries.verifying.boards.sketches import NAME
from cardproof.queries.verifying.scopes import (
    FEW,
    MOST_COUNTED,
    MOST_REPEATS,
    DerivedScope,
    Site,
    WrittenScope,
    setting_of,
)
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.analyses.shrinking import Smallest
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.facts import Decision, Fact, GivenKey, spelt
from cardproof.solver.rules.flow import visit_in
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet, extension_of
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution

T = TypeVar("T")


@dataclass(frozen=True)
class Stated:
    """A question whose scenario joins the scope, and where it was read."""

    question: Mapping[str, Any]
    place: str


class Survey:
    """The boards are laid out under the new rules. What the changed rules and the written ones mention shapes them."""

    def __init__(self, game: Game[Any, Any], changes: Changes, on: Sequence[Stated] = ()) -> None:
        self.game, rules = game, changes.new
        self.is_of_own_rules = not (is_from_file(game, changes.old) or is_from_file(game, changes.new))
        written = (each for each in map(mentions_of, rules.rules.values()) if each.is_written)
        self.laws = {each.says: each.holds for each in game.invariants if isinstance(each.holds, Formula)}
        """Those that are written in a file."""
        mentions = [*map(mentions_of, changes.rules), *written, *(each.mentions for each in self.laws.values())]
        self.longest = _longest(mentions) if game.file else 0
        """For a game in a file, whose boards nobody has picked, each list is tried at every length up to this."""
        self.scope: WrittenScope | DerivedScope
        if game.scope:
            self.scope = WrittenScope(game, rules, game.scope)
        else:
            texts = [text for each in mentions for text in each.texts if not game.growth.is_beyond(text[1])]
            texts += [(game.coinage.kind, each.example) for each in coined()] if game.coinage else []
            numbers = sorted({number for each in mentions for number in each.numbers})
            counts = [number for each in mentions if not each.is_written for number in each.numbers]
            lengths = {*(each + 1 for each in counts if FEW <= each <= MOST_COUNTED), *range(FEW, self.longest + 1)}
            self.scope = DerivedScope(game, rules, texts, numbers, sorted({FEW, *lengths}))
        self.stated = [_site_of(game, changes, each) for each in on]
        changed = {subject for id in changes.ids for subject in changes.subjects(id)}
        self.beyond = [fact for fact in game.growth.beyond if fact in changed]
        """The changed facts that only a board with the game's extension needs."""
        self.brought = [*self.scope.beyond(self.beyond), *self.stated]
        self.proving = [*(site for site in self.scope.small if not site.implied), *self.brought]
        """The boards that every proof covers."""
        self.covered: dict[Site, None] = {}

    def says(self, *, for_best: bool = False) -> str:
        says, stated = self.scope.says(self.covered, for_best=for_best), len(self.covered.keys() & self.stated)
        parts = [says, *[some(stated, "stated scenario")] * bool(stated)]
        if self.game.extension:
            boards = translated(self.game.extended_for)
            if any(site.sketch and extension_of(site.setting.board) for site in self.covered):
                boards = tr("other {boards}", boards=boards)
            parts.append(tr("{boards} are covered only through --on", boards=boards))
        return semicolons(parts)

    def shrunk(self, site: Site, shows: Callable[[Site], object]) -> Site:
        """With one thing after another taken away, for as long as it still shows something."""
        needed: set[object] = set()
        while True:
            for lack, smaller in self.scope.smaller(site):
                if lack not in needed and shows(smaller):
                    site = smaller
                    break
                needed.add(lack)
            else:
                return site

    def smallest(
        self, seen_at: Site, shows: Callable[[Site], object], search: Callable[[Site], tuple[Smallest, T] | None]
    ) -> tuple[Site, Solution, T]:
        """The smallest case of something that one board is known to show."""
        best: tuple[tuple[Any, ...], Site, Solution, T] | None = None
        shrunk = self.shrunk(seen_at, shows)
        for site in dict.fromkeys((shrunk, *self.scope.small)):
            if (not best or site.size <= best[0][:2]) and shows(site) and (found := search(site)):
                (off_default, numbers), solution = found[0]
                size = (site.size[0], site.size[1] + off_default, numbers)
                best = best if best and best[0] <= size else (size, site, solution, found[1])
        if best is None:
            raise GaveUpError(tr("a case that was seen could not be found again"))
        return best[1:]

    def question(self, site: Site, unknowns: Mapping[GivenKey, Any], solution: Solution) -> dict[str, Any]:
        value_of = Substitution(solution)
        play = Play(site.setting.rules, site.setting.board, unknowns={key: value_of(v) for key, v in unknowns.items()})
        return with_new_keywords({"game": self.game.address, **site.describe(play)})

    def choices(
        self,
        question: Mapping[str, Any],
        plays: Iterable[Play[Any]],
        decisions: Sequence[Decision],
        *,
        fully: bool = False,
    ) -> dict[str, Any]:
        """The question's `choices` key for these decisions, as far as any of the plays prints them."""
        scope = self.game.scope
        write_all = (scope and scope.write_every_choice) or self.game.write_every_choice
        # The board of a witness may have fewer decisions than the one on which it was found.
        paths = {each.path for each in read_question(question).setting.board.decisions}
        choices: dict[str, Any] = {}
        for written in map(write_all if fully else self.game.write_choices, plays):
            for each in (each for each in decisions if each.path in paths):
                visit = visit_in(each.index)
                _copy_along(each.path, written, choices, has_laps=bool(visit and visit.lap))
        return {"choices": choices} if choices else {}


def _longest(mentions: Iterable[Mentions]) -> int:
    """Counts may add up, as where a hand must keep at most 4 and discard at most 1."""
    counting = (each for each in mentions if any(comparison.counting for comparison in each.comparisons))
    return min(MOST_REPEATS, 2 + max(FEW, sum(n for each in counting for n in each.numbers if n < MOST_REPEATS)))


def at_every_index(facts: Iterable[Fact[Any, *tuple[Any, ...]]], play: Play[Any]) -> list[Value]:
    return [fact(play, *index) for fact in facts for index in product(*(it.labels for it in kinds_of(fact.index)))]


def answer_under(rules: RuleSet, question: Mapping[str, Any], cards: CardPaths | None = None) -> Answer[Any]:
    return ask({**question, "rules": rules}, cards=cards)


def with_new_keywords(question: Mapping[str, Any]) -> dict[str, Any]:
    """With the coined keywords that it names, so that it can be asked under rules that lack them."""
    text = folded(repr(question))
    named = [] if peek(question, "new keywords") else [each for each in coined() if each.name in text]
    return {**question, NEW_KEYWORDS: as_written(named)} if named else dict(question)


def pruned(question: dict[str, Any], still_shows: Callable[[dict[str, Any]], bool]) -> dict[str, Any]:
    """Without each key and list item that it can do without."""
    while smaller := next(filter(still_shows, _with_one_less(question)), None):
        question = smaller
    return question


def _with_one_less(value: Any) -> Iterator[Any]:
    """Names stay, since other keys and the reader refer to them."""
    if isinstance(value, list):
        for place, item in reversed(list(enumerate(value))):
            for rest in ([], *([each] for each in _with_one_less(item))):
                yield [*value[:place], *rest, *value[place + 1 :]]
    elif isinstance(value, dict):
        for key in (each for each in value if each not in ("game", NAME, NEW_KEYWORDS)):
            yield {other: item for other, item in value.items() if other != key}
            yield from (value | {key: each} for each in _with_one_less(value[key]))


def _site_of(game: Game[Any, Any], changes: Changes, stated: Stated) -> Site:
    try:
        general = {folded(key) for key in general_keys(game) if key != NEW_KEYWORDS}
        scenario = {key: value for key, value in stated.question.items() if folded(str(key)) not in general}
        named = next((value for key, value in stated.question.items() if folded(str(key)) == "game"), game.address)
        question = read_question(with_new_keywords({"game": named, **scenario}))
        if question.game is not game:
            raise QuestionError(
                tr(
                    "this question is about {game}, not {wanted}; leave it out",
                    game=question.game.name,
                    wanted=game.name,
                )
            )
        with coining(question.keywords):
            ready = reduce(game.ready_for, (changes.old, changes.new), question.scenario)
            board = question.setting.board if ready is question.scenario else game.lay_out(ready)
    except QuestionError as error:
        raise QuestionError(f"{stated.place}: {error}") from None
    describe = partial(with_unknowns, plain(scenario))
    return Site(setting_of(game, changes.new, board), (len(board.givens), 0), describe, place=stated.place)


def with_unknowns(scenario: Mapping[str, Any], play: Play[Any]) -> dict[str, Any]:
    unknowns = {spelt(given.name, index): value for (given, index), value in play.unknowns.items()}
    return {**scenario, "unknowns": unknowns} if unknowns else dict(scenario)


def plain(value: Any) -> Any:
    """Without the line numbers and folders that a file's values carry."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, Reference):
        return str(value)
    return [plain(item) for item in value] if isinstance(value, list) else value


def _copy_along(path: Sequence[str], source: Any, target: dict[str, Any], has_laps: bool) -> None:
    for depth, key in enumerate(path):
        is_by_lap = isinstance(source, Mapping) and any(str(each).isdecimal() for each in source)
        if depth > 1 and depth == len(path) - 1 and has_laps and not is_by_lap:
            path = path[:-1]  # the game writes one value for all the laps, or names them in its own way
            break
        if isinstance(source, list):  # it writes them in order
            path = path[:depth]
            break
        if key not in source:
            return
        source = source[key]
    for key in path[:-1]:
        target = target.setdefault(key, {})
    target[path[-1]] = source
