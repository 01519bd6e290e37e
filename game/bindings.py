"""What a player can do, and which keys and gamepad buttons do it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from common.text import N_
from game.language import _

BY_LETTER = "letter "
"""Before a key's name: whichever key types that letter, not the key at that position."""


class Action(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    UP = "up"
    DOWN = "down"
    JUMP = "jump"
    ATTACK = "attack"
    ASSIST = "assist"
    CONFIRM = "confirm"
    BACK = "back"
    PAUSE = "pause"
    SHEET = "sheet"
    NEXT_UNIT = "next_unit"
    UNDO = "undo"
    FASTER = "faster"
    THREATS = "threats"


class Device(StrEnum):
    KEYBOARD = "keyboard"
    GAMEPAD = "gamepad"


@dataclass(frozen=True, slots=True)
class Button:
    """A key or a gamepad button, by a name that is the same in every host and on every layout."""

    device: Device
    name: str

    @classmethod
    def key(cls, name: str) -> "Button":
        """From `pygame.key.name(key)` or Qt's `QKeySequence(key).toString()`."""
        name = name.lower()
        return cls(Device.KEYBOARD, _SAME_KEY.get(name, name))

    def label(self, layout: Mapping[str, str]) -> str:
        """What is written on it. `layout` tells what each position of the keyboard types."""
        name = self.name
        if self.device is Device.KEYBOARD:
            name = layout.get(name, name).removeprefix(BY_LETTER)
        if name in _TRANSLATED:
            return _(_TRANSLATED[name])
        return _MARKINGS.get(name) or (name.upper() if len(name) < 3 else name.title())


_SAME_KEY = {
    **{f"{side} {key}": key for side in ("left", "right") for key in ("shift", "ctrl", "alt", "meta")},
    "control": "ctrl",
    "return": "enter",
    "esc": "escape",
    "backtab": "tab",
    "del": "delete",
    "ins": "insert",
    "pgup": "page up",
    "pgdown": "page down",
    "capslock": "caps lock",
}
_MARKINGS = {"left": "←", "right": "→", "up": "↑", "down": "↓", "escape": "Esc", "back": "Select", "ß": "ß"}
_TRANSLATED = {
    "space": N_("Space"),
    "enter": N_("Enter"),
    "backspace": N_("Backspace"),
    "shift": N_("Shift"),
}

# Per action: its keys (by position), then its gamepad buttons (as on an Xbox pad). Prompts show the first.
_DEFAULTS = {
    Action.LEFT: ("left a", "left"),
    Action.RIGHT: ("right d", "right"),
    Action.UP: ("up w", "up"),
    Action.DOWN: ("down s", "down"),
    Action.JUMP: ("space z", "a"),
    Action.ATTACK: ("x j", "x b"),
    Action.ASSIST: ("v k", "y rb"),
    Action.CONFIRM: ("enter space z", "a"),
    Action.BACK: ("escape backspace x", "b"),
    Action.PAUSE: ("escape p", "start"),
    Action.SHEET: ("c", "back"),
    Action.NEXT_UNIT: ("tab", "rb"),
    Action.UNDO: ("u", "x"),
    Action.FASTER: ("f", "rt"),
    Action.THREATS: ("t", "y"),
}
_SPARES = {Device.KEYBOARD: "b n m g h l q e r i o y", Device.GAMEPAD: "lb lt rt rs ls b x a start back"}
_ON_FOOT = {Action.JUMP, Action.ATTACK, Action.ASSIST}
_EVERYWHERE = {Action.LEFT, Action.RIGHT, Action.UP, Action.DOWN, Action.PAUSE, Action.SHEET}


def _clash(one: Action, other: Action) -> bool:
    """Whether some screen listens to both. Back and pause may share: a stage knows which is meant."""
    pair = {one, other}
    if len(pair) == 1 or pair == {Action.BACK, Action.PAUSE}:
        return False
    return bool(pair & _EVERYWHERE) or len(pair & _ON_FOOT) != 1


@dataclass(frozen=True, slots=True)
class Bindings:
    """The buttons of one device. Every action has at least one."""

    names: Mapping[Action, tuple[str, ...]]

    @classmethod
    def default(cls, device: Device) -> "Bindings":
        column = list(Device).index(device)
        return cls({action: tuple(row[column].split()) for action, row in _DEFAULTS.items()})

    def actions(self, name: str) -> frozenset[Action]:
        return frozenset(action for action, names in self.names.items() if name in names)

    def making_room_for(self, action: Action, device: Device) -> "Bindings":
        """For an action that is newer than the player's choices: it gives up the buttons that they use."""
        rivals = (other for other in Action if _clash(action, other))
        taken = {name.removeprefix(BY_LETTER) for rival in rivals for name in self.names[rival]}
        kept = tuple(name for name in self.names[action] if name.removeprefix(BY_LETTER) not in taken)
        spare = tuple(name for name in _SPARES[device].split() if name not in taken)[:1]
        return Bindings({**self.names, action: kept or spare or self.names[action]})

    def rebound(self, action: Action, name: str) -> "Bindings":
        """Give `action` this one button. A rival that loses its only button gets a free one in exchange."""
        names = {**self.names, action: (name,)}
        rivals = [other for other in Action if _clash(action, other) and name in names[other]]
        for rival in rivals:
            names[rival] = tuple(kept for kept in names[rival] if kept != name)
        for rival in rivals:
            if not names[rival]:
                taken = {used for other in Action if _clash(rival, other) for used in names[other]}
                free = [old for old in self.names[action] if old not in taken]
                if not free:
                    return self
                names[rival] = (free[0],)
        return Bindings(names)
