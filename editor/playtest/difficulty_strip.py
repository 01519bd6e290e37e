"""Under the minimap: the route from start to goal, with its jumps, the bots' damage and the checkpoints."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QToolTip, QWidget

from common.analysis.routes.forgiving_way import Way
from common.analysis.routes.profile import nearest_ticks, totals_along
from common.measures import TICKS_A_SECOND
from common.tmx import Point
from editor import theme
from editor.balance.wording import decimal
from editor.playtest.bot_jobs import BotBatch
from editor.playtest.jump_marks import jump_colour, jump_text
from editor.playtest.legend import STALE_OPACITY
from editor.playtest.playtest import Playtest
from editor.playtest.wording import clock
from game.language import _

_HEIGHT, _MARGIN = 34, 6
_PARTS = 48
_TALLEST = 3.0  # HP a bot. A fixed scale, so that two batches can be compared.
_NEAR = 5  # Pixels from the mouse.


class _Profile(NamedTuple):
    way: Way
    checkpoints: list[int]
    damage: list[float]
    """The HP that a bot loses in each part."""


class DifficultyStrip(QWidget):
    """Jumps stand above the line, taller where they forgive less. Damage hangs below it."""

    def __init__(self, playtest: Playtest, look_at: Callable[[Point], None]) -> None:
        super().__init__()
        self._playtest, self._look_at = playtest, look_at
        self._profile: _Profile | None = None
        self._made_from: tuple[object, int] = None, 0
        self.setFixedHeight(_HEIGHT)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Difficulty from start to goal"))
        playtest.changed.connect(self._follow)

    def describe(self, x: float) -> str:
        """What lies at that place of the strip."""
        if not (profile := self._current_profile()):
            return _("Difficulty from start to goal")
        way, tick = profile.way, self._tick_at(x, profile.way)
        lines = [_("{time} into the route").format(time=clock(tick / TICKS_A_SECOND))]
        near = [it for it in way.jumps if abs(self._x_of(it.ticks.start, way) - x) <= _NEAR]
        if near:
            lines.append(jump_text(min(near, key=lambda it: it.window), way))
        if any(abs(self._x_of(it, way) - x) <= _NEAR for it in profile.checkpoints):
            lines.append(_("Checkpoint"))
        if not profile.damage:
            lines.append(_("Run bots to see where they are hurt"))
        elif lost := profile.damage[tick * _PARTS // len(way.route.path)]:
            lines.append(_("A bot loses {hp} HP here").format(hp=decimal(lost, 2)))
        return "\n".join(lines)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), self.describe(event.pos().x()), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if profile := self._current_profile():
            self._look_at(profile.way.route.path[self._tick_at(event.position().x(), profile.way)])

    def paintEvent(self, event: QPaintEvent) -> None:
        document = self._playtest.workspace.current
        result = self._playtest.way_result(document)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.BASE)
            if result and (profile := self._current_profile()):
                painter.setOpacity(1 if result.is_current else STALE_OPACITY)
                self._draw(painter, profile)
            elif document and document.mode == "platform":
                painter.setPen(theme.DISABLED)
                text = _("The jumps are not measured") if result else _("No route yet")
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, text)

    def _draw(self, painter: QPainter, profile: _Profile) -> None:
        way, line, length = profile.way, _HEIGHT * 3 // 5, self.width() - 2 * _MARGIN
        above, below = line - 3, _HEIGHT - line - 3
        painter.fillRect(QRectF(_MARGIN, line, length, 1), theme.MUTED)
        for part, lost in enumerate(profile.damage):
            if lost:
                depth = max(min(lost / _TALLEST, 1) ** 0.5 * below, 1)
                bar = QRectF(_MARGIN + part * length / _PARTS, line + 1, length / _PARTS - 1, depth)
                painter.fillRect(bar, theme.ERROR)
        for jump in sorted(way.jumps, key=lambda it: -it.window):
            height = 3 + (above - 3) * (way.easy - jump.window) / (way.easy - 1)
            bar = QRectF(round(self._x_of(jump.ticks.start, way)) - 1, line - height, 2, height)
            painter.fillRect(bar, jump_colour(jump.window, way))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.ACCENT)
        painter.setBrush(theme.ACCENT)
        for tick in profile.checkpoints:
            top = QPointF(round(self._x_of(tick, way)) + 0.5, line - above)
            painter.drawLine(top, QPointF(top.x(), line))
            painter.drawPolygon(QPolygonF([top, top + QPointF(7, 3), top + QPointF(0, 6)]))

    def _follow(self) -> None:
        document = self._playtest.workspace.current
        self.setVisible(bool(document and document.mode == "platform"))
        self.update()

    def _current_profile(self) -> _Profile | None:
        document = self._playtest.workspace.current
        result, batch = self._playtest.way_result(document), self._playtest.batch(document)
        if not (result and (way := result.way)):
            return None
        bots = batch.bots if isinstance(batch, BotBatch) and batch.is_current else []
        made_from = id(bots) if bots else None, len(bots)
        if not (self._profile and self._profile.way is way and self._made_from == made_from):
            runs = (run for bot in bots for run in bot.runs)
            hits = [((hit.x, hit.y), hit.amount / len(bots)) for run in runs for hit in run.hits]
            damage = totals_along(way.route, hits, _PARTS) if bots else []
            self._profile = _Profile(way, nearest_ticks(way.route, way.checkpoints), damage)
            self._made_from = made_from
        return self._profile

    def _x_of(self, tick: int, way: Way) -> float:
        return _MARGIN + tick / len(way.route.path) * (self.width() - 2 * _MARGIN)

    def _tick_at(self, x: float, way: Way) -> int:
        ticks = len(way.route.path)
        return min(max(int((x - _MARGIN) / max(self.width() - 2 * _MARGIN, 1) * ticks), 0), ticks - 1)
