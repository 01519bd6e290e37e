"""`damage`: a blow to a foe. With an area it hits everyone there, friends and the attacker too."""

from collections.abc import Iterable

from common.tactics.ability import Ability, Context
from common.tactics.changes import Change, Hit
from common.tactics.formula import Blow, blow
from common.tactics.grid import Cell, distance
from common.tactics.unit import Unit
from common.text import Message, msg

_NO_FOE = msg("no foe there")


class Strike(Ability):
    def changes(self, context: Context) -> list[Change]:
        targets = self.caught(context)
        hits: list[Change] = [Hit(target, self.blow(context, target).damage) for target in targets]
        return self.with_push_and_status(context, targets, hits)

    def blow(self, context: Context, target: Unit) -> Blow:
        """The terms of its damage to one target, with the cover that the target stands in."""
        battle, unit, _, origin = context
        cover = (
            battle.grid.ground(origin if target is unit else target.cell).cover
            if battle.grid.has_ground
            else 0
        )
        return blow(unit.stats, target.stats, self.row, cover)

    def aims(self, context: Context) -> Iterable[Cell]:
        battle, unit, area = context.battle, context.unit, self.spread
        furthest = unit.stats.move + self.row.max_range + area
        near = [foe.cell for foe in battle.foes_of(unit) if distance(foe.cell, unit.cell) <= furthest]
        return dict.fromkeys(cell for foe in near for cell in battle.grid.around(foe, area)) if area else near

    def _objection(self, context: Context) -> Message | None:
        if self.is_directed and (reason := self.out_of_range(context)):
            return reason
        for target in self.caught(context):
            if target.team != context.unit.team:
                return self.out_of_range(context)
        return _NO_FOE
