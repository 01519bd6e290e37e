"""`wait`: ends the turn. It is free and has no range, so that it is always on offer."""

from common.events import Event
from common.tactics.ability import Ability, Context, Forecast


class Wait(Ability):
    @property
    def cost(self) -> int:
        return 0

    def forecast(self, context: Context) -> Forecast:
        return Forecast()

    def _objection(self, context: Context) -> None:
        return None

    def _apply(self, context: Context) -> list[Event]:
        return []
