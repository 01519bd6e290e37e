"""One page of the palette."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QMimeData, QRect, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QIcon, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem, QWidget

from editor import theme
from editor.level.model.catalogue import THING_MIME_TYPE

ICON_SIDE = 48
SCROLL_BAR_ROOM = 14

_NARROWEST_CELL, _WIDEST_CELL = 72, 144
_TEXT_MARGIN = 4
_FONT_SCALE = 0.88
_HEADING = object()


@dataclass(frozen=True, slots=True)
class PaletteItem:
    key: object
    """A thing's class, a terrain's material, or for a prop its tileset and name."""
    name: str
    tip: str
    icon: QIcon
    take: Callable[[], None]
    group: str = ""
    """The heading that it comes under."""


class PalettePage(QListWidget):
    """Items as a grid of pictures. A thing can also be dragged from here to the canvas."""

    taken = Signal()

    def __init__(self) -> None:
        super().__init__()
        font = self.font()
        font.setPointSizeF(font.pointSizeF() * _FONT_SCALE)
        self.setFont(font)
        self.setWordWrap(True)
        self.palette_items: Sequence[PaletteItem] = ()
        self._header: QWidget | None = None
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setIconSize(QSize(ICON_SIDE, ICON_SIDE))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setDragEnabled(True)
        self.setStyleSheet(
            f"QListView::item:selected {{ background: {theme.SELECTED.name()}; border-radius: 4px; }}"
        )
        self.itemClicked.connect(self._take)
        self.itemActivated.connect(self._take)

    def set_header(self, header: QWidget) -> None:
        """It stays above the items, and takes no room while it is hidden."""
        self._header = header
        header.setParent(self)

    def set_items(self, palette_items: Sequence[PaletteItem]) -> None:
        self.palette_items = palette_items = list(_with_headings(palette_items))
        scrolled = self.verticalScrollBar().value()
        self.clear()
        for palette_item in palette_items:
            if palette_item.key is _HEADING:
                heading = QListWidgetItem(palette_item.name, self)
                heading.setFlags(Qt.ItemFlag.NoItemFlags)
                heading.setForeground(theme.MUTED)
                heading.setBackground(theme.PANEL)
                continue
            item = QListWidgetItem(palette_item.icon, palette_item.name, self)
            item.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            item.setToolTip(theme.plain_tip(f"{palette_item.name}\n{palette_item.tip}"))
            item.setFlags(
                item.flags()
                if isinstance(palette_item.key, str)
                else item.flags() & ~Qt.ItemFlag.ItemIsDragEnabled
            )
        self._arrange()
        self.verticalScrollBar().setValue(scrolled)

    def mark(self, key: object) -> None:
        self.setCurrentRow(
            next((row for row, palette_item in enumerate(self.palette_items) if palette_item.key == key), -1)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag, contents = QDrag(self), QMimeData()
        contents.setData(THING_MIME_TYPE, str(self.palette_items[self.currentRow()].key).encode())
        drag.setMimeData(contents)
        drag.exec(Qt.DropAction.CopyAction)

    def _arrange(self) -> None:
        """Columns are as wide as the longest word, and each row is as tall as its longest name."""
        if header := self._header:
            room = 0 if header.isHidden() else header.sizeHint().height() + 2 * _TEXT_MARGIN
            self.setViewportMargins(0, room, 0, 0)
            header.setGeometry(
                _TEXT_MARGIN,
                _TEXT_MARGIN,
                self.width() - SCROLL_BAR_ROOM - 2 * _TEXT_MARGIN,
                header.sizeHint().height(),
            )
        metrics, names = self.fontMetrics(), [palette_item.name for palette_item in self.palette_items]
        longest = max((metrics.horizontalAdvance(word) for name in names for word in name.split()), default=0)
        narrowest = min(max(longest + 2 * _TEXT_MARGIN, _NARROWEST_CELL), _WIDEST_CELL)
        room = max(self.width() - SCROLL_BAR_ROOM, narrowest)
        columns = room // narrowest
        text_room = QRect(0, 0, room // columns - 2 * _TEXT_MARGIN, 0)
        heights = [metrics.boundingRect(text_room, Qt.TextFlag.TextWordWrap, it).height() for it in names]
        for is_heading, run in groupby(
            range(self.count()), lambda it: self.palette_items[it].key is _HEADING
        ):
            indexes = list(run)
            for line in (indexes[first : first + columns] for first in range(0, len(indexes), columns)):
                size = QSize(room // columns, ICON_SIDE + max(heights[it] for it in line) + 2 * _TEXT_MARGIN)
                for index in line:
                    self.item(index).setSizeHint(
                        QSize(room, metrics.height() + _TEXT_MARGIN) if is_heading else size
                    )

    def _take(self, item: QListWidgetItem) -> None:
        self.palette_items[self.row(item)].take()
        self.taken.emit()


def _with_headings(palette_items: Sequence[PaletteItem]) -> Iterator[PaletteItem]:
    for group, members in groupby(palette_items, lambda it: it.group):
        if group:
            yield PaletteItem(_HEADING, group, "", QIcon(), lambda: None)
        yield from members
