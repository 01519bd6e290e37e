"""Keeps the hero in view on the canvas under the preview."""

from PySide6.QtCore import QObject, QTimer

from common.tmx import Point
from editor.level.canvas.canvas import Canvas
from editor.preview.preview import Preview

_MARGIN = 0.12  # Of the view, on each side.


class HeroTracker(QObject):
    """It stops while the designer edits, and if they never did, gives them back their view afterwards."""

    def __init__(self, preview: Preview, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._preview, self._canvas = preview, canvas
        self._home: tuple[float, Point] | None = None
        preview.starting.connect(self._start)
        preview.trail_changed.connect(self._follow)
        preview.stopped.connect(self._restore_view)

    def _start(self) -> None:
        if self._home is None and self._canvas.isVisible():
            self._home = self._canvas.zoom, self._canvas.view_centre

    def _follow(self) -> None:
        canvas = self._canvas
        if not canvas.isVisible():
            return
        canvas.update()
        hero = self._preview.trail_of(canvas.document).hero
        if canvas.hasFocus():
            self._home = None
        elif hero and self._preview.view.hasFocus():
            x, y, width, height = canvas.view.visible
            shares = (hero[0] - x) / width, (hero[1] - y) / height
            if not all(_MARGIN <= share <= 1 - _MARGIN for share in shares):
                canvas.look_at(hero)

    def _restore_view(self) -> None:
        if home := self._home:
            self._home = None
            QTimer.singleShot(0, self, lambda: self._show(*home))  # Once it has its size back.

    def _show(self, zoom: float, centre: Point) -> None:
        self._canvas.set_zoom(zoom)
        self._canvas.centre_on(centre)
