"""`[abilities.<id>]`: what units do in battles. A row's place in the table is its numeric id."""

from typing import TYPE_CHECKING, Literal

from common.balance.ability_columns import AbilityColumns
from common.tables import column
from common.tactics.effects import EFFECTS
from common.text import N_

if TYPE_CHECKING:
    _Effect = str
else:
    _Effect = Literal[tuple(EFFECTS)]


class AbilityRow(AbilityColumns):
    effect: _Effect = column(N_("Effect"), N_("What it does"))
