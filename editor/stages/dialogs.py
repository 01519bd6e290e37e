"""The dialogs that make, rename and delete maps and modes."""

from pathlib import Path

from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from common.campaign_table import ModeRow
from common.errors import InputError
from common.text import msg
from common.vocabulary import Mode
from editor.campaign_edits import add_mode, place_stage, spare_id
from editor.dialogs import FormDialog, Role, ask, listed, plain_label, shortened
from editor.documents import Key
from editor.forms.fields import fields_of
from editor.map_files import delete_map, rename_map, renamed_path, uses_of
from editor.stages.starter_maps import (
    LEAST_SIZE,
    LOOKS,
    USUAL_SIZE,
    own_grounds,
    own_starter_map,
    starter_map,
)
from editor.workspace import Workspace
from game.language import _
from game.wording import name_of

_LARGEST_SIDE = {"platform": 10_000, "battle": 200}


class NewMapDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, mode: Mode) -> None:
        is_battle = mode == "battle"
        super().__init__(parent, _("New battle") if is_battle else _("New level"), _("Create"))
        self._workspace = workspace
        self.name = QLineEdit(_("My battle") if is_battle else _("My level"))
        self.name.selectAll()
        self.look, self._mode = QComboBox(), mode
        for ground in own_grounds(workspace, mode):
            self.look.addItem(ground.stem, ground)
        for name, look in LOOKS.items():
            if look.mode == mode:
                self.look.addItem(_(look.title), name)
        self.sides = [
            QSpinBox(minimum=least, maximum=_LARGEST_SIDE[mode], value=usual)
            for least, usual in zip(LEAST_SIZE[mode], USUAL_SIZE[mode], strict=True)
        ]
        size = QHBoxLayout()
        for widget, stretch in (
            (self.sides[0], 1),
            (plain_label("×"), 0),
            (self.sides[1], 1),
            (plain_label(_("cells")), 0),
        ):
            size.addWidget(widget, stretch)
        self.place = QComboBox()
        for name, row in ({} if workspace.campaign.error else workspace.campaign.table.modes).items():
            self.place.addItem(_("Last stage of {mode}").format(mode=name_of(row, name)), name)
        self.place.addItem(_("Not in the campaign"), None)
        self._file = plain_label(muted=True)
        self.form.addRow(_("Name"), self.name)
        self.form.addRow("", self._file)
        self.form.addRow(_("Look"), self.look)
        self.form.addRow(_("Size"), size)
        self.form.addRow(_("Campaign"), self.place)
        self.name.textChanged.connect(self._show_file)
        self._show_file()
        self.name.setFocus()

    def apply(self) -> None:
        workspace, path = self._workspace, self._path()
        size = self.sides[0].value(), self.sides[1].value()
        if isinstance(look := self.look.currentData(), Path):
            tmx = own_starter_map(workspace, path, self._mode, look, size)
        else:
            tmx = starter_map(workspace.project, workspace.balance.table, path, look, size)
        if not workspace.campaign.error:
            names = self.name.text().strip(), ""
            place_stage(workspace, path, _("Add stage"), names=names, mode=self.place.currentData())
        workspace.set_current(workspace.add_map(tmx))

    def _path(self) -> Path:
        workspace = self._workspace
        taken = {path.stem.casefold() for path in workspace.taken_map_paths()}
        return workspace.project.levels / f"{spare_id(self.name.text(), taken)}.tmx"

    def _show_file(self) -> None:
        self._file.setText(f"levels/{self._path().name}")


class RenameDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, path: Path) -> None:
        super().__init__(
            parent, _("Rename stage"), _("Rename"), _("Players see these names. The file keeps its own.")
        )
        self._workspace, self._path = workspace, path
        row = workspace.campaign.table.stage_of(workspace.project, path)
        self.name, self.name_es = QLineEdit(row.name), QLineEdit(row.name_es)
        self.name.selectAll()
        self.form.addRow(_("Name"), self.name)
        self.form.addRow(_("Spanish name"), self.name_es)
        self.name.setFocus()

    def apply(self) -> None:
        names = self.name.text().strip(), self.name_es.text().strip()
        place_stage(self._workspace, self._path, _("Rename stage"), names=names)


class ModeXpDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, mode: str) -> None:
        row, fields = workspace.campaign.table.modes[mode], fields_of(ModeRow)
        super().__init__(parent, _("XP in {mode}").format(mode=name_of(row, mode)), _("Apply"))
        self._campaign, self._mode = workspace.campaign, mode
        self.levelling = QCheckBox(fields["levelling"].title)
        self.levelling.setChecked(row.levelling)
        self.share = QDoubleSpinBox(maximum=100, decimals=1, singleStep=5, suffix="%")
        self.share.setEnabled(row.levelling)
        self.share.setValue(100 * row.xp_share)
        self._before = self._values()
        self.levelling.setToolTip(fields["levelling"].tooltip)
        self.levelling.toggled.connect(self.share.setEnabled)
        self.form.addRow("", self.levelling)
        self.form.addRow(fields["xp_share"].title, self.share)
        self.form.addRow("", plain_label(_(fields["xp_share"].column.description), muted=True, wrap=True))
        self.share.setFocus()
        self.share.selectAll()

    def apply(self) -> None:
        changed = {key: it for key, it in self._values().items() if it != self._before[key]}
        if changed:
            self._campaign.set_all(changed, _("Change {what}").format(what=self.windowTitle()))

    def _values(self) -> dict[Key, object]:
        values = {"levelling": self.levelling.isChecked(), "xp_share": round(self.share.value() / 100, 3)}
        return {("modes", self._mode, key): it for key, it in values.items()}


class NewModeDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, _("New mode"), _("Create"), _("Each mode is a line of the title menu."))
        self._workspace = workspace
        self.name = QLineEdit(_("My mode"))
        self.name.selectAll()
        self.first = QComboBox()
        for path in workspace.map_paths():
            self.first.addItem(name_of(workspace.campaign.table.stage_of(workspace.project, path)), path)
        self.form.addRow(_("Name"), self.name)
        self.form.addRow(_("First stage"), self.first)
        self.name.setFocus()

    def apply(self) -> None:
        if not self.first.count():
            raise InputError(None, msg("a mode needs at least one stage"))
        add_mode(self._workspace, self.name.text().strip(), self.first.currentData())


class RenameMapDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, path: Path) -> None:
        about = _("Its stages and the triggers that start it follow. The file changes when you save.")
        super().__init__(parent, _("Rename the file"), _("Rename"), about)
        self._workspace, self._path = workspace, path
        self.name, self._file = QLineEdit(path.stem), plain_label(path.name, muted=True)
        self.name.textChanged.connect(lambda typed: self._file.setText(renamed_path(path, typed).name))
        self.name.selectAll()
        self.form.addRow(_("Name"), self.name)
        self.form.addRow("", self._file)
        self.name.setFocus()

    def apply(self) -> None:
        rename_map(self._workspace, self._path, self.name.text())


def ask_to_delete_map(parent: QWidget, workspace: Workspace, path: Path) -> None:
    uses = shortened(uses_of(workspace, path))
    listing = _("It is used by:") + listed(uses) if uses else _("Nothing uses it.")
    is_own = path.is_relative_to(workspace.project.levels)
    fate = (
        _("The file goes when you save. Undo brings it back.")
        if is_own
        else _("Its file is outside the project, and stays.")
    )
    if _may_delete(parent, path.name, f"{listing}\n\n{fate}"):
        delete_map(workspace, path)


def ask_to_delete_mode(parent: QWidget, workspace: Workspace, mode: str) -> None:
    name = name_of(workspace.campaign.table.modes[mode], mode)
    if _may_delete(parent, name, _("Its maps and scenes stay. Undo brings it back.")):
        workspace.campaign.remove(("modes", mode), _("Delete {name}").format(name=name))


def _may_delete(parent: QWidget, name: str, explanation: str) -> bool:
    answers = {False: (_("Cancel"), Role.RejectRole), True: (_("Delete"), Role.DestructiveRole)}
    return ask(parent, _("Delete {name}?").format(name=name), explanation, answers)
