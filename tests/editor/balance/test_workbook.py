import datetime
import io
import zipfile

import pytest
from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange
from PySide6.QtCore import Qt

from common.balance.growth import Growth
from common.errors import InputError
from editor.balance.workbook.dialogs import ImportDialog
from editor.balance.workbook.proposal import propose
from editor.balance.workbook.reading import read_sheets
from editor.balance.workbook.sheets import EXPORTED
from editor.balance.workbook.writing import workbook_of
from tests.support.maps import shipped_balance, tuned

CHANGED = {
    ("units", "wolf", "hp"): 1500,
    ("units", "wolf", "name"): "=SUM(A1)",
    ("units", "wolf", "abilities"): ("move", "bow"),
    ("units", "wolf", "platform", "drop_chance"): 0.25,
    ("progression", "exponent"): 1.125,
    ("progression", "thresholds"): (100, 1000),
}


@pytest.fixture(scope="module")
def exported():
    return workbook_of(tuned(**{"__".join(key): value for key, value in CHANGED.items()}))


@pytest.fixture
def book(exported):
    """As if typed, with no record of an export."""
    book = load_workbook(io.BytesIO(exported))
    del book[EXPORTED]
    return book


@pytest.fixture
def read(tmp_path, book):
    def save_and_propose():
        book.save(tmp_path / "book.xlsx")
        return propose(tmp_path / "book.xlsx", shipped_balance())

    return save_and_propose


def cell(sheet, row_id, key):
    row = next(it.row for it in sheet["A"] if it.value == row_id)
    return sheet.cell(row, next(it.column for it in sheet[1] if it.value == key))


def test_a_workbook_brings_back_just_what_differs_and_text_stays_text(book, read):
    assert cell(book["units"], "wolf", "name").data_type == "s"
    proposal = read()
    assert (proposal.values, proposal.remarks) == (CHANGED, [])


def test_a_rearranged_workbook_imports_like_a_clean_one(book, read):
    cell(book["platform"], "wolf", "drop_chance").value = " 25 % "
    cell(book["platform"], "ghost", "drop_chance").value = "0,2"
    cell(book["units"], "wolf", "hp").value = "1\N{NO-BREAK SPACE}500"
    cell(book["units"], "hero", "name_es").value = "He\N{COMBINING ACUTE ACCENT}roe"
    cell(book["units"], "hero", "party").value = "Yes"
    for sheet in book:
        for header in sheet[1]:
            header.value = f" {header.value.upper().replace('_', ' ')}"
        sheet.move_range(f"A1:B{sheet.max_row}", cols=sheet.max_column)
        sheet.insert_rows(3, 2)
        sheet.insert_rows(1, 2)
        sheet["A1"] = "Balance, second draft"
        sheet.title = f" {sheet.title.title()}"
    book.create_sheet("Notes")["A1"] = "Ask about the wolves"

    proposal = read()

    assert proposal.values == CHANGED
    assert list(map(str, proposal.remarks)) == ['The sheet "Notes" is not one of the tables.']


@pytest.mark.parametrize(
    ("sheet", "row", "key", "value", "reason"),
    [
        ("units", "wolf", "hp", 0, "from 1 to 9999"),
        ("units", "wolf", "hp", None, "missing"),
        ("units", "wolf", "hp", "1.234", "thousands or decimals"),
        ("units", "wolf", "hp", "=1+1", "formula"),
        ("units", "wolf", "hp", datetime.date(2020, 1, 2), "a date"),
        ("units", "wolf", "abilities", "move, firebal", 'Did you mean "fireball"'),
        ("units", "ghost", "id", "WOLF", "also in row"),
        ("units", "id", "spd", "hp", "a second column"),
        ("units", "id", "weapon", "weapn", 'Did you mean "weapon"'),
        ("platform", "wolf", "drop_chance", 10, "write 10%"),
        ("platform", "wolf", "column_damage", 3, "no such number"),
        ("abilities", "bow", "min_range", 9, "max_range"),
    ],
)
def test_what_is_wrong_or_ambiguous_names_its_sheet_and_cell(book, read, sheet, row, key, value, reason):
    spoilt = cell(book[sheet], row, key)
    spoilt.value = value
    with pytest.raises(InputError, match=f'sheet "{sheet}", cell {spoilt.coordinate}: .*{reason}'):
        read()


def test_new_rows_may_name_each_other_and_all_applies_as_one_step(qtbot, tmp_path, workspace, book, read):
    book["items"].append(["axe", "Axe", None, 3])
    for name in ("units", "platform"):
        cell(book[name], "ghost", "id").value = "spectre"
    cell(book["units"], "spectre", "weapon").value = "Axe"
    cell(book["units"], "imp", "battle_hp").value = None
    proposal = read()
    dialog = ImportDialog(None, workspace, tmp_path / "book.xlsx", proposal)
    assert (len(dialog.lines), workspace.balance.modified) == (len(proposal.changes), False)

    dialog.accept()

    table = workspace.balance.table
    unlike = {"weapon": "axe", "growth": Growth()}  # A workbook has no columns for growth.
    assert table.units["spectre"] == table.units["ghost"].model_copy(update=unlike)
    assert (table.items["axe"].atk, table.units["imp"].battle_hp, table.units["wolf"].hp) == (3, None, 1500)
    assert workspace.balance.undo_stack.count() == 1


def test_rows_that_sum_up_the_others_are_left_out_with_a_remark(book, read):
    book["items"].append(["Total", None, None, 4, 4])
    book["units"].append(["Typical foe", *[None] * 5, "=ROUND(AVERAGE(G$2:G$12),0)"])
    book["abilities"].append([None, "Promedio:", None, None, 1.5])
    book["combat"].append(["Sum", 99])
    proposal = read()
    assert proposal.values == CHANGED
    assert ["sums up the others" in str(it) for it in proposal.remarks] == [True] * 4


def test_a_real_row_may_be_called_like_a_summary(book, read):
    book["items"].append(["max", "Max's hammer", None, 4])
    assert read().values["items", "max", "atk"] == 4


def test_a_blank_number_takes_its_default_and_the_preview_says_so(tmp_path, book):
    for row in ("wolf", "demon"):
        cell(book["platform"], row, "drop_chance").value = None
    cell(book["progression"], "exponent", "value").value = None
    book.save(tmp_path / "book.xlsx")
    proposal = propose(tmp_path / "book.xlsx", tuned(units__wolf__platform__drop_chance=0.9))
    assert proposal.values["units", "wolf", "platform", "drop_chance"] == 0.1
    assert not {("units", "demon", "platform", "drop_chance"), ("progression", "exponent")} & {
        *proposal.values
    }
    assert str(proposal.remarks[0]) == 'sheet "platform", cell G2 is blank, and takes the default.'


@pytest.mark.parametrize(("platform", "things"), [("Platform enemies", "World"), ("Drops", "Mundo")])
def test_a_sheet_may_have_the_title_of_the_editors_tab(book, read, platform, things):
    book["platform"].title, book["things"].title, book["units"].title = platform, things, "Unidades"
    key, value, *_notes = (it.value for it in book["senses"][2])
    book[things].append([key, value + 1])
    del book["senses"]
    proposal = read()
    assert (proposal.values, proposal.remarks) == (CHANGED | {("senses", key): value + 1}, [])


def test_two_sheets_may_hold_one_value_if_they_agree(book, read):
    drops = book.create_sheet("Drops")
    drops.append(["id", "Drop chance"])
    drops.append(["wolf", 0.25])
    assert read().values == CHANGED
    drops["B2"] = 0.5
    with pytest.raises(
        InputError, match=r'"Drops", cell B2: sheet "platform", cell G2 gives it another value'
    ):
        read()


def test_a_merged_cell_is_read_for_each_row_in_use_and_for_no_other(tmp_path, book, read):
    book["units"]["Z1"] = "Remarks"
    wolf, ghost = (cell(book["units"], name, "hp") for name in ("wolf", "ghost"))
    for merged in ("Z1:Z1048576", f"{wolf.coordinate}:{ghost.coordinate}"):
        book["units"].merged_cells.ranges.add(CellRange(merged))
    assert read().values == CHANGED | {("units", "ghost", "hp"): 1500}
    assert len(read_sheets(tmp_path / "book.xlsx")["units"]) == len(shipped_balance().units) + 1


def test_a_party_members_level_gets_a_remark(book, read):
    cell(book["units"], "hero", "level").value = 5
    assert "starts at level 1" in str(read().remarks[0])


def test_a_file_that_is_no_workbook_or_unpacks_past_the_limit_is_refused(tmp_path):
    (tmp_path / "text.xlsx").write_text("id,hp")
    with zipfile.ZipFile(tmp_path / "vast.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(17 << 20))
    for name, reason in (("text.xlsx", "not a workbook"), ("vast.xlsx", "limit of 16 MB")):
        with pytest.raises(InputError, match=reason):
            propose(tmp_path / name, shipped_balance())


def test_an_import_takes_what_is_ticked_and_leaves_what_only_the_editor_changed(qtbot, tmp_path, workspace):
    document, path = workspace.balance, tmp_path / "book.xlsx"
    book = load_workbook(io.BytesIO(workbook_of(document.table)))
    for key, value in (("atk", 11), ("spd", 12), ("move", 13)):
        cell(book["units"], "wolf", key).value = value
    book["units"].append(["rat", "Rat", None, "hellhound", None, None, 2])
    book.save(path)
    since = {("units", "ghost", "hp"): 7, ("units", "wolf", "move"): 1, ("units", "charger"): None}
    document.set_all(since, "Since the export")

    dialog = ImportDialog(None, workspace, path, propose(path, document.table))
    lines = {it.text(0): it for it in dialog.lines}
    ticked = [name for name, it in lines.items() if it.checkState(0) is Qt.CheckState.Checked]
    assert ticked == ["units.wolf.atk", "units.wolf.spd", "units.wolf.move", "units.rat"]
    assert lines.keys() - {*ticked} == {"units.ghost.hp", "units.charger"}
    assert lines["units.wolf.move"].text(3) == "Changed in both, from 5"
    lines["units.wolf.spd"].setCheckState(0, Qt.CheckState.Unchecked)
    dialog.accept()

    units, wolf = document.table.units, shipped_balance().units["wolf"]
    assert (units["wolf"].atk, units["wolf"].spd, units["wolf"].move) == (11, wolf.spd, 13)
    assert (units["ghost"].hp, "charger" in units) == (7, False)
    assert units["rat"].abilities == ("move", "melee", "wait")


def test_a_tick_that_needs_an_unticked_row_is_refused(qtbot, tmp_path, workspace, book, read):
    book["items"].append(["axe", "Axe", None, 3])
    cell(book["units"], "wolf", "weapon").value = "axe"
    dialog = ImportDialog(None, workspace, tmp_path / "book.xlsx", read())
    next(it for it in dialog.lines if it.text(0) == "items.axe").setCheckState(0, Qt.CheckState.Unchecked)
    dialog.accept()
    assert ('no item "axe"' in dialog.refusal.text(), workspace.balance.modified) == (True, False)
