"""The seam between the game and its hosts: scenes, and what they are given.

A scene never reads the display, the keyboard or the clock, so the window and the editor can both run it.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from pygame import Surface

from common.identity import Identity
from common.project import Project
from game.audio import Audio
from game.controls import Action, Controls, InputQueue
from game.settings import Settings
from game.ui.border import Border

if TYPE_CHECKING:
    from common.balance import Balance
    from common.events import Event, Outcome
    from common.tmx import TmxMap
    from game.render.skin import Skin
    from game.render.sprites import Sprites

SCREEN = (480, 270)
BATTLE_SCREEN = (960, 540)
_PROMPT = re.compile(r"\{\s*(\w+)\s*\}")


class Context:
    """What all the scenes of one host share. The host feeds `input`, and passes on its ticks."""

    def __init__(
        self,
        project: Project,
        audio: Audio | None = None,
        settings: Settings | None = None,
        skin: Skin | None = None,
    ) -> None:
        self.project = project
        self.skin = skin
        self.audio = audio or Audio.silent()
        self.settings = settings or Settings()
        self.input = InputQueue(self.settings.bindings)
        self.apply(self.settings)

    @cached_property
    def sprites(self) -> Sprites:
        from game.render.sprites import Sprites  # The title screen opens sooner without it.

        return Sprites(self.project, self.skin)

    @cached_property
    def identity(self) -> Identity:
        return Identity.of(self.project)

    @cached_property
    def border(self) -> Border:
        return Border(self.project)

    def prompt(self, action: Action) -> str:
        """The player's own key or gamepad button for an action."""
        return self.input.prompt(action)

    def with_prompts(self, text: str) -> str:
        """A designer's text, in which `{jump}` becomes the player's own button."""

        def prompt(found: re.Match[str]) -> str:
            name = found[1].lower()
            return f"[{self.prompt(Action(name))}]" if name in list(Action) else found[0]

        return _PROMPT.sub(prompt, text)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.input.bindings = settings.bindings
        self.audio.set_volumes(settings.music / 100, settings.effects / 100)


class Scene(ABC):
    size: tuple[int, int] = SCREEN

    @abstractmethod
    def update(self, controls: Controls) -> object:
        """Advance one tick."""

    @abstractmethod
    def draw(self, surface: Surface, blend: float) -> None:
        """Paint a surface of `size`. `blend` is the fraction of a tick since the last update."""


class Cue(NamedTuple):
    """A story scene that is due, and a name for that moment of the stage."""

    scene: str
    moment: str


class StageScene(Scene):
    """Shows and drives one simulation, with its music. Pausing, saving and what follows are the host's."""

    cue: Cue | None = None
    """For the one tick in which it falls due. A host may pass it by."""

    @abstractmethod
    def update(self, controls: Controls) -> Sequence[Event]:
        """Advance one tick, and return what the rules reported in it."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome:
        """Running until the closing animation has ended."""

    @property
    def uses_back(self) -> bool:
        """Whether Back has something to cancel just now, so that Esc must not pause."""
        return False

    def with_buttons(self, controls: Controls) -> Controls:
        """A click on one of the scene's own buttons, as a press of that button's key."""
        return controls

    @property
    def script_ended(self) -> bool:
        """Whether a script that drives the scene has run out."""
        return False

    @abstractmethod
    def swap(self, tmx: TmxMap, balance: Balance) -> None:
        """Carry on with an edited map or table. On `InputError` the scene is as it was."""

    @abstractmethod
    def recording(self) -> str:
        """An input script that replays the stage so far."""
