"""`summon`: calls the row's unit to a free cell. It acts from the next round."""

from collections.abc import Iterable

from common.limits import MAX_SUMMONS
from common.tactics.ability import OCCUPIED, Ability, Context
from common.tactics.changes import Change, Summoning
from common.tactics.grid import Cell
from common.text import Message, msg

_TOO_MANY = msg("a side can have only {count} summons at once", count=MAX_SUMMONS)


class Summon(Ability):
    def changes(self, context: Context) -> list[Change]:
        kind = self.row.summons
        return [Summoning(context.unit, kind, context.battle.balance.units[kind], context.cell)]

    def aims(self, context: Context) -> Iterable[Cell]:
        if _is_full(context):
            return ()
        return context.battle.grid.around(context.origin, self.row.max_range, self.row.min_range)

    def _objection(self, context: Context) -> Message | None:
        if _is_full(context):
            return _TOO_MANY
        return OCCUPIED if context.within(0) else self.out_of_range(context)


def _is_full(context: Context) -> bool:
    standing, team = context.battle.standing, context.unit.team
    return len(standing) > MAX_SUMMONS and (
        sum(unit.summoner is not None and unit.team == team for unit in standing) >= MAX_SUMMONS
    )
