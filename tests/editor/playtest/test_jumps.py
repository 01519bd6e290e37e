import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from editor import theme
from tests.support.maps import platform_map

PATIENCE = 60_000
GORGE = "\n".join(
    [
        *["." * 120] * 8,
        ".S" + "." * 38 + "C" + "." * 49 + "^^" + "." * 26 + "P.",
        "#" * 60 + "." * 6 + "#" * 54,
    ]
)


@pytest.fixture
def gorge(ui, small_project, qtbot):
    platform_map(GORGE, small_project.levels / "gorge.tmx").save()
    ui.workspace.balance.set(("movement", "double_jump_height"), 0, "Tune")
    ui.workspace.balance.set(("movement", "tight_jump"), 10, "Tune")
    document = ui.workspace.open_map(small_project.levels / "gorge.tmx")
    qtbot.waitUntil(lambda: ui.playtest.way(document) is not None, timeout=PATIENCE)
    return document


def columns_with(widget, colour):
    image = widget.grab().toImage()
    rows = range(image.height())
    return [x for x in range(image.width()) if any(image.pixelColor(x, y) == colour for y in rows)]


def tight(ui):
    return [it for it in ui.checker.problems if it.code == "tight_jump"]


def test_a_tight_jump_is_a_problem_until_the_pit_is_narrowed(ui, gorge, qtbot):
    assert [it.position[0] // 16 for it in tight(ui)] == [60]
    with gorge.edit("Narrow") as tmx:
        tmx.layers[0].write(60, 9, np.full((1, 2), tmx.tilesets[0].first_gid))
    assert tight(ui) == []
    qtbot.waitUntil(lambda: ui.playtest.way_result(gorge).is_current, timeout=PATIENCE)
    assert (tight(ui), ui.playtest.way(gorge).tight_jumps) == ([], [])


def test_the_strip_shows_the_jump_and_the_checkpoint_and_a_click_goes_there(ui, gorge):
    strip = ui.difficulty_strip
    jump, flag = (columns_with(strip, colour)[0] for colour in (theme.ERROR, theme.ACCENT))
    assert (jump / strip.width(), flag / strip.width()) == pytest.approx((60 / 120, 40 / 120), abs=0.03)
    assert "forgives 8 ticks" in strip.describe(jump)
    assert "Checkpoint" in strip.describe(flag)
    canvas = ui.tabs.canvases[gorge]
    canvas.set_zoom(4)
    QTest.mouseClick(strip, Qt.MouseButton.LeftButton, pos=QPoint(jump, 5))
    assert abs(canvas.view_centre[0] - 60 * 16) < 32


def test_the_strip_shows_where_bots_fell(ui, gorge, qtbot):
    strip = ui.difficulty_strip
    assert "Run bots" in strip.describe(10)
    ui.playtest.run_bots("novice", "average", 12)
    qtbot.waitUntil(lambda: not ui.playtest.bot_jobs.under_way, timeout=PATIENCE)
    hurt = [x / strip.width() for x in range(strip.width()) if "loses" in strip.describe(x)]
    assert 0.45 < hurt[0] < 0.6
