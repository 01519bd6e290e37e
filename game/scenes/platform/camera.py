"""A camera that looks ahead, keeps still through his own jumps, and stays inside the map or a shut room."""

from common.measures import SUBPIXELS, Box
from common.platformer.state import Stance
from common.platformer.world import World
from game.scene import SCREEN

_LOOK_AHEAD = 32  # Any more, and an enemy behind the hero could shoot from off screen.
_TURN_EASE = 0.04
_FEET_ON_SCREEN = 174
_HIGHEST_FEET, _LOWEST_FEET = 64, 192
_CLIMB_EASE = 0.07
_CARRIED_EASE = 0.12  # Quicker, since he must see what he is being taken towards.
_LAUNCH_RISE = 72  # The most that the view can rise and still show the floor that he was thrown from.
_ROOM_EASE = 0.08
_ROOM_MARGIN = 16


def frame_at(x: float, y: float, bounds: Box) -> tuple[float, float]:
    """The top left of the view at rest on a hero's feet, in pixels. `bounds` is the terrain's."""
    return _inside(x - SCREEN[0] / 2, y - _FEET_ON_SCREEN, bounds)


class Camera:
    def __init__(self, world: World) -> None:
        self._lead = float(world.hero.facing * _LOOK_AHEAD)
        self._footing = self._launched_from = world.hero.motion.y / SUBPIXELS
        self._room = world.shut_room.box if world.shut_room else None
        self._in_room = float(self._room is not None)
        self._before = self._now = self._aim(world)

    def follow(self, world: World) -> None:
        motion = world.hero.motion
        feet = motion.y / SUBPIXELS
        self._lead += (world.hero.facing * _LOOK_AHEAD - self._lead) * _TURN_EASE
        if world.state.stance is not Stance.LAUNCHED or feet > self._launched_from:
            self._launched_from = feet
        if world.state.stance is Stance.LAUNCHED:
            aim = min(max(feet, self._launched_from - _LAUNCH_RISE), feet + _LAUNCH_RISE)
            self._footing += (aim - self._footing) * _CARRIED_EASE
        elif world.state.stance is not Stance.FREE:
            self._footing += (feet - self._footing) * _CARRIED_EASE
        elif motion.grounded or feet > self._footing:
            self._footing += (feet - self._footing) * _CLIMB_EASE
        self._footing = min(
            max(self._footing, feet + _FEET_ON_SCREEN - _LOWEST_FEET), feet + _FEET_ON_SCREEN - _HIGHEST_FEET
        )
        if world.shut_room:
            self._room = world.shut_room.box
        self._in_room += ((world.shut_room is not None) - self._in_room) * _ROOM_EASE
        self._before, self._now = self._now, self._aim(world)

    def hold(self) -> None:
        self._before = self._now

    def at(self, blend: float) -> tuple[float, float]:
        return _between(self._before, self._now, blend)

    def _aim(self, world: World) -> tuple[float, float]:
        motion = world.hero.motion
        x, y = frame_at(motion.x / SUBPIXELS + self._lead, self._footing, world.terrain.bounds)
        # The map's top is open, and a hero up there must not be lost from sight.
        y = min(y, motion.y / SUBPIXELS - _HIGHEST_FEET) if motion.y < world.terrain.bounds[1] else y
        if self._room is None:
            return x, y
        margin = _ROOM_MARGIN * SUBPIXELS
        left, top, right, bottom = self._room
        framed = _inside(x, y, (left - margin, top - margin, right + margin, bottom + 2 * margin))
        return _between((x, y), _inside(*framed, world.terrain.bounds), self._in_room)


def _inside(x: float, y: float, bounds: Box) -> tuple[float, float]:
    """A view kept within bounds. It centres on narrow ones, and stands on the foot of low ones."""
    left, top, right, bottom = (edge / SUBPIXELS for edge in bounds)
    spare = right - left - SCREEN[0]
    x = left + spare / 2 if spare < 0 else min(max(x, left), left + spare)
    return x, min(max(y, top), bottom - SCREEN[1])


def _between(a: tuple[float, float], b: tuple[float, float], share: float) -> tuple[float, float]:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
