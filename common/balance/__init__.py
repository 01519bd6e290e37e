"""The balance table: every number of the game, as an immutable snapshot of `balance.toml`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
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


def __getattr__(name: str) -> object:
    """The table is loaded when it is asked for, since the kinds that it lists import this package's rows."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.table"), name)
