"""`[difficulties.<id>]`: rows that scale or replace numbers of the table."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from common.balance.named import NamedRow
from common.limits import MAX_CHANGES, MAX_KEY
from common.tables import TIMES, Table, column
from common.text import N_, plain_name

NORMAL = "normal"
"""The table as it stands. Every table can be played on it, with or without a row of this id."""
_WIDEST = 1_000_000


def _plain_key(typed: str) -> str:
    return ".".join(map(plain_name, typed.split(".")))


class ChangeLine(Table):
    key: Annotated[str, Field(max_length=MAX_KEY), AfterValidator(_plain_key)] = column(
        N_("Number"),
        N_("Such as units.demon.hp or combat.damage_taken. For many rows: foes.hp, party.atk, shots.*.speed"),
    )
    to: float | None = column(
        N_("Set to"), N_("In place of the table's value"), -_WIDEST, _WIDEST, default=None
    )
    times: float = column(
        N_("Times"),
        N_("Multiplies the value, and any that an object has of its own"),
        0,
        100,
        TIMES,
        default=1,
    )
    add: float = column(
        N_("Plus"), N_("Added last, also to an object's own value"), -_WIDEST, _WIDEST, default=0
    )

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(self.key.split("."))


class DifficultyRow(NamedRow):
    offered: bool = column(
        N_("Offered"),
        N_("Players can choose it at New Game. Otherwise it is for a mode to name"),
        default=True,
    )
    foes: Literal["none", "novice", "average", "expert"] = column(
        N_("Foes' AI"),
        N_("Who plays the foes in battles. With none, this row leaves that alone"),
        default="none",
    )
    about: str = column(N_("About"), N_("A line that New Game shows under it"), default="")
    about_es: str = column(N_("Spanish about"), N_("That line in Spanish. Empty: the same"), default="")
    changes: Annotated[tuple[ChangeLine, ...], Field(max_length=MAX_CHANGES)] = ()
