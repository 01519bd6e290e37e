"""What may hurt the hero in the next moments, as a player who watches could tell."""

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from common.measures import Box, subpixels
from common.platformer.room import Room
from common.terrain import Terrain

FOR_EVER = 1 << 20
_FURTHEST_FOLLOWED = subpixels(480)


class Foe(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def room(self) -> Room | None: ...


class Threat(NamedTuple):
    """`box` is where it would be now. It hurts from tick `first` to tick `last`, counted from now."""

    box: Box
    vx: int
    vy: int
    damage: float
    first: int = 0
    last: int = FOR_EVER
    enemy: Foe | None = None
    """Set if it is a body, which the sword can strike."""
    hp: int = 0

    def box_at(self, tick: int) -> Box:
        left, top, right, bottom = self.box
        across, down = self.vx * tick, self.vy * tick
        return left + across, top + down, right + across, bottom + down


class Sighting(NamedTuple):
    """An enemy as it was on the screen. It holds none of its timers or dice."""

    foe: Foe
    x: int
    y: int
    facing: int
    pose: str
    posing_for: int
    tangible: bool
    hp: int
    vx: int = 0
    vy: int = 0
    age: int = 0
    """How long ago this was."""
    since: Mapping[str, int] = {}
    """How long before that each pose was last seen to begin."""


def projectile(box: Box, vx: int, vy: int, damage: float, wait: int, terrain: Terrain) -> Threat:
    """One that leaves `box` in `wait` ticks, straight across or straight down."""
    reach = _FURTHEST_FOLLOWED
    way = terrain.slide_x(box, reach if vx > 0 else -reach) if vx else terrain.slide_y(box, reach)
    threat = Threat(box, vx, vy, damage, wait, wait + way // (vx or vy))
    return threat._replace(box=threat.box_at(-wait))
