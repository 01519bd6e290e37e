"""The level editor's part of the status bar: what the mouse would do, where it is, and the zoom."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy

from editor import theme
from editor.dialogs import plain_label
from editor.level.canvas.canvas import Canvas
from editor.level.model.session import MapSession
from editor.level.panels.panel import Connections, LevelPanel
from game.language import _

_WORD_LASTS_MS = 4000


class Status(LevelPanel):
    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self.hint, self.place, self.zoom = (plain_label(muted=True) for _label in range(3))
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        # Fixed widths, so that moving the mouse never lays the window out again.
        for label, longest in ((self.place, _place_text((9999, 999), (99999, 9999))), (self.zoom, "  1600%")):
            label.setFixedWidth(label.fontMetrics().horizontalAdvance(longest))
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._word = QTimer(self, singleShot=True, interval=_WORD_LASTS_MS)
        self._word.timeout.connect(self._clear_message)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(4, 0, 4, 0)
        layout.addWidget(self.hint, 1)
        layout.addWidget(self.place)
        layout.addWidget(self.zoom)

    def set_canvas(self, canvas: Canvas | None) -> None:
        self._canvas = canvas
        self.set_session(canvas.session if canvas else None)

    def say(self, word: str, colour: QColor = theme.TEXT) -> None:
        """It stands in the hint's place for a few seconds."""
        self.hint.setText(word)
        self.hint.setStyleSheet(f"color: {colour.name()}")
        self._word.start()

    def _show_session(self) -> None:
        canvas = self._canvas
        point = canvas and canvas.cursor_position
        if not self._word.isActive():
            self.hint.setText(canvas.hint if canvas else "")
        self.zoom.setText(f"{canvas.zoom:.0%}" if canvas else "")
        if canvas and point:
            tmx, (x, y) = canvas.document.tmx, point
            self.place.setText(_place_text((x // tmx.tile_width, y // tmx.tile_height), (x // 1, y // 1)))
        else:
            self.place.clear()

    def _signals_to_follow(self, session: MapSession) -> Connections:
        follows_mouse = [(self._canvas.pointer_moved, self.refresh)] if self._canvas else []
        return [
            (session.refused, partial(self.say, colour=theme.WARNING)),
            (session.tool_changed, self._clear_message),
            *follows_mouse,
        ]

    def _clear_message(self) -> None:
        self._word.stop()
        self.hint.setStyleSheet("")
        self.refresh()


def _place_text(cell: tuple[float, float], pixel: tuple[float, float]) -> str:
    text = _("cell {column}, {row} · {x}, {y} px")
    return text.format(column=int(cell[0]), row=int(cell[1]), x=int(pixel[0]), y=int(pixel[1]))
