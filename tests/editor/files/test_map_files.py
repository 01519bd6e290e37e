"""Deleting and renaming maps."""

import pytest

from common.campaign_table import CampaignTable
from common.errors import InputError
from editor.campaign_edits import add_mode
from editor.files.saving import Saver
from editor.map_files import delete_map, follow_unsaved_map, remove_files, rename_map
from tests.support.editor_user import add_sign


@pytest.fixture
def duel(workspace, yard):
    """A battle that a trigger of the yard starts, besides being a stage."""
    with yard.edit("Add trigger") as tmx:
        tmx.object_layers[0].add_object("trigger", (64, 16), properties={"battle": "duel.tmx"})
    save(workspace)
    return workspace.project.levels / "duel.tmx"


def save(workspace):
    assert Saver(workspace, None).save()


def files(workspace):
    return {it.name: it.read_bytes() for it in workspace.project.levels.glob("*.t[mo]*")}


@pytest.mark.parametrize("saves", [False, True])
@pytest.mark.parametrize("change", [delete_map, lambda *it: rename_map(*it, "El Duelo")])
def test_the_disk_changes_only_on_save_and_undo_brings_all_back(workspace, duel, change, saves):
    before = files(workspace)
    change(workspace, duel)
    assert (files(workspace), duel in workspace.map_paths()) == (before, False)
    for _round in range(2):
        if saves:
            save(workspace)
            assert not duel.exists()
            assert CampaignTable.load(workspace.campaign.path).missing_files(workspace.project) == []
        workspace.campaign.undo()
        save(workspace)
        assert files(workspace) == before
        workspace.campaign.redo()


def test_a_trigger_follows_a_rename(workspace, duel):
    rename_map(workspace, duel, "../El Duelo.tmx")
    save(workspace)
    assert b'value="el_duelo.tmx"' in files(workspace)["yard.tmx"]
    assert workspace.campaign.table.stages["duel"].map == "el_duelo.tmx"


@pytest.mark.parametrize("deleted", [False, True])
def test_a_name_already_taken_overwrites_nothing(workspace, duel, yard, deleted):
    if deleted:
        delete_map(workspace, yard.path)
    text = workspace.campaign.text
    with pytest.raises(InputError, match=r"taken by levels/yard\.tmx"):
        rename_map(workspace, duel, "YARD")
    assert (workspace.campaign.text, duel in workspace.map_paths()) == (text, True)


def test_undoing_a_delete_brings_back_unsaved_edits(workspace, yard):
    add_sign(yard, "Not saved yet")
    delete_map(workspace, yard.path)
    save(workspace)
    workspace.campaign.undo()
    assert workspace.current.modified
    assert b"Not saved yet" in workspace.current.to_bytes()


def test_undoing_a_delete_spares_a_new_file_of_that_name(workspace, duel):
    old = duel.read_bytes()
    delete_map(workspace, duel)
    save(workspace)
    duel.write_text("theirs")
    workspace.campaign.undo()
    assert (duel.read_text(), files(workspace)["duel_2.tmx"]) == ("theirs", old)


def test_a_broken_map_can_be_deleted_and_brought_back(workspace, duel):
    duel.write_text("<map")
    delete_map(workspace, duel)
    save(workspace)
    assert not duel.exists()
    workspace.campaign.undo()
    assert duel.read_text() == "<map"


def test_a_mode_goes_with_its_only_stage(workspace, duel, yard):
    delete_map(workspace, duel)
    delete_map(workspace, yard.path)
    assert (workspace.campaign.table.modes, workspace.campaign.table.stages) == ({}, {})
    add_mode(workspace, "Again", workspace.project.levels / "new.tmx")
    assert workspace.campaign.table.modes["again"].stages == ("new",)


def test_save_spares_a_deleted_map_that_another_program_has_changed(workspace, duel):
    delete_map(workspace, duel)
    duel.write_text("newer work")
    assert [it.file for it in remove_files(workspace)] == [duel]
    assert duel.read_text() == "newer work"


def test_discarding_a_renamed_map_keeps_the_file_that_it_was(workspace, duel):
    before = files(workspace)
    rename_map(workspace, duel, "first")
    rename_map(workspace, duel.with_stem("first"), "second")
    workspace.close_map(document := workspace.find_map(duel.with_stem("second")))
    follow_unsaved_map(workspace, document.path, None)
    save(workspace)
    assert files(workspace) == before


def test_reloading_the_campaign_calls_off_a_delete(workspace, duel):
    delete_map(workspace, duel)
    workspace.campaign.reload(workspace.campaign.stored)
    save(workspace)
    assert duel.exists()
