"""A candle breaks under the sword, restores MP, and may leave a pickup."""

from collections.abc import Iterable
from typing import Literal

from common.balance.loot import Loot, rolls
from common.platformer.buttons import Buttons
from common.platformer.device import Host, Link, Look, Site
from common.platformer.device_row import Dispensable, Placed, Placing, PointRow
from common.platformer.events import Pickup
from common.platformer.state import StageState
from common.tables import CHANCE, Id, column
from common.text import N_


class CandleRow(PointRow, Dispensable):
    DESCRIPTION = N_("Breaks under the sword, and may leave a pickup")
    PLACING = Placing.NEAR_GROUND

    kind: Literal["candle"]
    drop: Id = column(N_("Drop"), N_("What it may leave when it breaks"), refers_to="pickup", default="")
    drop_chance: float = column(
        N_("Drop chance"), N_("Chance that it leaves its drop"), 0, 1, CHANCE, default=1
    )
    mp: int = column(N_("MP"), N_("The MP that breaking it restores, for assists"), 0, 999, default=0)
    loot: Loot = ()
    """What it may leave besides its `drop`."""

    def create(self, site: Site) -> "Candle":
        return Candle(site, self)


class Candle(Placed[CandleRow]):
    def __init__(self, site: Site, row: CandleRow) -> None:
        super().__init__(site, row)
        self.may_drop = row.drop
        # A key that is sure to be in it goes straight to the hero, so that routes can count on it.
        table = tuple(rolls(row.loot, row.drop, row.drop_chance))
        sure = (it for it in table if it.item in site.carried and it.chance == 1)
        given = min(sure, key=lambda it: it.item not in site.needed, default=None)
        self.gives = given.item if given else ""
        self.rolls = tuple(it for it in table if it != given)

    def strike(self, state: StageState) -> StageState:
        if self.id in state.progress.done:
            return state
        if self.gives:
            state = state.having(state.progress.carrying(self.gives, 1), Pickup(self.gives))
        return self.acting(state, state.progress.finishing(self.id), self.row.sound)

    def act(self, host: Host) -> None:
        host.restore_mp(self.row.mp, self.x, self.box[1])
        host.roll_loot(self.id, self.rolls, self.x, (self.box[1] + self.y) // 2)

    def links(self) -> Iterable[Link]:
        yield Link(self.sword.feet_reaching(self.box), Buttons(attack=True))

    def looks(self, state: StageState) -> Iterable[Look]:
        progress = state.progress
        return (
            self._look("broken", progress.acted.get(self.id, 0))
            if self.id in progress.done
            else self._look("idle")
        )
