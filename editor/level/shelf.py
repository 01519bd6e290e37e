"""One page of the palette."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QIcon, QResizeEvent
from PySide6.QtWidgets import QListView, QListWidget, QListWidgetItem

from editor import theme

THING_MIME_TYPE = "application/x-moonspire-thing"
ICON_SIDE = 48
SCROLL_BAR_ROOM = 14

_NARROWEST_CELL = 72


@dataclass(frozen=True, slots=True)
class Offer:
    key: object
    """A thing's class, a `Ground`, or for a prop its tileset and name."""
    name: str
    tip: str
    icon: QIcon
    take: Callable[[], None]


class Shelf(QListWidget):
    """Offers as a grid of pictures. A thing can also be dragged from here to the canvas."""

    taken = Signal()

    def __init__(self, lines: int) -> None:
        """Each name has room for so many `lines`."""
        super().__init__()
        self._lines = lines
        self.setWordWrap(lines > 1)
        self.offers: Sequence[Offer] = ()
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

    def stock(self, offers: Sequence[Offer]) -> None:
        self.offers = offers
        scrolled = self.verticalScrollBar().value()
        self.clear()
        for offer in offers:
            item = QListWidgetItem(offer.icon, offer.name, self)
            item.setToolTip(theme.plain_tip(f"{offer.name}\n{offer.tip}"))
            item.setFlags(
                item.flags() if isinstance(offer.key, str) else item.flags() & ~Qt.ItemFlag.ItemIsDragEnabled
            )
        self._arrange()
        self.verticalScrollBar().setValue(scrolled)

    def mark(self, key: object) -> None:
        self.setCurrentRow(next((row for row, offer in enumerate(self.offers) if offer.key == key), -1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def startDrag(self, actions: Qt.DropAction) -> None:
        drag, contents = QDrag(self), QMimeData()
        contents.setData(THING_MIME_TYPE, str(self.offers[self.currentRow()].key).encode())
        drag.setMimeData(contents)
        drag.exec(Qt.DropAction.CopyAction)

    def _arrange(self) -> None:
        room = max(self.width() - SCROLL_BAR_ROOM, _NARROWEST_CELL)
        size = QSize(
            room // (room // _NARROWEST_CELL), ICON_SIDE + self._lines * self.fontMetrics().height() + 10
        )
        self.setGridSize(size)
        for row in range(self.count()):
            self.item(row).setSizeHint(size - QSize(2, 2))

    def _take(self, item: QListWidgetItem) -> None:
        self.offers[self.row(item)].take()
        self.taken.emit()
