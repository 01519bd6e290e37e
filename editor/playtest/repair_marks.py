"""Where the hero falls short, and the ghost of each fix: its cells, its route, and a tag that applies it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QLineF, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFontMetrics, QGuiApplication, QPainter, QPainterPath, QPen

from common.analysis.repair.edits import AddLadder, Clear, MapEdit, Move, area_of
from common.analysis.repair.search import Repair
from common.analysis.repair.shortfall import Shortfall
from common.tmx import Box, Point
from editor import theme
from editor.level.graphics.view import View, around, grown
from editor.level.overlays.overlay import pen
from editor.playtest.repair_jobs import RepairOffer
from game.language import _, say

COLOURS = tuple(map(QColor, ("#5ee6d0", "#ffd75e", "#e59cff")))
_OTHERS_OPACITY = 0.2
_NEAR_CELLS = 6  # How much of a route shows round a fix that is not pointed at.
_LONGEST_STEP = 24  # Pixels in a tick. Any more is a passage.
_LONGEST_TAG = 280
_PADDING, _GAP = 6, 3


class _Tag(NamedTuple):
    repair: Repair
    text: str
    colour: QColor
    plate: QRectF
    anchor: QPointF
    """The point of the ghost that it names."""


def tag_text(offer: RepairOffer, number: int) -> str:
    """Fixes count from 1."""
    repair = offer.repairs[number - 1]
    text = f"{number}. {' '.join(say(repair.title).split())}"
    return _("{fix} (tight jump)").format(fix=text) if offer.tight.get(repair.kind) else text


def draw_offer(painter: QPainter, view: View, offer: RepairOffer) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    chosen = (view.cursor and repair_at(view.cursor, view, offer)) or offer.pointed_at
    looks = list(zip(offer.repairs, COLOURS, strict=False))
    # The first is the best, so it goes on top, unless another is pointed at.
    for repair, colour in sorted(looks, key=lambda it: it[0] is not chosen)[::-1]:
        painter.setOpacity(_OTHERS_OPACITY if chosen and repair is not chosen else 1)
        _draw_route(painter, view, offer, repair, colour, whole=repair is chosen)
        for edit in repair.edits:
            _draw_edit(painter, view, offer, edit, colour)
    if offer.shortfall:
        painter.setOpacity(_OTHERS_OPACITY if chosen else 1)
        _draw_shortfall(painter, view, offer.shortfall)
    painter.setOpacity(1)
    tags = list(_tags(view, offer))
    for tag in tags:
        painter.setPen(pen(theme.faded(tag.colour, 150)))
        x = min(max(tag.anchor.x(), tag.plate.left()), tag.plate.right())
        painter.drawLine(QPointF(x, tag.plate.center().y()), tag.anchor)
    for tag in tags:
        _draw_tag(painter, tag, is_lit=tag.repair is chosen)


def repair_at(point: Point, view: View, offer: RepairOffer) -> Repair | None:
    """Only the tag takes a click, so that the cells under a ghost can still be painted."""
    return next((it.repair for it in _tags(view, offer) if it.plate.contains(view.point(*point))), None)


def _draw_shortfall(painter: QPainter, view: View, shortfall: Shortfall) -> None:
    _draw_line(painter, [view.point(*it) for it in shortfall.jump], theme.ERROR, Qt.PenStyle.DashLine)
    line = QLineF(view.point(*shortfall.nearest), view.point(*shortfall.needed))
    if shortfall.length:
        _draw_line(painter, [line.p1(), line.p2()], theme.ERROR)
        bar = QPointF(0, 6) if abs(line.dx()) > abs(line.dy()) else QPointF(6, 0)
        for end in line.p1(), line.p2():
            _draw_line(painter, [end - bar, end + bar], theme.ERROR)
    else:
        painter.setPen(pen(theme.ERROR, 2))
        painter.setBrush(theme.faded(theme.ERROR, 70))
        painter.drawEllipse(line.p1(), 7, 7)
    text, plate = _shortfall_tag(view, shortfall)
    painter.fillRect(plate, theme.faded(theme.CANVAS, 225))
    painter.setPen(theme.ERROR)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def _shortfall_tag(view: View, shortfall: Shortfall) -> tuple[str, QRectF]:
    """Over an upright measure, and under anything else."""
    text = say(shortfall.brief)
    start, end, plate = view.point(*shortfall.nearest), view.point(*shortfall.needed), _plate(text)
    middle = (start + end) / 2 if shortfall.length else start
    if shortfall.length and shortfall.nearest[0] == shortfall.needed[0]:
        plate.moveCenter(QPointF(start.x(), min(start.y(), end.y()) - plate.height() / 2 - 6))
    else:
        plate.moveCenter(middle + QPointF(0, plate.height() / 2 + 10))
    return text, plate


def _tags(view: View, offer: RepairOffer) -> Iterator[_Tag]:
    """For the ghosts in view. Where there is room, none covers a ghost or another tag."""
    screen = view.rect(*view.visible).marginsRemoved(QMarginsF(_GAP, 30, _GAP, _GAP))
    ghosts = [[view.rect(*_box(offer, edit)) for edit in it.edits] for it in offer.repairs]
    taken = [box for own in ghosts for box in own]
    if found := offer.shortfall:
        measure = view.rect(*Box.around([found.nearest, found.needed])).adjusted(-4, -4, 4, 4)
        taken += measure, _shortfall_tag(view, found)[1]
    metrics = QFontMetrics(QGuiApplication.font())
    for number, (repair, own) in enumerate(zip(offer.repairs, ghosts, strict=True), 1):
        text = metrics.elidedText(tag_text(offer, number), Qt.TextElideMode.ElideRight, _LONGEST_TAG)
        plate, ghost = _plate(text), next((it for it in own if it.intersects(screen)), None)
        if ghost is None:
            continue
        anchor = ghost.intersected(screen).center()
        places = list(_places(plate, anchor, screen))
        free = (it for it in places if not any(it.intersects(box.adjusted(-2, -2, 2, 2)) for box in taken))
        taken.append(tag := next(free, places[0]))
        yield _Tag(repair, text, COLOURS[number - 1], tag, anchor)


def _places(plate: QRectF, anchor: QPointF, screen: QRectF) -> Iterator[QRectF]:
    """Below a ghost first, since routes go above it. Then further off, and to either side."""
    down, across = plate.height() + _GAP, plate.width() / 2 + 28
    for rows in (1.5, 0, 2.5, -1.5, 3.5, -2.5, 4.5, -3.5, 5.5, -4.5):
        for side in 0, -1, 1:
            x = anchor.x() + side * across - plate.width() / 2
            y = anchor.y() + rows * down - plate.height() / 2
            x = max(min(x, screen.right() - plate.width()), screen.left())
            y = max(min(y, screen.bottom() - plate.height()), screen.top())
            yield plate.translated(round(x), round(y))


def _plate(text: str) -> QRectF:
    metrics = QFontMetrics(QGuiApplication.font())
    return QRectF(0, 0, metrics.horizontalAdvance(text) + 2 * _PADDING, metrics.height() + _PADDING)


def _draw_tag(painter: QPainter, tag: _Tag, *, is_lit: bool) -> None:
    _repair, text, colour, plate, _anchor = tag
    painter.setPen(pen(colour))
    painter.setBrush(colour if is_lit else theme.faded(theme.CANVAS, 235))
    painter.drawRoundedRect(plate.translated(0.5, 0.5), 4, 4)
    painter.setPen(theme.CANVAS if is_lit else colour)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def _draw_edit(painter: QPainter, view: View, offer: RepairOffer, edit: MapEdit, colour: QColor) -> None:
    """What is added is filled, and what is cleared is hatched."""
    painter.setPen(pen(colour, 2, dashed=isinstance(edit, Clear)))
    painter.setBrush(theme.faded(colour, 110))
    if isinstance(edit, Move):
        ghost = view.rect(*_box(offer, edit))
        _draw_line(painter, [view.point(*edit.start), ghost.center()], colour, Qt.PenStyle.DashDotLine)
        painter.drawEllipse(ghost)
        return
    (width, height), outline = offer.level.terrain.tile_size, QPainterPath()
    cells = [view.rect(column * width, row * height, width, height) for column, row in edit.cells]
    if isinstance(edit, AddLadder):
        for cell in cells:
            rung = cell.adjusted(cell.width() / 5, 0, -cell.width() / 5, 0)
            painter.drawLines(
                [QLineF(rung.topLeft(), rung.bottomLeft()), QLineF(rung.topRight(), rung.bottomRight())]
            )
            painter.drawLine(QLineF(rung.left(), rung.center().y(), rung.right(), rung.center().y()))
        return
    for column, row in edit.cells:
        outline.addRect(column * width, row * height, width, height)
    outline = view.transform.map(outline.simplified())
    if isinstance(edit, Clear):
        painter.fillPath(outline, theme.faded(theme.CANVAS, 170))
        painter.setBrush(QBrush(colour, Qt.BrushStyle.BDiagPattern))
    painter.drawPath(outline)


def _draw_route(
    painter: QPainter, view: View, offer: RepairOffer, repair: Repair, colour: QColor, *, whole: bool
) -> None:
    near = grown(
        around([_box(offer, it) for it in repair.edits]), _NEAR_CELLS * offer.level.terrain.tile_size[0]
    )
    left, right = view.visible.x - _LONGEST_STEP, view.visible.right + _LONGEST_STEP
    left, right = (left, right) if whole else (max(left, near.x), min(right, near.right))

    def is_shown(step: tuple[Point, Point]) -> bool:
        return left <= step[0][0] <= right and dist(*step) <= _LONGEST_STEP

    for shown, steps in groupby(pairwise(repair.route.path), is_shown):
        if shown:
            _draw_line(painter, [view.point(x, y - 2) for (x, y), _end in steps], colour, Qt.PenStyle.DotLine)


def _draw_line(
    painter: QPainter, points: Sequence[QPointF], colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine
) -> None:
    for stroke in QPen(theme.faded(theme.CANVAS, 150), 4), QPen(colour, 2, style):
        painter.setPen(stroke)
        painter.drawPolyline(points)


def _box(offer: RepairOffer, edit: MapEdit) -> Box:
    width, height = offer.level.terrain.tile_size
    if isinstance(edit, Move):
        return Box(edit.end[0] - width / 2, edit.end[1] - height, width, height)
    column, row, columns, rows = area_of(edit.cells)
    return Box(column * width, row * height, columns * width, rows * height)
