"""Rolling what an enemy or a candle leaves, making it appear, and the hero's taking it."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from common.balance.loot import Roll
from common.measures import overlap, pixels, subpixels
from common.platformer.drops import Dropped, drift, leave_drop
from common.platformer.events import Drop, Pickup

if TYPE_CHECKING:
    from common.platformer.world import World

_APART = subpixels(14)


class Spoils(NamedTuple):
    """What is to appear at a tick, once its owner's death has played out."""

    tick: int
    owner: int
    rolls: tuple[Roll, ...]
    x: int
    y: int


def roll_loot(world: "World", owner: int, rolls: Iterable[Roll], x: int, y: int, delay: int) -> None:
    if won := tuple(it for it in rolls if it.comes_up(world.seed, owner)):
        spoils = Spoils(world.tick + delay, owner, won, x, y)
        if delay:
            world.spoils += (spoils,)
        else:
            _leave(world, spoils)


def leave_what_is_due(world: "World") -> None:
    due = [it for it in world.spoils if it.tick <= world.tick]
    world.spoils = tuple(it for it in world.spoils if it.tick > world.tick)
    for spoils in due:
        _leave(world, spoils)


def touch_drops(world: "World") -> None:
    x, half_width = world.hero.motion.x, world.hero.physics.half_width
    drops, world.drops = world.drops, []
    for drop in drops:
        is_level = drop.box[0] - half_width < x < drop.box[2] + half_width  # Spares building his box.
        if is_level and world.outcome == "running" and overlap(drop.box, world.hero.body):
            _take(world, drop)
        elif drop.within_reach and not drop.seeks and drop[1:3] == drop.rest:
            world.drops.append(drop)
        else:
            world.drops.append(drift(drop, world.hero, world.terrain, world.balance))


def _leave(world: "World", spoils: Spoils) -> None:
    """The first is where its owner was, and the rest lie to either side in turn."""
    rows, y, left = world.balance.pickup_classes, spoils.y, 0
    for roll in spoils.rolls:
        row, claim = rows.get(roll.item), roll.claim(spoils.owner)
        if row is None or claim in world.party.claimed or claim in world.state.progress.done:
            continue
        aside = (left + 1) // 2 * (_APART if left % 2 else -_APART)
        x = spoils.x + world.terrain.slide_x(row.box_at(spoils.x, y), aside)
        drop = leave_drop(roll.item, x, y, world.terrain, world.balance)
        claimed = claim if row.LASTING or row.CARRIED else None
        world.drops.append(drop._replace(claim=claimed, seeks=claim in world.stage.devices))
        world.report(Drop(roll.item, pixels(x), pixels(y)))
        left += 1


def _take(world: "World", drop: Dropped) -> None:
    row = world.balance.pickup(drop.item)
    progress = row.take(drop.item, world.state.progress)
    if drop.claim is not None and row.LASTING:
        world.party.claimed.add(drop.claim)
    elif drop.claim is not None:
        progress = progress.finishing(drop.claim)
    world.change(world.state.having(progress, Pickup(drop.item)))
    row.give(drop.item, world)
