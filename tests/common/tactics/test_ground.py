from common.events import Damage
from common.level import Level
from common.tactics.battle import Battle
from common.tactics.reach import stands
from common.tmx import Box, ObjectLayer
from tests.support.battles import battle_map, battle_of, damage, use
from tests.support.maps import shipped_balance, tuned

FIRST = {"spd": 50}


def test_rough_ground_costs_two_to_enter():
    battle = battle_of("H~~..W", hero={**FIRST, "move": 3})
    assert stands(battle, battle.units[0]) == [(0, 0), (1, 0)]


def test_a_walk_takes_the_cheapest_way():
    battle = battle_of("H~~.W\n.....", hero={**FIRST, "move": 3})
    assert battle.path_to(battle.units[0], (3, 0)) == ((0, 0), (1, 1), (2, 1), (3, 0))


def test_cover_adds_to_def_and_is_ignored_with_it():
    def blow(weapon, under):
        battle = battle_of("HW", under=under, hero={**FIRST, "weapon": weapon})
        return damage(use(battle, "hero", "melee", (1, 0)))["wolf"]

    assert [blow("sword", "+."), blow("sword", ".+"), blow("staff", ".+")] == [3, 2, 4]


def test_fire_burns_whoever_ends_a_turn_on_it_and_not_those_who_cross():
    battle = battle_of("H^^.W\nA....", hero=FIRST, archer=FIRST)
    assert damage(use(battle, "archer", "move", (3, 0)) + use(battle, "archer", "wait")) == {}
    assert damage(use(battle, "hero", "move", (1, 0))) == {}
    assert Damage("fire", "hero", 2, by="terrain") in use(battle, "hero", "wait")


def test_a_pit_bars_feet_but_not_sight_or_a_step_past_its_corner():
    battle = battle_of("AoW", archer=FIRST)
    assert stands(battle, battle.units[0]) == [(0, 0)]
    assert battle.ability("bow") in battle.menu(battle.units[0], (2, 0))
    battle = battle_of("Ao.\no.W", archer={**FIRST, "move": 1})
    assert stands(battle, battle.units[0]) == [(0, 0), (1, 1)]


def test_an_object_gives_its_terrain_to_the_cells_whose_centres_it_covers():
    tmx = battle_map("H....\n....W")
    objects = tmx.add_layer(ObjectLayer, "ground")
    objects.add_object("", Box(40, 0, 60, 30), properties={"terrain": "Fire"})
    objects.add_object("", Box(32, 32, 32, 32), properties={"terrain": "solid"})
    grid = Battle(Level.of(tmx), shipped_balance()).grid
    assert [grid.ground((x, 0)).id for x in range(5)] == ["", "fire", "fire", "", ""]
    assert [grid.is_wall((x, 1)) for x in range(3)] == [False, True, False]


def test_the_table_says_what_ground_does():
    battle = battle_of("HW", tuned(terrain__fire__battle_damage=7), under="^.", hero=FIRST)
    assert damage(use(battle, "hero", "wait")) == {"hero": 7}
