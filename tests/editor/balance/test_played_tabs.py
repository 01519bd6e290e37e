"""The tabs that show playthroughs: they agree, refine, stop, and compare the difficulties."""

import pytest

from common.analysis.predictions.confidence import rate_of
from editor.balance.wording import rate_text
from tests.support.battles import battle_map


@pytest.fixture
def played(qtbot, page):
    """`played(panel)` shows it, and waits for all that it asks for."""
    page.settings.count.setValue(2)

    def wait(panel):
        page.show_panel(panel)
        qtbot.waitUntil(lambda: not page.playthroughs.running, timeout=120_000)
        return panel

    return wait


def cell(table, row, column):
    return table.item(row, column).text()


def test_the_tabs_agree_because_they_show_the_same_playthroughs(page, workspace, played):
    with workspace.open_map(workspace.project.levels / "yard.tmx").edit("Start with a bite") as tmx:
        spawn, wolf = (next(it for it in tmx.objects if it.kind == kind) for kind in ("spawn", "wolf"))
        wolf.move_to(spawn.feet)
    workspace.balance.set(("units", "wolf", "hp"), 9, "Too tough to fell first")
    campaign = played(page.campaign)
    stages_played = page.playthroughs.cache.added
    rates = [[cell(campaign.table, row, skill) for skill in range(3)] for row in range(2)]
    campaign.measure.select("hp_lost")
    campaign.redraw()
    hp_lost = cell(campaign.table, 0, 0)

    bots, battles = played(page.bots).summary, played(page.battles).summary
    assert [cell(bots, row, 1) for row in range(3)] == rates[0]
    assert cell(battles, 0, 1) == rates[1][1]
    drawn, stuck = cell(battles, 0, 2), cell(bots, 0, 2)
    assert drawn == stuck == rate_text(rate_of(0, int(cell(bots, 0, 0))))
    page.potions.skill.select("novice")
    assert cell(played(page.potions).table, 0, 4).replace("\n", " ") == hp_lost
    assert cell(bots, 0, 3) == hp_lost.split()[0] != "0.0"
    assert page.playthroughs.cache.added == stages_played


def test_estimates_are_marked_and_stand_in_only_until_the_stage_is_played(page, workspace, played):
    page.show_panel(page.potions)
    assert cell(page.potions.table, 0, 4) == "≈ 1.0"
    assert "≈" not in cell(played(page.potions).table, 0, 4) + page.potions.about.text()
    workspace.balance.set(("units", "knight", "atk"), 9, "Nothing to do with the yard")
    assert "≈" not in cell(played(page.potions).table, 0, 4)
    assert page.playthroughs.cache.added == 2
    workspace.balance.set(("units", "wolf", "platform", "touch"), 2, "Set")
    assert cell(page.potions.table, 0, 4) == "≈ 2.0"


def test_in_a_drag_the_plotted_stage_follows_at_once_and_the_others_when_it_rests(qtbot, page, workspace):
    levels = workspace.project.levels
    (levels / "yard2.tmx").write_bytes((levels / "yard.tmx").read_bytes())
    workspace.forget_files()
    page.reveal(("units", "wolf", "platform", "drop_chance"))
    page.show_panel(page.potions)
    table, slider = page.potions.table, page.tables.slider.slider
    slider.setSliderDown(True)
    slider.setValue(slider.maximum())
    assert [cell(table, row, 1) for row in (0, 1)] == ["1.0 (0.1)", "0.1"]
    qtbot.waitUntil(lambda: cell(table, 1, 1) == "1.0 (0.1)")
    slider.setSliderDown(False)


def test_cancelling_keeps_the_figures_so_far_and_the_work_can_go_on(qtbot, page, played):
    jobs, bar = page.playthroughs, page.settings
    played(page.bots)
    bar.count.setValue(4)
    qtbot.waitUntil(bar.button.isVisible)
    assert (bar.progress.value(), bar.progress.maximum()) == (6, 12)
    bar.button.click()
    assert (jobs.running, cell(page.bots.summary, 0, 0), "Cancelled" in bar.status.text()) == (
        False,
        "2",
        True,
    )
    bar.button.click()
    assert (cell(played(page.bots).summary, 0, 0), bar.button.isVisible()) == ("4", False)


def test_a_chosen_level_is_played_with_every_build(page, played):
    page.battles.level.setValue(2)
    summary = played(page.battles).summary
    assert [cell(summary, row, 0) for row in range(summary.rowCount())] == ["2"] * 5
    assert "Hero 2" in page.battles.party.text()


def test_the_difficulties_stand_side_by_side_in_every_plot(page, workspace, played):
    changes = [
        {"key": "foes.atk", "add": 90},
        {"key": "units.wolf.battle_hp", "to": 99},
        {"key": "movement.jump_height", "times": 1.5},
        {"key": "progression.base", "times": 2},
    ]
    workspace.balance.set(("difficulties", "hard", "changes"), changes, "Set")
    workspace.balance.set(("difficulties", "hard", "foes"), "none", "Set")
    page.settings.count.setValue(1)
    page.settings.side_by_side.click()
    assert [it.getData()[1][1] for it in page.xp_curve.others if it.isVisible()] == [200]
    assert [it.curves["expert"].getData()[1][-1] for it in played(page.campaign).plots.plots] == [100, 100, 0]
    assert played(page.battles).plot.rates.opts["height"][::5] == [100, 100, 0]
    heights = [max(it.curves["held"].getData()[1]) for it in played(page.jump).plots.plots]
    assert heights == pytest.approx([53 / 16, 53 / 16, 1.5 * 53 / 16], abs=0.05)
    for panel in (page.pacing, page.potions):
        assert [it.isVisible() for it in played(panel).plots.plots] == [True] * 3

    page.settings.difficulty.select("hard")
    page.settings.side_by_side.click()
    assert cell(played(page.battles).summary, 0, 1).startswith("0% (")


def test_a_stage_that_cannot_be_played_is_named(page, workspace, played):
    path = workspace.project.levels / "duel.tmx"
    path.write_bytes(battle_map("..W", path).to_bytes())
    workspace.forget_files()
    assert cell(played(page.campaign).table, 1, 0) == "…"
    assert page.settings.status.text().startswith(page.campaign.table.verticalHeaderItem(1).text() + ": ")
