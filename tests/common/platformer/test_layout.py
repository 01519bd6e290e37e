import pytest

from common.errors import InputError
from common.level import Level
from common.platformer.layout import Layout
from common.platformer.world import World
from common.problems import Severity
from common.tmx import Box, TileLayer
from tests.support.maps import platform_map, shipped_balance

FLAT = "........\n........\n........\nS......P\n########\n########"


def layout_with(kind, place, picture=FLAT, **properties):
    tmx = platform_map(picture)
    tmx.object_layers[0].add_object(kind, place, name="Rex", properties=properties)
    return Layout.of(Level.of(tmx), shipped_balance())


def causes(layout):
    return [(problem.severity, str(problem.cause)) for problem in layout.problems]


def test_a_sound_map_has_no_problem():
    assert causes(layout_with("wolf", (60, 64))) == []


@pytest.mark.parametrize(
    ("kind", "place", "severity", "cause"),
    [
        ("wolf", (60, 72), Severity.ERROR, "inside a wall"),
        ("potion", (60, 80), Severity.ERROR, "inside a wall"),
        ("wolf", (-20, 64), Severity.ERROR, "off the map"),
        ("checkpoint", (60, 200), Severity.ERROR, "off the map"),
        ("spawn", (60, 64), Severity.FATAL, "a second spawn. A platform map has only one"),
        ("demon", (60, 64), Severity.FATAL, "this boss is not inside a boss room"),
        (
            "waypoint",
            (60, 32),
            Severity.WARNING,
            "this waypoint is outside every boss room, and no enemy goes to it",
        ),
        ("mage", (60, 64), Severity.WARNING, "this unit appears in battles only, so it is left out"),
        ("sign", (60, 64), Severity.WARNING, "this sign has no text"),
    ],
)
def test_a_misplaced_thing_is_a_problem(kind, place, severity, cause):
    assert causes(layout_with(kind, place)) == [(severity, cause)]


def test_a_room_needs_five_waypoints_and_a_boss():
    assert causes(layout_with("boss_room", Box(32, 0, 64, 64))) == [
        (Severity.FATAL, "a boss room needs 5 separate waypoints inside it, and this has 0"),
        (Severity.ERROR, "this boss room has no boss inside it"),
    ]


def test_a_map_with_no_goal_plays_but_is_an_error():
    world = World(Level.of(platform_map("S.\n##")), shipped_balance())
    assert [problem.severity for problem in world.layout.problems] == [Severity.ERROR]


@pytest.mark.parametrize("place", [(60, 66.4), (60, 61), Box(40, 44, 40, 20)])
def test_a_wolf_placed_roughly_by_hand_stands_on_the_floor(place):
    layout = layout_with(" Wolf ", place)
    assert (layout.enemies[0].x, layout.enemies[0].y, layout.problems) == (60 * 256, 64 * 256, ())


@pytest.mark.parametrize("typed", [{"hp": 5}, {"HP ": "5"}, {"hp": 5.0}, {"hp": " 5 ", "level": ""}])
def test_an_objects_property_overrides_its_row_however_it_is_typed(typed):
    [wolf] = layout_with("wolf", (60, 64), **typed).enemies
    assert (wolf.hp, wolf.level, wolf.name) == (5, 1, "Rex")


def test_a_bad_property_names_the_map_the_object_and_the_cause():
    with pytest.raises(InputError) as refusal:
        World(Level.of(platform_map("S.W\n###", wolf={"hp": "lots"})), shipped_balance())
    assert str(refusal.value) == 'test.tmx: object 2 "wolf": hp: must be a whole number, not "lots"'


def test_solid_layers_are_named_terrain_or_say_so():
    tmx = platform_map("S...\n#...")
    for column, name in enumerate([" Terrain ", "rocks", "grass"], 1):
        tmx.add_layer(TileLayer, name).write(column, 1, 1)
    tmx.find_layer("rocks", TileLayer).set_property("Solid", True)
    assert Level.of(tmx).terrain.solid[1].tolist() == [True, True, True, False]


def test_a_misspelt_mode_is_refused():
    tmx = platform_map(FLAT)
    tmx.set_property("mode", "batle")
    with pytest.raises(InputError, match='Did you mean "battle"'):
        World(Level.of(tmx), shipped_balance())
