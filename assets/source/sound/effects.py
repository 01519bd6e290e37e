"""Every sound effect: what it is made of, how loud it is, and how much of the room it carries."""

from assets.source.sound.battle_effects import BATTLE_EFFECTS
from assets.source.sound.effect import CLEAR, FAINT, LOUD, SOFT, Effect
from assets.source.sound.enemy_effects import ENEMY_EFFECTS
from assets.source.sound.foley import burst, chirp, chord, clang, flames, growl, rattle, run, wail, whoosh
from assets.source.sound.instruments import (
    bell,
    bones,
    choir,
    cymbal,
    harp,
    harpsichord,
    horn,
    music_box,
    organ,
    reed,
    timpani,
)
from assets.source.sound.stage_effects import STAGE_EFFECTS
from assets.source.sound.waves import SAW, SQUARE, after, layer

_HERO = {
    "jump": Effect(SOFT, lambda: [chirp(0.16, 210, 420, 520), 0.3 * whoosh(0.12, 700, 1600)]),
    "double_jump": Effect(
        SOFT,
        lambda: [chirp(0.12, 330, 660), after(0.05, chirp(0.2, 520, 1050)), 0.4 * whoosh(0.24, 900, 3200)],
    ),
    "land": Effect(FAINT + 2, lambda: [chirp(0.1, 150, 65), 0.5 * burst(0.09, 200, 1600)]),
    "swing": Effect(SOFT, lambda: [whoosh(0.18, 1100, 3400, 900, swell=0.25), 0.04 * clang(2600, 0.2)]),
    "hit": Effect(CLEAR, lambda: [chirp(0.14, 300, 90), burst(0.11, 500, 4200), 0.3 * clang(1250, 0.14)]),
    "hurt": Effect(
        LOUD, lambda: [chirp(0.32, 480, 300, 130, harmonics=SAW), chirp(0.15, 170, 60), burst(0.1, 300, 2500)]
    ),
    "death": Effect(
        LOUD,
        lambda: [
            chirp(0.3, 160, 45),
            0.7 * burst(0.2, 200, 2200),
            0.6 * run(reed, "a4 f4 d4 c#4 d3", 0.13, 0.4),
            after(0.52, 0.5 * bell(146.8, 0.1)),
        ],
        room=1.4,
    ),
    "fall": Effect(CLEAR, lambda: [wail(0.9, 900, 560, 140, swell=0.08), whoosh(0.9, 1500, 300)], room=1.2),
}

_ENEMIES = {
    "enemy_death": Effect(
        CLEAR,
        lambda: [chirp(0.3, 380, 70, harmonics=SQUARE), burst(0.3, 200, 2400), 0.4 * whoosh(0.5, 600, 2600)],
        room=0.7,
    ),
    "skull": Effect(SOFT - 2, lambda: [0.6 * bones(), 0.4 * wail(0.28, 950, 480, swell=0.1)]),
    "skull_break": Effect(SOFT - 2, lambda: [burst(0.06, 400, 3000), rattle(0.17, 5, bones())]),
    "fireball": Effect(CLEAR - 2, lambda: [whoosh(0.36, 1500, 380, swell=0.1), 0.6 * flames(0.4, 900)]),
    "column_windup": Effect(
        CLEAR, lambda: [whoosh(0.44, 250, 1700, swell=0.75), 0.4 * wail(0.44, 140, 520, swell=0.6)]
    ),
    "column": Effect(
        LOUD, lambda: [flames(0.8, 1500), 1.5 * chirp(0.35, 130, 42), 0.6 * whoosh(0.6, 500, 2400)], room=0.8
    ),
    "breath_windup": Effect(
        CLEAR, lambda: [whoosh(0.44, 600, 2600, swell=0.8), 0.7 * growl(0.44, 60, 80, 130)]
    ),
    "breath": Effect(LOUD, lambda: [flames(0.7, 2800), 0.7 * growl(0.6, 110, 62)], room=0.8),
    "ghost_appear": Effect(
        FAINT + 3, lambda: [wail(0.55, 330, 520, 620, swell=0.6), whoosh(0.5, 900, 2200, swell=0.6)], room=1.1
    ),
    "ghost_vanish": Effect(
        FAINT + 2, lambda: [wail(0.55, 620, 520, 290, swell=0.15), whoosh(0.5, 2200, 800)], room=1.1
    ),
    "boss_roar": Effect(
        LOUD + 1, lambda: [growl(1.6, 62, 112, 104, 88, 50), 0.3 * flames(1.4, 500)], room=1.8
    ),
    "boss_death": Effect(
        LOUD + 1,
        lambda: [
            growl(2.3, 130, 150, 100, 66, 34),
            1.4 * rattle(1.7, 7, layer(burst(0.5, 60, 1200), chirp(0.35, 140, 40))),
            after(1.7, 0.5 * bell(87.3, 0.5)),
        ],
        room=2.2,
    ),
}

_THINGS = {
    "potion": Effect(
        CLEAR - 1,
        lambda: [
            chirp(0.08, 260, 620),
            after(0.07, chirp(0.08, 340, 820)),
            after(0.14, 0.35 * run(music_box, "e6 b6", 0.07, 0)),
        ],
        room=0.6,
    ),
    "key": Effect(
        LOUD - 1,
        lambda: [
            0.6 * clang(2350, 0.3),
            run(music_box, "d5 a5 d6 f#6 a6", 0.08, 0.6),
            after(0.2, 0.5 * chord(choir, "d4 a4 f#5", 0.9)),
        ],
        room=1.8,
    ),
    "drop": Effect(SOFT - 1, lambda: [clang(1760, 0.16), after(0.09, 0.6 * clang(2093, 0.22))]),
    "portal": Effect(
        CLEAR,
        lambda: [
            whoosh(1.3, 300, 900, 4000, swell=0.6),
            0.6 * run(harp, "e4 b4 e5 f#5 g5 b5 e6 f#6 b6", 0.085, 0.3),
            0.4 * chord(choir, "e4 b4 f#5", 1),
        ],
        room=2.0,
    ),
    "checkpoint": Effect(
        CLEAR, lambda: [0.5 * flames(0.4, 1200), after(0.06, run(music_box, "a4 e5 a5", 0.11, 0.4))], room=1.5
    ),
    "gate_shut": Effect(
        LOUD,
        lambda: [
            0.35 * rattle(0.2, 9, clang(820, 0.06)),
            after(0.2, layer(clang(140, 0.9), chirp(0.4, 120, 42), burst(0.22, 150, 2500))),
        ],
        room=1.4,
    ),
    "gate_open": Effect(
        CLEAR - 1,
        lambda: [
            *(after(0.075 * link, 0.6 * clang(520 + 23 * link, 0.09)) for link in range(12)),
            0.5 * whoosh(1, 130, 210),
            after(0.95, 0.8 * clang(230, 0.5)),
        ],
        room=1.1,
    ),
    "xp": Effect(FAINT + 3, lambda: [chirp(0.09, 1319), after(0.055, chirp(0.2, 1976))], room=0.5),
    "level_up": Effect(
        LOUD - 1,
        lambda: [
            run(reed, "d5 f#5 a5 d6 a5 d6", 0.085, 0.45),
            after(
                0.425, layer(0.7 * chord(horn, "d4 a4 f#5", 0.5), 0.4 * run(music_box, "d6 a6 d7", 0.07, 0))
            ),
        ],
        room=1.3,
    ),
}

_MENUS = {
    "menu_move": Effect(FAINT + 1, lambda: [chirp(0.07, 880), 0.15 * burst(0.012, 2000, 5000)]),
    "menu_confirm": Effect(SOFT, lambda: [run(harpsichord, "d5 a5", 0.06, 0.1)], room=0.6),
    "menu_back": Effect(SOFT - 2, lambda: [run(harpsichord, "a4 d4", 0.06, 0.06)], room=0.5),
    "menu_deny": Effect(
        SOFT,
        lambda: [chirp(0.11, 156, harmonics=SQUARE[:15]), after(0.1, chirp(0.2, 147, harmonics=SQUARE[:15]))],
    ),
    "pause": Effect(SOFT - 1, lambda: [run(harp, "a5 e5 a4", 0.055, 0)], room=0.7),
}

_BATTLES = {
    "step": Effect(FAINT - 1, lambda: [burst(0.06, 250, 1700), 0.7 * chirp(0.06, 170, 100)]),
    "melee": Effect(
        CLEAR,
        lambda: [
            0.5 * whoosh(0.08, 1200, 3000, swell=0.6),
            after(0.05, layer(chirp(0.18, 240, 70), burst(0.14, 400, 3600), 0.5 * clang(940, 0.25))),
        ],
        room=0.5,
    ),
    "blocked": Effect(CLEAR - 1, lambda: [clang(690, 0.45), 0.6 * burst(0.03, 1500, 6000)], room=0.6),
    "bow": Effect(
        CLEAR - 2,
        lambda: [chirp(0.2, 260, 196, 190, harmonics=SAW), after(0.02, 0.4 * whoosh(0.25, 4200, 1900))],
    ),
    "spell": Effect(
        CLEAR - 1,
        lambda: [whoosh(0.45, 500, 3000, swell=0.6), 0.4 * run(harp, "d5 f5 g#5 b5 d6 f6", 0.045, 0)],
        room=0.9,
    ),
    "explosion": Effect(
        LOUD, lambda: [1.3 * chirp(0.5, 140, 48, 34), burst(0.7, 70, 1600), 0.4 * flames(0.8, 700)], room=1.0
    ),
    "summon": Effect(
        CLEAR,
        lambda: [
            chord(choir, "d3 a3 d4 f4", 0.6),
            0.6 * whoosh(0.7, 250, 1800, swell=0.7),
            after(0.45, 0.6 * run(music_box, "a5 d6", 0.08, 0)),
        ],
        room=1.6,
    ),
    "heal": Effect(
        CLEAR - 1,
        lambda: [run(harp, "f5 a5 c6 f6 a6", 0.07, 0.2), 0.4 * chord(choir, "f4 c5 a5", 0.45)],
        room=1.4,
    ),
    "turn": Effect(SOFT - 2, lambda: [run(harp, "g4 d5", 0.07, 0)], room=0.6),
    "victory": Effect(
        LOUD - 1,
        lambda: [
            run(horn, "d4 g4 bb4 d5 c5 f5 g5", 0.17, 1.1),
            chord(horn, "eb3 bb3 g4", 0.62),
            after(0.68, chord(horn, "f3 c4 a4", 0.3)),
            after(1.02, layer(chord(horn, "g3 d4 b4", 1.1), timpani(98, 0.6), 0.25 * cymbal())),
        ],
        room=1.8,
    ),
    "defeat": Effect(
        CLEAR + 1,
        lambda: [
            0.7 * run(organ, "g4 f4 eb4 d4 c4", 0.3, 1),
            0.6 * chord(organ, "f2 c3 ab3", 0.58),
            after(0.6, 0.6 * chord(organ, "g2 d3 b3", 0.58)),
            after(1.2, layer(0.6 * chord(organ, "c2 g2 eb3", 1), bell(130.8, 0.4))),
        ],
        room=2.2,
    ),
}

EFFECTS = _HERO | _ENEMIES | _THINGS | STAGE_EFFECTS | _MENUS | _BATTLES | BATTLE_EFFECTS | ENEMY_EFFECTS
