"""Grids of numbers to paint with. Whatever is random here is seeded, and wraps round at the edges."""

from random import Random
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.float64]
Mask = NDArray[np.bool_]
Size = tuple[int, int]
Point = tuple[float, float]


def coordinates(size: Size) -> tuple[Field, Field]:
    y, x = np.indices(size[::-1], dtype=np.float64)
    return x, y


def fade(values: Field, start: float, end: float) -> Field:
    """0 at `start`, rising to 1 at `end`."""
    return np.clip((values - start) / (end - start), 0, 1)


def scatter(size: Size, seed: int) -> Field:
    """A number from 0 to 1 for each pixel. Python's generator, unlike numpy's, never changes."""
    rng = Random(seed)
    return np.array([rng.random() for _ in range(size[0] * size[1])]).reshape(size[::-1])


def sample(field: Field, x: Field, y: Field) -> Field:
    """The field's values at other places."""
    rows, columns = field.shape
    values: Field = field[np.floor(y).astype(int) % rows, np.floor(x).astype(int) % columns]
    return values


def noise(size: Size, cell: Point, seed: int, octaves: int = 1) -> Field:
    """Smooth noise from about -1 to 1, with features about `cell` across."""
    x, y = coordinates(size)
    total = np.zeros_like(x)
    for octave in range(octaves):
        across, down = (max(1, round(size[i] / cell[i] * 2**octave)) for i in (0, 1))
        lattice = scatter((across, down), seed + 101 * octave) * 2 - 1
        u, v = x * across / size[0], y * down / size[1]
        s, t = ((w % 1) ** 2 * (3 - 2 * (w % 1)) for w in (u, v))
        upper, lower = (
            sample(lattice, u, row) * (1 - s) + sample(lattice, u + 1, row) * s for row in (v, v + 1)
        )
        total += (upper * (1 - t) + lower * t) / 2**octave
    return total


def shifted(mask: Mask, dx: int, dy: int, outside: Literal["edge", "constant"] = "edge") -> Mask:
    """The mask moved right and down; what comes in from outside repeats the edge, or is clear."""
    reach = max(abs(dx), abs(dy))
    height, width = mask.shape
    padded = np.pad(mask, reach, mode=outside)
    return padded[reach - dy : reach - dy + height, reach - dx : reach - dx + width]


def depth(mask: Mask, limit: int) -> Field:
    """How many pixels inside the mask each pixel lies: 1 on its rim, and at most `limit`."""
    total = np.zeros(mask.shape)
    for step in range(limit):
        total += mask
        across = mask & shifted(mask, 1, 0) & shifted(mask, -1, 0)
        source = across if step % 2 else mask
        mask = across & shifted(source, 0, 1) & shifted(source, 0, -1)
    return total


def relief(mask: Mask, bevel: int) -> Field:
    """The light, from -1 to 1, on the mask as a solid with rounded edges, lit from the upper left."""
    height = np.sqrt(1 - (1 - depth(mask, bevel) / bevel) ** 2) * bevel
    down, across = np.gradient(height)
    light: Field = np.tanh((across + down * 0.9) * 1.3)
    return light


class Masonry(NamedTuple):
    """Courses of blocks."""

    joints: Mask
    blocks: Field  # one number from -1 to 1 for each block
    light: Field

    def tone(self, variety: float, bevel: float, joint: float) -> Field:
        return np.where(self.joints, -joint, self.blocks * variety + self.light * bevel)


def masonry(size: Size, block: Size, seed: int) -> Masonry:
    x, y = coordinates(size)
    width, height = block
    x = (x + (y // height % 2) * (width // 2)) % size[0]
    u, v = x % width, y % height
    blocks = sample(scatter((size[0] // width + 1, size[1] // height + 1), seed), x / width, y / height)
    light = (v == 0) * 1.0 + (u == 0) * 0.5 - (v == height - 2) * 0.6 - (u == width - 2) * 0.4
    return Masonry((u == width - 1) | (v == height - 1), blocks * 2 - 1, light)
