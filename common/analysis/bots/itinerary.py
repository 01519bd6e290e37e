"""One bot's way through a stage that has devices: the feats of the course that it has still to do."""

from collections import deque

from common.analysis.bots.course import Course, Feat, Ways
from common.analysis.routes.explorer import Arrival
from common.analysis.routes.ground import ENDLESS, Stretch, Target
from common.analysis.routes.leaps import Leaper
from common.analysis.routes.legs import Ticks, prove
from common.platformer.buttons import NO_BUTTONS
from common.platformer.state import StageState
from common.platformer.step import advance

_LONGEST_WAIT = 300  # ticks


class Itinerary:
    def __init__(self, course: Course) -> None:
        self._course, self._atlas = course, course.atlas
        self._feats: deque[Feat] = deque()
        self._is_stale = True
        self._goals: tuple[Target, ...] = ()
        self._ways: Ways = {}
        """The course, and each way back to it that he has found."""
        self._waited_at: Arrival | None = None

    def make_for(self, goals: tuple[Target, ...]) -> None:
        if goals != self._goals:
            self._goals, self._ways, self._is_stale = goals, self._course.ways_to(goals), True

    def departure(self, state: StageState) -> Stretch | None:
        """Where the next feat begins. `None` if there is none left, or it begins where he is."""
        is_behind = self._feats and not self._atlas.gains(state.progress).covers(
            self._feats[0].departure.gains
        )
        if self._is_stale or is_behind:
            self._plan(state, must_gain=False)
        return self._feats[0].departure.stretch if self._feats else None

    @property
    def has_feats(self) -> bool:
        return bool(self._feats) and not self._is_stale

    def next_feat(self, state: StageState) -> Ticks:
        """From the very state that he is in. If its legs fail from there, he thinks again."""
        ticks = self._proved(self._feats[0], state) if self.has_feats else None
        if ticks is None:
            return self._wait_for_timers(state) or self.afresh(state)
        self._feats.popleft()
        self._waited_at = None
        return ticks

    def afresh(self, state: StageState) -> Ticks:
        """A new way from here, and its ticks as far as the end of the first feat, or of the first leap."""
        chain = self._plan(state, must_gain=True)
        is_feat = bool(self._course.feats_along(chain))
        end = self._feats.popleft().arrivals[-1] if is_feat else next(filter(_is_off_foot, chain[1:]), None)
        buttons = [it for leg in (end.chain() if end else chain) for it in leg.inputs]
        return [state := advance(state, it, self._atlas.stage) for it in buttons]

    def forget(self) -> None:
        self._is_stale = True

    def _wait_for_timers(self, state: StageState) -> Ticks:
        """What has crumbled comes back. He waits once for each feat, since some timers never end."""
        departure = self._feats[0].departure if self.has_feats else None
        if departure is None or departure is self._waited_at or not self._course.is_calm(departure):
            return []
        self._waited_at = departure
        wait = min(max(state.progress.timers.values(), default=0) - state.tick, _LONGEST_WAIT)
        return [state := advance(state, NO_BUTTONS, self._atlas.stage) for _ in range(wait)]

    def _plan(self, state: StageState, *, must_gain: bool) -> list[Arrival]:
        chain, onward = self._course.search(state, self._goals, self._ways, must_gain=must_gain)
        self._ways = self._course.joined(self._ways, chain, onward)
        self._feats, self._is_stale = deque(self._course.feats_along(chain)), False
        self._feats += onward.feats if onward else ()
        return chain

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


def _is_off_foot(arrival: Arrival) -> bool:
    return not (arrival.leg.corridor and arrival.leg.corridor.is_walk)
