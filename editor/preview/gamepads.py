"""The gamepads, read through SDL as in the game, since Qt knows none."""

import os
from functools import cache

import pygame

from game.controls import InputQueue
from game.gamepads import Gamepads

# SDL gives events only with a display. This one has no window, and leaves the process's signals to Qt.
_SDL_SETTINGS = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_NO_SIGNAL_HANDLERS": "1",
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
}


class _Relay:
    """SDL announces each pad once in a process, so one reader serves every run of every preview."""

    def __init__(self) -> None:
        self.target: InputQueue | None = None
        self.pressed: list[str] = []
        self.gamepads = Gamepads(self, lambda _name: None)

    def pad_button(self, name: str, down: bool) -> None:
        if self.target:
            self.target.pad_button(name, down)
            self.pressed += [name] * down

    def interrupt(self) -> None:
        if self.target:
            self.target.interrupt()


def poll_gamepads(target: InputQueue | None) -> list[str]:
    """Pass on what has happened since the last call, or drop it. Returns the buttons that were pressed."""
    if not (relay := _relay()):
        return []
    relay.target, relay.pressed = target, []
    for event in pygame.event.get() if pygame.display.get_init() else ():
        relay.gamepads.handle(event)
    return relay.pressed


@cache
def _relay() -> _Relay | None:
    added = _SDL_SETTINGS.keys() - os.environ.keys()
    before = {key: os.environ[key] for key in _SDL_SETTINGS.keys() - added}
    os.environ.update(_SDL_SETTINGS)
    try:
        pygame.display.init()
        return _Relay()
    except pygame.error:
        return None  # The keyboard still works.
    finally:  # A game that is started from here needs a real window.
        os.environ.update(before)
        for key in added:
            del os.environ[key]
