"""Things too far from the hero to matter, filed by district so that a map's size costs nothing."""

from collections.abc import Iterable, Iterator
from copy import copy
from itertools import product
from typing import Generic, Protocol, Self, TypeVar


class _Placed(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


T = TypeVar("T", bound=_Placed)


class Sleepers(Generic[T]):
    def __init__(self, things: Iterable[T], wake_range: int) -> None:
        self._range = wake_range
        self._districts: dict[tuple[int, int], tuple[T, ...]] = {}
        self._calm = 0, 0, 0
        self._file(things)

    def __iter__(self) -> Iterator[T]:
        return (thing for district in self._districts.values() for thing in district)

    def copy(self) -> Self:
        twin = copy(self)
        twin._districts = dict(self._districts)
        return twin

    def exchange(self, awake: list[T], x: int, y: int) -> list[T]:
        """Take in those of `awake` that are out of range of a point, and return all that are within it.

        Copies of a world share their sleepers, so each one wakes as a copy of itself.
        """
        near, far = self._split(awake, x, y)
        # No sleeper can come into range until he has gone so far from where they were last looked at.
        last_x, last_y, calm = self._calm
        if abs(x - last_x) >= calm or abs(y - last_y) >= calm:
            near += self._wake(x, y)
        if far:
            self._file(far)
            self._calm = x, y, 0
        return near

    def _wake(self, x: int, y: int) -> list[T]:
        reach = self._range
        woken: list[T] = []
        column, row = x // reach, y // reach
        calm = min(x % reach, -x % reach, y % reach, -y % reach)  # Further, and other districts matter.
        for key in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            if district := self._districts.get(key):
                near, asleep = self._split(district, x, y)
                for thing in asleep:
                    calm = min(calm, max(abs(thing.x - x), abs(thing.y - y)) - reach)
                if near:
                    self._districts[key] = tuple(asleep)
                    woken += map(copy, near)
        self._calm = x, y, calm
        return woken

    def _split(self, things: Iterable[T], x: int, y: int) -> tuple[list[T], list[T]]:
        reach = self._range
        near: list[T] = []
        far: list[T] = []
        for thing in things:
            (near if abs(thing.x - x) <= reach and abs(thing.y - y) <= reach else far).append(thing)
        return near, far

    def _file(self, things: Iterable[T]) -> None:
        arrivals: dict[tuple[int, int], list[T]] = {}
        for thing in things:
            arrivals.setdefault((thing.x // self._range, thing.y // self._range), []).append(thing)
        for key, arrived in arrivals.items():
            self._districts[key] = (*self._districts.get(key, ()), *arrived)
