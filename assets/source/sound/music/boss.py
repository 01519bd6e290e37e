"""Puigdemoni: a riff in threes that leans on the flat second, and the theme as his choir sings it."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import (
    CRASH,
    HAT,
    KICK,
    SNARE,
    THEME,
    TOM,
    with_fill,
)
from assets.source.sound.notation import Piece, Seat, Section, Voice

_ORGAN = Voice(instruments.organ, Seat(0, -0.1, 0.45))
_LEAD = Voice(instruments.reed, Seat(-1, 0.15, 0.4))
_SOPRANOS = Voice(instruments.choir, Seat(-2, 0.2, 0.8))
_HORNS = Voice(instruments.horn, Seat(-3, -0.3, 0.5))
_STABS = Voice(instruments.organ, Seat(-5, 0.4, 0.5))
_STRINGS = Voice(instruments.strings, Seat(-7, -0.5, 0.3))
_BASS = Voice(instruments.bass, Seat(-2.5, reverb=0.03))
_BELL = Voice(instruments.bell, Seat(-5, 0.3, 0.7))

_FURY_CHORDS = "Fm | Fm | Gb | Fm | Fm | Db | Gdim | C"
_FURY = """
    f5:3 ab5 c6:2 db6:3 c6 ab5:2 | c6:3 ab5 g5:2 f5:8 | gb5:3 bb5 db6:2 bb5:3 gb5 db5:2 | c5:3 f5 g5:2 ab5:8 |
    f5:3 ab5 c6:2 db6:3 c6 ab5:2 | f6:6 eb6:2 db6:4 ab5 | db6:3 bb5 g5:2 bb5:3 g5 db5:2 | e5:4 g5 c6 r
"""
_ASCENT = """
    db5:1 f5 ab5 f5 db5 f5 ab5 f5 db6:4 ab5 | eb5:1 g5 bb5 g5 eb5 g5 bb5 g5 eb6:4 bb5 |
    e5:1 g5 bb5 g5 e5 g5 bb5 g5 e6:4 bb5    | e6:1 db6 c6 bb5 g5 e5 db5 c5 e5:2 g5 c6:4
"""

_RIFF = _BASS.follows("1:2 1:1 8:2 1:1 5:2 1:2 1:1 8:2 1:1 5:2", "c2")
_TREMOLO = _STRINGS.follows("1:1 1 5 1 1 5 8 5 1 1 5 1 1 5 8 5", "c3")
_POUNDING = (
    KICK.beats("X..x..x.X..x..x."),
    SNARE.beats(with_fill("....X.......X..o", "....X...XxxXxxXx")),
    HAT.beats("XoxoXoxoXoxoXoxo"),
    CRASH,
)

PIECE = Piece(
    key="F",
    tempo=168,
    hall=2.0,
    sections=(
        Section(
            "Fm | Gb | Fm | C",
            _BELL.sings("f4:16 | r:16"),
            _STABS.follows("*:3 * *:2 r:8 | *:3 * *:10", "c4"),
            _RIFF,
            TOM.beats("X..x..x.X.x.xxx."),
            *_POUNDING,
        ),
        Section(_FURY_CHORDS, _ORGAN.sings(_FURY, -12), _TREMOLO, _RIFF, *_POUNDING),
        Section(
            "Fm | Db | Bbm | C | Fm | Ab | Bbm C | Fm",
            _SOPRANOS.sings(THEME, 3),
            _HORNS.sings(THEME, -9),
            _TREMOLO,
            _BASS.follows("1:2 1 1 1 1 1 1 8", "bb1"),
            KICK.beats("X.x.x.x...x.x.x."),
            SNARE.beats("........X......."),
            CRASH,
        ),
        Section(
            _FURY_CHORDS,
            _LEAD.sings(_FURY),
            _HORNS.sings(_FURY, -12),
            _STABS.follows("*:2 r:1 *:2 r:1 *:2 r:8", "ab3"),
            _RIFF,
            *_POUNDING,
        ),
        Section(
            "Db | Eb | Edim | C",
            _ORGAN.sings(_ASCENT),
            _STRINGS.follows("*:16", "g3"),
            _BASS.follows("1:2 8 1 8 1 8 1 8", "c2"),
            *_POUNDING,
        ),
    ),
)
