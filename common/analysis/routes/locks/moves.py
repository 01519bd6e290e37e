"""What a player might do next, wisely or not: take a leg, hop over a key on the way, or wait out a timer."""

from collections.abc import Collection, Hashable, Iterator
from dataclasses import replace
from typing import NamedTuple

from common.analysis.routes.corridors import towards
from common.analysis.routes.explorer import Arrival, Attempt, Explorer, Place
from common.analysis.routes.ground import Stretch, Target
from common.analysis.routes.leaps import BUTTONS, is_harmed
from common.analysis.routes.legs import Leg, Ticks
from common.analysis.routes.locks.hops import hop
from common.measures import around, grown
from common.platformer.device import Aim, Device
from common.platformer.events import Acted
from common.platformer.progress import NEVER
from common.platformer.state import StageState
from common.platformer.step import advance

_WAIT = Leg(None)
_LONGEST_WAIT = 40_000  # ticks: more than any switch's time.
_PATIENCE = 10  # ticks
_TIME_TO_SPARE = 30  # ticks more on a timer, before a leg that failed against it is tried again.
_BESIDE_A_LEG = 8  # cells: as far as a run-up or a jump strays from the two ledges.
_HOP_LEAD = 12  # ticks before he would have touched it
_HOPS_IN_A_LEG = 3


class _Wait(NamedTuple):
    stretch: Stretch
    x: int | None
    """Where he goes meanwhile."""


def is_at_rest(arrival: Arrival) -> bool:
    """He is on the ground and no timer runs, so his place and his gains say all."""
    return arrival.stretch is not None and arrival.state.progress.due == NEVER


def has_only_passing_changes(arrival: Arrival) -> bool:
    """Timers run, but only for what comes back by itself, such as a crumbled floor."""
    progress = arrival.state.progress
    return progress.deadline == NEVER != progress.due


def cells_of(stretch: Stretch) -> list[tuple[int, int]]:
    """Unlike the stretch, they stay the same when a door on it opens."""
    return [(column, stretch.floor) for column in stretch.columns or ()]


def _idling(state: StageState) -> Ticks:
    """The ticks before the next timer, for a hero to whom nothing happens."""
    return [
        state._replace(tick=state.tick + it, since_swing=state.since_swing + it)
        for it in range(1, state.progress.due - state.tick)
    ]


class Moves:
    """A leg between two ledges is proved once, and recalled in each state that differs only further off."""

    def __init__(self, explorer: Explorer, goals: Collection[Target]) -> None:
        """`explorer` has finished its spread."""
        self._explorer, self.atlas, self._goals = explorer, explorer.atlas, goals
        self._ends: dict[Hashable, StageState] = {}
        self._beside: dict[tuple[Place, Place], list[Device]] = {}
        self._failed: dict[Hashable, int] = {}
        """With the most time left on a timer."""
        self.proved: set[Leg] = set()
        """The explorer's legs."""
        self._failed_hops: set[Hashable] = set()
        self._made_by: dict[Arrival, Attempt] = {}
        self._unplayed: set[Arrival] = set()
        self._by_buttons: dict[Place, list[Arrival]] = {}
        self._cells: set[tuple[int, int]] = set()
        for arrivals in explorer.arrivals.values():
            self._cells.update(cells_of(arrivals[0].stretch) if arrivals[0].stretch else ())
            for it in arrivals:
                self._learn(it)
                self.proved.add(it.leg)
                if it.source and it.leg.holds and not it.leg.device:
                    self._by_buttons.setdefault(it.source.place, []).append(it)
        for it in explorer.ways_back:
            self._learn(it)
            self.proved.add(it.leg)

    def start(self, state: StageState) -> Arrival:
        return Arrival(self._explorer.place_of(state), state, self.atlas.gains(state.progress))

    def ways_from(self, source: Arrival, wanted: Collection[Target]) -> Iterator[Attempt]:
        """To devices, to the `wanted` things, and to ground that the explorer reached in some state."""
        for attempt in self._explorer.ways_from(source):
            place = attempt.place
            if (
                not isinstance(place, Target)
                or place in wanted
                or (place.columns and not self._cells.isdisjoint(cells_of(place)))
            ):
                yield attempt
        for it in self._by_buttons.get(source.place, ()):
            yield self._again(it)._replace(source=source)
        if (stretch := source.stretch) and not is_at_rest(source):
            # A door that shuts cuts its stretch in two, so he waits at each end as well.
            inset, progress = self.atlas.stage.physics.half_width, source.state.progress
            is_timed = any(progress.signals[it].until != NEVER for it in progress.on)
            for x in (None, stretch.left + inset, stretch.right - inset) if is_timed else (None,):
                yield Attempt(source, _WAIT, _Wait(stretch, x), frozenset())

    def is_recalled(self, attempt: Attempt) -> bool:
        return self._recall(attempt) is not None

    def take(self, attempt: Attempt, *, careless: bool) -> list[Arrival]:
        """All that may come of it. Nothing, if it fails. A `careless` hero may hop over things."""
        source, leg, place = attempt[:3]
        if end := self._recall(attempt):
            state = end._replace(progress=source.state.progress, tick=source.state.tick + 1)
            arrivals = [Arrival(place, state, source.gains, source, leg)]
        else:
            progress = source.state.progress
            trial = source.place, leg, attempt.open_nearby, attempt.thorough, progress.on, not progress.timers
            time_left = NEVER if progress.deadline == NEVER else progress.deadline - source.state.tick
            if time_left <= self._failed.get(trial, -1):
                return []
            arrivals = list(self._play(attempt, _HOPS_IN_A_LEG * careless))
            if not arrivals and leg.corridor and not (leg in self.proved and is_at_rest(source)):
                self._failed[trial] = time_left + _TIME_TO_SPARE
        for it in arrivals:
            self._made_by[it] = attempt
            if end or source in self._unplayed:
                self._unplayed.add(it)
            if not end and it.source is source:
                self._learn(it)
        return arrivals

    def played(self, arrival: Arrival) -> Arrival | None:
        """The same place and gains, by legs that join exactly and do not win the stage on the way."""
        steps: list[tuple[Attempt, Arrival]] = []
        while arrival in self._unplayed or (arrival.state.progress.won and arrival.source):
            steps.append((attempt := self._made_by.get(arrival) or self._again(arrival), arrival))
            arrival = attempt.source
        for attempt, step in reversed(steps):
            same = (
                it
                for again in self._tries(attempt._replace(source=arrival))
                for it in self._play(again)
                if it.place == step.place and it.gains == step.gains and not it.state.progress.won
            )
            if (found := next(same, None)) is None:
                return None
            arrival = found
        return arrival

    def _tries(self, attempt: Attempt) -> Iterator[Attempt]:
        """What was recalled between two ledges may have been proved along another corridor."""
        yield from (attempt._replace(thorough=it) for it in (False, True))
        for other in self._explorer.ways_from(attempt.source):
            if other.place == attempt.place and other.leg != attempt.leg:
                yield other

    def _again(self, arrival: Arrival) -> Attempt:
        source = arrival.source
        assert source
        return Attempt(source, arrival.leg, arrival.place, self.atlas.lasting_open(source.state.progress))

    def _play(self, attempt: Attempt, hops: int = _HOPS_IN_A_LEG) -> Iterator[Arrival]:
        explorer, (source, leg, place) = self._explorer, attempt[:3]
        if isinstance(place, _Wait):
            ticks = self._waiting(source.state, place.x)
        else:
            ticks = explorer.attempt(attempt)
        if ticks is None:
            return
        arrival = explorer.after(source, leg, ticks)
        is_there = isinstance(place, Target) and (leg.corridor or place.holds(arrival.state.motion))
        if is_there and (arrival.gains == source.gains or not arrival.stretch or place in self.atlas.things):
            arrival = replace(arrival, place=place)  # Otherwise a door may have changed the stretch.
        yield arrival
        if leg.corridor and leg.link:
            yield from explorer.stops(arrival)
        for past in self._hops(attempt, ticks) if hops and leg.corridor else ():
            landed = explorer.after(source, Leg(None), past)
            if landed.place != source.place:
                yield landed
                continue
            for it in self._play(attempt._replace(source=landed), hops - 1):
                inputs = (*landed.inputs, *it.inputs)
                yield replace(it, source=source, inputs=inputs) if it.source is landed else it

    def _waiting(self, state: StageState, x: int | None) -> Ticks | None:
        ticks: Ticks = []
        while state.progress.due != NEVER or not state.motion.grounded:
            if self._is_held_up(state, ticks):
                return None
            way = 0 if x is None else towards(state.motion, x, self.atlas.stage.physics)
            before, state = state, advance(state, BUTTONS[way, False], self.atlas.stage)
            ticks.append(state)
            if self._is_idle(before, state):
                ticks += _idling(state)
                state = ticks[-1]
            if len(ticks) > _LONGEST_WAIT or self._is_lost(state):
                return None
        return ticks

    def _is_idle(self, before: StageState, state: StageState) -> bool:
        """He stands still, out of the way of lifts, so nothing happens until the next timer."""
        stage, progress = self.atlas.stage, state.progress
        if state.motion != before.motion or progress is not before.progress or progress.due == NEVER:
            return False
        if state.events or state.attack_buffered or state.since_swing < stage.sword.swing_time:
            return False
        beside = stage.everywhere.within(stage.physics.body(*state.motion[:2]))
        return self.atlas.timed.isdisjoint(it.id for it in beside)

    @staticmethod
    def _is_held_up(state: StageState, ticks: Ticks) -> bool:
        """He stands on the switch or in the doorway, so the timer is put off again and again."""
        earlier = ticks[-_PATIENCE] if len(ticks) >= _PATIENCE else None
        return earlier is not None and (earlier.motion, earlier.progress.due - earlier.tick) == (
            state.motion,
            state.progress.due - state.tick,
        )

    def _hops(self, attempt: Attempt, ticks: Ticks) -> Iterator[Ticks]:
        """Round the first key, switch or exit that the leg touches without meaning to, to either side."""
        source, devices = attempt.source, self.atlas.stage.devices
        touches = (
            (at, it)
            for at, state in enumerate(ticks)
            for event in state.events
            if isinstance(event, Acted)
            and (it := devices[event.id]) is not attempt.leg.device
            and (it.aim is Aim.EXIT or self.atlas.is_opener(it))
            and not it.pieces
        )
        at, device = next(touches, (0, None))
        if device is None or (
            device.aim is Aim.EXIT and attempt.place == self.atlas.ground.touching(device.box)
        ):
            return
        before, stage = ticks[: max(at - _HOP_LEAD, 0)], self.atlas.stage
        start = before[-1] if before else source.state

        around_it = {it.id for it in stage.everywhere.within(grown(device.box, stage.physics.height))}

        def is_spoilt(state: StageState) -> bool:
            return self._is_lost(state) or Acted(device.id) in state.events

        for side in -1, 1:
            is_behind = ticks[at].motion.grounded and (start.motion.x - device.x) * side > 0
            key = source.place, device.id, side, start.motion.grounded, start.progress.open & around_it
            if is_behind or key in self._failed_hops:
                continue
            if past := hop(start, stage.physics.feet_touching(device.box), side, stage, is_spoilt):
                yield before + past
            else:
                self._failed_hops.add(key)

    def _is_lost(self, state: StageState) -> bool:
        return is_harmed(state) or state.motion.y >= self.atlas.ground.void.top

    def _recall(self, attempt: Attempt) -> StageState | None:
        """A walk past no key, switch or door needs no proof."""
        source, (corridor, *_), place = attempt[:3]
        key = self._key(source, place)
        if key and corridor and corridor.is_walk and not self._beside[source.place, place]:
            for known in self._explorer.arrivals.get(place, ()):
                if is_at_rest(known) and not known.state.progress.won:
                    return known.state
        return self._ends.get(key)

    def _learn(self, arrival: Arrival) -> None:
        source = arrival.source
        if source is None or arrival.leg.device or source.state.progress.won:
            return
        is_plain = source.gains == arrival.gains and is_at_rest(arrival) and not arrival.state.progress.won
        if (is_plain or arrival.place in self._goals) and (key := self._key(source, arrival.place)):
            self._ends.setdefault(key, arrival.state)

    def _key(self, source: Arrival, place: Place) -> Hashable:
        """All that a leg from a ledge to another, or to a goal, depends on. `None` for any other leg."""
        start, progress = source.stretch, source.state.progress
        if not (start and isinstance(place, Target) and progress.due == NEVER):
            return None
        if not (place.columns or place in self._goals):
            return None
        if (beside := self._beside.get((start, place))) is None:
            box = grown(around((start[:4], place[:4])), _BESIDE_A_LEG * self.atlas.stage.terrain.cell_width)
            near = self.atlas.stage.everywhere.within(box)
            matter = (it for it in near if it.signal or self.atlas.is_opener(it))
            # What he picks up on the last leg no longer matters.
            beside = self._beside[start, place] = [
                it for it in matter if place.columns or it.pieces or it.signal
            ]
        return (
            start,
            place,
            *(
                (
                    it.id in progress.done,
                    (it.signal or it.sends) in progress.on,
                    bool(progress.carried.get(it.needs)),
                )
                for it in beside
            ),
        )
