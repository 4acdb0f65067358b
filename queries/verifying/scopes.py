"""Where the boards of `check` and `diff` come from: a game's declarations, or the `Scope` that a plug-in wrote."""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial, reduce
from itertools import combinations_with_replacement, islice
from random import Random
from typing import Any

from cardproof.models.kit.game import Game, Scope
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.keys import Key
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.output.wording import some
from cardproof.queries.verifying.boards.opening import Opener, lay_out
from cardproof.queries.verifying.boards.settling import Settler
from cardproof.queries.verifying.boards.sketches import Edit, Parts, Sketch, Sketcher
from cardproof.solver.deadline import in_time
from cardproof.solver.ground.setting import Setting
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.facts import Board, GivenKey, Subject
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.sorts import Sort

MOST_REPEATS = 12
"""Of one step. A count that needs more to be passed leaves the verdict unknown."""
FEW = 3
"""Each step is taken so often whatever the rules mention: that tells one, two and several apart."""
MOST_COUNTED = 5
"""A number in a Python rule may be a count of cards. A larger one is taken for an amount."""
MIXED_BOARDS = 32
EDITS_A_BOARD = 8


@dataclass(frozen=True, eq=False)
class Site:
    """One board of the scope. `describe` writes the scenario of a play on it, whose unknowns are settled."""

    setting: Setting[Any]
    size: tuple[int, int]
    """Its cards, and the keys that it fixes off their default."""
    describe: Callable[[Play[Any]], Mapping[str, Any]]
    sketch: Sketch | None = None
    strides: Mapping[GivenKey, int] = field(default_factory=dict)
    implied: bool = False
    for_best: bool = True
    place: str = ""
    """Where a stated one was read."""

    @property
    def optional_unknowns(self) -> list[GivenKey]:
        givens = self.setting.board.givens
        return [key for key, value in givens.items() if isinstance(value, Sort) and key[0].default is not None]

    def asks_for(self, key: GivenKey) -> bool:
        """It is a member of a listed key that the sketch names."""
        given, index = key
        if not (self.sketch and isinstance(given, Key) and given.listed):
            return False
        return any(f"{json.dumps(str(index[-1]))}{end}" in self.sketch.text for end in ",]")


def setting_of(game: Game[Any, Any], rules: RuleSet, board: Board) -> Setting[Any]:
    return Setting(rules, board, game.sides[0], game.wellformed, game.prefer)


class WrittenScope:
    """Its boards are all that there are."""

    can_grow = False

    def __init__(self, game: Game[Any, Any], rules: RuleSet, scope: Scope[Any]) -> None:
        self._scope = scope
        self.small = [
            Site(
                setting_of(game, rules, lay_out(game, shape.scenario)),
                (shape.cards, shape.keys),
                scope.describe,
                implied=shape.implied,
                for_best=shape.for_best,
            )
            for shape in sorted(scope.shapes(), key=lambda shape: (shape.cards, shape.keys))
        ]

    def beyond(self, subjects: Collection[Subject]) -> list[Site]:
        return []

    def further(self) -> Iterable[Site]:
        return ()

    def larger(self, site: Site) -> Iterable[Site]:
        return ()

    def around(self, site: Site) -> Iterable[Site]:
        return ()

    def smaller(self, site: Site) -> Iterable[tuple[object, Site]]:
        return ()

    def says(self, covered: Iterable[Site], *, for_best: bool) -> str:
        return translated((for_best and self._scope.says_for_best) or self._scope.says)


class DerivedScope:
    """`mentioned` and `numbers` are the texts and numbers in the rules in question. Lists grow to `lengths`."""

    can_grow = True

    def __init__(
        self,
        game: Game[Any, Any],
        rules: RuleSet,
        mentioned: Sequence[tuple[Kind, str]],
        numbers: Sequence[int],
        lengths: Sequence[int],
    ) -> None:
        self._game, self._rules, self._lengths = game, rules, lengths
        self._texts = {folded(text) for _, text in mentioned}
        names = dict.fromkeys(text for kind, text in mentioned if kind.of and text not in kind.labels)
        self._sketcher = Sketcher(game.scenario, game.growth, list(names), numbers)
        self._opener = Opener(game, self._sketcher, mentioned, numbers)
        self.site_of = cache(self._opened)

    @cached_property
    def small(self) -> list[Site]:
        sketcher, growth = self._sketcher, self._game.growth
        also = [*map(sketcher.completed, growth.also)] or [*self._edited_once()]
        for stated, sketch in zip(growth.also, also, strict=False):
            if not self.site_of(sketch):
                raise QuestionError(
                    tr(
                        "the game {game!r} does not accept this board of its Growth: {stated}",
                        game=self._game.name,
                        stated=stated,
                    )
                )
        if not (sites := self._sites([*self._stepped(), *also])):
            raise QuestionError(
                tr(
                    "the game {game!r} accepts no board that follows from its scenario class, so its rules cannot"
                    " be checked or compared; give it a Growth whose start is its smallest scenario",
                    game=self._game.name,
                )
            )
        return sorted(sites, key=lambda site: site.size)

    def beyond(self, subjects: Collection[Subject]) -> list[Site]:
        """The game's boards for those of these facts that no other board needs."""
        stated = (each for fact, boards in self._game.growth.beyond.items() if fact in subjects for each in boards)
        return self._sites(map(self._sketcher.completed, stated))

    def further(self) -> Iterator[Site]:
        """Boards for what the rules mention, long ones, and then mixed ones."""
        sketcher, bases = self._sketcher, [site.sketch for site in self.small if site.sketch]
        start = self._stepped()[0] if self.site_of(sketcher.start) else bases[0]
        typical = reduce(self._if_accepted, self._steps[:2], start)
        sketches = [Sketch(each.text, self._opener.extras) for each in (start, typical)]
        sketches += (sketcher.edited(typical, each) for each in sketcher.edits(typical) if self._is_mentioned(each))
        sketches += (
            reduce(self._if_accepted, [step] * length, start) for length in self._lengths for step in self._steps
        )
        seen = set(self.small)
        for sketch in (*sketches, *islice(self._mixed(bases), MIXED_BOARDS)):
            if (site := self.site_of(sketch)) and site not in seen:
                seen.add(site)
                yield site

    def larger(self, site: Site) -> Iterator[Site]:
        return filter(None, map(self.site_of, self._sketcher.larger(site.sketch) if site.sketch else ()))

    def around(self, site: Site) -> Iterator[Site]:
        """The larger ones, those with one field changed, and then the same for each of the larger ones."""
        for base in (site, *self.larger(site)) if site.sketch else ():
            if sketch := base.sketch:
                edits = {
                    (each.path, each.field, self._is_mentioned(each)): each for each in self._sketcher.edits(sketch)
                }
                yield base
                yield from filter(None, (self.site_of(self._sketcher.edited(sketch, each)) for each in edits.values()))

    def smaller(self, site: Site) -> Iterator[tuple[object, Site]]:
        for lack, sketch in self._sketcher.smaller(site.sketch) if site.sketch else ():
            if smaller := self.site_of(sketch):
                yield lack, smaller

    def cast(self, site: Site, parts: Parts, keeps: Collection[str], foils: Parts) -> Site | None:
        """The board with a real card in it, if it has a place for one."""
        sketch = self._sketcher.cast(site.sketch, parts, keeps, foils) if site.sketch else None
        return self.site_of(sketch) if sketch else None

    def outline(self, site: Site) -> Hashable:
        """All that a rule could learn of a board other than by reading its givens."""
        decisions = tuple((each.choice, each.path, each.options) for each in site.setting.board.decisions)
        return site.sketch and self._sketcher.without_members(site.sketch), decisions

    def says(self, covered: Iterable[Site], *, for_best: bool) -> str:
        sketches = [site.sketch for site in covered if site.sketch]
        longest: dict[str, int] = {}
        for part in (part for each in sketches for part in self._sketcher.parts(each.scenario())):
            if part.path and isinstance(part.path[-1], int):
                longest[part.holder] = max(part.place, longest.get(part.holder, 0))
        boards = tr("{boards} with the keys left unknown", boards=some(len(sketches), "board"))
        lists = ", ".join(f"{name} {most}" for name, most in longest.items())
        return tr("{boards} (longest lists: {lists})", boards=boards, lists=lists) if lists else boards

    @cached_property
    def _steps(self) -> Sequence[Callable[[Sketch], Sketch]]:
        sketcher = self._sketcher
        if sketcher.growth.steps:
            return [partial(sketcher.stepped, step=step) for step in sketcher.growth.steps]
        items = (each for each in sketcher.edits(sketcher.start) if each.field.part and each.field.is_list)
        return [partial(sketcher.edited, edit=each) for each in items]

    def _stepped(self) -> list[Sketch]:
        depths = range(self._game.growth.depth + 1)
        runs = (run for depth in depths for run in combinations_with_replacement(self._steps, depth))
        return [reduce(lambda sketch, step: step(sketch), run, self._sketcher.start) for run in runs]

    def _edited_once(self) -> Iterator[Sketch]:
        typical = reduce(self._if_accepted, self._steps, self._sketcher.start)
        return (self._sketcher.edited(typical, each) for each in self._sketcher.edits(typical))

    def _mixed(self, bases: Sequence[Sketch]) -> Iterator[Sketch]:
        """Each is a small board with some steps and edits. The field that has been edited least goes first."""
        random, uses = Random(0), Counter[object]()
        while True:
            sketch = Sketch(_least_used(random, uses, bases).text, frozenset(_half(random, self._opener.extras)))
            for step in self._steps and [_least_used(random, uses, self._steps)] * random.randint(0, FEW - 1):
                sketch = self._if_accepted(sketch, step)
            for _ in in_time(range(EDITS_A_BOARD)):
                if not (edits := list(self._sketcher.edits(sketch))):
                    break
                field = _least_used(random, uses, list(dict.fromkeys(each.field for each in edits)))
                edits = [each for each in edits if each.field is field]
                edits = [each for each in edits if self._is_mentioned(each) and random.random() < 0.5] or edits
                tries = (self._sketcher.edited(sketch, each) for each in random.sample(edits, min(FEW, len(edits))))
                sketch = next(filter(self._opener.accepts, tries), sketch)
            yield sketch

    def _is_mentioned(self, edit: Edit) -> bool:
        text = folded(str(edit.value))
        return not edit.field.part and any(re.search(rf"\b{re.escape(each)}\b", text) for each in self._texts)

    def _if_accepted(self, sketch: Sketch, step: Callable[[Sketch], Sketch]) -> Sketch:
        return stepped if self._opener.accepts(stepped := step(sketch)) else sketch

    def _sites(self, sketches: Iterable[Sketch]) -> list[Site]:
        return list(dict.fromkeys(filter(None, map(self.site_of, sketches))))

    def _opened(self, sketch: Sketch) -> Site | None:
        if not (opened := self._opener.opened(sketch)) or not (settler := Settler(self._game, opened)).can_settle():
            return None
        setting, size = setting_of(self._game, self._rules, opened.board), self._sketcher.size(sketch)
        return Site(setting, size, lambda play: settler.scenario(play.unknowns), sketch, opened.strides)


def _least_used(random: Random, uses: Counter[object], options: Sequence[Any]) -> Any:
    chosen = min(options, key=lambda each: (uses[each], random.random()))
    uses[chosen] += 1
    return chosen


def _half(random: Random, members: Iterable[str]) -> list[str]:
    return [each for each in sorted(members) if random.random() < 0.5] if random.random() < 0.5 else []
