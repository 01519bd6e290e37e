"""The map, the results, time trials and a second playthrough, in the real window."""

from contextlib import ExitStack

import pygame
import pytest

from common.progression import Sheet
from common.saves import slots_of
from game.launch import Launch, open_game
from game.screens.between_stages import Ending, OutcomeScreen
from game.screens.journey_map import JourneyMap
from game.screens.results import Results
from game.screens.stage import StageScreen
from game.screens.time_trial import TimeTrialScreen
from game.screens.title import Title
from game.settings import Settings
from tests.support.maps import platform_map
from tests.support.player import CAMPAIGN, KEEP, Player, tiny_project

JOURNEY = (
    CAMPAIGN.replace("version = 1", "version = 2")
    .replace('"Historia",', '"Historia", journey = true, second_difficulty = "second",')
    .replace('"El patio"', '"El patio", par = 9')
)


@pytest.fixture
def project(tmp_path):
    project = tiny_project(tmp_path / "tiny")
    project.campaign_file.write_text(JOURNEY, encoding="utf-8")
    return project


@pytest.fixture
def launch(project):
    with ExitStack() as running:

        def start():
            running.close()
            return Player(running.enter_context(open_game(Launch(project.root), Settings())))

        yield start


@pytest.fixture
def player(launch):
    """On the map, having won the yard."""
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.until(Results, holding="right")
    assert (player.top.rank, player.top.note) == ("S", "Par: 0:09.00")
    player.go_to_the_map()
    return player


def race(player):
    player.tap("left", "return")
    player.choose("Time trial")
    player.until(TimeTrialScreen)
    return player.top.stage.scene.ghost


def test_the_map_tells_of_points_that_are_still_to_spend(player):
    party = player.campaign.party
    party.sheets = {"hero": Sheet(unspent=2), "mage": Sheet(unspent=1)}
    assert player.top.notes() == ["3 points to spend [C]"]
    party.sheets = {"hero": Sheet()}
    assert player.top.notes() == []


def test_continue_opens_the_map_where_a_won_stage_is_played_for_no_more_xp(player, launch):
    player = launch()
    player.choose("Continue")
    player.until(JourneyMap)
    assert player.top.selected.stage == "keep"
    player.click(player.top.stops[0].place)
    player.click(player.top.menu.rows()[0][1].center)
    player.until(StageScreen)
    player.defeat_wolf()
    player.until(Results, holding="right")
    player.go_to_the_map()
    assert (player.top.selected.stage, player.campaign.stage_id) == ("yard", "keep")
    assert player.campaign.party.sheet("hero").xp == 100


def test_a_stage_ahead_cannot_be_chosen_and_the_map_keeps_the_checkpoint(launch):
    player = launch()
    player.start_story()
    player.until(OutcomeScreen, holding="left")
    player.wait(30)
    player.choose("Leave for the map")
    player.until(JourneyMap)
    player.tap("right")
    player.click(player.top.stops[1].place)
    assert player.top.selected.stage == "yard"
    player.tap("return")
    player.until(StageScreen)
    assert player.simulation.checkpoint is not None


def test_a_gamepad_works_the_map(player):
    for button in ("left", "a"):
        for down in (True, False):
            player.screens.context.input.pad_button(button, down)
        player.wait(2)
    assert [it.label for it in player.top.menu.items] == ["Play again", "Time trial", "Back"]


def test_a_time_trial_races_the_first_win_and_a_faster_one_takes_its_place(player, project):
    before = slots_of(project)[0].read().save
    ghost = race(player)
    player.tap("down")
    player.until(lambda: ghost.world.outcome == "won")
    assert ghost.world.tick == before.best["yard"].length
    player.tap("escape")
    player.choose("Try again")
    player.until(lambda: not player.screens.dialogs)
    player.tap("x")
    player.wait(6)
    player.until(Results, holding="right")
    assert player.top.note.endswith("ahead of the ghost")
    after = slots_of(project)[0].read().save
    assert (after.party, after.stage) == (before.party, before.stage)
    player.until(lambda: player.top.is_told)
    player.choose("Try again")
    player.until(TimeTrialScreen)
    ghost = player.top.stage.scene.ghost
    player.tap("down")
    player.until(lambda: ghost.world.outcome == "won")
    assert ghost.world.tick == after.best["yard"].length < before.best["yard"].length


def test_a_trial_and_its_ghost_wait_for_the_first_move(player):
    ghost = race(player)
    player.wait(120)
    assert (player.simulation.tick, ghost.world.tick) == (1, 1)
    player.tap("right")
    assert player.simulation.tick == ghost.world.tick > 1


def test_the_press_that_resumes_a_waiting_trial_does_not_start_its_clock(player):
    race(player)
    player.tap("escape")
    player.key("space", True)
    player.wait(30)
    assert (type(player.top), player.simulation.tick) == (TimeTrialScreen, 1)
    player.key("space", False)
    player.tap("space")
    assert player.simulation.tick > 1


def test_a_trial_announces_no_find_since_it_keeps_none(player, project):
    platform_map(".....\n.....\nS.h.P\n#####", project.levels / "yard.tmx").save()
    race(player)
    player.until(lambda: player.simulation.party.sheet("hero").extra_hp, holding="right")
    assert "Heart" not in str(player.notices)


def test_a_death_begins_the_trial_again_from_the_start(player):
    race(player)
    first = player.top
    player.until(lambda: first.stage.simulation.outcome == "lost", holding="left")
    player.until(lambda: player.top is not first)
    assert (type(player.top), player.simulation.checkpoint) == (TimeTrialScreen, None)


def test_the_ghost_of_an_edited_map_gives_way_to_a_notice(player, project):
    platform_map(KEEP, project.levels / "yard.tmx").save()
    assert race(player) is None
    assert player.notices == ["No ghost this time The stage has changed since it was recorded."]


def test_a_finished_journey_begins_again_with_stronger_enemies_that_give_xp(player):
    player.tap("return")
    player.until(StageScreen)
    player.until(Results, holding="right")
    player.leave_the_results()
    player.until(Ending)
    player.wait(60)
    player.tap("return")
    player.until(Title)
    player.choose("Continue")
    player.until(JourneyMap)
    player.click((0, 0), pygame.BUTTON_RIGHT)
    player.choose("New playthrough")
    player.choose("Begin")
    player.until(JourneyMap)
    player.tap("return")
    player.until(StageScreen)
    player.defeat_wolf()
    assert len(player.simulation.enemies) == 1
    player.until(lambda: player.defeat_wolf() or not player.simulation.enemies)
    assert player.campaign.party.sheet("hero").xp == 100 + (2 + 8) * 50
