"""A bot's knowledge of the terrain: the way to a target by the jumps that best forgive bad timing."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice
from typing import NamedTuple

from common.analysis.bots.plans import Flight, Leap, switches_of
from common.analysis.routes.corridors import Airways, Corridor
from common.analysis.routes.ground import ENDLESS, Ground, Stretch, Target
from common.analysis.routes.leaps import Leaper, Trail, is_harmed, speeding_up
from common.platformer.buttons import Buttons
from common.platformer.movement import Motion, Physics, standing
from common.platformer.stage import Stage
from common.platformer.step import advance
from common.terrain import Terrain

# Ticks early or late, at the first press and at the second. The first pair is a perfect try.
_SLIPS = ((0, 0), (4, 0), (-4, 0), (0, 5), (0, -5), (8, 0), (-8, 0))
_LEAPS_COMPARED = 6
_RESCUES_TRIED = 8
_MOST_STEPS = 200_000
_LONGEST_FLIGHT = 3_000  # ticks
# What a way costs beyond its length, in ticks.
_JUMP_COST, _SECOND_JUMP_COST, _MISS_COST, _FINESSE_COST = 15, 10, 50, 600


class _Rated(NamedTuple):
    leap: Leap
    cost: int


class Guide:
    """It remembers its answers, and none depends on what was asked before."""

    def __init__(self, terrain: Terrain, physics: Physics, stage: Stage | None = None) -> None:
        self.ground = Ground(terrain, physics, stage)
        self._airways = Airways(self.ground)
        self._leaper = Leaper(self._airways, ENDLESS)
        self.arcs = self._airways.arcs
        self._corridors: dict[Stretch, list[Corridor]] = {}
        self._leaps: dict[tuple[Corridor, bool], _Rated | None] = {}
        self._ways: dict[tuple[Stretch, tuple[Target, ...], int, bool], tuple[Leap, ...] | None] = {}

    def way(
        self, start: Stretch, targets: tuple[Target, ...], within: int = ENDLESS, *, tries_hard: bool = True
    ) -> tuple[Leap, ...] | None:
        """The leaps to the nearest of `targets`, if that is `within` so many ticks. Walks are left out."""
        if start in targets:
            return ()
        for thorough in (False, True) if tries_hard and within == ENDLESS else (False,):
            key = start, targets, within, thorough
            if key not in self._ways:
                self._ways[key] = self._search(start, targets, within, thorough=thorough)
            if (way := self._ways[key]) is not None:
                return way
        return None

    def rescues(self, motion: Motion, wanted: Target | None) -> Iterator[Leap]:
        """Ways out of a fall: to `wanted` if possible, else to the nearest ground, the higher the better."""
        corridors = [it for it in self._airways.from_air(motion, {}) if it.target.columns]
        corridors.sort(key=lambda it: (it.target != wanted, abs(it.aim - motion.x) + 2 * it.target.bottom))
        for corridor in corridors[:_RESCUES_TRIED]:
            if trail := next(self._leaper.leaps(motion, corridor, thorough=False), None):
                yield Leap(corridor, 0, motion.x, motion.x, switches_of(it for it, _ in trail.whole()))

    def _search(
        self, start: Stretch, targets: tuple[Target, ...], within: int, *, thorough: bool
    ) -> tuple[Leap, ...] | None:
        """A*, which rates a corridor only when it comes to the top of the heap."""
        run_speed, things, order = self.ground.physics.run_speed, self.ground.by_column(targets), count()
        heap: list[tuple[int, int, int, Stretch, Corridor, Leap | bool]] = []
        came_by: dict[Target, tuple[Stretch, Leap] | None] = {start: None}

        def push(cost: int, source: Stretch, corridor: Corridor, state: Leap | bool) -> None:
            x = corridor.target.middle
            estimate = cost + min(max(it.left - x, x - it.right, 0) for it in targets) // run_speed
            if estimate <= within:
                heappush(heap, (estimate, next(order), cost, source, corridor, state))

        def leave(source: Stretch, cost: int) -> None:
            for corridor in self._ways_out(source, things):
                if corridor.target not in came_by and (thorough or not _is_slalom(corridor)):
                    way = abs(source.middle - corridor.way_in) + abs(corridor.way_in - corridor.target.middle)
                    jumps = _JUMP_COST * bool(corridor.gates) + _SECOND_JUMP_COST * corridor.double
                    push(cost + way // run_speed + jumps, source, corridor, False)

        leave(start, 0)
        while heap and next(order) < _MOST_STEPS:
            _, _, cost, source, corridor, state = heappop(heap)
            target = corridor.target
            if target in came_by:
                continue
            if isinstance(state, Leap):
                came_by[target] = source, state
                if target in targets:
                    return _leaps_to(target, came_by)
                leave(target, cost)
            elif rated := self._rate(corridor, thorough=state):
                push(cost + rated.cost, source, corridor, rated.leap)
            elif thorough and not state:
                push(cost + _FINESSE_COST, source, corridor, True)
        return None

    def _ways_out(self, stretch: Stretch, things: dict[int, list[Target]]) -> list[Corridor]:
        if stretch not in self._corridors:
            self._corridors[stretch] = [
                it for it in self._airways.from_ground(stretch, {}) if it.target.columns
            ]
        corridors = self._corridors[stretch]
        ends = [stretch, *(corridor.target for corridor in corridors)]
        margin = self.ground.physics.run_speed * 4 * self.arcs.both.rise_time
        first = (min(end.left for end in ends) - margin) // self.ground.cell
        last = (max(end.right for end in ends) + margin) // self.ground.cell
        if not any(first <= column <= last for column in things):
            return corridors
        return [it for it in self._airways.from_ground(stretch, things) if it.target != self.ground.void]

    def _rate(self, corridor: Corridor, *, thorough: bool) -> _Rated | None:
        if corridor.is_walk:
            return _Rated(Leap(corridor, 0, corridor.aim, corridor.aim, ()), 0)
        if (corridor, thorough) not in self._leaps:
            self._leaps[corridor, thorough] = self._most_forgiving(corridor, thorough)
        return self._leaps[corridor, thorough]

    def _most_forgiving(self, corridor: Corridor, thorough: bool) -> _Rated | None:
        ground, best = self.ground, None
        direction = corridor.gates[0].direction if corridor.gates else 0
        stretch = ground.stretch_of(corridor.start)
        x = max(stretch.left, min(corridor.aim, stretch.right))
        if direction:
            x = self._leaper.run_up(corridor, direction, long=True)
        if ground.terrain.blocks(ground.physics.body(x, ground.rest(x, stretch))):
            x = ground.threshold(corridor.start.column, 1) + 2 * ground.physics.half_width
        start = standing(x, ground.rest(x, stretch), ground.terrain, ground.physics)
        for trail in islice(self._leaper.leaps(start, corridor, thorough=thorough), _LEAPS_COMPARED):
            leap = self._leap_of(trail, corridor, direction, start)
            if not self._succeeds(leap, start, _SLIPS[0]):
                continue
            slips = [slip for slip in _SLIPS[1:] if len(leap.switches) > (2 if slip[1] else 0)]
            misses = (slip for slip in slips if not self._succeeds(leap, start, slip))
            cost = _MISS_COST * len(list(islice(misses, best.cost // _MISS_COST if best else None)))
            if best is None or cost < best.cost:
                best = _Rated(leap, cost)
            if cost <= _MISS_COST:
                break
        return best

    def _leap_of(self, trail: Trail, corridor: Corridor, direction: int, start: Motion) -> Leap:
        ticks = trail.whole()
        motions = [start, *(motion for _, motion in ticks)]
        # The count begins at the jump, or where he runs off the ledge if that jump is one in the air.
        cue = next((tick for tick, (_, motion) in enumerate(ticks) if motion.jumped == 1), None)
        if cue is None:
            cue = next((tick for tick, (_, motion) in enumerate(ticks) if not motion.grounded), len(ticks))
        mark, switches = motions[cue].x, switches_of(buttons for buttons, _ in ticks[cue:])
        run = min(speeding_up(self.ground.physics), (mark - start.x) * direction)
        behind = mark - direction * run
        if (corridor.way_in - behind) * direction < 0:
            behind = corridor.way_in
        return Leap(corridor, direction, behind, mark, switches)

    def _succeeds(self, leap: Leap, motion: Motion, slips: tuple[int, int]) -> bool:
        state, physics, late = self._leaper.state_of(motion), self.ground.physics, iter(slips)
        flight = Flight.begin(leap, motion, physics, lambda: next(late, 0))
        lowest = leap.corridor.target.bottom + self.arcs.both.peak
        for _ in range(_LONGEST_FLIGHT):
            state = advance(state, Buttons.of(flight.buttons(motion, 0)), self.ground.stage)
            if state.events and is_harmed(state):
                return False
            flight.observe(motion := state.motion)
            if flight.over or motion.y > max(lowest, leap.corridor.start.floor + self.arcs.both.peak):
                break
        return flight.arrived


def _is_slalom(corridor: Corridor) -> bool:
    """Whether it weaves down past a ledge. That is costly to rate, and landing there is easier."""
    above, below = corridor.start.floor, corridor.target.bottom
    turns = len({gate.direction for gate in corridor.gates}) > 1
    return turns and any(above < gate.bottom < below for gate in corridor.gates)


def _leaps_to(target: Target, came_by: dict[Target, tuple[Stretch, Leap] | None]) -> tuple[Leap, ...]:
    leaps = []
    while step := came_by[target]:
        target, leap = step
        if not leap.corridor.is_walk:
            leaps.append(leap)
    return tuple(reversed(leaps))
