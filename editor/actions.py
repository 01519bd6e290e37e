"""Menu and toolbar actions, whose tooltips name their shortcuts."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence

from editor.theme import icon

Shortcut = str | QKeySequence.StandardKey


def action(
    parent: QObject,
    text: str,
    run: Callable[[], object] | None = None,
    icon_name: str = "",
    *shortcuts: Shortcut,
    tip: str = "",
) -> QAction:
    """`tip` is a sentence for the status bar and the tooltip's second line."""
    made = QAction(text, parent)
    if icon_name:
        made.setIcon(icon(icon_name))
    keys = [key for shortcut in shortcuts for key in _sequences(shortcut)]
    made.setShortcuts(list({key.toString(): key for key in keys}.values()))
    title = made.iconText().removesuffix("…")
    if keys:
        title += f" ({keys[0].toString(QKeySequence.SequenceFormat.NativeText)})"
    made.setToolTip(f"{title}\n{tip}".strip())
    made.setStatusTip(tip)
    if run:
        made.triggered.connect(lambda: run())
    return made


def switch(
    parent: QObject, text: str, icon_name: str, *shortcuts: Shortcut, tip: str = "", on: bool = False
) -> QAction:
    made = action(parent, text, None, icon_name, *shortcuts, tip=tip)
    made.setCheckable(True)
    made.setChecked(on)
    made.setIconVisibleInMenu(False)  # An icon would hide the tick.
    return made


def with_native_ctrl(hint: str) -> str:
    """Qt's Ctrl is Command on a Mac, and a hint must name the key that works."""
    return hint.replace("Ctrl", "⌘") if sys.platform == "darwin" else hint


def _sequences(shortcut: Shortcut) -> list[QKeySequence]:
    return [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)
