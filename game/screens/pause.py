"""The pause menu."""

from collections.abc import Sequence
from functools import partial

from common.campaign import Campaign
from game.controls import Action, Controls
from game.language import _
from game.screens.allocation import CharacterSheet
from game.screens.equipment import Equipment, foes_ahead
from game.screens.menu_dialog import MenuDialog, Question, opener
from game.screens.navigator import Navigator
from game.screens.options import Options
from game.screens.slots import stage_name
from game.ui.menu import Item
from game.wording import points_left


class Pause(MenuDialog):
    width = 320
    hint_lines = 1

    def __init__(
        self, flow: Navigator, campaign: Campaign, in_battle: bool, again: Item | None = None
    ) -> None:
        """`again` restarts a battle that is not a stage of its own."""
        self._again = [again] if again else []
        self._flow, self._campaign, self._in_battle = flow, campaign, in_battle
        super().__init__(flow.screens)

    def heading(self) -> str:
        return _("Paused")

    def items(self) -> Sequence[Item]:
        flow, campaign, screens = self._flow, self._campaign, self.screens
        items = [Item(_("Resume"), self.back, hint=stage_name(campaign))]
        if flow.offers_sheet(campaign):
            unspent = sum(sheet.unspent for sheet in campaign.party.sheets.values())
            sheet = opener(screens, lambda: CharacterSheet(screens, campaign, flow.balance))
            items.append(Item(_("Character sheet"), sheet, hint=points_left(unspent) if unspent else ""))
            if flow.balance.items:
                items.append(Item(_("Equipment"), self._open_equipment))
        items.append(Item(_("Options"), opener(screens, lambda: Options(screens))))
        if flow.watching:
            return [*items, Item(_("Quit"), screens.quit)]
        restarts = self._again + flow.restarts(campaign, self._in_battle)
        items += [
            self._asking(item, _("The enemies come back. Levels and points are kept.")) for item in restarts
        ]
        if campaign.is_journey:
            to_map = partial(flow.to_map, campaign, campaign.stage_id, stay=True)
            items.append(self._asking(Item(_("Leave for the map"), to_map), self._what_leaving_does()))
        warning = self._what_leaving_does() if campaign.slot else _("This game is not saved.")
        return [*items, self._asking(Item(_("Leave for the title"), flow.to_title), warning)]

    def update(self, controls: Controls) -> None:
        if Action.PAUSE in controls.pressed:
            self.context.audio.play("menu_back")
            self.back()
        else:
            super().update(controls)

    def _what_leaving_does(self) -> str:
        if self._campaign.is_revisiting or not self._campaign.slot:
            return _("This try ends. The journey keeps its place.")
        if self._in_battle:
            return _("The game is saved. This battle will begin again.")
        return _("The game is saved. You will carry on from the last checkpoint.")

    def _open_equipment(self) -> None:
        arguments = self.screens, self._campaign, self._flow.balance
        self.screens.open(Equipment(*arguments, foes_ahead(*arguments)))

    def _asking(self, item: Item, warning: str) -> Item:
        return Item(
            item.label, opener(self.screens, lambda: Question(self.screens, item.label, warning, item))
        )
