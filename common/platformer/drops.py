"""What a defeated enemy leaves. It appears where the enemy died, then finds somewhere to rest."""

from typing import NamedTuple

from common.balance import Balance
from common.measures import Box, per_tick
from common.platformer.events import Item
from common.platformer.hero import Hero
from common.platformer.layout import fixture_box
from common.terrain import Terrain


class Dropped(NamedTuple):
    item: Item
    x: int
    y: int
    box: Box
    rest: tuple[int, int]
    within_reach: bool
    """False for a key until the hero has stood somewhere from which he can get to it."""


def leave_drop(item: Item, x: int, y: int, terrain: Terrain, balance: Balance) -> Dropped:
    box = fixture_box(item, x, y, balance)
    fall = None if terrain.blocks(box) else terrain.drop(box)
    return Dropped(item, x, y, box, (x, y + (fall or 0)), within_reach=item != "key")


def drift(drop: Dropped, hero: Hero, terrain: Terrain, balance: Balance) -> Dropped:
    """One tick further towards its rest."""
    if (drop.x, drop.y) != drop.rest:
        speed = per_tick(balance.things.drop_speed)
        x = drop.x + max(-speed, min(speed, drop.rest[0] - drop.x))
        y = drop.y + max(-speed, min(speed, drop.rest[1] - drop.y))
        return drop._replace(x=x, y=y, box=fixture_box(drop.item, x, y, balance))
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
