"""The marsh: a boatman's song in six-eight, over a rocking harp and dripping water."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import HAT, KICK, TOM, with_fill
from assets.source.sound.notation import Drum, Piece, Seat, Section, Voice

_FLUTE = Voice(instruments.flute, Seat(0, 0.1, 0.7))
_REED = Voice(instruments.reed, Seat(-1, -0.15, 0.55))
_DRIPS = Voice(instruments.music_box, Seat(-7, 0.5, 0.8))
_HARP = Voice(instruments.harp, Seat(-4, -0.4, 0.45))
_CHOIR = Voice(instruments.choir, Seat(-9, 0.3, 0.8))
_BASS = Voice(instruments.bass, Seat(-4, reverb=0.05))
_BELL = Voice(instruments.bell, Seat(-6, -0.3, 0.9))
_FROGS = Drum(instruments.bones, Seat(-15, 0.45, 0.4))

_SONG = """
    f#5:4 b4:2 d5:4 e5:2 | f#5:6 b5:4 a5:2 | g5:4 d5:2 b4:4 d5:2 | e5:4 c#5:2 a4:6 |
    f#5:4 b4:2 d5:4 f#5:2 | g5:4 b5:2 e5:4 g5:2 |
"""
_ADRIFT = "f#5:4 e5:2 c#5:2 d5 e5 | c#5:6 a#4:4 r:2"
_MOORED = "f#5:2 e5 c#5 a#4:4 c#5:2 | b4:10 r:2"
_LIGHTS = """
    a4:2 d5 f#5 a5:6 | e5:2 a5 g5 e5:4 c#5:2 | b4:2 d5 g5 b5:6 | a5:2 f#5 e5 f#5:4 d5:2 |
    g5:4 e5:2 b4:4 e5:2 | f#5:4 d5:2 b4:4 d5:2 | e5:2 g5 e5 d5:4 b4:2 | c#5:6 f#5
"""

_ROCKING = (
    _HARP.follows("1:2 5 8 10 8 5", "f#3"),
    _BASS.follows("1:4 r:1 1 5:4 8:2", "g1"),
    _FROGS.beats("....x.....xo|....x...o.x."),
)
_OARS = (
    KICK.beats("X.....x....."),
    HAT.beats("x.o.o.x.o.oo"),
    TOM.beats(with_fill("." * 12, "......x.x.xo")),
)
_DRIPPING = _DRIPS.follows("r:4 8:2 r:4 5:2 | r:2 10 r:4 8:2 5", "b4")

PIECE = Piece(
    key="B",
    tempo=108,
    hall=2.8,
    bar_steps=12,
    sections=(
        Section(
            "Bm | Bm | G | F#",
            _BELL.sings("b3:12 | f#4:12 | d4:12 | c#4:12"),
            _CHOIR.follows("*:12", "f#3"),
            _DRIPPING,
            *_ROCKING,
        ),
        Section("Bm | Bm | G | A | Bm | Em | F# | F#", _FLUTE.sings(_SONG + _ADRIFT), *_ROCKING, *_OARS),
        Section(
            "D | A | G | D | Em | Bm | Em | F#",
            _REED.sings(_LIGHTS),
            _CHOIR.follows("*:12", "f#3"),
            *_ROCKING,
            *_OARS,
        ),
        Section(
            "Bm | Bm | G | A | Bm | Em | F# | Bm",
            _FLUTE.sings(_SONG + _MOORED),
            _CHOIR.follows("*:12", "f#3"),
            _DRIPPING,
            *_ROCKING,
            *_OARS,
        ),
    ),
)
