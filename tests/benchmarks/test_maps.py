import subprocess
import sys
from itertools import count
from pathlib import Path

import numpy as np
import pygame
import pyscroll
import pytest
import pytmx

from common.project import Project
from common.tmx import Autotiler, ObjectLayer, TileLayer, TmxMap
from common.tmx.links import _parse_tileset
from game.render.tilemap import MapRenderer
from tests.support.tiled import run_tiled

SCREEN = (480, 270)
CANVAS = (1920, 1080)
FRAME_MS = 1000 / 60


def scattered_map(path, columns, rows, things):
    """Three layers of random tiles, a whole, a half and a tenth full, and things with a property each."""
    rng = np.random.default_rng(1)
    tmx = TmxMap.create(path, columns, rows, 16)
    tmx.set_background("#000000")  # Pyscroll clears to black.
    tileset = tmx.add_tileset(Project.bundled().assets / "tiles" / "cemetery.tsx")
    for name, share in (("back", 1), ("terrain", 0.5), ("front", 0.1)):
        gids = rng.integers(1, tileset.tile_count, (rows, columns))
        tmx.add_layer(TileLayer, name).write(0, 0, gids, rng.random((rows, columns)) < share)
    layer = tmx.add_layer(ObjectLayer, "things")
    for x, y in rng.integers(0, (columns * 16, rows * 16), (things, 2)).tolist():
        layer.add_object("wolf", (x, y), properties={"patrol_left": 32})
    tmx.save()
    return tmx


@pytest.fixture
def screen():
    pygame.display.init()
    yield pygame.display.set_mode(SCREEN)
    pygame.display.quit()


def test_loading(tmp_path, compare, screen):
    path = scattered_map(tmp_path / "map.tmx", 1000, 120, 500).path

    def load():
        _parse_tileset.cache_clear()  # pytmx has no such memory.
        tmx = TmxMap.load(path)
        return MapRenderer(tmx).problems(), [(it.kind, it.feet, dict(it.properties)) for it in tmx.objects]

    what = "Load a 1000×120 map and its tiles, against pytmx.load_pygame"
    compare(what, load, lambda: pytmx.load_pygame(str(path)), at_least=5, rounds=3)


@pytest.mark.usefixtures("as_installed")
def test_opening_and_saving(tmp_path, compare):
    path = scattered_map(tmp_path / "map.tmx", 2500, 400, 500).path
    command = [Path(sys.executable).with_name("moonspire-editor"), "export", path, tmp_path / "ours.tmx"]
    compare(
        "Open and save 3 million cells, against tiled --export-map",
        lambda: subprocess.run(command, check=True),
        lambda: run_tiled("tiled", "--export-map", "tmx", path, tmp_path / "theirs.tmx"),
        at_least=1,
        rounds=3,
    )
    assert (tmp_path / "ours.tmx").read_bytes() == path.read_bytes()


def cameras():
    """Half a minute at the hero's pace, rising and falling a little."""
    return [(frame * 2, 100 + abs(frame % 200 - 100)) for frame in range(1800)]


def scroll(tmx, surface):
    renderer = MapRenderer(tmx)
    for tick, camera in enumerate(cameras()):
        renderer.draw(surface, camera, tick)


def test_scrolling(tmp_path, compare, screen):
    usual = scattered_map(tmp_path / "usual.tmx", 300, 40, 50)
    large = scattered_map(tmp_path / "large.tmx", 3000, 40, 500)
    data = pyscroll.TiledMapData(pytmx.load_pygame(str(usual.path)))

    def peer():
        renderer = pyscroll.BufferedRenderer(data, SCREEN)
        for x, y in cameras():
            renderer.center((x + SCREEN[0] // 2, y + SCREEN[1] // 2))
            renderer.draw(screen, screen.get_rect())

    compare("Draw a scrolling map's tiles, against pyscroll", lambda: scroll(usual, screen), peer, at_least=1)
    what = "Draw the tiles of a map ten times as large"
    compare(what, lambda: scroll(large, screen), lambda: scroll(usual, screen), at_most=1.2)


@pytest.mark.parametrize("zoom", [0.125, 0.4, 1, 3, 8])
def test_a_full_hd_canvas(tmp_path, seconds, report, zoom):
    tmx = scattered_map(tmp_path / "map.tmx", 10_000, 120, 0)
    renderer, canvas = MapRenderer(tmx), pygame.Surface(CANVAS, 0, 32)
    terrain, steps = Autotiler.all_in(tmx.tilesets[0])[0], count()

    def brush():
        step = next(steps)
        (terrain.erase if step % 2 else terrain.paint)(tmx.tile_layers[1], 5, 5)
        renderer.draw(canvas, (0, 0), zoom=zoom)

    def pan():  # Far enough to uncover new chunks each time: the worst frame of a pan.
        renderer.draw(canvas, (next(steps) * 256 / min(zoom, 1), 0), zoom=zoom)

    for what, work in (("a brush step", brush), ("a pan", pan)):
        report(
            f"Draw 1920×1080 at {zoom:.0%} after {what}",
            seconds(work) * 1000,
            "ms",
            at_most=round(FRAME_MS, 1),
        )
