"""The weapons that the party can hand round. Each is drawn from the hand, pointing along an angle."""

from assets.source.actors.geometry import curve, phases, toward
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    COPPER,
    FIRE,
    GOLD,
    LEATHER,
    LIGHT,
    SHADOW,
    SHINE,
    SILVER,
    STEEL,
)
from assets.source.actors.shapes import disc, limb, polygon

_BLADE = 26


def _sword(painter: Painter, hand: complex, angle: float) -> None:
    aim = toward(angle)
    # The flat of the blade is the same line one whole pixel over, so that both step together.
    beside = -1j if abs(aim.real) > abs(aim.imag) else -1
    edge = [hand + 2 * aim + 0.5j, hand + _BLADE * aim + 0.5j]
    flat = painter.stroke([point + beside for point in edge]) & painter.mask(disc(hand, _BLADE - 2))
    painter.put(flat, STEEL, BASE)
    painter.line(edge, STEEL, SHINE)
    with painter.placed(hand, angle):
        painter.line([-3.5, 1], LEATHER, SHADOW)
        painter.paint(limb([3 - 2.8j, 2.6, 3 + 2.8j], 0.8), GOLD, LIGHT, shadow=False)
        painter.line([-3.8], GOLD, LIGHT)


def _mace(painter: Painter, hand: complex, angle: float) -> None:
    with painter.placed(hand, angle):
        painter.paint(limb([-3, 16], 0.9), LEATHER, LIGHT)
        painter.paint(limb([12.5 - 1j, 12.5 + 1j], 1) | disc(-3.5, 1.2), GOLD, LIGHT, shadow=False)
        spikes = [18 + toward(360 * turn, 2.8 if n % 2 else 6) for n, turn in enumerate(phases(16))]
        painter.paint(polygon(*spikes), STEEL, LIGHT, shadow=False)
        painter.paint(disc(18, 3.3), STEEL, gloss=True)


def _staff(painter: Painter, hand: complex, angle: float) -> None:
    with painter.placed(hand, angle):
        painter.paint(limb([-10, 18], 0.8, 1), LEATHER, LIGHT)
        painter.paint(disc(21, 3.8) - disc(22.6, 3.3), GOLD, LIGHT)
        painter.glow(disc(22.4, 2.3), FIRE, 0.6, BASE)


def _longbow(painter: Painter, hand: complex, angle: float) -> None:
    """Carried by its grip, unbent."""
    with painter.placed(hand, angle):
        painter.line([-2 + 13j, -2 - 13j], SILVER, BASE, glowing=True)
        stave = curve(-2.5 + 14j, 2.5 + 7j, 3.5, 2.5 - 7j, -2.5 - 14j)
        painter.paint(limb(stave, 0.7, 1.3, 1.3, 0.7), COPPER, LIGHT, shadow=False)


WEAPONS = {"sword": _sword, "mace": _mace, "staff": _staff, "longbow": _longbow}
"""By the id of the item."""
