from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from common.tmx import TmxMap
from editor.stages.starter_maps import LOOKS

ASSETS = Path(__file__).parents[2] / "assets"
LAYERS = ("sky", "far", "middle", "near", "fog")
PLACES = [name for name, look in LOOKS.items() if look.mode == "platform"]


def backdrop(place, layer):
    return np.asarray(Image.open(ASSETS / "backgrounds" / place / f"{layer}.png").convert("RGBa"), float)


def has_seam(pixels):
    """Whether the step from the last column to the first stands out from the steps on either side."""
    steps = pixels - np.roll(pixels, -1, axis=1)
    undithered = steps[: len(steps) // 8 * 8].reshape(-1, 8, *steps.shape[1:]).mean(axis=1)
    *inside, seam = np.abs(undithered).mean(axis=(0, 2))
    return seam > 1.25 * max(inside[:4] + inside[-4:])


@pytest.mark.parametrize("layer", LAYERS)
@pytest.mark.parametrize("place", PLACES)
def test_a_backdrop_has_no_seam_where_it_repeats(place, layer):
    assert not has_seam(backdrop(place, layer))


@pytest.mark.parametrize("layer", LAYERS[1:])
def test_the_castle_halls_have_no_seam_as_the_camera_climbs(layer):
    assert not has_seam(backdrop("castle", layer).swapaxes(0, 1))


def test_a_backdrop_cut_short_would_have_a_seam():
    assert has_seam(backdrop("cemetery", "sky")[:, :-60])


@pytest.mark.parametrize("name", LOOKS)
def test_a_terrain_set_has_all_47_shapes_and_each_fills_its_cell(name, tmp_path):
    tileset = TmxMap.create(tmp_path / "map.tmx", 1, 1, 16).add_tileset(ASSETS / "tiles" / f"{name}.tsx")
    (terrain,) = tileset.terrain_sets
    shapes = set(terrain.tiles.values())
    assert len(shapes) == 47
    assert all(shape[i - 1] and shape[(i + 1) % 8] for shape in shapes for i in (1, 3, 5, 7) if shape[i])

    alpha = np.asarray(Image.open(ASSETS / "tiles" / f"{name}.png"))[..., 3]
    size = tileset.tile_width
    opaque = alpha.reshape(-1, size, alpha.shape[1] // size, size).min(axis=(1, 3)).ravel() == 255
    assert opaque[list(terrain.tiles)].all()


def test_the_assets_stay_under_15_mb():
    files = [path for path in ASSETS.rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    assert sum(path.stat().st_size for path in files) < 15_000_000
