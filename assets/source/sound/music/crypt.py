"""The crypt: a waltz for a music box and rattling bones, with room to think."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    TOM,
)
from assets.source.sound.notation import Drum, Piece, Seat, Section, Voice

_MUSIC_BOX = Voice(instruments.music_box, Seat(0, 0.2, 0.9))
_FLUTE = Voice(instruments.flute, Seat(-1, -0.2, 0.8))
_CELLO = Voice(instruments.strings, Seat(-5, -0.4, 0.6))
_HARPSICHORD = Voice(instruments.harpsichord, Seat(-8, 0.45, 0.6))
_CHOIR = Voice(instruments.choir, Seat(-8, -0.2, 1.0))
_PLUCKED_BASS = Voice(instruments.harp, Seat(-3, reverb=0.25))
_BONES = Drum(instruments.bones, Seat(-15, -0.6, 0.8))

_WALTZ_CHORDS = "Cm | Cm | Ab | G | Cm | Db | G | Cm"
_WALTZ = """
    g5:4 c6 d6:2 eb6 | d6:4 c6 g5       | ab5:6 c6:2 eb6:4  | d6:4 b5 g5 |
    g5:4 c6 eb6      | f6:6 db6:2 ab5:4 | g5:4 b5:2 c6 d6:4 | c6:8 r:4
"""
_COUNTER = "eb4:12 | g4:8 eb4:4 | c4:8 ab3:4 | b3:8 d4:4 | eb4:8 c4:4 | db4:8 f4:4 | d4:8 b3:4 | c4:4 eb4 g4"
_WANDERING = """
    ab4:4 c5 f5        | eb5:8 c5:4       | d5:4 f5 ab5 | g5:8 bb4:4 |
    c5:4 f5:2 g5 ab5:4 | c6:6 bb5:2 ab5:4 | g5:4 d5 f5  | d5:4 b4 g4
"""

_SWAY = (_HARPSICHORD.follows("r:4 *:2 r * r", "g3"), _PLUCKED_BASS.follows("1:12 | 1:8 5:4", "c2"))

PIECE = Piece(
    key="C",
    tempo=100,
    hall=3.8,
    bar_steps=12,
    sections=(
        Section(
            _WALTZ_CHORDS,
            _MUSIC_BOX.sings(_WALTZ),
            *_SWAY,
            _BONES.beats("....x...x...|....x..oX.o."),
            TOM.beats("x...........|............"),
        ),
        Section(
            "Fm | Cm | Ddim | Eb | Fm | Ab | G | G",
            _FLUTE.sings(_WANDERING),
            _CHOIR.follows("*:12", "g3"),
            _HARPSICHORD.follows("1:2 5 8 10 8 5", "c3"),
            _PLUCKED_BASS.follows("1:4 3 5", "c2"),
            TOM.beats("X..o........"),
        ),
        Section(
            _WALTZ_CHORDS,
            _MUSIC_BOX.sings(_WALTZ),
            _CELLO.sings(_COUNTER),
            _CHOIR.follows("*:12", "g4"),
            *_SWAY,
            _BONES.beats("..o.x.o.x.oo|..o.x.ooX.o."),
            TOM.beats("X.........o."),
        ),
    ),
)
