"""Retake the manual's pictures from the real game and editor, with no display: `make screenshots`."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from PIL import Image

from common.balance import Balance
from common.campaign import Campaign
from common.events import Damage
from common.level import Level, open_map
from common.measures import TICKS_A_SECOND
from common.platformer.script import Playback, begin
from common.project import Project
from common.replay import Script
from common.tactics import script as battles
from common.tactics.ai import take_turn
from game.controls import Controls
from game.flow import Flow
from game.scene import Context, Scene
from game.scenes.battle import BattleScene
from game.scenes.platform import PlatformScene
from game.screen_stack import ScreenStack
from game.screens.journey_map import JourneyMap

if TYPE_CHECKING:
    from editor.window.project_ui import ProjectUi

PROJECT = Project.bundled()
BALANCE = Balance.load(PROJECT.balance_file)
PICTURES = Path(__file__).parent / "pictures"
TICKS_A_FRAME = 3
CLIPS = (
    ("cemetery", 2, ""),
    ("marsh", 2, ""),
    ("castle", 2, "demon"),
    ("catacombs", 2, "warden"),
    ("clockworks", 2, ""),
    ("spire", 2, ""),
)
EDITOR_SIZE = (1500, 860)


def replay(stage: str) -> Script:
    return Script.load(PROJECT.root / "tests" / "replays" / f"{stage}.txt")


def screenshot(scene: Scene) -> Image.Image:
    surface = pygame.Surface(scene.size, 0, 32)
    scene.draw(surface, 1)
    return Image.frombytes("RGB", scene.size, pygame.image.tobytes(surface, "RGB"))


def liveliest(stage: str, seconds: int, foe: str) -> Iterator[Image.Image]:
    """The stretch of a stage's winning script in which the hero lands the most blows, or most on one foe."""
    tmx, script, length = open_map(PROJECT.levels / f"{stage}.tmx"), replay(stage), seconds * TICKS_A_SECOND
    world = begin(Level.of(tmx), BALANCE, script.start)
    world_copy = world.copy()
    hits = (it for it in Playback(script).play(world_copy) if isinstance(it, Damage) and it.by == "sword")
    blows = [world_copy.tick for hit in hits if foe in ("", hit.target)]
    starts = [blow - TICKS_A_SECOND // 2 for blow in blows]
    start = max(starts, key=lambda first: sum(first <= blow < first + length for blow in blows))
    scene = PlatformScene(Context(PROJECT), tmx, world, script)
    while world.tick < start:
        scene.update(Controls())
    for tick in range(length):
        scene.update(Controls())
        if tick % TICKS_A_FRAME == 0:
            yield screenshot(scene)


def film_play() -> None:
    frames = []
    for clip in (list(liveliest(*it)) for it in CLIPS):
        # One palette a clip, so that what stands still is stored once.
        strip = Image.new("RGB", (clip[0].width, clip[0].height * len(clip)))
        for index, frame in enumerate(clip):
            strip.paste(frame, (0, index * frame.height))
        palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
        frames += [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in clip]
    pause = 1000 * TICKS_A_FRAME // TICKS_A_SECOND
    frames[0].save(PICTURES / "play.gif", save_all=True, append_images=frames[1:], duration=pause, loop=0)


def capture_battle() -> None:
    """The gate as its first fireball is aimed, with the menu open."""
    tmx, script, context = open_map(PROJECT.levels / "gate.tmx"), replay("gate"), Context(PROJECT)
    battle = battles.begin(Level.of(tmx), BALANCE, script.start)
    playback = battles.Playback(script)
    for line in script.lines:
        while battle.foes_turn:
            take_turn(battle)
        if line.words[1] == "fireball":
            break
        playback.step(battle)
    scene = BattleScene(context, tmx, battle)
    while not scene.awaits_orders:
        scene.update(context.input.tick())
    scene.battle_input.select(battle.unit_named(line.words[0]) or battle.ready[0])
    context.input.point(scene.board.box((int(line.words[2]), int(line.words[3]))).center)
    context.input.click(True)
    context.input.click(False)
    for _ in range(2 * TICKS_A_SECOND):
        scene.update(context.input.tick())
    screenshot(scene).save(PICTURES / "battle.png", optimize=True)


def capture_journey() -> None:
    """The Story, half way."""
    screens = ScreenStack(Context(Project.bundled()))
    flow = Flow(screens, seed=0)
    campaign = Campaign.begin(flow.table, "story")
    for _stage in campaign.stages[::2]:
        campaign.win_stage()
    campaign.party.sheets.update(replay(campaign.stage_id).start.sheets)
    campaign.seconds_played = 25 * 60
    screenshot(JourneyMap(flow, campaign, "", stay=False)).resize((960, 540), Image.Resampling.NEAREST).save(
        PICTURES / "journey.png"
    )


def capture_own_game(ui: "ProjectUi") -> None:
    """The dialogs of a new game, with shipped sheets in the place of a designer's."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from editor.assets.sprites.dialog import SpriteDialog
    from editor.assets.sprites.reading import read_draft
    from editor.assets.tilesets import layouts
    from editor.assets.tilesets.dialog import TilesetDialog
    from editor.assets.tilesets.draft import TilesetDraft
    from editor.assets.tilesets.grid import Grid
    from editor.identity.new_project_dialog import NewProjectDialog
    from game.render.images import load_image

    new = NewProjectDialog(ui.window)
    QTest.keyClicks(new.title, "The Lighthouse")
    new.location.setText("~/games")
    sheet, tile = load_image(PROJECT.asset("tiles/marsh.png")), (16, 16)
    draft = TilesetDraft(sheet, Grid(sheet.size, tile, 0, 0))
    tileset = TilesetDialog(ui.window, ui.assets, draft, {tile: "first_level.tmx"})
    tileset.name.setText("shore")
    tileset.resize(1120, 720)
    tileset.show()
    next(it for it, brush in tileset.brushes.buttons.items() if brush == layouts.SHIPPED).click()
    corner = tileset.sheet.place_of((0, 0)).center().toPoint()
    QTest.mouseClick(tileset.sheet, Qt.MouseButton.LeftButton, pos=corner)
    with tempfile.TemporaryDirectory() as folder:
        for pose in "idle", "move", "attack", "hurt":
            for at, frame in enumerate(ui.workspace.sprites.animation("charger", pose).frames):
                pygame.image.save(frame, Path(folder, f"boar-{pose}-{at + 1}.png"))
        sprite = SpriteDialog(ui.window, ui.assets, read_draft(sorted(Path(folder).iterdir())))
    for name, dialog in ("new-project", new), ("import-tileset", tileset), ("import-sprite", sprite):
        dialog.show()
        QTest.qWait(500)
        dialog.grab().save(str(PICTURES / f"{name}.png"))
        dialog.reject()


def capture_editor() -> None:
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from editor.preferences import Preferences
    from editor.theme import apply_theme
    from editor.window.main_window import MainWindow
    from editor.window.session import ProjectSession

    application = QApplication([])
    apply_theme(application)
    session = ProjectSession(Preferences())
    window = MainWindow(session.preferences)
    window.showNormal()
    window.resize(*EDITOR_SIZE)
    session.start(window, None)
    ui = session.ui
    document, canvas = ui.workspace.current, ui.level_editor.canvas
    assert document
    assert canvas
    QTest.qWait(500)  # For the docks to settle.
    ghost = document.level.of_kind("ghost")[1]
    canvas.go_to((ghost.x, ghost.y), ghost.id)
    QTest.qWait(4000)  # For the flash to end.
    while ui.checker.is_waiting:
        QTest.qWait(500)
    window.grab().save(str(PICTURES / "level-editor.png"))
    ui.pages.turn_to("balance")
    ui.play()
    QTest.qWait(3000)
    window.grab().save(str(PICTURES / "balance-editor.png"))
    ui.go.to_enemy(("units", "warden", "platform", "phases", "0"))
    ui.pages.enemies.stage.timeline.tick_chosen.emit(170)
    QTest.qWait(1000)
    window.grab().save(str(PICTURES / "workshop.png"))
    ui.pages.turn_to("campaign")
    ui.pages.campaign.summaries.finish()
    view = ui.pages.campaign.view
    view.choose(next(it for it in view.graph.cards if it.stage and not it.scene))
    QTest.qWait(500)
    window.grab().copy(0, 0, EDITOR_SIZE[0], 590).save(str(PICTURES / "campaign.png"))
    ui.pages.turn_to("story")
    QTest.qWait(500)
    window.grab().save(str(PICTURES / "story.png"))
    capture_own_game(ui)
    window.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MOONSPIRE_HOME=home, QT_QPA_PLATFORM="offscreen", SDL_AUDIODRIVER="dummy")
        film_play()
        capture_battle()
        capture_journey()
        capture_editor()


if __name__ == "__main__":
    main()
