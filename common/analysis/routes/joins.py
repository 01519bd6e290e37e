"""Steers the hero into the very motion in which an earlier route had him, so that the rest of it holds."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from common.analysis.routes.arcs import OPEN_AIR
from common.analysis.routes.ground import Ground
from common.analysis.routes.leaps import BUTTONS
from common.measures import SUBPIXELS
from common.platformer.buttons import Buttons
from common.platformer.movement import Motion, Physics, move

_ROOM = 20 * SUBPIXELS  # To each side of where they are to meet.
_LONGEST = 120  # ticks
_MOST_SPEEDS = 200
_DIRECTIONS = (1, -1, 0)

_Speeds = Mapping[int, Mapping[int, int]]


def is_on_foot(motion: Motion, physics: Physics) -> bool:
    """Whether his place and his speed are all that there is to his motion."""
    return motion == Motion(*motion[:3], grounded=True, coyote=physics.coyote_time)


def joining(motion: Motion, wanted: Motion, ground: Ground) -> list[Buttons] | None:
    """Left and right, to bring `motion` to one that `is_on_foot` on the same floor.

    It takes the floor to be level and bare, so the caller must play the buttons to be sure.
    """
    physics, (middle, y) = ground.physics, wanted[:2]
    speeds, span = _speeds(physics), ground.span_under(middle, y)
    if not (span and motion.grounded and motion.y == y and motion.vx in speeds):
        return None
    x, vx, way_there = motion.x, motion.vx, []
    while abs(middle - x) > _ROOM // 2:
        way_there.append(direction := 1 if middle > x else -1)
        x += (vx := speeds[vx][direction])
        if len(way_there) > 4 * _LONGEST:
            return None
    body, columns = physics.body(middle, y), _ROOM // ground.cell + 2
    first, last = (ground.ledge_end(span, way, columns).column for way in (-1, 1))
    left = max(middle + ground.terrain.slide_x(body, -_ROOM), ground.threshold(first, 1) + 1)
    right = min(middle + ground.terrain.slide_x(body, _ROOM), ground.threshold(last, -1) - 1)
    if not (left <= x <= right and left <= middle <= right):
        return None
    found = _soonest((x - left, vx), (middle - left, wanted.vx), right - left, speeds)
    return None if found is None else [BUTTONS[direction, False] for direction in way_there + found]


def _soonest(start: tuple[int, int], end: tuple[int, int], width: int, speeds: _Speeds) -> list[int] | None:
    """From one place and speed to another. For each tick and speed, a number has a bit for each place."""
    floor, ticks = (1 << width + 1) - 1, [{start[1]: 1 << start[0]}]
    while len(ticks) <= _LONGEST:
        now: dict[int, int] = {}
        for speed, places in ticks[-1].items():
            for after in speeds[speed].values():
                now[after] = now.get(after, 0) | places
        now = {speed: it << speed & floor if speed > 0 else it >> -speed for speed, it in now.items()}
        if now.get(end[1], 0) >> end[0] & 1:
            return _way_to(*end, ticks, speeds)
        ticks.append(now)
    return None


def _way_to(x: int, vx: int, ticks: Sequence[Mapping[int, int]], speeds: _Speeds) -> list[int]:
    directions = []
    for places in reversed(ticks):
        x -= vx
        vx, direction = next(
            (speed, direction)
            for speed in places
            for direction, after in speeds[speed].items()
            if after == vx and places[speed] >> x & 1
        )
        directions.append(direction)
    return directions[::-1]


@lru_cache(maxsize=4)
def _speeds(physics: Physics) -> _Speeds:
    """Every speed that he can run at, and what each direction makes of it in a tick. Empty if too many."""
    speeds: dict[int, dict[int, int]] = {}
    waiting = {0}
    while waiting:
        motion = Motion(OPEN_AIR.cell_width // 2, 0, waiting.pop())
        speeds[motion.vx] = {it: move(motion, BUTTONS[it, False], OPEN_AIR, physics).vx for it in _DIRECTIONS}
        waiting |= {it for it in speeds[motion.vx].values() if it not in speeds}
        if len(speeds) > _MOST_SPEEDS:
            return {}
    return speeds
