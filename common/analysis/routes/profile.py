"""Where along a route things lie, for the strip that shows a level's difficulty from start to goal."""

from collections.abc import Iterable, Sequence

import numpy as np

from common.analysis.routes.survey import Point, Route

_EVERY = 4  # ticks


def nearest_ticks(route: Route, points: Iterable[Point]) -> list[int]:
    """For each point, when the route comes nearest to it."""
    path = np.array(route.path[::_EVERY], np.int64)
    return [_EVERY * int(((path - point) ** 2).sum(axis=1).argmin()) for point in points]


def totals_along(route: Route, amounts: Sequence[tuple[Point, float]], parts: int) -> list[float]:
    """The amounts, added up for each of some equal parts of the route's time."""
    ticks = nearest_ticks(route, (point for point, _ in amounts))
    totals, _ = np.histogram(ticks, parts, (0, len(route.path)), weights=[it for _, it in amounts])
    return [float(it) for it in totals]
