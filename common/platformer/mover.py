"""What every mover shares. A mover takes a composed enemy about, and a row of its own describes it."""

from collections.abc import Iterable
from copy import copy
from typing import Any, ClassVar, Generic, Self, TypeVar

from common.measures import Box
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.threats import Sighting, Threat
from common.platformer.track import Track
from common.tables import PIXELS_A_SECOND, SECONDS, Table, column
from common.terrain import Terrain
from common.text import N_


class MoverRow(Table):
    """A kind adds `kind`, which is its name."""

    TITLE: ClassVar[str]
    DESCRIPTION: ClassVar[str]
    PATROLS: ClassVar[bool] = False
    """It keeps within an object's `patrol_left` and `patrol_right`."""
    USES_WAYPOINTS: ClassVar[bool] = False
    NEEDS_WAYPOINTS: ClassVar[bool] = False
    TURNS_TO_HERO: ClassVar[bool] = True

    @property
    def is_airborne(self) -> bool:
        return True

    @property
    def warning(self) -> float | None:
        """The seconds of wind-up, if the move itself is an attack."""
        return None

    @property
    def leaves_opening(self) -> bool:
        return False

    def create(self) -> "Mover[MoverRow]":
        raise NotImplementedError

    def zone(self, body: Box, terrain: Terrain) -> Box | None:
        """All that its body can cover in one move, if that is an attack and no track shows it."""
        return None

    def threats(self, seen: Sighting, body: Threat, terrain: Terrain) -> Iterable[Threat]:
        """Its body, and where its pose says that the body is about to be."""
        return [body] if seen.tangible else []


class WalkerRow(MoverRow):
    """A kind that may walk or fly."""

    flies: bool = column(N_("Flies"), N_("It needs no floor"), default=False)

    @property
    def is_airborne(self) -> bool:
        return self.flies


Row_co = TypeVar("Row_co", bound=MoverRow, covariant=True)


class Mover(Generic[Row_co]):
    """State is held in plain values and `track`, so that a copy is a separate mover."""

    track: Track | None = None
    pose = "idle"
    """`stunned` is an opening."""
    is_busy = False
    """No attack begins now."""
    is_hidden = False
    """It neither hurts nor can be hurt now."""

    def __init__(self, row: Row_co) -> None:
        self.row = row

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, track=copy(self.track))
        return twin

    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        """From where the enemy is: at its start, or as a phase starts."""

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        """On each tick on which no attack has halted it."""
        raise NotImplementedError

    def on_struck(self) -> None:
        """The hero's blade has hit it, and it lives."""


def speed(default: float) -> Any:
    return column(N_("Speed"), N_("How fast it moves"), 0, 1200, PIXELS_A_SECOND, default=default)


def wait_time(default: float) -> Any:
    return column(N_("Wait"), N_("How long it stays between moves"), 0.05, 60, SECONDS, default=default)


def flee_time() -> Any:
    return column(
        N_("Flees after"), N_("Once struck, it leaves within this time"), 0, 60, SECONDS, default=60
    )


def windup(default: float) -> Any:
    return column(N_("Wind-up"), N_("The warning before each move"), 0, 5, SECONDS, default=default)
