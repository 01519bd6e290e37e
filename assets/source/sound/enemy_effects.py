"""The sounds of composed enemies: a warning for each, and one for each thing that they throw."""

from assets.source.sound.effect import CLEAR, LOUD, SOFT, Effect
from assets.source.sound.foley import (
    burst,
    chirp,
    chord,
    clang,
    flames,
    growl,
    rattle,
    run,
    wail,
    whoosh,
)
from assets.source.sound.instruments import bell, bones, choir, music_box
from assets.source.sound.waves import SAW, after

_WARNINGS = {
    "bat_windup": Effect(
        CLEAR - 2,
        lambda: [
            *(after(0.1 * cry, chirp(0.09, 2300 + 300 * cry, 3900, 2900)) for cry in range(3)),
            *(after(0.08 * beat, 0.5 * burst(0.05, 200, 900)) for beat in range(5)),
        ],
        room=0.6,
    ),
    "leaper_windup": Effect(
        CLEAR - 1, lambda: [growl(0.42, 150, 190, 340), 0.6 * whoosh(0.42, 2600, 5200, swell=0.7)]
    ),
    "bone_thrower_windup": Effect(
        CLEAR - 1,
        lambda: [
            *(after(0.11 * knock**0.65, (0.5 + knock / 14) * bones()) for knock in range(7)),
            0.25 * whoosh(0.42, 400, 1100, swell=0.8),
        ],
    ),
    "shield_bearer_windup": Effect(
        CLEAR,
        lambda: [clang(262, 0.2), after(0.15, clang(294, 0.3)), 0.5 * whoosh(0.45, 1500, 3800, swell=0.8)],
        room=0.5,
    ),
    "charger_windup": Effect(
        CLEAR,
        lambda: [
            *(after(at, growl(0.14, 110, 70)) for at in (0, 0.18)),
            *(after(at, 0.8 * burst(0.14, 300, 2200)) for at in (0.02, 0.2)),
            after(0.32, 0.7 * growl(0.28, 260, 520, 430)),
        ],
    ),
    "warden_windup": Effect(
        LOUD - 1,
        lambda: [
            growl(0.65, 46, 58, 78),
            0.6 * rattle(0.45, 10, clang(820, 0.08)),
            0.35 * bell(130.8, 0),
            0.35 * whoosh(0.65, 1800, 4600, swell=0.85),
        ],
        room=1.1,
    ),
    "wraith_windup": Effect(
        CLEAR + 1,
        lambda: [
            0.6 * wail(0.6, 494, 587, 988, swell=0.5),
            0.6 * chord(choir, "b4 d5 f5", 0.35),
            0.4 * run(music_box, "b5 d6 f6 b6", 0.1, 0),
        ],
        room=1.4,
    ),
}

_SHOTS = {
    "bone": Effect(
        SOFT,
        lambda: [
            0.5 * bones(),
            *(after(0.09 * turn, whoosh(0.1, 700, 1300) * 0.7**turn) for turn in range(4)),
        ],
    ),
    "feather": Effect(SOFT, lambda: [whoosh(0.17, 5200, 2200, swell=0.12), 0.3 * chirp(0.1, 2400, 1500)]),
    "wisp": Effect(
        SOFT, lambda: [wail(0.45, 620, 1240, 930, swell=0.15), 0.4 * whoosh(0.4, 1500, 3400)], room=1.2
    ),
    "blade": Effect(
        CLEAR - 1,
        lambda: [
            0.5 * clang(1760, 0.55),
            *(after(0.08 * turn, whoosh(0.11, 1500, 3400, 1700) * 0.75**turn) for turn in range(5)),
        ],
        room=0.6,
    ),
    "ground_flame": Effect(
        CLEAR - 2, lambda: [flames(0.6, 1100), chirp(0.2, 70, 150), 0.5 * whoosh(0.35, 300, 1500)], room=0.5
    ),
    "shockwave": Effect(
        LOUD - 1,
        lambda: [
            1.4 * chirp(0.5, 130, 52, 40),
            burst(0.55, 70, 800),
            0.5 * rattle(0.55, 16, burst(0.04, 400, 2200)),
        ],
        room=0.9,
    ),
}

_DEFENCES = {
    "guard": Effect(
        CLEAR, lambda: [clang(880, 0.32), 0.5 * clang(1319, 0.2), 0.6 * burst(0.03, 1500, 7000)], room=0.5
    ),
    "teleport": Effect(
        CLEAR - 2,
        lambda: [
            0.5 * chirp(0.25, 1900, 240, harmonics=SAW[:5]),
            after(0.12, 0.6 * wail(0.3, 300, 2100, swell=0.6)),
            0.4 * whoosh(0.42, 4200, 700, 3600),
        ],
        room=1.3,
    ),
}

ENEMY_EFFECTS = _WARNINGS | _SHOTS | _DEFENCES
