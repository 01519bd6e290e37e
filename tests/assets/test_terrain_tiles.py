import numpy as np
import pytest
from lxml import etree
from PIL import Image

from common.project import Project
from common.tmx import Autotiler, TileLayer, TmxMap

TILES = Project.bundled().assets / "tiles"
ROWS = {"one_way", "ladder", "spikes", "breakable", "crumbling", "secret"}


@pytest.fixture(params=sorted(it.stem.removesuffix("_props") for it in TILES.glob("*_props.tsx")))
def place(request):
    return request.param


@pytest.fixture
def tmx(tmp_path):
    return TmxMap.create(tmp_path / "map.tmx", 9, 9, 16)


@pytest.fixture
def tileset(tmx, place):
    return tmx.add_tileset(TILES / f"{place}_terrain.tsx")


def pixels(tileset, number):
    row, column = divmod(number, tileset.columns)
    sheet = np.asarray(Image.open(TILES / f"{tileset.name}.png"))
    return sheet[row * 16 : row * 16 + 16, column * 16 : column * 16 + 16]


def collision(tileset, number):
    return etree.parse(TILES / f"{tileset.name}.tsx").find(f"tile[@id='{number}']/objectgroup/object")


def having(tileset, name, value):
    return [it.id for it in tileset.tiles.values() if it.properties.get(name) == value]


def test_each_set_paints_only_tiles_of_its_own_terrain(tmx, tileset):
    cells = np.array([[1, 0, 1, 1, 1, 0, 1], [0, 0, 1, 1, 1, 0, 1], [1, 0, 1, 1, 1, 0, 1]], bool)
    terrains = Autotiler.all_in(tileset)
    assert {it.name for it in terrains} == {it.name for it in tileset.terrain_sets} == ROWS
    for terrain in terrains:
        layer = tmx.add_layer(TileLayer, terrain.name)
        terrain.paint(layer, 1, 1, cells)
        painted = layer.gids[1:4, 1:8][cells] - tileset.first_gid
        assert set(painted) <= set(having(tileset, "terrain", terrain.name))
        assert tileset.tiles[painted[0]].class_name == "alone"


def test_what_is_stood_on_is_drawn_at_the_top_of_its_tile(tileset):
    for row in ("one_way", "crumbling", "breakable"):
        covered = [(pixels(tileset, it)[0, :, 3] == 255).sum() for it in having(tileset, "terrain", row)]
        assert min(covered) >= 14, row


def test_spikes_hurt_only_within_their_drawing(tileset):
    spikes = having(tileset, "terrain", "spikes")
    assert len(spikes) == 5
    for number in spikes:
        x, y, width, height = (
            int(collision(tileset, number).get(it)) for it in ("x", "y", "width", "height")
        )
        drawn = pixels(tileset, number)[..., 3] > 0
        assert drawn[y : y + height, x : x + width].mean() > 0.8
        assert height < drawn.any(axis=1).sum()
        assert width < drawn.any(axis=0).sum()


def test_a_slope_collides_exactly_where_it_is_drawn_and_has_a_full_tile_under_it(tileset, place):
    rises = []
    for under in (it for it in tileset.tiles.values() if it.class_name == "under_slope"):
        slope = tileset.tiles[under.properties.get("slope")]
        points = collision(tileset, slope.id).find("polygon").get("points").split()
        corners = [tuple(map(int, point.split(","))) for point in points]
        left, right = (min(y for x, y in corners if x == side) for side in (0, 16))
        y, x = np.indices((16, 16)) + 0.5
        assert np.array_equal(pixels(tileset, slope.id)[..., 3] > 0, y >= left + (right - left) * x / 16)
        assert pixels(tileset, under.id)[..., 3].all()
        assert collision(tileset, under.id) is None
        assert slope.class_name == "slope"
        assert {slope.id, under.id} <= {*having(tileset, "terrain", "solid")} & {
            *having(tileset, "joins", place)
        }
        rises.append((16 - left, 16 - right))
    assert sorted(rises) == [(0, 8), (0, 16), (8, 0), (8, 16), (16, 0), (16, 8)]


def test_a_secret_is_the_ground_in_every_shape_but_for_a_few_pixels(tmx, tileset, place):
    ground = tmx.add_tileset(TILES / f"{place}.tsx")
    (secret,) = (it for it in tileset.terrain_sets if it.name == "secret")
    assert set(secret.tiles) <= set(having(tileset, "joins", place))
    pairs = zip(secret.tiles.items(), ground.terrain_sets[0].tiles.items(), strict=True)
    for (false, false_shape), (true, true_shape) in pairs:
        assert false_shape == true_shape
        assert 4 <= (pixels(tileset, false) != pixels(ground, true)).any(axis=2).sum() <= 20
