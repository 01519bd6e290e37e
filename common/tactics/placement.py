"""A unit as its map places it."""

from dataclasses import dataclass

from common.tactics.grid import Cell
from common.vocabulary import BattleProperties, Team


@dataclass(frozen=True, slots=True)
class Placement:
    id: int
    name: str
    """What scripts and events call it. No two are alike."""
    kind: str
    team: Team
    cell: Cell
    own: BattleProperties
    title: str = ""
    title_es: str = ""
    """The names that its designer gave it, if any."""

    @property
    def round(self) -> int:
        """The round at whose start it comes on to the board."""
        return self.own.round or 1
