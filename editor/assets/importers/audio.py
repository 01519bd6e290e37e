"""Music and sounds, which are told apart by their length."""

from functools import partial
from pathlib import Path

from common.text import N_
from editor.assets.importer import Fit, Importer
from editor.assets.importers.plain import copy_each
from editor.assets.kinds import AssetKind
from game.audio import SOUND_SUFFIXES, seconds_of

_SURELY_A_SOUND, _SURELY_MUSIC = 4, 15  # Seconds.


def _fit(kind: AssetKind, path: Path) -> Fit:
    if path.suffix.lower() not in SOUND_SUFFIXES:
        return Fit.NO
    seconds = seconds_of(path)  # 0 for a bad file, so that it is refused with no question first.
    is_sure = seconds >= _SURELY_MUSIC if kind is AssetKind.MUSIC else seconds <= _SURELY_A_SOUND
    return Fit.LIKELY if is_sure else Fit.POSSIBLE


def _importer(kind: AssetKind, answer: str) -> Importer:
    return Importer(kind, answer, SOUND_SUFFIXES, partial(_fit, kind), partial(copy_each, kind))


MUSIC = _importer(AssetKind.MUSIC, N_("Music, which loops"))
SOUND = _importer(AssetKind.SOUND, N_("A sound, which plays once"))
