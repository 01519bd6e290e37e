"""`heal`: gives the row's power in HP to wounded friends. With a status, any friend will do."""

from collections.abc import Iterable

from common.tactics.ability import Ability, Context
from common.tactics.changes import Change, Cure
from common.tactics.grid import Cell
from common.tactics.unit import Unit
from common.text import Message, msg

_NO_FRIEND = msg("no ally there")
_NO_WOUNDED = msg("no wounded ally there")


class Mend(Ability):
    def changes(self, context: Context) -> list[Change]:
        friends = self._patients(context, self.caught(context))
        cures = [Cure(it, min(max(self.row.power, 0), it.stats.hp - it.hp)) for it in friends]
        return self.with_push_and_status(
            context, friends, [it for it in cures if it.amount or not self.row.status]
        )

    def aims(self, context: Context) -> Iterable[Cell]:
        friends = self._patients(context, context.battle.standing)
        return [context.origin if friend is context.unit else friend.cell for friend in friends]

    def _objection(self, context: Context) -> Message | None:
        if self._patients(context, self.caught(context)):
            return self.out_of_range(context)
        return _NO_FRIEND if self.row.status else _NO_WOUNDED

    def _patients(self, context: Context, units: list[Unit]) -> list[Unit]:
        team = context.unit.team
        return [it for it in units if it.team == team and (it.hp < it.stats.hp or self.row.status)]
