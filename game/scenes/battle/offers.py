"""What the menu offers at a cell, each with its exact forecast."""

from dataclasses import dataclass

from common.tactics.ability import Ability, Context, Forecast
from common.tactics.attacks import attacks_on
from common.tactics.battle import Battle, Order
from common.tactics.effects.move import Move
from common.tactics.effects.wait import Wait
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from game.scenes.battle.names import ability_name


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    """One line of the menu: an ability, perhaps after a walk."""

    orders: tuple[Order, ...]
    context: Context
    """Of the last order, from where the walk ends."""
    forecast: Forecast
    path: tuple[Cell, ...]
    """Of its walk, if it has one."""

    @property
    def ability(self) -> Ability:
        return self.orders[-1].ability

    @property
    def label(self) -> str:
        return " + ".join(ability_name(order.ability) for order in self.orders)

    @property
    def cost(self) -> int:
        return sum(order.ability.cost for order in self.orders)

    @property
    def only_waits(self) -> bool:
        return isinstance(self.ability, Wait)

    @property
    def only_moves(self) -> bool:
        return isinstance(self.ability, Move)

    @property
    def area(self) -> list[Cell]:
        """Empty unless it covers more than the cell aimed at."""
        return self.ability.cells(self.context) if self.ability.spread or self.ability.is_directed else []

    @property
    def affected(self) -> list[Unit]:
        """Whom its action changes, in order."""
        return [] if self.only_moves else list(dict.fromkeys(it.target for it in self.forecast.changes))

    def cell_of(self, unit: Unit) -> Cell:
        """Where a unit is as the action begins."""
        return self.context.origin if unit is self.context.unit else unit.cell


def offers_at(battle: Battle, unit: Unit, cell: Cell) -> list[Offer]:
    """The abilities that make sense there, then ways to get at a foe who stands there, and Wait last."""
    context, offers = battle.context(unit, cell), []
    abilities = battle.menu(unit, cell)
    for ability in abilities:
        forecast = ability.forecast(context)
        offers.append(Offer((Order(unit, ability, cell),), context, forecast, forecast.path))
    foe = battle.unit_at(cell)
    for attack in attacks_on(battle, unit, foe) if foe else ():
        path = attack.path if len(attack.path) > 1 else ()
        if path or attack.ability not in abilities:
            aimed = Context(battle, unit, attack.aim, attack.path[-1])
            offers.append(Offer(tuple(attack.orders), aimed, attack.forecast, path))
    return sorted(offers, key=lambda offer: offer.only_waits)
