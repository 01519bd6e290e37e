"""Real players' routes and deaths, beside the bots' on the heat map."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache, partial
from math import dist
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPolygonF

from common.analysis.retracing import Place
from common.tmx import Point
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.overlay import pen
from editor.playtest.legend import STALE_OPACITY, LegendItem
from editor.playtest.player_tries import PlayerTry, Standing
from game.language import _

COLOUR = QColor("#4fd8e8")
MOST_ROUTES = 100
"""Any more would hide the map."""
_MANY_ROUTES = 30  # From which each is fainter, so that the usual way stands out.
_LONGEST_STEP = 96  # Map pixels. A longer one went through a passage.
_POINTS_A_PIECE = 32
_WAIST = 12  # Map pixels above the feet, so that a route does not hide in the ground's edge.
_HALF_BADGE = 8
_ABOVE = 28  # Pixels of the canvas. A bot's badge for the same place fits under it.


class _Badge(NamedTuple):
    owner: PlayerTry
    place: Place
    is_death: bool

    def box(self, view: View) -> QRectF:
        above = _ABOVE if self.owner.recording.ending.place else 0
        return _square(view.point(*self.place) - QPointF(0, above))


def draw_tries(painter: QPainter, view: View, tries: Sequence[PlayerTry]) -> list[LegendItem]:
    """Those of another version are faded."""
    routed = [it for it in tries if it.trace and it.trace.route][-MOST_ROUTES:]
    _draw_routes(painter, view, routed)
    badges, window = list(_badges(tries)), QRectF(painter.window())
    for badge in badges:
        if (box := badge.box(view)).intersects(window):
            painter.setOpacity(_opacity(badge.owner))
            _draw_badge(badge.is_death, painter, box)
    legend = [LegendItem(_("Players' routes"), _draw_route_sample)] if routed else []
    for is_death, text in (True, _("A player died")), (False, _("A player left")):
        if any(it.is_death == is_death for it in badges):
            legend.append(LegendItem(text, partial(_draw_badge, is_death)))
    if any(it.standing in (Standing.OTHER_MAP, Standing.OTHER_TABLE) for it in tries):
        legend.append(LegendItem(_("Faded: played on another version")))
    return legend


def try_at(point: Point, view: View, tries: Sequence[PlayerTry]) -> PlayerTry | None:
    """The one that can be watched whose badge is on top there."""
    badges = _badges([it for it in reversed(tries) if it.standing is Standing.CURRENT])
    return next((it.owner for it in badges if it.box(view).contains(view.point(*point))), None)


def _badges(tries: Sequence[PlayerTry]) -> Iterator[_Badge]:
    for it in sorted(tries, key=_opacity):
        outcome, _length, place = it.recording.ending
        if it.standing is Standing.DIVERGES:
            continue
        if place and outcome != "won":
            yield _Badge(it, place, outcome == "lost")
        elif it.trace:
            yield from (_Badge(it, death, True) for death in it.trace.deaths)


def _opacity(player_try: PlayerTry) -> float:
    return 1 if player_try.standing is Standing.CURRENT else STALE_OPACITY


def _draw_routes(painter: QPainter, view: View, tries: Sequence[PlayerTry]) -> None:
    line = pen(theme.faded(COLOUR, 220 if len(tries) < _MANY_ROUTES else 110))
    line.setCosmetic(True)
    painter.save()
    painter.setPen(line)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setTransform(view.transform, combine=True)
    visible = QRectF(*view.visible)
    for it in tries:
        painter.setOpacity(_opacity(it))
        for piece, box in _pieces(it):
            if box.intersects(visible):
                painter.drawPolyline(piece)
    painter.restore()


@lru_cache(maxsize=2 * MOST_ROUTES)
def _pieces(player_try: PlayerTry) -> list[tuple[QPolygonF, QRectF]]:
    """Its route in short lengths, each with its bounds, so that only those in view are drawn."""
    assert player_try.trace
    first, *rest = player_try.trace.route
    pieces = [[first]]
    for place in rest:
        if dist(place, last := pieces[-1][-1]) > _LONGEST_STEP:
            pieces.append([])
        elif len(pieces[-1]) >= _POINTS_A_PIECE:
            pieces.append([last])
        pieces[-1].append(place)
    lines = (QPolygonF([QPointF(x, y - _WAIST) for x, y in piece]) for piece in pieces)
    return [(it, it.boundingRect().adjusted(-1, -1, 1, 1)) for it in lines]


def _draw_route_sample(painter: QPainter, box: QRectF) -> None:
    painter.setPen(pen(COLOUR))
    painter.drawLine(QPointF(box.left(), box.center().y()), QPointF(box.right(), box.center().y()))


def _draw_badge(is_death: bool, painter: QPainter, box: QRectF) -> None:
    """A filled square, where the bots' is a ring, so that colour is not the only difference."""
    box = _square(box.center())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(COLOUR)
    painter.drawRoundedRect(box, 3, 3)
    _icon(is_death).paint(painter, box.toRect().adjusted(1, 1, -1, -1))


def _square(centre: QPointF) -> QRectF:
    return QRectF(centre.x() - _HALF_BADGE, centre.y() - _HALF_BADGE, 2 * _HALF_BADGE, 2 * _HALF_BADGE)


@cache
def _icon(is_death: bool) -> QIcon:
    return theme.icon("skull" if is_death else "exit-run", theme.CANVAS)
