"""Shapes as signed distances (negative inside), from which the painter gets both outline and volume."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from assets.source.actors.geometry import Path, around, curve, phases
from assets.source.fields import Field

Points = NDArray[np.complex128]

_NOISE_PERIOD = 8
_LATTICE = np.random.RandomState(7).uniform(-1, 1, (64, _NOISE_PERIOD))


@dataclass(frozen=True)
class Shape:
    """`distance` is only worth measuring within `reach` of the hull of `corners`."""

    distance: Callable[[Points], Field]
    corners: Path
    reach: float = 0

    def __or__(self, other: "Shape") -> "Shape":
        return self._joined(other, lambda at: np.minimum(self.distance(at), other.distance(at)))

    def __and__(self, other: "Shape") -> "Shape":
        return Shape(lambda at: np.maximum(self.distance(at), other.distance(at)), self.corners, self.reach)

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(lambda at: np.maximum(self.distance(at), -other.distance(at)), self.corners, self.reach)

    def grown(self, by: float) -> "Shape":
        return Shape(lambda at: self.distance(at) - by, self.corners, self.reach + max(0, by))

    def rough(self, amount: float, grain: complex, phase: float = 0, flow: complex = 1j) -> "Shape":
        """Eaten and swollen by noise, which drifts along `flow` and repeats when `phase` reaches 1."""
        return Shape(
            lambda at: self.distance(at) + amount * noise(at * 1j / flow, grain, phase),
            self.corners,
            self.reach + amount,
        )

    def _joined(self, other: "Shape", distance: Callable[[Points], Field]) -> "Shape":
        return Shape(distance, [*self.corners, *other.corners], max(self.reach, other.reach))


def noise(points: Points, grain: complex, phase: float = 0) -> Field:
    """Smooth noise from -1 to 1, in cells of `grain` (width + height j), rising with `phase`."""
    x, y = points.real / grain.real, points.imag / grain.imag - phase * _NOISE_PERIOD
    total = np.zeros(points.shape)
    for column in (np.floor(x), np.floor(x) + 1):
        for row in (np.floor(y), np.floor(y) + 1):
            weight = np.cos((x - column) * np.pi / 2) ** 2 * np.cos((y - row) * np.pi / 2) ** 2
            total += weight * _LATTICE[column.astype(int) % len(_LATTICE), row.astype(int) % _NOISE_PERIOD]
    return total


def disc(centre: complex, radius: float) -> Shape:
    return Shape(lambda at: np.abs(at - centre) - radius, [centre], radius)


def oval(centre: complex, width: float, height: float) -> Shape:
    """An ellipse, given its two radii."""

    def distance(at: Points) -> Field:
        offset = at - centre
        field: Field = (np.hypot(offset.real / width, offset.imag / height) - 1) * min(width, height)
        return field

    return Shape(distance, [centre], max(width, height))


def limb(path: Path, *radii: float) -> Shape:
    """A tube along `path`, whose radius passes evenly through `radii`."""
    if len(radii) > len(path):
        path = list(
            np.interp(np.linspace(0, len(path) - 1, len(radii)), range(len(path)), np.array(path, complex))
        )
    widths = np.interp(np.linspace(0, 1, len(path)), np.linspace(0, 1, len(radii)), radii)

    def distance(at: Points) -> Field:
        field = np.full(at.shape, np.inf)
        for (start, end), (first, last) in zip(pairwise(path), pairwise(widths), strict=True):
            gap, share = _to_segment(at, start, end)
            field = np.minimum(field, gap - first - (last - first) * share)
        return field

    return Shape(distance, path, max(radii))


def horn(keys: Path, radius: float) -> Shape:
    """A smooth tube that tapers to a point: a horn, a claw, a lock of hair, a fold."""
    return limb(curve(*keys), radius, radius * 0.75, 0.3)


def polygon(*corners: complex) -> Shape:
    def distance(at: Points) -> Field:
        field, inside = np.full(at.shape, np.inf), np.zeros(at.shape, bool)
        for start, end in pairwise([*corners, corners[0]]):
            field = np.minimum(field, _to_segment(at, start, end)[0])
            if start.imag != end.imag:
                crossing = start.real + (at.imag - start.imag) * (end - start).real / (end - start).imag
                inside ^= ((start.imag > at.imag) != (end.imag > at.imag)) & (at.real < crossing)
        return np.where(inside, -field, field)

    return Shape(distance, corners)


def box(corner: complex, opposite: complex) -> Shape:
    return polygon(corner, complex(opposite.real, corner.imag), opposite, complex(corner.real, opposite.imag))


def blob(*keys: complex) -> Shape:
    """The smooth closed outline through `keys`."""
    return polygon(*(around(keys, phase) for phase in phases(len(keys) * 3)))


def union(shapes: Sequence[Shape]) -> Shape:
    first, *others = shapes
    return first | union(others) if others else first


def _to_segment(at: Points, start: complex, end: complex) -> tuple[Field, Field]:
    """How far each point is from a segment, and how far along it the nearest point lies."""
    span = end - start or 1e-6
    share = np.clip(((at - start) / span).real, 0, 1)
    return np.abs(at - start - span * share), share
