"""The buttons that say what a click on the sheet marks: a whole layout, or one piece."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QSizePolicy, QToolButton, QVBoxLayout, QWidget

from common.text import N_
from common.tmx.autotile import AROUND
from editor import theme
from editor.assets.tilesets import layouts
from editor.dialogs import plain_label
from editor.level.model.shapes import Cell
from game.language import _

Brush = Mapping[Cell, int | None]
BY_HAND: Brush = {(0, 0): None}

_LAYOUTS = (
    (N_("3×3 tiles"), layouts.NINE),
    (N_("16 tiles"), layouts.SIXTEEN),
    (N_("47 tiles, as in Godot"), layouts.GODOT),
    (N_("47 tiles, as shipped"), layouts.SHIPPED),
)
_PIECES = layouts.SIXTEEN | {(x + 4, y): it for (x, y), it in layouts.INNER_CORNERS.items()}
_WIDE, _SQUARE = QSize(72, 24), QSize(24, 24)


class Brushes(QWidget):
    chosen = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._group = QButtonGroup(self)
        self.buttons: dict[QToolButton, Brush] = {}
        column, pieces = QVBoxLayout(self), QGridLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addWidget(plain_label(_("Place a whole layout"), muted=True))
        for title, layout in _LAYOUTS:
            column.addWidget(self._button(layout, _(title)))
        column.addSpacing(8)
        column.addWidget(plain_label(_("Or mark tiles as one piece"), muted=True))
        pieces.setSpacing(2)
        for (x, y), pattern in _PIECES.items():
            pieces.addWidget(self._button({(0, 0): pattern}), y, x)
        column.addLayout(pieces)
        column.addSpacing(8)
        column.addWidget(self._button(BY_HAND, _("A tile to place by hand")))
        next(iter(self.buttons)).setChecked(True)
        self._group.buttonClicked.connect(self.chosen)

    @property
    def brush(self) -> Brush:
        return next(brush for button, brush in self.buttons.items() if button.isChecked())

    def _button(self, brush: Brush, title: str = "") -> QToolButton:
        button, size = QToolButton(), _WIDE if title else _SQUARE
        button.setCheckable(True)
        button.setIconSize(size)
        button.setIcon(_icon(brush, size))
        button.setText(title or _("A piece. The light part is ground"))
        if title:
            button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        else:
            button.setToolTip(button.text())
        self._group.addButton(button)
        self.buttons[button] = brush
        return button


def draw_pattern(painter: QPainter, box: QRectF, pattern: int | None, colour: QColor) -> None:
    """Ground in the middle, and each way that it carries on. A tile placed by hand has a frame."""
    cuts = 0, 0.25, 0.75, 1
    parts = (
        AROUND if pattern is None else [(0, 0), *(it for at, it in enumerate(AROUND) if pattern >> at & 1)]
    )
    for dx, dy in parts:
        left, right = (round(box.x() + box.width() * it) for it in cuts[dx + 1 : dx + 3])
        top, bottom = (round(box.y() + box.height() * it) for it in cuts[dy + 1 : dy + 3])
        painter.fillRect(left, top, right - left, bottom - top, colour)


def _icon(brush: Brush, size: QSize) -> QIcon:
    """At twice the size, for dense screens."""
    picture = QPixmap(size * 2)
    picture.fill(Qt.GlobalColor.transparent)
    side = picture.height() // (max(y for _x, y in brush) + 1)
    with QPainter(picture) as painter:
        for (x, y), pattern in brush.items():
            painter.fillRect(box := QRectF(x * side, y * side, side, side), theme.CANVAS)
            draw_pattern(painter, box, pattern, theme.ACCENT)
    return QIcon(picture)
