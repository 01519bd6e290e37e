"""A bot's way through a stage that has devices: the finder's route, cut into walks and feats."""

from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas
from common.analysis.routes.explorer import Arrival, Explorer
from common.analysis.routes.ground import ENDLESS, Stretch, Target
from common.analysis.routes.leaps import Leaper, OutOfBudget
from common.analysis.routes.legs import Ticks, prove
from common.platformer.progress import NEVER
from common.platformer.state import StageState
from common.platformer.step import advance

_BUDGET = 1_000_000


class Feat(NamedTuple):
    """Legs that use a device or race a timer, from calm ground to calm ground. He takes them as proved."""

    departure: Arrival
    arrivals: list[Arrival]


class Itinerary:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas = atlas
        self._feats: deque[Feat] = deque()
        self._is_stale = True
        self._goals: tuple[Target, ...] = ()

    def departure(self, state: StageState, goals: tuple[Target, ...]) -> Stretch | None:
        """Where the next feat begins. `None` if there is none left, or it begins where he is."""
        is_behind = self._feats and not self._atlas.gains(state.progress).covers(
            self._feats[0].departure.gains
        )
        if goals != self._goals:
            self._goals, self._feats, self._is_stale = goals, deque(), True
        if self._is_stale or is_behind:
            chain, later = self._search(state)
            self._feats, self._is_stale = _feats(chain) + later, False
        return self._feats[0].departure.stretch if self._feats else None

    @property
    def has_feats(self) -> bool:
        return bool(self._feats) and not self._is_stale

    def next_feat(self, state: StageState) -> Ticks:
        """From the very state that he is in. If its legs fail from there, he thinks again."""
        ticks = self._proved(self._feats[0], state) if self.has_feats else None
        if ticks is None:
            return self.afresh(state)
        self._feats.popleft()
        return ticks

    def afresh(self, state: StageState) -> Ticks:
        """A new way from here, and its ticks as far as the end of the first feat, or of the first leap."""
        chain, later = self._search(state)
        feats = _feats(chain)
        end = feats.popleft().arrivals[-1] if feats else next(filter(_is_off_foot, chain[1:]), None)
        self._feats, self._is_stale = feats + later, False
        buttons = [it for leg in (end.chain() if end else chain) for it in leg.inputs]
        return [state := advance(state, it, self._atlas.stage) for it in buttons]

    def forget(self) -> None:
        self._is_stale = True

    def _search(self, state: StageState) -> tuple[list[Arrival], deque[Feat]]:
        """A way to a goal, or only as far as a feat that he had planned, with the feats from there on."""
        planned = list(self._feats)[1:]  # The next one may be what has just failed.
        self._atlas.clear_costs()
        explorer = Explorer(self._atlas, _BUDGET, graded=False)
        with suppress(OutOfBudget):
            for arrival in explorer.spread(
                state._replace(progress=replace(state.progress, shut=None)), self._goals
            ):
                if arrival.place in self._goals:
                    return arrival.chain(), deque()
                for at, (departure, _) in enumerate(planned if _is_calm(arrival) else ()):
                    if arrival.place == departure.place and arrival.gains.covers(departure.gains):
                        return arrival.chain(), deque(planned[at:])
        return [], deque()

    def _proved(self, feat: Feat, state: StageState) -> Ticks | None:
        ticks: Ticks = []
        for arrival in feat.arrivals:
            assert arrival.source
            leaper = Leaper(self._atlas.airways(state.progress), ENDLESS)
            tries = (
                prove(arrival.leg, state, leaper, thorough=it, round_time=arrival.source.round_time)
                for it in (False, True)
            )
            more = next((it for it in tries if it is not None), None)
            if more is None:
                return None
            ticks += more
            state = ticks[-1] if ticks else state
        end = feat.arrivals[-1]
        is_there = not isinstance(end.place, Target) or end.place.holds(state.motion)
        return ticks if is_there and self._atlas.gains(state.progress).covers(end.gains) else None


def _feats(chain: list[Arrival]) -> deque[Feat]:
    feats: deque[Feat] = deque()
    legs: list[Arrival] = []
    for arrival in chain[1:]:
        legs.append(arrival)
        if _is_calm(arrival) or arrival is chain[-1]:
            source = legs[0].source
            assert source
            is_plain = len(legs) == 1 and arrival.leg.corridor and not arrival.leg.device
            if not (is_plain and _is_calm(source) and arrival.gains is source.gains):
                feats.append(Feat(source, legs))
            legs = []
    return feats


def _is_calm(arrival: Arrival) -> bool:
    return arrival.stretch is not None and arrival.state.progress.due == NEVER


def _is_off_foot(arrival: Arrival) -> bool:
    return not (arrival.leg.corridor and arrival.leg.corridor.is_walk)
