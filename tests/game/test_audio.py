import os
import shutil
import sys
from unittest.mock import Mock

import numpy as np
import pygame
import pytest
import soundfile

from common.project import Project
from common.tmx import TmxMap
from game.audio import Audio, music_fault, music_names
from game.scenes.map_assets import music_of


@pytest.fixture
def project(tmp_path):
    for folder in ("levels", "assets/sounds", "assets/music"):
        (tmp_path / folder).mkdir(parents=True)
    return Project(tmp_path)


@pytest.fixture
def audio(project):
    pygame.mixer.quit()
    audio = Audio(project)
    yield audio
    audio.close()


@pytest.fixture
def stream(monkeypatch):
    spy = Mock(wraps=pygame.mixer.music)
    monkeypatch.setattr(pygame.mixer, "music", spy)
    return spy


def write_tone(path):
    path.parent.mkdir(exist_ok=True)
    soundfile.write(path, np.sin(np.arange(22_050) / 20) / 4, 44_100)


def map_with(project, music):
    tmx = TmxMap.create(project.levels / "a.tmx", 1, 1, 16)
    tmx.set_property("music", music)
    return tmx


def playing():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def test_the_device_opens_at_the_first_sound_and_is_released_for_good(audio):
    audio.set_volumes(0.5, 0.5)
    assert not pygame.mixer.get_init()
    audio.play("victory")
    assert pygame.mixer.get_init()
    audio.close()
    audio.play("victory")
    assert not pygame.mixer.get_init()


def test_an_effect_does_not_stack_within_a_frame(audio, monkeypatch):
    now = [0.0]
    monkeypatch.setattr("game.audio.time", Mock(monotonic=lambda: now[0]))
    for name in ("victory", "victory", "defeat"):
        audio.play(name)
    assert len(playing()) == 2
    now[0] += 0.1
    audio.play("victory")
    assert len(playing()) == 3


def test_music_and_effects_each_obey_their_volume(audio):
    audio.music("title")
    audio.set_volumes(0.25, 0.5)
    audio.play("victory")
    assert (pygame.mixer.music.get_volume(), playing()[0].get_volume()) == (0.25, 0.5)


def test_a_loop_that_is_playing_carries_on_and_another_waits_for_its_fade(audio, stream):
    audio.music("title")
    audio.music("title")
    assert (stream.play.call_count, stream.queue.call_count) == (1, 0)
    audio.music("boss")
    assert stream.queue.call_args.args[0].name == "boss.ogg"


def test_a_projects_own_sound_replaces_the_shipped_one(audio, project):
    shutil.copy(project.asset("sounds/victory.ogg"), project.assets / "sounds/jump.ogg")
    audio.play("jump")
    assert playing()[0].get_length() > 2


def test_unknown_names_and_unreadable_files_are_silent(audio, project):
    for name in ("sounds/jump.ogg", "music/title.ogg"):
        (project.assets / name).write_text("not a sound")
    for name in ("jump", "title", "nonesuch", "x" * 500):
        audio.play(name)
        audio.music(name)
    assert not playing()
    assert not pygame.mixer.music.get_busy()


@pytest.mark.parametrize("driver", ["dummy", "no_such_driver"])
def test_the_game_plays_on_when_silent_by_choice_or_for_want_of_a_device(audio, monkeypatch, driver):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    quiet = Audio.silent() if driver == "dummy" else audio
    quiet.play("jump")
    quiet.music("title")
    quiet.set_volumes(1, 1)
    assert not pygame.mixer.get_init()


@pytest.mark.skipif(sys.platform != "linux", reason="only ALSA complains")
def test_a_missing_sound_card_is_not_complained_of(audio, monkeypatch, capfd):
    def no_card(*_, **__):
        os.write(2, b"ALSA lib: cannot find card '0'\n")
        raise pygame.error("no such device")

    monkeypatch.setattr(pygame.mixer, "init", no_card)
    audio.play("victory")
    os.write(2, b"a real message")
    assert capfd.readouterr().err == "a real message"


@pytest.mark.parametrize(
    ("file", "typed"),
    [
        ("DarkForest.ogg", "DarkForest"),
        ("DarkForest.OGG", " darkforest "),
        ("forest.wav", "Forest"),
        ("Forest v1.2.mp3", "Forest v1.2"),
        ("Forest.mp3", "Forest.mp3"),
        ("Act 1/Forest.wav", "../assets/music/Act 1/Forest.wav"),
        ("Cancio\u0301n.wav", "canción"),
        ("crypt.wav", "crypt"),  # Before the shipped crypt.ogg.
    ],
)
def test_music_plays_however_it_is_saved_and_named(audio, project, stream, file, typed):
    write_tone(project.assets / "music" / file)
    tmx = map_with(project, typed)
    assert music_fault(project, tmx) is None
    audio.music(music_of(tmx, "cemetery"))
    assert stream.load.call_args.args[0] == project.assets / "music" / file
    assert pygame.mixer.music.get_busy()


def test_an_effect_may_be_a_wav(audio, project):
    write_tone(project.assets / "sounds/Jump.wav")
    audio.play("jump")
    assert playing()[0].get_length() == pytest.approx(0.5, abs=0.01)


def test_each_loop_is_offered_once(project):
    for file in ("Crypt.wav", "DarkForest.mp3", "._DarkForest.mp3"):
        write_tone(project.assets / "music" / file)
    assert [it for it in music_names(project) if it[0] in "CcD."] == [
        "castle",
        "catacombs",
        "cemetery",
        "clockworks",
        "Crypt",
        "DarkForest",
    ]


@pytest.mark.parametrize("previewing", [False, True])
def test_music_that_would_not_play_says_why_and_disturbs_nothing(audio, project, monkeypatch, previewing):
    if previewing:
        audio.music("title")
    monkeypatch.setenv("SDL_AUDIODRIVER", "no_such_driver")
    (project.assets / "music/broken.mp3").write_text("not a sound")
    faults = [music_fault(project, map_with(project, it)) for it in ("", "crypt", "cript", "broken")]
    assert faults[:2] == [None, None]
    assert faults[2].render(str).endswith('named "cript". Did you mean "crypt"?')
    assert faults[3].render(str).startswith("broken.mp3 cannot be played: ")
    assert os.environ["SDL_AUDIODRIVER"] == "no_such_driver"
    assert pygame.mixer.music.get_busy() if previewing else not pygame.mixer.get_init()


def test_forgetting_files_restarts_only_music_that_has_changed(project, audio, stream):
    write_tone(file := project.assets / "music/theme.wav")
    audio.music("theme")
    stream.reset_mock()
    audio.forget_files()
    assert not stream.fadeout.called
    os.utime(file, (1, 1))
    audio.forget_files()
    assert stream.fadeout.called
