import random
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.errors import InputError
from common.tmx import (
    FLIP_X,
    Area,
    Box,
    GroupLayer,
    ImageLayer,
    ObjectLayer,
    TileLayer,
    TmxMap,
    copy_objects,
    copy_tiles,
    duplicate_objects,
    paste_objects,
    paste_tiles,
)
from tests.support.tiled import SHEET, csv_layer, map_text, object_layer, open_text

LEVER = (
    '<object id="1" type="lever" x="1" y="1">'
    '<properties><property name="opens" type="object" value="2"/></properties></object>'
)
DOOR = '<object id="2" gid="3" x="4" y="8"/>'
DATA = ("", 'encoding="csv"', 'encoding="base64"', 'encoding="base64" compression="zstd"')
TEXT = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from("\n\r\t<&\"'"))


def content(tmx):
    return (
        tmx.bounds,
        dict(tmx.properties),
        [(it.first_gid, it.name) for it in tmx.tilesets],
        [(type(it), it.id, it.name, it.visible, it.locked, it.offset) for it in tmx.all_layers],
        [it.read(tmx.bounds).tolist() for it in tmx.tile_layers],
        [(it.id, it.name, it.kind, it.box, dict(it.properties)) for it in tmx.objects],
    )


def random_edit(tmx, rng, text):
    layer = rng.choice(tmx.all_layers or [None])
    tiles = rng.choice(tmx.tile_layers or [None])
    things = rng.choice(tmx.object_layers or [None])
    thing = rng.choice(tmx.objects or [None])
    owner = rng.choice([it for it in (tmx, layer, thing) if it])
    group = rng.choice([None, *(it for it in tmx.all_layers if isinstance(it, GroupLayer))])
    x, y = rng.randint(-3, 5), rng.randint(-3, 5)
    edits = [
        (
            tmx,
            lambda: tmx.add_layer(
                rng.choice([TileLayer, ObjectLayer, ImageLayer, GroupLayer]), text, x, group
            ),
        ),
        (tmx, lambda: tmx.resize(Area(x, y, rng.randint(1, 6), rng.randint(1, 6)))),
        (tmx, lambda: tmx.add_image_tileset(Path("four.png"), (16, 4), (4, 4))),
        (tmx, lambda: owner.set_property(rng.choice(["a", "A", "opens"]), rng.choice([text, x, 0.5, True]))),
        (tmx, lambda: owner.remove_property(rng.choice(["a", "opens"]))),
        *[(tiles, lambda: tiles.write(x, y, [[rng.randrange(5), FLIP_X | 1], [0, 2]]))] * 4,
        (layer, lambda: layer.remove()),
        (layer, lambda: layer.move(abs(x), None if isinstance(layer, GroupLayer) else group)),
        (layer, lambda: (layer.rename(text), layer.set_visible(x > 0), layer.set_locked(y > 0))),
        (things, lambda: things.add_object(text, rng.choice([(x, y), Box(x, y, 3, 2)]))),
        (thing, lambda: thing.move_by(x / 4, y)),
        (thing, lambda: (thing.set_class(text), thing.rename(text), thing.set_box(Box(x, y, 2, 2)))),
        (thing, lambda: thing.remove()),
        (thing, lambda: paste_objects(copy_objects(tmx, [thing]), things, (x, y))),
    ]
    rng.choice([edit for subject, edit in edits if subject])()


@given(st.integers(), st.sampled_from(DATA), st.booleans(), st.sampled_from(["\n", "\r\n"]), TEXT)
def test_any_edits_survive_saving_and_undo_to_the_very_bytes(seed, data, infinite, newline, text):
    parts = SHEET.format(""), f"<layer><data {data}/></layer>", object_layer(LEVER, "<!-- door -->", DOOR)
    original = map_text(*parts, extra=f'infinite="{infinite:d}"').replace("\n", newline).encode()
    path, rng = Path("map.tmx"), random.Random(seed)
    for _ in range(2):  # The second round edits the map that the first one made.
        tmx, changes = TmxMap.parse(original, path), []
        for _ in range(12):
            with tmx.edit() as change:
                random_edit(tmx, rng, text)
            changes.append(change)
        edited = tmx.to_bytes()
        saved = TmxMap.parse(edited, path)
        # An infinite map's bounds follow its chunks, and one that is empty again is not written.
        assert content(saved)[1:4] == content(tmx)[1:4]
        assert content(saved)[5] == content(tmx)[5]
        assert [it.read(tmx.bounds).tolist() for it in saved.tile_layers] == content(tmx)[4]
        for change in reversed(changes):
            change.undo()
        assert tmx.to_bytes() == original
        for change in changes:
            change.redo()
        assert tmx.to_bytes() == edited
        original = edited


@pytest.fixture
def tmx(tmp_path):
    return open_text(tmp_path, SHEET.format(""), csv_layer([[1, 2], [3, 4]]), object_layer(LEVER, DOOR))


def test_undoing_a_stroke_or_a_deletion_keeps_a_reference_between_objects(tmx):
    lever, door = tmx.objects
    with tmx.edit() as deletion:
        door.remove()
    with tmx.edit() as stroke:
        tmx.tile_layers[0].write(0, 0, 4)
    assert door.layer is None
    stroke.undo()
    deletion.undo()
    assert tmx.find_object(lever.properties["opens"]) is door


def test_an_edit_that_changes_nothing_is_empty(tmx):
    with tmx.edit() as change:
        tmx.tile_layers[0].write(0, 0, [[1, 2, 3]])
        tmx.tile_layers[0].set_visible(True)
        tmx.tile_layers[0].move(0)
        tmx.objects[0].move_by(0, 0)
        tmx.objects[0].set_property("OPENS", 2)
    assert not change


def test_an_edit_past_a_limit_is_refused_and_what_came_with_it_is_undone(tmx):
    def too_much():
        with tmx.edit():
            tmx.objects[0].remove()
            tmx.resize(Area(0, 0, 5000, 5000))

    with pytest.raises(InputError, match="limit of 16,000,000 cells"):
        too_much()
    assert tmx.to_bytes() == tmx.path.read_bytes()


def test_views_learn_what_was_touched(tmx):
    revision = tmx.revision
    tmx.tile_layers[0].write(1, 1, [[1, 1]])
    wolf = tmx.object_layers[0].add_object("wolf", (0, 0))
    touched = tmx.touched_since(revision)
    assert touched.cells == [(tmx.tile_layers[0], Area(1, 1, 1, 1))]
    assert (touched.objects, touched.structure) == ({wolf}, False)
    tmx.tile_layers[0].rename("walls")
    assert tmx.touched_since(revision).structure


def test_resizing_to_the_left_moves_the_objects_with_the_tiles(tmx):
    tmx.resize(Area(-1, 1, 3, 2))
    assert tmx.tile_layers[0].gids.tolist() == [[0, 3, 4], [0, 0, 0]]
    assert [thing.position for thing in tmx.objects] == [(5, -3), (8, 4)]


def test_a_new_object_never_takes_an_id_that_is_in_use(tmp_path):
    tmx = open_text(tmp_path, object_layer(LEVER, DOOR), extra='nextobjectid="2"')
    assert tmx.object_layers[0].add_object("wolf", (0, 0)).id == 3


def test_control_characters_cannot_make_a_map_unreadable(tmx):
    tmx.objects[0].set_property("text", "pasted\x0b from\x00 a PDF")
    assert TmxMap.parse(tmx.to_bytes(), tmx.path).objects[0].properties["text"] == "pasted from a PDF"


def test_copies_refer_to_each_other_and_not_to_the_originals(tmx):
    lever, door = duplicate_objects(tmx.objects, (8, 0))
    assert (lever.properties["opens"], door.id, door.position) == (4, 4, (12, 8))
    assert duplicate_objects(tmx.objects[:1])[0].properties["opens"] == 2


def test_pasting_into_another_map_brings_the_tileset_once(tmx, tmp_path):
    (tmp_path / "other").mkdir()
    parts = SHEET.format(""), object_layer(extra='offsetx="100"')
    other = open_text(tmp_path / "other", *parts)
    (door,) = paste_objects(copy_objects(tmx, tmx.objects[1:]), other.object_layers[0])
    (lever,) = paste_objects(copy_objects(tmx, tmx.objects[:1]), other.object_layers[0])
    block = paste_tiles(copy_tiles(tmx, np.array([[0, FLIP_X | 2]], np.uint32)), other)
    tileset, tile_id, _ = door.tile
    assert (tileset.image.path, tile_id, door.position) == (tmp_path / "four.png", 2, (4, 8))
    assert (lever.properties["opens"], block.tolist(), len(other.tilesets)) == (0, [[0, FLIP_X | 6]], 2)


def test_pasted_tiles_of_two_missing_tilesets_do_not_mix(tmp_path):
    tmx = open_text(tmp_path, '<tileset firstgid="1" source="a.tsx"/><tileset firstgid="50" source="b.tsx"/>')
    other = TmxMap.create(tmp_path / "other.tmx", 2, 1, 4)
    block = paste_tiles(copy_tiles(tmx, np.array([[50, 30]], np.uint32)), other)
    assert [other.tileset_of(gid).name for gid in block[0].tolist()] == ["b", "a"]


def test_an_infinite_map_written_without_chunks_gets_them_when_it_grows(tmp_path):
    tmx = open_text(tmp_path, csv_layer([[1, 2], [3, 4]]), extra='infinite="1"')
    tmx.tile_layers[0].write(-1, 0, 4)
    saved = TmxMap.parse(tmx.to_bytes(), tmx.path)
    assert saved.tile_layers[0].read(Area(-1, 0, 3, 2)).tolist() == [[4, 1, 2], [0, 3, 4]]


def test_an_edit_that_could_not_be_read_back_is_refused(tmp_path):
    tmx = open_text(tmp_path, object_layer(LEVER), extra='nextlayerid="2147483647"')
    for edit in (lambda: tmx.add_layer(GroupLayer, "one more"), lambda: tmx.objects[0].move_by(1e10, 0)):
        with pytest.raises(InputError, match="not from"), tmx.edit():
            edit()
    assert tmx.to_bytes() == tmx.path.read_bytes()
