import json

import pytest

from game.cli import main as play

WOLF_DROP = "units", "wolf", "platform", "drop_chance"


def heights(curve):
    return list(curve.getData()[1])


def test_a_change_reaches_the_plots_the_running_preview_and_the_saved_game(ui, tmp_path, capsys):
    project = ui.workspace.project
    yard = ui.workspace.open_map(project.levels / "yard.tmx")
    with yard.edit("Bring the wolf to the spawn") as tmx:
        spawn, wolf = (next(it for it in tmx.objects if it.kind == kind) for kind in ("spawn", "wolf"))
        wolf.move_to((spawn.feet[0] + 50, spawn.feet[1]))
        for side in ("patrol_left", "patrol_right"):
            wolf.set_property(side, 0)
    ui.play()
    ui.pages.turn_to("balance")
    page, world = ui.pages.balance, ui.preview.run.simulation
    (pacing,) = page.pacing.plots.plots
    paced = heights(pacing.curves["expert"])

    page.xp_curve.handles[2].setPos(2, 40)
    assert heights(page.xp_curve.curve)[:3] == [0, 40, 160]
    assert heights(page.xp_curve.ghost)[:3] == [0, 100, 400]
    assert heights(pacing.ghosts["expert"]) == paced < heights(pacing.curves["expert"])

    page.reveal(WOLF_DROP)
    page.show_panel(page.potions)
    page.tables.slider.slide_to(1)
    assert page.potions.plots.plots[0].enough.opts["height"] == [0, 100]
    assert heights(page.potions.plots.plots[0].saved) == pytest.approx([90, 90, 10, 10])

    ui.preview.advance(1)
    assert ui.preview.isVisible()
    assert ui.preview.run.simulation is world
    assert (world.balance.progression.base, world.enemies[0].row.drop_chance) == (40, 1)

    assert ui.saver.save()
    (tmp_path / "swings.txt").write_text("1 attack\n40\n1 attack\n20\n")
    capsys.readouterr()
    assert play(["run", str(yard.path), "--inputs", str(tmp_path / "swings.txt")]) == 0
    events = {json.loads(line)["event"] for line in capsys.readouterr().out.splitlines()}
    assert {"level_up", "drop"} <= events


def test_the_curve_becomes_a_table_with_the_same_levels(page, workspace):
    page.xp_curve.form.select("table")
    page.xp_curve.form.activated.emit(1)
    page.xp_curve.handles[3].setPos(3, 250)
    assert workspace.balance.table.progression.thresholds[:3] == (100, 250, 900)


def test_the_matrix_flags_a_stalemate_and_the_arc_follows_the_jump(page, workspace):
    page.show_panel(page.blows)
    workspace.balance.set(("units", "wolf", "def"), 50, "Set")
    workspace.balance.set(("units", "wolf", "atk"), 0, "Set")
    assert "Stalemate" in page.blows.table.item(0, 0).text()

    page.show_panel(page.jump)
    workspace.balance.set(("movement", "jump_height"), 80, "Set")
    assert max(heights(page.jump.plots.plots[0].curves["held"])) == pytest.approx(5, abs=0.01)
    assert max(heights(page.jump.plots.plots[0].ghosts["held"])) == pytest.approx(53 / 16, abs=0.01)


def test_every_panel_shows_when_the_maps_are_gone(page, workspace):
    for path in workspace.project.maps():
        path.unlink()
    workspace.forget_files()
    assert "no such file" in page.pacing.verdict.text()
    for panel in (
        page.potions,
        page.blows,
        page.jump,
        page.campaign,
        page.battles,
        page.bots,
        page.targets,
        page.goal_seek,
    ):
        page.show_panel(panel)
        page.grab()
    assert page.battles.flags.text() == "The project has no map of this kind."
