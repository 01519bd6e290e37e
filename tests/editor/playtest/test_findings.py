from common.analysis.routes.survey import Footing
from common.level import Level
from common.tmx import Box
from editor.balance.wording import harm_name
from editor.playtest.findings import find
from tests.support.maps import platform_map, shipped_balance

HALL = """
    ################
    ................
    ................
    ................
    .S............P.
    ################
"""


def test_the_ground_beyond_a_door_is_behind_it():
    tmx = platform_map(HALL)
    things = tmx.object_layers[0]
    things.add_object("iron_key", (56, 80))
    things.add_object("door", Box(128, 16, 16, 64), properties={"needs": "iron_key"})
    (lock,) = find(Level.of(tmx), shipped_balance()).locks
    (ledge,) = lock.behind
    assert lock.box.x < 128 < 144 < lock.box.right
    assert (ledge.start, ledge.end) == ((128, 80), (256, 80))


def test_footing_follows_a_slope_and_leaves_out_the_cells_under_it():
    tmx = platform_map(HALL)
    slope = tmx.object_layers[0].add_object("", (0, 0), properties={"terrain": "solid"})
    slope.set_points([(64, 80), (128, 64), (192, 80)])
    findings = find(Level.of(tmx), shipped_balance())
    assert [it.start for it in findings.ledges[:3]] == [(64, 80), (80, 76), (96, 72)]
    assert {it.footing for it in findings.ledges} == {Footing.ONE_JUMP}
    assert not findings.level_footing[4:, 5:11].any()


def test_terrain_is_named_as_a_source_of_damage():
    assert harm_name("spikes", "spikes", shipped_balance()) == "Spikes"
