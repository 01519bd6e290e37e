"""Gamepads, plugged in at any time, as named buttons. The left stick doubles as the direction pad."""

import pygame
from pygame._sdl2 import controller

from game.controls import InputQueue

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: {"left": -1, "right": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"up": -1, "down": 1},
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"lt": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"rt": 1},
}
# Of 32,767. The gap between the two keeps a stick that rests near the threshold from chattering.
_PRESS_TILT = 15_000
_RELEASE_TILT = 11_000


class Gamepads:
    def __init__(self, input_queue: InputQueue) -> None:
        controller.init()  # Pads that are already there are announced as added.
        self._input_queue = input_queue
        self._open: list[controller.Controller] = []
        self._held: set[tuple[int, bool, str]] = set()
        """Which pad, whether by an axis, and the button's name."""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open = [pad for pad in self._open if pad.attached()]
            self.release()
        elif event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if name := _BUTTONS.get(event.button):
                self._set((event.instance_id, False, name), event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.type == pygame.CONTROLLERAXISMOTION:
            for name, sign in _AXES.get(event.axis, {}).items():
                source = (event.instance_id, True, name)
                self._set(
                    source, event.value * sign > (_RELEASE_TILT if source in self._held else _PRESS_TILT)
                )

    def release(self) -> None:
        """Let go of every button, which also pauses a stage."""
        self._held.clear()
        self._input_queue.interrupt()

    def _plug(self, index: int) -> None:
        try:
            self._open.append(controller.Controller(index))
        except (pygame.error, IndexError):
            return  # Pulled out again before it could be opened.

    def _set(self, source: tuple[int, bool, str], down: bool) -> None:
        name = source[2]
        was_down = self._is_down(name)
        (self._held.add if down else self._held.discard)(source)
        if self._is_down(name) != was_down:
            self._input_queue.pad_button(name, not was_down)

    def _is_down(self, name: str) -> bool:
        return any(held == name for _pad, _by_axis, held in self._held)
