"""The shipped modes, played in the real window by keys and clicks that follow the committed scripts."""

import json
from contextlib import contextmanager
from pathlib import Path

import pytest

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.level import Level
from common.measures import box_at, pixels
from common.platformer.layout import Layout
from common.platformer.script import Playback
from common.progression import Sheet
from common.project import Project
from common.replay import Script, Start
from common.saves import slots_of
from common.story import SceneTable
from common.tactics.script import winning_script
from game.launch import Launch, open_game
from game.screens.allocation import CharacterSheet
from game.screens.between_stages import Ending, StageIntro
from game.screens.journey_map import JourneyMap
from game.screens.stage import StageScreen, TriggeredBattleScreen
from game.screens.story import StoryDialog
from game.settings import Settings
from tests.support.player import Player

KEYS = {"left": "left", "right": "right", "jump": "space", "attack": "x", "up": "up", "down": "down"}
TESTS = Path(__file__).parents[1]
PROJECT = Project.bundled()
STORY = CampaignTable.load(PROJECT.campaign_file).modes["story"]
SCENES = SceneTable.of(PROJECT).scenes
TRIGGERED_SCENES = {"catacombs": ["the_ambush"]}


@contextmanager
def launched():
    with open_game(Launch(seed=0), Settings()) as window:
        yield Player(window)


def script_for(stage, mode):
    own = TESTS / "replays" / mode / f"{stage}.txt"
    return Script.load(own if own.exists() else TESTS / "replays" / f"{stage}.txt")


def lend_party(player, script):
    """A script wins only with the sheets that it was made for."""
    player.campaign.party.sheets |= {"hero": Sheet()} | dict(script.start.sheets)


def wait_for_stage(player):
    while not isinstance(player.screens.screen, StageScreen):  # Not `until`: it runs while it fades in.
        player.wait(1)


def press(player, key):
    """If it closes a dialog, no tick passes in the stage behind."""
    top = player.top
    player.key(key, True)
    player.wait(1)
    player.key(key, False)
    player.wait(player.top is top)


def read_scene(player, scene):
    """Page by page, to its end."""
    dialog, pages = player.top, {}
    while player.top is dialog:
        pages[dialog.page] = " ".join(dialog.page.lines)
        press(player, "return")
    assert " ".join(pages.values()).endswith(SCENES[scene].lines[-1].text.split("}")[-1])


def run_through(player, script, scene=""):
    """With the scene that opens the stage, and the scenes and battles of its triggers."""
    world, held = player.simulation, set()
    scenes = [scene] * bool(scene) + TRIGGERED_SCENES.get(player.campaign.stage_id, [])

    def hold(keys):
        for key in held ^ keys:
            player.key(key, key in keys)
        return keys

    assert world.tick == 0
    for inputs in Playback(script).inputs(world):
        tick = world.tick
        while world.tick == tick and world.outcome == "running":
            if isinstance(player.top, StoryDialog):
                held = hold(set())
                read_scene(player, scenes.pop(0))
            elif isinstance(player.top, TriggeredBattleScreen) and player.simulation.outcome == "running":
                held = hold(set())
                fight_ambush(player)
            else:
                held = hold({key for button, key in KEYS.items() if getattr(inputs, button, False)})
                player.wait(1)
    hold(set())
    assert (world.outcome, scenes) == ("won", [])


def fight_ambush(player):
    """The party has changed since the stage began, so the AI finds the orders."""
    battle, start = player.simulation, Start(sheets=dict(player.campaign.party.sheets))
    script = winning_script(Level.load(PROJECT.levels / "ossuary.tmx"), battle.balance, start)
    fight_through(player, Script.parse(script, Path("ambush.txt")))
    if isinstance(player.top, CharacterSheet):
        press(player, "escape")


def fight_through(player, script):
    screen, battle, scene = player.top, player.simulation, player.top.stage.scene
    player.tap("f")
    for line in script.lines:
        player.until(lambda: scene.awaits_orders)
        name, ability, *cell = line.words
        unit = battle.unit_named(name)
        if scene.battle_input.selected is not unit:
            player.click(scene.board.box(unit.cell).center)
        player.click(scene.board.box(tuple(map(int, cell)) or unit.cell).center)
        menu = scene.battle_input.menu
        labels = [item.label for item in menu.items]
        player.click(dict(menu.rows())[labels.index(battle.ability(ability).row.name)].center)
    player.until(lambda: battle.outcome == "won")
    while player.top is screen and not player.screens.fading:
        player.tap("return")


def play_story_stage(player, stage):
    """From its title card, or the map, to its results."""
    script, scenes = script_for(stage, "story"), STORY.scenes_of(stage)
    if stage != STORY.stages[0]:
        player.until(JourneyMap)
        lend_party(player, script)
        player.tap("return")
    wait_for_stage(player)
    assert player.campaign.stage_id == stage
    if player.screens.screen.stage.is_battle:
        player.until(StoryDialog)
        read_scene(player, scenes.before)
        fight_through(player, script)
    else:
        run_through(player, script, scenes.before)
    if scenes.after:
        player.until(StoryDialog)
        read_scene(player, scenes.after)


def test_the_whole_story_from_the_title_to_the_ending_with_a_continue_in_the_middle():
    half, slot = len(STORY.stages) // 2, slots_of(PROJECT)[0]
    with launched() as player:
        player.choose("Story")
        player.tap("return")
        player.choose("Normal")
        for stage in STORY.stages[:half]:
            play_story_stage(player, stage)
            player.go_to_the_map()
        party = dict(player.campaign.party.sheets)

    with launched() as player:
        player.choose("Continue")
        player.until(JourneyMap)
        assert player.campaign.party.sheets == party
        for stage in STORY.stages[half:-1]:
            play_story_stage(player, stage)
            player.go_to_the_map()
        play_story_stage(player, STORY.stages[-1])
        player.leave_the_results()
        player.until(Ending)

    save = slot.read().save
    assert (save.finished, save.won) == (True, STORY.stages)
    assert all(save.best[stage].score for stage in save.won)
    assert any(it.startswith("catacombs/") for it in save.claimed)


@pytest.mark.parametrize(("finished", "stage"), [(False, "castle"), (True, "catacombs")])
def test_a_released_save_goes_on_at_its_stage_or_once_finished_at_the_next_new_one(finished, stage):
    released = json.loads((TESTS / "fixtures/version-1/save.json").read_text("utf-8"))
    if finished:
        released |= {"finished": True, "stage": "cemetery", "map": "cemetery.tmx", "stage_number": 1}
        released |= {"checkpoint": None, "claimed": {"cemetery": [9], "castle": [9]}}
    file = slots_of(PROJECT)[0].file
    file.parent.mkdir(parents=True)
    file.write_text(json.dumps(released), "utf-8")
    with launched() as player:
        player.choose("Continue")
        player.go_on_from_the_map()
        wait_for_stage(player)
        hero, before = player.simulation.sheet, released["party"]["hero"]
        assert (player.campaign.stage_id, player.campaign.checkpoint) == (stage, released["checkpoint"])
        assert hero.model_dump(by_alias=True, include=set(before)) == before


def test_every_scene_is_in_the_story_and_is_short_and_in_both_languages():
    around = {it for row in STORY.scenes.values() for it in (row.before, row.after) if it}
    assert set(SCENES) == around.union(*TRIGGERED_SCENES.values())
    assert all(len(scene.lines) <= 8 for scene in SCENES.values())
    assert all(line.text_es for scene in SCENES.values() for line in scene.lines)


def test_the_whole_classic_game_from_the_title_to_the_ending_with_no_scene():
    with launched() as player:
        player.choose("Classic")
        for stage in ("cemetery", "castle"):
            player.until(StageIntro)
            wait_for_stage(player)
            assert not player.screens.dialogs
            run_through(player, script_for(stage, "classic"))
        assert player.simulation.sheet.xp == 0
        player.until(Ending)


@pytest.mark.parametrize(("stage", "added"), [("cemetery", {"coin"}), ("castle", {"coin", "candle"})])
def test_only_the_story_has_coins_and_candles_on_classic_s_maps(stage, added):
    balance, level = Balance.load(PROJECT.balance_file), Level.load(PROJECT.levels / f"{stage}.tmx")
    classic, story = ({it.kind for it in Layout.of(level, balance.on(on)).fixtures} for on in ("", "story"))
    assert story - classic == added


def test_one_jump_brings_the_sword_to_each_of_the_demons_points():
    project = Project.bundled()
    balance, level = Balance.load(project.balance_file), Level.load(project.levels / "castle.tmx")
    reach = balance.movement.jump_height + balance.movement.height + balance.combat.overhead_reach
    [room] = Layout.of(level, balance).rooms
    heights = [pixels(level.terrain.drop(box_at(x, y, 2, 1))) for x, y in room.waypoints]
    assert max(heights) < reach


def test_a_watched_replay_offers_to_quit_and_not_to_restart():
    with open_game(Launch(watch=Path(__file__).parents[1] / "replays" / "crypt.txt"), Settings()) as window:
        player = Player(window)
        player.tap("p")
        assert [item.label for item in player.top.menu.items] == ["Resume", "Options", "Quit"]
        player.choose("Quit")
        assert not player.screens.running
