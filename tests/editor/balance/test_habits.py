"""What a spreadsheet's user expects of the tables."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from editor.balance.tables.change_dialog import ChangeDialog
from editor.balance.tables.pane import TablesPane
from tests.support.maps import shipped_balance


@pytest.fixture
def pane(qtbot, workspace):
    pane = TablesPane(workspace)
    qtbot.addWidget(pane)
    return pane


def type_over(qtbot, pane, keys, text):
    pane.reveal(keys[0])
    selection = pane.view.selectionModel()
    for key in keys:
        selection.select(pane.model.index(*pane.model.grid.place_of(key)), selection.SelectionFlag.Select)
    qtbot.keyClick(pane.view, Qt.Key.Key_Return)
    editor = pane.view.indexWidget(pane.view.currentIndex())
    editor.setText(text)
    qtbot.keyClick(editor, Qt.Key.Key_Tab)


def paste(pane, text):
    QApplication.clipboard().setText(text)
    pane.view.paste()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("*1.25", [3, 13]), ("+1", [3, 11]), ("-1", [1, 9]), ("/2", [1, 5]), ("+50%", [3, 15]), ("7", [7, 10])],
)
def test_a_sum_changes_every_selected_number_in_one_step(qtbot, pane, workspace, typed, expected):
    keys = [("units", "wolf", "hp"), ("units", "demon", "hp"), ("units", "wolf", "name")]
    type_over(qtbot, pane, keys, typed)
    assert [workspace.balance.get(it) for it in keys] == [*expected, shipped_balance().units["wolf"].name]
    assert workspace.balance.undo_stack.count() == 1


@pytest.mark.parametrize(
    ("key", "typed", "expected"),
    [
        (("units", "wolf", "platform", "drop_chance"), "+5", 0.15),
        (("units", "wolf", "platform", "drop_chance"), "*0.05", 0.005),
        (("abilities", "bow", "push"), "-1", -1),
        (("units", "wolf", "name"), "+1", "+1"),
    ],
)
def test_a_sum_respects_what_its_column_holds(qtbot, pane, workspace, key, typed, expected):
    type_over(qtbot, pane, [key], typed)
    assert workspace.balance.get(key) == expected


@pytest.mark.parametrize(("typed", "reason"), [("-2", "wolf: HP: must be"), ("/0", "by 0"), ("*1e308", "HP")])
def test_a_sum_that_one_cell_refuses_changes_none(qtbot, pane, workspace, typed, reason):
    type_over(qtbot, pane, [("units", "demon", "hp"), ("units", "wolf", "hp")], typed)
    assert (reason in pane.notice.text(), workspace.balance.modified) == (True, False)


def test_sorting_moves_the_rows_and_not_the_file_and_edits_land_on_the_right_row(qtbot, pane, workspace):
    units = workspace.balance.table.units
    pane.reveal(("units", "wolf", "hp"))
    pane.view.sort(descending=True)
    assert [it.text for it in pane.model.grid.rows] == sorted(units, key=lambda it: -units[it].hp)
    assert (pane.view.current_cell.key, workspace.balance.modified) == (("units", "wolf", "hp"), False)
    type_over(qtbot, pane, [("units", "ghost", "hp")], "500")
    assert workspace.balance.table.units["ghost"].hp == 500
    pane.view.sort(descending=None)
    assert [it.text for it in pane.model.grid.rows] == list(units)


def test_every_grid_copied_with_headers_pastes_back_unchanged_in_any_order(pane, workspace):
    for at in range(pane.tabs.count()):
        pane.tabs.setCurrentIndex(at)
        pane.view.selectAll()
        pane.view.copy(with_headers=True)
        header, *lines = QApplication.clipboard().text().split("\n")
        assert header.startswith("id\t")
        assert len(lines) == len(pane.model.grid.rows)
        paste(pane, "\n".join([header, *reversed(lines)]))
        assert (pane.notice.text(), workspace.balance.modified) == ("", False)


def test_pasted_ids_add_rows_and_change_others_in_one_step(pane, workspace):
    paste(pane, "New foes\t\r\n\r\nID\tatk\tHP\tAbilities\r\nRat\t1\t3\t\r\nwolf\t9\t2\tmove, bow\r\n")
    rat, wolf = (workspace.balance.table.units[it] for it in ("rat", "wolf"))
    assert (rat.name, rat.atk, rat.hp, rat.abilities) == ("Rat", 1, 3, ("move", "melee", "wait"))
    assert (wolf.atk, wolf.abilities) == (9, ("move", "bow"))
    workspace.balance.undo()
    assert workspace.balance.table == shipped_balance()


@pytest.mark.parametrize(
    ("section", "name"), [("devices", "spring"), ("units", "knight"), ("shots", "skull")]
)
def test_a_whole_row_pasted_under_another_id_is_a_copy(pane, workspace, section, name):
    pane.reveal((section, name))
    pane.view.selectRow(pane.view.currentIndex().row())
    pane.view.copy(with_headers=True)
    paste(pane, QApplication.clipboard().text().split("\n")[1].replace(name, "twin", 1))
    rows = getattr(workspace.balance.table, section)
    assert rows["twin"].model_dump(exclude={"loot"}) == rows[name].model_dump(exclude={"loot"})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("id\thp\nrat\t3\nmole\tmany", "mole: HP: must be a number"),
        ("id\tspdd\nrat\t3", 'Did you mean "spd"'),
        ("id\thp\nrat\t3\nRAT\t4", "a second row"),
        ("id\thp\tHP\nrat\t3\t4", "a second column"),
        ("id\thp\nportal\t3", "already mean something else"),
        ("id\thp\na.b\t3", "an id holds only"),
        ("id\thp\n" + "rat\t3\n" * 1001, "limit of 1000"),
    ],
    ids=range(7),
)
def test_pasted_rows_with_a_mistake_change_nothing(pane, workspace, text, reason):
    paste(pane, text)
    assert reason in pane.notice.text().replace("1,000", "1000")
    assert not workspace.balance.modified


def test_a_difficulty_gains_a_line_from_a_cell_shows_its_effect_and_loses_it(pane, workspace):
    before = workspace.balance.text
    pane.reveal(("units", "wolf", "atk"))
    pane.difficulty_action.trigger()
    dialog, atk = pane.findChild(ChangeDialog), workspace.balance.table.units["wolf"].atk
    dialog.difficulty.setCurrentIndex(dialog.difficulty.findData("hard"))
    dialog.change.setText("soon")
    dialog.accept()
    assert "such as *1.2" in dialog.refusal.text()
    dialog.change.setText("+2")
    assert dialog.effects.item(0).text() == f"wolf.atk {atk} → {atk + 2}"
    dialog.accept()
    assert workspace.balance.table.on("hard").units["wolf"].atk == atk + 2
    assert pane.model.remark_on(pane.view.current_cell) == f"wolf.atk {atk} → {atk + 2}"
    pane.row_actions[-1].trigger()
    assert workspace.balance.text == before


def test_an_ability_that_a_unit_cannot_afford_says_so(page, workspace):
    model = page.tables.model
    cells = (it for row in model.grid.cells for it in row if it and it.member == "fireball")
    cell = next(it for it in cells if it.key[1] == "knight")
    assert "starts with 0: too few" in model.remark_on(cell)
    workspace.balance.set(("units", "knight", "mp"), workspace.balance.table.abilities["fireball"].mp, "")
    assert model.remark_on(cell) == ""
