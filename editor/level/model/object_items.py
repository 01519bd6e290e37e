"""Where each object shows on the canvas, indexed so that a repaint visits only those in view."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker, QPolygonF, QTransform

from common.tmx import Area, Box, MapObject, Point, TmxMap
from common.vocabulary import BOSS_ROOM
from editor.level.graphics.view import View, grown, meet
from editor.level.model.catalogue import Placeable, Rest
from game.language import _

MARKER = 6
_BLOCK = 256
_WIDEST_INDEXED = 16 * _BLOCK
_FEET_IN_CELL = 0.875
_LARGE = 96  # A shape this big is picked by its outline, so that what is inside it can be reached.


@dataclass(frozen=True, eq=False)
class ObjectItem:
    thing: MapObject
    placeable: Placeable | None
    """`None` for other people's objects, which the game leaves alone."""
    feet: Point
    box: Box
    """Around its sprite, or else its shape."""
    name: str

    @property
    def kind(self) -> str:
        return self.placeable.kind if self.placeable else ""

    @property
    def title(self) -> str:
        return self.name or (self.placeable.name if self.placeable else self.thing.class_name) or _("Object")

    @property
    def is_locked(self) -> bool:
        layer = self.thing.layer
        return bool(layer and layer.locked)

    def frame(self, view: View) -> Box:
        """Where to outline it. A mere point is shown as a marker, which has a size on screen."""
        return grown(self.box, (MARKER + 2 if self.is_marker else 1) / view.zoom)

    @cached_property
    def path(self) -> QPainterPath:
        thing, path = self.thing, QPainterPath()
        if thing.shape in ("ellipse", "capsule"):
            width, height = thing.size
            radius = min(width, height) / 2
            radii = (width / 2, height / 2) if thing.shape == "ellipse" else (radius, radius)
            path.addRoundedRect(QRectF(0, 0, width, height), *radii)
            return QTransform().translate(*thing.position).rotate(thing.rotation).map(path)
        path.addPolygon(QPolygonF([QPointF(*point) for point in thing.outline]))
        if thing.shape != "polyline":
            path.closeSubpath()
        return path

    @property
    def is_shape(self) -> bool:
        """Whether it shows as an outline, and not as a sprite or a marker."""
        return not (self.is_marker or (self.placeable and self.placeable.picture))

    @property
    def is_marker(self) -> bool:
        """Whether it is a mere point. These lie in front, or a boss would hide its own waypoints."""
        return not (self.box.width or self.box.height)

    @property
    def is_resizable(self) -> bool:
        return self.is_shape and not self.thing.rotation and self.thing.shape not in ("polygon", "polyline")

    def is_touched_by(self, area: Box) -> bool:
        if not (self.is_shape and meet(self.box, area)):
            return meet(self.box, area)
        shape = self.thing.shape
        large = min(self.box.width, self.box.height) > _LARGE and shape not in ("tile", "text")
        rect = QRectF(*grown(area, 0.5))
        is_drawn = self.placeable and self.placeable.sample
        if shape == "polyline" or ((large or self.kind == BOSS_ROOM) and not is_drawn):
            stroker = QPainterPathStroker()
            stroker.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
            return stroker.createStroke(self.path).intersects(rect)
        return self.path.intersects(rect)


class ObjectIndex:
    """The visible objects of one map."""

    def __init__(self, tmx: TmxMap, catalogue: Mapping[str, Placeable]) -> None:
        self._tmx = tmx
        self._catalogue = catalogue
        self._items: dict[MapObject, ObjectItem] = {}
        self._blocks: defaultdict[Area | None, set[ObjectItem]] = defaultdict(set)
        self._hidden: dict[MapObject, Box] = {}
        self.update(tmx.objects)

    def all(self) -> list[ObjectItem]:
        return list(self._items.values())

    def of(self, things: Iterable[MapObject]) -> list[ObjectItem]:
        return [self._items[thing] for thing in things if thing in self._items]

    def within(self, area: Box) -> list[ObjectItem]:
        """From the back to the front."""
        found = [item for item in self._near(area) if meet(item.box, area)]
        return sorted(found, key=lambda it: (not it.is_shape, it.is_marker, it.feet, it.thing.id))

    def shapes_within(self, area: Box) -> list[MapObject]:
        """The objects there that have an extent, and so may be terrain. Hidden ones collide too."""
        shown = (it.thing for it in self._near(area) if it.is_shape and meet(it.box, area))
        return [*shown, *(thing for thing, box in self._hidden.items() if meet(box, area))]

    def at(self, point: Point, slack: float) -> list[ObjectItem]:
        """Those under a point, the smallest first, since it is the hardest to hit."""
        area = grown(Box(*point, 0, 0), slack)
        near = self.within(grown(area, slack))
        found = [it for it in reversed(near) if it.is_touched_by(area) or it.is_marker]
        return sorted(found, key=lambda item: item.box.width * item.box.height)

    def update(self, things: Iterable[MapObject]) -> None:
        for thing in things:
            self._hidden.pop(thing, None)
            if old := self._items.pop(thing, None):
                for block in self._blocks_of(old.box):
                    self._blocks[block].discard(old)
            if (layer := thing.layer) and layer.visible and thing.visible:
                item = self._items[thing] = self._item(thing)
                for block in self._blocks_of(item.box):
                    self._blocks[block].add(item)
            elif layer and thing.shape != "point":
                self._hidden[thing] = thing.box

    def _near(self, area: Box) -> Iterable[ObjectItem]:
        blocks = self._blocks_of(area)
        if blocks == [None]:
            return self._items.values()
        return {item for block in (None, *blocks) for item in self._blocks.get(block, ())}

    def _item(self, thing: MapObject) -> ObjectItem:
        placeable = self._catalogue.get(thing.kind)
        feet = (
            feet_in_cell(self._tmx, thing.centre) if placeable and placeable.rest is Rest.CELL else thing.feet
        )
        box = placeable.picture.box_at(feet) if placeable and placeable.picture else thing.box
        return ObjectItem(thing, placeable, feet, box, thing.name)

    def _blocks_of(self, box: Box) -> list[Area] | list[None]:
        """`None` is the one block of everything too large to list."""
        if max(box.width, box.height) > _WIDEST_INDEXED:
            return [None]
        return Area.around(grown(box, 1)).blocks(_BLOCK, _BLOCK)


def feet_in_cell(tmx: TmxMap, point: Point) -> Point:
    """Where a battle unit is drawn, given any point of its cell."""
    width, height = tmx.tile_width, tmx.tile_height
    return (point[0] // width + 0.5) * width, (point[1] // height + _FEET_IN_CELL) * height
