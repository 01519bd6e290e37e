"""A project whose table is of version 1, in the editor."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from common.balance import Balance
from common.errors import InputError
from common.project import Project
from common.tmx import Box
from editor.balance.tables.edits import add_row, copy_row
from editor.balance.tables.pane import TablesPane
from editor.balance.tables.schema import ROW_SECTIONS
from editor.files.saving import Saver
from editor.standard.dialog import StandardDialog
from editor.standard.rows import StandardRows
from editor.workspace import Workspace
from tests.support.maps import shipped_balance

FIRST = (Path(__file__).parents[1] / "fixtures" / "version-1" / "balance.toml").read_text("utf-8")
PORTAL_SOUND = "devices", "portal", "sound"


@pytest.fixture
def old(qapp, small_project):
    """`old(text)` opens the project with that table."""
    for path in small_project.assets.glob("tiles/*_terrain.*"):
        path.unlink()
    for folder in ("sprites", "sounds"):
        (small_project.assets / folder).mkdir()

    def open_with(text=FIRST):
        small_project.balance_file.write_bytes(text.encode())
        return Workspace(small_project)

    return open_with


@pytest.fixture
def offer(qtbot):
    qtbot.addWidget(parent := QWidget())
    return lambda workspace: StandardDialog(parent, workspace)


def files_of(project):
    return {path: path.read_bytes() for path in project.assets.rglob("*.*")}


def test_it_stays_version_1_while_it_can(old):
    workspace = old()
    workspace.balance.set(("units", "hero", "hp"), 12, "HP")
    workspace.balance.set(("pickups", "potion", "heal"), 4, "Heal")
    workspace.balance.set(PORTAL_SOUND, "portal", "As it was")
    Saver(workspace, None).save()
    changed = FIRST.replace("hp = 10", "hp = 12", 1).replace("potion_heal = 3", "potion_heal = 4")
    assert workspace.project.balance_file.read_text("utf-8") == changed


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_edit_that_needs_version_2_upgrades_the_text_in_its_own_step(old, newline):
    noted = "# Ana: generous.\npotion_heal = 4 # was 3"
    text = FIRST.replace("potion_heal = 3", noted).replace("\n", newline)
    document = old(text).balance

    document.set(PORTAL_SOUND, "key", "Sound")

    assert document.table == Balance.parse(text).with_value(PORTAL_SOUND, "key")
    assert "version = 2" in document.text
    assert "# Ana: generous.\nheal = 4 # was 3\n" in document.text
    assert document.text.count("# Ana") == 1
    assert FIRST[FIRST.index("[units.hero]") :] + "\n# Terrain." in document.text
    assert "\n\n\n" not in document.text
    assert document.to_bytes().count(b"\n") == document.to_bytes().count(newline.encode())
    document.undo()
    assert (document.to_bytes(), document.modified) == (text.encode(), False)


def test_a_refused_edit_upgrades_nothing(old):
    document = old().balance
    with pytest.raises(InputError):
        document.set(("pickups", "key", "size"), 9999, "Size")
    assert (document.text, document.modified) == (FIRST, False)


def test_rows_can_be_added_and_copied(old):
    document = old().balance
    copy_row(document, "pickups", "potion", "Elixir")
    add_row(document, "devices", "Torch", "candle")
    assert (document.table.pickups["elixir"].heal, document.table.devices["torch"].drop) == (3, "")


def test_a_mistake_in_a_moved_number_is_mended_in_its_new_cell(old, qtbot):
    workspace = old(FIRST.replace("pickup_size = 16", "pickup_size = 1"))
    qtbot.addWidget(pane := TablesPane(workspace))
    assert pane.model.setData(pane.view.currentIndex(), "16")
    assert (workspace.balance.text, workspace.balance.error) == (FIRST, None)


def test_the_standard_rows_and_their_art_come_and_go_in_one_step(old, offer):
    workspace = old()
    before, document = files_of(workspace.project), workspace.balance
    dialog = offer(workspace)
    assert "play as they do" in dialog.verdict.text()

    dialog.accept()

    for section in ROW_SECTIONS.keys() - {"units", "abilities", "items"}:
        assert getattr(document.table, section) == getattr(shipped_balance(), section)
    assert list(document.table.abilities)[:7] == list(Balance.parse(FIRST).abilities)
    assert "\n\n\n" not in document.text
    after = files_of(workspace.project)
    assert {"spring.toml", "spring.png", "spring.ogg", "castle_terrain.tsx"} <= {it.name for it in after}
    document.undo()
    assert (document.text, files_of(workspace.project)) == (FIRST, before)
    document.redo()
    assert files_of(workspace.project) == after


def test_what_would_change_meaning_is_shown_first(old, offer):
    workspace = old()
    with workspace.open_map(workspace.project.levels / "yard.tmx").edit("Decorate") as tmx:
        tmx.object_layers[0].add_object("door", Box(48, 0, 16, 64))
        tmx.object_layers[0].add_object("portal", (80, 40), properties={"to": "castle"})
        tmx.tile_layers[0].set_property("terrain", "spikes")
    said = offer(workspace).account.toPlainText()
    for line in (
        '1 object of the class "door"',
        'the property "to" of a "portal"',
        'the property terrain = "spikes"',
    ):
        assert f"yard.tmx: {line}" in said


def test_a_row_that_clashes_with_the_project_is_left_out(old, offer):
    workspace = old(FIRST.replace("units.wolf", "units.spring").replace("units.knight", "units.coin"))
    skipped = StandardRows.of(workspace.balance.table).skipped
    assert skipped.keys() >= {
        ("pickups", "coin"),
        *(("devices", it) for it in ("spring", "spawner", "candle")),
    }
    offer(workspace).accept()
    assert ("lift" in workspace.balance.table.devices, "spring" in workspace.balance.table.units) == (
        True,
        True,
    )


def test_the_designers_files_are_neither_replaced_nor_taken_back(old, offer):
    workspace = old()
    assets = workspace.project.assets
    shutil.copy(Project.bundled().asset("sprites/key.png"), assets / "sprites" / "door.png")
    (assets / "sounds" / "coin.wav").write_bytes(b"mine")
    offer(workspace).accept()
    assert 'image = "door_2.png"' in (assets / "sprites" / "door.toml").read_text()
    assert not (assets / "sounds" / "coin.ogg").exists()
    (assets / "sprites" / "lift.png").write_bytes(b"repainted")
    with workspace.open_map(workspace.project.levels / "yard.tmx").edit("Paint") as tmx:
        tmx.add_tileset(assets / "tiles" / "castle_terrain.tsx")

    workspace.balance.undo()

    left = {it.name for it in files_of(workspace.project)}
    assert {"door.png", "coin.wav", "lift.png", "castle_terrain.tsx", "castle_terrain.png"} <= left
    assert not {"door_2.png", "cemetery_terrain.tsx"} & left


def test_the_window_offers_them_until_they_are_taken_or_declined(old, open_editor):
    root = old().project.root
    ui = open_editor(root).ui
    assert (ui.standard_offer.isVisible(), ui.level_editor.palette.more.isHidden()) == (True, False)
    StandardDialog(ui.window, ui.workspace).accept()
    assert (ui.standard_offer.isVisible(), ui.level_editor.palette.more.isHidden()) == (False, True)
    assert "castle_terrain" in [it.name for it in ui.level_editor.palette.session.offered.tilesets]
    ui.history.undo.trigger()
    assert ui.standard_offer.isVisible()
    ui.standard_offer.decline.click()
    assert not open_editor(root).ui.standard_offer.isVisible()


def test_a_problem_of_a_missing_standard_row_has_a_button_that_offers_it(old, open_editor):
    ui = open_editor(old().project.root).ui
    with ui.workspace.current.edit("Spring") as tmx:
        tmx.objects[0].layer.add_object("spring", tmx.objects[0].feet)
    ui.checker.finish()
    buttons = ui.problems.list.findChildren(QPushButton)
    next(it for it in buttons if it.text().startswith("Add the standard")).click()
    ui.window.findChild(StandardDialog).accept()
    ui.checker.finish()
    assert not [it for it in ui.checker.problems if it.code == "ignored"]


def test_the_new_enemies_are_offered_unless_they_would_summon_what_cannot_come(old, offer):
    workspace = old(FIRST + '\n[units.bat]\nsprite = "ghost"\nhp = 1\n')
    assert ("units", "wraith") in StandardRows.of(workspace.balance.table).skipped
    offer(workspace).accept()
    units = workspace.balance.table.units
    assert units["warden"] == shipped_balance().units["warden"]
    assert units["bat"].platform is None
