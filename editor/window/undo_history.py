"""Undo and Redo, over the document on show, the campaign, story, tilesets and assets, latest edit first."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QUndoView

from editor.actions import action
from editor.documents import Document
from editor.workspace import Workspace
from game.language import _


class UndoHistory(QObject):
    def __init__(self, workspace: Workspace, assets: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._assets = workspace, assets
        self._shown: Document | None = None
        self.undo = action(self, _("&Undo"), self._undo, "undo", QKeySequence.StandardKey.Undo)
        self.redo = action(
            self, _("&Redo"), self._redo, "redo", "Ctrl+Shift+Z", "Ctrl+Y", QKeySequence.StandardKey.Redo
        )
        self.view = QUndoView()
        self.view.setAccessibleName(_("History"))
        workspace.changed.connect(self._update)
        workspace.map_opened.connect(self._watch)
        workspace.tileset_opened.connect(self._watch)
        for document in (*workspace.documents, assets):
            self._watch(document)

    def follow(self, document: Document | None) -> None:
        self._shown = document
        self._list(document)
        self._update()

    def _watch(self, document: Document) -> None:
        document.undo_stack.indexChanged.connect(self._stepped)
        document.gesture_ended.connect(self._update)
        document.status_changed.connect(self._update)

    def _stepped(self) -> None:
        for document in self._documents():
            if document.undo_stack is self.sender():
                self._list(document)
        self._update()

    def _list(self, document: Document | None) -> None:
        document = document or self._workspace.campaign
        if self.view.stack() is not document.undo_stack:
            self.view.setStack(document.undo_stack)
            self.view.setEmptyLabel(_("Opened {file}").format(file=document.path.name))

    def _documents(
        self, step_of: Callable[[Document], int | None] = lambda _document: None
    ) -> list[Document]:
        others: list[Document] = [self._workspace.balance, *self._workspace.maps]
        shared = (it for it in others if step_of(it) in it.shared_steps)
        return [
            it
            for it in (
                self._workspace.scenes,
                self._shown,
                self._workspace.campaign,
                self._workspace.targets,
                *self._workspace.tilesets,
                self._assets,
                *shared,
            )
            if it
        ]

    def _to_undo(self) -> Document | None:
        """A rename's steps in other files have its number. It is the shared one, and takes them along."""
        if self._shown and self._shown.gesture:
            return self._shown
        return max(
            (it for it in self._documents(lambda it: it.last_step) if it.last_step),
            key=lambda it: (it.last_step or 0, it.last_step in it.shared_steps),
            default=None,
        )

    def _to_redo(self) -> Document | None:
        return min(
            (it for it in self._documents(lambda it: it.next_step) if it.next_step),
            key=lambda it: (it.next_step or 0, it.next_step not in it.shared_steps),
            default=None,
        )

    def _undo(self) -> None:
        if document := self._to_undo():
            document.undo()

    def _redo(self) -> None:
        if document := self._to_redo():
            document.redo()

    def _update(self) -> None:
        back, forth = self._to_undo(), self._to_redo()
        step = (back.gesture.text if back.gesture else back.undo_stack.undoText()) if back else None
        _label(self.undo, _("&Undo"), step)
        _label(self.redo, _("&Redo"), forth.undo_stack.redoText() if forth else None)


def _label(target: QAction, verb: str, step: str | None) -> None:
    target.setEnabled(step is not None)
    target.setText(f"{verb}: {step.replace('&', '&&')}" if step else verb)
