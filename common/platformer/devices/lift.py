"""A lift is a one-way floor that goes to and fro, and carries the hero."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from math import isqrt
from typing import Literal

from common.limits import MAX_SHAPE_POINTS
from common.measures import SUBPIXELS, Box, around, shifted, subpixels, ticks
from common.pieces import Point
from common.platformer.buttons import NO_BUTTONS, Buttons
from common.platformer.device import Fault, Handle, Link, Look, Site
from common.platformer.device_row import DeviceRow, Placed, Placing
from common.platformer.progress import Progress
from common.platformer.state import StageState, Stance
from common.problems import Severity
from common.tables import PIXELS, SECONDS, Id, column
from common.terrain import Terrain
from common.text import N_, msg

_END_CAP = 16 * SUBPIXELS
_BOARDING_HEIGHT = 8 * SUBPIXELS
_BOARDINGS_APART = 64 * SUBPIXELS
_MOST_SAMPLES = 400


class LiftRow(DeviceRow):
    DESCRIPTION = N_("A platform that goes to and fro, and carries the hero")
    PLACING = Placing.RECTANGLE
    USUAL_SIZE = (48, 8)
    PER_OBJECT = ("path", "signal")
    PATH = "path"

    kind: Literal["lift"]
    dx: float = column(N_("Across"), N_("How far right its far end is"), -20_000, 20_000, PIXELS, default=0)
    dy: float = column(N_("Down"), N_("How far down its far end is"), -20_000, 20_000, PIXELS, default=0)
    period: float = column(N_("Period"), N_("The time there and back"), 0.5, 120, SECONDS)
    path: Id = column(
        N_("Path"), N_("A polyline whose shape it follows instead"), refers_to="object", default=""
    )
    signal: Id = column(N_("Signal"), N_("It runs only while this is on"), refers_to="signal", default="")

    def create(self, site: Site) -> "Lift":
        return Lift(site, self)


class Lift(Placed[LiftRow]):
    MOVES_HERO = STEERS = True
    FELT = False

    def __init__(self, site: Site, row: LiftRow) -> None:
        super().__init__(site, row)
        self.signal, self._period = row.signal, ticks(row.period)
        # Tiled writes 0 for a property of the type "object" that points at nothing.
        self._path = "" if row.path == "0" else row.path
        line = site.objects[self._path].points if self._path in site.objects else ()
        self._line = line if len(line) <= MAX_SHAPE_POINTS else ()
        self._offsets = [(x - line[0][0], y - line[0][1]) for x, y in self._line]
        self._offsets = self._offsets or [(0, 0), (subpixels(row.dx), subpixels(row.dy))]
        legs = (isqrt((x - a) ** 2 + (y - b) ** 2) for (a, b), (x, y) in pairwise(self._offsets))
        self._distances = [0, *accumulate(legs)]
        self._boxes: dict[int, Box] = {}
        # More than he and it can close in a tick. Easing makes its top speed half again its mean.
        hero = self.physics
        own_speed = 4 * self._distances[-1] // self._period
        self._margin = own_speed + hero.half_width + hero.acceleration + hero.fall_gravity + hero.jump_speed
        self.area = around(shifted(self.box, *offset) for offset in self._offsets)

    def may_steer(self, state: StageState, buttons: Buttons) -> bool:
        left, top, right, _ = self.platform(state.progress, state.tick)
        x, y, vx, vy = state.motion[:4]
        near = self._margin + abs(vx) + abs(vy)
        return top - near <= y <= top + near and left - near <= x <= right + near

    def platform(self, progress: Progress, tick: int) -> Box:
        return self._box_at(self._phase(progress, tick))

    def wake(self, state: StageState) -> StageState:
        return state.cued(self.row.sound, self.x, self.y) if self.signal in state.progress.on else state

    def links(self) -> Iterable[Link]:
        half, length = self._period // 2, self._distances[-1]
        stops = min(length // _BOARDINGS_APART + 1, 16)
        out = [bisect_left(range(half), length * n // stops, key=self._gone) for n in range(stops + 1)]
        for phase in dict.fromkeys((*out[:-1], half, *(self._period - it for it in out[1:-1]))):
            left, top, right, _ = self._box_at(phase)
            feet = left, top - _BOARDING_HEIGHT, right, top
            yield Link(feet, rides=(NO_BUTTONS,), duration=self._period, phase=phase)

    def delay(self, link: Link, state: StageState) -> int | None:
        if self.signal and self.signal not in state.progress.on:
            left, top, _, _ = self.platform(state.progress, state.tick)
            is_there = max(abs(left - link.feet[0]), abs(top - link.feet[3])) <= _BOARDINGS_APART // 2
            return 0 if is_there else None
        return ((link.phase or 0) - self._phase(state.progress, state.tick)) % self._period

    def has_worked(self, before: StageState, state: StageState) -> bool:
        left, top, right, _ = self.platform(state.progress, state.tick)
        return state.stance is Stance.RIDING and state.motion.y == top and left <= state.motion.x <= right

    def looks(self, state: StageState) -> Iterable[Look]:
        left, top, right, _ = self.platform(state.progress, state.tick)
        cap = min(_END_CAP, (right - left) // 2)
        if sprite := self.row.sprite:
            yield Look(sprite, "idle", left + cap, top, fill=(left + cap, top, right - cap, top))
            yield Look(sprite, "left", left, top, fill=(left, top, left + cap, top))
            yield Look(sprite, "right", right - _END_CAP, top, fill=(right - cap, top, right, top))

    def travel(self) -> tuple[Point, ...]:
        return tuple((self.x + across, self.box[1] + down) for across, down in self._offsets)

    def handles(self) -> Iterable[Handle]:
        if not self._line:
            start, end = self.travel()
            yield Handle(end, start, across="dx", down="dy")

    def faults(self, terrain: Terrain) -> Iterable[Fault]:
        if self._path and not self._line:
            cause = msg(
                'path: there is no polyline "{name}" of up to {limit:,} points',
                name=self._path,
                limit=MAX_SHAPE_POINTS,
            )
            yield Fault(Severity.ERROR, "missing_path", cause)
        length = self._distances[-1]
        step = max(terrain.cell_width // 2, length // _MOST_SAMPLES)
        boxes = (self._box_after(gone) for gone in (*range(0, length, step), length))
        # Only its top counts, so it may sink into the ground at a stop.
        if any(terrain.blocks((left, top - 1, right, top)) for left, top, right, _ in boxes):
            yield Fault(Severity.WARNING, "lift_through_wall", msg("its way goes through a wall"))

    def _phase(self, progress: Progress, tick: int) -> int:
        if self.signal:
            signal = progress.signals.get(self.signal)
            tick = signal.ticks_on(tick) if signal else 0
        return tick % self._period

    def _gone(self, phase: int) -> int:
        """How far along its way it is. It eases to a halt at each end, which gives time to step on."""
        period, out = self._period, 2 * min(phase, self._period - phase)
        return self._distances[-1] * out * out * (3 * period - 2 * out) // period**3

    def _box_at(self, phase: int) -> Box:
        if phase not in self._boxes:
            self._boxes[phase] = self._box_after(self._gone(phase))
        return self._boxes[phase]

    def _box_after(self, gone: int) -> Box:
        leg = bisect_right(self._distances, gone) - 1
        if leg == len(self._offsets) - 1:
            return shifted(self.box, *self._offsets[leg])
        (x, y), (to_x, to_y) = self._offsets[leg : leg + 2]
        along, length = gone - self._distances[leg], self._distances[leg + 1] - self._distances[leg]
        return shifted(self.box, x + (to_x - x) * along // length, y + (to_y - y) * along // length)
