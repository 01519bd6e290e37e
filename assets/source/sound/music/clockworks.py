"""The clockworks: a music box over a tick and a tock, with a horn that calls the hour."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import HAT, KICK, SNARE, with_fill
from assets.source.sound.notation import Drum, Piece, Seat, Section, Voice

_MUSIC_BOX = Voice(instruments.music_box, Seat(0, 0.15, 0.45))
_HORN = Voice(instruments.horn, Seat(0, -0.1, 0.45))
_HARPSICHORD = Voice(instruments.harpsichord, Seat(-6, -0.45, 0.25))
_STRINGS = Voice(instruments.strings, Seat(-8, 0.4, 0.6))
_BASS = Voice(instruments.bass, Seat(-4, reverb=0.03))
_BELL = Voice(instruments.bell, Seat(-8, 0.3, 0.8))
_TOCK = Drum(instruments.bones, Seat(-13, -0.5, 0.2))

_WINDING = """
    f#5:2 b5 d6 b5 f#6 r d6 b5  | g5:2 b5 d6 b5 g6 r f#6 d6     | e6:2 d6:1 e6 b5:2 g5 e5 g5 b5 e6 |
    c#6:2 a#5 f#5 a#5 c#6:6 r:2 | f#5:2 b5 d6 b5 f#6 r g6 f#6   | e6:2 c#6 a5 c#6 e6 r f#6 e6      |
    d6:2 b5 g5 b5 c#6 a#5 f#5 a#5 | b5:12 r:4
"""
_HOUR = """
    b4:4 g4 a4 d4 | d4:4 a4 f#4:8 | g4:4 b4 e5:6 d5:2 | d5:4 b4 f#4:8 |
    b4:4 d5 g5:6 f#5:2 | e5:4 b4 g4 b4 | c#5:6 a#4:2 f#4:4 a#4 | c#5:12 r:4
"""

_ESCAPEMENT = (
    HAT.beats("X.......X......."),
    _TOCK.beats("....X.......X..."),
    _HARPSICHORD.follows("1:1 r 5 r 8 r 5 r 10 r 5 r 8 r 5 8", "e3"),
)

PIECE = Piece(
    key="B",
    tempo=108,
    hall=2,
    sections=(
        Section(
            "Bm | G | Em | F# | Bm | A | G F# | Bm",
            _MUSIC_BOX.sings(_WINDING, -12),
            _BASS.follows("1:2 r 5 r 8 r 5 r", "g1"),
            _BELL.sings("b3:16 | r:16 | r:16 | r:16"),
            *_ESCAPEMENT,
        ),
        Section(
            "G | D | Em | Bm | G | Em | F# | F#",
            _HORN.sings(_HOUR),
            _STRINGS.follows("*:8 *", "f#3"),
            _BASS.follows("1:2 1 8 1 5 1 8 5", "g1"),
            KICK.beats("X.....x.X......."),
            SNARE.beats(with_fill("....x.......x...", "....x...x.o.xoxx")),
            *_ESCAPEMENT,
        ),
    ),
)
