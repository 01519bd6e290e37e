"""The finder's route through a stage, cut into walks and feats, and the search for a way back on to it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas, Gains
from common.analysis.routes.explorer import Arrival, Explorer, Place
from common.analysis.routes.ground import ENDLESS, Stretch, Target
from common.analysis.routes.leaps import OutOfBudget
from common.measures import grown, overlap
from common.platformer.progress import NEVER
from common.platformer.state import StageState

BUDGET = 1_000_000
_LOOKS_FURTHER = 12
"""Places, after the first that is on a known way. The nearest may lie behind him."""
_FAR_BEHIND = 600  # Ticks along a known way. He looks no further back for a way on.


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
        links = (link for there in atlas.links.values() for _, link in there)
        self._giving_way = [grown(it.feet, 1) for it in links if it.is_underfoot]
        self._holds: dict[Stretch, bool] = {}

    def ways_to(self, goals: tuple[Target, ...]) -> Ways:
        """From each piece of calm ground on the route."""
        if goals not in self._ways:
            self._ways[goals] = self.joined({}, *self.search(self._spawn, goals, {}))
        return self._ways[goals]

    def search(
        self, state: StageState, goals: tuple[Target, ...], ways: Ways, *, must_gain: bool = False
    ) -> tuple[list[Arrival], Onward | None]:
        """A way to a goal or on to one of `ways`, with what follows.

        If he `must_gain`, it leads further along them than where he stands.
        """
        self.atlas.clear_costs()
        explorer = Explorer(self.atlas, BUDGET, graded=False)
        start = state._replace(progress=replace(state.progress, shut=None))
        found: list[tuple[int, Arrival, Onward]] = []
        within, looked = ENDLESS, 0
        with suppress(OutOfBudget):
            for arrival in explorer.spread(start, goals):
                onward = Onward(arrival.gains) if arrival.place in goals else self._onward_from(arrival, ways)
                if onward and must_gain and not arrival.source and onward.ticks:
                    within = onward.ticks
                elif onward and onward.ticks > within + _FAR_BEHIND:
                    explorer.not_left.add(arrival)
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

    def joined(self, ways: Ways, chain: list[Arrival], onward: Onward | None) -> Ways:
        """`ways`, and one more that goes along `chain` and then `onward`."""
        if onward is None:
            return ways
        more, end = dict(ways), chain[-1].state.tick + onward.ticks
        feats, until = onward.feats, len(chain)
        for at in reversed(range(len(chain) - 1)):
            if self.is_calm(arrival := chain[at]):
                feats, until = (*self.feats_along(chain[at:until]), *feats), at + 1
                rest = Onward(arrival.gains, end - arrival.state.tick, feats)
                more[arrival.place] = [*more.get(arrival.place, ()), rest]
        return more

    def feats_along(self, chain: list[Arrival]) -> list[Feat]:
        feats = [Feat(it, []) for it in chain[:1]]
        for arrival in chain[1:]:
            feats[-1].arrivals.append(arrival)
            if self.is_calm(arrival):
                feats.append(Feat(arrival, []))
        return [it for it in feats if it.arrivals and not self._is_plain(it)]

    def _onward_from(self, arrival: Arrival, ways: Ways) -> Onward | None:
        known = ways.get(arrival.place, ()) if self.is_calm(arrival) else ()
        open_to_him = (it for it in known if arrival.gains.covers(it.gains))
        return min(open_to_him, key=lambda it: it.ticks, default=None)

    def _is_plain(self, feat: Feat) -> bool:
        """Whether it is one walk or jump that changes nothing, which a bot makes in its own way."""
        departure, (arrival, *more) = feat
        is_on_foot = arrival.leg.corridor and not (arrival.leg.device or more)
        return bool(is_on_foot and self.is_calm(departure) and arrival.gains is departure.gains)

    def is_calm(self, arrival: Arrival) -> bool:
        """Whether he can stay there: the ground will hold, and no signal is running out."""
        stretch = arrival.stretch
        if stretch is None or arrival.state.progress.deadline != NEVER:
            return False
        if stretch not in self._holds:
            self._holds[stretch] = not any(overlap(it, grown(stretch[:4], 1)) for it in self._giving_way)
        return self._holds[stretch]
