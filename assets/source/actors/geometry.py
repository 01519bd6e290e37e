"""Points and paths. A point is a complex number in pixels: x to the right, y UP, 0 at the feet."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

Path = Sequence[complex]


def toward(degrees: float, length: float = 1) -> complex:
    """A step in a direction: 0 is forward, 90 is up. Multiplying by one turns a point."""
    return cmath.rect(length, math.radians(degrees))


def heading(step: complex) -> float:
    return math.degrees(cmath.phase(step))


def wave(phase: float) -> float:
    """A sine whose period is 1."""
    return math.sin(phase * math.tau)


def phases(count: int) -> list[float]:
    """The moments of a loop's frames, from 0 up to but not including 1."""
    return [index / count for index in range(count)]


def between(start: complex, end: complex, share: float) -> complex:
    return start + (end - start) * share


def snapped(point: complex) -> complex:
    return complex(math.floor(point.real + 0.5), math.floor(point.imag + 0.5))


def around(keys: Path, phase: float) -> complex:
    """A point on the smooth loop through `keys`."""
    index, share = divmod(phase * len(keys), 1)
    a, b, c, d = (keys[(int(index) + offset) % len(keys)] for offset in (-1, 0, 1, 2))
    return b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)))


def curve(*keys: complex, steps: int = 4) -> list[complex]:
    """The smooth open path through `keys`."""
    padded = [keys[0], *keys, keys[-1]]
    count = (len(keys) - 1) * steps
    return [around(padded, (1 + index / steps) / len(padded)) for index in range(count + 1)]


def joint(root: complex, tip: complex, bone: float, bend: int) -> complex:
    """The knee or elbow of two equal bones. `bend` 1 puts it to the left of the line from root to tip."""
    span = tip - root
    height = math.sqrt(max(0, bone**2 - abs(span) ** 2 / 4))
    return root + span / 2 + bend * height * 1j * span / abs(span)


def streamer(
    root: complex, start: float, end: float, length: float, phase: float, flutter: float
) -> list[complex]:
    """Cloth, hair or a tail: it turns from `start` to `end` degrees while a wave runs down it."""
    links = 6
    points = [root]
    for link in range(links):
        share = link / (links - 1)
        angle = start + (end - start) * share**0.6 + flutter * (0.25 + share) * wave(phase - share * 0.7)
        points.append(points[-1] + toward(angle, length / links))
    return points


def ragged(hem: Path, teeth: int, tooth: complex) -> list[complex]:
    """`hem` torn into points, each of which sticks out by about `tooth`."""
    points: list[complex] = []
    for start, end in pairwise(hem):
        for index in range(teeth):
            depth = (1, 0.55, 1.25, 0.75)[len(points) // 2 % 4]
            points.append(between(start, end, index / teeth))
            points.append(between(start, end, (index + 0.5) / teeth) + tooth * depth)
    return [*points, hem[-1]]
