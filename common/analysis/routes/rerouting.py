"""Keeps a route true through edits. Only the part that an edit touches is played or searched again.

It proves that a stage can still be finished long before the whole of it has been searched. If it
fails, that says nothing.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.changes import Changes, changes_between
from common.analysis.routes.explorer import Arrival, Attempt, Explorer
from common.analysis.routes.goals import exits, lairs, places
from common.analysis.routes.ground import Ground, Target
from common.analysis.routes.joins import is_on_foot, joining
from common.analysis.routes.leaps import OutOfBudget, is_harmed
from common.analysis.routes.legs import Ticks
from common.balance import Balance
from common.interruption import stop_if_unwanted
from common.level import Level
from common.measures import Box, around, grown, overlap
from common.platformer.buttons import Buttons
from common.platformer.enemy import Placement
from common.platformer.layout import Layout
from common.platformer.movement import Inputs, standing
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.platformer.step import advance
from common.problems import Severity

_SHORTEST_SECTION = 30  # ticks
_DETOUR_BUDGET = 20_000  # Steps. What needs more is left to the search of the whole stage.
_SECTIONS_BACK, _SECTIONS_ON = 4, 8  # How far along the route a detour may range.


class _Section(NamedTuple):
    """A piece of a route that ends with the hero on foot, or at the goal."""

    start: StageState
    end: StageState
    inputs: tuple[Buttons, ...]
    box: Box
    """Nothing outside it has a say."""
    is_bare: bool
    """It meets no device and has no swing, so it goes the same way at any time."""


@dataclass(frozen=True, slots=True)
class _Course:
    """What a route must get through."""

    stage: Stage
    start: StageState
    goals: tuple[Target, ...]
    guards: tuple[Placement, ...]
    """The enemies that keep a room shut. Only a whole search tells whether they can be struck."""

    @classmethod
    def of(cls, level: Level, balance: Balance) -> Self | None:
        layout = Layout.of(level, balance)
        if layout.spawn is None or any(it.severity is Severity.FATAL for it in layout.problems):
            return None
        stage = layout.stage.without_enemies()
        targets = places(layout, Ground(stage.terrain, stage.physics))
        start = stage.begin(standing(*layout.spawn, stage.terrain, stage.physics))
        goals = tuple(targets[it] for it in (*exits(layout), *lairs(layout)))
        return cls(
            stage, start, goals, tuple(it for it in (*layout.enemies, *layout.spawners.values()) if it.lair)
        )

    @property
    def fights(self) -> set[Box]:
        return {grown(it.lair.box, self.stage.margin) for it in self.guards if it.lair}

    def enters_a_fight(self, ticks: Ticks) -> bool:
        return any(overlap(box, it.motion[:2] * 2) for box in self.fights for it in ticks)

    def is_finished(self, state: StageState) -> bool:
        return any(goal.holds(state.motion) for goal in self.goals)

    def play(self, state: StageState, inputs: Iterable[Buttons]) -> Ticks | None:
        """It stops at a goal. `None` if he is hurt or lost."""
        stage, ticks = self.stage, []
        void = stage.terrain.bounds[3] + stage.physics.height
        for buttons in inputs:
            stop_if_unwanted()
            ticks.append(state := advance(state, buttons, stage))
            if state.motion.y >= void or (state.events and is_harmed(state)):
                return None
            if self.is_finished(state):
                break
        return ticks

    def sections(self, start: StageState, ticks: Ticks) -> Iterator[_Section]:
        stage, states = self.stage, [start]
        for state in ticks:
            states.append(state)
            is_due = len(states) > _SHORTEST_SECTION and state.stance is Stance.FREE
            if state is ticks[-1] or (is_due and is_on_foot(state.motion, stage.physics)):
                xs, ys = [it.motion.x for it in states], [it.motion.y for it in states]
                box = grown((min(xs), min(ys), max(xs), max(ys)), stage.margin)
                inputs = tuple(it.buttons for it in states[1:])
                is_bare = not (stage.everywhere.within(box) or any(it.attack for it in inputs))
                yield _Section(states[0], state, inputs, box, is_bare)
                states = [state]


@dataclass(frozen=True, slots=True)
class KeptRoute:
    _course: _Course
    _sections: Sequence[_Section]

    @classmethod
    def of(cls, level: Level, balance: Balance, inputs: Iterable[Inputs]) -> Self | None:
        """`None` unless they lead to a goal."""
        course = _Course.of(level, balance)
        ticks = course and course.play(course.start, map(Buttons.of, inputs))
        if not (course and ticks and course.is_finished(ticks[-1])):
            return None
        return cls(course, list(course.sections(course.start, ticks)))

    @property
    def inputs(self) -> list[Buttons]:
        return [buttons for section in self._sections for buttons in section.inputs]

    def through(self, level: Level, balance: Balance) -> Self | None:
        """The route in another version of its map, if short detours are enough."""
        old, new = self._course, _Course.of(level, balance)
        if not new or new.guards != old.guards:
            return None
        changes = changes_between(old.stage, old.goals, new.stage, new.goals)
        if changes is None or any(map(changes.touch, new.fights)):
            return None
        try:
            sections = _Rerouter(new, changes, self._sections).run()
        except OutOfBudget:
            return None
        return type(self)(new, sections) if sections else None


class _Rerouter:
    def __init__(self, course: _Course, changes: Changes, old: Sequence[_Section]) -> None:
        self._course, self._changes, self._old = course, changes, old
        self._atlas: Atlas | None = None

    def run(self) -> list[_Section] | None:
        course, old = self._course, self._old
        made: list[_Section] = []
        state, number = course.start, 0
        while not (made and course.is_finished(state)):
            if number < len(old) and (followed := self._follow(old[number], state)):
                made += followed
                number += 1
            else:
                # A section may begin at the very brink, so he turns aside a section sooner.
                state = made.pop().start if made else state
                if not (detour := self._detour(state, number + 1)):
                    return None
                ticks, number = detour
                made += course.sections(state, ticks)
            state = made[-1].end
        return made

    def _follow(self, section: _Section, state: StageState) -> list[_Section] | None:
        """The section from `state`, if its buttons still take him where they did."""
        course, (start, end, inputs, box, is_bare) = self._course, section
        if not self._changes.touch(box):
            if state == start:
                return [section]
            tick = state.tick + len(inputs)
            if is_bare and tick < state.progress.due and self._moves_alike(state, start):
                since_swing = state.since_swing + len(inputs)
                end = end._replace(progress=state.progress, since_swing=since_swing, tick=tick, events=())
                return [_Section(state, end, inputs, box, is_bare)]
        ticks = course.play(state, inputs)
        if not ticks:
            return None
        last = ticks[-1]
        is_there = (last.motion, last.stance) == (end.motion, end.stance) or course.is_finished(last)
        return list(course.sections(state, ticks)) if is_there else None

    def _moves_alike(self, one: StageState, other: StageState) -> bool:
        return (
            (one.motion, one.stance, one.facing) == (other.motion, other.stance, other.facing)
            and min(one.since_swing, other.since_swing) >= self._course.stage.sword.swing_time
            and not (one.attack_buffered or other.attack_buffered)
        )

    def _detour(self, start: StageState, first: int) -> tuple[Ticks, int] | None:
        """A way to a goal, or to the start of a section from `first` on; and that section's number."""
        course, old = self._course, self._old
        atlas = self._atlas = self._atlas or Atlas(course.stage, course.goals)
        near = range(max(first - _SECTIONS_BACK, 0), min(first + _SECTIONS_ON, len(old)))
        box = grown(around([start.motion[:2] * 2, *(old[it].box for it in near)]), course.stage.margin)
        onward = [it for it in near if it >= first and self._follow(old[it], old[it].start)]
        for arrival in _NearbyExplorer(atlas, box).spread(start):
            way = [buttons for leg in arrival.chain() for buttons in leg.inputs]
            for last_steps, number in self._endings(arrival, onward, atlas):
                ticks = course.play(start, way + last_steps)
                if ticks and self._ends_well(ticks[-1], number) and not course.enters_a_fight(ticks):
                    return ticks, number
        return None

    def _endings(
        self, arrival: Arrival, onward: list[int], atlas: Atlas
    ) -> Iterator[tuple[list[Buttons], int]]:
        if arrival.place in self._course.goals:
            yield [], len(self._old)
        elif stretch := arrival.stretch:
            ground = atlas.airways(arrival.state.progress).ground
            for number in onward:
                wanted = self._old[number].start
                is_fit = stretch.holds(wanted.motion) and arrival.gains.covers(atlas.gains(wanted.progress))
                if is_fit and (steps := joining(arrival.state.motion, wanted.motion, ground)) is not None:
                    yield steps, number

    def _ends_well(self, state: StageState, number: int) -> bool:
        is_joined = number < len(self._old) and state.motion == self._old[number].start.motion
        return is_joined or self._course.is_finished(state)


class _NearbyExplorer(Explorer):
    """It goes no further than a box's sides, or it would see all of the stage before it took a key."""

    def __init__(self, atlas: Atlas, box: Box) -> None:
        super().__init__(atlas, _DETOUR_BUDGET, graded=False)
        self._left, self._right = box[::2]

    def _plan(self, attempt: Attempt) -> None:
        corridor = attempt.leg.corridor
        if corridor and corridor.target.left <= self._right and self._left <= corridor.target.right:
            super()._plan(attempt)
