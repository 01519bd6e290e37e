"""What enemies and companions shoot, and its row in `[shots]`. The sword stops none of it."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, ClassVar, NamedTuple

from common.balance.named import NamedRow
from common.measures import TICKS_A_SECOND, Box, around, per_tick
from common.platformer.bearings import Vector, scaled
from common.platformer.movement import new_tuple
from common.platformer.threats import Threat, along
from common.tables import ACCELERATION, HP, PIXELS, PIXELS_A_SECOND, SECONDS, Colour, column
from common.terrain import Terrain
from common.text import N_

LONGEST_FLIGHT = 10  # seconds


class Hazard(NamedTuple):
    """A projectile, which flies until terrain stops it, or a flame, which burns in place through terrain."""

    box: Box
    kind: str
    """The id of its row."""
    source: str
    source_id: int
    damage: float
    facing: int
    born: int
    vx: int = 0
    vy: int = 0
    burn_time: int = 0
    """Ticks that a flame lasts. 0 for a projectile."""
    spent: bool = False
    """A flame hits once, then burns out harmlessly."""

    def flown(self, terrain: Terrain) -> "Hazard | None":
        """One tick further on, or `None` if terrain is in the way."""
        vx, vy = self.vx, self.vy
        return self.going(vx, vy) if is_clear(self.box, vx, vy, terrain) else None

    def going(self, vx: int, vy: int) -> "Hazard":
        """One tick further on at a new speed, whatever is in the way."""
        (left, top, right, bottom), kind, source, source_id, damage, facing, born, _, _, burn, spent = self
        box = left + vx, top + vy, right + vx, bottom + vy
        return new_tuple(Hazard, (box, kind, source, source_id, damage, facing, born, vx, vy, burn, spent))

    @property
    def middle(self) -> Vector:
        left, top, right, bottom = self.box
        return (left + right) // 2, (top + bottom) // 2


def is_clear(box: Box, vx: int, vy: int, terrain: Terrain) -> bool:
    """Whether a box can go across and then down by so much."""
    if vx and terrain.slide_x(box, vx) != vx:
        return False
    return not vy or terrain.slide_y((box[0] + vx, box[1], box[2] + vx, box[3]), vy) == vy


class ShotRow(NamedRow):
    """A kind adds `kind`, which is its name, and says how it moves."""

    TITLE: ClassVar[str]
    DESCRIPTION: ClassVar[str]
    THROUGH_TERRAIN: ClassVar[bool] = False

    damage: float = column(N_("Damage"), N_("What a hit takes"), 0, 999, HP, default=1)
    width: int = column(N_("Width"), N_("The width of its hit box"), 2, 1024, PIXELS, default=10)
    height: int = column(N_("Height"), N_("The height of its hit box"), 2, 1024, PIXELS, default=10)
    sprite: str = column(
        N_("Sprite"), N_("Its animations, from assets/sprites"), refers_to="sprite", default="fireball"
    )
    sound: str = column(N_("Sound"), N_("What it plays, from assets/sounds"), refers_to="sound", default="")
    shake: float = column(
        N_("Shake"), N_("How far the screen shakes when it is shot"), 0, 16, PIXELS, default=0
    )

    def launched(self, hazard: Hazard, way: Vector, distance: int | None, terrain: Terrain) -> Hazard:
        """As it sets out. `distance` is how far off its target is, if it has one."""
        raise NotImplementedError

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Hazard | None:
        """As it is at `tick`, one later than it was. `None` once it is over. `hero` is his middle."""
        raise NotImplementedError

    def after_hit(self, hazard: Hazard) -> Hazard | None:
        return None

    def path(self, hazard: Hazard, tick: int, terrain: Terrain, hero: Vector) -> Iterator[Box]:
        """Its box on each tick from `tick` on, while the hero stays where he is."""
        flying: Hazard | None = hazard
        for later in range(tick + 1, tick + LONGEST_FLIGHT * TICKS_A_SECOND + 2):
            if flying is None or flying.box[1] > terrain.bounds[3]:
                return
            yield flying.box
            flying = self.moved(flying, later, terrain, hero)

    def threats(self, hazard: Hazard, tick: int, terrain: Terrain, horizon: int) -> Iterable[Threat]:
        """What is left of its flight as seen at `tick`, which may be before it is born."""
        wait = max(hazard.born - tick, 0)
        path = self.path(hazard, tick + wait, terrain, hazard.middle)
        return along(islice(path, horizon), hazard.damage, wait)

    def zone(self, hazard: Hazard, terrain: Terrain, hero: Vector) -> Box:
        """All that it covers from its birth."""
        return around((hazard.box, *self.path(hazard, hazard.born, terrain, hero)))

    @property
    def ending(self) -> tuple[str, str] | None:
        """The sound that it ends with and the colour of its bits, if it breaks."""
        return None


class ProjectileRow(ShotRow):
    """A kind that flies, and is gone once it hits."""

    speed: float = column(N_("Speed"), N_("How fast it flies"), 10, 2000, PIXELS_A_SECOND, default=120)
    break_sound: str = column(
        N_("Break sound"), N_("What it plays when terrain stops it"), refers_to="sound", default=""
    )
    debris: Colour = column(N_("Debris"), N_("The colour of its bits, as #rrggbb"), default="#ffffff")

    def launched(self, hazard: Hazard, way: Vector, distance: int | None, terrain: Terrain) -> Hazard:
        vx, vy = scaled(way, per_tick(self.speed))
        return hazard._replace(vx=vx, vy=vy, facing=(vx > 0) - (vx < 0) or hazard.facing)

    @property
    def ending(self) -> tuple[str, str]:
        return self.break_sound, self.debris


def lifetime(default: float) -> Any:
    return column(
        N_("Lasts"), N_("It is gone after this long"), 0.05, LONGEST_FLIGHT, SECONDS, default=default
    )


def gravity() -> Any:
    return column(N_("Gravity"), N_("How hard it is pulled down"), 15, 5000, ACCELERATION, default=400)
