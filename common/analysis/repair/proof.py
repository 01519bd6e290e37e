"""What the real step makes of a proposal: a quick try where it lies, and a whole play of the stage."""

from collections.abc import Sequence
from contextlib import suppress

from common.analysis.repair.cell_map import CellMap
from common.analysis.repair.crossings import Crossing
from common.analysis.repair.edits import area_of
from common.analysis.repair.flaws import Flaw
from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Explorer
from common.analysis.routes.goals import exits, lairs, places
from common.analysis.routes.ground import Ground, Target
from common.analysis.routes.leaps import OutOfBudget
from common.analysis.routes.survey import BUDGET, Route
from common.balance import Balance
from common.level import Level
from common.measures import pixels, subpixels
from common.platformer.buttons import NO_BUTTONS
from common.platformer.layout import Layout
from common.platformer.movement import standing
from common.platformer.state import StageState
from common.platformer.world import World
from common.tmx import TmxMap

_RUN_UP = 7  # Columns to each side of a crossing.
_QUICK_BUDGET = 12_000


def might_cross(tmx: TmxMap, balance: Balance, cells: CellMap, crossing: Crossing) -> bool:
    """It is tried on those columns of the map alone, so that a failure costs little."""
    start, end = crossing.path[0], crossing.path[-1]
    if not cells.is_standing(start):
        return True  # Only the whole stage has the device that carries him there.
    bounds, area = tmx.bounds, area_of(crossing.path).grown(_RUN_UP)
    area = area._replace(y=bounds.y, height=bounds.height).intersection(bounds)
    scenery = [it for it in tmx.objects if it.kind not in balance.classes]
    stage = Layout.of(Level.of(tmx, area, scenery), balance).stage
    (x, y), half = cells.feet(end), stage.terrain.cell_width // 2
    # Down to a floor that has been lowered, it is enough that he stands there.
    floor = stage.terrain.drop(stage.physics.body(x, y)) if cells.is_standing(end) else None
    target = Target(x - half, y - half, x + half, y + (floor or 0))
    target = target if floor is None else target._replace(top=target.bottom - half)
    motion = standing(*cells.feet(start), stage.terrain, stage.physics)
    if stage.terrain.blocks(stage.physics.body(motion.x, motion.y)):
        return False
    return _first_arrival(Atlas(stage, [target]), stage.begin(motion), [target], _QUICK_BUDGET) is not None


def route_by_way_of(level: Level, balance: Balance, flaw: Flaw) -> Route | None:
    """To the thing, or into what was the trap or the drop, and on to the goal. A world has replayed it.

    The finder does not steer round an exit, so a route that passes one on its way ends there.
    """
    layout = Layout.of(level, balance, every_device=True)
    stage, ground = layout.stage, Ground(layout.stage.terrain, layout.stage.physics)
    targets, (x, y) = places(layout, ground), map(subpixels, flaw.point)
    goals = [targets[it] for it in (*exits(layout), *lairs(layout))]
    stop = targets[flaw.ids[0]] if flaw.kind == "thing" else ground.stretch_under(x, y)
    if not (stop and layout.spawn):
        return None
    atlas = Atlas(stage, [*goals, *([stop] if flaw.kind == "thing" else ())])
    start = stage.begin(standing(*layout.spawn, stage.terrain, stage.physics))
    if not (there := _first_arrival(atlas, start, [stop], BUDGET)):
        return None
    if not (end := there if stop in goals else _first_arrival(atlas, there.state, goals, BUDGET)):
        return None
    legs = there.chain() + (end.chain() if end is not there else [])
    inputs = [it for leg in legs for it in leg.inputs] or [NO_BUTTONS]
    world, path = World(level, balance, peaceful=True), []
    for buttons in inputs:
        world.step(buttons)
        path.append((pixels(world.hero.motion.x), pixels(world.hero.motion.y)))
        if world.outcome != "running":
            break
    is_with_boss = world.outcome == "running" and any(
        targets[it].holds(world.hero.motion) for it in lairs(layout)
    )
    return Route(tuple(inputs[: len(path)]), tuple(path)) if world.outcome == "won" or is_with_boss else None


def _first_arrival(atlas: Atlas, start: StageState, targets: Sequence[Target], budget: int) -> Arrival | None:
    with suppress(OutOfBudget):
        arrivals = Explorer(atlas, budget, graded=False).spread(start)
        return next((it for it in arrivals if it.place in targets), None)
    return None
