"""The ending: dawn in the relative major, then the theme, which closes at last on a major chord."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    THEME,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_FLUTE = Voice(instruments.flute, Seat(0, -0.1, 0.7))
_VIOLINS = Voice(instruments.strings, Seat(-1, -0.2, 0.7))
_MUSIC_BOX = Voice(instruments.music_box, Seat(-8, 0.4, 0.8))
_HARP = Voice(instruments.harp, Seat(-5, 0.4, 0.6))
_CHOIR = Voice(instruments.choir, Seat(-8, -0.35, 0.9))
_CELLOS = Voice(instruments.strings, Seat(-7, reverb=0.3))
_TIMPANI = Voice(instruments.timpani, Seat(-10, -0.1, 0.6))

_DAWN = """
    f5:4 c6:6 bb5:2 a5 g5 | g5:6 e5:2 c5:8 | d5:2 f5 a5 c6 d6:4 c6:2 a5 | bb5:6 a5:2 f5:8 |
    g5:4 d6:6 c6:2 bb5 g5 | a5:6 f5:2 d5:8 | d5:4 f5 bb5 d6             | c#6:8 a5:4 e5
"""

PIECE = Piece(
    key="D",
    tempo=80,
    hall=3.0,
    sections=(
        Section(
            "F | C | Dm | Bb | Gm | Dm | Bb | A",
            _FLUTE.sings(_DAWN),
            _HARP.follows("1:2 5 8 10 12 10 8 5", "c3"),
            _CELLOS.follows("1:16", "c2"),
            _TIMPANI.follows(with_fill("r:16", "r:8 1:2 1 1:1 1 1 1", bars=8), "e2"),
        ),
        Section(
            "Dm | Bb | Gm | A | Dm | F | Gm A | D",
            _VIOLINS.sings(THEME),
            _MUSIC_BOX.sings(THEME, 12),
            _HARP.follows("1:1 5 8 10 12 10 8 5 1 5 8 10 15 12 10 8", "c3"),
            _CHOIR.follows("*:8 *", "a3"),
            _CELLOS.follows("1:8 1:4 5", "c2"),
            _TIMPANI.follows("1:14 1:2", "e2"),
            CRASH,
        ),
    ),
)
