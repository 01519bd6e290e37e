"""The bars that drop across every way out of a room that has shut."""

from pygame import Surface

from common.measures import SUBPIXELS
from common.platformer.device import Look
from common.platformer.room import Room
from common.platformer.world import World
from game.render.looks import draw_look
from game.scene import Context
from game.scenes.platform.signals import Signals

GATE_SPRITE = "gate"
_DROP_TIME = 12


class Gates:
    def __init__(self, context: Context, world: World, signals: Signals) -> None:
        self._context, self._world, self._signals = context, world, signals
        self._room: Room | None = None
        self._cells: set[tuple[int, int]] = set()
        self._dropped = _DROP_TIME if world.shut_room else 0
        self.update()

    def update(self) -> None:
        room = self._world.shut_room
        if room and room is not self._room:
            self._room, self._cells = room, set(room.gate_cells(self._world.terrain))
        self._dropped = min(max(self._dropped + (1 if room else -1), 0), _DROP_TIME)

    def draw(self, surface: Surface, camera: tuple[int, int], tick: int) -> None:
        if not (self._dropped and self._room):
            return
        width, height = self._world.terrain.tile_size
        shown = height * self._dropped // _DROP_TIME
        x, y = self._context.sprites.animation(GATE_SPRITE, "idle").anchor
        view = surface.get_rect(topleft=camera)
        cells = [it for it in self._cells if view.colliderect(it[0] * width, it[1] * height, width, height)]
        for column, row in cells:
            left, top = column * width * SUBPIXELS, row * height * SUBPIXELS
            box = left, top, left + width * SUBPIXELS, top + shown * SUBPIXELS
            corner = left + x * SUBPIXELS, top + (y + shown - height) * SUBPIXELS
            draw_look(
                surface, self._context.sprites, Look(GATE_SPRITE, "idle", *corner, fill=box), camera, tick
            )
        owner = self._world.stage.devices.get(self._room.id)
        for column, row in cells if owner and owner.sends and self._dropped == _DROP_TIME else ():
            # At eye level on each gate, to show what opens with it.
            if owner and (column, row + 1) in self._cells and (column, row + 2) not in self._cells:
                centre = column * width + width // 2 - camera[0], row * height + height // 2 - camera[1]
                self._signals.draw_emblem(surface, owner.sends, centre)
