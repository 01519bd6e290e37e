"""Puigdemoni: a crowned, skull-faced lord of ash and embers, in a royal cloak, on ragged wings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assets.source.actors.geometry import (
    Path,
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
from assets.source.actors.magic import draw_flame, draw_orb, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    ASH,
    BASE,
    BONE,
    CRIMSON,
    DEEP,
    FIRE,
    GOLD,
    LIGHT,
    NIGHT,
    SHADOW,
    SHINE,
    SLATE,
    SPIRIT,
    WINE,
)
from assets.source.actors.shapes import blob, disc, horn, limb, noise, oval, polygon
from assets.source.actors.sheet import Clip, Clips
from assets.source.actors.wings import draw_wing
from assets.source.ramp import Ramp

_LEGEND = {"012345": BONE, "uvwxyz": FIRE}
_SKULL = """
......2334444443......
....22334455555443....
...2233344455255544...
..122333444442454443..
..122334444424444444..
.11245533444344434554.
.120004553343443455003
122000004553333450000.
12210xyzy0044450yzyx0.
122310xzzzy04400zzx02.
1233210wxx003430xw0023
.123442100134044210343
.112344321330000444432
..0112233444030344321.
...001112334444444310.
.....001232323232320..
.....00450404040450...
......0540403040540...
.......53.......53....
.......4........4.....
"""
_JAW = """
1................
12...............
12...4.4.4.4.4...
.12223232323232..
..1123334444432..
....1123344432...
......1233432....
........1332.....
.........12......
"""


@dataclass(frozen=True)
class _Pose:
    lean: float = 0
    head: complex = 11 + 69j
    gape: int = 1
    near_hand: complex = -24 + 32j
    far_hand: complex = 36 + 44j
    wind: float = 252
    beat: float = 0
    fold: float = 0
    heat: float = 0
    phase: float = 0


def clips() -> Clips:
    flying = _Pose(9, 12 + 68j, 1, -29 + 36j, 35 + 42j, 220)
    inhale = _Pose(-9, 7 + 73j, 3, -38 + 48j, 39 + 62j, 262, heat=1)
    exhale = _Pose(5, 12 + 67j, 7, -36 + 44j, 22 + 30j, 228, heat=1)
    struck = _Pose(-13, 5 + 72j, 6, -35 + 58j, 36 + 64j, 285, 0.8)
    return {
        "idle": Clip([_draw(_Pose(beat=phase, phase=phase)) for phase in phases(10)], 10),
        "move": Clip([_draw(replace(flying, beat=phase, phase=phase)) for phase in phases(8)], 13),
        "windup": Clip([_gathering(inhale, share) for share in (0.2, 0.45, 0.7, 0.85, 1)], 12, False),
        "attack": Clip([_draw(replace(exhale, beat=0.2 + wave(p) / 16, phase=p)) for p in phases(4)], 14),
        "hurt": Clip([_draw(_towards(struck, share)) for share in (1, 0.6)], 10, False),
        "entrance": Clip(_entrance(), 13.3, False),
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


def _gathering(inhale: _Pose, share: float) -> Painter:
    """The warning before his breath: he rears back, and sparks rush into a ball at his jaws."""
    painter = _draw(replace(_towards(inhale, share), beat=0.7 + 0.3 * share))
    ball = 21 - 5 * share + 60j
    for spark in range(9):
        aim, distance = toward(30 * spark - 120), 36 - 24 * share + 10 * scatter(spark)
        painter.glow(limb([ball + aim * distance, ball + aim * (distance + 8)], 1.2, 0.3), FIRE, edge=LIGHT)
    draw_orb(painter, ball, 2 + 6 * share, FIRE, share)
    return painter


def _entrance() -> list[Painter]:
    """He kindles out of the air wrapped in his wings, throws them open and roars."""
    wrapped = _Pose(0, 9 + 67j, 0, 4 + 46j, 12 + 44j, 268, fold=1)
    roar = _Pose(-8, 8 + 74j, 8, -42 + 66j, 43 + 70j, 240, heat=1)
    frames = []
    for share in phases(6):
        painter = _draw(replace(wrapped, phase=share))
        spread = abs(painter.points - (9 + 70j)) + 9 * noise(painter.points, 4 + 7j, share / 4)
        painter.dissolve(12 + 88 * share - spread, FIRE)
        frames.append(painter)
    frames += [_draw(replace(_towards(roar, 1 - fold), fold=fold)) for fold in (0.9, 0.55, 0.2)]
    frames += [_draw(replace(roar, beat=wave(phase * 2) / 20, phase=phase)) for phase in phases(6)]
    return [*frames, _draw(replace(_towards(roar, 0.4), gape=3))]


def _death(struck: _Pose) -> list[Painter]:
    """His own fire breaks out of him, and burns him away from the wingtips to the skull."""
    frames = []
    for step in range(18):
        pose = replace(struck, gape=8, heat=1, beat=step / 32, lean=-13 + 3 * (step % 2), phase=step / 5)
        painter = _draw(pose)
        spread = abs(painter.points - 62j) + 13 * noise(painter.points, 5 + 6j)
        reach = 125 - 7.6 * step
        cracks = abs(noise(painter.points, 9 + 11j)) < step / 110
        painter.put(cracks & painter.filled & (spread < 9 * step), FIRE, LIGHT, glowing=True)
        painter.dissolve(reach - spread, FIRE)
        for ray in range(7 if 1 < step < 15 else 0):
            aim = toward(51 * ray + 3 * step + 20)
            tip = 4 + 52j + aim * (34 + 40 * scatter(ray + step))
            painter.glow(limb([4 + 52j, tip], 0.6, 1.9, 0.3), FIRE, edge=LIGHT)
        for ash in range(5 * min(step, 19 - step)):
            at = 62j + toward(360 * scatter(ash), min(70, max(8, reach) + 34 * scatter(ash, 1))) + 0.5j * step
            painter.line([at, at + 1j * (ash % 2)], FIRE, 2 + ash % 3, glowing=True)
        frames.append(painter)
    return frames


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-112 - 36j, 100 + 156j)
    lift = round(-2 * wave(pose.beat + 0.2))
    with painter.placed(45j + lift * 1j, -pose.lean), painter.placed(-45j):
        draw_wing(painter, pose.beat, pose.fold, 10 + 64j, -0.72, SHADOW)
        if pose.fold < 0.5:
            draw_wing(painter, pose.beat, pose.fold, -8 + 64j, 1, BASE)
        _draw_drapes(painter, pose, ((16 + 60j, 52, 18), (4 + 60j, 58, 4), (-6 + 60j, 60, -2)), WINE, SHADOW)
        cloak = ((-19 + 60j, 52, -24), (-17 + 60j, 60, -16), (-13 + 60j, 62, -8))
        painter.paint(limb(_draw_drapes(painter, pose, cloak, NIGHT, BASE), 1, 1, 0.6), GOLD, shadow=False)
        if not pose.heat and not pose.fold:
            draw_flame(painter, pose.far_hand + 5 + 8j, 4.6, 17, 92, 2 * pose.phase, SPIRIT)
        _draw_arm(painter, pose, 17 + 58j, pose.far_hand, BASE)
        _draw_skirts(painter, pose)
        _draw_torso(painter, pose)
        _draw_arm(painter, pose, -15 + 58j, pose.near_hand, BASE)
        _draw_pauldron(painter)
        if pose.fold >= 0.5:
            draw_wing(painter, pose.beat, pose.fold, -8 + 64j, 1, BASE)
    # The skull stays upright, so that its pixels stay crisp.
    with painter.placed(snapped(45j + (pose.head - 45j) * toward(-pose.lean)) + lift * 1j):
        _draw_head(painter, pose)
    return painter


def _draw_drapes(
    painter: Painter, pose: _Pose, drapes: Sequence[tuple[complex, float, float]], ramp: Ramp, tone: int
) -> Path:
    """Overlapping lengths of torn cloth, each a root, a length and a flare. Returns the last one's edge."""
    for index, (root, length, flare) in enumerate(drapes):
        fall = streamer(root, 268 + flare, pose.wind + flare, length, pose.phase - index * 0.11, 9)
        across = (fall[-1] - root) / abs(fall[-1] - root) * 1j
        left, right = (
            curve(*(point + side * (3 + 0.8 * link) for link, point in enumerate(fall)), steps=2)
            for side in (-across, across)
        )
        hem = ragged([left[-1], right[-1]], 3, across * -7j)
        cloth = painter.paint(polygon(*left, *hem, *reversed(right)), ramp, tone, bevel=5)
        painter.shade(painter.mask(horn([point - 2 * across for point in fall[:1:-2]], 2)) & cloth, -1)
        painter.shade(painter.mask(horn([point + 2.4 * across for point in fall[:3:-1]], 1.1)) & cloth, 1)
        for heat, beyond in ((DEEP, 0), (SHADOW, 2), (BASE, 4)):
            burnt = disc(fall[-1], 14) - disc(root, length + beyond).rough(3, 3 + 4j, pose.phase)
            painter.put(cloth & painter.mask(burnt), FIRE, heat, glowing=True)
    return right


def _draw_skirts(painter: Painter, pose: _Pose) -> None:
    _draw_drapes(painter, pose, ((10 + 36j, 27, 17), (-5 + 36j, 35, -4), (3 + 36j, 38, 8)), NIGHT, BASE)
    fall = streamer(6 + 35j, 278, pose.wind + 18, 27, pose.phase, 9)
    banner = polygon(*(p - 4.5 for p in fall), fall[-1] * 2 - fall[-2], *(p + 4.5 for p in fall[::-1]))
    painter.paint(banner, GOLD, SHADOW, bevel=2)
    painter.paint(banner.grown(-1), CRIMSON, SHADOW, bevel=3, shadow=False)
    painter.flat(disc(fall[4], 2.6) - disc(fall[4] + 1.3j, 2.1), GOLD, BASE)


def _draw_torso(painter: Painter, pose: _Pose) -> None:
    painter.paint(blob(-7 + 35j, -12 + 48j, -16 + 60j, -4 + 70j, 12 + 68j, 20 + 56j, 15 + 45j, 11 + 35j), ASH)
    for row, height in enumerate((39, 43.5)):
        for across in (2 - row * 0.4, 8.5 + row):
            painter.paint(oval(across + height * 1j, 3.4, 2.5), ASH)
    for rib in range(3):
        painter.paint(horn([-3 + (41 + 3.4 * rib) * 1j, -8 - rib + (44 + 3.6 * rib) * 1j], 1.6), ASH)
    painter.paint(blob(8 + 60j, 17 + 60j, 19 + 53j, 14 + 48j, 8 + 49j), ASH, bevel=4, gloss=True)
    painter.paint(blob(-11 + 59j, 4 + 61j, 6 + 52j, 1 + 47.5j, -8 + 50j), ASH, bevel=4, gloss=True)
    painter.shade(
        painter.mask(oval(6.5 + 50j, 11, 9))
        & painter.canvas.dither(1.6 - abs(painter.points - (6.5 + 50j)) / 7),
        1,
    )
    heart, heat = 6.5 + 50j, pose.heat + 0.25 * wave(pose.phase)
    for crack in (
        (-4 + 2j, -7 + 1j, -11 + 5j),
        (3 + 2j, 6 + 1j, 9 + 4j),
        (-1 - 5j, -8j, -2 - 12j),
        (-3 - 3j, -7 - 4j),
    ):
        painter.line(
            [heart, *(heart + step for step in crack)], FIRE, SHADOW + round(1.4 * heat), glowing=True
        )
    painter.glow(oval(heart, 2.8 + 1.6 * heat, 3.8 + 1.6 * heat), FIRE, band=0.8)
    painter.paint(limb(curve(-8 + 36j, 3 + 33.5j, 12.5 + 36j), 1.9), GOLD, SHADOW, gloss=True)
    painter.paint(polygon(6 + 39j, 10.5 + 34j, 6 + 28.5j, 1.5 + 34j), GOLD, gloss=True)
    painter.glow(disc(6 + 34j, 1.7), FIRE, band=0.6)


def _draw_arm(painter: Painter, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    hand += 1.4j * wave(pose.phase - 0.3)
    elbow = joint(shoulder, hand, 16, 1 if hand.real < -30 and hand.imag > 50 else -1)
    painter.paint(limb([shoulder, elbow], 5.4, 5.4, 3.4), ASH, tone, gloss=True)
    painter.paint(limb([elbow, hand], 3.8, 4.8, 3, 2.5), ASH, tone, gloss=True)
    with painter.placed(hand, heading(hand - elbow)):
        painter.paint(polygon(-8 - 4.4j, -8 + 4.4j, -3 + 3.6j, -3 - 3.6j), GOLD, tone, bevel=2.5, gloss=True)
        painter.line([-5.5 - 3j, -5.5 + 3j], GOLD, DEEP)
        painter.paint(oval(1.5, 4.4, 3.8), ASH, tone)
        for spread, curl in ((105, -35), (50, 45), (16, 60), (-16, 74)):
            knuckle = toward(spread, 7.5)
            talon = [knuckle, knuckle + toward(spread + curl * 0.6, 3.6), knuckle + toward(spread + curl, 7)]
            painter.paint(limb([knuckle * 0.4, knuckle], 1.7, 1.3), ASH, tone + 1)
            painter.paint(horn(talon, 1.3), BONE, tone + 1, shadow=False)


def _draw_pauldron(painter: Painter) -> None:
    for root, tip in ((-20 + 63j, -33 + 71j), (-15 + 66j, -23 + 79j)):
        painter.paint(horn([root, between(root, tip, 0.55) - 1.5 - 1j, tip], 2.8), BONE, gloss=True)
    for centre, size in ((-19 + 55j, 6.5), (-15 + 61j, 9.5)):
        with painter.placed(centre, 28):
            painter.paint(oval(0, size, size * 0.66), GOLD, gloss=True)
            painter.paint(oval(1.5j, size - 1.3, size * 0.66 - 1), SLATE, gloss=True, shadow=False)
    painter.glow(disc(-14 + 62j, 1.7), FIRE, band=0.6)


def _draw_head(painter: Painter, pose: _Pose) -> None:
    for index, (angle, length) in enumerate(((235, 17), (205, 21), (178, 23), (152, 20), (300, 14))):
        lock = streamer(-3 + 1j, angle, angle + 10, length, pose.phase + index / 5, 12)
        painter.paint(limb(lock, 6, 4, 0.4), CRIMSON, SHADOW, grain=5 + 1.5j)
    draw_ridged_horn(painter, curve(7 + 7j, 16 + 11j, 21 + 19j, 19 + 28j, 14 + 33j), 3.8, SHADOW)
    for across, height in ((-3, 10), (6, 10), (1.5, 17)):
        draw_flame(painter, across + 13j, 2.6, height * (1 + pose.heat / 2), 95, pose.phase + across / 7)
    _draw_face(painter, pose.gape, pose.heat)
    draw_ridged_horn(painter, curve(-8 + 6j, -17 + 10j, -22 + 19j, -19 + 29j, -11 + 35j), 4.6, BASE)


def _draw_face(painter: Painter, gape: int, heat: float) -> None:
    painter.shade(painter.mask(oval(1 - 3j, 12, 14)), -2)
    throat = polygon(-7 - 3j, 8 - 5j, 7 - (10 + gape) * 1j, -5 - (9 + gape) * 1j)
    painter.glow(throat, FIRE, band=2.4 - 1.4 * heat, edge=1, core=SHINE if heat else SHADOW)
    painter.stamp(_JAW, _LEGEND, -1 - (9 + gape) * 1j)
    painter.stamp(_SKULL, _LEGEND, 0)
    points = ragged([-7 + 9j, 9 + 9j], 4, 5j)
    painter.paint(polygon(*points, 9 + 7j, 2 + 6j, -7 + 7j), GOLD, bevel=1.5, gloss=True)
    painter.glow(disc(2.5 + 8.5j, 1.5), CRIMSON, band=0.6, edge=BASE)
