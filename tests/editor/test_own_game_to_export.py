"""From New Project to an export in the real window, with art drawn here, and then that export played."""

import json
import wave

import pytest
from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest

from common.project import Project
from editor.assets.kinds import AssetKind
from editor.assets.tilesets import layouts
from editor.sharing.dialogs import ExportProgress
from game.launch import Launch, open_game
from game.screens.between_stages import Ending
from game.screens.stage import StageScreen
from game.screens.story import StoryDialog
from game.settings import Settings
from tests.support.designer import Designer
from tests.support.dropping import drop
from tests.support.editor_user import fill_in
from tests.support.player import Player
from tests.support.sprite_art import figure, save_sheet

pytestmark = pytest.mark.usefixtures("build")

GROUND, SKY, COVER = (30, 160, 60), (250, 200, 120), (10, 90, 90)
HEROS_BLUES = {figure(step=it).getpixel((12, 20))[:3] for it in range(4)}


@pytest.fixture
def art(tmp_path):
    (folder := tmp_path / "downloads").mkdir()
    for name, size, colour in (
        ("tiles", (48, 48), GROUND),
        ("sky", (480, 270), SKY),
        ("cover", (320, 180), COVER),
    ):
        Image.new("RGB", size, colour).save(folder / f"{name}.png")
    for pose in "idle", "run":
        save_sheet(folder / f"keeper-{pose}.png")
    (folder / "crab" / "walk").mkdir(parents=True)
    frames = [figure(step=it + 4) for it in range(3)]
    for at, frame in enumerate(frames):
        frame.save(folder / "crab" / "walk" / f"{at}.png")
    frames[0].save(folder / "gull.gif", save_all=True, append_images=frames[1:], duration=100, disposal=2)
    save_sheet(folder / "eel.png", (2,))
    cells = [{"frame": {"x": 24 * it, "y": 0, "w": 24, "h": 32}, "duration": 100} for it in range(2)]
    (folder / "eel.json").write_text(json.dumps({"frames": cells, "meta": {"image": "eel.png"}}))
    for name, seconds in ("shanty", 16), ("bell", 1):
        with wave.open(str(folder / f"{name}.wav"), "wb") as sound:
            sound.setparams((1, 1, 8000, 0, "NONE", ""))
            sound.writeframes(bytes(range(100, 150)) * 160 * seconds)
    return folder


def it_is(kind):
    return lambda question: question.answers[kind].click()


def trigger(menu, text):
    menu.aboutToShow.emit()
    next(it for it in menu.actions() if it.text() == text).trigger()


def mark_ground(dialog):
    next(it for it, brush in dialog.brushes.buttons.items() if brush == layouts.NINE).click()
    QTest.mouseClick(
        dialog.sheet, Qt.MouseButton.LeftButton, pos=dialog.sheet.place_of((0, 0)).center().toPoint()
    )
    fill_in(name="rocks")(dialog)


def dress_the_level(ui, dialogs, art):
    dialogs.expect(mark_ground, it_is(AssetKind.BACKDROP))
    for name in "tiles.png", "sky.png", "shanty.wav":
        drop(ui.window, art / name)
    ui.level_editor.palette.dress.click()


def cast_the_hero_and_an_enemy(ui, dialogs, art):
    dialogs.expect(it_is(AssetKind.SPRITE), fill_in())
    drop(ui.window, art / "keeper-idle.png", art / "keeper-run.png")
    trigger(ui.pages.assets.details.units, "Hero")
    drop(ui.window, art / "bell.wav")
    for name in "gull.gif", "eel.json", "crab":
        dialogs.expect(fill_in())
        drop(ui.window, art / name)
    ui.pages.assets.details.new_enemy.click()
    ui.pages.enemies.placing_wanted.emit("crab")
    Designer(ui.level_editor).click((20, 15))


def write_a_scene(ui, dialogs):
    ui.pages.turn_to("story")
    dialogs.expect(fill_in(name="opening"))
    ui.pages.story.new.trigger()
    QTest.keyClicks(ui.pages.story.script.form.text, "Crab: Keep off my <b>rocks</b>")
    trigger(ui.pages.story.places, "Story: before First Level")


def swap_the_battle_for_a_level(ui, dialogs):
    dialogs.expect(fill_in(name="The Reef"), "Delete")
    ui.makers[0].trigger()
    ui.pages.turn_to("campaign")
    page = ui.pages.campaign
    page.view.choose(next(it for it in page.view.graph.cards if it.stage == "first_battle"))
    page.commands.delete_map.trigger()


def choose_a_title_picture(ui, dialogs, art):
    def answer(dialog):
        pictures = dialog.editors["game", "picture"].list
        pictures.setCurrentIndex(pictures.findData("pictures/cover.png"))
        pictures.activated.emit(pictures.currentIndex())
        dialog.accept()

    dialogs.expect(it_is(AssetKind.PICTURE), answer)
    drop(ui.window, art / "cover.png")
    ui.credits.trigger()


def colours(player):
    picture = player.picture()
    return {picture.get_at((x, y))[:3] for x in range(0, 480, 4) for y in range(0, 270, 4)}


def go_on_to(player, kind):
    player.until(lambda: isinstance(player.top, kind) or player.tap("return"))


def fight_through(player):
    go_on_to(player, StageScreen)
    world = player.simulation
    assert {GROUND, SKY} <= (shown := colours(player))
    assert HEROS_BLUES & shown
    player.until(lambda: world.outcome == "won" or player.tap("x"), holding="right")
    player.until(lambda: not isinstance(player.top, StageScreen))
    return world


def test_a_blank_project_becomes_a_game_that_is_exported_and_won(
    open_editor, small_project, dialogs, qtbot, art, tmp_path
):
    session = open_editor(small_project.root)
    dialogs.expect(fill_in(title="The Lighthouse", location=tmp_path))
    session.new_project()
    ui = session.ui
    dress_the_level(ui, dialogs, art)
    cast_the_hero_and_an_enemy(ui, dialogs, art)
    write_a_scene(ui, dialogs)
    swap_the_battle_for_a_level(ui, dialogs)
    choose_a_title_picture(ui, dialogs, art)
    art.rename(tmp_path / "thrown away")
    dialogs.expect(fill_in(name="out", location=tmp_path))
    next(it for it in ui.window.findChildren(QAction) if it.text() == "Export &game…").trigger()
    progress = ui.window.findChild(ExportProgress)
    qtbot.waitUntil(progress.bar.isHidden, timeout=180_000)
    assert "To play, run The-Lighthouse" in progress.status.text()

    export = Project.open(tmp_path / "out" / "_internal" / "common" / "_bundled")
    files = {it.name: it for it in export.root.rglob("*") if it.is_file()}
    assert {"gull.toml", "eel.toml", "bell.wav", "shanty.wav"} <= files.keys()
    assert not [
        name for name, it in files.items() if b"moonspire" in (name.encode() + it.read_bytes()).lower()
    ]
    with open_game(Launch(project=export.root, seed=0), Settings()) as window:
        player = Player(window)
        assert player.picture().get_at((2, 2))[:3] == COVER
        player.choose("Story")
        go_on_to(player, StoryDialog)
        assert (player.top.page.speaker, player.top.page.lines) == ("Crab", ("Keep off my <b>rocks</b>",))
        worlds = [fight_through(player) for _stage in range(2)]
        assert [len(it.level.of_kind("crab")) for it in worlds] == [1, 0]
        assert [it.level.properties["music"] for it in worlds] == ["shanty", "shanty"]
        go_on_to(player, Ending)
