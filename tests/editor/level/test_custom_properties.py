"""Adding and removing custom properties in the inspector."""

import pytest

from tests.support.editor_user import fill_in


@pytest.fixture
def ui(small_project, open_editor):
    ui = open_editor(small_project.root).ui
    ui.workspace.open_map(small_project.levels / "yard.tmx")
    return ui


@pytest.mark.parametrize("owner", ["map", "layer", "thing"])
def test_a_property_is_added_with_its_type_and_removed(ui, dialogs, owner):
    document, inspector = ui.workspace.current, ui.level_editor.inspector
    holder = {"map": document.tmx, "layer": document.layer, "thing": document.tmx.objects[0]}[owner]
    document.select([holder] if owner == "thing" else [])
    before = document.to_bytes()

    def add_a_number(dialog):
        dialog.type.setCurrentText("Whole number")
        fill_in(name="<i>Draft")(dialog)

    dialogs.expect(add_a_number)
    inspector.add_buttons[owner == "layer"].click()
    assert repr(holder.properties["<i>Draft"]) == "0"
    next(it for it in inspector.forms if "other <i>draft" in it.editors).reset_buttons[
        "other <i>draft"
    ].click()
    assert (document.to_bytes(), ui.history.undo.text()) == (before, "&Undo: Remove <i>Draft")


@pytest.mark.parametrize(("name", "reason"), [("NOTE", "already"), ("music", "game reads"), (" ", "a name")])
def test_a_name_that_cannot_be_had_overwrites_nothing(ui, dialogs, name, reason):
    with ui.workspace.current.edit("Note") as tmx:
        tmx.set_property("note", "mine")
    before, refusals = tmx.to_bytes(), []

    def try_it(dialog):
        fill_in(name=name)(dialog)
        refusals.append(dialog.refusal.text())
        dialog.reject()

    dialogs.expect(try_it)
    ui.level_editor.inspector.add_buttons[0].click()
    assert reason in refusals[0]
    assert tmx.to_bytes() == before
