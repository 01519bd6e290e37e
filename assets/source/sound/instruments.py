"""The band. An instrument turns a frequency and how long the note is held into a wave."""

from collections.abc import Callable, Sequence

import numpy as np

from assets.source.sound.waves import (
    SAW,
    SINE,
    Signal,
    after,
    clock,
    curve,
    decay,
    fade,
    layer,
    noise,
    oscillate,
    ring,
    vibrato,
)

Instrument = Callable[[float, float], Signal]

# Ranks of pipes at the octaves and fifths, over a soft principal.
_FULL_ORGAN = (1, 0.8, 0.45, 0.55, 0.1, 0.3, 0.04, 0.32, 0.03, 0.04, 0, 0.14, 0, 0, 0, 0.1)
# The hum, prime, minor third, fifth and nominal of a church bell, then its brief clang.
_BELL = (
    (0.5, 0.45, 5.0),
    (1, 1, 4.0),
    (1.002, 0.4, 4.0),
    (1.19, 0.3, 1.6),
    (1.5, 0.2, 1.4),
    (2, 0.8, 2.6),
    (3.01, 0.4, 1.2),
    (4.16, 0.25, 0.7),
    (5.43, 0.15, 0.4),
)
# The centre, width and strength of each resonance of a sung "ah".
_VOWEL = ((300, 250, 0.6), (700, 160, 1.0), (1100, 170, 0.6), (2700, 300, 0.25))


def organ(frequency: float, seconds: float) -> Signal:
    ranks = _ensemble(frequency, seconds + 0.06, _FULL_ORGAN, spread=0.0015, depth=0.0006)
    return fade(ranks, 0.012, 0.08)


def choir(frequency: float, seconds: float) -> Signal:
    partials = frequency * np.arange(1, 25)
    vowel = np.sum([gain / (1 + ((partials - at) / width) ** 2) for at, width, gain in _VOWEL], axis=0)
    harmonics = vowel / np.sqrt(np.arange(1, 25))
    return fade(_ensemble(frequency, seconds + 0.25, harmonics.tolist(), 0.004, 0.006), 0.16, 0.35)


def strings(frequency: float, seconds: float) -> Signal:
    bowed = _ensemble(frequency, seconds + 0.1, _mellow(SAW, frequency, 2800), 0.003, 0.004)
    return fade(bowed, min(0.09, seconds / 4), 0.15)


def flute(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.05
    tone = oscillate(vibrato(frequency, length, 0.007, 5), (1, 0.35, 0.16, 0.05, 0.03))
    return fade(tone + 0.04 * noise(length, frequency, frequency * 4), 0.04, 0.1)


def horn(frequency: float, seconds: float) -> Signal:
    length = seconds + 0.03
    time = clock(length)
    pitch = vibrato(frequency, length, 0.004) * (1 - 0.02 * np.exp(-time * 60))
    blare = (1 - np.exp(-time * 30)) * (0.45 + 0.55 * np.exp(-time * 3))
    dark, bright = (oscillate(pitch, _mellow(SAW, frequency, top)) for top in (700, 3200))
    return fade(dark * (1 - blare) + bright * blare, 0.015, 0.06)


def reed(frequency: float, seconds: float) -> Signal:
    """A narrow pulse wave: the lead voice of the old consoles, with its edge taken off."""
    pulse = [float(np.sin(np.pi * n * 0.3)) / n for n in range(1, 33)]
    length = seconds + 0.02
    tone = oscillate(vibrato(frequency, length, 0.009, 6), _mellow(pulse, frequency, 4200))
    return fade(tone * (0.7 + 0.3 * np.exp(-clock(length) * 9)), 0.005, 0.05)


def bass(frequency: float, seconds: float) -> Signal:
    pitch = curve(seconds, frequency)
    pick = np.exp(-clock(seconds) * 14)
    body, bite = (oscillate(pitch, _mellow(SAW, frequency, top)) for top in (380, 1900))
    return fade(body * (1 - pick) * 0.8 + bite * pick, 0.003, 0.03)


def harpsichord(frequency: float, seconds: float) -> Signal:
    # Plucked near its end, and doubled by a second string an octave up.
    string = [(n, abs(float(np.sin(n * 0.42))) / n**0.85, 2.6 / n**0.55) for n in range(1, 25)]
    octave = [(2.003 * n, 0.2 / n, 1.2 / n**0.5) for n in range(1, 7)]
    return fade(ring(frequency, seconds + 0.12, string + octave), 0.001, 0.1)


def harp(frequency: float, seconds: float) -> Signal:
    string = [(n, 1 / n**1.6, 2.0 / n) for n in range(1, 11)]
    return fade(ring(frequency, seconds + 0.5, string), 0.003, 0.4)


def music_box(frequency: float, seconds: float) -> Signal:
    tine = ((1, 1, 2.2), (2, 0.25, 1.0), (4, 0.16, 0.4), (6.27, 0.08, 0.12))
    return fade(ring(frequency, seconds + 0.6, tine), 0.001, 0.5)


def bell(frequency: float, seconds: float) -> Signal:
    return fade(ring(frequency, seconds + 1.5, _BELL), 0.002, 1.2)


def timpani(frequency: float, seconds: float) -> Signal:
    skin = ((1, 1, 1.6), (1.5, 0.5, 1.0), (1.99, 0.35, 0.8), (2.44, 0.2, 0.4), (2.9, 0.1, 0.3))
    mallet = 0.6 * decay(noise(0.07, 80, 900))
    return layer(fade(ring(frequency, min(seconds, 0.6) + 0.5, skin), 0.003, 0.4), mallet)


def kick() -> Signal:
    thump = decay(oscillate(curve(0.26, 170, 62, 50, 46, 44, 42), (1, 0.15)))
    return layer(thump, 0.25 * decay(noise(0.02, 900, 4000), 0.0005))


def snare() -> Signal:
    shell = decay(oscillate(curve(0.11, 240, 185, 175), (1, 0.4)), 0.001)
    return layer(0.8 * shell, decay(noise(0.2, 900, 6500), 0.001))


def hat() -> Signal:
    return decay(noise(0.06, 7000, 11_000), 0.001)


def cymbal() -> Signal:
    return decay(noise(2.0, 3500, 9000))


def tom() -> Signal:
    return layer(
        decay(oscillate(curve(0.35, 170, 112, 98, 92), (1, 0.3))), 0.3 * decay(noise(0.05, 200, 2000))
    )


def bones() -> Signal:
    knock = decay(oscillate(curve(0.05, 1250, 1100), SINE) + 0.6 * noise(0.05, 1500, 3500), 0.0005)
    return layer(knock, after(0.018, 0.4 * knock))


def _mellow(harmonics: Sequence[float], frequency: float, top: float) -> list[float]:
    return [strength / (1 + (n * frequency / top) ** 2) for n, strength in enumerate(harmonics, 1)]


def _ensemble(
    frequency: float, seconds: float, harmonics: Sequence[float], spread: float, depth: float
) -> Signal:
    """Three players who are never quite in tune with each other. One leads, so they never cancel out."""
    players = ((0, 5.2, 1.0, 0.0), (-spread, 4.6, 0.4, 0.31), (spread * 1.2, 5.9, 0.4, 0.73))
    return layer(
        *(
            gain * oscillate(vibrato(frequency * (1 + offset), seconds, depth, speed), harmonics, phase)
            for offset, speed, gain, phase in players
        )
    )
