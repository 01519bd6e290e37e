"""`damage`: a blow to a foe. With an area it hits everyone there, friends and the attacker too."""

from collections.abc import Iterable

from common.events import Event
from common.tactics.ability import Ability, Context, Forecast, Hit
from common.tactics.formula import blow
from common.tactics.grid import Cell, distance
from common.text import Message, msg

_NO_FOE = msg("no foe there")


class Strike(Ability):
    def forecast(self, context: Context) -> Forecast:
        attacker, row = context.unit.stats, self.row
        return Forecast(
            tuple(
                Hit(target, blow(attacker, target.stats, row).damage) for target in context.within(row.area)
            )
        )

    def aims(self, context: Context) -> Iterable[Cell]:
        battle, unit, area = context.battle, context.unit, self.row.area
        furthest = unit.stats.move + self.row.max_range + area
        near = [foe.cell for foe in battle.foes_of(unit) if distance(foe.cell, unit.cell) <= furthest]
        return dict.fromkeys(cell for foe in near for cell in battle.grid.around(foe, area)) if area else near

    def _objection(self, context: Context) -> Message | None:
        team = context.unit.team
        hits_foe = any(target.team != team for target in context.within(self.row.area))
        return self.out_of_range(context) if hits_foe else _NO_FOE

    def _apply(self, context: Context) -> list[Event]:
        hits = self.forecast(context).hits
        return [event for hit in hits for event in context.battle.wound(context.unit, *hit)]
