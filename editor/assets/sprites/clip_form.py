"""The fields of one animation of a draft."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QWidget,
)

from common.limits import MAX_ASSET_NAME, MAX_IMAGE_SIDE, MAX_IMPORTED_FILES
from common.text import N_
from editor.assets.sprites.draft import Clip, Draft
from editor.assets.sprites.naming import POSES
from editor.assets.sprites.slicing import divisors
from editor.dialogs import plain_label
from game.language import _
from game.render.manifest import FASTEST, SLOWEST

_OTHER_POSE = N_("A unit plays it only if one of its attacks names it")


class _SideBox(QSpinBox):
    """Its arrows go to the next size that divides the sheet."""

    def stepBy(self, steps: int) -> None:
        beyond = (it for it in divisors(self.maximum()) if (it - self.value()) * steps > 0)
        self.setValue(min(beyond, key=lambda it: abs(it - self.value()), default=self.value()))


class ClipForm(QWidget):
    changed = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self._clip, self._is_filling = draft, draft.clips[0], False
        self.name = QComboBox(editable=True, maxVisibleItems=len(POSES))
        self.name.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.name.addItems(list(POSES))
        self.name.setCompleter(None)  # type: ignore[arg-type]
        if line := self.name.lineEdit():
            line.setMaxLength(MAX_ASSET_NAME)
        self._when = plain_label(muted=True)
        self.frame_width, self.frame_height = (_SideBox(minimum=1, suffix=" px") for _side in range(2))
        self.first, self.last = (QSpinBox(minimum=1) for _end in range(2))
        self.fps = QDoubleSpinBox(minimum=SLOWEST, maximum=FASTEST, suffix=" " + _("frames a second"))
        self.loop = QCheckBox(_("Loops"))
        self.anchor_x, self.anchor_y = (
            QSpinBox(minimum=-MAX_IMAGE_SIDE, maximum=MAX_IMAGE_SIDE, prefix=f"{it} ") for it in "xy"
        )
        self.share = QPushButton(_("Use for all"), autoDefault=False)
        self.share.setToolTip(_("Give this anchor to every animation whose frames are of this size"))
        self.faces_left = QCheckBox(_("It is drawn facing left"))
        self.cleared = QCheckBox(_("Clear the background colour"))
        self._lay_out()
        self._connect()

    def show_clip(self, clip: Clip) -> None:
        self._clip, sheet, self._is_filling = clip, clip.sheet, True
        if self.name.currentText().strip() != clip.name:
            self.name.setCurrentIndex(self.name.findText(clip.name))
            self.name.setEditText(clip.name)
        self._when.setText(_(POSES.get(clip.name, _OTHER_POSE)))
        for box, most, value in (
            (self.frame_width, sheet.drawn.width, sheet.size[0]),
            (self.frame_height, sheet.drawn.height, sheet.size[1]),
            (self.first, sheet.count, clip.cells.start + 1),
            (self.last, sheet.count, clip.cells.stop),
            (self.anchor_x, MAX_IMAGE_SIDE, clip.anchor[0]),
            (self.anchor_y, MAX_IMAGE_SIDE, clip.anchor[1]),
        ):
            box.setMaximum(most)
            box.setValue(value)
        self.fps.setValue(clip.fps)
        self.loop.setChecked(clip.loop)
        self.faces_left.setChecked(sheet.faces_left)
        self.cleared.setChecked(sheet.is_cleared)
        self.cleared.setVisible(sheet.cleared is not None)
        self._is_filling = False

    def set_cells(self, cells: range) -> None:
        self._set("cells", cells[:MAX_IMPORTED_FILES])

    def set_anchor(self, x: int, y: int) -> None:
        self._set("anchor", (x, y))

    def _lay_out(self) -> None:
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setFormAlignment(Qt.AlignmentFlag.AlignTop)
        form.addRow(_("Animation"), self.name)
        form.addRow("", self._when)
        for title, parts in (
            (_("Frame size"), (self.frame_width, plain_label("×"), self.frame_height)),
            (_("Frames"), (self.first, plain_label("–"), self.last)),
            (_("Speed"), (self.fps, self.loop)),
            (_("Anchor"), (self.anchor_x, self.anchor_y, self.share)),
        ):
            row = QHBoxLayout()
            for part in parts:
                row.addWidget(part, isinstance(part, QAbstractSpinBox))
                part.setAccessibleName(title)
            form.addRow(title, row)
        form.addRow(_("Facing"), self.faces_left)
        form.addRow("", self.cleared)
        self.setMinimumWidth(450)

    def _connect(self) -> None:
        draft = self._draft
        for box in self.findChildren(QAbstractSpinBox):
            box.setKeyboardTracking(False)
        self.name.currentTextChanged.connect(lambda text: self._edit(lambda it: it.rename(text.strip())))
        for side in self.frame_width, self.frame_height:
            side.valueChanged.connect(lambda: self._edit(self._recut))
        self.first.valueChanged.connect(lambda at: self.set_cells(range(at - 1, max(at, self.last.value()))))
        self.last.valueChanged.connect(lambda at: self.set_cells(range(min(at, self.first.value()) - 1, at)))
        self.fps.valueChanged.connect(partial(self._set, "fps"))
        self.loop.toggled.connect(partial(self._set, "loop"))
        for axis in self.anchor_x, self.anchor_y:
            axis.valueChanged.connect(lambda: self.set_anchor(self.anchor_x.value(), self.anchor_y.value()))
        self.share.clicked.connect(lambda: self._edit(draft.share_anchor))
        self.faces_left.toggled.connect(lambda on: self._edit(lambda it: draft.face(it.sheet, left=on)))
        self.cleared.toggled.connect(lambda on: self._edit(lambda it: setattr(it.sheet, "is_cleared", on)))

    def _recut(self, clip: Clip) -> None:
        self._draft.recut(clip.sheet, (self.frame_width.value(), self.frame_height.value()))

    def _set(self, key: str, value: object) -> None:
        self._edit(lambda it: setattr(it, key, value))

    def _edit(self, change: Callable[[Clip], object]) -> None:
        if not self._is_filling:
            change(self._clip)
            self.changed.emit()
