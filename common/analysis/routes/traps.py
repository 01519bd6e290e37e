"""Ground that the hero can get to, and then leave neither for the goal nor for a restart."""

from collections.abc import Sequence
from heapq import heappop, heappush
from itertools import count

from common.analysis.routes.explorer import Attempt, Explorer, Place
from common.analysis.routes.ground import Stretch, Target
from common.measures import pixels


def traps(explorer: Explorer, goals: Sequence[Target]) -> list[list[Stretch]]:
    """Each is a group of stretches. With no goal in reach, the way back to the start will do.

    A place is free if it leads on in any state that he can have there.
    """
    stretches = [it[0].stretch for it in explorer.arrivals.values() if it[0].stretch]
    search = _Escapes(explorer)
    for way_out in (
        explorer.atlas.ground.void,
        *([it for it in goals if it in explorer.arrivals] or stretches[:1]),
    ):
        search.set_free(way_out)
    search.run(stretches)
    return _grouped(explorer, [stretch for stretch in stretches if stretch not in search.free])


def point_on(stretch: Stretch) -> tuple[int, int]:
    """In pixels."""
    return pixels(stretch.middle), pixels(stretch.floor)


class _Escapes:
    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self.free: set[Place] = set()
        self._attempts: list[tuple[int, int, int, Attempt]] = []
        self._order = count()

    def set_free(self, way_out: Place) -> None:
        """Frees a place and all that is already known to lead to it, and plans to try the rest."""
        freed = [way_out]
        self.free.add(way_out)
        while freed:
            place = freed.pop()
            hints = self._explorer.hinted_into[place]
            walks = (it.source.place for it in hints if it.source.stretch and _is_walk(it))
            for source in (*self._explorer.proved_into[place], *walks):
                if source not in self.free:
                    self.free.add(source)
                    freed.append(source)
            for attempt in hints:
                if attempt.source.place not in self.free:
                    self._plan(attempt)

    def run(self, places: Sequence[Place]) -> None:
        """Until all of `places` are free, or nothing is left to try."""
        unsure = list(places)
        while self._attempts and unsure:
            if unsure[-1] in self.free:
                unsure.pop()
                continue
            attempt = heappop(self._attempts)[-1]
            if attempt.source.place in self.free:
                continue
            if (ticks := self._explorer.attempt(attempt)) is not None:
                self._explorer.ways_back.append(self._explorer.after(*attempt[:2], ticks, attempt.place))
                self.set_free(attempt.source.place)
            elif not attempt.thorough:
                self._plan(attempt._replace(thorough=True))

    def _plan(self, attempt: Attempt) -> None:
        corridor = attempt.leg.corridor
        assert corridor
        rank = corridor.double + 2 * (attempt.source.stretch is None) + 4 * attempt.thorough
        heappush(self._attempts, (rank, len(corridor.gates), next(self._order), attempt))


def _is_walk(attempt: Attempt) -> bool:
    return bool(attempt.leg.corridor and attempt.leg.corridor.is_walk)


def _grouped(explorer: Explorer, trapped: list[Stretch]) -> list[list[Stretch]]:
    """Ground that is entered from a trap is part of that trap."""
    groups: dict[Place, list[Stretch]] = {}
    found: list[list[Stretch]] = []
    for stretch in trapped:
        source = explorer.arrivals[stretch][0].source
        while source and not source.stretch:
            source = source.source
        group = groups.get(source and source.place)
        if group is None:
            found.append(group := [])
        group.append(stretch)
        groups[stretch] = group
    return found
