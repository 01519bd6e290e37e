"""Composes `assets/sounds/` and `assets/music/`."""

from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
import soundfile

from assets.source.sound.effects import EFFECTS
from assets.source.sound.mixing import perform
from assets.source.sound.music import PIECES
from assets.source.sound.waves import RATE, Signal

_EFFECT_COMPRESSION = 0.5
_MUSIC_COMPRESSION = 0.8


def _write_effect(name: str, assets: Path) -> None:
    write_ogg(assets / "sounds" / f"{name}.ogg", EFFECTS[name].render(), _EFFECT_COMPRESSION)


def _write_piece(name: str, assets: Path) -> None:
    write_ogg(assets / "music" / f"{name}.ogg", perform(PIECES[name]), _MUSIC_COMPRESSION)


MAKERS: dict[str, Callable[[Path], None]] = {
    **{f"sounds/{name}": partial(_write_effect, name) for name in EFFECTS},
    **{f"music/{name}": partial(_write_piece, name) for name in PIECES},
}


def write_ogg(path: Path, wave: Signal, compression: float) -> None:
    """Encode a wave, but keep a file that already sounds the same: each encoding has a random serial."""
    frames = np.atleast_2d(wave).T
    encoded = BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, frames.shape[1], "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(frames), RATE):  # One long write overflows the encoder's stack.
            file.write(frames[start : start + RATE])
    if not _sounds_the_same(path, encoded.getvalue()):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(encoded.getvalue())


def _sounds_the_same(path: Path, encoded: bytes) -> bool:
    try:
        return np.array_equal(soundfile.read(path)[0], soundfile.read(BytesIO(encoded))[0])
    except soundfile.LibsndfileError:
        return False
