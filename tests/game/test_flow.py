"""The real window and scenes, driven by posted events."""

import json
from contextlib import ExitStack

import pygame
import pytest

from common.progression import Allocation, Sheet
from common.saves import slots_of
from common.user import user_folder
from game.bindings import Action
from game.cli import main
from game.launch import Launch, open_game
from game.screens.allocation import CharacterSheet
from game.screens.between_stages import Ending, OutcomeScreen, StageIntro
from game.screens.options import Options
from game.screens.pause import Pause
from game.screens.stage import StageScreen
from game.screens.title import Title
from game.settings import load_settings
from tests.support.battles import battle_map
from tests.support.player import CAMPAIGN, Player, tiny_project


@pytest.fixture
def project(tmp_path):
    return tiny_project(tmp_path / "tiny")


@pytest.fixture
def launch(project):
    """Each call closes the running game and opens it again."""
    with ExitStack() as running:

        def start(**options):
            running.close()
            return Player(
                running.enter_context(open_game(Launch(project.root, **options), load_settings()[0]))
            )

        yield start


def labels(player):
    return [item.label for item in player.top.menu.items]


def test_classic_plays_from_the_title_to_the_ending_with_no_levels_or_saves(launch):
    player = launch()
    assert labels(player) == ["Story", "Classic", "Skirmish", "Options", "Quit"]
    player.choose("Classic")
    player.until(StageScreen)
    player.defeat_wolf()
    assert (player.simulation.enemies, player.campaign.party.sheet("hero")) == ([], Sheet())
    player.until(StageIntro, holding="right")
    player.until(StageScreen)
    player.until(Ending, holding="right")
    player.wait(60)
    player.tap("return")
    player.until(Title)
    assert not (user_folder() / "saves").exists()


@pytest.mark.parametrize(("choice", "x"), [("Restart from the checkpoint", 56), ("Restart the stage", 104)])
def test_game_over_offers_a_restart_with_full_hp_and_the_enemies_back(launch, choice, x):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.until(OutcomeScreen, holding="left")
    player.wait(30)
    player.choose(choice)
    player.until(StageScreen)
    hero = player.simulation.summary().units["hero"]
    assert (hero["x"], hero["hp"], hero["xp"], len(player.simulation.enemies)) == (x, 10, 100, 1)


def test_kill_level_up_allocate_quit_and_continue_with_the_same_sheet(launch):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    assert player.notices == ["Level 2! 3 points to spend: press C", "Tobias, for battles Learns Shield bash"]
    assert isinstance(player.top, StageScreen)

    player.tap("c", "right", "right", "right", "right", "left", "left", "down", "right")
    assert [item.value for item in player.top.menu.items[:4]] == ["10 → 11", "3 → 4", "1", "5"]
    assert player.campaign.party.sheet("hero").unspent == 3
    player.choose("Confirm")
    assert player.simulation.summary().units["hero"]["hp"] == 11
    player.post(pygame.QUIT)
    player.wait(1)
    assert not player.screens.running

    player = launch()
    player.choose("Continue")
    player.until(StageScreen)
    player.defeat_wolf()
    expected = Sheet(level=2, xp=100, unspent=1, allocation=Allocation(hp=1, atk=1))
    assert player.campaign.party.sheet("hero") == expected


def test_the_sheet_opens_between_stages_and_unconfirmed_points_keep(launch):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.until(CharacterSheet, holding="right")
    player.tap("right", "escape")
    player.choose("Take them back")
    player.until(StageIntro)
    player.until(StageScreen)
    assert (player.campaign.stage.name, player.campaign.party.sheet("hero").unspent) == ("The Keep", 3)


def test_leaving_the_sheet_with_choices_made_offers_to_confirm_them(launch):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.tap("c", "right", "escape")
    player.choose("Confirm")
    assert isinstance(player.top, StageScreen)
    assert player.campaign.party.sheet("hero").allocation == Allocation(hp=1)


def test_a_story_carries_its_party_through_a_battle_to_the_ending(launch, project):
    project.campaign_file.write_text(CAMPAIGN.replace('"yard", "keep"', '"yard", "pit", "keep"'))
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.until(CharacterSheet, holding="right")
    player.tap("right")
    player.choose("Confirm")
    player.until(StageIntro)
    player.until(StageScreen)
    assert player.simulation.summary().units["hero"]["hp"] == 11
    player.win_battle()
    assert labels(player)[:2] == ["Character", "Health"]
    player.tap("right")
    player.choose("Confirm")
    player.until(StageIntro)
    player.until(StageScreen)
    assert player.simulation.summary().units["hero"]["hp"] == 12
    player.until(Ending, holding="right")
    save = slots_of(project)[0].read().save
    assert (save.finished, save.party["hero"].xp, list(save.party)) == (True, 200, ["hero", "mage"])


def test_the_title_offers_no_skirmish_in_a_project_with_no_battle(launch, project):
    (project.levels / "pit.tmx").write_text("<map")
    assert labels(launch()) == ["Story", "Classic", "Options", "Quit"]


def test_a_lost_skirmish_leads_to_game_over_and_a_restart(launch, project):
    battle_map("HW", project.levels / "pit.tmx", wolf={"atk": 99}).save()
    (project.levels / "torn.tmx").write_text("<map")
    player = launch()
    player.choose("Skirmish")
    assert [(item.label, item.enabled) for item in player.top.menu.items[:-1]] == [
        ("pit", True),
        ("torn", False),
    ]
    player.choose("pit")
    player.until(OutcomeScreen)
    player.wait(30)
    player.choose("Restart the battle")
    player.until(StageScreen)
    assert player.screens.screen.stage.scene.outcome == "running"


def test_a_skirmish_gives_the_party_the_level_that_its_stage_names(launch, project):
    with project.campaign_file.open("a") as file:
        file.write("stages.pit.party_level = 5\n")
    player = launch()
    player.choose("Skirmish")
    player.choose("pit")
    player.until(StageScreen)
    allies = {it.kind: it.stats for it in player.simulation.units if it.team == "ally"}
    assert (allies["hero"].hp, allies["mage"].hp) == (13, 11)
    assert "hook" in allies["hero"].abilities


def test_escape_cancels_a_choice_in_a_battle_before_it_pauses(launch, project):
    player = launch(level=project.levels / "pit.tmx")
    player.until(lambda: player.top.stage.scene.awaits_orders)
    player.tap("return", "escape")
    assert isinstance(player.top, StageScreen)
    player.tap("escape")
    assert isinstance(player.top, Pause)
    player.click([2 * axis for axis in player.top.menu.rows()[0][1].center])
    assert isinstance(player.top, StageScreen)


def test_closing_the_window_at_the_portal_keeps_the_victory(launch):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    player.until(lambda: player.simulation.outcome == "won", holding="right")
    assert launch().top.menu.selected.hint.startswith("The Keep · Normal · Level 2 · 0:00:0")


@pytest.mark.parametrize("kind", [pygame.WINDOWFOCUSLOST, pygame.CONTROLLERDEVICEREMOVED])
def test_losing_focus_or_a_gamepad_pauses(launch, project, kind):
    player = launch(level=project.levels / "yard.tmx")
    assert isinstance(player.top, StageScreen)
    player.post(kind)
    player.wait(1)
    tick = player.simulation.tick
    player.wait(10)
    assert (type(player.top), player.simulation.tick) == (Pause, tick)


def test_the_press_that_resumes_does_not_jump_but_the_next_does(launch, project):
    player = launch(level=project.levels / "yard.tmx")
    player.tap("escape")
    player.key("space", True)
    player.wait(5)
    assert isinstance(player.top, StageScreen)
    assert player.simulation.hero.motion.grounded
    player.key("space", False)
    player.tap("space")
    assert not player.simulation.hero.motion.grounded


def test_half_speed_halves_the_ticks_of_a_stage(launch, project):
    player = launch(level=project.levels / "yard.tmx")
    player.tap("escape")
    player.choose("Options")
    player.select("Game speed")
    player.tap(*["left"] * 7, "escape", "escape")
    before = player.simulation.tick
    player.wait(40)
    assert player.simulation.tick - before == 20


def test_a_remapped_key_works_shows_in_prompts_and_is_saved(launch, project):
    player = launch()
    player.choose("Options")
    player.choose("Keyboard…")
    player.choose("Jump")
    player.tap("k")
    player = launch(level=project.levels / "yard.tmx")
    assert player.screens.context.prompt(Action.JUMP) == "K"
    player.tap("space")
    assert player.simulation.hero.motion.grounded
    player.tap("k")
    assert not player.simulation.hero.motion.grounded


def test_the_window_takes_keys_by_position(launch, project):
    player = launch(level=project.levels / "yard.tmx")
    player.key("я", True, pygame.KSCAN_Z)
    player.wait(2)
    assert not player.simulation.hero.motion.grounded


def test_menus_work_by_gamepad_with_stick_and_buttons(launch):
    player = launch()
    for tilt in (20_000, 13_000, 20_000, 0) * 3:  # The wobble is not a second press.
        player.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=tilt)
        player.wait(1)
    player.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_A)
    player.wait(1)
    assert (type(player.top), player.screens.context.prompt(Action.BACK)) == (Options, "B")


def test_menus_work_by_mouse(launch):
    player = launch()
    player.click(player.top.menu.rows()[3][1].center)
    music = player.top.menu.rows()[1][1]
    player.click((music.right - 12, music.centery))
    language = player.top.menu.rows()[0][1]
    player.click(language.center)
    player.click((0, 0), pygame.BUTTON_RIGHT)
    settings = load_settings()[0]
    assert (settings.music, settings.language, labels(player)[0]) == (80, "es", "Historia")


def test_a_damaged_save_continues_from_its_copy_and_says_so(launch, project):
    player = launch()
    player.start_story()
    player.defeat_wolf()
    launch()
    slots_of(project)[0].file.write_text("{")
    player = launch()
    player.choose("Continue")
    assert "last good copy" in player.notices[0]
    player.until(StageScreen)
    assert player.campaign.party.sheet("hero").level == 2


def test_a_slot_from_a_newer_version_cannot_be_chosen(launch, project):
    file = slots_of(project)[0].file
    file.parent.mkdir(parents=True)
    file.write_text('{"version": 3}')
    player = launch()
    player.choose("Story")
    player.choose("From a newer version")
    player.wait(30)
    assert (type(player.screens.screen), file.read_text()) == (Title, '{"version": 3}')


def test_a_disk_that_cannot_be_written_gives_a_notice_and_the_game_goes_on(launch):
    (user_folder() / "saves").touch()
    player = launch()
    player.start_story()
    assert player.notices[0].startswith("The game could not be saved")
    player.defeat_wolf()
    assert player.campaign.party.sheet("hero").level == 2


def test_a_recording_replays_in_run_and_in_the_window(launch, project, tmp_path, capsys):
    script, yard = tmp_path / "script.txt", project.levels / "yard.tmx"
    player = launch(level=yard, record=script)
    player.defeat_wolf()
    player.tap("c", "right")
    player.choose("Confirm")
    player.until(lambda: player.simulation.outcome == "won", holding="right")
    played = player.simulation.summary()

    player = launch(watch=script)
    player.until(lambda: not player.screens.running)
    assert player.simulation.summary() == played
    assert main(["run", str(yard), "--inputs", str(script)]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["units"] == played.units


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("campaign.toml", "version = 1\n[modes", "campaign.toml: line 2: not valid TOML"),
        ("campaign.toml", "version = 3", "campaign.toml: version: format 3 is from a newer"),
        ("balance.toml", None, "balance.toml: no such file"),
        ("keep.tmx", None, "campaign.toml: stages.keep.map: no such file"),
    ],
)
def test_a_broken_project_gets_one_message_and_exit_status_2(project, capsys, file, text, message):
    (project.levels / file).unlink()
    if text:
        (project.levels / file).write_text(text)
    assert main(["--project", str(project.root)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_with_no_display_the_game_says_so(project, capsys, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "offscreen")
    assert main(["--project", str(project.root)]) == 2
    assert "no display" in capsys.readouterr().err


def test_a_game_that_another_has_overtaken_says_why_it_did_not_save_before_it_closes(launch, project):
    player, slot = launch(), slots_of(project)[0]
    player.start_story()
    newer = slot.read().save.model_copy(update={"stage": "keep"})
    slot.write(newer)
    player.post(pygame.WINDOWCLOSE)
    player.post(pygame.QUIT)
    player.wait(60)
    assert player.screens.running
    assert "Another running game has saved in this slot" in player.notices[0]
    player.until(lambda: not player.screens.running)
    assert slot.read().save == newer


def test_a_slot_that_another_game_has_filled_since_it_was_listed_is_not_taken_for_empty(launch, project):
    player, (first, second, _) = launch(), slots_of(project)
    player.start_story()
    player = launch()
    player.choose("Story")
    second.write(first.read().save)
    player.choose("New game")
    assert labels(player) == ["Continue", "New game", "Back"]
