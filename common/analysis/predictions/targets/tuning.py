"""Goal seek: moves several numbers until several targets are met, and then to the middle of what works."""

from collections.abc import Iterator, Sequence
from itertools import islice

from common.analysis.predictions.targets.assessment import Assessment, Results
from common.analysis.predictions.targets.lattice_search import LatticeSearch, Point, Score
from common.analysis.predictions.targets.numbers import Number, assessment_with
from common.analysis.predictions.targets.readings import Reading
from common.analysis.predictions.targets.subjects import Subject
from common.balance.scaling import Key
from common.limits import MAX_TRIALS
from common.target_table import TargetRow


class Tuning:
    """`Plan(tuning.steps())` carries it out. Until that ends, it tells of the best table so far."""

    def __init__(
        self, subjects: Sequence[Subject], numbers: Sequence[Number], seeds: range, results: Results
    ) -> None:
        """Every table is played on the same `seeds`, so that two differ by their numbers and not by luck."""
        self.subjects, self.numbers = subjects, numbers
        self._seeds, self._results = seeds, results
        self._values = [it.values for it in numbers]
        start = tuple(
            values.index(it.nearest(it.value)) for it, values in zip(numbers, self._values, strict=True)
        )
        self._search = LatticeSearch(list(map(len, self._values)), start)
        self._readings: dict[Point, list[Reading]] = {}
        self.check: Assessment | None = None
        """Of the answer, on seeds that the search has not seen."""

    @property
    def trials(self) -> int:
        return len(self._readings)

    @property
    def values(self) -> dict[Key, float]:
        return self._at(self._search.best)

    @property
    def changes(self) -> dict[Key, float]:
        values = self.values
        return {it.key: values[it.key] for it in self.numbers if values[it.key] != it.value}

    @property
    def readings(self) -> list[Reading]:
        return self._readings.get(self._search.best) or [Reading(is_final=False)] * len(self.subjects)

    @property
    def is_met(self) -> bool:
        """By each figure itself, whatever its interval."""
        score = self._search.scores.get(self._search.best)
        return score is not None and not score.loss

    def working_range(self, at: int) -> tuple[float, float] | None:
        """Of one number, with the others at their `values`."""
        ends = self._search.working_range(at)
        return (self._values[at][ends[0]], self._values[at][ends[1]]) if ends else None

    def makes_no_difference(self, at: int) -> bool:
        return self._search.makes_no_difference(at)

    def steps(self) -> Iterator[Assessment]:
        targets, seeds, search = [it.target for it in self.subjects], self._seeds, self._search
        for point in islice(search.trials(), MAX_TRIALS):
            yield (trial := assessment_with(self._at(point), self.subjects, seeds, self._results))
            self._readings[point] = trial.readings
            search.scores[point] = _score(targets, self._readings[point])
        fresh = range(seeds.stop, seeds.stop + len(seeds))
        self.check = assessment_with(self.values, self.subjects, fresh, self._results)
        yield self.check

    def _at(self, point: Point) -> dict[Key, float]:
        return {it.key: values[at] for it, values, at in zip(self.numbers, self._values, point, strict=True)}


def _score(targets: Sequence[TargetRow], readings: Sequence[Reading]) -> Score:
    """A miss counts in proportion to its target, so that minutes do not outweigh shares."""
    misses, slack = [], 0.0
    for target, reading in zip(targets, readings, strict=True):
        limits = [it for it in (target.at_least, target.at_most) if it is not None]
        value, scale = reading.value, max([1, *limits])
        misses.append(None if value is None else target.miss(value) / scale)
        slack += 0 if value is None else min((abs(value - it) for it in limits), default=0) / scale
    return Score(tuple(misses), slack)
