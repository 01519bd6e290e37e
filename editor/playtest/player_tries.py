"""The recordings that are open, and how each stands against the map on show."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path
from unicodedata import normalize

from PySide6.QtCore import QObject, QTimer, Signal

from common.analysis.retracing import Trace, retrace_each, versions
from common.errors import InputError
from common.limits import MAX_RECORDINGS
from common.recordings import Recording, Version
from common.text import msg
from editor.documents import MapDocument
from editor.jobs import Job
from editor.playtest.recording_files import Found, read_recordings, too_many
from editor.playtest.revision import Revision
from editor.workspace import Workspace

_PAUSE_MS = 300
_TRIES_A_TASK = 10


class Standing(Enum):
    UNCHECKED = auto()
    CURRENT = auto()
    OTHER_MAP = auto()
    OTHER_TABLE = auto()
    DIVERGES = auto()
    """It names this version, yet plays to another end."""


@dataclass(slots=True, eq=False)
class PlayerTry:
    file: Path
    recording: Recording
    standing: Standing = Standing.UNCHECKED
    trace: Trace | None = None
    """Made on its own version, so it stays true after an edit."""


class PlayerTries(QObject):
    changed = Signal()
    opened = Signal(int, list)
    """How many recordings are new, and an `InputError` for each that was left out."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self._of_map: dict[str, list[PlayerTry]] = {}
        self._checked: Revision | None = None
        self._shares: list[list[PlayerTry]] = []
        self._unread: list[Path] = []
        self._reading, self._comparing, self._retracing = Job(self), Job(self), Job(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._compare)
        self._reading.result.connect(self._take_files)
        self._reading.failed.connect(lambda: self._unread.clear())
        self._comparing.result.connect(self._take_versions)
        self._retracing.result.connect(self._take_traces)
        workspace.changed.connect(self._follow)
        workspace.current_changed.connect(self._follow)

    @property
    def count(self) -> int:
        return sum(map(len, self._of_map.values()))

    def of(self, document: MapDocument | None) -> list[PlayerTry]:
        return self._of_map.get(self._name(document.path), []) if document and self._of_map else []

    def open(self, paths: list[Path]) -> None:
        """Files or folders, besides those that are open."""
        self._unread += paths
        self._reading.start([partial(read_recordings, list(self._unread))])

    def forget(self) -> None:
        self.stop()
        self._of_map.clear()
        self.changed.emit()

    def stop(self) -> None:
        self._unread.clear()
        self._reading.cancel()
        self._stop_checking()

    def _name(self, path: Path) -> str:
        return _plain(self._workspace.project.name_of(path))

    def _take_files(self, _number: int, found: Found) -> None:
        self._unread.clear()
        maps, refusals = {self._name(it): it for it in self._workspace.map_paths()}, found.refusals
        known = {(it.file.name, it.recording) for tries in self._of_map.values() for it in tries}
        before, named = self.count, []
        for file, recording in found.recordings.items():
            name = _plain(recording.map)
            if name not in maps:
                refusals.append(InputError(file, msg('this project has no map "{name}"', name=name)))
                continue
            named.append(name)
            if (file.name, recording) in known:
                continue
            if len(known) >= MAX_RECORDINGS:
                refusals.append(too_many(None))
                break
            known.add((file.name, recording))
            self._of_map.setdefault(name, []).append(PlayerTry(file, recording))
        if named and not self.of(self._workspace.current):
            try:
                self._workspace.open_map(maps[named[0]])
            except InputError as error:
                refusals.append(error)
        self._compare()
        self.opened.emit(self.count - before, refusals)

    def _follow(self) -> None:
        document, checked = self._workspace.current, self._checked
        if not (document and (tries := self.of(document))):
            return
        if checked and checked.path == document.path and checked.is_current(self._workspace):
            return
        self._stop_checking()
        self._pause.start()
        if any(it.standing is not Standing.UNCHECKED for it in tries):
            for it in tries:
                it.standing = Standing.UNCHECKED
            self.changed.emit()

    def _stop_checking(self) -> None:
        self._checked = None
        self._pause.stop()
        self._comparing.cancel()
        self._retracing.cancel()

    def _compare(self) -> None:
        self._stop_checking()
        document = self._workspace.current
        if document and (tries := self.of(document)):
            self._checked = Revision.of(self._workspace, document.path)
            difficulties = {it.recording.difficulties for it in tries}
            self._comparing.start([partial(versions, document.level, self._checked.balance, difficulties)])
        self.changed.emit()

    def _take_versions(self, _number: int, now: dict[tuple[str, ...], Version]) -> None:
        checked, document = self._checked, self._workspace.current
        if not (checked and document and document.path == checked.path):
            self._checked = None
            return
        waiting = []
        for it in self.of(document):
            then, version = it.recording.version, now[it.recording.difficulties]
            if then != version:
                it.standing = Standing.OTHER_MAP if then.map != version.map else Standing.OTHER_TABLE
            elif it.trace:
                it.standing = Standing.CURRENT
            else:
                waiting.append(it)
        self._shares = [waiting[at : at + _TRIES_A_TASK] for at in range(0, len(waiting), _TRIES_A_TASK)]
        play = partial(retrace_each, document.level, checked.balance)
        self._retracing.start([partial(play, [it.recording for it in share]) for share in self._shares])
        self.changed.emit()

    def _take_traces(self, number: int, traces: list[Trace | None]) -> None:
        for it, trace in zip(self._shares[number], traces, strict=True):
            it.trace, it.standing = trace, Standing.CURRENT if trace else Standing.DIVERGES
        self.changed.emit()


def _plain(name: str) -> str:
    """macOS keeps the accents of a file's name apart from their letters."""
    return normalize("NFC", name)
