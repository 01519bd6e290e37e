"""The imp is `still`, with fireballs on a `timer` and a column of fire for a hero `overhead`."""

from dataclasses import replace
from typing import Literal

from common.measures import TICKS_A_SECOND, Box, box_at, subpixels, ticks
from common.platformer.assembly import AssembledEnemy, AssembledRow, Phase
from common.platformer.attack import Attack
from common.platformer.enemy import Placement
from common.platformer.movers.still import StillRow
from common.platformer.shots.flame import FlameRow
from common.platformer.shots.straight import StraightRow
from common.platformer.triggers.overhead import OverheadRow
from common.platformer.triggers.timer import TimerRow
from common.tables import HP, PIXELS, PIXELS_A_SECOND, SECONDS, column
from common.terrain import Terrain
from common.text import N_


class ImpRow(AssembledRow):
    SHOTS = (("fireball", "straight"), ("column", "flame"))

    behaviour: Literal["imp"]
    fireball_every: float = column(N_("Fireball every"), N_("Time between fireballs"), 0.05, 60, SECONDS)
    fireball_damage: float = column(N_("Fireball damage"), N_("What a fireball takes"), 0, 999, HP)
    fireball_speed: float = column(N_("Fireball speed"), N_("How fast it flies"), 10, 2000, PIXELS_A_SECOND)
    fireball_width: int = column(N_("Fireball width"), N_("The width of its hit box"), 2, 128, PIXELS)
    fireball_height: int = column(N_("Fireball height"), N_("The height of its hit box"), 2, 128, PIXELS)
    fireball_lift: int = column(N_("Fireball lift"), N_("How far above the ground it flies"), 0, 512, PIXELS)
    windup_time: float = column(N_("Wind-up"), N_("The warning before its fire"), 0, 5, SECONDS)
    column_damage: float = column(N_("Column damage"), N_("What the column of fire takes"), 0, 999, HP)
    column_width: int = column(N_("Column width"), N_("The same as its sprite's"), 2, 512, PIXELS)
    column_height: int = column(N_("Column height"), N_("The same as its sprite's"), 2, 1024, PIXELS)
    column_trigger: int = column(
        N_("Column trigger"), N_("A hero in the air above its head sets it off this near"), 0, 512, PIXELS
    )
    column_time: float = column(N_("Column time"), N_("How long the column burns"), 0.05, 10, SECONDS)
    rest_time: float = column(N_("Rest"), N_("After a column it does nothing for this long"), 0, 60, SECONDS)

    def create(self, placement: Placement, terrain: Terrain) -> "Imp":
        return Imp(placement, self)

    def assemble(self) -> tuple[Phase, ...]:
        return (Phase(StillRow(flies=True), (self._fireballs(), self._column())),)

    def fireball_at(self, x: int, y: int) -> Box:
        return box_at(
            x,
            y - subpixels(self.fireball_lift),
            subpixels(self.fireball_width),
            subpixels(self.fireball_height),
        )

    def column_at(self, x: int, y: int) -> Box:
        return box_at(x, y, subpixels(self.column_width), subpixels(self.column_height))

    def _fireballs(self) -> Attack:
        ball = StraightRow(
            damage=self.fireball_damage,
            speed=self.fireball_speed,
            width=self.fireball_width,
            height=self.fireball_height,
        )
        row = TimerRow(shot="fireball", windup=self.windup_time, lift=self.fireball_lift, halts=False)
        return replace(Attack.of(row, ball, self.height), every=ticks(self.fireball_every))

    def _column(self) -> Attack:
        flame = FlameRow(
            damage=self.column_damage,
            width=self.column_width,
            height=self.column_height,
            time=self.column_time,
        )
        row = OverheadRow(
            shot="column",
            windup=self.windup_time,
            range=self.column_trigger,
            ceiling=self.column_height,
            lift=0,
            duration=self.column_time,
            rest=max(self.rest_time, 1 / TICKS_A_SECOND),
            animation="column",
            sound="column_windup",
        )
        attack = Attack.of(row, flame, self.height)
        return replace(attack, every=attack.duration + ticks(self.rest_time) + 1 + attack.windup)


class Imp(AssembledEnemy[ImpRow]):
    def __init__(self, placement: Placement, row: ImpRow) -> None:
        super().__init__(placement, row)

    @property
    def tell(self) -> tuple[str, str] | None:
        return ("column", "windup") if self.pose == "column_windup" else None
