"""The rig shared by everyone who walks on two legs: a pose, the joints it implies, and common garments."""

from collections.abc import Callable
from dataclasses import astuple, dataclass, replace

from assets.source.actors.geometry import (
    around,
    between,
    curve,
    joint,
    phases,
    ragged,
    snapped,
    streamer,
    toward,
    wave,
)
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, LEATHER, LIGHT, SHADOW, SHINE, SILVER, STEEL
from assets.source.actors.shapes import disc, horn, limb, polygon
from assets.source.actors.sheet import Clip, Clips
from assets.source.fields import Mask
from assets.source.ramp import Ramp

_LEG_BONE = 9.4
_ARM_BONE = 6.4
_SPINE = 12
_ANKLE = 2.2
_STRIDE = (7 + 2j, 2.5 + 2j, -2.5 + 2j, -7 + 3j, -5 + 6j, 2 + 5.5j)


@dataclass(frozen=True)
class Pose:
    """Feet are ankles, placed from the ground; hands are placed from the chest; angles are in degrees."""

    hip: complex = 20j
    lean: float = 0
    near_foot: complex = -5 + 2j
    far_foot: complex = 5 + 2j
    near_hand: complex = -2 - 11j
    far_hand: complex = 5 - 10j
    weapon: float = 90
    wind: float = 255
    """The direction in which cloth and hair trail: 270 hangs straight down, 180 streams behind."""
    flutter: float = 7
    phase: float = 0
    power: float = 0
    """How far a bow is drawn or a spell gathered, from 0 to 1."""

    def spine(self, height: float, forward: float = 0) -> complex:
        return self.hip + toward(-self.lean) * complex(forward, height)

    @property
    def chest(self) -> complex:
        return self.spine(_SPINE - 1.5)

    @property
    def head(self) -> complex:
        return snapped(self.spine(_SPINE) + 4.5j + 0.6 + self.lean / 30)

    def leg(self, near: bool) -> tuple[complex, complex, complex]:
        root = self.hip + (-1 if near else 1)
        foot = self.near_foot if near else self.far_foot
        return root, joint(root, foot, _LEG_BONE, 1), foot

    def arm(self, near: bool) -> tuple[complex, complex, complex]:
        shoulder = self.spine(_SPINE - 1.8, -2 if near else 2)
        hand = self.chest + (self.near_hand if near else self.far_hand)
        thrown_back = hand.real < shoulder.real - 3 and hand.imag > shoulder.imag - 2
        return shoulder, joint(shoulder, hand, _ARM_BONE, 1 if thrown_back else -1), hand

    def trail(self, root: complex, length: float, spread: float = 0, lag: float = 0) -> list[complex]:
        """A line of cloth or hair that leaves the body at `root` and follows the wind."""
        start = (270 - self.lean + self.wind) / 2 + spread
        return streamer(root, start, self.wind + spread, length, self.phase - lag, self.flutter)


def breathing(pose: Pose, phase: float) -> Pose:
    return replace(pose, hip=pose.hip - 1j * (wave(phase) > 0.1), phase=phase)


def walking(pose: Pose, phase: float) -> Pose:
    return replace(
        pose,
        hip=pose.hip - 1j * (wave(2 * phase + 0.2) > 0),
        lean=pose.lean + 6,
        near_foot=around(_STRIDE, phase),
        far_foot=around(_STRIDE, phase + 0.5),
        near_hand=pose.near_hand - 2 * wave(phase + 0.25),
        far_hand=pose.far_hand + wave(phase + 0.25),
        wind=238,
        flutter=14,
        phase=phase,
    )


def _recoiling(pose: Pose) -> list[Pose]:
    struck = replace(pose, hip=pose.hip - 3 - 1j, lean=-20, near_hand=-4 - 7j, wind=290, flutter=14)
    return [replace(struck, weapon=pose.weapon + 18), replace(struck, lean=-11, wind=275, phase=0.3)]


def collapsing(pose: Pose) -> list[Pose]:
    """Struck, on its knees, and in a heap."""
    kneeling = replace(pose, hip=-2 + 11j, lean=24, near_foot=-11 + 3j, weapon=pose.weapon - 25)
    return [_recoiling(pose)[0], kneeling, replace(kneeling, hip=-4 + 5j, lean=58, weapon=-5, wind=200)]


def draw_leg(painter: Painter, pose: Pose, near: bool, cloth: Ramp, boot: Ramp, girth: float = 1) -> None:
    root, knee, ankle = pose.leg(near)
    tone = BASE if near else SHADOW
    painter.paint(limb([root, knee], 2.7 * girth, 1.9 * girth), cloth, tone)
    # A lifted foot points its toe along with the shin; a planted one lies flat.
    toe = 1 + 0j if ankle.imag < _ANKLE + 0.6 else (ankle - knee) / abs(ankle - knee) * toward(62)
    foot = limb([ankle + toe * (-0.4 - 0.7j), ankle + toe * (3.4 - 1.2j)], 1.5, 0.9)
    painter.paint(limb([knee, ankle], 2 * girth, 1.8 * girth, 1.3) | foot, boot, tone)
    painter.paint(limb([knee, between(knee, ankle, 0.14)], 2.1 * girth), boot, tone, bevel=1.2)


def draw_arm(painter: Painter, pose: Pose, near: bool, sleeve: Ramp, cuff: Ramp, glove: Ramp) -> None:
    shoulder, elbow, hand = pose.arm(near)
    tone = BASE if near else SHADOW
    wrist = between(elbow, hand, 0.66)
    arm = limb([shoulder, elbow, wrist], 2.2, 1.6, 1.6)
    if near:
        painter.shade(painter.mask(arm.grown(1)), -1)
    painter.paint(arm, sleeve, tone)
    painter.paint(limb([wrist, between(elbow, hand, 0.8)], 1.5), cuff, tone, shadow=False)
    painter.paint(disc(hand, 1.6), glove, tone + 1, shadow=False)


def draw_cloth(
    painter: Painter, back: list[complex], front: list[complex], ramp: Ramp, tone: int = BASE, torn: float = 0
) -> Mask:
    """A hanging panel between two trailing edges, with folds that fan out towards its hem."""
    fall = (back[-1] - back[-2]) / abs(back[-1] - back[-2])
    hem = ragged([back[-1], front[-1]], 3, fall * torn)
    panel = painter.paint(polygon(*back, *hem, *reversed(front)), ramp, tone, bevel=1.8)
    for share, steps in ((0.3, -1), (0.52, int(tone < LIGHT)), (0.74, -1)):
        fold = [between(a, b, share) for a, b in zip(back, front, strict=True)]
        painter.shade(painter.mask(horn([fold[-1] + fall * 2, fold[4], fold[1]], 0.95)) & panel, steps)
    return panel


def draw_robe(painter: Painter, pose: Pose, ramp: Ramp, trim: Ramp) -> None:
    """A gown to the ground, whose hem is pushed about by the feet."""
    feet = (pose.near_foot.real, pose.far_foot.real)
    for across in feet:
        painter.paint(limb([across + 1j, across + 4 + 0.8j], 1.2), LEATHER, SHADOW)
    heel = min(*feet, -4) - 4 + (pose.wind - 255) / 14 + wave(pose.phase) + 1j
    toe = max(*feet, 3) + 2.5 + 1.5j
    back, front = pose.spine(4, -3), pose.spine(4, 3)
    edges = [[between(top, hem, step / 6) for step in range(7)] for top, hem in ((back, heel), (front, toe))]
    skirt = draw_cloth(painter, edges[0], edges[1], ramp)
    painter.put(painter.stroke([heel + 1j, toe + 1j]) & skirt, trim, BASE)
    painter.paint(limb([pose.spine(4), pose.spine(9.5)], 2.8, 3.7), ramp)
    painter.line([back, front], trim, BASE)
    painter.line(pose.trail(pose.spine(3.5, 2), 8, 14), trim, LIGHT)


def draw_wide_sleeve(painter: Painter, pose: Pose, near: bool, ramp: Ramp, trim: Ramp, skin: Ramp) -> None:
    shoulder, elbow, hand = pose.arm(near)
    tone = BASE if near else SHADOW
    cuff = between(elbow, hand, 0.72)
    sleeve = limb([shoulder, elbow, cuff], 2, 1.7, 2) | polygon(elbow, cuff + 1j, cuff - 1 - 5.5j)
    painter.shade(painter.mask(sleeve.grown(1)), -1)
    painter.put(painter.paint(sleeve, ramp, tone) & painter.mask(disc(hand, 3)), trim, tone)
    painter.paint(disc(hand, 1.4), skin, tone + 1, shadow=False)


def draw_bow(painter: Painter, pose: Pose, wood: Ramp) -> None:
    """A bow in the far hand, aimed along `weapon`, with an arrow on the string while it is drawn."""
    with painter.placed(pose.arm(False)[2], pose.weapon):
        tip = -4 - 2 * pose.power + (13 - pose.power) * 1j
        nock = tip.real - 8 * pose.power
        painter.line([tip, nock, tip.conjugate()], SILVER, SHADOW, glowing=True)
        stave = curve(tip - 0.5 + 1j, -0.5 + 7j, 1, -0.5 - 7j, tip.conjugate() - 0.5 - 1j)
        painter.paint(limb(stave, 0.6, 1.1, 1.1, 0.6), wood, LIGHT, shadow=False)
        if pose.power:
            painter.line([nock, nock + 19], LEATHER, SHINE)
            painter.flat(polygon(nock + 17 + 1.8j, nock + 22, nock + 17 - 1.8j), STEEL, SHINE)


def battle_clips(draw: Callable[[Pose], Painter], stance: Pose, ready: Pose, strike: Pose) -> Clips:
    """Everything a unit does in battle, from three key poses."""
    windup = [draw(blend(stance, ready, share)) for share in (0.4, 0.8, 1)]
    attack = [draw(replace(strike, phase=phase)) for phase in (0, 0.25)]
    attack += [draw(replace(blend(strike, stance, share), power=0)) for share in (0.15, 0.5, 0.85)]
    return {
        "idle": Clip([draw(breathing(stance, phase)) for phase in phases(8)], 7),
        "move": Clip([draw(walking(stance, phase)) for phase in phases(8)], 15),
        "windup": Clip(windup, 14, loop=False),
        "attack": Clip(attack, 15, loop=False),
        "cast": Clip([*windup, draw(replace(ready, phase=0.8)), *attack], 16, loop=False),
        "hurt": Clip([draw(pose) for pose in _recoiling(stance)], 10, loop=False),
    }


def archery_clips(draw: Callable[[Pose], Painter], stance: Pose) -> Clips:
    aiming = Pose(18j, -4, -7 + 2j, 7 + 2j, 2j, 14 + 2j, weapon=0, wind=218, flutter=13, power=1)
    return battle_clips(draw, stance, aiming, replace(aiming, near_hand=-8 + 3j, lean=-7, power=0))


def blend(start: Pose, end: Pose, share: float) -> Pose:
    mixed = Pose(*(a + (b - a) * share for a, b in zip(astuple(start), astuple(end), strict=True)))
    return replace(mixed, phase=share / 2)
