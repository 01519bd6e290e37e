"""The Assets page: the project's art and sound by kind, and the one that is chosen."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from common.project import Project
from editor import theme
from editor.assets.details import AssetDetails
from editor.assets.kinds import Asset, AssetKind, assets_of
from editor.assets.library import AssetLibrary
from editor.assets.thumbnails import thumbnail
from editor.dialogs import plain_label
from editor.workspace import Workspace
from game.language import _

_ICON_SIDE = 80
_CELL = QSize(132, 116)
_KINDS = None, *AssetKind
_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _AssetModel(QAbstractListModel):
    """A thumbnail is made when it first comes into view."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.assets: list[Asset] = []
        self.icons: dict[Asset, QIcon] = {}

    def fill(self, assets: list[Asset]) -> None:
        self.beginResetModel()
        self.assets = assets
        self.endResetModel()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return len(self.assets)

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> object:
        asset = self.assets[index.row()]
        match role:
            case Qt.ItemDataRole.DisplayRole:
                return asset.title
            case Qt.ItemDataRole.ToolTipRole:
                return theme.plain_tip(asset.file)
            case Qt.ItemDataRole.SizeHintRole:
                return _CELL - QSize(6, 6)
            case Qt.ItemDataRole.DecorationRole:
                if asset not in self.icons:
                    self.icons[asset] = thumbnail(asset, self._workspace.sprites, _ICON_SIDE)
                return self.icons[asset]
        return None


class AssetsPage(QWidget):
    """While it is hidden it follows no change, and catches up when it is shown."""

    import_wanted = Signal()

    def __init__(self, library: AssetLibrary) -> None:
        super().__init__()
        self._library, self._model = library, _AssetModel(library.workspace)
        self._all: list[Asset] | None = None
        self._new: set[Asset] = set()
        self.kinds = QListWidget()
        self.kinds.setAccessibleName(_("Kinds"))
        self.kinds.setSpacing(3)
        for kind in _KINDS:
            QListWidgetItem(theme.icon(kind.icon if kind else "view-grid-outline"), "", self.kinds)
        self.kinds.setCurrentRow(0)
        self.search = QLineEdit(placeholderText=_("Search"), clearButtonEnabled=True)
        self.only_new = QCheckBox(_("Hide the standard assets"))
        self.add = QPushButton(theme.icon("import"), f" {_('Import…')}")
        self.grid = QListView(uniformItemSizes=True, gridSize=_CELL)
        self.grid.setAccessibleName(_("Assets"))
        self.grid.setModel(self._model)
        self.details = AssetDetails(library)
        self._lay_out()
        self.add.clicked.connect(self.import_wanted)
        for narrowed in self.kinds.currentRowChanged, self.search.textChanged, self.only_new.toggled:
            narrowed.connect(self._list)
        self.grid.selectionModel().currentChanged.connect(self._show_chosen)
        self.grid.activated.connect(self._open)
        library.workspace.files_changed.connect(self._forget)
        library.workspace.art_changed.connect(self._forget)
        for table in library.workspace.balance, library.workspace.campaign, library.workspace.scenes:
            table.changed.connect(self._follow)

    @property
    def listed(self) -> list[Asset]:
        return self._model.assets

    def reveal(self, asset: Asset) -> None:
        self.search.clear()
        self.only_new.setChecked(self.only_new.isChecked() and asset in self._new)
        self.kinds.setCurrentRow(_KINDS.index(asset.kind))
        self._choose(asset)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow()

    def _forget(self) -> None:
        self._all = None
        self._model.icons.clear()
        self._follow()

    def _follow(self) -> None:
        if not self.isVisible():
            return
        if self._all is None:
            assets = [it for kind in AssetKind for it in self._library.of(kind)]
            shipped = {(kind, it.name) for kind in AssetKind for it in assets_of(Project.bundled(), kind)}
            self._new = {it for it in assets if (it.kind, it.name) not in shipped}
            self._all = sorted(assets, key=lambda it: it not in self._new)
        self._list()

    def _list(self) -> None:
        words, chosen = self.search.text().casefold().split(), _KINDS[self.kinds.currentRow()]
        found = [
            it
            for it in self._all or ()
            if all(word in it.title.casefold() for word in words)
            and (it in self._new or not self.only_new.isChecked())
        ]
        for at, kind in enumerate(_KINDS):
            count = sum(kind in (None, it.kind) for it in found)
            title = _(kind.title) if kind else _("Everything")
            self.kinds.item(at).setText(f"{title} ({count})")
        was = self.details.asset
        self._model.fill([it for it in found if chosen in (None, it.kind)])
        self._choose(was)

    def _choose(self, asset: Asset | None) -> None:
        rows = (
            at
            for at, it in enumerate(self.listed)
            if asset and (it.kind, it.name) == (asset.kind, asset.name)
        )
        self.grid.setCurrentIndex(self._model.index(next(rows, 0)))
        self.grid.scrollTo(self.grid.currentIndex())
        if not self.listed:
            self.details.show_asset(None)

    def _show_chosen(self, index: QModelIndex) -> None:
        self.details.show_asset(self.listed[index.row()] if index.isValid() else None)

    def _open(self) -> None:
        for button in self.details.edit, self.details.listen:
            if button.isVisible():
                button.click()

    def _lay_out(self) -> None:
        self.grid.setViewMode(QListView.ViewMode.IconMode)
        self.grid.setMovement(QListView.Movement.Static)
        self.grid.setResizeMode(QListView.ResizeMode.Adjust)
        self.grid.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.grid.setIconSize(QSize(_ICON_SIDE, _ICON_SIDE))
        self.kinds.setFixedWidth(225)
        top, middle, layout = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(self)
        top.addWidget(self.add)
        top.addWidget(self.search, 1)
        top.addWidget(self.only_new)
        hint = _("Drop pictures, sounds or a folder of frames anywhere in the window to copy them in.")
        middle.addLayout(top)
        middle.addWidget(self.grid, 1)
        middle.addWidget(plain_label(hint, muted=True, wrap=True))
        layout.setContentsMargins(6, 6, 0, 6)
        layout.addWidget(self.kinds)
        layout.addLayout(middle, 1)
        layout.addWidget(self.details)
