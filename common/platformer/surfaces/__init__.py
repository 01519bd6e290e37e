"""One file for each thing that terrain can do besides block. A new one is registered in `SURFACES`."""

from common.platformer.surface import Surface
from common.platformer.surfaces.breakable import Breakable
from common.platformer.surfaces.crumbling import Crumbling
from common.platformer.surfaces.harm import Harm
from common.platformer.surfaces.ladder import Ladder
from common.platformer.surfaces.one_way import OneWay
from common.platformer.surfaces.secret import Secret

SURFACES: tuple[type[Surface], ...] = (Breakable, Crumbling, Harm, Ladder, OneWay, Secret)
