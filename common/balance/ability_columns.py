"""The columns of an ability's row. Effects read these, and `AbilityRow` adds which effects there are."""

from common.balance.items import Ignores
from common.balance.named import NamedRow
from common.tables import CELLS, Id, column
from common.text import N_


class AbilityColumns(NamedRow):
    effect: str
    min_range: int = column(N_("Min range"), N_("The nearest cell it can aim at"), 0, 99, CELLS, default=0)
    max_range: int = column(N_("Max range"), N_("The furthest cell it can aim at"), 0, 99, CELLS, default=0)
    area: int = column(N_("Area"), N_("It also hits this far round the target"), 0, 9, CELLS, default=0)
    power: int = column(N_("Power"), N_("Added to its damage, or what it heals"), -999, 999, default=0)
    mp: int = column(N_("MP"), N_("What it costs"), 0, 999, default=0)
    needs_sight: bool = column(N_("Needs sight"), N_("Walls in between stop it"), default=False)
    ignores: Ignores = column(
        N_("Ignores"), N_("What its blows pass through: DEF, armour or both"), default=()
    )
    summons: Id = column(N_("Summons"), N_("The unit that it calls"), refers_to="unit", default="")
    missile: str = column(
        N_("Missile"),
        N_("The sprite that flies to its target. Only for show"),
        refers_to="sprite",
        default="",
    )
