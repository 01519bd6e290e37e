"""The spire: a tune that climbs a step with every bar, over a harp, and finds the theme at the top."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import CRASH, HAT, KICK, SNARE, THEME, TOM, with_fill
from assets.source.sound.notation import Piece, Seat, Section, Voice

_FLUTE = Voice(instruments.flute, Seat(0, 0.15, 0.7))
_HORN = Voice(instruments.horn, Seat(0, -0.15, 0.55))
_VIOLINS = Voice(instruments.strings, Seat(0, 0.2, 0.6))
_CELLOS = Voice(instruments.strings, Seat(-7, -0.4, 0.35))
_HARP = Voice(instruments.harp, Seat(-4.5, 0.45, 0.6))
_CHOIR = Voice(instruments.choir, Seat(-6.5, -0.35, 0.9))
_BELL = Voice(instruments.bell, Seat(-8, 0.3, 0.9))
_BASS = Voice(instruments.bass, Seat(-3.5, reverb=0.03))

_CLIMB_CHORDS = "Dm | C | F | Gm | Am | Bb | C | A"
_CLIMB = """
    d4:6 f4:2 a4:8  | e4:6 g4:2 c5:8 | f4:6 a4:2 c5:4 f5  | d5:6 bb4:2 g4:8 |
    a4:6 c5:2 e5:8 | bb4:6 d5:2 f5:8 | c5:4 e5 g5:6 e5:2 | a5:8 e5:4 c#5
"""
_LEDGE = """
    f5:4 d5:2 f5 bb5:8 | a5:4 f5:2 a5 c6:8   | bb5:6 a5:2 g5:4 d5 | f5:6 e5:2 d5:8 |
    d5:2 f5 bb5:4 d6:8 | e6:6 d6:2 c6:4 g5 | bb5:4 g5 e5 g5     | a5:12 r:4
"""

_WIND = _HARP.follows("1:1 5 8 10 12 10 8 5 3 5 8 10 15 12 10 8", "g3")
_STRIDE = (
    _BASS.follows("1:3 1 5:2 1:3 8 5:2", "a1"),
    _CELLOS.follows("1:2 1:1 1 5:2 1:1 1 8:2 1:1 1 5:2 3", "g2"),
    KICK.beats("X..x..x.X..x...."),
    SNARE.beats(with_fill("....X.......X...", "....X...o.x.xxXX")),
    HAT.beats("x.o.x.o.x.o.x.oo"),
    CRASH,
)

PIECE = Piece(
    key="D",
    tempo=136,
    hall=3.2,
    sections=(
        Section(
            _CLIMB_CHORDS,
            _FLUTE.sings(_CLIMB, 12),
            _WIND,
            _CHOIR.follows("*:16", "g3"),
            _BASS.follows("1:6 1 5:4", "a1"),
            TOM.beats(with_fill("X.....x.....x...", "X.....x.x.x.xxXX")),
        ),
        Section(_CLIMB_CHORDS, _HORN.sings(_CLIMB), _WIND, *_STRIDE),
        Section("Bb | F | Gm | Dm | Bb | C | Edim | A", _VIOLINS.sings(_LEDGE), _WIND, *_STRIDE),
        Section(
            "Dm | Bb | Gm | A | Dm | F | Gm A | Dm",
            _VIOLINS.sings(THEME),
            _HORN.sings(THEME, -12),
            _CHOIR.follows("*:8 *", "g3"),
            _BELL.sings("d4:16 | r:16"),
            *_STRIDE,
        ),
    ),
)
