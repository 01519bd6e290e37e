"""What a platform map asks the hero to reach."""

from common.analysis.routes.ground import Ground, Target
from common.measures import box_at, subpixels
from common.platformer.enemy import Placement
from common.platformer.layout import Layout
from common.vocabulary import CHECKPOINT, KEY, PORTAL, POTION


def key_keepers(layout: Layout) -> list[Placement]:
    return [enemy for enemy in layout.enemies if enemy.row.holds_key]


def places(layout: Layout, ground: Ground) -> dict[int, Target]:
    """By object id: the portals, keys, checkpoints, potions, boss rooms and other keepers of a key."""
    kinds = PORTAL, KEY, CHECKPOINT, POTION
    found = {it.id: ground.touching(it.box) for it in layout.fixtures if it.kind in kinds}
    found |= {room.id: ground.inside(room.box) for room in layout.rooms}
    for it in key_keepers(layout):
        if not it.room:
            found[it.id] = ground.touching(
                box_at(it.x, it.y, subpixels(it.row.width), subpixels(it.row.height))
            )
    return found


def exits(layout: Layout) -> list[int]:
    """The ids of the places that win the stage at a touch."""
    return [it.id for it in layout.fixtures if it.kind in (PORTAL, KEY)]


def lairs(layout: Layout) -> list[int]:
    """The ids of the places where the key is won in a fight."""
    return [it.room.id if it.room else it.id for it in key_keepers(layout)]
