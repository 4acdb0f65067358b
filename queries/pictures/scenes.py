"""Where a scene's pieces and arrows go: two columns, with a lane of its own for each arrow at both its ends."""

from collections.abc import Sequence
from typing import NamedTuple

from cardproof.models.kit.output.drawing import Arrow, Piece, Scene
from cardproof.queries.pictures import palette
from cardproof.queries.pictures.lettering import Line, clipped, lines_of, width_of
from cardproof.queries.pictures.palette import Paint

CARD_WIDTH = 190
_PADDING, _TOP, _BETWEEN, _LANE, _BEND = 12, 26, 12, 26, 90


class Card(NamedTuple):
    piece: Piece
    paint: Paint
    lines: list[Line]
    badge: str
    badge_width: float
    gauge: tuple[float, float] | None
    """Its height on the card, and the share that is left."""
    height: float
    x: float = 0
    y: float = 0


class Curve(NamedTuple):
    arrow: Arrow
    paint: Paint
    path: str
    head: str
    label: str
    label_x: float
    label_y: float
    label_width: float


class PlacedScene(NamedTuple):
    scene: Scene
    cards: list[Card]
    curves: list[Curve]
    right_x: float
    width: float
    height: float


def placed_scene(scene: Scene) -> PlacedScene:
    arrows = scene.arrows
    labels = [clipped(arrow.label, 190, 12) for arrow in arrows]
    widths = [round(width_of(label, 12)) + 16 for label in labels]
    # A label lies on the straight run before its arrow's head, where no other arrow passes.
    runs = [
        max((w + 20 for w, each in zip(widths, arrows, strict=True) if each.back is back), default=12)
        for back in (True, False)
    ]
    start = 1 + CARD_WIDTH
    end = start + max(sum(runs) + _BEND, 190)
    lanes_left = _lanes(len(scene.left), [(arrow.left, arrow.right) for arrow in arrows])
    lanes_right = _lanes(len(scene.right), [(arrow.right, arrow.left) for arrow in arrows])
    left = [_card(piece, len(lanes)) for piece, lanes in zip(scene.left, lanes_left, strict=True)]
    right = [_card(piece, len(lanes)) for piece, lanes in zip(scene.right, lanes_right, strict=True)]
    height = max(_height(left), _height(right))
    left, right = _stacked(left, 1, height), _stacked(right, end, height)
    left_y, right_y = _ports(left, lanes_left), _ports(right, lanes_right)
    curves = []
    for place, arrow in enumerate(arrows):
        y1, y2, x1, x2 = left_y[place], right_y[place], start + runs[0], end - runs[1]
        tip, y, way = (start + 1, y1, 1) if arrow.back else (end - 1, y2, -1)
        is_link = arrow.stroke == "link"
        first, last = (start + 8, end) if arrow.back else (start, end - 8)
        first, last = (start, end) if is_link else (first, last)
        middle = (x1 + x2) / 2
        path = f"M{first} {y1}H{x1}C{middle} {y1} {middle} {y2} {x2} {y2}H{last}"
        head = "" if is_link else f"M{tip} {y}l{10 * way} -5v10z"
        centre = tip + way * (16 + widths[place] / 2)
        curves.append(Curve(arrow, palette.ARROWS[arrow.stroke], path, head, labels[place], centre, y, widths[place]))
    return PlacedScene(scene, [*left, *right], curves, end, end + CARD_WIDTH + 1, _TOP + height + 2)


def _lanes(pieces: int, ends: Sequence[tuple[int, int]]) -> list[list[int]]:
    """The arrows at each piece, in the order of their far ends, so that they do not cross."""
    lanes: list[list[int]] = [[] for _ in range(pieces)]
    for place in sorted(range(len(ends)), key=lambda place: ends[place][1]):
        lanes[ends[place][0]].append(place)
    return lanes


def _card(piece: Piece, lanes: int) -> Card:
    paint, inside = palette.PIECES[piece.tone], CARD_WIDTH - 2 * _PADDING - 4
    badge = clipped(piece.badge, inside - 14, 12)
    badge_width = round(width_of(badge, 12.5)) + 12 if badge else 0
    is_beside = badge_width <= 64 or width_of(piece.name, 15) + badge_width + 6 <= inside
    lines: list[Line] = []
    y = 8.0 if is_beside else 30.0

    def write(text: str, width: float, size: int, most: int, ink: str, *, bold: bool = False) -> None:
        nonlocal y
        lines.extend(lines_of(text, width, size, most, ink, y, bold=bold))
        y = lines[-1].y if lines else y

    write(piece.name, inside - (badge_width + 4 if is_beside else 0), 14, 4, palette.INK, bold=True)
    y += 2
    write(", ".join(piece.notes), inside, 12, 6, palette.MUTED)
    gauge = None
    if piece.gauge:
        gauge = y + 8, min(1, max(0, piece.gauge[0]) / max(1, piece.gauge[1]))
        y += 14
    y += 3 if piece.fate else 0
    write(piece.fate, inside, 12, 3, paint.ink, bold=True)
    return Card(piece, paint, lines, badge, badge_width, gauge, max(y + 12, lanes * _LANE + 10))


def _height(cards: Sequence[Card]) -> float:
    return sum(card.height + _BETWEEN for card in cards) - _BETWEEN if cards else 0


def _stacked(cards: Sequence[Card], x: float, height: float) -> list[Card]:
    """A short column is spread out to face the long one, though never out of sight of the top."""
    spare = min((height - _height(cards)) / max(1, len(cards)), 240)
    stacked, y = [], _TOP + spare / 2
    for card in cards:
        stacked.append(card._replace(x=x, y=y))
        y += card.height + _BETWEEN + spare
    return stacked


def _ports(cards: Sequence[Card], lanes: Sequence[Sequence[int]]) -> dict[int, float]:
    return {
        arrow: card.y + card.height / 2 + (place - (len(arrows) - 1) / 2) * _LANE
        for card, arrows in zip(cards, lanes, strict=True)
        for place, arrow in enumerate(arrows)
    }
