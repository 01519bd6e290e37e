"""Looks for the middle of the region in which several figures are all in range. It knows no game.

The figures are stepped, flat for long stretches and costly, so there is no slope to follow and no budget
for a population. It bisects along one line at a time, to where each figure enters and leaves its range.
"""

from collections.abc import Generator, Iterator, Sequence
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

Point = tuple[int, ...]
"""For each number, the place of its value among those that may be tried."""

_MOST_PASSES = 6
_NO_FIGURE = 1e6
_MISS_PARTS = 16
"""A nearest miss is placed only to within one such part of its line."""


class Score(NamedTuple):
    misses: tuple[float | None, ...]
    """How far each figure is above its range, or below it if negative. `None` where there is no figure."""
    slack: float = 0
    """How far inside their ranges they are. It only breaks ties."""

    @property
    def loss(self) -> float:
        return sum(_NO_FIGURE if it is None else it * it for it in self.misses)

    @property
    def sides(self) -> list[int | None]:
        return [None if it is None else (it > 0) - (it < 0) for it in self.misses]


class LatticeSearch:
    def __init__(self, sizes: Sequence[int], start: Point) -> None:
        self._sizes = sizes
        self.point = start
        """The best of the last line that was searched to its end."""
        self.scores: dict[Point, Score] = {}

    @property
    def best(self) -> Point:
        """So far: `point`, unless the line under way has come nearer."""
        return min(self.scores, key=lambda it: (self.scores[it].loss, it != self.point), default=self.point)

    def trials(self) -> Iterator[Point]:
        """The caller puts each point's score in `scores` before asking for the next."""
        yield self.point
        axes = range(len(self._sizes))
        for _ in range(_MOST_PASSES):
            before = self.point
            for axis in axes:
                self.point = yield from self._best_on(self._line({axis: 1}))
            # Where no number helps by itself, two may help together.
            for one, other, way in ((*it, way) for it in combinations(axes, 2) for way in (1, -1)):
                if self.point == before and self.scores[before].loss:
                    self.point = yield from self._best_on(self._line({one: 1, other: way}))
            if self.point == before:
                return

    def working_range(self, axis: int) -> tuple[int, int] | None:
        """The ends of the stretch round `point` in which all that was tried meets every target."""
        for run in self._runs([it for it in self._line({axis: 1}) if it in self.scores], 0):
            if self.point in run:
                return run[0][axis], run[-1][axis]
        return None

    def makes_no_difference(self, axis: int) -> bool:
        """Not until both ends of its range have been tried."""
        line = self._line({axis: 1})
        scores = {self.scores[it] for it in line if it in self.scores}
        return len(line) > 1 and line[0] in self.scores and line[-1] in self.scores and len(scores) == 1

    def _line(self, ways: dict[int, int]) -> list[Point]:
        """Through `point`. Each number moves in proportion to its range, and stops at its end."""
        longest = max(self._sizes[axis] for axis in ways)

        def at(steps: int) -> Point:
            return tuple(
                min(max(place + round(ways.get(axis, 0) * steps * size / longest), 0), size - 1)
                for axis, (place, size) in enumerate(zip(self.point, self._sizes, strict=True))
            )

        return list(dict.fromkeys(map(at, range(-longest, longest + 1))))

    def _best_on(self, line: list[Point]) -> Generator[Point, None, Point]:
        wanted = [0, len(line) - 1]
        while True:
            yield from (line[at] for at in wanted if line[at] not in self.scores)
            known = {at: self.scores[it] for at, it in enumerate(line) if it in self.scores}
            least = min(it.loss for it in known.values())
            run = max(
                self._runs([line[at] for at in known], least),
                key=lambda it: (line.index(it[-1]) - line.index(it[0]), self.point in it),
            )
            stays = len(run) == len(known) or (least > 0 and self.scores[self.point].loss == least)
            ends = line.index(run[0]) + line.index(run[-1])
            middles = [ends // 2, (ends + 1) // 2]
            wanted = _gaps(known, least, len(line) // _MISS_PARTS) or [
                at for at in middles if at not in known and not stays
            ]
            if not wanted:
                return self.point if stays else line[max(middles, key=lambda at: known[at].slack)]

    def _runs(self, points: list[Point], loss: float) -> list[list[Point]]:
        return [list(run) for same, run in groupby(points, lambda it: self.scores[it].loss == loss) if same]


def _gaps(known: dict[int, Score], least: float, near_enough: int) -> list[int]:
    """The middle of each stretch that hides a range's edge, or that may hide a nearer miss."""
    middles = []
    for (low, one), (high, other) in pairwise(known.items()):
        is_beside_best = (one.loss == least) != (other.loss == least)
        if high - low > 1 and (one.sides != other.sides or (is_beside_best and high - low > near_enough)):
            middles.append((low + high) // 2)
    return middles
