"""The widget that hosts a scene: it shows its picture, and feeds it the keyboard and the mouse."""

import math

import pygame
from PySide6.QtCore import QEvent, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QGuiApplication,
    QImage,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from editor import theme
from editor.jobs import Job
from editor.level.graphics.pictures import to_image
from editor.preview.keys import ask_for_layout, position_of
from game.controls import InputQueue
from game.keyboard import Layout
from game.scene import Scene

_WHEEL_NOTCH = 120
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.MetaModifier
)
_SHADE = QColor(10, 9, 16, 215)


class SceneWidget(QWidget):
    key_pressed = Signal(str)
    """With the key's name in the bindings, just after `input` has been told of it."""
    clicked = Signal(int, int)
    """With the place in the picture, just after `input` has been told of it."""

    def __init__(self) -> None:
        super().__init__(focusPolicy=Qt.FocusPolicy.StrongFocus, mouseTracking=True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(240, 135)
        self.input: InputQueue | None = None
        self.picture = QImage()
        self._caption = ""
        self._surface = pygame.Surface((1, 1), 0, 32)
        self._wheel = 0
        self._key_layout: Layout = {}
        self._layout_job = Job(self)
        self._layout_job.result.connect(self._take_layout)

    def feed(self, input_queue: InputQueue) -> None:
        self.input, input_queue.layout = input_queue, self._key_layout

    def show_scene(self, scene: Scene, blend: float) -> None:
        if self._surface.size != scene.size:
            self._surface = pygame.Surface(scene.size, 0, 32)
        scene.draw(self._surface, blend)
        self.picture = to_image(self._surface)
        self.update()

    def set_caption(self, text: str) -> None:
        """Lines over the middle of the picture."""
        if text != self._caption:
            self._caption = text
            self.update()

    def clear(self) -> None:
        self.input, self.picture = None, QImage()
        self.update()

    @property
    def picture_box(self) -> QRectF:
        """Room is scarce in an editor, so the picture fills it even where the scale is not whole."""
        size = self.picture.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio)
        return QRectF(
            (self.width() - size.width()) // 2,
            (self.height() - size.height()) // 2,
            size.width(),
            size.height(),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.CANVAS)
            if not self.picture.isNull():
                box = self.picture_box
                # Whole pixels first and the remainder smoothly: sharp, with no shimmer as it scrolls.
                whole = math.ceil(box.width() * self.devicePixelRatioF() / self.picture.width())
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, whole <= 3)
                painter.drawImage(
                    box, self.picture.scaled(self.picture.size() * whole) if 1 < whole <= 3 else self.picture
                )
                painter.save()
                self.paint_marks(painter)
                painter.restore()
            if self._caption:
                self._paint_caption(painter)

    def paint_marks(self, painter: QPainter) -> None:
        """Whatever goes over the picture and under the caption."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and self.input and _is_for_the_game(event):
            # Accepting the override keeps the editor's shortcuts, and Tab, from taking the game's keys.
            event.accept()
            if event.type() != QEvent.Type.ShortcutOverride and not event.isAutoRepeat():
                name, down = QKeySequence(event.key()).toString(), event.type() == QEvent.Type.KeyPress
                button = self.input.key(name, down, position_of(event, QGuiApplication.platformName()))
                if down:
                    self.key_pressed.emit(button.name)
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if QGuiApplication.platformName() != "offscreen":  # Which has no keyboard.
            self._layout_job.start([ask_for_layout])

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if self.input:
            self.input.interrupt()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.input and not self.picture.isNull():
            self.input.point(self._place_of(event))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.input and event.button() == Qt.MouseButton.LeftButton:
            self.input.click(True)
            if not self.picture.isNull():
                self.clicked.emit(*self._place_of(event))
        elif self.input and event.button() == Qt.MouseButton.RightButton:
            self.input.right_click()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.input and event.button() == Qt.MouseButton.LeftButton:
            self.input.click(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel += event.angleDelta().y()
        notches = math.trunc(self._wheel / _WHEEL_NOTCH)
        self._wheel -= notches * _WHEEL_NOTCH
        if self.input:
            self.input.scroll(notches)

    def _place_of(self, event: QMouseEvent) -> tuple[int, int]:
        box = self.picture_box
        point = (event.position() - box.topLeft()) * (self.picture.width() / box.width())
        return math.floor(point.x()), math.floor(point.y())

    def _take_layout(self, _task: int, layout: Layout) -> None:
        self._key_layout = layout
        if self.input:
            self.feed(self.input)

    def _paint_caption(self, painter: QPainter) -> None:
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        text: QRect = painter.boundingRect(self.rect().adjusted(32, 0, -32, 0), flags, self._caption)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(theme.BORDER)
        painter.setBrush(_SHADE)
        painter.drawRoundedRect(text.adjusted(-18, -12, 18, 12), 6, 6)
        painter.setPen(theme.TEXT)
        painter.drawText(text, flags, self._caption)


def _is_for_the_game(event: QKeyEvent) -> bool:
    """A release always is, or a key let go while Ctrl is down would stick."""
    is_function_key = Qt.Key.Key_F1 <= event.key() <= Qt.Key.Key_F35
    return event.type() == QEvent.Type.KeyRelease or not (
        is_function_key or event.modifiers() & _COMMAND_KEYS
    )
