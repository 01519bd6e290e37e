"""Things too far from the hero to matter, filed by district so that a map's size costs nothing."""

from collections.abc import Iterable, Iterator
from copy import copy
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
        for thing in things:
            self._add(thing)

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
        reach, near = self._range, []
        for thing in awake:
            if abs(thing.x - x) <= reach and abs(thing.y - y) <= reach:
                near.append(thing)
            else:
                self._add(thing)
        column, row = x // reach, y // reach
        for key in ((column + across, row + down) for across in (-1, 0, 1) for down in (-1, 0, 1)):
            district = self._districts.get(key, ())
            woken = [thing for thing in district if abs(thing.x - x) <= reach and abs(thing.y - y) <= reach]
            if woken:
                self._districts[key] = tuple(thing for thing in district if thing not in woken)
                near += map(copy, woken)
        return near

    def _add(self, thing: T) -> None:
        key = thing.x // self._range, thing.y // self._range
        self._districts[key] = (*self._districts.get(key, ()), thing)
