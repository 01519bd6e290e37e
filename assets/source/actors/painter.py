"""Paints one frame of a sprite on a canvas: lit solids, in a rig's coordinates, which shade each other."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from assets.source.actors.geometry import Path, snapped, toward
from assets.source.actors.palette import BASE, DEEP, MOONLIGHT, SHADOW, SHINE
from assets.source.actors.shapes import Points, Shape, noise
from assets.source.canvas import Canvas
from assets.source.fields import Field, Mask, shifted
from assets.source.ramp import Ramp

Legend = Mapping[str, Ramp]
"""For a text grid: six characters, which stand for the six tones of a material."""

_SUN = (0.42, 0.72, 0.55)
_TONE_STEPS = (-0.12, 0.36, 0.76, 0.965)
_SIDES = ((1, 0), (-1, 0), (0, 1), (0, -1))
_RIM_STRENGTH = 0.3
_HALO = ((16, 34), (44, 72))

_moved = partial(shifted, outside="constant")


class Painter:
    """Its tones are the six steps of the sprites' palette, from `OUTLINE` to `SHINE`."""

    def __init__(self, bottom_left: complex, top_right: complex) -> None:
        self.anchor = (int(-bottom_left.real), int(top_right.imag))
        columns = np.arange(bottom_left.real, top_right.real) + 0.5
        rows = np.arange(top_right.imag, bottom_left.imag, -1) - 0.5
        self._pixels: Points = columns[None, :] + 1j * rows[:, None]
        self._origin, self._turn = 0j, 1 + 0j
        self.canvas = Canvas(len(columns), len(rows))
        self._glowing = np.zeros(self._pixels.shape, bool)

    @property
    def points(self) -> Points:
        """The middle of every pixel, in the present placement's coordinates."""
        return self._local(self._pixels)

    @property
    def filled(self) -> Mask:
        return self.canvas.painted

    @contextmanager
    def placed(self, origin: complex, degrees: float = 0, scale: float = 1) -> Iterator[None]:
        """Draw in a part's own coordinates: moved to `origin`, then turned anticlockwise and scaled."""
        before = self._origin, self._turn
        self._origin, self._turn = self._placed(origin), self._turn * toward(degrees, scale)
        yield
        self._origin, self._turn = before

    def mask(self, shape: Shape) -> Mask:
        window, field = self._measure(shape)
        mask = np.zeros(self._pixels.shape, bool)
        mask[window] = field < 0
        return mask

    def paint(
        self,
        shape: Shape,
        ramp: Ramp,
        tone: int = BASE,
        *,
        bevel: float | None = None,
        gloss: bool = False,
        grain: complex | None = None,
        shadow: bool = True,
    ) -> Mask:
        """A solid, lit from above and in front. It is round unless `bevel` keeps the curve to its edge."""
        window, field = self._measure(shape)
        mask, tones = np.zeros(self._pixels.shape, bool), np.zeros(self._pixels.shape, int)
        mask[window] = field < 0
        if not mask.any():
            return mask
        light = _lighting(field, bevel or max(1.2, 0.3 - field.min()))
        if grain:
            light += 0.26 * noise(self._local(self._pixels[window]), grain)
        steps = np.digitize(light, _TONE_STEPS if gloss else _TONE_STEPS[:-1]) - 2
        if shadow:
            self.shade((_moved(mask, 0, 1) | _moved(mask, -1, 0) | _moved(mask, 1, 0)) & ~mask, -1)
            self.shade(_moved(mask, 0, 1) & ~mask, -1)
        tones[window] = np.clip(tone + _without_specks(steps, field < 0), DEEP, SHINE)
        self.put(mask, ramp, tones)
        return mask

    def flat(self, shape: Shape, ramp: Ramp, tone: int) -> None:
        self.put(self.mask(shape), ramp, tone)

    def glow(self, shape: Shape, ramp: Ramp, band: float = 1, edge: int = 2, core: int = SHINE) -> None:
        """Something that gives light: a tone brighter every `band` pixels inwards, and never outlined."""
        window, field = self._measure(shape)
        tones = np.zeros(self._pixels.shape, int)
        tones[window] = np.where(field < 0, np.clip(edge - field / band, edge, core), 0)
        self.put(tones > 0, ramp, tones, glowing=True)

    def stroke(self, path: Path) -> Mask:
        """The pixels of a clean line, one pixel wide."""
        mask: Mask = np.zeros(self._pixels.shape, bool)
        height, width = mask.shape
        for start, end in pairwise([self._cell(point) for point in (path[0], *path)]):
            count = int(max(abs((end - start).real), abs((end - start).imag))) + 1
            for cell in map(snapped, np.linspace(start, end, count)):
                if 0 <= cell.imag < height and 0 <= cell.real < width:
                    mask[int(cell.imag), int(cell.real)] = True
        return mask

    def line(self, path: Path, ramp: Ramp, tone: int, *, glowing: bool = False) -> None:
        self.put(self.stroke(path), ramp, tone, glowing=glowing)

    def stamp(self, grid: str, legend: Legend, centre: complex) -> None:
        """A text grid, kept on whole pixels so that it does not shimmer. Full stops are left clear."""
        rows = grid.split()
        width = max(map(len, rows))
        letters = np.array([list(row.ljust(width, ".")) for row in rows])
        middle = complex(width // 2, -(len(rows) // 2))
        local = (self._pixels - snapped(self._placed(centre))) / self._turn + middle
        x, y = np.floor(local.real).astype(int), np.floor(-local.imag).astype(int)
        inside = (x >= 0) & (x < width) & (y >= 0) & (y < len(rows))
        found = np.where(inside, letters[y % len(rows), x % width], ".")
        for tones, ramp in legend.items():
            for tone, letter in enumerate(tones):
                if letter in grid:
                    self.put(found == letter, ramp, tone)

    def put(self, mask: Mask, ramp: Ramp, tone: int | NDArray[np.integer], *, glowing: bool = False) -> None:
        self.canvas.paint(mask, ramp, tone / SHINE)
        self._glowing[mask] = glowing

    def shade(self, mask: Mask, steps: int) -> None:
        """Darken or lighten what is already there."""
        mask = mask & ~self._glowing & (self.canvas.tone > 0)
        self.canvas.tone[mask] = (
            np.clip(np.round(self.canvas.tone[mask] * SHINE) + steps, DEEP, SHINE) / SHINE
        )

    def erase(self, mask: Mask) -> None:
        self.canvas.erase(mask)

    def dissolve(self, remaining: Field, ramp: Ramp) -> None:
        """Burn away wherever `remaining` is negative, behind an edge that glows for a few pixels."""
        edge = self.filled & (remaining < 4)
        self.put(edge, ramp, np.clip(SHINE - remaining, 2, SHINE).astype(int), glowing=True)
        self.erase(remaining < 0)

    def image(self) -> Image.Image:
        """Fix the colours, adding moonlight along the back and an outline in each material's darkest tone."""
        pixels = np.zeros((*self._pixels.shape, 4), np.uint8)
        filled = self.filled
        solid = filled & ~self._glowing
        self._add_halo(pixels)
        darkest = self.canvas.colours(np.zeros(filled.shape))
        for across, down in _SIDES:
            edge = _moved(solid, across, down) & ~filled
            pixels[edge, :3] = np.roll(darkest, (down, across), (0, 1))[edge]
            pixels[edge, 3] = 255
        pixels[filled] = np.asarray(self.canvas.image())[filled]
        rim = solid & _moved(solid, -2, 0) & _moved(solid, 0, -1)
        rim &= ~_moved(filled, 1, 0) & ~_moved(filled, 2, 0)
        lit = self.canvas.colours(np.maximum(self.canvas.tone, BASE / SHINE))[rim].astype(int)
        pixels[rim, :3] = lit + (MOONLIGHT - lit) * _RIM_STRENGTH
        return Image.fromarray(pixels)

    def _add_halo(self, pixels: NDArray[np.uint8]) -> None:
        """Two faint steps of a light's own colour around it."""
        for ramp in self.canvas.ramps:
            bright = self._glowing & self.canvas.painted_with(ramp) & (self.canvas.tone >= BASE / SHINE)
            if bright.any():
                spill = np.array(Image.fromarray(bright).convert("L").filter(ImageFilter.GaussianBlur(2.4)))
                for least, alpha in _HALO:
                    pixels[spill > least] = (*ramp[SHADOW], alpha)

    def _placed(self, point: complex) -> complex:
        return self._origin + point * self._turn

    def _cell(self, point: complex) -> complex:
        return snapped((self._placed(point) - complex(self._pixels[0, 0])).conjugate())

    def _local(self, pixels: Points) -> Points:
        return (pixels - self._origin) / self._turn

    def _measure(self, shape: Shape) -> tuple[tuple[slice, slice], Field]:
        """The rows and columns that a shape can touch, and its distance from each of their pixels."""
        cells = np.array([self._cell(corner) for corner in shape.corners])
        margin = shape.reach * abs(self._turn) + 3
        rows, columns = (
            slice(max(0, int(axis.min() - margin)), max(0, int(axis.max() + margin)))
            for axis in (cells.imag, cells.real)
        )
        return (rows, columns), shape.distance(self._local(self._pixels[rows, columns])) * abs(self._turn)


def _lighting(field: Field, bevel: float) -> Field:
    """How squarely each pixel faces the light, if the shape's edge curves away over `bevel` pixels."""
    down, across = np.gradient(field)
    tilt = np.clip(1 + field / bevel, 0, 1)
    x, y = across * tilt, -down * tilt
    light: Field = x * _SUN[0] + y * _SUN[1] + np.sqrt(np.clip(1 - x * x - y * y, 0, 1)) * _SUN[2]
    return light


def _without_specks(tones: NDArray[np.int_], mask: Mask) -> NDArray[np.int_]:
    """Lone pixels read as dirt, so each that touches none of its own tone steps towards the base tone."""
    alone = mask.copy()
    for offset in (*_SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1)):
        alone &= ~(np.roll(mask, offset, (0, 1)) & (np.roll(tones, offset, (0, 1)) == tones))
    return np.where(alone & (tones < 2), tones - np.sign(tones), tones)
