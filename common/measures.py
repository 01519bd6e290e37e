"""The whole-number units that keep the simulation exact on every machine."""

from collections.abc import Iterable

TICKS_A_SECOND = 60
SUBPIXELS = 256
HUNDREDTHS = 100

Box = tuple[int, int, int, int]
"""Left, top, right and bottom in sub-pixels. The right and bottom edges are outside it."""


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_A_SECOND)


def subpixels(pixels: float) -> int:
    return round(pixels * SUBPIXELS)


def pixels(length: int) -> int:
    """Sub-pixels to the nearest pixel."""
    return (length + SUBPIXELS // 2) // SUBPIXELS


def per_tick(pixels_a_second: float) -> int:
    """A speed in sub-pixels a tick."""
    return round(pixels_a_second * SUBPIXELS / TICKS_A_SECOND)


def per_tick_squared(pixels_a_second_squared: float) -> int:
    """An acceleration: the sub-pixels a tick that are gained in each tick."""
    return round(pixels_a_second_squared * SUBPIXELS / TICKS_A_SECOND**2)


def hundredths(hp: float) -> int:
    return round(hp * HUNDREDTHS)


def in_hp(amount: int) -> float:
    """Hundredths as HP: an `int` where it is whole, so that it prints without a decimal point."""
    whole, rest = divmod(amount, HUNDREDTHS)
    return amount / HUNDREDTHS if rest else whole


def box_at(x: int, y: int, width: int, height: int) -> Box:
    """The box whose feet, the middle of its bottom edge, are at a position."""
    return x - width // 2, y - height, x + width // 2, y


def overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def encloses(outer: Box, inner: Box) -> bool:
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def grown(box: Box, margin: int) -> Box:
    return box[0] - margin, box[1] - margin, box[2] + margin, box[3] + margin


def shifted(box: Box, across: int, down: int) -> Box:
    return box[0] + across, box[1] + down, box[2] + across, box[3] + down


def around(boxes: Iterable[Box]) -> Box:
    """The smallest box that holds at least one."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)
