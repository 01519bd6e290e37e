"""What the canvas shows of a battle: its goals, and each unit's role, arrival and stance."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from common.tactics.briefing import cells_under
from common.tmx import Area, Box
from editor import theme
from editor.forms.choices import option_name
from editor.level.graphics.view import View
from editor.level.model.object_items import ObjectItem
from editor.level.model.objective import part_of
from editor.level.model.session import MapSession
from editor.level.overlays.overlay import draw_label

_ICONS, _ARRIVAL = "status", "arrival"
_ICON_SIDE = 11
_WORDS_FROM = 28  # Pixels to a cell.


def cell_box(session: MapSession, item: ObjectItem) -> Box:
    tmx, (x, y) = session.tmx, item.thing.centre
    return session.box_of(Area(int(x // tmx.tile_width), int(y // tmx.tile_height), 1, 1))


def draw_goal(painter: QPainter, view: View, session: MapSession, item: ObjectItem, seen: Area) -> None:
    """On each cell that counts."""
    tmx, box, picture = session.tmx, item.box, item.placeable and item.placeable.sample
    edges = round(box.x), round(box.y), round(box.right), round(box.bottom)
    size, within = (tmx.tile_width, tmx.tile_height), (range(seen.x, seen.right), range(seen.y, seen.bottom))
    boxes = [session.box_of(Area(*cell, 1, 1)) for cell in cells_under(edges, size, *within)]
    for it in boxes or [cell_box(session, item)]:
        painter.fillRect(view.rect(*it), theme.faded(theme.GOOD, 45))
        if picture:
            middle = it.x + it.width / 2, it.y + it.height / 2
            painter.drawImage(view.rect(*picture.box_at(middle)), picture.image)


def draw_part(painter: QPainter, view: View, session: MapSession, item: ObjectItem) -> None:
    """The role at the cell's top left, the round at its top right, and the stance under it."""
    part, cell = part_of(item.thing), view.rect(*cell_box(session, item))
    side, has_room = _ICON_SIDE * max(round(view.zoom), 1), cell.width() >= _WORDS_FROM
    if part.role:
        _draw_badge(painter, cell.topLeft(), _icon(session, part.role), side, "")
    if (part.round or 1) > 1:
        _draw_badge(painter, cell.topRight(), _icon(session, _ARRIVAL), side, str(part.round) * has_room)
    if part.stance and has_room:
        foot = QPointF(cell.center().x(), cell.bottom() + painter.fontMetrics().height() - 2)
        draw_label(painter, foot, option_name(part.stance), theme.WARNING)


def _icon(session: MapSession, name: str) -> QImage | None:
    picture = session.look_images.frame(_ICONS, name, whole=True)
    return picture and picture.image


def _draw_badge(painter: QPainter, centre: QPointF, icon: QImage | None, side: int, text: str) -> None:
    metrics = painter.fontMetrics()
    height = max(side + 4, metrics.height())
    plate = QRectF(0, 0, side + 4 + (metrics.horizontalAdvance(text) + 3 if text else 0), height)
    plate.moveTopLeft((centre - QPointF(side / 2 + 2, height / 4)).toPoint())
    painter.fillRect(plate, theme.faded(theme.CANVAS, 215))
    if icon:
        tall = side * icon.height() / icon.width()
        painter.drawImage(QRectF(plate.x() + 2, round(plate.center().y() - tall / 2), side, tall), icon)
    painter.setPen(theme.TEXT)
    painter.drawText(plate.adjusted(side + 3, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
