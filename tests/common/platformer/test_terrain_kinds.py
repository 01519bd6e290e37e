from itertools import pairwise

import pytest

from common.errors import InputError
from common.events import Damage
from common.level import Level
from common.measures import SUBPIXELS
from common.platformer.layout import Layout
from common.platformer.state import Stance
from common.platformer.world import World
from common.tmx import FLIP_X, Box, GroupLayer, ObjectLayer, TileLayer, TmxMap
from tests.support.maps import platform_level, platform_map, shipped_balance
from tests.support.stage import Stage

SHELF = """
    .......
    .......
    .......
    -------
    .......
    .S.....
    #######
"""
LADDER = """
    .......
    .......
    .......
    ###H###
    ...H...
    ...H...
    ...H...
    ...H...
    ...H...
    ...H...
    .S.H...
    #######
"""
HILL = """
    ..............
    ..............
    ..............
    ....../#\\.....
    ...../###\\....
    .S../#####\\...
    ##############
"""


def trail(stage, buttons, ticks):
    return [stage.play(f"1 {buttons}").world.hero.motion for _ in range(ticks)]


def on_shapes(tmp_path, *objects, layer='name="terrain"', tileset="", cells=""):
    """A map of 20 by 10 cells with the hero at (24, 96), whose ground is what the XML says."""
    path = tmp_path / "shapes.tmx"
    tiles = f'<layer name="terrain" width="20" height="10"><data encoding="csv">{cells}</data></layer>'
    path.write_text(
        f'<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16">{tileset}'
        f"{tiles if cells else ''}<objectgroup {layer}>{''.join(objects)}</objectgroup>"
        '<objectgroup name="things"><object id="90" type="spawn" x="24" y="96"><point/></object>'
        "</objectgroup></map>"
    )
    stage = Stage(".S\n##")
    stage.world = World(Level.of(TmxMap.load(path)), shipped_balance())
    return stage


def test_a_one_way_platform_is_jumped_through_stood_on_and_dropped_through():
    stage = Stage(SHELF).play("30 jump", 30)
    assert (stage.y, stage.world.hero.motion.grounded) == (48, True)
    assert stage.play("20 down").y == 48
    assert stage.play("1 down jump", 40).y == 96
    assert stage.highest < 48


def test_down_and_jump_on_solid_ground_is_a_jump():
    assert Stage(SHELF).play("15 down jump").y < 60


def test_a_one_way_platform_stops_no_run():
    assert Stage("......\n......\n...--.\n.S....\n######").play("90 right").x == 88


@pytest.mark.parametrize("off", [-15, -6, 0, 15])
def test_a_ladder_catches_a_hero_who_is_nearly_on_it_and_sets_him_on_its_top(off):
    stage = Stage(LADDER).put_hero(56 + off, 176).play("130 up")
    assert (stage.x, stage.y, stage.world.hero.motion.grounded) == (56, 48, True)
    assert stage.play("130 down").y == 176
    assert stage.play("10 right").x > 60


def test_a_ladder_does_not_catch_a_hero_who_is_beside_it():
    assert Stage(LADDER).put_hero(72, 176).play("30 up").y == 176


def test_he_hangs_on_a_ladder_and_jumps_off_it_with_both_jumps():
    stage = Stage(LADDER).put_hero(56, 176).play("20 up")
    y = stage.y
    assert (stage.play(60).y, stage.world.state.stance) == (y, Stance.CLIMBING)
    motions = trail(stage, "up jump right", 8)
    assert (motions[0].jumped, motions[-1].double_jump_ready, stage.world.state.stance) == (
        1,
        True,
        Stance.FREE,
    )


def test_a_hit_knocks_him_off_a_ladder():
    stage = Stage(LADDER).put_hero(56, 176).play("20 up")
    stage.world.hero.knock_back(0)
    assert stage.play(60).y == 176


def test_spikes_take_2_hp_under_their_own_name_and_are_not_solid():
    stage = Stage(".......\n.......\n.S.^...\n#######").play("30 right")
    assert [(it.source, it.amount) for it in stage.events(Damage)] == [("spikes", 2)]
    assert stage.play("70 right").x > 90


def test_a_breakable_block_is_solid_until_the_sword_strikes_it():
    stage = Stage("#######\n....%..\n....%..\n.S..%..\n#######").play("60 right")
    assert stage.x == 56
    assert stage.play("1 attack", "60 right").x == 104


def test_a_breakable_floor_needs_down_held():
    stage = Stage("....\n....\n.S..\n%%%%\n....\n....\n....\n####").play("1 attack", 40)
    assert stage.y == 48
    assert stage.play("12 down attack", "8 right", 40).y == 112


def test_a_crumbling_block_gives_way_after_half_a_second_and_comes_back_but_not_on_him():
    stage = Stage("...\n...\n.S.\n#~#\n#.#\n###").play(30)
    assert stage.y == 48
    assert stage.play(30).y == 80
    assert stage.play(400).world.state.progress.open, "his head is where it was"
    stage.play("25 jump", "12 jump right", 20)
    assert (stage.y, stage.world.state.progress.open) == (48, frozenset())


def test_secret_terrain_is_not_solid_and_fades_only_while_he_is_behind_it():
    stage = Stage("#######\n...::..\n...::..\n.S.::..\n#######")
    secret = [it for it in stage.world.devices if it.id < 0][-1]
    shown = [secret.visibility(stage.play(f"{ticks} right").world.state) for ticks in (1, 22, 40)]
    assert (shown[0], shown[1] < 0.5, shown[2], stage.x) == (1, True, 1, 104)


@pytest.mark.parametrize("way", ["right", "left"])
def test_he_crosses_a_hill_at_his_usual_speed_without_a_hop(way):
    start = 24 if way == "right" else 208
    hill = Stage(HILL).put_hero(start, 96)
    flat = Stage("\n".join(["." * 14] * 5 + [".S" + "." * 12, "#" * 14])).put_hero(start, 96)
    motions = trail(hill, way, 95)
    assert [it.x for it in motions] == [it.x for it in trail(flat, way, 95)]
    assert all(it.grounded for it in motions)
    assert (hill.highest, hill.y) == (48, 96)


def test_he_does_not_slide_down_a_slope():
    stage = Stage(HILL).play("28 right", 10)
    place = stage.x, stage.y
    assert 48 < stage.y < 96
    assert (stage.play(120).x, stage.y) == place


def test_a_wolf_walks_over_a_hill_with_its_middle_on_the_ground():
    stage = Stage(HILL.replace(".S..", ".W..").replace("\\...\n", "\\..S\n"), wolf={"patrol_right": 130})
    places = [stage.play(1).enemy_at for _ in range(400)]
    ground = [min(96, 48 + max(112 - x, 0, x - 128)) for x, _ in places]
    assert max(x for x, _ in places) == 154
    assert all(abs(y - floor) < 0.1 for (_, y), floor in zip(places, ground, strict=True))
    assert all(abs(b[0] - a[0]) < 1 for a, b in pairwise(places))


def test_a_wolf_turns_at_a_shut_door_and_goes_on_once_it_is_open():
    stage = Stage(
        "#" * 16 + "\n.........|......\n.........|......\nx.S......|...W..\n" + "#" * 16,
        switch={"sends": "a"},
        door={"signal": "a"},
    )
    assert min(stage.play(1).enemy_at[0] for _ in range(200)) == pytest.approx(160 + 19, abs=0.01)
    stage.play("15 left")
    assert min(stage.play(1).enemy_at[0] for _ in range(260)) < 120


def test_a_wolf_falls_when_its_floor_is_broken():
    stage = Stage(
        ".......\n..W....\n.%%%...\n.......\n.......\n.S.....\n#######",
        wolf={"patrol_left": 0, "patrol_right": 0},
    )
    stage.play("6 jump", "1 jump attack", 5, "1 left", 40, "6 jump", "1 jump attack", 60)
    assert stage.enemy_at[1] == 96


def test_a_polygon_holds_him_off_the_grid_and_its_steep_side_is_a_wall(tmp_path):
    ground = '<object id="1" x="0" y="100.5">'
    ground += '<polygon points="0,0 60,0 100,-20 140,-20 160,-90 200,-90 200,30 0,30"/></object>'
    stage = on_shapes(tmp_path, ground).play(20)
    assert stage.y == 100.5
    stage.play("200 right")
    assert (stage.x, stage.y) == (pytest.approx(132, abs=0.1), 80.5)


def test_he_slides_off_a_steep_face_and_cannot_hop_up_it(tmp_path):
    ground = (
        '<object id="1" x="0" y="100"><polygon points="0,0 60,0 160,-200 200,-200 200,30 0,30"/></object>'
    )
    stage = on_shapes(tmp_path, ground)
    for _ in range(20):
        stage.play("22 right jump", "1 right")
    assert stage.highest > -5
    assert stage.play(90).y == 100


def test_a_polyline_is_a_floor_and_boxes_that_nearly_meet_are_one(tmp_path):
    line = '<object id="1" x="0" y="96"><polyline points="0,0 100,0 150,25"/></object>'
    boxes = '<object id="2" x="150" y="121" width="60" height="9"/>'
    boxes += '<object id="3" x="210" y="119.7" width="110" height="9"/>'
    stage = on_shapes(tmp_path, line, boxes)
    assert all(it.grounded for it in trail(stage, "right", 170))
    assert (stage.x, round(stage.y, 1)) == (312, 119.7)


def test_a_one_way_slope_is_walked_up_and_dropped_through(tmp_path):
    floor = '<object id="1" x="0" y="96" width="320" height="16"/>'
    stairs = '<object id="2" x="60" y="96"><properties><property name="terrain" value="One_Way"/>'
    stairs += '</properties><polyline points="0,0 64,-64"/></object>'
    stage = on_shapes(tmp_path, floor, stairs).play("45 right", 8)
    assert stage.y < 50
    assert stage.play("1 down jump", 50).y == 96


SHAPED = (
    '<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">'
    '<tile id="0"><objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup></tile>'
    '<tile id="1"><objectgroup><object id="1" x="0" y="16">'
    '<polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>'
    "</tileset>"
)


@pytest.mark.parametrize(("gid", "floor"), [(1, 120), (1 | 0x4000_0000, 112), (2, 120), (2 | FLIP_X, 112)])
def test_a_tile_collides_by_its_shapes_however_it_is_flipped(tmp_path, gid, floor):
    cells = ",".join(str(gid * (at == 7 * 20 + 1)) for at in range(200))
    stage = on_shapes(tmp_path, tileset=SHAPED, cells=cells).put_hero(16, 96)
    assert stage.play(30).y == floor


def test_a_tile_object_collides_by_its_shapes_at_its_size(tmp_path):
    stage = on_shapes(
        tmp_path, '<object id="1" gid="1" x="0" y="160" width="64" height="64"/>', tileset=SHAPED
    )
    assert stage.play(40).y == 128


def test_the_nearest_terrain_wins_and_a_name_with_no_row_is_passed_over():
    tmx = platform_map("....\n.S..\n####")
    group = tmx.add_layer(GroupLayer, "group")
    group.set_property("terrain", "spikes")
    layer = tmx.add_layer(ObjectLayer, "shapes")
    layer.move(0, group)
    for x, own in enumerate(
        [{}, {"terrain": "ladder"}, {"solid": False}, {"solid": True}, {"terrain": "grass"}]
    ):
        layer.add_object("", Box(x * 4, 0, 4, 4), properties=own)
    layer.add_object("trigger", Box(40, 0, 4, 4))
    patches = Layout.of(Level.of(tmx), shipped_balance()).patches
    assert {it.shape[0].left // SUBPIXELS: it.row_id for it in patches} == {
        0: "spikes",
        4: "ladder",
        12: "solid",
        16: "spikes",
    }


def test_a_tile_with_its_own_terrain_has_it_on_any_layer():
    tmx = platform_map("-...\n.S..\n####")
    tmx.find_layer("terrain", TileLayer).rename("decoration")
    stage = Layout.of(Level.of(tmx), shipped_balance()).stage
    assert (len(stage.terrain.pieces), stage.terrain.solid.any()) == (1, False)


def test_too_much_special_terrain_and_too_long_a_shape_are_refused(tmp_path, monkeypatch):
    points = " ".join(f"{x},{x % 2}" for x in range(1001))
    with pytest.raises(InputError, match="object 1: a shape has more than the limit of 1,000 points"):
        on_shapes(tmp_path, f'<object id="1" x="0" y="100"><polyline points="{points}"/></object>')
    monkeypatch.setattr("common.platformer.patches.MAX_PIECES", 3)
    with pytest.raises(InputError, match="limit of 3 shapes and special cells"):
        World(platform_level(".S..\n%%%%"), shipped_balance())
