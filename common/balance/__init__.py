"""The balance table: every number of the game, as an immutable snapshot of `balance.toml`."""

from common.balance.abilities import AbilityRow
from common.balance.items import NO_ITEM, ItemRow
from common.balance.platform import Combat, Movement, Senses, Things
from common.balance.progression import Progression
from common.balance.table import HERO, Balance
from common.balance.units import UnitRow

__all__ = [
    "HERO",
    "NO_ITEM",
    "AbilityRow",
    "Balance",
    "Combat",
    "ItemRow",
    "Movement",
    "Progression",
    "Senses",
    "Things",
    "UnitRow",
]
