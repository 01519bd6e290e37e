import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication

from editor.balance.tables.pane import TablesPane
from editor.balance.tables.schema import nest_at
from editor.workspace import Workspace

WOLF_HP = "units", "wolf", "hp"
WOLF_DROP = "units", "wolf", "platform", "drop_chance"


@pytest.fixture
def pane(qtbot, workspace):
    pane = TablesPane(workspace)
    qtbot.addWidget(pane)
    return pane


def type_at(pane, key, text):
    pane.reveal(key)
    return pane.model.setData(pane.view.currentIndex(), text)


def paste_at(pane, key, text):
    pane.reveal(key)
    QApplication.clipboard().setText(text)
    pane.view.paste()


def test_every_value_of_the_table_has_a_cell(pane):
    shown = {cell.key for grid in pane.model.grids for row in grid.cells for cell in row if cell}
    balance = pane.model.document.table
    placed = {(it, name): row for it in ("devices", "pickups") for name, row in getattr(balance, it).items()}
    on_maps = {(*place, key) for place, row in placed.items() for key in row.PER_OBJECT}
    single = {key for key in pane.model.values if not nest_at(key)}
    assert {key[-1] for key in single - shown - on_maps} <= {"version", "flies"}  # Some movers can only fly.
    assert shown <= single - on_maps


def test_an_edit_changes_one_line_is_marked_and_undoes(pane, workspace):
    before = workspace.balance.text
    type_at(pane, ("movement", "run_up"), "9")

    assert workspace.balance.text == before.replace("run_up = 6 # ticks", "run_up = 9 # ticks")
    assert pane.model.is_changed(pane.view.current_cell)
    workspace.balance.undo()
    assert (workspace.balance.text, pane.model.is_changed(pane.view.current_cell)) == (before, False)


@pytest.mark.parametrize(("locale", "typed"), [("en_GB", "12.5%"), ("es_ES", "12,5 %"), ("en_GB", "12.5")])
def test_a_chance_is_read_as_the_user_writes_it(pane, workspace, locale, typed):
    usual = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        type_at(pane, WOLF_DROP, typed)
    finally:
        QLocale.setDefault(usual)
    assert workspace.balance.get(WOLF_DROP) == 0.125


@pytest.mark.parametrize(
    ("key", "typed", "reason"),
    [
        (WOLF_HP, "0", "must be from 1 to 9999 HP"),
        (WOLF_HP, "2.5", "whole number"),
        (WOLF_DROP, "0.05", "could be 0.05% or 5%"),
        (("units", "hero", "level"), "5", "starts at level 1"),
        (("abilities", "bow", "min_range"), "9", "must not be more than max_range"),
        (("progression", "thresholds"), "100, 50", "must rise"),
        (("units", "wolf", "weapon"), "sord", 'Did you mean "sword"'),
    ],
)
def test_a_bad_value_is_refused_with_its_reason(pane, workspace, key, typed, reason):
    assert not type_at(pane, key, typed)
    assert reason in pane.notice.text()
    assert not workspace.balance.modified


@pytest.mark.parametrize("leaving", ["tab", "click", "another table"])
def test_a_refusal_stays_when_its_cell_is_left_until_the_next_edit(qtbot, pane, leaving):
    pane.reveal(WOLF_HP)
    qtbot.keyClick(pane.view, Qt.Key.Key_Return)
    typing = pane.view.indexWidget(pane.view.currentIndex())
    typing.setText("0")
    if leaving == "click":
        other = pane.view.visualRect(pane.model.index(0, 1)).center()
        qtbot.mouseClick(pane.view.viewport(), Qt.MouseButton.LeftButton, pos=other)
    else:
        qtbot.keyClick(typing, Qt.Key.Key_Tab)
    assert pane.view.current_cell.key != WOLF_HP
    if leaving == "another table":
        pane.tabs.setCurrentIndex(2)
    assert pane.notice.text() == "wolf: HP: must be from 1 to 9999 HP, not 0"
    type_at(pane, WOLF_HP, "2")
    assert pane.notice.isHidden()


@pytest.mark.parametrize(("pasted", "chance"), [("0.05", 0.05), ("1", 1), ("0.5%", 0.005), ("40", 0.1)])
def test_a_pasted_chance_is_read_as_an_imported_one(pane, workspace, pasted, chance):
    paste_at(pane, WOLF_DROP, pasted)
    assert workspace.balance.get(WOLF_DROP) == chance
    assert ("write 40%" in pane.notice.text()) == (pasted == "40")


def test_only_an_enemys_level_slides(pane):
    for name, slides in (("hero", False), ("wolf", True)):
        pane.reveal(("units", name, "level"))
        assert pane.slider.slider.isEnabled() == slides


def test_abilities_are_checkboxes(qtbot, pane, workspace):
    column = next(at for at, cell in enumerate(pane.model.grid.cells[0]) if cell.member == "bow")
    pane.view.setCurrentIndex(pane.model.index(0, column))
    qtbot.keyClick(pane.view, Qt.Key.Key_Space)
    assert workspace.balance.table.units["hero"].abilities == ("move", "melee", "wait", "bow")


def test_a_drag_of_the_slider_is_one_step(pane, workspace):
    pane.reveal(WOLF_DROP)
    pane.slider.slider.setSliderDown(True)
    for chance in (0.2, 0.3, 0.57):
        pane.slider.slide_to(chance)
        assert workspace.balance.table.units["wolf"].platform.drop_chance == chance
    pane.slider.slider.setSliderDown(False)
    assert workspace.balance.undo_stack.count() == 1


def test_a_new_behaviour_brings_its_numbers_and_keeps_the_shared_ones(pane, workspace):
    type_at(pane, ("units", "wolf", "platform", "behaviour"), "imp")
    type_at(pane, ("units", "cultist", "platform", "behaviour"), "ghost")
    type_at(pane, ("units", "wraith", "platform", "behaviour"), "none")

    units = workspace.balance.table.units
    assert (units["wolf"].platform.width, units["wolf"].platform.column_damage) == (38, 7)
    assert (units["cultist"].platform, units["wraith"].platform) == (units["ghost"].platform, None)
    assert "numeric id.\n\n[abilities.move]" in workspace.balance.text
    assert "battles only.\n\n[units.skeleton]" in workspace.balance.text


def test_a_block_is_pasted_as_one_step(pane, workspace):
    paste_at(pane, ("units", "wolf", "atk"), "7\t2\r\n8\t3\r\n")
    units = workspace.balance.table.units
    assert [(units[name].atk, units[name].def_) for name in ("wolf", "ghost")] == [(7, 2), (8, 3)]
    assert workspace.balance.undo_stack.count() == 1


@pytest.mark.parametrize("block", ["7\t2\n8\tmany", "1\n" * 40])
def test_a_block_with_a_bad_cell_or_too_large_changes_nothing(pane, workspace, block):
    paste_at(pane, ("units", "wolf", "atk"), block)
    assert pane.notice.text()
    assert not workspace.balance.modified


def test_every_grid_pastes_back_unchanged_and_text_stays_text(pane, workspace):
    type_at(pane, ("units", "wolf", "name"), '=1+1 "big"')
    for at in range(pane.tabs.count()):
        pane.tabs.setCurrentIndex(at)
        pane.view.selectAll()
        pane.view.copy()
        assert ("'=1+1" in QApplication.clipboard().text()) == (at == 0)
        pane.view.paste()
        assert not pane.notice.text()
    assert workspace.balance.undo_stack.count() == 1


def test_a_mistake_in_the_file_names_its_key_and_can_be_mended_at_its_cell(qtbot, small_project):
    file = small_project.balance_file
    file.write_text(file.read_text("utf-8").replace("drop_chance = 0.1", "drop_chance = 10"), "utf-8")
    workspace = Workspace(small_project)
    pane = TablesPane(workspace)
    qtbot.addWidget(pane)
    assert "units.wolf.platform.drop_chance" in pane.notice.text()
    assert pane.view.current_cell.key == WOLF_DROP

    type_at(pane, WOLF_DROP, "10%")

    assert (workspace.balance.error, pane.notice.text()) == (None, "")
