"""The shipped modes, played in the real window by keys and clicks that follow the committed scripts."""

from pathlib import Path

import pytest

from common.balance import Balance
from common.level import Level
from common.measures import box_at, pixels
from common.platformer.layout import Layout
from common.platformer.movement import Inputs
from common.platformer.script import Playback
from common.project import Project
from common.replay import Script
from common.saves import slots_of
from game.launch import Launch, open_game
from game.screens.allocation import CharacterSheet
from game.screens.between_stages import Ending, StageIntro
from game.screens.stage import StageScreen
from game.settings import Settings
from tests.support.player import Player

KEYS = ("left", "right", "space", "x")


@pytest.fixture
def player():
    with open_game(Launch(seed=0), Settings()) as window:
        yield Player(window)


def enter(player, stage):
    player.until(StageIntro)
    while not isinstance(player.top, StageScreen):  # Not `until`: the stage runs while it fades in.
        player.wait(1)
    assert player.campaign.stage.map == f"{stage}.tmx"
    return Script.load(Path(__file__).parents[1] / "replays" / f"{stage}.txt")


def run_through(player, stage):
    script = enter(player, stage)
    world, held = player.simulation, Inputs()
    assert world.tick == 0
    for inputs in [*Playback(script).inputs(world), Inputs()]:
        for key, was, now in zip(KEYS, held, inputs, strict=True):
            if was != now:
                player.key(key, now)
        held, tick = inputs, world.tick
        while world.tick == tick and world.outcome == "running":
            player.wait(1)
    assert world.outcome == "won"


def fight_through(player, stage):
    script = enter(player, stage)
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
    player.until(lambda: player.top is not screen or player.tap("return"))


def test_the_whole_story_from_the_title_to_the_ending(player):
    player.choose("Story")
    player.tap("return")
    player.choose("Normal")
    run_through(player, "cemetery")
    player.go_to_the_map()
    player.go_on_from_the_map()
    fight_through(player, "crypt")
    player.go_to_the_map()
    player.go_on_from_the_map()
    fight_through(player, "gate")
    player.leave_the_results()
    player.tap("right")
    player.choose("Confirm")
    if isinstance(player.top, CharacterSheet):
        player.tap("escape")
    player.go_on_from_the_map()
    run_through(player, "castle")
    player.leave_the_results()
    player.until(Ending)

    save = slots_of(Project.bundled())[0].read().save
    assert save.finished
    assert all(save.best[stage].score for stage in save.won)
    assert set(save.party) == {"hero", "archer", "mage"}
    assert sum(sheet.allocation.hp for sheet in save.party.values()) == 1
    assert all(
        sheet.allocation.total + sheet.unspent == 3 * (sheet.level - 1) for sheet in save.party.values()
    )
    assert save.party["hero"].level > 1


def test_the_whole_classic_game_from_the_title_to_the_ending(player):
    player.choose("Classic")
    run_through(player, "cemetery")
    run_through(player, "castle")
    assert player.simulation.sheet.xp == 0
    player.until(Ending)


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
