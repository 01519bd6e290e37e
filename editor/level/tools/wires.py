"""Dragging a wire from one device to another, and cutting it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPathStroker

from common.text import N_
from common.tmx import Box, MapObject
from editor import theme
from editor.level.edits import wiring
from editor.level.graphics.view import View, around, grown, meet
from editor.level.model.devices import Carries, MapDevice, Wire
from editor.level.model.object_items import ObjectItem
from editor.level.model.session import MapSession
from editor.level.overlays.device_marks import curve_between, curves, draw_wire, middle_of, wire_colour
from editor.level.overlays.overlay import draw_frame
from editor.level.tools.handle import Handle, Symbol
from editor.level.tools.tool import Drag, MapPointer
from game.language import _

_ABOVE, _ABOVE_A_NAME = 22, 40
_JOINS = {
    Carries.SIGNAL: N_("{source} controls {target}"),
    Carries.PICKUP: N_("{source} unlocks {target}"),
    Carries.HERO: N_("{source} and {target} lead to each other"),
}


def wire_handles(session: MapSession, items: Sequence[ObjectItem]) -> list[Handle]:
    """A socket over each thing that can be wired, and a cross on each of its wires."""
    wired = {item: it for item in items if (it := session.devices.wired.get(item.thing))}
    if not wired:
        return []
    things = {item.thing for item in wired}
    own = [it for it in curves(session, around([it.box for it in wired])) if things.intersection(it[0][1:])]
    joined, made = {end for wire, _curve in own for end in wire[1:]}, []
    for item, it in wired.items():
        if prompt := _prompt(it):
            is_named = item.name or (item.is_shape and not it.images)
            made.append(
                Handle(
                    (middle_of(item.box)[0], item.box.y),
                    Symbol.SOCKET,
                    theme.ACCENT,
                    prompt,
                    partial(_Wiring, session, item),
                    offset=(0, -(_ABOVE_A_NAME if is_named else _ABOVE)),
                    label=prompt if len(items) == 1 and item.thing not in joined else "",
                )
            )
    for wire, curve in own:
        middle, cut = curve.pointAtPercent(0.5), partial(_cut, session, wire)
        colour = wire_colour(session, wire)
        made.append(
            Handle((middle.x(), middle.y()), Symbol.CROSS, colour, _("Click to remove this wire"), cut)
        )
    return made


def wire_at(session: MapSession, pointer: MapPointer) -> Wire | None:
    stroker = QPainterPathStroker()
    stroker.setWidth(2 * pointer.slack)
    near = curves(session, Box(*pointer.point, 0, 0))
    return next(
        (it for it, curve in near if stroker.createStroke(curve).contains(QPointF(*pointer.point))), None
    )


def wire_text(session: MapSession, wire: Wire) -> str:
    source, target = session.object_index.of((wire.source, wire.target))
    return _(_JOINS[wire.carries]).format(source=source.title, target=target.title)


def wire_to(session: MapSession, thing: MapObject, pointer: MapPointer) -> tuple[Wire, ObjectItem] | None:
    """The wire from a thing to the smallest one under the mouse that will take it."""
    near = session.object_index.within(grown(Box(*pointer.point, 0, 0), 2 * pointer.slack))
    for item in sorted(near, key=lambda it: it.box.width * it.box.height):
        if wire := wiring.wire_between(session.devices, thing, item.thing):
            return wire, item
    return None


def _prompt(it: MapDevice) -> str:
    if it.of_class.partner_key:
        return _("Drag to where it leads")
    if it.of_class.sends_key or it.device.sends:
        return _("Drag to what it controls")
    if it.unlocks:
        return _("Drag to what it unlocks")
    return _("Drag to what controls it") if it.of_class.obeys_key or it.of_class.needs_key else ""


def edit_wires(session: MapSession, text: str, changes: Sequence[wiring.Change]) -> None:
    if not session.refuses(wiring.why_not(changes)):
        with session.document.edit(text):
            wiring.apply(changes)


def _cut(session: MapSession, wire: Wire, _pointer: MapPointer) -> None:
    edit_wires(session, _("Remove wire"), wiring.parting(session.devices, wire))
    if wire in session.devices.wires and not wiring.why_not(wiring.parting(session.devices, wire)):
        session.refuses(_("This wire comes from a row of the balance table, or from a template"))


class _Wiring(Drag):
    """All that would take the wire is outlined meanwhile."""

    def __init__(self, session: MapSession, item: ObjectItem, start: MapPointer) -> None:
        self._session, self._item, self._pointer = session, item, start
        devices = session.devices
        self._takers = session.object_index.of(
            it for it in devices.wired if wiring.wire_between(devices, item.thing, it)
        )
        self._found: tuple[Wire, ObjectItem] | None = None

    def move(self, pointer: MapPointer) -> None:
        self._pointer, self._found = pointer, wire_to(self._session, self._item.thing, pointer)
        self.readout = wire_text(self._session, self._found[0]) if self._found else ""

    def finish(self) -> None:
        if self._found:
            edit_wires(self._session, _("Wire"), wiring.joining(self._session.devices, self._found[0]))
        elif self._takers:
            self._session.refuses(_("Drop the wire on one of the things that light up"))
        else:
            self._session.refuses(_("Nothing on this map can be wired to it yet"))

    def paint(self, painter: QPainter, view: View) -> None:
        found = self._found and self._found[1]
        for item in self._takers:
            if meet(item.box, view.visible):
                rect = view.rect(*item.frame(view)).adjusted(-3, -3, 3, 3)
                draw_frame(painter, rect, theme.GOOD, fill=90 if item is found else 30)
        end = middle_of(found.box) if found else self._pointer.point
        curve = curve_between(middle_of(self._item.box), end)
        draw_wire(painter, view, curve, theme.GOOD if found else theme.ACCENT, 2.5)
