"""Leads the designer to what a newly chosen objective lacks: a goal to place, or a unit to click."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from common.tmx import Point
from common.vocabulary import GOAL
from editor import theme
from editor.forms.choices import option_name
from editor.level.graphics.view import View, grown
from editor.level.model.layer_targets import refusal
from editor.level.model.object_items import ObjectItem
from editor.level.model.objective import candidates, make_vital, objective_of, vital_units
from editor.level.model.session import MapSession, ToolName
from editor.level.overlays.battle_marks import cell_box
from editor.level.overlays.overlay import Overlay, draw_frame, draw_label
from game.language import _


class PartPicker(Overlay):
    """It stops asking when another tool is taken, or anything is selected."""

    def __init__(self, session: MapSession) -> None:
        self._session, self._is_asking = session, False
        session.tool_changed.connect(self._stop)
        session.document.selection_changed.connect(self._stop)

    def ask(self) -> None:
        session = self._session
        if objective_of(session.tmx).VITAL:
            session.choose_tool(ToolName.SELECT)
            self._is_asking = True
        elif GOAL in session.catalogue:
            session.choose_thing(GOAL)

    def paint(self, painter: QPainter, view: View) -> None:
        offered = self._offered()
        for item in offered:
            draw_frame(painter, view.rect(*grown(cell_box(self._session, item), 2)), theme.WARNING, fill=70)
        if offered:
            foot = QPointF(painter.window().width() / 2, 2 * painter.fontMetrics().height())
            draw_label(painter, foot, _("{role}: click a marked unit").format(role=self._role), theme.WARNING)

    def hint(self, point: Point, view: View) -> str | None:
        item = self._offered_at(point)
        return (
            _('Click to give {unit} the role "{role}"').format(unit=item.title, role=self._role)
            if item
            else None
        )

    def click(self, point: Point, view: View) -> None:
        session, item = self._session, self._offered_at(point)
        if item and not session.refuses(refusal([item.thing.layer])):
            self._stop()
            with session.document.edit(_("Set {property}").format(property=self._role)):
                make_vital(session, item.thing)

    @property
    def _role(self) -> str:
        vital = objective_of(self._session.tmx).VITAL
        return option_name(vital[1]) if vital else ""

    def _offered(self) -> list[ObjectItem]:
        session = self._session
        is_open = self._is_asking and not vital_units(session)
        return session.object_index.of(candidates(session)) if is_open else []

    def _offered_at(self, point: Point) -> ObjectItem | None:
        (x, y), offered = point, self._offered()
        cells = ((it, cell_box(self._session, it)) for it in offered)
        found = [it for it, box in cells if box.x <= x < box.right and box.y <= y < box.bottom]
        found += [it for it in self._session.object_index.at(point, 0) if it in offered] if offered else []
        return next(iter(found), None)

    def _stop(self) -> None:
        self._is_asking = False
