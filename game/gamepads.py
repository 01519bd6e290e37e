"""Gamepads, plugged in at any time, as named buttons. The left stick doubles as the direction pad."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame._sdl2 import controller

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
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: {"left": -1, "right": 1},
    pygame.CONTROLLER_AXIS_LEFTY: {"up": -1, "down": 1},
}
_AXES = {
    **_STICK,
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: {"lt": 1},
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: {"rt": 1},
}
_HAT = {"left": (0, -1), "right": (0, 1), "up": (1, 1), "down": (1, -1)}
# A pad that SDL does not know has only numbers. The commonest order is a start, which remapping can mend.
_GUESSED_BUTTONS = dict(enumerate(("a", "b", "x", "y", "lb", "rb", "lt", "rt", "back", "start", "ls", "rs")))
_FULL_TILT = 32_767
# The gap between the two keeps a stick that rests near the threshold from chattering.
_PRESS_TILT = 15_000
_RELEASE_TILT = 11_000


class _Input(Protocol):
    def pad_button(self, name: str, down: bool) -> None: ...
    def interrupt(self) -> None: ...


class Gamepads:
    def __init__(self, input_queue: _Input, found_unknown: Callable[[str], None]) -> None:
        """`found_unknown` is told the name of each pad whose buttons have to be guessed."""
        controller.init()  # Pads that are already there are announced as added.
        pygame.joystick.init()
        self._input_queue = input_queue
        self._found_unknown = found_unknown
        self._known: list[controller.Controller] = []
        self._unknown: dict[int, pygame.joystick.JoystickType] = {}
        self._rests: dict[tuple[int, int], float] = {}
        """Where each axis of an unknown pad was first seen. A trigger rests at one end."""
        self._held: set[tuple[int, str, str]] = set()
        """Which pad, which kind of control, and the button's name."""

    def handle(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._known = [pad for pad in self._known if pad.attached()]
                self.release()
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                down = event.type == pygame.CONTROLLERBUTTONDOWN
                self._set((event.instance_id, "button", _BUTTONS[event.button]), down)
            case pygame.CONTROLLERAXISMOTION:
                self._tilt(event.instance_id, _AXES.get(event.axis, {}), event.value)
            case _ if getattr(event, "instance_id", None) in self._unknown:
                self._handle_unknown(event)

    def release(self) -> None:
        """Let go of every button, which also pauses a stage."""
        self._held.clear()
        self._input_queue.interrupt()

    def _plug(self, index: int) -> None:
        try:
            if controller.is_controller(index):
                self._known.append(controller.Controller(index))
                return
            pad = pygame.joystick.Joystick(index)
        except (pygame.error, IndexError):
            return  # Pulled out again before it could be opened.
        if pad.get_numbuttons() and pad.get_instance_id() not in self._unknown:  # Not a tilt sensor.
            self._unknown[pad.get_instance_id()] = pad
            self._found_unknown(pad.get_name())

    def _handle_unknown(self, event: pygame.Event) -> None:
        pad = event.instance_id
        match event.type:
            case pygame.JOYDEVICEREMOVED:
                del self._unknown[pad]
                self.release()
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                name = _GUESSED_BUTTONS.get(event.button, f"b{event.button + 1}")
                self._set((pad, "button", name), event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION:
                for name, (axis, sign) in _HAT.items():
                    self._set((pad, "hat", name), event.value[axis] == sign)
            case pygame.JOYAXISMOTION:
                tilt, number = event.value * _FULL_TILT, event.axis + 1
                rest = self._rests.setdefault((pad, event.axis), tilt)
                ends = {f"{number}-": -1, f"{number}+": 1}
                away = {name: sign for name, sign in ends.items() if rest * sign < _PRESS_TILT}
                self._tilt(pad, _STICK.get(event.axis, away), tilt)

    def _tilt(self, pad: int, directions: dict[str, int], tilt: float) -> None:
        for name, sign in directions.items():
            source = (pad, "axis", name)
            self._set(source, tilt * sign > (_RELEASE_TILT if source in self._held else _PRESS_TILT))

    def _set(self, source: tuple[int, str, str], down: bool) -> None:
        name = source[2]
        was_down = self._is_down(name)
        (self._held.add if down else self._held.discard)(source)
        if self._is_down(name) != was_down:
            self._input_queue.pad_button(name, not was_down)

    def _is_down(self, name: str) -> bool:
        return any(held == name for _pad, _kind, held in self._held)
