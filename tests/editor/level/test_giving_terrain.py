import pytest
from PySide6.QtWidgets import QLabel

from common.level import Level
from common.tmx import Area, Box, GroupLayer, TileLayer, TmxMap
from editor.balance.tables.uses import Uses
from editor.files.recovery import _unpack
from editor.level.overlays.marks import Shown
from editor.workspace import Workspace
from tests.support.designer import Designer
from tests.support.tiled import write_sheet


def give(designer, row_id):
    menu = designer.field("terrain").menu
    menu.activated.emit(menu.findData(row_id))


def shown(designer):
    """The terrain in the inspector, and all that is written above it."""
    card = designer.form_with("terrain").parent()
    return designer.field("terrain").menu.currentData(), " ".join(
        it.text() for it in card.findChildren(QLabel)
    )


def reset(designer):
    designer.form_with("terrain").reset_buttons["terrain"].click()


def overlay_at(designer, x, y):
    """The row whose colour the canvas shows at a place, given in cells."""
    canvas = designer.canvas
    canvas.shown = Shown.SOLID
    seen = canvas.viewport().grab().toImage().pixelColor(canvas.view.point(x * 16, y * 16).toPoint())
    colours = canvas.session.collisions.colours
    return min(colours, key=lambda it: abs(colours[it].hue() - seen.hue())) if seen.value() > 110 else None


def add_shape(designer, box):
    with designer.document.edit("Add"):
        return designer.tmx.object_layers[0].add_object("", box)


def test_a_layer_inherits_from_its_name_or_its_group_until_it_is_given_its_own(meadow):
    assert shown(meadow)[0] == "solid"
    assert "from its name" in shown(meadow)[1]
    with meadow.document.edit("Group"):
        group = meadow.tmx.add_layer(GroupLayer, "traps")
        layer = meadow.tmx.add_layer(TileLayer, "teeth", parent=group)
        layer.set_property("solid", True)
    meadow.click_layer("traps")
    give(meadow, "spikes")
    meadow.click_layer("teeth")
    assert shown(meadow)[0] == "solid"
    give(meadow, "none")
    assert dict(layer.properties) == {"terrain": "none"}
    reset(meadow)
    assert shown(meadow)[0] == "spikes"
    assert 'from "traps"' in shown(meadow)[1]


def test_an_object_given_a_terrain_collides_even_while_it_is_hidden(meadow):
    thing = add_shape(meadow, Box(160, 144, 80, 80))
    meadow.click((12, 11))
    assert overlay_at(meadow, 12, 11) is None
    meadow.document.select()
    meadow.click((12, 11))
    give(meadow, "one_way")
    meadow.drag((12, 11), (22, 11))
    assert (thing.box.x, thing.properties["terrain"]) == (320, "one_way")
    with meadow.document.edit("Hide"):
        thing.layer.set_visible(False)
    assert [overlay_at(meadow, x, 11) for x in (12, 22)] == [None, "one_way"]


def test_the_games_own_things_take_no_terrain(meadow):
    meadow.document.select(meadow.things("spawn"))
    assert all("terrain" not in form.editors for form in meadow.panel("inspector").forms)


def test_the_overlay_has_the_rules_shapes_and_follows_edits(meadow):
    meadow.choose("Ladder")
    meadow.drag((5, 10), (5, 15))
    meadow.key("U")
    meadow.drag((9.5, 15.5), (11.5, 13.5))
    meadow.key("S")
    places = (5.5, 12.5), (10.8, 15.8), (10.2, 15.2), (20.5, 18.5)
    assert [overlay_at(meadow, *it) for it in places] == ["ladder", "solid", None, "solid"]
    meadow.key("E")
    meadow.click((20, 18))
    meadow.key("S")
    assert overlay_at(meadow, 20.5, 18.5) is None


def test_walls_are_the_cells_that_block_every_side(meadow):
    for column, name in enumerate(["Breakable", "Secret", "One-way platform", "Solid"]):
        meadow.choose(name)
        meadow.click((10 + column, 5))
    assert meadow.canvas.session.solid(Area(10, 5, 4, 1)).tolist() == [[True, False, False, True]]


def test_a_tile_of_an_embedded_tileset_is_given_a_terrain_in_one_step(window, tmp_path):
    write_sheet(tmp_path / "four.png")
    tmx = TmxMap.create(tmp_path / "own.tmx", 12, 8, 4)
    tmx.add_image_tileset(tmp_path / "four.png", (8, 8), (4, 4))
    tmx.add_layer(TileLayer, "scenery").write(2, 2, [[1, 2]])
    designer, before = window.edit(tmx), tmx.to_bytes()
    designer.key("R")
    designer.click((3, 2))
    give(designer, "solid")
    assert designer.document.level.terrain.solid[2, 2:4].tolist() == [False, True]
    designer.key("Ctrl+Z")
    assert (tmx.to_bytes(), designer.document.level.terrain.solid.any()) == (before, False)
    designer.key("Ctrl+Shift+Z")
    reset(designer)
    assert b"<tile " not in tmx.to_bytes()


def test_a_tileset_outside_the_project_is_left_alone(meadow, tmp_path):
    write_sheet(tmp_path / "four.png")
    (tmp_path / "far.tsx").write_text(
        '<tileset name="far" tilewidth="4" tileheight="4">'
        '<image source="four.png" width="8" height="8"/></tileset>'
    )
    with meadow.document.edit("Add"):
        meadow.layer("terrain").write(5, 5, meadow.tmx.add_tileset(tmp_path / "far.tsx").first_gid)
    meadow.key("R")
    meadow.click((5, 5))
    give(meadow, "spikes")
    assert "Edit far.tsx in Tiled" in meadow.form_with("terrain").refusal.text()
    assert not meadow.canvas.session.workspace.tilesets


@pytest.fixture
def spiked_trees(open_editor, project):
    """In the whole editor, the palette's tree has been given a terrain."""
    ui = open_editor(project.root).ui
    ui.workspace.open_map(project.levels / "cemetery.tmx")
    designer = Designer(ui.level_editor)
    designer.choose("Tree")
    give(designer, "spikes")
    return ui


def test_a_tilesets_edit_reaches_maps_is_undone_recovered_and_saved(spiked_trees, project):
    ui, workspace = spiked_trees, spiked_trees.workspace
    (tileset,), level = workspace.tilesets, project.levels / "cemetery.tmx"
    stored, edited = tileset.path.read_bytes(), tileset.to_bytes()
    assert stored.count(b'"spikes"') == 0 < edited.count(b'"spikes"')
    assert workspace.unsaved() == [tileset]
    trees = workspace.level(level).marks.cells_of("spikes", {"spikes"}).sum()
    ui.history.undo.trigger()
    assert (tileset.to_bytes(), workspace.unsaved()) == (stored, [])
    assert workspace.level(level).marks.cells_of("spikes", {"spikes"}).sum() < trees
    ui.history.redo.trigger()
    ui.recovery.write()
    recovered = Workspace(project)
    assert _unpack(ui.recovery.file).restore(recovered) == []
    assert recovered.level(level).marks.cells_of("spikes", {"spikes"}).sum() == trees
    Uses.of(workspace, "terrain", "spikes").rename("thorns")
    assert ui.saver.save()
    assert tileset.path.read_bytes() == edited.replace(b'"spikes"', b'"thorns"')
    assert Level.load(level).marks.cells_of("thorns", {"thorns"}).sum() == trees
