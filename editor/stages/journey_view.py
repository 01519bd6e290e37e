"""The journey's map as the game draws it, on which a designer drags each stage to its place."""

import math
from collections.abc import Sequence

from pygame import Surface
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from common.campaign_table import MAP_SIZE
from common.journey import Place, Stop
from editor import theme
from editor.level.graphics.pictures import to_image
from game.language import _
from game.ui.route import MAP_PANEL_TOP, MARK_RADIUS, draw_route
from game.wording import name_of

_STEPS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, -1), Qt.Key.Key_Down: (0, 1)}
_LONGEST_LABEL = 150


class JourneyView(QWidget):
    picked = Signal(str)
    moved = Signal(str, object)
    """A stage and its new place, or `None` to have one chosen for it."""

    def __init__(self) -> None:
        super().__init__()
        self.stops: list[Stop] = []
        self.chosen = ""
        self._land = Surface(MAP_SIZE)
        self._grip: tuple[Place, QPointF] | None = None
        """Where the dragged stage was, and where the mouse took it."""
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(_("Journey map"))
        self.setMinimumSize(MAP_SIZE[0] // 2, MAP_SIZE[1] // 2)

    def show_map(self, land: Surface, stops: Sequence[Stop], chosen: str) -> None:
        if self._grip and chosen == self.chosen and any(it.stage == chosen for it in stops):
            return
        self._land, self.stops, self.chosen, self._grip = land, list(stops), chosen, None
        self.update()

    def point_of(self, place: Place) -> QPointF:
        return self._box.topLeft() + QPointF(*place) * self._scale

    def paintEvent(self, event: QPaintEvent) -> None:
        picture, box = self._land.copy(), self._box
        draw_route(picture, self.stops)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CANVAS)
            painter.drawImage(box, to_image(picture))
            covered, veil = QRectF(self.point_of((0, MAP_PANEL_TOP)), box.bottomRight()), theme.CANVAS.toRgb()
            veil.setAlpha(190)
            painter.fillRect(covered, veil)
            painter.setPen(theme.MUTED)
            painter.drawText(
                covered, Qt.AlignmentFlag.AlignCenter, _("The game writes the stage's name here")
            )
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            reach = (MARK_RADIUS + 2) * self._scale
            for stop in sorted(self.stops, key=lambda it: it.stage == self.chosen):
                centre, metrics = self.point_of(stop.place), painter.fontMetrics()
                name = metrics.elidedText(name_of(stop.row), Qt.TextElideMode.ElideRight, _LONGEST_LABEL)
                label = QRectF(0, 0, metrics.horizontalAdvance(name) + 8, metrics.height())
                label.moveCenter(centre + QPointF(0, reach + 2 + label.height() / 2))
                label.moveLeft(max(0, min(label.left(), self.width() - label.width())))
                painter.fillRect(label, theme.SELECTED if stop.stage == self.chosen else veil)
                painter.setPen(theme.TEXT if stop.row.place else theme.MUTED)
                painter.drawText(label, Qt.AlignmentFlag.AlignCenter, name)
                if stop.stage == self.chosen:
                    painter.setPen(QPen(theme.ACCENT, 2))
                    painter.drawEllipse(centre, reach, reach)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def away(stop: Stop) -> float:
            offset = (self.point_of(stop.place) - event.position()) / self._scale
            return math.hypot(offset.x(), offset.y())

        stop = min(self.stops, key=away, default=None)
        if stop and away(stop) <= 2 * MARK_RADIUS and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(stop.stage)
            self._grip = stop.place, event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip:
            offset = (event.position() - self._grip[1]) / self._scale
            self._show_at(_shifted(self._grip[0], offset.x(), offset.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        grip, self._grip, stop = self._grip, None, self._chosen_stop
        if grip and stop and stop.place != grip[0]:
            self.moved.emit(stop.stage, stop.place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        stop, key = self._chosen_stop, Qt.Key(event.key())
        if self._grip:
            if key == Qt.Key.Key_Escape:
                self._show_at(self._grip[0])
                self._grip = None
        elif stop and key in _STEPS:
            self.moved.emit(stop.stage, _shifted(stop.place, *_STEPS[key]))
        elif stop and key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.moved.emit(stop.stage, None)
        else:
            super().keyPressEvent(event)

    @property
    def _chosen_stop(self) -> Stop | None:
        return next((it for it in self.stops if it.stage == self.chosen), None)

    @property
    def _scale(self) -> float:
        return min(self.width() / MAP_SIZE[0], self.height() / MAP_SIZE[1])

    @property
    def _box(self) -> QRectF:
        box = QRectF(0, 0, MAP_SIZE[0] * self._scale, MAP_SIZE[1] * self._scale)
        box.moveCenter(QRectF(self.rect()).center())
        return box

    def _show_at(self, place: Place) -> None:
        self.stops = [it._replace(place=place) if it.stage == self.chosen else it for it in self.stops]
        self.update()


def _shifted(place: Place, across: float, down: float) -> Place:
    """Kept where the player can see it."""
    x = max(MARK_RADIUS, min(place[0] + across, MAP_SIZE[0] - MARK_RADIUS))
    return round(x), round(max(MARK_RADIUS, min(place[1] + down, MAP_PANEL_TOP - MARK_RADIUS)))
