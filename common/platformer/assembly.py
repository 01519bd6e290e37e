"""A row that is made of parts, and the enemy that plays them: a mover, attacks and a guard, by phase."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeVar

from common.measures import Box, around, box_at, hundredths, subpixels
from common.platformer.attack import Attack
from common.platformer.attack_timing import AttackTiming
from common.platformer.enemy import BehaviourRow, Enemy, EnemyWorld, Placement
from common.platformer.guard import GuardRow
from common.platformer.guards.none import NoGuardRow
from common.platformer.mover import MoverRow
from common.platformer.shot import Hazard
from common.platformer.threats import Sighting, Threat
from common.platformer.track import unbury
from common.terrain import Terrain


@dataclass(frozen=True, slots=True)
class Phase:
    """The parts that play while its HP is below a share of the whole."""

    mover: MoverRow
    attacks: tuple[Attack, ...] = ()
    guard: GuardRow | None = None
    below: float = 1


class AssembledRow(BehaviourRow):
    def assemble(self) -> tuple[Phase, ...]:
        """The first is how it starts, and the rest are in the order in which they come."""
        raise NotImplementedError

    @property
    def parts(self) -> tuple[Phase, ...]:
        return _parts(self)

    @property
    def entrance_ticks(self) -> int:
        return 0

    @property
    def warning_sound(self) -> str:
        return ""

    @property
    def uses_waypoints(self) -> bool:
        return any(it.mover.USES_WAYPOINTS for it in self.parts)

    @property
    def needs_waypoints(self) -> bool:
        return any(it.mover.NEEDS_WAYPOINTS for it in self.parts)

    def create(self, placement: Placement, terrain: Terrain) -> "AssembledEnemy[AssembledRow]":
        return AssembledEnemy(placement, self, terrain)

    def attacks(self) -> dict[str, float]:
        shots = {it.row.shot: it.shot.damage for phase in self.parts for it in phase.attacks if it.shot}
        return {**super().attacks(), **shots}

    def danger_zones(self, x: int, y: int, terrain: Terrain) -> dict[str, Box]:
        zones: dict[str, list[Box]] = {}
        for attack in dict.fromkeys(it for phase in self.parts for it in phase.attacks if it.shot):
            zones.setdefault(attack.row.shot, []).append(attack.zone(x, y, terrain))
        body = box_at(x, y, subpixels(self.width), subpixels(self.height))
        for mover in dict.fromkeys(it.mover for it in self.parts):
            if zone := mover.zone(body, terrain):
                zones.setdefault("touch", []).append(zone)
        return {name: around(boxes) for name, boxes in zones.items()}

    def threats(self, seen: Sighting, terrain: Terrain) -> Iterator[Threat]:
        phase = self.parts[seen.phase]
        yield from phase.mover.threats(seen, self.body_threat(seen), terrain)
        if phase.guard and (wait := phase.guard.returns_in(seen)) is not None:
            yield self.body_threat(seen, wait)
        if seen.attack is not None:
            yield from phase.attacks[seen.attack].threats(seen, terrain)


@lru_cache(maxsize=256)
def _parts(row: AssembledRow) -> tuple[Phase, ...]:
    return row.assemble()


Row_co = TypeVar("Row_co", bound=AssembledRow, covariant=True)


class AssembledEnemy(Enemy[Row_co]):
    def __init__(self, placement: Placement, row: Row_co, terrain: Terrain | None = None) -> None:
        """Only a mover that takes no notice of terrain can do without it."""
        super().__init__(placement, row)
        self._phases = row.parts
        self.phase = 0
        """Its place in the row's `parts`."""
        self.age = 0
        """The ticks for which it has been awake."""
        self.mover = self._phases[0].mover.create()
        if terrain:
            self.mover.begin(self, terrain)
        self._take_up(self._phases[0])
        self.pose = self.mover.pose
        self._behind_for = 0
        self.is_unseen = placement.is_boss and placement.lair is not None
        self.tangible = not self.is_unseen
        self._entering = max(row.entrance_ticks, 1) if self.is_unseen else 0

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, mover=copy(self.mover), timing=copy(self.timing))
        return twin

    @property
    def ends(self) -> tuple[int, int] | None:
        if track := self.mover.track:
            return track.left_end, track.right_end
        placement = self.placement
        if not self.mover.row.PATROLS or placement.patrol_left is None or placement.patrol_right is None:
            return None
        return placement.x - placement.patrol_left, placement.x + placement.patrol_right

    @property
    def omens(self) -> tuple[Hazard, ...]:
        return self.timing.omens if self.timing else ()

    def sighting(self, tick: int) -> Sighting:
        return (
            super()
            .sighting(tick)
            ._replace(phase=self.phase, attack=self.timing.winding_up if self.timing else None)
        )

    def update(self, world: EnemyWorld) -> None:
        if self._entering:
            self._enter(world)
            return
        if self.hp < self._next_phase_at:
            self._change_phase(world)
        self.age += 1
        mover, timing, guard = self.mover, self.timing, self._guard
        if not (timing and timing.halts):
            mover.update(self, world)
        pose = mover.pose
        hides = guard is not None and guard.hides_at(self.age)
        self.tangible = not (hides or mover.is_hidden)
        if timing and self.age >= timing.next_look:
            pose = timing.update(self, self.age, world, is_free=not mover.is_busy) or pose
        if guard:
            self.guarded = () if pose == "stunned" else guard.sides(self.facing)
            if hides:
                pose = guard.hidden_pose(self, self.age, world)
            elif self.guarded and pose == "idle":
                pose = "guard"
        if pose != self.pose:
            self.pose, self.pose_since = pose, world.tick

    def on_struck(self) -> None:
        self.mover.on_struck()

    def warn(self, world: EnemyWorld) -> None:
        if self.row.warning_sound:
            world.cue(self.row.warning_sound, self.x, self.y)

    def face_hero(self, world: EnemyWorld) -> None:
        side = 1 if world.hero.motion.x > self.x else -1
        self._behind_for = 0 if side == self.facing else self._behind_for + 1
        if self._behind_for > self._turn_time:
            self.facing, self._behind_for = side, 0

    def _enter(self, world: EnemyWorld) -> None:
        if self.is_unseen:
            if world.shut_room != self.placement.lair:
                return
            self.tangible, self.is_unseen = True, False
            self.take_pose("entrance", world)
            world.cue("boss_roar", self.x, self.y)
        super().face_hero(world)
        self.guarded = self._guard.sides(self.facing) if self._guard else ()
        self._entering -= 1

    def _change_phase(self, world: EnemyWorld) -> None:
        before = self._phases[self.phase]
        self.phase = sum(self.hp < hundredths(it.below * self.placement.hp) for it in self._phases[1:])
        phase = self._phases[self.phase]
        if phase.mover is not before.mover:
            unbury(self, world.terrain)
            self.mover = phase.mover.create()
            self.mover.begin(self, world.terrain)
        self._take_up(phase, self.timing if phase.attacks is before.attacks else None)
        if self.placement.is_boss:
            world.cue("boss_roar", self.x, self.y)

    def _take_up(self, phase: Phase, timing: AttackTiming | None = None) -> None:
        guard = self._guard = None if isinstance(phase.guard, NoGuardRow) else phase.guard
        self._turn_time = guard.turn_ticks if guard else 0
        self.guarded = guard.sides(self.facing) if guard else ()
        self.timing = timing or (AttackTiming(phase.attacks, self.age) if phase.attacks else None)
        self.is_attacking = self.is_attacking and timing is not None
        if self.timing:
            self.timing.guard = guard
        later = self._phases[self.phase + 1 :]
        self._next_phase_at = hundredths(later[0].below * self.placement.hp) if later else 0
