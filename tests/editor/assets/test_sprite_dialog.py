import pygame
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from editor.assets.kinds import AssetKind
from editor.assets.sprites.dialog import SpriteDialog
from editor.assets.sprites.reading import read_draft, read_sheets
from editor.assets.sprites.storing import add_sprite, change_sprite, open_draft
from editor.assets.sprites.units import drawable, unit_sprites
from tests.support.dropping import drop
from tests.support.sprite_art import save_sheet


@pytest.fixture
def dialog(qtbot, library, downloads):
    made = SpriteDialog(
        None, library, read_draft([save_sheet(downloads / "toad.png", (6,), faces_left=True)])
    )
    made.show()
    yield made
    made.hide()


def pixels(animation):
    return [pygame.image.tobytes(it, "RGBA") for it in animation.frames]


def test_what_is_set_in_the_dialog_is_what_the_game_plays(dialog, workspace):
    dialog.copy.trigger()
    fields = dialog.fields
    fields.name.setEditText("attack")
    QTest.mousePress(dialog.sheet, Qt.MouseButton.LeftButton, pos=dialog.sheet.place_of(4).center().toPoint())
    QTest.mouseMove(dialog.sheet, dialog.sheet.place_of(2).center().toPoint())
    QTest.mouseRelease(dialog.sheet, Qt.MouseButton.LeftButton)
    fields.fps.setValue(6)
    fields.faces_left.setChecked(True)
    QTest.mouseClick(dialog.player, Qt.MouseButton.LeftButton, pos=dialog.player.rect().center())
    dialog.accept()
    attack = workspace.sprites.animation("toad", "attack")
    assert (len(attack.frames), attack.duration, attack.loop, attack.anchor) == (3, 30, False, (12, 16))
    assert attack.frames[0].get_at((12, 20)).g == 80
    assert attack.frames[0].get_at((17, 12)) == pygame.Color("red")


def test_a_sheet_that_does_not_divide_is_refused_with_a_size_that_does(dialog, project):
    dialog.fields.frame_width.setValue(25)
    dialog.accept()
    assert dialog.isVisible()
    assert "144×32, which does not divide into frames of 25×32. It does into 24×32" in dialog.refusal.text()
    assert not (project.assets / "sprites").exists()
    dialog.fields.frame_width.stepBy(1)
    assert (dialog.clip.sheet.size, len(dialog.clip.cells), dialog.refusal.text()) == ((36, 32), 4, "")


def test_a_taken_name_and_twin_animations_are_refused(dialog, project):
    dialog.name.setText("Ghost")
    dialog.accept()
    assert "is taken by assets/sprites/ghost" in dialog.refusal.text()
    dialog.copy.trigger()
    dialog.fields.name.setEditText("idle")
    dialog.accept()
    assert 'Two animations are called "idle"' in dialog.refusal.text()
    assert not (project.assets / "sprites").exists()


def test_more_sheets_can_be_dropped_on_it(dialog, downloads):
    drop(dialog, save_sheet(downloads / "toad-hit.png", (2,), (40, 40)))
    assert (dialog.clip.name, dialog.clip.sheet.size) == ("hurt", (40, 40))


def test_editing_numbers_leaves_the_sheet_alone_and_can_be_undone(library, project, downloads):
    asset = add_sprite(library, read_draft([save_sheet(downloads / "toad.png", (4, 2))]))
    sheet, manifest = asset.path.with_suffix(".png"), asset.path.read_bytes()
    save_sheet(sheet, (4, 2, 3))  # The artist has begun another row.
    painted, draft = sheet.read_bytes(), open_draft(project, asset)
    draft.idle.cells = range(1, 3)
    change_sprite(library, draft, asset)
    assert [it.get_at((12, 20)).g for it in library.workspace.sprites.animation("toad", "idle").frames] == [
        60,
        80,
    ]
    assert sheet.read_bytes() == painted
    library.undo()
    assert asset.path.read_bytes() == manifest


def test_new_frames_go_in_a_sheet_of_their_own(library, project, downloads):
    asset = add_sprite(library, read_draft([save_sheet(downloads / "toad.png")]))
    before, draft = asset.path.with_suffix(".png").read_bytes(), open_draft(project, asset)
    draft.add(read_sheets([save_sheet(downloads / "hurt.png", (2,))]))
    change_sprite(library, draft, asset)
    assert [len(it.frames) for it in library.workspace.sprites.animations("toad").values()] == [4, 2]
    assert asset.path.with_suffix(".png").read_bytes() == before


def test_another_frame_size_keeps_the_animations_of_a_row(dialog):
    dialog.copy.trigger()
    dialog.fields.frame_height.setValue(16)
    assert [it.cells.start for it in dialog.draft.clips] == [0, 0, 6]
    dialog.fields.frame_height.setValue(32)
    assert [it.name for it in dialog.draft.clips] == ["idle", "idle_2"]


def test_a_shipped_sprite_comes_through_an_edit_whole(library, project):
    before, asset = library.workspace.sprites.animations("bat"), library.find(AssetKind.SPRITE, "bat")
    assert change_sprite(library, open_draft(project, asset), asset).path.with_suffix(".png").is_file()
    after = library.workspace.sprites.animations("bat")
    assert after is not before
    for name, old in before.items():
        new = after[name]
        assert (pixels(new), new.anchor, new.duration, new.loop) == (
            pixels(old),
            old.anchor,
            old.duration,
            old.loop,
        )


def test_a_unit_is_offered_creatures_and_new_sprites_only(library, workspace, downloads):
    add_sprite(library, read_draft([save_sheet(downloads / "toad.png")]))
    offered = set(unit_sprites(drawable(workspace.sprites), workspace.balance.table))
    assert {"toad", "hero", "bone_thrower"} <= offered
    assert not offered & {"effects", "status", "door", "hero_mace", "fireball"}
