"""The demon's wings: four bony fingers, with torn skin between them."""

from itertools import pairwise

from assets.source.actors.geometry import around, between, curve, ragged, wave
from assets.source.actors.painter import Painter
from assets.source.actors.palette import ASH, BONE, BRIMSTONE
from assets.source.actors.shapes import horn, limb, polygon

# A wing's elbow, wrist and four fingertips, from its root, at each quarter of a beat.
_BEAT = (
    (-17 + 17j, -22 + 48j, -62 + 66j, -76 + 36j, -66 + 7j, -41 - 10j),
    (-20 + 12j, -36 + 36j, -80 + 38j, -80 + 7j, -62 - 15j, -36 - 22j),
    (-21 + 4j, -42 + 17j, -80 - 4j, -70 - 28j, -50 - 39j, -28 - 35j),
    (-18 + 12j, -29 + 37j, -70 + 24j, -68 - 5j, -52 - 22j, -30 - 24j),
)
_FOLDED = (-12 + 6j, 4 + 26j, 24 - 12j, 16 - 52j, 1 - 64j, -12 - 56j)


def draw_wing(painter: Painter, beat: float, fold: float, root: complex, width: float, tone: int) -> None:
    """`width` foreshortens it, and mirrors it when negative. `fold` 1 wraps it round the body."""
    spread = [around(track, beat) for track in zip(*_BEAT, strict=True)]
    bones = [between(point, folded, fold) for point, folded in zip(spread, _FOLDED, strict=True)]
    elbow, wrist, *tips = (root + complex(point.real * width, point.imag) for point in bones)
    bow = -0.1j if width > 0 else 0.1j
    fingers = [curve(wrist, between(wrist, tip, 0.5) + (tip - wrist) * bow, tip) for tip in tips]
    for index, (upper, lower) in enumerate(pairwise([*fingers, [wrist, elbow, root, root - 22j]])):
        slack = between(between(upper[-1], lower[-1], 0.5), wrist, 0.24 + 0.03 * wave(beat + index / 4))
        hem = ragged(curve(upper[-1], slack, lower[-1], steps=3), 1, (slack - wrist) * 0.035)
        tear = between(between(slack, lower[-1], 0.3), wrist, 0.2)
        skin = polygon(*upper, *hem, *reversed(lower)) - horn(
            [tear, between(tear, wrist, 0.2)], 1.9 * (index % 2)
        )
        panel = painter.mask(skin)
        # Thin skin lets the light through: it is brightest towards the hem.
        thin = abs(painter.points - wrist) / abs(slack - wrist)
        painter.put(panel, BRIMSTONE, tone - 1)
        painter.shade(panel & painter.canvas.dither((thin - 0.66) * 5), 1)
        painter.shade(panel & painter.mask(limb(upper, 2, 6, 1)), -1)
        fork = between(wrist, slack, 0.55)
        for end in (hem[3], hem[6], hem[9]):
            painter.shade(
                painter.stroke([between(wrist, slack, 0.2), fork, between(fork, end, 0.8)]) & panel, -1
            )
    for finger in fingers:
        painter.paint(limb(finger, 1.9, 1.3, 0.7), ASH, tone + 1, shadow=False)
        painter.paint(horn([finger[-1], finger[-1] + (finger[-1] - finger[-2]) * 0.8], 1.2), BONE, tone + 1)
    painter.paint(horn([wrist, wrist + 2 * width + 6j, wrist + 8 * width + 10j], 2.4), BONE, tone + 1)
    painter.paint(limb([root, elbow, wrist], 4.6, 3, 3.2, 2, 3), ASH, tone, gloss=True)
