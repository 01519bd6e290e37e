"""Building a battle by mouse: its ground, its objective, and its units' parts."""

import pytest

from common.tactics.ground import battle_grid
from common.tactics.roster import Roster
from editor.level.model.terrain_choices import rows_for
from editor.stages.starter_maps import starter_map
from tests.support.designer import CONTROL, cells

HERO_AT, WOLF_AT = (4, 5), (11, 5)


@pytest.fixture
def crypt(window, tmp_path):
    workspace = window.workspace
    return window.edit(
        starter_map(workspace.project, workspace.balance.table, tmp_path / "new.tmx", "crypt", (16, 11))
    )


def pick(designer, key, label):
    menu = designer.field(key).menu
    assert menu.findText(label) >= 0
    menu.setCurrentText(label)
    menu.activated.emit(menu.currentIndex())


def roster(designer):
    return Roster.of(designer.document.level, designer.canvas.session.balance)


def grid(designer):
    return battle_grid(designer.document.level, designer.canvas.session.balance)


def test_each_kind_of_stage_is_offered_only_the_terrain_that_it_uses(crypt):
    session = crypt.canvas.session
    assert {it.row_id for it in session.terrain_materials} == {"solid", "rough", "cover", "fire", "pit"}
    assert rows_for(session.balance, "platform").keys() & rows_for(session.balance, "battle") == {"solid"}
    with crypt.document.edit("Mode") as tmx:
        tmx.set_property("mode", "platform")
    assert {it.row_id for it in session.terrain_materials} == {"solid"}


def test_ground_lies_between_the_floor_and_the_walls_and_the_last_painted_takes_a_cell(crypt):
    floor = crypt.layer("floor").gids.copy()
    crypt.choose("Pit")
    crypt.drag((6, 2), (8, 4))
    crypt.choose("Solid")
    crypt.click((8, 4))
    names = [it.name for it in crypt.tmx.tile_layers]
    assert names.index("floor") < names.index("battle terrain") == names.index("terrain") - 1
    assert crypt.filled("battle terrain") == cells(6, 2, 8, 4) - {(8, 4)}
    assert (crypt.layer("floor").gids == floor).all()
    assert grid(crypt).is_wall((8, 4))
    assert (grid(crypt).is_floor((6, 2)), grid(crypt).is_wall((6, 2))) == (False, False)
    crypt.choose("Hero")
    crypt.click((6, 2))
    assert (crypt.status, len(crypt.things("hero"))) == ("A unit cannot stand over a pit", 1)
    crypt.choose("Solid")
    crypt.drag((6, 2), (8, 4), keys=CONTROL)
    assert not crypt.filled("battle terrain")


def test_a_unit_is_dragged_across_a_pit_but_never_left_over_one_or_in_a_wall(crypt):
    def cell():
        return tuple(int(it // 32) for it in crypt.things("hero")[0].centre)

    crypt.choose("Pit")
    crypt.click((6, 5))
    crypt.key("S")
    crypt.drag(HERO_AT, (6, 5))
    assert (cell(), len(crypt.steps)) == (HERO_AT, 1)
    crypt.drag(HERO_AT, (1, 5), (0, 5))
    assert cell() == (1, 5)
    crypt.drag((1, 5), (6, 5), (7, 5))
    assert cell() == (7, 5)
    crypt.key("Left")
    assert (cell(), crypt.status) == ((7, 5), "A unit cannot stand over a pit")
    crypt.key("Right")
    assert cell() == (8, 5)


def unit_cells(designer, kind):
    return [tuple(int(it // 32) for it in unit.centre) for unit in designer.things(kind)]


def test_no_way_of_moving_a_unit_puts_it_on_another(crypt):
    crypt.key("S")
    crypt.drag(HERO_AT, (10, 5), WOLF_AT)
    assert unit_cells(crypt, "hero") == [(10, 5)]
    crypt.key("Right")
    assert (unit_cells(crypt, "hero"), crypt.status) == ([(10, 5)], "Another unit stands there")
    crypt.type_in("across", "11")
    assert (unit_cells(crypt, "hero"), len(crypt.steps)) == ([(10, 5)], 1)
    crypt.canvas.setFocus()
    crypt.key("Ctrl+A", "Right")
    assert unit_cells(crypt, "hero") + unit_cells(crypt, "wolf") == [(11, 5), (12, 5)]


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ((6, 5), "A unit cannot stand over a pit"),
        ((0, 5), "A unit cannot stand in a wall"),
        (HERO_AT, "Another unit stands there"),
    ],
)
def test_a_unit_is_pasted_only_where_it_could_be_placed(crypt, cell, reason):
    crypt.choose("Pit")
    crypt.click((6, 5))
    crypt.key("S")
    crypt.click(WOLF_AT)
    crypt.key("Ctrl+C")
    before = crypt.document.to_bytes()
    crypt.hover(cell)
    crypt.key("Ctrl+V")
    assert (crypt.status, crypt.document.to_bytes(), len(crypt.steps)) == (reason, before, 1)
    crypt.hover((7, 5))
    crypt.key("Ctrl+V")
    assert (unit_cells(crypt, "wolf"), len(crypt.steps)) == ([WOLF_AT, (7, 5)], 2)


def test_a_units_duplicate_takes_the_first_free_side_or_is_refused(crypt):
    crypt.key("S")
    for _side in range(5):
        crypt.click(WOLF_AT)
        crypt.key("Ctrl+D")
    assert unit_cells(crypt, "wolf") == [WOLF_AT, (12, 5), (11, 6), (10, 5), (11, 4)]
    assert crypt.status == "Another unit stands there"


@pytest.mark.parametrize(
    ("name", "tileset"), [("Pit (Ferry)", "ferry_terrain"), ("Pit (Bridge)", "bridge_terrain")]
)
def test_another_places_look_for_a_row_goes_by_that_place(crypt, name, tileset):
    crypt.choose(name)
    assert crypt.canvas.session.terrain_material.terrain.tileset.name == tileset


def test_a_giant_is_no_larger_on_the_canvas_than_in_the_battle(crypt):
    assert crypt.canvas.session.catalogue["demon"].picture.box.height <= 2 * crypt.tmx.tile_height


def test_choosing_reach_puts_a_goal_in_hand(crypt):
    pick(crypt, "objective", "Reach a goal")
    crypt.drag((13, 2), (14, 2))
    crypt.click((2, 8))
    assert roster(crypt).briefing.objective.goals == ((13, 2), (14, 2), (2, 8))
    assert not roster(crypt).problems


@pytest.mark.parametrize(
    ("label", "right", "wrong"), [("Leader", WOLF_AT, HERO_AT), ("Protect", HERO_AT, WOLF_AT)]
)
def test_choosing_an_objective_that_turns_on_a_unit_asks_for_a_click_on_one(crypt, label, right, wrong):
    pick(crypt, "objective", label)
    crypt.hover(wrong)
    assert "role" not in crypt.status
    crypt.click(right)
    assert [it.cell for it in roster(crypt).placements if it.own.role] == [right]
    assert not roster(crypt).problems
    pick(crypt, "vital unit", "None")
    assert [it.code for it in roster(crypt).problems] == ["incomplete_objective"]


def test_a_role_goes_with_its_objective_and_comes_back_with_one_undo(crypt):
    pick(crypt, "objective", "Leader")
    crypt.click(WOLF_AT)
    pick(crypt, "objective", "Rout")
    assert not roster(crypt).problems
    crypt.document.undo()
    assert (roster(crypt).placements[1].own.role, roster(crypt).problems) == ("leader", ())


def test_survive_comes_with_its_rounds_in_one_step_and_a_reward_is_ticked(crypt):
    pick(crypt, "objective", "Survive")
    assert (roster(crypt).briefing.objective.rounds, len(crypt.steps)) == (5, 1)
    crypt.type_in("rounds", "3")
    crypt.tick(crypt.field("reward").boxes["plate"])
    briefing = roster(crypt).briefing
    assert (briefing.objective.rounds, briefing.reward) == (3, ("plate",))


def test_a_units_part_is_set_in_the_inspector_and_drawn_on_it(crypt):
    crypt.click(WOLF_AT)
    pictures = [crypt.canvas.viewport().grab().toImage()]
    for change in (
        lambda: pick(crypt, "role", "Leader"),
        lambda: pick(crypt, "stance", "Hold"),
        lambda: crypt.type_in("round", "3"),
    ):
        change()
        pictures.append(crypt.canvas.viewport().grab().toImage())
        assert pictures[-1] != pictures[-2]
    own = roster(crypt).placements[1].own
    assert (own.role, own.stance, own.round) == ("leader", "hold", 3)
    pick(crypt, "role", "None")
    assert "role" not in crypt.things("wolf")[0].properties


def test_the_background_colour_and_a_tile_layers_offset_are_set_in_the_inspector(crypt):
    crypt.type_in("background", "navy")
    assert crypt.tmx.background == (0, 0, 128, 255)
    crypt.type_in("background", "#12")
    assert (crypt.tmx.background, len(crypt.steps)) == ((0, 0, 128, 255), 1)
    assert crypt.status == '"#12" is not a colour. Write it like #090417'
    crypt.type_in("background", "")
    assert crypt.tmx.background is None
    crypt.click_layer("details")
    crypt.type_in("offset_x", "16")
    assert crypt.layer("details").offset == (16, 0)


def test_a_chasm_cuts_the_floor_away_and_erasing_it_lays_the_floor_again(crypt):
    whole = crypt.filled("floor")
    crypt.choose("Pit (Bridge)")
    crypt.drag((6, 2), (8, 4))
    assert (crypt.filled("floor"), len(crypt.steps)) == (whole - cells(6, 2, 8, 4), 1)
    crypt.drag((6, 2), (7, 4), keys=CONTROL)
    assert crypt.filled("floor") == whole - cells(8, 2, 8, 4)
    crypt.choose("Fire")
    crypt.drag((8, 2), (8, 4))
    assert crypt.filled("floor") == whole
