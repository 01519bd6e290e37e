"""The Wraith: a pale sorceress in a mantle of feathers, crowned with the crescent moon."""

from dataclasses import dataclass, replace

from assets.source.actors.biped import draw_cloth
from assets.source.actors.cues import burnt_away, draw_warning
from assets.source.actors.geometry import between, joint, phases, snapped, streamer, toward, wave
from assets.source.actors.magic import draw_flame, draw_glint, draw_orb, draw_slash, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, GOLD, HEX, LIGHT, PALLOR, PELT, SHADOW, SHINE, SILVER, VIOLET
from assets.source.actors.shapes import blob, disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips

_HEAD = """
...234443...
..23455443..
.2344433443.
23443deeed3.
2343deeeeed.
2333aaadeaa.
2332dxyeeyx.
2332deeeeee.
1232cdeede..
1222cdeeee..
.122.cdvve..
.12...cde...
"""
_CROWN = """
.5.......5.
54.......45
54...y...44
454.yzy.443
.4544y4443.
..3444433..
"""


@dataclass(frozen=True)
class _Pose:
    """Hands are placed from the chest. `spread` opens the mantle, from 0 to 1."""

    lean: float = 4
    hands: tuple[complex, complex] = (-11 - 12j, 15 - 4j)
    spread: float = 0.35
    wind: float = 232
    power: float = 0.3
    phase: float = 0


_CALLING = _Pose(-8, (-12 + 14j, 13 + 15j), 1, 215, 1)
_HURLING = _Pose(20, (-14 - 6j, 20 + 1j), 0.65, 190, 0)
_WRAPPED = _Pose(0, (5 - 1j, 7 + 2j), 0, 255, 0)
_REELING = _Pose(-22, (-13 + 2j, 13 + 7j), 0.7, 300, 0)


def clips() -> Clips:
    def loop(pose: _Pose, count: int) -> list[Painter]:
        return [_draw(replace(pose, phase=phase)) for phase in phases(count)]

    vanishing = _vanishing()
    burning = burnt_away(loop(replace(_REELING, spread=1), 8), HEX)
    calling = loop(_CALLING, 6)
    for painter, phase in zip(calling, phases(6), strict=True):
        draw_orb(painter, -2 + 80j, 5.5 + wave(phase), HEX, phase)
        draw_warning(painter, -2 + 80j, phase, 12, HEX)
    hurling = loop(_HURLING, 3)
    for step, painter in enumerate(hurling):
        draw_slash(painter, 8 + 44j, 32 + 30j, 110 - 45 * step, -20 - 22 * step, 9 - 3 * step, HEX)
    shielded = loop(_WRAPPED, 6)
    for painter, phase in zip(shielded, phases(6), strict=True):
        _draw_ward(painter, phase)
    return {
        "idle": Clip(loop(_Pose(), 8), 8),
        "move": Clip(loop(_Pose(16, (-14 - 8j, 13 - 8j), 0.5, 200), 6), 11),
        "windup": Clip(calling, 14),
        "attack": Clip([*hurling, _draw(_Pose(10, (-12 - 10j, 17 - 2j), 0.5, 215))], 13, loop=False),
        "cast": Clip([*calling[:4], *hurling], 14, loop=False),
        "guard": Clip(shielded, 12),
        "hurt": Clip([_draw(_REELING), _draw(replace(_REELING, lean=-10, wind=270))], 10, loop=False),
        "vanish": Clip(vanishing, 18, loop=False),
        "appear": Clip(vanishing[::-1], 18, loop=False),
        "entrance": Clip([*vanishing[::-1], _draw(_Pose()), *calling, _draw(_Pose())], 9, loop=False),
        "death": Clip([*loop(_REELING, 4), *burning], 8, loop=False),
    }


def _vanishing() -> list[Painter]:
    """She wraps herself up and comes apart into feathers."""
    frames = burnt_away([_draw(replace(_WRAPPED, phase=phase)) for phase in phases(6)], HEX)
    for painter, age in zip(frames, phases(6), strict=True):
        for index in range(8):
            angle = 360 * scatter(index)
            root = (20 + 32 * scatter(index, 1)) * 1j + toward(angle, 6 + 16 * age)
            draw_feather(painter, root, angle + 90 * age, 14 - 5 * age, LIGHT)
    return [_draw(_WRAPPED), *frames]


def _draw_ward(painter: Painter, phase: float) -> None:
    painter.glow(oval(36j, 27, 40) - oval(-0.8 + 36j, 25, 38.8), HEX, 0.8, BASE)
    for rune in phases(6):
        turn = toward(360 * rune + 60 * phase)
        draw_glint(painter, 36j + complex(26 * turn.real, 39 * turn.imag), 3, HEX)


def draw_feather(painter: Painter, root: complex, angle: float, length: float, tone: int) -> None:
    tip = root + toward(angle, length)
    feather = limb([root, tip], 0.7, 1.2 + length / 18, 1.2 + length / 22, 0.4)
    painter.paint(feather, VIOLET, tone)
    painter.glow(feather & disc(tip, length / 5 + 1), HEX, 0.8, edge=BASE)


def _draw(pose: _Pose) -> Painter:
    painter = Painter(-62 - 14j, 56 + 102j)
    waist = snapped(37j + 1.5j * wave(pose.phase))
    upright = toward(-pose.lean)
    chest, head = waist + upright * 10j, snapped(waist + upright * 20j + 1)
    _draw_mantle(painter, pose, chest)
    for spread, length, tone in ((14, 22, SHADOW), (-26, 21, BASE), (-6, 28, BASE)):
        lock = streamer(
            head - 3 + 1j, 235 + spread, pose.wind - 22 + spread, length, pose.phase + spread / 50, 18
        )
        painter.paint(limb(lock, 3, 3, 2, 0.4), PELT, tone, gloss=True)
    _draw_arm(painter, pose, chest + 3, chest + pose.hands[1], SHADOW)
    _draw_gown(painter, pose, waist)
    painter.stamp(_HEAD, {"012345": PELT, "abcdef": PALLOR, "uvwxyz": HEX}, head)
    painter.stamp(_CROWN, {"012345": GOLD, "uvwxyz": HEX}, head + 8j)
    _draw_arm(painter, pose, chest - 4, chest + pose.hands[0], BASE)
    for angle in (200, 165, 130):
        draw_feather(painter, chest - 3 + 1j, angle, 8, LIGHT)
    return painter


def _draw_mantle(painter: Painter, pose: _Pose, chest: complex) -> None:
    for side, tone, reach in ((1, SHADOW, 0.8), (-1, BASE, 1)):
        for index in range(7):
            lift = (8 + index * 5) + pose.spread * (14 + index * 13) + 4 * wave(pose.phase - index / 12)
            root = chest + side * (3 + index * 0.9) + index * 0.5j
            length = (32 - abs(index - 3) * 2) * reach
            draw_feather(painter, root, 270 + side * lift - pose.lean, length, tone + index % 2)


def _draw_gown(painter: Painter, pose: _Pose, waist: complex) -> None:
    def edge(across: float, spread: float, length: float) -> list[complex]:
        phase = pose.phase + across / 20
        return streamer(
            waist + across, 268 + spread * 2 - pose.lean, pose.wind + 14 + spread, length, phase, 11
        )

    for across, spread in ((-3, -14), (-1.5, -7), (0, 0), (1.5, 8), (3, 16)):
        tatter = edge(across, spread, 38 - abs(across) * 1.4)
        painter.glow(limb(tatter[3:], 3, 2.8, 0.6).rough(1.3, 2 + 3j, pose.phase), HEX, 1.1)
    draw_cloth(painter, edge(-3, -15, 31), edge(3, 21, 29), SILVER, torn=5)
    draw_cloth(painter, edge(0.5, 4, 22), edge(3, 15, 22), VIOLET, LIGHT, torn=3)
    with painter.placed(waist, -pose.lean):
        painter.paint(limb([10j, 1 + 15j], 3, 1.3) | limb([-4 + 11j, 4 + 11j], 1.6), PALLOR)
        painter.paint(blob(-2.6 - 1j, -4.4 + 8.6j, 0.6 + 8.6j, 5.4 + 8.6j, 3.4 + 4j, 2.6 - 1j), SILVER, LIGHT)
        painter.paint(polygon(-3.2 + 5j, 3.8 + 5j, 3, 0.6 - 3.6j, -3), VIOLET, LIGHT)
        painter.line([-3, 0.6 - 3j, 3], GOLD, LIGHT)
        painter.line([1 + 11j], HEX, SHINE, glowing=True)


def _draw_arm(painter: Painter, pose: _Pose, shoulder: complex, hand: complex, tone: int) -> None:
    elbow = joint(shoulder, hand, 8.6, -1 if hand.real > shoulder.real else 1)
    cuff = between(elbow, hand, 0.55)
    drape = streamer(cuff, 265, pose.wind + 10, 13, pose.phase, 12)
    painter.paint(polygon(elbow, *drape) | limb([shoulder, elbow, cuff], 1.7, 1.5, 2), SILVER, tone + 1)
    painter.paint(limb([cuff, hand], 1.1, 1.3), PALLOR, tone + 1, shadow=False)
    aim = (hand - elbow) / abs(hand - elbow)
    for finger in (-35, 25):
        painter.line([hand, hand + aim * toward(finger, 3.6)], PALLOR, LIGHT)
    if pose.power > 0.5 or (pose.power and tone == SHADOW):
        draw_flame(painter, hand + 1 + 5j, 2.2 + pose.power, 7 + 5 * pose.power, 95, pose.phase, HEX)
