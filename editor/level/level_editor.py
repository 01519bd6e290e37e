"""The level editor's panels and actions, wired to whichever canvas is in front."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from common.text import N_
from common.tmx import Point
from editor.actions import Shortcut, action, switch
from editor.documents import MapDocument
from editor.level.canvas.canvas import Canvas
from editor.level.edits import edit_menu
from editor.level.inspector.panel import Inspector
from editor.level.model.session import MapSession, ToolName
from editor.level.overlays.marks import Shown
from editor.level.overlays.part_picker import PartPicker
from editor.level.palette.panel import Palette
from editor.level.panels.layers import LayersPanel
from editor.level.panels.map_dialogs import ResizeDialog
from editor.level.panels.minimap import Minimap
from editor.level.panels.status import Status
from editor.level.tools import TOOLS
from editor.preferences import Preferences
from editor.workspace import Workspace
from game.language import _

_Key = QKeySequence.StandardKey
_SWITCHES = (
    (Shown.GRID, N_("Grid"), "grid", "Ctrl+G"),
    (Shown.REACH, N_("Patrols and attacks"), "target", "Ctrl+E"),
    (Shown.CAMERA, N_("Camera frame"), "camera-outline", "Ctrl+K"),
    (Shown.SOLID, N_("What collides"), "wall", "Ctrl+L"),
    (Shown.PARALLAX, N_("Parallax"), "image-filter-hdr", ""),
)


class LevelEditor(QObject):
    """In each list of actions, `None` is a separator."""

    inspector_wanted = Signal()

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self._workspace, self._window = workspace, parent
        self._preferences = Preferences()
        self._canvases: list[Canvas] = []
        self._needing_canvas: list[QAction] = []
        self.canvas: Canvas | None = None
        self.palette, self.layers, self.inspector = Palette(), LayersPanel(), Inspector()
        self.minimap, self.status = Minimap(), Status()
        self.tools = self._make_tools()
        self._switches = {row[0]: self._make_switch(*row) for row in _SWITCHES}
        tools = list(self.tools.values())
        self.tool_actions: list[QAction | None] = [*tools[:2], None, *tools[2:]]
        self._needing_selection: list[QAction] = []
        self.edit_actions = self._make_edit_actions()
        self.view_actions = self._make_view_actions()
        self.map_actions = self._make_map_actions()
        self.palette.taken.connect(self._focus_canvas)
        self.inspector.finished.connect(self._focus_canvas)
        self.set_canvas(None)

    def open_canvas(self, document: MapDocument) -> Canvas:
        canvas = Canvas(self._workspace, document)
        canvas.shown = self._shown()
        canvas.inspector_wanted.connect(self._inspect)
        picker = PartPicker(canvas.session)
        canvas.add_overlay(picker)
        canvas.session.part_wanted.connect(picker.ask)
        canvas.session.tool_changed.connect(self._show_state)
        document.selection_changed.connect(self._show_state)
        self._canvases.append(canvas)
        return canvas

    def close_canvas(self, canvas: Canvas) -> None:
        self._canvases.remove(canvas)
        if canvas is self.canvas:
            self.set_canvas(None)

    def set_canvas(self, canvas: Canvas | None) -> None:
        self.canvas = canvas
        for panel in (self.palette, self.layers, self.inspector):
            panel.set_session(canvas.session if canvas else None)
        self.minimap.set_canvas(canvas)
        self.status.set_canvas(canvas)
        for each in (*self._needing_canvas, *self.layers.add_actions):
            each.setEnabled(canvas is not None)
        self._show_state()

    def look_at(self, point: Point) -> None:
        if self.canvas:
            self.canvas.look_at(point)

    def _make_tools(self) -> dict[ToolName, QAction]:
        group, made = QActionGroup(self), {}
        for name, tool in TOOLS.items():
            take = partial(MapSession.choose_tool, tool=name)
            made[name] = self._on_session(_(tool.TITLE), take, tool.ICON, tool.SHORTCUT, tip=_(tool.TIP))
            made[name].setCheckable(True)
            made[name].triggered.connect(self._focus_canvas)
            group.addAction(made[name])
        return made

    def _make_edit_actions(self) -> list[QAction | None]:
        self._needing_selection = cut, copy, duplicate, delete = [
            self._on_session(_("Cut"), edit_menu.cut, "content-cut", _Key.Cut),
            self._on_session(_("Copy"), edit_menu.copy, "content-copy", _Key.Copy),
            self._on_session(_("Duplicate"), edit_menu.duplicate, "content-duplicate", "Ctrl+D"),
            self._on_session(_("Delete"), edit_menu.delete, "trash-can-outline", "Del", "Backspace"),
        ]
        return [
            cut,
            copy,
            self._on_canvas(_("Paste"), _paste, "content-paste", _Key.Paste),
            duplicate,
            delete,
            None,
            self._on_session(_("Select all"), edit_menu.select_all, "select-all", _Key.SelectAll),
            self._on_session(
                _("Flip sideways"), partial(edit_menu.flip, sideways=True), "flip-horizontal", "X"
            ),
            self._on_session(
                _("Flip upside down"), partial(edit_menu.flip, sideways=False), "flip-vertical", "Y"
            ),
        ]

    def _make_view_actions(self) -> list[QAction | None]:
        return [
            self._on_canvas(
                _("Zoom in"), lambda it: it.step_zoom(1), "magnify-plus-outline", _Key.ZoomIn, "Ctrl+="
            ),
            self._on_canvas(
                _("Zoom out"), lambda it: it.step_zoom(-1), "magnify-minus-outline", _Key.ZoomOut
            ),
            self._on_canvas(_("Actual size"), lambda it: it.set_zoom(1), "magnify", "Ctrl+0"),
            self._on_canvas(_("Whole map"), Canvas.zoom_to_fit, "fit-to-screen-outline", "Ctrl+/", "Home"),
            None,
            *self._switches.values(),
        ]

    def _make_map_actions(self) -> list[QAction | None]:
        return [
            self._on_session(_("Map properties"), self._inspect_map, "tune"),
            self._on_session(_("Resize map…"), self._resize, "arrow-expand-all", "Ctrl+R"),
            self._on_session(
                _("Add tileset…"), lambda _session: self.palette.tileset_wanted.emit(), "image-plus"
            ),
            None,
            *self.layers.add_actions,
        ]

    def _make_switch(self, part: Shown, title: str, icon: str, shortcut: str) -> QAction:
        is_on = self._preferences.flag(_setting(part), part in Shown.USUAL)
        made = switch(self, _(title), icon, *filter(None, [shortcut]), on=is_on)
        made.toggled.connect(partial(self._switch, part))
        return made

    def _on_canvas(
        self, text: str, run: Callable[[Canvas], object], icon: str, *keys: Shortcut, tip: str = ""
    ) -> QAction:
        made = action(self, text, lambda: self.canvas and run(self.canvas), icon, *keys, tip=tip)
        self._needing_canvas.append(made)
        return made

    def _on_session(
        self, text: str, run: Callable[[MapSession], object], icon: str, *keys: Shortcut, tip: str = ""
    ) -> QAction:
        return self._on_canvas(text, lambda canvas: run(canvas.session), icon, *keys, tip=tip)

    def _shown(self) -> Shown:
        return Shown(sum(part.value for part, it in self._switches.items() if it.isChecked()))

    def _switch(self, part: Shown, on: bool) -> None:
        self._preferences.set(_setting(part), on)
        for canvas in self._canvases:
            canvas.shown = self._shown()
            canvas.update()

    def _show_state(self) -> None:
        document = self.canvas and self.canvas.document
        for each in self._needing_selection:
            each.setEnabled(bool(document and (document.selection or document.selected_cells)))
        if self.canvas:
            self.tools[self.canvas.session.tool].setChecked(True)

    def _focus_canvas(self) -> None:
        if self.canvas:
            self.canvas.setFocus()

    def _inspect(self) -> None:
        self.inspector_wanted.emit()
        self.inspector.focus_first_field()

    def _inspect_map(self, session: MapSession) -> None:
        session.document.select()
        self.inspector_wanted.emit()

    def _resize(self, session: MapSession) -> None:
        if not session.refuses(
            _("This map is infinite: it grows as you paint") if session.tmx.infinite else ""
        ):
            ResizeDialog(self._window, session).open()


def _paste(canvas: Canvas) -> None:
    edit_menu.paste(canvas.session, canvas.cursor_position or canvas.view_centre)


def _setting(part: Shown) -> str:
    return f"show/{str(part.name).lower()}"
