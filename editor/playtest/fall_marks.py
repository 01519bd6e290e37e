"""Where units fell in simulated battles: discs for allies and diamonds for foes."""

from functools import partial
from math import sqrt

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from common.analysis.predictions.battles import Tally
from common.vocabulary import Team
from editor import theme
from editor.level.graphics.view import View
from editor.level.overlays.marks import TEAM_COLOURS
from editor.level.overlays.overlay import pen
from editor.playtest.legend import LegendItem
from game.language import _

_LEAST, _MOST = 0.08, 0.36  # Radii in cells. The largest is one fall a battle, so that batches compare.
_APART = 0.2


def draw_falls(painter: QPainter, view: View, tally: Tally, cell_size: tuple[int, int]) -> None:
    """A cell where both sides fell has the allies on its left."""
    (width, height), allies, foes = cell_size, tally.falls_of("ally"), tally.falls_of("enemy")
    sides: list[tuple[Team, float]] = [("ally", -_APART), ("enemy", _APART)]
    marks = [
        (share, team, x + 0.5 + aside * ((x, y) in allies and (x, y) in foes), y + 0.5)
        for (team, aside), falls in zip(sides, (allies, foes), strict=True)
        for (x, y), share in falls.items()
    ]
    for share, team, x, y in sorted(marks, reverse=True):
        radius = (_LEAST + (_MOST - _LEAST) * sqrt(min(share, 1))) * min(cell_size) * view.zoom
        _draw_mark(painter, view.point(x * width, y * height), radius, team)


def falls_legend() -> list[LegendItem]:
    return [
        LegendItem(_("Allies fell"), partial(_draw_sample, "ally")),
        LegendItem(_("Foes fell"), partial(_draw_sample, "enemy")),
    ]


def _draw_sample(team: Team, painter: QPainter, box: QRectF) -> None:
    _draw_mark(painter, box.center(), 6, team)


def _draw_mark(painter: QPainter, centre: QPointF, radius: float, team: Team) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen(theme.CANVAS, 1.5))
    painter.setBrush(theme.faded(TEAM_COLOURS[team], 225))
    if team == "ally":
        painter.drawEllipse(centre, radius, radius)
    else:
        reach = 1.25 * radius  # For the same area.
        corners = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(*it) for it in corners]))
