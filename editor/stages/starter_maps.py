"""New maps, which are dressed and playable from the start."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from common.balance import HERO, Balance
from common.errors import InputError
from common.project import Project
from common.tactics.roster import default_team
from common.text import N_
from common.tmx import Autotiler, ImageLayer, ObjectLayer, TileLayer, Tileset, TmxMap
from common.vocabulary import PORTAL, SOLID, SPAWN, TERRAIN_LAYER, Mode
from editor.level.edits.backdrops import copy_backdrops, put_in_view
from editor.level.model.layer_targets import PASSABLE_LAYERS
from editor.level.model.materials import floor_gids, named_blocks, project_tilesets
from editor.level.palette.tileset_view import gid_grid
from editor.workspace import Workspace
from game.render.images import load_image

_GROUND = 4  # Rows.
_BACKDROPS = ("sky", "far", "middle", "near", "fog")


@dataclass(frozen=True, slots=True)
class Look:
    title: str
    mode: Mode
    props: tuple[tuple[str, float], ...]
    """Stamps of the tileset, and how far across the map each stands."""
    colour: str = ""
    parallax: tuple[tuple[float, float], ...] = ()
    """Of each backdrop."""
    lift: tuple[int, ...] = ()
    """How far each backdrop starts above the top of the lowest view, in pixels."""
    repeats_upwards: bool = False
    music: str = ""
    """If it has no loop of its own name."""
    chasm: str = ""
    """The backdrop of a battle that is edged by a drop instead of walls."""


_ROOM = (("torch", 0.2), ("banner", 0.4), ("banner", 0.6), ("torch", 0.8))
LOOKS = {
    "cemetery": Look(
        N_("Cemetery"),
        "platform",
        (
            ("tree", 0.1),
            ("round_headstone", 0.22),
            ("lamp_post", 0.3),
            ("ringed_cross", 0.45),
            ("mausoleum", 0.6),
            ("angel", 0.8),
        ),
        "#090417",
        ((0.02, 0), (0.12, 0.04), (0.3, 0.1), (0.55, 0.2), (0.75, 0.3)),
        (0, 8, 18, 30, 22),
    ),
    "marsh": Look(
        N_("Marsh"),
        "platform",
        (("willow", 0.1), ("lantern", 0.24), ("stilt_house", 0.42), ("drying_net", 0.6), ("tall_reeds", 0.8)),
        "#030a0e",
        ((0.02, 0), (0.08, 0), (0.26, 0.06), (0.52, 0.16), (0.72, 0.24)),
        (0, 0, 0, 0, 0),
    ),
    "castle": Look(
        N_("Castle"),
        "platform",
        (("door", 0.1), ("candelabrum", 0.25), ("alcove", 0.42), ("bone_heap", 0.6), ("candelabrum", 0.8)),
        "#04040f",
        ((0.03, 0), (0.25, 0.25), (0.5, 0.5), (0.72, 0.72), (0.4, 0.4)),
        (0, 6, 8, 0, 0),
        repeats_upwards=True,
    ),
    "clockworks": Look(
        N_("Clockworks"),
        "platform",
        (("boiler", 0.1), ("spare_wheels", 0.22), ("great_wheel", 0.4), ("workbench", 0.62), ("wheel", 0.8)),
        "#03070b",
        ((0.03, 0), (0.2, 0.2), (0.45, 0.45), (0.72, 0.72), (0.6, 0.6)),
        (0, 0, 60, 0, 0),
        repeats_upwards=True,
    ),
    "spire": Look(
        N_("Spire"),
        "platform",
        (("pennant", 0.1), ("broken_pillar", 0.22), ("moon_lamp", 0.36), ("queen", 0.42), ("pinnacle", 0.8)),
        "#070a24",
        ((0, 0.028), (0.06, 0.02), (0.16, 0.032), (0.3, 0.036), (0.6, 0.6)),
        (134, 14, 26, 26, 0),
    ),
    "catacombs": Look(
        N_("Catacombs"),
        "platform",
        (("gallery", 0.1), ("monk", 0.25), ("bone_arch", 0.42), ("skull_mound", 0.6), ("sarcophagus", 0.8)),
        "#070409",
        ((0.08, 0), (0.3, 0.3), (0.55, 0.55), (0.75, 0.75), (0.4, 0.4)),
        (0, 20, 20, 0, 0),
        repeats_upwards=True,
    ),
    "crypt": Look(N_("Crypt"), "battle", _ROOM),
    "ossuary": Look(N_("Ossuary"), "battle", _ROOM, music="catacombs"),
    "ferry": Look(N_("Ferry landing"), "battle", (("wisp", 0.25), ("wisp", 0.75)), music="marsh"),
    "gate": Look(N_("Castle gate"), "battle", _ROOM),
    "bridge": Look(
        N_("Bridge"), "battle", (("bones", 0.35), ("moss", 0.6)), music="clockworks", chasm="bridge/chasm.png"
    ),
    "throne": Look(N_("Throne room"), "battle", _ROOM, music="boss"),
}
_USUAL_LOOK: dict[Mode, str] = {"platform": "cemetery", "battle": "crypt"}
USUAL_SIZE: dict[Mode, tuple[int, int]] = {"platform": (80, 24), "battle": (16, 11)}
LEAST_SIZE: dict[Mode, tuple[int, int]] = {"platform": (30, 17), "battle": (7, 5)}


def starter_map(project: Project, balance: Balance, path: Path, look: str, size: tuple[int, int]) -> TmxMap:
    """Raises `InputError` if the look's art cannot be read, or the size is past the limits."""
    tmx, tileset = _empty_map(project, path, look, size)
    tmx.set_property("music", LOOKS[look].music or look)
    if LOOKS[look].chasm:
        _build_bridge(tmx, tileset, project, look, balance)
    elif LOOKS[look].mode == "battle":
        _build_room(tmx, tileset, LOOKS[look], balance)
    else:
        _add_backdrops(tmx, project, look)
        _build_ground(tmx, tileset, tmx.add_tileset(project.asset(f"tiles/{look}_props.tsx")), LOOKS[look])
    return tmx


def own_grounds(workspace: Workspace, mode: Mode) -> list[Path]:
    """The project's other tilesets that have solid ground, in tiles of the usual size for that mode."""
    project, found = workspace.project, []
    with suppress(InputError):
        tmx = _empty_map(project, project.levels / "new.tmx", _USUAL_LOOK[mode], (1, 1))[0]
        found = [
            it.path
            for it in project_tilesets(project, tmx, workspace.tileset_data).tilesets
            if (it.tile_width, it.tile_height) == (tmx.tile_width, tmx.tile_height) and _ground_of(it)
            if it.path and it.path.stem not in LOOKS
        ]
    return found


def own_starter_map(
    workspace: Workspace, path: Path, mode: Mode, ground: Path, size: tuple[int, int]
) -> TmxMap:
    """In one of `own_grounds`, with no props, and with the music and backdrops of a map that has that ground.

    If none has, they are the usual ones, as is any missing floor.
    """
    project, look = workspace.project, _USUAL_LOOK[mode]
    usual = _empty_map(project, path, look, size)[1]
    tmx = TmxMap.create(path, *size, usual.tile_width, usual.tile_height)
    tmx.reread_links(workspace.tileset_data)
    tileset, bare = tmx.add_tileset(ground), replace(LOOKS[look], props=())
    model = _map_with(workspace, ground, mode)
    tmx.set_property("music", str(model.properties.get("music", look)) if model else look)
    if mode == "battle":
        _build_room(tmx, tileset, bare, workspace.balance.table)
        if usual.path and not floor_gids(tileset):
            _lay_floor(tmx.tile_layers[0], tmx.add_tileset(usual.path))
    else:
        copy_backdrops(model, tmx) if model else _add_backdrops(tmx, project, look)
        _build_ground(tmx, tileset, tileset, bare)
    return tmx


def _map_with(workspace: Workspace, ground: Path, mode: Mode) -> TmxMap | None:
    """The map on show, if it will do."""
    for path in (*([workspace.current.path] if workspace.current else []), *workspace.map_paths()):
        with suppress(InputError):
            document = workspace.map_document(path)
            if document.mode == mode and any(it.path == ground for it in document.tmx.tilesets):
                return document.tmx
    return None


def dressed(cells: NDArray[np.bool_], look: str) -> TmxMap:
    """A map of these solid cells in the shipped art, with nothing on it."""
    project = Project.bundled()
    tmx, tileset = _empty_map(project, project.levels / f"{look}.tmx", look, (cells.shape[1], cells.shape[0]))
    _add_backdrops(tmx, project, look)
    _fill(tmx.add_layer(TileLayer, TERRAIN_LAYER), tileset, cells)
    return tmx


def _empty_map(project: Project, path: Path, look: str, size: tuple[int, int]) -> tuple[TmxMap, Tileset]:
    tileset_file = project.asset(f"tiles/{look}.tsx")
    measured = TmxMap.create(path, 1, 1, 1).add_tileset(tileset_file)
    tmx = TmxMap.create(path, *size, measured.tile_width, measured.tile_height)
    return tmx, tmx.add_tileset(tileset_file)


def _add_backdrops(tmx: TmxMap, project: Project, name: str) -> None:
    look = LOOKS[name]
    tmx.set_background(look.colour)
    for backdrop, parallax, lift in zip(_BACKDROPS, look.parallax, look.lift, strict=True):
        file = project.asset(f"backgrounds/{name}/{backdrop}.png")
        layer = tmx.add_layer(ImageLayer, backdrop)
        layer.set_image(file, load_image(file).size)
        layer.set_repeat(True, look.repeats_upwards and parallax[1] > 0)
        layer.set_parallax(*parallax)
        put_in_view(tmx, layer, -lift)


def _build_ground(tmx: TmxMap, tileset: Tileset, props: Tileset, look: Look) -> None:
    columns, surface = tmx.bounds.width, tmx.bounds.height - _GROUND
    scenery, _details, terrain = (
        tmx.add_layer(TileLayer, name) for name in ("scenery", "details", TERRAIN_LAYER)
    )
    _fill(terrain, tileset, np.indices((tmx.bounds.height, columns))[0] >= surface)
    for name, across in look.props:
        _stand(scenery, props, name, round(across * columns), surface)
    things = tmx.add_layer(ObjectLayer, "things")
    for kind, column in ((SPAWN, 4), (PORTAL, columns - 4)):
        things.add_object(kind, (column * tmx.tile_width, surface * tmx.tile_height))


def _build_room(tmx: TmxMap, tileset: Tileset, look: Look, balance: Balance) -> None:
    _x, _y, columns, rows = tmx.bounds
    floor, shadows, terrain, details = (
        tmx.add_layer(TileLayer, name) for name in ("floor", "shadows", TERRAIN_LAYER, "details")
    )
    tmx.add_layer(TileLayer, "obstacles").set_property("solid", True)
    _lay_floor(floor, tileset)
    _fill(terrain, tileset, np.pad(np.zeros((rows - 2, columns - 2), bool), 1, constant_values=True))
    for column in range(1, columns - 1):
        _stand(shadows, tileset, "shadow", column, 2)
    for name, across in look.props:
        _stand(details, tileset, name, round(across * (columns - 1)), 1)
    _make_battle(tmx, balance)


def _build_bridge(tmx: TmxMap, tileset: Tileset, project: Project, name: str, balance: Balance) -> None:
    look, (_x, _y, columns, rows) = LOOKS[name], tmx.bounds
    depths, file = tmx.add_layer(ImageLayer, "depths"), project.asset(f"backgrounds/{look.chasm}")
    depths.set_image(file, load_image(file).size)
    depths.set_repeat(True, True)
    floor, details, drop, _terrain = (
        tmx.add_layer(TileLayer, it) for it in ("floor", "details", PASSABLE_LAYERS["battle"], TERRAIN_LAYER)
    )
    edge = rows // 4
    gap = np.pad(np.zeros((rows - 2 * edge, columns), bool), ((edge, edge), (0, 0)), constant_values=True)
    _lay_floor(floor, tileset)
    floor.write(0, 0, 0, gap)  # The chasm's tiles are clear.
    for pit in Autotiler.all_in(tmx.add_tileset(project.asset(f"tiles/{name}_terrain.tsx")))[:1]:
        pit.paint(drop, 0, 0, gap)
    for prop, across in look.props:
        _stand(details, tileset, prop, round(across * (columns - 1)), edge + 1)
    _make_battle(tmx, balance)


def _make_battle(tmx: TmxMap, balance: Balance) -> None:
    """The hero against one foe."""
    tmx.set_property("mode", "battle")
    _x, _y, columns, rows = tmx.bounds
    units = tmx.add_layer(ObjectLayer, "units")
    foes = [name for name, row in balance.units.items() if not row.party]
    foe = next((name for name in foes if balance.units[name].platform), next(iter(foes), HERO))
    for kind, column, team in ((HERO, columns // 4, "ally"), (foe, columns - 1 - columns // 4, "enemy")):
        unit = units.add_object(kind, ((column + 0.5) * tmx.tile_width, (rows // 2 + 0.5) * tmx.tile_height))
        if team != default_team(kind, balance):
            unit.set_property("team", team)


def _lay_floor(layer: TileLayer, tileset: Tileset) -> None:
    if slabs := floor_gids(tileset):
        layer.write(0, 0, np.random.default_rng(0).choice(slabs, layer.gids.shape))


def _ground_of(tileset: Tileset) -> Autotiler | None:
    return next((it for it in Autotiler.all_in(tileset) if it.terrain in ("", SOLID)), None)


def _fill(layer: TileLayer, tileset: Tileset, cells: NDArray[np.bool_]) -> None:
    """A designer may have put a tileset without a terrain set in the shipped one's place."""
    if ground := _ground_of(tileset):
        ground.paint(layer, 0, 0, cells)
    else:
        layer.write(0, 0, tileset.first_gid, cells)


def _stand(layer: TileLayer, tileset: Tileset, name: str, left: int, ground: int) -> None:
    """Put one of the tileset's props, if it has it, on the row above `ground`."""
    if area := named_blocks(tileset).get(name):
        layer.write(left, ground - area.height, gid_grid(tileset)[area.y : area.bottom, area.x : area.right])
