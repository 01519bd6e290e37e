from types import SimpleNamespace

import pygame
import pytest

from game.bindings import Action, Device
from game.controls import InputQueue
from game.gamepads import Gamepads
from game.settings import default_bindings


class Pad:
    """One that SDL has no mapping for."""

    def __init__(self):
        self.input_queue, self.notices = InputQueue(default_bindings()), []
        self._gamepads = Gamepads(self.input_queue, self.notices.append)
        self.send(pygame.JOYDEVICEADDED, device_index=0)

    def send(self, kind, **fields):
        self._gamepads.handle(pygame.Event(kind, {"instance_id": 7, **fields}))
        return self.input_queue.tick()


@pytest.fixture
def pad(monkeypatch):
    stick = SimpleNamespace(get_instance_id=lambda: 7, get_name=lambda: "Odd pad", get_numbuttons=lambda: 14)
    monkeypatch.setattr("game.gamepads.controller.is_controller", lambda _index: False)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _index: stick)
    return Pad()


def test_an_unknown_pad_is_announced_and_plays(pad):
    assert pad.notices == ["Odd pad"]
    assert pad.send(pygame.JOYHATMOTION, hat=0, value=(-1, 1)).held == {"left", "up"}
    assert not pad.send(pygame.JOYHATMOTION, hat=0, value=(0, 0)).held
    assert pad.send(pygame.JOYAXISMOTION, axis=1, value=0.9).pressed == {"down"}
    assert pad.send(pygame.JOYBUTTONDOWN, button=0).held == {"down", "jump", "confirm"}
    pulled_out = pad.send(pygame.JOYDEVICEREMOVED)
    assert (pulled_out.interrupted, pulled_out.held) == (True, set())


def test_any_button_or_trigger_of_an_unknown_pad_can_be_bound(pad):
    assert pad.send(pygame.JOYBUTTONDOWN, button=12).button.name == "b13"
    assert pad.send(pygame.JOYAXISMOTION, axis=4, value=-1).button is None  # At rest.
    trigger = pad.send(pygame.JOYAXISMOTION, axis=4, value=1).button
    assert pad.send(pygame.JOYAXISMOTION, axis=4, value=-1).button is None
    bindings = pad.input_queue.bindings
    bindings[Device.GAMEPAD] = bindings[Device.GAMEPAD].rebound(Action.JUMP, trigger.name)
    assert pad.send(pygame.JOYAXISMOTION, axis=4, value=1).pressed == {"jump"}


def test_a_known_pad_is_heard_once_on_its_stick_and_direction_pad(pad):
    assert not pad.send(pygame.JOYBUTTONDOWN, instance_id=1, button=0).held
    stick = {"instance_id": 1, "axis": pygame.CONTROLLER_AXIS_LEFTY}
    assert pad.send(pygame.CONTROLLERAXISMOTION, value=-30_000, **stick).pressed == {"up"}
    down = pad.send(pygame.CONTROLLERBUTTONDOWN, instance_id=1, button=pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert (down.pressed, down.held) == ({"down"}, {"up", "down"})
