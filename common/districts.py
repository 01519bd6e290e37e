"""Things that never move, filed by place so that a map's size costs nothing."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, TypeVar

from common.measures import Box, grown

_T = TypeVar("_T")
_STRIP = 16  # A shift: 256 px.
_DISTRICT = 13  # 32 px.


class Districts(Generic[_T]):
    """Answers keep the order in which things were given."""

    def __init__(self, things: Iterable[tuple[Box, _T]], bounds: Box, margin: int) -> None:
        self._margin = margin
        self._first, self._last = (bounds[0] - margin) >> _STRIP, (bounds[2] + margin) >> _STRIP
        # Strips are filed now, and districts cut from them when asked for: a huge box then costs little.
        self._strips: dict[int, list[tuple[int, Box, _T]]] = defaultdict(list)
        self._districts: dict[tuple[int, int], tuple[_T, ...]] = {}
        for number, (box, thing) in enumerate(things):
            for strip in self._strips_of(box):
                self._strips[strip].append((number, box, thing))

    def near(self, x: int, y: int) -> tuple[_T, ...]:
        """All within the margin of a point, and perhaps a few more."""
        key = x >> _DISTRICT, y >> _DISTRICT
        found = self._districts.get(key)
        if found is None:
            left, top, side = key[0] << _DISTRICT, key[1] << _DISTRICT, 1 << _DISTRICT
            district = grown((left, top, left + side, top + side), self._margin)
            found = self._districts[key] = self.within(district)
        return found

    def within(self, box: Box) -> tuple[_T, ...]:
        """All that overlap or touch a box."""
        left, top, right, bottom = box
        found = {
            number: thing
            for strip in self._strips_of((left - 1, top, right, bottom))
            for number, own, thing in self._strips.get(strip, ())
            if own[1] <= bottom and top <= own[3] and own[0] <= right and left <= own[2]
        }
        return tuple([found[number] for number in sorted(found)]) if found else ()

    def _strips_of(self, box: Box) -> range:
        return range(max(box[0] >> _STRIP, self._first), min(box[2] >> _STRIP, self._last) + 1)
