import pytest

from common.analysis.checks import stage_problems
from common.errors import InputError
from common.tmx import TmxMap
from editor.balance.tables.edits import add_row, apply_changes, copy_row
from editor.balance.tables.row_dialogs import account_of
from editor.balance.tables.uses import Uses
from editor.files.saving import Saver
from tests.support.editor_user import add_sign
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


def kinds(tmx):
    return [it.kind for it in tmx.objects]


def contents(workspace):
    return [it.to_bytes() for it in workspace.documents]


def test_a_renamed_unit_keeps_its_place_and_reaches_maps_that_were_not_open(workspace):
    before = workspace.balance.text
    Uses.of(workspace, "units", "wolf").rename("Hound")

    assert workspace.balance.text == before.replace("[units.wolf", "[units.hound").replace(
        'unit = "wolf"', 'unit = "hound"'
    )
    assert [len(workspace.level(path).of_kind("hound")) for path in workspace.map_paths()] == [1, 1]
    assert workspace.maps == []
    assert Saver(workspace, None).save()
    assert [kinds(TmxMap.load(path)).count("hound") for path in workspace.map_paths()] == [1, 1]


@pytest.mark.parametrize("new", ["hound", None])
@pytest.mark.parametrize("closes", [False, True])
def test_undoing_a_rename_or_a_delete_keeps_the_work_done_since(workspace, new, closes):
    path, saver = workspace.project.levels / "yard.tmx", Saver(workspace, None)
    yard, uses = workspace.open_map(path), Uses.of(workspace, "units", "wolf")
    before = [(it.id, it.kind, it.feet) for it in yard.tmx.objects]
    uses.rename(new) if new else uses.delete()
    sign = add_sign(yard)
    saver.save()
    if closes:
        workspace.close_map(yard)
    workspace.forget_files()
    saver.save()

    workspace.balance.undo()
    saver.save()

    after = [(it.id, it.kind, it.feet) for it in TmxMap.load(path).objects]
    assert after == [*before, (sign.id, "sign", sign.feet)]
    assert "wolf" in kinds(TmxMap.load(path.with_stem("duel")))


def test_undo_on_a_map_leaves_the_table_alone(workspace, duel):
    Uses.of(workspace, "units", "wolf").rename("hound")
    workspace.balance.set(("units", "hound", "hp"), 9, "HP")
    duel.undo()
    assert duel.to_bytes() == duel.stored.replace(b'"wolf"', b'"hound"')
    assert workspace.balance.table.units["hound"].hp == 9


def test_what_had_the_new_id_before_a_rename_keeps_it_after_an_undo(workspace, duel):
    with duel.edit("Decorate") as tmx:
        tmx.object_layers[0].add_object("statue", (40, 40))
    Uses.of(workspace, "units", "wolf").rename("statue")
    with duel.edit("Place") as tmx:
        tmx.object_layers[0].add_object("statue", (80, 40))
    workspace.balance.undo()
    assert kinds(duel.tmx) == ["hero", "wolf", "statue", "wolf"]


def test_a_map_that_has_only_followed_a_rename_closes_unasked_and_is_still_saved(workspace, dialogs):
    yard, saver = workspace.open_map(workspace.project.levels / "yard.tmx"), Saver(workspace, None)
    Uses.of(workspace, "units", "wolf").rename("hound")
    assert yard.modified
    assert saver.may_close([yard])
    workspace.close_map(yard)
    dialogs.expect("Save")
    assert saver.may_close(workspace.documents)
    assert "yard.tmx" in dialogs.said[0]
    assert "hound" in kinds(TmxMap.load(yard.path))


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
    for name in ("imp", "fresh"):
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


def test_renaming_or_deleting_an_ability_reaches_those_who_learn_it(workspace):
    apply_changes(workspace.balance, {("units", "hero", "learns"): {"bash": 2, "hook": 3}}, "Teach")
    Uses.of(workspace, "abilities", "bash").rename("Shove")
    Uses.of(workspace, "abilities", "hook").delete()
    assert workspace.balance.table.units["hero"].learns == {"shove": 2}


@pytest.mark.parametrize("new", ["grim", ""])
def test_things_that_are_only_on_a_difficulty_follow_its_rename_or_its_delete(workspace, new):
    yard = workspace.open_map(workspace.project.levels / "yard.tmx")
    with yard.edit("Place") as tmx:
        coin = tmx.object_layers[0].add_object("coin", (40, 40), properties={"only_on": "hard"})
    workspace.balance.set(("pickups", "heart", "only_on"), "hard", "Only on")

    def named():
        return yard.tmx.find_object(coin.id).properties["only_on"], workspace.balance.table.pickups[
            "heart"
        ].only_on

    uses = Uses.of(workspace, "difficulties", "hard")
    uses.rename(new) if new else uses.delete()
    assert named() == (new, new)
    workspace.balance.undo()
    assert named() == ("hard", "hard")
