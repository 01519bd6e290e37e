"""What wins and loses a battle. The map's property `objective` names one of `OBJECTIVES`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Protocol

from common.events import Outcome
from common.tactics.grid import Cell, distance
from common.tactics.placement import Placement
from common.tactics.unit import Unit
from common.text import Message, msg
from common.vocabulary import Role, Team


class Progress(Protocol):
    """What an objective may know of its battle."""

    round: int
    units: list[Unit]
    standing: list[Unit]
    waiting: list[Unit]
    coming: list[Unit]


@dataclass(frozen=True)
class Objective:
    """A rout, which the others vary. Every battle is lost when no ally stands."""

    VITAL: ClassVar[tuple[Team, Role] | None] = None
    """The units on which it turns."""
    NEEDS: ClassVar[Literal["rounds", "goal"] | None] = None
    """What else it reads of its map."""

    rounds: int = 0
    """Above 0, the allies have only to last this long."""
    goals: tuple[Cell, ...] = ()

    def outcome(self, battle: Progress) -> Outcome:
        if self._is_failed(battle):
            return "lost"
        if self._is_met(battle):
            return "won"
        return "running" if any(unit.team == "ally" for unit in battle.standing) else "lost"

    def is_vital(self, placement: Placement) -> bool:
        return (placement.team, placement.own.role) == self.VITAL

    def must_fall(self, foe: Placement) -> bool:
        """Whether the battle cannot be won while that foe stands."""
        return not (self.rounds or self.goals)

    def wins_at(self, unit: Unit, cell: Cell) -> bool:
        """Whether that unit wins the battle by being there."""
        return cell in self.goals and unit.team == "ally" and unit.summoner is None

    def describe(self) -> Message:
        return msg("Defeat every foe")

    def progress(self, battle: Progress) -> Message:
        """How far the allies are from it."""
        return msg("Foes left: {count}", count=_foes_left(battle))

    def lacks(self, placements: Sequence[Placement]) -> Message | None:
        """What its map must be given before it can be played."""
        return None

    def _is_met(self, battle: Progress) -> bool:
        return not any(unit.team == "enemy" for unit in (*battle.standing, *battle.coming))

    def _is_failed(self, battle: Progress) -> bool:
        return False


class Leader(Objective):
    VITAL = "enemy", "leader"

    def describe(self) -> Message:
        return msg("Defeat the leader")

    def progress(self, battle: Progress) -> Message:
        return msg("HP left: {hp}", hp=sum(_vital_hp(battle)))

    def must_fall(self, foe: Placement) -> bool:
        return self.is_vital(foe)

    def lacks(self, placements: Sequence[Placement]) -> Message | None:
        if any(map(self.is_vital, placements)):
            return None
        return msg('no leader. Give a foe the role "leader"')

    def _is_met(self, battle: Progress) -> bool:
        return not any(unit.vital for unit in (*battle.standing, *battle.coming))


class Survive(Objective):
    NEEDS = "rounds"

    def describe(self) -> Message:
        return msg("Survive to the end of round {number}", number=self.rounds)

    def progress(self, battle: Progress) -> Message:
        return msg("Rounds left: {count}", count=max(self.rounds - battle.round + bool(battle.waiting), 0))

    def lacks(self, placements: Sequence[Placement]) -> Message | None:
        return None if self.rounds else msg('no rounds. Give the map the property "rounds"')

    def _is_met(self, battle: Progress) -> bool:
        over = battle.round > self.rounds or (battle.round == self.rounds and not battle.waiting)
        return (over and any(unit.team == "ally" for unit in battle.standing)) or super()._is_met(battle)


class Reach(Objective):
    NEEDS = "goal"

    def describe(self) -> Message:
        return msg("Bring an ally to the goal")

    def progress(self, battle: Progress) -> Message:
        runners = [it.cell for it in battle.standing if it.team == "ally" and not it.summoner]
        gaps = [distance(cell, goal) for cell in runners for goal in self.goals]
        return msg("Cells away: {count}", count=min(gaps)) if gaps else msg("Nobody can get there")

    def lacks(self, placements: Sequence[Placement]) -> Message | None:
        return None if self.goals else msg('no goal. Add an object of the class "goal"')

    def _is_met(self, battle: Progress) -> bool:
        return any(self.wins_at(unit, unit.cell) for unit in battle.standing)


class Protect(Objective):
    VITAL = "ally", "ward"

    def describe(self) -> Message:
        return msg("Defeat every foe, and keep the ward alive")

    def progress(self, battle: Progress) -> Message:
        return msg(
            "Foes: {count} · Ward: {hp} HP", count=_foes_left(battle), hp=min(_vital_hp(battle), default=0)
        )

    def lacks(self, placements: Sequence[Placement]) -> Message | None:
        if any(map(self.is_vital, placements)):
            return None
        return msg('no ward. Give an ally the role "ward"')

    def _is_failed(self, battle: Progress) -> bool:
        return any(unit.vital and not unit.standing for unit in battle.units)


def _foes_left(battle: Progress) -> int:
    return sum(unit.team == "enemy" for unit in (*battle.standing, *battle.coming))


def _vital_hp(battle: Progress) -> list[int]:
    return [unit.hp for unit in (*battle.units, *battle.coming) if unit.vital]


OBJECTIVES: dict[str, type[Objective]] = {
    "rout": Objective,
    "leader": Leader,
    "survive": Survive,
    "reach": Reach,
    "protect": Protect,
}
