"""`[items.<id>]`: weapons and armour."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from common.balance.named import NamedRow
from common.tables import column
from common.text import N_, name_list

NO_ITEM = "none"


def _protections(value: object) -> object:
    spellings = {"armour": "armor", "defence": "def", "defense": "def"}
    if not isinstance(value, str | list | tuple):
        return value
    return tuple(spellings.get(name, name) for name in name_list(value) if name != NO_ITEM)


Ignores = Annotated[tuple[Literal["def", "armor"], ...], BeforeValidator(_protections)]


class ItemRow(NamedRow):
    atk: int = column(N_("ATK"), N_("Added to the attack of whoever holds it"), 0, 999, default=0)
    def_: int = column(
        N_("DEF"), N_("Added to the defence of whoever wears it"), 0, 999, default=0, key="def"
    )
    ignores: Ignores = column(
        N_("Ignores"), N_("What its blows pass through: DEF, armour or both"), default=()
    )

    def fits(self, slot: str) -> bool:
        """Any item with DEF is `armor`. Any is a `weapon`, unless DEF is all that it gives."""
        return self.def_ > 0 if slot == "armor" else bool(self.atk or self.ignores or not self.def_)
