"""The title: the theme on a cathedral organ under a tolling bell, then an answer that climbs."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    THEME,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_ORGAN = Voice(instruments.organ, Seat(0, reverb=0.8))
_VIOLINS = Voice(instruments.strings, Seat(-3, -0.3, 0.7))
_CHOIR = Voice(instruments.choir, Seat(-6, 0.25, 0.9))
_HARPSICHORD = Voice(instruments.harpsichord, Seat(-8, 0.5, 0.5))
_PEDAL = Voice(instruments.organ, Seat(-5, reverb=0.3))
_BELL = Voice(instruments.bell, Seat(-8, -0.5, 0.9))
_TIMPANI = Voice(instruments.timpani, Seat(-7, -0.1, 0.6))

_ANSWER = """
    bb5:6 a5:2 g5:4 d5 | e5:4 g5 c6:6 bb5:2 | a5:6 g5:2 f5:4 c5 | d5:4 f5 bb5:6 a5:2 |
    g5:6 f5:2 e5:4 bb5 | a5:4 e5 c#6:8      | d6:4 bb5 g5 d5    | e5:8 c#5:4 a4
"""

PIECE = Piece(
    key="D",
    tempo=84,
    hall=3.4,
    sections=(
        Section(
            "Dm | Bb | Gm | A | Dm | F | Gm A | Dm",
            _ORGAN.sings(THEME),
            _CHOIR.follows("*:16 | *:16 | *:8 * | *:16", "a3"),
            _PEDAL.follows("1:16 | 1:16 | 1:8 1 | 1:12 5:4", "c2"),
            _BELL.sings("d4:16 | r:16 | g3:16 | r:16 | d4:16 | r:16 | r:16 | d4:16"),
            _TIMPANI.follows("1:16 | r:12 1:2 1", "e2"),
        ),
        Section(
            "Gm | C | F | Bb | Edim | A | Bb Gm | A",
            _VIOLINS.sings(_ANSWER),
            _ORGAN.sings(_ANSWER, -12),
            _CHOIR.follows("*:8 *", "f3"),
            _HARPSICHORD.follows("1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 5", "e3"),
            _PEDAL.follows("1:6 1:2 1:4 5", "c2"),
            _TIMPANI.follows(with_fill("1:6 1:2 1:8", "1:8 1:2 1 1:1 1 1 1"), "e2"),
            CRASH,
        ),
    ),
)
