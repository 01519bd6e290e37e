"""The questions that the Map menu asks."""

from PySide6.QtWidgets import QSpinBox, QWidget

from common.limits import MAX_CELLS
from common.tmx import Area
from editor.dialogs import FormDialog, plain_label
from editor.level.edits.blocks import retile_rim
from editor.level.model.session import MapSession
from game.language import _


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


def _spin_box(value: int, low: int, high: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high)
    box.setValue(value)
    return box
