"""Pictures as paint programs really save them."""

import io
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from common.analysis.checks import map_problems
from common.errors import InputError
from common.level import Level
from common.problems import Severity
from common.project import Project
from editor.problems.art import ArtCheck
from game.render.images import decode_image, load_image
from game.render.map_picture import map_picture
from game.render.skin import Skin
from game.render.sprites import Sprites
from tests.support.tiled import RED, SHEET, csv_layer, open_text

BLACK = (0, 0, 0, 255)
MANIFEST = 'version = 1\n[animations.idle]\nimage = "{}"\nsize = [4, 4]\nanchor = [0, 0]\n'


def write_outlined(path):
    """Columns of clear black, opaque black and red, each its own entry of the palette."""
    image = Image.frombytes("P", (16, 4), bytes([0, 1, 2, 2] * 16))
    image.putpalette([0, 0, 0, 0, 0, 0, 255, 0, 0])
    image.save(path, transparency=0, optimize=False)


def as_tile(folder, name):
    return map_picture(open_text(folder, SHEET.format("").replace("four.png", name), csv_layer([[1, 1]] * 2)))


def as_image_layer(folder, name):
    return map_picture(open_text(folder, f'<imagelayer><image source="{name}"/></imagelayer>'))


def as_sprite(folder, name):
    (folder / "hero.toml").write_text(MANIFEST.format(name))
    return Sprites(Project(folder.parents[1])).animation("hero", "idle").frame(0)[0]


def as_skin(folder, name):
    (folder / "hero.toml").write_text(MANIFEST.format(name))
    return Skin.open(folder).sprites["hero"]["idle"].frame(0)[0]


@pytest.mark.parametrize("use", [as_tile, as_image_layer, as_sprite, as_skin])
@pytest.mark.parametrize("name", ["a.png", "a.gif"])
def test_an_indexed_image_keeps_the_colour_that_its_clear_entry_shares(tmp_path, name, use):
    folder = tmp_path / "assets" / "sprites"
    folder.mkdir(parents=True)
    write_outlined(folder / name)
    picture = use(folder, name)
    assert (picture.get_at((0, 1)).a, picture.get_at((1, 1)), picture.get_at((2, 1))) == (0, BLACK, RED)


def paletted():
    image = Image.new("P", (1, 1))
    image.putpalette([10, 20, 30])
    return image


@pytest.mark.parametrize(
    ("name", "image", "options", "colour"),
    [
        ("a.png", paletted(), {"transparency": b"\x80"}, (10, 20, 30, 128)),
        ("a.png", Image.new("RGB", (1, 1), (1, 2, 3)), {"transparency": (1, 2, 3)}, (1, 2, 3, 0)),
        ("a.png", Image.new("LA", (1, 1), (90, 70)), {}, (90, 90, 90, 70)),
        ("a.png", Image.new("1", (1, 1), 1), {}, (255, 255, 255, 255)),
        ("a.png", Image.fromarray(np.full((1, 1), 0x8080, np.uint16)), {}, (128, 128, 128, 255)),
        ("a.jpg", Image.new("CMYK", (1, 1), (0, 255, 255, 0)), {}, RED),
        ("a.webp", Image.new("RGBA", (1, 1), (1, 2, 3, 4)), {"lossless": True}, (1, 2, 3, 4)),
        ("a.tga", Image.new("RGBA", (1, 1), (1, 2, 3, 4)), {}, (1, 2, 3, 4)),
        ("a.tiff", Image.new("RGBA", (1, 1), (1, 2, 3, 4)), {}, (1, 2, 3, 4)),
    ],
)
def test_every_colour_mode_keeps_its_colour(tmp_path, name, image, options, colour):
    image.save(tmp_path / name, **options)
    assert load_image(tmp_path / name).get_at((0, 0)) == colour


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "WEBP", "TGA"])
def test_an_image_that_was_cut_short_is_named(kind):
    file = io.BytesIO()
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)).save(file, kind)
    for share in (0.01, 0.1, 0.6):
        with pytest.raises(InputError, match=r"^cut: not a"):
            decode_image(file.getvalue()[: int(file.tell() * share)], Path("cut"))


def test_an_empty_embedded_image_is_a_warning_and_the_rest_is_drawn(tmp_path):
    empty = '<image format="png"><data encoding="base64"> </data></image>'
    tiles = f'<tile id="0"><image source="four.png"/></tile><tile id="1">{empty}</tile>'
    tmx = open_text(
        tmp_path,
        f'<tileset firstgid="1" name="props" tilewidth="16" tileheight="4">{tiles}</tileset>',
        f'<imagelayer name="sky">{empty}</imagelayer>',
        csv_layer([[1, 0], [0, 0]]),
    )
    assert map_picture(tmx).get_at((0, 0)) == RED
    problems = map_problems(tmx, Level.of(tmx), None, ArtCheck(Project.bundled()))
    assert [(it.severity, it.place.render(str)) for it in problems] == [
        (Severity.WARNING, 'tileset "props"'),
        (Severity.WARNING, 'layer "sky"'),
    ]
