"""Choosing a workbook, and seeing its changes before they apply."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from editor import theme
from editor.balance.panels.figure_table import Figure, FigureTable
from editor.balance.tables.edits import apply_changes
from editor.balance.workbook.proposal import Proposal, propose
from editor.balance.workbook.writing import workbook_of
from editor.dialogs import FormDialog, plain_label
from editor.files.transaction import write_file
from editor.workspace import Workspace
from game.language import _, ngettext, say

_MOST_REMARKS = 8


class ImportDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, path: Path, proposal: Proposal) -> None:
        count = len(proposal.changes)
        summary = ngettext("{file} changes {count} value.", "{file} changes {count} values.", count)
        super().__init__(
            parent, _("Import a workbook"), _("Apply"), summary.format(file=path.name, count=count)
        )
        self._document, self._path, self._proposal = workspace.balance, path, proposal
        self.table = FigureTable(_("Changes"))
        rows = [
            (".".join(cell.key), [Figure(cell.show(old), theme.MUTED), Figure(cell.show(new), theme.WARNING)])
            for cell, old, new in proposal.changes
        ]
        self.table.show_figures([_("Now"), _("In the workbook")], rows)
        self.table.setMinimumWidth(600)
        self.form.addRow(self.table)
        self.table.setVisible(bool(rows))
        remarks = list(map(say, proposal.remarks))
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS:] = [_("and {count} more").format(count=len(remarks) - _MOST_REMARKS)]
        if remarks:
            self.form.addRow(plain_label("\n".join(remarks), muted=True, wrap=True))

    def apply(self) -> None:
        apply_changes(self._document, self._proposal.values, _("Import {file}").format(file=self._path.name))


def export_workbook(parent: QWidget, workspace: Workspace) -> None:
    suggestion = str(_folder(workspace) / "balance.xlsx")
    chosen, _filter = QFileDialog.getSaveFileName(parent, _("Export a workbook"), suggestion, _workbooks())
    if chosen:
        write_file(Path(chosen), workbook_of(workspace.balance.table))
        workspace.told.emit(_("Exported {file}").format(file=Path(chosen).name))


def import_workbook(parent: QWidget, workspace: Workspace) -> None:
    if workspace.balance.error:
        raise workspace.balance.error
    chosen, _filter = QFileDialog.getOpenFileName(
        parent, _("Import a workbook"), str(_folder(workspace)), _workbooks()
    )
    if chosen:
        ImportDialog(parent, workspace, Path(chosen), propose(Path(chosen), workspace.balance.table)).open()


def _folder(workspace: Workspace) -> Path:
    return Path.home() if workspace.is_template else workspace.project.root


def _workbooks() -> str:
    return _("Workbooks") + " (*.xlsx)"
