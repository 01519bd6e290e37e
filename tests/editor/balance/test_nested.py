"""Phases, parts, loot and growth, in the tables and in workbooks."""

import io

import pytest
from openpyxl import load_workbook

from common.errors import InputError
from editor.balance.tables.edits import apply_changes
from editor.balance.tables.uses import Uses
from editor.balance.workbook.proposal import propose
from editor.balance.workbook.writing import workbook_of

OGRE = "units", "ogre", "platform"
ROW = {
    "sprite": "demon",
    "hp": 20,
    "growth": {"hp": 2, "def": 0.5},
    "loot": [{"item": "sword", "chance": 0.25}],
    "platform": {
        "behaviour": "composed",
        "mover": {"kind": "chase", "speed": 42},
        "attacks": [{"shot": "rock", "aim": "hero", "lift": 0}, {"trigger": "struck", "summons": "wolf"}],
        "loot": [{"item": "coin", "chance": 0.5}, {"item": "potion"}],
        "phases": [
            {"below": 0.5, "attacks": [], "guard": {"kind": "front"}},
            {"below": 0.2, "mover": {"kind": "teleport"}, "attacks": [{"shot": "rock", "summons": "wolf"}]},
        ],
    },
}


@pytest.fixture
def document(workspace):
    workspace.balance.set_all({("shots", "rock"): {"kind": "arc"}, OGRE[:2]: ROW}, "Ogre")
    return workspace.balance


@pytest.fixture
def book(document):
    return load_workbook(io.BytesIO(workbook_of(document.table)))


def imported(book, document, *, ticking_all=False):
    book.save(path := document.path.with_suffix(".xlsx"))
    proposal = propose(path, document.table)
    apply_changes(
        document, proposal.values_of(proposal.changes) if ticking_all else proposal.values, "Import"
    )
    return proposal


def write(sheet, place, **values):
    """`place` is the first cells of the row, which is added if there is none."""
    header, rows = [it.value for it in sheet[1]], [it[: len(place)] for it in sheet.values]
    row = (rows.index(place) if place in rows else len(rows)) + 1
    for key, value in (dict(zip(header, place, strict=False)) | values).items():
        sheet.cell(row, header.index(key) + 1).value = value


def test_an_attack_is_tuned_in_its_grid(page, document):
    key = *OGRE, "phases", "1", "attacks", "0", "every"
    page.reveal(key)
    assert page.tables.model.setData(page.tables.view.currentIndex(), "0.75")
    assert (page.tables.model.grid.name, document.get(key)) == ("attacks", 0.75)
    assert document.table.with_value(key, 3).units["ogre"].platform.parts[2].attacks[0].row.every == 3


def test_a_workbook_changes_nothing_where_it_came_from_and_carries_an_enemy_elsewhere(document, book):
    text, table = document.text, document.table
    proposal = imported(book, document)
    assert (proposal.changes, proposal.remarks, document.text) == ([], [], text)
    document.undo()
    imported(book, document, ticking_all=True)
    assert document.table == table


def test_a_spreadsheet_tunes_adds_and_takes_out_parts(document, book):
    write(book["attacks"], ("ogre", 1, 1), every=5)
    write(book["attacks"], ("ogre", 3, 1), trigger="none")
    write(book["attacks"], ("ogre", 4, 1), shot="skull", count=2)
    write(book["phases"], ("ogre", 4), below=0.1)
    write(book["movers"], ("ogre", 1), kind="charge", distance=None, retreats=None)
    write(book["loot"], ("ogre", 3), item="Heart", chance="5%")
    write(book["device_loot"], ("candle", 1), item="coin", chance=0.5)
    write(book["growth"], ("ogre",), hp=3)
    imported(book, document)
    unit = document.table.units["ogre"]
    first, _second, third, fourth = unit.platform.parts
    assert document.get((*OGRE, "attacks", "0")) == ROW["platform"]["attacks"][0] | {"every": 5}
    assert (first.mover.kind, first.mover.speed, third.attacks) == ("charge", 42, ())
    assert [(it.row.shot, it.row.count) for it in fourth.attacks] == [("skull", 2)]
    assert (unit.platform.loot[2].item, unit.platform.loot[2].chance, unit.growth.hp) == ("heart", 0.05, 3)
    assert document.table.devices["candle"].loot[0].item == "coin"


@pytest.mark.parametrize(
    ("sheet", "place", "values", "cause"),
    [
        ("attacks", ("ogre", 1, 4), {"shot": "rock"}, "no number 3 before"),
        ("attacks", ("ogre", 1, 1), {"shot": "rok"}, 'Did you mean "rock"'),
        ("attacks", ("orge", 1, 1), {"shot": "rock"}, 'Did you mean "ogre"'),
        ("attacks", ("ogre", 1, 1), {"range": 9}, "no such column"),
        ("phases", ("ogre", 1), {"below": 0.9}, "numbered from 2"),
        ("movers", ("ogre", 4), {"kind": "hop"}, "needs a row in the sheet"),
    ],
)
def test_a_mistake_in_a_part_is_refused_with_its_cell(document, book, sheet, place, values, cause):
    write(book[sheet], place, **values)
    with pytest.raises(InputError, match=f'sheet "{sheet}", cell .*{cause}'):
        imported(book, document)


def test_parts_for_a_behaviour_that_has_none_are_left_out(document, book):
    write(book["movers"], ("wolf", 1), kind="hop")
    proposal = imported(book, document)
    assert proposal.changes == []
    assert '"wolf" has no such part' in str(proposal.remarks[0])


def test_renames_reach_attacks_and_loot(workspace, document):
    for section, name in ("shots", "rock"), ("units", "wolf"), ("pickups", "coin"), ("items", "sword"):
        Uses.of(workspace, section, name).rename(f"{name}2")
    unit = document.table.units["ogre"]
    assert {it for _key, _kind, it in unit.platform.names()} == {"rock2", "wolf2", "coin2", "potion"}
    assert unit.loot[0].item == "sword2"


def test_a_delete_takes_the_lines_that_are_nothing_without_it(workspace, document):
    Uses.of(workspace, "shots", "rock").delete()
    Uses.of(workspace, "pickups", "coin").delete()
    row = document.table.units["ogre"].platform
    assert [(it.shot, it.summons) for _key, it in row.every_attack()] == [("", "wolf")] * 2
    assert [it.item for it in row.loot] == ["potion"]
    Uses.of(workspace, "units", "wolf").delete()
    assert not any(it.attacks for it in document.table.units["ogre"].platform.parts)
