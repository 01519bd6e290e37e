"""Other people's maps: each saves as it was, and looks as it does in Tiled."""

from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from common.errors import InputError
from common.level import Level
from common.platformer.script import Playback
from common.platformer.world import World
from common.progression import Party, Sheet
from common.replay import Script
from common.tmx import TmxMap
from game.render.map_picture import map_picture
from tests.support.maps import shipped_balance
from tests.support.tiled import rasterize, run_tiled

OTHER_ORIENTATIONS = {"hexagonal-mini.tmx": "hexagonal", "isometric_grass_and_water.tmx": "isometric"}
TOO_NEW_FOR_TILED_1_8 = "forest.tmx"


@pytest.fixture(scope="module")
def corpus(public_files):
    return sorted((public_files / "tmx-corpus").rglob("*.tmx"))


@pytest.fixture(params=range(23))
def public_map(corpus, request):
    orthogonal = [path for path in corpus if path.name not in OTHER_ORIENTATIONS]
    assert len(orthogonal) == 23
    return orthogonal[request.param]


def test_other_orientations_are_refused_by_name(corpus):
    for name, orientation in OTHER_ORIENTATIONS.items():
        with pytest.raises(InputError, match=f"the map is {orientation}"):
            TmxMap.load(next(path for path in corpus if path.name == name))


def test_a_public_map_saves_byte_for_byte_and_elsewhere_too(public_map, tmp_path):
    tmx = TmxMap.load(public_map)
    assert tmx.to_bytes() == public_map.read_bytes()
    tmx.save(tmp_path / "copy.tmx")
    copy = TmxMap.load(tmx.path)
    assert (copy.dependencies(), copy.problems()) == (tmx.dependencies(), [])


def without_shapes(path, folder):
    """A copy for tmxrasterizer, which outlines shapes and does not follow templates."""
    tree = ElementTree.parse(path)
    if tree.find(".//object[@template]") is not None:
        run_tiled("tiled", "--detach-templates", "--export-map", "tmx", path, folder / "copy.tmx")
        path = folder / "copy.tmx"
        tree = ElementTree.parse(path)
    for thing in tree.iter("object"):
        if "gid" not in thing.attrib:
            thing.set("visible", "0")
    for element in tree.iterfind(".//*[@source]"):
        element.set("source", str(path.parent / element.get("source")))
    tree.write(folder / "copy.tmx")
    return folder / "copy.tmx"


def test_a_public_map_matches_tmxrasterizer(public_map, tmp_path):
    if public_map.name == TOO_NEW_FOR_TILED_1_8:
        pytest.skip("its tiles are parts of an image, which came with Tiled 1.9")
    theirs = rasterize(without_shapes(public_map, tmp_path), tmp_path / "theirs.png")
    picture = map_picture(TmxMap.load(public_map))
    assert picture.size == theirs.shape[1::-1]
    ours = np.frombuffer(pygame.image.tobytes(picture, "RGBA"), np.uint8).reshape(theirs.shape)
    differing = (ours.view(np.uint32) != theirs.view(np.uint32))[..., 0]
    mine, other = ours[differing].astype(int), theirs[differing]
    # Qt blends premultiplied colours and SDL does not, so they round a little differently.
    wrong = (abs(mine - other).max(axis=1) > 4) & (mine[:, 3] + other[:, 3] > 0)
    assert wrong.sum() <= 0.02 * differing.size, public_map.name


def test_with_a_spawn_added_the_hero_walks_on_the_pirate_level(public_files):
    tmx = TmxMap.load(public_files / "tmx-corpus/super-pirate-world/data/levels/1.tmx")
    x, ground = 3.5 * 64, 23 * 64  # On the island at the bottom left.
    tmx.object_layers[0].add_object("spawn", (x, ground - 20))
    world = World(Level.of(tmx), shipped_balance(), Party({"hero": Sheet()}), seed=0)
    for inputs in Playback(Script.parse("30\n30 right")).inputs(world):
        world.step(inputs)
    hero = world.summary().units["hero"]
    assert hero["y"] == ground
    assert hero["x"] > x + 40
