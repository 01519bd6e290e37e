"""Terrain that a designer asked for and will not get."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from common.analysis.likeness import meant, suggesting
from common.analysis.repeats import Listed, numbers, of_layer, of_objects
from common.analysis.standard_rows import is_standard_terrain, lacking
from common.balance import Balance
from common.fixes import Fix, SetProperty, Targets
from common.level import Level
from common.problems import Problem, Severity
from common.terrain_marks import layer_names, own_names, terrain_among
from common.text import Message, msg, plain_name
from common.tmx import Layer, ObjectLayer, Properties, Tile, TileLayer, Tileset, TmxMap
from common.tmx.recutting import used_gids
from common.vocabulary import NO_TERRAIN, SOLID, TERRAIN, TERRAIN_LAYER

# How the names of such layers begin in other games' maps, the surest first.
_USUAL_NAMES = (
    "colli",
    "colis",
    "solid",
    "terr",
    "ground",
    "suelo",
    "platform",
    "plataform",
    "wall",
    "floor",
)
_ON_OR_OFF = ("true", "false", "1", "0")
_SAID_IN_WORDS = {"yes": True, "sí": True, "si": True, "on": True, "no": False, "off": False}


class _Holders(NamedTuple):
    objects: list[Listed]
    tiles: list[tuple[Tileset, Tile]]


def unknown_values(tmx: TmxMap, objects: Sequence[Listed], balance: Balance) -> Iterator[Problem]:
    """A `terrain` that names no row, and a switch that is neither true nor false."""
    classes = set(balance.classes)
    holders = _Holders(
        [it for it in objects if it.properties and it.kind not in classes], _described_tiles(tmx)
    )
    yield from _not_among(tmx, holders, TERRAIN, (*balance.terrain, NO_TERRAIN), "unknown_terrain")
    for key in (SOLID, "foreground"):
        yield from _not_among(tmx, holders, key, _ON_OR_OFF, "bad_value")


def misplaced_terrain(tmx: TmxMap, objects: Sequence[Listed], balance: Balance) -> Iterator[Problem]:
    """A row's id ticked as if it were a switch, as `solid` may be, and terrain on what has no shape."""

    def ticked(properties: Properties) -> list[str]:
        names = () if TERRAIN in properties else map(plain_name, properties)
        return [it for it in names if it != SOLID and it in balance.terrain and properties.flag(it)]

    def explained(name: str, owners: Targets) -> tuple[Message, Fix]:
        cause = msg('the game ignores the property "{name}"', name=name)
        return as_terrain(cause, name, owners)

    for number, layer in enumerate(tmx.all_layers):
        for name in ticked(layer.properties):
            cause, fix = explained(name, Targets("layers", (number,)))
            yield of_layer(tmx, layer, cause, "ignored", fix)
    groups: dict[str, list[Listed]] = defaultdict(list)
    classes, shapeless = set(balance.classes), []
    for it in (it for it in objects if it.properties and it.kind not in classes):
        if it.object.shape not in ("point", "text"):
            for name in ticked(it.properties):
                groups[name].append(it)
        elif terrain_among(own_names(it.properties), balance.terrain) != NO_TERRAIN:
            shapeless.append(it)
    for name, group in groups.items():
        cause, fix = explained(name, Targets("objects", numbers(group)))
        yield of_objects(tmx, group, cause, "ignored", fix)
    if shapeless:
        yield of_objects(tmx, shapeless, msg("a point or a text cannot be terrain. Draw a shape"), "ignored")


def as_terrain(cause: Message, name: str, owners: Targets) -> tuple[Message, Fix]:
    """For a row's id that stands where the game does not look for it."""
    fix = Fix(msg("Make it terrain"), SetProperty(owners, TERRAIN, name))
    return msg('{cause}. A terrain is named by the property "terrain"', cause=cause), fix


def misnamed_layers(tmx: TmxMap) -> Iterator[Problem]:
    for number, layer in enumerate(tmx.all_layers):
        if _could_be_terrain(layer) and meant(plain_name(layer.name), (TERRAIN_LAYER,)):
            cause = msg('its tiles are not solid. Did you mean "{closest}"?', closest=TERRAIN_LAYER)
            yield of_layer(tmx, layer, cause, "ignored", _making_solid(number))


def no_terrain(tmx: TmxMap, level: Level, balance: Balance) -> Problem | None:
    """A battlefield needs no walls, but a platform stage needs something to stand on."""
    rows, marks = balance.terrain, level.marks
    blocking = [name for name, row in rows.items() if row.blocks != "none"]
    if (
        level.mode == "battle"
        or any(marks.cells_of(name, rows).any() for name in blocking)
        or any(terrain_among(it.names, rows) in blocking for it in marks.objects)
    ):
        return None
    if (number := _likely_ground(tmx)) is None:
        cause = msg(
            'nothing is solid, so the hero will fall. Draw on a layer named "terrain", or give a layer the '
            'property "solid"'
        )
        return Problem(Severity.WARNING, tmx.path, cause, code="no_terrain")
    cause = msg("nothing is solid, so the hero will fall. If this layer is the ground, make it solid")
    return of_layer(tmx, tmx.all_layers[number], cause, "no_terrain", _making_solid(number))


def _likely_ground(tmx: TmxMap) -> int | None:
    drawn = {
        number: layer
        for number, layer in enumerate(tmx.all_layers)
        if _could_be_terrain(layer) and _holds_something(layer)
    }
    named = (n for start in _USUAL_NAMES for n, it in drawn.items() if plain_name(it.name).startswith(start))
    tiled = [number for number, it in drawn.items() if isinstance(it, TileLayer)]
    return next(named, tiled[0] if len(tiled) == 1 else None)


def _could_be_terrain(layer: Layer) -> bool:
    """Nobody has said what it is, not even that it is nothing."""
    return isinstance(layer, TileLayer | ObjectLayer) and not layer_names(layer)


def _holds_something(layer: Layer) -> bool:
    return bool(
        layer.objects if isinstance(layer, ObjectLayer) else isinstance(layer, TileLayer) and layer.gids.any()
    )


def _making_solid(layer: int) -> Fix:
    return Fix(msg("Make it solid"), SetProperty(Targets("layers", (layer,)), SOLID, True))


def _described_tiles(tmx: TmxMap) -> list[tuple[Tileset, Tile]]:
    """Only those that the map uses."""
    used = ((tmx.tileset_of(gid), gid) for gid in used_gids(tmx).tolist())
    return [(it, tile) for it, gid in used if it and (tile := it.tiles.get(gid - it.first_gid))]


def _not_among(
    tmx: TmxMap, holders: _Holders, key: str, known: tuple[str, ...], code: str
) -> Iterator[Problem]:
    def stray(properties: Properties) -> str:
        value = plain_name(str(properties.get(key, "")))
        return "" if value in known else value

    for number, layer in enumerate(tmx.all_layers):
        if value := stray(layer.properties):
            cause, fix = _explained(key, value, known, Targets("layers", (number,)))
            yield of_layer(tmx, layer, cause, code, fix)
    on_tiles = set()
    for tileset, tile in holders.tiles:
        if (value := stray(tile.properties)) and value not in on_tiles:
            on_tiles.add(value)
            # A lone block names its terrain set in the same property.
            if is_standard_terrain(value) or all(plain_name(it.name) != value for it in tileset.terrain_sets):
                place = msg('tileset "{name}", tile {id}', name=tileset.name, id=tile.id)
                cause, fix = _explained(key, value, known, Targets("map"))
                fix = fix if is_standard_terrain(value) else None  # A map's fix cannot edit its tileset.
                yield Problem(Severity.WARNING, tmx.path, cause, place, code=code, fix=fix)
    groups: dict[str, list[Listed]] = defaultdict(list)
    for it in holders.objects:
        if (value := stray(it.properties)) and not (value in on_tiles and it.object.tile):
            groups[value].append(it)
    for value, group in groups.items():
        cause, fix = _explained(key, value, known, Targets("objects", numbers(group)))
        yield of_objects(tmx, group, cause, code, fix)


def _explained(key: str, value: str, known: tuple[str, ...], owners: Targets) -> tuple[Message, Fix | None]:
    if key != TERRAIN:
        cause = msg('{key}: "{value}" is neither true nor false, and counts as false', key=key, value=value)
        meaning = _SAID_IN_WORDS.get(value)
        if meaning is None:
            return cause, None
        return cause, Fix(msg('Use "{name}"', name=str(meaning).lower()), SetProperty(owners, key, meaning))
    cause = msg('the game ignores the terrain "{name}"', name=value)
    if is_standard_terrain(value):
        return lacking(cause)
    if closest := meant(value, known):
        fix = Fix(msg('Use "{name}"', name=closest), SetProperty(owners, key, closest))
        return suggesting(cause, closest), fix
    return msg("{cause}. The table has: {known}", cause=cause, known=", ".join(known[:-1])), None
