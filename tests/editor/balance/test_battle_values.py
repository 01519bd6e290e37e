"""What units learn, and the ids that battles use, in the tables and the workbook."""

import pytest

from editor.balance.tables.model import GridModel
from editor.balance.tables.uses import Uses
from editor.balance.workbook.proposal import propose
from editor.balance.workbook.writing import workbook_of
from tests.support.battles import battle_map

LEARNS = "units", "hero", "learns"


@pytest.fixture
def model(workspace):
    return GridModel(workspace)


def type_learns(model, text):
    return model.type_in([(model.grid.place_of(LEARNS), text)])


@pytest.mark.parametrize("text", ["heal: 2, bow: 4", " Heal 2; BOW=4,", '{ heal = 2, "bow" = 4 }'])
def test_what_a_unit_learns_is_typed_in_one_cell(model, workspace, text):
    assert type_learns(model, "fireball: 9")
    assert type_learns(model, text)
    assert workspace.balance.table.units["hero"].learns == {"heal": 2, "bow": 4}
    assert type_learns(model, "")
    assert workspace.balance.table.units["hero"].learns == {}


@pytest.mark.parametrize("text", ["heal", "hael: 2", "heal: 0", "heal: 2.5", "heal: 2, heal: 3"])
def test_a_mistake_in_it_changes_nothing(model, workspace, text):
    before = workspace.balance.text
    assert not type_learns(model, text)
    assert workspace.balance.text == before


def test_it_comes_back_from_a_workbook(model, workspace, tmp_path):
    before, book = workspace.balance.table, tmp_path / "book.xlsx"
    type_learns(model, "heal: 2, bow: 4")
    book.write_bytes(workbook_of(workspace.balance.table))
    assert propose(book, workspace.balance.table).values == {}
    proposal = propose(book, before)
    assert proposal.values_of(proposal.changes) == {LEARNS: {"heal": 2, "bow": 4}}


def test_a_rename_and_a_delete_reach_learns_and_status(model, workspace):
    document = workspace.balance
    type_learns(model, "heal: 2, bow: 4")
    document.set(("abilities", "melee", "status"), "poison", "Tune")
    Uses.of(workspace, "abilities", "heal").rename("mend")
    Uses.of(workspace, "statuses", "poison").rename("venom")
    assert document.table.units["hero"].learns == {"mend": 2, "bow": 4}
    assert document.table.abilities["melee"].status == "venom"
    Uses.of(workspace, "abilities", "mend").delete()
    Uses.of(workspace, "statuses", "venom").delete()
    assert document.table.units["hero"].learns == {"bow": 4}
    assert not document.table.abilities["melee"].status


def test_a_rename_and_a_delete_reach_a_maps_reward_and_are_undone(workspace, project):
    arena = workspace.add_map(battle_map("H.W", project.levels / "arena.tmx"))
    with arena.edit("Reward") as tmx:
        tmx.set_property("reward", "plate,mace")
    Uses.of(workspace, "items", "plate").rename("mail")
    assert arena.tmx.properties["reward"] == "mail,mace"
    for item in ("mace", "mail"):
        Uses.of(workspace, "items", item).delete()
    assert arena.tmx.properties["reward"] == ""
    for _step in range(3):
        workspace.balance.undo()
    assert arena.tmx.properties["reward"] == "plate,mace"
