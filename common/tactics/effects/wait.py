"""`wait`: ends the turn. It is free and has no range, so that it is always on offer."""

from common.tactics.ability import Ability, Context


class Wait(Ability):
    @property
    def cost(self) -> int:
        return 0

    @property
    def cooldown(self) -> int:
        return 0

    def _objection(self, context: Context) -> None:
        return None
