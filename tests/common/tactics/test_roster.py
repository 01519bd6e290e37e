import pytest

from common.errors import InputError
from common.level import Level
from common.problems import Severity
from common.tactics.battle import Battle
from common.tactics.roster import Roster
from tests.support.battles import battle_map, battle_of
from tests.support.maps import shipped_balance


@pytest.mark.parametrize(
    "typed", ["melee,bow", "Melee, bow ,", "melee,BOW,melee", "melee\nbow\n", "melee,\r\n bow"]
)
def test_habilidades_as_people_type_it_is_the_clean_list(typed):
    assert battle_of("HW", hero={"habilidades": typed}).units[0].stats.abilities == ("melee", "bow")


def test_habilidades_may_be_a_tiled_list():
    tmx = battle_map("HW", hero={"habilidades": "x"})
    listed = b'<property name="habilidades" type="list"><item value="Melee"/><item value=" bow"/></property>'
    data = tmx.to_bytes().replace(b'<property name="habilidades" value="x"/>', listed)
    battle = Battle(Level.of(type(tmx).parse(data, tmx.path)), shipped_balance())
    assert battle.units[0].stats.abilities == ("melee", "bow")


def test_without_habilidades_a_unit_has_its_rows_list():
    assert battle_of("HW").units[1].stats.abilities == shipped_balance().units["wolf"].abilities


@pytest.mark.parametrize(
    ("properties", "cause"),
    [
        ({"habilidades": "move, firebal"}, 'habilidades: no ability "firebal". Did you mean "fireball"?'),
        ({"weapon": "Mase"}, 'weapon: no item "mase". Did you mean "mace"?'),
        ({"armor": "plates"}, 'armor: no item "plates". Did you mean "plate"?'),
        ({"hp": "0"}, "hp: must be 1 or more, not 0"),
    ],
)
def test_a_bad_property_names_the_map_the_object_and_the_cause(properties, cause):
    with pytest.raises(InputError) as error:
        battle_of("HW", hero=properties)
    assert str(error.value).endswith(f'test.tmx: object 1 "hero": {cause}')


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ((70, 10), "inside a wall"),
        ((-5, 10), "off the map"),
        ((2, 30), 'in the same cell as object 1 "hero"'),
    ],
)
def test_a_unit_needs_a_floor_cell_of_its_own(position, cause):
    tmx = battle_map("HW#")
    tmx.objects[1].move_to(position)
    (problem,) = Roster.of(Level.of(tmx), shipped_balance()).problems
    assert (problem.severity, problem.object_id, str(problem.cause)) == (Severity.FATAL, 2, cause)


@pytest.mark.parametrize(("picture", "cause"), [("WW", "no ally"), ("HA", "no foe"), ("..", "no ally")])
def test_a_battle_needs_both_teams(picture, cause):
    with pytest.raises(InputError, match=cause):
        battle_of(picture)


def test_the_party_are_allies_and_the_rest_foes_unless_the_map_says_otherwise():
    battle = battle_of("HAWG", archer={"team": " Enemy"}, ghost={"team": "ally"})
    assert [unit.team for unit in battle.units] == ["ally", "enemy", "enemy", "ally"]


def test_repeated_names_are_numbered_round_those_in_use():
    tmx = battle_map("HWWWW")
    tmx.objects[4].rename("Wolf2")
    names = [placement.name for placement in Roster.of(Level.of(tmx), shipped_balance()).placements]
    assert names == ["hero", "wolf", "wolf3", "wolf4", "Wolf2"]
