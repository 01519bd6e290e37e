"""The equipment screen: items move between the bag and the characters, with before and after."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from common.balance import NO_ITEM, Balance
from common.campaign import Campaign
from common.equipment import ITEM_SLOTS, ItemSlot, choices, equip, equipped, stats_of, stats_with
from common.foes_ahead import Foes, foes_in
from common.tactics.stats import Stats
from common.text import N_
from game.controls import Action
from game.language import _
from game.screen_stack import ScreenStack
from game.screens.menu_dialog import draw_panel
from game.screens.party_dialog import CARD, PANEL, RULE, PartyDialog
from game.screens.point_effects import StatChange, battle_effects, draw_change, draw_effects
from game.screens.portrait import draw_portrait
from game.ui import palette
from game.ui.menu import Item, Menu
from game.ui.text import draw_paragraph, draw_text
from game.wording import given_name_of, name_of, pierces

_SLOTS: dict[ItemSlot, str] = {"weapon": N_("Weapon"), "armor": N_("Armour")}
_MENU = Rect(214, 43, 246, 75)
_HINT = Rect(222, 121, 238, 32)
_EFFECTS = (Rect(22, 166, 212, 72), Rect(248, 166, 212, 72))


def foes_ahead(screens: ScreenStack, campaign: Campaign, balance: Balance) -> Foes:
    maps = (row.map for _name, row in campaign.stages[campaign.index :])
    return foes_in(maps, screens.context.project.levels, balance)


class Equipment(PartyDialog):
    """Its menu lists a character's slots or, once one is chosen, what could go in it."""

    def __init__(
        self, screens: ScreenStack, campaign: Campaign, balance: Balance, foes: Foes, member: str = ""
    ) -> None:
        super().__init__(screens, campaign, balance)
        self._foes, self._party = foes, campaign.party
        self._member = member or self._members[0]
        self._first_slot = len(self._member_items())
        self._slot: ItemSlot | None = None
        self._list_slots(ITEM_SLOTS[0])

    def draw(self, surface: Surface, blend: float) -> None:
        draw_panel(surface, self._context, PANEL, _("Equipment"))
        before = after = stats_of(self._party, self._member, self._balance)
        if self._slot and self.menu.index < len(candidates := self._candidates(self._slot)):
            after = stats_with(
                self._party, self._member, self._slot, candidates[self.menu.index], self._balance
            )
        self._draw_card(surface, before, after)
        self.menu.draw(surface)
        draw_paragraph(surface, self.menu.selected.hint, _HINT, palette.MUTED)
        surface.fill(palette.EDGE, RULE)
        dealt, taken = (battle_effects(it, before, after, self._foes, self._balance) for it in ("atk", "def"))
        draw_effects(surface, _EFFECTS[0], _("Attack in battles"), dealt)
        draw_effects(surface, _EFFECTS[1], _("Defence in battles"), taken)
        prompts = {Action.CONFIRM: _("Equip") if self._slot else _("Choose"), Action.BACK: _("Back")}
        self._draw_prompts(surface, prompts)

    def _list_slots(self, selected: ItemSlot) -> None:
        items = self._member_items()
        in_battle = self._screens.screen.in_battle
        warning = "\n" + _("A battle under way keeps the items it began with.") if in_battle else ""
        for slot in ITEM_SLOTS:
            spare = sum(self._party.bag[it] for it in choices(self._party, slot, self._balance))
            hint = _("In the bag: {count}").format(count=spare) + warning
            held = self._item_name(self._held(slot))
            items.append(Item(_(_SLOTS[slot]), partial(self._list_items, slot), held, hint=hint))
        self._show(None, [*items, Item(_("Close"), self._back)])
        self.menu.index = self._first_slot + ITEM_SLOTS.index(selected)

    def _list_items(self, slot: ItemSlot) -> None:
        held, items = self._held(slot), []
        for item in self._candidates(slot):
            count = _("in use") if item == held else "" if item == NO_ITEM else f"×{self._party.bag[item]}"
            items.append(
                Item(
                    self._item_name(item),
                    partial(self._equip, slot, item),
                    count,
                    hint=self._about(slot, item),
                )
            )
        self._show(slot, [*items, Item(_("Back"), self._back)])

    def _show(self, slot: ItemSlot | None, items: Sequence[Item]) -> None:
        self._slot, self.menu = slot, Menu(self._context.audio, items, _MENU, row_height=15, value_letters=9)

    def _candidates(self, slot: ItemSlot) -> list[str]:
        return list(dict.fromkeys((self._held(slot), *choices(self._party, slot, self._balance), NO_ITEM)))

    def _held(self, slot: ItemSlot) -> str:
        return equipped(self._party, self._member, slot, self._balance)

    def _equip(self, slot: ItemSlot, item: str) -> None:
        if item != self._held(slot):
            equip(self._party, self._member, slot, item, self._balance)
            self._campaign.save()
            self._context.audio.play("equip")
        self._list_slots(slot)

    def _turn(self, step: int) -> None:
        super()._turn(step)
        slot, index = self._slot, self.menu.index
        self._list_slots(slot or ITEM_SLOTS[0])
        if slot is None:
            self.menu.index = index

    def _back(self) -> None:
        if self._slot:
            self._list_slots(self._slot)
        else:
            self._screens.close()

    def _item_name(self, item: str) -> str:
        return _("Nothing") if item == NO_ITEM else name_of(self._balance.items[item], item)

    def _about(self, slot: ItemSlot, item: str) -> str:
        if item == NO_ITEM:
            return ""
        row = self._balance.items[item]
        if slot == "armor":
            return _("{amount:+} DEF").format(amount=row.def_)
        return _("{amount:+} ATK").format(amount=row.atk) + f" {pierces(row)}"

    def _draw_card(self, surface: Surface, before: Stats, after: Stats) -> None:
        row, (left, top, width, _height) = self._balance.units[self._member], CARD
        draw_portrait(surface, self._context, row.sprite, (left, top))
        sprites = self._context.sprites
        surface.set_clip((left + 56, top - 6, width - 56, 60))
        sprites.animation(sprites.holding(row.sprite, after.weapon_id), "idle").draw(
            surface, (left + 108, top + 51), 0
        )
        surface.set_clip(None)
        names = " · ".join(filter(None, (given_name_of(row), name_of(row, self._member))))
        draw_text(surface, names, (left, top + 60), palette.GOLD, width=width)
        totals = (
            (_("Attack"), before.atk + before.weapon.atk, after.atk + after.weapon.atk),
            (_("Defence"), before.def_ + before.armor.def_, after.def_ + after.armor.def_),
        )
        for line, (name, was, will_be) in enumerate(totals):
            change = StatChange(name, str(was), str(will_be), was != will_be, will_be < was)
            draw_change(surface, Rect(left, top + 75 + 12 * line, width, 8), change)
