"""What an ability can do to a battle. A forecast is a list of these, and carrying it out applies them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple, Protocol

from common.events import Event, Heal
from common.tactics.events import COLLISION, TERRAIN, Afflicted, Pushed, Summoned, Walked
from common.tactics.grid import Cell
from common.tactics.unit import Status, Unit
from common.text import Message, msg

if TYPE_CHECKING:
    from common.balance.named import NamedRow
    from common.balance.statuses import StatusRow
    from common.balance.units import UnitRow

Naming = Callable[["NamedRow", str], str]
"""What players call a row, given the row and its id."""

# The AI's taste, in HP of damage dealt.
_FINISHING = 6.0
_WEAKEST_FIRST = 2.0
_VITAL = 2.0
_FRIENDLY_FIRE = 1.5
_HEALING = 1.4
_SUMMONING = 0.5
_STRENGTH_A_TURN = 0.6
_PACE_A_TURN = 0.2


class Changeable(Protocol):
    """What a change may ask of the battle."""

    def walk(self, unit: Unit, cell: Cell, cost: int) -> None: ...
    def summon(self, summoner: Unit, kind: str, cell: Cell) -> Unit: ...
    def wound(
        self, attacker: Unit, target: Unit, damage: int, *, source: str = "", by: str = ""
    ) -> list[Event]: ...


class Change(Protocol):
    """All that the rules, the AI and the screen need to know of one."""

    @property
    def target(self) -> Unit: ...

    @property
    def hp(self) -> int:
        """What it adds to its target's HP."""

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]: ...

    def worth(self, unit: Unit) -> float:
        """How good it is for that unit's side, in HP of damage dealt."""

    def describe(self, name_of: Naming) -> Message:
        """A few words to follow its target's name."""


class Hit(NamedTuple):
    """A blow."""

    target: Unit
    damage: int

    @property
    def lethal(self) -> bool:
        return self.damage >= self.target.hp

    @property
    def hp(self) -> int:
        return -self.damage

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        return battle.wound(actor, self.target, self.damage)

    def worth(self, unit: Unit) -> float:
        return _worth_of_damage(self.target, self.damage, self.target.hp, unit)

    def describe(self, name_of: Naming) -> Message:
        return msg("-{amount} HP", amount=self.damage) if self.damage else msg("no damage")


class Harm(NamedTuple):
    """Damage that no defence softens: from the ground, or from a push into a wall or a unit."""

    target: Unit
    damage: int
    left: int
    """The HP that the changes before this one leave it."""
    terrain: str = ""
    """The row that does it. Empty for a collision."""

    @property
    def lethal(self) -> bool:
        return self.damage >= self.left

    @property
    def hp(self) -> int:
        return -self.damage

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        by = TERRAIN if self.terrain else COLLISION
        return battle.wound(actor, self.target, self.damage, source=self.terrain, by=by)

    def worth(self, unit: Unit) -> float:
        return _worth_of_damage(self.target, self.damage, self.left, unit)

    def describe(self, name_of: Naming) -> Message:
        if self.terrain:
            return msg("-{amount} HP from the ground", amount=self.damage)
        return msg("-{amount} HP from the collision", amount=self.damage)


class Fall(Harm):
    """Into a pit, which takes all the HP that is left."""

    __slots__ = ()

    def describe(self, name_of: Naming) -> Message:
        return msg("falls in")


class Cure(NamedTuple):
    target: Unit
    amount: int

    @property
    def hp(self) -> int:
        return self.amount

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        self.target.hp += self.amount
        return [Heal(self.target.name, self.amount)]

    def worth(self, unit: Unit) -> float:
        worth = _HEALING * self.amount * (1.5 - self.target.hp / self.target.stats.hp)
        return worth if self.target.team == unit.team else -worth

    def describe(self, name_of: Naming) -> Message:
        return msg("+{amount} HP", amount=self.amount)


class Walk(NamedTuple):
    target: Unit
    path: tuple[Cell, ...]
    """From the cell that it leaves to the cell that it reaches."""
    mp: int = 0

    @property
    def hp(self) -> int:
        return 0

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        battle.walk(self.target, self.path[-1], self.mp)
        return [Walked(self.target.name, *self.path[-1], self.path)]

    def worth(self, unit: Unit) -> float:
        return 0

    def describe(self, name_of: Naming) -> Message:
        return msg("moves")


class Push(NamedTuple):
    """Also a pull. What it runs into follows as a `Harm` or a `Fall`."""

    target: Unit
    path: tuple[Cell, ...]
    """From the cell that it leaves to the cell where it ends."""
    pulled: bool = False
    stops_at_pit: bool = False
    """It flies or is a boss, and so goes no further than the edge, which may be where it stands."""

    @property
    def hp(self) -> int:
        return 0

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        self.target.cell = self.path[-1]
        return [Pushed(self.target.name, *self.path[-1], self.path)] if len(self.path) > 1 else []

    def worth(self, unit: Unit) -> float:
        return 0

    def describe(self, name_of: Naming) -> Message:
        cells = len(self.path) - 1
        if self.stops_at_pit:
            return msg("stops at the pit's edge")
        return msg("pulled {cells}", cells=cells) if self.pulled else msg("pushed {cells}", cells=cells)


class Afflict(NamedTuple):
    """A status, good or bad. One that the target already has starts again, and does not add up."""

    target: Unit
    status: str
    row: StatusRow

    @property
    def hp(self) -> int:
        return 0

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        others = (it for it in self.target.statuses if it.id != self.status)
        self.target.set_statuses((*others, Status(self.status, self.row, self.row.turns, actor.name)))
        return [Afflicted(actor.name, self.target.name, self.status)]

    def worth(self, unit: Unit) -> float:
        target, row = self.target, self.row
        turns = row.turns - sum(it.turns for it in target.statuses if it.id == self.status)
        each_turn = _STRENGTH_A_TURN * (row.atk + row.def_) + _PACE_A_TURN * (row.spd + row.move)
        each_turn -= row.skips * (target.stats.atk + target.stats.weapon.atk)
        good = min(max(row.hp * turns, -target.hp), target.stats.hp - target.hp) + each_turn * turns
        return good if target.team == unit.team else -good

    def describe(self, name_of: Naming) -> Message:
        name, effect = name_of(self.row, self.status), describe_status(self.row)
        if self.row.turns == 1:
            return msg("{status} for 1 turn ({effect})", status=name, effect=effect)
        return msg("{status} for {turns} turns ({effect})", status=name, turns=self.row.turns, effect=effect)


class Summoning(NamedTuple):
    target: Unit
    """The summoner."""
    kind: str
    row: UnitRow
    cell: Cell

    @property
    def hp(self) -> int:
        return 0

    def apply(self, battle: Changeable, actor: Unit) -> list[Event]:
        return [Summoned(actor.name, battle.summon(actor, self.kind, self.cell).name, *self.cell)]

    def worth(self, unit: Unit) -> float:
        worth = _SUMMONING * ((self.row.battle_hp or self.row.hp) + self.row.atk + self.row.def_)
        return worth if self.target.team == unit.team else -worth

    def describe(self, name_of: Naming) -> Message:
        return msg("summons {name}", name=name_of(self.row, self.kind))


def describe_status(row: StatusRow) -> Message:
    """`-1 HP a turn, -2 ATK`"""
    numbers = (
        (row.hp, msg("{amount:+} HP a turn", amount=row.hp)),
        (row.atk, msg("{amount:+} ATK", amount=row.atk)),
        (row.def_, msg("{amount:+} DEF", amount=row.def_)),
        (row.spd, msg("{amount:+} SPD", amount=row.spd)),
        (row.move, msg("{amount:+} move", amount=row.move)),
        (row.skips, msg("cannot act")),
    )
    words, *rest = [part for counts, part in numbers if counts] or [msg("no effect")]
    for part in rest:
        words = Message("{first}, {second}", (("first", words), ("second", part)))
    return words


def _worth_of_damage(target: Unit, damage: int, hp: int, unit: Unit) -> float:
    dealt = min(damage, hp)
    harm = dealt + _WEAKEST_FIRST * dealt / hp + _FINISHING * (damage >= hp)
    if target.vital:
        harm *= _VITAL
    return -_FRIENDLY_FIRE * harm if target.team == unit.team else harm
