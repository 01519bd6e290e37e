"""Renaming a unit in the whole window, from the dialog's search to the save and the next list of problems."""

import shutil
import time

from editor.balance.tables.uses import Uses
from editor.location import Location
from editor.preferences import Preferences
from editor.window.main_window import MainWindow
from editor.window.session import ProjectSession
from tests.support.short_story import short_story
from tests.support.small_project import furnish_levels


def project_of(maps, root):
    furnish_levels(project := short_story(root))
    for number in range(maps - 2):
        shutil.copy(project.levels / ("yard.tmx", "duel.tmx")[number % 2], project.levels / f"{number}.tmx")
    return project


def cpu_seconds(qapp, project):
    session = ProjectSession(Preferences())
    session.start(MainWindow(session.preferences), Location(project))
    ui, times = session.ui, []
    ui.playtest.shut_down()  # The route finder's work is in other processes, and no part of this.
    for old, new in [("wolf", "hound"), ("hound", "wolf")] * 2:
        ui.workspace.forget_files()
        start = time.process_time()
        Uses.of(ui.workspace, "units", old).rename(new)
        assert ui.saver.save()
        ui.checker.finish()
        qapp.processEvents()
        times.append(time.process_time() - start)
    assert len(ui.workspace.maps) == 1
    ui.watcher.stop()
    return min(times)


def test_renaming_a_unit_in_200_maps_against_20(qapp, tmp_path, report):
    few, many = (cpu_seconds(qapp, project_of(maps, tmp_path / str(maps))) for maps in (20, 200))
    detail = f"{many:.2f} s against {few:.2f} s of CPU"
    report(
        "Rename a unit and save, in 200 maps against 20", many / few, "× the cost", at_most=12, detail=detail
    )
