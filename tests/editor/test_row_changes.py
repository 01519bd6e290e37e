"""Renames and deletions work from the schemas, so these tests have small ones of their own."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from common.errors import InputError
from common.tables import Table, column
from common.tmx import GroupLayer, ObjectLayer, TileLayer, TmxMap
from editor.balance.tables.uses import _refuse_if_on_tiles
from editor.documents.references import deletion_of, mentions


class Loot(Table):
    item: str = column("Item", "", refers_to="pickup")


class Gate(Table):
    needs: str = column("Needs", "", refers_to="pickup", default="")
    loot: tuple[Loot, ...] = ()


GATE = Gate(needs="coin", loot=[{"item": "gem"}, {"item": "coin"}])
TABLE = SimpleNamespace(devices={"gate": GATE}, pickups={"coin": Table()})


@pytest.fixture
def tmx(tmp_path):
    tmx = TmxMap.create(tmp_path / "map.tmx", 4, 4, 16)
    tmx.add_layer(TileLayer, "floor").set_property("Terrain", "ice")
    tmx.add_layer(GroupLayer, "pond").set_property("terrain", "ice")
    things = tmx.add_layer(ObjectLayer, "things")
    things.add_object("coin", (8, 8))
    things.add_object("gate", (24, 8), properties={"needs": "coin", "terrain": "ice"})
    things.add_object("poster", (40, 8), properties={"needs": "coin"})
    return tmx


def test_a_row_is_found_however_deep_in_lists_it_is_named():
    assert dict(mentions(TABLE.devices, "pickups", "coin")) == {
        ("gate", "needs"): ("coin", False),
        ("gate", "loot", "1", "item"): ("coin", True),
    }


@pytest.mark.parametrize(
    ("section", "old", "users"), [("devices", "gate", 1), ("pickups", "coin", 2), ("terrain", "ice", 3)]
)
@pytest.mark.parametrize("new", ["other", None])
def test_a_change_reaches_classes_and_properties_and_has_a_way_back(tmx, section, old, users, new):
    change, before = replace(deletion_of(TABLE, section, old), new=new), tmx.to_bytes()
    assert len(change.users(tmx)) == users
    trace = change.apply(tmx)
    assert (change.users(tmx), tmx.to_bytes().count(b'"other"')) == (set(), users if new else 0)
    assert tmx.objects[-1].properties["needs"] == "coin"  # The game reads nothing of a poster.

    reread = TmxMap.parse(tmx.to_bytes(), tmx.path)
    change.revert(reread, trace)
    assert reread.to_bytes() == before


def test_a_terrain_that_tiles_name_keeps_its_id(tmx, tmp_path):
    (tmp_path / "pond.tsx").write_text(
        '<tileset name="pond" tilewidth="16" tileheight="16"><tile id="0">'
        '<properties><property name="terrain" value="Ice"/></properties></tile></tileset>'
    )
    tmx.add_tileset(tmp_path / "pond.tsx")
    _refuse_if_on_tiles(tmx, deletion_of(TABLE, "terrain", "mud"))
    with pytest.raises(InputError, match='tiles of "pond"'):
        _refuse_if_on_tiles(tmx, deletion_of(TABLE, "terrain", "ice"))
