"""What the game knows about putting things down: where they settle, and what belongs together."""

from collections.abc import Collection, Iterable

from common.measures import SUBPIXELS, box_at, subpixels
from common.terrain import Terrain
from common.tmx import Area, Box, MapObject, Point
from common.vocabulary import BOSS_ROOM, SPAWN, WAYPOINT
from editor.level.graphics.view import meet
from editor.level.model.catalogue import Placeable, Rest
from editor.level.model.layer_targets import outside, refusal
from editor.level.model.nearby import layout_in, shapes_in
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from game.language import _
from game.scene import SCREEN

PATROL_KEYS = "patrol_left", "patrol_right"

_CELLS_DOWN = {Rest.GROUND: 12, Rest.NEAR_GROUND: 2}
_CELLS_UP = 4
_TALLEST_GAP = 3  # Times a barrier's usual height.
_FIRST_TRAVEL = 6  # cells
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
    x, floor = (column + 0.5) * width, None
    if placeable.rest is not Rest.AIR:
        shaft = Area(column, row - _CELLS_UP, 1, _CELLS_UP + _CELLS_DOWN[placeable.rest] + 1)
        floor = _floor(fixed_terrain(session, shaft), subpixels(x), subpixels(point[1]))
    return x, (row + 1) * height if floor is None else round(floor / SUBPIXELS)


def fixed_terrain(session: MapSession, cells: Area) -> Terrain:
    """All that collides there but the devices, which may be what is being moved."""
    shapes = shapes_in(session.tmx, session.object_index, cells)
    scenery = [it for it in shapes if it.kind not in session.catalogue]
    return layout_in(session.tmx, session.balance, cells, scenery).stage.terrain


def _floor(terrain: Terrain, x: int, y: int) -> int | None:
    """The floor in a point's cell or under it, or else the top of the ground that it is buried in."""
    top = y - y % terrain.cell_height
    for start in (top, y, *(top - cells * terrain.cell_height for cells in range(1, _CELLS_UP))):
        if not terrain.blocks(probe := box_at(x, start, 2, 1)):
            fall = terrain.drop(probe)
            return None if fall is None else start + fall
    return None


def objection(session: MapSession, placeable: Placeable, point: Point) -> str:
    """Why a thing should not be put down at a settled point, or nothing."""
    return no_footing(session, [point]) if placeable.rest is Rest.CELL else outside(session.tmx, point)


def no_footing(
    session: MapSession, points: Iterable[Point], shift: Point = (0, 0), moving: Collection[MapObject] = ()
) -> str:
    """Why battle units at these points cannot stand `shift` away, or nothing. `moving` block no cell."""
    claimed = set()
    for x, y in points:
        point = x + shift[0], y + shift[1]
        if reason := outside(session.tmx, point):
            return reason
        cell, collisions = _cell_at(session, point), session.collisions
        if session.solid(cell).any():
            return _("A unit cannot stand in a wall")
        ground = collisions.cells_by_row(collisions.cell_level(cell))
        if any(session.balance.terrain[row_id].pit and cells.any() for row_id, cells in ground.items()):
            return _("A unit cannot stand over a pit")
        if cell in claimed or any(it not in moving for it in _units_in(session, cell)):
            return _("Another unit stands there")
        claimed.add(cell)
    return ""


def _units_in(session: MapSession, cell: Area) -> list[MapObject]:
    box = session.box_of(cell)
    units = (it for it in session.object_index.within(box) if it.kind in session.balance.units)
    return [it.thing for it in units if meet(box, Box(*it.feet, 0, 0))]


def unit_points(session: MapSession, things: Iterable[MapObject]) -> list[Point]:
    """Where the battle units among them stand."""
    items = session.object_index.of(things)
    return [it.thing.centre for it in items if it.placeable and it.placeable.rest is Rest.CELL]


def _cell_at(session: MapSession, point: Point) -> Area:
    return Area(int(point[0] // session.tmx.tile_width), int(point[1] // session.tmx.tile_height), 1, 1)


def existing(session: MapSession, placeable: Placeable) -> MapObject | None:
    """A map has one spawn, so placing another moves that."""
    return (
        next((it for it in session.tmx.objects if it.kind == SPAWN), None)
        if placeable.kind == SPAWN
        else None
    )


def usual_box(session: MapSession, placeable: Placeable, point: Point, *, snap: bool = True) -> Box:
    """The rectangle that a click puts down. A barrier fills the gap that it stands in."""
    device = placeable.device
    if device is None:
        is_room = placeable.kind == BOSS_ROOM
        return _usual_room(session, point) if is_room else session.box_of(_cell_at(session, point))
    tmx, (width, height) = session.tmx, device.row.USUAL_SIZE
    if not snap:
        return Box(round(point[0] - width / 2), round(point[1]) - height, width, height)
    column, row = int(point[0] // tmx.tile_width), int(point[1] // tmx.tile_height)
    left = (column - (width - 1) // tmx.tile_width // 2) * tmx.tile_width
    if device.is_floor:
        return _on_map(session, Box(left, row * tmx.tile_height, width, height))
    x, bottom = settle(session, placeable, point)
    if device.is_barrier:
        tallest = _TALLEST_GAP * height
        rows = tallest // tmx.tile_height + 2
        shaft = fixed_terrain(session, Area(column, int(bottom // tmx.tile_height) - rows, 1, rows + 1))
        head = box_at(subpixels(x), subpixels(bottom - 1), 2, 1)
        gap = round(1 - shaft.slide_y(head, -subpixels(tallest)) / SUBPIXELS)
        height = gap if tmx.tile_height <= gap <= tallest and not shaft.blocks(head) else height
        if not device.row.ON_GRID and bottom % tmx.tile_height:  # On a slope it must leave no chink.
            bottom, height = bottom + tmx.tile_height // 2, height + tmx.tile_height // 2
    return _on_map(session, Box(left, bottom - height, width, height))


def first_travel(session: MapSession, placeable: Placeable, box: Box) -> dict[str, int]:
    """Properties that send a new device somewhere clear, if its row would leave it standing still."""
    device, tmx = placeable.device, session.tmx
    handle = device and next((it for it in device.sample.handles() if it.point == it.origin), None)
    if not (device and handle and set(device.handle_keys) <= set(device.row.object_keys)):
        return {}
    width, height = tmx.tile_width, tmx.tile_height
    cells = Area.around(Box(box.x / width, box.y / height, box.width / width, box.height / height))
    terrain = fixed_terrain(
        session, cells.grown(_FIRST_TRAVEL + 3).intersection(tmx.bounds.grown(_FIRST_TRAVEL * tmx.infinite))
    )
    # With room for a rider, so that it stops short of a ceiling.
    left, top, right = subpixels(box.x), subpixels(box.y), subpixels(box.right)
    rider = left, top - device.sample.physics.height, right, top + 1
    across, up = subpixels(_FIRST_TRAVEL * width), subpixels(_FIRST_TRAVEL * height)
    ways = [(0, terrain.slide_y(rider, -up))]
    if not terrain.blocks(rider):
        ways[:0] = [(terrain.slide_x(rider, way * across), 0) for way in (1, -1)]
    x, y = next((it for it in ways if abs(it[0]) * 2 >= across), min(ways, key=lambda it: -abs(sum(it))))
    x, y = (x, y) if x or y else (across, 0)
    return {
        key: value
        for key, value in handle.values(handle.origin[0] + x, handle.origin[1] + y).items()
        if value
    }


def _on_map(session: MapSession, box: Box) -> Box:
    if session.tmx.infinite:
        return box
    bounds = session.tmx.pixel_bounds
    return box._replace(x=max(min(box.x, bounds.right - box.width), bounds.x))


def _usual_room(session: MapSession, point: Point) -> Box:
    """A room that fits the screen, standing on the ground under `point`."""
    width, height = session.tmx.tile_width, session.tmx.tile_height
    columns, rows = max(SCREEN[0] // width - 2, 3), max(SCREEN[1] // height - 3, 3)
    x, y = settle(session, session.catalogue[SPAWN], point)
    cells = Area(int(x // width) - columns // 2, int(y // height) - rows, columns, rows)
    return session.box_of(cells if session.tmx.infinite else cells.intersection(session.tmx.bounds))


def waypoints_for(room: Box) -> list[Point]:
    return [(round(room.x + x * room.width), round(room.y + y * room.height)) for x, y in _WAYPOINTS]


def missing_waypoints(session: MapSession, thing: MapObject, own: Collection[MapObject]) -> list[Point]:
    """What `thing` brings if it completes an arena whose enemy needs waypoints. `own` do not count."""
    for item in session.object_index.of([thing]):
        for arena in filter(_is_arena, session.object_index.within(item.box)):
            inside = [it for it in _inside(session, arena) if it.thing not in own]
            needy = [it for it in inside if it.placeable and it.placeable.needs_waypoints]
            if needy and item in (arena, *needy) and all(it.kind != WAYPOINT for it in inside):
                return waypoints_for(arena.box)
    return []


def _is_arena(item: ObjectItem) -> bool:
    return bool(item.placeable and item.placeable.device and item.placeable.device.sample.room)


def _inside(session: MapSession, room: ObjectItem) -> list[ObjectItem]:
    return [it for it in session.object_index.within(room.box) if meet(room.box, Box(*it.feet, 0, 0))]


def contents_of(session: MapSession, item: ObjectItem) -> list[MapObject]:
    """The waypoints of a boss room or an arena, and a boss that needs it, or a device's path."""
    if path := session.devices.own_path(item.thing):
        return [path]
    inside = _inside(session, item) if item.kind == BOSS_ROOM or _is_arena(item) else []
    return [it.thing for it in inside if it.placeable and (it.kind == WAYPOINT or it.placeable.needs_room)]


def resize(item: ObjectItem, box: Box, contents: Iterable[MapObject]) -> None:
    """What belongs to it keeps its place in proportion, unless its layer refuses."""
    old = item.box
    item.thing.set_box(box)
    for it in contents if box != old else ():
        if not refusal([it.layer]):
            x, y = it.outline[0] if it.shape == "polyline" else it.feet
            across, down = (x - old.x) / (old.width or 1), (y - old.y) / (old.height or 1)
            it.move_by(round(box.x + across * box.width) - x, round(box.y + down * box.height) - y)


def with_contents(session: MapSession, things: Iterable[MapObject]) -> list[MapObject]:
    """A thing is moved, copied and deleted together with what belongs to it."""
    things = list(things)
    contents = [it for item in session.object_index.of(things) for it in contents_of(session, item)]
    return list(dict.fromkeys([*things, *contents]))
