"""The synthesiser's raw material: oscillators, noise, envelopes and filters."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
# Oscillators leave out every partial above this, so nothing aliases.
HIGHEST_PARTIAL = 12_000.0
SINE = (1.0,)
SAW = tuple(1 / n for n in range(1, 65))
SQUARE = tuple(n % 2 / n for n in range(1, 65))
TRIANGLE = tuple(n % 2 / n**2 for n in range(1, 33))

_TABLE_SIZE = 4096


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def hertz(pitch: float) -> float:
    """The frequency of a MIDI note number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def curve(seconds: float, *points: float) -> Signal:
    """A frequency that slides through evenly spaced points, by equal musical steps."""
    return np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(points)), np.log(points)))


def vibrato(frequency: float, seconds: float, depth: float, speed: float = 5.5) -> Signal:
    """A frequency that starts steady and then wavers, as a singer's does."""
    time = clock(seconds)
    return frequency * (1 + depth * np.clip(time * 3 - 0.3, 0, 1) * np.sin(2 * np.pi * speed * time))


def oscillate(frequency: Signal, harmonics: Sequence[float], phase: float = 0) -> Signal:
    """A wave with the given strength of each harmonic, following a frequency for each sample."""
    audible = np.array(harmonics[: max(1, int(HIGHEST_PARTIAL / frequency.max()))])
    table = np.fft.irfft(np.append(0, -0.5j * _TABLE_SIZE * audible), _TABLE_SIZE)
    position = (np.cumsum(frequency) / RATE + phase) % 1 * _TABLE_SIZE
    return np.interp(position, np.arange(_TABLE_SIZE + 1), np.append(table, table[0]))


def ring(frequency: float, seconds: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """Something struck or plucked. Each partial is a ratio, a strength and the seconds it takes to die."""
    time = clock(seconds)
    wave = np.zeros_like(time)
    for ratio, strength, life in partials:
        if frequency * ratio < HIGHEST_PARTIAL:
            wave += strength * np.sin(2 * np.pi * frequency * ratio * time) * np.exp(-5 * time / life)
    return wave


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Noise between two frequencies, about as strong as a sine wave."""
    wave = band(np.random.default_rng(seed).standard_normal(samples(seconds)), low, high)
    return wave * (0.5 / float(wave.std()))


def band(wave: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies. The wave is treated as a loop."""
    frequency = np.fft.rfftfreq(wave.shape[-1], 1 / RATE)
    gain = frequency**2 / np.hypot(frequency**2, low**2) / np.hypot(1, (frequency / high) ** 3)
    return np.fft.irfft(np.fft.rfft(wave) * gain, wave.shape[-1])


def fade(wave: Signal, attack: float, release: float) -> Signal:
    """Ease in and out, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    level = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    eased: Signal = wave * np.sin(level * np.pi / 2) ** 2
    return eased


def decay(wave: Signal, attack: float = 0.002) -> Signal:
    """Start at once and die away by the end."""
    return fade(wave * np.exp(-np.linspace(0, 4.5, len(wave))), attack, len(wave) / RATE / 5)


def after(seconds: float, wave: Signal) -> Signal:
    return np.pad(wave, (samples(seconds), 0))


def layer(*waves: Signal) -> Signal:
    """Sound waves of any lengths together."""
    total = np.zeros(max(map(len, waves)))
    for wave in waves:
        total[: len(wave)] += wave
    return total
