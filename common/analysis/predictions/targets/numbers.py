"""A number of the table that may be changed, and the values to try for it."""

from collections.abc import Mapping, Sequence
from math import ceil, floor
from typing import NamedTuple

from common.analysis.predictions.targets.assessment import Assessment, Results
from common.analysis.predictions.targets.subjects import Subject
from common.balance.scaling import Key
from common.errors import InputError

_MOST_VALUES = 200


class Number(NamedTuple):
    key: Key
    value: float
    low: float
    high: float
    step: float

    @property
    def values(self) -> list[float]:
        """From `low` to `high`, in whole steps from the present value. A long range takes longer steps."""
        step = self.step * ceil((self.high - self.low) / self.step / _MOST_VALUES or 1)
        first, last = ceil((self.low - self.value) / step), floor((self.high - self.value) / step)
        return sorted({self.nearest(self.value + it * step) for it in range(first - 1, last + 2)})

    def nearest(self, value: float) -> float:
        """Within its range, and whole if it can be."""
        value = float(min(max(round(value, 9), self.low), self.high))
        return int(value) if value.is_integer() else value


def assessment_with(
    values: Mapping[Key, float], subjects: Sequence[Subject], seeds: range, results: Results
) -> Assessment:
    """Of the subjects' table with these values. Placed objects keep any that they have of their own."""
    table = subjects[0].outlook.balance.plain
    try:
        return Assessment(subjects, seeds, results, table.with_values(values))
    except InputError as error:
        return Assessment([error] * len(subjects), seeds, results)
