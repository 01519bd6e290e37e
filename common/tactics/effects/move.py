"""`move`: a walk of up to the unit's move range, once a turn and before its action."""

from common.tactics.ability import NO_FLOOR, OCCUPIED, TOO_FAR, Ability, Context
from common.tactics.changes import Change, Walk
from common.text import Message, msg


class Move(Ability):
    ENDS_TURN = False

    def changes(self, context: Context) -> list[Change]:
        return [Walk(context.unit, context.battle.path_to(context.unit, context.cell), self.cost)]

    def _objection(self, context: Context) -> Message | None:
        battle, unit, cell, _ = context
        if battle.mover:
            return msg("it has already moved")
        if not battle.grid.is_floor(cell):
            return NO_FLOOR
        if battle.unit_at(cell):
            return OCCUPIED
        return None if cell in battle.paths(unit) else TOO_FAR
