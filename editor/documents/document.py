"""What maps and tables share: an undo stack, gestures, and steps that span several files."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Protocol, Self

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from common.errors import InputError

_serials = count(1)


class _Reversible(Protocol):
    """A change that has been made. It is false if it changed nothing."""

    def __bool__(self) -> bool: ...
    def undo(self) -> None: ...
    def redo(self) -> None: ...
    def extend(self, later: Self) -> None: ...


class Document(QObject):
    changed = Signal()
    """After every edit, step of a gesture, undo, redo and reload."""
    gesture_ended = Signal()
    status_changed = Signal()
    """Its path, or whether it is modified."""

    def __init__(self, stored: bytes | None) -> None:
        super().__init__()
        self.stored = stored
        """The file as last read or saved, or `None` if it is not on disk."""
        self.disk_fault: InputError | None = None
        """Why the file that is now on disk cannot be opened."""
        self.undo_stack = QUndoStack(self)
        self.undo_stack.cleanChanged.connect(self.status_changed)
        self.gesture: Gesture | None = None
        self._commands: list[_Command] = []
        self._joint: list[_Command] | None = None

    @property
    def path(self) -> Path:
        raise NotImplementedError

    def to_bytes(self) -> bytes:
        raise NotImplementedError

    def validate(self, data: bytes) -> None:
        """Raises the `InputError` that `load` would."""
        raise NotImplementedError

    def load(self, data: bytes) -> None:
        """Take `data` in place of the content, and forget the history. May raise `InputError`."""
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        return not self.undo_stack.isClean()

    def mark_saved(self, data: bytes) -> None:
        self.stored = data
        self.note_disk_fault(None)
        self.undo_stack.setClean()

    def note_disk_fault(self, fault: InputError | None) -> None:
        if fault or self.disk_fault:
            self.disk_fault = fault
            self.changed.emit()

    def reload(self, data: bytes) -> None:
        """Take what is now on disk. Raises `InputError`, and changes nothing, if it cannot be opened."""
        self.load(data)
        self.mark_saved(data)

    def begin(self, text: str) -> "Gesture":
        """Start a drag, which will be one undo step called `text`."""
        self.finish_gesture()
        self.gesture = Gesture(self, text)
        return self.gesture

    def finish_gesture(self) -> None:
        if self.gesture:
            self.gesture.finish()

    def cancel_gesture(self) -> None:
        if self.gesture:
            self.gesture.cancel()

    def undo(self) -> None:
        """In the middle of a drag, this takes back the drag and no more."""
        if self.gesture:
            self.gesture.cancel()
        else:
            self.undo_stack.undo()

    def redo(self) -> None:
        if not self.gesture:
            self.undo_stack.redo()

    @property
    def last_step(self) -> int | None:
        """The step that `undo` would take back, as a number that orders all documents' steps in time."""
        return self._commands[self.undo_stack.index() - 1].serial if self.undo_stack.canUndo() else None

    @property
    def next_step(self) -> int | None:
        """The same for the step that `redo` would make again."""
        return self._commands[self.undo_stack.index()].serial if self.undo_stack.canRedo() else None

    def forget_history(self) -> None:
        self.cancel_gesture()
        self._drop_commands(0)
        self.undo_stack.clear()

    @contextmanager
    def _step(self, text: str) -> Iterator[None]:
        gesture = self.begin(text)
        try:
            with gesture.edit():
                yield
        finally:
            gesture.finish()

    def _record(self) -> AbstractContextManager[Any]:
        """Gives the `_Reversible` that collects the edits inside `with`. An exception undoes them."""
        raise NotImplementedError

    def _announce(self) -> None:
        self.changed.emit()

    def _push(self, text: str, change: _Reversible) -> None:
        if self._joint is not None and (own := [it for it in self._joint if it.document is self]):
            own[0].change.extend(change)
            return
        self._drop_redo_steps()
        command = _Command(self, text, change, [] if self._joint is None else self._joint)
        command.parts.append(command)
        self._commands.append(command)
        self.undo_stack.push(command)

    def _drop_redo_steps(self) -> None:
        if self.undo_stack.canRedo():
            dropped = self._drop_commands(self.undo_stack.index())
            nothing = QUndoCommand()
            nothing.setObsolete(True)
            self.undo_stack.push(nothing)  # Qt's only way to discard what could be redone.
            # A joint step is redone whole or not at all.
            for part in [part for command in dropped for part in command.parts]:
                part.document._drop_redo_steps()

    def _drop_commands(self, first: int) -> list["_Command"]:
        dropped, self._commands = self._commands[first:], self._commands[:first]
        for command in dropped:
            command.parts.remove(command)
        return dropped


class Gesture:
    """Edits that show at once and become one undo step.

    Undo cancels it, and Save or another edit finishes it. From then on it is not `active`,
    and whatever the rest of the drag does is discarded.
    """

    def __init__(self, document: Document, text: str) -> None:
        self.text = text
        self._document = document
        self._change: _Reversible | None = None

    @property
    def active(self) -> bool:
        return self._document.gesture is self

    @contextmanager
    def edit(self, *, replace: bool = False) -> Iterator[None]:
        """Add to the gesture, as a brush does, or with `replace` start it afresh, as a rectangle does."""
        taken_back = replace and self._take_back()
        changed = False
        try:
            with self._document._record() as change:
                yield
            changed = bool(change)
            if not self.active:
                change.undo()
            elif self._change is None:
                self._change = change
            else:
                self._change.extend(change)
        finally:
            if changed or taken_back:
                self._document._announce()

    def finish(self) -> None:
        if self.active:
            change, self._change = self._change, None
            self._document.gesture = None
            if change:
                self._document._push(self.text, change)
            self._document.gesture_ended.emit()

    def cancel(self) -> None:
        if self.active:
            self._document.gesture = None
            if self._take_back():
                self._document._announce()
            self._document.gesture_ended.emit()

    def _take_back(self) -> bool:
        change, self._change = self._change, None
        if change:
            change.undo()
        return bool(change)


@contextmanager
def joint_step(documents: Iterable[Document]) -> Iterator[None]:
    """Make the edits inside `with` one step, which undoes and redoes in all the documents from any of them.

    An exception undoes them all.
    """
    members = list(documents)
    parts: list[_Command] = []
    for document in members:
        document.finish_gesture()
        document._joint = parts
    try:
        yield
    except BaseException:
        if parts:
            first = parts[0].document
            first.undo_stack.undo()
            first._drop_redo_steps()
        raise
    finally:
        for document in members:
            document._joint = None


class _Command(QUndoCommand):
    def __init__(self, document: Document, text: str, change: _Reversible, parts: list["_Command"]) -> None:
        super().__init__(text)
        self.document = document
        self.change = change
        self.parts = parts
        """The commands of its joint step, itself among them."""
        self.serial = next(_serials)
        self._index = document.undo_stack.index()
        self._done = True

    def undo(self) -> None:
        self._turn(done=False)

    def redo(self) -> None:
        self._turn(done=True)

    def _turn(self, done: bool) -> None:
        if self._done == done:
            return
        self.document.cancel_gesture()  # The history panel reaches the stack directly.
        self._done = done
        if done:
            self.change.redo()
        else:
            self.change.undo()
        for part in self.parts:
            if part._done != done:
                part.document.undo_stack.setIndex(part._index + done)
        self.document._announce()
