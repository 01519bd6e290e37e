"""Moving items between the party's bag and its characters."""

from collections import Counter
from typing import Literal

from common.balance import NO_ITEM, Balance
from common.progression import Party, Sheet
from common.tactics.stats import Stats

ItemSlot = Literal["weapon", "armor"]
ITEM_SLOTS: tuple[ItemSlot, ...] = ("weapon", "armor")


def stats_of(party: Party, character: str, balance: Balance) -> Stats:
    """A character's numbers, on a map that overrides none of them."""
    return _stats(character, party.sheet(character), balance)


def equipped(party: Party, character: str, slot: ItemSlot, balance: Balance) -> str:
    """An item's id, or `NO_ITEM`."""
    stats = stats_of(party, character, balance)
    return stats.weapon_id if slot == "weapon" else stats.armor_id


def choices(party: Party, slot: ItemSlot, balance: Balance) -> list[str]:
    """The items in the bag that fit a slot, in the table's order."""
    return [name for name, row in balance.items.items() if party.bag[name] > 0 and row.fits(slot)]


def stats_with(party: Party, character: str, slot: ItemSlot, item: str, balance: Balance) -> Stats:
    """What `stats_of` would give after `equip`."""
    return _stats(character, party.sheet(character).model_copy(update={slot: item}), balance)


def equip(party: Party, character: str, slot: ItemSlot, item: str, balance: Balance) -> None:
    """Take `item` from the bag, and put in what it replaces. `NO_ITEM` empties the slot.

    Raises `ValueError`, and changes nothing, unless it is one of the `choices`.
    """
    if item != NO_ITEM and item not in choices(party, slot, balance):
        raise ValueError(f"the bag holds no {item} for the slot {slot}")
    sheet = party.sheet(character)
    # One that has left the table goes back too, in case it returns.
    before = getattr(sheet, slot) or equipped(party, character, slot, balance)
    if before != NO_ITEM:
        party.bag[before] += 1
    if item != NO_ITEM:
        party.bag -= Counter([item])
    party.sheets[character] = sheet.model_copy(update={slot: item})


def _stats(character: str, sheet: Sheet, balance: Balance) -> Stats:
    return Stats.of(character, balance, points=sheet.allocation, sheet=sheet)
