"""The ridged horns that the demons wear."""

from itertools import pairwise

from assets.source.actors.geometry import Path
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BONE
from assets.source.actors.shapes import limb


def draw_ridged_horn(painter: Painter, spine: Path, radius: float, tone: int) -> None:
    ridged = painter.paint(limb(spine, radius, radius * 0.85, radius * 0.55, 0.4), BONE, tone, gloss=True)
    for point, after in pairwise(spine[1:-4]):
        across = (after - point) / abs(after - point) * 1j * radius
        painter.shade(painter.stroke([point - across, point + across]) & ridged, -1)
