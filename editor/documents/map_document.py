"""A map being edited.

Its content is its own undo steps, and on top of those whatever it takes to follow the rows that the table has
renamed or deleted since. That part is taken off and made again around each undo, so the two histories are
independent, and neither can take the other's work with it.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Signal

from common.level import Level, is_solid, mode_of
from common.tmx import Area, Change, Layer, MapObject, TmxMap
from common.tmx.links import Amend
from common.vocabulary import Mode
from editor.documents.document import Document
from editor.documents.row_change import Applied, RowChanges, bring_up_to_date, changes_in, way_between


class MapDocument(Document):
    touched = Signal(object)
    """Just before `changed`, with the `Touched` cells, objects or structure."""
    reloaded = Signal()
    """`tmx` is another object, or its tilesets and images have changed: drop whatever came from it."""
    selection_changed = Signal()
    layer_changed = Signal()

    def __init__(
        self, tmx: TmxMap, stored: bytes | None = None, applied: Applied = (), amend: Amend | None = None
    ) -> None:
        super().__init__(stored)
        self._amend = amend
        tmx.reread_links(amend)
        self.tmx = tmx
        self.applied = applied
        """The table's row changes that `tmx` has been through."""
        self.stored_applied = applied
        """The same for the file on disk."""
        self._stepped = applied
        """The same as of its last undo step. `_following` is the edit that leads from there to `applied`."""
        self._following: Change | None = None
        self._compared: tuple[int, bytes | None, bool] | None = None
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

    @property
    def modified(self) -> bool:
        if self.edited or changes_in(self.applied) == changes_in(self.stored_applied):
            return self.edited
        if not self._compared or self._compared[:2] != (self.tmx.revision, self.stored):
            self._compared = self.tmx.revision, self.stored, self.to_bytes() != self.stored
        return self._compared[2]

    def follow(self, changes: RowChanges) -> None:
        """Use the ids that the table has after `changes`."""
        if changes != changes_in(self.applied):
            self.finish_gesture()
            undone, new = way_between(changes_in(self.applied), changes)
            self._take_off_following()
            self._follow(changes)
            if any(it.tile_properties for it in (*undone, *new)):
                self.tmx.reread_links()
                self.refresh()
            if self.tmx.revision != self._announced:
                self._announce()
                self.status_changed.emit()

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

    def mark_saved(self, data: bytes) -> None:
        self.stored_applied = self.applied
        super().mark_saved(data)

    def load(self, data: bytes) -> None:
        self._load(data, self.applied)

    def reload(self, data: bytes) -> None:
        self._load(data, self.stored_applied)
        super().mark_saved(data)
        self.status_changed.emit()

    def _load(self, data: bytes, applied: Applied) -> None:
        tmx = TmxMap.parse(data, self.path)
        tmx.reread_links(self._amend)
        self.forget_history()
        selected = {it.id for it in self.selection}
        layer = self.layer and (self.layer.id, self.layer.name)
        self.tmx, self._stepped, self._compared = tmx, applied, None
        self._follow(changes_in(self.applied))
        self._announced = tmx.revision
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

    def _as_step(self, change: Change) -> "_MapStep":
        """It was made on top of the following, which from now on is part of it."""
        if self._following:
            self._following.extend(change)
        step = _MapStep(self, self._following or change, self._stepped, self.applied)
        self._stepped, self._following = self.applied, None
        return step

    def _take_off_following(self) -> None:
        if self._following:
            self._following.undo()

    def _follow(self, changes: RowChanges) -> None:
        with self.tmx.edit() as self._following:
            self.applied = bring_up_to_date(self.tmx, self._stepped, changes)

    def _turn(self, action: Callable[[], None], stepped: Applied) -> None:
        self._take_off_following()
        action()
        self._stepped = stepped
        self._follow(changes_in(self.applied))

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


@dataclass(frozen=True, slots=True)
class _MapStep:
    document: MapDocument
    change: Change
    before: Applied
    after: Applied

    def undo(self) -> None:
        self.document._turn(self.change.undo, self.before)

    def redo(self) -> None:
        self.document._turn(self.change.redo, self.after)
