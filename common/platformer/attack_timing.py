"""When each of an enemy's attacks winds up, goes off and is over. Only one is under way at a time."""

from typing import Self

from common.measures import ticks
from common.platformer.attack import Attack
from common.platformer.enemy import AnyEnemy, EnemyWorld
from common.platformer.guard import GuardRow
from common.platformer.shot import Hazard
from common.platformer.summoning import room_for_summons, summon

_FOLLOW_THROUGH = 20  # Ticks for which the pose of a quick attack lingers.


class AttackTiming:
    """Times are the enemy's age, so they stand still while it sleeps."""

    def __init__(self, attacks: tuple[Attack, ...], age: int) -> None:
        self._attacks = attacks
        self._due = [age + (it.windup + 1 if it.row.READY_AT_ONCE else it.every) for it in attacks]
        """The earliest that each can go off."""
        self._order = self._urgent_first(list(range(len(attacks))))
        self._is_watchful = any(it.row.URGENT for it in attacks)
        self._current: int | None = None
        self._fired_at: int | None = None
        self._lingering = "", 0
        self.guard: GuardRow | None = None
        self.halts = False
        self.omens: tuple[Hazard, ...] = ()
        self.next_look = 0
        """Until then `update` has nothing to do."""

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _due=list(self._due))
        return twin

    @property
    def winding_up(self) -> int | None:
        return self._current if self._fired_at is None else None

    def update(self, enemy: AnyEnemy, age: int, world: EnemyWorld, *, is_free: bool) -> str | None:
        """Returns the pose that an attack gives it, if any."""
        if self._fired_at is None:
            self._choose(enemy, age, world, is_free=is_free and enemy.tangible)
        if self._current is not None:
            return self._carry_on(self._current, enemy, age, world)
        pose, until = self._lingering
        if age <= until:
            return pose if is_free else None
        if not self._is_watchful:
            self.next_look = min(due - it.windup for due, it in zip(self._due, self._attacks, strict=True))
        return None

    def _choose(self, enemy: AnyEnemy, age: int, world: EnemyWorld, *, is_free: bool) -> None:
        due, current = self._due, self._current
        for at in self._order:
            attack = self._attacks[at]
            row = attack.row
            while attack.keeps_time and due[at] < age:
                due[at] += attack.every
            if at == current:
                if not (enemy.tangible and row.goes_on(enemy, world)):
                    self._end(enemy, age)
                break
            if age < due[at] - attack.windup or (current is not None and not self._cuts_short(at, current)):
                continue
            if is_free and row.begins(enemy, world) and self._is_worth_it(at, enemy, world):
                self._begin(at, enemy, age, world)
                break
            if not attack.keeps_time:
                due[at] = age + attack.windup + 1
        enemy.was_struck &= not is_free

    def _cuts_short(self, at: int, current: int) -> bool:
        return self._attacks[at].row.URGENT and not self._attacks[current].row.URGENT

    def _is_worth_it(self, at: int, enemy: AnyEnemy, world: EnemyWorld) -> bool:
        attack = self._attacks[at]
        if self.guard and self.guard.hides_at(self._due[at]):
            return False
        return attack.shot is not None or room_for_summons(attack, enemy, world) > 0

    def _begin(self, at: int, enemy: AnyEnemy, age: int, world: EnemyWorld) -> None:
        attack = self._attacks[at]
        self._current, self.halts, enemy.is_attacking = at, attack.row.halts, True
        if self.halts:
            enemy.face_hero(world)
        self._take_aim(at, enemy, world)
        # One that is begun late is shown as that far on, so that its pose still says when it will go off.
        enemy.pose, enemy.pose_since = attack.windup_pose, world.tick + self._due[at] - age - attack.windup
        if attack.row.sound:
            world.cue(attack.row.sound, enemy.x, enemy.y)
        else:
            enemy.warn(world)

    def _take_aim(self, at: int, enemy: AnyEnemy, world: EnemyWorld) -> None:
        attack = self._attacks[at]
        enemy.take_aim(world)
        self.omens = tuple(_volley(attack, enemy, world)) if attack.row.origin == "hero" else ()

    def _carry_on(self, at: int, enemy: AnyEnemy, age: int, world: EnemyWorld) -> str | None:
        attack = self._attacks[at]
        if self._fired_at is None:
            if not self.halts:
                self._take_aim(at, enemy, world)
            if age < self._due[at]:
                return attack.windup_pose
            self._fired_at, self._due[at], self.omens = age, age + attack.every, ()
            self._lingering = (
                attack.row.animation,
                0 if attack.duration + attack.opening else age + _FOLLOW_THROUGH,
            )
            _let_go(attack, enemy, world)
        since = age - self._fired_at
        if since < attack.duration:
            return attack.row.animation
        if since < attack.duration + attack.opening:
            self.halts = True
            return "stunned"
        self._finish(at, enemy, age)
        return None if since else attack.row.animation

    def _finish(self, at: int, enemy: AnyEnemy, age: int) -> None:
        attack, due = self._attacks[at], self._due
        own, was_instant = due[at], self._fired_at == age
        if attack.row.rest:
            due[:] = [age + ticks(attack.row.rest)] * len(due)
            due[at] = own
        self._end(enemy, age)
        if was_instant:
            due[at] = own
        # It goes to the back, so that attacks which are always due take turns.
        self._order = self._urgent_first([*(it for it in self._order if it != at), at])

    def _end(self, enemy: AnyEnemy, age: int) -> None:
        """Whatever fell due meanwhile still gets its whole wind-up."""
        self._current = self._fired_at = None
        self.halts = enemy.is_attacking = False
        self.omens = ()
        for at, attack in enumerate(self._attacks):
            if not attack.keeps_time:
                self._due[at] = max(self._due[at], age + attack.windup + 1)

    def _urgent_first(self, order: list[int]) -> tuple[int, ...]:
        return tuple(sorted(order, key=lambda at: not self._attacks[at].row.URGENT))


def _volley(attack: Attack, enemy: AnyEnemy, world: EnemyWorld) -> list[Hazard]:
    return attack.volley((enemy.x, enemy.y), enemy.facing, enemy.target, world.tick, world.terrain)


def _let_go(attack: Attack, enemy: AnyEnemy, world: EnemyWorld) -> None:
    placement = enemy.placement
    for it in _volley(attack, enemy, world):
        world.add_hazard(
            it._replace(source=placement.name, source_id=enemy.id, damage=it.damage * placement.power)
        )
    if attack.row.summons:
        summon(attack, enemy, world)
