"""`[terrain.<id>]`: what the property `terrain` means on a tile, an object or a layer."""

from typing import Literal

from common.balance.named import NamedRow
from common.tables import HP, PIXELS_A_SECOND, SECONDS, column
from common.text import N_


class TerrainRow(NamedRow):
    blocks: Literal["all", "top", "none"] = column(
        N_("Blocks"), N_("Every side, only from above, or not at all"), default="none"
    )
    climb_speed: float = column(
        N_("Climb speed"),
        N_("How fast up and down climb it. 0: they do not"),
        0,
        1200,
        PIXELS_A_SECOND,
        default=0,
    )
    damage: float = column(N_("Damage"), N_("What a touch takes on platform stages"), 0, 999, HP, default=0)
    breaks: bool = column(N_("Breaks"), N_("The sword breaks it for good"), default=False)
    crumble_time: float = column(
        N_("Crumbles after"),
        N_("It gives way this long after it is stood on. 0: never"),
        0,
        60,
        SECONDS,
        default=0,
    )
    return_time: float = column(
        N_("Returns after"), N_("Once it has crumbled, it is gone this long"), 0, 600, SECONDS, default=0
    )
    hides: bool = column(
        N_("Hides"), N_("It covers what is behind it, and fades for the hero"), default=False
    )
    cost: int = column(N_("Cost"), N_("In battles, how much of a move it takes to enter"), 1, 99, default=1)
    cover: int = column(
        N_("Cover"), N_("In battles, added to the DEF of whoever is on it"), 0, 999, default=0
    )
    battle_damage: int = column(
        N_("Battle damage"),
        N_("To a unit that ends its turn on it, or is pushed on to it"),
        0,
        999,
        HP,
        default=0,
    )
    pit: bool = column(
        N_("Pit"), N_("In battles, nobody walks on it, and a push into it defeats"), default=False
    )

    @property
    def is_battle_ground(self) -> bool:
        """Whether it changes a battle in any way but as a wall."""
        return self.cost > 1 or bool(self.cover or self.battle_damage or self.pit)
