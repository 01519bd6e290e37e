"""The events of platform stages alone. Positions are feet, in pixels."""

from dataclasses import dataclass
from typing import Literal

from common.events import Event

ShotKind = Literal["skull", "fireball", "column", "breath"]
Item = Literal["potion", "key"]


@dataclass(frozen=True, slots=True)
class Shot(Event):
    NAME = "shot"
    REPORTED = ("source", "what")
    source: str
    what: ShotKind


@dataclass(frozen=True, slots=True)
class Drop(Event):
    NAME = "drop"
    REPORTED = ("item",)
    item: Item
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Pickup(Event):
    NAME = "pickup"
    REPORTED = ("item",)
    item: Item


@dataclass(frozen=True, slots=True)
class CheckpointReached(Event):
    id: int
    name: str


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

    kind: CueKind
    x: int
    y: int
