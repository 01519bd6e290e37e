"""Choosing a workbook, and seeing its changes before they apply."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from editor import theme
from editor.balance.tables.edits import apply_changes
from editor.balance.workbook.changes import Change, Difference, Proposal
from editor.balance.workbook.proposal import propose
from editor.balance.workbook.writing import workbook_of
from editor.dialogs import FormDialog, plain_label
from editor.files.transaction import write_file
from editor.workspace import Workspace
from game.language import _, ngettext, say

_MOST_REMARKS = 8
_LEAST_SIZE, _WIDTHS = (820, 440), (290, 130, 130)
_COLOURS = theme.TEXT, theme.MUTED, theme.WARNING, theme.ERROR
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ImportDialog(FormDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, path: Path, proposal: Proposal) -> None:
        super().__init__(parent, _("Import a workbook"), _("Apply"), _summary(path, proposal))
        self._document, self._path, self._proposal = workspace.balance, path, proposal
        self.table = QTreeWidget()
        self.table.setUniformRowHeights(True)
        self.table.setStyleSheet("QTreeView::item { padding: 3px 0; }")
        self.table.setAccessibleName(_("Changes"))
        self.table.setHeaderLabels([_("Value"), _("Now"), _("In the workbook"), ""])
        self._changes = sorted(proposal.changes, key=lambda it: not it.is_edited)
        self.lines = list(map(_line, self._changes))
        self.table.addTopLevelItems(self.lines)
        self.table.setRootIsDecorated(any(it.childCount() for it in self.lines))
        for column, width in enumerate(_WIDTHS):
            self.table.setColumnWidth(column, width)
        ticks = QHBoxLayout()
        for text, tick in ((_("Tick all"), self._tick_all), (_("Tick none"), self._tick_none)):
            ticks.addWidget(button := QPushButton(text, autoDefault=False))
            button.clicked.connect(tick)
        ticks.addStretch(1)
        if self.lines:
            self.setMinimumSize(*_LEAST_SIZE)
            self.form.addRow(self.table)
            self.form.addRow(ticks)
        remarks = list(map(say, proposal.remarks))
        if len(remarks) > _MOST_REMARKS:
            remarks[_MOST_REMARKS:] = [_("and {count} more").format(count=len(remarks) - _MOST_REMARKS)]
        if remarks:
            self.form.addRow(plain_label("\n".join(remarks), muted=True, wrap=True))

    def apply(self) -> None:
        ticked = {
            it.key
            for it, line in zip(self._changes, self.lines, strict=True)
            if line.checkState(0) is _TICKED
        }
        # In the workbook's order, which new rows keep.
        values = self._proposal.values_of(it for it in self._proposal.changes if it.key in ticked)
        apply_changes(self._document, values, _("Import {file}").format(file=self._path.name))

    def _tick_all(self) -> None:
        for line in self.lines:
            line.setCheckState(0, _TICKED)

    def _tick_none(self) -> None:
        for line in self.lines:
            line.setCheckState(0, _UNTICKED)


def _summary(path: Path, proposal: Proposal) -> str:
    count = sum(it.is_edited for it in proposal.changes)
    text = ngettext("{file} makes {count} change.", "{file} makes {count} changes.", count)
    summary = text.format(file=path.name, count=count)
    if count < len(proposal.changes):
        summary += " " + _("Cells that were not edited after the export are left unticked.")
    return summary


def _line(change: Change) -> QTreeWidgetItem:
    """Values that go together are under one tick."""
    parts = [_value_line(it, change.is_edited) for it in change.differences]
    if [it.cell.key for it in change.differences] == [change.key]:
        line = parts[0]
    else:
        values = ngettext("{count} value", "{count} values", len(parts)).format(count=len(parts))
        line = QTreeWidgetItem([".".join(change.key), "", values])
        line.addChildren(parts)
    if not change.is_edited:
        line.setText(3, _("Not edited in the workbook"))
        for column in range(4):
            line.setForeground(column, theme.MUTED)
    line.setCheckState(0, _TICKED if change.is_edited else _UNTICKED)
    return line


def _value_line(difference: Difference, is_edited: bool) -> QTreeWidgetItem:
    cell, exported, old, new = difference
    texts = [".".join(cell.key), cell.show(old), cell.show(new)]
    if is_edited and None not in (exported, old) and exported not in (old, new):
        texts.append(_("Changed in both, from {value}").format(value=cell.show(exported)))
    line = QTreeWidgetItem(texts)
    for column, (text, colour) in enumerate(zip(texts, _COLOURS, strict=False)):
        line.setForeground(column, colour)
        line.setToolTip(column, theme.plain_tip(text))
    return line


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
