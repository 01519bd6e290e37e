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
from editor.level.blocks import erase, put_block
from editor.level.catalogue import Rest
from editor.level.desk import Desk, ToolName
from editor.level.materials import Stamp, blank_like, mirrored
from editor.level.targets import refusal, things_target
from editor.level.things import settle, with_contents
from editor.level.view import around
from game.language import _

_MIME_TYPE = "text/tmx"  # Tiled's, so that either program pastes what the other copied.


def select_all(desk: Desk) -> None:
    if desk.tool is ToolName.SELECT_TILES:
        desk.document.select(cells=desk.tmx.bounds)
    else:
        desk.take_tool(ToolName.SELECT)
        desk.document.select(it.thing for it in desk.figures.all() if not it.is_locked)


def copy(desk: Desk) -> None:
    if held := desk.selected_tiles:
        data = copy_tiles(desk.tmx, held[0].read(held[1]))
    elif things := with_contents(desk, desk.document.selection):
        data = copy_objects(desk.tmx, things)
    else:
        return
    contents = QMimeData()
    contents.setData(_MIME_TYPE, data)
    QGuiApplication.clipboard().setMimeData(contents)


def cut(desk: Desk) -> None:
    if not _refuses(desk):
        copy(desk)
        delete(desk, _("Cut"))


def delete(desk: Desk, text: str = "") -> None:
    if _refuses(desk):
        return
    held, things = desk.selected_tiles, with_contents(desk, desk.document.selection)
    with desk.document.edit(text or _("Delete")) as tmx:
        if held:
            erase(tmx, *held, held[0].read(held[1]) != 0)
        for thing in things:
            thing.remove()


def paste(desk: Desk, point: Point) -> None:
    """Things arrive at `point`. Tiles become the stamp, to be put down with a click."""
    contents = QGuiApplication.clipboard().mimeData()
    data = bytes(contents.data(_MIME_TYPE).data()) if contents else b""
    if not data:
        desk.told.emit(_("The clipboard holds no things or tiles"))
    elif (gids := paste_tiles(data, holder := blank_like(desk.tmx))) is not None:
        desk.take_tool(ToolName.STAMP)
        desk.take_stamp(Stamp(holder, gids))
    elif not desk.refuses((target := things_target(desk.tmx, desk.document.layer)).refusal):
        desk.take_tool(ToolName.SELECT)
        with desk.document.edit(_("Paste")) as tmx:
            things = paste_objects(data, target.layer_in(tmx))
            _bring(desk, things, point)
        desk.document.select(things)


def duplicate(desk: Desk) -> None:
    """The copies stand just right of the originals."""
    if held := desk.selected_tiles:
        desk.take_stamp(Stamp(desk.tmx, held[0].read(held[1])))
    elif desk.selected and not _refuses(desk):
        things, width = with_contents(desk, desk.document.selection), desk.tmx.tile_width
        is_battle = desk.document.mode == "battle"
        span = around([it.thing.box if is_battle else it.box for it in desk.figures.of(things)]).width
        with desk.document.edit(_("Duplicate")):
            copies = duplicate_objects(things, ((span // width + 1) * width, 0))
        desk.document.select(copies)


def flip(desk: Desk, *, sideways: bool) -> None:
    """The selected tiles, or else the stamp in hand."""
    if (held := desk.selected_tiles) and not _refuses(desk):
        layer, area = held
        with desk.document.edit(_("Flip")) as tmx:
            gids = layer.read(area)
            erase(tmx, layer, area, gids != 0)
            put_block(tmx, layer, area.x, area.y, mirrored(gids, sideways=sideways))
    elif (
        not held and desk.stamp and desk.prefers_stamp and desk.tool not in (ToolName.SELECT, ToolName.PLACE)
    ):
        desk.take_stamp(desk.stamp.flipped(sideways=sideways))


def nudge(desk: Desk, way: tuple[int, int], *, by_cell: bool, repeated: bool) -> None:
    """A held key is one undo step, which its release finishes."""
    document, tmx = desk.document, desk.tmx
    gesture = document.gesture if repeated else None
    if gesture is None:
        if _refuses(desk):
            return
        gesture = document.begin(_("Nudge"))
    width, height = (tmx.tile_width, tmx.tile_height) if by_cell or document.mode == "battle" else (1, 1)
    with gesture.edit():
        for thing in with_contents(desk, document.selection):
            thing.move_by(way[0] * width, way[1] * height)


def _refuses(desk: Desk) -> bool:
    """A drag under way is finished first, so that the command acts on what the designer sees."""
    desk.document.finish_gesture()
    held, things = desk.selected_tiles, with_contents(desk, desk.document.selection)
    return desk.refuses(refusal([held[0]] if held else [thing.layer for thing in things]))


def _bring(desk: Desk, things: list[MapObject], point: Point) -> None:
    if not things:
        return
    entry, box = desk.catalogue.get(things[0].kind), around([thing.box for thing in things])
    if len(things) == 1 and entry and entry.picture:
        (x, y), (to_x, to_y) = (
            things[0].centre if entry.rest is Rest.CELL else things[0].feet,
            settle(desk, entry, point),
        )
        shift = to_x - x, to_y - y
    else:
        width, height = desk.tmx.tile_width, desk.tmx.tile_height
        across, down = point[0] - box.x - box.width / 2, point[1] - box.bottom
        shift = round(across / width) * width, round(down / height) * height
    for thing in things:
        thing.move_by(*shift)
