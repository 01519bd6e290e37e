"""Choosing a difficulty, keeping it, and naming one on the command line."""

import json
from contextlib import ExitStack

import pytest

from common.project import Project
from common.saves import slots_of
from game.cli import main
from game.launch import Launch, open_game
from game.screens.menu_dialog import Question
from game.screens.stage import StageScreen
from game.settings import Settings
from tests.support.maps import platform_map
from tests.support.player import CAMPAIGN, Player, tiny_project

STORY_ROW = '\n[difficulties.saga]\noffered = false\nchanges = [{ key = "units.demon.hp", to = 30 }]\n'


@pytest.fixture
def project(tmp_path):
    project = tiny_project(tmp_path / "tiny")
    project.balance_file.write_text(project.balance_file.read_text("utf-8") + STORY_ROW, "utf-8")
    return project


@pytest.fixture
def launch(project):
    with ExitStack() as running:

        def start(**options):
            running.close()
            return Player(running.enter_context(open_game(Launch(project.root, **options), Settings())))

        yield start


def played(player, *choices):
    for label in choices:
        player.choose(label)
    player.until(StageScreen)
    return player.simulation.balance


def test_a_new_game_asks_and_the_slot_keeps_the_answer_until_its_row_goes(launch, project):
    player = launch()
    player.choose("Story")
    player.choose("New game")
    assert [it.label for it in player.top.menu.items] == ["Easy", "Normal", "Hard", "Back"]
    assert player.top.menu.selected.label == "Normal"
    assert played(player, "Hard").in_force == ("hard",)
    player = launch(difficulty="easy")
    assert "Hard" in player.top.menu.selected.hint
    assert played(player, "Continue").in_force == ("hard",)
    text = project.balance_file.read_text("utf-8")
    project.balance_file.write_text(text.replace("difficulties.hard", "difficulties.cruel"), "utf-8")
    player = launch()
    player.choose("Story")
    assert player.top.menu.selected.hint == "Normal"
    player.tap("return")
    assert played(player, "Continue").in_force == ()


def test_a_modes_own_row_is_in_force_under_the_players_and_in_no_other_mode(launch, project):
    campaign = CAMPAIGN.replace("version = 1", "version = 2").replace(
        '"Historia",', '"H", difficulty = "saga",'
    )
    project.campaign_file.write_text(campaign, "utf-8")
    player = launch()
    assert played(player, "Story", "New game", "Hard").units["demon"].hp == 36
    player.tap("escape")
    player.choose("Leave for the title")
    if isinstance(player.top, Question):
        player.tap("down", "return")
    player.until(lambda: not isinstance(player.screens.screen, StageScreen))
    assert played(player, "Classic").units["demon"].hp == 10


def test_the_flag_answers_for_the_player_and_an_old_table_asks_nothing(launch, project):
    assert played(launch(difficulty="Easy"), "Story", "1  New game").in_force == ("easy",)
    assert slots_of(project)[0].read().save.difficulty == "easy"
    old = Project.bundled().root / "tests/fixtures/version-1/balance.toml"
    project.balance_file.write_bytes(old.read_bytes())
    assert played(launch(), "Story", "2  New game").in_force == ()


def test_run_plays_on_the_scripts_difficulty_or_the_flags(project, capsys):
    platform_map("#S.W#\n#####", project.levels / "den.tmx").save()

    def run(first_line, *flags):
        (script := project.root / "script.txt").write_text(f"{first_line}\n120\n")
        status = main(["run", str(project.levels / "den.tmx"), "--inputs", str(script), *flags])
        out, err = capsys.readouterr()
        return err if status else list(map(json.loads, out.splitlines()))

    def first_blow(events):
        return next(it["amount"] for it in events if it["event"] == "damage")

    assert run("") == run("", "--difficulty", "normal") == run("difficulty hard", "--difficulty", "normal")
    assert first_blow(run("")) == 1
    assert first_blow(run("Difficulty HARD")) == 1.25
    assert first_blow(run("difficulty saga hard", "--difficulty", "easy")) == 0.5
    assert 'script.txt: difficulty: no difficulty "hrad". Did you mean "hard"?' in run("difficulty hrad")
    assert 'no difficulty "nightmare"' in run("", "--difficulty", "nightmare")
