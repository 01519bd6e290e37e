"""A way to win a platform stage with its enemies in it: a flawless bot that may take back its deaths."""

import random
from collections.abc import Callable

from common.analysis.bots.bot import Bot, Reflexes
from common.analysis.bots.errands import Guides
from common.analysis.bots.runs import play
from common.measures import TICKS_A_SECOND
from common.platformer.movement import Inputs
from common.platformer.world import World

BUDGET = 20 * 60 * TICKS_A_SECOND
"""Ticks of play, over all tries."""
_KEEP_EVERY = TICKS_A_SECOND
_FLAWLESS = Reflexes(delay=0, error=0)
_VARIED = Reflexes(delay=0, error=1.5)


def fight_through(
    start: World,
    budget: int = BUDGET,
    *,
    until: Callable[[World], object] | None = None,
    armed: bool = True,
    patient: bool = True,
    guides: Guides | None = None,
) -> list[Inputs] | None:
    """Buttons that win from `start`, which is left as it is. `None` if the budget ran out first.

    They end early once `until` holds. A bot that is not `armed` never swings or calls a companion.
    One that is not `patient` takes back only deaths, and gives up when it is stuck.
    """
    kept = [start]
    inputs: list[Inputs] = []
    guides = {} if guides is None else guides
    tries = setbacks = furthest = 0
    while budget > 0:
        world = kept[-1].copy()
        del inputs[world.tick - start.tick :]
        bot = Bot(world, _VARIED if tries else _FLAWLESS, random.Random(tries), guides, armed=armed)
        for buttons, _ in play(world, bot):
            inputs.append(buttons)
            budget -= 1
            if until and world.outcome == "running" and until(world):
                return inputs
            if world.hero.motion.grounded and world.tick - kept[-1].tick >= _KEEP_EVERY:
                kept.append(world.copy())
        if world.outcome == "won":
            return inputs
        if world.outcome == "running" and not patient:
            break
        # Failing again no further on, he goes back further: he may have come with too few HP.
        tries, setbacks = tries + 1, 1 if len(world.gone) > furthest else setbacks + 1
        furthest = max(furthest, len(world.gone))
        del kept[max(1, len(kept) - 1 - setbacks**2) :]
        budget -= _KEEP_EVERY
    return None
