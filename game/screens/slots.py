"""The save slots: what each holds, and continuing or beginning a game in one."""

from collections.abc import Callable, Sequence
from functools import partial

from common.balance import HERO, Balance
from common.campaign import Campaign
from common.saves import Contents, NewerSaveError, Slot
from game.language import _
from game.screens.difficulty import difficulty_name
from game.screens.menu_dialog import MenuDialog, Question
from game.screens.navigator import Navigator
from game.ui.menu import Item
from game.wording import level_label, name_of


def stage_name(campaign: Campaign) -> str:
    return _("Finished") if campaign.finished else name_of(campaign.stage)


def standing(campaign: Campaign, balance: Balance) -> str:
    """`Hard · Level 3 · 0:42:07`"""
    return _joined(difficulty_name(balance, campaign.difficulty), _progress(campaign))


def _progress(campaign: Campaign) -> str:
    minutes, seconds = divmod(int(campaign.seconds_played), 60)
    played = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    level = level_label(campaign.party.sheet(HERO).level) if campaign.party.levelling else ""
    return _joined(level, played)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


class Slots(MenuDialog):
    width = 456
    centred = False
    row_height = 24
    hint_lines = 2

    def __init__(self, flow: Navigator, mode: str) -> None:
        self._flow, self._mode = flow, mode
        self._items = [self._row(number, slot, slot.read()) for number, slot in enumerate(flow.slots, 1)]
        super().__init__(flow.screens)

    def heading(self) -> str:
        return name_of(self._flow.table.modes[self._mode])

    def items(self) -> Sequence[Item]:
        return [*self._items, Item(_("Back"), self.back)]

    def _row(self, number: int, slot: Slot, contents: Contents) -> Item:
        choose = partial(self._choose, number, slot)
        if contents.save:
            campaign = self._flow.restore(slot, contents.save)
            mode = "" if campaign.mode == self._mode else name_of(self._flow.table.modes[campaign.mode])
            hint = _joined(mode, difficulty_name(self._flow.balance, campaign.difficulty))
            if contents.fault:
                hint = _("This save was damaged, so its last good copy is used.")
            return Item(f"{number}  {stage_name(campaign)}", choose, _progress(campaign), hint=hint)
        if isinstance(contents.fault, NewerSaveError):
            hint = _("It was saved by a newer release. Update to play it. It is left untouched.")
            return Item(f"{number}  " + _("From a newer version"), enabled=False, hint=hint)
        if contents.fault:
            hint = _("There is no good copy. Choose it to begin a new game: the damaged file is kept.")
            return Item(f"{number}  " + _("Damaged"), choose, hint=hint)
        return Item(f"{number}  " + _("New game"), choose, hint=_("The game saves by itself as you play."))

    def _choose(self, number: int, slot: Slot) -> None:
        flow, begin = self._flow, partial(self._flow.begin, self._mode, slot)
        if save := slot.read().save:  # Read again: another game may have filled it since it was listed.
            flow.screens.open(_UsedSlot(flow, number, slot, flow.restore(slot, save), begin))
        else:
            begin()


class _UsedSlot(MenuDialog):
    width = 320
    hint_lines = 2

    def __init__(
        self, flow: Navigator, number: int, slot: Slot, campaign: Campaign, begin: Callable[[], None]
    ) -> None:
        self._flow, self._number, self._slot = flow, number, slot
        self._campaign, self._begin = campaign, begin
        super().__init__(flow.screens)

    def heading(self) -> str:
        return _("Slot {number}").format(number=self._number)

    def hint(self) -> str:
        return f"{stage_name(self._campaign)}\n{standing(self._campaign, self._flow.balance)}"

    def items(self) -> Sequence[Item]:
        is_over = self._campaign.finished and not self._campaign.is_journey
        label = _("Play again with this party") if is_over else _("Continue")
        return [
            Item(label, partial(self._flow.resume, self._slot)),
            Item(_("New game"), self._ask),
            Item(_("Back"), self.back),
        ]

    def _ask(self) -> None:
        warning = _("The game saved in this slot will be lost.")
        self.screens.open(Question(self.screens, _("New game"), warning, Item(_("Replace it"), self._begin)))
