"""The questions that the Map menu asks."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QSpinBox, QWidget

from common.limits import MAX_CELLS, MAX_IMAGE_SIDE
from common.tmx import Area, Tileset
from editor.dialogs import FormDialog, plain_label
from editor.level.edits.blocks import retile_rim
from editor.level.model.session import MapSession
from game.language import _
from game.render.images import load_image

_IMAGES = "*.png *.jpg *.jpeg *.bmp *.gif *.webp"
_TILESET_SUFFIXES = (".tsx", ".tsj", ".json", ".xml")


class ResizeDialog(FormDialog):
    def __init__(self, parent: QWidget, session: MapSession) -> None:
        introduction = _(
            "Cells to add on each side. A negative number cuts them off. Things keep their places."
        )
        super().__init__(parent, _("Resize map"), _("Resize"), introduction)
        self._session = session
        self._result = plain_label()
        self.left, self.right, self.top, self.bottom = sides = [
            _spin_box(0, -MAX_CELLS, MAX_CELLS) for _side in range(4)
        ]
        for title, side in zip((_("Left"), _("Right"), _("Top"), _("Bottom")), sides, strict=True):
            self.form.addRow(title, side)
            side.valueChanged.connect(self._show_result)
        self.form.addRow(_("Size"), self._result)
        self._show_result()
        self.right.setFocus()
        self.right.selectAll()

    def apply(self) -> None:
        document, area = self._session.document, self._area()
        old = document.tmx.bounds
        with document.edit(_("Resize map")) as tmx:
            tmx.resize(area)
            if area != old:
                kept = old.intersection(area)
                retile_rim(tmx, kept._replace(x=kept.x - area.x, y=kept.y - area.y))
        document.select(document.selection)
        self._session.shifted.emit(-area.x * tmx.tile_width, -area.y * tmx.tile_height)

    def _area(self) -> Area:
        bounds, left, top = self._session.tmx.bounds, self.left.value(), self.top.value()
        return Area(
            -left, -top, bounds.width + left + self.right.value(), bounds.height + top + self.bottom.value()
        )

    def _show_result(self) -> None:
        old, new = self._session.tmx.bounds, self._area()
        self._result.setText(f"{old.width} × {old.height}  →  {new.width} × {new.height}")


class ImageTilesetDialog(FormDialog):
    def __init__(self, parent: QWidget, session: MapSession, path: Path) -> None:
        self._session, self._path, self._size = session, path, load_image(path).size
        introduction = _("{file} is {width} × {height} pixels. How is it cut into tiles?")
        introduction = introduction.format(file=path.name, width=self._size[0], height=self._size[1])
        super().__init__(parent, _("Add tileset"), _("Add"), introduction)
        self.added: Tileset | None = None
        self.tile_width, self.tile_height = (
            _spin_box(side, 1, MAX_IMAGE_SIDE) for side in (session.tmx.tile_width, session.tmx.tile_height)
        )
        self.margin, self.spacing = _spin_box(0, 0, MAX_IMAGE_SIDE), _spin_box(0, 0, MAX_IMAGE_SIDE)
        self.form.addRow(_("Tile width"), self.tile_width)
        self.form.addRow(_("Tile height"), self.tile_height)
        self.form.addRow(_("Margin"), self.margin)
        self.form.addRow(_("Spacing"), self.spacing)

    def apply(self) -> None:
        tile_size = self.tile_width.value(), self.tile_height.value()
        path = self._session.workspace.bring_in(self._path, "tiles")
        with self._session.document.edit(_("Add tileset")) as tmx:
            self.added = tmx.add_image_tileset(
                path, self._size, tile_size, self.margin.value(), self.spacing.value()
            )


def add_tileset(parent: QWidget, session: MapSession) -> Tileset | None:
    patterns = " ".join(f"*{suffix}" for suffix in _TILESET_SUFFIXES)
    path = _choose_file(
        parent, session, _("Add tileset"), _("Tilesets and images") + f" ({patterns} {_IMAGES})"
    )
    if path is None:
        return None
    if path.suffix.lower() in _TILESET_SUFFIXES:
        path = session.workspace.bring_in(path, "tiles")
        with session.document.edit(_("Add tileset")) as tmx:
            return tmx.add_tileset(path)
    dialog = ImageTilesetDialog(parent, session, path)
    dialog.exec()
    return dialog.added


def choose_image(parent: QWidget, session: MapSession) -> tuple[Path, tuple[int, int]] | None:
    """An image file and its size."""
    path = _choose_file(parent, session, _("Choose an image"), _("Images") + f" ({_IMAGES})")
    if path is None:
        return None
    size = load_image(path).size
    return session.workspace.bring_in(path, "backgrounds"), size


def _choose_file(parent: QWidget, session: MapSession, title: str, kinds: str) -> Path | None:
    name, _kind = QFileDialog.getOpenFileName(parent, title, str(session.workspace.project.assets), kinds)
    return Path(name) if name else None


def _spin_box(value: int, low: int, high: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high)
    box.setValue(value)
    return box
