"""The one model that every panel reads: a project, its tables and its open maps."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from common.analysis.predictions.targets.subjects import Subject, subjects_of
from common.errors import InputError
from common.files import read_bytes
from common.level import Level
from common.project import Project
from common.target_table import TargetRow
from common.text import msg
from common.tmx import TmxMap
from editor.documents import BalanceDocument, CampaignDocument, Document, MapDocument, ScenesDocument
from editor.documents.row_change import Applied, changes_in, renames_between, untraced
from editor.documents.targets_document import TargetsDocument
from editor.documents.tileset_document import TilesetDocument
from editor.documents.tileset_files import can_follow, followed
from game.render.skin import Skin
from game.render.sprites import Sprites


@dataclass(frozen=True, slots=True)
class RemovedMap:
    stored: bytes | None
    """Its file, if it has one."""
    renamed: str = ""
    """The name that it goes by now, if it was not deleted."""


class Workspace(QObject):
    map_opened = Signal(object)
    map_closed = Signal(object)
    tileset_opened = Signal(object)
    current_changed = Signal(object)
    """With the `MapDocument` on show, or `None`."""
    moved = Signal()
    """`project` is now a copy of the template, or of a project whose folder has gone."""
    changed = Signal()
    """Anything in any document, or on disk."""
    files_changed = Signal()
    """Another program has changed a file, so whatever was read from disk is in doubt."""
    art_changed = Signal()
    """`sprites` and `skin` are new."""
    revealed = Signal(object, object)
    """A `MapDocument`, and the position in map pixels that its canvas should bring into view."""
    saving = Signal()
    """Just before files are written."""
    saved = Signal()
    told = Signal(str)
    """A line for the status bar."""

    def __init__(self, project: Project, *, is_template: bool = False) -> None:
        super().__init__()
        self.project = project
        self.is_template = is_template
        """Nothing is written to a template: the first Save moves the workspace to a copy of it."""
        self.balance = BalanceDocument(project.balance_file)
        self.campaign = CampaignDocument(project.campaign_file)
        self.scenes = ScenesDocument(project.scenes_file)
        self.targets = TargetsDocument(project.targets_file, self.balance)
        self.maps: list[MapDocument] = []
        self.removed_maps: dict[str, RemovedMap] = {}
        """Those that are deleted or renamed, by their names under `levels/`. Save removes their files."""
        self.tilesets: list[TilesetDocument] = []
        self.current: MapDocument | None = None
        self.skin: Skin | None = None
        self.sprites = Sprites(project)
        self._closed: dict[Path, MapDocument | InputError] = {}
        """Only a cache: each is its file, with the table's unsaved row changes made in it."""
        self._stored_applied: dict[Path, Applied] = {}
        self.balance.changed.connect(self._follow_rows)
        self.campaign.changed.connect(self._follow_campaign)
        for table in (self.balance, self.campaign, self.scenes, self.targets):
            table.changed.connect(self.changed)

    @property
    def documents(self) -> list[Document]:
        return [*self.maps, *self.tilesets, self.balance, self.campaign, self.scenes, self.targets]

    def unsaved(self) -> list[Document]:
        """All that Save writes, with the closed maps that a renamed or deleted row changes."""
        changes = self.balance.row_changes
        stored = (self.balance.saved_row_changes, *map(changes_in, self._stored_applied.values()))
        closed: dict[Path, Document] = {}
        for path in self.every_map() if any(it != changes for it in stored) else ():
            with suppress(InputError):  # The dialog said that it would stay as it is.
                if (document := self.map_document(path)) not in self.maps:
                    closed[path] = document
        return [it for it in (*self.documents, *closed.values()) if it.modified]

    def unsaved_tilesets(self) -> dict[Path, bytes]:
        """The files whose tiles name a row that has been renamed since the last save."""
        files = {}
        renames = renames_between(self.balance.saved_row_changes, self.balance.row_changes)
        for path in self.tileset_paths() if any(it.tile_properties for it in renames) else ():
            with suppress(InputError):
                if (stored := read_bytes(path)) != (data := self.tileset_data(stored, path)):
                    files[path] = data
        return files

    def tileset_data(self, stored: bytes, path: Path) -> bytes:
        """A tileset's file as it stands in the editor."""
        if document := next((it for it in self.tilesets if it.path == path.resolve()), None):
            return document.to_bytes()
        saved, now = self.balance.saved_row_changes, self.balance.row_changes
        return (
            followed(stored, path, saved, now) if saved != now and can_follow(self.project, path) else stored
        )

    def tileset_document(self, path: Path) -> TilesetDocument:
        """To edit a TSX file of the project. Raises `InputError` if it cannot be read."""
        document = next((it for it in self.tilesets if it.path == path.resolve()), None)
        if document is None:
            self.tilesets.append(document := TilesetDocument(path.resolve(), self.balance))
            document.changed.connect(self._follow_tilesets)
            self.tileset_opened.emit(document)
        return document

    def tileset_paths(self) -> list[Path]:
        """The project's own, and any other that a map uses."""
        paths = [*self.project.assets.rglob("[!.]*.tsx"), *self.project.levels.rglob("[!.]*.tsx")]
        for path in self.every_map():
            with suppress(InputError):
                paths += [it.path for it in self.map_document(path).tmx.tilesets_in_use() if it.path]
        return sorted(set(paths))

    def mark_saved(self, written: Mapping[Document, bytes]) -> None:
        """All that was `unsaved` is on disk."""
        changes = self.balance.saved_row_changes = self.balance.row_changes
        self._stored_applied = {
            path: it for path, it in self._stored_applied.items() if changes_in(it) == changes
        }
        for it in (*self._closed.values(), *self.maps):
            if isinstance(it, MapDocument) and changes_in(it.applied) == changes:
                it.stored_applied = self._stored_applied[it.path.resolve()] = it.applied
        for document, data in written.items():
            document.mark_saved(data)
        for tileset in self.tilesets:  # Even one with no edits is written, if it names a renamed row.
            tileset.stored = tileset.to_bytes()
        self.balance.status_changed.emit()
        self.saved.emit()

    def every_map(self) -> list[Path]:
        """`map_paths`, and the stages and open maps that lie outside the project."""
        stages = (self.project.levels / it.map for it in self.campaign.table.stages.values())
        others = (*filter(Path.is_file, stages), *(it.path for it in self.maps))
        return list(dict.fromkeys([*self.map_paths(), *map(Path.resolve, others)]))

    def map_paths(self) -> list[Path]:
        """Every map of the project, on disk or only open."""
        unsaved = (it.path for it in self.maps if it.path.is_relative_to(self.project.levels))
        return sorted({*(path.resolve() for path in self.project.maps()), *unsaved} - self._removed_paths())

    def taken_map_paths(self) -> set[Path]:
        """Those that a new map may not have."""
        return {*self.map_paths(), *self._removed_paths()}

    def find_map(self, path: Path) -> MapDocument | None:
        path = path.resolve()
        return next((it for it in self.maps if it.path.resolve() == path), None)

    def open_map(self, path: Path, *, show: bool = True) -> MapDocument:
        """Raises `InputError` if the map cannot be read."""
        document = self.find_map(path) or self._add(self._read(path))
        if show:
            self.set_current(document)
        return document

    def add_map(self, tmx: TmxMap, stored: bytes | None = None) -> MapDocument:
        """Open a map that is in memory. With nothing `stored` it is new, and so unsaved."""
        document = MapDocument(tmx, stored, untraced(self.balance.row_changes), self.tileset_data)
        document.stored_applied = self._applied_on_disk(tmx.path)
        return self._add(document)

    def _add(self, document: MapDocument) -> MapDocument:
        self._closed.pop(document.path.resolve(), None)
        document.changed.connect(self.changed)
        self.maps.append(document)
        self.map_opened.emit(document)
        self.changed.emit()
        return document

    def close_map(self, document: MapDocument) -> None:
        """Unsaved edits are dropped: asking first is the window's job."""
        document.forget_history()
        self._stored_applied[document.path.resolve()] = document.stored_applied
        index = self.maps.index(document)
        self.maps.remove(document)
        if document is self.current:
            self.set_current(self.maps[min(index, len(self.maps) - 1)] if self.maps else None)
        self.map_closed.emit(document)
        self._closed.clear()
        self.changed.emit()

    def set_current(self, document: MapDocument | None) -> None:
        if document is not self.current:
            if self.current:
                self.current.finish_gesture()
            self.current = document
            self.current_changed.emit(document)

    def level(self, path: Path) -> Level:
        """Any map as it stands, unsaved edits included. Raises `InputError` if it cannot be read."""
        return self.read_map(path)[1]

    def read_map(self, path: Path) -> tuple[TmxMap, Level]:
        """As `level`, with the map itself, which is for reading only."""
        document = self.map_document(path)
        return document.tmx, document.level

    def map_document(self, path: Path) -> MapDocument:
        """Open or not. One that is not is for reading only."""
        if document := self.find_map(path):
            return document
        if path not in self._closed:
            try:
                self._closed[path] = self._read(path)
            except InputError as error:
                self._closed[path] = error
        found = self._closed[path]
        if isinstance(found, InputError):
            raise found.with_traceback(None)
        found.follow(self.balance.row_changes)
        return found

    def subjects_of(self, targets: Iterable[TargetRow]) -> list[Subject | InputError]:
        """What they are measured in, unsaved edits included."""
        return subjects_of(targets, self.balance.table, self.campaign.table, self.project, self.level)

    def has_read(self, path: Path) -> bool:
        """Whether `level` would answer without going to the disk."""
        return path in self._closed or self.find_map(path) is not None

    def forget_files(self) -> None:
        self._closed.clear()
        self.files_changed.emit()
        self.changed.emit()

    def move_to(self, project: Project) -> None:
        """Carry on, history and all, in a copy of the project."""
        old_root, self.project, self.is_template = self.project.root, project, False
        self._stored_applied = {
            project.root / path.relative_to(old_root) if path.is_relative_to(old_root) else path: applied
            for path, applied in self._stored_applied.items()
        }
        self._closed.clear()
        self.balance.move_to(project.balance_file)
        self.campaign.move_to(project.campaign_file)
        self.scenes.move_to(project.scenes_file)
        self.targets.move_to(project.targets_file)
        for tileset in self.tilesets:
            tileset.move_to(project.root / tileset.path.relative_to(old_root))
        for document in self.maps:
            if document.path.is_relative_to(old_root):
                document.tmx.follow_copy(old_root, project.root)
                document.refresh()
                document.status_changed.emit()
        self.set_skin(self.skin)
        self.moved.emit()
        self.forget_files()

    def reveal(
        self, path: Path, object_id: int | None = None, position: tuple[int, int] | None = None
    ) -> None:
        """Show a map, select one of its objects, and bring a place into view."""
        document = self.open_map(path)
        if found := object_id and document.tmx.find_object(object_id):
            document.select([found])
            position = position or (round(found.feet[0]), round(found.feet[1]))
        if position:
            self.revealed.emit(document, position)

    def set_skin(self, skin: Skin | None) -> None:
        """Also reads the sprites again."""
        self.skin = skin
        self.sprites = Sprites(self.project, skin)
        self.art_changed.emit()

    def _removed_paths(self) -> set[Path]:
        return {self.project.levels / it for it in self.removed_maps}

    def _follow_campaign(self) -> None:
        if self.removed_maps and not self.campaign.undo_stack.count():  # A reload has dropped those steps.
            self.removed_maps.clear()
            self.forget_files()

    def _read(self, path: Path) -> MapDocument:
        if path.resolve() in self._removed_paths():
            raise InputError(path, msg("has been deleted or renamed in the editor"))
        data = read_bytes(path)
        # Links are followed no further than the folder, since a map's references start from there.
        tmx = TmxMap.parse(data, path.parent.resolve() / path.name)
        document = MapDocument(tmx, data, self._applied_on_disk(path), self.tileset_data)
        document.follow(self.balance.row_changes)
        return document

    def _applied_on_disk(self, path: Path) -> Applied:
        return self._stored_applied.get(path.resolve(), untraced(self.balance.saved_row_changes))

    def _follow_tilesets(self) -> None:
        for document in self.maps:
            document.tmx.reread_links()
            document.refresh()
        self.forget_files()

    def _follow_rows(self) -> None:
        for document in self.maps:
            document.follow(self.balance.row_changes)
