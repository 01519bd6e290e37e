"""The menus and the toolbar."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QWidget, QWidgetAction

from editor import dialogs, theme
from editor.actions import Shortcut, action
from editor.documents import MapDocument
from editor.preferences import Preferences
from editor.window.project_ui import ProjectUi
from editor.window.shortcuts import ShortcutsDialog
from editor.window.toolbar import Toolbar
from game.language import LANGUAGES, _, language

_Key = QKeySequence.StandardKey


class SessionCommands(Protocol):
    """The commands that outlast a project's window."""

    preferences: Preferences

    def open(self, path: Path) -> None: ...

    def choose_project(self) -> None: ...

    def choose_map(self) -> None: ...

    def new_project(self) -> None: ...

    def choose_skin(self) -> None: ...

    def set_skin(self, folder: Path | None) -> None: ...

    def set_language(self, code: str) -> None: ...


class Menus(QObject):
    def __init__(self, ui: ProjectUi, session: SessionCommands) -> None:
        super().__init__(ui.window)
        self._ui, self._session = ui, session
        self._need_a_map: list[QAction] = []
        editor, history = ui.level_editor, ui.history
        self.save = action(
            self,
            _("&Save"),
            ui.saver.save,
            "content-save-outline",
            _Key.Save,
            tip=_("Save every changed map and table"),
        )
        self.play = self._on_map(
            _("&Play"),
            lambda _map: ui.play(),
            "",
            "F5",
            tip=_("Play this map here, unsaved edits and all"),
        )
        self.play.setIcon(theme.icon("play", theme.GOOD))
        self._play_here = self._on_map(
            _("Play from the &cursor"),
            lambda _map: ui.play(from_cursor=True),
            "cursor-default-click-outline",
            "Shift+F5",
        )
        self.launch = self._on_map(
            _("Play in the &game"),
            ui.launcher.play_map,
            "open-in-new",
            "Ctrl+F5",
            tip=_("Play this map in the game's own window"),
        )
        self.pages = {
            "maps": action(self, _("&Maps"), partial(ui.pages.turn_to, "maps"), "map-outline", "Ctrl+1"),
            "balance": action(
                self, _("&Balance"), partial(ui.pages.turn_to, "balance"), "scale-balance", "Ctrl+2"
            ),
            "enemies": action(
                self,
                _("&Enemies"),
                partial(ui.pages.turn_to, "enemies"),
                "skull-outline",
                "Ctrl+3",
                tip=_("Make enemies and bosses, and try them out"),
            ),
            "assets": action(
                self,
                _("&Assets"),
                partial(ui.pages.turn_to, "assets"),
                "image-multiple-outline",
                "Ctrl+4",
                tip=_("The project's sprites, pictures, music and sounds"),
            ),
            "campaign": action(
                self,
                _("&Campaign"),
                partial(ui.pages.turn_to, "campaign"),
                "sitemap-outline",
                "Ctrl+5",
                tip=_("The modes, stages and scenes as a graph"),
            ),
            "story": action(
                self,
                _("S&tory"),
                partial(ui.pages.turn_to, "story"),
                "comment-text-outline",
                "Ctrl+6",
                tip=_("Write the scenes, beside a live picture"),
            ),
        }
        _exclusive(self, self.pages.values())
        self._menu(_("&File"), self._file_entries())
        self._menu(_("&Edit"), [history.undo, history.redo, None, *editor.edit_actions])
        self._menu(_("&View"), self._view_entries())
        self._map_menus = [
            self._menu(_("&Map"), editor.map_actions),
            self._menu(_("&Tools"), editor.tool_actions),
        ]
        self._balance_menu = self._menu(_("&Balance"), [])
        self._menu(_("&Play"), self._play_entries())
        self._menu(
            _("&Help"),
            [
                action(self, _("&Keyboard shortcuts"), self._show_shortcuts, "keyboard-outline", "F1"),
                action(self, _("&About Moonspire"), self._about),
            ],
        )
        self._build_toolbar()
        ui.workspace.current_changed.connect(self._enable)
        ui.pages.changed.connect(self._enable)

    def _on_map(
        self,
        text: str,
        run: Callable[[MapDocument], object],
        icon_name: str = "",
        *shortcuts: Shortcut,
        tip: str = "",
    ) -> QAction:
        workspace = self._ui.workspace
        made = action(
            self, text, lambda: workspace.current and run(workspace.current), icon_name, *shortcuts, tip=tip
        )
        self._need_a_map.append(made)
        return made

    def _menu(self, title: str, entries: Iterable[QAction | None]) -> QMenu:
        menu = self._ui.window.menuBar().addMenu(title)
        _fill(menu, entries)
        return menu

    def _submenu(self, title: str, entries: Iterable[QAction | None] = ()) -> QMenu:
        menu = QMenu(title, self._ui.window)
        _fill(menu, entries)
        return menu

    def _file_entries(self) -> list[QAction | None]:
        ui, session = self._ui, self._session
        self._recent = self._submenu(_("Open &recent"))
        self._recent.aboutToShow.connect(self._list_recent)
        return [
            *ui.makers,
            action(self, _("&New project…"), session.new_project, "folder-plus-outline"),
            None,
            action(self, _("&Open map…"), session.choose_map, "file-outline", _Key.Open),
            action(self, _("Open &project…"), session.choose_project, "folder-open-outline", "Ctrl+Shift+O"),
            self._recent.menuAction(),
            action(self, _("Import art or sound…"), ui.import_assets, "import", "Ctrl+I"),
            None,
            self.save,
            self._on_map(_("Save map &as…"), ui.saver.save_map_as, "", "Ctrl+Shift+S"),
            self._on_map(_("Export as &image…"), ui.saver.export_picture, "image-outline"),
            action(self, _("Export &game…"), self._export_game, "package-variant-closed"),
            None,
            ui.credits,
            ui.standard_offer.action,
            None,
            self._on_map(_("Close &map"), ui.tabs.close_map, "", "Ctrl+W", _Key.Close),
            action(self, _("&Quit"), ui.window.close, "", "Ctrl+Q"),
        ]

    def _view_entries(self) -> list[QAction | None]:
        ui, session = self._ui, self._session
        panels = [dock.toggleViewAction() for dock in ui.docks.all.values()]
        self._languages = {
            code: action(self, name, partial(self._set_language, code)) for code, name in LANGUAGES.items()
        }
        _exclusive(self, self._languages.values())
        self._languages[language()].setChecked(True)
        skins = [
            action(self, _("Choose a skin folder…"), session.choose_skin),
            action(self, _("The project's own art"), partial(session.set_skin, None)),
        ]
        return [
            *self.pages.values(),
            None,
            *ui.level_editor.view_actions,
            None,
            *ui.playtest.switches,
            None,
            action(self, _("Next map"), partial(ui.tabs.cycle, 1), "", _Key.NextChild),
            action(self, _("Previous map"), partial(ui.tabs.cycle, -1), "", _Key.PreviousChild),
            None,
            self._submenu(
                _("&Panels"), [*panels, None, action(self, _("Reset the layout"), ui.docks.reset)]
            ).menuAction(),
            self._submenu(_("&Skin"), skins).menuAction(),
            self._submenu(_("&Language"), self._languages.values()).menuAction(),
        ]

    def _play_entries(self) -> list[QAction | None]:
        ui, preview = self._ui, self._ui.preview
        return [
            self.play,
            self._play_here,
            ui.playtest.watch,
            ui.recordings.action,
            ui.playtest.close_recordings,
            None,
            preview.stop_action,
            preview.pause_action,
            preview.step_action,
            preview.restart_action,
            None,
            ui.beside_canvas,
            preview.sound_action,
            action(self, _("C&lear the trail"), preview.clear_trails),
            None,
            self.launch,
            action(
                self,
                _("Play the &whole game"),
                ui.play_whole_game,
                "",
                "Ctrl+Shift+F5",
                tip=_("Save, and start at the title screen"),
            ),
        ]

    def _build_toolbar(self) -> None:
        ui = self._ui
        bar = self.toolbar = Toolbar()
        _fill(bar, [*self.pages.values(), None, self.save, ui.history.undo, ui.history.redo])
        self._tools = QToolBar(iconSize=bar.iconSize())
        self._tools.setStyleSheet("QToolBar { padding: 0 }")
        _fill(self._tools, [None, *ui.level_editor.tool_actions])
        self._tools_place = bar.addWidget(self._tools)
        gap = QWidget()
        gap.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(gap)
        self._party = action(self, "", None, "account-star-outline")
        self._party.setToolTip(_("The level and points with which the party starts a preview"))
        form = QWidgetAction(self)
        form.setDefaultWidget(ui.preview.party)
        self._party.setMenu(self._submenu("", [form]))
        ui.preview.party.changed.connect(self._name_party)
        self._name_party()
        _fill(bar, [self._party, None, self.play, self._play_here, self.launch])
        bar.label([self._party, self.play], list(self.pages.values()))
        ui.window.addToolBar(bar)

    def _enable(self) -> None:
        ui = self._ui
        self.pages[ui.pages.name].setChecked(True)
        for needy in self._need_a_map:
            needy.setEnabled(ui.workspace.current is not None)
        self._tools_place.setVisible(ui.pages.name == "maps")
        self.toolbar.fit()
        if ui.pages.name == "balance" and self._balance_menu.isEmpty():
            _fill(self._balance_menu, ui.pages.balance.actions_for_menu)
        self._balance_menu.menuAction().setVisible(ui.pages.name == "balance")
        editor = ui.level_editor
        # Hidden actions have no shortcuts, so the tables keep their own keys.
        for each in (
            *editor.edit_actions,
            *editor.view_actions,
            *ui.playtest.switches,
            *(it.menuAction() for it in self._map_menus),
        ):
            if each:
                each.setVisible(ui.pages.name == "maps")

    def _name_party(self) -> None:
        self._party.setText(self._ui.preview.party.summary.replace("&", "&&"))
        self.toolbar.fit()

    def _set_language(self, code: str) -> None:
        try:
            self._session.set_language(code)
        finally:
            self._languages[language()].setChecked(True)

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._session.preferences.paths("recent"):
            self._recent.addAction(str(path).replace("&", "&&"), partial(self._session.open, path))
        if self._recent.isEmpty():
            self._recent.addAction(_("Nothing yet")).setEnabled(False)

    def _export_game(self) -> None:
        from editor.sharing.dialogs import export_game

        ui = self._ui
        export_game(ui.window, ui.workspace, ui.saver, ui.closing)

    def _show_shortcuts(self) -> None:
        ShortcutsDialog(self._ui.window).show()

    def _about(self) -> None:
        from importlib.metadata import version

        dialogs.tell(
            self._ui.window,
            f"Moonspire {version('moonspire')}",
            _("The level and balance editor of Moonspire."),
        )


def _fill(holder: QMenu | QToolBar, entries: Iterable[QAction | None]) -> None:
    for entry in entries:
        if entry:
            holder.addAction(entry)
        else:
            holder.addSeparator()


def _exclusive(parent: QObject, actions: Iterable[QAction]) -> None:
    group = QActionGroup(parent)
    for each in actions:
        each.setCheckable(True)
        group.addAction(each)
