"""The panels round the page, and their arrangement, which each page remembers."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QVBoxLayout, QWidget

from common.text import N_
from editor.preferences import Preferences
from game.language import _

_TITLES = {
    "stages": N_("Stages"),
    "palette": N_("Palette"),
    "inspector": N_("Inspector"),
    "layers": N_("Layers"),
    "history": N_("History"),
    "problems": N_("Problems"),
    "minimap": N_("Minimap"),
    "playtest": N_("Playtest"),
}
_Area = Qt.DockWidgetArea
_ACROSS, _DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical


def stacked(main: QWidget, under: QWidget) -> QWidget:
    """Two panels for one dock."""
    both = QWidget()
    layout = QVBoxLayout(both)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(0)
    layout.addWidget(main, 1)
    layout.addWidget(under)
    return both


class Docks:
    def __init__(self, window: QMainWindow, preferences: Preferences, panels: Mapping[str, QWidget]) -> None:
        self._window, self._preferences = window, preferences
        self._page = ""
        self.all = {name: QDockWidget(_(title), window) for name, title in _TITLES.items()}
        for name, dock in self.all.items():
            dock.setObjectName(name)
            dock.setWidget(panels[name])
        window.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        window.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        window.setTabPosition(_Area.AllDockWidgetAreas, QTabWidget.TabPosition.South)

    def show(self, name: str) -> None:
        self.all[name].show()
        self.all[name].raise_()

    def turn_to(self, page: str) -> None:
        self.remember()
        self._page = page
        if not self._window.restoreState(self._preferences.layout(f"layout/{page}")):
            self.reset()

    def remember(self) -> None:
        if self._page:
            self._preferences.set(f"layout/{self._page}", self._window.saveState())

    def reset(self) -> None:
        window = self._window
        stages, palette, inspector, layers, history, problems, minimap, playtest = self.all.values()
        for dock in self.all.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        for area, first, second, direction in (
            (_Area.LeftDockWidgetArea, stages, palette, _DOWN),
            (_Area.RightDockWidgetArea, inspector, layers, _DOWN),
            (_Area.BottomDockWidgetArea, problems, minimap, _ACROSS),
        ):
            window.addDockWidget(area, first)
            window.addDockWidget(area, second, direction)
        window.tabifyDockWidget(layers, history)
        window.tabifyDockWidget(inspector, playtest)
        for dock in self.all.values():
            dock.setVisible(self._page == "maps")
        layers.raise_()
        inspector.raise_()
        width, height = window.width(), window.height()
        side = min(max(width // 6, 250), 310)
        window.resizeDocks([stages, inspector], [side, side], _ACROSS)
        window.resizeDocks([stages, palette], [height // 3, height * 4 // 7], _DOWN)
        window.resizeDocks([inspector, layers], [height // 2, height * 4 // 10], _DOWN)
        window.resizeDocks([problems, minimap], [height // 7] * 2, _DOWN)
        middle = width - 2 * side
        window.resizeDocks([problems, minimap], [middle * 3 // 5, middle * 2 // 5], _ACROSS)
