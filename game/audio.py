"""Sound effects and music. With no device, or an unreadable file, the game plays on in silence."""

import os
import signal
import sys
import time
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from common.project import Project
from common.text import Message, msg, plain_name, unknown_name

if TYPE_CHECKING:
    from common.tmx import TmxMap  # It brings numpy, which the title picture does not wait for.

SOUND_SUFFIXES = (".ogg", ".wav", ".mp3")  # In order of preference.
_SAMPLE_RATE = 44_100
_BUFFER_SAMPLES = 512  # Under a frame of delay between a blow and its sound.
_CHANNELS = 24
_FADE_MS = 350
# Copies of an effect that start together add up to one that is too loud.
_SAME_MOMENT_SECONDS = 0.03
_STDERR = 2
_DRIVER = "SDL_AUDIODRIVER"
_UNPLAYABLE = (pygame.error, OSError)


class Audio:
    """Plays a project's sounds and music by name, opening the device at the first sound."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._silent = False
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._started: dict[str, float] = {}
        self._track: str | None = None
        self._track_version: tuple[Path, int] | None = None
        self._audition: pygame.mixer.Sound | None = None
        self._music_volume = 1.0
        self._effects_volume = 1.0

    @classmethod
    def silent(cls) -> "Audio":
        """An `Audio` that never opens a device."""
        audio = cls(Project.bundled())
        audio._silent = True
        return audio

    def play(self, name: str) -> None:
        """Start an effect, unless it has only just started."""
        if not (name and self._effects_volume and self._open()):
            return
        effect = self._effect(name)
        now = time.monotonic()
        if effect is None or now - self._started.get(name, float("-inf")) < _SAME_MOMENT_SECONDS:
            return
        self._started[name] = now
        effect.set_volume(self._effects_volume)
        effect.play()

    def music(self, name: str | None) -> None:
        """Fade into a loop, or with `None` into silence. A loop that is already playing carries on."""
        if name == self._track or not self._open():
            return
        self._track = name
        file = None if name is None else _find(self._project, "music", name)
        version = (file, _modified(file)) if file else None
        if version == self._track_version:  # Two maps may spell one name differently.
            return
        self._track_version = version
        pygame.mixer.music.fadeout(_FADE_MS)
        if file:
            with suppress(*_UNPLAYABLE):
                self._follow_with(file)

    def forget_files(self) -> None:
        """Read each sound again. The music starts again only if its file has changed."""
        self._effects.clear()
        track, self._track = self._track, None
        self.music(track)

    def audition(self, file: Path) -> bool:
        """Play any file once, for the editor. False if it cannot be heard."""
        with suppress(*_UNPLAYABLE):
            if self._open():
                self._audition = pygame.mixer.Sound(file)
                self._audition.play()
        return self.is_auditioning

    @property
    def is_auditioning(self) -> bool:
        return bool(self._audition and pygame.mixer.get_init() and self._audition.get_num_channels())

    def end_audition(self) -> None:
        if self._audition and self.is_auditioning:
            self._audition.stop()

    def set_volumes(self, music: float, effects: float) -> None:
        """Set both volumes, each from 0 to 1."""
        self._music_volume = music
        self._effects_volume = effects
        if self._track is not None and self._open():
            pygame.mixer.music.set_volume(music)

    def close(self) -> None:
        """Stop everything and release the device, for good."""
        if not self._silent:
            self._silent = True
            self._effects.clear()
            pygame.mixer.quit()

    def _open(self) -> bool:
        try:
            if not self._silent and not pygame.mixer.get_init():
                _open_device()
        except pygame.error:
            self._silent = True
        return not self._silent

    def _effect(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._effects:
            file = _find(self._project, "sounds", name)
            try:
                self._effects[name] = pygame.mixer.Sound(file) if file else None
            except _UNPLAYABLE:
                self._effects[name] = None
        return self._effects[name]

    def _follow_with(self, path: Path) -> None:
        stream = pygame.mixer.music
        stream.set_volume(self._music_volume)
        # Loading would stall the game until the last loop has faded; the queue waits in the background.
        if stream.get_busy():
            stream.queue(path, loops=-1)
        if not stream.get_busy():  # Asked again, as the fade may have ended just before the queue was set.
            stream.load(path)
            stream.play(loops=-1, fade_ms=_FADE_MS)


def music_named_by(tmx: "TmxMap") -> str:
    """Empty if the map leaves the choice to the game."""
    return str(tmx.properties.get("music", "")).strip()


def music_names(project: Project) -> list[str]:
    return sorted({_key(name): name for name, _file in reversed(_files(project, "music"))}.values(), key=_key)


def music_fault(project: Project, tmx: "TmxMap") -> Message | None:
    """Why the music that a map names would not play, or None if it would. No sound device is needed."""
    name = music_named_by(tmx)
    return _fault(project, "music", name) if name else None


def sound_fault(project: Project, name: str) -> Message | None:
    return _fault(project, "sounds", name)


def file_fault(file: Path) -> str | None:
    """Why a file would not play."""
    try:
        return _decoding_fault(file, file.stat().st_mtime_ns)
    except OSError as error:
        return error.strerror


def seconds_of(file: Path) -> float:
    """Its length, or 0 if it cannot be played."""
    with suppress(*_UNPLAYABLE):
        return _seconds(file, file.stat().st_mtime_ns)
    return 0


def _fault(project: Project, folder: str, name: str) -> Message | None:
    file = _find(project, folder, name)
    if file is None:
        kind = msg("OGG, WAV or MP3 file in assets/{folder} named", folder=folder)
        return unknown_name(kind, name, (it for it, _file in _files(project, folder)))
    reason = file_fault(file)
    return msg("{file} cannot be played: {reason}", file=file.name, reason=reason) if reason else None


def _files(project: Project, folder: str) -> list[tuple[str, Path]]:
    """Each sound in a folder of `assets/`, by its name. The project's own come before the shipped ones."""
    found = []
    for root in dict.fromkeys((project.assets / folder, Project.bundled().assets / folder)):
        files = [it for it in root.rglob("[!.]*") if it.suffix.lower() in SOUND_SUFFIXES and it.is_file()]
        files.sort(key=lambda it: (SOUND_SUFFIXES.index(it.suffix.lower()), it))
        found += [(it.relative_to(root).with_suffix("").as_posix(), it) for it in files]
    return found


def sound_names(project: Project) -> list[str]:
    return sorted({name for name, _file in _files(project, "sounds")})


def _find(project: Project, folder: str, name: str) -> Path | None:
    """The name may have its file's suffix, or be the path that Tiled's file chooser writes."""
    wanted = _key(name.replace("\\", "/")).rpartition(f"assets/{folder}/")[2]
    files = _files(project, folder)
    return next((file for it, file in files if wanted in (_key(it), _key(it + file.suffix))), None)


def _modified(file: Path) -> int:
    with suppress(OSError):
        return file.stat().st_mtime_ns
    return 0


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", plain_name(name))  # macOS stores accents apart from their letters.


@lru_cache(maxsize=64)
def _decoding_fault(file: Path, modified: int) -> str | None:
    """`modified` is only for the cache."""
    try:
        if pygame.mixer.get_init():
            pygame.mixer.Sound(file)  # Slower, but there is one stream, and a preview may be using it.
        else:
            with _mixer_without_device():
                pygame.mixer.music.load(file)
    except pygame.error as error:
        return str(error)
    return None


@lru_cache(maxsize=64)
def _seconds(file: Path, modified: int) -> float:
    with nullcontext() if pygame.mixer.get_init() else _mixer_without_device():
        return pygame.mixer.Sound(file).get_length()


@contextmanager
def _mixer_without_device() -> Iterator[None]:
    chosen = os.environ.get(_DRIVER)
    os.environ[_DRIVER] = "dummy"
    try:
        pygame.mixer.init(_SAMPLE_RATE, buffer=_BUFFER_SAMPLES)
        yield
    finally:
        pygame.mixer.quit()
        if chosen is None:
            del os.environ[_DRIVER]
        else:
            os.environ[_DRIVER] = chosen


def _open_device() -> None:
    on_terminate = signal.getsignal(signal.SIGTERM)
    with _stderr_silenced() if sys.platform == "linux" and sys.stderr else nullcontext():
        pygame.mixer.init(_SAMPLE_RATE, buffer=_BUFFER_SAMPLES)
    pygame.mixer.set_num_channels(_CHANNELS)
    if not pygame.display.get_init():
        # SDL turns a request to terminate into an event, which nobody reads when Qt owns the window.
        signal.signal(signal.SIGTERM, on_terminate)


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """With no sound card ALSA fills the terminal with complaints, and silence is no fault here."""
    terminal, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
        os.close(nowhere)
