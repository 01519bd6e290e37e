"""What an importer is, and the question that the simple ones ask."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSpinBox, QLayout, QLineEdit, QVBoxLayout, QWidget

from common.errors import InputError
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.names import check_name, safe_name, spare_name
from editor.dialogs import FormDialog, NameDialog
from game.language import _, say


class Fit(IntEnum):
    """How well a file suits an importer. The user is asked only where several share the best fit."""

    NO = 0
    POSSIBLE = 1
    LIKELY = 2


@dataclass(frozen=True, slots=True)
class Importer:
    kind: AssetKind
    answer: str
    """To "What is this?", marked with `N_`."""
    suffixes: tuple[str, ...]
    """For the file chooser."""
    fit: Callable[[Path], Fit]
    """Of a file or a folder. It is quick, and raises nothing."""
    run: Callable[[QWidget, AssetLibrary, Sequence[Path]], list[Asset]]
    """Asks what it must, and copies the files in. Raises `InputError` for a file that it cannot use."""


class ImportDialog(FormDialog):
    """A large one, in which art is worked on under a name. With `stored`, that asset is being edited."""

    def __init__(self, parent: QWidget, title: str, stored: Asset | None) -> None:
        super().__init__(parent, title, _("Apply") if stored else _("Import"))
        self._stored = stored
        self.written: list[Asset] = []
        self.name = QLineEdit(stored.title if stored else "", readOnly=stored is not None)
        self.form.addRow(_("Name"), self.name)
        self.name.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a number shows what it does, and does not end the import."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and isinstance(self.focusWidget(), QAbstractSpinBox)):
            super().keyPressEvent(event)

    def _set_body(self, body: QLayout) -> None:
        if isinstance(layout := self.layout(), QVBoxLayout):
            layout.insertLayout(1, body, 1)

    def _try(self, step: Callable[[], object]) -> bool:
        refusal = ""
        try:
            step()
        except InputError as error:
            refusal = say(error)
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        return not refusal


def name_for(parent: QWidget, library: AssetLibrary, kind: AssetKind, source: Path) -> str | None:
    """The file's own name made safe, or if that is taken, the one that the user gives. `None` cancels."""
    project, folder, names = library.workspace.project, kind.folders[0], list[str]()
    try:
        return check_name(project, folder, safe_name(source.stem))
    except InputError as error:
        about = say(error)
    title, spare = _("Import {name}").format(name=source.name), spare_name(project, kind, source.stem)
    NameDialog(
        parent, title, _("Import"), about, spare, lambda it: names.append(check_name(project, folder, it))
    ).exec()
    return next(iter(names), None)
