"""The chosen asset: how it looks or sounds, where it is used, and what can be done with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QListWidget,
    QMenu,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from common.errors import InputError
from editor import dialogs, theme
from editor.assets import commands
from editor.assets.edits import replace_audio, shipped_twin
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.listening import PlayButton
from editor.assets.sprites.player import AnimationPlayer
from editor.assets.sprites.units import give_sprite
from editor.assets.thumbnails import fitted, image_of
from editor.assets.uses import uses_of
from editor.dialogs import plain_label
from editor.drops import DropTarget
from game.audio import seconds_of
from game.language import _, ngettext, say
from game.wording import name_of

_ROOM = QSize(336, 240)

_Command = Callable[[QWidget, AssetLibrary, Asset], None]


class AssetDetails(QWidget):
    enemy_wanted = Signal(str)
    """A new one, with this sprite."""
    map_wanted = Signal(object)
    """The map on show is to use this tileset, backdrop or music."""

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._library, self._workspace = library, library.workspace
        self.asset: Asset | None = None
        self._title, self.facts = plain_label(wrap=True), plain_label(muted=True, wrap=True)
        self._title.setStyleSheet("font-size: 16px; font-weight: bold")
        self._picture, self._player = QLabel(alignment=Qt.AlignmentFlag.AlignCenter), AnimationPlayer()
        self._player.setFixedHeight(_ROOM.height())
        self._animations = QComboBox(maxVisibleItems=20)
        self._animations.setAccessibleName(_("Animation"))
        self._animations.textActivated.connect(self._play)
        self.listen = PlayButton(self._workspace)
        self.listen.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.listen.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.listen.setStyleSheet(f"QToolButton {{ background: {theme.SELECTED.name()}; padding: 8px }}")
        self.uses = QListWidget()
        self.uses.setAccessibleName(_("Used by"))
        self.uses.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.new_enemy = _button(_("Make an enemy"), "skull-outline")
        self.new_enemy.clicked.connect(lambda: self.asset and self.enemy_wanted.emit(self.asset.name))
        self.give, self.units = _button(_("Give to"), "account-arrow-left-outline"), QMenu(self)
        self.give.setMenu(self.units)
        self.units.aboutToShow.connect(self._list_units)
        self.use = _button("", "map-outline")
        self.use.clicked.connect(lambda: self.map_wanted.emit(self.asset))
        self.edit = self._command(_("Edit…"), "pencil-outline", commands.edit)
        self.replace = self._command(_("Replace…"), "file-replace-outline", commands.replace)
        self.replace.setToolTip(_("Copy a file into the project. You can also drop one here"))
        DropTarget(self.replace, lambda paths: self._run(partial(_replace_with, paths[0])))
        self.folder = self._command(_("Show its folder"), "folder-open-outline", commands.show_folder)
        self.rename = self._command(_("Rename…"), "rename-box-outline", commands.rename)
        self.delete = self._command(_("Delete…"), "delete-outline", commands.delete)
        self._lay_out()

    def show_asset(self, asset: Asset | None) -> None:
        self.asset = asset
        self._body.setVisible(asset is not None)
        self.listen.set_file(asset.path if asset and asset.kind.is_audio else None)
        if not asset:
            return
        is_sprite, is_own = asset.kind is AssetKind.SPRITE, asset.own and not self._workspace.is_template
        for part in self._player, self._animations, self.new_enemy, self.give:
            part.setVisible(is_sprite)
        self.edit.setVisible(is_sprite or asset.kind is AssetKind.TILESET)
        self.edit.setEnabled(is_sprite or is_own)
        self._offer_to_map(asset)
        for sounding in self.listen, self.replace:
            sounding.setVisible(asset.kind.is_audio)
        self._picture.setVisible(not is_sprite and not asset.kind.is_audio)
        for button in self.folder, self.rename, self.delete:
            button.setEnabled(is_own)
        try:
            about = self._show_content(asset)
        except InputError as error:
            about = say(error.without_file())
            for blank in self._player, self._animations, self._picture, self.new_enemy, self.give:
                blank.hide()
        self._title.setText(asset.title)
        place = f"assets/{asset.file}" if is_own else _("Comes with the editor")
        self.facts.setText(f"{about}\n{place}")
        self.uses.clear()
        unnamed = _("The game may use it by itself") if shipped_twin(asset) else _("Nothing yet")
        self.uses.addItems(uses_of(self._workspace, asset) or [unnamed])

    def _offer_to_map(self, asset: Asset) -> None:
        offers = {
            AssetKind.TILESET: _("Dress {map} in it"),
            AssetKind.BACKDROP: _("Put it behind {map}"),
            AssetKind.MUSIC: _("Play it in {map}"),
        }
        shown = self._workspace.current
        self.use.setVisible(bool(shown and asset.kind in offers))
        if shown and asset.kind in offers:
            self.use.setText(" " + offers[asset.kind].format(map=shown.path.name.replace("&", "&&")))

    def _show_content(self, asset: Asset) -> str:
        """Gives a line about it. Raises `InputError`."""
        if asset.kind.is_audio:
            seconds = seconds_of(asset.path)
            return _("{seconds:.1f} seconds").format(seconds=seconds) if seconds else _("It cannot be played")
        if asset.kind is not AssetKind.SPRITE:
            image = image_of(asset, self._workspace.sprites)
            self._picture.setPixmap(fitted(image, _ROOM))
            return f"{image.width()}×{image.height()} px"
        names, shown = list(self._workspace.sprites.animations(asset.name)), self._animations.currentText()
        self._animations.clear()
        self._animations.addItems(names)
        self._animations.setCurrentText(shown)
        self._play(self._animations.currentText())
        return ngettext("{count} animation", "{count} animations", len(names)).format(count=len(names))

    def _play(self, name: str) -> None:
        assert self.asset
        self._player.play(self._workspace.sprites.animation(self.asset.name, name))

    def _list_units(self) -> None:
        self.units.clear()
        for unit, row in self._workspace.balance.table.units.items():
            give = partial(self._run, partial(_give, unit))
            self.units.addAction(name_of(row, unit).replace("&", "&&"), give)

    def _command(self, text: str, icon: str, command: _Command) -> QPushButton:
        button = _button(text, icon)
        button.clicked.connect(lambda: self._run(command))
        return button

    def _run(self, command: _Command) -> None:
        try:
            if self.asset:
                command(self, self._library, self.asset)
        except InputError as error:
            dialogs.warn(self, _("Nothing has changed"), say(error))

    def _lay_out(self) -> None:
        self._body, buttons = QWidget(), QGridLayout()
        pairs = (self.new_enemy, self.give), (self.edit, self.folder), (self.rename, self.delete)
        for row, pair in enumerate(pairs):
            for column, button in enumerate(pair):
                buttons.addWidget(button, row, column)
        buttons.addWidget(self.use, 0, 0, 1, 2)
        buttons.addWidget(self.replace, 1, 0)
        column_layout = QVBoxLayout(self._body)
        for part in self._title, self.facts, self._picture, self._player, self._animations, self.listen:
            column_layout.addWidget(part)
        column_layout.addLayout(buttons)
        column_layout.addWidget(plain_label(_("Used by"), muted=True))
        column_layout.addWidget(self.uses, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._body)
        self.setFixedWidth(_ROOM.width() + 24)


def _button(text: str, icon: str) -> QPushButton:
    return QPushButton(theme.icon(icon), f" {text}")


def _replace_with(source: Path, parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    replace_audio(library, asset, source)


def _give(unit: str, parent: QWidget, library: AssetLibrary, asset: Asset) -> None:
    give_sprite(library.workspace, unit, asset.name)
