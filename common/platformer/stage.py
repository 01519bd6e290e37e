"""All of a platform stage that never changes: its terrain, its devices, and how the hero moves."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Self

from common.districts import Districts
from common.measures import Box
from common.platformer.device import Device
from common.platformer.movement import Motion, Physics
from common.platformer.progress import Progress
from common.platformer.state import StageState
from common.platformer.sword import Sword
from common.terrain import Terrain

_TERRAINS_KEPT = 256


class Stage:
    def __init__(
        self, terrain: Terrain, physics: Physics, sword: Sword | None = None, devices: Iterable[Device] = ()
    ) -> None:
        """`terrain` includes the devices' pieces, all shut."""
        self.terrain, self.physics, self.sword = terrain, physics, sword or Sword()
        self.devices = {device.id: device for device in devices}
        self.peaceful = False
        """There are no enemies, so what waits for them to die does not wait."""
        self.listeners: dict[str, list[Device]] = {}
        for device in self.devices.values():
            if device.signal:
                self.listeners.setdefault(device.signal, []).append(device)
        self.signals = tuple(dict.fromkeys(it.sends for it in self.devices.values() if it.sends))
        """Those that something sends, in the map's order."""
        reach = max(physics.half_width, physics.height, self.sword.reach, self.sword.above_feet)
        margin = reach + terrain.cell_height
        self.margin = margin + terrain.cell_width + max(physics.run_speed, physics.fall_speed)
        """Nothing further than this from his feet has a say in a tick."""
        self.nearby = self._filed((it for it in self.devices.values() if it.FELT), margin)
        self.everywhere = self._filed(self.devices.values(), 0)
        steering = [it for it in self.devices.values() if it.STEERS]
        step = max(physics.run_speed, physics.fall_speed)
        self.steering = self._filed(steering, margin + step) if steering else None
        updating = [it for it in self.devices.values() if it.UPDATES]
        self.updating = self._filed(updating, 0) if updating else None
        self._terrains: dict[tuple[frozenset[int], Box | None], Terrain] = {}

    def without_enemies(self) -> Self:
        twin = copy(self)
        twin.peaceful = True
        return twin

    def with_cooldown(self, cooldown: int) -> Self:
        """For a hero whose sword is that quick."""
        if cooldown == self.sword.cooldown:
            return self
        twin = copy(self)
        twin.sword = replace(self.sword, cooldown=cooldown)
        return twin

    def begin(self, motion: Motion, progress: Progress | None = None) -> StageState:
        return self.woken(StageState(motion, progress or Progress()))

    def woken(self, state: StageState) -> StageState:
        """With each barrier open or shut as the rest of `state` has it, and no sound made."""
        state = state.having(replace(state.progress, open=state.progress.open.intersection(self.devices)))
        for device in self.devices.values():
            state = device.wake(state)
        return state._replace(events=())

    def terrain_in(self, progress: Progress) -> Terrain:
        if not (progress.open or progress.shut):
            return self.terrain
        key = progress.open, progress.shut
        if key not in self._terrains:
            if len(self._terrains) > _TERRAINS_KEPT:
                self._terrains.clear()
            terrain = self.terrain.opening(progress.open)
            self._terrains[key] = terrain.shut(progress.shut) if progress.shut else terrain
        return self._terrains[key]

    def _filed(self, devices: Iterable[Device], margin: int) -> Districts[Device]:
        return Districts(((it.area, it) for it in devices), self.terrain.bounds, margin)
