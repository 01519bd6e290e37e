"""An open map."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from PySide6.QtCore import Signal

from common.level import Level, is_solid, mode_of
from common.tmx import Area, Change, Layer, MapObject, TmxMap
from common.vocabulary import Mode
from editor.documents.document import Document


class MapDocument(Document):
    touched = Signal(object)
    """Just before `changed`, with the `Touched` cells, objects or structure."""
    reloaded = Signal()
    """`tmx` is another object, or its tilesets and images have changed: drop whatever came from it."""
    selection_changed = Signal()
    layer_changed = Signal()

    def __init__(self, tmx: TmxMap, stored: bytes | None = None) -> None:
        super().__init__(stored)
        self.tmx = tmx
        self.selection: tuple[MapObject, ...] = ()
        self.selected_cells: Area | None = None
        self.layer: Layer | None = self._usual_layer()
        self._announced = tmx.revision
        self._level: tuple[int, Level] | None = None
        if stored is None:
            self.undo_stack.resetClean()

    @property
    def path(self) -> Path:
        return self.tmx.path

    @property
    def mode(self) -> Mode:
        return mode_of(self.tmx)

    @property
    def level(self) -> Level:
        """The map as the rules see it now. It costs a pass over the map, so keep it out of a drag."""
        if not self._level or self._level[0] != self.tmx.revision or self._level[1].path != self.path:
            self._level = self.tmx.revision, Level.of(self.tmx)
        return self._level[1]

    @contextmanager
    def edit(self, text: str) -> Iterator[TmxMap]:
        """One undo step called `text`. One that changes nothing, or raises, leaves no trace."""
        with self._step(text):
            yield self.tmx

    def select(self, objects: Iterable[MapObject] = (), cells: Area | None = None) -> None:
        selection = tuple(dict.fromkeys(objects))
        if (selection, cells) != (self.selection, self.selected_cells):
            self.selection, self.selected_cells = selection, cells
            self.selection_changed.emit()

    def set_layer(self, layer: Layer | None) -> None:
        if layer is not self.layer:
            self.layer = layer
            self.layer_changed.emit()

    def to_bytes(self) -> bytes:
        return self.tmx.to_bytes()

    def validate(self, data: bytes) -> None:
        TmxMap.parse(data, self.path)

    def load(self, data: bytes) -> None:
        tmx = TmxMap.parse(data, self.path)
        self.forget_history()
        selected = {it.id for it in self.selection}
        layer = self.layer and (self.layer.id, self.layer.name)
        self.tmx, self._announced = tmx, tmx.revision
        self.selection = tuple(it for it in tmx.objects if it.id in selected)
        self.layer = next((it for it in tmx.all_layers if (it.id, it.name) == layer), self._usual_layer())
        self.refresh()
        self.selection_changed.emit()
        self.layer_changed.emit()

    def refresh(self) -> None:
        """Have every view start again from `tmx`."""
        self._level = None
        self.reloaded.emit()
        self.changed.emit()

    def _record(self) -> AbstractContextManager[Change]:
        return self.tmx.edit()

    def _announce(self) -> None:
        touched = self.tmx.touched_since(self._announced)
        self._announced = self.tmx.revision
        if touched.objects or touched.structure:
            self.select((it for it in self.selection if it.layer), self.selected_cells)
        if touched.structure and self.layer not in self.tmx.all_layers:
            self.set_layer(self._usual_layer())
        self.touched.emit(touched)
        self.changed.emit()

    def _usual_layer(self) -> Layer | None:
        layers = self.tmx.tile_layers
        choices: list[Layer] = [*filter(is_solid, layers), *layers, *self.tmx.all_layers]
        return next(iter(choices), None)
