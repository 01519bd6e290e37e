"""The map itself."""

from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from common.errors import InputError
from common.files import allow_file_size, read_bytes, write_atomic
from common.limits import MAX_OBJECTS
from common.text import msg, plain_name
from common.tmx.allowance import allow_cells, allow_groups, allow_objects
from common.tmx.dependencies import Dependencies
from common.tmx.geometry import GID_MASK, Area, Point
from common.tmx.history import Change, History, Step
from common.tmx.layers import LAYER_TYPES, GroupLayer, ImageLayer, Layer, ObjectLayer, TileLayer
from common.tmx.links import Amend, Links
from common.tmx.markup import Element, Markup, new_element
from common.tmx.objects import MapObject
from common.tmx.properties import PropertyOwner
from common.tmx.references import Base, absolute
from common.tmx.resizing import resize
from common.tmx.schema import check_map
from common.tmx.tilesets import Colour, Tileset, read_colour, sheet_element
from common.tmx.xml_reader import read_xml

_L = TypeVar("_L", bound=Layer)
_COUNTERS = Element("counters")  # The subject of steps that only count ids, which no view shows.
_FILES = Element("files")  # The subject of the step that reads linked files again.


@dataclass(slots=True)
class Touched:
    """What edits, undos and redos have changed. `structure` is all the rest: layers, tilesets, the map."""

    cells: list[tuple[TileLayer, Area]] = field(default_factory=list)
    objects: set[MapObject] = field(default_factory=set)
    structure: bool = False
    files: bool = False  # They were read again, so images are stale too.


class TmxMap(PropertyOwner):
    """An orthogonal Tiled map that saves byte for byte as it was read, but for what was edited.

    `path` is where it saves. It may be set freely: references to other files follow.
    """

    def __init__(self, markup: Markup, path: Path) -> None:
        super().__init__(markup.root, History())
        self.path = path
        self._markup = markup
        self._links = Links(Base.of(path))
        self._layers: dict[Element, Layer] = {}
        self._objects: dict[Element, MapObject] = {}
        check_map(markup.root, path)
        self._read_layers(markup.root)
        objects = self._object_elements()
        allow_objects(len(objects), path)
        self._allow_cells(sum(it._stored.cell_count - it.bounds.size for it in self.tile_layers), self.bounds)
        for layer in self.tile_layers:
            layer._decode()
        self._tilesets: tuple[Tileset, ...] | None = None
        self._highest_object_id = max((it.integer("id") for it in objects), default=0)

    @classmethod
    def load(cls, path: Path) -> "TmxMap":
        return cls.parse(read_bytes(path), path)

    @classmethod
    def parse(cls, data: bytes, path: Path) -> "TmxMap":
        """`path` names the map in errors, and is where its references start from."""
        return cls(read_xml(data, path), path)

    @classmethod
    def create(cls, path: Path, columns: int, rows: int, tile_width: int, tile_height: int = 0) -> "TmxMap":
        """A map with no layers, not yet saved. Tiles are square unless a height is given."""
        root = new_element(
            "map",
            version="1.8",
            orientation="orthogonal",
            renderorder="right-down",
            width=columns,
            height=rows,
            tilewidth=tile_width,
            tileheight=tile_height or tile_width,
            infinite=0,
            nextlayerid=1,
            nextobjectid=1,
        )
        return cls(Markup(root), path)

    def to_bytes(self, path: Path | None = None) -> bytes:
        """The file as it would be saved at `path`, or at its own."""
        old_base, new_base = self._links.base, Base.of(path or self.path)
        newline, moved = self._markup.newline, old_base != new_base
        data = {it._stored.data: it._stored.stand_in(*it._grid, newline) for it in self.tile_layers}

        def stand_in(element: Element) -> Element:
            paths = moved and old_base.rebased(element, new_base)
            return element.variant(paths) if paths else data.get(element, element)

        return self._markup.to_bytes(stand_in)

    def save(self, path: Path | None = None) -> None:
        """Save, or Save As. After an `OSError` or an `InputError` the old file is whole."""
        data = self.to_bytes(path)
        allow_file_size(len(data), path or self.path)
        write_atomic(path or self.path, data)
        self.path = path or self.path

    @property
    def tile_width(self) -> int:
        return self._element.integer("tilewidth")

    @property
    def tile_height(self) -> int:
        return self._element.integer("tileheight")

    @property
    def infinite(self) -> bool:
        return self._element.flag("infinite")

    @property
    def bounds(self) -> Area:
        """In cells. An infinite map's are those of its chunks, and may start below zero."""
        bounds = Area(0, 0, 0, 0)
        for layer in self.tile_layers if self.infinite else ():
            bounds = bounds.union(layer.bounds)
        return bounds if bounds.size else Area(0, 0, *map(self._element.integer, ("width", "height")))

    @property
    def pixel_bounds(self) -> Area:
        x, y, columns, rows = self.bounds
        width, height = self.tile_width, self.tile_height
        return Area(x * width, y * height, columns * width, rows * height)

    @property
    def background(self) -> Colour | None:
        return read_colour(self._element.get("backgroundcolor"))

    @property
    def parallax_origin(self) -> Point:
        return self._element.number("parallaxoriginx"), self._element.number("parallaxoriginy")

    @property
    def render_order(self) -> str:
        return self._element.get("renderorder", "right-down")

    @property
    def layers(self) -> list[Layer]:
        """The top level of the tree, from the bottom up."""
        return self._layers_in(self._element)

    @property
    def all_layers(self) -> list[Layer]:
        """Every layer in drawing order, each group before its members."""
        found, waiting = [], self.layers[::-1]
        while waiting:
            found.append(layer := waiting.pop())
            waiting += layer.layers[::-1] if isinstance(layer, GroupLayer) else []
        return found

    @property
    def tile_layers(self) -> list[TileLayer]:
        return [layer for layer in self.all_layers if isinstance(layer, TileLayer)]

    @property
    def object_layers(self) -> list[ObjectLayer]:
        return [layer for layer in self.all_layers if isinstance(layer, ObjectLayer)]

    @property
    def objects(self) -> list[MapObject]:
        return [self._object(element) for element in self._object_elements()]

    @property
    def tilesets(self) -> tuple[Tileset, ...]:
        """By first id. One in another file is read when it is first wanted."""
        if self._tilesets is None:
            read = [self._links.tileset(it, self._links.base) for it in self._element.find_all("tileset")]
            self._tilesets = tuple(sorted(read, key=lambda tileset: tileset.first_gid))
        return self._tilesets

    def find_layer(self, name: str, kind: type[_L]) -> _L | None:
        named = (layer for layer in self.all_layers if plain_name(layer.name) == plain_name(name))
        return next((layer for layer in named if isinstance(layer, kind)), None)

    def find_object(self, object_id: int) -> MapObject | None:
        return next((it for it in self.objects if it.id == object_id), None)

    def tileset_of(self, gid: int) -> Tileset | None:
        """The tile's id there is `(gid & GID_MASK) - first_gid`."""
        return next((it for it in reversed(self.tilesets) if it.first_gid <= gid & GID_MASK), None)

    def tilesets_in_use(self) -> list[Tileset]:
        """The map's own, and those of its templates."""
        return self._dependencies().tilesets

    def dependencies(self) -> list[Path]:
        """Every tileset, template and image file that the map uses, whether or not it is there."""
        return self._dependencies().files

    def missing_files(self) -> list[Path]:
        return self._dependencies().missing()

    def problems(self) -> list[InputError]:
        """One for each file that is missing, and each tileset or template that cannot be read."""
        return self._dependencies().problems(self.path)

    def reread_links(self, amend: Amend | None = None) -> None:
        """Take up changes on disk to tilesets, templates and images. This is not an edit."""
        self._links = Links(self._links.base, amend or self._links.amend)
        self._history.run(Step(self._forget_tilesets, _FILES))

    def follow_copy(self, original: Path, copy: Path) -> None:
        """A folder was copied: from now on the map, and the files that it uses, are those in the copy."""
        base = self._links.base
        self._links.base = Base(base.folder, (*base.copies, (absolute(original), absolute(copy))))
        self.path = self._links.base.follow(absolute(self.path))
        self.reread_links()

    def edit(self) -> AbstractContextManager[Change]:
        """Record the edits made inside `with`, to undo later. An exception undoes them at once."""
        return self._history.record()

    @property
    def revision(self) -> int:
        """Rises with every edit, undo and redo."""
        return self._history.revision

    def touched_since(self, revision: int) -> Touched:
        steps = self._history.since(revision)
        if steps is None:
            return Touched(
                [(it, it.bounds) for it in self.tile_layers], set(self._objects.values()), True, True
            )
        touched = Touched()
        for subject, cells in steps:
            if cells and isinstance(layer := self._layers[subject], TileLayer):
                touched.cells.append((layer, cells))
            elif subject.tag == "object":
                touched.objects.add(self._object(subject))
            elif subject is not _COUNTERS:
                touched.structure = True
                touched.files |= subject is _FILES
        return touched

    def add_layer(
        self, kind: type[_L], name: str, index: int | None = None, parent: GroupLayer | None = None
    ) -> _L:
        """Add an empty layer at `index`, counted from the bottom, or on top."""
        tag = next(tag for tag, layer_type in LAYER_TYPES.items() if layer_type is kind)
        layer_id = max(self._element.integer("nextlayerid"), *(it.id + 1 for it in self.all_layers), 1)
        element = new_element(tag, id=layer_id, name=name)
        if kind is TileLayer:
            self._allow_cells(0 if self.infinite else self.bounds.size, self.bounds)
            element.attributes |= {side: self._element.get(side, "0") for side in ("width", "height")}
        layer = kind(self, element)
        self._place_layer(element, parent, index)
        self._layers[element] = layer
        if isinstance(layer, TileLayer):
            layer._decode()
            layer._store()
        self._history.set(_COUNTERS, self._element, nextlayerid=layer_id + 1)
        return layer

    def add_tileset(self, path: Path) -> Tileset:
        """Use a TSX or JSON tileset. One that the map already has is returned as it is."""
        path = absolute(path)
        if known := next((it for it in self.tilesets if it.path == path), None):
            return known
        if problem := self._links.tileset_file(path).problem:
            raise problem
        return self._add_tileset(new_element("tileset", source=self._links.base.refer(path)))

    def add_image_tileset(
        self, path: Path, size: tuple[int, int], tile_size: tuple[int, int], margin: int = 0, spacing: int = 0
    ) -> Tileset:
        """Embed a tileset cut from an image whose `size` the caller has measured."""
        source = self._links.base.refer(absolute(path))
        return self._add_tileset(sheet_element(path, source, size, tile_size, margin, spacing))

    def set_background(self, colour: str | None) -> None:
        """`#RRGGBB`, or None for none."""
        self._set(backgroundcolor=colour)

    def set_parallax_origin(self, x: float, y: float) -> None:
        self._set(parallaxoriginx=x or None, parallaxoriginy=y or None)

    def resize(self, area: Area) -> None:
        """Make `area`, in today's cells, the whole map: `Area(-2, 0, …)` adds two columns on the left.

        Objects and images move with the tiles. An infinite map has no size to change.
        """
        resize(self, area)

    def _read_layers(self, holder: Element) -> None:
        for element in holder.children:
            if element.tag in LAYER_TYPES:
                self._layers[element] = LAYER_TYPES[element.tag](self, element)
            if element.tag == "group":
                allow_groups(element, 0, self.path)
                self._read_layers(element)

    def _forget_tilesets(self) -> None:
        self._tilesets = None

    def _dependencies(self) -> Dependencies:
        references = dict.fromkeys(element.get("template") for element in self._object_elements())
        templates = [self._links.template(reference) for reference in references if reference]
        images = [it.image for it in self.all_layers if isinstance(it, ImageLayer) and it.image]
        return Dependencies(self.tilesets, templates, images)

    def _add_tileset(self, element: Element, after_gid: int = 0) -> Tileset:
        # A missing tileset's size is unknown, so the ids in use count too.
        taken = [int((layer.gids & GID_MASK).max(initial=0)) for layer in self.tile_layers]
        taken += [it.integer("gid") & GID_MASK for it in self._object_elements()]
        taken += [it.first_gid + max(it.tile_count - 1, *it.tiles, 0) for it in self.tilesets]
        first_gid = max([after_gid, *taken]) + 1
        if first_gid > GID_MASK:
            raise InputError(self.path, msg("no tile ids are left for another tileset"))
        element.attributes = {"firstgid": str(first_gid)} | element.attributes
        headers = ("editorsettings", "properties", "tileset")
        after = [index for index, it in enumerate(self._element.children, 1) if it.tag in headers]
        self._history.insert(element, self._element, max(after, default=0), element)
        self._history.do(Step(self._forget_tilesets, element))
        return self.tilesets[-1]

    def _layers_in(self, holder: Element) -> list[Layer]:
        return [self._layers[child] for child in holder.children if child.tag in LAYER_TYPES]

    def _place_layer(self, element: Element, parent: GroupLayer | None, index: int | None) -> None:
        holder = parent._element if parent else self._element
        allow_groups(element, len(list(parent._lineage())) if parent else 0, self.path)
        self._history.remove(element, element)
        above = [] if index is None else self._layers_in(holder)[max(index, 0) :]
        at = holder.children.index(above[0]._element) if above else len(holder.children)
        self._history.insert(element, holder, at, element)

    def _object(self, element: Element) -> MapObject:
        if element not in self._objects:
            self._objects[element] = MapObject(self, element)
        return self._objects[element]

    def _object_elements(self) -> list[Element]:
        return [it for layer in self.object_layers for it in layer._element.find_all("object")]

    def _layer_holding(self, element: Element) -> ObjectLayer | None:
        top = element
        while top.parent:
            top = top.parent
        layer = element.parent and self._layers[element.parent]
        return layer if top is self._element and isinstance(layer, ObjectLayer) else None

    def _take_object_ids(self, count: int) -> int:
        """The first of `count` unused ids. A merge can leave `nextobjectid` behind those in the file."""
        # Counting children is quick, and only near the limit does it matter that a few are not objects.
        if count + sum(len(layer._element.children) for layer in self.object_layers) > MAX_OBJECTS:
            allow_objects(count + len(self._object_elements()), self.path)
        first = max(self._element.integer("nextobjectid"), self._highest_object_id + 1)
        self._history.set(_COUNTERS, self._element, nextobjectid=first + count)
        return first

    def _allow_cells(self, more: int, bounds: Area) -> None:
        allow_cells(max(more + sum(layer.bounds.size for layer in self.tile_layers), bounds.size), self.path)
