"""What players call units, abilities and items, in their language."""

from common.balance import NO_ITEM, Balance
from common.tactics.ability import Ability
from common.tactics.unit import Unit
from common.text import plain_name
from game.language import pick
from game.wording import given_name_of, name_of


def kind_name(kind: str, balance: Balance) -> str:
    return name_of(balance.units[kind], kind)


def unit_name(unit: Unit, balance: Balance) -> str:
    """The name that its designer gave it, else its kind's, with its number if there are several."""
    own = unit.placement and pick(unit.placement.title, unit.placement.title_es)
    kind = given_name_of(balance.units[unit.kind]) or kind_name(unit.kind, balance)
    return own or f"{kind} {plain_name(unit.name).removeprefix(unit.kind)}".strip()


def ability_name(ability: Ability) -> str:
    return name_of(ability.row, ability.name)


def item_name(item: str, balance: Balance) -> str:
    return "" if item == NO_ITEM else name_of(balance.items[item], item)
