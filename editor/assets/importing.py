"""From dropped or chosen files to their importers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QLabel,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from common.errors import InputError
from common.limits import MAX_IMPORTED_FILES
from common.text import msg
from editor import dialogs, theme
from editor.assets.importer import Fit, Importer
from editor.assets.importers import IMPORTERS
from editor.assets.kinds import Asset, AssetKind
from editor.assets.library import AssetLibrary
from editor.assets.thumbnails import fitted
from editor.level.graphics.pictures import to_image
from game.language import _, say
from game.render.images import IMAGE_SUFFIXES, load_image

_SHOWN = QSize(420, 200)


def choose_and_import(parent: QWidget, library: AssetLibrary, kind: AssetKind | None = None) -> list[Asset]:
    suffixes = dict.fromkeys(suffix for it in _importers(kind) for suffix in it.suffixes)
    kinds = f"{_(kind.title) if kind else _('Assets')} ({' '.join(f'*{it}' for it in suffixes)})"
    names, _filter = QFileDialog.getOpenFileNames(parent, _("Import"), str(library.last_folder), kinds)
    return import_files(parent, library, [Path(it) for it in names], kind)


def import_files(
    parent: QWidget, library: AssetLibrary, paths: Sequence[Path], kind: AssetKind | None = None
) -> list[Asset]:
    """Files and folders, as `kind` or as whatever they are. A refusal has been explained to the user."""
    assets: list[Asset] = []
    try:
        for importers, group in _grouped(paths, kind).items():
            library.last_folder = group[0].parent
            if importer := importers[0] if len(importers) == 1 else _ask(parent, importers, group):
                assets += importer.run(parent, library, group)
    except InputError as error:
        dialogs.warn(parent, _("Could not import"), say(error))
    if assets:
        names = ", ".join(dialogs.shortened([it.title for it in assets]))
        library.workspace.told.emit(_("In the project: {names}").format(names=names))
    return assets


def _importers(kind: AssetKind | None) -> list[Importer]:
    return [it for it in IMPORTERS if kind in (None, it.kind)]


def _grouped(paths: Sequence[Path], kind: AssetKind | None) -> dict[tuple[Importer, ...], list[Path]]:
    """Files that suit the same importers go together, so there is one question for them all."""
    if len(paths) > MAX_IMPORTED_FILES:
        raise InputError(
            None, msg("more than the limit of {limit:,} files at once", limit=MAX_IMPORTED_FILES)
        )
    groups: dict[tuple[Importer, ...], list[Path]] = {}
    for path in paths:
        fits = {it: it.fit(path) for it in _importers(kind)}
        if (best := max(fits.values())) is Fit.NO:
            suffixes = " ".join(dict.fromkeys(suffix for it in fits for suffix in it.suffixes))
            raise InputError(
                path, msg("not a kind of file that can be imported here: {suffixes}", suffixes=suffixes)
            )
        groups.setdefault(tuple(it for it, fit in fits.items() if fit is best), []).append(path)
    return groups


def _ask(parent: QWidget, importers: Sequence[Importer], paths: Sequence[Path]) -> Importer | None:
    dialog = KindDialog(parent, importers, paths)
    dialog.exec()
    dialog.deleteLater()
    return dialog.chosen


class KindDialog(QDialog):
    """One click answers it. Raises `InputError`, rather than ask, if the first picture cannot be read."""

    def __init__(self, parent: QWidget, importers: Sequence[Importer], paths: Sequence[Path]) -> None:
        image = load_image(paths[0]) if paths[0].suffix.lower() in IMAGE_SUFFIXES else None
        super().__init__(parent)
        self.setWindowTitle(_("What is this?"))
        self.chosen: Importer | None = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(16, 16, 16, 12)
        if image:
            picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
            picture.setPixmap(fitted(to_image(image), _SHOWN))
            layout.addWidget(picture)
        names = ", ".join(dialogs.shortened([it.name for it in paths]))
        layout.addWidget(dialogs.plain_label(names, muted=True, wrap=True))
        self.answers = {it.kind: self._button(it) for it in importers}
        for button in self.answers.values():
            layout.addWidget(button)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        buttons.rejected.connect(self.reject)
        layout.addWidget(buttons)
        self.answers[importers[0].kind].setDefault(True)

    def _button(self, importer: Importer) -> QPushButton:
        def choose() -> None:
            self.chosen = importer
            self.accept()

        button = QPushButton(theme.icon(importer.kind.icon), f" {_(importer.answer)}")
        button.setStyleSheet("text-align: left; padding: 8px 12px")
        button.clicked.connect(choose)
        return button
