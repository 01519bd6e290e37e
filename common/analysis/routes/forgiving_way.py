"""The way to the goal whose jumps best forgive bad timing, and how much each of them forgives."""

from collections import deque
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Attempt, Explorer
from common.analysis.routes.goals import exits, lairs, places
from common.analysis.routes.ground import Ground, Target
from common.analysis.routes.jump_timing import Timing, is_jump, timing_of, window_of_presses
from common.analysis.routes.leaps import OutOfBudget
from common.analysis.routes.legs import Leg, Ticks
from common.analysis.routes.locks.dead_end import inputs_to
from common.analysis.routes.survey import BUDGET, Point, Route, replay
from common.balance import Balance
from common.level import Level
from common.measures import pixels
from common.platformer.layout import Layout
from common.platformer.movement import standing
from common.platformer.progress import NEVER
from common.platformer.state import StageState
from common.platformer.world import World
from common.problems import Problem, Severity
from common.text import msg


class MeasuredJump(NamedTuple):
    ticks: range
    """Of the route, from the take-off to the landing."""
    window: int
    """The ticks of timing that it forgives. At `Way.easy`, that many or more."""


class Way(NamedTuple):
    route: Route
    jumps: tuple[MeasuredJump, ...]
    tight: int
    """A jump that forgives fewer ticks than this is worth a warning."""
    checkpoints: tuple[Point, ...]

    @property
    def easy(self) -> int:
        return _easy(self.tight)

    @property
    def tight_jumps(self) -> list[MeasuredJump]:
        return [jump for jump in self.jumps if jump.window < self.tight]

    def take_off(self, jump: MeasuredJump) -> Point:
        return self.route.path[max(jump.ticks.start - 1, 0)]


def forgiving_way(level: Level, balance: Balance, budget: int = BUDGET) -> Way | None:
    """For a stage that has a route. `None` if no way is found within the budget."""
    layout, tight = Layout.of(level, balance), balance.movement.tight_jump
    stage = layout.stage
    if layout.spawn is None:
        return None
    targets = places(layout, Ground(stage.terrain, stage.physics))
    goals = [targets[goal] for goal in (*exits(layout), *lairs(layout))]
    explorer = _CautiousExplorer(Atlas(stage, goals), budget, _easy(tight))
    start = stage.begin(standing(*layout.spawn, stage.terrain, stage.physics))
    try:
        goal = _first_at(goals, explorer.easiest_first(start, goals))
        if goal is None:
            # The tightest jumps work only from the very state in which the route finder came to them.
            finder = Explorer(Atlas(stage, list(targets.values())), budget)
            found = _first_at(goals, finder.spread(start, goals))
            goal = found and _first_at(goals, explorer.helped_by(found))
    except OutOfBudget:
        return None
    if goal is None:
        return None
    world = World(level, balance, peaceful=True)
    route = replay(world, inputs_to(goal), lambda state: any(it.holds(state.motion) for it in goals))
    if route is None:
        return None
    jumps = tuple(it for it in explorer.jumps_to(goal) if it.ticks.start < len(route.path))
    restarts = (it.box for it in layout.devices if it.RESTARTS)
    return Way(route, jumps, tight, tuple((pixels(it[0] + it[2]) // 2, pixels(it[3])) for it in restarts))


def jump_problems(way: Way | None, level: Level) -> list[Problem]:
    """For a stage that has a route."""
    if way is None:
        cause = msg("the search for the most forgiving way gave up, so the jumps are not measured")
        return [Problem(Severity.WARNING, level.path, cause, code="gave_up")]
    problems, (width, height) = [], level.terrain.tile_size
    for jump in way.tight_jumps:
        x, y = way.take_off(jump)
        cause = msg(
            "a tight jump on the most forgiving way to the goal: it allows {count} of the {wanted} ticks of "
            "timing that the table asks for",
            count=jump.window,
            wanted=way.tight,
        )
        place = msg("jump at {column}, {row}", column=x // width, row=y // height)
        problems.append(
            Problem(Severity.WARNING, level.path, cause, place, position=(x, y), code="tight_jump")
        )
    return problems


def _first_at(goals: Sequence[Target], arrivals: Iterator[Arrival]) -> Arrival | None:
    return next((it for it in arrivals if it.place in goals), None)


def _easy(tight: int) -> int:
    return max(2 * tight, 2)


class _CautiousExplorer(Explorer):
    """It takes a jump that is not easy only when nothing else is left, and then the most forgiving one."""

    def __init__(self, atlas: Atlas, budget: int, easy: int) -> None:
        super().__init__(atlas, budget, graded=False)
        self._easy = easy
        self._doubtful: deque[tuple[Attempt, Ticks]] = deque()
        """Jumps that a quick look did not find easy. A thorough one costs much, and few are ever needed."""
        self._held_back: list[tuple[int, int, Attempt, Ticks]] = []
        self._measured: dict[tuple[Arrival, Leg], MeasuredJump] = {}
        self._held_order = count()
        self._borrowed: set[Arrival] = set()

    def easiest_first(self, start: StageState, goals: Sequence[Target]) -> Iterator[Arrival]:
        yield from self.spread(start)
        yield from self._take_held_back()
        yield from self._search_buttons(goals)

    def helped_by(self, found: Arrival) -> Iterator[Arrival]:
        """Takes over each leg of another explorer's way that leads somewhere new, and goes on from it."""
        for arrival in found.chain():
            if not self._is_known(arrival.place, arrival.gains):
                self._borrowed.add(arrival)
                yield from self._settle(arrival)
                yield from self._drain()
                yield from self._take_held_back()

    def _take_held_back(self) -> Iterator[Arrival]:
        while self._doubtful or self._held_back:
            is_doubtful = bool(self._doubtful)
            attempt, ticks = self._doubtful.popleft() if is_doubtful else heappop(self._held_back)[2:]
            if self._is_known(attempt.place, attempt.source.gains):
                continue
            if is_doubtful:
                window, ticks = self._measure(attempt, ticks, thorough=True)
                if window < self._easy:
                    heappush(self._held_back, (-window, next(self._held_order), attempt, ticks))
                    continue
            yield from self._arrive(attempt, ticks)
            yield from self._drain()

    def attempt(self, attempt: Attempt) -> Ticks | None:
        source, leg = attempt[:2]
        if (source, leg) in self._measured:
            return None
        proof = super().attempt(attempt)
        if not (proof and leg.corridor and is_jump(proof)):
            return proof
        window, ticks = self._measure(attempt, proof, thorough=False)
        if window >= self._easy:
            return ticks
        self._doubtful.append((attempt, proof))
        return None

    def _measure(self, attempt: Attempt, proof: Ticks, *, thorough: bool) -> Timing:
        source, leg = attempt[:2]
        assert leg.corridor
        self._leaper.airways = self.atlas.airways(source.state.progress)
        window, ticks = timing_of(
            source.state, leg.corridor, proof, self._leaper, self._easy, thorough=thorough
        )
        if leg.link or source.state.progress.due != NEVER:  # The proof's own moment matters.
            ticks = proof
        take_off = next((tick for tick, it in enumerate(ticks) if it.motion.jumped), None)
        if take_off is not None:
            landed = (tick for tick in range(take_off, len(ticks)) if ticks[tick].motion.grounded)
            self._measured[source, leg] = MeasuredJump(range(take_off, next(landed, len(ticks))), window)
        return Timing(window, ticks)

    def jumps_to(self, goal: Arrival) -> Iterator[MeasuredJump]:
        before = 0
        for arrival in goal.chain():
            if jump := self._jump_to(arrival):
                yield jump._replace(ticks=range(before + jump.ticks.start, before + jump.ticks.stop))
            before += len(arrival.inputs)

    def _jump_to(self, arrival: Arrival) -> MeasuredJump | None:
        source, leg, inputs = arrival.source, arrival.leg, arrival.inputs
        if source is None:
            return None
        presses = [tick for tick, it in enumerate(inputs) if it.jump]
        is_unmeasured = arrival in self._borrowed or not (leg.corridor or leg.device)
        if presses and is_unmeasured and isinstance(arrival.place, Target):
            window = window_of_presses(source.state, inputs, arrival.place, self._leaper, self._easy)
            return MeasuredJump(range(presses[0], len(inputs)), window)
        return self._measured.get((source, leg))
