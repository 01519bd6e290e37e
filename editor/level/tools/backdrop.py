"""Dragging the image layer that is chosen in Layers."""

from common.tmx import ImageLayer
from editor.level.model.layer_targets import refusal
from editor.level.model.session import MapSession
from editor.level.tools.tool import Drag, MapPointer
from game.language import _


def movable_backdrop(session: MapSession, pointer: MapPointer) -> ImageLayer | None:
    layer = session.document.layer
    return layer if isinstance(layer, ImageLayer) and not (pointer.shift or refusal([layer])) else None


class MoveBackdrop(Drag):
    """Shift, pressed on the way, keeps it level or upright."""

    def __init__(self, session: MapSession, layer: ImageLayer, start: MapPointer) -> None:
        self._layer, self._start, self._offset = layer, start, layer.own_offset
        self._shift: tuple[int, int] | None = None
        session.document.select()
        self.gesture = self._gesture = session.document.begin(_("Move backdrop"))

    def move(self, pointer: MapPointer) -> None:
        if self._shift is None and not pointer.has_left(self._start):
            return
        across, down = (round(now - was) for now, was in zip(pointer.point, self._start.point, strict=True))
        if pointer.shift:
            across, down = (across, 0) if abs(across) > abs(down) else (0, down)
        if (across, down) != self._shift:
            self._shift, self.readout = (across, down), f"{across:+}, {down:+}"
            with self._gesture.edit(replace=True):
                self._layer.set_offset(self._offset[0] + across, self._offset[1] + down)
