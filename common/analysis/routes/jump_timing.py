"""How many ticks of timing a jump forgives, measured by making it early and late with the game's own step."""

from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, product
from typing import NamedTuple

from common.analysis.routes.corridors import Corridor, towards
from common.analysis.routes.ground import Target
from common.analysis.routes.leaps import BUTTONS, Leaper, is_harmed
from common.platformer.buttons import Buttons
from common.platformer.state import StageState, Stance
from common.platformer.step import advance

_LONGEST_RUN, _LONGEST_FLIGHT, _LONGEST_WAIT = 4_000, 600, 40  # ticks
_QUICK_FLIGHTS, _THOROUGH_FLIGHTS = 48, 500
_PROBES_APART = 8  # ticks

_Numbers = tuple[int, ...]


class Timing(NamedTuple):
    window: int
    """Each press may come on any of this many ticks in a row."""
    ticks: list[StageState]
    """The jump as it goes with every press in the middle of its window."""


class _Plan(NamedTuple):
    take_off: int
    """The tick of the run on which jump is pressed."""
    hold: int | None = None
    """For a jump that is cut short: the ticks until it is let go."""
    second: int | None = None
    """The ticks from the first press to the second."""

    @property
    def numbers(self) -> _Numbers:
        return tuple(it for it in self if it is not None)

    def timed(self, numbers: _Numbers) -> "_Plan":
        rest = iter(numbers[1:])
        return _Plan(numbers[0], *(None if it is None else next(rest) for it in self[1:]))

    def is_down(self, tick: int) -> bool:
        if self.second is not None and tick >= self.second - 1:
            return tick >= self.second
        return self.hold is None or tick < self.hold


def is_jump(ticks: Sequence[StageState]) -> bool:
    return any(state.motion.jumped for state in ticks)


def timing_of(
    start: StageState,
    corridor: Corridor,
    proof: list[StageState],
    leaper: Leaper,
    enough: int,
    *,
    thorough: bool = True,
) -> Timing:
    """The most forgiving way found along a corridor, of which `proof` is one. It counts up to `enough`.

    Unless `thorough`, a window short of that may be wider than it says.
    """
    best, flights = Timing(1, proof), _THOROUGH_FLIGHTS if thorough else _QUICK_FLIGHTS
    for approach in _approaches(start, corridor, leaper):
        trials = _Trials(approach[-1] if approach else start, corridor, leaper, flights)
        for plan in trials.first_guesses(start, proof):
            window, middle = _widest(plan, trials.arrives, enough, trials.is_spent)
            if window > best.window and (ticks := trials.whole(middle)):
                best = Timing(window, approach + ticks)
            if best.window >= enough:
                return best
    return best


def window_of_presses(
    start: StageState, inputs: Sequence[Buttons], target: Target, leaper: Leaper, enough: int
) -> int:
    """For buttons that follow no corridor: the least that one press of jump forgives, the rest unchanged."""
    down = [it.jump for it in inputs]

    def arrives(press: int, shift: int) -> bool:
        held = next((tick for tick in range(press, len(down)) if not down[tick]), len(down)) - press
        state = start
        for tick in range(len(inputs) + enough):
            buttons = inputs[min(tick, len(inputs) - 1)]
            jump = 0 <= tick - press - shift < held or (buttons.jump and not 0 <= tick - press < held)
            state = advance(state, buttons._replace(jump=jump), leaper.stage)
            leaper.spend(1)
            if is_harmed(state) or target.holds(state.motion):
                return not is_harmed(state)
        return False

    def forgiven(press: int, way: int) -> int:
        return next((by for by in range(enough) if not arrives(press, way * (by + 1))), enough)

    presses = (tick for tick, it in enumerate(down) if it and not (tick and down[tick - 1]))
    return min((enough, *(forgiven(it, -1) + 1 + forgiven(it, 1) for it in presses)))


def _approaches(state: StageState, corridor: Corridor, leaper: Leaper) -> Iterator[list[StageState]]:
    """As he comes, and then after going back for a run-up."""
    yield []
    if not (state.motion.grounded and state.stance is Stance.FREE):
        return
    direction = corridor.gates[0].direction if corridor.gates else 1 if corridor.aim > state.motion.x else -1
    back, ticks = leaper.run_up(corridor, direction, long=True), list[StageState]()
    if (state.motion.x - back) * direction <= 0:
        return
    while len(ticks) < _LONGEST_RUN and (
        (way := towards(state.motion, back, leaper.stage.physics)) or state.motion.vx
    ):
        before, state = state, advance(state, BUTTONS[way, False], leaper.stage)
        leaper.spend(1)
        if not state.motion.grounded or state.stance is not Stance.FREE or is_harmed(state):
            return
        if state.motion == before.motion:
            break
        ticks.append(state)
    yield ticks


class _Trials:
    """One run along a corridor, and the jumps that branch from it. The steering follows his eyes."""

    def __init__(self, start: StageState, corridor: Corridor, leaper: Leaper, most_flights: int) -> None:
        self._corridor, self._leaper, self._most_flights = corridor, leaper, most_flights
        self._flights: dict[_Plan, list[StageState] | None] = {}
        self._run = [(start, 0)]
        self._has_halted = False
        # He may stand where he starts for as long as he likes, and so too where a wall stops him.
        self._can_wait = start.motion.grounded or start.stance in (Stance.CLIMBING, Stance.RIDING)
        for state, passed in self._steered(start, 0, lambda _tick: False, _LONGEST_RUN):
            if state.motion == self._run[-1][0].motion:
                self._has_halted = True
                break
            self._run.append((state, passed))

    def first_guesses(self, start: StageState, proof: list[StageState]) -> Iterator[_Plan]:
        """Plans that arrive: the proof's own, and those that a player would try."""
        arcs, run = self._leaper.airways.arcs, [state.motion for state, _ in self._run]
        presses = [tick for tick, state in enumerate(proof) if state.motion.jumped]
        x, y = [start, *proof][presses[0]].motion[:2]
        take_off = min(range(len(run)), key=lambda tick: abs(run[tick].x - x) + abs(run[tick].y - y))
        last = max((tick for tick, it in enumerate(run) if it.grounded or it.coyote), default=take_off)
        second = presses[1] - presses[0] if len(presses) > 1 else None
        held = next((tick for tick, it in enumerate(proof[presses[0] :]) if not it.buttons.jump), None)
        is_cut = held is not None and held < min(arcs.first.rise_time, (second or _LONGEST_FLIGHT) - 1)
        take_offs = take_off, last - _PROBES_APART, last
        plans = [_Plan(it) for it in take_offs]
        if self._corridor.double:
            seconds = [arcs.first.rise_time + _PROBES_APART * step for step in range(4)]
            plans += [_Plan(tick, None, it) for tick in take_offs for it in seconds]
        plans.append(_Plan(take_off, held if is_cut else None, second))
        shapes = set()
        for plan in plans:
            shape = plan.hold is None, plan.second is None
            if shape not in shapes and self.arrives(plan):
                shapes.add(shape)
                yield plan

    def is_spent(self) -> bool:
        return len(self._flights) >= self._most_flights

    def arrives(self, plan: _Plan) -> bool:
        return self._flight(plan) is not None

    def whole(self, plan: _Plan) -> list[StageState] | None:
        flight = self._flight(plan)
        return flight and [state for state, _ in self._run[1 : max(plan.take_off, 0) + 1]] + flight

    def _flight(self, plan: _Plan) -> list[StageState] | None:
        tick = max(0, min(plan.take_off, len(self._run) - 1))
        may_wait = self._has_halted if tick < plan.take_off else self._can_wait
        if abs(tick - plan.take_off) > _LONGEST_WAIT * may_wait:
            return None
        if (plan.hold is not None and plan.hold < 1) or (plan.second is not None and plan.second < 2):
            return None
        plan = plan._replace(take_off=tick)
        if plan not in self._flights:
            self._flights[plan] = self._fly(plan)
        return self._flights[plan]

    def _fly(self, plan: _Plan) -> list[StageState] | None:
        (state, passed), target, ticks = self._run[plan.take_off], self._corridor.target, []
        release = int(state.motion.jump_held)  # A new press needs a tick with the button up.
        for now, _ in self._steered(
            state, passed, lambda tick: tick >= release and plan.is_down(tick - release), _LONGEST_FLIGHT
        ):
            ticks.append(now)
            if target.holds(now.motion) and (not target.columns or now.stance is Stance.FREE):
                return ticks
            if len(ticks) > 1 and now.motion == ticks[-2].motion:
                break
        return None

    def _steered(
        self, state: StageState, passed: int, is_down: Callable[[int], bool], most: int
    ) -> Iterator[tuple[StageState, int]]:
        """Until he is hurt, is past hope, or lands where walking on will not do."""
        corridor, stage, airways = self._corridor, self._leaper.stage, self._leaper.airways
        target, rebound = corridor.target, max(airways.arcs.second.peak, 0)
        for tick in range(most):
            last = state.motion
            direction, passed = corridor.steer(last, passed, stage.physics)
            state = advance(state, BUTTONS[direction, is_down(tick)], stage)
            self._leaper.spend(1)
            now = state.motion
            if (state.events and is_harmed(state)) or now.y >= airways.ground.void.top:
                return
            yield state, passed
            if now.grounded and not last.grounded and not target.top <= now.y <= target.bottom:
                return
            is_falling = now.vy > 0 and not (now.grounded or now.coyote)
            if is_falling and now.y - rebound * now.double_jump_ready > target.bottom:
                return


def _widest(
    plan: _Plan, arrives: Callable[[_Plan], bool], enough: int, is_spent: Callable[[], bool]
) -> tuple[int, _Plan]:
    """Grow and slide a cube of timings from `plan`, while its corners arrive. Its side, and its middle."""
    corners = list(product((0, 1), repeat=len(plan.numbers)))

    def moved(numbers: _Numbers, corner: _Numbers, by: int) -> _Numbers:
        return tuple(number + by * it for number, it in zip(numbers, corner, strict=True))

    def fits(least: _Numbers, side: int) -> bool:
        return all(arrives(plan.timed(moved(least, corner, side - 1))) for corner in corners)

    best, order = (1, plan.numbers), count()
    seen, heap = {best}, [(-1, 0, plan.numbers)]
    while heap and best[0] < enough and not is_spent():
        smaller, _, least = heappop(heap)
        side = -smaller
        if side < best[0]:
            break
        # Most jumps are easy, so the largest growth is tried first.
        growths = dict.fromkeys((enough - side, (enough - side + 1) // 2, 1))
        grown = ((side + by, moved(least, corner, -by)) for by in growths for corner in corners)
        if larger := next((it for it in grown if fits(it[1], it[0])), None):
            best = larger
            heappush(heap, (-best[0], next(order), best[1]))
            continue
        for step in product((-1, 0, 1), repeat=len(least)):
            if (slid := (side, moved(least, step, 1))) not in seen and fits(slid[1], side):
                seen.add(slid)
                heappush(heap, (-side, next(order), slid[1]))
    return best[0], plan.timed(tuple(number + best[0] // 2 for number in best[1]))
