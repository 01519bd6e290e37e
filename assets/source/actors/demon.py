"""Puigdemoni: a crowned, skull-faced lord of ash and embers, in a royal cloak, on ragged wings."""

from dataclasses import dataclass, replace
from itertools import pairwise

from assets.source.actors.canvas import Canvas
from assets.source.actors.geometry import (
    around,
    between,
    curve,
    heading,
    joint,
    phases,
    ragged,
    snapped,
    streamer,
    toward,
    wave,
)
from assets.source.actors.horns import draw_ridged_horn
from assets.source.actors.magic import draw_flame, scatter
from assets.source.actors.palette import (
    ASH,
    BASE,
    BONE,
    BRIMSTONE,
    CRIMSON,
    DEEP,
    FIRE,
    GOLD,
    LIGHT,
    SHADOW,
    SHINE,
    SLATE,
    VIOLET,
    WINE,
)
from assets.source.actors.shapes import blob, disc, horn, limb, noise, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_LEGEND = {"012345": BONE, "uvwxyz": FIRE}
_SKULL = """
......2334444443......
....22344455555443....
...2233444455255544...
..122334444442454443..
..223344444424444444..
.12455433444344434554.
.120005543343443455003
123000005543333550000.
12310wyy0005445000yw0.
123310wzzy004400yzw03.
1234310000034430000034
.124443111344044311344
.112455433440004444543
..11223444440304443321
...011123444444444310.
....00123434343434 ...
.....0150505050505....
......5404.4.4.405....
......54........54....
.......4........4.....
""".replace(" ", "3")
_JAW = """
12...............
12......4....4...
123..4.45.4.454..
.2334343434343432
..23344444444443.
...122333444433..
......1223332....
........1232.....
"""
# A wing's elbow, wrist and four fingertips, from its root, at each quarter of a beat.
_BEAT = (
    (-17 + 17j, -22 + 48j, -62 + 66j, -76 + 36j, -66 + 7j, -41 - 10j),
    (-20 + 12j, -36 + 36j, -80 + 38j, -80 + 7j, -62 - 15j, -36 - 22j),
    (-21 + 4j, -42 + 17j, -80 - 4j, -70 - 28j, -50 - 39j, -28 - 35j),
    (-18 + 12j, -29 + 37j, -70 + 24j, -68 - 5j, -52 - 22j, -30 - 24j),
)
_FOLDED = (-12 + 6j, 4 + 26j, 24 - 12j, 16 - 52j, 1 - 64j, -12 - 56j)


@dataclass(frozen=True)
class _Pose:
    lean: float = 0
    head: complex = 11 + 69j
    gape: int = 1
    near_hand: complex = -22 + 29j
    far_hand: complex = 38 + 45j
    wind: float = 252
    beat: float = 0
    fold: float = 0
    heat: float = 0
    phase: float = 0


def clips() -> Clips:
    flying = _Pose(9, 12 + 68j, 1, -29 + 36j, 34 + 36j, 212)
    inhale = _Pose(-9, 7 + 73j, 3, -38 + 48j, 39 + 62j, 262, heat=1)
    exhale = _Pose(5, 9 + 71j, 8, -36 + 44j, 22 + 30j, 218, heat=1)
    struck = _Pose(-13, 5 + 72j, 6, -35 + 58j, 36 + 64j, 285, 0.8)
    gathering = [
        replace(_towards(inhale, share), beat=0.7 + 0.3 * share) for share in (0.2, 0.5, 0.75, 0.9, 1)
    ]
    return {
        "idle": Clip([_draw(_Pose(beat=phase, phase=phase)) for phase in phases(10)], 10),
        "move": Clip([_draw(replace(flying, beat=phase, phase=phase)) for phase in phases(8)], 13),
        "windup": Clip([_draw(pose) for pose in gathering], 12, False),
        "attack": Clip([_draw(replace(exhale, beat=0.2 + wave(p) / 16, phase=p)) for p in phases(4)], 14),
        "hurt": Clip([_draw(_towards(struck, share)) for share in (1, 0.6)], 10, False),
        "entrance": Clip(_entrance(), 12, False),
        "death": Clip(_death(struck), 12, False),
    }


def _towards(end: _Pose, share: float) -> _Pose:
    rest = _Pose()
    return replace(
        end,
        lean=end.lean * share,
        head=between(rest.head, end.head, share),
        near_hand=between(rest.near_hand, end.near_hand, share),
        far_hand=between(rest.far_hand, end.far_hand, share),
        heat=end.heat * share,
        phase=share,
    )


def _entrance() -> list[Canvas]:
    """He kindles out of the air wrapped in his wings, throws them open and roars."""
    wrapped = _Pose(0, 9 + 67j, 0, 4 + 46j, 12 + 44j, 268, fold=1)
    roar = _Pose(-8, 8 + 74j, 8, -42 + 66j, 43 + 70j, 240, heat=1)
    frames = []
    for share in phases(6):
        canvas = _draw(replace(wrapped, phase=share))
        spread = abs(canvas.points - (9 + 70j)) + 9 * noise(canvas.points, 4 + 7j, share / 4)
        canvas.dissolve(12 + 88 * share - spread, FIRE)
        frames.append(canvas)
    frames += [_draw(replace(_towards(roar, 1 - fold), fold=fold)) for fold in (0.9, 0.55, 0.2)]
    frames += [_draw(replace(roar, beat=wave(phase * 2) / 20, phase=phase)) for phase in phases(6)]
    return [*frames, _draw(replace(_towards(roar, 0.4), gape=3))]


def _death(struck: _Pose) -> list[Canvas]:
    """His own fire breaks out of him, and burns him away from the wingtips to the skull."""
    frames = []
    for step in range(18):
        pose = replace(struck, gape=8, heat=1, beat=step / 32, lean=-13 + 3 * (step % 2), phase=step / 5)
        canvas = _draw(pose)
        spread = abs(canvas.points - 62j) + 13 * noise(canvas.points, 5 + 6j)
        reach = 125 - 7.6 * step
        cracks = abs(noise(canvas.points, 9 + 11j)) < step / 110
        canvas.put(cracks & canvas.filled & (spread < 9 * step), FIRE, LIGHT, glowing=True)
        canvas.dissolve(reach - spread, FIRE)
        for ray in range(7 if 1 < step < 15 else 0):
            aim = toward(51 * ray + 3 * step + 20)
            tip = 4 + 52j + aim * (34 + 40 * scatter(ray + step))
            canvas.glow(limb([4 + 52j, tip], 0.6, 1.9, 0.3), FIRE, edge=LIGHT)
        for ash in range(5 * min(step, 19 - step)):
            at = 62j + toward(360 * scatter(ash), min(70, max(8, reach) + 34 * scatter(ash, 1))) + 0.5j * step
            canvas.line([at, at + 1j * (ash % 2)], FIRE, 2 + ash % 3, glowing=True)
        frames.append(canvas)
    return frames


def _draw(pose: _Pose) -> Canvas:
    canvas = Canvas(-112 - 30j, 100 + 156j)
    lift = round(-2 * wave(pose.beat + 0.2))
    with canvas.placed(45j + lift * 1j, -pose.lean), canvas.placed(-45j):
        _draw_wing(canvas, pose, 10 + 64j, -0.72, SHADOW)
        if pose.fold < 0.5:
            _draw_wing(canvas, pose, -8 + 64j, 1, BASE)
        _draw_cloak(canvas, pose)
        _draw_arm(canvas, pose, 17 + 58j, pose.far_hand, SHADOW)
        _draw_legs(canvas, pose)
        _draw_torso(canvas, pose)
        _draw_arm(canvas, pose, -15 + 58j, pose.near_hand, BASE)
        _draw_pauldron(canvas)
        if pose.fold >= 0.5:
            _draw_wing(canvas, pose, -8 + 64j, 1, BASE)
    # The skull stays upright, so that its pixels stay crisp.
    with canvas.placed(snapped(45j + (pose.head - 45j) * toward(-pose.lean)) + lift * 1j):
        _draw_head(canvas, pose)
    return canvas


def _draw_wing(canvas: Canvas, pose: _Pose, root: complex, width: float, tone: int) -> None:
    spread = [around(track, pose.beat) for track in zip(*_BEAT, strict=True)]
    bones = [between(point, folded, pose.fold) for point, folded in zip(spread, _FOLDED, strict=True)]
    elbow, wrist, *tips = (root + complex(point.real * width, point.imag) for point in bones)
    bow = -0.1j if width > 0 else 0.1j
    fingers = [curve(wrist, between(wrist, tip, 0.5) + (tip - wrist) * bow, tip) for tip in tips]
    for index, (upper, lower) in enumerate(pairwise([*fingers, [wrist, elbow, root, root - 22j]])):
        slack = between(between(upper[-1], lower[-1], 0.5), wrist, 0.24 + 0.03 * wave(pose.phase + index / 4))
        hem = ragged(curve(upper[-1], slack, lower[-1], steps=3), 1, (slack - wrist) * 0.035)
        tear = between(between(slack, lower[-1], 0.3), wrist, 0.2)
        skin = polygon(*upper, *hem, *reversed(lower)) - horn(
            [tear, between(tear, wrist, 0.2)], 1.9 * (index % 2)
        )
        panel = canvas.mask(skin)
        # Thin skin lets the light through: it is brightest towards the hem.
        thin = abs(canvas.points - wrist) / abs(slack - wrist)
        canvas.put(panel, BRIMSTONE, tone - 1)
        canvas.shade(panel & canvas.dither((thin - 0.66) * 5), 1)
        canvas.shade(panel & canvas.mask(limb(upper, 2, 6, 1)), -1)
        fork = between(wrist, slack, 0.55)
        for end in (hem[3], hem[6], hem[9]):
            canvas.shade(
                canvas.stroke([between(wrist, slack, 0.2), fork, between(fork, end, 0.8)]) & panel, -1
            )
    for finger in fingers:
        canvas.paint(limb(finger, 1.9, 1.3, 0.7), ASH, tone + 1, shadow=False)
        canvas.paint(horn([finger[-1], finger[-1] + (finger[-1] - finger[-2]) * 0.8], 1.2), BONE, tone + 1)
    canvas.paint(horn([wrist, wrist + 2 * width + 6j, wrist + 8 * width + 10j], 2.4), BONE, tone + 1)
    canvas.paint(limb([root, elbow, wrist], 4.6, 3, 3.2, 2, 3), ASH, tone, gloss=True)


def _draw_cloak(canvas: Canvas, pose: _Pose) -> None:
    """Lengths of cloth from the far shoulder round to the near one: the lining first, then the outside."""
    lengths = ((15, 58, 16), (7, 66, 8), (-3, 68, 2), (-19, 56, -24), (-17, 66, -15), (-13, 70, -6))
    for index, (across, length, flare) in enumerate(lengths):
        fall = streamer(across + 60j, 268 + flare, pose.wind + flare, length, pose.phase - index * 0.11, 9)
        left, right = (
            curve(*(point + side * (3 + 0.8 * link) for link, point in enumerate(fall)), steps=2)
            for side in (-1, 1)
        )
        hem = ragged([left[-1], right[-1]], 3, (fall[-1] - fall[-2]) * 0.8)
        ramp, tone = (WINE, SHADOW) if index < 3 else (VIOLET, BASE)
        cloth = canvas.paint(polygon(*left, *hem, *reversed(right)), ramp, tone, bevel=5)
        canvas.shade(canvas.mask(horn([fall[-1] - 2, fall[4] - 1, fall[2]], 1.8)) & cloth, -1)
        canvas.shade(canvas.mask(horn([fall[-1] + 2, fall[5] + 2, fall[3] + 2], 1.2)) & cloth, 1)
        if index == len(lengths) - 1:
            canvas.paint(limb(right, 1), GOLD, shadow=False)


def _draw_legs(canvas: Canvas, pose: _Pose) -> None:
    sway = wave(pose.phase - 0.25) + (pose.wind - 252) / 8
    for hip, knee, hoof, tone in ((7 + 33j, 20 + 25j, 15 + 7j, SHADOW), (-3 + 32j, 5 + 18j, -3 + 1j, BASE)):
        hoof += sway
        hock = hoof - 4 + 10j
        canvas.paint(limb([knee, hock, hoof + 3j], 4, 2.3, 2.4), ASH, tone)
        canvas.paint(limb([hip, knee], 6.5, 6.4, 4).rough(1, 1.6 + 4j), ASH, tone, grain=1.5 + 4j)
        canvas.paint(polygon(hoof - 3 + 4j, hoof + 2.5 + 5j, hoof + 5 - 1j, hoof - 2 - 1j), SLATE, tone + 1)
        canvas.line([hoof + 1.5 + 2j, hoof + 2 - 0.5j], SLATE, DEEP)
    fall = streamer(6 + 35j, 275, pose.wind + 12, 25, pose.phase, 9)
    hem = ragged([fall[-1] - 3, fall[-1] + 3], 2, -4j)
    canvas.paint(
        polygon(*(p - 4.5 for p in fall), *hem, *(p + 4.5 for p in fall[::-1])), CRIMSON, SHADOW, bevel=3
    )
    for edge in (-3, 3):
        canvas.line([point + edge for point in fall], GOLD, SHADOW)


def _draw_torso(canvas: Canvas, pose: _Pose) -> None:
    canvas.paint(blob(-7 + 35j, -12 + 48j, -16 + 60j, -4 + 70j, 12 + 68j, 20 + 56j, 15 + 45j, 11 + 35j), ASH)
    for row, height in enumerate((39, 43.5)):
        for across in (2 - row * 0.4, 8.5 + row):
            canvas.paint(oval(across + height * 1j, 3.4, 2.5), ASH)
    for rib in range(3):
        canvas.paint(horn([-3 + (41 + 3.4 * rib) * 1j, -8 - rib + (44 + 3.6 * rib) * 1j], 1.6), ASH)
    canvas.paint(blob(8 + 60j, 17 + 60j, 19 + 53j, 14 + 48j, 8 + 49j), ASH, bevel=4, gloss=True)
    canvas.paint(blob(-11 + 59j, 4 + 61j, 6 + 52j, 1 + 47.5j, -8 + 50j), ASH, bevel=4, gloss=True)
    heart, heat = 6.5 + 50j, pose.heat + 0.25 * wave(pose.phase)
    for crack in (
        (-4 + 2j, -7 + 1j, -11 + 5j),
        (3 + 2j, 6 + 1j, 9 + 4j),
        (-1 - 5j, -8j, -2 - 12j),
        (-3 - 3j, -7 - 4j),
    ):
        canvas.line(
            [heart, *(heart + step for step in crack)], FIRE, SHADOW + round(1.4 * heat), glowing=True
        )
    canvas.glow(oval(heart, 2.8 + 1.6 * heat, 3.8 + 1.6 * heat), FIRE, band=0.8)
    canvas.paint(limb(curve(-8 + 36j, 3 + 33.5j, 12.5 + 36j), 1.9), GOLD, SHADOW, gloss=True)
    canvas.paint(polygon(6 + 39j, 10.5 + 34j, 6 + 28.5j, 1.5 + 34j), GOLD, gloss=True)
    canvas.glow(disc(6 + 34j, 1.7), FIRE, band=0.6)


def _draw_arm(canvas: Canvas, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    hand += 1.4j * wave(pose.phase - 0.3)
    elbow = joint(shoulder, hand, 16, 1 if hand.real < -30 and hand.imag > 50 else -1)
    canvas.paint(limb([shoulder, elbow], 5.4, 5.4, 3.4), ASH, tone, gloss=True)
    canvas.paint(limb([elbow, hand], 3.8, 4.8, 3, 2.5), ASH, tone, gloss=True)
    with canvas.placed(hand, heading(hand - elbow)):
        canvas.paint(polygon(-8 - 4.4j, -8 + 4.4j, -3 + 3.6j, -3 - 3.6j), GOLD, tone, bevel=2.5, gloss=True)
        canvas.line([-5.5 - 3j, -5.5 + 3j], GOLD, DEEP)
        for spread in (-42, -12, 18, 70):
            knuckle, tip = toward(spread, 7.5), toward(spread + 16, 13 - spread / 30)
            canvas.paint(
                horn([knuckle, between(knuckle, tip, 0.5) - 0.6j, tip], 1.3), BONE, tone + 1, shadow=False
            )
            canvas.paint(limb([0, knuckle], 2.6, 1.2), ASH, tone + 1, shadow=False)


def _draw_pauldron(canvas: Canvas) -> None:
    for root, tip in ((-20 + 63j, -33 + 71j), (-15 + 66j, -23 + 79j)):
        canvas.paint(horn([root, between(root, tip, 0.55) - 1.5 - 1j, tip], 2.8), BONE, gloss=True)
    for centre, size in ((-19 + 55j, 6.5), (-15 + 61j, 9.5)):
        with canvas.placed(centre, 28):
            canvas.paint(oval(0, size, size * 0.66), GOLD, gloss=True)
            canvas.paint(oval(1.5j, size - 1.3, size * 0.66 - 1), SLATE, gloss=True, shadow=False)
    canvas.glow(disc(-14 + 62j, 1.7), FIRE, band=0.6)


def _draw_head(canvas: Canvas, pose: _Pose) -> None:
    for index, (angle, length) in enumerate(((235, 17), (205, 21), (178, 23), (152, 20), (300, 14))):
        lock = streamer(-3 + 1j, angle, angle + 10, length, pose.phase + index / 5, 12)
        canvas.paint(limb(lock, 6, 4, 0.4), CRIMSON, SHADOW, grain=5 + 1.5j)
    draw_ridged_horn(canvas, curve(7 + 7j, 16 + 11j, 21 + 19j, 19 + 28j, 14 + 33j), 3.8, SHADOW)
    for across, height in ((-3, 10), (6, 10), (1.5, 17)):
        draw_flame(canvas, across + 13j, 2.6, height * (1 + pose.heat / 2), 95, pose.phase + across / 7)
    draw_face(canvas, pose.gape, pose.heat)
    draw_ridged_horn(canvas, curve(-8 + 6j, -17 + 10j, -22 + 19j, -19 + 29j, -11 + 35j), 4.6, BASE)


def draw_face(canvas: Canvas, gape: int, heat: float) -> None:
    canvas.shade(canvas.mask(oval(1 - 3j, 12, 14)), -2)
    throat = polygon(-7 - 3j, 8 - 5j, 7 - (10 + gape) * 1j, -5 - (9 + gape) * 1j)
    canvas.glow(throat, FIRE, band=2.4 - 1.4 * heat, edge=1, core=SHINE if heat else SHADOW)
    canvas.stamp(_JAW, _LEGEND, -1 - (9 + gape) * 1j)
    canvas.stamp(_SKULL, _LEGEND, 0)
    points = ragged([-7 + 9j, 9 + 9j], 4, 5j)
    canvas.paint(polygon(*points, 9 + 7j, 2 + 6j, -7 + 7j), GOLD, bevel=1.5, gloss=True)
    canvas.glow(disc(2.5 + 8.5j, 1.5), CRIMSON, band=0.6, edge=BASE)
