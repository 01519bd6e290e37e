"""The character sheet, where attribute points are spent, taken back and confirmed."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from common.balance import Balance
from common.campaign import Campaign
from common.progression import ATTRIBUTES, Allocation, Attribute, Sheet, level_progress, xp_to_leave
from common.tactics.stats import Stats
from common.text import N_
from game.controls import Action, Controls
from game.language import _
from game.screen_stack import ScreenStack
from game.screens.equipment import Equipment, foes_ahead
from game.screens.menu_dialog import Question, draw_panel
from game.screens.party_dialog import CARD, PANEL, RULE, PartyDialog
from game.screens.point_effects import battle_effects, draw_effects, platform_effects, total
from game.screens.portrait import draw_portrait
from game.ui import palette
from game.ui.border import draw_bar
from game.ui.menu import Item, Menu
from game.ui.text import draw_text, text_width
from game.wording import given_name_of, level_label, name_of, points_left

_NAMES: dict[Attribute, str] = {
    "hp": N_("Health"),
    "atk": N_("Attack"),
    "def": N_("Defence"),
    "spd": N_("Speed"),
}
_MENU = Rect(214, 43, 246, 105)
_EFFECTS = (Rect(22, 168, 212, 72), Rect(248, 168, 212, 72))


class CharacterSheet(PartyDialog):
    def __init__(
        self,
        screens: ScreenStack,
        campaign: Campaign,
        balance: Balance,
        done: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(screens, campaign, balance)
        self._done = done
        self._foes = foes_ahead(screens, campaign, balance)
        sheets = campaign.party.sheets
        self._member = next((name for name in self._members if sheets[name].unspent), self._members[0])
        self._seen = {self._member}
        self._pending = {name: dict.fromkeys(ATTRIBUTES, 0) for name in self._members}
        self._first_attribute = len(self._member_items())
        self.menu = Menu(self._context.audio, self._items(), _MENU, row_height=13, value_letters=9)
        self.menu.index = self._first_attribute

    def update(self, controls: Controls) -> None:
        super().update(controls)
        self.menu.items = self._items()

    def draw(self, surface: Surface, blend: float) -> None:
        draw_panel(surface, self._context, PANEL, _("Character sheet"))
        self._draw_card(surface)
        self.menu.draw(surface)
        self._draw_preview(surface)
        prompts = {Action.RIGHT: _("Spend"), Action.LEFT: _("Take back")}
        self._draw_prompts(surface, prompts)

    @property
    def _sheet(self) -> Sheet:
        return self._campaign.party.sheet(self._member)

    @property
    def _left(self) -> int:
        return self._sheet.unspent - sum(self._pending[self._member].values())

    @property
    def _planned(self) -> Allocation:
        return self._sheet.allocation + Allocation.of(self._pending[self._member])

    @property
    def _changed(self) -> bool:
        return any(any(points.values()) for points in self._pending.values())

    @property
    def _name(self) -> str:
        return name_of(self._balance.units[self._member], self._member)

    def _with_hearts(self, points: Allocation) -> Allocation:
        """For showing only: each HP from a heart does what a point in HP does."""
        return points.model_copy(update={"hp": points.hp + self._sheet.extra_hp})

    def _items(self) -> list[Item]:
        row = self._balance.units[self._member]
        items = self._member_items()
        for attribute, name in _NAMES.items():
            before, after = (
                total(row, attribute, self._with_hearts(points))
                for points in (self._sheet.allocation, self._planned)
            )
            value = str(before) if after == before else f"{before} → {after}"
            items.append(Item(_(name), value=value, adjust=partial(self._spend, attribute)))
        close = _("Continue") if self._done else _("Close")
        items.append(Item(_("Confirm"), self._confirm, enabled=self._changed))
        if self._balance.items:
            items.append(Item(_("Equipment"), self._open_equipment))
        return [*items, Item(close, self._back)]

    def _open_equipment(self) -> None:
        self._screens.open(Equipment(self._screens, self._campaign, self._balance, self._foes, self._member))

    def _turn(self, step: int) -> None:
        super()._turn(step)
        self._seen.add(self._member)

    def _spend(self, attribute: Attribute, step: int) -> bool:
        pending = self._pending[self._member]
        if step > self._left or pending[attribute] + step < 0:
            return False
        pending[attribute] += step
        return True

    def _spend_pending(self) -> None:
        self._campaign.spend({name: Allocation.of(points) for name, points in self._pending.items()})
        self._pending = {name: dict.fromkeys(ATTRIBUTES, 0) for name in self._members}

    def _confirm(self) -> None:
        self._spend_pending()
        sheets = self._campaign.party.sheets
        waiting = [name for name in self._members if sheets[name].unspent and name not in self._seen]
        if waiting:
            self._member = waiting[0]
            self._seen.add(self._member)
            self.menu.index = self._first_attribute
        else:
            self._close()

    def _back(self) -> None:
        if not self._changed:
            self._close()
            return
        warning = _("Your choices are not confirmed. The points will keep.")
        answers = Item(_("Confirm"), self._confirm_and_close), Item(_("Take them back"), self._close)
        self._screens.open(Question(self._screens, _("Character sheet"), warning, *answers))

    def _confirm_and_close(self) -> None:
        self._spend_pending()
        self._close()

    def _close(self) -> None:
        self._screens.close()
        if self._done:
            self._done()

    def _draw_card(self, surface: Surface) -> None:
        sheet, rules = self._sheet, self._balance.progression
        left, top, width, _height = CARD
        draw_portrait(surface, self._context, self._balance.units[self._member].sprite, (left, top))
        given = given_name_of(self._balance.units[self._member])
        draw_text(surface, given, (left + 60, top + 8), palette.GOLD, width=width - 60)
        colour = palette.MUTED if given else palette.GOLD
        draw_text(surface, self._name, (left + 60, top + 20), colour, width=width - 60)
        draw_text(surface, level_label(sheet.level), (left + 60, top + 34), width=width - 60)
        goal = xp_to_leave(sheet.level, rules)
        xp = f"{sheet.xp}/{goal}" if goal else str(sheet.xp)
        draw_text(surface, _("Experience"), (left, top + 60), palette.MUTED, width=width - text_width(xp))
        draw_text(surface, xp, (left + width, top + 60), anchor="topright", width=width)
        draw_bar(surface, Rect(left, top + 71, width, 7), level_progress(sheet, rules), palette.XP)
        colour = palette.GOOD if self._left else palette.DISABLED
        draw_text(surface, points_left(self._left), (left, top + 87), colour, width=width)

    def _draw_preview(self, surface: Surface) -> None:
        """What the selected attribute does, before and after. With no point placed in it, one is supposed."""
        row, pending = self.menu.index - self._first_attribute, self._pending[self._member]
        on_attribute = 0 <= row < len(ATTRIBUTES)
        attribute = ATTRIBUTES[row] if on_attribute else max(ATTRIBUTES, key=pending.__getitem__)
        after = self._planned if pending[attribute] else self._planned + Allocation.of({attribute: 1})
        caption = (
            _("{attribute}: with your choices")
            if pending[attribute]
            else _("{attribute}: with one more point")
        )
        surface.fill(palette.EDGE, RULE)
        caption = caption.format(attribute=_(_NAMES[attribute]))
        gap = Rect(0, 0, text_width(caption) + 12, 11)
        gap.center = RULE.midtop
        surface.fill(palette.EDGE, gap)
        draw_text(surface, caption, gap.center, anchor="center")
        member, balance, change = self._member, self._balance, (self._sheet.allocation, after)
        before, after = map(self._with_hearts, change)
        on_platforms = platform_effects(member, attribute, before, after, self._foes, balance)
        was, will_be = (Stats.of(member, balance, points=points, sheet=self._sheet) for points in change)
        draw_effects(surface, _EFFECTS[0], _("Platform stages"), on_platforms)
        draw_effects(
            surface, _EFFECTS[1], _("Battles"), battle_effects(attribute, was, will_be, self._foes, balance)
        )
