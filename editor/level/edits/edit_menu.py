"""What the Edit menu does to the selection, be it things or tiles."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from common.tmx import (
    MapObject,
    Point,
    copy_objects,
    copy_tiles,
    duplicate_objects,
    paste_objects,
    paste_tiles,
)
from editor.level.edits import wiring
from editor.level.edits.blocks import erase, put_block
from editor.level.edits.placement import no_footing, settle, unit_points, with_contents
from editor.level.graphics.view import around
from editor.level.model.catalogue import Rest
from editor.level.model.layer_targets import refusal, things_target
from editor.level.model.materials import Stamp, blank_like, mirrored
from editor.level.model.session import MapSession, ToolName
from game.language import _

_MIME_TYPE = "text/tmx"  # Tiled's, so that either program pastes what the other copied.


def select_all(session: MapSession) -> None:
    if session.tool is ToolName.SELECT_TILES:
        session.document.select(cells=session.tmx.bounds)
    else:
        session.choose_tool(ToolName.SELECT)
        session.document.select(it.thing for it in session.object_index.all() if not it.is_locked)


def copy(session: MapSession) -> None:
    if held := session.selected_tiles:
        data = copy_tiles(session.tmx, held[0].read(held[1]))
    elif things := with_contents(session, session.document.selection):
        data = copy_objects(session.tmx, things)
    else:
        return
    contents = QMimeData()
    contents.setData(_MIME_TYPE, data)
    QGuiApplication.clipboard().setMimeData(contents)


def cut(session: MapSession) -> None:
    if not _refuses(session):
        copy(session)
        delete(session, _("Cut"))


def delete(session: MapSession, text: str = "") -> None:
    if _refuses(session):
        return
    held, things = session.selected_tiles, with_contents(session, session.document.selection)
    with session.document.edit(text or _("Delete")) as tmx:
        if held:
            erase(tmx, *held, held[0].read(held[1]) != 0)
        wiring.apply(wiring.losing(session.devices, set(things)))
        for thing in things:
            thing.remove()


def paste(session: MapSession, point: Point) -> None:
    """Things arrive at `point`. Tiles become the stamp, to be put down with a click."""
    contents = QGuiApplication.clipboard().mimeData()
    data = bytes(contents.data(_MIME_TYPE).data()) if contents else b""
    if not data:
        session.refused.emit(_("The clipboard holds no things or tiles"))
    elif (gids := paste_tiles(data, holder := blank_like(session.tmx))) is not None:
        session.choose_tool(ToolName.STAMP)
        session.choose_stamp(Stamp(holder, gids))
    elif not session.refuses((target := things_target(session.tmx, session.document.layer)).refusal):
        session.choose_tool(ToolName.SELECT)
        gesture = session.document.begin(_("Paste"))
        try:
            with gesture.edit():
                signals = session.devices.signals
                things = paste_objects(data, target.layer_in(session.tmx))
                wiring.separate(session, things, signals)
                _bring(session, things, point)
            if not (reason := no_footing(session, unit_points(session, things), moving=things)):
                gesture.finish()
                session.document.select(things)
        finally:
            gesture.cancel()
        session.refuses(reason)


def duplicate(session: MapSession) -> None:
    """The copies stand just right of the originals, or in a battle on the first side with room."""
    if held := session.selected_tiles:
        session.choose_stamp(Stamp(session.tmx, held[0].read(held[1])))
    elif session.selected and not _refuses(session):
        things = with_contents(session, session.document.selection)
        units, shifts = unit_points(session, things), _beside(session, things)
        shift = next((it for it in shifts if not no_footing(session, units, it)), shifts[0])
        if session.refuses(no_footing(session, units, shift)):
            return
        with session.document.edit(_("Duplicate")):
            signals = session.devices.signals
            copies = duplicate_objects(things, shift)
            wiring.separate(session, copies, signals)
        session.document.select(copies)


def flip(session: MapSession, *, sideways: bool) -> None:
    """The selected tiles, or else the chosen stamp."""
    if (held := session.selected_tiles) and not _refuses(session):
        layer, area = held
        with session.document.edit(_("Flip")) as tmx:
            gids = layer.read(area)
            erase(tmx, layer, area, gids != 0)
            put_block(tmx, layer, area.x, area.y, mirrored(gids, sideways=sideways))
    elif (
        not held
        and session.stamp
        and session.prefers_stamp
        and session.tool not in (ToolName.SELECT, ToolName.PLACE)
    ):
        session.choose_stamp(session.stamp.flipped(sideways=sideways))


def nudge(session: MapSession, way: tuple[int, int], *, by_cell: bool, repeated: bool) -> None:
    """A held key is one undo step, which its release finishes."""
    document, tmx = session.document, session.tmx
    gesture = document.gesture if repeated else None
    if gesture is None and _refuses(session):
        return
    width, height = (tmx.tile_width, tmx.tile_height) if by_cell or document.mode == "battle" else (1, 1)
    things, shift = with_contents(session, document.selection), (way[0] * width, way[1] * height)
    if session.refuses(no_footing(session, unit_points(session, things), shift, things)):
        return
    with (gesture or document.begin(_("Nudge"))).edit():
        for thing in things:
            thing.move_by(*shift)


def _refuses(session: MapSession) -> bool:
    """A drag under way is finished first, so that the command acts on what the designer sees."""
    session.document.finish_gesture()
    held, things = session.selected_tiles, with_contents(session, session.document.selection)
    return session.refuses(refusal([held[0]] if held else [thing.layer for thing in things]))


def _beside(session: MapSession, things: list[MapObject]) -> list[Point]:
    """The shifts, in whole cells, that take them clear of themselves: right, down, left and up."""
    is_battle = session.document.mode == "battle"
    width, height = session.tmx.tile_width, session.tmx.tile_height
    box = around([it.thing.box if is_battle else it.box for it in session.object_index.of(things)])
    across, down = (box.width // width + 1) * width, (box.height // height + 1) * height
    return [(across, 0), (0, down), (-across, 0), (0, -down)]


def _bring(session: MapSession, things: list[MapObject], point: Point) -> None:
    if not things:
        return
    placeable, box = session.catalogue.get(things[0].kind), around([thing.box for thing in things])
    if len(things) == 1 and placeable and placeable.picture:
        (x, y), (to_x, to_y) = (
            things[0].centre if placeable.rest is Rest.CELL else things[0].feet,
            settle(session, placeable, point),
        )
        shift = to_x - x, to_y - y
    else:
        width, height = session.tmx.tile_width, session.tmx.tile_height
        across, down = point[0] - box.x - box.width / 2, point[1] - box.bottom
        shift = round(across / width) * width, round(down / height) * height
    for thing in things:
        thing.move_by(*shift)
