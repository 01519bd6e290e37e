"""The castle gate: a march for horns, field drum and timpani."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    KICK,
    SNARE,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_HORN = Voice(instruments.horn, Seat(0, -0.15, 0.55))
_TRUMPET = Voice(instruments.horn, Seat(-5, 0.35, 0.6))
_VIOLINS = Voice(instruments.strings, Seat(0, 0.2, 0.6))
_VIOLAS = Voice(instruments.strings, Seat(-7, 0.45, 0.4))
_LOW_BRASS = Voice(instruments.horn, Seat(-7, -0.45, 0.5))
_BASS = Voice(instruments.bass, Seat(-5, reverb=0.1))
_TIMPANI = Voice(instruments.timpani, Seat(-6, -0.2, 0.5))

_MARCH = """
    g4:3 g4:1 d5:8 c5:3 bb4:1 | a4:3 bb4:1 g4:8 d4:4 | eb4:3 g4:1 bb4:4 eb5:6 d5:2 | c5:3 bb4:1 a4:4 f4:8 |
    g4:3 g4:1 d5:8 g5:4       | eb5:3 d5:1 c5:4 g5:6 eb5:2 |
"""
_HALT = "d5:4 a4:3 c5:1 f#4:4 a4 | d5:12 r:4"
_CHARGE = "bb4:3 c5:1 eb5:4 d5:3 c5:1 a4:4 | g4:12 r:4"
_FANFARE = """
    r:16 | r:4 d5:3 d5:1 g5:4 bb5 | g5:16 | r:4 c5:3 f5:1 a5:4 c6 |
    bb5:16 | c6:8 eb6:6 c6:2 | g5:8 f#5 | g5:3 d5:1 g5:3 bb5:1 g5:4 r
"""
_BANNERS = """
    f5:6 d5:2 bb5:8     | a5:6 g5:2 f5:4 c5  | eb5:6 c5:2 g5:8    | bb5:4 a5 g5 d5 |
    eb5:4 g5 bb5:6 c6:2 | d6:6 c6:2 bb5:4 f5 | g5:4 c6 eb6:6 c6:2 | d6:4 a5 f#5 d5
"""

_TREAD = (
    _VIOLAS.follows("*:2 *:1 * *:2 r *:2 *:1 * *:2 *", "g3"),
    _BASS.follows("1:3 r:1 5:3 r:1 1:3 r:1 5:2 8", "bb1"),
    _TIMPANI.follows("1:8 1 | 1:8 1:4 1:2 1", "d2"),
    SNARE.beats(with_fill("X.oox.o.X.oox.oo", "X.oox.ooxoxoXxXx")),
)

PIECE = Piece(
    key="G",
    tempo=116,
    hall=2.3,
    sections=(
        Section("Gm | Gm | Eb | F | Gm | Cm | D | D", _HORN.sings(_MARCH + _HALT), *_TREAD),
        Section(
            "Bb | F | Cm | Gm | Eb | Bb | Cm | D",
            _VIOLINS.sings(_BANNERS),
            _LOW_BRASS.follows("*:12 *:3 *:1", "f3"),
            _VIOLAS.follows("1:2 5 8 5 10 5 8 5", "f3"),
            _BASS.follows("1:6 1:2 5:4 3", "bb1"),
            KICK.beats("X.......x......."),
            SNARE.beats(with_fill("....x.......x.oo", "o.o.ooooxxxxXXXX", bars=8)),
            CRASH,
        ),
        Section(
            "Gm | Gm | Eb | F | Gm | Cm | Eb D | Gm",
            _HORN.sings(_MARCH + _CHARGE),
            _TRUMPET.sings(_FANFARE),
            *_TREAD,
            CRASH,
        ),
    ),
)
