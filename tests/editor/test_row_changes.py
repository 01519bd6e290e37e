"""Renames and deletions work from the schemas, so these tests have small ones of their own."""

from dataclasses import replace
from pathlib import Path

import pytest

from common.balance import Balance
from common.errors import InputError
from common.platformer.device_row import DeviceRow
from common.tables import Table, column
from common.tmx import GroupLayer, ObjectLayer, TileLayer, TmxMap
from editor.balance.tables.uses import Uses
from editor.documents.references import SECTIONS, deletion_of, mentions
from editor.files.saving import Saver
from editor.preview.launcher import Launcher
from tests.support.maps import shipped_balance


class Loot(Table):
    item: str = column("Item", "", refers_to="pickup")


class Gate(DeviceRow):
    needs: str = column("Needs", "", refers_to="pickup", default="")
    loot: tuple[Loot, ...] = ()


GATE = Gate(needs="coin", loot=[{"item": "gem"}, {"item": "coin"}])
TABLE = shipped_balance().model_copy(update={"devices": {"gate": GATE}, "units": {}})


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
    assert dict(mentions(TABLE, "pickups", "coin")) == {
        ("devices", "gate", "needs"): ("coin", "pickup"),
        ("devices", "gate", "loot", "1", "item"): ("coin", "pickup"),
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


POND = """\
<tileset name='pond' tilewidth="16" tileheight="16">
 <tile id="0"><properties><property name="terrain" value="wolf"/></properties></tile> <!-- Thin. -->
</tileset>"""


@pytest.fixture
def pond(workspace, yard, monkeypatch):
    """A tileset that the yard uses, and a copy embedded in it. Any section will do to be named by tiles."""
    monkeypatch.setitem(SECTIONS, "units", SECTIONS["units"]._replace(named_by="terrain"))
    file = workspace.project.assets / "pond.tsx"
    file.write_text(POND)
    both = '<tileset firstgid="9000" source="../assets/pond.tsx"/>' + POND.replace(
        "name='", 'firstgid="9100" name=\''
    )
    yard.path.write_bytes(yard.stored.replace(b"<layer", both.encode() + b"<layer", 1))
    yard.reload(yard.path.read_bytes())
    return file


def terrains(tmx):
    return [it.tiles[0].properties["terrain"] for it in tmx.tilesets if it.name == "pond"]


def test_tiles_follow_a_rename_and_its_undoing_and_are_written_only_by_save(workspace, yard, pond):
    uses, saver = Uses.of(workspace, "units", "wolf"), Saver(workspace, None)
    assert uses.tilesets == [pond]
    uses.rename("ice")
    assert (terrains(yard.tmx), pond.read_text()) == (["ice", "ice"], POND)
    saver.save()
    assert (terrains(TmxMap.load(yard.path)), pond.read_text()) == (
        ["ice", "ice"],
        POND.replace("wolf", "ice"),
    )
    workspace.close_map(yard)
    workspace.balance.undo()
    assert terrains(workspace.read_map(yard.path)[0]) == ["wolf", "wolf"]
    saver.save()
    assert pond.read_text() == POND


def test_a_game_in_its_own_window_has_an_unsaved_rename_in_every_file(workspace, yard, pond, monkeypatch):
    started, launcher = [], Launcher(workspace, None)
    monkeypatch.setattr(launcher, "_start", lambda *arguments: started.extend(arguments))
    Uses.of(workspace, "units", "wolf").rename("ice")
    launcher.play_map(yard)
    copy, _option, played = started
    assert terrains(TmxMap.load(Path(played))) == ["ice", "ice"]
    assert TmxMap.load(copy.levels / "duel.tmx").objects[-1].kind == "ice"
    assert "ice" in Balance.load(copy.balance_file).units
    launcher.stop()


def test_a_row_stays_while_tiles_that_cannot_follow_name_it(workspace, yard, pond, tmp_path):
    with pytest.raises(InputError, match=r"tiles of pond\.tsx"):
        Uses.of(workspace, "units", "wolf").delete()
    (tmp_path / "borrowed.tsx").write_text(POND)
    with yard.edit("Add tileset") as tmx:
        tmx.add_tileset(tmp_path / "borrowed.tsx")
    with pytest.raises(InputError, match=r"tiles of borrowed\.tsx"):
        Uses.of(workspace, "units", "wolf").rename("ice")
