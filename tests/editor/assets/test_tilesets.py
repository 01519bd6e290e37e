import os
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from common.project import Project
from common.tmx import Autotiler, TileLayer, TmxMap
from common.tmx.tiling import tiling_of
from editor.assets import edits
from editor.assets.importers import tileset as importer
from editor.assets.kinds import AssetKind
from editor.assets.tilesets import layouts
from editor.assets.tilesets.dialog import TilesetDialog
from editor.assets.tilesets.draft import TilesetDraft, add_tileset, change_tileset, open_tileset
from editor.assets.tilesets.grid import Grid
from editor.assets.tilesets.marks import FLOOR_MARK, Mark
from editor.level.edits.blocks import put_ramp
from editor.level.edits.dressing import dress_map
from editor.level.model.materials import tiles_among
from editor.level.model.ramps import Ramp
from editor.level.model.session import MapSession, ToolName
from editor.level.model.terrain_choices import one_of_each
from editor.stages.dialogs import NewMapDialog
from editor.stages.starter_maps import starter_map
from game.render.images import load_image
from tests.support.dropping import drop
from tests.support.editor_user import fill_in

SHIPPED = Project.bundled().assets
TOP, MIDDLE = layouts.NINE[1, 0], layouts.NINE[1, 1]


def colour_of(column, row):
    return 40 + 30 * column, 40 + 30 * row, 200, 255


def save_tiles(path, side=16, margin=0, spacing=0):
    """Five tiles by five, each of its own colour."""
    sheet = Image.new("RGBA", (2 * margin + 5 * side + 4 * spacing,) * 2)
    for column, row in np.ndindex(5, 5):
        x, y = (margin + it * (side + spacing) for it in (column, row))
        sheet.paste(colour_of(column, row), (x, y, x + side, y + side))
    sheet.save(path)
    return path


def draft_of(path, side=16, margin=0, spacing=0, marks=()):
    image = load_image(path)
    return TilesetDraft(image, Grid(image.size, (side, side), margin, spacing), dict(marks))


def mark(dialog, brush, first, last=None, button=Qt.MouseButton.LeftButton):
    next(it for it, its in dialog.brushes.buttons.items() if its == brush).click()
    start, end = (dialog.sheet.place_of(it).center().toPoint() for it in (first, last or first))
    QTest.mousePress(dialog.sheet, button, pos=start)
    QTest.mouseMove(dialog.sheet, end)
    QTest.mouseRelease(dialog.sheet, button, pos=end)


def terrain_ids(tmx):
    """Of the one tileset that the terrain is drawn in, with its name."""
    gids = tmx.find_layer("terrain", TileLayer).gids
    (tileset,) = {tmx.tileset_of(it) for it in np.unique(gids[gids > 0]).tolist()}
    return tileset.name, set((gids[gids > 0] - tileset.first_gid).tolist())


@pytest.fixture
def moss(library, downloads):
    """16 tiles of ground, spikes and a floor."""
    marks = {cell: Mark("solid", it) for cell, it in layouts.SIXTEEN.items()}
    marks |= {(4, 0): Mark("spikes", TOP), (4, 1): Mark("ladder"), (4, 4): FLOOR_MARK}
    return add_tileset(library, draft_of(save_tiles(downloads / "moss.png"), marks=marks), "moss", (16, 16))


@pytest.fixture
def cutting(qtbot, library, downloads):
    dialog = TilesetDialog(None, library, draft_of(save_tiles(downloads / "a.png")), {(16, 16): "yard.tmx"})
    dialog.name.setText("moss")
    dialog.show()
    yield dialog
    dialog.hide()


def test_a_dropped_sheet_is_cut_marked_and_dresses_the_map_in_one_step(ui, dialogs, downloads):
    def answer(dialog):
        assert dialog.draft.grid[1:] == ((32, 32), 1, 2)
        mark(dialog, layouts.NINE, (1, 2))
        fill_in(name="moss")(dialog)

    dialogs.expect(answer)
    drop(ui.level_editor.canvas, save_tiles(downloads / "moss tiles 32x32.png", 32, 1, 2))
    session = ui.level_editor.canvas.session
    assert (ui.pages.name, session.tool, session.terrain_material.name) == ("maps", ToolName.PLATFORM, "moss")
    with Image.open(ui.workspace.project.assets / "tiles/moss.png") as sheet:
        assert (sheet.size, sheet.getpixel((31, 47))) == ((80, 80), colour_of(1, 2))
    before, solid = session.tmx.to_bytes(), session.solid(session.tmx.bounds)
    ui.level_editor.palette.dress.click()
    name, ids = terrain_ids(session.tmx)
    assert name == "moss"
    assert 12 in ids <= {11, 12, 13, 16, 17, 18, 21, 22, 23}
    assert (session.solid(session.tmx.bounds) == solid).all()
    ui.history.undo.trigger()
    assert session.tmx.to_bytes() == before


def test_pieces_are_marked_changed_cleared_and_taken_back(cutting):
    assert cutting.sample.pixmap().isNull()
    mark(cutting, {(0, 0): TOP}, (0, 0), (2, 0))
    mark(cutting, {(0, 0): MIDDLE}, (4, 4))
    mark(cutting, {(0, 0): MIDDLE}, (1, 0), button=Qt.MouseButton.RightButton)
    marks = {(0, 0): Mark("solid", TOP), (2, 0): Mark("solid", TOP), (4, 4): Mark("solid", MIDDLE)}
    assert cutting.draft.marks == marks
    sample = cutting.sample.pixmap().toImage()
    seen = {sample.pixelColor(x, sample.height() * 11 // 16).getRgb() for x in range(sample.width())}
    assert colour_of(4, 4) in seen
    corner = (cutting.sheet.place_of((4, 4)).topLeft() + QPointF(2, 2)).toPoint()
    QTest.mouseClick(cutting.sheet, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier, corner)
    assert cutting.draft.marks[4, 4].pattern == layouts.INNER_CORNERS[1, 1]
    cutting.sheet.undo()
    assert cutting.draft.marks == marks


def test_a_sheet_that_does_not_divide_and_a_taken_name_write_nothing(cutting, project):
    before = {it: it.read_bytes() for it in project.assets.glob("tiles/*")}
    for side, name, cause in (
        (24, "moss", "8×8 px are left over"),
        (96, "moss", "smaller"),
        (16, "Castle", "taken"),
    ):
        cutting.tile_width.setValue(side)
        cutting.name.setText(name)
        cutting.accept()
        assert cause in cutting.refusal.text()
    assert {it: it.read_bytes() for it in project.assets.glob("tiles/*")} == before
    cutting.tile_width.setValue(24)
    cutting.trim.click()
    fill_in(name="moss")(cutting)
    assert load_image(project.assets / "tiles/moss.png").size == (48, 48)


def test_a_file_that_is_no_image_is_refused(ui, dialogs, downloads, monkeypatch):
    (bad := downloads / "tiles.png").write_text("not a picture")
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_args: ([str(bad)], ""))
    dialogs.expect("OK")
    ui.level_editor.palette.tileset_wanted.emit()
    assert "not an image" in dialogs.said[0]


def test_the_47_tile_layouts_have_every_shape_and_the_shipped_one_is_the_cemeterys(library, workspace):
    shapes = {it for it in range(256) if it & 0b1010_1010 & ~layouts.possible_corners(it) == 0}
    assert sorted(layouts.GODOT.values()) == sorted(shapes)
    marks = open_tileset(workspace, library.find(AssetKind.TILESET, "tiles/cemetery.tsx")).marks
    assert {cell: marks[cell].pattern for cell in layouts.SHIPPED} == layouts.SHIPPED


def test_marks_come_back_as_they_were_stored_and_an_edit_reaches_the_maps(workspace, yard, moss):
    draft = open_tileset(workspace, moss)
    assert [draft.marks[it] for it in ((3, 3), (4, 0), (4, 1), (4, 4))] == [
        Mark("solid", 0),
        Mark("spikes", TOP),
        Mark("ladder"),
        FLOOR_MARK,
    ]
    with yard.edit("Add tileset") as tmx:
        tmx.add_tileset(moss.path)
    draft.marks[4, 0] = Mark("one_way", TOP)
    change_tileset(workspace, draft, moss)
    assert [(it.terrain, len(it.gids)) for it in Autotiler.all_in(tmx.tilesets[-1])] == [
        ("", 16),
        ("one_way", 1),
    ]
    assert open_tileset(workspace, moss).marks == draft.marks


@pytest.mark.parametrize("name", ["crypt", "castle_terrain", "battle_terrain"])
def test_marking_a_tile_and_clearing_it_loses_nothing_of_a_tileset(library, workspace, name):
    asset = library.find(AssetKind.TILESET, f"tiles/{name}.tsx")
    draft = open_tileset(workspace, asset)
    marks, spare = dict(draft.marks), (draft.grid.columns - 1, draft.grid.rows - 1)
    for draft.marks in marks | {spare: Mark("lava", MIDDLE)}, marks:
        change_tileset(workspace, draft, asset)
        assert open_tileset(workspace, asset).marks == draft.marks
    if spare not in marks:
        assert workspace.tileset_document(asset.path).to_bytes() == asset.path.read_bytes()


def test_a_missing_side_is_not_drawn_with_a_top_and_a_lone_block_is_a_terrain(downloads, tmp_path):
    pieces = layouts.NINE[0, 0], TOP, MIDDLE
    marks = {(at, 0): Mark("solid", it) for at, it in enumerate(pieces)} | {(4, 0): Mark("spikes", 0)}
    ground, spikes = Autotiler.all_in(draft_of(save_tiles(downloads / "a.png"), marks=marks).tileset())
    layer = TmxMap.create(tmp_path / "a.tmx", 5, 5, 16).add_layer(TileLayer, "terrain")
    ground.paint(layer, 1, 1, np.ones((3, 3), bool))
    assert (layer.gids[1:4, 1].tolist(), spikes.gids.tolist()) == ([1, 3, 3], [5])


def test_a_dressed_map_keeps_its_slopes_and_every_terrain(workspace, moss):
    project = workspace.project
    level = starter_map(project, workspace.balance.table, project.levels / "new.tmx", "cemetery", (30, 17))
    session = MapSession(workspace, workspace.add_map(level), workspace)
    with session.document.edit("Draw") as tmx:
        layer = tmx.find_layer("terrain", TileLayer)
        put_ramp(tmx, layer, session.slope_material.terrain_in(tmx), Ramp((3, 3), (5, 1)))
        for column, row in (8, "spikes"), (10, "one_way"):
            material = one_of_each(session.terrain_materials, session.ground)[row]
            material.terrain_in(tmx).paint(layer, column, 1)

    def terrain():
        cells = session.collisions.cells_by_row(session.collisions.cell_level(tmx.bounds))
        slopes = tiling_of(tmx.tilesets).are_slopes(layer.gids)
        return {row: it.tolist() for row, it in cells.items()}, slopes.tolist()

    before = terrain()
    for place, sheets in ("castle", {"castle", "castle_terrain"}), ("moss", {"moss", "castle_terrain"}):
        dress_map(session, next(it for it in session.terrain_materials if it.name == place))
        assert {it.name for it, _id in tiles_among(tmx, layer.gids)} == sheets
        assert terrain() == before


def test_unsaved_marks_follow_a_rename_and_the_old_file_is_not_saved_again(library, workspace, moss):
    draft = open_tileset(workspace, moss)
    draft.marks[4, 2] = Mark("ladder")
    change_tileset(workspace, draft, moss)
    renamed = edits.rename(library, moss, "fern")
    assert (open_tileset(workspace, renamed).marks, workspace.unsaved()) == (draft.marks, [])
    library.undo_stack.undo()
    assert [it.path for it in workspace.unsaved()] == [moss.path]


def test_a_battle_is_dressed_in_a_scaled_copy_which_new_battles_offer(ui, moss):
    duel = ui.workspace.open_map(ui.workspace.project.levels / "duel.tmx")
    ui.pages.turn_to("assets")
    ui.pages.assets.reveal(moss)
    ui.pages.assets.details.use.click()
    assert (terrain_ids(duel.tmx)[0], duel.tmx.tilesets[-1].tile_width) == ("moss_32", 32)
    for mode, name in ("platform", "moss"), ("battle", "moss_32"):
        dialog = NewMapDialog(ui.window, ui.workspace, mode)
        assert dialog.look.currentText() == name
        dialog.accept()
        assert terrain_ids(ui.workspace.current.tmx)[0] == name
    assert set(ui.workspace.current.tmx.tile_layers[0].gids.flat) == {25}


def test_a_tsx_is_copied_with_its_image_once_and_overwrites_nothing(library, project, downloads, dialogs):
    for suffix in "tsx", "png":
        shutil.copy(SHIPPED / f"tiles/castle.{suffix}", downloads)
    dialogs.expect(fill_in(name="keep"))
    (copy,) = importer.IMPORTER.run(None, library, [downloads / "castle.tsx"])
    again = shutil.move(downloads / "castle.tsx", downloads / "keep.tsx")
    assert importer.IMPORTER.run(None, library, [again, copy.path]) == [copy, copy]
    tmx = TmxMap.create(project.levels / "new.tmx", 1, 1, 16)
    tmx.add_tileset(copy.path)
    assert [it.is_file() and it.is_relative_to(project.assets) for it in tmx.dependencies()] == [True, True]


@pytest.mark.skipif(not shutil.which("tiled"), reason="needs Tiled")
def test_tiled_reads_the_terrain_sets_and_writes_them_back(library, workspace, moss, tmp_path):
    again = library.asset(AssetKind.TILESET, "tiles/again.tsx")
    settings = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    subprocess.run(["tiled", "--export-tileset", "tsx", moss.path, again.path], env=settings, check=True)
    assert open_tileset(workspace, again).marks == open_tileset(workspace, moss).marks
