"""A unit's numbers in battle: its row, then its object's properties, then its spent points."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, Self, TypeVar

from common.balance.items import NO_ITEM, ItemRow
from common.balance.units import UnitRow
from common.progression import Allocation
from common.vocabulary import BattleProperties

_T = TypeVar("_T")
_NOTHING = ItemRow()


class UnitTables(Protocol):
    """The part of the balance table that a unit's numbers come from."""

    @property
    def units(self) -> Mapping[str, UnitRow]: ...
    @property
    def items(self) -> Mapping[str, ItemRow]: ...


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

    @classmethod
    def of(
        cls,
        kind: str,
        balance: UnitTables,
        own: BattleProperties | None = None,
        points: Allocation | None = None,
    ) -> Self:
        row, own, points = balance.units[kind], own or BattleProperties(), points or Allocation()
        weapon, armor = own.weapon or row.weapon, own.armor or row.armor
        return cls(
            level=own.level or row.level,
            hp=(own.hp or row.battle_hp or row.hp) + points.hp,
            atk=_override(own.atk, row.atk) + points.atk,
            def_=_override(own.def_, row.def_) + points.def_,
            mp=_override(own.mp, row.mp),
            spd=_override(own.spd, row.spd) + points.spd,
            move=_override(own.move, row.move),
            weapon_id=weapon,
            armor_id=armor,
            weapon=_NOTHING if weapon == NO_ITEM else balance.items[weapon],
            armor=_NOTHING if armor == NO_ITEM else balance.items[armor],
            abilities=_override(own.habilidades, row.abilities),
        )


def _override(own: _T | None, inherited: _T) -> _T:
    return inherited if own is None else own
