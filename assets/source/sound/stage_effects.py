"""The sounds of a platform stage's pickups, devices and terrain."""

from assets.source.sound.effect import CLEAR, FAINT, LOUD, SOFT, Effect
from assets.source.sound.foley import burst, chirp, chord, clang, growl, rattle, run, wail, whoosh
from assets.source.sound.instruments import (
    bones,
    choir,
    harp,
    harpsichord,
    music_box,
)
from assets.source.sound.waves import SAW, after, layer

_PICKUPS = {
    "coin": Effect(SOFT, lambda: [0.5 * clang(3136, 0.08), after(0.05, clang(2637, 0.3)), chirp(0.06, 1976)]),
    "heart": Effect(
        LOUD - 1,
        lambda: [
            chirp(0.14, 130, 60),
            after(0.16, chirp(0.2, 150, 60)),
            after(0.16, 0.6 * run(harp, "d5 f#5 a5 d6 f#6", 0.07, 0.4)),
            after(0.3, 0.4 * chord(choir, "d4 f#4 a4", 0.7)),
        ],
        room=1.5,
    ),
    "iron_key": Effect(
        CLEAR - 1,
        lambda: [rattle(0.12, 4, clang(1900, 0.12)), after(0.1, 0.7 * run(music_box, "e5 b5", 0.09, 0.1))],
        room=0.7,
    ),
    "item": Effect(
        CLEAR - 1,
        lambda: [
            0.7 * bones(),
            chirp(0.08, 220, 130),
            after(0.07, run(harpsichord, "g4 d5 g5 b5", 0.06, 0.2)),
        ],
        room=0.8,
    ),
}

_DEVICES = {
    "spring": Effect(
        CLEAR - 1,
        lambda: [chirp(0.42, 130, 420, 300, 520, 410, 600, 520, 660), 0.4 * clang(330, 0.25)],
    ),
    "switch": Effect(
        CLEAR,
        lambda: [
            0.6 * burst(0.03, 900, 4000),
            after(0.07, layer(clang(410, 0.2), chirp(0.12, 190, 80))),
            after(0.13, 0.4 * run(music_box, "a5", 0, 0)),
        ],
        room=0.7,
    ),
    "timer_tick": Effect(SOFT - 2, lambda: [bones(), 0.4 * clang(2200, 0.04)]),
    "door_open": Effect(
        CLEAR - 1,
        lambda: [
            *(after(0.05 * link, 0.6 * clang(400 + 34 * link, 0.07)) for link in range(8)),
            0.6 * whoosh(0.5, 140, 260),
            after(0.42, 0.7 * clang(310, 0.3)),
        ],
        room=0.8,
    ),
    "door_shut": Effect(
        CLEAR,
        lambda: [
            0.4 * rattle(0.1, 5, clang(700, 0.05)),
            after(0.1, layer(clang(190, 0.45), chirp(0.25, 140, 50), burst(0.14, 150, 2200))),
        ],
        room=0.8,
    ),
    "unlock": Effect(
        CLEAR,
        lambda: [
            0.5 * rattle(0.08, 3, clang(1900, 0.05)),
            after(0.12, layer(clang(620, 0.14), burst(0.04, 600, 3500))),
            after(0.22, 0.4 * wail(0.4, 170, 240, 210, 330, swell=0.4)),
            after(0.22, 0.5 * run(music_box, "b5 e6", 0.08, 0)),
        ],
        room=0.8,
    ),
    "locked": Effect(
        SOFT,
        lambda: [after(at, layer(chirp(0.09, 170, 95), 0.5 * clang(560, 0.07))) for at in (0, 0.11)],
    ),
    "lift": Effect(
        SOFT - 2,
        lambda: [
            0.8 * clang(180, 0.25),
            0.5 * whoosh(0.6, 110, 170),
            *(after(0.09 * link, 0.3 * clang(640, 0.05)) for link in range(1, 6)),
        ],
        room=0.6,
    ),
    "candle": Effect(SOFT, lambda: [0.6 * clang(1480, 0.16), 0.6 * bones(), 0.7 * whoosh(0.22, 1500, 450)]),
    "passage": Effect(
        SOFT,
        lambda: [
            0.5 * whoosh(0.7, 520, 180),
            *(after(0.14 * step, chirp(0.07, 190, 100) * 0.7**step) for step in range(4)),
        ],
        room=1.4,
    ),
    "spawn": Effect(
        CLEAR - 2,
        lambda: [burst(0.3, 90, 900), 0.5 * growl(0.5, 55, 95), 0.4 * wail(0.55, 190, 390, swell=0.6)],
        room=0.9,
    ),
}

_TERRAIN = {
    "break": Effect(
        CLEAR,
        lambda: [chirp(0.22, 190, 55), burst(0.28, 150, 3000), 0.7 * rattle(0.4, 11, burst(0.04, 500, 2600))],
        room=0.6,
    ),
    "crumble": Effect(
        SOFT,
        lambda: [0.4 * whoosh(0.5, 170, 110, swell=0.15), rattle(0.5, 19, burst(0.03, 400, 2400))],
        room=0.4,
    ),
    "secret": Effect(
        CLEAR - 1,
        lambda: [run(music_box, "e5 g5 a#5 b5 e6", 0.1, 0.4), 0.3 * whoosh(0.7, 900, 3200, swell=0.5)],
        room=1.7,
    ),
    "climb": Effect(FAINT - 1, lambda: [chirp(0.07, 330, 240), 0.5 * burst(0.04, 500, 2200)]),
    "drop_through": Effect(FAINT + 2, lambda: [0.6 * chirp(0.12, 380, 170), whoosh(0.16, 1400, 550)]),
    "spikes": Effect(
        CLEAR,
        lambda: [
            after(0.004, burst(0.09, 2000, 8000)),
            0.6 * clang(2900, 0.2),
            0.7 * chirp(0.1, 520, 140, harmonics=SAW),
        ],
    ),
}

STAGE_EFFECTS = _PICKUPS | _DEVICES | _TERRAIN
