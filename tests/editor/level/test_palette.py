import pytest
from PySide6.QtCore import Qt

from editor.level.model.materials import named_blocks
from game.language import set_language


@pytest.fixture
def spanish():
    set_language("es")
    yield
    set_language("en")


def pages(designer):
    palette = designer.panel("palette")
    for palette_page in (palette.things, palette.props):
        palette.tabs.setCurrentWidget(palette_page)
        yield palette_page


@pytest.mark.usefixtures("spanish")
def test_terrains_and_props_have_spanish_names_and_every_name_has_room(meadow):
    names = set()
    for palette_page in pages(meadow):
        for row, palette_item in enumerate(palette_page.palette_items):
            room = palette_page.visualItemRect(palette_page.item(row)).adjusted(
                2, 0 if palette_item.icon.isNull() else palette_page.iconSize().height(), -2, 0
            )
            needed = palette_page.fontMetrics().boundingRect(
                room, Qt.TextFlag.TextWordWrap, palette_item.name
            )
            assert room.contains(needed), palette_item.name
            names.add(palette_item.name)
    assert {"Sólido", "Escalera", "Lámpara de araña", "Punto de control"} <= names
    assert "Cementerio" in meadow.panel("palette").places.currentText()


def test_every_shipped_prop_has_one_spanish_name(meadow):
    tilesets = meadow.canvas.session.offered.tilesets
    named = [
        (it.name, tile.class_name)
        for it in tilesets
        for tile in it.tiles.values()
        if "name_es" in tile.properties
    ]
    props = [(it.name, name) for it in tilesets for name in named_blocks(it)]
    assert props
    assert all(named.count(prop) == 1 for prop in props)
