"""The ground by how it is reached, the route, and the jumps from the cursor: each a colour and a pattern."""

from collections.abc import Iterable, Iterator
from functools import cache, partial
from itertools import islice, pairwise
from math import ceil, dist, floor

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen, QPolygonF

from common.analysis.routes.arcs import Jump, trace_jump
from common.analysis.routes.survey import Footing, Reach, Route
from common.measures import SUBPIXELS, subpixels
from common.platformer.movement import Motion, Physics
from common.terrain import Terrain
from common.text import N_
from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.playtest.findings import Findings, Ledge
from editor.playtest.legend import LegendItem
from game.language import _

_BLUE = QColor("#6db7ff")
_FOOTINGS = {
    Footing.ONE_JUMP: (N_("Walk or one jump"), theme.GOOD, ("#",)),
    Footing.DOUBLE_JUMP: (
        N_("Double jump only"),
        _BLUE,
        ("###...", "##...#", "#...##", "...###", "..###.", ".###.."),
    ),
    Footing.NOT_FOUND: (N_("Not found"), theme.ERROR, ("##...", "##...", ".....", ".....")),
    Footing.TRAP: (N_("Trap"), theme.WARNING, ("####....",) * 3 + ("....####",) * 3),
}
_ARCS: dict[Jump, tuple[str, QColor, Qt.PenStyle]] = {
    "furthest": (N_("Furthest jump"), theme.ACCENT, Qt.PenStyle.DotLine),
    "double": (N_("Double jump"), _BLUE, Qt.PenStyle.DashLine),
    "held": (N_("Jump"), theme.GOOD, Qt.PenStyle.SolidLine),
}
_ROUTE = theme.TEXT, Qt.PenStyle.DotLine
_THINNEST, _THICKEST = 3, 8  # A strip of ground, in the canvas's pixels.
_MOST_CELLS = 1_000_000
_ARC_TICKS = 150
_SNAP_CELLS = 2
_LONGEST_STEP = 24  # Pixels in a tick. No run or fall is as fast.


def draw_footing(painter: QPainter, view: View, findings: Findings) -> None:
    terrain = findings.terrain
    (width, height), seen = terrain.tile_size, view.visible
    left = max(floor(seen.x / width) - terrain.first_column, 0)
    top = max(floor(seen.y / height) - terrain.first_row, 0)
    right = max(ceil(seen.right / width) - terrain.first_column, 0)
    cells = findings.level_footing[top : max(ceil(seen.bottom / height) - terrain.first_row, 0), left:right]
    if not 0 < cells.size <= _MOST_CELLS:  # From further off, the strips would only hide the map.
        return
    rows, columns = np.nonzero(np.diff(cells, axis=1, prepend=0, append=0))
    thickness = min(max(round(height * view.zoom / 3), _THINNEST), _THICKEST)
    painter.setBrushOrigin(view.point(0, 0).toPoint())
    edges = zip(rows.tolist(), columns.tolist(), strict=True)
    for (row, first), (next_row, end) in pairwise(edges):
        if row == next_row and cells[row, first]:
            x, y = (first + left + terrain.first_column) * width, (row + top + terrain.first_row) * height
            strip = view.rect(x, y, (end - first) * width, 0)
            strip.setHeight(thickness)
            _draw_strip(Footing(cells[row, first]), painter, strip)
    painter.setPen(Qt.PenStyle.NoPen)
    for ledge in in_view(findings.ledges, view):
        painter.setBrush(_brush(ledge.footing))
        painter.drawPolygon(band_along(ledge, view, thickness))


def in_view(ledges: Iterable[Ledge], view: View) -> Iterator[Ledge]:
    left, right = view.visible.x, view.visible.right
    return (it for it in ledges if it.start[0] <= right and left <= it.end[0])


def band_along(ledge: Ledge, view: View, depth: float) -> QPolygonF:
    """Under it, or above it if `depth` is negative. That is in the canvas's pixels."""
    start, end, down = view.point(*ledge.start), view.point(*ledge.end), QPointF(0, depth)
    return QPolygonF([start, end, end + down, start + down])


def draw_route(painter: QPainter, view: View, route: Route) -> None:
    seen, piece = view.visible, 32
    for first in range(0, len(route.path), piece):
        points = route.path[first : first + piece + 1]
        if min(points)[0] <= seen.right and max(points)[0] >= seen.x:
            leaps = [at for at, leg in enumerate(pairwise(points), 1) if dist(*leg) > _LONGEST_STEP]
            shown = [view.point(x, y - 2) for x, y in points]
            for start, end in pairwise((0, *leaps, len(points))):
                _draw_line(painter, shown[start:end], *_ROUTE)
            for at in leaps:
                _draw_leap(painter, shown[at - 1], shown[at])


def _draw_leap(painter: QPainter, start: QPointF, end: QPointF) -> None:
    """He is taken from the ring to the disc, and never passes between them."""
    painter.setPen(QPen(theme.faded(theme.TEXT, 70), 1))
    painter.drawLine(start, end)
    painter.setPen(QPen(theme.TEXT, 2))
    for centre, inside in (start, theme.CANVAS), (end, theme.TEXT):
        painter.setBrush(inside)
        painter.drawEllipse(centre, 5, 5)


def draw_arcs(painter: QPainter, view: View, terrain: Terrain, physics: Physics) -> None:
    """Of the feet, from a full run either way, with the terrain in the way."""
    start = view.cursor and take_off(view.cursor, terrain, physics)
    if not start:
        return
    for jump, (_name, colour, style) in _ARCS.items():
        for direction in -1, 1:
            motions = islice(trace_jump(start, direction, jump, terrain, physics), _ARC_TICKS)
            _draw_line(
                painter, [view.point(it.x / SUBPIXELS, it.y / SUBPIXELS) for it in motions], colour, style
            )


def take_off(cursor: Point, terrain: Terrain, physics: Physics) -> Motion | None:
    """On the ground near the cursor or, with none near, as if there were a ledge at it."""
    x, y = map(subpixels, cursor)
    shift = terrain.way_out(physics.body(x, y), _SNAP_CELLS)
    if shift is None:
        return None
    x, y = x + shift[0], y + shift[1]
    fall = terrain.drop(physics.body(x, y))
    is_near = fall is not None and fall <= _SNAP_CELLS * terrain.cell_height
    return Motion(x, y + (fall or 0) * is_near, grounded=True)


def footing_legend(reach: Reach) -> list[LegendItem]:
    shown = [footing for footing in _FOOTINGS if footing is not Footing.TRAP or reach.traps]
    return [LegendItem(_(_FOOTINGS[footing][0]), partial(_draw_strip, footing)) for footing in shown]


def route_legend() -> list[LegendItem]:
    return [LegendItem(_("Route"), partial(_draw_line_sample, *_ROUTE))]


def arcs_legend() -> list[LegendItem]:
    looks = reversed(_ARCS.values())
    return [LegendItem(_(name), partial(_draw_line_sample, colour, style)) for name, colour, style in looks]


def _draw_strip(footing: Footing, painter: QPainter, strip: QRectF) -> None:
    painter.fillRect(strip, _brush(footing))


@cache
def _brush(footing: Footing) -> QBrush:
    _name, colour, pattern = _FOOTINGS[footing]
    tile = QImage(len(pattern[0]), len(pattern), QImage.Format.Format_ARGB32)
    for y, row in enumerate(pattern):
        for x, mark in enumerate(row):
            tile.setPixelColor(x, y, theme.faded(colour if mark == "#" else theme.CANVAS, 220))
    return QBrush(tile)


def _draw_line_sample(colour: QColor, style: Qt.PenStyle, painter: QPainter, box: QRectF) -> None:
    _draw_line(painter, (QPointF(x, box.center().y()) for x in (box.left(), box.right())), colour, style)


def _draw_line(painter: QPainter, points: Iterable[QPointF], colour: QColor, style: Qt.PenStyle) -> None:
    line = list(points)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for pen in QPen(theme.faded(theme.CANVAS, 150), 4), QPen(colour, 2, style):
        painter.setPen(pen)
        painter.drawPolyline(line)
