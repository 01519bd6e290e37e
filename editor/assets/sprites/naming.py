"""Names for a sprite and its animations, from the names of their files."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from itertools import count

from common.text import N_
from editor.assets.names import safe_name
from game.render.manifest import FALLBACK, PORTRAIT

POSES = {
    FALLBACK: N_("Standing still, and whatever has no animation of its own"),
    "move": N_("Walking or flying"),
    "run": N_("The hero's run, and an enemy's if it has no “move”"),
    "jump": N_("Rising in a jump"),
    "double_jump": N_("The hero's second jump"),
    "fall": N_("Falling"),
    "climb": N_("On a ladder"),
    "windup": N_("The warning before an attack"),
    "attack": N_("A blow or a shot"),
    "air_attack": N_("The hero's blow in the air"),
    "cast": N_("A spell"),
    "guard": N_("Behind its shield"),
    "hurt": N_("Just struck"),
    "stunned": N_("Dazed"),
    "death": N_("Defeated"),
    "appear": N_("Coming into sight"),
    "vanish": N_("Going out of sight"),
    "entrance": N_("A boss's arrival"),
    PORTRAIT: N_("Its face, in 48×48 pixels"),
}
"""The animations that units play, and when."""
_LOOPS = FALLBACK, "move", "run", "fall", "climb", "guard", "stunned"
_SYNONYMS = {
    word: pose
    for pose, words in {
        FALLBACK: "stand standing quieto",
        "move": "walk walking fly flying andar",
        "run": "running correr",
        "jump": "jumping salto",
        "attack": "attacking shoot slash bite breath shriek ataque",
        "air_attack": "jump_attack",
        "hurt": "hit damage",
        "death": "die dead dying muerte",
        "appear": "appears rise",
        "vanish": "disappear",
    }.items()
    for word in words.split()
} | {it: it for it in POSES}


def loops(pose: str) -> bool:
    return pose in _LOOPS or pose not in POSES


def sprite_name(titles: Sequence[str]) -> str:
    """What most of them start with: `hell_hound` for `hell-hound-idle` and `hell-hound-run`. May be empty."""
    starts = Counter(start for title in titles if (start := _parts(title)[0]))
    return max(starts, key=lambda it: (starts[it], -len(it)), default="")


def pose_name(title: str, sprite: str) -> str:
    """`move` for `HellHound_Walk`."""
    return _parts(title)[1] or _words(title).removeprefix(f"{sprite}_")


def spare_pose(name: str, taken: Container[str]) -> str:
    return next(it for it in (f"{name}_{n}" if n > 1 else name for n in count(1)) if it not in taken)


def _words(title: str) -> str:
    return safe_name(re.sub(r"(?<=[a-z])(?=[A-Z\d])", "_", title))


def _parts(title: str) -> tuple[str, str]:
    """What comes before its first word that names a pose, and that pose."""
    words = _words(title).split("_")
    for at in range(len(words)):
        for said in "_".join(words[at : at + 2]), words[at]:
            if said in _SYNONYMS:
                return "_".join(words[:at]), _SYNONYMS[said]
    return "_".join(words), ""
