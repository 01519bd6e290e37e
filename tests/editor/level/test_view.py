import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

from common.tmx import Area, ImageLayer, TmxMap
from editor import theme
from editor.level.overlays.marks import zone_name
from editor.level.panels.map_dialogs import ResizeDialog
from tests.support.designer import CONTROL, LEFT, MIDDLE
from tests.support.maps import platform_map, shipped_balance


@pytest.fixture
def tower(window, tmp_path):
    """Far larger than the view, with its spawn in a corner."""
    rows = ["." * 200] * 78 + [".S".ljust(200, "."), "#" * 200]
    return window.edit(platform_map("\n".join(rows), tmp_path / "tower.tmx"))


def shows_only_map(designer):
    seen, bounds = designer.canvas.view.visible, designer.tmx.pixel_bounds
    return min(seen.x, seen.y, bounds.right - seen.right, bounds.bottom - seen.bottom) >= -1


def shows(designer, point):
    seen = designer.canvas.view.visible
    return seen.x < point[0] < seen.right and seen.y < point[1] < seen.bottom


def test_zooming_keeps_the_place_under_the_mouse(meadow):
    meadow.hover((30, 5))
    zoom, place = meadow.canvas.zoom, meadow.canvas.cursor_position
    meadow.wheel(3, CONTROL)
    assert meadow.canvas.zoom > zoom
    assert meadow.canvas.cursor_position == pytest.approx(place, abs=1)
    meadow.key("Ctrl+0")
    assert meadow.canvas.zoom == 1


@pytest.mark.parametrize("button", [MIDDLE, LEFT])
def test_the_middle_button_or_space_pans_and_paints_nothing(meadow, button):
    meadow.key("T")
    x, y = meadow.canvas.view_centre
    if button is LEFT:
        QTest.keyPress(meadow.canvas, Qt.Key.Key_Space)
    meadow.drag((20, 10), (15, 8), button=button)
    assert meadow.canvas.view_centre == pytest.approx((x + 80, y + 32), abs=1)
    assert not meadow.steps


def test_a_click_on_the_minimap_moves_the_view_there(meadow):
    minimap = meadow.editor.minimap
    minimap.resize(208, 108)
    minimap.show()
    meadow.canvas.set_zoom(8)
    QTest.mouseClick(minimap, LEFT, pos=QPoint(154, 29))
    assert meadow.canvas.view_centre == pytest.approx((480, 80), abs=2)
    image = minimap.grab().toImage()
    assert image.pixelColor(100, 95) != image.pixelColor(100, 60)
    minimap.close()


def test_a_level_opens_on_its_spawn_with_nothing_but_map_in_view(tower):
    assert shows(tower, tower.things("spawn")[0].feet)
    assert shows_only_map(tower)


def test_going_to_a_thing_selects_it_and_closes_in_without_showing_the_void(tower):
    (spawn,) = tower.things("spawn")
    tower.key("Ctrl+/")
    tower.canvas.go_to(None, spawn.id)
    assert tower.document.selection == (spawn,)
    assert tower.canvas.zoom >= 1
    assert shows(tower, spawn.feet)
    assert shows_only_map(tower)


@pytest.mark.parametrize("place", [(1600, 600), (-900, 2000)], ids=["on the map", "off the map"])
def test_going_to_a_place_away_from_the_maps_edges_centres_it(tower, place):
    tower.canvas.go_to(place)
    assert tower.canvas.view_centre == pytest.approx(place, abs=1)


def test_the_whole_map_fills_the_view_and_a_zoom_from_there_lands_on_the_next_step(tower):
    for key, step in (("Ctrl+=", 1 / 4), ("Ctrl+-", 1 / 8)):
        tower.canvas.setFixedWidth(750)
        tower.key("Ctrl+/")
        assert 0.95 < tower.tmx.pixel_bounds.width / tower.canvas.view.visible.width < 1
        tower.key(key)
        assert tower.canvas.zoom == step


def test_the_middle_of_the_view_stays_put_when_the_canvas_shrinks(tower):
    tower.canvas.centre_on((1600, 600))
    tower.canvas.setFixedSize(400, 200)
    assert tower.canvas.view_centre == pytest.approx((1600, 600), abs=1)


def test_the_view_stays_on_the_same_ground_when_the_map_grows_above_and_to_the_left(tower):
    tower.canvas.centre_on((1600, 600))
    dialog = ResizeDialog(tower.canvas, tower.canvas.session)
    dialog.left.setValue(10)
    dialog.top.setValue(20)
    dialog.accept()
    assert tower.canvas.view_centre == pytest.approx((1760, 920), abs=1)


@pytest.mark.parametrize("zoom", [1, 0.37])
def test_a_backdrop_goes_on_above_and_below_its_picture_but_a_hanging_picture_does_not(
    window, tmp_path, zoom
):
    sky = QImage(64, 32, QImage.Format.Format_RGB32)
    sky.fill(QColor("navy"))
    for x in range(64):
        sky.setPixelColor(x, 31, QColor("green"))
    sky.save(str(tmp_path / "sky.png"))
    tmx = TmxMap.create(tmp_path / "sky.tmx", 20, 36, 16)
    layer = tmx.add_layer(ImageLayer, "sky")
    layer.set_image(tmp_path / "sky.png", (64, 32))
    layer.set_repeat(True, False)
    layer.set_parallax(0, 0)
    tmx.resize(Area(0, -18, 20, 36))
    designer = window.edit(tmx)
    designer.canvas.set_zoom(zoom)
    designer.canvas.centre_on((160, 288))

    def colours(*rows):
        image, view = designer.canvas.viewport().grab().toImage(), designer.canvas.view
        return {image.pixelColor(view.point(168, row * 16 + 8).toPoint()).name() for row in rows}

    # Without parallax its top is the middle of the lowest screen, as the player sees it: 27½ rows down.
    assert (colours(*range(1, 29)), colours(*range(32, 36))) == ({"#000080"}, {"#008000"})
    with designer.document.edit("Hang it"):
        layer.set_parallax(1, 1)
    assert colours(*range(3, 36)) == {theme.BASE.name()}


def test_the_status_bar_says_what_the_tool_does_while_the_mouse_is_elsewhere(meadow):
    assert meadow.status == "Select, move and resize things"
    meadow.key("P")
    assert meadow.status == "Drag a rectangle of the terrain chosen in the palette"


def test_an_enemys_zones_are_labelled_with_names_and_not_ids():
    names = [zone_name(shipped_balance(), it) for it in ("raven_feather", "touch")]
    assert names == ["Raven feather", "Touch"]
