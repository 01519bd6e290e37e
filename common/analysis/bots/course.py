"""The finder's route through a stage, cut into walks and feats, and the search for a way back on to it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas, Gains
from common.analysis.routes.explorer import Arrival, Explorer, Place
from common.analysis.routes.ground import ENDLESS, Target
from common.analysis.routes.leaps import OutOfBudget
from common.platformer.progress import NEVER
from common.platformer.state import StageState

BUDGET = 1_000_000
_LOOKS_FURTHER = 12
"""Places, after the first that is on a known way. The nearest may lie behind him."""


class Feat(NamedTuple):
    """Legs that use a device or race a timer, from calm ground to calm ground. He takes them as proved."""

    departure: Arrival
    arrivals: list[Arrival]


class Onward(NamedTuple):
    """The rest of a way, for a hero who stands somewhere on it with these `gains`."""

    gains: Gains
    ticks: int = 0
    feats: tuple[Feat, ...] = ()


Ways = Mapping[Place, list[Onward]]


class Course:
    """All the bots on a stage may share it: it depends on nothing that any of them has done."""

    def __init__(self, atlas: Atlas, spawn: StageState) -> None:
        self.atlas, self._spawn = atlas, spawn
        self._ways: dict[tuple[Target, ...], Ways] = {}

    def ways_to(self, goals: tuple[Target, ...]) -> Ways:
        """From each piece of calm ground on the route."""
        if goals not in self._ways:
            self._ways[goals] = joined({}, *self.search(self._spawn, goals, {}))
        return self._ways[goals]

    def search(
        self, state: StageState, goals: tuple[Target, ...], ways: Ways, *, must_gain: bool = False
    ) -> tuple[list[Arrival], Onward | None]:
        """A way to a goal or on to one of `ways`, with what follows. If he `must_gain`, it leads further on."""
        self.atlas.clear_costs()
        explorer = Explorer(self.atlas, BUDGET, graded=False)
        start = state._replace(progress=replace(state.progress, shut=None))
        found: list[tuple[int, Arrival, Onward]] = []
        within, looked = ENDLESS, 0
        with suppress(OutOfBudget):
            for arrival in explorer.spread(start, goals):
                onward = Onward(arrival.gains) if arrival.place in goals else _onward_from(arrival, ways)
                if onward and must_gain and not arrival.source and onward.ticks:
                    within = onward.ticks
                elif onward and onward.ticks < within:
                    found.append((arrival.state.tick + onward.ticks, arrival, onward))
                    if arrival.place in goals or not arrival.source or within < ENDLESS:
                        break
                if (looked := looked + bool(found)) > _LOOKS_FURTHER:
                    break
        if not found:
            return [], None
        _, arrival, onward = min(found, key=lambda it: it[0])
        return arrival.chain(), onward


def joined(ways: Ways, chain: list[Arrival], onward: Onward | None) -> Ways:
    """`ways`, and one more that goes along `chain` and then `onward`."""
    more = dict(ways)
    for at, arrival in enumerate(chain[:-1] if onward else ()):
        if onward and _is_calm(arrival):
            ticks = chain[-1].state.tick - arrival.state.tick + onward.ticks
            rest = Onward(arrival.gains, ticks, (*feats_of(chain[at + 1 :]), *onward.feats))
            more[arrival.place] = [*more.get(arrival.place, ()), rest]
    return more


def feats_of(arrivals: Iterable[Arrival]) -> list[Feat]:
    """Each of `arrivals` follows the one before."""
    runs: list[list[Arrival]] = [[]]
    for arrival in arrivals:
        runs[-1].append(arrival)
        if _is_calm(arrival):
            runs.append([])
    return [Feat(legs[0].source, legs) for legs in runs if legs and legs[0].source and not _is_plain(legs)]


def _onward_from(arrival: Arrival, ways: Ways) -> Onward | None:
    known = ways.get(arrival.place, ()) if _is_calm(arrival) else ()
    return min((it for it in known if arrival.gains.covers(it.gains)), key=lambda it: it.ticks, default=None)


def _is_plain(legs: list[Arrival]) -> bool:
    """Whether it is one walk or jump that changes nothing, which a bot makes in its own way."""
    source, (corridor, device, *_) = legs[0].source, legs[0].leg
    return bool(
        len(legs) == 1 and corridor and not device and source and _is_calm(source) and legs[0].gains is source.gains
    )


def _is_calm(arrival: Arrival) -> bool:
    return arrival.stretch is not None and arrival.state.progress.due == NEVER
