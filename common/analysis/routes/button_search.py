"""The search of last resort, for ways that no corridor suggests: it presses the buttons themselves."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from common.analysis.routes.ground import Target
from common.analysis.routes.leaps import BUTTONS, is_harmed
from common.interruption import stop_if_unwanted
from common.platformer.buttons import Buttons
from common.platformer.stage import Stage
from common.platformer.state import StageState
from common.platformer.step import advance

STEPS = 60_000
_HELD_FOR = 4  # ticks
_AGAIN = Buttons(jump=True)  # Stands for a new press, with the direction that he holds.
_NOVELTY = 8  # A kind of state seen once more is worth being this many sixteenths of a cell further away.
_FOR_DEVICES = (Buttons(up=True), Buttons(down=True), Buttons(attack=True), Buttons(jump=True, down=True))

_T = TypeVar("_T")


class _Node(NamedTuple):
    before: "_Node | None"
    ticks: list[StageState]
    state: StageState


class ButtonSearch(Generic[_T]):
    """It goes on from the states that are most unlike any it has seen, and of those the nearest a goal."""

    def __init__(self, stage: Stage, goals: Sequence[Target], steps: int = STEPS) -> None:
        self._stage, self._goals, self._steps = stage, goals, steps
        self._heap: list[tuple[int, int, _T, _Node]] = []
        self._order = count()
        self._seen: set[tuple[object, ...]] = set()
        self._visits: Counter[tuple[object, ...]] = Counter()
        self.xs: set[int] = set()
        """Each that the hero has had before or after a step."""

    def add(self, origin: _T, state: StageState) -> None:
        self._push(origin, _Node(None, [], state))

    def finds(self, is_new: Callable[[StageState], bool]) -> Iterator[tuple[_T, list[StageState]]]:
        """Each way that ends in a new state, with the origin that it left. More may be added meanwhile."""
        stage = self._stage
        void = stage.terrain.bounds[3] + stage.physics.height
        while self._heap and self._steps > 0:
            stop_if_unwanted()
            *_, origin, node = heappop(self._heap)
            self.xs.add(node.state.motion.x)
            has_devices = stage.everywhere.near(*node.state.motion[:2])
            again = (_AGAIN,) if node.state.motion.jump_held and node.state.motion.double_jump_ready else ()
            for buttons in (*BUTTONS.values(), *again, *(_FOR_DEVICES if has_devices else ())):
                state = node.state
                ticks: list[StageState] = []
                for _ in range(_HELD_FOR):
                    # To press jump again he lets go for a tick.
                    is_again = buttons is _AGAIN and not ticks
                    held = state.buttons._replace(jump=not is_again) if buttons is _AGAIN else buttons
                    ticks.append(state := advance(state, held, stage))
                    self._steps -= 1
                    self.xs.add(state.motion.x)
                    if state.motion.y >= void or (state.events and is_harmed(state)):
                        break
                    if is_new(state):
                        yield origin, _whole(_Node(node, ticks, state))
                        break
                else:
                    self._push(origin, _Node(node, ticks, state))

    def _push(self, origin: _T, node: _Node) -> None:
        physics, cell = self._stage.physics, self._stage.terrain.cell_width
        motion, progress = node.state.motion, node.state.progress
        x, y, vx, vy = motion[:4]
        jumps = bool(motion.coyote) + motion.double_jump_ready
        kind = x // cell, y // cell, jumps, vx * 2 // physics.run_speed, progress.open, progress.on
        detail = x * 4 // cell, y * 4 // cell, vx * 8 // physics.run_speed, vy // (4 * physics.gravity)
        key = *kind, *detail, motion.jump_held, motion.coyote // _HELD_FOR, node.state.stance
        if key not in self._seen:
            self._seen.add(key)
            self._visits[kind] += 1
            away = min(
                max(it.left - x, x - it.right, 0) + max(it.top - y, y - it.bottom, 0) for it in self._goals
            )
            heappush(
                self._heap,
                (self._visits[kind] * _NOVELTY + away * 16 // cell, next(self._order), origin, node),
            )


def _whole(last: _Node) -> list[StageState]:
    parts = [last]
    while before := parts[-1].before:
        parts.append(before)
    return [state for node in reversed(parts) for state in node.ticks]
