import shutil

import pytest
from PySide6.QtWidgets import QWidget

from common.errors import InputError
from common.project import Project
from editor.assets.copying import copy_in
from editor.assets.importing import import_files
from editor.assets.kinds import AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name, safe_name
from editor.assets.picker import AssetPicker
from editor.workspace import Workspace
from tests.support.dropping import drop
from tests.support.editor_user import fill_in

SHIPPED = Project.bundled().assets


def test_a_picture_is_copied_under_a_safe_name_and_undo_takes_it_out(ui, paint):
    source = paint("My <b>Title (2).PNG")
    asset = copy_in(ui.assets, AssetKind.PICTURE, source)
    assert asset.name == "pictures/my_b_title_2.png"
    ui.history.undo.trigger()
    assert not asset.path.exists()
    ui.history.redo.trigger()
    assert asset.path.read_bytes() == source.read_bytes()


def test_undo_spares_a_file_that_has_been_painted_since(library, paint):
    asset, told = copy_in(library, AssetKind.PICTURE, paint("moon.png")), []
    library.workspace.told.connect(told.append)
    shutil.copy(paint("other.png", "blue"), asset.path)
    library.undo()
    assert asset.path.exists()
    assert "changed by another program" in told[0]


@pytest.mark.parametrize("name", ["moon", "MOON", "Title"])
def test_a_name_that_is_taken_overwrites_nothing(library, paint, name):
    first = copy_in(library, AssetKind.PICTURE, paint("moon.png"))
    before = first.path.read_bytes()
    with pytest.raises(InputError, match=f"is taken by assets/pictures/{name.lower()}.png"):
        copy_in(library, AssetKind.PICTURE, paint("other.bmp", "blue"), name)
    assert [it.read_bytes() for it in first.path.parent.iterdir()] == [before]


@pytest.mark.parametrize("name", ["", "../up", "a/b", ".hidden", "nul", "x" * 65])
def test_an_unsafe_name_is_refused_and_can_be_made_safe(project, name):
    with pytest.raises(InputError):
        check_name(project, "pictures", name)
    assert check_name(project, "pictures", safe_name(name))


@pytest.mark.parametrize(
    ("name", "cause"), [("a.png", "not an image"), ("a.ogg", "not a sound"), ("a.doc", "not a kind of file")]
)
def test_a_file_that_is_no_image_or_sound_is_refused(library, downloads, dialogs, name, cause):
    (downloads / name).write_text("Dear diary")
    dialogs.expect("OK")
    assert not import_files(QWidget(), library, [downloads / name])
    assert cause in dialogs.said[0]
    assert not library.undo_stack.count()


def test_music_and_sounds_are_told_apart_with_no_question(library, downloads, dialogs):
    files = [
        shutil.copy(SHIPPED / "music/boss.ogg", downloads / "a.ogg"),
        shutil.copy(SHIPPED / "sounds/jump.ogg", downloads / "b.ogg"),
    ]
    assert [it.file for it in import_files(QWidget(), library, files)] == ["music/a.ogg", "sounds/b.ogg"]


def test_nothing_is_written_to_the_template(qapp, paint):
    library = AssetLibrary(Workspace(Project.bundled(), is_template=True))
    with pytest.raises(InputError, match="project of your own"):
        copy_in(library, AssetKind.PICTURE, paint("moon.png"))


def test_a_picker_imports_what_is_dropped_on_it_and_asks_only_for_a_name_that_is_taken(
    library, paint, dialogs
):
    picker, chosen = AssetPicker(library, AssetKind.PICTURE, "pictures/title.png"), []
    picker.chosen.connect(chosen.append)
    drop(picker, paint("moon.png"))
    dialogs.expect(fill_in(name="mine"))
    drop(picker, paint("TITLE.png"))
    drop(picker, paint("moon.png"))
    assert chosen == ["pictures/moon.png", "pictures/mine.png", "pictures/moon.png"]
    assert picker.list.currentText() == "moon"
    assert library.undo_stack.count() == 2


def test_a_picker_plays_its_music_until_it_is_stopped(library):
    picker = AssetPicker(library, AssetKind.MUSIC, "boss", blank="None")
    picker.play.click()
    assert picker.play.playing
    picker.set_value("")
    assert not picker.play.playing
    assert not picker.play.isEnabled()
