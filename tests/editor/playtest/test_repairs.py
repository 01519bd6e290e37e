import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication

from common.tmx import TileLayer
from editor.playtest.repair_marks import repair_at
from tests.support.maps import platform_map

PATIENCE = 60_000
WALL = ".\n" * 4 + "......#\n" * 7 + "S.....#.....P\n" + "#" * 13
TWO_COINS = "..c.......c\n" + ".\n" * 8 + "S..........P\n" + "#" * 12


@pytest.fixture
def offer_for(ui, small_project, qtbot):
    def open_drawn(picture):
        platform_map(picture, small_project.levels / "drawn.tmx").save()
        ui.workspace.open_map(small_project.levels / "drawn.tmx")
        return finished_offer(ui, qtbot)

    return open_drawn


def finished_offer(ui, qtbot):
    jobs = ui.playtest.repair_jobs
    qtbot.waitUntil(lambda: bool(jobs.offer and not jobs.offer.is_searching), timeout=PATIENCE)
    return jobs.offer


def tag_of(canvas, offer, repair):
    size, view = canvas.viewport().size(), canvas.view
    points = (QPoint(x, y) for y in range(0, size.height(), 12) for x in range(0, size.width(), 40))
    return next(it for it in points if repair_at(view.on_map(it.toPointF()), view, offer) is repair)


def test_a_click_on_a_tag_mends_the_map_as_one_undo_step(ui, offer_for, qtbot):
    offer, panel = offer_for(WALL), ui.playtest_panel.repairs
    document, canvas = offer.document, ui.tabs.canvases[offer.document]
    assert panel.cause.text() == "His highest jump is 30 px too low at 5, 4."
    assert [it.text() for it in panel.buttons] == [
        "1. Add a stepping stone",
        "2. Lower the wall",
        "3. Open the wall",
    ]
    before, tag = document.to_bytes(), tag_of(canvas, offer, offer.repairs[1])
    canvas.session.choose_terrain(canvas.session.ground)
    qtbot.mouseClick(canvas.viewport(), Qt.MouseButton.LeftButton, pos=tag)
    assert (ui.playtest.repair_jobs.offer, panel.isHidden()) == (None, True)
    assert (document.undo_stack.count(), document.undo_stack.undoText()) == (1, "Lower the wall")
    qtbot.waitUntil(ui.playtest.watch.isEnabled, timeout=PATIENCE)
    document.undo()
    assert document.to_bytes() == before


def test_a_fix_is_refused_on_a_locked_layer_and_once_the_map_has_changed(ui, offer_for, qtbot):
    old, jobs, panel = offer_for(WALL), ui.playtest.repair_jobs, ui.playtest_panel.repairs
    with old.document.edit("Lock") as tmx:
        tmx.find_layer("terrain", TileLayer).set_locked(True)
    jobs.apply(finished_offer(ui, qtbot).repairs[0])
    assert not panel.buttons[0].isEnabled()
    assert "is locked" in panel.buttons[0].toolTip()
    old.document.undo()
    finished_offer(ui, qtbot)
    jobs.apply(old.repairs[0])
    assert old.document.undo_stack.index() == 0


def test_a_problem_chooses_the_flaw_and_a_button_mends_it(ui, offer_for, qtbot):
    offer, panel = offer_for(TWO_COINS), ui.playtest_panel.repairs
    assert (panel.flaws.count(), offer.flaw.ids) == (2, (1,))
    qtbot.waitUntil(lambda: any(it.object_id == 2 for it in ui.checker.problems), timeout=PATIENCE)
    ui.problems.chosen.emit(next(it for it in ui.checker.problems if it.object_id == 2))
    offer = finished_offer(ui, qtbot)
    assert panel.flaws.currentText() == 'No route to object 2 "coin"'
    button = next(it for it in panel.buttons if "Move" in it.text())
    canvas = ui.tabs.canvases[offer.document].viewport()
    plain = canvas.grab().toImage()
    QApplication.sendEvent(button, QEvent(QEvent.Type.Enter))
    assert canvas.grab().toImage() != plain
    button.click()
    assert finished_offer(ui, qtbot).flaws == offer.flaws[:1]
    ui.playtest.show_repairs.setChecked(False)
    assert panel.isHidden()


def test_a_fix_says_so_if_it_leaves_a_tight_jump(ui, offer_for, qtbot):
    def first_button(offer):
        qtbot.waitUntil(lambda: len(offer.tight) == len(offer.repairs), timeout=PATIENCE)
        return ui.playtest_panel.repairs.buttons[0]

    ui.workspace.balance.set_all({("movement", "double_jump_height"): 0, ("movement", "tight_jump"): 1}, "")
    offer = offer_for(".\n" * 8 + "S" + "." * 30 + "P\n######........######......######")
    assert first_button(offer).text() == "1. Add a stepping stone"
    ui.workspace.balance.set(("movement", "tight_jump"), 10, "Too much for the second pit")
    button = first_button(finished_offer(ui, qtbot))
    assert button.text() == "1. Add a stepping stone (tight jump)"
    button.click()
    qtbot.waitUntil(lambda: any(it.code == "tight_jump" for it in ui.checker.problems), timeout=PATIENCE)
