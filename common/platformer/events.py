"""The events of platform stages alone. Positions are feet, in pixels."""

from dataclasses import dataclass, field
from typing import Literal

from common.events import Event
from common.kept import Kept

ShotKind = Literal["skull", "fireball", "column", "breath"]
Item = Literal["potion", "key"]
"""The shots and the pickups that every project has."""


@dataclass(frozen=True, slots=True)
class Shot(Event):
    NAME = "shot"
    REPORTED = ("source", "what")
    source: str
    what: str


@dataclass(frozen=True, slots=True)
class Assisted(Event):
    """She appears beside the hero. Her `Shot` follows."""

    companion: str


@dataclass(frozen=True, slots=True)
class AssistRefused(Event):
    """For want of MP."""

    companion: str


@dataclass(frozen=True, slots=True)
class MpRestored(Event):
    NAME = "mp"
    REPORTED = ("amount",)
    amount: int
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Drop(Event):
    NAME = "drop"
    REPORTED = ("item",)
    item: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Pickup(Event):
    NAME = "pickup"
    REPORTED = ("item",)
    item: str


@dataclass(frozen=True, slots=True)
class CheckpointReached(Event):
    id: int
    name: str
    kept: Kept = field(default_factory=Kept)


@dataclass(frozen=True, slots=True)
class SignalChanged(Event):
    NAME = "signal"
    REPORTED = ("name", "on")
    name: str
    on: bool


@dataclass(frozen=True, slots=True)
class Triggered(Event):
    """The host plays a scene, then a battle, and then goes on. The rules take the battle as won."""

    id: int
    scene: str
    battle: str


@dataclass(frozen=True, slots=True)
class Acted(Event):
    """From `advance` to the world: a device has a part to play that needs HP, dice or the party."""

    id: int
    harm: float = 0
    """The HP that it takes, which routes and bots avoid."""


CueKind = Literal[
    "jump",
    "double_jump",
    "land",
    "swing",
    "portal",
    "column_windup",
    "breath_windup",
    "ghost_appear",
    "ghost_vanish",
    "skull_break",
    "fireball_break",
    "gate_shut",
    "gate_open",
    "boss_roar",
]


@dataclass(frozen=True, slots=True)
class Cue(Event):
    """A moment that deserves a sound or a puff of dust, and changes nothing."""

    kind: str
    """The sound's name: a `CueKind`, or a row's."""
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class ShotBroke(Cue):
    what: str
