"""The sounds of a battle's pushes, statuses, terrain and equipment."""

from assets.source.sound.effect import CLEAR, SOFT, Effect
from assets.source.sound.foley import burst, chirp, clang, flames, rattle, run, wail, whoosh
from assets.source.sound.instruments import horn, timpani
from assets.source.sound.waves import after

BATTLE_EFFECTS = {
    "push": Effect(
        CLEAR - 2,
        lambda: [
            chirp(0.12, 190, 90),
            0.8 * whoosh(0.3, 900, 300, swell=0.15),
            after(0.05, 0.4 * rattle(0.22, 14, burst(0.03, 300, 1800))),
        ],
    ),
    "collide": Effect(
        CLEAR,
        lambda: [
            chirp(0.26, 170, 52),
            0.9 * burst(0.14, 150, 2400),
            after(0.06, 0.4 * rattle(0.25, 6, burst(0.03, 600, 2600))),
        ],
        room=0.6,
    ),
    "afflict": Effect(
        CLEAR - 2,
        lambda: [
            wail(0.5, 740, 520, 350, swell=0.1),
            *(after(0.09 * bubble, 0.7 * chirp(0.07, 420 - 50 * bubble, 800)) for bubble in range(4)),
        ],
        room=0.9,
    ),
    "burn": Effect(CLEAR - 1, lambda: [flames(0.55, 1800), 0.4 * burst(0.5, 3500, 8000)], room=0.4),
    "reinforce": Effect(
        CLEAR,
        lambda: [run(horn, "d3 d3 a3 bb3", 0.15, 0.5), timpani(73.4, 0.2), after(0.45, timpani(58.3, 0.4))],
        room=1.6,
    ),
    "equip": Effect(
        SOFT,
        lambda: [
            0.6 * whoosh(0.14, 1800, 4200),
            0.5 * rattle(0.08, 3, clang(1500, 0.05)),
            after(0.11, clang(1175, 0.25)),
            after(0.11, 0.6 * chirp(0.07, 240, 130)),
        ],
    ),
}
