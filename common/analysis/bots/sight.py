"""What a bot knows of its enemies: what was on the screen a moment ago, carried on in straight lines."""

from collections import deque
from typing import NamedTuple

from common.measures import subpixels
from common.platformer.enemy import Placement
from common.platformer.shot import Hazard
from common.platformer.threats import HORIZON, Sighting
from common.platformer.threats import Threat as Threat
from common.platformer.world import World

_HALF_SCREEN = subpixels(240), subpixels(135)


class _Glimpse(NamedTuple):
    tick: int
    enemies: dict[int, tuple[Placement, Sighting]]
    hazards: list[Hazard]


class Sight:
    """Each behaviour and each shot says what it threatens. This adds only the delay."""

    def __init__(self, delay: int) -> None:
        self._glimpses: deque[_Glimpse] = deque(maxlen=delay + 2)
        self._pose_began: dict[int, dict[str, int]] = {}

    def look(self, world: World) -> None:
        tick = world.tick
        enemies = {
            it.id: (it.placement, it.sighting(tick))
            for it in world.enemies
            if on_screen(world, it.x, it.y) or (world.shut_room and it.placement.lair == world.shut_room)
        }
        hazards = [it for it in world.hazards if not it.spent and on_screen(world, it.box[0], it.box[3])]
        self._glimpses.append(_Glimpse(tick, enemies, hazards))

    def threats(self, world: World) -> list[Threat]:
        before, seen = self._glimpses[0], self._glimpses[min(1, len(self._glimpses) - 1)]
        age, shots = world.tick - seen.tick, world.balance.shots
        threats = [
            threat
            for it in seen.hazards
            for threat in shots[it.kind].threats(it, seen.tick, world.terrain, HORIZON)
        ]
        for key, (placement, sighting) in seen.enemies.items():
            began = self._pose_began.setdefault(key, {})
            began[sighting.pose] = seen.tick - sighting.posing_for
            # He feels his own blows land, so he does not wait to see them.
            if now := self._glimpses[-1].enemies.get(key):
                earlier = before.enemies.get(key, (placement, sighting))[1]
                whole = sighting._replace(
                    hp=now[1].hp,
                    vx=sighting.x - earlier.x,
                    vy=sighting.y - earlier.y,
                    age=age,
                    since={pose: seen.tick - tick for pose, tick in began.items()},
                )
                threats += placement.row.threats(whole, world.terrain)
        return [
            it._replace(box=it.box_at(age), first=it.first - age, last=it.last - age)
            for it in threats
            if it.last > age
        ]


def on_screen(world: World, x: int, y: int) -> bool:
    hero = world.hero.motion
    return abs(x - hero.x) <= _HALF_SCREEN[0] and abs(y - hero.y) <= _HALF_SCREEN[1]
