"""What the pieces have in common: the game's theme, and the drum kit."""

from assets.source.sound import instruments
from assets.source.sound.notation import Drum, Seat

# In D minor. The title states it, the castle and the boss quote it, and the ending resolves it.
THEME = """
    d5:4 a5:6 g5:2 f5 e5 | f5:6 d5:2 bb4:8      | g4:2 bb4 d5 g5 bb5:4 a5:2 g5 | e5:6 c#5:2 a4:8 |
    d5:4 a5:6 g5:2 f5 e5 | f5:4 c6:6 bb5:2 a5 g5 | bb5:4 g5:2 d5 e5:4 c#5      | d5:12 r:4
"""

KICK = Drum(instruments.kick, Seat(-7, reverb=0.05))
SNARE = Drum(instruments.snare, Seat(-8.5, 0.1, 0.3))
HAT = Drum(instruments.hat, Seat(-18, 0.4, 0.1))
TOM = Drum(instruments.tom, Seat(-9, -0.25, 0.4))
CYMBAL = Drum(instruments.cymbal, Seat(-14, -0.35, 0.3))

SILENT_BAR = "................"
CRASH = CYMBAL.beats(f"X...............|{SILENT_BAR}|{SILENT_BAR}|{SILENT_BAR}")


def with_fill(groove: str, fill: str, bars: int = 4) -> str:
    """A rhythm whose last bar is different."""
    return "|".join([groove] * (bars - 1) + [fill])
