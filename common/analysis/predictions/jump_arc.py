"""The hero's jumps from a run over level ground, traced through the real movement."""

from typing import NamedTuple

import numpy as np

from common.analysis.routes.arcs import Jump, trace_jump
from common.balance import Movement
from common.measures import SUBPIXELS, TICKS_A_SECOND
from common.platformer.movement import Physics, standing
from common.terrain import Terrain
from common.text import N_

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
    physics = Physics.of(movement)
    start = standing(physics.half_width, 0, _GROUND, physics)
    path = trace_jump(start, 1, jump, _GROUND, physics)
    width, height = tile_size[0] * SUBPIXELS, tile_size[1] * SUBPIXELS
    return Arc(tuple(((it.x - start.x) / width, -it.y / height) for it in path))
