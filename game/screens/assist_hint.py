"""Tells a player who has never called a companion how to, once in each try, as an enemy comes into sight."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from common.events import Event
from common.platformer.events import Assisted
from game.language import _
from game.screen_stack import ScreenStack
from game.ui.notices import Notice
from game.wording import name_of

if TYPE_CHECKING:
    from common.platformer.world import World


class AssistHint:
    def __init__(self, screens: ScreenStack, world: "World") -> None:
        self._screens, self._world = screens, world
        self._told = False

    def update(self, events: Sequence[Event]) -> None:
        from game.scenes.platform.companions import (
            calls,  # The title screen does not wait for the stage's views.
        )

        context, world = self._screens.context, self._world
        if context.settings.knows_assists:
            return
        if any(isinstance(it, Assisted) for it in events):
            self._screens.change_settings(replace(context.settings, knows_assists=True))
        elif (
            not self._told and (buttons := calls(context, world)) and any(map(world.in_sight, world.enemies))
        ):
            self._told = True
            ways = ", ".join(
                f"{it} {name_of(world.balance.units[name], name)}" for name, it in buttons.items()
            )
            text = _("{calls}. Each call costs MP. Break candles to restore it.").format(calls=ways)
            self._screens.notices.add(Notice(_("Call your companions"), text))
