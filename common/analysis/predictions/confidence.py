"""How far a rate measured on a sample can be trusted."""

from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """With its 95% confidence interval."""

    value: float
    low: float
    high: float


def rate_of(successes: int, runs: int) -> Rate:
    """Wilson's interval, which holds near 0% and 100%, where most battles are."""
    if not runs:
        return Rate(0, 0, 1)
    value, weight = successes / runs, _Z**2 / runs
    middle = (value + weight / 2) / (1 + weight)
    reach = _Z * sqrt(value * (1 - value) / runs + weight / (4 * runs)) / (1 + weight)
    return Rate(value, middle - reach if successes else 0, middle + reach if successes < runs else 1)
