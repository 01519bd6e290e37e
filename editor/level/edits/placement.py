"""What the game knows about putting things down: where they settle, and what belongs together."""

from collections.abc import Iterable

from common.tmx import Area, Box, MapObject, Point
from common.vocabulary import BOSS_ROOM, SPAWN, WAYPOINT
from editor.level.graphics.view import meet
from editor.level.model.catalogue import Placeable, Rest
from editor.level.model.layer_targets import outside, refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from game.language import _
from game.scene import SCREEN

PATROL_KEYS = "patrol_left", "patrol_right"

_CELLS_DOWN = {Rest.GROUND: 12, Rest.NEAR_GROUND: 2}
_CELLS_UP = 4
# As shares of the room. The low ones bring the boss within reach of the sword.
_WAYPOINTS = ((0.15, 0.95), (0.3, 0.6), (0.5, 0.9), (0.7, 0.6), (0.85, 0.95))


def settle(session: MapSession, placeable: Placeable, point: Point, *, snap: bool = True) -> Point:
    """Where a thing goes if it is put down at `point`: on the ground below, or else in that cell."""
    width, height = session.tmx.tile_width, session.tmx.tile_height
    column, row = int(point[0] // width), int(point[1] // height)
    if placeable.rest is Rest.CELL:
        return (column + 0.5) * width, (row + 0.5) * height
    if not snap:
        return round(point[0]), round(point[1])
    if placeable.rest is not Rest.AIR:
        shaft = Area(column, row - _CELLS_UP, 1, _CELLS_UP + _CELLS_DOWN[placeable.rest] + 1)
        solid = session.solid(shaft)[:, 0]
        way = range(_CELLS_UP - 1, -1, -1) if solid[_CELLS_UP] else range(_CELLS_UP, len(solid) - 1)
        row = next((shaft.y + index for index in way if solid[index + 1] and not solid[index]), row)
    return (column + 0.5) * width, (row + 1) * height


def objection(session: MapSession, placeable: Placeable, point: Point) -> str:
    """Why a thing should not be put down at a settled point, or nothing."""
    tmx = session.tmx
    if reason := outside(tmx, point):
        return reason
    if placeable.rest is Rest.CELL:
        cell = Area(int(point[0] // tmx.tile_width), int(point[1] // tmx.tile_height), 1, 1)
        if session.solid(cell).any():
            return _("A unit cannot stand in a wall")
        box = session.box_of(cell)
        if any(it.placeable and meet(box, Box(*it.feet, 0, 0)) for it in session.object_index.within(box)):
            return _("Another unit stands there")
    return ""


def existing(session: MapSession, placeable: Placeable) -> MapObject | None:
    """A map has one spawn, so placing another moves that."""
    return (
        next((it for it in session.tmx.objects if it.kind == SPAWN), None)
        if placeable.kind == SPAWN
        else None
    )


def usual_room(session: MapSession, point: Point) -> Box:
    """A room that fits the screen, standing on the ground under `point`."""
    width, height = session.tmx.tile_width, session.tmx.tile_height
    columns, rows = max(SCREEN[0] // width - 2, 3), max(SCREEN[1] // height - 3, 3)
    x, y = settle(session, session.catalogue[SPAWN], point)
    cells = Area(int(x // width) - columns // 2, int(y // height) - rows, columns, rows)
    return session.box_of(cells if session.tmx.infinite else cells.intersection(session.tmx.bounds))


def waypoints_for(room: Box) -> list[Point]:
    return [(round(room.x + x * room.width), round(room.y + y * room.height)) for x, y in _WAYPOINTS]


def in_room(session: MapSession, room: ObjectItem) -> list[ObjectItem]:
    """A boss room's waypoints and boss."""
    inside = session.object_index.within(room.box) if room.kind == BOSS_ROOM else []
    belong = [it for it in inside if it.placeable and (it.kind == WAYPOINT or it.placeable.needs_room)]
    return [it for it in belong if meet(room.box, Box(*it.feet, 0, 0))]


def resize(item: ObjectItem, box: Box, contents: Iterable[ObjectItem]) -> None:
    """What is in it keeps its place in proportion, unless its layer refuses."""
    old = item.box
    item.thing.set_box(box)
    for it in contents if box != old else ():
        if not refusal([it.thing.layer]):
            across, down = (it.feet[0] - old.x) / (old.width or 1), (it.feet[1] - old.y) / (old.height or 1)
            it.thing.move_to((round(box.x + across * box.width), round(box.y + down * box.height)))


def with_contents(session: MapSession, things: Iterable[MapObject]) -> list[MapObject]:
    """A boss room is moved, copied and deleted together with what belongs in it."""
    things = list(things)
    contents = [it.thing for room in session.object_index.of(things) for it in in_room(session, room)]
    return list(dict.fromkeys([*things, *contents]))
