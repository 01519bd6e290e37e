"""Corridors and proofs that outlive an edit. Each is just what working it out again would give."""

from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from copy import copy
from itertools import islice
from typing import Any, NamedTuple, Self, TypeVar

from common.analysis.routes.changes import Changes, changes_between
from common.analysis.routes.corridors import Airways, Corridor
from common.analysis.routes.ground import ENDLESS, Ground, Stretch, Target
from common.analysis.routes.leaps import Leaper
from common.analysis.routes.legs import Leg, Ticks, prove
from common.platformer.buttons import Buttons
from common.platformer.stage import Stage
from common.platformer.state import StageState
from common.platformer.step import advance

_MOST_KEYS = 30_000
_MOST_FOR_A_KEY = 16


class Outlook(NamedTuple):
    """The corridors from one place. They depend on nothing beyond `left` and `right`."""

    corridors: list[Corridor]
    nearby: frozenset[int]
    """The barriers that could make a difference to them."""
    open_nearby: frozenset[int]
    left: int
    right: int
    visited: int

    @classmethod
    def of(
        cls, origin: Stretch | StageState, airways: Airways, things: Mapping[int, Sequence[Target]]
    ) -> Self:
        ground, visited = airways.ground, airways.visited
        if isinstance(origin, StageState):
            corridors = airways.from_air(origin.motion, things, origin.stance)
        else:
            corridors = airways.from_ground(origin, things)
        nearby = ground.barriers_between(*airways.columns_seen)
        extent = ground.extent_of(*airways.columns_seen)
        return cls(corridors, nearby, ground.terrain.open & nearby, *extent, airways.visited - visited)


class _Proof(NamedTuple):
    start: StageState | None
    """`None` if no device is near, so that only his motion matters."""
    inputs: list[Buttons] | None
    """`None` if the leg failed."""
    left: int
    right: int
    steps: int
    leaps: int


class _Fruitless(NamedTuple):
    """A search of the buttons themselves that found nothing."""

    known: object
    left: int
    right: int


_E = TypeVar("_E")


class Memory:
    """Give the same one to the search of each version of a map, and only what an edit touched is redone.

    What it recalls is charged to the search's budget, so the result is that of a search without it.
    To try many edits of one map, give each a `copy`.
    """

    def __init__(self) -> None:
        self._about: tuple[Stage, frozenset[Target]] | None = None
        self._outlooks: dict[Hashable, tuple[Outlook, ...]] = {}
        self._proofs: dict[Hashable, tuple[_Proof, ...]] = {}
        self._fruitless: dict[Hashable, tuple[_Fruitless, ...]] = {}

    def copy(self) -> Self:
        twin = copy(self)
        twin._outlooks, twin._proofs = dict(self._outlooks), dict(self._proofs)
        twin._fruitless = dict(self._fruitless)
        return twin

    def turn_to(self, stage: Stage, things: Iterable[Target]) -> None:
        """Forgets all that may be untrue of this stage."""
        about = stage, frozenset(things)
        changes = self._about and changes_between(*self._about, *about)
        for entries in self._outlooks, self._proofs, self._fruitless:
            _forget(entries, changes)
        self._about = about

    def outlook(
        self, origin: Stretch | StageState, airways: Airways, things: Mapping[int, Sequence[Target]]
    ) -> Outlook:
        key = (origin.motion, origin.stance) if isinstance(origin, StageState) else origin
        for it in _recall(self._outlooks, key):
            if airways.ground.terrain.open & it.nearby == it.open_nearby:
                airways.visited += it.visited
                return it
        return _keep(self._outlooks, key, Outlook.of(origin, airways, things))

    def prove(
        self, leg: Leg, state: StageState, leaper: Leaper, *, thorough: bool, round_time: int = 0
    ) -> Ticks | None:
        """As `legs.prove`."""
        (corridor, device, link, holds), stage = leg, leaper.stage
        key = corridor, device and device.id, link, holds, state.motion, state.stance, thorough, round_time
        for it in _recall(self._proofs, key):
            if it.start is None or it.start == state:
                leaper.spend(it.steps)
                leaper.found += it.leaps
                if it.inputs is None:
                    return None
                return [state := advance(state, buttons, stage) for buttons in it.inputs]
        steps, leaps = leaper.steps, leaper.found
        leaper.extent = device.area[::2] if device else (state.motion.x, state.motion.x)
        leaper.cover(state.motion.x, state.motion.x)
        ticks = prove(leg, state, leaper, thorough=thorough, round_time=round_time)
        left, right = leaper.extent[0] - stage.margin, leaper.extent[1] + stage.margin
        start = state if stage.everywhere.within((left, -ENDLESS, right, ENDLESS)) else None
        inputs = None if ticks is None else [it.buttons for it in ticks]
        _keep(
            self._proofs, key, _Proof(start, inputs, left, right, leaper.steps - steps, leaper.found - leaps)
        )
        return ticks

    def is_fruitless(self, goals: Sequence[Target], known: object) -> bool:
        """Whether the buttons were searched in vain, from all that is `known` now."""
        return any(it.known == known for it in self._fruitless.get(tuple(goals), ()))

    def note_fruitless(
        self, goals: Sequence[Target], known: object, xs: Collection[int], ground: Ground
    ) -> None:
        first, last = min(xs) - ground.stage.margin, max(xs) + ground.stage.margin
        extent = ground.extent_of(first // ground.cell, last // ground.cell)
        self._fruitless = {tuple(goals): (_Fruitless(known, *extent),)}


def _recall(entries: dict[Hashable, tuple[_E, ...]], key: Hashable) -> tuple[_E, ...]:
    """The key moves to the end, so that those longest unused are the first to be forgotten."""
    if found := entries.pop(key, ()):
        entries[key] = found
    return found


def _keep(entries: dict[Hashable, tuple[_E, ...]], key: Hashable, entry: _E) -> _E:
    entries[key] = (entry, *entries.get(key, ())[: _MOST_FOR_A_KEY - 1])
    return entry


def _forget(entries: dict[Hashable, tuple[Any, ...]], changes: Changes | None) -> None:
    """What the changes touch, and the oldest beyond the limit."""
    if changes is None:
        entries.clear()
        return
    for key in list(islice(entries, max(len(entries) - _MOST_KEYS, 0))):
        del entries[key]
    for key, known in list(entries.items()):
        kept = [it for it in known if not changes.lie_between(it.left, it.right)]
        if not kept:
            del entries[key]
        elif len(kept) < len(known):
            entries[key] = tuple(kept)
