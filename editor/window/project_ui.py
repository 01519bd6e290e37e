"""One project's window: its pages, its panels, and the services that look after its files."""

import zlib
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from common.errors import InputError
from common.problems import Problem
from common.project import Project
from common.vocabulary import Mode
from editor import dialogs
from editor.actions import action, switch
from editor.assets.importing import choose_and_import, import_files
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.page import AssetsPage
from editor.documents import Document, Key, MapDocument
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
from editor.stages.page import CampaignPage
from editor.stages.panel import StagesPanel
from editor.standard.offer import StandardOffer
from editor.window.docks import Docks, stacked
from editor.window.main_window import MainWindow
from editor.window.map_art import MapArt
from editor.window.map_tabs import MapTabs
from editor.window.recordings import RecordingsOpener
from editor.window.undo_history import UndoHistory
from editor.workspace import Workspace
from game.language import _, say

if TYPE_CHECKING:
    from editor.balance.page import BalancePage
    from editor.story.page import StoryPage
    from editor.story.uses import Use
    from editor.workshop.page import WorkshopPage

_TOLD_FOR_MS = 6000
# The window's height from which the canvas stays in view under the preview. A battle's picture is taller.
_ROOM_FOR_BOTH = {"platform": 900, "battle": 1030}


class ProjectUi(QObject):
    page_changed = Signal(str)
    """With `maps`, `balance`, `enemies`, `assets`, `campaign` or `story`."""
    closing = Signal()
    """Whatever works in the background must end."""

    def __init__(self, window: MainWindow, workspace: Workspace, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.workspace, self._preferences = window, workspace, preferences
        self.page = "maps"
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
        self.balance_page: BalancePage | None = None
        self.workshop: WorkshopPage | None = None
        self.assets_page: AssetsPage | None = None
        self.campaign_page: CampaignPage | None = None
        self.story_page: StoryPage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self.tabs)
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
        centre = QWidget()
        self.standard_offer = StandardOffer(centre, workspace, preferences)
        column = QVBoxLayout(centre)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(self.standard_offer)
        column.addWidget(self._pages, 1)
        window.setCentralWidget(centre)
        centre.show()  # Qt would wait for the event loop, by when the docks have taken its room.
        window.statusBar().addWidget(editor.status, 1)
        window.statusBar().addPermanentWidget(self.problems.summary)
        self._connect()

    def arrange(self) -> None:
        """Once the toolbars exist, since the remembered layout places them too."""
        self.turn_to("maps")
        self._show_title()
        self._note_project()

    def turn_to(self, page: str) -> None:
        for document in self.workspace.documents:
            document.finish_gesture()
        host = self.tabs if page == "maps" else self._open_balance_page() if page == "balance" else None
        others = {
            "enemies": self._open_workshop,
            "assets": self._open_assets_page,
            "campaign": self._open_campaign_page,
            "story": self._open_story_page,
        }
        shown = host or others[page]()
        self.page = page
        for each in filter(None, map(self._pages.widget, range(self._pages.count()))):
            # Or the widest page would squeeze the docks of every other.
            policy = QSizePolicy.Policy.Preferred if each is shown else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        if shown is not self.tabs:  # A canvas that is shown with no docks round it loses its place.
            self._pages.setCurrentWidget(shown)
        self.docks.turn_to(page)
        self._pages.setCurrentWidget(shown)
        if host:
            host.host_preview(self.preview)
        else:
            self.preview.stop()
        self.level_editor.status.setVisible(page == "maps")
        self._follow_current()
        self._place_preview()
        self.page_changed.emit(page)

    def play(self, *, from_cursor: bool = False) -> None:
        document, canvas = self.workspace.current, self.level_editor.canvas
        if not (document and canvas):
            return
        if self.page not in ("maps", "balance"):
            self.turn_to("maps")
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

    def edit_enemy(self, key: Key) -> None:
        self.turn_to("enemies")
        self._open_workshop().reveal(key)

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
        self.level_editor.inspector.workshop_wanted.connect(lambda unit: self.edit_enemy(("units", unit)))
        self.problems.summary.clicked.connect(lambda: self.docks.show("problems"))
        self.problems.chosen.connect(self._go_to)
        self.problems.chosen.connect(self.playtest.repair_jobs.choose_problem)
        self.problems.watch_wanted.connect(self._go_to)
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
        if self.page != "maps":
            self.turn_to("maps")
        self.docks.show("playtest")

    def _overlay(self, document: MapDocument) -> None:
        canvas = self.tabs.canvases[document]
        canvas.add_overlay(PlaytestOverlay(self.playtest, document))
        canvas.add_overlay(RepairOverlay(self.playtest.repair_jobs, document))
        self.playtest.changed.connect(canvas.update)
        self.playtest.repair_jobs.changed.connect(canvas.update)

    def _open_balance_page(self) -> "BalancePage":
        if not self.balance_page:
            from editor.balance.page import BalancePage  # With its plots, which are slow to import.

            self.balance_page = BalancePage(self.workspace, self.window)
            self._pages.addWidget(self.balance_page)
            self.closing.connect(self.balance_page.shut_down)
            self.balance_page.tables.workshop_wanted.connect(self.edit_enemy)
            self.balance_page.tables.bar.object_wanted.connect(self._show_on_map)
            self.balance_page.exploits.replay_wanted.connect(self.preview.replay)
        return self.balance_page

    def _open_workshop(self) -> "WorkshopPage":
        if not self.workshop:
            from editor.workshop.page import WorkshopPage

            self.workshop = WorkshopPage(self.workspace, self.preview.party)
            self._pages.addWidget(self.workshop)
            self.workshop.placing_wanted.connect(self._place_enemy)
            self.closing.connect(self.workshop.stage.shut_down)
        return self.workshop

    def _open_assets_page(self) -> AssetsPage:
        if not self.assets_page:
            self.assets_page = AssetsPage(self.assets)
            self._pages.addWidget(self.assets_page)
            self.assets_page.import_wanted.connect(self.import_assets)
            self.assets_page.details.map_wanted.connect(self._use_on_map)
            self.assets_page.details.enemy_wanted.connect(self._make_enemy)
        return self.assets_page

    def _import_for_map(self, kind: AssetKind) -> None:
        self._show_imported(choose_and_import(self.window, self.assets, kind))

    def _use_on_map(self, asset: Asset) -> None:
        self.turn_to("maps")
        self._map_art.take([asset], dress=True)

    def _show_imported(self, assets: list[Asset]) -> None:
        if assets and not (self.page == "maps" and self._map_art.take(assets)):
            self.turn_to("assets")
            self._open_assets_page().reveal(assets[0])

    def _make_enemy(self, sprite: str) -> None:
        self.turn_to("enemies")
        self._open_workshop().add_enemy(sprite)

    def _open_campaign_page(self) -> CampaignPage:
        if not self.campaign_page:
            self.campaign_page = CampaignPage(self.assets, self.checker, self.makers, self.credits)
            self._pages.addWidget(self.campaign_page)
            self.campaign_page.map_opened.connect(self._show_map)
            self.campaign_page.scene_opened.connect(self._show_scene)
            self.campaign_page.credits_opened.connect(partial(self._edit_credits, at_credits=True))
        return self.campaign_page

    def _open_story_page(self) -> "StoryPage":
        if not self.story_page:
            from editor.story.page import StoryPage

            self.story_page = StoryPage(self.assets)
            self._pages.addWidget(self.story_page)
            self.story_page.use_opened.connect(self._show_use)
        return self.story_page

    def _show_scene(self, scene: str, line: int = 0) -> None:
        self.turn_to("story")
        self._open_story_page().reveal(scene, line)

    def _show_use(self, use: "Use") -> None:
        if use.key:
            self.turn_to("campaign" if use.is_in_campaign else "balance")
        elif use.map:
            self._show_on_map(use.map, use.thing.id if use.thing else None)

    def _show_map(self, path: Path) -> None:
        self.workspace.open_map(path)
        self.turn_to("maps")

    def _place_enemy(self, unit: str) -> None:
        self.turn_to("maps")
        if (canvas := self.level_editor.canvas) and unit in canvas.session.catalogue:
            canvas.session.choose_thing(unit)

    def _new_map(self, mode: Mode) -> None:
        if NewMapDialog(self.window, self.workspace, mode).exec() and self.page not in ("maps", "campaign"):
            self.turn_to("maps")

    def _edit_credits(self, at_credits: bool = False) -> None:
        if error := self.workspace.campaign.error:
            raise error
        IdentityDialog(self.window, self.assets, at_credits=at_credits).exec()

    def _go_to(self, problem: Problem) -> None:
        workspace = self.workspace
        key = tuple(str(problem.place or "").split("."))
        if (
            problem.file == workspace.balance.path
            and key[2:3] == ("platform",)
            and not workspace.balance.error
        ):
            self.edit_enemy(key)
        elif problem.file == workspace.balance.path:
            self.turn_to("balance")
            self._open_balance_page().reveal(key)
        elif problem.file == workspace.targets.path:
            self.turn_to("balance")
            self._open_balance_page().show_panel(self._open_balance_page().targets)
        elif problem.file == workspace.campaign.path:
            self.turn_to("campaign")
        elif problem.file == workspace.scenes.path:
            self._show_scene("".join(key[1:2]), next((int(it) for it in key[3:] if it.isdecimal()), 0))
        elif problem.file and problem.file.suffix.lower() == ".tmx":
            self._show_on_map(problem.file, problem.object_id, problem.position)

    def _show_on_map(
        self, path: Path, object_id: int | None, position: tuple[int, int] | None = None
    ) -> None:
        if self.page != "maps":
            self.turn_to("maps")
        if not self.beside_canvas.isChecked():
            self.preview.stop()
        self.workspace.reveal(path, object_id, position)

    def _place_preview(self) -> None:
        playing = self.preview.run is not None
        self.beside_canvas.setVisible(self.page == "maps")
        if self.page == "maps":
            self.tabs.arrange(playing=playing, beside_canvas=self.beside_canvas.isChecked())
            if playing:
                self.preview.setFocus()
            else:
                self.tabs.focus_canvas()
        elif self.page == "balance":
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
        workspace = self.workspace
        documents = {"maps": workspace.current, "campaign": workspace.current, "story": workspace.scenes}
        self.history.follow(documents.get(self.page, workspace.balance))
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
        workspace = self.workspace
        documents = {"maps": workspace.current, "assets": self.assets, "campaign": workspace.campaign}
        shown = workspace.scenes if self.page == "story" else documents.get(self.page, workspace.balance)
        project = _("Bundled game (template)") if workspace.is_template else workspace.project.root.name
        parts = [shown.path.name, project] if shown else [project]
        self.window.setWindowTitle(" – ".join(parts).replace("[*]", "[*][*]") + "[*] – Moonspire")
        self.window.setWindowModified(any(it.modified for it in workspace.documents))

    def _tell(self, line: str) -> None:
        if self.page == "maps":
            self.level_editor.status.say(line)
        else:
            self.window.statusBar().showMessage(line, _TOLD_FOR_MS)


def tabs_key(project: Project) -> str:
    """Where the preferences keep the maps that were open."""
    return f"tabs/{zlib.crc32(bytes(project.root)):08x}"
