"""How the layers of a sound effect are mixed, given a room and brought to their loudness."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assets.source.sound.mixing import CEILING, convolve, gain, hall, peak_loudness
from assets.source.sound.waves import Signal, band, fade, layer, samples

# In LUFS. The more often a sound is heard, the quieter it is; warnings stand clear of the music.
FAINT, SOFT, CLEAR, LOUD = -27.0, -21.0, -17.0, -14.0
_INAUDIBLE = gain(-50)


@dataclass(frozen=True)
class Effect:
    """`room` is the seconds that its reverb takes to die."""

    loudness: float
    layers: Callable[[], list[Signal]]
    room: float = 0.25

    def render(self) -> Signal:
        dry = layer(*self.layers())
        echo = hall(self.room, 1)
        wave = layer(dry, 0.5 * convolve(dry, echo, len(dry) + len(echo)))
        margin = samples(0.1)  # The filter rings both ways, and must not wrap round.
        wave = band(np.pad(wave, margin), 45, 13_000)[margin:]
        wave *= min(gain(self.loudness - peak_loudness(wave)), CEILING / np.abs(wave).max())
        end = np.flatnonzero(np.abs(wave) > _INAUDIBLE)[-1]
        return fade(wave[: end + samples(0.02)], 0.001, 0.03)
