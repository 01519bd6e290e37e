"""The catacombs: a procession. Monks chant over a ground bass, and the bones learn to dance to it."""

from assets.source.sound import instruments
from assets.source.sound.music.shared import TOM, with_fill
from assets.source.sound.notation import Drum, Piece, Seat, Section, Voice

_MONKS = Voice(instruments.choir, Seat(0, -0.1, 0.9))
_REED = Voice(instruments.reed, Seat(-1, 0.2, 0.8))
_ORGAN = Voice(instruments.organ, Seat(-9, -0.3, 0.9))
_HARP = Voice(instruments.harp, Seat(-6, 0.45, 0.8))
_DRIPS = Voice(instruments.music_box, Seat(-12, 0.6, 1.0))
_GROUND_BASS = Voice(instruments.bass, Seat(-5, reverb=0.15))
_BONES = Drum(instruments.bones, Seat(-13, -0.55, 0.7))

_LAMENT = "Fm | Eb | Db | C | Fm | Bbm | Gb C | Fm"
_CHANT = """
    f4:6 g4:2 ab4:4 f4 | g4:6 ab4:2 bb4:4 g4 | ab4:4 f4 db4 f4    | e4:6 f4:2 g4:8 |
    ab4:6 bb4:2 c5:8   | db5:6 c5:2 bb4:4 f4 | gb4:4 bb4 g4 e4    | f4:12 r:4
"""
_DANCE = """
    f5:3 db5:1 bb4:2 db5 f5:4 bb5 | ab5:3 g5:1 f5:2 c5 ab4:4 c5 |
    db5:3 eb5:1 f5:2 ab5 f5:4 db5 | c5:2 e5 g5 bb5 g5:4 r |
    f5:3 db5:1 bb4:2 db5 f5:4 bb5 | c6:3 bb5:1 ab5:2 g5 f5:4 c5 |
    db5:2 gb5 bb5 gb5 db5:4 bb4   | c5:6 e5:2 g5:4 r
"""
_TREAD = _GROUND_BASS.follows("1:6 1:2 5:4 1", "bb1")

PIECE = Piece(
    key="F",
    tempo=104,
    hall=4.4,
    sections=(
        Section(
            _LAMENT,
            _MONKS.sings(_CHANT),
            _TREAD,
            _HARP.follows("1:2 5 8 5 r 5 10 5", "f3"),
            _DRIPS.follows("r:6 12:2 r:8 | r:10 8:3 5", "f4"),
            TOM.beats("X.....o.x......."),
        ),
        Section(
            "Bbm | Fm | Db | C | Bbm | Fm | Gb | C",
            _REED.sings(_DANCE),
            _ORGAN.follows("*:16", "f3"),
            _TREAD,
            _BONES.beats(with_fill("x..ox.x.x..ox.x.", "x..ox.x.xoxoX.oo")),
            TOM.beats("X.......x......."),
        ),
        Section(
            _LAMENT,
            _MONKS.sings(_CHANT),
            _DRIPS.sings(_CHANT, 12),
            _ORGAN.follows("*:8 *", "f3"),
            _HARP.follows("1:2 5 8 10 12 10 8 5", "f3"),
            _TREAD,
            _BONES.beats("..o.x..o..o.x.oo"),
            TOM.beats(with_fill("X.....o.x.......", "X.....o.x...o.o.")),
        ),
    ),
)
