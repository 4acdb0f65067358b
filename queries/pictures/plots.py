"""Where the bars of a ladder and the points of a Pareto front go."""

from collections.abc import Sequence
from itertools import combinations, islice
from typing import NamedTuple

from cardproof.models.kit.output.drawing import Ladder
from cardproof.queries.pictures.lettering import clipped, width_of
from cardproof.solver.language import tr

BARS_X, _BARS_WIDTH, _RUNG = 140, 270, 28
_MAX_PLOTS, _MAX_NUMBERED = 6, 40


class Bar(NamedTuple):
    label: str
    value: int
    change: str
    y: float
    length: float
    kept: float
    """How much of it was there a stage earlier."""
    lost: float


class PlacedLadder(NamedTuple):
    ladder: Ladder
    title: str
    bars: list[Bar]
    mark_x: float | None
    values_x: float
    width: float
    height: float


def placed_ladder(ladder: Ladder) -> PlacedLadder:
    values = [value for _, value in ladder.rungs]
    scale = _BARS_WIDTH / max(1, *values, ladder.mark[1] if ladder.mark else 0)
    bars = []
    for place, (label, value) in enumerate(ladder.rungs):
        before = values[place - 1] if place else value
        length, kept, lost = (round(max(0, each) * scale, 1) for each in (value, min(before, value), before - value))
        change = f"{value - before:+}" if value != before else ""
        bars.append(Bar(clipped(label, BARS_X - 10, 13), value, change, 30 + place * _RUNG, length, kept, lost))
    digits = max((width_of(f"{value}+", 14) for value in values), default=0)
    values_x = round(BARS_X + _BARS_WIDTH + 8 + digits)
    mark_x = round(BARS_X + max(0, ladder.mark[1]) * scale, 1) if ladder.mark else None
    width, height = round(values_x + digits + 14), 30 + len(bars) * _RUNG + (24 if ladder.mark else 0)
    return PlacedLadder(ladder, clipped(ladder.title, width, 15), bars, mark_x, values_x, width, height)


class Axis(NamedTuple):
    goal: str
    label: str
    ticks: list[tuple[int, float]]


class Point(NamedTuple):
    x: float
    y: float
    label: str
    says: str


class Plot(NamedTuple):
    across: Axis
    up: Axis
    points: list[Point]
    left: float
    right: float
    top: float
    bottom: float


def pareto_plots(goals: Sequence[str], front: Sequence[Sequence[int]]) -> list[Plot]:
    """One plot for each pair of goals, up to a few. The points are numbered as the table beside them is."""
    pairs = combinations(range(len(goals)), 2)
    return [_plot(goals, front, *pair) for pair in islice(pairs, _MAX_PLOTS)]


def _plot(goals: Sequence[str], front: Sequence[Sequence[int]], across: int, up: int) -> Plot:
    x_ticks, y_ticks = (_ticks([values[goal] for values in front]) for goal in (across, up))
    left = round(34 + max(width_of(str(tick), 12) for tick in y_ticks))
    right, top, bottom = left + 290, 8, 258

    def x_of(value: int) -> float:
        return _between(value, x_ticks, left + 24, right - 24)

    def y_of(value: int) -> float:
        return _between(value, y_ticks, bottom - 24, top + 24)

    at: dict[tuple[int, int], list[str]] = {}
    for number, values in enumerate(front, 1):
        at.setdefault((values[across], values[up]), []).append(str(number))
    points = [
        Point(
            x_of(x),
            y_of(y),
            "" if len(front) > _MAX_NUMBERED else numbers[0] + "+" * (len(numbers) > 1),
            tr(
                "Play {numbers}: {across} is {x}, {up} is {y}",
                numbers=", ".join(numbers),
                across=goals[across],
                x=x,
                up=goals[up],
                y=y,
            ),
        )
        for (x, y), numbers in at.items()
    ]
    return Plot(
        Axis(goals[across], clipped(goals[across], 290, 14), [(tick, x_of(tick)) for tick in x_ticks]),
        Axis(goals[up], clipped(goals[up], 250, 14), [(tick, y_of(tick)) for tick in y_ticks]),
        points,
        left,
        right,
        top,
        bottom,
    )


def _ticks(values: Sequence[int]) -> range:
    low, high = min(values), max(values)
    most = 8 if max(-low, high) < 10_000 else 2
    steps = (digit * 10**power for power in range(len(str(high - low)) + 1) for digit in (1, 2, 5))
    step = next(each for each in steps if each * most >= high - low)
    return range(low // step * step, high + step, step)


def _between(value: int, ticks: range, start: float, end: float) -> float:
    share = (value - ticks[0]) / (ticks[-1] - ticks[0]) if ticks[-1] > ticks[0] else 0.5
    return round(start + share * (end - start), 1)
