"""The game's picture of a bout, with hit boxes and shot paths over it."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF

from common.measures import SUBPIXELS, Box
from editor import theme
from editor.preview.scene_widget import SceneWidget
from editor.workshop.practice import Practice
from game.scene import SCREEN

GUARD = QColor("#6cb8ff")
_PATH_STEP = 3  # ticks
_MOST_PATHS = 64


class StageView(SceneWidget):
    floor_chosen = Signal(int)
    """With a place across the stage, in its pixels."""

    def __init__(self) -> None:
        super().__init__()
        self.practice: Practice | None = None
        self.shows_boxes = self.shows_paths = True
        policy = self.sizePolicy()
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return width * SCREEN[1] // SCREEN[0]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.practice and self.practice.is_dummy and event.button() is Qt.MouseButton.LeftButton:
            box = self.picture_box
            across = (event.position().x() - box.x()) * SCREEN[0] / box.width()
            self.floor_chosen.emit(round(min(max(across, 0), SCREEN[0])))

    def paint_marks(self, painter: QPainter) -> None:
        if not self.practice:
            return
        box, (left, top) = self.picture_box, self.practice.scene.view(1)
        painter.setClipRect(box)
        painter.translate(box.topLeft())
        painter.scale(box.width() / SCREEN[0], box.height() / SCREEN[1])
        painter.translate(-left, -top)
        if self.shows_paths:
            _paint_paths(painter, self.practice)
        if self.shows_boxes:
            _paint_boxes(painter, self.practice)


def _paint_paths(painter: QPainter, practice: Practice) -> None:
    """Against the dummy, those still to come are shown faintly."""
    tick = practice.world.tick
    paths = [it for it in practice.seen.paths if practice.is_dummy or it.born + len(it.boxes) > tick]
    live = {it.boxes for it in paths if it.born <= tick < it.born + len(it.boxes)}
    for boxes in list(dict.fromkeys((*live, *(it.boxes for it in paths if it.boxes))))[:_MOST_PATHS]:
        colour = theme.faded(theme.WARNING, 230 if boxes in live else 90)
        painter.setPen(_pen(colour, Qt.PenStyle.DashLine))
        painter.drawPolyline(QPolygonF([_rect(it).center() for it in (*boxes[::_PATH_STEP], boxes[-1])]))
        painter.drawRect(_rect(boxes[-1]))


def _paint_boxes(painter: QPainter, practice: Practice) -> None:
    world = practice.world
    boxes = [(world.hero.hurt_box, theme.GOOD), *((it.box, theme.WARNING) for it in world.hazards)]
    boxes += [(it.box, theme.ERROR if it.tangible else theme.DISABLED) for it in world.enemies]
    if world.hero.attacking:
        boxes.append((world.hero.blade, theme.TEXT))
    for box, colour in boxes:
        painter.setPen(_pen(colour))
        painter.drawRect(_rect(box))
    painter.setPen(_pen(GUARD, width=3))
    for enemy in world.enemies:
        rect = _rect(enemy.box)
        for x in (rect.right() if side > 0 else rect.left() for side in enemy.guarded):
            painter.drawLine(QPointF(x, rect.top()), QPointF(x, rect.bottom()))


def _pen(colour: QColor, style: Qt.PenStyle = Qt.PenStyle.SolidLine, width: int = 1) -> QPen:
    pen = QPen(colour, width, style)
    pen.setCosmetic(True)
    return pen


def _rect(box: Box) -> QRectF:
    left, top, right, bottom = (side / SUBPIXELS for side in box)
    return QRectF(left, top, right - left, bottom - top)
