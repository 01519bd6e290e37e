"""Blending, stretching, turning and animation, with tmxrasterizer as the judge where it is installed."""

import numpy as np
import pygame
import pytest
from PIL import Image

from common.project import Project
from common.tmx import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from game.render.images import clear_surface
from game.render.map_picture import map_picture
from game.render.tilemap import MapRenderer
from tests.support.tiled import BLUE, GREEN, RED, SHEET, csv_layer, object_layer, open_text, rasterize

FULL = [[1] * 6] * 6


def pixels(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(*surface.size[::-1], 4)


def share_alike(ours, theirs):
    """Of the pixels that either has drawn, those within 4 levels of each other in every channel."""
    ours = pixels(ours).astype(int)
    drawn = ours[..., 3] + theirs[..., 3] > 0
    return (abs(ours - theirs).max(axis=2)[drawn] <= 4).mean()


def drawn(tmx, tick=0, size=(96, 96)):
    surface = clear_surface(size)
    MapRenderer(tmx).draw(surface, (0, 0), tick)
    return surface


def collection(*tiles, head=""):
    listed = "".join(f'<tile id="{index}">{tile}</tile>' for index, tile in enumerate(tiles))
    return f'<tileset firstgid="1" name="c" tilewidth="32" tileheight="32">{head}{listed}</tileset>'


def image(name):
    return f'<image source="{name}.png"/>'


def animation(*frames):
    listed = "".join(f'<frame tileid="{tile}" duration="{time}"/>' for tile, time in frames)
    return f"<animation>{listed}</animation>"


@pytest.fixture
def open_art(tmp_path):
    """Beside `art.png`, the game's icon with a clear corner, and `mist.png`, a translucent copy."""
    with Image.open(Project.bundled().asset("ui/icon.png")) as icon:
        art = np.array(icon.convert("RGBA").resize((32, 32), Image.Resampling.NEAREST))
    art[:4, :4] = 0
    Image.fromarray(art).save(tmp_path / "art.png")
    Image.fromarray(art[8:24, 8:16]).save(tmp_path / "small.png")
    art[..., 3] = np.minimum(art[..., 3], np.linspace(130, 255, 32))
    Image.fromarray(art).save(tmp_path / "mist.png")
    return lambda *parts: open_text(tmp_path, *parts, size=(6, 6), tile=16)


OBJECTS = {
    "turned": 'gid="1" x="30" y="50" width="32" height="32" rotation="30"',
    "enlarged": 'gid="1" x="10" y="80" width="75" height="50"',
    "all at once": f'gid="{FLIP_X | 1}" x="60.3" y="80.7" width="50.4" height="41" rotation="-73.5"',
    "flipped": f'gid="{FLIP_DIAGONAL | FLIP_Y | 1}" x="20" y="60" width="45" height="35" rotation="20"',
    "between pixels": 'gid="1" x="30.5" y="50.5" width="32" height="32"',
}


@pytest.mark.parametrize("attributes", OBJECTS.values(), ids=OBJECTS)
def test_a_tile_object_is_smooth_in_an_export_and_crisp_in_the_game(open_art, tmp_path, attributes):
    tmx = open_art(collection(image("art")), object_layer(f"<object {attributes}/>"))
    assert share_alike(map_picture(tmx), rasterize(tmx.path, tmp_path / "a.png")) >= 0.98
    assert share_alike(drawn(tmx), rasterize(tmx.path, tmp_path / "a.png", "--no-smoothing")) >= 0.98


def test_a_turned_object_has_no_seam_where_chunks_meet(open_art):
    def at(corner):
        thing = f'<object gid="1" x="{corner + 30}" y="{corner + 50}" width="50" height="40" rotation="30"/>'
        surface = clear_surface((96, 96))
        MapRenderer(open_art(collection(image("art")), object_layer(thing))).draw(surface, (corner, corner))
        return pixels(surface)

    assert at(0).any()
    np.testing.assert_array_equal(at(0), at(200))


def test_an_object_of_any_size_is_drawn(tmp_path):
    thing = '<object gid="2" x="-500000" y="500000" width="1000000" height="1000000"/>'
    assert drawn(open_text(tmp_path, SHEET.format(""), object_layer(thing))).get_at((5, 5)) == GREEN


@pytest.mark.parametrize("name", ["art", "mist"])
@pytest.mark.parametrize("look", ['tintcolor="#ff8040"', 'tintcolor="#a0ff8040" opacity="0.8"'])
def test_tints_and_translucent_tiles_blend_as_in_tiled(open_art, tmp_path, name, look):
    backdrop = f"<imagelayer {look}>{image(name)}</imagelayer>"
    tmx = open_art(collection(image(name)), backdrop, csv_layer(FULL, extra=look))
    assert share_alike(map_picture(tmx), rasterize(tmx.path, tmp_path / "a.png")) >= 0.98


def test_a_tint_with_alpha_fades_an_opaque_image_and_does_not_darken_it(tmp_path):
    """As in later versions of Tiled. 1.8 darkens it too."""
    layer = '<imagelayer tintcolor="#80ffffff"><image source="four.png"/></imagelayer>'
    assert map_picture(open_text(tmp_path, layer)).get_at((0, 0)) == (255, 0, 0, 128)


@pytest.mark.parametrize("zoom", [0.5, 1, 2])
def test_a_translucent_layer_over_another_keeps_its_light(tmp_path, zoom):
    shade = csv_layer([[1, 1]] * 2, extra='opacity="0.15" tintcolor="#000000"')
    light = csv_layer([[2, 2]] * 2, extra='opacity="0.25"')
    screen = pygame.Surface((4, 4), 0, 32)
    MapRenderer(open_text(tmp_path, SHEET.format(""), shade, light)).draw(screen, (0, 0), zoom=zoom)
    np.testing.assert_allclose(screen.get_at((1, 1))[:3], (0, 63, 0), atol=2)


def test_an_animation_stops_at_a_frame_of_no_length(tmp_path):
    tiles = SHEET.format(f'<tile id="0">{animation((0, 100), (1, 100), (2, 0), (3, 100))}</tile>')
    renderer, surface = (
        MapRenderer(open_text(tmp_path, tiles, csv_layer([[1, 1]] * 2))),
        clear_surface((1, 1)),
    )
    shown = []
    for tick in (0, 7, 13, 19, 6000, 1):
        renderer.draw(surface, (0, 0), tick)
        shown.append(surface.get_at((0, 0)))
    assert shown == [RED, GREEN, BLUE, BLUE, BLUE, RED]


@pytest.mark.parametrize("tick", [3, 9, 15])
@pytest.mark.parametrize("last", [0, 100])
def test_frames_of_other_sizes_fill_their_tile_as_in_tiled(open_art, tmp_path, last, tick):
    tiles = collection(
        image("small") + animation((0, 100), (1, last)),
        image("art") + animation((1, 100), (0, last)),
        head='<tileoffset x="4" y="-4"/>',
    )
    cells = [[0] * 6] * 4 + [[0, 0, 2, 0, 0, 0], [0] * 6]
    tmx = open_art(tiles, csv_layer(cells))
    options = "--no-smoothing", "--advance-animations", tick * 1000 // 60
    assert share_alike(drawn(tmx, tick), rasterize(tmx.path, tmp_path / "a.png", *options)) >= 0.98


def test_a_frame_larger_than_its_tile_is_shrunk_to_it(tmp_path):
    Image.new("RGBA", (4, 4), RED).save(tmp_path / "small.png")
    Image.new("RGBA", (8, 12), BLUE).save(tmp_path / "large.png")
    tiles = collection(image("small") + animation((0, 100), (1, 100)), image("large"))
    picture = drawn(open_text(tmp_path, tiles, csv_layer([[0, 0], [1, 0]])), 9)
    assert (picture.get_bounding_rect(), picture.get_at((0, 4))) == ((0, 4, 4, 4), BLUE)
