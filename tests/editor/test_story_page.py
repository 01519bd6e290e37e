"""Writing scenes in the real window, and what plays them."""

import random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from common.errors import InputError
from common.story import SceneLine, SceneTable, round_scenes
from common.tmx import Box
from editor.balance.tables.row_dialogs import account_of
from editor.balance.tables.uses import Uses
from editor.documents import ScenesDocument
from editor.files.recovery import _unpack
from editor.story.uses import rename_scene, uses_by_scene
from editor.workspace import Workspace
from game.language import language
from tests.support.editor_user import fill_in

ENTER = Qt.Key.Key_Return
HEADED = """version = 1

# About dawn.
[[scenes.Dawn.lines]]
text = "One"

[[scenes.Dawn.lines]]
text = "Two"

# About dusk.
[[scenes.dusk.lines]]
text = "Three"
"""
INLINE = 'version = 1\nscenes = { dawn = { lines = [{ text = "One" }] }, dusk.lines = [{ text = "3" }] }\n'
LISTED = (
    'version = 1\n[scenes.dawn]\nlines = [\n  { text = "One" },\n]\n[scenes.dusk]\nlines = [{text = "3"}]'
)


@pytest.fixture
def ui(small_project, open_editor):
    ui = open_editor(small_project.root).ui
    ui.pages.turn_to("story")
    return ui


@pytest.fixture
def used(ui):
    """`dawn`, played before a stage, by a trigger at the spawn, and in a battle's first round."""
    workspace = ui.workspace
    workspace.scenes.load(HEADED.encode())
    workspace.campaign.set(("modes", "story", "scenes", "yard", "before"), "dawn", "Attach")
    with workspace.open_map(workspace.project.levels / "duel.tmx").edit("Add") as tmx:
        tmx.set_property("scene_1", "dawn")
    with workspace.open_map(workspace.project.levels / "yard.tmx").edit("Add") as tmx:
        spawn = next(it for it in tmx.objects if it.kind == "spawn")
        spawn.layer.add_object(
            "trigger", Box(0, 0, spawn.feet[0] + 16, spawn.feet[1]), properties={"scene": "Dawn"}
        )
    return workspace


def said(workspace, scene):
    return [(it.speaker, it.text, it.text_es) for it in workspace.scenes.table.scenes[scene].lines]


def use_counts(workspace):
    return {scene: len(uses) for scene, uses in uses_by_scene(workspace).items()}


def test_a_scene_is_typed_previewed_in_each_language_saved_and_undone(ui, dialogs):
    page, workspace = ui.pages.story, ui.workspace
    form = page.script.form
    assert ui.saver.save()
    assert not workspace.project.scenes_file.exists()
    dialogs.expect(fill_in(name="Dawn"))
    page.new.trigger()
    QTest.keyClicks(form.text, 'hero: <b>Who</b> "goes": there?')
    QTest.keyClicks(form.text_es, "Alto")
    page.picture.show_in("es")
    assert (page.picture.story.dialog.page.lines, language()) == (("Alto",), "en")
    QTest.keyClick(form.text, ENTER)
    QTest.keyClicks(form.text, "wolf:Grr")
    QTest.keyClick(form.text, ENTER)
    QTest.keyClick(form.text, Qt.Key.Key_Backspace)
    lines = [("hero", '<b>Who</b> "goes": there?', "Alto"), ("wolf", "Grr", "")]
    assert said(workspace, "dawn") == lines
    assert page.untranslated.text() == "1 line has no Spanish"
    assert ui.saver.save()
    assert SceneTable.of(workspace.project) == workspace.scenes.table
    while ui.history.undo.isEnabled():
        ui.history.undo.trigger()
    assert (workspace.scenes.text, page.list.count()) == ("version = 1\n", 0)


def test_a_rename_is_one_step_that_its_uses_follow_and_a_taken_name_is_refused(ui, used):
    with pytest.raises(InputError, match='Another scene is called "dusk"'):
        rename_scene(used, "dawn", " DUSK ")
    before = [it.to_bytes() for it in used.documents]
    rename_scene(used, "dawn", "first light")
    for _turn in range(2):
        assert use_counts(used) == {"first light": 3}
        assert list(used.scenes.table.scenes) == ["first light", "dusk"]
        assert ui.pages.story.script.scene == "first light"
        ui.history.undo.trigger()
        assert [it.to_bytes() for it in used.documents] == before
        ui.history.redo.trigger()


def test_undoing_a_rename_keeps_what_was_done_to_a_map_since(used):
    rename_scene(used, "dawn", "noon")
    with used.current.edit("Later") as tmx:
        tmx.set_property("note", "kept")
    used.scenes.undo()
    assert (use_counts(used), used.current.tmx.properties["note"]) == ({"dawn": 3}, "kept")


def test_deleting_lists_the_uses_and_is_undone(ui, used, dialogs):
    dialogs.expect("Delete")
    ui.pages.story.delete.trigger()
    assert all(it in dialogs.said[-1] for it in ("Story: before", "duel.tmx: Round 1", "yard.tmx"))
    ui.checker.finish()
    assert [it.code for it in ui.checker.problems].count("missing_scene") == 3
    ui.history.undo.trigger()
    ui.checker.finish()
    assert (used.scenes.text, [it for it in ui.checker.problems if it.code == "missing_scene"]) == (
        HEADED,
        [],
    )


def test_the_file_is_watched_and_unsaved_lines_are_recovered(ui):
    workspace = ui.workspace
    for text in ("version = 1\n[[scenes", HEADED):
        workspace.project.scenes_file.write_text(text)
        ui.watcher.poll()
        ui.watcher.poll()
        assert ui.pages.story.notice.isVisible() == (text != HEADED)
    QTest.keyClicks(ui.pages.story.script.form.text, " more")
    assert ui.recovery.write()
    assert _unpack(ui.recovery.file).restore(again := Workspace(workspace.project)) == []
    assert (said(again, "dawn")[0][1], again.scenes.modified) == ("One more", True)


def test_too_long_a_line_is_refused_and_a_long_one_shows_its_pages(ui, used):
    script = ui.pages.story.script
    script.form.text.insertPlainText(" word" * 60)
    assert ui.pages.story.picture.pages.text() == "Page 2 of 2"
    script.form.text.insertPlainText("x" * 2000)
    assert "at most 2000" in script.refusal.text()
    assert script.form.text.toPlainText() == said(used, "dawn")[0][1] == "One" + " word" * 60


@pytest.mark.parametrize("text", [HEADED, INLINE, LISTED], ids=["headed", "inline", "listed"])
def test_random_edits_match_plain_lists_in_any_layout_and_keep_comments(qapp, tmp_path, text):
    (file := tmp_path / "scenes.toml").write_text(text)
    document, rng = ScenesDocument(file), random.Random(1)
    document.add_scene('a "b".c')
    model = {name: list(it.lines) for name, it in document.table.scenes.items()}
    for step in range(80):
        lines = model[name := rng.choice(list(model))]
        at, other, kind = rng.randrange(len(lines)), rng.randrange(len(lines)), rng.randrange(4)
        line = SceneLine(text=f"{step}\n\\ ''' \"\"\" ñ", speaker=rng.choice(["", "hero"]))
        if kind == 0 and len(lines) > 1:
            document.delete_line(name, at)
            del lines[at]
        elif kind == 1:
            document.swap_lines(name, at, other)
            lines[at], lines[other] = lines[other], lines[at]
        elif kind == 2:
            document.set_line(name, at, line)
            lines[at] = line
        else:
            document.add_line(name, at, line)
            lines.insert(at + 1, line)
        assert {name: list(it.lines) for name, it in SceneTable.parse(document.text).scenes.items()} == model
    assert document.text.count("#") == text.count("#")
    assert "\n\n\n" not in document.text


@pytest.mark.parametrize("name", ["yard.tmx", "duel.tmx"])
def test_the_preview_plays_an_unsaved_scene_and_escape_only_skips_it(ui, used, name):
    used.open_map(used.project.levels / name)
    ui.play()
    run = ui.preview.run
    for _frame in range(30):
        ui.preview.advance(0 if run.story else 10)
    assert run.story.dialog.page.lines == ("One",)
    QTest.keyClick(ui.preview.view, Qt.Key.Key_Escape)
    ui.preview.advance(3)
    assert (ui.preview.run, run.story) == (run, None)


def test_the_inspector_gives_a_round_its_scene_and_takes_it_off(ui, used, dialogs):
    ui.pages.turn_to("maps")
    tmx, inspector = used.open_map(used.project.levels / "duel.tmx").tmx, ui.level_editor.inspector
    dialogs.expect(fill_in())
    next(it for it in inspector.add_buttons if it.toolTip() == "Add a scene").click()
    assert round_scenes(tmx.properties) == {1: "dawn", 2: "dawn"}
    next(it for it in inspector.forms if "scene_1" in it.editors).reset_buttons["scene_1"].click()
    assert round_scenes(tmx.properties) == {2: "dawn"}


WOLFS_LINES = (
    b'version = 1\nscenes.dawn.lines = [{speaker = "Wolf", text = "1"}, {speaker = "Lobo", text = "2"}]'
)


def speakers(workspace):
    return [it.speaker for it in workspace.scenes.table.scenes["dawn"].lines]


def test_a_units_lines_follow_its_rename_in_one_step(ui):
    workspace = ui.workspace
    workspace.scenes.load(WOLFS_LINES)
    uses = Uses.of(workspace, "units", "wolf")
    assert "scenes.toml: dawn" in account_of(uses, "")
    uses.rename("lobo")
    for _turn in range(2):
        assert (speakers(workspace), "lobo" in workspace.balance.table.units) == (["lobo", "Lobo"], True)
        ui.history.undo.trigger()
        assert (speakers(workspace), "wolf" in workspace.balance.table.units) == (["Wolf", "Lobo"], True)
        assert not ui.history.undo.isEnabled()
        ui.history.redo.trigger()


def test_a_deleted_units_lines_keep_its_name_and_face(workspace):
    workspace.scenes.load(WOLFS_LINES.replace(b"Wolf", b"bone_thrower"))
    row = workspace.balance.table.units["bone_thrower"]
    Uses.of(workspace, "units", "bone_thrower").delete()
    kept = SceneLine(speaker=row.name, speaker_es=row.name_es, portrait=row.sprite, text="1")
    assert workspace.scenes.table.scenes["dawn"].lines[0] == kept
    workspace.balance.undo()
    assert speakers(workspace) == ["bone_thrower", "Lobo"]


@pytest.mark.parametrize(("typed", "unit"), [("Bone thrower", "bone_thrower"), ("the_warden", "warden")])
def test_a_speaker_can_be_typed_by_its_name(ui, typed, unit):
    ui.pages.story.reveal(ui.workspace.scenes.add_scene("dawn"))
    QTest.keyClicks(ui.pages.story.script.form.text, f"{typed}: Halt")
    assert said(ui.workspace, "dawn") == [(unit, "Halt", "")]


def test_a_scene_takes_anothers_stage_from_its_own_page_and_gives_it_up(ui, used):
    page = ui.pages.story
    page.reveal("dusk")
    for was_there, scene in (False, "dusk"), (True, ""):
        page.places.aboutToShow.emit()
        first = page.places.actions()[0]
        assert (first.isChecked(), first.text().endswith("instead of dawn")) == (was_there, not was_there)
        first.trigger()
        assert used.campaign.table.modes["story"].scenes_of("yard").before == scene
