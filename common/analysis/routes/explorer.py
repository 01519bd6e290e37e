"""Spreads over place and state from where the hero is. Corridors and links propose, and `advance` decides."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from common.analysis.routes.atlas import Atlas, Gains
from common.analysis.routes.button_search import ButtonSearch
from common.analysis.routes.ground import Target
from common.analysis.routes.leaps import Leaper
from common.analysis.routes.legs import Leg, Ticks, prove, rides
from common.measures import SUBPIXELS, grown, overlap
from common.platformer.buttons import Buttons
from common.platformer.progress import NEVER
from common.platformer.state import StageState, Stance

_FINE_SEARCHES = 6  # For one target. A ledge just out of reach has dozens of hopeful corridors.
_VAIN_USES = 3  # Times that he gets to a link from one height in vain, before it is given up.
_LIFTS_APART = 240 * SUBPIXELS
_JUMP_COST = 20  # ticks: a route walks where it can.

Place = Hashable
"""A `Target`, the use of a link, or a point in the air or along a ride."""


@dataclass(frozen=True, slots=True, eq=False)
class Arrival:
    """The very state in which the hero got somewhere, so that the legs of a route join exactly."""

    place: Place
    state: StageState
    gains: Gains
    source: "Arrival | None" = None
    leg: Leg = Leg(None)  # noqa: RUF009 (a tuple)
    inputs: Sequence[Buttons] = ()
    needs_double_jump: bool = False
    is_after_errand: bool = False
    """He has gone out of his way to open something."""
    behind: int | None = None
    """The id of the last door or block that had to open for him to get here."""
    round_time: int = 0
    """Of the lift that he is on."""

    @property
    def stretch(self) -> Target | None:
        return self.place if isinstance(self.place, Target) and self.place.columns else None

    def chain(self) -> list["Arrival"]:
        """From the start to this."""
        chain = [self]
        while source := chain[-1].source:
            chain.append(source)
        return chain[::-1]


class Attempt(NamedTuple):
    source: Arrival
    leg: Leg
    place: Place
    open_nearby: frozenset[int]
    thorough: bool = False

    @property
    def is_wait(self) -> bool:
        """He is on the floor that is to give way, and has no leap to make."""
        return bool(self.source.stretch and self.leg.link and self.leg.link.is_underfoot)


class Explorer:
    """All that needs no errand is found first. Then he goes on from the best that he has opened."""

    def __init__(self, atlas: Atlas, budget: int, *, graded: bool = True) -> None:
        """If `graded`, one jump is tried everywhere, and with care, before any ledge is said to need two."""
        self.atlas, self._graded = atlas, graded
        self._leaper = Leaper(atlas.airways(StageState._field_defaults["progress"]), budget)
        self._prove = atlas.memory.prove if atlas.memory else prove
        self.arrivals: dict[Place, list[Arrival]] = {}
        self.proved_into: dict[Place, dict[Place, None]] = defaultdict(dict)
        self.hinted_into: dict[Place, list[Attempt]] = defaultdict(list)
        self.ways_back: list[Arrival] = []
        """Legs to known places, which the search for traps has proved."""
        self.not_left: set[Arrival] = set()
        """A caller adds an arrival as it comes, if the search is not to go on from there."""
        self._attempts: list[tuple[tuple[int, ...], Attempt]] = []
        self._failed: set[tuple[object, ...]] = set()
        self._worked: set[tuple[object, ...]] = set()
        self._fine_searches: Counter[tuple[object, ...]] = Counter()
        self._vain_uses: Counter[tuple[object, ...]] = Counter()
        self._order = count()

    def spread(self, start: StageState, goals: Sequence[Target] = ()) -> Iterator[Arrival]:
        """Each new arrival. If no goal is among them, the buttons themselves are searched."""
        yield from self._settle(Arrival(self.place_of(start), start, self.atlas.gains(start.progress)))
        yield from self._drain()
        if goals and not any(goal in self.arrivals for goal in goals):
            yield from self._search_buttons(goals)

    def attempt(self, attempt: Attempt) -> Ticks | None:
        """A failure stands for every state with the same things open nearby, unless time may be why.

        What has once worked is never given up.
        """
        source, leg, _, open_nearby, thorough = attempt
        bearing = leg.device and self.atlas.bearing_on(leg.device, source.state.progress)
        key = source.place, leg, open_nearby, thorough, bearing
        # A ladder that he cannot climb from its top may still be climbed from its foot.
        use = leg.device, leg.link, bearing, leg.corridor and leg.corridor.start.floor
        if key in self._failed or (self._vain_uses[use] >= _VAIN_USES and use not in self._worked):
            return None
        found = self._leaper.found
        self._leaper.airways = self.atlas.airways(source.state.progress)
        ticks = self._prove(leg, source.state, self._leaper, thorough=thorough, round_time=source.round_time)
        if ticks is not None:
            self._worked.update((key, use))
            return ticks
        if leg.link and leg.link.phase is None and self._leaper.found > found:
            self._vain_uses[use] += 1
        # A floor that he waits on is itself the timer.
        if (source.state.progress.due == NEVER or attempt.is_wait) and key not in self._worked:
            self._failed.add(key)
        return None

    def _drain(self) -> Iterator[Arrival]:
        while self._attempts:
            attempt = heappop(self._attempts)[1]
            source, leg, place, open_nearby, thorough = attempt
            if self._is_known(place, source.gains):
                continue
            if thorough and leg.corridor:
                key = place, leg.corridor.double, open_nearby, source.stretch is None
                self._fine_searches[key] += 1
                if self._fine_searches[key] > _FINE_SEARCHES:
                    continue
            ticks = self.attempt(attempt)
            if ticks is not None:
                yield from self._arrive(attempt, ticks)
            elif not (thorough or attempt.is_wait):
                self._plan(attempt._replace(thorough=True))

    def _arrive(self, attempt: Attempt, ticks: Ticks) -> Iterator[Arrival]:
        source, leg, place = attempt[:3]
        return self._use(attempt, ticks) if leg.link else self._settle(self.after(source, leg, ticks, place))

    def _use(self, attempt: Attempt, ticks: Ticks) -> Iterator[Arrival]:
        """Whatever a device does, he goes on from the state that it really leaves him in."""
        source, leg, use = attempt[:3]
        assert leg.link
        used = self.after(source, leg, ticks)
        self.arrivals.setdefault(use, []).append(Arrival(use, used.state, source.gains, source))
        self.proved_into[use][source.place] = self.proved_into[used.place][use] = None
        yield from self._settle(used)
        for stop in self.stops(used):
            yield from self._settle(stop)

    def stops(self, used: Arrival) -> Iterator[Arrival]:
        """Each place where he might get off the device that he has just used."""
        _, device, link, _ = used.leg
        for parts in rides(link, used.state, self._leaper) if link else ():
            stop = used
            for part in parts:
                yield (
                    stop := self.after(stop, Leg(None, device, link, tuple(it.buttons for it in part)), part)
                )

    def _search_buttons(self, goals: Sequence[Target]) -> Iterator[Arrival]:
        memory, known = self.atlas.memory, self._all_known()
        if memory and memory.is_fruitless(goals, known):
            return
        search = ButtonSearch[Arrival](self.atlas.stage, goals)

        def new_place(state: StageState) -> Place | None:
            if goal := next((it for it in goals if it.holds(state.motion)), None):
                return goal
            place = self.place_of(state) if state.motion.grounded and state.stance is Stance.FREE else None
            is_new = isinstance(place, Target) and not self._is_known(place, self.atlas.gains(state.progress))
            return place if is_new else None

        for arrivals in self.arrivals.values():
            if arrivals[-1].stretch or not arrivals[-1].source:
                search.add(arrivals[-1], arrivals[-1].state)
        for source, ticks in search.finds(lambda state: new_place(state) is not None):
            leg = Leg(None, holds=tuple(it.buttons for it in ticks))
            for arrival in (
                *self._settle(self.after(source, leg, ticks, new_place(ticks[-1]))),
                *self._drain(),
            ):
                search.add(arrival, arrival.state)
                yield arrival
            if any(goal in self.arrivals for goal in goals):
                return
        if memory and search.xs and known == self._all_known():
            memory.note_fruitless(goals, known, search.xs, self.atlas.ground)

    def _all_known(self) -> list[object]:
        return [(it.place, it.gains, it.state) for arrivals in self.arrivals.values() for it in arrivals]

    def after(self, source: Arrival, leg: Leg, ticks: Ticks, place: Place | None = None) -> Arrival:
        state = ticks[-1] if ticks else source.state
        gains = source.gains if state.progress is source.state.progress else self.atlas.gains(state.progress)
        place = self.place_of(state) if place is None else place
        is_walk = leg.corridor and leg.corridor.is_walk
        double = source.needs_double_jump if is_walk or not leg.corridor else False
        known = self.arrivals.get(place)
        behind = known[0].behind if known else self._barrier_passed(source, leg, ticks)
        return Arrival(
            place,
            state,
            gains,
            source,
            leg,
            [it.buttons for it in ticks],
            double or any(it.motion.jumped == 2 for it in ticks),
            source.is_after_errand or bool(leg.device and not leg.device.MOVES_HERO),
            behind,
            leg.link.duration if leg.link and state.stance is Stance.RIDING else 0,
        )

    def _barrier_passed(self, source: Arrival, leg: Leg, ticks: Ticks) -> int | None:
        stage, progress = self.atlas.stage, (ticks[-1] if ticks else source.state).progress
        if leg.device and leg.device.signal in progress.on:
            return leg.device.id
        opened = self.atlas.lasting_open(progress) | self.atlas.lasting_open(source.state.progress)
        for state in ticks[::-1] if opened else ():
            x, y = state.motion[:2]
            for device in stage.nearby.near(x, y):
                if device.id in opened and overlap(device.box, stage.physics.body(x, y)):
                    return device.id
        return source.behind

    def place_of(self, state: StageState) -> Place:
        motion, ground = state.motion, self.atlas.airways(state.progress).ground
        if (
            motion.grounded
            and state.stance is Stance.FREE
            and (under := ground.stretch_under(motion.x, motion.y))
        ):
            return under
        # When he is there matters only where he may change from one lift to another.
        near = grown((motion.x, motion.y) * 2, _LIFTS_APART)
        is_timed = (
            state.stance is Stance.RIDING
            and sum(it.id in self.atlas.timed for it in self.atlas.stage.everywhere.within(near)) > 1
        )
        size = ground.cell * (2 if state.stance is Stance.RIDING else 1)
        return motion.x // size, motion.y // size, state.stance, is_timed and state.tick

    def _is_known(self, place: Place, gains: Gains) -> bool:
        arrivals = self.arrivals.get(place)
        if not arrivals:
            return False
        return place in self.atlas.things or any(it.gains.covers(gains) for it in reversed(arrivals))

    def _settle(self, arrival: Arrival) -> Iterator[Arrival]:
        place = arrival.place
        if arrival.source:
            self.proved_into[place][arrival.source.place] = None
        if self._is_known(place, arrival.gains):
            return
        self.arrivals.setdefault(place, []).append(arrival)
        yield arrival
        if place not in self.atlas.things and arrival not in self.not_left:
            self._look_round(arrival)

    def _look_round(self, source: Arrival) -> None:
        for attempt in self.ways_from(source):
            self.hinted_into[attempt.place].append(attempt)
            if attempt.place != self.atlas.ground.void and not self._is_known(attempt.place, source.gains):
                self._plan(attempt)

    def ways_from(self, source: Arrival) -> Iterator[Attempt]:
        """All that is worth trying next."""
        atlas, stretch, state = self.atlas, source.stretch, source.state
        corridors, open_nearby = (
            atlas.from_ground(stretch, state.progress) if stretch else atlas.from_air(state)
        )
        self._leaper.spend(len(corridors))
        for corridor in corridors:
            target = corridor.target
            ways: list[tuple[Leg, Place]] = []
            if target.columns or target in atlas.things or target not in atlas.links:
                ways.append((Leg(corridor), target))
            for device, link in atlas.links.get(target, ()):
                if link.is_underfoot and atlas.ledge_of(link, state.progress) not in (None, stretch):
                    continue
                if (stretch or device is not source.leg.device) and device.delay(link, state) is not None:
                    ways.append((Leg(corridor, device, link), (device.id, link.is_separate and link)))
            for leg, place in ways:
                yield Attempt(source, leg, place, open_nearby)

    def _plan(self, attempt: Attempt) -> None:
        source, (corridor, device, *_), _, _, thorough = attempt
        assert corridor
        state = source.state
        way = abs(state.motion.x - corridor.way_in) + abs(corridor.way_in - corridor.aim)
        tick = state.tick + way // self.atlas.stage.physics.run_speed + _JUMP_COST * len(corridor.gates)
        is_errand = bool(device and not device.MOVES_HERO)
        phase = int(source.is_after_errand or is_errand)
        if state.progress.due != NEVER or (is_errand and not thorough):
            rank = 4 * thorough  # Against the clock, the soonest is the best.
        elif self._graded and corridor.target.columns:
            rank = 2 * corridor.double + thorough
        else:  # Only ground has a footing to get right, so the rest leaves its costly tries until last.
            rank = corridor.double + 4 * thorough
        # Once errands have begun, careful tries wait until there is nothing left to open.
        phase += 2 * (thorough and (phase or not self._graded))
        heappush(self._attempts, ((phase, -len(source.gains.facts), rank, tick, next(self._order)), attempt))
