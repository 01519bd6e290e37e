"""Short flourishes that play once."""

from assets.source.actors.geometry import phases, toward, wave
from assets.source.actors.magic import draw_flame, draw_glint, scatter
from assets.source.actors.painter import Painter
from assets.source.actors.palette import BASE, DEEP, FIRE, GLEAM, GOLD, HEX, LIFE, LIGHT, SHINE, SPIRIT, STONE
from assets.source.actors.shapes import Shape, disc, limb, oval, polygon
from assets.source.actors.sheet import Clip, Clips
from assets.source.ramp import Ramp


def clips() -> Clips:
    effects = {
        "spark": (_spark, 5, 26),
        "dust": (_dust, 6, 18),
        "air_ring": (_air_ring, 6, 22),
        "soul": (_soul, 10, 15),
        "level_up": (_level_up, 14, 15),
        "explosion": (_explosion, 10, 19),
        "heal": (_heal, 10, 15),
        "summon": (_summon, 12, 17),
        "rubble": (_rubble, 10, 20),
    }
    made = {}
    for name, (draw, count, fps) in effects.items():
        frames = [Painter(-60 - 56j, 60 + 100j) for _ in range(count)]
        for painter, age in zip(frames, phases(count), strict=True):
            draw(painter, age)
        made[name] = Clip(frames, fps, loop=False)
    return made


def _ring(centre: complex, width: float, height: float, girth: float) -> Shape:
    return oval(centre, width, height) - oval(centre, width - girth * 1.6, max(0.1, height - girth))


def _spark(painter: Painter, age: float) -> None:
    for ray in range(8):
        aim = toward(45 * ray + 22 + 20 * scatter(ray), (1, 0.6)[ray % 2])
        painter.glow(
            limb([aim * 21 * age, aim * (12 + 9 * age)], 2.2 - 1.8 * age, 0.4), FIRE, 0.5, BASE + (age < 0.5)
        )
    if age < 0.3:
        painter.glow(disc(0, 5.5 - 12 * age), FIRE, edge=SHINE)


def _dust(painter: Painter, age: float) -> None:
    for side in (-1, 1):
        for reach, size in ((6, 2.4), (12, 3.4)):
            centre = side * (2 + reach * age**0.6) + (size * 0.7 + 3 * age) * 1j
            puff = disc(centre, size * (1 - 0.4 * age)) - disc(centre - side * 2 - 2j, 4.4 * age)
            painter.glow(puff, STONE, edge=LIGHT - (age > 0.6), core=SHINE - (age > 0.3))


def _air_ring(painter: Painter, age: float) -> None:
    spread = age**0.6
    painter.glow(
        _ring(0, 8 + 12 * spread, 3 + 3 * spread, 2.2 - 1.7 * age), GLEAM, edge=LIGHT - round(2 * age)
    )
    for across in (-8, 0, 8):
        top = across * (0.6 + age) - (3 + 10 * age) * 1j
        painter.line([top, top - 4j * (1 - age)], GLEAM, BASE, glowing=True)


def _soul(painter: Painter, age: float) -> None:
    if age < 0.4:
        painter.glow(_ring(0, 7 + 38 * age, 7 + 38 * age, 2.4 - 5 * age), SPIRIT, edge=BASE)
    head = 3 * wave(age) + 30j * age
    draw_flame(painter, head, 5.4 - 4.4 * age, 15 - 8 * age, 270, 2 * age, SPIRIT)
    if age < 0.55:
        for eye in (-1.5, 1.5):
            painter.line([head + eye, head + eye + 1j], SPIRIT, DEEP, glowing=True)
    _motes(painter, age, SPIRIT, 6, -6j, 15 + 30j)


def _level_up(painter: Painter, age: float) -> None:
    for index, across in enumerate((-18.5, -12.5, -6.5, 7.5, 12.5, 17.5)):
        top = (30 + 52 * scatter(index)) * min(1, 0.2 + 2.4 * age)
        foot = top * max(0, 1.25 * age - 0.25)
        painter.glow(
            limb([across + foot * 1j, across + top * 1j], 0.2, 0.8, 1.6 - age, 0.2), GOLD, 0.5, LIGHT
        )
    if age < 0.6:
        painter.glow(_ring(0, 12 + 40 * age, 4 + 7 * age, 2.6 - 3 * age), GOLD, edge=LIGHT)
    painter.glow(_ring(62j * age, 21 - 10 * age, 5 - 2 * age, 1.5 - age), GOLD, edge=SHINE)
    _motes(painter, age, GOLD, 10, 6j, 26 + 66j)


def _explosion(painter: Painter, age: float) -> None:
    spread = (age + 0.08) ** 0.45
    if age < 0.45:
        painter.glow(_ring(0, 18 + 72 * age, 16 + 66 * age, 2.4 - 4 * age), FIRE, edge=LIGHT)
    for index in range(11):
        centre = toward(360 * scatter(index), 25 * spread * (1 - index / 14)) + 10j * age**2
        size = (10 + 5 * scatter(index, 1)) * spread
        hollow = disc(centre * 0.8 - 5j, max(0, age - 0.4) * size * 2.5)
        billow = (disc(centre, size) - hollow).rough(1.6, 4 + 4j, age / 3)
        painter.glow(billow, FIRE, 0.8 + 3.4 * age, edge=BASE - (age > 0.15) - (age > 0.45))
    for ember in range(14):
        aim = toward(360 * scatter(ember, 2), 30 + 20 * scatter(ember))
        painter.line([aim * spread, aim * (spread - 0.1 * (1 - age))], FIRE, LIGHT, glowing=True)


def _heal(painter: Painter, age: float) -> None:
    for lag in (0, 0.25):
        if age >= lag:
            painter.glow(_ring(-16j + 38j * (age - lag), 15 - 6 * age, 4.5, 1.6 - age), LIFE, edge=BASE)
    _motes(painter, age, LIFE, 9, -14j, 14 + 36j)


def _summon(painter: Painter, age: float) -> None:
    size = min(1, 0.4 + 3 * age, 4 - 4 * age)
    painter.glow(_ring(0, 18 * size, 8 * size, 1.2), HEX, edge=BASE)
    star = [toward(144 * point + 120 * age, size) for point in range(6)]
    painter.line([complex(16 * point.real, 7 * point.imag) for point in star], HEX, LIGHT, glowing=True)
    if 0.15 < age < 0.85:
        swell = wave((age - 0.15) / 1.4)
        for across in (-11, 11, -5, 5):
            draw_flame(
                painter,
                across + 2j,
                1 + 2 * swell,
                (46 - 2 * abs(across)) * swell,
                90,
                2 * age + across / 9,
                HEX,
            )
    _motes(painter, age, HEX, 7, 2j, 16 + 44j)


def _rubble(painter: Painter, age: float) -> None:
    """A block bursts from its centre, and its pieces fall."""
    for index in range(5 * (age < 0.55)):
        centre = toward(72 * index + 20, 4 + 14 * age**0.6)
        puff = disc(centre, 5.5 - 4 * age) - disc(centre * 0.6, 11 * age)
        painter.glow(puff, STONE, 2, edge=LIGHT - (age > 0.25), core=SHINE - (age > 0.15))
    for index in range(12):
        start = toward(137 * index + 10, 3 + 3 * scatter(index))
        centre = (
            start * (1 + (1 + 5 * scatter(index, 3)) * age)
            + (22 + 24 * scatter(index, 2)) * 1j * age
            - 58j * age**2
        )
        size = (1.4 + 2.8 * scatter(index, 1)) * min(1, 2.8 - 2.5 * age)
        with painter.placed(centre, 360 * (scatter(index, 2) + age * (-1) ** index), size):
            painter.paint(polygon(-1 - 0.6j, -0.7 + 0.8j, 0.6 + 1j, 1.1 - 0.2j, 0.2 - 1j), STONE, LIGHT)


def _motes(painter: Painter, age: float, ramp: Ramp, count: int, start: complex, spread: complex) -> None:
    """Glints that swell and fade as they rise."""
    for mote in range(count):
        life = age * 1.5 - 0.6 * scatter(mote, 2)
        if 0 < life < 1:
            rise = spread.imag * (0.5 * scatter(mote, 1) + 0.5 * life)
            draw_glint(
                painter,
                start + complex(spread.real * (2 * scatter(mote) - 1), rise),
                3 * wave(life / 2),
                ramp,
            )
