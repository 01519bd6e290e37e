"""Marks on a battle's board: the goal, and the icons of statuses and roles."""

from assets.source.actors.geometry import phases, toward, wave
from assets.source.actors.magic import scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import AZURE, BASE, CRIMSON, GLEAM, GOLD, HEX, LIFE, LIGHT, SHINE
from assets.source.actors.shapes import box, disc, polygon
from assets.source.actors.sheet import Clip, Clips

_ICONS = {
    "idle": (HEX, "...4... ..454.. .45543. 4555432 .34432. ..332.. ...2..."),
    "poison": (LIFE, ".34443. 3455443 4004003 4004003 3440432 .34432. .3.3.2."),
    "chill": (GLEAM, ".3.5.3. 33.4.33 ..444.. 5445445 ..444.. 33.4.33 .3.5.3."),
    "stun": (GOLD, "...554. ..554.. .554... 4555543 ...443. ..443.. .43...."),
    "blessing": (GOLD, "..454.. ..454.. 4455544 5555555 3345433 ..353.. ..343.."),
    "leader": (CRIMSON, "z..z..z y.yzy.y yyyzyyx yzyyyyx y3y4y3x xxxxxxw"),
    "ward": (AZURE, "5555554 5445334 5445334 5555554 .43523. .43523. ..454.."),
    "arrival": (CRIMSON, "..454.. ..454.. ..443.. 4554433 .45433. ..433.. ...3..."),
}


def status() -> Clips:
    """A gleam crosses each icon now and then."""
    clips = {}
    for name, (ramp, grid) in _ICONS.items():
        frames = [Painter(-8 - 8j, 8 + 8j) for _ in range(8)]
        for step, painter in enumerate(frames):
            painter.stamp(grid, {"012345": ramp, "uvwxyz": GOLD}, 0)
            slant = painter.points.real - painter.points.imag
            painter.shade(abs(slant + 20 - 4 * step - 4) < 1.5, 1)
        clips[name] = Clip(frames, 8)
    return clips


def goal() -> Clips:
    """It fills a cell of 32 pixels, and is anchored at the cell's centre."""
    frames = [Painter(-28 - 28j, 28 + 36j) for _ in range(8)]
    for painter, phase in zip(frames, phases(8), strict=True):
        pulse = BASE + (wave(phase) > 0)
        corners = box(-15 - 15j, 15 + 15j) - box(-13 - 13j, 13 + 13j)
        painter.glow(corners - box(-9 - 16j, 9 + 16j) - box(-16 - 9j, 16 + 9j), GOLD, edge=pulse, core=LIGHT)
        painter.glow(disc(0, 11.5) - disc(0, 10.2), GOLD, edge=BASE)
        for turn in phases(4):
            painter.glow(disc(toward(360 * turn - 90 * phase, 10.8), 1.7), GOLD, edge=SHINE)
        star = [toward(45 * point, 2.6 if point % 2 else 7.5 + wave(phase)) for point in range(8)]
        painter.glow(polygon(*star), GOLD, 0.7, edge=pulse)
        for index in range(6):
            mote = complex(scatter(index) * 22 - 11, (scatter(index, 1) + phase) % 1 * 26 - 6)
            painter.line([mote, mote + 1j], GOLD, LIGHT + index % 2, glowing=True)
    return {"idle": Clip(frames, 9)}
