import shutil

import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog

from common.project import Project
from editor.assets import edits
from editor.assets.copying import copy_in
from editor.assets.kinds import AssetKind
from editor.assets.uses import uses_of
from game.audio import seconds_of
from tests.support.dropping import drop
from tests.support.editor_user import fill_in
from tests.support.sprite_art import save_sheet

SHIPPED = Project.bundled().assets


@pytest.fixture
def toad(ui, downloads, dialogs):
    """The page, after a folder with one sheet has been dropped on the map and imported."""
    for pose in "idle", "walk":
        save_sheet(downloads / f"toad-{pose}.png")
    dialogs.expect(fill_in())
    drop(ui.level_editor.canvas, downloads)
    shutil.rmtree(downloads)
    return ui.pages.assets


def give(page, unit):
    page.details.units.aboutToShow.emit()
    next(it for it in page.details.units.actions() if it.text() == unit).trigger()


def colours(widget):
    image = widget.grab().toImage()
    return {
        image.pixelColor(x, y).name() for x in range(0, image.width(), 3) for y in range(0, image.height(), 3)
    }


def test_a_dropped_sprite_is_shown_and_becomes_an_enemy_in_a_click(ui, toad):
    assert (ui.pages.name, toad.details.asset.name, toad.listed[0].name) == ("assets", "toad", "toad")
    toad.details.new_enemy.click()
    row = ui.workspace.balance.table.units["toad"]
    assert (ui.pages.enemies.roster.unit, row.sprite, row.platform.width, row.platform.height) == (
        "toad",
        "toad",
        8,
        20,
    )
    assert row.platform.mover.kind == "patrol"


def test_an_enemys_hit_box_follows_its_new_sprite_and_the_heros_does_not(ui, toad):
    before = ui.workspace.balance.table
    give(toad, "Wolf")
    give(toad, "Hero")
    table = ui.workspace.balance.table
    assert (table.units["wolf"].platform.height, table.units["hero"].sprite) == (20, "toad")
    assert table.model_copy(update={"units": before.units}) == before
    assert toad.details.uses.count() == 2


def test_deleting_lists_the_uses_first_and_can_be_undone(ui, toad, dialogs):
    give(toad, "Wolf")
    folder = ui.workspace.project.assets / "sprites"
    before = {it: it.read_bytes() for it in folder.iterdir()}
    dialogs.expect("Cancel", "Delete")
    toad.details.delete.click()
    assert "balance.toml: units.wolf.sprite" in dialogs.said[-1]
    assert len(list(folder.iterdir())) == 2
    toad.details.delete.click()
    assert not folder.exists()
    ui.history.undo.trigger()
    assert {it: it.read_bytes() for it in folder.iterdir()} == before


def test_only_an_unused_asset_is_renamed(ui, toad, dialogs):
    dialogs.expect(fill_in(name="frog"))
    toad.details.rename.click()
    assert toad.details.asset.name == "frog"
    assert ui.workspace.sprites.has("frog", "idle")
    assert sorted(it.name for it in toad.details.asset.path.parent.iterdir()) == ["frog.png", "frog.toml"]
    give(toad, "Wolf")
    dialogs.expect("OK")
    toad.details.rename.click()
    assert "units.wolf.sprite" in dialogs.said[-1]


def test_the_list_narrows(toad):
    toad.kinds.setCurrentRow(0)
    toad.search.setText("HELL hou")
    assert [it.name for it in toad.listed] == ["hellhound"]
    toad.only_new.setChecked(True)
    assert (toad.listed, toad.details.asset) == ([], None)
    toad.search.clear()
    assert [it.name for it in toad.listed] == ["toad"]


@pytest.mark.parametrize("map_name", ["yard.tmx", "duel.tmx"])
def test_a_repainted_sheet_shows_in_the_running_preview(ui, toad, map_name):
    give(toad, "Hero")
    ui.workspace.open_map(ui.workspace.project.levels / map_name)
    ui.play()
    ui.preview.advance(90)
    ui.watcher.poll()
    ui.watcher.poll()
    assert "#00ff00" not in colours(ui.preview.view)
    Image.new("RGBA", (96, 64), "#00ff00").save(ui.workspace.project.assets / "sprites/toad.png")
    ui.watcher.poll()
    ui.watcher.poll()
    ui.preview.advance(1)
    assert "#00ff00" in colours(ui.preview.view)
    ui.preview.stop()
    assert "#00ff00" in colours(ui.level_editor.canvas)


def test_one_of_the_games_sounds_is_replaced_until_that_is_undone(ui, monkeypatch, downloads):
    source = shutil.copy(SHIPPED / "sounds/victory.ogg", downloads / "Boing.OGG")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_args: (str(source), ""))
    ui.pages.turn_to("assets")
    ui.pages.assets.reveal(shipped := ui.assets.find(AssetKind.SOUND, "jump"))
    ui.pages.assets.details.replace.click()
    assert seconds_of(ui.pages.assets.details.asset.path) == seconds_of(source) != seconds_of(shipped.path)
    ui.history.undo.trigger()
    assert ui.pages.assets.details.asset == shipped


def test_uses_are_found_in_every_kind_of_file(library, workspace, paint):
    def uses(kind, name):
        return uses_of(workspace, library.find(kind, name))

    assert "cemetery.tmx" in uses(AssetKind.TILESET, "tiles/cemetery.tsx")
    assert "cemetery.tmx" in uses(AssetKind.BACKDROP, "backgrounds/cemetery/sky.png")
    assert uses(AssetKind.MUSIC, "title") == ["campaign.toml: game.music", "campaign.toml: journey.music"]
    moon = copy_in(library, AssetKind.PICTURE, paint("moon.png"))
    assert uses_of(workspace, moon) == []
    workspace.campaign.set(("credits", "picture"), moon.name, "Edit")
    scene = 'version = 1\n[[scenes.dusk.lines]]\ntext = "Hi"\npicture = "pictures/moon.png"\n'
    workspace.scenes.load(scene.encode())
    assert uses_of(workspace, moon) == ["campaign.toml: credits.picture", "scenes.toml: dusk"]


def test_a_sheet_that_two_sprites_share_outlives_either(ui, toad):
    asset = toad.details.asset
    shutil.copy(asset.path, asset.path.with_stem("twin"))
    edits.delete(ui.assets, asset)
    assert ui.workspace.sprites.has("twin", "idle")
