"""A sign at each soft lock and dead-end checkpoint. It hangs below the ground, so that it hides no object."""

from collections.abc import Iterator, Sequence
from functools import cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QPainter, QPolygonF

from common.problems import Problem
from common.text import N_
from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.overlay import pen
from editor.playtest.legend import LegendItem
from game.language import _

_SIGNS = {
    "soft_lock": (N_("Soft lock"), "lock-alert"),
    "dead_end_checkpoint": (N_("Dead-end checkpoint"), "flag-remove"),
}
_SIDE, _TIP = 20, 6  # Pixels of the canvas.


def draw_dead_ends(painter: QPainter, view: View, problems: Sequence[Problem]) -> None:
    for problem, box in _signs(problems, view):
        _draw_sign(problem.code, painter, box)
        middle = QPointF(box.center().x(), box.top())
        painter.drawPolygon(QPolygonF([middle + QPointF(*it) for it in ((-4, 0), (0, -_TIP), (4, 0))]))


def dead_ends_legend(problems: Sequence[Problem]) -> list[LegendItem]:
    codes = {it.code for it in problems}
    return [LegendItem(_(_SIGNS[it][0]), partial(_draw_sample, it)) for it in _SIGNS if it in codes]


def dead_end_at(point: Point, view: View, problems: Sequence[Problem]) -> Problem | None:
    signs = _signs(problems, view)
    return next((problem for problem, box in signs if box.contains(view.point(*point))), None)


def _signs(problems: Sequence[Problem], view: View) -> Iterator[tuple[Problem, QRectF]]:
    """Those that would cover each other hang one below another."""
    taken: list[QRectF] = []
    for problem in problems:
        if problem.code in _SIGNS and problem.position:
            box = QRectF(-_SIDE / 2, _TIP, _SIDE, _SIDE).translated(view.point(*problem.position))
            while any(map(box.intersects, taken)):
                box.translate(0, _SIDE + _TIP)
            taken.append(box)
            yield problem, box


def _draw_sample(code: str, painter: QPainter, box: QRectF) -> None:
    _draw_sign(code, painter, QRectF(-8, -8, 16, 16).translated(box.center()))


def _draw_sign(code: str, painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(theme.CANVAS, 1))
    painter.setBrush(theme.WARNING)
    painter.drawRoundedRect(box, 4, 4)
    _icon(code).paint(painter, box.toRect().adjusted(2, 2, -2, -2))


@cache
def _icon(code: str) -> QIcon:
    return theme.icon(_SIGNS[code][1], theme.CANVAS)
