"""A game exported for play-testing, played at the real window, and its recordings played again."""

from contextlib import ExitStack

import pytest

from common.analysis.retracing import retrace
from common.balance import Balance
from common.level import Level
from common.progression import Allocation
from common.recordings import Recording, Version
from common.replay import Script
from common.user import user_folder
from game import try_folder
from game.launch import Launch, open_game
from game.screens.between_stages import OutcomeScreen
from game.screens.play_test_notice import PlayTestNotice
from game.screens.stage import StageScreen
from game.screens.title import Title
from game.settings import Settings
from tests.support.maps import platform_map
from tests.support.player import Player, tiny_project


@pytest.fixture
def project(tmp_path):
    project = tiny_project(tmp_path / "tiny")
    project.play_test_file.touch()
    return project


@pytest.fixture
def launch(project):
    with ExitStack() as running:

        def start(answer="Play and record", **options):
            running.close()
            player = Player(running.enter_context(open_game(Launch(project.root, **options), Settings())))
            if answer:
                assert isinstance(player.top, PlayTestNotice)
                player.choose(answer)
            return player

        yield start


def folder():
    return user_folder() / "Moonspire play-test"


def kept(project):
    """Each recording by its name, with its trace."""
    balance, found = Balance.load(project.balance_file), {}
    for file in sorted(folder().iterdir()):
        recording = Recording.load(file)
        level = Level.load(project.levels / recording.map)
        assert recording.version == Version.of(level, balance, recording.difficulties)
        found[file.name] = recording, retrace(level, balance, recording)
    return found


def test_a_try_from_a_checkpoint_with_a_levelled_hero_on_a_difficulty_replays_exactly(launch, project):
    player = launch()
    player.choose("Story")
    player.tap("return")
    player.choose("Hard")
    player.until(StageScreen)
    player.until(lambda: player.tap("x") or player.simulation.sheet.level > 1)
    player.campaign.spend({"hero": Allocation(hp=1, atk=2)})
    player.until(OutcomeScreen, holding="left")
    player.wait(60)
    player.choose("Restart from the checkpoint")
    player.until(StageScreen)
    player.until(lambda: player.simulation.outcome == "won", holding="right")
    player.screens.quit()
    (first, fall), (second, win) = kept(project).values()
    assert list(kept(project)) == ["0001 yard.try", "0002 yard.try"]
    assert (first.ending.outcome, fall.deaths, fall.last_hit.source) == (
        "lost",
        (first.ending.place,),
        "void",
    )
    start = Script.parse(second.script).start
    assert (start.difficulties, start.sheets["hero"].allocation.atk) == (("hard",), 2)
    assert start.checkpoint
    assert (second.ending.outcome, win.deaths, win.route[-1]) == ("won", (), second.ending.place)


def test_a_battle_is_recorded_too(launch, project):
    player = launch(level=project.levels / "pit.tmx")
    player.win_battle()
    player.screens.quit()
    ((recording, trace),) = kept(project).values()
    assert (recording.ending, trace.deaths) == (("won", 1, None), ())


def test_a_try_that_a_triggers_battle_interrupts_is_one_recording(launch, project):
    platform_map(
        "....T....\n....T....\n.S..T..P.\n#########",
        project.levels / "ambush.tmx",
        trigger={"battle": "pit.tmx"},
    ).save()
    player = launch(level=project.levels / "ambush.tmx")
    stage = player.top
    player.until(lambda: player.top is not stage, holding="right")
    player.win_battle()
    player.until(lambda: player.top is stage or player.tap("escape"))
    player.until(lambda: player.simulation.outcome == "won", holding="right")
    player.screens.quit()
    found = kept(project)
    assert list(found) == ["0001 ambush.try", "0002 pit.try"]
    assert all(trace and recording.ending.outcome == "won" for recording, trace in found.values())


def test_nothing_is_kept_if_the_player_declines_or_the_game_is_not_for_play_testing(launch, project):
    player = launch("Play without recording", level=project.levels / "yard.tmx")
    player.until(OutcomeScreen, holding="left")
    project.play_test_file.unlink()
    player = launch(None)
    assert isinstance(player.top, Title)
    player.start_story()
    player.until(OutcomeScreen, holding="left")
    assert not folder().exists()


@pytest.mark.parametrize("fault", ["cannot be written", "its folder is full"])
def test_a_try_that_cannot_be_kept_is_a_notice_and_the_game_goes_on(launch, project, monkeypatch, fault):
    if fault == "cannot be written":
        folder().touch()
    else:
        monkeypatch.setattr(try_folder, "MAX_RECORDINGS", 0)
    player = launch(level=project.levels / "yard.tmx")
    player.until(OutcomeScreen, holding="left")
    assert player.notices[0].startswith(f"This try could not be recorded {fault}")
