"""One file for each way to aim a volley. A new one is registered by a line in `AIMS`."""

from common.platformer.aim import Aiming
from common.platformer.aims.around import Around
from common.platformer.aims.down import Down
from common.platformer.aims.forward import Forward
from common.platformer.aims.hero import AtHero

AIMS: dict[str, Aiming] = {"forward": Forward(), "down": Down(), "hero": AtHero(), "around": Around()}
