"""What a bot means to do with the direction and jump buttons over the next second or so."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from common.analysis.routes.corridors import Corridor, towards
from common.analysis.routes.ground import Span, Target
from common.analysis.routes.leaps import BUTTONS
from common.measures import SUBPIXELS
from common.platformer.movement import Inputs, Motion, Physics

Slip = Callable[[], int]
"""How many ticks late the next press or release is. Early if negative."""


class Leap(NamedTuple):
    """A way along a corridor: from behind `start`, run to `mark`, and there begin to count ticks."""

    corridor: Corridor
    direction: int
    start: int
    mark: int
    switches: tuple[int, ...]
    """The counts at which jump goes down, up, down…"""


def walk_to(start: Span, target: Target) -> Leap:
    corridor = Corridor(start, (), target, target.middle, False)
    return Leap(corridor, 0, corridor.aim, corridor.aim, ())


def switches_of(inputs: Iterable[Inputs]) -> tuple[int, ...]:
    switches: list[int] = []
    for tick, buttons in enumerate(inputs):
        if buttons.jump != len(switches) % 2:
            switches.append(tick)
    return tuple(switches)


def slipped(switches: tuple[int, ...], slip: Slip) -> tuple[int, ...]:
    """Each press slips, and takes with it the release just before it."""
    moved = list(switches)
    for press in range(0, len(moved), 2):
        late = slip()
        for index in range(max(press - 1, 0), len(moved)):
            moved[index] = max(moved[index] + late, moved[index - 1] + 1 if index else moved[index] + late)
    return tuple(moved)


@dataclass(slots=True)
class Flight:
    """A leap under way. The steering follows his eyes, and the jump button is timed."""

    leap: Leap
    physics: Physics
    switches: tuple[int, ...]
    count: int | None = None
    backing: bool = False
    passed: int = 0
    last_x: int | None = None
    has_flown: bool = False
    arrived: bool = False
    over: bool = False
    off_mark: int = 0
    """How far to the right of the corridor's aim he steers while he is in the air."""

    @classmethod
    def begin(cls, leap: Leap, motion: Motion, physics: Physics, slip: Slip) -> "Flight":
        flight = cls(leap, physics, slipped(leap.switches, slip))
        if not motion.grounded:
            # A press that is already due comes at once, after a tick with the button up.
            flight.count = min([0, *(tick - motion.jump_held for tick in flight.switches)])
        is_running = motion.vx * leap.direction == physics.run_speed
        behind = leap.mark if is_running else leap.start
        flight.backing = motion.grounded and (motion.x - behind) * leap.direction > SUBPIXELS
        return flight

    def buttons(self, motion: Motion, facing: int) -> Inputs:
        leap, physics = self.leap, self.physics
        if self.backing:
            direction = towards(motion, leap.start, physics)
            self.backing = (
                direction == -leap.direction or (motion.x - leap.start) * leap.direction > SUBPIXELS
            )
            self.backing &= bool(direction or motion.vx)
            if self.backing:
                return BUTTONS[direction, False]
        direction, self.passed = leap.corridor.steer(motion, self.passed, physics)
        if self.off_mark and not motion.grounded and self.passed == len(leap.corridor.gates):
            direction = towards(motion, leap.corridor.aim + self.off_mark, physics)
        halted, self.last_x = motion.grounded and motion.x == self.last_x, motion.x
        if self.count is None and not (motion.grounded and motion.jump_held):  # A press needs the button up.
            early = min((0, *self.switches))
            to_go = (leap.mark - motion.x) * leap.direction + early * physics.run_speed
            if halted or (leap.direction and to_go <= 0) or not (motion.grounded or motion.coyote > 1):
                self.count = early
        if self.count is None or self.over:
            return BUTTONS[direction, False]
        self.count += 1
        self.over = halted and self.count > max((0, *self.switches)) + 1
        return BUTTONS[direction, bisect_right(self.switches, self.count - 1) % 2 == 1]

    def observe(self, motion: Motion) -> None:
        target = self.leap.corridor.target
        self.has_flown |= not motion.grounded
        self.arrived |= target.holds(motion) and not self.over
        self.over |= self.arrived or (self.has_flown and motion.grounded and not self._is_level(motion))

    def _is_level(self, motion: Motion) -> bool:
        """Whether he has landed on the target's ledge, and has only to walk."""
        corridor = self.leap.corridor
        return corridor.target.top <= motion.y <= corridor.target.bottom and self.passed == len(
            corridor.gates
        )


@dataclass(slots=True)
class Manoeuvre:
    """A move in a fight: make for an x and face one way there, perhaps with a jump or two."""

    x: int
    face: int
    physics: Physics
    switches: tuple[int, ...] = ()
    count: int = 0
    over: bool = False
    rests: bool = False
    """He only lets go. Steering back to `x`, which may be the very brink, could take him over it."""

    def buttons(self, motion: Motion, facing: int) -> Inputs:
        direction = 0 if self.rests else towards(motion, self.x, self.physics)
        if self.face and abs(motion.x - self.x) <= 2 * SUBPIXELS:
            direction = self.face * (facing != self.face)
        self.count += 1
        return BUTTONS[direction, bisect_right(self.switches, self.count - 1) % 2 == 1]

    def observe(self, motion: Motion) -> None:
        self.over = motion.grounded and bool(self.switches) and self.count > self.switches[0] + 1


Plan = Flight | Manoeuvre
