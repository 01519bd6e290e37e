"""Draws a stage's devices as they say that they look, with the emblems of their signals."""

from pygame import Surface

from common.districts import Districts
from common.measures import SUBPIXELS
from common.platformer.device import Device, Look
from common.platformer.world import World
from game.render.looks import draw_look, look_between, look_bounds, to_pixel
from game.scene import SCREEN, Context
from game.scenes.platform.signals import Signals

_OVERHANG = 128  # Pixels by which a picture may reach out of its device's box.
_EMBLEM_HEIGHT = 7


class DeviceRenderer:
    """Made anew whenever the world takes an edited map."""

    def __init__(self, context: Context, world: World, signals: Signals) -> None:
        self._context, self._world, self._signals = context, world, signals
        reach = (SCREEN[0] // 2 + _OVERHANG) * SUBPIXELS
        self._devices = Districts(((it.area, it) for it in world.layout.devices), world.terrain.bounds, reach)
        self.before_tick()

    def before_tick(self) -> None:
        self._state_was = self._world.state

    def draw(self, surface: Surface, camera: tuple[int, int], blend: float, tick: int) -> None:
        middle_x, middle_y = ((camera[axis] + SCREEN[axis] // 2) * SUBPIXELS for axis in (0, 1))
        for device in self._devices.near(middle_x, middle_y):
            looks = self._looks(device, blend)
            for look in looks:
                draw_look(surface, self._context.sprites, look, camera, tick)
            if looks and (signal := device.sends or device.signal):
                x, y = self._emblem_place(looks)
                self._signals.draw_emblem(surface, signal, (x - camera[0], y - camera[1]))

    def _looks(self, device: Device, blend: float) -> list[Look]:
        now, was = list(device.looks(self._world.state)), list(device.looks(self._state_was))
        if was == now or len(was) != len(now):
            return now
        return [look_between(*pair, blend) for pair in zip(was, now, strict=True)]

    def _emblem_place(self, looks: list[Look]) -> tuple[int, int]:
        """In the middle of what is spread over a box, clear of any sprite there. Else just above the foot."""
        boxes = [look_bounds(self._context.sprites, look) for look in looks if look.fill]
        if not boxes:
            return to_pixel(looks[0].x), to_pixel(looks[0].y) - _EMBLEM_HEIGHT
        x, y = boxes[0].unionall(boxes).center
        return x, y - (2 * _EMBLEM_HEIGHT if len(boxes) < len(looks) else 0)
