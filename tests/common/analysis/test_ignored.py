"""What the game would pass over is said, and its fix removes the problem."""

import numpy as np
import pygame
import pytest

from common.analysis.checks import balance_problems, campaign_problems, map_problems
from common.analysis.references import Contents
from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Level
from common.project import Project
from common.tmx import FLIP_X, Box, ObjectLayer, TileLayer, TmxMap
from editor.problems.art import ArtCheck
from game.render.tilesets import TileImages
from tests.support.battles import battle_map
from tests.support.maps import platform_map, shipped_balance, tuned

PROJECT = Project.bundled()
ART = ArtCheck(PROJECT)
CONTENTS = Contents(PROJECT, stages=("cemetery", "castle"), scenes=("prologue",))
OLD_TABLE = PROJECT.root / "tests/fixtures/version-1/balance.toml"
HERE, ZONE = (40, 64), Box(48, 32, 32, 32)


@pytest.fixture
def tmx():
    return platform_map("..........\n" * 3 + ".S..W...P.\n##########")


def problems_of(tmx, balance=None):
    return map_problems(tmx, Level.of(tmx), balance or shipped_balance(), ART, CONTENTS)


def said(tmx, balance=None):
    return [(it.code, str(it.as_error().without_file())) for it in problems_of(tmx, balance)]


def add(tmx, kind, place=HERE, name="", **properties):
    return tmx.object_layers[0].add_object(kind, place, name=name, properties=properties)


def edited(tmx, old, new):
    return TmxMap.parse(tmx.to_bytes().replace(old, new), tmx.path)


SLIPS = {
    "class": ("ignored", lambda tmx: [add(tmx, "wlof"), add(tmx, "WLOF")]),
    "name for class": ("ignored", lambda tmx: add(tmx, "", name="Potion")),
    "class for terrain": ("ignored", lambda tmx: add(tmx, "ladder", ZONE)),
    "ticked terrain": ("ignored", lambda tmx: add(tmx, "", ZONE, ladder=True)),
    "property": ("ignored", lambda tmx: add(tmx, "spring", heigth=80)),
    "property of a shape": ("ignored", lambda tmx: add(tmx, "", ZONE, terain="ladder")),
    "property of a layer": ("ignored", lambda tmx: tmx.tile_layers[0].set_property("foregound", True)),
    "property of the map": ("ignored", lambda tmx: tmx.set_property("musik", "castle")),
    "layer": ("ignored", lambda tmx: tmx.add_layer(TileLayer, "Terain")),
    "terrain": ("unknown_terrain", lambda tmx: add(tmx, "", ZONE, terrain="one-way")),
    "terrain of a layer": ("unknown_terrain", lambda tmx: tmx.tile_layers[0].set_property("terrain", "sold")),
    "yes for true": ("bad_value", lambda tmx: add(tmx, "", Box(0, 0, 16, 8), solid="yes")),
    "no solid layer": ("no_terrain", lambda tmx: tmx.tile_layers[0].rename("Tile Layer 1")),
    "player": ("no_spawn", lambda tmx: tmx.objects[0].set_class("Player")),
    "hero": ("no_spawn", lambda tmx: tmx.objects[0].set_class("hero")),
    "named player": ("no_spawn", lambda tmx: [tmx.objects[0].set_class(""), tmx.objects[0].rename("player")]),
    "stage": ("missing_stage", lambda tmx: tmx.objects[2].set_property("to", "castel")),
    "scene": ("missing_scene", lambda tmx: add(tmx, "trigger", ZONE, scene="prolog")),
}


@pytest.mark.parametrize(("code", "slip"), SLIPS.values(), ids=SLIPS)
def test_a_slip_is_one_problem_whose_fix_cures_it_and_can_be_undone(tmx, code, slip):
    slip(tmx)
    before = tmx.to_bytes()
    [problem] = problems_of(tmx)
    assert problem.code == code
    with tmx.edit() as change:
        problem.fix.edit.apply(tmx)
    assert said(tmx) == []
    change.undo()
    assert tmx.to_bytes() == before


def test_renumbering_leaves_the_first_holder_its_id(tmx):
    merged = edited(edited(tmx, b'<object id="2"', b'<object id="1"'), b'<object id="3"', b'<object id="1"')
    [problem] = problems_of(merged)
    problem.fix.edit.apply(merged)
    assert (problem.code, [it.id for it in merged.objects]) == ("repeated_id", [1, 4, 5])


def test_a_fix_never_replaces_a_property_that_is_set(tmx):
    add(tmx, "spring", heigth=80, height=90)
    [problem] = problems_of(tmx)
    assert problem.fix is None


def test_a_point_cannot_be_terrain(tmx):
    add(tmx, "", terrain="spikes")
    assert said(tmx) == [("ignored", "object 4: a point or a text cannot be terrain. Draw a shape")]


def test_an_ignored_class_is_said_once_and_without_a_wild_guess(tmx):
    for kind in ("Saw", "saw", "saw", "ring"):
        add(tmx, kind)
    assert said(tmx) == [
        ("ignored", 'object 4 "saw" and 2 more: the game ignores the class "Saw"'),
        ("ignored", 'object 7 "ring": the game ignores the class "ring"'),
    ]


def test_scenery_terrain_paths_and_remarks_are_not_ignored_things(tmx):
    add(tmx, "ledge", Box(0, 0, 16, 8), terrain="one_way")
    add(tmx, "lift", Box(48, 16, 32, 8), path="rail", note="slow", _author="me")
    add(tmx, "track", (48, 16), name="rail")
    add(tmx, "tree", (1, 1))
    data = tmx.to_bytes().replace(b'type="tree"', b'type="tree" gid="1"')
    head, _, tail = data.partition(b'name="rail"')
    tail = tail.replace(b"<point/>", b'<polyline points="0,0 16,0"/>', 1)
    assert said(TmxMap.parse(head + b'name="rail"' + tail, tmx.path)) == []


def test_a_property_that_does_nothing_on_a_known_thing(tmx):
    add(tmx, "imp", patrol_left=8)
    add(tmx, "spawner", unit="wolf", hp=3, colour="red")
    assert [text.partition(": ")[2] for _, text in said(tmx)] == [
        'the property "patrol_left" does nothing on "imp" here',
        'the property "colour" does nothing on "spawner" here',
    ]


def test_an_old_project_is_told_what_its_table_lacks(tmx):
    add(tmx, "spring")
    add(tmx, "", ZONE, terrain="ladder")
    tmx.objects[2].set_property("to", "nowhere")
    terrain, device, override = (text for _, text in said(tmx, Balance.load(OLD_TABLE)))
    assert 'terrain "ladder". It is a standard row' in terrain
    assert 'class "spring". It is a standard row' in device
    assert override.endswith('"to" while the row "portal" has Overrides off')


def test_the_ground_may_be_objects_and_a_battle_needs_none(tmx):
    tmx.tile_layers[0].remove()
    layer = tmx.add_layer(ObjectLayer, "Collisions")
    layer.add_object("", Box(0, 64, 160, 16))
    [problem] = problems_of(tmx)
    problem.fix.edit.apply(tmx)
    assert (problem.code, said(tmx), said(battle_map("H.W"))) == ("no_terrain", [], [])


def test_a_device_on_a_battle_map_is_left_out():
    tmx = battle_map("H.W")
    add(tmx, "spring", (8, 8), colour="red")
    [(_, text)] = said(tmx)
    assert text.endswith("this belongs on platform maps, so it is left out")


@pytest.mark.parametrize(
    ("kind", "key", "value", "code", "words"),
    [
        ("spring", "sprite", "sprong", "missing_sprite", 'no sprite "sprong"'),
        ("spring", "sound", "boing", "missing_sound", 'assets/sounds named "boing"'),
        ("trigger", "battle", "none.tmx", "missing_battle", 'no map "none.tmx"'),
        ("trigger", "battle", "cemetery.tmx", "missing_battle", "a platform map, not a battle"),
        ("trigger", "battle", "balance.toml", "missing_battle", "cannot be opened"),
        ("sign", "text", "Привет, Ω, 日本日", "missing_glyph", "boxes: 日 本"),
    ],
)
def test_what_an_object_needs_of_the_project(tmx, kind, key, value, code, words):
    it = add(tmx, kind, ZONE, **{key: value})
    [problem] = problems_of(tmx)
    assert (problem.code, problem.object_id) == (code, it.id)
    assert words in str(problem.cause)


def test_what_a_row_needs_of_the_project():
    balance = tuned(
        devices__spring__sprite="sprong",
        shots__skull__sound="boing",
        units__wolf__name_es="狼",
        devices__portal__to="moon",
    )
    assert {(it.code, str(it.place)) for it in balance_problems(balance, PROJECT, ART, CONTENTS)} == {
        ("missing_sprite", "devices.spring.sprite"),
        ("missing_sound", "shots.skull.sound"),
        ("missing_glyph", "units.wolf.name_es"),
        ("missing_stage", "devices.portal.to"),
    }
    campaign = CampaignTable.parse('version = 1\n[credits]\nlines = ["n\u0303", "♞"]')
    [problem] = campaign_problems(campaign, PROJECT, art=ART)
    assert (problem.code, str(problem.place)) == ("missing_glyph", "credits.lines")


def test_music_that_will_not_play(tmx):
    tmx.set_property("music", "silence")
    assert [code for code, _ in said(tmx)] == ["missing_music"]


def test_thousands_of_different_mistakes_are_not_all_listed(tmx):
    for number in range(300):
        add(tmx, f"thing{number}")
    assert [code for code, _ in said(tmx)] == ["ignored"] * 100 + ["too_many"]


@pytest.mark.parametrize(
    ("name", "advice"), [("all.world", "one of its TMX maps"), ("game.LDTK", "export to Tiled")]
)
def test_another_kind_of_file_gets_advice_that_fits_it(tmp_path, name, advice):
    with pytest.raises(InputError, match=advice):
        TmxMap.parse(b'{"maps": []}', tmp_path / name)


def draw_sheet(path, columns, rows=2):
    """Each tile's colour tells its column and row."""
    sheet = pygame.Surface((4 * columns, 4 * rows))
    for column, row in np.ndindex(columns, rows):
        sheet.fill((40 * column, 40 * row, 0), (4 * column, 4 * row, 4, 4))
    pygame.image.save(sheet, path)


def pictures(tmx):
    images = TileImages(tmx)
    tiles = [(tmx.tileset_of(gid), gid) for gid in tmx.tile_layers[0].gids[0].tolist() if gid]
    tiles = [(it, gid % FLIP_X - it.first_gid, gid & FLIP_X) for it, gid in tiles] + [tmx.objects[0].tile]
    return [
        (
            images.tile(it, number).get_at((0, 0)),
            flips,
            number in it.tiles and dict(it.tiles[number].properties),
        )
        for it, number, flips in tiles
    ]


@pytest.mark.parametrize("in_a_file", [False, True])
@pytest.mark.parametrize("columns", [3, 6])
@pytest.mark.parametrize("next_gid", [9, 100])
def test_a_resized_sheets_fix_keeps_each_picture_and_what_describes_it(
    tmp_path, in_a_file, columns, next_gid
):
    def sheet(image, head=""):
        return (
            f'<tileset {head} name="s" tilewidth="4" tileheight="4" tilecount="8" columns="4">'
            f'<image source="{image}" width="16" height="8"/><tile id="5"><properties>'
            '<property name="terrain" value="ladder"/></properties></tile></tileset>'
        )

    (tmp_path / "art").mkdir()
    (tmp_path / "art/s.tsx").write_text(sheet("a.png"))
    first = '<tileset firstgid="1" source="art/s.tsx"/>' if in_a_file else sheet("art/a.png", 'firstgid="1"')
    second = sheet("b.png", f'firstgid="{next_gid}"')
    data = (
        f'<map width="5" height="1" tilewidth="4" tileheight="4">{first}{second}<layer><data encoding="csv">'
        f"0,2,{FLIP_X | 5},6,{next_gid + 4}</data></layer>"
        f'<objectgroup><object id="1" gid="{FLIP_X | 7}"/></objectgroup></map>'
    ).encode()
    path = tmp_path / "m.tmx"
    draw_sheet(tmp_path / "art/a.png", 4)
    draw_sheet(tmp_path / "b.png", 4)
    meant = pictures(TmxMap.parse(data, path))
    draw_sheet(tmp_path / "art/a.png", columns)
    tmx, art = TmxMap.parse(data, path), ArtCheck(PROJECT)
    [problem] = (it for it in map_problems(tmx, Level.of(tmx), None, art) if it.code == "sheet_size")
    with tmx.edit() as change:
        problem.fix.edit.apply(tmx)
    saved = TmxMap.parse(tmx.to_bytes(), path)
    assert pictures(tmx) == pictures(saved) == meant
    assert map_problems(saved, Level.of(saved), None, art) == []
    change.undo()
    assert (tmx.to_bytes(), [it.columns for it in tmx.tilesets]) == (data, [4, 4])
