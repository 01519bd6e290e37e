"""What a simulation reports. Sound, particles, notices and `moonspire run` react; rules never do."""

from dataclasses import dataclass
from typing import ClassVar, Literal

Outcome = Literal["running", "won", "lost"]
SWORD, ASSIST = "sword", "assist"
VOID = "void"


@dataclass(frozen=True, slots=True)
class Event:
    NAME: ClassVar[str] = ""
    """What `moonspire run` calls it. An event without a name is for show only."""
    REPORTED: ClassVar[tuple[str, ...]] = ()

    def report(self, **when: int) -> dict[str, object]:
        """The line that `moonspire run` prints, with `tick=` or `round=`."""
        return {"event": self.NAME, **when, **{name: getattr(self, name) for name in self.REPORTED}}


@dataclass(frozen=True, slots=True)
class Damage(Event):
    NAME = "damage"
    REPORTED = ("source", "target", "amount")
    source: str
    target: str
    amount: float
    """The whole blow in HP, even where the target had less."""
    enemy_id: int | None = None
    """On platform stages, the map object that dealt or took it. Names can repeat there."""
    by: str = ""
    """On platform stages: `sword`, `assist`, `touch`, `void`, or what an enemy shot."""

    @property
    def is_blow(self) -> bool:
        """On platform stages, whether it is an enemy that took it."""
        return self.by in (SWORD, ASSIST)


@dataclass(frozen=True, slots=True)
class Heal(Event):
    NAME = "heal"
    REPORTED = ("target", "amount")
    target: str
    amount: float


@dataclass(frozen=True, slots=True)
class Xp(Event):
    NAME = "xp"
    REPORTED = ("target", "amount")
    target: str
    amount: int
    enemy_id: int


@dataclass(frozen=True, slots=True)
class XpShare(Event):
    """What a character gains of another's XP. It goes by its unit's id, since it may not be in the stage."""

    NAME = "xp"
    REPORTED = ("target", "amount")
    target: str
    amount: int


@dataclass(frozen=True, slots=True)
class LevelUp(Event):
    NAME = "level_up"
    REPORTED = ("target", "level")
    target: str
    level: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    NAME = "moved"
    REPORTED = ("source", "x", "y")
    source: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Summoned(Event):
    NAME = "summoned"
    REPORTED = ("source", "target", "x", "y")
    source: str
    target: str
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Defeated(Event):
    NAME = "defeated"
    REPORTED = ("target",)
    target: str
    enemy_id: int | None = None


@dataclass(frozen=True, slots=True)
class End(Event):
    NAME = "end"
    REPORTED = ("outcome", "units")
    outcome: Outcome
    units: dict[str, dict[str, float]]
    """By name: `x`, `y`, `hp`, `level`, `xp` and the unspent `points`."""
