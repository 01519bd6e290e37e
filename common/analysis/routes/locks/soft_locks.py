"""Finds the states that lead to no goal, and tells what the player did to get into each."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from common.analysis.routes.explorer import Arrival, Explorer, Place
from common.analysis.routes.ground import Stretch, Target
from common.analysis.routes.locks.dead_end import Cause, DeadEnd
from common.analysis.routes.locks.moves import Moves, cells_of, is_at_rest
from common.analysis.routes.locks.searches import Prospects, Wandering
from common.analysis.routes.traps import point_on
from common.limits import MAX_SOFT_LOCKS
from common.platformer.layout import Layout
from common.platformer.movement import standing
from common.platformer.progress import Progress

_EXACT_STATES = 600  # Shared among a map's stretches, so that a small map has every state searched.
_PLAYS_TRIED = 8  # For one soft lock.
_UNBURY_WITHIN = 12  # cells


class SoftLocks:
    def __init__(
        self, layout: Layout, explorer: Explorer, goals: Sequence[Target], traps: Sequence[Sequence[Stretch]]
    ) -> None:
        """`explorer` has finished its spread. With none of `goals` reached, there are only the `traps`."""
        self._layout, self._explorer, self._atlas, self._traps = layout, explorer, explorer.atlas, traps
        self._goals = [it for it in goals if it in explorer.arrivals]
        self._exact = max(
            _EXACT_STATES // max(sum(bool(it[0].stretch) for it in explorer.arrivals.values()), 1), 1
        )
        self._checkpoints = {self._atlas.ground.touching(it.box): it for it in layout.devices if it.RESTARTS}
        self._sound: dict[tuple[int, int], list[Arrival]] = {}

    def find(self) -> list[DeadEnd]:
        """Raises `OutOfBudget`."""
        explored = [it for arrivals in self._explorer.arrivals.values() for it in arrivals]
        if not self._goals:
            return self.traps()
        if not any(
            it.gains.facts for it in explored
        ):  # With one state, the traps are all the ground there is.
            return [*self._dead_checkpoints(explored), *self.traps()]
        wandering = Wandering(self._moves, self._checkpoints, self._exact, self._goals)
        states = [it for it in wandering.run(explored[0].chain()[0]) if not it.state.progress.won]
        at_rest = list(filter(is_at_rest, states))
        # The furthest on come first, since their answers serve for all that lead to them.
        for it in sorted(at_rest, key=lambda it: (len(it.gains.facts), it.state.tick), reverse=True):
            for cell in _cells(it) if self._prospects.leads_on(it) else ():
                self._sound.setdefault(cell, []).append(it)
        return [*self._locks(at_rest), *self._dead_checkpoints(states), *self.traps()]

    def traps(self) -> list[DeadEnd]:
        """But for those that he gets into only when he is already soft-locked."""
        found = []
        for stretch, *_ in self._traps:
            arrival = self._explorer.arrivals[stretch][0]
            if not any(map(self._is_mistake, arrival.chain())):
                played = self._moves.played(arrival) if arrival.state.progress.won else arrival
                found.append(DeadEnd.at(played or arrival, Cause.TRAP)._replace(position=point_on(stretch)))
        return found

    @cached_property
    def _moves(self) -> Moves:
        return Moves(self._explorer, self._goals)

    @cached_property
    def _prospects(self) -> Prospects:
        prospects = Prospects(self._moves, self._goals, self._exact)
        for goal in self._goals:
            prospects.note_way(self._explorer.arrivals[goal][0])
        return prospects

    def _locks(self, states: Sequence[Arrival]) -> Iterator[DeadEnd]:
        """One for each door, and for each other thing to blame in each region."""
        groups: list[tuple[tuple[Cause, int | None], set[Place], list[Arrival]]] = []
        for arrival, blame in self._first_mistakes(states):
            region = self._prospects.hopeless[arrival.place, arrival.gains]
            for other, places, members in groups:
                if other == blame and (blame[0] is Cause.WRONG_DOOR or not places.isdisjoint(region)):
                    places.update(region)
                    members.append(arrival)
                    break
            else:
                groups.append((blame, set(region), [arrival]))
        for blame, _, members in groups[:MAX_SOFT_LOCKS]:
            shortest = sorted(members, key=lambda it: len(it.chain()))[:_PLAYS_TRIED]
            # One that cannot be played rests on a recalled leg that does not hold there.
            if played := next(filter(None, map(self._moves.played, shortest)), None):
                yield DeadEnd.at(played, *blame)

    def _first_mistakes(
        self, states: Sequence[Arrival]
    ) -> Iterator[tuple[Arrival, tuple[Cause, int | None]]]:
        """Ground that is hopeless in every state is no mistake, so long as he can die there and restart."""
        dying = Prospects(self._moves, [self._atlas.ground.void], self._exact)
        trapped = {cell for trap in self._traps for stretch in trap for cell in cells_of(stretch)}
        lost: set[Arrival] = set()
        for it in filter(self._is_hopeless, states):
            if not lost.isdisjoint(it.chain()):
                continue
            if self._is_mistake(it):
                lost.add(it)
                yield it, self._blame(it)
            elif trapped.isdisjoint(_cells(it)) and not dying.leads_on(it):
                lost.add(it)
                yield it, (Cause.SHUT_IN, None)

    def _is_hopeless(self, arrival: Arrival) -> bool:
        key = arrival.place, arrival.gains
        return is_at_rest(arrival) and key in self._prospects.hopeless and key not in self._prospects.hopeful

    def _is_mistake(self, arrival: Arrival) -> bool:
        """He cannot finish, and in another state he could have from the same ground."""
        return any(it in self._sound for it in _cells(arrival)) and self._is_hopeless(arrival)

    def _blame(self, arrival: Arrival) -> tuple[Cause, int | None]:
        gains, devices = arrival.gains, self._atlas.stage.devices
        others = [it.gains for cell in _cells(arrival) for it in self._sound.get(cell, ())]
        last_sound = (it for it in reversed(arrival.chain()) if is_at_rest(it) and not self._is_hopeless(it))
        before = next(last_sound, arrival).gains
        if just_spent := gains.spent - before.spent:
            return Cause.WRONG_DOOR, min(just_spent)
        if harmful := [
            gains.facts - it.facts for it in others if it.facts < gains.facts and it.spent == gains.spent
        ]:
            return Cause.OPENED, self._thing_behind(min(harmful, key=len))
        if lacking := [
            it.facts - gains.facts for it in others if it.spent >= gains.spent and it.facts - gains.facts
        ]:
            return Cause.LEFT_BEHIND, self._thing_behind(min(lacking, key=len))
        spent = [door for it in others for door in gains.spent - it.spent if door in devices]
        return (Cause.WRONG_DOOR, min(spent)) if spent else (Cause.SHUT_IN, None)

    def _thing_behind(self, facts: frozenset[int | str]) -> int | None:
        """A key or a switch, rather than what it opens."""
        devices = (it for it in self._atlas.stage.devices.values() if it.id in facts or it.sends in facts)
        first = min(devices, key=lambda it: bool(it.pieces), default=None)
        return first.id if first else None

    def _dead_checkpoints(self, states: Sequence[Arrival]) -> Iterator[DeadEnd]:
        visits: dict[Place, list[Arrival]] = {}
        for it in states:
            if it.place in self._checkpoints:
                visits.setdefault(it.place, []).append(it)
        for target, checkpoint in self._checkpoints.items():
            saves = visits.get(target) or self._explorer.arrivals.get(target, [])
            dead = [it for it in saves if not self._prospects.leads_on(self._restart(it, checkpoint.id))]
            dead.sort(key=lambda it: len(it.chain()))
            played = next(filter(None, map(self._moves.played, dead[:_PLAYS_TRIED])), None)
            if dead and len(dead) == len(saves):
                shown = played or self._explorer.arrivals.get(target, [None])[0]
                yield from [DeadEnd.at(shown, Cause.CHECKPOINT, checkpoint.id)] if shown else ()
            elif played:
                yield DeadEnd.at(played, Cause.BAD_SAVE, checkpoint.id)

    def _restart(self, save: Arrival, checkpoint: int) -> Arrival:
        stage, device = self._atlas.stage, self._atlas.stage.devices[checkpoint]
        progress = self._layout.with_keepers_back(Progress.restored(save.state.progress.kept, checkpoint))
        state = stage.begin(save.state.motion._replace(x=device.x, y=device.y), progress)
        terrain = stage.terrain_in(state.progress)
        dx, dy = terrain.way_out(stage.physics.body(device.x, device.y), _UNBURY_WITHIN) or (0, 0)
        return self._moves.start(
            state._replace(motion=standing(device.x + dx, device.y + dy, terrain, stage.physics))
        )


def _cells(arrival: Arrival) -> list[tuple[int, int]]:
    return cells_of(arrival.stretch) if arrival.stretch else []
