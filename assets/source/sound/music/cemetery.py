"""The cemetery: a galloping bass, a harpsichord, and a tune to set out by."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    HAT,
    KICK,
    SILENT_BAR,
    SNARE,
    TOM,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_LEAD = Voice(instruments.reed, Seat(0, -0.1, 0.45))
_FLUTE = Voice(instruments.flute, Seat(0, 0.1, 0.7))
_HARPSICHORD = Voice(instruments.harpsichord, Seat(-6, 0.5, 0.35))
_STRINGS = Voice(instruments.strings, Seat(-8, -0.5, 0.6))
_CELLOS = Voice(instruments.strings, Seat(-5, -0.4, 0.4))
_BASS = Voice(instruments.bass, Seat(-3, reverb=0.03))
_BELL = Voice(instruments.bell, Seat(-5, -0.3, 0.8))

_CALL = """
    b4:3 e5 f#5:2 g5:4 f#5:2 e5 | b5:6 a5:2 g5 f#5 g5:4 | e5:3 g5 a5:2 g5:4 e5:2 c5 | d5:6 e5:2 f#5:8 |
"""
_QUESTION = """
    b4:3 e5 f#5:2 g5:4 a5:2 b5 | d6:6 c6:2 b5 a5 b5:4 | c6:3 b5 a5:2 e5:4 a5:2 g5 | f#5:8 d#5:4 r
"""
_REPLY = "a5:3 b5 c6:2 e6:4 c6:2 a5 | b5:6 g5:2 e5:4 g5 | a5:2 g5 e5:4 f#5:2 e5 d#5:4 | e5:12 r:4"
_COUNTER = """
    e4:8 b3 | g4:4 f#4 e4 d4 | c4:8 e4 | f#4:4 a4 d4:8 | c4:8 e4 | g4:8 b3 | c4:8 b3 | g3:4 a3 b3:8
"""
_MOONLIGHT = """
    c5:6 e5:2 a5:8 | f#5:6 e5:2 d5:4 a4  | b4:6 d5:2 g5:8  | e5:6 d5:2 c5:4 g4 |
    a4:4 c5 f#5 a5 | b5:6 a5:2 f#5:4 d#5 | g5:6 f#5:2 e5:8 | r:8 e5:2 f#5 g5 a5
"""
_CLIMB = "g5:3 e5 g5:2 c6:8 | a5:3 f#5 a5:2 d6:8 | b5:2 a5 f#5 d#5 a5 f#5 d#5 c5 | b4:12 r:4"

_GALLOP = _BASS.follows("1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 8:2 5", "a1")
_RIPPLE = _HARPSICHORD.follows("8:1 5 3 5 8 5 10 5 8 5 3 5 8 5 10 5", "e3")
_GROOVE = (
    KICK.beats("X.....x.X.......|X.....x.X.x....."),
    SNARE.beats(with_fill("....X.......X...", "....X.....o.X.xx")),
    HAT.beats("x.oox.oox.oox.X."),
    CRASH,
)

PIECE = Piece(
    key="E",
    tempo=138,
    hall=2.0,
    sections=(
        Section(
            "Em | Em | C | B",
            _BELL.sings("e4:16 | b4:8 g4 | e4:16 | r:16"),
            _STRINGS.follows("*:16", "g3"),
            _RIPPLE,
            _GALLOP,
            KICK.beats("X.......X......."),
            SNARE.beats(with_fill(SILENT_BAR, "....o.o.x.xxXxXX")),
        ),
        Section(
            "Em | Em | C | D | Em | G | Am | B",
            _LEAD.sings(_CALL + _QUESTION),
            _HARPSICHORD.follows("*:3 * *:2 r *:2 *:4", "g3"),
            _GALLOP,
            *_GROOVE,
        ),
        Section(
            "Em | Em | C | D | Am | Em | C B | Em",
            _LEAD.sings(_CALL + _REPLY),
            _CELLOS.sings(_COUNTER),
            _RIPPLE,
            _GALLOP,
            *_GROOVE,
        ),
        Section(
            "Am | D | G | C | F#dim | B | Em | Em",
            _FLUTE.sings(_MOONLIGHT),
            _STRINGS.follows("*:16", "g3"),
            _HARPSICHORD.follows("1:2 5 8 10 12 10 8 5", "c3"),
            _BASS.follows("1:6 1:2 5:4 3", "a1"),
            KICK.beats("X.....x........."),
            SNARE.beats("........X......."),
            HAT.beats("x.o.x.o.x.o.x.o."),
        ),
        Section(
            "C | D | B | B",
            _LEAD.sings(_CLIMB),
            _CELLOS.sings(_CLIMB, -12),
            _RIPPLE,
            _BASS.follows("1:2 8 1 8 1 8 1 8", "a1"),
            TOM.beats(with_fill(SILENT_BAR, "......x.Xx.xX.x.")),
            *_GROOVE,
        ),
    ),
)
