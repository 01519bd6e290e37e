"""Where each enemy goes and shoots, asked of the rules and kept until an edit nearby could change it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainterPath

from common import measures
from common.balance import Balance
from common.measures import SUBPIXELS
from common.platformer.enemy import AnyEnemy, Placement
from common.slopes import stride
from common.terrain import Terrain
from common.tmx import Area, Box, MapObject, Point, TmxMap, Touched
from common.vocabulary import BOSS_ROOM, WAYPOINT
from editor.level.graphics.looks import in_pixels
from editor.level.graphics.view import around, grown, meet
from editor.level.model.catalogue import Placeable
from editor.level.model.nearby import layout_in, shapes_in
from editor.level.model.object_items import ObjectIndex, ObjectItem

_MEASURED_CELLS = 64  # Each way.
_PATROL_CELLS = 20  # To each side, at first. Doubled for a patrol or a shot that goes further.
_MOST_SAMPLES = 128


@dataclass(frozen=True, slots=True)
class EnemyRange:
    """In map pixels."""

    body: Box
    """Its hit box where it starts, once it has been eased out of walls and has fallen to the ground."""
    feet: Point
    patrol: tuple[float, float] | None
    """The furthest that its feet go to the left and the right."""
    patrol_line: list[Point]
    """From nose to nose at half its height, up and down the floor. Empty with no patrol."""
    zones: dict[str, QPainterPath]
    extent: Box
    """Terrain outside this makes no difference to it."""


class EnemyRanges:
    def __init__(
        self, tmx: TmxMap, balance: Balance, object_index: ObjectIndex, catalogue: Mapping[str, Placeable]
    ) -> None:
        self._catalogue = catalogue
        self._tmx, self._balance, self._object_index = tmx, balance, object_index
        self._known: dict[MapObject, EnemyRange | None] = {}
        self._bosses: set[MapObject] = set()
        self._shapes: dict[MapObject, Box] = {}
        """Where each shape was when a range was measured near it."""

    def of(self, item: ObjectItem) -> EnemyRange | None:
        """`None` for what is no enemy, or one that the rules leave out."""
        unit = self._balance.units.get(item.kind)
        if not (unit and unit.platform):
            return None
        if item.thing not in self._known:
            self._known[item.thing] = self._measure(
                item, _PATROL_CELLS if unit.platform.PATROLS else _MEASURED_CELLS
            )
        return self._known[item.thing]

    def forget(self, touched: Touched) -> None:
        stale = {*touched.objects, *(self._bosses if touched.objects else ())}
        width, height = self._tmx.tile_width, self._tmx.tile_height
        boxes = [
            Box(layer.offset[0] + x * width, layer.offset[1] + y * height, columns * width, rows * height)
            for layer, (x, y, columns, rows) in touched.cells
        ]
        boxes += [self._shapes.pop(it) for it in touched.objects if it in self._shapes]
        boxes += [it.box for it in touched.objects if it.shape != "point"]
        for box in boxes:
            stale.update(thing for thing, it in self._known.items() if it and meet(it.extent, box))
        for thing in stale:
            self._known.pop(thing, None)

    def _can_stop_enemies(self, shape: MapObject) -> bool:
        placeable = self._catalogue.get(shape.kind)
        device = placeable and placeable.device
        return placeable is None or bool(device and (device.is_barrier or device.sample.room))

    def _measure(self, item: ObjectItem, cells: int) -> EnemyRange | None:
        tmx = self._tmx
        width, height = tmx.tile_width, tmx.tile_height
        centre = Area(int(item.feet[0] // width), int(item.feet[1] // height), 1, 1)
        rows = max(cells, _MEASURED_CELLS)
        area = Area(centre.x - cells, centre.y - rows, 2 * cells + 1, 2 * rows + 1).intersection(tmx.bounds)
        if not area.size:
            return None
        shapes = shapes_in(tmx, self._object_index, area)
        shapes = [it for it in shapes if self._can_stop_enemies(it)]
        self._shapes.update((it, it.box) for it in shapes if it not in self._shapes)
        things = [item.thing, *shapes]
        if item.placeable and item.placeable.needs_room:
            self._bosses.add(item.thing)
            near = self._object_index.within(grown(item.box, cells * width))
            things += [it.thing for it in near if it.kind in (BOSS_ROOM, WAYPOINT)]
        layout = layout_in(tmx, self._balance, area, things)
        for placement in layout.enemies:
            enemy_range = _enemy_range(placement, layout.stage.terrain, item.box)
            first, last = (
                int(x // width) for x in enemy_range.patrol or (enemy_range.feet[0], enemy_range.feet[0])
            )
            walked = Area(first, area.y, last - first + 1, 1).grown(int(enemy_range.body.width // width) + 1)
            if cells < _MEASURED_CELLS:
                extent = enemy_range.extent
                walked = Area(int(extent.x // width), area.y, int(extent.width // width) + 1, 1)
            walked = walked.intersection(tmx.bounds)
            is_cut_short = walked.x < area.x or walked.right > area.right
            return self._measure(item, 2 * cells) if is_cut_short else enemy_range
        return None


def _enemy_range(placement: Placement, terrain: Terrain, drawn: Box) -> EnemyRange:
    enemy = placement.row.create(placement, terrain)
    patrol, stops = None, [enemy.x]
    if enemy.ends:
        left, right = enemy.ends
        patrol = left / SUBPIXELS, right / SUBPIXELS
        stops = [*range(left, right, max(terrain.cell_width // 2, (right - left) // _MOST_SAMPLES)), right]
    boxes: dict[str, list[measures.Box]] = {}
    is_level = placement.row.FLIES or terrain.is_even
    places = [(x, enemy.y) for x in stops] if is_level else _on_floor(enemy, stops, terrain)
    for x, y in places:
        if not (zones := placement.row.danger_zones(x, y, terrain)):
            break
        for name, zone in zones.items():
            boxes.setdefault(name, []).append(zone)
    paths = {name: _joined(zones) for name, zones in boxes.items()}
    body = in_pixels(enemy.box)
    parts = [drawn, *(in_pixels(zone) for zones in boxes.values() for zone in zones)]
    line = [(x / SUBPIXELS, y / SUBPIXELS - body.height / 2) for x, y in places]
    parts += [body._replace(x=x - body.width / 2, y=y - body.height / 2) for x, y in line]
    noses = (line[0][0] - body.width / 2, line[0][1]), (line[-1][0] + body.width / 2, line[-1][1])
    if (
        not placement.row.FLIES and terrain.drop(enemy.box) is None
    ):  # Ground painted anywhere below may catch its fall.
        parts.append(body._replace(y=terrain.bounds[3] / SUBPIXELS))
    extent = grown(around(parts), 2 * max(terrain.tile_size))
    feet, line = (enemy.x / SUBPIXELS, enemy.y / SUBPIXELS), [noses[0], *line, noses[1]] if patrol else []
    return EnemyRange(body, feet, patrol, line, paths, extent)


def _on_floor(enemy: AnyEnemy, stops: list[int], terrain: Terrain) -> list[tuple[int, int]]:
    """Its feet at each x, from left to right, once it has walked there."""
    places = []
    for way in [it for it in stops[::-1] if it < enemy.x], [it for it in stops if it >= enemy.x]:
        x, y = enemy.x, enemy.y
        for stop in way:
            y += stride(terrain, measures.box_at(x, y, 2, enemy.height), stop - x, grounded=True)[1]
            places.append((x := stop, y))
    return sorted(places)


def _joined(zones: Iterable[measures.Box]) -> QPainterPath:
    """One outline round a row of zones, from left to right."""
    runs: list[measures.Box] = []
    for zone in zones:
        if runs and runs[-1][1::2] == zone[1::2]:
            runs[-1] = (runs[-1][0], *zone[1:])
        else:
            runs.append(zone)
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)
    for run in runs:
        path.addRect(QRectF(*in_pixels(run)))
    return path.simplified()
