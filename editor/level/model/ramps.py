"""The cells of a slope that is dragged between two corners of the grid."""

from collections.abc import Collection
from typing import NamedTuple

from common.tmx import Area
from common.tmx.slopes import FULL, Heights
from editor.level.model.shapes import Cell

_STEPS: dict[int, list[Heights]] = {1: [(0, FULL)], 2: [(0, FULL // 2), (FULL // 2, FULL)]}
"""By how many cells it runs to rise one, the tiles of that rise, going up to the right."""


class Ramp(NamedTuple):
    start: Cell
    end: Cell
    """With `start`: the corners between which its surface runs."""

    @classmethod
    def toward(cls, start: Cell, aim: Cell, runs: Collection[int]) -> "Ramp":
        """It ends at the height of `aim`, since that is what has to meet a floor."""
        across, down = aim[0] - start[0], aim[1] - start[1]
        run = min(runs, key=lambda it: (abs(it * abs(down) - abs(across)), it))
        return cls(start, (start[0] + run * abs(down) * (-1 if across < 0 else 1), aim[1]))

    @property
    def area(self) -> Area:
        (left, right), (top, bottom) = map(sorted, zip(self.start, self.end, strict=True))
        return Area(left, top, right - left, bottom - top)

    @property
    def run(self) -> int:
        return self.area.width // self.area.height

    @property
    def surface(self) -> list[tuple[int, Heights]]:
        """For each column from the left, the row of `area` that it crosses, and its heights there."""
        rows = range(self.area.height - 1, -1, -1)
        rising = [(row, heights) for row in rows for heights in _STEPS[self.run]]
        rises = min(self.start, self.end)[1] > max(self.start, self.end)[1]
        return rising if rises else [(row, (right, left)) for row, (left, right) in reversed(rising)]


def runs_among(heights: Collection[Heights]) -> list[int]:
    """The slopes that can be made of such tiles, mirrored if need be."""
    return [run for run, steps in _STEPS.items() if all(it in heights or it[::-1] in heights for it in steps)]
