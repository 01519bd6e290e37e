"""The castle: an organ toccata over a running bass, which stops once to remember the theme."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    HAT,
    KICK,
    SILENT_BAR,
    SNARE,
    THEME,
    TOM,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_ORGAN = Voice(instruments.organ, Seat(0, -0.1, 0.5))
_LEAD = Voice(instruments.reed, Seat(0, 0.1, 0.5))
_CHORDS = Voice(instruments.organ, Seat(-7, -0.45, 0.6))
_HARPSICHORD = Voice(instruments.harpsichord, Seat(-6, 0.5, 0.35))
_SOPRANOS = Voice(instruments.choir, Seat(0, reverb=0.9))
_CHOIR = Voice(instruments.choir, Seat(-7, -0.4, 0.8))
_BASS = Voice(instruments.bass, Seat(-3, reverb=0.03))
_BELL = Voice(instruments.bell, Seat(-7, 0.35, 0.8))

_TOCCATA_CHORDS = "Am | G | F | E | Am | Dm | Bdim E | Am"
_TOCCATA = """
    a5:1 e5 b5 e5 c6 e5 b5 e5 a5:2 c6 e6:4  | g5:1 d5 a5 d5 b5 d5 a5 d5 g5:2 b5 d6:4 |
    f5:1 c5 g5 c5 a5 c5 g5 c5 f5:2 a5 c6 a5 | b5:4 g#5 e5:6 r:2 |
    a5:1 e5 b5 e5 c6 e5 b5 e5 a5:2 c6 e6:4  | f6:2 e6 d6 a5 f5 a5 d6:4 |
    d6:2 b5 f5 b5 g#5 e5 b5 g#5             | a5:12 r:4
"""
_STAIRCASE = """
    f5:6 e5:2 d5:4 a5      | c6:6 b5:2 a5:8 | b5:4 d6 f5:6 d5:2       | e5:6 f5:2 g5:8 |
    a5:6 f5:2 d6:4 c6:2 d6 | e6:6 c6:2 a5:8 | b5:4 f#5 d#5 f#5:2 a5 | g#5:8 e5:4 r
"""

_RUNNING = (
    _BASS.follows("1:2 8 1 8 1 8 5 8", "a1"),
    KICK.beats("X...x...X...x..."),
    SNARE.beats(with_fill("....X.......X...", "....X..o..x.XxXx")),
    HAT.beats("o.X.o.X.o.X.o.Xo"),
    CRASH,
)
_FILIGREE = _HARPSICHORD.follows("1:1 3 5 8 10 8 5 3 1 3 5 8 10 8 5 3", "e3")

PIECE = Piece(
    key="A",
    tempo=148,
    hall=2.5,
    sections=(
        Section(
            _TOCCATA_CHORDS,
            _ORGAN.sings(_TOCCATA, -12),
            _HARPSICHORD.follows("r:2 * r * r * r *", "e4"),
            *_RUNNING,
        ),
        Section(
            "Dm | Am | Bdim | C | Dm | Am | B | E",
            _LEAD.sings(_STAIRCASE),
            _CHORDS.follows("*:6 * *:4", "a3"),
            _FILIGREE,
            *_RUNNING,
        ),
        Section(
            "Am | F | Dm | E | Am | C | Dm E | Am",
            _SOPRANOS.sings(THEME, -5),
            _BELL.sings("a3:16 | r:16"),
            _FILIGREE,
            _BASS.follows("1:6 1:2 1:8", "a1"),
            TOM.beats("X.....x.x.......|X.....x.x...x.xx"),
            SNARE.beats(with_fill(SILENT_BAR, "o.o.o.o.xxxxXXXX", bars=8)),
        ),
        Section(
            _TOCCATA_CHORDS,
            _ORGAN.sings(_TOCCATA),
            _HARPSICHORD.sings(_TOCCATA, -12),
            _CHOIR.follows("*:8 *", "a3"),
            *_RUNNING,
        ),
    ),
)
