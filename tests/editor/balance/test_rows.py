import pytest

from common.analysis.checks import stage_problems
from common.errors import InputError
from editor.balance.tables.edits import add_row, copy_row
from editor.balance.tables.row_dialogs import account_of
from editor.balance.tables.uses import Uses
from tests.support.maps import shipped_balance


@pytest.fixture
def duel(workspace):
    document = workspace.open_map(workspace.project.levels / "duel.tmx")
    with document.edit("Arm") as tmx:
        tmx.objects[0].set_property("Habilidades", "Move, Melee")
        tmx.objects[0].set_property("weapon", " SWORD ")
        tmx.objects[1].set_property("armor", "sword")
    return document


def comments(text):
    return [line[line.index("#") :] for line in text.splitlines() if "#" in line]


def contents(workspace):
    return [it.to_bytes() for it in workspace.documents]


def test_a_renamed_unit_keeps_its_place_and_reaches_maps_that_were_not_open(workspace):
    before = workspace.balance.text
    Uses.of(workspace, "units", "wolf").rename("Hound")

    assert workspace.balance.text == before.replace("[units.wolf", "[units.hound")
    assert [len(workspace.level(path).of_kind("hound")) for path in workspace.map_paths()] == [1, 1]


@pytest.mark.parametrize(
    ("section", "name"),
    [("abilities", "melee"), ("items", "sword"), ("units", "familiar"), ("units", "wolf")],
)
def test_a_rename_leaves_no_use_behind_and_is_one_step(workspace, duel, section, name):
    workspace.open_map(workspace.project.levels / "yard.tmx")
    before, uses = contents(workspace), Uses.of(workspace, section, name)

    uses.rename("new name")

    renamed = Uses.of(workspace, section, "new name")
    assert (renamed.maps, renamed.keys.keys()) == (uses.maps, uses.keys.keys())
    assert not stage_problems(duel.level, workspace.balance.table)
    workspace.balance.undo()
    assert contents(workspace) == before


@pytest.mark.parametrize("name", ["Ghost", "spawn", "a.b", " "])
def test_a_rename_to_a_taken_or_unusable_id_changes_nothing(workspace, name):
    before = contents(workspace)
    with pytest.raises(InputError):
        Uses.of(workspace, "units", "wolf").rename(name)
    assert contents(workspace) == before


def test_the_hero_stays_and_renaming_a_companion_warns_of_saves(workspace):
    with pytest.raises(InputError, match="has to stay"):
        Uses.of(workspace, "units", "hero")
    assert "Saved games" in account_of(Uses.of(workspace, "units", "archer"), "")


def test_a_delete_says_where_the_row_is_used_and_takes_it_from_there(workspace, duel):
    uses = Uses.of(workspace, "items", "sword")
    assert "duel.tmx: 2 objects" in account_of(uses, "")
    assert "units.knight.weapon" in account_of(uses, "")

    uses.delete()

    assert (
        workspace.balance.table.units["knight"].weapon == duel.tmx.objects[0].properties["weapon"] == "none"
    )


def test_a_summoned_unit_cannot_be_deleted(workspace):
    with pytest.raises(InputError, match='"summon" summons it'):
        Uses.of(workspace, "units", "familiar").delete()


def test_new_and_deleted_rows_leave_the_comments_where_they_were(workspace):
    document = workspace.balance
    before = comments(document.text)
    copy_row(document, "units", "wolf", "Dire wolf")
    for section in ("units", "abilities", "items"):
        add_row(document, section, "Fresh")
    for name in ("demon", "fresh"):
        Uses.of(workspace, "units", name).delete()
    document.set(("units", "familiar", "def"), 2, "Set")

    assert comments(document.text) == before
    for comment, header in (
        ("numeric id.", "abilities.move"),
        ("maps too.", "units.wolf"),
        ("both.", "items.sword"),
    ):
        assert f"{comment}\n\n[{header}]" in document.text
    assert "\n\n\n" not in document.text
    assert document.table.units["dire wolf"].platform == shipped_balance().units["wolf"].platform
    assert list(document.table.abilities)[-1] == "fresh"
