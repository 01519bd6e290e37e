import numpy as np
import pygame
import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog

from common.tmx import ImageLayer
from editor.assets.kinds import AssetKind
from editor.level.edits.backdrops import add_backdrops
from editor.level.tools.selecting import Select
from editor.level.tools.tool import MapPointer
from editor.stages.starter_maps import starter_map
from game.render.tilemap import MapRenderer
from game.scene import SCREEN
from tests.support.dropping import drop


def save_ridge(path, colour, height):
    picture = Image.new("RGBA", (100, height + 10))
    picture.paste(colour, (0, 10, 100, height + 10))
    picture.save(path)
    return path


def backdrops(tmx):
    return [it for it in tmx.layers if isinstance(it, ImageLayer)]


def view(tmx, left, lift=0):
    screen = pygame.Surface(SCREEN, 0, 32)
    MapRenderer(tmx).draw(screen, (left, tmx.pixel_bounds.bottom - SCREEN[1] - lift))
    return pygame.surfarray.array3d(screen)


@pytest.fixture
def level(workspace):
    """With the standard backdrops, and nothing in front of them."""
    project = workspace.project
    tmx = starter_map(project, workspace.balance.table, project.levels / "new.tmx", "cemetery", (200, 60))
    for layer in tmx.tile_layers:
        layer.remove()
    return tmx


@pytest.fixture
def import_as_layers(ui, monkeypatch):
    def choose(*paths):
        monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_args: (list(map(str, paths)), ""))
        ui.level_editor.layers.image_wanted.emit()
        return backdrops(ui.workspace.current.tmx)

    return choose


def test_several_become_layers_from_far_to_near_that_fill_the_view_everywhere(level, downloads, paint):
    low, high = save_ridge(downloads / "a.png", "lime", 60), save_ridge(downloads / "b.png", "blue", 150)
    add_backdrops(level, [low, paint("c.png", "red", (384, 224)), high])
    assert [it.name for it in backdrops(level)] == ["c", "b", "a"]
    far, middle, near = (it.parallax[0] for it in backdrops(level))
    assert far < middle < near < 1
    column = np.repeat([(255, 0, 0), (0, 0, 255), (0, 255, 0)], (120, 90, 60), axis=0)
    assert (view(level, 0) == column).all()
    assert (view(level, 2500) == column).all()
    assert (view(level, 900, 600).max(axis=2) == 255).all()


def test_a_later_sky_goes_behind_the_designers_own_layers_whose_names_set_their_order(
    level, downloads, paint
):
    ridges = save_ridge(downloads / "near.png", "lime", 200), save_ridge(downloads / "far.png", "blue", 50)
    add_backdrops(level, [paint("day.png"), *ridges])
    add_backdrops(level, [paint("night.png", "navy")])
    assert [it.name for it in backdrops(level)] == ["night", "far", "near"]


def test_a_dropped_backdrop_is_copied_dragged_and_undone(ui, dialogs, paint):
    document, session = ui.workspace.current, ui.level_editor.canvas.session
    dialogs.expect(lambda it: it.answers[AssetKind.BACKDROP].click())
    drop(ui.level_editor.canvas, paint("Sky.png"))
    layer, (x, y) = document.layer, document.layer.offset
    assert layer.image.path == ui.workspace.project.assets / "backgrounds/sky.png"
    drag = Select(session).press(MapPointer((-100, -100)))
    for point in (-90, -100), (-70, -112):
        drag.move(MapPointer(point))
    document.finish_gesture()
    assert layer.offset == (x + 30, y - 12)
    ui.history.undo.trigger()
    assert layer.offset == (x, y)


@pytest.mark.parametrize(("size", "stored"), [((160, 90), (480, 270)), ((1280, 720), (480, 270))])
def test_a_picture_that_cannot_fill_the_view_as_it_is_is_scaled(import_as_layers, downloads, size, stored):
    Image.linear_gradient("L").rotate(90).resize(size).save(downloads / "dusk.bmp")
    with Image.open(import_as_layers(downloads / "dusk.bmp")[0].image.path) as copy:
        assert copy.size == stored


def test_one_bad_file_stops_them_all(ui, import_as_layers, dialogs, downloads, paint):
    (bad := downloads / "hills.png").write_text("not a picture")
    dialogs.expect("OK")
    assert import_as_layers(paint("dusk.png"), bad) == []
    assert "hills.png" in dialogs.said[0]
    assert not ui.assets.find(AssetKind.BACKDROP, "backgrounds/dusk.png")
