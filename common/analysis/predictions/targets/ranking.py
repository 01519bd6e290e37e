"""Which numbers move a figure most: each is lowered and raised by itself, on the same seeds."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from common.analysis.predictions.targets.assessment import Assessment, Results
from common.analysis.predictions.targets.numbers import Number, assessment_with
from common.analysis.predictions.targets.readings import Reading
from common.analysis.predictions.targets.subjects import Subject
from common.balance.scaling import Key
from common.fingerprints import used_values
from common.limits import MAX_RANKED_NUMBERS

NUDGE = 0.2
"""Of a number's value, or one step if that is more."""
_SECTIONS = "units", "progression", "items", "abilities", "combat", "shots", "pickups", "devices", "movement"
"""Those that are ranked, the likeliest first."""


class Effect(NamedTuple):
    number: Number
    values: tuple[float, float]
    """Lowered, and raised."""
    readings: tuple[Reading, Reading]
    swing: float
    """Between the least and the greatest of those figures and the present one."""


class Ranking:
    """`Plan(ranking.steps())` carries it out, and `effects` fills up on the way."""

    def __init__(self, subject: Subject, numbers: Sequence[Number], seeds: range, results: Results) -> None:
        self.subject, self._seeds, self._results = subject, seeds, results
        likely = _likeliest_first(subject, numbers)
        self.numbers, self.left_out = likely[:MAX_RANKED_NUMBERS], len(likely[MAX_RANKED_NUMBERS:])
        self.effects: list[Effect] = []
        """The greatest first."""

    def steps(self) -> Iterator[Assessment]:
        yield (present := self._with({}))
        figure = present.readings[0].value
        for number in self.numbers:
            nudge = number.step * max(round(NUDGE * abs(number.value) / number.step), 1)
            values = number.nearest(number.value - nudge), number.nearest(number.value + nudge)
            yield (lowered := self._with({number.key: values[0]}))
            yield (raised := self._with({number.key: values[1]}))
            readings = lowered.readings[0], raised.readings[0]
            figures = [it for it in (figure, *(it.value for it in readings)) if it is not None] or [0]
            self.effects.append(Effect(number, values, readings, max(figures) - min(figures)))
            self.effects.sort(key=lambda it: -it.swing)

    def _with(self, values: Mapping[Key, float]) -> Assessment:
        return assessment_with(values, [self.subject], self._seeds, self._results)


def _likeliest_first(subject: Subject, numbers: Sequence[Number]) -> list[Number]:
    """Those that its stages bring into play. One that no earlier stage uses is also the quickest to try."""
    stages = subject.played_stages
    used = {it.id: used_values(it.level, subject.outlook.balance) for it in stages}
    own = [it.id for it in subject.stages or stages]

    def users(number: Number) -> list[str]:
        return [stage for stage, values in used.items() if _is_in(values, number.key)]

    def order(number: Number) -> tuple[bool, bool, int]:
        stages = set(users(number))
        return stages.isdisjoint(own), not stages.issubset(own), _SECTIONS.index(number.key[0])

    # A 0 mostly means that the row does without that feature.
    return sorted((it for it in numbers if it.key[0] in _SECTIONS and it.value and users(it)), key=order)


def _is_in(values: Any, key: Key) -> bool:
    if key[0] == "items" and not any(
        key[1] in (it.get("weapon"), it.get("armor")) for it in values["units"].values()
    ):
        return False
    for part in key:
        values = {str(at): it for at, it in enumerate(values)} if isinstance(values, list) else values
        if not isinstance(values, Mapping) or part not in values:
            return False
        values = values[part]
    return True
