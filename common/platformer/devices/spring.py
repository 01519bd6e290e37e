"""A spring launches a hero who lands on it or walks into it."""

from collections.abc import Iterable
from typing import Literal

from common.measures import subpixels
from common.pieces import Point
from common.platformer.device import Handle, Link, Look, Site, Surroundings
from common.platformer.device_row import Placed, PointRow
from common.platformer.movement import launch_speed
from common.platformer.state import StageState, Stance
from common.tables import PIXELS, column
from common.text import N_

_SHOWN_FIRING = 20  # ticks


class SpringRow(PointRow):
    DESCRIPTION = N_("Launches the hero")

    kind: Literal["spring"]
    height: float = column(N_("Height"), N_("How high above its foot it throws the hero"), 1, 2000, PIXELS)

    def create(self, site: Site) -> "Spring":
        return Spring(site, self)


class Spring(Placed[SpringRow]):
    MOVES_HERO = True

    @property
    def apex(self) -> Point:
        return self.x, self.y - subpixels(self.row.height)

    def touch(self, state: StageState, before: StageState, stage: Surroundings) -> StageState:
        motion, gravity = state.motion, self.physics.gravity
        if motion.vy < 0 or motion.y <= self.apex[1]:
            return state
        # Gravity acts before the first tick of the rise.
        speed = launch_speed(motion.y - self.apex[1], gravity) + gravity
        thrown = motion._replace(vy=-speed, grounded=False, coyote=0, buffered=0, double_jump_ready=True)
        return self.acting(
            state._replace(motion=thrown, stance=Stance.LAUNCHED), state.progress, self.row.sound
        )

    def links(self) -> Iterable[Link]:
        yield Link(self.physics.feet_touching(self.box))

    def looks(self, state: StageState) -> Iterable[Look]:
        fired = state.progress.acted.get(self.id, -_SHOWN_FIRING)
        return self._look("fire", fired) if state.tick - fired < _SHOWN_FIRING else self._look("idle")

    def travel(self) -> tuple[Point, ...]:
        return (self.x, self.y), self.apex

    def handles(self) -> Iterable[Handle]:
        yield Handle(self.apex, (self.x, self.y), up="height")
