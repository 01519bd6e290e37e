"""The player's options, and the versioned file that keeps them.

They are read before the first frame, so they are checked by hand: pydantic takes too long to import.
"""

import json
import time
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from common.errors import InputError
from common.files import read_json, write_atomic
from common.identity import player_folder
from common.text import msg
from game.bindings import BY_LETTER, Action, Bindings, Device
from game.language import LANGUAGES

_VERSION = 2
VOLUMES = range(101)
SPEEDS = range(50, 101)
_VERSION_1_KEYS = {
    "left": ["left", "a"],
    "right": ["right", "d"],
    "up": ["up", "w"],
    "down": ["down", "s"],
    "jump": ["space", "z", "up", "w"],
    "attack": ["x", "j"],
    "confirm": ["enter", "space", "z"],
    "back": ["escape", "backspace", "x"],
    "pause": ["escape", "p"],
    "sheet": ["c"],
    "next_unit": ["tab"],
    "undo": ["u"],
    "faster": ["f"],
    "threats": ["t"],
}


def default_bindings() -> dict[Device, Bindings]:
    return {device: Bindings.default(device) for device in Device}


@dataclass(frozen=True, slots=True)
class Settings:
    music: int = 70
    effects: int = 80
    full_screen: bool = False
    shake: bool = True
    flashing: bool = True
    speed: int = 100
    """Per cent, in stages only."""
    language: str = ""
    """Empty until the player chooses one: the system's is used."""
    bindings: Mapping[Device, Bindings] = field(default_factory=default_bindings)
    fill_screen: bool = False
    """The picture is as large as the window allows, and not only a whole multiple of its size."""
    knows_assists: bool = False
    """The player has called a companion, and needs no more hints."""


_CHOICES: dict[str, range | tuple[object, ...]] = {
    "music": VOLUMES,
    "effects": VOLUMES,
    "full_screen": (False, True),
    "shake": (False, True),
    "flashing": (False, True),
    "speed": SPEEDS,
    "language": ("", *LANGUAGES),
    "fill_screen": (False, True),
    "knows_assists": (False, True),
}


def settings_file() -> Path:
    return player_folder() / "settings.json"


def load_settings() -> tuple[Settings, InputError | None]:
    """The saved options, with the default for whatever is broken, and the first fault found."""
    path, settings = settings_file(), Settings()
    try:
        stored = read_json(path)
    except InputError as error:
        return settings, error if path.exists() else None
    broken = []
    for name, choices in _CHOICES.items():
        default = getattr(settings, name)
        value: Any = stored.get(name, default)
        if type(value) is type(default) and value in choices:
            settings = replace(settings, **{name: value})
        else:
            broken.append(name)
    bindings = default_bindings()
    for device in Device:
        is_old = device is Device.KEYBOARD and stored.get("version", 1) == 1
        rows: Any = stored.get(device, {})
        if read := _read_version_1_keys(rows) if is_old else _read_bindings(rows, bindings[device]):
            bindings[device] = read if Action.ASSIST in rows else read.making_room_for(Action.ASSIST, device)
        else:
            broken.append(device.value)
    fault = InputError(path, msg('"{name}" is not valid', name=broken[0])) if broken else None
    return replace(settings, bindings=bindings), fault


def _read_bindings(stored: object, defaults: Bindings) -> Bindings | None:
    if not isinstance(stored, dict):
        return None
    names = {action: stored.get(action, list(defaults.names[action])) for action in Action}
    for row in names.values():
        if not (isinstance(row, list) and row and all(isinstance(n, str) and n.isprintable() for n in row)):
            return None
    return Bindings({action: tuple(name.lower() for name in row) for action, row in names.items()})


def _read_version_1_keys(stored: object) -> Bindings | None:
    """Version 1 knew keys by their letters, and its keys for up also jumped.

    A player who changed no key gets today's defaults. One who did keeps every key by its letter, since a
    default that moved to its position could land on a key that the player chose.
    """
    defaults = Bindings.default(Device.KEYBOARD)
    if not isinstance(stored, dict):
        return None
    if _VERSION_1_KEYS | stored == _VERSION_1_KEYS:
        return defaults
    if not (old := _read_bindings(_VERSION_1_KEYS | stored, defaults)):
        return None
    names, jump = dict(old.names), old.names[Action.JUMP]
    if set(jump) <= set(_VERSION_1_KEYS["jump"]):  # A key for up stays if the player chose it to jump with.
        names[Action.JUMP] = tuple(name for name in jump if name not in names[Action.UP]) or jump
    return Bindings(
        {action: tuple(BY_LETTER * (len(name) == 1) + name for name in row) for action, row in names.items()}
    )


def save_settings(settings: Settings) -> None:
    """Raises `OSError`, and then the old file is whole."""
    stored = {"version": _VERSION, **asdict(settings)}
    stored |= {device: bindings["names"] for device, bindings in stored.pop("bindings").items()}
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    write_atomic(settings_file(), json.dumps(stored, indent=2).encode() + b"\n", time.sleep)
