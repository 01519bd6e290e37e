"""The sections whose rows have kinds, in the tables and in workbooks."""

import io

import pytest
from openpyxl import load_workbook

from common.errors import InputError
from common.tables import Table, column
from editor.balance.tables.edits import add_row, apply_changes, copy_row
from editor.balance.tables.grids import grids_of
from editor.balance.tables.schema import KINDS, ROW_SECTIONS, cell_fields
from editor.balance.tables.uses import Uses
from editor.balance.workbook.proposal import propose
from editor.balance.workbook.writing import workbook_of
from tests.support.maps import shipped_balance


@pytest.fixture
def document(workspace):
    return workspace.balance


@pytest.fixture
def book(document):
    return load_workbook(io.BytesIO(workbook_of(document.table)))


def imported(book, document):
    book.save(path := document.path.with_suffix(".xlsx"))
    apply_changes(document, propose(path, document.table).values, "Import")
    return document.table


def write(sheet, name, **values):
    header, ids = [it.value for it in sheet[1]], [it.value for it in sheet["A"]]
    row = (ids.index(name) if name in ids else len(ids)) + 1
    for key, value in {"id": name, **values}.items():
        sheet.cell(row, header.index(key) + 1).value = value


def test_a_row_has_cells_for_its_own_kind_and_none_for_what_belongs_on_a_map():
    grid = next(it for it in grids_of(shipped_balance()) if it.name == "devices")
    keys = {
        row.text: {it.key[2] for it in cells if it} for row, cells in zip(grid.rows, grid.cells, strict=True)
    }
    assert keys["lift"] - keys["arena"] == {"dx", "dy", "period"}
    assert not {"signal", "sends", "to", "text"} & set().union(*keys.values())


def test_a_list_or_a_nested_table_gets_no_cell():
    class Row(Table):
        speed: int = column("Speed", "", 0, 9)
        stops: tuple[int, ...] = column("Stops", "")
        parts: tuple[Table, ...] = column("Parts", "")
        part: Table | None = column("Part", "")

    assert list(cell_fields(Row)) == ["speed"]


def test_a_row_of_every_section_and_kind_can_be_added(document):
    for section in ROW_SECTIONS:
        for kind in KINDS[section].rows if section in KINDS else [""]:
            add_row(document, section, f"New {section} {kind}", kind)
            assert getattr(list(getattr(document.table, section).values())[-1], "kind", "") == kind
    assert document.table.devices["new devices spring"].sprite == "spring"


def test_another_kind_brings_its_own_numbers_and_keeps_the_look(document):
    apply_changes(document, {("devices", "spring", "kind"): "lift"}, "Kind")
    row = document.table.devices["spring"]
    assert (row.kind, row.period, row.sprite) == ("lift", 5, "spring")


@pytest.mark.parametrize(("section", "name"), [("pickups", "coin"), ("items", "mace")])
def test_objects_and_rows_follow_whatever_can_be_picked_up(workspace, document, yard, section, name):
    document.set(("devices", "candle", "drop"), name, "Drop")
    with yard.edit("Place") as tmx:
        tmx.object_layers[0].add_object(name, (40, 40))
        tmx.object_layers[0].add_object("candle", (60, 40), properties={"drop": name})
    with pytest.raises(InputError, match="already mean"):
        Uses.of(workspace, section, name).rename("wolf")

    Uses.of(workspace, section, name).rename("gem")

    placed, candle = yard.tmx.objects[-2:]
    assert (placed.kind, candle.properties["drop"], document.table.devices["candle"].drop) == ("gem",) * 3
    Uses.of(workspace, section, "gem").delete()
    assert ("gem" in [it.kind for it in yard.tmx.objects], document.table.devices["candle"].drop) == (
        False,
        "",
    )


def test_an_item_that_shares_a_units_id_leaves_that_units_objects_alone(workspace, document, yard):
    copy_row(document, "items", "sword", "wolf")
    Uses.of(workspace, "items", "wolf").delete()
    assert "wolf" in [it.kind for it in yard.tmx.objects]


def test_what_a_unit_learns_follows_a_rename_and_outlasts_a_workbook_without_it(workspace, document, book):
    book["units"].delete_cols(next(it.column for it in book["units"][1] if it.value == "learns"))
    document.set(("units", "hero", "learns"), {"bow": 3}, "Learn")
    write(book["units"], "hero", hp=12)
    imported(book, document)
    Uses.of(workspace, "abilities", "bow").rename("shoot")
    assert (document.table.units["hero"].hp, document.table.units["hero"].learns) == (12, {"shoot": 3})


@pytest.mark.parametrize("key", [("devices", "portal"), ("pickups", "potion"), ("shots", "skull")])
def test_a_row_that_the_game_finds_by_its_id_stays(workspace, key):
    with pytest.raises(InputError, match="has to stay"):
        Uses.of(workspace, *key)


def test_a_workbook_changes_adds_and_links_rows_of_any_kind(document, book):
    write(book["devices"], "spring", height=200)
    write(book["devices"], "candle", drop="Ruby")
    write(book["pickups"], "ruby", kind="carry", sprite="coin", treasure=True)
    write(book["pickups"], "heart", kind="heal", hp=None, heal=9)
    table = imported(book, document)
    assert (table.devices["spring"].height, table.devices["candle"].drop) == (200, "ruby")
    assert (table.pickups["ruby"].treasure, table.pickups["heart"].healing) == (True, 9)


def test_a_composed_enemy_keeps_its_lists_through_a_workbook_and_lends_them_to_no_other(document):
    mover, loot = {"kind": "chase", "speed": 60}, [{"item": "coin", "chance": 1}]
    own = {"behaviour": "composed", "mover": mover, "loot": loot}
    document.set(("units", "archer", "platform"), own, "Compose")
    book = load_workbook(io.BytesIO(workbook_of(document.table)))
    write(book["platform"], "archer", touch=4)
    imported(book, document)
    assert document.get(("units", "archer", "platform")) == own | {"touch": 4}
    apply_changes(document, {("units", "wolf", "platform", "behaviour"): "composed"}, "Behaviour")
    assert document.get(("units", "wolf", "platform", "mover")) is None


def test_a_number_in_the_column_of_another_kind_is_refused(document, book):
    write(book["devices"], "lift", height=200)
    with pytest.raises(InputError, match='the kind "lift" has no such column'):
        imported(book, document)


def test_a_workbook_of_the_first_version_imports_whole(document, book):
    for name in ("terrain", "devices", "pickups", "shots"):
        del book[name]
    for row in (("potion_heal", 5), ("pickup_size", 20), ("portal_width", None), ("sign_range", 60)):
        book["things"].append(row)
    table = imported(book, document)
    assert (table.pickups["potion"].heal, table.pickups["potion"].size, table.pickups["key"].size) == (
        5,
        20,
        20,
    )
    assert (table.devices["portal"].box_width, table.devices["sign"].range) == (20, 60)
