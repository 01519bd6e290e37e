"""`move`: a walk of up to the unit's move range, once a turn and before its action."""

from common.events import Event
from common.tactics.ability import NO_FLOOR, OCCUPIED, TOO_FAR, Ability, Context, Forecast
from common.tactics.events import Walked
from common.text import Message, msg


class Move(Ability):
    ENDS_TURN = False

    def forecast(self, context: Context) -> Forecast:
        came_from, path = context.battle.paths(context.unit), [context.cell]
        while path[-1] != context.unit.cell:
            path.append(came_from[path[-1]])
        return Forecast(path=tuple(reversed(path)))

    def _objection(self, context: Context) -> Message | None:
        battle, unit, cell, _ = context
        if battle.mover:
            return msg("it has already moved")
        if not battle.grid.is_floor(cell):
            return NO_FLOOR
        if battle.unit_at(cell):
            return OCCUPIED
        return None if cell in battle.paths(unit) else TOO_FAR

    def _apply(self, context: Context) -> list[Event]:
        path = self.forecast(context).path
        context.battle.walk(context.unit, context.cell, self.cost)
        return [Walked(context.unit.name, *context.cell, path)]
