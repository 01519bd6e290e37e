"""A world's living enemies: those that are awake, and those that sleep far from the hero."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import Self

from common.limits import MAX_SPAWNED_AT_ONCE
from common.platformer.enemy import AnyEnemy
from common.platformer.room import Room
from common.platformer.sleepers import Sleepers


class Population:
    def __init__(self, enemies: list[AnyEnemy], placed: Iterable[int], wake_range: int) -> None:
        """`placed` are the ids of the map's own enemies. The rest were spawned or summoned."""
        # A boss never sleeps, since its room may be wider than the wake range.
        self.awake = [it for it in enemies if it.placement.is_boss]
        self._asleep = Sleepers((it for it in enemies if not it.placement.is_boss), wake_range)
        self._placed = frozenset(placed)
        self.has_bosses = self._any_never_sleeps = bool(self.awake)

    def __iter__(self) -> Iterator[AnyEnemy]:
        yield from self.awake
        yield from self._asleep

    def copy(self) -> Self:
        twin = copy(self)
        twin.awake, twin._asleep = [copy(enemy) for enemy in self.awake], self._asleep.copy()
        return twin

    @property
    def is_crowded(self) -> bool:
        return sum(it.id not in self._placed for it in self.awake) >= MAX_SPAWNED_AT_ONCE

    @property
    def guarded_rooms(self) -> tuple[Room, ...]:
        """The boss rooms that still hold a boss."""
        return tuple(dict.fromkeys(enemy.placement.room for enemy in self.awake if enemy.placement.room))

    def add(self, enemy: AnyEnemy, tick: int) -> None:
        enemy.pose_since = tick
        self.awake.append(enemy)
        self._any_never_sleeps |= enemy.placement.never_sleeps

    def wake_round(self, x: int, y: int) -> None:
        # Nor does a summons sleep: it must be there to be counted, and to die with its summoner.
        wakeful = [it for it in self.awake if it.placement.never_sleeps] if self._any_never_sleeps else []
        others = [it for it in self.awake if not it.placement.never_sleeps] if wakeful else self.awake
        self.awake = wakeful + self._asleep.exchange(others, x, y)
