"""The one model that every panel reads: a project, its tables and its open maps."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from common.errors import InputError
from common.files import read_bytes
from common.level import Level
from common.project import Project
from common.tmx import TmxMap
from editor.documents import BalanceDocument, CampaignDocument, Document, MapDocument, joint_step
from game.render.skin import Skin
from game.render.sprites import Sprites


class Workspace(QObject):
    map_opened = Signal(object)
    map_closed = Signal(object)
    current_changed = Signal(object)
    """With the `MapDocument` on show, or `None`."""
    moved = Signal()
    """`project` is now a copy of the template."""
    changed = Signal()
    """Anything in any document, or on disk."""
    files_changed = Signal()
    """Another program has changed a file, so whatever was read from disk is in doubt."""
    art_changed = Signal()
    """`sprites` and `skin` are new."""
    revealed = Signal(object, object)
    """A `MapDocument`, and the position in map pixels that its canvas should bring into view."""
    told = Signal(str)
    """A line for the status bar."""

    def __init__(self, project: Project, *, is_template: bool = False) -> None:
        super().__init__()
        self.project = project
        self.is_template = is_template
        """Nothing is written to a template: the first Save moves the workspace to a copy of it."""
        self.balance = BalanceDocument(project.balance_file)
        self.campaign = CampaignDocument(project.campaign_file)
        self.maps: list[MapDocument] = []
        self.current: MapDocument | None = None
        self.skin: Skin | None = None
        self.sprites = Sprites(project)
        self._closed: dict[Path, tuple[TmxMap, Level] | InputError] = {}
        for table in (self.balance, self.campaign):
            table.changed.connect(self.changed)

    @property
    def documents(self) -> list[Document]:
        return [*self.maps, self.balance, self.campaign]

    def map_paths(self) -> list[Path]:
        """Every map of the project, on disk or only open."""
        unsaved = (it.path for it in self.maps if it.path.is_relative_to(self.project.levels))
        return sorted({*(path.resolve() for path in self.project.maps()), *unsaved})

    def find_map(self, path: Path) -> MapDocument | None:
        path = path.resolve()
        return next((it for it in self.maps if it.path.resolve() == path), None)

    def open_map(self, path: Path, *, show: bool = True) -> MapDocument:
        """Raises `InputError` if the map cannot be read."""
        document = self.find_map(path)
        if not document:
            data = read_bytes(path)
            # Links are followed no further than the folder, since a map's references start from there.
            document = self.add_map(TmxMap.parse(data, path.parent.resolve() / path.name), data)
        if show:
            self.set_current(document)
        return document

    def add_map(self, tmx: TmxMap, stored: bytes | None = None) -> MapDocument:
        """Open a map that is in memory. With nothing `stored` it is new, and so unsaved."""
        document = MapDocument(tmx, stored)
        document.changed.connect(self.changed)
        self.maps.append(document)
        self.map_opened.emit(document)
        self.changed.emit()
        return document

    def close_map(self, document: MapDocument) -> None:
        """Unsaved edits are dropped: asking first is the window's job."""
        document.forget_history()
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
        if document := self.find_map(path):
            return document.tmx, document.level
        if path not in self._closed:
            try:
                tmx = TmxMap.load(path)
                self._closed[path] = tmx, Level.of(tmx)
            except InputError as error:
                self._closed[path] = error
        found = self._closed[path]
        if isinstance(found, InputError):
            raise found.with_traceback(None)
        return found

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
        self.balance.move_to(project.balance_file)
        self.campaign.move_to(project.campaign_file)
        for document in self.maps:
            if document.path.is_relative_to(old_root):
                document.tmx.follow_copy(old_root, project.root)
                document.refresh()
                document.status_changed.emit()
        self.set_skin(self.skin)
        self.moved.emit()
        self.forget_files()

    def joint_step(self, maps: Iterable[MapDocument] = ()) -> AbstractContextManager[None]:
        """Inside `with`, the edits of the tables and of `maps` become one undo step, as a rename needs."""
        return joint_step([self.balance, self.campaign, *maps])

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
