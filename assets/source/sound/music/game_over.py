"""Game Over: a slow lament, a passing bell and a muffled drum."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    TOM,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_CELLO = Voice(instruments.strings, Seat(0, -0.15, 0.7))
_SOPRANO = Voice(instruments.choir, Seat(-1, 0.15, 1.0))
_ORGAN = Voice(instruments.organ, Seat(-9, 0.3, 0.9))
_HARP = Voice(instruments.harp, Seat(-6, -0.4, 0.7))
_PEDAL = Voice(instruments.organ, Seat(-7, reverb=0.3))
_BELL = Voice(instruments.bell, Seat(-6, 0.4, 1.0))

_LAMENT = """
    f#5:8 d5:4 | c#5:6 b4:2 a4:4 | g4:4 b4 e5    | c#5:8 a#4:4 |
    b4:4 d5 g5 | g5:6 f#5:2 e5:4 | c#5:4 f#4 a#4 | b4:12
"""
_PRAYER = """
    e5:4 g5 b5      | a5:8 e5:4   | f#5:6 e5:2 d5:4 | d5:8 b4:4 |
    e5:6 f#5:2 g5:4 | f#5:4 d5 b4 | c#5:12          | a#4:8 r:4
"""

_PROCESSION = (_PEDAL.follows("1:12", "b1"), TOM.beats("x.........o.|x..........."))

PIECE = Piece(
    key="B",
    tempo=72,
    hall=4.0,
    bar_steps=12,
    sections=(
        Section(
            "Bm | F#m | Em | F# | G | Em | F# | Bm",
            _CELLO.sings(_LAMENT, -12),
            _ORGAN.follows("*:12", "f#4"),
            _BELL.sings("b3:12 | r:12 | r:12 | r:12 | r:12 | e4:12 | r:12 | b3:12"),
            *_PROCESSION,
        ),
        Section(
            "Em | A | D | G | Em | Bm | F# | F#",
            _SOPRANO.sings(_PRAYER),
            _ORGAN.follows("*:12", "f#3"),
            _HARP.follows("1:2 5 8 10 8 5", "d3"),
            *_PROCESSION,
        ),
    ),
)
