"""It flies to and fro, rising and falling."""

from typing import Literal

from common.measures import per_tick, subpixels, ticks
from common.platformer.bearings import UNIT, sine
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.mover import Mover, MoverRow, speed
from common.platformer.movers.patrol import USUAL_FLIGHT, pace
from common.platformer.track import Track
from common.tables import PIXELS, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class WaveRow(MoverRow):
    TITLE = N_("Wave")
    DESCRIPTION = N_("Flies to and fro, rising and falling")
    PATROLS = True
    TURNS_TO_HERO = False

    kind: Literal["wave"] = "wave"
    speed: float = speed(50)
    patrol: int = column(
        N_("Patrol"),
        N_("How far it flies each way, unless the map says"),
        0,
        4000,
        PIXELS,
        default=USUAL_FLIGHT,
    )
    amplitude: int = column(N_("Amplitude"), N_("How far it rises and falls"), 0, 512, PIXELS, default=24)
    period: float = column(N_("Period"), N_("Time from one crest to the next"), 0.2, 60, SECONDS, default=2)
    flies: Literal[True] = True

    def create(self) -> "Wave":
        return Wave(self)


class Wave(Mover[WaveRow]):
    track: Track

    def begin(self, enemy: AnyEnemy, terrain: Terrain) -> None:
        row = self.row
        self.track = Track(enemy, terrain, flies=True, usual_range=subpixels(row.patrol))
        self._speed, self._amplitude, self._period = (
            per_tick(row.speed),
            subpixels(row.amplitude),
            ticks(row.period),
        )
        self._level, self._age, self.pose = enemy.y, 0, "move"

    def update(self, enemy: AnyEnemy, world: EnemyWorld) -> None:
        self._age += 1
        enemy.y = self._level  # Its track is along the middle of the wave.
        self.track.has_footing(enemy, world)
        pace(enemy, self.track, self._speed, world)
        swell = self._amplitude * sine(360 * self._age // self._period) // UNIT
        enemy.y += world.terrain.slide_y(enemy.box, -swell, through_one_way=True)
