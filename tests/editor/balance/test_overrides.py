"""Placed objects' own values, as the tables and Blows show them."""

from common.level import Level
from common.project import Project
from common.tactics.battle import Battle
from common.tactics.roster import Roster
from tests.support.battles import battle_map
from tests.support.maps import shipped_balance, tuned

KNIGHT_HP = "units", "knight", "hp"


def write_battle(project, name, **own):
    tmx = battle_map("H.K", Project.bundled().levels / name, **own)
    (project.levels / name).write_bytes(tmx.to_bytes())
    return (project.levels / name).resolve()


def test_a_cell_lists_its_overrides_jumps_to_one_and_drops_them_undoably(open_editor, small_project):
    paths = [
        write_battle(small_project, name, knight={"hp": hp}) for name, hp in (("a.tmx", 9), ("b.tmx", 4))
    ]
    session = open_editor(small_project.root)
    ui, workspace = session.ui, session.ui.workspace
    ui.pages.turn_to("balance")
    ui.pages.balance.reveal(KNIGHT_HP)
    bar, overrides = ui.pages.balance.tables.bar, ui.pages.balance.tables.model.overrides
    assert [bar.objects.itemText(at)[-1] for at in range(bar.objects.count())] == ["9", "4"]

    bar.objects.setCurrentIndex(1)
    bar.go.click()
    assert (ui.pages.name, workspace.current.path, workspace.current.selection[0].kind) == (
        "maps",
        paths[1],
        "knight",
    )

    ui.pages.turn_to("balance")
    bar.use_for_all.click()
    assert not any("hp" in it.properties for path in paths for it in workspace.level(path).things)
    assert bar.objects.isHidden()
    for _map in paths:
        ui.history.undo.trigger()
    assert (len(overrides.of(KNIGHT_HP)), workspace.unsaved()) == (2, [])
    ui.history.redo.trigger()
    assert len(overrides.of(KNIGHT_HP)) == 1


def test_a_value_from_a_template_is_listed_and_cannot_be_dropped(page, workspace):
    levels = workspace.project.levels
    own = '<properties><property name="hp" value="9"/></properties>'
    (levels / "big.tx").write_text(f'<template><object type="knight">{own}<point/></object></template>')
    placed = '<object id="99" template="big.tx" x="48" y="16"/></objectgroup>'
    (levels / "duel.tmx").write_text((levels / "duel.tmx").read_text().replace("</objectgroup>", placed))
    workspace.forget_files()
    page.reveal(KNIGHT_HP)
    page.tables.bar.use.click()
    assert ("template" in page.tables.notice.text(), workspace.unsaved()) == (True, [])


def test_blows_and_goal_seek_know_the_placed_units(page, workspace):
    path = write_battle(workspace.project, "a.tmx", hero={"weapon": "mace"}, knight={"hp": 9})
    workspace.forget_files()
    page.show_panel(page.blows)
    page.blows.stage.select(str(path))
    page.blows.refresh()
    assert page.blows.table.item(0, 0).text().startswith("3 / ")
    page.show_panel(page.goal_seek)
    page.reveal(KNIGHT_HP)
    page.goal_seek.add.click()
    assert "a.tmx" in page.goal_seek.warning.text()


def test_an_ability_ticked_in_the_table_reaches_the_shipped_battles():
    hero = shipped_balance().units["hero"]
    balance, lists = tuned(units__hero__abilities=(*hero.abilities, "fireball")), []
    for level in (it for it in map(Level.load, Project.bundled().maps()) if it.mode == "battle"):
        assert all(
            "fireball" in it.stats.abilities for it in Battle(level, balance).units if it.kind == "hero"
        )
        placed = (it for it in Roster.of(level, balance).placements if it.own.habilidades is not None)
        lists += [({*it.own.habilidades}, {*shipped_balance().units[it.kind].abilities}) for it in placed]
    assert lists
    assert all(own != usual for own, usual in lists)
