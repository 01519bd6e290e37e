"""A way past a key, a switch or a portal that does not touch it, as a careless player may find."""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count

from common.analysis.routes.leaps import BUTTONS
from common.analysis.routes.legs import Ticks
from common.measures import SUBPIXELS, Box
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.platformer.step import advance

_STEPS = 3_000
_HELD_FOR = 4  # ticks
_SAME_PLACE = 4 * SUBPIXELS


def hop(
    start: StageState, feet: Box, side: int, stage: Stage, is_spoilt: Callable[[StageState], bool]
) -> Ticks | None:
    """To ground on one `side` of the box in which his `feet` would touch it."""
    left, top, right, _ = feet
    far = left if side < 0 else right
    order, seen = count(), set[tuple[int, ...]]()
    ways: list[tuple[int, int, Ticks]] = [(0, next(order), [start])]
    for _ in range(_STEPS // (_HELD_FOR * len(BUTTONS))):
        before = heappop(ways)[-1] if ways else []
        for buttons in BUTTONS.values() if before else ():
            ticks = list(before)
            for _ in range(_HELD_FOR):
                ticks.append(state := advance(ticks[-1], buttons, stage))
                if is_spoilt(state):
                    break
            else:
                x, y, vx, vy, grounded, _, double_jump_ready, _, jump_held = state.motion[:9]
                to_go = (far - x) * side
                if to_go < 0 <= vx * side and grounded and state.stance is Stance.FREE:
                    return ticks[1:]
                key = (
                    x // _SAME_PLACE,
                    y // _SAME_PLACE,
                    vx // SUBPIXELS,
                    vy < 0,
                    double_jump_ready,
                    jump_held,
                )
                if key not in seen:
                    seen.add(key)
                    # Before it he must rise, and beyond it come down.
                    away = to_go + max(y - top, 0) if to_go >= 0 else -y
                    heappush(ways, (away, next(order), ticks))
    return None
