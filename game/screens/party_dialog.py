"""What the character sheet and the equipment screen share: a menu about one member of the party at a time."""

from abc import abstractmethod

from pygame import Rect, Surface

from common.balance import Balance
from common.campaign import Campaign
from game.controls import Action, Controls
from game.language import _
from game.scene import Scene
from game.screen_stack import ScreenStack
from game.screens.menu_dialog import draw_prompts
from game.ui.menu import Item, Menu

PANEL = Rect(8, 4, 464, 246)
CARD = Rect(22, 46, 184, 100)
RULE = Rect(PANEL.left + 12, 156, PANEL.width - 24, 1)
"""Between the menu and what its choice would do."""


class PartyDialog(Scene):
    menu: Menu

    def __init__(self, screens: ScreenStack, campaign: Campaign, balance: Balance) -> None:
        self._screens, self._campaign, self._balance = screens, campaign, balance
        self._context = screens.context
        self._members = [name for name in balance.units if name in campaign.party.sheets]
        self._member = self._members[0]

    def update(self, controls: Controls) -> None:
        if controls.cancelled or Action.SHEET in controls.pressed:
            self._context.audio.play("menu_back")
            self._back()
        elif Action.NEXT_UNIT in controls.pressed and len(self._members) > 1:
            self._context.audio.play("menu_move")
            self._turn(1)
        else:
            self.menu.update(controls)

    @abstractmethod
    def _back(self) -> None: ...

    def _turn(self, step: int) -> None:
        self._member = self._members[(self._members.index(self._member) + step) % len(self._members)]

    def _member_items(self) -> list[Item]:
        """The menu's first line, if there is anyone to turn to."""
        place = f"{self._members.index(self._member) + 1}/{len(self._members)}"
        return [Item(_("Character"), value=place, adjust=self._turn)] if len(self._members) > 1 else []

    def _draw_prompts(self, surface: Surface, prompts: dict[Action, str]) -> None:
        turning = {Action.NEXT_UNIT: _("Next")} if len(self._members) > 1 else {}
        draw_prompts(surface, self._context, prompts | turning)
