"""A field for a form: one of the project's assets of a kind, or a new one."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QToolButton, QWidget

from editor import theme
from editor.assets.importing import choose_and_import, import_files
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.listening import PlayButton
from editor.assets.thumbnails import thumbnail
from editor.drops import DropTarget
from game.language import _

_ICON_SIDE = 24


class AssetPicker(QWidget):
    """Its `value` is an `Asset.name`. With `blank`, the words for it, the empty value is on offer too."""

    chosen = Signal(str)
    """By the user, and not by `set_value`."""

    def __init__(self, library: AssetLibrary, kind: AssetKind, value: str = "", blank: str = "") -> None:
        super().__init__()
        self._library, self._kind, self._blank = library, kind, blank
        self.value = value
        self.list = QComboBox(
            iconSize=QSize(_ICON_SIDE, _ICON_SIDE), maxVisibleItems=16, minimumContentsLength=10
        )
        self.list.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.list.activated.connect(lambda: self._choose(self.list.currentData()))
        self.play = PlayButton(library.workspace)
        self.browse = QToolButton()
        self.browse.setIcon(theme.icon("import"))
        self.browse.setText(_("Import…"))
        self.browse.setToolTip(_("Copy a file into the project. You can also drop one here"))
        self.browse.clicked.connect(lambda: self._take(choose_and_import(self, library, kind)))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(2)
        row.addWidget(self.list, 1)
        row.addWidget(self.play)
        row.addWidget(self.browse)
        self.play.setVisible(kind.is_audio)
        self.setFocusProxy(self.list)
        DropTarget(self, lambda paths: self._take(import_files(self, library, paths, kind)))
        library.workspace.files_changed.connect(self._fill)
        self._fill()

    def set_value(self, value: str) -> None:
        if value != self.value:
            self.value = value
            self._fill()

    def _take(self, imported: list[Asset]) -> None:
        if imported:
            self._choose(imported[0].name)

    def _choose(self, value: str) -> None:
        if value != self.value:
            self.set_value(value)
            self.chosen.emit(value)

    def _fill(self) -> None:
        assets = {it.name: it for it in self._library.of(self._kind)}
        self.list.clear()
        if self._blank:
            self.list.addItem(self._blank, "")
        for name, asset in assets.items():
            self.list.addItem(
                thumbnail(asset, self._library.workspace.sprites, _ICON_SIDE), asset.title, name
            )
        if self.value and self.value not in assets:
            self.list.addItem(theme.icon("help", theme.WARNING), self.value, self.value)
        self.list.setCurrentIndex(self.list.findData(self.value))
        self.play.set_file(assets[self.value].path if self.value in assets else None)
