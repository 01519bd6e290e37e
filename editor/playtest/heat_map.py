"""Where bots were hurt, and where their runs ended badly."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from math import hypot, sqrt

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QRadialGradient

from common.analysis.bots.runs import Run
from common.events import VOID
from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.playtest.legend import LegendItem
from game.language import _

_PATCH = 32  # Map pixels whose hits are added together.
_CHEST = 20  # Map pixels above the feet.
_HOTTEST = 1.5  # HP a try. A fixed scale, so that two batches can be compared.
_SMALLEST_GLOW, _LARGEST_GLOW = 14, 40
_BADGE = 8


class HeatMap:
    def __init__(self, runs: Sequence[Run]) -> None:
        self.runs = runs
        self._failures = [run for run in runs if run.outcome != "won"]
        patches = defaultdict(list)
        for hit in (hit for run in runs for hit in run.hits if hit.source != VOID):
            patches[hit.x // _PATCH, hit.y // _PATCH].append(hit)
        self._glows = sorted(
            (
                min(sum(hit.amount for hit in hits) / len(runs) / _HOTTEST, 1),
                sum(hit.x for hit in hits) / len(hits),
                sum(hit.y for hit in hits) / len(hits) - _CHEST,
            )
            for hits in patches.values()
        )

    def paint(self, painter: QPainter, view: View) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for heat, x, y in self._glows:
            radius = _SMALLEST_GLOW + (_LARGEST_GLOW - _SMALLEST_GLOW) * sqrt(heat)
            _draw_glow(painter, view.point(x, y), radius * max(view.zoom, 0.5), heat)
        for run in self._failures:
            _draw_badge(painter, _badge_centre(run, view), is_death=run.outcome == "lost")

    def failure_at(self, point: Point, view: View) -> Run | None:
        """The one whose badge is on top there."""
        for run in reversed(self._failures):
            if hypot(*(_badge_centre(run, view) - view.point(*point)).toTuple()) <= _BADGE + 1:
                return run
        return None

    def legend(self) -> list[LegendItem]:
        entries = [
            LegendItem(_("Bots hurt"), lambda painter, box: _draw_glow(painter, box.center(), 11, 0.7))
        ]
        for outcome, text in ("lost", _("A bot died")), ("running", _("A bot was stuck")):
            if any(run.outcome == outcome for run in self._failures):
                entries.append(LegendItem(text, partial(_draw_badge_sample, outcome == "lost")))
        return entries


def _badge_centre(run: Run, view: View) -> QPointF:
    return view.point(*run.end) - QPointF(0, _BADGE + 2)


def _draw_glow(painter: QPainter, centre: QPointF, radius: float, heat: float) -> None:
    colour = QColor.fromHsvF(0.15 * (1 - heat), 0.9, 1)
    glow = QRadialGradient(centre, radius)
    glow.setStops(
        [
            (0, theme.faded(colour, round(130 + 110 * heat))),
            (0.5, theme.faded(colour, 100)),
            (1, theme.faded(colour, 0)),
        ]
    )
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(glow)
    painter.drawEllipse(centre, radius, radius)


def _draw_badge_sample(is_death: bool, painter: QPainter, box: QRectF) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _draw_badge(painter, box.center(), is_death=is_death)


def _draw_badge(painter: QPainter, centre: QPointF, *, is_death: bool) -> None:
    painter.setPen(QPen(theme.ERROR if is_death else theme.WARNING, 1.5))
    painter.setBrush(theme.CANVAS)
    painter.drawEllipse(centre, _BADGE, _BADGE)
    side = _BADGE * 3 // 2
    corner = (centre - QPointF(side / 2, side / 2)).toPoint()
    _badge_icon(is_death).paint(painter, corner.x(), corner.y(), side, side)


@cache
def _badge_icon(is_death: bool) -> QIcon:
    return theme.icon("skull" if is_death else "help")
