"""What maps and tables share: an undo stack, and gestures."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count
from pathlib import Path
from typing import Any, Protocol, Self

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from common.errors import InputError

_serials = count(1)


class Step(Protocol):
    def undo(self) -> None: ...
    def redo(self) -> None: ...


class _Reversible(Step, Protocol):
    """A change that has been made. It is false if it changed nothing."""

    def __bool__(self) -> bool: ...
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
        self.shared_steps: list[int] = []
        """Those that Undo offers on any page: they changed more than this, or were made from elsewhere."""
        self._commands: list[_Command] = []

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
        """Whether Save would write it."""
        return self.edited

    @property
    def edited(self) -> bool:
        """Whether it holds work that closing or reloading it would lose."""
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

    def share_last_step(self) -> None:
        self.shared_steps += filter(None, [self.last_step])
        self.status_changed.emit()

    def join_last_step(self, step: int) -> None:
        """It only follows that step of another document, whose undo and redo take it along."""
        if self.undo_stack.canUndo():
            self._commands[self.undo_stack.index() - 1].serial = step

    def forget_history(self) -> None:
        self.cancel_gesture()
        self._commands.clear()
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

    def _as_step(self, change: Any) -> Step:
        """What goes on the undo stack for a finished change."""
        step: Step = change
        return step

    def _push(self, text: str, change: _Reversible) -> None:
        command = _Command(self, text, self._as_step(change))
        self._commands[self.undo_stack.index() :] = [command]
        self.undo_stack.push(command)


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


class _Command(QUndoCommand):
    def __init__(self, document: Document, text: str, change: Step) -> None:
        super().__init__(text)
        self.document = document
        self.change = change
        self.serial = next(_serials)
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
        self.document._announce()
