import base64
import struct
import zlib

import numpy as np
import pygame
import pytest
from PIL import Image

from common.errors import InputError
from common.tmx import FLIP_DIAGONAL, FLIP_X, FLIP_Y, Area
from game.render.images import clear_surface
from game.render.map_picture import map_picture
from game.render.tilemap import Layers, MapRenderer
from tests.support.tiled import (
    BLUE,
    CLEAR,
    GREEN,
    RED,
    SHEET,
    WHITE,
    csv_layer,
    object_layer,
    open_text,
    rasterize,
    write_sheet,
)

PLAIN = SHEET.format("")
BLINKING = SHEET.format(
    '<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/>'
    '<frame tileid="3" duration="50"/></animation></tile>'
)


def pixels(surface):
    return np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(*surface.size[::-1], 4)


def view(renderer, top_left=(0, 0), *arguments, size=(8, 8), **options):
    surface = clear_surface(size)
    renderer.draw(surface, top_left, *arguments, **options)
    return surface


def cells(surface, step=4):
    """The colour at the top left of each cell, row after row."""
    return [tuple(colour) for colour in pixels(surface)[::step, ::step].reshape(-1, 4).tolist()]


def picture_layer(extra):
    return f'<imagelayer {extra}><image source="four.png" width="16" height="4"/></imagelayer>'


FLIPS = [[(flips << 29) | gid for flips in range(8)] for gid in (4, 0, 5)]
WIDE = '<tileset firstgid="5" tilewidth="16" tileheight="4" name="wide">{}</tileset>'
COLLECTION = WIDE.format('<tile id="0"><image source="four.png" width="16" height="4"/></tile>')
CUT = '<tileset firstgid="1" tilewidth="3" tileheight="2" margin="1" spacing="1">{}</tileset>'
SCENES = {
    "flips of sheet and collection tiles": (PLAIN, COLLECTION, csv_layer(FLIPS)),
    "margin, spacing, colour key and offset": (
        CUT.format('<tileoffset x="-2" y="3"/><image source="four.png" trans="00ff00"/>'),
        csv_layer([[1, 2, 3, 4, 4, 3, 2, 1]] * 3),
    ),
    "tint, opacity and offsets in groups": (
        PLAIN,
        '<group opacity="0.5" offsetx="-3" tintcolor="#80ff80">',
        csv_layer([[1, 2, 3, 4] * 2] * 3, extra='offsety="2" tintcolor="#ffff40"'),
        "</group>",
    ),
    "tile objects in order of depth": (
        PLAIN,
        object_layer(
            '<object gid="1" x="6" y="9" width="4" height="4"/>',
            f'<object gid="{FLIP_X | FLIP_Y | 4}" x="8" y="8" width="4" height="4"/>',
            '<object gid="4" x="20" y="2" width="4" height="4" rotation="90"/>',
            '<object gid="2" x="24" y="9" visible="0"/>',
            f'<object gid="{FLIP_DIAGONAL | 3}" x="26" y="11" width="8" height="4"/>',
        ),
    ),
    "tile objects that a negative size mirrors": (
        PLAIN,
        object_layer(
            '<object gid="4" x="8" y="8" width="-4" height="4"/>',
            f'<object gid="{FLIP_X | 4}" x="16" y="4" width="4" height="-4"/>',
        ),
    ),
    "hidden, repeating and empty image layers": (
        picture_layer('repeatx="1" offsetx="5" offsety="1"'),
        picture_layer('repeaty="1" opacity="0.5"'),
        picture_layer('visible="0" offsetx="0" offsety="7"'),
        "<imagelayer/>",
    ),
}


@pytest.mark.parametrize("parts", SCENES.values(), ids=SCENES)
def test_a_map_looks_as_it_does_in_tiled(tmp_path, parts):
    tmx = open_text(tmp_path, *parts, size=(8, 3))
    theirs = rasterize(tmx.path, tmp_path / "theirs.png")
    assert theirs.any()
    np.testing.assert_allclose(pixels(map_picture(tmx)), theirs, atol=4)


def test_embedded_images_and_parts_of_images_are_drawn(tmp_path):
    write_sheet(tmp_path / "four.png")
    data = base64.b64encode((tmp_path / "four.png").read_bytes()).decode()
    image = f'<image format="png"><data encoding="base64">{data}</data></image>'
    tileset = WIDE.format(f'<tile id="2" x="8" y="0" width="4" height="4">{image}</tile>')
    tmx = open_text(tmp_path, tileset, csv_layer([[7, 0], [0, 7]]))
    assert cells(view(MapRenderer(tmx))) == [BLUE, CLEAR, CLEAR, BLUE]


def test_a_flipped_instance_of_a_template_is_drawn_flipped(tmp_path):
    (tmp_path / "a.tx").write_text(f'<template>{PLAIN}<object gid="4"/></template>')
    things = object_layer(
        f'<object template="a.tx" gid="{FLIP_X | 4}" y="4"/>', '<object template="a.tx" y="8"/>'
    )
    assert cells(view(MapRenderer(open_text(tmp_path, PLAIN, things)))) == [RED, CLEAR, WHITE, CLEAR]


def test_an_animation_follows_the_tick_and_keeps_its_flip(tmp_path):
    tmx = open_text(tmp_path, BLINKING, csv_layer([[1, FLIP_X | 1]]), size=(2, 1))
    renderer = MapRenderer(tmx)
    shown = [cells(view(renderer, (0, 0), tick, size=(8, 4))) for tick in (0, 5, 6, 9, 12, 8)]
    assert shown == [[GREEN] * 2, [GREEN] * 2, [BLUE] * 2, [WHITE, RED], [GREEN] * 2, [BLUE] * 2]


def test_animations_of_different_lengths_stay_right_cycle_after_cycle(tmp_path):
    slow = '<tile id="3"><animation><frame tileid="0" duration="170"/><frame tileid="2" duration="60"/>'
    tileset = BLINKING.replace("</tileset>", slow + "</animation></tile></tileset>")
    tmx = open_text(tmp_path, tileset, csv_layer([[1, 4], [4, 2]]))
    renderer = MapRenderer(tmx)
    for tick in range(0, 90, 2):
        assert cells(view(renderer, (0, 0), tick)) == cells(view(MapRenderer(tmx), (0, 0), tick))


def test_animation_frames_do_not_pile_up(tmp_path):
    tmx = open_text(
        tmp_path, BLINKING.replace("<image ", '<image trans="0000ff" '), csv_layer([[1, 0], [0, 0]])
    )
    renderer = MapRenderer(tmx)
    assert [cells(view(renderer, (0, 0), tick))[0] for tick in (0, 6)] == [GREEN, CLEAR]


def test_layers_line_up_when_the_view_is_centred_on_the_parallax_origin(tmp_path):
    renderer = MapRenderer(open_text(tmp_path, picture_layer('parallaxx="0.5"'), extra='parallaxoriginx="4"'))
    assert cells(view(renderer, (0, 0), size=(8, 4))) == [RED, GREEN]
    assert cells(view(renderer, (8, 0), size=(8, 4))) == [GREEN, BLUE]
    assert cells(view(renderer, (8, 0), size=(8, 4), parallax=False)) == [BLUE, WHITE]


def test_actors_go_between_the_two_passes_and_the_game_draws_its_own_objects(tmp_path):
    front = '<group><properties><property name="foreground" type="bool" value="true"/></properties>'
    things = object_layer('<object type="wolf" gid="3" y="8"/>')
    parts = PLAIN, front, csv_layer([[0, 2], [0, 0]]), "</group>", csv_layer([[1, 0], [0, 0]]), things
    renderer = MapRenderer(
        open_text(tmp_path, *parts, extra='backgroundcolor="#ffffff"'), lambda it: it.kind == "wolf"
    )
    assert cells(view(renderer, (0, 0), 0, Layers.BEHIND)) == [RED, WHITE, WHITE, WHITE]
    assert cells(view(renderer, (0, 0), 0, Layers.FOREGROUND)) == [CLEAR, GREEN, CLEAR, CLEAR]


def test_a_skin_replaces_a_backdrop(tmp_path):
    def backdrop(path, size):
        assert (path.name, size) == ("four.png", (16, 4))
        surface = clear_surface(size)
        surface.fill(BLUE)
        return surface

    assert cells(view(MapRenderer(open_text(tmp_path, picture_layer("")), backdrop=backdrop)))[0] == BLUE


@pytest.mark.parametrize("zoom", [0.25, 0.5, 0.75, 1, 2, 8])
def test_every_zoom_shows_the_same_cells(tmp_path, zoom):
    gids = np.random.default_rng(1).integers(0, 4, (4, 300))
    renderer = MapRenderer(open_text(tmp_path, PLAIN, csv_layer(gids.tolist()), size=(300, 4)))
    step = int(4 * zoom)
    surface = view(renderer, (8, 0), size=(290 * step, 4 * step), zoom=zoom)
    assert cells(surface, step) == [(CLEAR, RED, GREEN, BLUE)[gid] for gid in gids[:, 2:292].ravel()]


@pytest.mark.parametrize("zoom", [0.3, 1, 2.5])
def test_after_edits_and_undo_it_draws_what_a_new_renderer_would(tmp_path, zoom):
    things = object_layer('<object gid="2" x="250" y="12"/>')
    tmx = open_text(tmp_path, PLAIN, COLLECTION, csv_layer([[3] * 230] * 5), things, size=(230, 5))
    renderer, layer = MapRenderer(tmx), tmx.tile_layers[0]

    def drawn(by):
        surface = pygame.Surface((int(920 * zoom), int(20 * zoom)), 0, 32)
        by.draw(surface, (0, 0), zoom=zoom)
        return pixels(surface).tobytes() + pixels(by.thumbnail((230, 50))).tobytes()

    changes, seen = [], [drawn(renderer)]
    for edit in (
        lambda: layer.write(63, 1, 5),  # It overhangs the next chunk.
        lambda: layer.write(212, 4, FLIP_DIAGONAL | 5),
        lambda: tmx.objects[0].move_by(620, 0),
        lambda: tmx.objects[0].remove(),
        lambda: tmx.resize(Area(-9, 0, 230, 5)),
        lambda: layer.set_visible(False),
    ):
        with tmx.edit() as change:
            edit()
        changes.append(change)
        seen.append(drawn(renderer))
        assert seen[-2] != seen[-1] == drawn(MapRenderer(tmx))
    for change, before in zip(changes[::-1], seen[-2::-1], strict=True):
        change.undo()
        assert drawn(renderer) == before


def test_scrolling_far_keeps_only_the_chunks_near_the_view(tmp_path):
    renderer = MapRenderer(open_text(tmp_path, picture_layer('repeatx="1"')))
    for x in range(0, 50 * 256, 256):
        assert cells(view(renderer, (x, 0)))[0] == RED
    assert sum(len(plane.chunks) for planes in renderer._planes.values() for plane in planes) <= 3


def test_a_thumbnail_shows_the_whole_map_in_proportion(tmp_path):
    tmx = open_text(tmp_path, PLAIN, csv_layer([[1] * 200 + [3] * 200] * 40), size=(400, 40))
    thumbnail = MapRenderer(tmx).thumbnail((100, 100))
    assert (thumbnail.size, thumbnail.get_at((49, 0)), thumbnail.get_at((50, 9))) == ((100, 10), RED, BLUE)


def test_tiles_of_a_missing_tileset_are_placeholders_and_cannot_be_exported(tmp_path):
    tmx = open_text(tmp_path, '<tileset firstgid="1" source="gone.tsx"/>', csv_layer([[7, 0], [0, 0]]))
    assert [colour != CLEAR for colour in cells(view(MapRenderer(tmx)))] == [True, False, False, False]
    with pytest.raises(InputError, match=r"gone\.tsx is missing"):
        map_picture(tmx)


def test_an_image_past_the_limit_is_refused_from_its_header(tmp_path):
    tmx = open_text(tmp_path, PLAIN, csv_layer([[1, 0], [0, 0]]))
    png = (tmp_path / "four.png").read_bytes()
    header = b"IHDR" + struct.pack(">II", 16_385, 16_385) + png[24:29]
    (tmp_path / "four.png").write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    assert "four.png: an image larger than the limit of 16,384 px" in str(MapRenderer(tmx).problems()[0])


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "P"), ("a.png", "RGB"), ("a.gif", "P"), ("a.bmp", "RGB")]
)
def test_images_of_every_usual_kind_are_drawn(tmp_path, name, mode):
    tmx = open_text(tmp_path, PLAIN.replace("four.png", name), csv_layer([[1, 2], [3, 4]]))
    Image.open(tmp_path / "four.png").convert(mode).save(tmp_path / name)
    assert cells(view(MapRenderer(tmx))) == [RED, GREEN, BLUE, WHITE]


def test_a_picture_too_large_to_make_is_refused(tmp_path):
    with pytest.raises(InputError, match="64,000×64,000 px"):
        map_picture(open_text(tmp_path, size=(4000, 4000), tile=16))


def test_a_stretched_tile_object_stays_crisp_in_the_game(tmp_path):
    tmx = open_text(tmp_path, PLAIN, object_layer('<object gid="4" y="8" width="8" height="8"/>'))
    assert cells(view(MapRenderer(tmx)), 1)[:8] == [WHITE] * 6 + [RED] * 2


def test_a_tileset_changed_on_disk_is_drawn_anew_and_undo_still_works(tmp_path):
    tmx = open_text(tmp_path, csv_layer([[0, 0], [0, 0]]))
    (tmp_path / "four.tsx").write_text(PLAIN)
    with tmx.edit() as change:
        tmx.tile_layers[0].write(0, 0, tmx.add_tileset(tmp_path / "four.tsx").first_gid)
    renderer = MapRenderer(tmx)
    assert cells(view(renderer))[0] == RED
    (tmp_path / "four.tsx").write_text(PLAIN.replace('name="four"', 'name="new"'))
    Image.new("RGBA", (16, 4), BLUE).save(tmp_path / "four.png")
    tmx.reread_links()
    change.undo()
    assert tmx.tilesets == ()
    change.redo()
    assert (tmx.tilesets[0].name, cells(view(renderer))[0]) == ("new", BLUE)


@pytest.mark.parametrize("background", ["", 'backgroundcolor="#204060"', 'backgroundcolor="#fe01fd"'])
def test_an_opaque_screen_shows_the_same_as_a_clear_surface(tmp_path, background):
    parts = PLAIN, csv_layer([[1, 0], [0, 0]]), csv_layer([[2, 3], [0, 0]], extra='opacity="0.5"')
    renderer = MapRenderer(open_text(tmp_path, *parts, extra=background))
    screen, expected = pygame.Surface((8, 8), 0, 32), pygame.Surface((8, 8), 0, 32)
    renderer.draw(screen, (0, 0))
    expected.blit(view(renderer))
    np.testing.assert_allclose(pixels(screen), pixels(expected), atol=2)
