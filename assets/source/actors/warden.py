"""The Warden: a giant gravedigger in plate, with a coffin on his back, a lantern and a scythe."""

from dataclasses import replace

from assets.source.actors.biped import Pose, blend, breathing, draw_cloth, draw_leg, walking
from assets.source.actors.cues import burnt_away, death, draw_daze, draw_warning
from assets.source.actors.geometry import between, curve, phases, ragged, snapped, toward, wave
from assets.source.actors.magic import draw_flame, draw_glint, draw_slash
from assets.source.actors.painter import Painter
from assets.source.actors.palette import (
    BASE,
    BONE,
    BRONZE,
    DEEP,
    GLEAM,
    LEATHER,
    LIFE,
    LIGHT,
    OUTLINE,
    SHADOW,
    SHINE,
    SILVER,
    SLATE,
    STEEL,
    STONE,
    WINE,
)
from assets.source.actors.shapes import blob, box, disc, horn, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_SCALE = 1.85
_SHAFT = 24

# The scythe is in the far hand. Its blade is on the side that leads a downward swing.
_STANDING = Pose(18j, 10, -6 + 2j, 6 + 2j, -3 - 11j, 11 - 7j, weapon=84, wind=248)
_RAISED = Pose(-2 + 18j, -14, -9 + 2j, 7 + 2j, 3 + 3j, 1 + 10j, weapon=152, wind=275, flutter=12, power=1)
_REAPING = Pose(4 + 15j, 32, -10 + 2j, 11 + 2j, 2 - 7j, 8 - 5j, weapon=-4, wind=200, flutter=16)
_REARING = Pose(-1 + 20j, -8, -4 + 2j, 9 + 11j, -9 - 4j, 10 + 6j, weapon=90, wind=270, flutter=10)
_STAMPING = Pose(1 + 12j, 28, -11 + 2j, 10 + 2j, -8 - 4j, 10 - 3j, weapon=90, wind=170, flutter=18)
_CALLING = Pose(-1 + 18j, -6, -7 + 2j, 6 + 2j, 11 + 8j, 6 - 9j, weapon=112, wind=205, flutter=16)
_BLOCKING = Pose(-2 + 16j, 12, -10 + 2j, 7 + 2j, 10 - 7j, 11 - 1j, weapon=92, wind=228)
_KNEELING = Pose(-2 + 11j, 30, -12 + 2.9j, 6 + 2j, 1 - 11j, 10 - 2j, weapon=72, wind=240, flutter=4)
_REELING = Pose(-3 + 18j, -12, -7 + 2j, 6 + 2j, -7 - 7j, 11 - 3j, weapon=104, wind=285, flutter=14)


def clips() -> Clips:
    guard = [_draw(replace(_BLOCKING, phase=phase)) for phase in phases(4)]
    dazed = [_draw(breathing(_KNEELING, phase), fire=0) for phase in phases(6)]
    for painter, phase in zip(guard, phases(4), strict=True):
        draw_glint(painter, 21 + (28 + 36 * phase) * 1j, 5, GLEAM)
    for painter, phase in zip(dazed, phases(6), strict=True):
        draw_daze(painter, 14 + 66j, 13, phase)
    sinking = [_REELING, replace(_REELING, lean=-20, phase=0.4), blend(_REELING, _KNEELING, 0.6), _KNEELING]
    fallen = [_draw(replace(_KNEELING, lean=42, phase=step / 8), fire=0) for step in range(8)]
    return {
        "idle": Clip([_draw(breathing(_STANDING, phase)) for phase in phases(6)], 6),
        "move": Clip([_draw(walking(_STANDING, phase)) for phase in phases(8)], 9),
        "windup": Clip(
            [_draw(blend(_STANDING, _RAISED, share), 2) for share in (0.3, 0.7, 0.92, 1)], 14, False
        ),
        "attack": Clip(_reaping(), 15, loop=False),
        "stamp_windup": Clip(_rearing(), 14, loop=False),
        "stamp": Clip(
            [_draw(blend(_STAMPING, _STANDING, share), 2) for share in (0, 0, 0.1, 0.6)], 13, False
        ),
        "lantern_windup": Clip(_calling((0.4, 0.8, 1, 1, 1, 1, 1, 1)), 10, loop=False),
        "lantern": Clip(_calling((1, 0.7, 0.3)), 10, loop=False),
        "guard": Clip(guard, 10),
        "stunned": Clip(dazed, 8),
        "hurt": Clip([_draw(_REELING), _draw(blend(_REELING, _STANDING, 0.5))], 10, loop=False),
        "entrance": Clip(_rising(), 8, loop=False),
        "death": death([_draw(pose, 2) for pose in sinking], fallen, LIFE, 8),
    }


def _reaping() -> list[Painter]:
    poses = (blend(_RAISED, _REAPING, 0.62), _REAPING, replace(_REAPING, phase=0.3))
    frames = []
    for pose, (tail, head, width) in zip(poses, ((150, 25, 12), (105, -32, 17), (35, -36, 7)), strict=True):
        painter = _blank()
        draw_slash(painter, 12 + 38j, 64 + 60j, tail, head, width, LIFE)
        frames.append(_draw(replace(pose, power=0), 2, painter))
    return frames + [_draw(blend(_REAPING, _STANDING, share)) for share in (0.3, 0.7)]


def _rearing() -> list[Painter]:
    """Before the shockwaves. The warning is at his boot, since the danger runs along the floor."""
    frames = []
    for step, share in enumerate((0.3, 0.7, 0.92, 1)):
        pose = replace(blend(_STANDING, _REARING, share), phase=step / 4)
        frames.append(_draw(pose, 2))
        if step:
            draw_warning(frames[-1], (pose.far_foot + 3) * _SCALE, pose.phase, 11)
    return frames


def _calling(shares: tuple[float, ...]) -> list[Painter]:
    """He holds up the lantern, and it flares: fire is about to come out of the ground."""
    frames = []
    for step, share in enumerate(shares):
        pose = replace(blend(_STANDING, _CALLING, share), phase=step / 4)
        frames.append(_draw(pose, 3))
        lantern = (pose.arm(True)[2] - 7j) * _SCALE
        draw_flame(frames[-1], lantern, 6 * share, 26 * share, 90, pose.phase, LIFE)
    return frames


def _rising() -> list[Painter]:
    """He gathers out of grave-fire on one knee, stands, and lifts the scythe."""
    gathering = burnt_away([_draw(replace(_KNEELING, phase=step / 5), 0) for step in range(5)], LIFE)[::-1]
    salute = replace(_STANDING, lean=-8, far_hand=10 + 3j, near_hand=-9 - 5j, wind=205, flutter=18)
    standing = [_draw(blend(_KNEELING, salute, share)) for share in (0, 0.35, 0.7)]
    blazing = [_draw(replace(salute, phase=phase), 3) for phase in phases(3)]
    return [*gathering, *standing, *blazing, _draw(_STANDING)]


def _blank() -> Painter:
    return Painter(-84 - 12j, 96 + 132j)


def _draw(pose: Pose, fire: float = 1, painter: Painter | None = None) -> Painter:
    painter = painter or _blank()
    with painter.placed(0, scale=_SCALE):
        back, front = pose.trail(pose.spine(11, -5), 26, -10), pose.trail(pose.spine(9, 1), 24, 10)
        draw_cloth(painter, back, front, WINE, torn=3)
        _draw_coffin(painter, pose)
        _draw_scythe(painter, pose)
        _draw_arm(painter, pose, near=False)
        for near in (False, True):
            draw_leg(painter, pose, near, SLATE, STEEL, 1.4)
        _draw_trunk(painter, pose, fire)
    with painter.placed(snapped((pose.head + 1.6 - 0.6j) * _SCALE), -pose.lean / 3):
        draw_head(painter, fire, pose.phase)
    with painter.placed(0, scale=_SCALE):
        _draw_arm(painter, pose, near=True)
    if pose.power > 0.5:
        point = pose.arm(False)[2] + toward(pose.weapon) * (_SHAFT - 8 - 18j)
        draw_warning(painter, point * _SCALE, pose.phase, 11)
    painter.erase(painter.points.imag < 0)
    return painter


def draw_head(painter: Painter, fire: float, phase: float) -> None:
    """A face of grave-stone in an iron jaw, under a sexton's hat."""
    painter.paint(blob(-8 - 6j, -7 + 5j, 4 + 5j, 3 - 8j), SLATE, SHADOW)
    painter.paint(blob(-4 + 4j, 6 + 4j, 7.4 - 1j, 6 - 6j, -1 - 6j, -4 - 2j), STONE, bevel=3)
    painter.shade(painter.mask(box(-6 + 2j, 9 + 5j)), -2)
    painter.shade(painter.mask(polygon(-4 + 1j, -2 - 2j, 1 - 3j, -4 - 4j)), -2)
    for inner, outer in ((2.6 + 0.2j, -2 + 2j), (4.8 + 0.2j, 7.6 + 1.8j)):
        socket = polygon(inner, outer, between(inner, outer, 0.85) - 2.6j, inner - 1.4j)
        painter.flat(socket.grown(0.7), STONE, OUTLINE)
        if fire:
            painter.glow(socket.grown(-0.25), LIFE, 0.5, BASE)
    painter.flat(polygon(3.6 - 1j, 2.6 - 3.4j, 4.6 - 3.4j), STONE, OUTLINE)
    jaw = polygon(-5 - 1j, -1 - 4j, 8 - 4j, 7 - 9j, 2 - 10.5j, -4 - 7j)
    painter.paint(jaw, STEEL, bevel=2, gloss=True)
    for across in (0.5, 2.5, 4.5, 6.5):
        painter.flat(
            box(across - 0.5 - 5j, across + 0.5 - 8j), LIFE if fire > 1 else STEEL, LIGHT * (fire > 1)
        )
    painter.paint(polygon(-6 + 4j, -5.5 + 13j, 1 + 14.5j, 5 + 13j, 6 + 4j), SLATE, bevel=3)
    painter.paint(box(-6 + 5j, 6 + 8j), WINE, LIGHT, shadow=False)
    painter.flat(box(1 + 5j, 4 + 8j) - box(2 + 6j, 3 + 7j), BRONZE, LIGHT)
    painter.paint(limb(curve(-13 + 2j, -5 + 4.2j, 5 + 4.2j, 13 + 3j), 0.8, 1.6, 1.5, 0.7), SLATE, LIGHT)
    if fire > 1:
        draw_flame(painter, -2 + 0.6j, 1.3, 5 * fire, 165, phase, LIFE)


def _draw_coffin(painter: Painter, pose: Pose) -> None:
    with painter.placed(pose.spine(8, -8), 12 - pose.lean):
        lid = polygon(-2.4 + 14j, 2.4 + 14j, 4.8 + 8j, 2.6 - 11j, -2.6 - 11j, -4.8 + 8j)
        painter.paint(lid, LEATHER, SHADOW, bevel=2)
        painter.paint(lid.grown(-1), LEATHER, SHADOW, bevel=1, grain=0.7 + 6j)
        painter.paint(limb([12j, 3j], 0.5) | limb([-2.2 + 9j, 2.2 + 9j], 0.5), BRONZE, LIGHT)
        for height in (0, -6):
            painter.paint(limb([-3.6 + height * 1j, 3.6 + height * 1j], 0.6), STEEL, SHADOW)


def _draw_scythe(painter: Painter, pose: Pose) -> None:
    with painter.placed(pose.arm(False)[2], pose.weapon):
        painter.paint(limb(curve(-18, -4 + 0.3j, 10 - 0.3j, _SHAFT + 1), 0.7, 0.9), LEATHER, LIGHT)
        with painter.placed(_SHAFT):
            point = -8 - 18j
            edge = curve(point, -3.6 - 10j, -3.4 - 4j, -4.4)
            blade = polygon(*curve(0.6 + 1j, 1.2 - 6j, -1.6 - 13j, point), *edge)
            steel = painter.paint(blade, STEEL, bevel=2, grain=3 + 1j)
            painter.put(steel & painter.mask(limb(edge, 0.9)), SILVER, SHINE)
            painter.paint(horn([-1.6, -1 + 3j, -2.6 + 5j], 1.2), STEEL, LIGHT)
            painter.paint(limb([-4.4, 1], 1.2), BRONZE, gloss=True)


def _draw_trunk(painter: Painter, pose: Pose, fire: float) -> None:
    with painter.placed(pose.hip, -pose.lean):
        apron = ragged([-1 - 9j + 0.5 * wave(pose.phase), 5.6 - 8j], 3, -1.8j)
        painter.paint(polygon(-2 + 1j, *apron, 5 + 1j), LEATHER, bevel=3, grain=1 + 5j)
        for drop in (-3.4, -1.2):
            painter.paint(oval(-3 + drop * 1j, 3.4, 2), STEEL, gloss=True)
        painter.paint(oval(0.4 + 3j, 5.2, 3), STEEL, SHADOW)
        painter.paint(blob(-4.6 + 4j, -6.6 + 10j, -1 + 14j, 6.6 + 10j, 5.6 + 4.6j, 1 + 3j), STEEL, gloss=True)
        # A grate in the breastplate, and what burns behind it.
        painter.flat(oval(3 + 7.4j, 2.6, 2.6), STEEL, OUTLINE)
        if fire:
            painter.glow(oval(3 + 7.2j, 2, 2), LIFE, 1.2, BASE - (wave(pose.phase) < 0))
        for across in (2.2, 3.8):
            painter.line([across + 9.6j, across + 5.2j], STEEL, DEEP)
        painter.paint(limb([-5 + 1.2j, 5.2 + 0.8j], 1), LEATHER, SHADOW)
        painter.paint(disc(3 + 0.8j, 1.4), BRONZE, LIGHT, gloss=True)


def _draw_arm(painter: Painter, pose: Pose, near: bool) -> None:
    shoulder, elbow, hand = pose.arm(near)
    tone = BASE if near else SHADOW
    if near:
        shoulder -= 1.5
        painter.shade(painter.mask(limb([shoulder, elbow, hand], 3)), -1)
        _draw_lantern(painter, hand, pose.phase)
    painter.paint(limb([shoulder, elbow], 2.6, 2), LEATHER, tone)
    painter.paint(limb([elbow, between(elbow, hand, 0.75)], 2.3, 1.8), STEEL, tone, gloss=True)
    painter.paint(disc(hand, 1.9), BONE, tone)
    if near:
        for root, tip in ((-2.4 + 1j, -6 + 4j), (-0.6 + 2j, -2.4 + 6.6j)):
            painter.paint(horn([shoulder + root, shoulder + tip], 1.2), BONE, LIGHT)
        for drop, width in ((-1.6j, 3.4), (0.6j, 4)):
            painter.paint(oval(shoulder - 0.6 + drop - 0.5j, width + 0.2, 2.8), BRONZE, LIGHT)
            painter.paint(oval(shoulder - 0.6 + drop, width, 2.6), STEEL, gloss=True, shadow=False)


def _draw_lantern(painter: Painter, hand: complex, phase: float) -> None:
    with painter.placed(hand, 9 * wave(phase)):
        painter.line([0, -4j], STEEL, LIGHT)
        painter.paint(polygon(-3j, 2.6 - 5j, 2 - 10j, -2 - 10j, -2.6 - 5j), BRONZE)
        painter.glow(polygon(1.8 - 5.4j, 1.4 - 9.2j, -1.4 - 9.2j, -1.8 - 5.4j), LIFE, 0.8, BASE)
