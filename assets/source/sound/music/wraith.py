"""The Wraith: a waltz danced too fast, whose tune keeps vanishing and turning up in another voice."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import CYMBAL, HAT, KICK, SNARE, with_fill
from assets.source.sound.notation import Piece, Seat, Section, Voice

_VIOLIN = Voice(instruments.strings, Seat(0, -0.2, 0.45))
_SOPRANO = Voice(instruments.choir, Seat(-0.5, 0.15, 0.8))
_LEAD = Voice(instruments.reed, Seat(-1.5, 0.2, 0.45))
_GLASS = Voice(instruments.music_box, Seat(-4, 0.5, 0.7))
_KEYS = Voice(instruments.harpsichord, Seat(-4.5, -0.45, 0.3))
_ORGAN = Voice(instruments.organ, Seat(-6.5, 0.35, 0.5))
_BASS = Voice(instruments.bass, Seat(-3, reverb=0.03))

_DANCE_CHORDS = "Bm | Bm | Em | F# | Bm | G | C | F# | Bm | B | Em | C#dim | Bm | G | F# | Bm"
_DANCE = """
    f#5:6 b5:2 a#5 b5  | d6:4 b5 f#5        | g5:6 b5:2 e6 d6   | c#6:4 a#5 f#5       |
    f#5:6 b5:2 c#6 d6  | d6:4 b5:2 g5 b5 d6 | e6:4 c6 g5        | a#5:8 r:4           |
    f#5:6 b5:2 a#5 b5  | d#6:4 b5 f#6       | g6:6 f#6:2 e6 b5  | e6:4 c#6 g5         |
    f#5:2 b5 d6:4 f#6  | d6:2 b5 g5:4 b5    | c#6:4 f#5:2 g5 a#5 c#6 | b5:8 r:4
"""
_LAMENT = "b5:12 | a5:8 e5:4 | f#5:8 a5:4 | b5:8 d5:4 | g5:8 e5:4 | f#5:8 d5:4 | e5:4 g5 c6 | a#5:12"
_CALL = "g5:2 b5 e6:4 r | r:12 | g5:2 c6 e6:4 r | r:12 | g5:2 a#5 c#6:4 r | r:12 | f#5:2 a#5 c#6:4 f#6 | r:12"
_ECHO = """
    r:12 | e6:2 b5 g5:4 e5   | r:12 | e6:2 c6 g5:4 e5 |
    r:12 | e6:2 c#6 a#5:4 g5 | r:12 | f#6:2 e6 c#6 a#5 g5 f#5
"""

_WHIRL = _KEYS.follows("1:1 5 8 10 8 5 1 5 8 10 12 10", "f#3")
_STEP = _BASS.follows("1:4 8:2 5 8 5", "a1")
_CURTSY = _ORGAN.follows("r:4 *:2 r *:2 r", "a3")
_SPINNING = (
    KICK.beats("X.....x...x."),
    SNARE.beats(with_fill("....x...X...", "....X.xxXxXx")),
    HAT.beats("X.xoX.xoX.xo"),
    CYMBAL.beats("X...........|............|............|............"),
)

PIECE = Piece(
    key="B",
    tempo=200,
    hall=2.4,
    bar_steps=12,
    sections=(
        Section("Bm | C | Bm | F#", _GLASS.follows("8:4 5 10", "f#4"), _WHIRL, _CURTSY, _STEP, *_SPINNING),
        Section(_DANCE_CHORDS, _VIOLIN.sings(_DANCE, -12), _WHIRL, _CURTSY, _STEP, *_SPINNING),
        Section(
            "G | Am | D | G | Em | Bm | C | F#",
            _SOPRANO.sings(_LAMENT),
            _GLASS.follows("1:2 5 8 10 8 5", "f#4"),
            _ORGAN.follows("*:12", "a3"),
            _BASS.follows("1:6 1:2 8 1", "a1"),
            KICK.beats("X.....x....."),
            HAT.beats("X.o.x.o.x.o."),
        ),
        Section(
            "Em | Em | C | C | A#dim | C#dim | F# | F#",
            _LEAD.sings(_CALL),
            _GLASS.sings(_ECHO),
            _WHIRL,
            _BASS.follows("1:2 8 1 8 1 8", "a1"),
            *_SPINNING,
        ),
        Section(
            _DANCE_CHORDS,
            _LEAD.sings(_DANCE),
            _SOPRANO.sings(_DANCE, -12),
            _WHIRL,
            _CURTSY,
            _STEP,
            *_SPINNING,
        ),
    ),
)
