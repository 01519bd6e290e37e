"""The cells that the overlays mark, worked out once for each state of the battle."""

from collections.abc import Iterable
from functools import cache

from common.tactics.ability import Ability
from common.tactics.battle import Battle
from common.tactics.grid import Cell
from common.tactics.reach import Threat, in_range, stands, strikes_of
from common.tactics.unit import Unit


class Ranges:
    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self.moves = cache(self._moves)
        self.aims = cache(self._aims)
        self.throwers = cache(self._throwers)
        self._threat_of = cache(Threat)

    def attacks(self, unit: Unit, origin: Cell) -> set[Cell]:
        return set().union(*(self.aims(unit, strike, origin) for strike in strikes_of(self._battle, unit)))

    def threatened(self, cells: Iterable[Cell], foes: Iterable[Unit], leaving: Unit | None) -> set[Cell]:
        """Those of `cells` where any of `foes` could hurt."""
        threats = [self._threat_of(self._battle, foe, leaving) for foe in foes]
        return {cell for cell in cells for threat in threats if cell in threat}

    def _throwers(self, unit: Unit, cell: Cell) -> list[Unit]:
        """The foes who could throw it into a pit if it ended its turn there."""
        battle = self._battle
        foes = () if battle.objective.wins_at(unit, cell) else battle.foes_of(unit)
        return [foe for foe in foes if self._threat_of(battle, foe, unit).throws_into_pit(unit, cell)]

    def _moves(self, unit: Unit) -> set[Cell]:
        cells = stands(self._battle, unit)
        return set(cells) if len(cells) > 1 else set()

    def _aims(self, unit: Unit, ability: Ability, origin: Cell) -> set[Cell]:
        return set(in_range(self._battle, unit, ability, origin))
