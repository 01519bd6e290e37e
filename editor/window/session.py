"""One project is open at a time. This opens it, and moves on to the next."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QObject, QTimer, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog

from common.errors import InputError
from common.files import unwritable
from common.project import Project
from common.tmx import TmxMap
from editor import dialogs
from editor.dialogs import Role
from editor.files.project_copy import project_files
from editor.files.project_dialog import ProjectDialog
from editor.files.recovery import LostWork, lost_work
from editor.files.transaction import finish_interrupted_save
from editor.identity.new_project_dialog import NewProjectDialog
from editor.location import Location
from editor.preferences import Preferences
from editor.window.main_window import MainWindow
from editor.window.menus import Menus
from editor.window.project_ui import ProjectUi, tabs_key
from editor.workspace import Workspace
from game.language import _, language, say, set_language
from game.render.skin import Skin
from game.settings import load_settings, save_settings, settings_file


class ProjectSession(QObject):
    ui: ProjectUi
    menus: Menus

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self._qt_text = QTranslator(self)

    def start(self, window: MainWindow, location: Location | None, skin: Path | None = None) -> None:
        """Raises `InputError` if what was named cannot be opened."""
        self._translate_qt()
        workspace = self._load(location or Location.template())
        if skin:
            workspace.set_skin(Skin.open(skin))
        self._build_ui(window, workspace)
        QTimer.singleShot(0, window, lambda: self._offer_lost_work(of_any_project=location is None))

    def open(self, path: Path) -> None:
        """A map opens in a tab, unless it belongs to another project."""
        location, workspace = Location.of(path), self.ui.workspace
        if location.map and (location.is_template or location.project == workspace.project):
            workspace.open_map(location.map)
            if location.is_template:
                self.preferences.note_recent(location.map.resolve())
        elif location.map and location.project.is_bundled:
            self._switch(replace(location, is_template=True))
        elif (location.project, location.is_template) != (
            workspace.project,
            workspace.is_template,
        ) and self._switch(location):
            self._offer_lost_work(of_any_project=False)

    def choose_project(self) -> None:
        workspace = self.ui.workspace
        start = Path.home() if workspace.is_template else workspace.project.root.parent
        if folder := QFileDialog.getExistingDirectory(self.ui.window, _("Open project"), str(start)):
            self.open(Path(folder))

    def choose_map(self) -> None:
        folder = self.ui.workspace.project.levels
        kinds = ";;".join((_("Tiled maps (*.tmx)"), _("All files (*)")))
        for name in QFileDialog.getOpenFileNames(self.ui.window, _("Open map"), str(folder), kinds)[0]:
            self.open(Path(name))

    def new_project(self) -> None:
        dialog = NewProjectDialog(self.ui.window)
        if dialog.exec():
            self._switch(Location(dialog.project))

    def choose_skin(self) -> None:
        skin = self.ui.workspace.skin
        start = str(skin.folder if skin else Path.home())
        if folder := QFileDialog.getExistingDirectory(self.ui.window, _("Choose a skin folder"), start):
            self.set_skin(Path(folder))

    def set_skin(self, folder: Path | None) -> None:
        """Use a skin from now on, or with `None` the project's own art."""
        skin = Skin.open(folder) if folder else None
        self.ui.workspace.set_skin(skin)
        self.preferences.set("skin", [folder] if folder else [])
        if skin and skin.notice:
            self.ui.workspace.told.emit(say(skin.notice))

    def set_language(self, code: str) -> None:
        """The game and the editor share one choice of language. The window is built again in it."""
        ui = self.ui
        if code == language() or not ui.saver.may_close(ui.workspace.documents):
            return
        try:
            save_settings(replace(load_settings()[0], language=code))
        except OSError as error:
            raise unwritable(settings_file(), error) from None
        set_language(code)
        self._translate_qt()
        ui.remember()
        self._replace_window(self._load(Location(ui.workspace.project, None, ui.workspace.is_template)))

    def _load(self, location: Location) -> Workspace:
        project = location.project
        if not location.is_template:
            finish_interrupted_save(project.levels)
        workspace = Workspace(project, is_template=location.is_template)
        for folder in self.preferences.paths("skin"):
            with suppress(InputError):  # It has been moved or deleted, and the project's art will do.
                workspace.set_skin(Skin.open(folder))
        if location.map:
            workspace.open_map(location.map)
        elif not location.is_template:
            for path in self.preferences.paths(tabs_key(project)):
                with suppress(InputError):
                    workspace.open_map(path)
        table = workspace.campaign.table
        played = [
            project.levels / table.stages[stage].map for mode in table.modes.values() for stage in mode.stages
        ]
        for path in () if workspace.current else (*played, *project.maps()):
            with suppress(InputError):  # Problems will say why.
                workspace.open_map(path)
                break
        return workspace

    def _switch(self, location: Location) -> bool:
        ui = self.ui
        if location.map:
            TmxMap.load(location.map)  # If it cannot be opened, say so before asking to close anything.
        if not ui.saver.may_close(ui.workspace.documents):
            return False
        ui.remember()
        self._replace_window(self._load(location))
        return True

    def _replace_window(self, workspace: Workspace) -> None:
        old = self.ui.window
        old.remember_place()
        old.may_close = lambda: True
        window = MainWindow(self.preferences)
        window.show()
        old.close()
        old.deleteLater()
        self._build_ui(window, workspace)

    def _build_ui(self, window: MainWindow, workspace: Workspace) -> None:
        self.ui = ProjectUi(window, workspace, self.preferences)
        self.menus = Menus(self.ui, self)
        self.ui.arrange()
        if workspace.skin and workspace.skin.notice:
            workspace.told.emit(say(workspace.skin.notice))

    def _offer_lost_work(self, of_any_project: bool) -> None:
        workspace = self.ui.workspace
        here = Location(workspace.project, None, workspace.is_template)
        for work in lost_work():
            if of_any_project or work.location == here:
                answer = self._ask_about(work)
                if answer == "discard":
                    work.discard()
                elif answer == "recover":
                    found = self._give_a_folder(work) if work.has_lost_folder else work
                    if found and (found.location == here or self._switch(found.location)):
                        self._recover(found)
                    return

    def _give_a_folder(self, work: LostWork) -> LostWork | None:
        about = (
            _("The editor kept the whole project. Choose a new folder for it.")
            if work.project_files
            else _("Only the unsaved files were kept. They will open in a new copy of the bundled game.")
        )
        files, name = work.project_files or project_files(Project.bundled()), work.location.project.root.name
        dialog = ProjectDialog(
            self.ui.window, files, _("Recover into a new project"), _("Recover"), about, name
        )
        return work.moved_to(dialog.project) if dialog.exec() else None

    def _ask_about(self, work: LostWork) -> str:
        overtaken = _("{file} (changed on disk since: saving will replace that)")
        names = [overtaken.format(file=it.name) if it in work.overtaken else it.name for it in work.files]
        gone = _("That folder has gone. If it was moved or unplugged, put it back and decide later.")
        where = _("the bundled game") if work.location.is_template else work.location.project.root
        return dialogs.ask(
            self.ui.window,
            _("Recover unsaved work?"),
            _("The editor ended with unsaved changes in {project}:").format(project=where)
            + dialogs.listed(dialogs.shortened(names))
            + (f"\n\n{gone}" if work.has_lost_folder else ""),
            {
                "recover": (_("Recover"), Role.AcceptRole),
                "discard": (_("Discard"), Role.DestructiveRole),
                "later": (_("Decide later"), Role.RejectRole),
            },
        )

    def _recover(self, work: LostWork) -> None:
        faults = work.restore(self.ui.workspace)
        if faults:
            kept = _("The recovery file is kept: {file}").format(file=work.file)
            dialogs.warn(
                self.ui.window, _("Some files could not be recovered"), "\n".join([*map(say, faults), kept])
            )
        elif self.ui.recovery.write():  # The old file goes only once the work is in the new one.
            work.discard()

    def _translate_qt(self) -> None:
        """Qt's own buttons and file dialogs."""
        QApplication.removeTranslator(self._qt_text)
        if self._qt_text.load(
            f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QApplication.installTranslator(self._qt_text)
