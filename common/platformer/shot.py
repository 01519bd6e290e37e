"""What enemies shoot, and its row in `[shots]`. The sword stops none of it."""

from typing import NamedTuple

from common.balance.named import NamedRow
from common.measures import Box
from common.platformer.threats import Threat
from common.tables import PIXELS, column
from common.terrain import Terrain
from common.text import N_


class Hazard(NamedTuple):
    """A projectile, which flies until terrain stops it, or a flame, which burns in place through terrain."""

    box: Box
    kind: str
    """The id of its row."""
    source: str
    source_id: int
    damage: float
    facing: int
    born: int
    vx: int = 0
    vy: int = 0
    burn_time: int = 0
    """Ticks that a flame lasts. 0 for a projectile."""
    spent: bool = False
    """A flame hits once, then burns out harmlessly."""

    def flown(self, terrain: Terrain) -> "Hazard | None":
        """One tick further on, or `None` if terrain is in the way."""
        left, top, right, bottom = box = self.box
        vx, vy = self.vx, self.vy
        if (vx and terrain.slide_x(box, vx) != vx) or (vy and terrain.slide_y(box, vy) != vy):
            return None
        return Hazard((left + vx, top + vy, right + vx, bottom + vy), *self[1:])


class ShotRow(NamedRow):
    """A kind adds `kind`, which is its name, and says how it moves."""

    sprite: str = column(N_("Sprite"), N_("Its animations, from assets/sprites"), refers_to="sprite")
    sound: str = column(N_("Sound"), N_("What it plays, from assets/sounds"), refers_to="sound", default="")
    shake: float = column(
        N_("Shake"), N_("How far the screen shakes when it is shot"), 0, 16, PIXELS, default=0
    )

    def moved(self, hazard: Hazard, tick: int, terrain: Terrain) -> Hazard | None:
        """As it is at `tick`, one later than it was. `None` once it is over."""
        raise NotImplementedError

    def threat(self, hazard: Hazard, tick: int, terrain: Terrain) -> Threat:
        """What is left of its flight, as seen at `tick`."""
        raise NotImplementedError

    @property
    def ending(self) -> tuple[str, str] | None:
        """The sound that it ends with and the colour of its bits, if it breaks."""
        return None
