"""The rig shared by everyone who walks on two legs: a pose, the joints it implies, and common garments."""

from dataclasses import dataclass, replace

from assets.source.actors.canvas import Canvas, Mask
from assets.source.actors.geometry import around, between, joint, ragged, snapped, streamer, toward, wave
from assets.source.actors.palette import BASE, LIGHT, SHADOW, Ramp
from assets.source.actors.shapes import disc, horn, limb, polygon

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
        return shoulder, joint(shoulder, hand, _ARM_BONE, -1), hand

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


def recoiling(pose: Pose) -> list[Pose]:
    struck = replace(pose, hip=pose.hip - 3 - 1j, lean=-20, near_hand=-4 - 7j, wind=290, flutter=14)
    return [replace(struck, weapon=pose.weapon + 18), replace(struck, lean=-11, wind=275, phase=0.3)]


def draw_leg(canvas: Canvas, pose: Pose, near: bool, cloth: Ramp, boot: Ramp, girth: float = 1) -> None:
    root, knee, ankle = pose.leg(near)
    tone = BASE if near else SHADOW
    canvas.paint(limb([root, knee], 2.7 * girth, 1.9 * girth), cloth, tone)
    # A lifted foot points its toe along with the shin; a planted one lies flat.
    toe = 1 + 0j if ankle.imag < _ANKLE + 0.6 else (ankle - knee) / abs(ankle - knee) * toward(62)
    foot = limb([ankle + toe * (-0.4 - 0.7j), ankle + toe * (3.4 - 1.2j)], 1.5, 0.9)
    canvas.paint(limb([knee, ankle], 2 * girth, 1.8 * girth, 1.3) | foot, boot, tone)
    canvas.paint(limb([knee, between(knee, ankle, 0.14)], 2.2 * girth), boot, tone + 1, bevel=1.2)


def draw_arm(canvas: Canvas, pose: Pose, near: bool, sleeve: Ramp, cuff: Ramp, glove: Ramp) -> None:
    shoulder, elbow, hand = pose.arm(near)
    tone = BASE if near else SHADOW
    wrist = between(elbow, hand, 0.66)
    arm = limb([shoulder, elbow, wrist], 2.2, 1.6, 1.6)
    if near:
        canvas.shade(canvas.mask(arm.grown(1)), -1)
    canvas.paint(arm, sleeve, tone)
    canvas.paint(limb([between(elbow, hand, 0.55), wrist], 1.7), cuff, tone, shadow=False)
    canvas.paint(disc(hand, 1.6), glove, tone + 1, shadow=False)


def draw_cloth(
    canvas: Canvas, back: list[complex], front: list[complex], ramp: Ramp, tone: int = BASE, torn: float = 0
) -> Mask:
    """A hanging panel between two trailing edges, with folds that fan out towards its hem."""
    fall = (back[-1] - back[-2]) / abs(back[-1] - back[-2])
    hem = ragged([back[-1], front[-1]], 3, fall * torn)
    panel = canvas.paint(polygon(*back, *hem, *reversed(front)), ramp, tone, bevel=1.8)
    for share, steps in ((0.3, -1), (0.52, int(tone < LIGHT)), (0.74, -1)):
        fold = [between(a, b, share) for a, b in zip(back, front, strict=True)]
        canvas.shade(canvas.mask(horn([fold[-1] + fall * 2, fold[4], fold[1]], 0.95)) & panel, steps)
    return panel
