"""From a score to a finished loop: balance, reverb and loudness. Whatever overhangs the end wraps round."""

from functools import cache

import numpy as np

from assets.source.sound.notation import Drum, Note, Piece, Voice
from assets.source.sound.waves import RATE, Signal, after, band, clock, fade, hertz, layer, noise, samples

MUSIC_LOUDNESS = -20.0
# Vorbis overshoots, and music and effects are added together.
CEILING = 0.7


def perform(piece: Piece) -> Signal:
    """The piece as a stereo loop, one row a channel."""
    # A step of a round number of samples keeps the Fourier transforms of the whole loop quick.
    step = round(RATE * 15 / piece.tempo / 50) * 50
    length = step * len(piece.harmony())
    dry, send = np.zeros((2, length)), np.zeros(length)
    for player, notes in piece.score().items():
        stem = _stem(player, notes, step, length)
        stem *= gain(player.seat.level - loudness(stem))
        angle = (player.seat.pan + 1) * np.pi / 4
        dry += np.outer((np.cos(angle), np.sin(angle)), stem)
        send += stem * player.seat.reverb
    wet = np.stack([convolve(send, hall(piece.hall, seed), length) for seed in (1, 2)])
    mix = band(dry + wet, 32, 14_000)
    return _limit(mix * gain(MUSIC_LOUDNESS - loudness(mix)))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def loudness(wave: Signal) -> float:
    """Loudness in LUFS, after ITU-R BS.1770: weighted for the ear, with the silences left out."""
    power = _block_power(wave, 0.4)
    return _lufs(power[power > power.mean() / 10].mean())


def peak_loudness(wave: Signal) -> float:
    """The loudness of the loudest tenth of a second, by which short effects are compared."""
    return _lufs(_block_power(np.pad(wave, (0, samples(0.1))), 0.1).max())


def _block_power(wave: Signal, seconds: float) -> Signal:
    """The power that the ear hears in each of a run of overlapping blocks."""
    frequency = np.fft.rfftfreq(wave.shape[-1], 1 / RATE)
    shelf = np.sqrt((1 + 2.51 * (frequency / 1682) ** 4) / (1 + (frequency / 1682) ** 4))
    heard = np.fft.irfft(np.fft.rfft(wave) * shelf * frequency**2 / (frequency**2 + 38**2), wave.shape[-1])
    block = samples(seconds)
    energy = np.cumsum(np.atleast_2d(heard**2).sum(axis=0))
    power: Signal = (energy[block:] - energy[:-block])[:: block // 4] / block
    return power


def hall(seconds: float, seed: int) -> Signal:
    """A stone room's answer to a click. Its highs die sooner than its lows."""
    fall = np.exp(-6.9 * clock(seconds) / seconds)
    echo = layer(noise(seconds, 180, 1800, seed) * fall, 0.8 * noise(seconds, 1800, 6000, seed + 9) * fall**2)
    return after(0.02, fade(echo, 0.01, 0.05) * 0.5 / float(np.linalg.norm(echo)))


def convolve(wave: Signal, response: Signal, length: int) -> Signal:
    """The wave as heard in a room. Whatever rings past `length` comes round to the start."""
    return np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(response, length), length)


def _stem(player: Voice | Drum, notes: list[Note], step: int, length: int) -> Signal:
    @cache
    def sound(pitch: int, steps: int) -> Signal:
        if isinstance(player, Drum):
            return player.stroke()
        return player.instrument(hertz(pitch), steps * step / RATE)

    twice = np.zeros(2 * length)
    for note in notes:
        wave = sound(note.pitch, note.steps)
        twice[note.start * step :][: len(wave)] += wave * note.force
    return twice[:length] + twice[length:]


def _limit(wave: Signal) -> Signal:
    """Round off the few peaks that come near the ceiling, and leave the rest untouched."""
    knee = CEILING * 0.7
    excess = np.maximum(np.abs(wave) - knee, 0)
    room = CEILING - knee
    limited: Signal = wave - np.sign(wave) * (excess - room * np.tanh(excess / room))
    return limited


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
