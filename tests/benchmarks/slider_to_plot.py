"""Run in a checkout of any release, on a project: prints a move's CPU ms for each panel on its input."""

import statistics
import sys
import time
from pathlib import Path

sys.path.insert(0, ".")

from PySide6.QtWidgets import QApplication

from common.project import Project
from editor.balance.page import BalancePage
from editor.theme import apply_theme
from editor.workspace import Workspace

KEYS = {
    "xp_curve": "progression.base",
    "potions": "units.wolf.platform.drop_chance",
    "blows": "units.hero.atk",
    "jump": "movement.jump_height",
}


def drag(application, page, panel):
    page.reveal(tuple(KEYS[panel].split(".")))
    page.show_panel(getattr(page, panel))
    slider, times = page.tables.slider.slider, []
    slider.setSliderDown(True)
    for move in range(21):
        start = time.thread_time()
        slider.setValue(slider.maximum() * (3 + move % 7) // 10)
        for _ in range(2):  # A scene's change asks for its repaint one turn of the loop later.
            application.processEvents()
        times.append(1000 * (time.thread_time() - start))
    slider.setSliderDown(False)
    page.shut_down()
    return statistics.median(times)


def main():
    application = QApplication(["slider", "-platform", "offscreen"])
    apply_theme(application)
    workspace = Workspace(Project.open(Path(sys.argv[1])))
    page = BalancePage(workspace)
    page.resize(1366, 660)
    page.show()
    for line in sys.stdin:
        print(drag(application, page, line.strip()), flush=True)
        workspace.balance.undo()


if __name__ == "__main__":  # Worker processes import this file.
    main()
