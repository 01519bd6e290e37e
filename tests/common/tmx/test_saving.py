import difflib
from xml.etree import ElementTree

import pytest
import pytmx

from common.tmx import FLIP_X, Box, ImageLayer, ObjectLayer, TileLayer, TmxMap
from tests.support.tiled import SHEET, csv_layer, object_layer, open_text, run_tiled, write_sheet

ODD = """<?xml version='1.0' encoding='UTF-8'?>
<!DOCTYPE map SYSTEM "map.dtd">
<!-- by hand -->
<map  height = '2' width="2"
     tilewidth="4" tileheight="4" future="yes" nextobjectid="9" >
\t<plugin><![CDATA[ <raw> ]]><?keep this?></plugin >
\t<layer name="terrain" width="2" height="2">
\t\t<data encoding="csv">
\t\t\t1, 0,
\t\t\t0, 4
\t\t</data>
\t</layer>
\t<objectgroup name="Señales &amp; &#241;">
\t\t<!-- the first wolf -->
\t\t<object type='wolf' id="7" x="8.50" y='16.0' note="a > b" />
\t\t<object class="imp" id="8" x="1" y="2"></object>
\t</objectgroup>
</map>
<!-- end -->"""
FORMS = {
    "clean": lambda text: text.encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "UTF-16": lambda text: ("\ufeff" + text.replace("UTF-8", "UTF-16")).encode("utf-16-le"),
    "UTF-16 big-endian": lambda text: ("\ufeff" + text.replace("UTF-8", "UTF-16")).encode("utf-16-be"),
    "Latin-1": lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1", "xmlcharrefreplace"),
}


def changed_lines(tmx):
    lines = difflib.ndiff(tmx.path.read_text().splitlines(), tmx.to_bytes().decode().splitlines())
    return [line[0] + line[1:].strip() for line in lines if line[0] in "+-"]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_saving_changes_only_what_was_edited(tmp_path, form):
    path = tmp_path / "cañón viejo.tmx"
    path.write_bytes(form(ODD))
    tmx = TmxMap.load(path)
    assert tmx.to_bytes() == form(ODD)
    assert tmx.object_layers[0].name == "Señales & ñ"

    tmx.find_object(7).move_by(4, 0)
    tmx.find_object(8).set_class("ghost")
    tmx.tile_layers[0].write(0, 1, 3)
    tmx.object_layers[0].add_object("sign", (1, 2), name="→")
    tmx.save()
    sign = '\t\t<object id="9" name="→" type="sign" x="1" y="2">\n\t\t\t<point/>\n\t\t</object>\n'
    expected = ODD.replace("8.50", "12.5").replace("0, 4", "3, 4").replace('"imp"', '"ghost"')
    expected = expected.replace('nextobjectid="9"', 'nextobjectid="10"')
    assert path.read_bytes() == form(expected.replace("\t</objectgroup>", sign + "\t</objectgroup>"))


def test_a_comment_outlives_the_object_beside_it(tmp_path):
    tmx = TmxMap.parse(ODD.encode(), tmp_path / "map.tmx")
    tmx.find_object(7).remove()
    assert '<!-- the first wolf -->\n\t\t<object class="imp"' in tmx.to_bytes().decode()


def test_painting_a_cell_changes_one_line_in_the_xml_encoding_and_in_chunks(tmp_path):
    cells = '<layer width="2" height="1"><data>\n<tile gid="0" />\n<tile gid="0" />\n</data></layer>'
    tmx = open_text(tmp_path, cells, size=(2, 1))
    tmx.tile_layers[0].write(1, 0, 2)
    assert changed_lines(tmx) == ['-<tile gid="0" />', '+<tile gid="2"/>']

    chunks = "".join(f'<chunk x="{x}" y="0" width="2" height="2">\n1,1,\n2,2\n</chunk>' for x in (-2, 0))
    tmx = open_text(tmp_path, f'<layer><data encoding="csv">{chunks}</data></layer>', extra='infinite="1"')
    tmx.tile_layers[0].write(-1, 0, 3)
    assert changed_lines(tmx) == ["-1,1,", "+1,3,"]


def test_saving_while_a_tileset_is_missing_keeps_every_tile(tmp_path):
    tmx = open_text(
        tmp_path, '<tileset firstgid="1" source="gone.tsx"/>', csv_layer([[70, 0], [FLIP_X | 9, 2]])
    )
    added = tmx.add_image_tileset(tmp_path / "four.png", (16, 4), (4, 4))
    tmx.tile_layers[0].write(1, 0, added.first_gid)
    tmx.save()
    saved = TmxMap.load(tmx.path)
    assert saved.tile_layers[0].gids.tolist() == [[70, 71], [FLIP_X | 9, 2]]
    assert [saved.tileset_of(gid).name for gid in (70, 71)] == ["gone", "four"]


def test_moving_a_flipped_instance_of_a_template_keeps_its_tile(tmp_path):
    (tmp_path / "a.tx").write_text(f'<template>{SHEET.format("")}<object gid="4"/></template>')
    instance = f'<object id="1" template="a.tx" gid="{FLIP_X | 4}" x="0" y="4"/>'
    tmx = open_text(tmp_path, SHEET.format(""), object_layer(instance))
    tmx.objects[0].move_by(2, 0)
    assert changed_lines(tmx) == ["-" + instance, "+" + instance.replace('x="0"', 'x="2"')]


def test_save_as_points_every_relative_path_at_the_same_file(tmp_path):
    parts = (
        '<properties><property name="a" type="file" value="notes/a.txt"/>',
        f'<property name="b" type="file" value="{tmp_path.as_posix()}/b"/><property name="c" value="c.png"/>',
        '</properties><tileset firstgid="9" source="sets\\b.tsx"/>',
        SHEET.format(""),
        '<imagelayer><image source="sky.png"/></imagelayer>',
        object_layer('<object type="file" template="a.tx"/>'),
    )
    tmx = open_text(tmp_path, *parts)
    first = tmx.path
    (tmp_path / "new").mkdir()
    tmx.save(tmp_path / "new" / "copy.tmx")
    copy = TmxMap.load(tmx.path)
    assert copy.dependencies() == tmx.dependencies()
    assert dict(copy.properties) == {"a": "../notes/a.txt", "b": f"{tmp_path.as_posix()}/b", "c": "c.png"}
    assert tmx.to_bytes(first) == first.read_bytes()


def test_a_map_follows_a_copy_of_its_project_and_can_still_be_undone(tmp_path):
    old, new = tmp_path / "old", tmp_path / "deeper" / "new"
    old.mkdir()
    tmx = open_text(old, SHEET.format(""), '<imagelayer><image source="../outside.png"/></imagelayer>')
    with tmx.edit() as change:
        tmx.layers[0].remove()
    tmx.follow_copy(old, new)
    change.undo()
    assert tmx.path == new / "map.tmx"
    assert tmx.dependencies() == [new / "four.png", tmp_path / "outside.png"]
    assert tmx.to_bytes() == (old / "map.tmx").read_bytes().replace(b"../", b"../../")


def test_a_failed_save_leaves_the_old_file_and_the_old_path(tmp_path, monkeypatch):
    tmx = open_text(tmp_path, csv_layer([[1, 2], [3, 4]]))
    before = tmx.path.read_bytes()
    tmx.tile_layers[0].write(0, 0, 4)

    def deny(*_):
        raise PermissionError

    monkeypatch.setattr("os.fsync", deny)
    for path in (None, tmp_path / "other.tmx"):
        with pytest.raises(PermissionError):
            tmx.save(path)
    assert tmx.path.read_bytes() == before
    assert sorted(path.name for path in tmp_path.iterdir()) == ["four.png", "map.tmx"]


@pytest.fixture
def created(tmp_path):
    write_sheet(tmp_path / "four.png")
    tmx = TmxMap.create(tmp_path / "new.tmx", 3, 2, 4)
    tmx.set_property("mode", "battle")
    tmx.add_layer(ImageLayer, "sky").set_image(tmp_path / "four.png", (16, 4))
    tmx.find_layer("sky", ImageLayer).set_offset(0, 3)
    tmx.add_image_tileset(tmp_path / "four.png", (16, 4), (4, 4))
    tmx.add_layer(TileLayer, "terrain").write(0, 1, [[1, 2, 4]])
    things = tmx.add_layer(ObjectLayer, "things")
    things.add_object("wolf", (2, 4), name="Ana", properties={"hp": 5, "text": 'a "b"\n<c>'})
    things.add_object("boss_room", Box(0, 0, 12, 4))
    tmx.save()
    return tmx


def test_a_new_map_opens_in_plain_pytmx(created):
    theirs = pytmx.TiledMap(str(created.path))
    rows = theirs.get_layer_by_name("terrain").data
    assert [[theirs.tiledgidmap.get(gid, 0) for gid in row] for row in rows] == [[0, 0, 0], [1, 2, 4]]
    assert [(it.type, it.x, it.y, it.width, it.properties) for it in theirs.objects] == [
        ("wolf", 2, 4, 0, {"hp": 5, "text": 'a "b"\n<c>'}),
        ("boss_room", 0, 0, 12, {}),
    ]


def test_tiled_writes_a_new_map_back_as_it_is(created, tmp_path):
    run_tiled("tiled", "--export-map", "tmx", created.path, tmp_path / "theirs.tmx")
    theirs = TmxMap.load(tmp_path / "theirs.tmx")
    assert theirs.tile_layers[0].gids.tolist() == [[0, 0, 0], [1, 2, 4]]
    assert [(it.id, it.kind, it.box, dict(it.properties)) for it in theirs.objects] == [
        (it.id, it.kind, it.box, dict(it.properties)) for it in created.objects
    ]
    assert theirs.find_layer("sky", ImageLayer).offset == (0, 3)
    tags = [[it.tag for it in ElementTree.parse(tmx.path).iter()] for tmx in (created, theirs)]
    assert tags[0] == tags[1]
