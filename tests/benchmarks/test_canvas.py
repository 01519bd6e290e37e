"""From the event to the end of the repaint, in the whole window at 1920 × 1080."""

import statistics
import time

import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF, Qt

from common.tmx import Autotiler, Box, TileLayer
from editor.level.model.session import ToolName
from editor.level.overlays.marks import Shown
from editor.preferences import Preferences
from editor.stages.starter_maps import starter_map
from editor.window.main_window import MainWindow
from editor.window.session import ProjectSession
from tests.support.designer import Designer

ROWS, FRAME_MS, STEPS = 120, 1000 / 60, 40
KINDS = ("wolf", "ghost", "imp", "potion", "wolf")


def long_level(workspace, columns):
    """Ledges all the way up, and a thing for every two columns, as thick near the view as anywhere."""
    path = workspace.project.levels / f"benchmark{columns}.tmx"
    tmx = starter_map(workspace.project, workspace.balance.table, path, "cemetery", (columns, ROWS))
    y, x = np.indices((ROWS, columns))
    ledges = (y % 12 == 11) & ((x + y) % 20 < 14)
    Autotiler.all_in(tmx.tilesets[0])[0].paint(tmx.find_layer("terrain", TileLayer), 0, 0, ledges)
    for number in range(columns // 2):
        row = 11 + 12 * (number % 9)
        column = 2 * number - (2 * number + row) % 20 + 6
        tmx.object_layers[0].add_object(KINDS[number % len(KINDS)], (max(column, 2) * 16, row * 16))
    for number in range(columns // 50):
        x, things = number * 50 * 16, tmx.object_layers[0]
        things.add_object("switch", (x + 8, 107 * 16), properties={"sends": f"gate_{number}"})
        things.add_object("door", Box(x + 96, 104 * 16, 16, 48), properties={"signal": f"gate_{number}"})
        things.add_object("lift", Box(x + 160, 102 * 16, 48, 8), properties={"dx": 96})
    return tmx


@pytest.fixture
def ui(qapp):
    session = ProjectSession(Preferences())
    window = MainWindow(session.preferences)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1920, 1080)
    window.show()
    session.start(window, None)
    yield session.ui
    window.may_close = lambda: True
    window.close()
    window.deleteLater()
    session.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def timed(designer, act):
    start = time.thread_time()
    act()
    designer.canvas.viewport().repaint()
    return (time.thread_time() - start) * 1000


def one_round(designer, zoom):
    canvas, times = designer.canvas, {}
    canvas.set_zoom(zoom)
    canvas.centre_on((500 * 16, 100 * 16))
    designer.editor.tools[ToolName.TERRAIN].trigger()
    designer.press((480, 100))
    canvas.viewport().repaint()
    stroke = [(481 + step, 100 + step % 3) for step in range(STEPS)]
    times["A brush step"] = [timed(designer, lambda cell=cell: designer.hover(cell)) for cell in stroke]
    designer.release()
    for x, _y in stroke[::4]:
        designer.drag((x, 92), (x + 2, 94))
    canvas.viewport().repaint()
    times["An undo"] = [timed(designer, designer.document.undo) for _ in designer.steps]
    designer.editor.tools[ToolName.SELECT].trigger()
    designer.press((500, 106))
    drag = [(499 - step, 106) for step in range(STEPS // 2)]
    times["A step of dragging a wired switch"] = [
        timed(designer, lambda cell=cell: designer.hover(cell)) for cell in drag
    ]
    assert [it.kind for it in designer.document.selection] == ["switch"]
    designer.key("Esc", "Esc")
    designer.release()
    times["A pan"] = [timed(designer, lambda: canvas.scroll_by(QPointF(24, 4))) for _ in range(STEPS)]
    return times


@pytest.mark.parametrize(("zoom", "overlay"), [(1, False), (2, False), (1, True)])
def test_editing_repaints_within_a_frame_whatever_the_size_of_the_map(qapp, ui, report, zoom, overlay):
    workspace, designer = ui.workspace, Designer(ui.level_editor)
    documents = [workspace.add_map(long_level(workspace, columns)) for columns in (1000, 10_000)]
    times = {}
    for document in documents * 3:
        workspace.set_current(document)
        qapp.processEvents()
        designer.canvas.shown = Shown.USUAL | Shown.SOLID if overlay else Shown.USUAL
        for what, taken in one_round(designer, zoom).items():
            times.setdefault(what, {}).setdefault(document, []).extend(taken)
    size = designer.canvas.viewport().size()
    assert min(size.width(), size.height()) > 700
    for what, by_map in times.items():
        what += " with collisions shown" * overlay
        usual, large = (statistics.median(by_map[document]) for document in documents)
        slow = statistics.quantiles(by_map[documents[0]], n=20)[-1]
        detail = f"median; 95% within {slow:.1f} ms; {size.width()} × {size.height()} canvas"
        report(f"{what} at {zoom:.0%}, 1000 × 120, 560 things", usual, "ms", at_most=FRAME_MS, detail=detail)
        report(f"{what} at {zoom:.0%}, ten times the map", large / usual, "× the cost", at_most=1.2)
