"""Sound effects and music. With no device, or an unreadable file, the game plays on in silence."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path

import pygame

from common.project import Project

_SAMPLE_RATE = 44_100
_BUFFER_SAMPLES = 512  # Under a frame of delay between a blow and its sound.
_CHANNELS = 24
_FADE_MS = 350
# Copies of an effect that start together add up to one that is too loud.
_SAME_MOMENT_SECONDS = 0.03
_STDERR = 2
_UNPLAYABLE = (pygame.error, OSError)


class Audio:
    """Plays a project's `sounds/NAME.ogg` and `music/NAME.ogg`, opening the device at the first sound."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._silent = False
        self._effects: dict[str, pygame.mixer.Sound | None] = {}
        self._started: dict[str, float] = {}
        self._track: str | None = None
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
        if not self._effects_volume or not self._open():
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
        pygame.mixer.music.fadeout(_FADE_MS)
        if name is not None:
            with suppress(*_UNPLAYABLE):
                self._follow_with(self._project.asset(f"music/{name}.ogg"))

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
            try:
                self._effects[name] = pygame.mixer.Sound(self._project.asset(f"sounds/{name}.ogg"))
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


def _open_device() -> None:
    on_terminate = signal.getsignal(signal.SIGTERM)
    with _hushed() if sys.platform == "linux" and sys.stderr else nullcontext():
        pygame.mixer.init(_SAMPLE_RATE, buffer=_BUFFER_SAMPLES)
    pygame.mixer.set_num_channels(_CHANNELS)
    if not pygame.display.get_init():
        # SDL turns a request to terminate into an event, which nobody reads when Qt owns the window.
        signal.signal(signal.SIGTERM, on_terminate)


@contextmanager
def _hushed() -> Iterator[None]:
    """With no sound card ALSA fills the terminal with complaints, and silence is no fault here."""
    terminal, nowhere = os.dup(_STDERR), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, _STDERR)
    try:
        yield
    finally:
        os.dup2(terminal, _STDERR)
        os.close(terminal)
        os.close(nowhere)
