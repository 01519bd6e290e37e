"""Two searches over place and gains: the states that a player can be in, and whether one leads to a goal."""

from collections import Counter
from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import ClassVar

from common.analysis.routes.atlas import Gains
from common.analysis.routes.explorer import Arrival, Attempt, Place
from common.analysis.routes.ground import Target
from common.analysis.routes.locks.moves import Moves, has_only_passing_changes, is_at_rest
from common.platformer.progress import NEVER

_FINE_SEARCHES = 6  # That fail, for one target in one state.
_RACES = 3  # Runs of one timer that are followed through a place. A later one may have more time left.

_Rank = tuple[int, ...]


class _Search:
    """A place is visited in its first `exact` states, and then only in those that are not outdone."""

    CARELESS: ClassVar[bool] = False
    """He may hop over a key, and makes no fine search for a leg that the explorer did without."""

    def __init__(self, moves: Moves, wanted: Collection[Target], exact: int) -> None:
        self._moves, self._wanted, self._exact = moves, wanted, exact
        self._visits: dict[tuple[Place, bool], dict[Gains, set[int]]] = {}
        self._attempts: list[tuple[_Rank, int, Attempt]] = []
        self._failures: Counter[tuple[object, ...]] = Counter()
        self._order = count()

    def run(self, start: Arrival) -> Iterator[Arrival]:
        yield from self._settle(start)
        while self._attempts:
            attempt = heappop(self._attempts)[-1]
            source, leg, place, _, thorough = attempt
            fine: tuple[object, ...] = (
                place,
                leg.corridor and leg.corridor.double,
                source.gains,
                source.stretch is None,
            )
            if source.state.progress.due != NEVER:
                fine = ()  # The explorer remembers no failure against a timer, so all of these count as one.
            is_new = leg not in self._moves.proved
            if self._is_needless(attempt) or (thorough and is_new and self._failures[fine] >= _FINE_SEARCHES):
                continue
            if arrivals := self._moves.take(attempt, careless=self.CARELESS):
                if leg.link:
                    self._visit(self._use(attempt), source)
                for arrival in arrivals:
                    yield from self._settle(arrival)
            elif thorough:
                self._failures[fine] += 1
            elif leg.corridor and not (self.CARELESS and is_new):
                self._plan(attempt._replace(thorough=True))

    def _rank(self, attempt: Attempt) -> _Rank:
        raise NotImplementedError

    def _is_outdone(self, gains: Gains, earlier: Collection[Gains]) -> bool:
        raise NotImplementedError

    def _goes_on_from(self, arrival: Arrival) -> bool:
        return arrival.place not in self._wanted and not arrival.state.progress.won

    def _use(self, attempt: Attempt) -> Place:
        """Uses of a device that are the same by this are made once."""
        return attempt.place

    def _settle(self, arrival: Arrival) -> Iterator[Arrival]:
        if not arrival.state.progress.won:
            if self._is_known(arrival.place, arrival):
                return
            self._visit(arrival.place, arrival)
        yield arrival
        if self._goes_on_from(arrival):
            for attempt in self._moves.ways_from(arrival, self._wanted):
                if not self._is_needless(attempt):
                    self._plan(attempt)

    def _plan(self, attempt: Attempt) -> None:
        heappush(self._attempts, (self._rank(attempt), next(self._order), attempt))

    def _is_needless(self, attempt: Attempt) -> bool:
        return self._is_known(self._use(attempt) if attempt.leg.link else attempt.place, attempt.source)

    def _visit(self, place: Place, like: Arrival) -> None:
        progress = like.state.progress
        visits = self._visits.setdefault((place, progress.due == NEVER), {})
        visits.setdefault(like.gains, set()).add(progress.deadline)

    def _is_known(self, place: Place, like: Arrival) -> bool:
        progress = like.state.progress
        if has_only_passing_changes(like) and like.gains in self._visits.get((place, True), ()):
            return True
        visits = self._visits.get((place, progress.due == NEVER))
        if visits is None:
            return False
        if races := visits.get(like.gains):
            return progress.deadline in races or len(races) >= _RACES
        return len(visits) >= self._exact and self._is_outdone(like.gains, visits)


class Wandering(_Search):
    """Past the exact states, it keeps the best that he can do without each one key or switch."""

    CARELESS = True

    def __init__(
        self, moves: Moves, wanted: Collection[Target], exact: int, goals: Collection[Target]
    ) -> None:
        super().__init__(moves, wanted, exact)
        self._goals = goals

    def _goes_on_from(self, arrival: Arrival) -> bool:
        return super()._goes_on_from(arrival) and not any(
            it.holds(arrival.state.motion) for it in self._goals
        )

    def _rank(self, attempt: Attempt) -> _Rank:
        source = attempt.source
        return attempt.thorough, -len(source.gains.facts), _cost(attempt, self._moves), source.state.tick

    def _is_outdone(self, gains: Gains, earlier: Collection[Gains]) -> bool:
        better = [it.facts for it in earlier if it.facts >= gains.facts and it.spent == gains.spent]
        return bool(better) and frozenset.intersection(*better) - gains.facts <= self._moves.atlas.blocks


class Prospects:
    """Whether the hero can get from a state to any of `goals`. Each answer shortens the next search."""

    def __init__(self, moves: Moves, goals: Collection[Target], exact: int) -> None:
        self.moves, self.goals, self.exact = moves, goals, exact
        self.hopeful: set[tuple[Place, Gains]] = set()
        self.hopeless: dict[tuple[Place, Gains], frozenset[Place]] = {}
        """Each with the ground that is left to him."""

    def leads_on(self, start: Arrival) -> bool:
        if is_at_rest(start) and (start.place, start.gains) in self.hopeless:
            return False
        visited = []
        for arrival in _Escape(self).run(start):
            if self._is_success(arrival):
                self.note_way(arrival, start)
                return True
            if is_at_rest(arrival):
                visited.append((arrival.place, arrival.gains))
        region = frozenset(place for place, _ in visited).union(
            *(self.hopeless.get(it, ()) for it in visited)
        )
        self.hopeless = dict.fromkeys(visited, region) | self.hopeless
        return False

    def note_way(self, end: Arrival, start: Arrival | None = None) -> None:
        """`end` leads on, and so does each state on the way to it."""
        step: Arrival | None = end
        while step:
            if is_at_rest(step):
                self.hopeful.add((step.place, step.gains))
            step = None if step is start else step.source

    def _is_success(self, arrival: Arrival) -> bool:
        state = arrival.state
        return (
            state.progress.won
            or arrival.place in self.goals
            or (is_at_rest(arrival) and (arrival.place, arrival.gains) in self.hopeful)
            or any(it.holds(state.motion) for it in self.goals)
        )


class _Escape(_Search):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__(prospects.moves, prospects.goals, prospects.exact)
        self._prospects = prospects

    def _rank(self, attempt: Attempt) -> _Rank:
        source, prospects = attempt.source, self._prospects
        is_last = attempt.place in prospects.goals or (attempt.place, source.gains) in prospects.hopeful
        cost = _cost(attempt, self._moves)
        return attempt.thorough, not is_last, cost, -len(source.gains.facts), source.state.tick

    def _is_outdone(self, gains: Gains, earlier: Collection[Gains]) -> bool:
        return any(it.covers(gains) for it in earlier)

    def _goes_on_from(self, arrival: Arrival) -> bool:
        return not (is_at_rest(arrival) and (arrival.place, arrival.gains) in self._prospects.hopeless)

    def _use(self, attempt: Attempt) -> Place:
        """Where he is left after a key or a switch depends on how he came at it."""
        source, (_, device, link, _), place = attempt[:3]
        return place if device and device.MOVES_HERO else (place, link, source.place)


def _cost(attempt: Attempt, moves: Moves) -> int:
    """What is recalled costs nothing, and an errand or a race against a timer is likely to be needed."""
    corridor, device, *_ = attempt.leg
    if has_only_passing_changes(attempt.source):
        return 5 if corridor else 0  # If he can wait for them to pass, the rest need not be tried twice.
    if moves.is_recalled(attempt) or (corridor and attempt.source.state.progress.due != NEVER):
        return 0
    if device and not device.MOVES_HERO:
        return 1
    return 2 if corridor and corridor.is_walk else 3 + bool(corridor and corridor.double)
