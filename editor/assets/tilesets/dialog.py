"""The dialog in which a sheet is cut into tiles, and they are told what they are."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from common.errors import InputError
from common.text import msg
from common.vocabulary import SOLID
from editor import theme
from editor.assets.importer import ImportDialog
from editor.assets.kinds import Asset
from editor.assets.library import AssetLibrary
from editor.assets.thumbnails import fitted
from editor.assets.tilesets.brushes import BY_HAND, Brushes
from editor.assets.tilesets.draft import TilesetDraft, add_tileset, change_tileset
from editor.assets.tilesets.grid import Grid, Size
from editor.assets.tilesets.marks import FLOOR_MARK, Mark
from editor.assets.tilesets.sample import sample
from editor.assets.tilesets.sheet_view import TileSheetView
from editor.dialogs import plain_label
from editor.level.graphics.pictures import to_image
from editor.level.model.collisions import row_colours
from game.language import _
from game.wording import name_of

_SAMPLE = QSize(840, 256)
_LARGEST_TILE = 512


class TilesetDialog(ImportDialog):
    """It imports the draft, or with `stored`, gives that tileset its marks.

    `sizes` are those to which it offers to scale the tiles, each with a map that has it.
    """

    def __init__(
        self,
        parent: QWidget,
        library: AssetLibrary,
        draft: TilesetDraft,
        sizes: dict[Size, str],
        stored: Asset | None = None,
    ) -> None:
        super().__init__(parent, _("Edit a tileset") if stored else _("Import a tileset"), stored)
        self._library, self.draft, self._sizes = library, draft, list(sizes)
        grid, rows = draft.grid, library.workspace.balance.table.terrain
        self.tile_width, self.tile_height = (self._number(it, 2) for it in grid.tile)
        self.margin, self.spacing = self._number(grid.margin, 0), self._number(grid.spacing, 0)
        self.scaling, self.trim = QComboBox(), QCheckBox(_("Leave out what is left over"))
        for (width, height), name in sizes.items():
            text = _("{width}×{height} px, as in {map}")
            self.scaling.addItem(text.format(width=width, height=height, map=name))
        self.scaling.addItem(_("As they are drawn"))
        self.scaling.setEnabled(not stored)
        self.terrain, self.brushes = QComboBox(maxVisibleItems=20), Brushes()
        colours = row_colours(rows)
        for row_id, row in rows.items():
            self.terrain.addItem(theme.icon("square", colours[row_id]), name_of(row, row_id), row_id)
        self.terrain.addItem(theme.icon("square"), _("A battle's floor"), FLOOR_MARK.row)
        self.terrain.setCurrentIndex(max(self.terrain.findData(SOLID), 0))
        self.terrain.setAccessibleName(_("Terrain"))
        self.sheet, self._scroll = TileSheetView(draft, colours), QScrollArea()
        self.sample = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self._lay_out()
        for changed in self.terrain.currentIndexChanged, self.brushes.chosen:
            changed.connect(self._take_brush)
        for changed in self.scaling.currentIndexChanged, self.trim.toggled, self.sheet.changed:
            changed.connect(self._show_draft)
        self.tile_width.valueChanged.connect(self._keep_square)
        for number in self.tile_width, self.tile_height, self.margin, self.spacing:
            number.valueChanged.connect(self._cut)
        QShortcut(QKeySequence.StandardKey.Undo, self, self.sheet.undo)
        self.sheet.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._take_brush()

    def apply(self) -> None:
        if self._stored:
            change_tileset(self._library.workspace, self.draft, self._stored)
        else:
            self._check()
            self.written = [add_tileset(self._library, self.draft, self.name.text(), self._tile())]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.sheet.fit(self._scroll.maximumViewportSize())

    def _number(self, value: int, least: int) -> QSpinBox:
        box = QSpinBox(minimum=min(least, value), maximum=max(_LARGEST_TILE, value))
        box.setKeyboardTracking(False)
        box.setValue(value)
        if self._stored:
            box.setEnabled(False)
            box.setToolTip(_("Maps refer to tiles by their place, so the grid stays"))
        return box

    def _lay_out(self) -> None:
        cutting, side, grid = QHBoxLayout(), QVBoxLayout(), QGridLayout()
        for title, field in (
            ("", self.tile_width),
            ("×", self.tile_height),
            (_("Margin"), self.margin),
            (_("Spacing"), self.spacing),
            (_("Scale them to"), self.scaling),
        ):
            if title:
                cutting.addWidget(plain_label(f" {title}"))
            cutting.addWidget(field)
        cutting.addWidget(self.trim)
        cutting.addStretch()
        self.form.addRow(_("Tiles"), cutting)
        side.addWidget(self.terrain)
        side.addWidget(self.brushes)
        side.addStretch()
        self._scroll.setWidget(self.sheet)
        self._scroll.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.sample.setFixedHeight(_SAMPLE.height())
        self.sample.setMinimumWidth(_SAMPLE.width())
        hint = _(
            "Click or drag to mark. The right button clears, and Shift+click changes one side or corner."
        )
        grid.setSpacing(8)
        grid.addLayout(side, 0, 0, 3, 1)
        grid.addWidget(self._scroll, 0, 1)
        grid.addWidget(plain_label(hint, muted=True, wrap=True), 1, 1)
        grid.addWidget(self.sample, 2, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(0, 1)
        self._set_body(grid)
        self.resize(QSize(1200, 820).boundedTo(self.screen().availableSize() * 0.92))

    def _tile(self) -> Size:
        return [*self._sizes, self.draft.grid.tile][self.scaling.currentIndex()]

    def _keep_square(self, width: int) -> None:
        if len(set(self.draft.grid.tile)) == 1:
            self.tile_height.setValue(width)

    def _cut(self) -> None:
        tile = self.tile_width.value(), self.tile_height.value()
        self.draft.grid = Grid(self.draft.image.size, tile, self.margin.value(), self.spacing.value())
        self.sheet.fit(self._scroll.maximumViewportSize())
        self._show_draft()

    def _take_brush(self) -> None:
        row = self.terrain.currentData()
        self.brushes.setEnabled(row != FLOOR_MARK.row)
        brush = self.brushes.brush if self.brushes.isEnabled() else BY_HAND
        self.sheet.brush = {cell: Mark(row, pattern) for cell, pattern in brush.items()}
        self._show_draft()

    def _show_draft(self) -> None:
        self.trim.setVisible(not (self._stored or self.draft.grid.divides))
        self.sample.setText(_("A sample of the ground shows here once tiles are marked."))
        if self._try(self.draft.grid.check):
            picture = sample(self.draft, self.terrain.currentData(), self._tile())
            if picture.get_bounding_rect():
                self.sample.setPixmap(fitted(to_image(picture), _SAMPLE))
            self._try(self._check)

    def _check(self) -> None:
        grid = self.draft.grid
        grid.check()
        if not (grid.divides or self.trim.isChecked() or self._stored):
            sheet, tile, rest = ("{}×{}".format(*it) for it in (grid.sheet, grid.tile, grid.left_over))
            cause = msg(
                "A sheet of {sheet} px does not divide into tiles of {tile}: {rest} px are left over. "
                "Check the size, the margin and the spacing.",
                sheet=sheet,
                tile=tile,
                rest=rest,
            )
            raise InputError(None, cause)
