"""What the canvas draws over the game's picture of a map."""

from enum import Flag, auto

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from common.balance import Balance
from common.measures import SUBPIXELS
from common.text import N_, plain_name
from common.tmx import Area, Box, TileLayer
from common.vocabulary import SPAWN
from editor import theme
from editor.forms.choices import difficulty_names
from editor.level.graphics.looks import draw_looks
from editor.level.graphics.view import View, grown, meet
from editor.level.model.catalogue import Group, Rest
from editor.level.model.enemy_ranges import EnemyRange
from editor.level.model.object_items import MARKER, ObjectItem
from editor.level.model.objective import part_of, team_of
from editor.level.model.session import MapSession
from editor.level.overlays.battle_marks import cell_box, draw_goal, draw_part
from editor.level.overlays.collision_marks import (
    draw_collisions,
    draw_disguised,
    draw_legend,
    draw_terrain_objects,
)
from editor.level.overlays.device_marks import draw_travels, draw_wires
from editor.level.overlays.overlay import draw_frame, draw_label, pen
from game.language import _
from game.scene import SCREEN
from game.scenes.platform.camera import frame_at
from game.wording import name_of

_SMALLEST_GRID = 10
_NAMES_FROM_ZOOM = 1
_AREA_NAMES_FROM_ZOOM = 0.5  # Nothing but its name tells a trigger from an arena.
_REACH_FROM_ZOOM = 0.5
_REACH_FROM_AFAR = 320  # An enemy this far out of view may still patrol or shoot into it.
_MOST_IN_DETAIL = 12
_LABEL_HEIGHT = 22
_ABSENT_OPACITY = 0.6  # Of a unit that comes later, and of a thing that is only on one difficulty.
TEAM_COLOURS = {"ally": QColor("#62b4ff"), "enemy": theme.ERROR}
_FIRE = QColor("#ff8a3d")
_SKULLS = QColor("#cfe6ff")
_ZONE_NAMES = {
    "touch": N_("Touch"),
    "skull": N_("Skulls"),
    "fireball": N_("Fireballs"),
    "column": N_("Column of fire"),
    "breath": N_("Fire breath"),
}


class Shown(Flag):
    GRID = auto()
    REACH = auto()
    CAMERA = auto()
    SOLID = auto()
    PARALLAX = auto()
    USUAL = GRID | REACH | CAMERA


def draw_marks(painter: QPainter, view: View, session: MapSession, shown: Shown) -> None:
    selected = session.selected
    detailed = selected if len(selected) <= _MOST_IN_DETAIL else []
    if Shown.SOLID in shown:
        colliding = draw_collisions(painter, view, session, _cells_in_view(view, session))
    else:
        draw_disguised(painter, view, session, _cells_in_view(view, session))
    _shade_outside(painter, view, session)
    if Shown.GRID in shown:
        _draw_grid(painter, view, session)
    if session.document.mode == "platform":
        shows_all = Shown.REACH in shown and view.zoom >= _REACH_FROM_ZOOM
        near = session.object_index.within(grown(view.visible, _REACH_FROM_AFAR)) if shows_all else []
        for item in dict.fromkeys([*near, *detailed]):
            if (enemy_range := session.enemy_ranges.of(item)) and meet(enemy_range.extent, view.visible):
                _draw_range(painter, view, session.balance, enemy_range, item in detailed)
        if Shown.CAMERA in shown:
            _draw_camera(painter, view, session, detailed)
    items = session.object_index.within(grown(view.visible, MARKER / view.zoom))
    for item in items:
        _draw_item(painter, view, session, item)
    if session.document.mode == "platform":
        things = {it.thing for it in detailed}
        draw_travels(painter, view, session, things)
        draw_wires(painter, view, session, things)
    draw_terrain_objects(painter, view, session)
    for item in (it for it in items if it.placeable and it.placeable.rest is Rest.CELL):
        draw_part(painter, view, session, item)
    for item in selected:
        draw_frame(painter, view.rect(*item.frame(view)), theme.ACCENT, fill=0 if item.is_shape else 40)
    if held := session.selected_tiles:
        _draw_selected_tiles(painter, view, session, *held)
    if Shown.SOLID in shown:
        draw_legend(painter, session, colliding)


def draw_names(painter: QPainter, view: View, session: MapSession) -> None:
    """Painted after the overlays, whose colours would hide them."""
    if view.zoom >= _AREA_NAMES_FROM_ZOOM:
        for item in session.object_index.within(grown(view.visible, MARKER / view.zoom)):
            _draw_name(painter, view, item)
    if len(session.selected) == 1 and (difficulty := session.devices.only_on(session.selected[0].thing)):
        rect, names = view.rect(*session.selected[0].frame(view)), difficulty_names(session.balance)
        text = _("Only on {difficulty}").format(difficulty=names.get(difficulty, difficulty))
        draw_label(painter, QPointF(rect.center().x(), rect.bottom() + _LABEL_HEIGHT), text)


def draw_marker(painter: QPainter, centre: QPointF, colour: QColor) -> None:
    corners = ((0, -MARKER), (MARKER, 0), (0, MARKER), (-MARKER, 0))
    painter.setPen(pen(theme.CANVAS))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([centre + QPointF(*corner) for corner in corners]))


def colour_of(session: MapSession, item: ObjectItem) -> QColor:
    """Blue for the player's side, red for enemies, amber for the rest that the game knows."""
    if item.placeable is None:
        return theme.MUTED
    if item.placeable.rest is Rest.CELL:
        return TEAM_COLOURS[team_of(session, item.thing)]
    if item.kind == SPAWN:
        return TEAM_COLOURS["ally"]
    return TEAM_COLOURS["enemy"] if item.kind in session.balance.units else theme.WARNING


def _cells_in_view(view: View, session: MapSession) -> Area:
    tmx, (x, y, width, height) = session.tmx, view.visible
    across, down = tmx.tile_width, tmx.tile_height
    cells = Area.around(Box(x / across, y / down, width / across, height / down))
    return cells if tmx.infinite else cells.intersection(tmx.bounds)


def _shade_outside(painter: QPainter, view: View, session: MapSession) -> None:
    if session.tmx.infinite:
        return
    inside, window = view.rect(*session.tmx.pixel_bounds), QRectF(painter.window())
    seen = inside.intersected(window)
    strips = (
        QRectF(0, 0, window.width(), seen.top()),
        QRectF(0, seen.bottom(), window.width(), window.height() - seen.bottom()),
        QRectF(0, seen.top(), seen.left(), seen.height()),
        QRectF(seen.right(), seen.top(), window.width() - seen.right(), seen.height()),
    )
    for strip in strips:
        painter.fillRect(strip, theme.CANVAS)
    draw_frame(painter, inside, theme.DISABLED)


def _draw_grid(painter: QPainter, view: View, session: MapSession) -> None:
    width, height = session.tmx.tile_width * view.zoom, session.tmx.tile_height * view.zoom
    cells = _cells_in_view(view, session)
    if min(width, height) < _SMALLEST_GRID or not cells.size:
        return
    rect, thickness = view.rect(*session.box_of(cells)), 1 / painter.device().devicePixelRatioF()
    colour = theme.faded(theme.TEXT, 20)
    for column in range(cells.width):
        painter.fillRect(QRectF(rect.x() + column * width, rect.y(), thickness, rect.height()), colour)
    for row in range(cells.height):
        painter.fillRect(QRectF(rect.x(), rect.y() + row * height, rect.width(), thickness), colour)


def zone_name(balance: Balance, name: str) -> str:
    return _(_ZONE_NAMES[name]) if name in _ZONE_NAMES else name_of(balance.shots[name], name)


def _draw_range(
    painter: QPainter, view: View, balance: Balance, enemy_range: EnemyRange, is_selected: bool
) -> None:
    for name, zone in enemy_range.zones.items():
        colour, outline = _SKULLS if name == "skull" else _FIRE, view.transform.map(zone)
        painter.fillPath(outline, theme.faded(colour, 55 if is_selected else 22))
        if is_selected:
            painter.strokePath(outline, pen(theme.faded(colour, 200)))
            seen = outline.boundingRect().intersected(QRectF(painter.window()))
            text = zone_name(balance, name)
            if seen.width() > 3 * seen.height():
                draw_label(painter, QPointF(seen.left() + seen.width() / 4, seen.top()), text, colour)
            elif seen.isValid():
                draw_label(painter, seen.center(), text, colour)
    if enemy_range.patrol:
        line = [view.point(*point) for point in enemy_range.patrol_line]
        painter.setPen(pen(theme.faded(theme.GOOD, 255 if is_selected else 170), 1 + is_selected))
        post = QPointF(0, 4)
        painter.drawPolyline(line)
        painter.drawLines([QLineF(end - post, end + post) for end in (line[0], line[-1])])


def _draw_camera(painter: QPainter, view: View, session: MapSession, selected: list[ObjectItem]) -> None:
    """What the player sees from the selected thing, or else from the spawn."""
    things = [it for it in selected if it.placeable and not it.is_shape]
    near = things or (
        it for it in session.object_index.within(grown(view.visible, SCREEN[0])) if it.kind == SPAWN
    )
    if item := next(iter(near), None):
        x, y, width, height = (side * SUBPIXELS for side in session.tmx.pixel_bounds)
        rect = view.rect(*frame_at(*item.feet, (x, y, x + width, y + height)), *SCREEN)
        draw_frame(painter, rect, theme.faded(theme.TEXT, 120), dashed=True)
        if view.zoom >= _NAMES_FROM_ZOOM:
            draw_label(painter, QPointF(rect.center().x(), rect.bottom() - 2), _("Camera"), theme.MUTED)


def _draw_item(painter: QPainter, view: View, session: MapSession, item: ObjectItem) -> None:
    placeable = item.placeable
    if placeable and placeable.rest is Rest.CELL:
        is_late, cell = (part_of(item.thing).round or 1) > 1, view.rect(*cell_box(session, item))
        draw_frame(painter, cell.adjusted(1, 1, -1, -1), colour_of(session, item), fill=60, dashed=is_late)
        painter.setOpacity(_ABSENT_OPACITY if is_late else 1)
    elif placeable and placeable.group is Group.OBJECTIVE:
        draw_goal(painter, view, session, item, _cells_in_view(view, session))
    device = session.devices.of(item.thing) if placeable and placeable.device else None
    if device and session.devices.only_on(item.thing):
        draw_frame(painter, view.rect(*item.frame(view)), theme.MUTED, dashed=True)
        painter.setOpacity(_ABSENT_OPACITY)
    if device and device.images:
        draw_looks(painter, view, device.images)
    elif placeable and placeable.picture:
        painter.drawImage(view.rect(*item.box), placeable.picture.image)
    elif item.is_marker:
        draw_marker(painter, view.point(*item.feet), colour_of(session, item))
    elif item.thing.shape != "tile" and not _lies_under_travel(session, item):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not (placeable and placeable.is_rectangle))
        painter.strokePath(view.transform.map(item.path), pen(colour_of(session, item), 1 + bool(placeable)))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        if item.thing.shape == "text":
            _draw_text(painter, view, item)
    painter.setOpacity(1)


def _lies_under_travel(session: MapSession, item: ObjectItem) -> bool:
    followers = session.devices.followers(item.thing) if item.thing.shape == "polyline" else ()
    return any(session.devices.travelling[it].travel == item.thing.outline for it in followers)


def _draw_text(painter: QPainter, view: View, item: ObjectItem) -> None:
    thing = item.thing
    painter.save()
    painter.setTransform(view.transform.translate(*thing.position).rotate(thing.rotation), combine=True)
    painter.setPen(theme.TEXT)
    painter.drawText(QRectF(0, 0, *thing.size), Qt.TextFlag.TextWordWrap, thing.text)
    painter.restore()


def _draw_name(painter: QPainter, view: View, item: ObjectItem) -> None:
    rect = view.rect(*item.frame(view))
    if item.placeable and item.placeable.is_rectangle and not item.placeable.sample:
        draw_label(painter, QPointF(rect.center().x(), rect.top() - MARKER), item.title, theme.WARNING)
    elif view.zoom < _NAMES_FROM_ZOOM:
        return
    elif item.name and (plain_name(item.name) != item.kind if item.placeable else item.thing.shape != "tile"):
        draw_label(painter, QPointF(rect.center().x(), rect.top() - 2), item.name)


def _draw_selected_tiles(
    painter: QPainter, view: View, session: MapSession, layer: TileLayer, cells: Area
) -> None:
    draw_frame(painter, view.rect(*session.box_of(cells, layer.offset)), theme.ACCENT, fill=50)
