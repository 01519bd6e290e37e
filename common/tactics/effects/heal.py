"""`heal`: gives the row's power in HP to wounded friends, up to their maximum."""

from collections.abc import Iterable

from common.events import Event, Heal
from common.tactics.ability import Ability, Context, Cure, Forecast
from common.tactics.grid import Cell
from common.text import Message, msg


class Mend(Ability):
    def forecast(self, context: Context) -> Forecast:
        cures = (
            Cure(friend, min(max(self.row.power, 0), friend.stats.hp - friend.hp))
            for friend in context.within(self.row.area)
            if friend.team == context.unit.team and friend.hp < friend.stats.hp
        )
        return Forecast(cures=tuple(cures))

    def aims(self, context: Context) -> Iterable[Cell]:
        return [
            context.origin if friend is context.unit else friend.cell
            for friend in context.battle.standing
            if friend.team == context.unit.team and friend.hp < friend.stats.hp
        ]

    def _objection(self, context: Context) -> Message | None:
        return self.out_of_range(context) if self.forecast(context).cures else msg("no wounded ally there")

    def _apply(self, context: Context) -> list[Event]:
        cures = self.forecast(context).cures
        for friend, amount in cures:
            friend.hp += amount
        return [Heal(friend.name, amount) for friend, amount in cures]
