"""The ground and the corridors of a stage, for each way that its doors and blocks can stand."""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from common.analysis.routes.corridors import Airways, Corridor
from common.analysis.routes.ground import Ground, Stretch, Target
from common.analysis.routes.memory import Memory, Outlook
from common.platformer.device import Device, Link
from common.platformer.progress import Progress
from common.platformer.stage import Stage
from common.platformer.state import StageState, Stance
from common.platformer.surface import Surface


class Gains(NamedTuple):
    """The part of a stage's progress that decides where the hero can go."""

    facts: frozenset[int | str] = frozenset()
    """The devices used up that open a way, and the signals that are on and are obeyed."""
    spent: frozenset[int] = frozenset()
    """The doors that he has spent a key on."""
    has_no_choice_left: bool = True
    """No door is left to spend one on."""

    def covers(self, other: "Gains") -> bool:
        """Whether he is taken to be no worse off. That overlooks a floor that is broken and then missed."""
        return self is other or (
            self.facts >= other.facts and (self.spent == other.spent or self.has_no_choice_left)
        )


class Outlet(NamedTuple):
    """The corridors from a stretch, or from a point in the air."""

    corridors: list[Corridor]
    open_nearby: frozenset[int]
    """The open barriers that made a difference to them."""


class Atlas:
    """It remembers geometry only, so searches may share it and none depends on another."""

    def __init__(self, stage: Stage, things: Iterable[Target], memory: Memory | None = None) -> None:
        """With a `memory` of another version of the stage, what still holds is not worked out again."""
        self.stage = stage = stage.without_enemies()
        devices = stage.devices.values()
        self._obeyed = frozenset(it.signal for it in devices if it.signal and (it.pieces or it.MOVES_HERO))
        self._locks = frozenset(it.id for it in devices if it.needs)
        needed = {it.needs for it in devices if it.needs}
        self._openers = frozenset(
            it.id for it in devices if it.OPENS_WAY or it.sends in self._obeyed or it.gives in needed
        )
        self.blocks = frozenset(it.id for it in devices if it.OPENS_WAY and not (it.needs or it.signal))
        self.things = frozenset(things)
        self.links: dict[Target, list[tuple[Device, Link]]] = {}
        barriers = frozenset(it.barrier for it in stage.terrain.pieces if it.barrier is not None)
        lasting = stage.terrain.opening(barriers)
        for device in (it for it in devices if it.MOVES_HERO or it.id in self._openers):
            for link in (it for it in device.links() if not (it.room and lasting.blocks(it.room))):
                self.links.setdefault(Target(*link.feet), []).append((device, link))
        self.timed = {it.id for links in self.links.values() for it, link in links if link.phase is not None}
        """The devices that come and go."""
        self._base = Airways(Ground(stage.terrain, stage.physics, stage))
        self.ground = self._base.ground
        self._filed = self.ground.by_column((*things, *(it for it in self.links if it not in self.things)))
        self._airways = {frozenset[int](): self._base}
        self._outlets: dict[Hashable, list[Outlook]] = {}
        self._paid: set[Hashable] = set()
        self._gains: dict[Gains, Gains] = {}
        self.memory = memory
        self._outlook = memory.outlook if memory else Outlook.of
        if memory:
            memory.turn_to(stage, (*self.things, *self.links))

    def gains(self, progress: Progress) -> Gains:
        spent = progress.done & self._locks
        gains = Gains(
            (progress.done & self._openers) | (progress.on & self._obeyed), spent, spent == self._locks
        )
        return self._gains.setdefault(gains, gains)

    def is_opener(self, device: Device) -> bool:
        """Whether using it is a gain."""
        return device.id in self._openers

    def bearing_on(self, device: Device, progress: Progress) -> Hashable:
        """What may decide whether a device works. Terrain that moves him minds no key and no far door."""
        if not (device.MOVES_HERO and isinstance(device, Surface)):
            return self.gains(progress)
        first, last = (x // self.ground.cell for x in device.box[::2])
        return self.lasting_open(progress) & self.ground.barriers_between(first, last)

    def lasting_open(self, progress: Progress) -> frozenset[int]:
        """What has crumbled comes back, so it is not counted."""
        return progress.open & self._openers

    def airways(self, progress: Progress) -> Airways:
        barriers = self.lasting_open(progress)
        if barriers not in self._airways:
            self._airways[barriers] = self._base.over(self.ground.opening(barriers))
        return self._airways[barriers]

    def ledge_of(self, link: Link, progress: Progress) -> Stretch | None:
        left, _, right, floor = link.feet
        return self.airways(progress).ground.stretch_under((left + right) // 2, floor)

    def clear_costs(self) -> None:
        """The next search is charged for the spans that it needs, whatever earlier ones looked at."""
        self._paid.clear()
        for airways in self._airways.values():
            airways.visited = 0

    def from_ground(self, stretch: Stretch, progress: Progress) -> Outlet:
        return self._outlet(stretch, stretch, progress)

    def from_air(self, state: StageState) -> Outlet:
        (x, y, _, vy), ground = state.motion[:4], self.airways(state.progress).ground
        launch = vy if state.stance is Stance.LAUNCHED else None
        return self._outlet((x // ground.cell, y, launch, *ground.spans_round(x, y)), state, state.progress)

    def _outlet(self, key: Hashable, origin: Stretch | StageState, progress: Progress) -> Outlet:
        """Origins with the same `key` have the same corridors."""
        barriers, airways = self.lasting_open(progress), self.airways(progress)
        known = self._outlets.setdefault(key, [])
        outlook = next((it for it in known if barriers & it.nearby == it.open_nearby), None)
        if outlook is None:
            known.append(outlook := self._outlook(origin, airways, self._filed))
        elif (key, outlook.open_nearby) not in self._paid:
            airways.visited += outlook.visited
        self._paid.add((key, outlook.open_nearby))
        return Outlet(outlook.corridors, outlook.open_nearby)
