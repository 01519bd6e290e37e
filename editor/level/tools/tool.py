"""A tool shows what a click would do, and a press starts a `Drag` that does it."""

from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from common.tmx import Point
from editor.documents.document import Gesture
from editor.level.graphics.view import View
from editor.level.model.session import MapSession

_SLACK = 4
_DRAG_STARTS_AT = 5


@dataclass(frozen=True, slots=True)
class MapPointer:
    """The mouse, in map pixels. `control` is Command on a Mac."""

    point: Point
    zoom: float = 1
    shift: bool = False
    control: bool = False

    @property
    def slack(self) -> float:
        """How many map pixels it may miss a thing by."""
        return _SLACK / self.zoom

    def has_left(self, start: "MapPointer") -> bool:
        """Whether it has moved more than a hand does during a click."""
        distance = abs(self.point[0] - start.point[0]) + abs(self.point[1] - start.point[1])
        return distance * self.zoom >= _DRAG_STARTS_AT


class Drag:
    """From a press to its release. The canvas drops it if its gesture ends early, as on Undo or Delete."""

    gesture: Gesture | None = None
    readout = ""
    """A size or a distance, shown beside the mouse."""

    def move(self, pointer: MapPointer) -> None:
        """Also called once for the press itself."""

    def finish(self) -> None:
        """The button was released. The gesture, if any, has just become an undo step."""

    def abandon(self) -> None:
        """Esc or the other button has taken it back."""

    def paint(self, painter: QPainter, view: View) -> None:
        """Show what the map does not."""


class Tool:
    TITLE: ClassVar[str]
    TIP: ClassVar[str]
    ICON: ClassVar[str]
    SHORTCUT: ClassVar[str]

    def __init__(self, session: MapSession) -> None:
        self.session = session

    def press(self, pointer: MapPointer) -> Drag | None:
        raise NotImplementedError

    def hint(self, pointer: MapPointer) -> str:
        """For the status bar."""
        raise NotImplementedError

    def cursor(self, pointer: MapPointer) -> Qt.CursorShape:
        return Qt.CursorShape.CrossCursor

    def paint(self, painter: QPainter, view: View, pointer: MapPointer) -> None:
        """A preview under the mouse, while no button is down."""
