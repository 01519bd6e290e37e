"""How music is written down. Time is counted in steps, four to a beat, and `|` ends a bar.

Chords    `Dm | Bb | Gm A | Edim`       the chords of a bar share it equally
Melody    `d5:4 a5:6 g5:2 f5 r`         pitch:steps. A length holds until the next one; `r` rests
Figure    `1:2 5 8 10 *:8`              degrees of whichever chord is sounding; `*` is all of it
Rhythm    `X...x.o.`                    one mark a step: accented, plain, soft, silent

A line shorter than its section repeats. A bar of the wrong length is an error.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice

from assets.source.sound.instruments import Instrument
from assets.source.sound.waves import Signal

Chord = tuple[int, int, int]

_LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"": 0, "#": 1, "b": -1}
_TRIADS = {"dim": (3, 6), "m": (3, 7), "": (4, 7)}
_DEGREES = ("1", "3", "5", "8", "10", "12", "15")
_STROKES = {"X": 1.0, "x": 0.7, "o": 0.4}
_OFF_BEAT = 0.82


@dataclass(frozen=True)
class Note:
    start: int
    steps: int
    pitch: int
    force: float


@dataclass(frozen=True)
class Seat:
    """A place in the mix: loudness in dB against the melody, pan from -1 to 1, and share of reverb."""

    level: float
    pan: float = 0
    reverb: float = 0.3


@dataclass(frozen=True)
class Voice:
    instrument: Instrument
    seat: Seat

    def sings(self, melody: str, transpose: int = 0) -> "Line":
        return Line(self, melody, lambda name, _chord: [pitch_of(name) + transpose])

    def follows(self, figure: str, lowest: str) -> "Line":
        """Play a figure on the chords, each built on its first root at or above the `lowest` note."""
        return Line(self, figure, lambda degree, chord: _voicing(degree, chord, pitch_of(lowest)))


@dataclass(frozen=True)
class Drum:
    stroke: Callable[[], Signal]
    seat: Seat

    def beats(self, rhythm: str) -> "Rhythm":
        return Rhythm(self, rhythm)


@dataclass(frozen=True)
class Line:
    player: Voice
    text: str
    pitches: Callable[[str, Chord], list[int]]

    def notes(self, harmony: list[Chord], bar_steps: int) -> Iterator[Note]:
        start = 0
        for bar in _repeated(self.text, len(harmony) // bar_steps):
            words = list(_timed(bar))
            _check_length(bar, sum(steps for _, steps in words), bar_steps)
            for name, steps in words:
                for pitch in [] if name == "r" else self.pitches(name, harmony[start]):
                    yield Note(start, steps, pitch, 1 if start % 4 == 0 or steps > 2 else _OFF_BEAT)
                start += steps


@dataclass(frozen=True)
class Rhythm:
    player: Drum
    text: str

    def notes(self, harmony: list[Chord], bar_steps: int) -> Iterator[Note]:
        for number, bar in enumerate(_repeated(self.text, len(harmony) // bar_steps)):
            _check_length(bar, len(bar), bar_steps)
            for step, mark in enumerate(bar):
                if mark != ".":
                    yield Note(number * bar_steps + step, 1, 0, _STROKES[mark])


class Section:
    def __init__(self, chords: str, *parts: Line | Rhythm) -> None:
        self.chords = chords
        self.parts = parts

    def harmony(self, bar_steps: int) -> list[Chord]:
        """The chord that sounds at each step."""
        bars = [[_chord(name) for name in bar.split()] for bar in self.chords.split("|")]
        return [bar[step * len(bar) // bar_steps] for bar in bars for step in range(bar_steps)]


@dataclass(frozen=True)
class Piece:
    """A loop in a minor key. `hall` is the seconds that its reverb takes to die."""

    key: str
    tempo: int
    hall: float
    sections: tuple[Section, ...]
    bar_steps: int = 16

    def harmony(self) -> list[Chord]:
        return [chord for section in self.sections for chord in section.harmony(self.bar_steps)]

    def score(self) -> dict[Voice | Drum, list[Note]]:
        """Every player's notes, timed from the start of the piece."""
        score: dict[Voice | Drum, list[Note]] = {}
        start = 0
        for section in self.sections:
            harmony = section.harmony(self.bar_steps)
            for part in section.parts:
                score.setdefault(part.player, []).extend(
                    Note(start + note.start, note.steps, note.pitch, note.force)
                    for note in part.notes(harmony, self.bar_steps)
                )
            start += len(harmony)
        return score


def pitch_class(name: str) -> int:
    return _LETTERS[name[0].lower()] + _ACCIDENTALS[name[1:]]


def pitch_of(name: str) -> int:
    """The MIDI number of a note such as `c4` (middle C), `f#5` or `bb2`."""
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def _chord(name: str) -> Chord:
    quality = next(filter(name.endswith, _TRIADS))
    root = pitch_class(name.removesuffix(quality))
    third, fifth = _TRIADS[quality]
    return root, root + third, root + fifth


def _voicing(degree: str, chord: Chord, lowest: int) -> list[int]:
    if degree == "*":  # Folded into one octave, so that each voice moves to a near note.
        return [lowest + (tone - lowest) % 12 for tone in chord]
    octave, tone = divmod(_DEGREES.index(degree), 3)
    return [lowest + (chord[0] - lowest) % 12 + chord[tone] - chord[0] + 12 * octave]


def _repeated(text: str, count: int) -> Iterator[str]:
    bars = [bar.strip() for bar in text.split("|")]
    if count % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit a section of {count}: {text}")
    return islice(cycle(bars), count)


def _timed(bar: str) -> Iterator[tuple[str, int]]:
    steps = 0
    for word in bar.split():
        name, _, length = word.partition(":")
        steps = int(length or steps)
        yield name, steps


def _check_length(bar: str, steps: int, expected: int) -> None:
    if steps != expected:
        raise ValueError(f"a bar of {steps} steps, not {expected}: {bar}")
