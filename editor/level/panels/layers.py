"""The map's layers, the front one first: choose, add, order, rename, hide, lock and remove."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import (
    QHeaderView,
    QMenu,
    QToolBar,
    QToolButton,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from common.balance.terrain import TerrainRow
from common.terrain_marks import layer_names, terrain_among
from common.tmx import GroupLayer, ImageLayer, Layer, ObjectLayer, TileLayer, Touched
from editor import theme
from editor.actions import action
from editor.forms.form import icon_button
from editor.level.model.collisions import row_colours
from editor.level.model.layer_targets import refusal, unused_name
from editor.level.model.session import MapSession
from editor.level.panels.panel import Connections, LevelPanel
from game.language import _
from game.wording import name_of

NAME, VISIBLE, LOCKED = range(3)
_ICONS = {
    TileLayer: "grid",
    ObjectLayer: "ghost-outline",
    ImageLayer: "image-outline",
    GroupLayer: "folder-outline",
}
_TOGGLE_WIDTH = 26

_L = TypeVar("_L", bound=Layer)


class _Tree(QTreeWidget):
    dropped = Signal(object, object)
    """The item under the mouse, or `None`, and where on it."""

    def dropEvent(self, event: QDropEvent) -> None:
        """The map is edited and the tree follows, so Qt must not move the item as well."""
        item, place = self.itemAt(event.position().toPoint()), self.dropIndicatorPosition()
        event.setDropAction(Qt.DropAction.IgnoreAction)
        self.setState(QTreeWidget.State.NoState)
        self.dropped.emit(item, place)


class LayersPanel(LevelPanel):
    image_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.items: dict[Layer, QTreeWidgetItem] = {}
        self.tree = _Tree(columnCount=3)
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(12)
        self.tree.setDragDropMode(QTreeWidget.DragDropMode.InternalMove)
        self.tree.setEditTriggers(QTreeWidget.EditTrigger.NoEditTriggers)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(_TOGGLE_WIDTH)
        header.setDefaultSectionSize(_TOGGLE_WIDTH)
        header.setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.add_actions = [
            action(self, _("New tile layer"), partial(self._add, TileLayer, "tiles"), _ICONS[TileLayer]),
            action(
                self, _("New object layer"), partial(self._add, ObjectLayer, "objects"), _ICONS[ObjectLayer]
            ),
            action(self, _("New image layer…"), self.image_wanted.emit, _ICONS[ImageLayer]),
            action(self, _("New group"), partial(self._add, GroupLayer, "group"), _ICONS[GroupLayer]),
        ]
        self.raise_action = action(self, _("Bring layer forward"), partial(self._shift, 1), "arrow-up")
        self.lower_action = action(self, _("Send layer back"), partial(self._shift, -1), "arrow-down")
        self.remove_action = action(self, _("Remove layer"), self._remove, "trash-can-outline")
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.tree)
        layout.addWidget(self._tool_bar())
        self.tree.itemClicked.connect(self._click)
        self.tree.itemDoubleClicked.connect(self._double_click)
        self.tree.currentItemChanged.connect(self._choose)
        self.tree.itemChanged.connect(self._rename)
        self.tree.dropped.connect(self._drop)

    def sizeHint(self) -> QSize:
        return QSize(240, 200)

    def _show_session(self) -> None:
        """Items are kept while the order is, since Qt may be in the middle of a click or an edit on one."""
        layers = self.session.tmx.all_layers if self.session else []
        with QSignalBlocker(self.tree):
            if [(it, self._layer_of(item.parent())) for it, item in self.items.items()] != [
                (it, it.parent) for it in layers
            ]:
                self._rebuild(layers)
            for layer, item in self.items.items():
                _dress(item, layer, self.session.balance.terrain if self.session else {})
        self._show_current()

    def _signals_to_follow(self, session: MapSession) -> Connections:
        document = session.document
        return [
            (document.touched, self._follow),
            (session.looks_changed, self.refresh),
            (document.layer_changed, self._show_current),
        ]

    def _tool_bar(self) -> QToolBar:
        bar, menu = QToolBar(iconSize=QSize(16, 16)), QMenu(self)
        menu.addActions(self.add_actions)
        add = icon_button("plus", _("New layer"))
        add.setMenu(menu)
        add.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        bar.addWidget(add)
        bar.addActions([self.raise_action, self.lower_action, self.remove_action])
        return bar

    def _rebuild(self, layers: list[Layer]) -> None:
        self.items = {}
        self.tree.clear()
        for layer in layers:
            item = self.items[layer] = QTreeWidgetItem()
            flags = item.flags() | Qt.ItemFlag.ItemIsEditable
            item.setFlags(flags if isinstance(layer, GroupLayer) else flags & ~Qt.ItemFlag.ItemIsDropEnabled)
            (self.items[layer.parent] if layer.parent else self.tree.invisibleRootItem()).insertChild(0, item)
        self.tree.setRootIsDecorated(any(isinstance(layer, GroupLayer) for layer in layers))
        self.tree.expandAll()

    def _follow(self, touched: Touched) -> None:
        if touched.structure:
            self.refresh()

    def _show_current(self) -> None:
        layer = self.session and self.session.document.layer
        if layer in self.items:
            with QSignalBlocker(self.tree):
                self.tree.setCurrentItem(self.items[layer])
        siblings = self._siblings(layer) if layer else []
        self.raise_action.setEnabled(layer in siblings[:-1])
        self.lower_action.setEnabled(layer in siblings[1:])
        self.remove_action.setEnabled(bool(layer))

    def _layer_of(self, item: QTreeWidgetItem | None) -> Layer | None:
        return next((layer for layer, known in self.items.items() if known is item), None)

    def _siblings(self, layer: Layer) -> list[Layer]:
        return layer.parent.layers if layer.parent else self.session.tmx.layers if self.session else []

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if self.session and (layer := self._layer_of(item)) and self.tree.currentColumn() == NAME:
            self.session.document.select()
            self.session.choose_layer(layer)

    def _click(self, item: QTreeWidgetItem, column: int) -> None:
        if not (self.session and (layer := self._layer_of(item))):
            return
        if column == VISIBLE:
            with self.session.document.edit(_("Hide layer") if layer.own_visible else _("Show layer")):
                layer.set_visible(not layer.own_visible)
        elif column == LOCKED:
            with self.session.document.edit(_("Unlock layer") if layer.own_locked else _("Lock layer")):
                layer.set_locked(not layer.own_locked)
        else:
            self._choose(item)

    def _double_click(self, item: QTreeWidgetItem, column: int) -> None:
        if column == NAME:
            self.tree.editItem(item, NAME)
        else:
            self._click(item, column)

    def _rename(self, item: QTreeWidgetItem) -> None:
        if self.session and (layer := self._layer_of(item)):
            with self.session.document.edit(_("Rename layer")):
                layer.rename(item.text(NAME))

    def _add(self, kind: type[Layer], name: str) -> None:
        if self.session:
            with self.session.document.edit(_("New layer")):
                layer = self._insert(self.session, kind, name)
            self.session.document.select()
            self.session.choose_layer(layer)

    def _insert(self, session: MapSession, kind: type[_L], name: str) -> _L:
        """Just in front of the current layer."""
        current = session.document.layer
        index = self._siblings(current).index(current) + 1 if current else None
        return session.tmx.add_layer(
            kind, unused_name(session.tmx, name), index, current.parent if current else None
        )

    def _shift(self, way: int) -> None:
        if self.session and (layer := self.session.document.layer):
            with self.session.document.edit(_("Move layer")):
                layer.move(self._siblings(layer).index(layer) + way, layer.parent)

    def _drop(self, item: QTreeWidgetItem | None, place: QTreeWidget.DropIndicatorPosition) -> None:
        layer, target = self._layer_of(self.tree.currentItem()), self._layer_of(item)
        if not (self.session and layer) or layer is target:
            return
        parent, index = None, 0
        if isinstance(target, GroupLayer) and place is QTreeWidget.DropIndicatorPosition.OnItem:
            parent, index = target, len(target.layers)
        elif target:
            others = [it for it in self._siblings(target) if it is not layer]
            parent, index = (
                target.parent,
                others.index(target) + (place is QTreeWidget.DropIndicatorPosition.AboveItem),
            )
        with self.session.document.edit(_("Move layer")):
            layer.move(index, parent)

    def _remove(self) -> None:
        if (
            self.session
            and (layer := self.session.document.layer)
            and not self.session.refuses(refusal([layer]) if layer.locked else "")
        ):
            with self.session.document.edit(_("Remove layer")):
                layer.remove()


def _dress(item: QTreeWidgetItem, layer: Layer, rows: Mapping[str, TerrainRow]) -> None:
    row_id = terrain_among(layer_names(layer), rows)
    row = None if isinstance(layer, ImageLayer) else rows.get(row_id)
    icon = "wall" if row and isinstance(layer, TileLayer) else _ICONS[type(layer)]
    item.setText(NAME, layer.name)
    item.setIcon(NAME, theme.icon(icon, row_colours(rows)[row_id] if row else theme.MUTED))
    tip = _("Terrain: {name}").format(name=name_of(row, row_id)) if row else ""
    item.setToolTip(NAME, tip and theme.plain_tip(tip))
    item.setForeground(NAME, theme.TEXT if layer.visible else theme.DISABLED)
    item.setIcon(
        VISIBLE, theme.icon("eye-outline", theme.MUTED) if layer.own_visible else theme.icon("eye-off")
    )
    item.setToolTip(VISIBLE, _("Hide layer") if layer.own_visible else _("Show layer"))
    item.setIcon(
        LOCKED,
        theme.icon("lock") if layer.own_locked else theme.icon("lock-open-variant-outline", theme.DISABLED),
    )
    item.setToolTip(LOCKED, _("Unlock layer") if layer.own_locked else _("Lock layer"))
