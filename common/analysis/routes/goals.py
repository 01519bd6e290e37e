"""What a platform map asks the hero to reach."""

from common.analysis.routes.ground import Ground, Target
from common.measures import box_at, subpixels
from common.platformer.device import Aim
from common.platformer.enemy import Placement
from common.platformer.layout import Layout


def key_keepers(layout: Layout) -> list[Placement]:
    return [enemy for enemy in layout.enemies if enemy.row.holds_key]


def places(layout: Layout, ground: Ground) -> dict[int, Target]:
    """By object id: the exits, checkpoints, pickups, boss rooms and other keepers of a key."""
    found = {it.id: ground.touching(it.box) for it in layout.devices if it.aim is not Aim.NOTHING}
    found |= {room.id: ground.inside(room.box) for room in layout.rooms}
    for it in key_keepers(layout):
        if it.lair:
            found[it.lair.id] = ground.inside(it.lair.box)
        else:
            found[it.id] = ground.touching(
                box_at(it.x, it.y, subpixels(it.row.width), subpixels(it.row.height))
            )
    return found


def exits(layout: Layout) -> list[int]:
    """The ids of the places that win the stage at a touch."""
    return [it.id for it in layout.devices if it.aim is Aim.EXIT]


def lairs(layout: Layout) -> list[int]:
    """The ids of the places where the key is won in a fight."""
    return [it.lair.id if it.lair else it.id for it in key_keepers(layout)]
