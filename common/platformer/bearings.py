"""Directions in whole numbers, so that a fan of shots is the same on every machine."""

from math import isqrt, radians, sin

UNIT = 1 << 14
Vector = tuple[int, int]
_SINES = tuple(round(sin(radians(degrees)) * UNIT) for degrees in range(360))


def sine(degrees: int) -> int:
    """Out of `UNIT`."""
    return _SINES[degrees % 360]


def length(vector: Vector) -> int:
    return isqrt(vector[0] ** 2 + vector[1] ** 2)


def scaled(vector: Vector, wanted: int) -> Vector:
    """The same way, `wanted` long or a shade less. Left and right round alike."""
    x, y = vector
    whole = isqrt(x * x + y * y) or 1
    return int(x * wanted / whole), int(y * wanted / whole)


def turned(vector: Vector, degrees: int) -> Vector:
    """Clockwise on the screen."""
    (x, y), across, along = vector, sine(degrees), sine(degrees + 90)
    return int((x * along - y * across) / UNIT), int((x * across + y * along) / UNIT)
