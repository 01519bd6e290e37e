"""The Warden: a gravedigger's march, with a spade on the off-beats and the old chant for the dead."""

from functools import partial

from assets.source.sound import instruments
from assets.source.sound.foley import clang
from assets.source.sound.music.shared import CRASH, HAT, KICK, SNARE, TOM, with_fill
from assets.source.sound.notation import Drum, Piece, Seat, Section, Voice

_HORNS = Voice(instruments.horn, Seat(0, -0.15, 0.4))
_ORGAN = Voice(instruments.organ, Seat(-1, 0.15, 0.45))
_MONKS = Voice(instruments.choir, Seat(-1.5, 0.2, 0.75))
_STABS = Voice(instruments.organ, Seat(-6, 0.4, 0.5))
_STRINGS = Voice(instruments.strings, Seat(-6, -0.5, 0.3))
_BASS = Voice(instruments.bass, Seat(-2, reverb=0.03))
_BELL = Voice(instruments.bell, Seat(-5, 0.3, 0.7))
_TIMPANI = Voice(instruments.timpani, Seat(-7, -0.2, 0.4))
_SPADE = Drum(partial(clang, 784, 0.22), Seat(-13, 0.45, 0.4))

_MARCH_CHORDS = "Cm | Cm | Ab | G | Cm | Fm | Db G | Cm"
_MARCH = """
    c4:3 c4:1 g4:6 f4:2 eb4 d4   | eb4:3 d4:1 c4:4 g3:8 | ab3:3 c4:1 eb4:4 ab4:6 g4:1 f4 | g4:6 d4:2 b3:4 g3 |
    c4:3 c4:1 g4:6 ab4:2 bb4 g4 | c5:6 ab4:2 f4:4 ab4  | db5:4 ab4:2 f4 d5:4 b4         | c5:12 r:4
"""
_CHANT = """
    eb5:4 d5 eb5 c5 | d5:4 bb4 f5:8     | eb5:4 eb5 f5 eb5 | d5:4 b4 g4:8 |
    g5:4 f5 g5 eb5  | f5:4 c5 ab5:8     | ab5:4 f5 d5 f5   | g5:8 b4:4 d5
"""
_DIGGING = """
    c5:2 eb5:1 ab5 c5:2 eb5:1 ab5 c6:4 ab5 | d5:2 f5:1 bb5 d5:2 f5:1 bb5 d6:4 bb5 |
    d5:2 f5:1 b5 d5:2 f5:1 b5 d6:4 f6      | g6:1 f6 eb6 d6 b5 g5 f5 d5 b4:2 d5 g5:4
"""

_TREAD = _BASS.follows("1:3 1:1 1:2 r 1:3 1:1 5:2 8", "g1")
_GALLOP = _STRINGS.follows("1:2 1:1 1 5:2 1:1 1 8:2 1:1 1 5:2 3", "c3")
_STAMPING = (
    KICK.beats("X..xX...X..xX..."),
    SNARE.beats(with_fill("....X..o....X.oo", "....X..oX.xxXxXx")),
    _SPADE.beats("......X.......x."),
    CRASH,
)

PIECE = Piece(
    key="C",
    tempo=144,
    hall=2.1,
    sections=(
        Section(
            "Cm | Db G",
            _BELL.sings("c4:16 | r:8 g3"),
            _STABS.follows("*:3 *:1 *:4 *:3 *:1 *:4", "g3"),
            _TREAD,
            TOM.beats("X..xX...X.x.xxx."),
            KICK.beats("X..xX...X..xX..."),
            _SPADE.beats("......X.......x."),
        ),
        Section(_MARCH_CHORDS, _HORNS.sings(_MARCH), _GALLOP, _TREAD, *_STAMPING),
        Section(
            "Cm | Bb | Ab | G | Cm | Fm | Ddim | G",
            _MONKS.sings(_CHANT),
            _HORNS.sings(_CHANT, -12),
            _BELL.follows("1:16 | r:16", "c4"),
            _TIMPANI.follows("1:6 1:2 1:8", "f2"),
            _GALLOP,
            _BASS.follows("1:2 1 1 1 1 1 1 8", "g1"),
            SNARE.beats(with_fill("........X.....oo", "........X.xxXxXx")),
            CRASH,
        ),
        Section(
            _MARCH_CHORDS,
            _ORGAN.sings(_MARCH, 12),
            _HORNS.sings(_MARCH),
            _STABS.follows("r:2 *:2 r *:2 r *:2 r *:2", "g3"),
            _TREAD,
            HAT.beats("X.xoX.xoX.xoX.xo"),
            *_STAMPING,
        ),
        Section(
            "Ab | Bb | Bdim | G",
            _ORGAN.sings(_DIGGING, -12),
            _STRINGS.follows("*:16", "g3"),
            _BASS.follows("1:2 8 1 8 1 8 1 8", "g1"),
            *_STAMPING,
        ),
    ),
)
