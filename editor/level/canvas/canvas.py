"""One map on screen: the game's picture of it, the marks over that, and the mouse and keys."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractItemView, QApplication

from common.tmx import Area, Box, ImageLayer, Point, Touched
from common.vocabulary import SPAWN
from editor.documents import MapDocument
from editor.level.canvas.viewport import Viewport
from editor.level.edits import edit_menu
from editor.level.graphics.pictures import MapPicture
from editor.level.graphics.view import View, meet
from editor.level.model.catalogue import THING_MIME_TYPE
from editor.level.model.layer_targets import outside
from editor.level.model.session import MapSession, ToolName
from editor.level.overlays.flash import Flash
from editor.level.overlays.marks import Shown, draw_marks, draw_names
from editor.level.overlays.overlay import Overlay, draw_label
from editor.level.tools import TOOLS
from editor.level.tools.handles import handle_at, handles
from editor.level.tools.placing import Place
from editor.level.tools.tile_selecting import Pick
from editor.level.tools.tool import Drag, MapPointer, Tool
from editor.workspace import Workspace
from game.language import _

_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_TOO_FAR_TO_EDIT = 0.5
_READOUT_OFFSET = QPointF(30, -20)


class Canvas(Viewport):
    pointer_moved = Signal()
    """`cursor_position` or `hint` may have changed."""
    inspector_wanted = Signal()

    def __init__(self, workspace: Workspace, document: MapDocument) -> None:
        super().__init__()
        self.document = document
        self.session = MapSession(workspace, document, self)
        self.shown = Shown.USUAL
        self.hint = ""
        """What the mouse would do where it is."""
        self._flash = Flash(self)
        self._overlays: list[Overlay] = [self._flash]
        self._was_claimed = False
        self._picture = MapPicture()
        self._drag: Drag | None = None
        self._button = Qt.MouseButton.NoButton
        self._modifiers = Qt.KeyboardModifier.NoModifier
        self._opening_view: tuple[float, ...] | None = None
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._flash.animation.valueChanged.connect(self.update)
        self.view_changed.connect(self._track)
        document.touched.connect(self._follow)
        document.reloaded.connect(self._set_ranges)
        document.gesture_ended.connect(self._drop_ended_drag)
        self.session.tool_changed.connect(self._drop_drag)
        self.session.shifted.connect(self._keep_up)
        for signal in (
            document.changed,
            document.selection_changed,
            document.layer_changed,
            self.session.looks_changed,
        ):
            signal.connect(self._hover)
        self._hover()

    def add_overlay(self, overlay: Overlay) -> None:
        self._overlays.append(overlay)
        self.update()

    def go_to(self, point: Point | None, object_id: int | None = None) -> None:
        """Look at a place, or at an object, which it selects, and draw the eye there."""
        if thing := object_id and self.document.tmx.find_object(object_id):
            self.document.select([thing])
            point = point or thing.feet
        if point:
            if self.document.selection and self.session.tool is not ToolName.SELECT:
                self.session.choose_tool(ToolName.SELECT)
            if self._opening_view is None or self.zoom < _TOO_FAR_TO_EDIT:
                self.close_in_on(point)
            self._opening_view = ()
            (self.centre_on if outside(self.document.tmx, point) else self.look_at)(point)
            self._flash.start(point)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Until the designer moves the view or edits, it is framed afresh for each size."""
        is_untouched = self._opening_view == self._placing() and not self.document.undo_stack.count()
        super().resizeEvent(event)
        if self._opening_view is None or (is_untouched and not self._drag):
            self._frame()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, session = self.view, self.session
        with QPainter(self.viewport()) as painter:
            self._picture.paint(painter, view, session.tmx, session.renderer, parallax=self._parallax())
            draw_marks(painter, view, session, self.shown)
            for overlay in self._overlays:
                painter.save()
                overlay.paint(painter, view)
                painter.restore()
            draw_names(painter, view, session)
            self._paint_tool(painter, view)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        button, view, self._was_claimed = event.button(), self.view, False
        if button is Qt.MouseButton.MiddleButton or (
            button is Qt.MouseButton.LeftButton and self._space_held
        ):
            self._pan_from = event.position()
        elif self._drag:
            self._cancel_drag()  # The other button takes a drag back, as in Tiled.
        elif pointer := self._pointer():
            if button is Qt.MouseButton.RightButton:
                self._begin(Pick(self.session).press(pointer), button)
            elif button is Qt.MouseButton.LeftButton and (claim := self._claim(view)):
                self._was_claimed = True
                claim[0].click(pointer.point, view)
            elif button is Qt.MouseButton.LeftButton:
                self._begin(self._tool().press(pointer), button)
        self._track()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        if self._was_claimed:  # The mark that took the first click may be gone, and the second would paint.
            return
        point, is_left = self.view.on_map(event.position()), event.button() is Qt.MouseButton.LeftButton
        is_on_selected = any(meet(it.frame(self.view), Box(*point, 0, 0)) for it in self.session.selected)
        handle = (pointer := self._pointer()) and handle_at(self.session, pointer)
        if is_left and handle and handle.remove:
            handle.remove()
        elif is_left and is_on_selected and not (self._space_held or self._modifiers):
            self.inspector_wanted.emit()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        super().mouseMoveEvent(event)
        self._track()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._note(event)
        if self._drag and event.button() is self._button:
            self._track()
            self._finish_drag()
        else:
            self._pan_from = None
        self._hover()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key == Qt.Key.Key_Escape:
            self._back_out()
        elif key in _ARROWS and self.document.selection and not self._drag:
            far = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            edit_menu.nudge(self.session, _ARROWS[Qt.Key(key)], by_cell=far, repeated=event.isAutoRepeat())
        elif not self._note_key(event, is_down=True):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not (event.isAutoRepeat() or self._drag):
            self.document.finish_gesture()
        elif not self._note_key(event, is_down=False):
            super().keyReleaseEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._space_held, self._pan_from, self._modifiers = False, None, Qt.KeyboardModifier.NoModifier
        self.document.finish_gesture()
        self._drop_drag()

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave and not self._drag:
            self._mouse = None
            self._hover()
        elif event.type() == QEvent.Type.Enter and isinstance(QApplication.focusWidget(), QAbstractItemView):
            self.setFocus()  # So that Space pans straight after a click in a list.
        return super().viewportEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        kind = bytes(event.mimeData().data(THING_MIME_TYPE).data()).decode(errors="replace")
        event.setAccepted(kind in self.session.catalogue)
        if event.isAccepted():
            self.session.choose_thing(kind)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._note(event)
        self._hover()
        event.accept()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._mouse = None
        self._hover()

    def dropEvent(self, event: QDropEvent) -> None:
        self._note(event)
        self.setFocus()
        if pointer := self._pointer():
            self._begin(Place(self.session).put_down(pointer), Qt.MouseButton.LeftButton)
            self._track()
            self._finish_drag()
            self.session.choose_tool(ToolName.SELECT)
        event.accept()

    def _bounds(self) -> Area:
        return self.document.tmx.pixel_bounds

    def _frame(self) -> None:
        """A level opens about as the player first sees it, and a map with no spawn opens whole."""
        if spawn := next((it for it in self.session.object_index.all() if it.kind == SPAWN), None):
            self.close_in_on(spawn.feet)
        else:
            self.zoom_to_fit()
        self._opening_view = self._placing()

    def _placing(self) -> tuple[float, float, float]:
        return self.zoom, *self.view.visible[:2]

    def _parallax(self) -> bool:
        """Off while a layer that has it is edited, so that it lies under the mouse."""
        edited = [self.document.layer, *(thing.layer for thing in self.document.selection[:1])]
        is_still = all(isinstance(it, ImageLayer) or it.parallax == (1, 1) for it in edited if it)
        return Shown.PARALLAX in self.shown and is_still

    def _tool(self) -> Tool:
        return TOOLS[self.session.tool](self.session)

    def _pointer(self) -> MapPointer | None:
        point, held, keys = self.cursor_position, self._modifiers, Qt.KeyboardModifier
        return point and MapPointer(
            point, self.zoom, bool(held & keys.ShiftModifier), bool(held & keys.ControlModifier)
        )

    def _claim(self, view: View) -> tuple[Overlay, str] | None:
        for overlay in reversed(self._overlays):
            if view.cursor and (hint := overlay.hint(view.cursor, view)) is not None:
                return overlay, hint
        return None

    def _paint_tool(self, painter: QPainter, view: View) -> None:
        pointer = self._pointer()
        painter.save()
        if self._drag:
            self._drag.paint(painter, view)
        elif pointer and not self._is_panning() and not self._claim(view):
            self._tool().paint(painter, view, pointer)
        painter.restore()
        for handle in handles(self.session) if self.session.tool in (ToolName.SELECT, ToolName.PLACE) else ():
            handle.paint(painter, view)
        if self._drag and self._drag.readout and self._mouse is not None:
            draw_label(painter, self._mouse + _READOUT_OFFSET, self._drag.readout)

    def _note(self, event: QMouseEvent | QDropEvent) -> None:
        self._mouse, self._modifiers = event.position(), event.modifiers()

    def _note_key(self, event: QKeyEvent, *, is_down: bool) -> bool:
        keys = Qt.KeyboardModifier
        modifier = {Qt.Key.Key_Shift: keys.ShiftModifier, Qt.Key.Key_Control: keys.ControlModifier}.get(
            Qt.Key(event.key())
        )
        if modifier:
            self._modifiers = self._modifiers | modifier if is_down else self._modifiers & ~modifier
        elif event.key() != Qt.Key.Key_Space:
            return False
        elif not event.isAutoRepeat():
            self._space_held = is_down
        self._track()
        return True

    def _begin(self, drag: Drag | None, button: Qt.MouseButton) -> None:
        self._drag, self._button = drag, button
        if drag:
            self._edge_scroll.start()

    def _track(self) -> None:
        if self._drag and (pointer := self._pointer()):
            try:
                self._drag.move(pointer)
            except BaseException:
                self._cancel_drag()  # The dialog that follows takes the mouse, so no release would come.
                raise
        self._hover()

    def _hover(self) -> None:
        self.update()
        pointer = self._pointer()
        if self._is_panning():
            self.viewport().setCursor(self._panning_cursor())
        elif self._drag is None:
            tool, claim = self._tool(), self._claim(self.view)
            self.hint = claim[1] if claim else tool.hint(pointer) if pointer else _(tool.TIP)
            if pointer:
                self.viewport().setCursor(
                    Qt.CursorShape.PointingHandCursor if claim else tool.cursor(pointer)
                )
        self.pointer_moved.emit()

    def _finish_drag(self) -> None:
        drag = self._drag
        self._drop_drag()
        if drag:
            if drag.gesture:
                drag.gesture.finish()
            drag.finish()

    def _cancel_drag(self) -> None:
        if self._drag:
            self._drag.abandon()
        self._drop_drag()
        self.document.cancel_gesture()

    def _drop_ended_drag(self) -> None:
        if self._drag and self._drag.gesture and not self._drag.gesture.active:
            self._drop_drag()

    def _drop_drag(self) -> None:
        self._drag = None
        self._edge_scroll.stop()
        self._hover()

    def _back_out(self) -> None:
        if self._drag:
            self._cancel_drag()
        elif self.session.tool is ToolName.SELECT or self.document.selected_cells:
            self.document.select()
        else:
            self.session.choose_tool(ToolName.SELECT)

    def _follow(self, touched: Touched) -> None:
        if touched.structure and not self._drag:
            self._set_ranges()

    def _keep_up(self, across: int, down: int) -> None:
        x, y = self.view_centre
        self.look_at((x + across, y + down))
