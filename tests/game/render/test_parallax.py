"""Tiled changed the sign of the parallax origin, so our maps keep it at 0."""

import numpy as np
import pygame
import pytest

from common.project import Project
from common.tmx import Area, ImageLayer, TmxMap
from editor.stages.starter_maps import starter_map
from game.render.tilemap import MapRenderer
from game.scene import SCREEN
from tests.support.maps import shipped_balance

PROJECT = Project.bundled()


def seen(renderer, top_left, **options):
    screen = pygame.Surface(SCREEN, 0, 32)
    renderer.draw(screen, top_left, **options)
    return pygame.image.tobytes(screen, "RGB")


@pytest.fixture(params=["shipped cemetery", "shipped castle", "new cemetery", "new castle"])
def tmx(request, tmp_path):
    age, look = request.param.split()
    if age == "shipped":
        return TmxMap.load(PROJECT.levels / f"{look}.tmx")
    return starter_map(PROJECT, shipped_balance(), tmp_path / "a.tmx", look, (80, 24))


def test_a_map_looks_the_same_with_its_origin_at_0_as_at_the_middle_of_the_lowest_view(tmx):
    assert tmx.parallax_origin == (0, 0)
    old = TmxMap.parse(tmx.to_bytes(), tmx.path)
    origin = SCREEN[0] / 2, old.pixel_bounds.bottom - SCREEN[1] / 2
    old.set_parallax_origin(*origin)
    for layer in old.all_layers:
        if isinstance(layer, ImageLayer):
            layer.set_offset(
                *(round(layer.offset[it] + (1 - layer.parallax[it]) * origin[it]) for it in (0, 1))
            )
    assert old.all_layers[0].offset == (0, old.pixel_bounds.bottom - SCREEN[1])
    lowest = 0, old.pixel_bounds.bottom - SCREEN[1]
    assert seen(MapRenderer(tmx), lowest) == seen(MapRenderer(old), lowest)


def test_without_parallax_the_editor_shows_backdrops_as_the_lowest_view_does(tmx):
    lowest, renderer = (0, tmx.pixel_bounds.bottom - SCREEN[1]), MapRenderer(tmx, screen=SCREEN)
    still, moving = (np.frombuffer(seen(renderer, lowest, parallax=on), np.uint8) for on in (False, True))
    np.testing.assert_allclose(still, moving, atol=3)


@pytest.mark.parametrize("distant_tiles", [False, True])
def test_a_map_that_grows_left_and_up_looks_the_same_from_the_same_tile(tmx, distant_tiles):
    if distant_tiles:
        tmx.tile_layers[0].set_parallax(0.5, 0.5)
    before = seen(MapRenderer(tmx), (101, 101))
    # By a distance that moves every backdrop by whole pixels.
    tmx.resize(Area(-25, -50, tmx.bounds.width + 25, tmx.bounds.height + 50))
    assert seen(MapRenderer(tmx), (101 + 400, 101 + 800)) == before
    assert tmx.parallax_origin == ((400, 800) if distant_tiles else (0, 0))
