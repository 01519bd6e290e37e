"""The damage of one blow in a battle."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from common.balance.ability_columns import AbilityColumns
    from common.tactics.stats import Stats


class Blow(NamedTuple):
    """The terms of the formula, so that a view can show its working. What is ignored counts as 0."""

    attack: int
    defence: int
    armour: int

    @property
    def damage(self) -> int:
        return max(self.attack - self.defence - self.armour, 0)


def blow(attacker: Stats, target: Stats, ability: AbilityColumns, cover: int = 0) -> Blow:
    """(ATK + weapon's ATK + power) - (DEF + cover + armour's DEF), less what is ignored."""
    ignored = attacker.weapon.ignores + ability.ignores
    return Blow(
        attacker.atk + attacker.weapon.atk + ability.power,
        0 if "def" in ignored else target.def_ + cover,
        0 if "armor" in ignored else target.armor.def_,
    )
