"""What a bot knows of its enemies: what was on the screen a moment ago, carried on in straight lines."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from common.measures import Box, box_at, per_tick, subpixels, ticks
from common.platformer.behaviours.demon import DemonRow
from common.platformer.behaviours.ghost import GhostRow
from common.platformer.behaviours.imp import ImpRow
from common.platformer.enemy import Placement
from common.platformer.hazards import Hazard
from common.platformer.world import World
from common.terrain import Terrain

_HALF_SCREEN = subpixels(240), subpixels(135)
_FOR_EVER = 1 << 20


class Threat(NamedTuple):
    """`box` is where it would be now. It hurts from tick `first` to tick `last`, counted from now."""

    box: Box
    vx: int
    vy: int
    damage: float
    first: int = 0
    last: int = _FOR_EVER
    enemy: Placement | None = None
    """Set if it is a body, which the sword can strike."""
    hp: int = 0

    def box_at(self, tick: int) -> Box:
        left, top, right, bottom = self.box
        across, down = self.vx * tick, self.vy * tick
        return left + across, top + down, right + across, bottom + down


class _Figure(NamedTuple):
    placement: Placement
    x: int
    y: int
    facing: int
    pose: str
    posing_for: int
    tangible: bool
    hp: int


class _Glimpse(NamedTuple):
    tick: int
    figures: dict[int, _Figure]
    hazards: list[Hazard]


class Sight:
    def __init__(self, delay: int) -> None:
        self._glimpses: deque[_Glimpse] = deque(maxlen=delay + 2)
        self._wound_up_at: dict[int, int] = {}

    def look(self, world: World) -> None:
        figures = {
            it.id: _Figure(
                it.placement, it.x, it.y, it.facing, it.pose, world.tick - it.pose_since, it.tangible, it.hp
            )
            for it in world.enemies
            if on_screen(world, it.x, it.y) or (world.shut_room and it.placement.room == world.shut_room)
        }
        hazards = [it for it in world.hazards if not it.spent and on_screen(world, it.box[0], it.box[3])]
        self._glimpses.append(_Glimpse(world.tick, figures, hazards))

    def threats(self, world: World) -> list[Threat]:
        before, seen = self._glimpses[0], self._glimpses[min(1, len(self._glimpses) - 1)]
        threats = [_shot(hazard, seen.tick, world.terrain) for hazard in seen.hazards]
        for key, figure in seen.figures.items():
            # He feels his own blows land, so he does not wait to see them.
            if now := self._glimpses[-1].figures.get(key):
                earlier = before.figures.get(key, figure)
                threats += _menaces(
                    figure._replace(hp=now.hp), figure.x - earlier.x, figure.y - earlier.y, world
                )
        age = world.tick - seen.tick
        threats += self._breaths_due(seen, age)
        return [
            it._replace(box=it.box_at(age), first=it.first - age, last=it.last - age)
            for it in threats
            if it.last > age
        ]

    def _breaths_due(self, seen: _Glimpse, age: int) -> Iterator[Threat]:
        """He has learnt a demon's rhythm: one at rest that has not breathed lately is about to."""
        for key, figure in seen.figures.items():
            row = figure.placement.row
            if not isinstance(row, DemonRow):
                continue
            if figure.pose == "windup":
                self._wound_up_at[key] = seen.tick - figure.posing_for
            elif figure.pose in ("idle", "entrance"):
                due = self._wound_up_at.get(key, -_FOR_EVER) + ticks(row.breath_every) - seen.tick
                wait = max(due, 0) + ticks(row.windup_time)
                box = row.breath_at(figure.x, figure.y, figure.facing)
                yield Threat(box, 0, 0, row.breath_damage, wait, wait + age + ticks(row.breath_time))


def on_screen(world: World, x: int, y: int) -> bool:
    hero = world.hero.motion
    return abs(x - hero.x) <= _HALF_SCREEN[0] and abs(y - hero.y) <= _HALF_SCREEN[1]


def _shot(hazard: Hazard, tick: int, terrain: Terrain) -> Threat:
    if hazard.burn_time:
        return Threat(hazard.box, 0, 0, hazard.damage, last=hazard.born + hazard.burn_time - tick)
    return _projectile(hazard.box, hazard.vx, hazard.vy, hazard.damage, 0, terrain)


def _projectile(box: Box, vx: int, vy: int, damage: float, wait: int, terrain: Terrain) -> Threat:
    """One that leaves `box` in `wait` ticks."""
    reach = 2 * _HALF_SCREEN[0]
    way = terrain.slide_x(box, reach if vx > 0 else -reach) if vx else terrain.slide_y(box, reach)
    threat = Threat(box, vx, vy, damage, wait, wait + way // (vx or vy))
    return threat._replace(box=threat.box_at(-wait))


def _menaces(figure: _Figure, vx: int, vy: int, world: World) -> Iterator[Threat]:
    """Its body, and whatever its wind-up promises to a player who has met its kind before."""
    placement, x, y, facing, pose, posing_for, tangible, hp = figure
    row, terrain = placement.row, world.terrain
    body = box_at(x, y, subpixels(row.width), subpixels(row.height))
    if tangible or pose == "entrance":
        yield Threat(body, vx, vy, row.touch, enemy=placement, hp=hp)
    if isinstance(row, GhostRow):
        wait = ticks(row.warning_time) - posing_for
        if pose == "appear":
            yield Threat(body, vx, vy, row.touch, wait, enemy=placement, hp=hp)
        elif pose == "windup":
            skull = box_at(x + vx * wait, y, subpixels(row.skull_width), subpixels(row.skull_height))
            yield _projectile(skull, 0, per_tick(row.skull_speed), row.skull_damage, wait, terrain)
    elif isinstance(row, DemonRow) and pose == "windup":
        wait = ticks(row.windup_time) - posing_for
        yield Threat(
            row.breath_at(x, y, facing), 0, 0, row.breath_damage, wait, wait + ticks(row.breath_time)
        )
    elif isinstance(row, ImpRow):
        wait = ticks(row.windup_time) - posing_for
        if pose == "column_windup":
            yield Threat(row.column_at(x, y), 0, 0, row.column_damage, wait, wait + ticks(row.column_time))
        elif pose == "windup":
            speed = facing * per_tick(row.fireball_speed)
            yield _projectile(row.fireball_at(x, y), speed, 0, row.fireball_damage, wait, terrain)
