"""What collides, in a colour for each row of the table."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from common.tmx import Area
from editor import theme
from editor.level.graphics.view import View, meet
from editor.level.model.session import MapSession
from editor.level.overlays.overlay import pen
from game.language import _
from game.wording import name_of

_SMALLEST_EXACT = 4  # Pixels to a cell.
_FILL, _FAINT_FILL, _VEIL = 150, 70, 90
_MARGIN, _GAP = 8, 6


def draw_collisions(painter: QPainter, view: View, session: MapSession, cells: Area) -> set[str]:
    """Returns the rows that there are in and around those cells."""
    collisions, rows = session.collisions, set[str]()
    is_exact = _is_exact(view, session)
    painter.fillRect(painter.window(), theme.faded(theme.CANVAS, _VEIL))  # So that no art passes for a mark.
    for chunk in collisions.chunks(cells) if cells.size else ():
        whole, paths = chunk.exact if is_exact else (chunk.rough, {})
        if whole.rows:
            painter.setOpacity(_FILL / 255)
            painter.drawImage(view.rect(*session.box_of(chunk.area)), whole.image)
            painter.setOpacity(1)
        for row_id, path in paths.items():
            _draw_path(painter, view, path, collisions.colours[row_id], _FILL)
        rows.update(whole.rows, paths)
    for it in () if collisions.is_battle else collisions.objects.values():
        if meet(it.box, view.visible):
            _draw_path(painter, view, it.path, collisions.colours[it.row_id], _FILL)
            rows.add(it.row_id)
    return rows


def draw_disguised(painter: QPainter, view: View, session: MapSession, cells: Area) -> None:
    """Terrain that hides looks like any wall, so it is marked while it is in hand."""
    material = session.terrain_material if session.paints_terrain else None
    if material and session.balance.terrain[material.row_id].hides and _is_exact(view, session):
        for chunk in session.collisions.chunks(cells):
            if path := chunk.exact[1].get(material.row_id):
                _draw_path(painter, view, path, session.collisions.colours[material.row_id], _FAINT_FILL)


def draw_terrain_objects(painter: QPainter, view: View, session: MapSession) -> None:
    """The game draws nothing for a bare shape, so these show even while the overlay is off."""
    collisions = session.collisions
    for item in session.object_index.within(view.visible) if collisions.objects else ():
        if (it := collisions.objects.get(item.thing)) and item.thing.shape != "tile":
            _draw_path(painter, view, it.path, collisions.colours[it.row_id], _FAINT_FILL)


def draw_legend(painter: QPainter, session: MapSession, rows: set[str]) -> None:
    colours, metrics = session.collisions.colours, painter.fontMetrics()
    lines = [(name_of(row, it), colours[it]) for it, row in session.balance.terrain.items() if it in rows]
    lines = lines or [(_("Nothing collides here"), theme.CANVAS)]
    side = metrics.height()
    width = max(metrics.horizontalAdvance(name) for name, _colour in lines) + side + 3 * _GAP
    plate = QRectF(painter.window().width() - _MARGIN - width, _MARGIN, width, len(lines) * side + 2 * _GAP)
    painter.fillRect(plate, theme.faded(theme.CANVAS, 225))
    painter.setPen(theme.TEXT)
    for index, (name, colour) in enumerate(lines):
        swatch = QRectF(plate.x() + _GAP, plate.y() + _GAP + index * side, side, side)
        painter.fillRect(swatch.adjusted(2, 2, -2, -2), colour)
        painter.drawText(
            QRectF(swatch.right() + _GAP, swatch.y(), width, side), Qt.AlignmentFlag.AlignVCenter, name
        )


def _is_exact(view: View, session: MapSession) -> bool:
    return not session.collisions.is_battle and session.tmx.tile_width * view.zoom >= _SMALLEST_EXACT


def _draw_path(painter: QPainter, view: View, path: QPainterPath, colour: QColor, fill: int) -> None:
    outline = view.transform.map(path)
    painter.fillPath(outline, theme.faded(colour, fill))
    painter.strokePath(outline, pen(colour))
