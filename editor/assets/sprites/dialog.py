"""The dialog in which a sprite is cut, named and seen to move."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QGridLayout,
    QListWidget,
    QListWidgetItem,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from editor.actions import action
from editor.assets.importer import ImportDialog
from editor.assets.kinds import Asset
from editor.assets.library import AssetLibrary
from editor.assets.sprites.clip_form import ClipForm
from editor.assets.sprites.draft import Clip, Draft
from editor.assets.sprites.player import AnimationPlayer
from editor.assets.sprites.reading import SUFFIXES, read_sheets
from editor.assets.sprites.sheet_view import SheetView
from editor.assets.sprites.storing import add_sprite, change_sprite
from editor.dialogs import plain_label
from editor.drops import DropTarget
from editor.level.graphics.pictures import pixel_icon, to_image
from game.language import _
from game.render.images import cropped

_ICON_SIDE = 32


class SpriteDialog(ImportDialog):
    """It imports the draft, or with `stored`, puts the draft in that sprite's place."""

    def __init__(
        self, parent: QWidget, library: AssetLibrary, draft: Draft, stored: Asset | None = None
    ) -> None:
        super().__init__(parent, _("Edit a sprite") if stored else _("Import a sprite"), stored)
        self._library, self.draft = library, draft
        self.name.setText(draft.name)
        self.list = QListWidget()
        self.list.setIconSize(QSize(_ICON_SIDE, _ICON_SIDE))
        self.list.setAccessibleName(_("Animations"))
        self.sheet, self.player, self.fields = SheetView(), AnimationPlayer(anchors=True), ClipForm(draft)
        self._caption = plain_label(muted=True)
        self.more = action(
            self, _("Add files…"), self._choose_files, "import", tip=_("You can also drop them here")
        )
        self.copy = action(self, _("Another animation from this sheet"), self._copy, "content-duplicate")
        self.remove = action(self, _("Remove the animation"), self._remove, "delete-outline", "Del")
        self._lay_out()
        DropTarget(self, self.add_files)
        self.list.currentRowChanged.connect(self._show_clip)
        self.fields.changed.connect(self._show_draft)
        self.sheet.chosen.connect(self.fields.set_cells)
        self.player.anchored.connect(self.fields.set_anchor)
        self._show_draft()
        self.name.selectAll()

    @property
    def clip(self) -> Clip:
        return self.draft.clips[self.list.currentRow()]

    def apply(self) -> None:
        if self._stored:
            self.written = [change_sprite(self._library, self.draft, self._stored)]
        else:
            self.draft.name = self.name.text()
            self.written = [add_sprite(self._library, self.draft)]

    def add_files(self, paths: Sequence[Path]) -> None:
        known = len(self.draft.clips)
        if self._try(lambda: self.draft.add(read_sheets(paths))):
            self._show_draft(known)

    def _lay_out(self) -> None:
        tools = QToolBar(iconSize=QSize(18, 18))
        tools.addActions([self.more, self.copy, self.remove])
        side = QVBoxLayout()
        side.addWidget(self.list)
        side.addWidget(tools)
        self.list.setFixedWidth(190)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        grid = QGridLayout()
        grid.setSpacing(8)
        grid.addLayout(side, 0, 0, 4, 1)
        grid.addWidget(self.sheet, 0, 1, 1, 2)
        grid.addWidget(self._caption, 1, 1, 1, 2)
        grid.addWidget(self.fields, 2, 1, 2, 1)
        grid.addWidget(self.player, 2, 2)
        grid.addWidget(plain_label(_("It should face right. Click where its feet are."), muted=True), 3, 2)
        grid.setColumnStretch(2, 1)
        for row in 0, 2:
            grid.setRowStretch(row, 1)
        self._set_body(grid)
        self.resize(1060, 660)

    def _show_draft(self, row: int | None = None) -> None:
        row = min(max(self.list.currentRow() if row is None else row, 0), len(self.draft.clips) - 1)
        self.list.blockSignals(True)
        while self.list.count() > len(self.draft.clips):
            self.list.takeItem(0)
        for at, clip in enumerate(self.draft.clips):
            item = self.list.item(at) or QListWidgetItem(self.list)
            item.setText(clip.name)
            item.setIcon(
                pixel_icon(to_image(cropped(clip.frame(clip.cells[len(clip.cells) // 2]))), _ICON_SIDE)
            )
        self.list.setCurrentRow(row)
        self.list.blockSignals(False)
        self.remove.setEnabled(len(self.draft.clips) > 1)
        self._show_clip()

    def _show_clip(self) -> None:
        clip, idle = self.clip, self.draft.idle
        self.sheet.show_clip(clip)
        self.fields.show_clip(clip)
        self.player.play(clip.animation(), idle.animation() if idle and idle is not clip else None)
        caption = _("{title}, {width}×{height}. Drag across the frames that the animation plays.")
        width, height = clip.sheet.drawn.size
        self._caption.setText(caption.format(title=clip.sheet.title[:40], width=width, height=height))
        self._try(clip.sheet.check)

    def _choose_files(self) -> None:
        kinds = f"{_('Sprites')} ({' '.join(f'*{it}' for it in SUFFIXES)})"
        if names := QFileDialog.getOpenFileNames(self, _("Import"), str(self._library.last_folder), kinds)[0]:
            self.add_files([Path(it) for it in names])

    def _copy(self) -> None:
        if self._try(lambda: self.draft.copy(self.clip)):
            self._show_draft(self.list.currentRow() + 1)
            self.fields.name.setFocus()

    def _remove(self) -> None:
        self.draft.clips.remove(self.clip)
        self._show_draft()
