import ctypes
import gc
import os
import platform
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from common.project import Project
from editor.preview.preview import Preview
from editor.workspace import Workspace
from tests.support.starting import start

# Both end as soon as a widget of the window has been painted.
ON_PAINT = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def painted(window, event):
    print(flush=True)
    os._exit(0)
"""
BARE_WINDOW = f"""{ON_PAINT}
class Window(QMainWindow):
    paintEvent = painted

application = QApplication([])
window = Window()
window.show()
application.exec()
"""
EDITOR = f"""{ON_PAINT}
from editor.cli import main
from editor.window.main_window import MainWindow

MainWindow.paintEvent = painted
main([])
"""
READY = f"""{ON_PAINT}
from editor.cli import main
from editor.window.main_window import MainWindow

MainWindow.paintEvent = lambda window, event: window.menuBar().actions() and painted(window, event)
main([])
"""


@pytest.mark.usefixtures("as_installed")
def test_start_against_a_bare_qt_window(compare, report, seconds):
    compare("Start to the editor's first paint", lambda: start(EDITOR), lambda: start(BARE_WINDOW), at_most=3)
    report("Start to the editor, ready for work", seconds(lambda: start(READY), 3), "s", at_most=2)


def test_memory_after_200_previews(qtbot, report):
    workspace = Workspace(Project.bundled(), is_template=True)
    maps = [workspace.open_map(path) for path in workspace.map_paths()]
    preview = Preview(workspace)
    qtbot.addWidget(preview, before_close_func=Preview.shut_down)

    def after(previews):
        for number in range(previews):
            preview.play(maps[number % len(maps)])
            preview.advance(30)
            preview.view.grab()
            preview.stop()
        gc.collect()
        return sys.getallocatedblocks(), resident_bytes(), len(preview.findChildren(QObject))

    before, later = after(10 * len(maps)), after(200)
    blocks, detail = 100 * (later[0] / before[0] - 1), f"{later[2] - before[2]} more Qt objects"
    report("Growth in Python's objects over 200 previews", blocks, "%", at_most=0.1, detail=detail)
    if before[1]:
        growth, detail = (later[1] - before[1]) / 2**20, f"from {before[1] >> 20} MB"
        report("Growth in resident memory over 200 previews", growth, "MB", at_most=1, detail=detail)


def resident_bytes():
    """Surfaces and images are outside Python's own count. Only with glibc can what is freed be left out."""
    if platform.libc_ver()[0] != "glibc":
        return 0
    ctypes.CDLL(None).malloc_trim(0)
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")
