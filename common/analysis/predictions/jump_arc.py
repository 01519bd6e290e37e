"""The hero's jumps from a run over level ground, traced through the real movement."""

from typing import Literal, NamedTuple

import numpy as np

from common.balance import Movement
from common.measures import SUBPIXELS, TICKS_A_SECOND
from common.platformer.movement import Inputs, Physics, move, standing
from common.terrain import Terrain
from common.text import N_

Jump = Literal["tap", "held", "double"]
JUMPS: dict[Jump, str] = {"tap": N_("Tap"), "held": N_("Held jump"), "double": N_("Double jump")}

# One cell, wider than any jump that the table allows.
_GROUND = Terrain(np.ones((1, 1), np.bool_), (1 << 24, 1 << 24))


class Arc(NamedTuple):
    points: tuple[tuple[float, float], ...]
    """The feet at each tick, in tiles forward and up."""

    @property
    def height(self) -> float:
        return max(y for _, y in self.points)

    @property
    def length(self) -> float:
        return self.points[-1][0]

    @property
    def seconds(self) -> float:
        return (len(self.points) - 1) / TICKS_A_SECOND


def jump_arc(movement: Movement, jump: Jump, tile_size: tuple[int, int]) -> Arc:
    """The second jump of a double comes at the top of the first."""
    physics = Physics.of(movement)
    start = standing(physics.half_width, 0, _GROUND, physics)._replace(vx=physics.run_speed)
    path = [start, move(start, Inputs(right=True, jump=True), _GROUND, physics)]
    second_to_come = jump == "double" and physics.double_jump_speed > 0
    while not (now := path[-1]).grounded:
        letting_go = second_to_come and now.vy + physics.gravity >= 0
        second_to_come &= not letting_go
        path.append(move(now, Inputs(right=True, jump=jump != "tap" and not letting_go), _GROUND, physics))
    width, height = tile_size[0] * SUBPIXELS, tile_size[1] * SUBPIXELS
    return Arc(tuple(((it.x - start.x) / width, -it.y / height) for it in path))
