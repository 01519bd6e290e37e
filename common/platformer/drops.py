"""What a defeated enemy leaves. It appears where the enemy died, then finds somewhere to rest."""

from typing import NamedTuple

from common.balance import Balance
from common.measures import Box, per_tick, shifted
from common.platformer.device import Aim
from common.platformer.hero import Hero
from common.terrain import Terrain


class Dropped(NamedTuple):
    item: str
    x: int
    y: int
    box: Box
    rest: tuple[int, int]
    within_reach: bool
    """False for what wins the stage, until the hero has stood somewhere from which he can get to it."""
    claim: int | None = None
    """For what restarts must not bring back: its number in `Party.claimed`, or in `Progress.done`."""
    seeks: bool = False
    """It flies to the hero, since he cannot get on without it."""


def leave_drop(item: str, x: int, y: int, terrain: Terrain, balance: Balance) -> Dropped:
    row = balance.pickup(item)
    return resting(
        Dropped(item, x, y, row.box_at(x, y), (x, y), within_reach=row.AIM is not Aim.EXIT), terrain
    )


def resting(drop: Dropped, terrain: Terrain) -> Dropped:
    """Bound for the floor under it. Over the void, or inside a wall, it hovers."""
    # Its corner may be in the slope that its owner walked on.
    sunk = drop.box[2] - drop.box[0] if not terrain.is_even and terrain.blocks(drop.box) else 0
    box = shifted(drop.box, 0, -sunk)
    fall = None if terrain.blocks(box) else terrain.drop(box)
    return drop._replace(rest=(drop.x, drop.y + (0 if fall is None else fall - sunk)))


def drift(drop: Dropped, hero: Hero, terrain: Terrain, balance: Balance) -> Dropped:
    """One tick further towards its rest."""
    if drop.seeks:
        drop = drop._replace(rest=(hero.motion.x, hero.motion.y))
    if (drop.x, drop.y) != drop.rest:
        speed = per_tick(balance.things.drop_speed) + drop.seeks * abs(hero.motion.vx)
        across = max(-speed, min(speed, drop.rest[0] - drop.x))
        down = max(-speed, min(speed, drop.rest[1] - drop.y))
        return drop._replace(x=drop.x + across, y=drop.y + down, box=shifted(drop.box, across, down))
    if not drop.within_reach and hero.motion.grounded:
        # A boss can die inside a wall, over a pit or above a high ledge: its key then floats to the hero.
        rest = drop.rest if _can_walk_to(drop, hero, terrain) else (hero.motion.x, hero.motion.y)
        return drop._replace(rest=rest, within_reach=True)
    return drop


def _can_walk_to(drop: Dropped, hero: Hero, terrain: Terrain) -> bool:
    """Whether the hero, going straight across and then down, lands on it."""
    across = terrain.slide_x(hero.body, drop.x - hero.motion.x)
    above = hero.physics.body(hero.motion.x + across, hero.motion.y)
    return above[0] < drop.box[2] and drop.box[0] < above[2] and terrain.drop(above) == drop.y - hero.motion.y
