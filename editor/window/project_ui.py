"""One project's window: it makes the pages, panels and file services, and wires them together."""

import zlib
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QVBoxLayout, QWidget

from common.errors import InputError
from common.project import Project
from common.vocabulary import Mode
from editor import dialogs
from editor.actions import action, switch
from editor.assets.importing import choose_and_import, import_files
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.documents import Document, MapDocument
from editor.drops import DropTarget
from editor.files.recovery import Recovery
from editor.files.saving import Saver
from editor.files.watcher import Watcher
from editor.identity.dialog import IdentityDialog
from editor.level.level_editor import LevelEditor
from editor.playtest.difficulty_strip import DifficultyStrip
from editor.playtest.overlay import PlaytestOverlay
from editor.playtest.panel import PlaytestPanel
from editor.playtest.playtest import Playtest
from editor.playtest.repair_overlay import RepairOverlay
from editor.preferences import Preferences
from editor.preview.launcher import Launcher
from editor.preview.preview import Preview
from editor.problems.checker import ProblemChecker
from editor.problems.panel import ProblemsPanel
from editor.stages.dialogs import NewMapDialog
from editor.stages.panel import StagesPanel
from editor.standard.offer import StandardOffer
from editor.window.docks import Docks, stacked
from editor.window.main_window import MainWindow
from editor.window.map_art import MapArt
from editor.window.map_tabs import MapTabs
from editor.window.navigation import Navigation
from editor.window.pages import PageName, Pages
from editor.window.recordings import RecordingsOpener
from editor.window.undo_history import UndoHistory
from editor.workspace import Workspace
from game.language import _, say

_TOLD_FOR_MS = 6000
# The window's height from which the canvas stays in view under the preview. A battle's picture is taller.
_ROOM_FOR_BOTH = {"platform": 900, "battle": 1030}


class ProjectUi(QObject):
    closing = Signal()
    """Whatever works in the background must end."""

    def __init__(self, window: MainWindow, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.workspace, self._preferences = window, workspace, preferences
        self.saver = Saver(workspace, window)
        self.recovery = Recovery(workspace, self, self.saver.snapshot)
        self.watcher = Watcher(workspace, window, self.saver.snapshot)
        self.checker = ProblemChecker(workspace, self)
        self.launcher = Launcher(workspace, window)
        self.assets = AssetLibrary(workspace, self.saver.leave_template)
        self.history = UndoHistory(workspace, self.assets, self)
        self.preview = Preview(workspace)
        self.level_editor = LevelEditor(workspace, window)
        self._map_art = MapArt(window, self.assets, self.level_editor)
        self._make_actions()
        self.tabs = MapTabs(
            workspace, self.level_editor, self.preview, lambda it: self.saver.may_close([it]), self.makers
        )
        self.stages = StagesPanel(workspace, self.checker, self.makers, self.credits)
        self.problems = ProblemsPanel(workspace, self.checker)
        self.playtest = Playtest(workspace, self.checker, self.preview, preferences, self)
        self.recordings = RecordingsOpener(window, self.playtest, self)
        self.playtest_panel = PlaytestPanel(self.playtest)
        self.difficulty_strip = DifficultyStrip(self.playtest, self.level_editor.look_at)
        editor = self.level_editor
        panels = {
            "stages": self.stages,
            "palette": editor.palette,
            "inspector": editor.inspector,
            "layers": editor.layers,
            "history": self.history.view,
            "problems": self.problems,
            "minimap": stacked(editor.minimap, self.difficulty_strip),
            "playtest": self.playtest_panel,
        }
        self.docks = Docks(window, preferences, panels)
        self.pages = Pages(
            self.tabs, self.docks, self.preview, self.assets, self.checker, self.makers, self.credits
        )
        self.go = Navigation(workspace, self.pages, editor)
        centre = QWidget()
        self.standard_offer = StandardOffer(centre, workspace, preferences)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.standard_offer)
        column.addWidget(self.pages, 1)
        window.setCentralWidget(centre)
        centre.show()  # Qt would wait for the event loop, by when the docks have taken its room.
        window.statusBar().addWidget(editor.status, 1)
        window.statusBar().addPermanentWidget(self.problems.summary)
        self._connect()

    def arrange(self) -> None:
        """Once the toolbars exist, since the remembered layout places them too."""
        self.pages.turn_to("maps")
        self._show_title()
        self._note_project()

    def play(self, *, from_cursor: bool = False) -> None:
        document, canvas = self.workspace.current, self.level_editor.canvas
        if not (document and canvas):
            return
        if self.pages.name not in ("maps", "balance"):
            self.pages.turn_to("maps")
        try:
            self.preview.play(
                document, (canvas.cursor_position or canvas.view_centre) if from_cursor else None
            )
        except InputError as error:
            self.checker.finish()
            self.docks.show("problems")
            dialogs.warn(
                self.window,
                _("This map cannot be played yet"),
                say(error.without_file()),
            )

    def import_assets(self) -> None:
        self._show_imported(choose_and_import(self.window, self.assets))

    def play_whole_game(self) -> None:
        if not any(it.modified for it in self.workspace.documents) or self.saver.save():
            self.launcher.play_project()

    def remember(self) -> None:
        workspace = self.workspace
        self.docks.remember()
        self._preferences.set("sound", self.preview.sound_action.isChecked())
        if not workspace.is_template:
            # The current map comes again at the end, so that it is the one on show.
            shown = [*workspace.maps, *filter(None, [workspace.current])]
            self._preferences.set(tabs_key(workspace.project), [it.path for it in shown])

    def shut_down(self) -> None:
        self.remember()
        self._preferences.flush()
        self.closing.emit()
        self.watcher.stop()
        self.checker.stop()
        self.preview.shut_down()
        self.launcher.stop()
        for document in (*self.workspace.documents, self.assets):
            document.undo_stack.blockSignals(True)  # A stack reports a change as it is destroyed.

    def _make_actions(self) -> None:
        new_key = QKeySequence.StandardKey.New
        self.makers = [
            action(
                self,
                _("New &level…"),
                partial(self._new_map, "platform"),
                "map-plus",
                new_key,
                tip=_("A platform stage, ready to play"),
            ),
            action(
                self,
                _("New &battle…"),
                partial(self._new_map, "battle"),
                "shield-plus-outline",
                "Ctrl+Shift+N",
                tip=_("A battle, ready to play"),
            ),
        ]
        self.credits = action(
            self,
            _("&Title and credits…"),
            self._edit_credits,
            "format-title",
            tip=_("The game's title, logo, icon, music and ending"),
        )
        self.beside_canvas = switch(
            self,
            _("&Edit while playing"),
            "view-split-horizontal",
            "F9",
            tip=_("Keep the canvas in view under the game"),
        )
        self._choose_layout()
        self.preview.bar.addAction(self.beside_canvas)
        self.preview.sound_action.setChecked(self._preferences.flag("sound", True))

    def _connect(self) -> None:
        workspace, window = self.workspace, self.window
        window.may_close = lambda: self.saver.may_close(workspace.documents)
        window.closed.connect(self.shut_down)
        window.closed.connect(self.recovery.close)
        window.escaped.connect(self.preview.stop)
        self.pages.made.connect(self._connect_page)
        self.pages.changed.connect(self._follow_page)
        self.closing.connect(self.pages.closing)
        self.go.canvas_wanted.connect(self._uncover_canvas)
        self.level_editor.palette.tileset_wanted.connect(partial(self._import_for_map, AssetKind.TILESET))
        self.level_editor.layers.image_wanted.connect(partial(self._import_for_map, AssetKind.BACKDROP))
        DropTarget(window, self._take_dropped)
        workspace.told.connect(self._tell)
        workspace.current_changed.connect(self._follow_current)
        workspace.current_changed.connect(self._leave_other_maps_preview)
        workspace.map_opened.connect(self._watch)
        workspace.tileset_opened.connect(self._watch)
        workspace.map_closed.connect(self._show_title)
        workspace.moved.connect(self._note_project)
        for document in workspace.documents:
            self._watch(document)
        self.preview.starting.connect(self._choose_layout)
        self.preview.started.connect(self._place_preview)
        self.preview.stopped.connect(self._place_preview)
        self.beside_canvas.triggered.connect(self._choose_beside_canvas)
        self.level_editor.inspector_wanted.connect(partial(self.docks.show, "inspector"))
        for panel in self.level_editor.palette, self.problems:
            panel.standard_wanted.connect(self.standard_offer.action.trigger)
        self.level_editor.inspector.workshop_wanted.connect(lambda unit: self.go.to_enemy(("units", unit)))
        self.problems.summary.clicked.connect(lambda: self.docks.show("problems"))
        self.problems.chosen.connect(self.go.to_problem)
        self.problems.chosen.connect(self.playtest.repair_jobs.choose_problem)
        self.problems.watch_wanted.connect(self.go.to_problem)
        self.problems.watch_wanted.connect(self.playtest.watch_problem)
        self.closing.connect(self.playtest.shut_down)
        self.recordings.shown.connect(self._show_playtest)
        workspace.map_opened.connect(self._overlay)
        for opened in workspace.maps:
            self._overlay(opened)

    def _take_dropped(self, paths: list[Path]) -> None:
        if not self.recordings.take(paths):
            self._show_imported(import_files(self.window, self.assets, paths))

    def _show_playtest(self) -> None:
        self.go.to_maps()
        self.docks.show("playtest")

    def _overlay(self, document: MapDocument) -> None:
        canvas = self.tabs.canvases[document]
        canvas.add_overlay(PlaytestOverlay(self.playtest, document))
        canvas.add_overlay(RepairOverlay(self.playtest.repair_jobs, document))
        self.playtest.changed.connect(canvas.update)
        self.playtest.repair_jobs.changed.connect(canvas.update)

    def _connect_page(self, name: PageName) -> None:
        pages, go = self.pages, self.go
        match name:
            case "balance":
                pages.balance.tables.workshop_wanted.connect(go.to_enemy)
                pages.balance.tables.bar.object_wanted.connect(go.to_place)
                pages.balance.exploits.replay_wanted.connect(self.preview.replay)
            case "enemies":
                pages.enemies.placing_wanted.connect(go.to_palette)
            case "assets":
                pages.assets.import_wanted.connect(self.import_assets)
                pages.assets.details.map_wanted.connect(self._use_on_map)
                pages.assets.details.enemy_wanted.connect(self._make_enemy)
            case "campaign":
                pages.campaign.map_opened.connect(go.to_map)
                pages.campaign.scene_opened.connect(go.to_scene)
                pages.campaign.credits_opened.connect(partial(self._edit_credits, at_credits=True))
            case "story":
                pages.story.use_opened.connect(go.to_use)

    def _follow_page(self, name: PageName) -> None:
        self.level_editor.status.setVisible(name == "maps")
        self._follow_current()
        self._place_preview()

    def _import_for_map(self, kind: AssetKind) -> None:
        self._show_imported(choose_and_import(self.window, self.assets, kind))

    def _use_on_map(self, asset: Asset) -> None:
        self.pages.turn_to("maps")
        self._map_art.take([asset], dress=True)

    def _show_imported(self, assets: list[Asset]) -> None:
        if assets and not (self.pages.name == "maps" and self._map_art.take(assets)):
            self.go.to_asset(assets[0])

    def _make_enemy(self, sprite: str) -> None:
        self.pages.turn_to("enemies")
        self.pages.enemies.add_enemy(sprite)

    def _new_map(self, mode: Mode) -> None:
        if NewMapDialog(self.window, self.workspace, mode).exec() and self.pages.name != "campaign":
            self.go.to_maps()

    def _edit_credits(self, at_credits: bool = False) -> None:
        if error := self.workspace.campaign.error:
            raise error
        IdentityDialog(self.window, self.assets, at_credits=at_credits).exec()

    def _uncover_canvas(self) -> None:
        if not self.beside_canvas.isChecked():
            self.preview.stop()

    def _place_preview(self) -> None:
        playing = self.preview.run is not None
        self.beside_canvas.setVisible(self.pages.name == "maps")
        if self.pages.name == "maps":
            self.tabs.arrange(playing=playing, beside_canvas=self.beside_canvas.isChecked())
            if playing:
                self.preview.setFocus()
            else:
                self.tabs.focus_canvas()
        elif self.pages.name == "balance":
            self.preview.show()

    def _choose_layout(self) -> None:
        """Until the designer chooses, the canvas stays beside the game only where both can be read."""
        current = self.workspace.current
        fits = self.window.height() >= _ROOM_FOR_BOTH[current.mode if current else "platform"]
        self.beside_canvas.setChecked(self._preferences.flag("beside_canvas", fits))

    def _choose_beside_canvas(self, chosen: bool) -> None:
        self._preferences.set("beside_canvas", chosen)
        self._place_preview()

    def _leave_other_maps_preview(self) -> None:
        if self.preview.run and self.preview.run.document is not self.workspace.current:
            self.preview.stop()

    def _follow_current(self) -> None:
        self.history.follow(self.pages.documents.edited)
        self._show_title()

    def _watch(self, document: Document) -> None:
        document.status_changed.connect(self._show_title)

    def _note_project(self) -> None:
        workspace = self.workspace
        if not workspace.is_template:
            self._preferences.note_recent(workspace.project.root)
        elif workspace.current and not workspace.current.path.is_relative_to(workspace.project.root):
            self._preferences.note_recent(workspace.current.path)
        self._show_title()

    def _show_title(self) -> None:
        workspace, shown = self.workspace, self.pages.documents.own
        project = _("Bundled game (template)") if workspace.is_template else workspace.project.root.name
        parts = [shown.path.name, project] if shown else [project]
        self.window.setWindowTitle(" – ".join(parts).replace("[*]", "[*][*]") + "[*] – Moonspire")
        self.window.setWindowModified(any(it.modified for it in workspace.documents))

    def _tell(self, line: str) -> None:
        if self.pages.name == "maps":
            self.level_editor.status.say(line)
        else:
            self.window.statusBar().showMessage(line, _TOLD_FOR_MS)


def tabs_key(project: Project) -> str:
    """Where the preferences keep the maps that were open."""
    return f"tabs/{zlib.crc32(bytes(project.root)):08x}"
