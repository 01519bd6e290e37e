"""From the end of a brush stroke to the route finder's answers.

Counted, in CPU time: reading the `Level` from the map, sending it and the table to a worker, all that the
worker does with them, and sending the answer back. Not counted: the editor's pause and its polling.
"""

import pickle
import time
from functools import partial
from pathlib import Path
from statistics import mean

import numpy as np
import pytest

from common.analysis.routes.survey import survey
from common.level import Level
from common.tmx import Area
from editor.playtest.map_searches import search, still_has_route
from tests.benchmarks.test_routes import long_map
from tests.support.maps import TILE, shipped_balance

STROKES = 12
_WITHIN = 290  # Columns. The same strokes fall on the same ground at both sizes.


def as_the_editor_does(task, tmx):
    """The answer, and the seconds that it cost."""
    start = time.process_time()
    sent = pickle.loads(pickle.dumps(partial(task, Level.of(tmx), shipped_balance())))
    return pickle.loads(pickle.dumps(sent())), time.process_time() - start


def full_search(tmx):
    """The peer is the bare search, with no reading or sending."""
    level, times = Level.of(tmx), []
    for _ in range(3):
        start = time.process_time()
        survey(level, shipped_balance())
        times.append(time.process_time() - start)
    return min(times)


def searched(repeats, devices=False):
    tmx = long_map(repeats, devices=devices)
    tmx.path = Path(f"{repeats}-{devices}-{time.monotonic()}.tmx")
    return tmx, as_the_editor_does(search, tmx)[0].reach.route


def cells_along(route):
    path = [(x // TILE, y // TILE) for x, y in route.path]
    return [next(it for it in path if it[0] == (n + 1) * _WITHIN // (STROKES + 1)) for n in range(STROKES)]


def after_stroke(tmx, area, tasks):
    """Paints a block, runs the tasks and takes the block away again. Their answers and costs."""
    layer = tmx.tile_layers[0]
    before = layer.read(area).copy()
    layer.write(area.x, area.y, np.full((area.height, area.width), tmx.tilesets[0].first_gid))
    results = [as_the_editor_does(task, tmx) for task in tasks]
    layer.write(area.x, area.y, before)
    as_the_editor_does(still_has_route, tmx)
    return results


def verdicts(tmx, cells):
    """Each stroke is a block of 3×2 in the route's way. One with no quick answer costs the search too.

    Those that leave no route are measured by the next test.
    """
    costs = []
    for x, y in cells:
        area = Area(x, y - 2, 3, 2)
        [(has_route, cost)] = after_stroke(tmx, area, [still_has_route])
        if not has_route:
            [(findings, more)] = after_stroke(tmx, area, [search])
            has_route, cost = findings.reach.route, cost + more
        costs += [cost] * bool(has_route)
    return mean(
        costs
    ), f"{len(costs)} strokes: mean {mean(costs) * 1000:.0f} ms, worst {max(costs) * 1000:.0f}"


@pytest.mark.parametrize("devices", [False, True])
def test_the_verdict_after_a_stroke(report, devices):
    name = "Verdict after a stroke that leaves a route" + ", among locks" * devices
    small, route = searched(1, devices)
    full, cells = full_search(small), cells_along(route)
    cost, detail = verdicts(small, cells)
    report(
        f"{name}, 300×40", cost / full, "of a search", at_most=0.2, detail=f"{detail}; {full * 1000:.0f} ms"
    )
    large_cost, detail = verdicts(searched(10, devices)[0], cells)
    report(f"{name}, 3000×40", large_cost / cost, "× the cost", at_most=2, detail=detail)


def test_what_needs_the_whole_search(report):
    tmx, route = searched(1)
    cells, plain = cells_along(route)[1::3], tmx.path
    for name, areas in (
        ("All the marks after a stroke", [Area(x, y - 2, 3, 2) for x, y in cells]),
        ("Verdict after a wall that ends every route", [Area(x, 0, 1, 40) for x, _ in cells]),
    ):
        again = fresh = 0
        for area in areas:
            tmx.path = plain
            again += sum(cost for _, cost in after_stroke(tmx, area, [still_has_route, search]))
            as_the_editor_does(search, tmx)
            tmx.path = Path(f"unseen {area}.tmx")
            fresh += after_stroke(tmx, area, [search])[0][1]
        detail = f"{again / len(areas) * 1000:.0f} ms against {fresh / len(areas) * 1000:.0f} ms"
        report(
            name, again / fresh, "of a fresh search", at_most=0.2 if "Verdict" in name else 1, detail=detail
        )
