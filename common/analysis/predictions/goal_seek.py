"""Finds the value of one number, nearest to its present one, that brings a figure to a target.

It is kept for programs written for version 1.0.0. The editor's goal seek is `targets/tuning.py`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil, isclose
from typing import Literal, NamedTuple

from common.analysis.predictions.outlook import Outlook
from common.errors import InputError
from common.text import N_

Relation = Literal["about", "at_least", "at_most"]
RELATIONS: dict[Relation, str] = {
    "about": N_("is"),
    "at_least": N_("is at least"),
    "at_most": N_("is at most"),
}


class Dial(NamedTuple):
    """The number to change."""

    key: tuple[str, ...]
    value: float
    low: float
    high: float
    step: float


class Goal(NamedTuple):
    measure: Callable[[Outlook], float | None]
    """It goes to worker processes, so it is a function or a `partial` of one."""
    relation: Relation
    target: float
    tolerance: float = 0
    """How near is near enough, for `about`."""

    def side(self, figure: float | None) -> int | None:
        """-1 if the figure is too low, 1 if it is too high, else 0."""
        if figure is None:
            return None
        side = 0 if isclose(figure, self.target) else 1 if figure > self.target else -1
        return {"about": side, "at_least": min(side, 0), "at_most": max(side, 0)}[self.relation]

    def is_met(self, figure: float) -> bool:
        near = self.relation == "about" and abs(figure - self.target) <= self.tolerance + 1e-9
        return near or self.side(figure) == 0


class Finding(NamedTuple):
    value: float
    figure: float
    met: bool
    """If not, this is the nearest that any value tried came."""


class Seek:
    """Run the `tasks`, anywhere, and `record` their results, until there are none.

    It strides away from the present value on both sides, twice as far each time, and halves the stride that
    passes the target. So it can miss a target that a figure reaches and leaves again within one stride.
    """

    def __init__(self, outlook: Outlook, dial: Dial, goal: Goal) -> None:
        self.dial, self.goal = dial, goal
        self.figures: dict[float, float | None] = {}
        """At each value tried."""
        self._outlook = outlook
        self._arms = [
            _Arm(-1, ceil((dial.value - dial.low) / dial.step)),
            _Arm(1, ceil((dial.high - dial.value) / dial.step)),
        ]

    def tasks(self) -> list[Callable[[], float | None]]:
        values = (
            [self._value(arm, steps) for arm, steps in self._probes()] if self.figures else [self.dial.value]
        )
        return [partial(_measure, self._outlook, self.dial.key, value, self.goal.measure) for value in values]

    def record(self, figures: Sequence[float | None]) -> None:
        if not self.figures:
            self.figures[self.dial.value] = figures[0]
            return
        start = self.goal.side(self.figures[self.dial.value])
        for (arm, steps), figure in zip(self._probes(), figures, strict=True):
            self.figures[self._value(arm, steps)] = figure
            if self.goal.side(figure) == start:
                arm.near = steps
            else:
                arm.far = steps

    def run(self) -> Finding | None:
        """The whole search, in this process."""
        while tasks := self.tasks():
            self.record([task() for task in tasks])
        return self.finding

    @property
    def finding(self) -> Finding | None:
        """`None` if the figure does not exist."""
        goal = self.goal
        tried = [Finding(at, it, goal.is_met(it)) for at, it in self.figures.items() if it is not None]

        def miss(finding: Finding) -> tuple[float, float]:
            gap = abs(finding.figure - goal.target) if goal.side(finding.figure) else 0
            return round(gap, 9), abs(finding.value - self.dial.value)

        return min(tried, key=miss, default=None)

    def _probes(self) -> list[tuple["_Arm", int]]:
        start = self.figures[self.dial.value]
        if start is None or self.goal.is_met(start):
            return []
        # Once one side has got there, the other need look no further than that.
        arrived = [
            it.far for it in self._arms if it.far and self.figures[self._value(it, it.far)] is not None
        ]
        arms = [arm for arm in self._arms if not arrived or arm.near < min(arrived)]
        return [(arm, steps) for arm in arms if (steps := arm.next_steps())]

    def _value(self, arm: "_Arm", steps: int) -> float:
        dial = self.dial
        value = float(min(max(round(dial.value + arm.direction * steps * dial.step, 9), dial.low), dial.high))
        return int(value) if value.is_integer() else value


@dataclass(slots=True)
class _Arm:
    """One side of the search, in steps from the present value."""

    direction: int
    limit: int
    near: int = 0
    """The furthest known to fall short."""
    far: int | None = None
    """The nearest known not to."""

    def next_steps(self) -> int | None:
        if self.far is None:
            return min(2 * self.near or 1, self.limit) if self.near < self.limit else None
        return (self.near + self.far) // 2 if self.far - self.near > 1 else None


def _measure(
    outlook: Outlook, key: tuple[str, ...], value: float, measure: Callable[[Outlook], float | None]
) -> float | None:
    try:
        return measure(outlook.with_balance(outlook.balance.with_value(key, value)))
    except InputError:
        return None  # The table or a map refuses this value.
