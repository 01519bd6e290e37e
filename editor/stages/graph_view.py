"""The widget that shows the campaign's graph, and takes the mouse and the arrow keys."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from editor import theme
from editor.stages.graph import GAP, Graph, Kind, Node
from editor.stages.graph_painting import draw_arrow, draw_card
from editor.stages.summaries import MapSummaries

_DIRECTIONS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class GraphView(QWidget):
    chosen_changed = Signal()
    opened = Signal(object)
    dropped = Signal(object, str, int)
    """A map's node, with the mode and the index of the stage that it goes before. No mode: the other maps."""
    pointed_at = Signal(QPoint)
    """A place that should be in view."""

    def __init__(self, summaries: MapSummaries) -> None:
        super().__init__()
        self._summaries = summaries
        self.graph = Graph()
        self.chosen: Node | None = None
        self.faults: dict[Node, str] = {}
        self._pressed_at: QPoint | None = None
        self._dragged_to: QPoint | None = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_graph(self, graph: Graph, faults: dict[Node, str]) -> None:
        self.graph, self.faults = graph, faults
        self.setMinimumSize(*graph.size)
        self.update()

    def choose(self, node: Node | None) -> None:
        if node != self.chosen:
            self.chosen = node
            self.update()
            self.chosen_changed.emit()
            if node:
                self.setAccessibleDescription(self.graph.cards[node].title)
                self.pointed_at.emit(self.graph.cards[node].box.center())

    def node_at(self, point: QPoint) -> Node | None:
        cards = self.graph.cards.items()
        return next(
            (node for node, it in cards if it.box.contains(point) and node.kind is not Kind.HEADING), None
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        cards = self.graph.cards
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.CANVAS)
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            for start, end, way in self.graph.arrows:
                draw_arrow(painter, cards[start].box, cards[end].box, way, on_right=start.index < 0)
            for node, card in cards.items():
                if card.box.adjusted(-GAP, -GAP, GAP, GAP).intersects(event.rect()):
                    self._draw(painter, node)
            if self.chosen and self._pressed_at and self._dragged_to:
                if place := self._place_at(self._dragged_to):
                    painter.fillRect(place[2], theme.ACCENT)
                painter.setOpacity(0.7)
                painter.translate(self._dragged_to - self._pressed_at)
                self._draw(painter, self.chosen)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            node = self.node_at(event.pos())
            lines = (
                (self.graph.cards[node].title, self.graph.cards[node].note, self.faults.get(node, ""))
                if node
                else ()
            )
            QToolTip.showText(event.globalPos(), theme.plain_tip("\n".join(filter(None, lines))), self)
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        node = self.node_at(point := event.position().toPoint())
        self.choose(node)
        drags = node and node.path and event.button() is Qt.MouseButton.LeftButton
        self._hold(point if drags else None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, start = event.position().toPoint(), self._pressed_at
        if start and (
            self._dragged_to or (point - start).manhattanLength() > QApplication.startDragDistance()
        ):
            self._dragged_to = point
            self.pointed_at.emit(point)
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        place = self._place_at(self._dragged_to) if self._dragged_to else None
        self._hold(None)
        if place and self.chosen:
            self.dropped.emit(self.chosen, *place[:2])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if node := self.node_at(event.position().toPoint()):
            self.opened.emit(node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _DIRECTIONS:
            self.choose(self._neighbour(*_DIRECTIONS[key]))
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.chosen:
            self.opened.emit(self.chosen)
        elif key is Qt.Key.Key_Escape:
            self._hold(None)
        else:
            super().keyPressEvent(event)

    def _draw(self, painter: QPainter, node: Node) -> None:
        summary = self._summaries.known.get(node.path) if node.path else None
        draw_card(
            painter,
            node,
            self.graph.cards[node],
            summary,
            chosen=node == self.chosen,
            faulty=node in self.faults,
        )

    def _hold(self, point: QPoint | None) -> None:
        self._pressed_at, self._dragged_to = point, None
        self.update()

    def _place_at(self, point: QPoint) -> tuple[str, int, QRect] | None:
        """The mode and the index that a drop here means, and the mark that shows it."""
        mode = next((name for name, it in self.graph.columns.items() if point.x() in it), None)
        if mode is None:
            return None
        boxes = {node: it.box for node, it in self.graph.cards.items() if node.mode == mode}
        index = sum(node.kind is Kind.STAGE and it.center().y() < point.y() for node, it in boxes.items())
        heading = next(iter(boxes.values()))
        below = (it.top() for node, it in boxes.items() if node.index == index or node.kind is Kind.END)
        y = min(below) - GAP // 2 if mode else heading.bottom() + GAP // 4
        return mode, index, QRect(heading.x(), y - 1, heading.width(), 3)

    def _neighbour(self, across: int, down: int) -> Node | None:
        centres = {
            node: it.box.center() for node, it in self.graph.cards.items() if node.kind is not Kind.HEADING
        }
        if self.chosen not in centres:
            return next(iter(centres), None)
        assert self.chosen
        offsets = {node: it - centres[self.chosen] for node, it in centres.items()}
        ahead = {node: it for node, it in offsets.items() if it.x() * across + it.y() * down > GAP}
        return min(
            ahead, key=lambda node: 4 * abs(ahead[node].x()) + abs(ahead[node].y()), default=self.chosen
        )
