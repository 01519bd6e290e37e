"""An edit is a few steps that each swap a new value with an old one, so running one again undoes it."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from common.tmx.geometry import Area
from common.tmx.markup import Element, attribute_text
from common.tmx.schema import check_numbers

_REMEMBERED_STEPS = 4096


class Step(NamedTuple):
    swap: Callable[[], None]
    subject: Element  # The map, a tileset, a layer or an object.
    cells: Area | None = None


@dataclass(slots=True)
class Change:
    """What `TmxMap.edit` recorded. Undo changes in the reverse of their order, as an undo stack does."""

    _history: "History"
    _steps: list[Step] = field(default_factory=list)

    def __bool__(self) -> bool:
        """False if nothing changed."""
        return bool(self._steps)

    def undo(self) -> None:
        for step in reversed(self._steps):
            self._history.run(step)

    def redo(self) -> None:
        for step in self._steps:
            self._history.run(step)

    def extend(self, later: "Change") -> None:
        """Take in the change that came next, so that a whole drag is undone at once."""
        self._steps += later._steps


class History:
    """The only way in which a map's elements change."""

    def __init__(self) -> None:
        self.revision = 0
        self._recent: deque[tuple[Element, Area | None]] = deque(maxlen=_REMEMBERED_STEPS)
        self._recording: list[Change] = []

    @contextmanager
    def record(self) -> Iterator[Change]:
        change = Change(self)
        self._recording.append(change)
        try:
            yield change
        except BaseException:
            change.undo()
            change._steps.clear()
            raise
        finally:
            self._recording.pop()
        if self._recording:
            self._recording[-1].extend(change)

    def since(self, revision: int) -> list[tuple[Element, Area | None]] | None:
        """The subject and cells of each step after that revision, or None if they are forgotten."""
        count = self.revision - revision
        return list(islice(reversed(self._recent), count)) if count <= len(self._recent) else None

    def run(self, step: Step) -> None:
        step.swap()
        self.revision += 1
        self._recent.append((step.subject, step.cells))

    def do(self, step: Step) -> None:
        self.run(step)
        if self._recording:
            self._recording[-1]._steps.append(step)

    def assign(self, subject: Element, holder: object, name: str, value: object) -> None:
        def swap() -> None:
            nonlocal value
            old = getattr(holder, name)
            setattr(holder, name, value)
            value = old

        self.do(Step(swap, subject))

    def set(self, subject: Element, element: Element, /, **values: str | float | None) -> None:
        """Set attributes of `element`, which is `subject` or inside it. None removes one."""
        attributes = dict(element.attributes)
        for name, value in values.items():
            if value is None:
                attributes.pop(name, None)
            else:
                attributes[name] = attribute_text(value)
        if attributes != element.attributes:
            check_numbers(Element(element.tag, attributes), None)  # Or the saved map would not open.
            self.assign(subject, element, "attributes", attributes)

    def insert(self, subject: Element, parent: Element, index: int, child: Element) -> None:
        self.do(Step(lambda: _toggle(parent, index, child), subject))

    def remove(self, subject: Element, child: Element) -> None:
        if parent := child.parent:
            self.insert(subject, parent, parent.children.index(child), child)


def _toggle(parent: Element, index: int, child: Element) -> None:
    if child.parent is None:
        parent.children.insert(index, child)
        child.parent = parent
    else:
        parent.children.remove(child)
        child.parent = None
