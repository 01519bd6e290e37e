"""Giving a terrain to tiles, objects, layers and groups, and saying what each would have without one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from common.tables import Table, column
from common.terrain_marks import layer_names, own_names
from common.text import N_
from common.tmx import Layer, MapObject, Properties, Tileset
from common.tmx.properties import PropertyOwner
from common.tmx.tile_properties import edit_embedded_tiles
from common.vocabulary import NO_TERRAIN, SOLID, TERRAIN
from editor.documents.tileset_files import can_follow
from editor.forms.choices import row_names
from editor.forms.fields import Kind, fields_of
from editor.level.inspector.rows import Row, Section
from editor.level.model.materials import tiles_among
from editor.level.model.session import MapSession
from editor.level.model.terrain_choices import rows_for
from game.language import _, ngettext

TERRAIN_KEYS = TERRAIN, SOLID


class _TerrainForm(Table):
    terrain: str = column(
        N_("Terrain"), N_("How it collides: a row of the table. The nearest one given wins")
    )


class _Given(NamedTuple):
    row_id: str
    source: str = ""
    """Where it comes from, in words. Nothing if it is the thing's own."""


def layer_terrain(session: MapSession, layer: Layer) -> tuple[Row, str]:
    """With the note that goes above it."""
    own = _known(session, own_names(layer.properties))
    given = _nearest(session, layer, is_own=True)
    return _row(session, [given], partial(_give_all, [layer]), bool(own)), given.source


def object_terrain(session: MapSession, things: Sequence[MapObject]) -> list[Section]:
    """Nothing for the game's own things, or for a point, which has no shape."""
    not_terrain = session.collisions.not_terrain
    if any(it.kind in not_terrain or it.shape in ("point", "text") for it in things):
        return []
    given = [_of_object(session, it) for it in things]
    row = _row(session, given, partial(_give_all, things), any(not it.source for it in given))
    return [Section(_("Collision"), [row], _sources(given), list({it.layer for it in things}))]


def tile_terrain(session: MapSession) -> list[Section]:
    """Of the selected cells' tiles, or else of the stamp's."""
    layer: Layer | None
    if held := session.selected_tiles:
        layer, tiles = held[0], tiles_among(session.tmx, held[0].read(held[1]))
    elif session.stamp and session.paints_stamp:
        layer, tiles = session.stamp_target().layer, session.stamp.tiles
    else:
        return []
    # A stamp keeps its tilesets as they were when it was taken.
    live = {it.path or it.name: it for _tmx, it in session.tilesets}
    ids: dict[Tileset, list[int]] = {}
    for tileset, tile_id in tiles:
        tileset = tileset if held else live.get(tileset.path or tileset.name, tileset)
        if tile_id in tileset.tile_ids:
            ids.setdefault(tileset, []).append(tile_id)
    if not ids:
        return []
    inherited = _nearest(session, layer)
    owns = [_known(session, own_names(_properties(it, tile_id))) for it in ids for tile_id in ids[it]]
    given = [_Given(own) if own else inherited for own in owns]
    row = _row(session, given, partial(_give_tiles, session, ids), any(owns))
    reach = _("A change goes into {tilesets}, and holds wherever these tiles are used")
    names = ", ".join(it.path.name if it.path else it.name for it in ids)
    note = "\n".join(filter(None, (_sources(given), reach.format(tilesets=names))))
    title = ngettext("{count} tile", "{count} different tiles", len(given)).format(count=len(given))
    return [Section(title, [replace(row, makes_step=True)], note, refusal=next(_refusals(session, ids), ""))]


def _row(session: MapSession, given: list[_Given], write: partial[None], is_own: bool) -> Row:
    field = replace(fields_of(_TerrainForm)[TERRAIN], kind=Kind.ONE_OF)
    choices = {NO_TERRAIN: _("None"), **row_names(rows_for(session.balance, session.document.mode))}
    return Row(field, [it.row_id for it in given], write, is_own, choices)


def _sources(given: list[_Given]) -> str:
    sources = {it.source for it in given} - {""}
    return _("Some inherit their terrain") if sources and len(set(given)) > 1 else "".join(sources)


def _known(session: MapSession, names: Sequence[str]) -> str:
    return next((it for it in names if it in session.balance.terrain or it == NO_TERRAIN), "")


def _properties(tileset: Tileset, tile_id: int) -> Properties:
    return tileset.tiles[tile_id].properties if tile_id in tileset.tiles else Properties()


def _of_object(session: MapSession, thing: MapObject) -> _Given:
    if own := _known(session, own_names(thing.own_properties)):
        return _Given(own)
    if lent := _known(session, own_names(thing.properties)):
        return _Given(lent, _("Its terrain comes from its tile or its template"))
    return _nearest(session, thing.layer)


def _nearest(session: MapSession, layer: Layer | None, *, is_own: bool = False) -> _Given:
    if layer is None:
        return _Given(NO_TERRAIN, _("Nothing gives it a terrain"))
    names = layer_names(layer)
    row_id = _known(session, names[: len(names) - len(layer_names(layer.parent))])
    if not row_id:
        return _nearest(session, layer.parent)
    if not is_own:
        return _Given(row_id, _('Its terrain comes from "{layer}"').format(layer=layer.name))
    is_by_name = row_id != _known(session, own_names(layer.properties))
    return _Given(row_id, _("Its terrain comes from its name") if is_by_name else "")


def _give(value: object, owner: PropertyOwner) -> None:
    owner.remove_property(SOLID)  # The older way to say it.
    if value:
        owner.set_property(TERRAIN, str(value))
    else:
        owner.remove_property(TERRAIN)


def _give_all(owners: Sequence[PropertyOwner], value: object) -> None:
    for owner in owners:
        _give(value, owner)


def _give_tiles(session: MapSession, ids: dict[Tileset, list[int]], value: object) -> None:
    """Each file has its own history, so each takes a step."""
    text = _("Set the terrain of tiles") if value else _("Reset the terrain of tiles")
    give = partial(_give, value)
    with session.document.edit(text) as tmx:
        for tileset in (it for it in ids if not it.path):
            edit_embedded_tiles(tmx, tileset, ids[tileset], give)
    for tileset, tile_ids in ids.items():
        if tileset.path:
            session.workspace.tileset_document(tileset.path).edit_tiles(text, tile_ids, give)


def _refusals(session: MapSession, tilesets: dict[Tileset, list[int]]) -> Iterator[str]:
    for it in tilesets:
        if it.path and not can_follow(session.workspace.project, it.path):
            yield _("the editor changes only the TSX files inside the project. Edit {file} in Tiled").format(
                file=it.path.name
            )
        elif not it.path and it not in session.tmx.tilesets:
            yield _("this map does not have that tileset yet")
