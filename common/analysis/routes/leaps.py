"""Tries the jump button along a corridor, tick by tick, with the game's own step."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from common.analysis.routes.arcs import Envelope
from common.analysis.routes.corridors import Airways, Corridor, towards
from common.interruption import stop_if_unwanted
from common.measures import SUBPIXELS
from common.platformer.buttons import Buttons
from common.platformer.events import Acted
from common.platformer.movement import Inputs, Motion, Physics
from common.platformer.progress import Progress
from common.platformer.state import StageState, Stance
from common.platformer.step import advance

BUTTONS = {
    (direction, jump): Buttons(direction < 0, direction > 0, jump)
    for direction in (-1, 0, 1)
    for jump in (False, True)
}
# A thorough search takes flights that come this near each other for the same flight.
_SAME_PLACE = 2 * SUBPIXELS
_SAME_SPEED = SUBPIXELS // 2
_LONGEST_TRAIL = 20_000  # Ticks. With an extreme table, the steering might never settle.
_FIRST_LAP = 16
_LONGEST_CARRIED = 240  # Ticks off his own legs: a device might never let him go.


class OutOfBudget(Exception):
    """The search has stepped the hero as often as it may."""


class _Care(NamedTuple):
    """How many ticks apart the tries are, and how many there are at most."""

    take_offs: tuple[int, int]
    releases: tuple[int, int]
    second_jumps: tuple[int, int]
    steps: int
    """Of the hero, in all. Without it, a few hopeless corridors cost more than the rest of a map."""


_QUICK = _Care((5, 5), (6, 2), (7, 4), steps=1_500)
_THOROUGH = _Care((1, 120), (2, 12), (2, 60), steps=20_000)


@dataclass(slots=True)
class Trail:
    """Ticks with jump either held or not. It branches from `before` after `fork` of that one's ticks."""

    before: "Trail | None"
    fork: int
    motions: list[Motion]
    """One more than `inputs`: the first is where it starts."""
    passed: list[int]
    inputs: list[Inputs] = field(default_factory=list)
    arrived: bool = False
    cramped: bool = False
    """It met a ceiling, so a lower jump might do better."""
    states: list[StageState] = field(default_factory=list)
    """One for each of `motions`."""

    @classmethod
    def at(cls, state: StageState, before: "Trail | None" = None, fork: int = 0) -> "Trail":
        return cls(before, fork, [state.motion], [before.passed[fork] if before else 0], states=[state])

    def ticks(self) -> list[StageState]:
        """The state after each tick from the start of the search."""
        ticks, trail = self.states[1:], self
        while trail.before:
            ticks[:0] = trail.before.states[1 : trail.fork + 1]
            trail = trail.before
        return ticks

    def whole(self) -> list[tuple[Inputs, Motion]]:
        """Each tick from the start of the search, with the motion that it leads to."""
        return [(state.buttons, state.motion) for state in self.ticks()]


def is_harmed(state: StageState) -> bool:
    return any(isinstance(event, Acted) and event.harm for event in state.events)


def speeding_up(physics: Physics) -> int:
    """A distance in which the hero surely reaches full speed."""
    return physics.run_speed * (physics.run_speed // physics.acceleration + 1)


class Leaper:
    def __init__(self, airways: Airways, budget: int) -> None:
        self.airways = airways
        self.stage = airways.ground.stage
        self._budget = budget
        self.steps = 0
        self.found = 0
        """Leaps so far."""
        self.extent: tuple[int, ...] = 0, 0
        """The least and the greatest x that the tries have looked at. A caller may begin it anew."""

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps + self.airways.visited > self._budget:
            raise OutOfBudget
        stop_if_unwanted()

    def cover(self, *xs: int) -> None:
        self.extent = min(self.extent[0], *xs), max(self.extent[1], *xs)

    def step(self, state: StageState, buttons: Buttons) -> StageState:
        """One tick, paid for and covered."""
        state = advance(state, buttons, self.stage)
        if not self.extent[0] <= state.motion.x <= self.extent[1]:
            self.cover(state.motion.x)
        self.spend(1)
        return state

    def state_of(self, motion: Motion) -> StageState:
        """With the terrain as the ground has it, and nothing else under way."""
        terrain = self.airways.ground.terrain
        return StageState(motion, Progress(open=terrain.open, shut=terrain.room))

    def leaps(self, motion: Motion | StageState, corridor: Corridor, *, thorough: bool) -> Iterator[Trail]:
        """The ways found from `motion` to the corridor's target, the most natural first."""
        state = motion if isinstance(motion, StageState) else self.state_of(motion)
        for start in self._starts(state, corridor, thorough):
            for trail in _Search(self, corridor, thorough).run(start):
                self.found += 1
                yield trail

    def run_up(self, corridor: Corridor, direction: int, *, long: bool) -> int:
        """Where to start so as to meet the way in at full speed or, if `long`, at the top of a jump."""
        ground, arcs = self.airways.ground, self.airways.arcs
        rise_time = (arcs.both if corridor.double else arcs.first).rise_time
        distance = speeding_up(ground.physics) + long * ground.physics.run_speed * rise_time * 3 // 2
        ground.spans(corridor.start.column)  # A remembered corridor may start where nothing is read yet.
        end = ground.ledge_end(corridor.start, -direction, distance // ground.cell + 1)
        self.cover(corridor.start.column * ground.cell, end.column * ground.cell)
        brink = ground.threshold(end.column, direction) + direction * ground.physics.half_width // 2
        return corridor.way_in - direction * min(distance, (corridor.way_in - brink) * direction)

    def _starts(self, state: StageState, corridor: Corridor, thorough: bool) -> Iterator[Trail]:
        """From where he is, if he is behind the way in, and from further back."""
        here, motion = Trail.at(state), state.motion
        if not motion.grounded or state.stance is not Stance.FREE or corridor.is_walk:
            yield here
            return
        direction = corridor.gates[0].direction if corridor.gates else 1 if corridor.aim > motion.x else -1
        back = self.run_up(corridor, direction, long=thorough)
        if (corridor.way_in - motion.x) * direction >= 0 and not thorough:
            yield here
            if (back - motion.x) * direction >= 0:
                return
        yield self._walk_back(state, back, direction)

    def _walk_back(self, state: StageState, x: int, direction: int) -> Trail:
        trail, motion = Trail.at(state), state.motion
        while (motion.x - x) * direction > 0 and len(trail.inputs) < _LONGEST_TRAIL:
            inputs = BUTTONS[towards(motion, x, self.stage.physics), False]
            state = advance(state, inputs, self.stage)
            if (
                state.motion == motion
                or state.stance is not Stance.FREE
                or (state.events and is_harmed(state))
            ):
                break
            trail.inputs.append(inputs)
            trail.motions.append(motion := state.motion)
            trail.states.append(state)
            trail.passed.append(0)
            self.spend(1)
            if not motion.grounded:
                break
        self.cover(min(trail.motions).x, max(trail.motions).x, state.motion.x)
        return trail


class _Search:
    """The corridor does the steering, so only the jump button branches."""

    def __init__(self, leaper: Leaper, corridor: Corridor, thorough: bool) -> None:
        self._leaper, self._corridor = leaper, corridor
        self._ground, self._arcs = leaper.airways.ground, leaper.airways.arcs
        self._care = _THOROUGH if thorough else _QUICK
        self._steps_left = self._care.steps
        self._seen: set[tuple[int, ...]] | None = set() if thorough else None

    def run(self, start: Trail) -> Iterator[Trail]:
        corridor, physics = self._corridor, self._ground.physics
        run = self._follow(start, len(start.inputs), jump=False)
        if run.arrived:
            yield run
        envelope = self._arcs.both if corridor.double else self._arcs.first
        natural = corridor.way_in
        if corridor.gates:
            _, direction, _, bottom, _ = corridor.gates[0]
            climb = bottom < corridor.start.floor
            natural -= direction * (physics.run_speed * self._arcs.first.rise_time // 2 if climb else 0)
        furthest = physics.run_speed * (envelope.rise_time * 2 + physics.coyote_time) + self._ground.cell
        take_offs = [
            tick
            for tick, motion in enumerate(run.motions)
            if (motion.grounded or motion.coyote)
            and abs(motion.x - natural) <= furthest
            and self._might_arrive(run, tick, envelope)
        ]
        best = min(take_offs, key=lambda tick: abs(run.motions[tick].x - natural), default=0)
        for tick in _spaced(take_offs, best, *self._care.take_offs):
            for trail in self._jumps(run, tick):
                yield from self._and_second_jumps(trail)
        if not run.arrived:
            yield from self._and_second_jumps(run)
            yield from self._hopping_over_springs(run)

    def _hopping_over_springs(self, trail: Trail) -> Iterator[Trail]:
        """He jumps each one that he would walk into, since it may throw him into spikes."""
        lead = self._arcs.first.rise_time * 2 // 3
        while not trail.arrived:
            launch = next((tick for tick, it in enumerate(trail.states) if it.stance is Stance.LAUNCHED), 0)
            if launch <= lead or self._steps_left <= 0 or not trail.motions[launch - lead].grounded:
                return
            trail = self._follow(trail, launch - lead, jump=True)
        yield trail

    def _and_second_jumps(self, trail: Trail) -> Iterator[Trail]:
        if trail.arrived:
            yield trail
        elif self._corridor.double:
            motions = trail.motions
            ticks = [
                tick
                for tick, it in enumerate(motions)
                if it.double_jump_ready
                and not (it.grounded or it.coyote or it.stunned > 1)
                and self._might_arrive(trail, tick, self._arcs.second)
            ]
            apex = min(ticks, key=lambda tick: motions[tick].y, default=0)
            for tick in _spaced(ticks, apex, *self._care.second_jumps):
                yield from (second for second in self._jumps(trail, tick) if second.arrived)

    def _jumps(self, before: Trail, fork: int) -> Iterator[Trail]:
        """A held jump and then, if that was cramped, ones cut short."""
        if self._steps_left <= 0:
            return
        yield (held := self._follow(before, fork, jump=True))
        if held.cramped:
            cut_speed = self._ground.physics.cut_speed
            rising = [
                tick for tick, it in enumerate(held.motions) if tick and it.jump_held and it.vy < -cut_speed
            ]
            for tick in _spaced(rising, 0, *self._care.releases):
                yield self._follow(held, tick, jump=False)

    def _might_arrive(self, trail: Trail, tick: int, envelope: Envelope) -> bool:
        x, y = trail.motions[tick][:2]
        target, margin = self._corridor.target, self._ground.physics.run_speed
        return y - envelope.height(max(target.left - x, x - target.right) - margin) <= target.bottom and all(
            y - envelope.height(abs(gate.x - x) - margin) <= gate.bottom
            for gate in self._corridor.gates[trail.passed[tick] :]
        )

    def _follow(self, before: Trail, fork: int, *, jump: bool) -> Trail:
        """Steer on from a tick of `before` until he arrives, lands elsewhere, or is past hope."""
        corridor, stage, physics = self._corridor, self._leaper.stage, self._ground.physics
        target, gates, seen, void = corridor.target, corridor.gates, self._seen, self._ground.void
        state, passed, carried = before.states[fork], before.passed[fork], 0
        trail, motion = Trail.at(state, before, fork), state.motion
        trail.arrived = target.holds(motion) and (not target.columns or state.stance is Stance.FREE)
        earlier, lap = motion, _FIRST_LAP
        (left, top, right, bottom), free = target[:4], Stance.FREE
        rebound = max(self._arcs.second.peak, 0) if corridor.double else 0
        lowest = [min([target.bottom, *(it.bottom for it in gates[done:])]) for done in range(len(gates) + 1)]
        holding = jump and not motion.jump_held  # A new press needs a tick with the button up.
        while not trail.arrived and len(trail.inputs) < _LONGEST_TRAIL:
            direction, passed = corridor.steer(motion, passed, physics)
            inputs = BUTTONS[direction, holding]
            state = advance(state, inputs, stage)
            last, motion, holding = motion, state[0], jump
            if motion in (last, earlier):
                break
            if len(trail.inputs) == lap:  # He may be going round in a loop of any length.
                earlier, lap = motion, 2 * lap
            if state.events and is_harmed(state):
                trail.arrived = target == void  # In the end it is as good a way to a restart.
                break
            trail.inputs.append(inputs)
            trail.motions.append(motion)
            trail.states.append(state)
            trail.passed.append(passed)
            x, y, vx, vy, grounded, coyote, double_jump_ready = motion[:7]
            if state.stance is not free:
                carried += 1
                if carried > _LONGEST_CARRIED:
                    break
            is_in = top <= y <= bottom and left <= x <= right
            if (
                is_in
                and (not target.columns or (grounded and state.stance is free))
                and (y < void.top or target == void)
            ):
                trail.arrived = True
            elif y >= void.top:
                trail.motions[-1] = motion._replace(double_jump_ready=False)  # The dead do not jump.
                break
            elif grounded:
                is_there = top <= y <= bottom and passed == len(gates)
                # A launch on the way to the take-off does not end the run.
                if not (last.grounded or is_there or (carried and not jump and y == corridor.start.floor)):
                    break
            elif vy >= 0:
                if last.vy < -physics.gravity or (passed < len(gates) and y < gates[passed].top):
                    trail.cramped = True
                if not coyote and y - rebound * double_jump_ready > lowest[passed]:
                    break
                if seen is not None and not coyote:
                    place = x // _SAME_PLACE, y // _SAME_PLACE, passed
                    key = *place, vx // _SAME_SPEED, vy // physics.gravity, double_jump_ready
                    if key in seen:
                        break
                    seen.add(key)
        self._steps_left -= len(trail.motions)
        self._leaper.cover(min(trail.motions).x, max(trail.motions).x, motion.x)
        self._leaper.spend(len(trail.motions))
        return trail


def _spaced(ticks: list[int], best: int, apart: int, most: int) -> list[int]:
    """Some of `ticks`, nearest `best` first, and always the last: a long jump wants the latest moment."""
    chosen = sorted(ticks, key=lambda tick: abs(tick - best))
    chosen = [tick for tick in chosen if (tick - chosen[0]) % apart == 0][:most]
    return chosen + [tick for tick in ticks[-1:] if tick not in chosen]
