"""A map as the rules see it: an immutable snapshot of its solid cells and its things."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, floor
from pathlib import Path
from typing import Self, TypeVar

from common.problems import Problem, Severity
from common.tables import Table, TableError, columns, validate
from common.terrain import Terrain
from common.terrain_marks import TerrainMarks, layer_names, terrain_among
from common.text import Message, msg, plain_name, unknown_name
from common.tmx import Area, MapObject, TileLayer, TmxMap
from common.vocabulary import MODES, SOLID, Mode

_T = TypeVar("_T", bound=Table)


@dataclass(frozen=True, slots=True)
class Thing:
    """An object with a class, or a line. Lengths are whole map pixels."""

    id: int
    """The object's id, or a spare one where an old or merged file has none or repeats it."""
    kind: str
    name: str
    x: int
    y: int
    """With `x`: where it stands on a platform map."""
    box: tuple[int, int, int, int]
    """Left, top, right and bottom."""
    cell: tuple[int, int]
    """Where it stands on a battle map."""
    properties: Mapping[str, object]
    """Text, or lists of it, by plain name, and not yet checked: see `Level.read`."""
    points: tuple[tuple[int, int], ...] = ()
    """Of a polyline."""

    @property
    def label(self) -> Message:
        return msg('object {id} "{name}"', id=self.id, name=self.name or self.kind)


@dataclass(frozen=True, slots=True)
class Level:
    path: Path
    mode: Mode
    terrain: Terrain
    """The solid cells alone, as they are with no table. `Layout.stage` has all that collides."""
    things: tuple[Thing, ...]
    """In the map's order."""
    problems: tuple[Problem, ...]
    """Of the map as a whole. Each kind of stage finds those of its things."""
    marks: TerrainMarks = field(default_factory=TerrainMarks, compare=False)
    lines: tuple[Thing, ...] = ()
    """Its polylines, with a class or not."""
    properties: Mapping[str, object] = field(default_factory=dict)
    """The map's own, kept like a thing's."""

    def __post_init__(self) -> None:
        if self.marks.plain is not self.terrain:  # A program has given it cells of its own.
            object.__setattr__(self, "marks", TerrainMarks.of_cells(self.terrain))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls.of(open_map(path))

    @classmethod
    def of(cls, tmx: TmxMap, area: Area | None = None, objects: Sequence[MapObject] | None = None) -> Self:
        """`area` and `objects` take only a part, for a view that must not pay for the whole map."""
        problems = []
        typed = _typed_mode(tmx)
        if typed not in MODES:
            cause = unknown_name(msg("mode"), typed, MODES)
            problems.append(Problem(Severity.FATAL, tmx.path, cause, code="unknown_mode"))
        area, objects = area or tmx.bounds, tmx.objects if objects is None else objects
        marks = TerrainMarks.of(tmx, area, objects)
        assert marks.plain
        problems += _displaced_layers(tmx)
        things = _things(tmx, objects)
        classed, lines = tuple(it for it in things if it.kind), tuple(it for it in things if it.points)
        return cls(
            tmx.path,
            mode_of(tmx),
            marks.plain,
            classed,
            tuple(problems),
            marks,
            lines,
            _as_text(tmx.properties),
        )

    def of_kind(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind in kinds]

    def problem(self, severity: Severity, thing: Thing, cause: Message, code: str = "") -> Problem:
        return Problem(severity, self.path, cause, thing.label, thing.id, (thing.x, thing.y), code)

    def read(
        self, thing: Thing, table: type[_T], problems: list[Problem], over: _T | None = None
    ) -> _T | None:
        """A thing's properties, checked against `table`, and laid `over` a row if there is one.

        A bad one adds a fatal problem and gives `None`.
        """
        given = _given(thing.properties, table)
        if over and not given:
            return over
        try:
            return validate(table, {**(over.model_dump(by_alias=True) if over else {}), **given})
        except TableError as error:
            cause = msg("{key}: {cause}", key=error.key[0], cause=error.cause)
            problems.append(self.problem(Severity.FATAL, thing, cause, "bad_value"))
            return None


def open_map(path: Path) -> TmxMap:
    """Load a map to play it. Unlike the editor, the game refuses one whose other files are missing."""
    tmx = TmxMap.load(path)
    for problem in tmx.problems():
        raise problem
    return tmx


def mode_of(tmx: TmxMap) -> Mode:
    return "battle" if _typed_mode(tmx) == "battle" else "platform"


def is_solid(layer: TileLayer) -> bool:
    return terrain_among(layer_names(layer), (SOLID,)) == SOLID


def read_leniently(properties: Mapping[str, object], table: type[_T]) -> tuple[_T, list[TableError]]:
    """For a table whose every key has a default: the properties that it accepts, and why not the others."""
    kept = dict(properties)
    refused: list[TableError] = []
    while True:
        try:
            return validate(table, _given(kept, table)), refused
        except TableError as error:
            del kept[error.key[0]]
            refused.append(error)


def _as_text(properties: Mapping[str, object]) -> dict[str, object]:
    return {
        plain_name(name): list(map(str, value)) if isinstance(value, list) else str(value)
        for name, value in properties.items()
    }


def _given(properties: Mapping[str, object], table: type[Table]) -> dict[str, object]:
    """The properties that `table` knows. A blank one is as if absent, except a list, which is empty."""
    known: dict[str, object] = {}
    for key, (note, _) in columns(table).items():
        value = properties.get(key)
        blank = isinstance(value, str) and not value.strip() and note.refers_to != "ability"
        if value is not None and not blank:
            # Tiled lets a designer give any type to any property, and the schema decides what it means.
            known[key] = value if isinstance(value, list) else str(value)
    return known


def _typed_mode(tmx: TmxMap) -> str:
    return plain_name(str(tmx.properties.get("mode", ""))) or "platform"


def _displaced_layers(tmx: TmxMap) -> Iterator[Problem]:
    for layer in filter(is_solid, tmx.tile_layers):
        across, down = layer.offset[0] / tmx.tile_width, layer.offset[1] / tmx.tile_height
        if across % 1 or down % 1 or layer.parallax != (1, 1):
            cause = msg("its offset or parallax draws its tiles away from where they are solid")
            place = msg('layer "{name}"', name=layer.name)
            yield Problem(Severity.WARNING, tmx.path, cause, place, code="displaced_layer")


def _things(tmx: TmxMap, objects: Sequence[MapObject]) -> tuple[Thing, ...]:
    spare_ids = count(max((it.id for it in objects), default=0) + 1)
    tile_size = tmx.tile_width, tmx.tile_height
    things: dict[int, Thing] = {}
    for it in objects:
        if (kind := it.kind) or it.shape == "polyline":
            thing_id = it.id if it.id and it.id not in things else next(spare_ids)
            things[thing_id] = _thing(it, thing_id, kind, tile_size)
    return tuple(things.values())


def _thing(it: MapObject, thing_id: int, kind: str, tile_size: tuple[int, int]) -> Thing:
    box = it.box
    middle_x, middle_y = box.x + box.width / 2, box.y + box.height / 2
    properties = _as_text(it.properties)
    edges = floor(box.x), floor(box.y), ceil(box.right), ceil(box.bottom)
    cell = floor(middle_x / tile_size[0]), floor(middle_y / tile_size[1])
    points = tuple((round(x), round(y)) for x, y in it.outline) if it.shape == "polyline" else ()
    feet = round(middle_x), round(box.bottom)
    return Thing(thing_id, kind, it.name.strip(), *feet, edges, cell, properties, points)
