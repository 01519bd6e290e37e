"""Save, Save As, and the questions that come before work could be lost."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from common.errors import InputError
from common.files import allow_file_size
from common.text import msg
from editor import dialogs
from editor.dialogs import Role
from editor.documents import Document, MapDocument
from editor.files.export import export_map, write_map
from editor.files.project_copy import project_files
from editor.files.project_dialog import ProjectDialog
from editor.files.snapshot import Snapshot, is_gone
from editor.files.tiled_project import tiled_project_update
from editor.files.transaction import read_file, write_together
from editor.map_files import follow_unsaved_map, remove_files
from editor.workspace import Workspace
from game.language import _, say


class Saver:
    """Each method returns whether it went ahead. A failure has been explained to the user."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace, self._window = workspace, window
        self.snapshot = Snapshot()
        """The watcher keeps it fresh."""

    def save(self) -> bool:
        """Everything that is modified, as one: maps and tables refer to each other."""
        workspace = self._workspace
        if is_gone(workspace.project) and not self._leave_lost_folder():
            return False
        for document in workspace.documents:
            document.finish_gesture()
        unsaved = workspace.unsaved()
        current = [workspace.current] if workspace.current else workspace.documents
        if any(self._in_template(it.path) for it in unsaved or current):
            return self.leave_template() and self.save()
        if not self._may_overwrite(unsaved):
            return False
        try:
            self._write(unsaved)
        except InputError as error:
            return self._failed(error)
        self._remove_maps()
        names = ", ".join(_names(unsaved))
        workspace.told.emit(_("Saved {files}").format(files=names) if names else _("Everything is saved"))
        return True

    def save_map_as(self, document: MapDocument) -> bool:
        document.finish_gesture()
        if self._in_template(document.path) and not self.leave_template():
            return False
        path = self._choose_file(_("Save map as"), document.path, _("Tiled maps (*.tmx)"))
        if not path:
            return False
        try:
            if self._workspace.find_map(path) not in (None, document):
                raise InputError(path, msg("is open in another tab. Close it first"))
            self._workspace.saving.emit()
            data = write_map(document.tmx, path)
        except InputError as error:
            return self._failed(error)
        follow_unsaved_map(self._workspace, document.path, path)
        document.tmx.path = path
        document.mark_saved(data)
        document.status_changed.emit()
        self._workspace.forget_files()
        return True

    def export_picture(self, document: MapDocument) -> None:
        beside = Path.home() / document.path.name if self._in_template(document.path) else document.path
        if path := self._choose_file(
            _("Export as image"), beside.with_suffix(".png"), _("PNG images (*.png)")
        ):
            export_map(document.tmx, path)
            self._workspace.told.emit(_("Saved {files}").format(files=path))

    def may_close(self, documents: Sequence[Document]) -> bool:
        """Ask about those that are unsaved, and save if the user says so."""
        for document in documents:
            document.finish_gesture()
        # A map that has only followed a renamed row loses nothing by closing: it goes on following it.
        closes_table = self._workspace.balance in documents
        unsaved = self._workspace.unsaved() if closes_table else [it for it in documents if it.edited]
        if not unsaved:
            return True
        answer = dialogs.ask(
            self._window,
            _("Save your changes?"),
            _("These files have changes that will be lost if you do not:") + _listed(unsaved),
            {
                "save": (_("Save"), Role.AcceptRole),
                "discard": (_("Discard"), Role.DestructiveRole),
                "cancel": (_("Cancel"), Role.RejectRole),
            },
        )
        return self.save() if answer == "save" else answer == "discard"

    def _in_template(self, path: Path) -> bool:
        return self._workspace.is_template and path.is_relative_to(self._workspace.project.root)

    def leave_template(self) -> bool:
        about = _(
            "The bundled game is a template. Your work is saved in a copy of it, which becomes your project."
        )
        return self._move(project_files(self._workspace.project), about)

    def _leave_lost_folder(self) -> bool:
        root = self._workspace.project.root
        about = _(
            "The project is no longer in {folder}. If it was moved or unplugged, put it back and save again. "
            "Or save it in a new folder: the editor has kept its maps, tables and art."
        ).format(folder=root)
        if names := dialogs.shortened([it.as_posix() for it in self.snapshot.left_out]):
            about += "\n\n" + _("These files could not be kept:") + dialogs.listed(names)
        return self._move(self.snapshot.files, about, root.name)

    def _move(self, files: Mapping[Path, Path | bytes], about: str, name: str = "") -> bool:
        dialog = ProjectDialog(self._window, files, _("Save as a new project"), _("Save"), about, name)
        if not dialog.exec():
            return False
        self._workspace.move_to(dialog.project)
        return True

    def _may_overwrite(self, documents: Sequence[Document]) -> bool:
        changed = [it for it in documents if on_disk(it.path) not in (None, it.stored)]
        return not changed or dialogs.ask(
            self._window,
            _("Overwrite the changes on disk?"),
            _("Another program has changed these files since you opened them:") + _listed(changed),
            {False: (_("Cancel"), Role.RejectRole), True: (_("Overwrite"), Role.DestructiveRole)},
        )

    def _write(self, documents: Sequence[Document]) -> None:
        workspace = self._workspace
        files = {it.path: it.to_bytes() for it in documents} | workspace.unsaved_tilesets()
        for path, data in files.items():
            allow_file_size(len(data), path)
        if workspace.balance in documents and not workspace.balance.error:
            files |= tiled_project_update(workspace.project, workspace.balance.table)
        if files:
            workspace.saving.emit()
            write_together(
                files, documents[0].path.parent if workspace.is_template else workspace.project.levels
            )
        workspace.mark_saved({it: files[it.path] for it in documents})

    def _remove_maps(self) -> None:
        if self._workspace.removed_maps and not self._workspace.is_template:
            faults = remove_files(self._workspace)
            self._workspace.forget_files()
            if faults:
                dialogs.warn(
                    self._window, _("Saved, but some old maps are still there"), "\n".join(map(say, faults))
                )

    def _choose_file(self, title: str, suggestion: Path, kinds: str) -> Path | None:
        dialog = QFileDialog(self._window, title, str(suggestion), kinds)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suggestion.suffix)
        chosen = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
        dialog.deleteLater()
        return chosen and chosen.parent.resolve() / chosen.name

    def _failed(self, error: InputError) -> bool:
        comfort = _("The files on disk are as they were, and your changes are still here.")
        dialogs.warn(self._window, _("Could not save"), f"{say(error)}\n\n{comfort}")
        return False


def on_disk(path: Path) -> bytes | None:
    try:
        return read_file(path)
    except InputError:
        return None


def _listed(documents: Sequence[Document]) -> str:
    return dialogs.listed(_names(documents))


def _names(documents: Sequence[Document]) -> list[str]:
    return dialogs.shortened([it.path.name for it in documents])
