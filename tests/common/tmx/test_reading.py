import base64
import gzip
import json
import os
import zlib

import numpy as np
import pytest

from common.errors import InputError
from common.tmx import FLIP_X, Area, Box, GroupLayer, ObjectLayer, TileLayer, TmxMap
from common.tmx.cells import zstd
from tests.support.tiled import SHEET, csv_layer, map_text, object_layer, open_text

GIDS = [[1, 0], [FLIP_X | 3, 4]]
RAW = np.array(GIDS, "<u4").tobytes()


def packed(data, compression=""):
    attribute = f' compression="{compression}"' if compression else ""
    return f'<data encoding="base64"{attribute}>\n   {base64.b64encode(data).decode()}\n  </data>'


def layer_of(data):
    return f'<layer name="tiles" width="2" height="2">{data}</layer>'


ENCODINGS = {
    "csv": f'<data encoding="csv">\n1,0,\n{FLIP_X | 3},4\n</data>',
    "csv on one line": f'<data encoding="csv">1, 0, {FLIP_X | 3}, 4,</data>',
    "xml": f'<data>\n<tile gid="1"/>\n<tile/>\n<tile gid="{FLIP_X | 3}"/>\n<tile gid="4"></tile>\n</data>',
    "base64": packed(RAW),
    "gzip": packed(gzip.compress(RAW), "gzip"),
    "zlib": packed(zlib.compress(RAW), "zlib"),
    "zstd": packed(zstd.compress(RAW), "zstd"),
}


@pytest.mark.parametrize("data", ENCODINGS.values(), ids=ENCODINGS)
def test_every_encoding_is_read_and_kept_through_an_edit(tmp_path, data):
    tmx = open_text(tmp_path, layer_of(data))
    assert tmx.tile_layers[0].gids.tolist() == GIDS
    tmx.tile_layers[0].write(1, 0, 2)
    tmx.save()
    assert TmxMap.load(tmx.path).tile_layers[0].gids.tolist() == [[1, 2], GIDS[1]]
    assert data[: data.index(">")] in tmx.path.read_text()


def test_an_infinite_map_starts_at_its_negative_chunks(tmp_path):
    chunks = '<chunk x="-2" y="-1" width="2" height="1">1,2</chunk>'
    chunks += '<chunk x="2" y="0" width="1" height="1">3</chunk>'
    tmx = open_text(tmp_path, layer_of(f'<data encoding="csv">{chunks}</data>'), extra='infinite="1"')
    assert tmx.bounds == Area(-2, -1, 5, 2)
    assert tmx.tile_layers[0].read(tmx.bounds).tolist() == [[1, 2, 0, 0, 0], [0, 0, 0, 0, 3]]


def test_a_group_passes_its_looks_on(tmp_path):
    tmx = open_text(
        tmp_path,
        '<group visible="0" locked="1" opacity="0.5" offsetx="3" parallaxx="0.5" tintcolor="#ff8000">',
        '<properties><property name="Solid" type="bool" value="true"/></properties>',
        csv_layer(GIDS, extra='opacity="0.5" offsetx="1" offsety="2" parallaxx="0.5" tintcolor="#8000ffff"'),
        "</group>",
    )
    layer = tmx.tile_layers[0]
    assert (layer.visible, layer.own_visible, layer.locked, layer.flag("solid")) == (False, True, True, True)
    assert (layer.opacity, layer.offset, layer.parallax) == (0.25, (4, 2), (0.25, 1))
    assert (layer.own_opacity, layer.own_offset, layer.own_parallax) == (0.5, (1, 2), (0.5, 1))
    assert layer.tint == (0, 128, 0, 128)


def test_an_object_layer_between_tile_layers_and_a_nested_group_keep_their_places(tmp_path):
    inner = f'<group name="outer"><group name="inner">{csv_layer(GIDS, "deep")}</group></group>'
    tmx = open_text(tmp_path, csv_layer(GIDS, "low"), object_layer(), inner, csv_layer(GIDS, "high"))
    tmx.find_layer(" HIGH", TileLayer).write(0, 0, 2)
    tmx.find_layer("things", ObjectLayer).add_object("wolf", (1, 1))
    tmx.save()
    saved = TmxMap.load(tmx.path)
    assert [layer.name for layer in saved.all_layers] == ["low", "things", "outer", "inner", "deep", "high"]
    assert saved.find_layer("inner", GroupLayer).parent.name == "outer"


def test_every_kind_of_property_is_read_whatever_its_name(tmp_path):
    tmx = open_text(
        tmp_path,
        """<properties>
         <property name="id" type="int" value="7"/><property name="name" value="Ana"/>
         <property name="type" type="bool" value="false"/><property name="width" type="float" value="1.5"/>
         <property name=" Text ">two\nlines</property><property name="hp" type="int" value="lots"/>
         <property name="door" type="object" value="3"/><property name="ink" type="color" value="#ff102030"/>
         <property name="loot" type="list"><item type="int" value="1"/><item value="key"/></property>
         <property name="stats" type="class"><properties><property name="ATK" type="int" value="2"/>
         </properties></property>
         <property name="future" type="matrix"> <row/> </property>
        </properties>""",
    )
    assert dict(tmx.properties) == {
        "id": 7,
        "name": "Ana",
        "type": False,
        "width": 1.5,
        " Text ": "two\nlines",
        "hp": "lots",
        "door": 3,
        "ink": "#ff102030",
        "loot": [1, "key"],
        "stats": {"ATK": 2},
        "future": "",
    }
    assert (tmx.properties["text"], tmx.properties["STATS"]["atk"], tmx.bounds.width) == ("two\nlines", 2, 2)


def properties(**values):
    entries = "".join(f'<property name="{name}" type="int" value="{it}"/>' for name, it in values.items())
    return f"<properties>{entries}</properties>"


def test_an_instance_overrides_its_template_and_that_its_tile(tmp_path):
    tile = f'<tile id="1" class="wolf">{properties(hp=1, atk=1, spd=1)}</tile>'
    (tmp_path / "four.tsx").write_text(SHEET.format(tile))
    (tmp_path / "wolf.tx").write_text(
        '<template><tileset firstgid="5" source="four.tsx"/>'
        f'<object name="Rex" gid="6" width="8" height="8">{properties(hp=2, atk=2)}</object></template>'
    )
    instance = f'<object id="1" template="wolf.tx" x="0" y="8">{properties(HP=3)}</object>'
    wolf, imp = open_text(
        tmp_path, object_layer(instance, '<object template="wolf.tx" type=" Imp"/>')
    ).objects
    assert [wolf.properties[name] for name in ("hp", "atk", "spd")] == [3, 2, 1]
    assert dict(wolf.own_properties) == {"HP": 3}
    assert (wolf.name, wolf.kind, wolf.box, imp.kind) == ("Rex", "wolf", Box(0, 0, 8, 8), "imp")


@pytest.mark.parametrize(
    ("thing", "shape", "box"),
    [
        ("><point/>", "point", (110, 220, 0, 0)),
        ('width="8" height="4">', "rectangle", (110, 220, 8, 4)),
        ('width="8" height="4"><ellipse/>', "ellipse", (110, 220, 8, 4)),
        ('width="8" height="4" rotation="90">', "rectangle", (106, 220, 4, 8)),
        ('><polygon points="0,0 -4,6 2,-2"/>', "polygon", (106, 218, 6, 8)),
        ('gid="1">', "tile", (110, 216, 4, 4)),
        ('gid="1" width="8" height="2" rotation="180">', "tile", (102, 220, 8, 2)),
        ('gid="9" width="8" height="8">', "tile", (108, 216, 8, 8)),
    ],
)
def test_an_object_stands_at_the_middle_of_its_bottom_edge(tmp_path, thing, shape, box):
    centred = SHEET.format('<tileoffset x="1" y="0"/>').replace(
        'firstgid="1"', 'firstgid="9" objectalignment="center"'
    )
    things = object_layer(f'<object x="10" y="20" {thing}</object>', extra='offsetx="100" offsety="200"')
    (found,) = open_text(tmp_path, SHEET.format(""), centred, things).objects
    x, y, width, height = box
    assert (found.shape, found.box) == (shape, box)
    assert (found.feet, found.centre) == ((x + width / 2, y + height), (x + width / 2, y + height / 2))


def test_json_tilesets_and_templates_read_as_their_xml_twins(tmp_path):
    tile = {"id": 1, "type": "ghost", "animation": [{"tileid": 2, "duration": 50}]}
    tile["properties"] = [{"name": "shy", "type": "bool", "value": True}]
    sheet = {"image": "four.png", "imagewidth": 16, "imageheight": 4, "tilewidth": 4, "tileheight": 4}
    wangset = {"name": "rock", "colors": [{"name": "a"}], "wangtiles": [{"tileid": 0, "wangid": [1] * 8}]}
    (tmp_path / "four.tsj").write_text(json.dumps(sheet | {"tiles": [tile], "wangsets": [wangset]}))
    template = {"tileset": {"firstgid": 1, "source": "four.tsj"}, "object": {"gid": 2, "visible": False}}
    (tmp_path / "ghost.tj").write_text(json.dumps(template))
    tmx = open_text(
        tmp_path, '<tileset firstgid="1" source="four.tsj"/>', object_layer('<object template="ghost.tj"/>')
    )
    (tileset,), (ghost,) = tmx.tilesets, tmx.objects
    assert (tileset.tile_count, tileset.tiles[1].frames) == (4, ((2, 50),))
    assert tileset.terrain_sets[0].tiles == {0: (1,) * 8}
    assert (ghost.kind, ghost.visible, ghost.properties["shy"]) == ("ghost", False, True)
    assert [path.name for path in tmx.dependencies()] == ["four.tsj", "ghost.tj", "four.png"]


def test_files_that_cannot_be_read_are_problems_and_the_map_still_opens(tmp_path):
    (tmp_path / "cut.tsx").write_text("<tileset>\n<image")
    (tmp_path / "loop.tx").write_text('<template><object template="loop.tx"/></template>')
    tmx = open_text(
        tmp_path,
        '<tileset firstgid="1" source="gone.tsx"/><tileset firstgid="9" source="cut.tsx"/>',
        '<imagelayer><image source="gone.png"/></imagelayer>',
        object_layer('<object template="loop.tx"/>'),
    )
    gone_tileset, cut, loop, gone_image = map(str, tmx.problems())
    assert tmx.missing_files() == [tmp_path / "gone.tsx", tmp_path / "gone.png"]
    assert "gone.tsx is missing" in gone_tileset
    assert "gone.png is missing" in gone_image
    assert "cut.tsx: line 2" in cut
    assert "limit of 32" in loop


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_reference_to_a_pipe_or_another_host_is_not_followed(tmp_path):
    os.mkfifo(tmp_path / "pipe.tsx")
    tmx = open_text(tmp_path, '<tileset source="pipe.tsx"/><tileset source="//host/share/a.tsx"/>')
    assert tmx.missing_files() == [tmp_path / "pipe.tsx", tmp_path / "host/share/a.tsx"]


def groups(depth):
    return "<group>" * depth + "</group>" * depth


CONFLICT = "<<<<<<< HEAD\n<group/>\n=======\n>>>>>>> theirs"
REFUSALS = {
    "line 2: the map is isometric": map_text().replace("orthogonal", "isometric"),
    "line 5: the file ends too soon": map_text(csv_layer(GIDS)).partition("1,0,")[0] + "1,",
    "line 1: the file ends too soon": "",
    "line 3: the file ends too soon": map_text('<group name="ñ"/>').encode().partition(b"\xb1")[0],
    "line 4: the file ends too soon": map_text("<text>\n<![CDATA[a").partition("</map")[0].rstrip(),
    "JSON, not XML": '{"type": "map"}',
    "line 4: a merge marker": map_text("\n" + CONFLICT),
    "line 3: not valid XML: mismatched tag": map_text("<group></layer>"),
    "line 3: not UTF-8 text": map_text('<group name="Señal"/>').encode("cp1252"),
    "line 1: its text encoding cannot be read": map_text().replace("UTF-8", "klingon"),
    "it holds <tileset>": SHEET,
    "declares XML entities": '<!DOCTYPE map [<!ENTITY secret SYSTEM "four.png">]><map a="&secret;"/>',
    'line 4: <object> has x="1,5", which is not a number': map_text(object_layer('<object x="1,5"/>')),
    'y="nan"': map_text(object_layer('<object y="nan"/>')),
    "from 1 to 16,384": map_text(tile=0),
    "the map has no height": map_text(size=(2, "")),
    "pairs of numbers": map_text(object_layer('<object><polygon points="1 2"/></object>')),
    'line 6: "x" is not a tile number': map_text(csv_layer([[1, 2], ["x", 4]])),
    '"" is not a tile number': map_text(csv_layer([[1, " "], [3, 4]])),
    '"1 2" is not a tile number': map_text(csv_layer([["1 2", 1], [3, 4]])),
    '"4294967296" is not a tile number': map_text(csv_layer([[2**32 - 1, 2**32], [3, 4]])),
    "holds 3 tiles, but its size needs 4": map_text(layer_of('<data encoding="csv">1,2,3</data>')),
    "more than the 4 tiles": map_text(layer_of(packed(zlib.compress(bytes(10_000_000)), "zlib"))),
    "tiles are damaged": map_text(layer_of(packed(b"junk", "zstd"))),
    'encoding "morse"': map_text(layer_of('<data encoding="morse"/>')),
    'compression "rar"': map_text(layer_of(packed(RAW, "rar"))),
    "limit of 16,000,000 cells": map_text("<layer/>" * 2, size=(4000, 2001)),
    "16,000,000 cells over all layers": map_text(
        '<layer width="5000" height="5000"><data>junk</data></layer>'
    ),
    "limit of 50,000 objects": map_text(object_layer("<object/>" * 50_001)),
    "groups nested deeper than the limit of 32": map_text(groups(33)),
    "line 3: nested deeper than the limit of 32": map_text(groups(5000)),
}


@pytest.mark.parametrize(("message", "text"), REFUSALS.items(), ids=REFUSALS)
def test_an_unusable_map_is_refused_with_its_place_and_cause(tmp_path, message, text):
    with pytest.raises(InputError) as refusal:
        TmxMap.parse(text if isinstance(text, bytes) else text.encode(), tmp_path / "map.tmx")
    assert message in str(refusal.value)
    assert refusal.value.file.name == "map.tmx"


PAST_A_LIMIT = {
    "1,000,000 elements": ["<a/>"] * 1_000_000,
    "50,000 objects": ['<object id="1"/>'] * 50_001,
    "16,000,000 cells": ['<layer width="4000" height="2001">', "<tile/>" * 10_000] * 2,
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_map_past_a_limit_is_refused_before_it_is_parsed(tmp_path, limit, encoding):
    text = map_text("</the parser would stop here>", "".join(PAST_A_LIMIT[limit]))
    with pytest.raises(InputError, match=f"limit of {limit}"):
        TmxMap.parse(text.encode(encoding), tmp_path / "map.tmx")


def test_comments_shapes_of_tiles_and_the_sizes_of_infinite_layers_count_against_no_limit(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("common.tmx.allowance.MAX_OBJECTS", 1)
    monkeypatch.setattr("common.tmx.census._FEW_TAGS", 0)
    thing = '<object id="1"/>'
    tmx = open_text(
        tmp_path,
        SHEET.format(f'<tile id="0">{object_layer(thing)}</tile>'),
        f"<!-- {thing} -->",
        object_layer(f"<object ><text><![CDATA[{thing}]]></text></object>"),
        '<layer width="5000" height="5000"/>',
        extra='infinite="1"',
    )
    assert len(tmx.objects) == 1


@pytest.mark.parametrize(
    ("cause", "text"),
    [("line 2: a merge marker", "{\n" + CONFLICT), ("1,000,000 elements", "{}" * 1_000_001)],
    ids=["half merged", "too large"],
)
def test_an_unusable_json_tileset_is_named_with_its_cause(tmp_path, cause, text):
    (tmp_path / "a.tsj").write_text(text)
    [problem] = open_text(tmp_path, '<tileset source="a.tsj"/>').problems()
    assert (problem.file.name, cause in str(problem)) == ("a.tsj", True)


def test_a_json_tileset_from_before_tiled_1_2_keeps_its_tiles(tmp_path):
    old = {"tiles": {"7": {"image": "four.png"}}, "tileproperties": {"7": {"hp": 3}}}
    (tmp_path / "old.json").write_text(json.dumps(old))
    tile = open_text(tmp_path, '<tileset source="old.json"/>').tilesets[0].tiles[7]
    assert (tile.image.path, dict(tile.properties)) == (tmp_path / "four.png", {"hp": 3})


def test_a_map_just_within_the_limits_opens(tmp_path):
    tmx = open_text(tmp_path, groups(32), "<layer/>", size=(4000, 4000))
    assert (len(tmx.all_layers), tmx.tile_layers[0].gids.size) == (33, 16_000_000)


def test_a_text_object_has_its_words(tmp_path):
    (note,) = open_text(tmp_path, object_layer("<object><text>Jump &amp; run</text></object>")).objects
    assert (note.shape, note.text) == ("text", "Jump & run")
