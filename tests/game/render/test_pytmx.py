"""Each way in which a tileset is amended for pytmx: what pytmx alone makes of it, and what is right."""

import base64

import pytest
import pytmx

from game.render.tilesets import TileImages
from tests.support.tiled import BLUE, GREEN, RED, SHEET, WHITE, csv_layer, open_text, write_sheet

LAYER = csv_layer([[1, 2], [3, 4]])
COLLECTION = '<tileset firstgid="1" tilewidth="4" tileheight="4">{}</tileset>'
PLAIN = SHEET.format("")
FOUR = [RED, GREEN, BLUE, WHITE]


def cut_by_pytmx(tmx):
    def image_loader(*_, **__):
        return lambda part=None, flags=None: part or "whole"

    return [it for it in pytmx.TiledMap(str(tmx.path), image_loader=image_loader).images if it]


def ours(tmx):
    images, tileset = TileImages(tmx), tmx.tilesets[0]
    return [tile.get_at((0, 0)) for it in range(8) if (tile := images.tile(tileset, it))]


def with_property(attributes):
    return SHEET.format(f"<properties><property {attributes}/></properties>")


UNREADABLE = {
    "a class property": with_property('name="a" type="class" propertytype="A"'),
    "a property with a reserved name": with_property('name="source" value="me"'),
    "a size with a decimal point": PLAIN.replace('tilewidth="4"', 'tilewidth="4.0"'),
    "a sheet with no declared size": PLAIN.replace('width="16" height="4"', ""),
    "a collision shape with a class property": SHEET.format(
        '<tile id="0"><objectgroup><object id="1"><properties>'
        '<property name="a" type="class" propertytype="A"/></properties></object></objectgroup></tile>'
    ),
}


@pytest.mark.parametrize("tileset", UNREADABLE.values(), ids=UNREADABLE)
def test_what_pytmx_fails_on_is_kept_from_it(tmp_path, tileset):
    tmx = open_text(tmp_path, tileset, LAYER)
    with pytest.raises((KeyError, TypeError, ValueError)):
        cut_by_pytmx(tmx)
    assert ours(tmx) == FOUR


def test_pytmx_trusts_a_size_that_is_out_of_date(tmp_path):
    tmx = open_text(tmp_path, PLAIN.replace('width="16"', 'width="8"'), LAYER)
    assert (len(cut_by_pytmx(tmx)), ours(tmx)) == (2, FOUR)


def test_pytmx_cuts_past_the_edge_of_a_sheet_with_a_margin(tmp_path):
    tileset = PLAIN.replace('tileheight="4"', 'tileheight="3" margin="1"')
    tmx = open_text(tmp_path, tileset, LAYER)
    assert (cut_by_pytmx(tmx)[3], ours(tmx)) == ((13, 1, 4, 3), FOUR[:3])


def test_pytmx_cuts_only_the_tiles_that_a_map_uses(tmp_path):
    tmx = open_text(tmp_path, PLAIN, csv_layer([[1, 1], [1, 1]]))
    assert (len(cut_by_pytmx(tmx)), ours(tmx)) == (1, FOUR)


def test_pytmx_takes_the_whole_image_for_a_part_of_one(tmp_path):
    tile = '<tile id="0" x="8" y="0" width="4" height="4"><image source="four.png"/></tile>'
    tmx = open_text(tmp_path, COLLECTION.format(tile), LAYER)
    assert (cut_by_pytmx(tmx), ours(tmx)) == (["whole"], [BLUE])


def test_pytmx_skips_an_embedded_image(tmp_path):
    write_sheet(tmp_path / "four.png")
    data = base64.b64encode((tmp_path / "four.png").read_bytes()).decode()
    tile = f'<tile id="0"><image format="png"><data encoding="base64">{data}</data></image></tile>'
    tmx = open_text(tmp_path, COLLECTION.format(tile), LAYER)
    assert (cut_by_pytmx(tmx), ours(tmx)) == ([], [RED])
