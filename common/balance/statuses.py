"""`[statuses.<id>]`: what an ability can leave on those that it hits."""

from common.balance.named import NamedRow
from common.tables import CELLS, HP, column
from common.text import N_


class StatusRow(NamedRow):
    turns: int = column(N_("Turns"), N_("How many of the unit's turns it lasts"), 1, 99, default=1)
    hp: int = column(
        N_("HP"), N_("Added at the start of each of those turns. Below 0 it hurts"), -999, 999, HP, default=0
    )
    atk: int = column(N_("ATK"), N_("Added while it lasts"), -999, 999, default=0)
    def_: int = column(N_("DEF"), N_("Added while it lasts"), -999, 999, default=0, key="def")
    spd: int = column(N_("SPD"), N_("Added while it lasts"), -999, 999, default=0)
    move: int = column(N_("Move"), N_("Added while it lasts"), -99, 99, CELLS, default=0)
    skips: bool = column(N_("Skips"), N_("The unit loses those turns"), default=False)
