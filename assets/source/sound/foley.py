"""The noises that effects are built from."""

import numpy as np

from assets.source.sound.instruments import Instrument
from assets.source.sound.notation import pitch_of
from assets.source.sound.waves import (
    RATE,
    SAW,
    TRIANGLE,
    Signal,
    after,
    band,
    clock,
    curve,
    decay,
    fade,
    hertz,
    layer,
    noise,
    oscillate,
    ring,
)


def chirp(seconds: float, *pitches: float, harmonics: tuple[float, ...] = TRIANGLE) -> Signal:
    """A tone that slides through the pitches as it dies. A low, falling one is a thud."""
    return decay(oscillate(curve(seconds, *pitches), harmonics))


def burst(seconds: float, low: float, high: float) -> Signal:
    return decay(noise(seconds, low, high), 0.001)


def whoosh(seconds: float, *pitches: float, swell: float = 0.3) -> Signal:
    """Moving air, whose pitch slides. It is loudest after the fraction `swell` of its length."""
    turn = 2 * np.pi * np.cumsum(curve(seconds, *pitches)) / RATE
    width = min(pitches) * 0.8
    air = noise(seconds, 1, width, 1) * np.cos(turn) + noise(seconds, 1, width, 2) * np.sin(turn)
    return fade(air, seconds * swell, seconds * (1 - swell))


def clang(frequency: float, seconds: float) -> Signal:
    """Struck iron."""
    ratios = (1, 1.47, 2.09, 2.56, 3.39, 4.23, 5.61)
    partials = [(ratio, 0.6 / ratio**0.6, seconds / ratio**0.4) for ratio in ratios]
    return fade(ring(frequency, seconds, partials), 0.0005, seconds / 4)


def rattle(seconds: float, count: int, click: Signal) -> Signal:
    """One small sound scattered at random, and ever fainter: embers, bones, chains."""
    chance = np.random.default_rng(count)
    starts = chance.uniform(0, seconds, count)
    return layer(*(after(at, click * chance.uniform(0.4, 1) * (1 - 0.8 * at / seconds)) for at in starts))


def flames(seconds: float, top: float) -> Signal:
    roar = noise(seconds, 70, top) * (1 + 0.6 * noise(seconds, 8, 28, 3))
    embers = rattle(seconds * 0.9, round(seconds * 40), burst(0.008, 1500, 6000))
    return layer(fade(roar, 0.025, seconds * 0.65), 0.8 * embers)


def growl(seconds: float, *pitches: float) -> Signal:
    """A huge throat: two rough voices a tritone apart, and breath."""
    pitch = curve(seconds, *pitches) * (1 + 0.07 * noise(seconds, 10, 60))
    voices = oscillate(pitch, SAW) + 0.6 * oscillate(pitch * 1.41, SAW)
    rasp = 1 + 0.6 * np.sin(2 * np.pi * 31 * clock(seconds))
    throat = band(np.tanh(2 * voices * rasp) + 0.5 * noise(seconds, 400, 1800), 130, 2000)
    return fade(throat, seconds * 0.1, seconds * 0.55)


def wail(seconds: float, *pitches: float, swell: float) -> Signal:
    pitch = curve(seconds, *pitches) * (1 + 0.025 * np.sin(2 * np.pi * 8 * clock(seconds)))
    voices = oscillate(pitch, (1, 0.2, 0.08)) + 0.5 * oscillate(pitch * 1.19, (1, 0.1))
    return fade(voices, seconds * swell, seconds * (1 - swell))


def run(instrument: Instrument, notes: str, gap: float, hold: float) -> Signal:
    """Notes `gap` seconds apart, of which the last is held."""
    pitches = [hertz(pitch_of(name)) for name in notes.split()]
    lengths = [gap] * (len(pitches) - 1) + [hold]
    waves = map(instrument, pitches, lengths)
    return layer(*(after(gap * number, wave) for number, wave in enumerate(waves)))


def chord(instrument: Instrument, notes: str, seconds: float) -> Signal:
    return layer(*(instrument(hertz(pitch_of(name)), seconds) for name in notes.split())) / 2
