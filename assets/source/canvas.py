"""A picture kept as a ramp and a tone for each pixel, so that it can be lit and never leave the palette."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from assets.source.fields import Field, Mask, Point, coordinates, noise, relief, sample, shifted
from assets.source.ramp import Ramp

Dab = tuple[float, float, float]  # x, y and radius

_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
_OVERSAMPLING = 4
_ALPHA_STEPS = 16


class Canvas:
    """A tone runs from 0, the ramp's darkest colour, to 1, its lightest."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = self.size = width, height
        self.x, self.y = coordinates(self.size)
        self.everywhere: Mask = np.ones((height, width), dtype=bool)
        self.tone: Field = np.zeros((height, width))
        self.alpha: Field = np.zeros((height, width))
        self.ramps: list[Ramp] = []
        """In the order of their first use."""
        self._ramp: Field = np.zeros((height, width))
        self._dither: Field = np.zeros((height, width))

    @property
    def painted(self) -> Mask:
        return self.alpha > 0

    def painted_with(self, ramp: Ramp) -> Mask:
        mask: Mask = self.painted & (self._ramp == self._number(ramp))
        return mask

    def dither(self, share: Field | float) -> Mask:
        """An ordered pattern that covers `share` of the pixels."""
        return sample(_BAYER, self.x, self.y) < share

    def box(self, left: float, top: float, width: float, height: float) -> Mask:
        return (self.x >= left) & (self.x < left + width) & (self.y >= top) & (self.y < top + height)

    def distance(self, x: float, y: float, squash: float = 1) -> Field:
        return np.hypot(self.x + 0.5 - x, (self.y + 0.5 - y) * squash)

    def oval(self, x: float, y: float, across: float, down: float) -> Mask:
        return self.distance(x, y, across / down) <= across

    def arch(self, middle: float, top: float, half: float, bottom: float) -> Mask:
        """A pointed arch."""
        radius = half * 2
        spring = top + half * 3**0.5
        reach = np.hypot(np.abs(self.x + 0.5 - middle) + half, np.minimum(self.y + 0.5 - spring, 0))
        inside: Mask = (reach <= radius) & (self.y < bottom)
        return inside

    def polygon(self, *points: Point) -> Mask:
        stencil = self._stencil()
        ImageDraw.Draw(stencil).polygon([(x * _OVERSAMPLING, y * _OVERSAMPLING) for x, y in points], fill=255)
        return np.asarray(stencil.reduce(_OVERSAMPLING)) > 127

    def strokes(self, *paths: Sequence[Dab]) -> Mask:
        """Lines that swell and taper from dab to dab."""
        stencil = self._stencil()
        draw = ImageDraw.Draw(stencil)
        for path in paths:
            for start, end in pairwise(np.array(path) * _OVERSAMPLING):
                for x, y, radius in np.linspace(start, end, int(np.abs(end - start).max()) + 2):
                    draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), fill=255)
        return np.asarray(stencil.reduce(_OVERSAMPLING)) > 110

    def line(self, *points: Point) -> Mask:
        """A line one pixel wide."""
        stencil = Image.new("1", self.size)
        ImageDraw.Draw(stencil).line([(round(x), round(y)) for x, y in points], fill=1)
        return np.asarray(stencil) > 0

    def _stencil(self) -> Image.Image:
        return Image.new("L", (self.width * _OVERSAMPLING, self.height * _OVERSAMPLING))

    def paint(
        self, mask: Mask, ramp: Ramp, tone: Field | float, dither: float = 0, alpha: Field | float = 1
    ) -> None:
        for layer, value in zip(self._layers(), (self._number(ramp), tone, dither, alpha), strict=True):
            np.copyto(layer, value, where=mask)

    def carve(
        self, mask: Mask, ramp: Ramp, tone: Field | float = 0.5, bevel: int = 1, wear: float = 0.05
    ) -> None:
        """Paint a solid with lit edges, which shades whatever it stands in front of."""
        self.light(shifted(mask, 0, 1) | shifted(mask, 1, 0), -0.16)
        grain = noise(self.size, (4, 5), int(mask.sum()), 2) * wear if wear else 0
        self.paint(mask, ramp, tone + relief(mask, bevel) * 0.3 + grain)

    def sketch(self, rows: str, left: int, top: int, ramp: Ramp, gain: float = 1) -> None:
        """Paint a text grid: digits are tones, and anything else is left clear."""
        for y, row in enumerate(rows.split(), top):
            for x, digit in enumerate(row, left):
                if digit.isdigit():
                    self.paint(self.box(x, y, 1, 1), ramp, int(digit) / 9 * gain)

    def light(self, mask: Mask, amount: Field | float) -> None:
        self.tone += mask * amount

    def erase(self, mask: Mask) -> None:
        self.alpha[mask] = 0

    def glow(self, x: float, y: float, radius: float, ramp: Ramp, strength: float = 0.25) -> None:
        """A halo round a flame: it lights what is painted and tints what will show through."""
        halo = np.clip(1 - self.distance(x, y) / radius, 0, 1) ** 1.4
        self.light(self.painted, halo * strength)
        self.paint(~self.painted, ramp, 0.6, alpha=halo * strength)

    def place(
        self, other: "Canvas", left: float, top: float, gain: float = 1, ramp: Ramp | None = None
    ) -> None:
        """Copy another canvas, dimmed by `gain`. What passes one side comes in at the other."""
        rows, columns = np.nonzero(other.painted)
        shown = (rows + int(top) >= 0) & (rows + int(top) < self.height)
        source = rows[shown], columns[shown]
        target = source[0] + int(top), (source[1] + int(left)) % self.width
        for mine, theirs in zip(self._layers(), other._layers(), strict=True):
            mine[target] = theirs[source]
        self.tone[target] *= gain
        numbers = np.array([self._number(ramp or theirs) for theirs in other.ramps])
        self._ramp[target] = numbers[other._ramp[source].astype(int)]

    def resampled(self, x: Field, y: Field) -> "Canvas":
        """A canvas whose pixels come from the given places of this one."""
        result = Canvas(x.shape[1], x.shape[0])
        result.ramps = self.ramps.copy()
        inside = (x >= 0) & (x < self.width) & (y >= 0) & (y < self.height)
        for theirs, mine in zip(result._layers(), self._layers(), strict=True):
            theirs[:] = sample(mine, x, y) * inside
        return result

    def crop(self, left: int, top: int, width: int, height: int) -> "Canvas":
        x, y = coordinates((width, height))
        return self.resampled(x + left, y + top)

    def mirrored(self) -> "Canvas":
        return self.resampled(self.width - 1 - self.x, self.y)

    def leaning(self, slope: float) -> "Canvas":
        up = self.height - self.y
        return self.resampled(
            self.x + 0.5 - up * slope, self.y - (self.x - self.width / 2) * slope * (up > 6)
        )

    def _number(self, ramp: Ramp) -> int:
        if ramp not in self.ramps:
            self.ramps.append(ramp)
        return self.ramps.index(ramp)

    def _layers(self) -> tuple[Field, ...]:
        return self._ramp, self.tone, self._dither, self.alpha

    def colours(self, tone: Field, nudge: Field | float = 0) -> NDArray[np.uint8]:
        """Each painted pixel's colour if it had `tone`, moved `nudge` steps along its ramp."""
        colours = np.zeros((self.height, self.width, 3), dtype=np.uint8)
        painted = self.painted
        nudges = np.broadcast_to(nudge, tone.shape)
        for number, ramp in enumerate(self.ramps):
            last, used = len(ramp) - 1, painted & (self._ramp == number)
            steps = np.clip(np.round(tone[used] * last + nudges[used]), 0, last).astype(int)
            colours[used] = np.array(ramp)[steps]
        return colours

    def image(self) -> Image.Image:
        pattern = sample(_BAYER - _BAYER.mean(), self.x, self.y)
        pixels = np.zeros((self.height, self.width, 4), dtype=np.uint8)
        pixels[..., :3] = self.colours(self.tone, pattern * self._dither)
        cover = np.clip(np.round(self.alpha * _ALPHA_STEPS + pattern * 0.6), 0, _ALPHA_STEPS)
        pixels[..., 3] = cover * 255 / _ALPHA_STEPS
        pixels[cover == 0] = 0
        return Image.fromarray(pixels)


def save(image: Image.Image, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
