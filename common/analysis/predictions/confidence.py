"""How far a rate or a mean measured on a sample can be trusted."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist, fmean
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_STUDENT = 12.706, 4.303, 3.182, 2.776, 2.571
"""For 1 to 5 degrees of freedom. A series gives the rest."""


class Rate(NamedTuple):
    """With its 95% confidence interval."""

    value: float
    low: float
    high: float


def rate_of(successes: float, runs: int) -> Rate:
    """Wilson's interval, which holds near 0% and 100%, where most battles are."""
    if not runs:
        return Rate(0, 0, 1)
    value, weight = successes / runs, _Z**2 / runs
    middle = (value + weight / 2) / (1 + weight)
    reach = _Z * sqrt(value * (1 - value) / runs + weight / (4 * runs)) / (1 + weight)
    return Rate(value, middle - reach if successes else 0, middle + reach if successes < runs else 1)


class Mean(NamedTuple):
    """Of amounts that cannot be negative, with its 95% confidence interval."""

    value: float
    low: float
    high: float


def mean_of(values: Sequence[float]) -> Mean:
    """Student's interval, of at least one value. One alone says nothing of the spread."""
    value, freedom = fmean(values), len(values) - 1
    if not freedom:
        return Mean(value, 0, inf)
    if freedom <= len(_STUDENT):
        score = _STUDENT[freedom - 1]
    else:
        score = _Z + (_Z**3 + _Z) / (4 * freedom) + (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / (96 * freedom**2)
    reach = score * sqrt(sum((it - value) ** 2 for it in values) / freedom / len(values))
    return Mean(value, max(value - reach, 0), value + reach)
