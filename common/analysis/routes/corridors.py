"""Ways through the air that are not plainly too high or too far, and how to steer along one."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import NamedTuple, Self

from common.analysis.routes.arcs import Arcs, Envelope
from common.analysis.routes.ground import ENDLESS, Ground, Span, Stretch, Target
from common.measures import SUBPIXELS
from common.platformer.movement import Motion, Physics
from common.platformer.state import Stance

_CLEARANCE = 2 * SUBPIXELS


class Gate(NamedTuple):
    """The way from one span into the next: past `x`, with the feet between `top` and `bottom`."""

    x: int
    direction: int
    top: int
    bottom: int
    wait: int
    """Where to make for while the feet are not level with it."""


class Corridor(NamedTuple):
    start: Span
    gates: tuple[Gate, ...]
    target: Target
    aim: int
    """Where to make for once past the gates."""
    double: bool
    """Whether it may take the jump in the air."""

    @property
    def is_walk(self) -> bool:
        columns = self.target.columns
        if columns is None or self.gates:
            return False
        return self.target.floor == self.start.floor or self.start.column not in columns

    @property
    def way_in(self) -> int:
        return self.gates[0].x if self.gates else self.aim

    def steer(self, motion: Motion, passed: int, physics: Physics) -> tuple[int, int]:
        """The direction to hold, and the number of gates now passed. He waits at a gate that is not level."""
        x, y = motion.x, motion.y
        for gate_x, direction, top, bottom, wait in self.gates[passed:]:
            if not top <= y <= bottom:
                return towards(motion, wait, physics), passed
            if (x - gate_x) * direction > 0 and gate_x == self.gates[passed].x:
                passed += 1
        return towards(motion, self.aim, physics), passed


def towards(motion: Motion, x: int, physics: Physics) -> int:
    """The direction to hold so as to come to rest at `x` soonest."""
    acceleration, speed, gap = physics.acceleration, motion.vx, x - motion.x
    top_speed = physics.run_speed
    if (
        -top_speed <= speed <= top_speed
        and abs(gap) > top_speed * (top_speed // acceleration + 2) + SUBPIXELS
    ):
        return 1 if gap > 0 else -1  # Too far to think of braking.
    coasting = gap - speed * max(abs(speed) - acceleration, 0) // (2 * acceleration)
    if abs(coasting) <= SUBPIXELS // 2:
        return 0
    direction = 1 if coasting > 0 else -1
    if speed * direction < 0:
        return direction if gap * direction > 0 else 0
    faster = min(abs(speed) + acceleration, physics.run_speed)
    driven = gap - direction * faster * (faster + acceleration) // (2 * acceleration)
    return direction if abs(driven) < abs(coasting) else 0


class _Visit(NamedTuple):
    span: Span
    highest: int
    """The least y that he could have in it."""
    before: "_Visit | None" = None
    direction: int = 0


class Airways:
    """Finds corridors. It errs on the side of hope, since `leaps` has the last word."""

    def __init__(self, ground: Ground) -> None:
        self.ground = ground
        self.arcs = Arcs.of(ground.physics)
        self.visited = 0
        """Spans looked at so far, for a caller with a budget."""
        self.columns_seen = 0, 0
        """The first and the last that the latest question looked at."""
        self._jumps = (False, True) if ground.physics.double_jump_speed else (False,)
        self._launches: dict[int, Arcs] = {}

    def over(self, ground: Ground) -> Self:
        """The same hero on other ground."""
        other = copy(self)
        other.ground = ground
        return other

    def from_ground(self, stretch: Stretch, things: Mapping[int, Sequence[Target]]) -> list[Corridor]:
        """To other stretches, the void and `things`, which are filed by column."""
        spans = self.ground.spans_of(stretch)
        self.columns_seen = (spans[0].column, spans[-1].column) if spans else (0, 0)
        corridors = list(self._walks(spans)) if spans else []
        for double in self._jumps:
            corridors += self._from(spans, stretch.floor, things, self.arcs, double, standing=True)
        return corridors

    def from_air(
        self, motion: Motion, things: Mapping[int, Sequence[Target]], stance: Stance = Stance.FREE
    ) -> list[Corridor]:
        spans, arcs = self.ground.spans_round(motion.x, motion.y), self.arcs
        self.columns_seen = (motion.x // self.ground.cell,) * 2
        if stance is Stance.LAUNCHED:
            if motion.vy not in self._launches:
                self._launches[motion.vy] = arcs.after_launch(motion.vy, self.ground.physics)
            arcs = self._launches[motion.vy]
        return [
            it for double in self._jumps for it in self._from(spans, motion.y, things, arcs, double, False)
        ]

    def _walks(self, spans: list[Span]) -> Iterator[Corridor]:
        for end, direction in (spans[0], -1), (spans[-1], 1):
            if beside := self.ground.next_on_foot(end, direction):
                stretch = self.ground.stretch_of(beside)
                yield Corridor(
                    end, (), stretch, self._aim(_Visit(beside, 0, None, direction), stretch), False
                )

    def _from(
        self,
        spans: list[Span],
        y: int,
        things: Mapping[int, Sequence[Target]],
        arcs: Arcs,
        double: bool,
        standing: bool,
    ) -> Iterator[Corridor]:
        envelope = arcs.both if double else arcs.first
        starts = [_Visit(span, max(span.top, y - envelope.peak)) for span in spans]
        yield from self._arrivals(starts, things, double, landing=not standing)
        risen = [it for start in starts for it in self._rising(start, y - envelope.peak)]
        yield from self._arrivals(risen, things, double, landing=True)
        for start in starts + risen:
            for direction in -1, 1:
                if visits := self._spread(start, direction, y, envelope, double, standing):
                    columns = *self.columns_seen, *(it.span.column for it in visits)
                    self.columns_seen = min(columns), max(columns)
                    yield from self._arrivals(visits, things, double, landing=True)

    def _rising(self, visit: _Visit, highest: int) -> Iterator[_Visit]:
        """The spans that he enters by going up through one-way floors."""
        while (above := self.ground.above(visit.span)) and highest <= above.floor:
            yield (visit := _Visit(above, max(above.top, highest), visit, visit.direction))

    def _spread(
        self, start: _Visit, direction: int, y: int, envelope: Envelope, double: bool, standing: bool
    ) -> list[_Visit]:
        """The spans that one flight might enter, nearest first, when it leaves `start` by one side."""
        ground, cell = self.ground, self.ground.cell
        rebound = max(self.arcs.second.peak, 0) if double else 0
        slack = ground.body_columns * cell - 2 * ground.physics.half_width
        visits: list[_Visit] = []
        seen = {start.span: -ENDLESS}
        # Each step holds: where from, which way, how far he has flown, the highest that he must have been,
        # and the highest that he can still go after ducking under something.
        steps = deque([(start, direction, slack - cell, y, -2 * ENDLESS)])
        while steps:
            visit, heading, flown, has_been, limit = steps.popleft()
            column, _, floor = visit.span
            reach = max(y - envelope.height(flown), limit)
            for span in ground.spans(column + heading):
                self.visited += 1
                if span.top > floor:
                    break
                highest = span.top if span.top > reach else reach
                if highest > span.floor or visit.highest > span.floor or highest > floor:
                    continue
                if highest >= seen.get(span, ENDLESS) or (standing and ground.on_one_ledge(start.span, span)):
                    continue
                seen[span] = highest
                visits.append(entered := _Visit(span, highest, visit, heading))
                if span.floor == ENDLESS and highest > ground.void.top:
                    continue
                dip = span.top - rebound - self._late_jump(flown) if span.top > has_been else limit
                state = min(has_been, span.floor), max(limit, dip)
                steps.append((entered, heading, flown + cell, *state))
                steps.append((entered, -heading, flown + cell - slack, *state))
                for risen in self._rising(entered, max(reach, state[1])) if span.top > reach else ():
                    if risen.highest < seen.get(risen.span, ENDLESS):
                        seen[risen.span] = risen.highest
                        visits.append(risen)
                        steps.append(
                            (risen, heading, flown + cell, min(has_been, risen.span.floor), state[1])
                        )
        return visits

    def _late_jump(self, flown: int) -> int:
        physics = self.ground.physics
        return self.arcs.first.peak if flown <= physics.run_speed * physics.coyote_time else 0

    def _arrivals(
        self, visits: list[_Visit], things: Mapping[int, Sequence[Target]], double: bool, landing: bool
    ) -> Iterator[Corridor]:
        ground, found = self.ground, set()
        for visit in visits:
            span = visit.span
            targets = [
                it
                for it in things.get(span.column, ())
                if visit.highest <= it.bottom
                and it.top <= span.floor
                # From beside a ledge he is not on it, and a corridor with no gates would pass for a walk.
                and (it.columns is None or span.column in it.columns)
            ]
            if landing:
                targets.append(ground.stretch_of(span) if ground.is_floored(span) else ground.void)
            for target in targets:
                if (target, visit.direction) not in found:
                    found.add((target, visit.direction))
                    yield self._corridor(visit, target, double)

    def _corridor(self, last: _Visit, target: Target, double: bool) -> Corridor:
        gates: list[Gate] = []
        visit, top = last, last.span.top
        while earlier := visit.before:
            span, before = visit.span, earlier.span
            if span.column == before.column:  # He rises through a floor, and may as well enter above it.
                visit = earlier
                continue
            x = self.ground.threshold(span.column, visit.direction)
            wait = x + visit.direction * (_CLEARANCE if self._is_chute(earlier, span) else -_CLEARANCE)
            top = max(top, self.ground.ceiling(before) if self.ground.terrain.pieces else before.top)
            gate = Gate(x, visit.direction, top, min(span.floor, before.floor), wait)
            if gates and gates[-1][1:4] == gate[1:4]:
                gates.pop()
            gates.append(gate)
            visit, top = earlier, before.top
        return Corridor(visit.span, tuple(reversed(gates)), target, self._aim(last, target), double)

    def _is_chute(self, visit: _Visit, onward: Span) -> bool:
        """Whether he must drop down a single column to get on. Leaning on its far wall lines him up."""
        if visit.before is None or onward.column == visit.before.span.column:
            return False
        brink = visit.before.span.floor
        return brink < onward.top and self.ground.span_at(onward.column, brink) is None

    def _aim(self, visit: _Visit, target: Target) -> int:
        ground, span, direction = self.ground, visit.span, visit.direction
        width = 2 * ground.physics.half_width
        entry = ground.threshold(span.column, direction or 1)
        aim = entry + (direction or 1) * (width + ground.cell // 2 if direction else width)
        if target.columns is None:
            inset = min(width // 2, (target.right - target.left) // 2)
            aim = max(target.left + inset, min(aim, target.right - inset))
            return self._clear_of_overhangs(aim, visit, target)
        if direction:
            end = ground.ledge_end(span, direction, ground.body_columns + 1)
            beyond = ground.span_at(end.column + direction, end.floor)
            if beyond and beyond.floor > end.floor and not ground.next_on_foot(end, direction):
                brink = ground.threshold(beyond.column, direction)
                return min(aim, brink) if direction > 0 else max(aim, brink)
        return aim

    def _clear_of_overhangs(self, aim: int, visit: _Visit, target: Target) -> int:
        """To touch a thing from a hole in the ceiling, he must not stray under its rim."""
        ground, span = self.ground, visit.span
        for side in -1, 1:
            for column in range(span.column + side, span.column + side * (ground.body_columns + 2), side):
                rim = ground.threshold(column, side)
                if (aim - rim) * side <= 0:
                    break
                beside = next((it for it in ground.spans(column) if it.floor >= visit.highest), None)
                if beside and target.bottom < beside.top <= span.floor and target.left <= rim <= target.right:
                    return rim
        return aim
