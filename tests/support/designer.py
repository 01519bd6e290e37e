"""A designer at the canvas, who has only a mouse and a keyboard. Places are cells: (column, row)."""

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QMouseEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDockWidget, QMainWindow, QVBoxLayout, QWidget

from common.tmx import TileLayer
from editor.actions import action
from editor.level.level_editor import LevelEditor

LEFT, RIGHT, MIDDLE = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier
SHIFT, CONTROL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


class BareWindow(QMainWindow):
    """The level editor without the rest of the application, which is quicker to open."""

    def __init__(self, workspace, *, lazy=False):
        """If it is `lazy`, a panel stays hidden, and so costs nothing, until the designer turns to it."""
        super().__init__()
        self.workspace = workspace
        self.editor = editor = LevelEditor(workspace, self)
        for panel, area in ((editor.palette, "Left"), (editor.inspector, "Right"), (editor.layers, "Left")):
            dock, holder = QDockWidget(self), QWidget()
            holder.setFixedWidth(260)  # So that the canvas keeps its size when the panel is shown.
            QVBoxLayout(holder).addWidget(panel)
            panel.setVisible(not lazy)
            dock.setWidget(holder)
            self.addDockWidget(Qt.DockWidgetArea[f"{area}DockWidgetArea"], dock)
        self.statusBar().addWidget(editor.status, 1)
        actions = (*editor.tool_actions, *editor.edit_actions, *editor.view_actions, *editor.map_actions)
        self.addActions([it for it in actions if it])
        self.addAction(action(self, "Undo", lambda: editor.canvas.document.undo(), "", "Ctrl+Z"))
        self.addAction(action(self, "Redo", lambda: editor.canvas.document.redo(), "", "Ctrl+Shift+Z"))
        self.resize(1300, 720)
        self.show()
        self.activateWindow()

    def edit(self, tmx):
        canvas = self.editor.open_canvas(self.workspace.add_map(tmx, b""))
        self.editor.set_canvas(canvas)
        self.setCentralWidget(canvas)
        canvas.setFocus()
        QApplication.processEvents()
        return Designer(self.editor)


class Designer:
    def __init__(self, editor):
        self.editor = editor
        self._held = Qt.MouseButton.NoButton
        self._at = QPointF()

    @property
    def canvas(self):
        return self.editor.canvas

    @property
    def document(self):
        return self.canvas.document

    @property
    def tmx(self):
        return self.document.tmx

    @property
    def steps(self):
        stack = self.document.undo_stack
        return [stack.text(index) for index in range(stack.index())]

    @property
    def status(self):
        return self.editor.status.hint.text()

    def panel(self, name):
        panel = getattr(self.editor, name)
        if panel.isHidden():
            panel.show()
            QApplication.processEvents()
        return panel

    def with_every_panel(self):
        for name in ("palette", "layers", "inspector"):
            self.panel(name)
        return self

    def things(self, kind):
        return [it for it in self.tmx.objects if it.kind == kind]

    def layer(self, name):
        return self.tmx.find_layer(name, TileLayer)

    def filled(self, name="terrain"):
        return {(x, y) for y, x in np.argwhere(self.layer(name).gids).tolist()}

    def key(self, *shortcuts):
        for shortcut in shortcuts:
            target = QApplication.focusWidget() or self.canvas
            QTest.keySequence(target, QKeySequence(shortcut))

    def choose(self, name):
        """Click what the palette calls `name`, turning its pages to find it."""
        palette = self.panel("palette")
        for page in (palette.things, palette.props):
            palette.tabs.setCurrentWidget(page)
            for item in page.findItems(name, Qt.MatchFlag.MatchExactly)[:1]:
                page.scrollToItem(item)
                QTest.mouseClick(page.viewport(), LEFT, pos=page.visualItemRect(item).center())
                return
        raise LookupError(name)

    def click_layer(self, name, column=0):
        layers = self.panel("layers")
        item = next(item for layer, item in layers.items.items() if layer.name == name)
        layers.tree.scrollToItem(item)
        cell = layers.tree.visualRect(layers.tree.indexFromItem(item, column))
        QTest.mouseClick(layers.tree.viewport(), LEFT, pos=cell.center())

    def field(self, key):
        return self.form_with(key).editors[key]

    def form_with(self, key):
        return next(form for form in self.panel("inspector").forms if key in form.editors)

    def type_in(self, key, text):
        editor = self.field(key)
        line, keys = (editor.box, CONTROL) if editor.field.column.multiline else (editor.line, PLAIN)
        editor.setFocus()
        line.selectAll()
        QTest.keyClick(line, Qt.Key.Key_Delete)
        QTest.keyClicks(QApplication.focusWidget(), text)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return, keys)

    def tick(self, box):
        QTest.mouseClick(box, LEFT, pos=QPoint(6, box.height() // 2))

    def hover(self, cell, keys=PLAIN):
        self._send(QEvent.Type.MouseMove, cell, Qt.MouseButton.NoButton, keys)

    def press(self, cell, keys=PLAIN, button=LEFT):
        self.canvas.setFocus()
        self.hover(cell, keys)
        self._held |= button
        self._send(QEvent.Type.MouseButtonPress, cell, button, keys)

    def release(self, keys=PLAIN, button=LEFT):
        self._held &= ~button
        self._send(QEvent.Type.MouseButtonRelease, None, button, keys)

    def click(self, cell, keys=PLAIN, button=LEFT):
        self.drag(cell, keys=keys, button=button)

    def drag(self, first, *path, keys=PLAIN, button=LEFT):
        self.press(first, keys, button)
        for cell in path:
            self.hover(cell, keys)
        self.release(keys, button)

    def wheel(self, notches, keys=PLAIN):
        turn, phase = QPoint(0, 120 * notches), Qt.ScrollPhase.NoScrollPhase
        event = QWheelEvent(self._at, self._at, QPoint(), turn, self._held, keys, phase, False)
        QApplication.sendEvent(self.canvas.viewport(), event)

    def cell_of(self, point):
        """The fractional cell at which a map pixel is clicked."""
        return point[0] / self.tmx.tile_width - 0.5, point[1] / self.tmx.tile_height - 0.5

    def _send(self, kind, cell, button, keys):
        if cell is not None:
            point = (cell[0] + 0.5) * self.tmx.tile_width, (cell[1] + 0.5) * self.tmx.tile_height
            self._at = self.canvas.view.point(*point)
        event = QMouseEvent(kind, self._at, self._at, button, self._held, keys)
        QApplication.sendEvent(self.canvas.viewport(), event)


def cells(left, top, right, bottom):
    return {(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)}
