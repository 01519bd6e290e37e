"""What the graph shows of each map, read one map at a time so that the window stays alive."""

from dataclasses import dataclass
from pathlib import Path

from pygame import Surface
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QImage

from common.balance import Balance
from common.errors import InputError
from common.level import Level
from common.tmx import TmxMap
from common.vocabulary import SPAWN
from editor.level.graphics.pictures import to_image
from editor.map_links import MapLink, links_of
from editor.workspace import Workspace
from game.render.tilemap import MapRenderer
from game.scene import SCREEN

_ZOOM = 1 / 3


@dataclass(frozen=True, slots=True)
class MapSummary:
    level: Level
    balance: Balance
    links: tuple[MapLink, ...]
    picture: QImage


class MapSummaries(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace = workspace
        self.known: dict[Path, MapSummary] = {}
        """A map that cannot be read has none."""
        self._waiting: list[Path] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._read_one)

    def links(self, path: Path) -> tuple[MapLink, ...]:
        return self.known[path].links if path in self.known else ()

    def is_battle(self, path: Path) -> bool:
        return path in self.known and self.known[path].level.mode == "battle"

    def start(self) -> None:
        """Each keeps its old summary until its turn comes."""
        self._waiting = self._workspace.every_map()
        self.known = {path: self.known[path] for path in self._waiting if path in self.known}
        self._timer.start()

    def finish(self) -> None:
        while self._timer.isActive():
            self._read_one()

    def _read_one(self) -> None:
        if not self._waiting:
            self._timer.stop()
            return
        path, balance = self._waiting.pop(0), self._workspace.balance.table
        old = self.known.pop(path, None)
        try:
            tmx, level = self._workspace.read_map(path)
        except InputError:
            if old:
                self.changed.emit()
            return
        if old and old.level is level and old.balance is balance:
            self.known[path] = old
        else:
            self.known[path] = MapSummary(
                level, balance, tuple(links_of(level, balance)), _first_view(tmx, level)
            )
            self.changed.emit()


def _first_view(tmx: TmxMap, level: Level) -> QImage:
    """A screenful, round the hero's start or else the middle."""
    bounds = tmx.pixel_bounds
    middle = bounds.x + bounds.width // 2, bounds.y + bounds.height // 2
    x, y = next(((it.x, it.y - SCREEN[1] // 5) for it in level.things if it.kind == SPAWN), middle)
    left = max(min(x - SCREEN[0] // 2, bounds.right - SCREEN[0]), min(bounds.x, middle[0] - SCREEN[0] // 2))
    top = min(max(y - SCREEN[1] // 2, bounds.y), bounds.bottom - SCREEN[1])
    surface = Surface((round(SCREEN[0] * _ZOOM), round(SCREEN[1] * _ZOOM)), 0, 32)
    MapRenderer(tmx).draw(surface, (left, top), zoom=_ZOOM)
    return to_image(surface)
