"""The columns of an ability's row. Effects read these, and `AbilityRow` adds which effects there are."""

from typing import Literal

from common.balance.items import Ignores
from common.balance.named import NamedRow
from common.tables import CELLS, HP, Id, column
from common.text import N_


class AbilityColumns(NamedRow):
    effect: str
    min_range: int = column(N_("Min range"), N_("The nearest cell it can aim at"), 0, 99, CELLS, default=0)
    max_range: int = column(N_("Max range"), N_("The furthest cell it can aim at"), 0, 99, CELLS, default=0)
    area: int = column(N_("Area"), N_("It also hits this far round the target"), 0, 9, CELLS, default=0)
    shape: Literal["square", "line", "cone"] = column(
        N_("Shape"),
        N_("A square is its area round the target. A line or a cone runs from the caster to its max range"),
        default="square",
    )
    power: int = column(N_("Power"), N_("Added to its damage, or what it heals"), -999, 999, default=0)
    mp: int = column(N_("MP"), N_("What it costs"), 0, 999, default=0)
    cooldown: int = column(N_("Cooldown"), N_("The turns that it sits out after each use"), 0, 99, default=0)
    push: int = column(
        N_("Push"), N_("How far it throws those that it hits. Below 0 it pulls"), -99, 99, CELLS, default=0
    )
    impact: int = column(
        N_("Impact"), N_("The damage of a push into a wall, or to both of two units"), 0, 999, HP, default=1
    )
    status: Id = column(
        N_("Status"), N_("What it leaves on those that it hits"), refers_to="status", default=""
    )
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
