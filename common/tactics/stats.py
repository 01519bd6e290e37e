"""A unit's numbers in battle: its row, then its object's properties, then what its character has gained."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, Self, TypeVar

from common.balance import overrides
from common.balance.growth import grown
from common.balance.items import NO_ITEM, ItemRow
from common.balance.scaling import Key
from common.balance.units import UnitRow
from common.progression import Allocation, Sheet
from common.vocabulary import BattleProperties

_T = TypeVar("_T")
_NOTHING = ItemRow()


class UnitTables(Protocol):
    """The part of the balance table that a unit's numbers come from."""

    @property
    def units(self) -> Mapping[str, UnitRow]: ...
    @property
    def items(self) -> Mapping[str, ItemRow]: ...
    def scaled(self, own: BattleProperties, overrides: Mapping[str, Key]) -> BattleProperties: ...


@dataclass(frozen=True, slots=True)
class Stats:
    level: int
    hp: int
    atk: int
    def_: int
    mp: int
    spd: int
    move: int
    weapon_id: str
    armor_id: str
    weapon: ItemRow
    armor: ItemRow
    abilities: tuple[str, ...]
    flies: bool = False
    boss: bool = False

    @classmethod
    def of(
        cls,
        kind: str,
        balance: UnitTables,
        own: BattleProperties | None = None,
        points: Allocation | None = None,
        sheet: Sheet | None = None,
    ) -> Self:
        """A character's `sheet` gives its equipment, and the level by which it has learnt abilities."""
        row, own, points = balance.units[kind], own or BattleProperties(), points or Allocation()
        own = balance.scaled(own, overrides.of_unit(kind, in_battle=True))
        weapon, armor = own.weapon or row.weapon, own.armor or row.armor
        if sheet:  # An item may have left the table since the game was saved.
            weapon = sheet.weapon if sheet.weapon and sheet.weapon in (NO_ITEM, *balance.items) else weapon
            armor = sheet.armor if sheet.armor and sheet.armor in (NO_ITEM, *balance.items) else armor
        learnt = row.learnt(sheet.level if sheet else own.level or row.level)
        growth, gained = row.growth, 0 if row.party else max((own.level or row.level) - row.level, 0)
        hp = grown(row.battle_hp or row.hp, _override(growth.battle_hp, growth.hp), gained)
        return cls(
            level=own.level or row.level,
            hp=(own.hp or hp) + points.hp + (sheet.extra_hp if sheet else 0),
            atk=_override(own.atk, grown(row.atk, growth.atk, gained)) + points.atk,
            def_=_override(own.def_, grown(row.def_, growth.def_, gained)) + points.def_,
            mp=_override(own.mp, grown(row.mp, growth.mp, gained)),
            spd=_override(own.spd, grown(row.spd, growth.spd, gained)) + points.spd,
            move=_override(own.move, row.move),
            weapon_id=weapon,
            armor_id=armor,
            weapon=_NOTHING if weapon == NO_ITEM else balance.items[weapon],
            armor=_NOTHING if armor == NO_ITEM else balance.items[armor],
            abilities=tuple(dict.fromkeys((*_override(own.habilidades, row.abilities), *learnt))),
            flies=row.flies or bool(row.platform and row.platform.FLIES),
            boss=row.boss,
        )


def _override(own: _T | None, inherited: _T) -> _T:
    return inherited if own is None else own
