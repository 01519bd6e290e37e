from collections import Counter

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtGui import QAction, QTextDocument
from PySide6.QtWidgets import QAbstractItemView, QLabel, QMenu, QPushButton, QToolBar, QWidget

from common.errors import InputError
from common.problems import Problem, Severity
from common.project import Project
from common.text import msg
from common.tmx import TmxMap
from editor import dialogs as boxes
from tests.support.editor_user import add_sign

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def press(qtbot, qapp, key, modifier=Modifier.NoModifier):
    qtbot.keyClick(qapp.focusWidget(), key, modifier)


def test_it_starts_on_the_first_level_of_the_bundled_game_and_fits_a_small_screen(open_editor):
    ui = open_editor().ui
    table = ui.workspace.campaign.table
    first = table.stages[next(iter(table.modes.values())).stages[0]]
    assert ui.workspace.current.path == Project.bundled().levels / first.map
    least = ui.window.minimumSizeHint()
    assert (least.width() <= 1366, least.height() <= 700) == (True, True)
    assert ui.level_editor.canvas.height() > ui.window.height() / 2


def test_a_visit_to_the_tables_leaves_the_canvas_where_it_was(ui, qapp):
    ui.window.resize(1366, 768)
    qapp.processEvents()
    canvas = ui.level_editor.canvas
    canvas.set_zoom(2)
    canvas.look_at((0, 0))
    qapp.processEvents()
    before = canvas.view.visible
    for page in "balance", "maps":
        ui.pages.turn_to(page)
        qapp.processEvents()
    assert tuple(canvas.view.visible) == pytest.approx(tuple(before), abs=1)


def test_the_preview_plays_on_beside_the_tables_whose_page_has_its_own_keys(ui, qtbot, qapp):
    workspace, editor = ui.workspace, ui.level_editor
    workspace.current.select(workspace.current.tmx.objects)
    ui.play()
    run, tool = ui.preview.run, editor.canvas.session.tool
    press(qtbot, qapp, Key.Key_2, Modifier.ControlModifier)
    assert (ui.pages.balance.isAncestorOf(ui.preview), ui.preview.isVisible()) == (True, True)
    workspace.balance.set(("units", "wolf", "hp"), 9, "HP")
    for key, modifier in (
        (Key.Key_Delete, Modifier.NoModifier),
        (Key.Key_E, Modifier.NoModifier),
        (Key.Key_Z, Modifier.ControlModifier),
    ):
        ui.window.setFocus()
        press(qtbot, qapp, key, modifier)
    assert (workspace.current.modified, workspace.balance.modified, editor.canvas.session.tool) == (
        False,
        False,
        tool,
    )
    press(qtbot, qapp, Key.Key_1, Modifier.ControlModifier)
    assert (ui.tabs.isAncestorOf(ui.preview), ui.preview.run) == (True, run)


def test_no_two_actions_share_a_shortcut(ui):
    actions = {it for menu in ui.window.findChildren(QMenu) for it in menu.actions()}
    keys = Counter(key.toString() for it in actions for key in it.shortcuts())
    assert keys["F5"] == keys["Ctrl+Z"] == 1
    assert [key for key, uses in keys.items() if uses > 1] == []


def test_f5_plays_the_games_keys_are_its_own_and_esc_returns_to_the_canvas(ui, qtbot, qapp):
    tools = [it for it in ui.level_editor.tool_actions if it and it.isChecked()]
    press(qtbot, qapp, Key.Key_F5)
    assert qapp.focusWidget() is ui.preview.view
    for key in (Key.Key_S, Key.Key_E, Key.Key_Tab, Key.Key_X):
        press(qtbot, qapp, key)
    ui.preview.advance(6)
    assert ui.preview.run.simulation.hero.attacking
    assert all(it.isChecked() for it in tools)
    press(qtbot, qapp, Key.Key_Escape)
    assert (ui.preview.isVisible(), qapp.focusWidget()) == (False, ui.level_editor.canvas)


def test_the_canvas_follows_the_hero_and_then_gives_the_view_back(ui, qapp):
    canvas = ui.level_editor.canvas
    ui.beside_canvas.trigger()
    canvas.set_zoom(8)
    canvas.centre_on((400, 60))
    ui.play()
    qapp.processEvents()
    ui.preview.step()
    assert canvas.view.visible.x < ui.preview.run.hero_position[0] < canvas.view.visible.right
    ui.preview.stop()
    qapp.processEvents()
    assert canvas.view_centre[0] == pytest.approx(400, abs=1)


def test_shift_f5_starts_at_the_cursor(ui, qtbot, qapp):
    canvas = ui.level_editor.canvas
    canvas.go_to((150, 40))
    qtbot.mouseMove(canvas, canvas.rect().center())
    cursor = canvas.cursor_position or canvas.view_centre
    press(qtbot, qapp, Key.Key_F5, Modifier.ShiftModifier)
    assert ui.preview.run.hero_position == pytest.approx(cursor, abs=2)


def test_a_map_that_cannot_be_played_says_why(ui, dialogs):
    with ui.workspace.current.edit("Delete") as tmx:
        tmx.objects[0].remove()
    dialogs.expect("OK")
    ui.play()
    assert "no spawn" in dialogs.said[0]
    assert ui.preview.run is None


def test_ctrl_f5_gives_the_real_game_the_unsaved_map(ui, qtbot, qapp):
    add_sign(ui.workspace.current, "Beware")
    press(qtbot, qapp, Key.Key_F5, Modifier.ControlModifier)
    process = ui.launcher.process
    played = Project.bundled().levels / process.arguments()[-1]
    assert process.waitForStarted()
    assert (b"Beware" in played.read_bytes(), TmxMap.load(played).problems()) == (True, [])
    ui.launcher.stop()
    assert (process.state(), played.exists()) == (QProcess.ProcessState.NotRunning, False)


def test_a_problem_appears_by_itself_and_is_one_click_from_its_place(ui, qtbot):
    workspace, panel = ui.workspace, ui.problems
    duel = workspace.open_map(workspace.project.levels / "duel.tmx", show=False)
    with duel.edit("Move") as tmx:
        tmx.objects[-1].move_to((16, 16))
    qtbot.waitUntil(lambda: panel.summary.text() == "1 error")
    row = panel.list.topLevelItem(0)
    assert (row.text(0).endswith("inside a wall"), row.text(1)) == (True, "duel.tmx")
    qtbot.mouseClick(
        panel.list.viewport(), Qt.MouseButton.LeftButton, pos=panel.list.visualItemRect(row).center()
    )
    assert (workspace.current, [it.kind for it in duel.selection]) == (duel, ["wolf"])
    duel.undo()
    ui.checker.finish()
    assert panel.list.topLevelItemCount() == 0
    qtbot.waitUntil(lambda: panel.summary.text() == "No problems", timeout=60_000)


def test_slower_work_can_report_problems_and_withdraw_them(ui):
    path = ui.workspace.current.path
    ui.checker.finish()
    ui.checker.report("test", path, [Problem(Severity.WARNING, path, msg("too hard"))])
    assert ui.problems.summary.text() == "1 warning"
    ui.checker.report("test", path, [])
    assert ui.problems.summary.text() == "No problems"


def test_it_opens_with_broken_tables_and_names_the_key(open_editor, small_project):
    file = small_project.balance_file
    file.write_bytes(file.read_bytes().replace(b"base = 100", b"base = -1"))
    small_project.campaign_file.unlink()
    ui = open_editor(small_project.root).ui
    ui.checker.finish()
    assert ui.problems.list.topLevelItem(0).text(0).startswith("progression.base: must be")
    assert ui.workspace.current.path.parent == small_project.levels


def test_undo_takes_back_map_and_campaign_edits_latest_first(ui, qtbot, qapp):
    yard, campaign = ui.workspace.current, ui.workspace.campaign
    add_sign(yard)
    campaign.set(("stages", "yard", "name"), "Garth", "Rename stage")
    assert ui.history.undo.text() == "&Undo: Rename stage"
    press(qtbot, qapp, Key.Key_Z, Modifier.ControlModifier)
    assert (yard.modified, campaign.modified) == (True, False)
    press(qtbot, qapp, Key.Key_Z, Modifier.ControlModifier)
    press(qtbot, qapp, Key.Key_Y, Modifier.ControlModifier)
    assert (yard.modified, campaign.modified) == (True, False)
    assert ui.history.view.stack() is yard.undo_stack


def test_tabs_close_in_any_order_down_to_none(ui, dialogs):
    workspace = ui.workspace
    yard, duel = workspace.current, workspace.open_map(workspace.project.levels / "duel.tmx")
    add_sign(yard)
    dialogs.expect("Cancel", "Discard")
    ui.tabs.close_map(yard)
    assert workspace.maps == [yard, duel]
    ui.tabs.close_map(yard)
    assert (ui.tabs.bar.count(), ui.level_editor.canvas.document) == (1, duel)
    ui.tabs.close_map(duel)
    assert (workspace.current, ui.level_editor.canvas, ui.window.isWindowModified()) == (
        None,
        None,
        False,
    )


def test_the_layout_the_tabs_and_the_project_are_remembered(open_editor, small_project):
    ui = open_editor(small_project.root).ui
    ui.workspace.open_map(small_project.levels / "duel.tmx")
    ui.docks.all["minimap"].close()
    ui.window.close()
    session = open_editor(small_project.root)
    workspace = session.ui.workspace
    assert ([it.path.stem for it in workspace.maps], workspace.current.path.stem) == (
        ["yard", "duel"],
        "duel",
    )
    assert [name for name, dock in session.ui.docks.all.items() if dock.isHidden()] == ["minimap"]
    assert session.preferences.paths("recent") == [small_project.root]


def test_choosing_spanish_builds_the_window_again_in_it(open_editor, small_project):
    session = open_editor(small_project.root)
    session.set_language("es")
    assert "&Archivo" in [it.text() for it in session.ui.window.findChildren(QAction)]
    assert session.ui.workspace.current.path.name == "yard.tmx"


def test_a_skin_dresses_the_running_preview_and_a_wrong_folder_changes_nothing(
    open_editor, small_project, tmp_path
):
    session = open_editor(small_project.root)
    ui, shipped = session.ui, Project.bundled().assets / "sprites"
    skin = tmp_path / "skin"
    skin.mkdir()
    with pytest.raises(InputError, match="not a skin"):
        session.set_skin(skin)
    ui.play()
    ui.preview.step()
    before, world = ui.preview.view.picture, ui.preview.run.simulation
    (skin / "hero.toml").write_bytes((shipped / "hellbeast.toml").read_bytes())
    (skin / "hellbeast.png").write_bytes((shipped / "hellbeast.png").read_bytes())
    session.set_skin(skin)
    ui.preview.advance(0)
    assert (ui.preview.view.picture != before, ui.preview.run.simulation) == (True, world)
    assert session.preferences.paths("skin") == [skin]


def test_names_that_look_like_html_stay_text_in_messages(dialogs):
    dialogs.expect("OK")
    boxes.warn(None, "<i>a</i>", "<img src='b'> & c")
    shown = QTextDocument()
    shown.setHtml(dialogs.said[0])
    assert shown.toPlainText() == "<i>a</i>\n<img src='b'> & c"


def guessed_texts(window):
    """Every text whose format Qt guesses, or takes as HTML."""
    for widget in window.findChildren(QWidget):
        yield widget.toolTip()
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            yield widget.text()
        if isinstance(widget, QAbstractItemView) and (model := widget.model()) and model.hasIndex(0, 0):
            every = Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive
            for index in model.match(model.index(0, 0), Qt.ItemDataRole.ToolTipRole, "<", -1, every):
                yield index.data(Qt.ItemDataRole.ToolTipRole)


def test_names_that_look_like_html_stay_text_all_over_the_window(open_editor, small_project, qapp):
    html = "<h1>x"
    for table in (small_project.balance_file, small_project.campaign_file):
        table.write_text(table.read_text("utf-8").replace('\nname = "', f'\nname = "{html}'), "utf-8")
    ui, texts = open_editor(small_project.root).ui, []
    for path in small_project.maps():
        document = ui.workspace.open_map(path)
        with document.edit(html) as tmx:
            for name in ("sign", "wolff", html):
                tmx.object_layers[0].add_object(name, (40, 40), properties={"text": html})
            for owner in (*tmx.objects, *tmx.all_layers):
                owner.rename(html)
                owner.set_property(html, html)
        ui.checker.finish()
        for things in ([], *([it] for it in document.tmx.objects)):
            document.select(things)
            qapp.processEvents()
            texts += guessed_texts(ui.window)
    assert any("&lt;h1&gt;" in text for text in texts)
    assert {text for text in texts if html in text} == set()


def test_a_battle_has_the_whole_page_where_a_level_would_share_it(ui):
    ui.window.showNormal()
    ui.window.resize(1600, 940)
    beside = []
    for name in ("yard.tmx", "duel.tmx"):
        ui.workspace.open_map(ui.workspace.project.levels / name)
        ui.play()
        beside.append(ui.level_editor.canvas.isVisible())
    assert beside == [True, False]


def test_a_problems_button_fixes_it_in_one_undo_step_though_the_list_is_behind(ui, qtbot):
    yard = ui.workspace.current
    with yard.edit("Add") as tmx:
        first, *slips = (
            tmx.object_layers[0].add_object(it, tmx.objects[0].feet) for it in ("", "potoin", "potoin")
        )
    ui.checker.finish()
    tree = ui.problems.list
    button = tree.itemWidget(tree.topLevelItem(0), 2).findChild(QPushButton)
    with yard.edit("Delete"):
        first.remove()
    button.click()
    assert ([it.kind for it in slips], tree.topLevelItemCount()) == (["potion"] * 2, 0)
    assert yard.undo_stack.undoText() == 'Use "potion"'
    yard.undo()
    assert [it.kind for it in slips] == ["potoin"] * 2


def test_the_toolbar_drops_its_words_rather_than_its_buttons(ui, qapp):
    bar = ui.window.findChild(QToolBar, "toolbar")
    story = next(bar.widgetForAction(it) for it in bar.actions() if it.iconText() == "Story")
    for width, has_words in (1024, False), (1900, True):
        ui.window.showNormal()
        ui.window.resize(width, 700)
        qapp.processEvents()
        assert bar.sizeHint().width() <= bar.width() == width
        assert (story.toolButtonStyle() != Qt.ToolButtonStyle.ToolButtonIconOnly) == has_words


def test_a_visit_to_a_wide_page_leaves_the_docks_as_wide_as_they_were(ui, qapp):
    ui.window.showNormal()
    ui.window.resize(1280, 720)
    ui.docks.reset()
    widths = []
    for page in "maps", "enemies", "assets", "story", "maps":
        ui.pages.turn_to(page)
        qapp.processEvents()
        widths.append([ui.docks.all[it].width() for it in ("palette", "inspector")])
    assert widths[-1] == widths[0]
