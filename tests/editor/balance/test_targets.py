"""Targets in the editor and in `simulate`."""

import json
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from common.analysis.checks import check_project
from common.analysis.predictions.targets.readings import Reading
from common.target_table import FIGURES, TargetRow, TargetTable
from editor.balance.panels.target_dialog import TargetDialog
from editor.balance.tables.uses import Uses
from editor.cli import main
from editor.files.recovery import _unpack
from editor.problems.art import ArtCheck
from editor.workspace import Workspace

PATIENCE_MS = 60_000
WOLF_DROP = "units", "wolf", "platform", "drop_chance"
POTIONS = TargetRow(figure="no_potion", stage="yard", at_least=0.2, at_most=0.4)
WINS = TargetRow(figure="first_try", stage="duel", difficulty="hard", at_least=0.1)
FILE = """\
version = 1

# The first fight.
[[targets]]
figure = "first_try"
stage = "duel"
difficulty = "hard"
at_least = 0.1
"""


@pytest.fixture
def duel_alone(workspace):
    """With no platform stage to play, a playthrough takes milliseconds."""
    workspace.campaign.set(("modes", "story", "stages"), ["duel"], "")


def texts(table, row=0):
    return [table.item(row, column).text() for column in range(table.columnCount())]


def finish(qtbot, job):
    qtbot.waitUntil(lambda: not job.running, timeout=PATIENCE_MS)


def test_a_target_is_met_or_missed_after_each_change(qtbot, page, workspace, duel_alone):
    page.settings.count.setValue(8)
    page.show_panel(panel := page.targets)
    panel.add.click()
    dialog = panel.findChild(TargetDialog)
    dialog.at_least.setText("60%")
    dialog.at_most.setText("50")
    dialog.accept()
    assert "above the greatest" in dialog.refusal.text()
    dialog.at_most.clear()
    dialog.accept()
    qtbot.waitUntil(lambda: texts(panel.table) == ["≥ 60%", "100% (68–100%)", "Met"], timeout=PATIENCE_MS)

    workspace.balance.set(("units", "wolf", "atk"), 30, "")
    panel.stop.click()
    assert (panel.job.running, panel.stop.text(), texts(panel.table)[2]) == (False, "Continue", "…")
    panel.stop.click()
    finish(qtbot, panel.job)
    assert texts(panel.table)[1:] == ["0% (0–32%)", "Missed"]

    played = page.playthroughs.cache.added
    assert page.playthroughs.campaign(page.inputs.now, "average").stages["duel"].runs == 8
    workspace.balance.undo()
    assert (texts(panel.table)[2], page.playthroughs.cache.added) == ("Met", played)


def test_the_ranking_leads_to_a_goal_seek_whose_answer_is_one_step(qtbot, page, workspace):
    workspace.targets.put_target(None, POTIONS)
    workspace.targets.put_target(None, WINS)
    page.reveal(WOLF_DROP)
    page.show_panel(page.targets)
    page.targets.job.cancel()
    ranking, seek = page.targets.ranking, page.goal_seek
    ranking.button.click()
    qtbot.waitUntil(lambda: ranking.table.rowCount() == 1, timeout=PATIENCE_MS)
    ranking.button.click()
    assert texts(ranking.table)[:2] == ["8% → 92%", "12% → 88%"]
    ranking.send.click()

    page.show_panel(seek)
    seek.targets.item(1, 0).setCheckState(Qt.CheckState.Unchecked)
    seek.numbers.item(0, 2).setText("200")
    assert ("must be from 0 to 100" in seek.answer.text(), texts(seek.numbers)[2]) == (True, "100%")
    seek.numbers.item(0, 2).setText("90")
    seek.button.click()
    finish(qtbot, seek.job)
    assert texts(seek.numbers) == ["10%", "0%", "90%", "70%", "60% – 80%"]
    assert (texts(seek.targets, 0), texts(seek.targets, 1)[1]) == (["20–40%", "30%", "30%"], "")
    assert not workspace.balance.modified
    seek.offer.click()
    assert (workspace.balance.get(WOLF_DROP), workspace.balance.undo_stack.count()) == (0.7, 1)
    assert not seek.offer.isVisible()


def test_a_goal_seek_says_who_plays_and_when_its_middle_depends_on_the_range(qtbot, page, workspace):
    workspace.targets.put_target(None, TargetRow(figure="no_potion", stage="yard", at_most=0.4))
    page.reveal(WOLF_DROP)
    page.show_panel(page.jump)
    qtbot.waitUntil(lambda: not page.settings.status.text())
    page.show_panel(seek := page.goal_seek)
    assert "not people" in page.settings.status.text()
    seek.add.click()
    seek.button.click()
    finish(qtbot, seek.job)
    assert texts(seek.numbers)[3:] == ["80%", "60% – 100%"]
    assert "depends on that range" in seek.answer.text()
    seek.tuning.check = SimpleNamespace(readings=[Reading(0.5, 0.3, 0.7, runs=24)])  # Not certain.
    seek.refresh()
    assert "but not on fresh seeds" in seek.answer.text()


def test_the_chosen_target_keeps_the_colour_of_its_state(page, workspace):
    workspace.targets.put_target(None, POTIONS)
    page.show_panel(page.targets)
    table = page.targets.table
    image = table.viewport().grab(table.visualItemRect(table.item(0, 2))).toImage()
    pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
    assert (table.currentRow(), texts(table)[2]) == (0, "Missed")
    assert sum(it.red() > it.blue() + 60 for it in pixels) > 20


def test_targets_are_undone_saved_watched_and_recovered(ui):
    workspace, file = ui.workspace, ui.workspace.project.targets_file
    document = workspace.targets
    document.put_target(None, POTIONS)
    document.put_target(None, WINS)
    document.delete_target(0)
    ui.history.undo.trigger()
    assert ui.recovery.write()
    assert _unpack(ui.recovery.file).restore(again := Workspace(workspace.project)) == []
    assert (again.targets.table.targets, file.exists()) == ((POTIONS, WINS), False)
    assert ui.saver.save()
    assert TargetTable.load(file).targets == (POTIONS, WINS)

    file.write_text(FILE)
    ui.watcher.poll()
    ui.watcher.poll()
    assert (document.table.targets, document.modified) == ((WINS,), False)
    document.put_target(None, POTIONS)
    assert document.text.startswith(FILE)
    document.delete_target(0)
    document.delete_target(0)
    document.put_target(None, POTIONS)
    assert document.table.targets == (POTIONS,)


def test_targets_follow_a_rename_through_either_history(qapp, small_project):
    small_project.targets_file.write_text(FILE)
    workspace = Workspace(small_project)
    document = workspace.targets
    document.put_target(None, WINS)

    def difficulties():
        return [it.difficulty for it in document.table.targets]

    Uses.of(workspace, "difficulties", "hard").rename("grim")
    assert difficulties() == ["grim", "grim"]
    document.undo()
    assert (difficulties(), document in workspace.unsaved()) == (["grim"], True)
    workspace.mark_saved({it: it.to_bytes() for it in workspace.unsaved()})
    assert not document.modified
    workspace.balance.undo()
    assert (document.text, document.modified) == (FILE, True)
    document.redo()
    assert difficulties() == ["hard", "hard"]


def test_simulate_prints_targets_from_its_own_playthroughs_for_any_jobs(small_project, capsys):
    def simulate(*words):
        options = "--runs", 1, "--bot-runs", 0, "--playthroughs", 2, "--difficulty", "hard", "--lang", "en"
        assert main(["simulate", *map(str, (small_project.root, *options, *words))]) == 0
        return capsys.readouterr().out

    small_project.campaign_file.write_text(small_project.campaign_file.read_text().replace('"yard", ', ""))
    others = (
        '[[targets]]\nfigure = "minutes"\nskill = "novice"\nat_most = 0\n[[targets]]\nfigure = "exploits"\n'
    )
    small_project.targets_file.write_text(f'{FILE}{others}stages = ["moat"]')
    alone, shared = (json.loads(simulate("--json", "--jobs", it)) for it in (1, 2))
    assert alone == shared
    wins, minutes, lost = alone["targets"]
    (duel,) = alone["playthroughs"]["stages"]
    assert (wins["value"], wins["interval"]) == (duel["first_try"], duel["intervals"]["first_try"])
    assert (minutes["runs"], lost["verdict"]) == (2, "unknown")
    assert '! moat: No exploit: no stage of this mode "moat"' in simulate("--jobs", 1)

    small_project.targets_file.write_text("version = 1\n[[targets")
    assert "Left out" in simulate("--jobs", 1)


def test_simulate_with_no_playthroughs_lists_the_targets_and_plays_none_for_them(small_project, capsys):
    small_project.targets_file.write_text(FILE)
    words = ["simulate", str(small_project.root), "--runs", "1", "--bot-runs", "0", "--jobs", "1"]
    assert main([*words, "--json"]) == 0
    [target] = json.loads(capsys.readouterr().out)["targets"]
    assert (target["verdict"], target["runs"], target["reasons"]) == ("unknown", 0, [])
    assert main([*words, "--lang", "en"]) == 0
    assert "Add --playthroughs N to measure" in capsys.readouterr().out


@pytest.mark.parametrize("text", [FILE.replace("duel", "moat"), "version = 2"])
def test_a_bad_target_is_a_warning(small_project, text):
    small_project.targets_file.write_text(text)
    found = [it for it in check_project(small_project, ArtCheck(small_project)) if it.code == "bad_target"]
    assert [(it.file, it.severity.name) for it in found] == [(small_project.targets_file, "WARNING")]


def test_the_dialog_gives_back_the_target_that_it_was_shown(page, workspace):
    own = {"stage": "yard", "stages": ["duel"], "unit": "mage", "skill": "expert", "at_most": 0.005}
    for at, (figure, kind) in enumerate(FIGURES.items()):
        keys = {key: own[key] for key in kind.keys if key in own}
        workspace.targets.put_target(
            None, target := TargetRow(figure=figure, mode="story", difficulty="easy", **keys)
        )
        dialog = TargetDialog(page, page.inputs, at)
        dialog.accept()
        assert (dialog.refusal.text(), workspace.targets.table.targets[at]) == ("", target)
