import random
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QColor

from common.errors import InputError
from common.tmx import TmxMap
from editor.level.overlays.overlay import Overlay
from editor.level.panels.layers import LOCKED, VISIBLE
from editor.level.panels.map_dialogs import ResizeDialog
from tests.support.designer import CONTROL, PLAIN, RIGHT, SHIFT


def picture(designer):
    return designer.canvas.viewport().grab().toImage()


def test_an_overlay_paints_on_the_map_and_takes_only_the_clicks_that_it_claims(meadow):
    clicks = []

    class Patch(Overlay):
        def paint(self, painter, view):
            painter.fillRect(view.rect(160, 80, 16, 16), QColor("lime"))

        def hint(self, point, view):
            return "Replay" if point == pytest.approx((168, 88), abs=8) else None

        def click(self, point, view):
            clicks.append(point)

    meadow.canvas.add_overlay(Patch())
    assert picture(meadow).pixelColor(meadow.canvas.view.point(168, 88).toPoint()) == QColor("lime")
    meadow.key("T")
    meadow.click((10, 5))
    assert (len(clicks), meadow.status, meadow.steps) == (1, "Replay", [])
    meadow.click((12, 5))
    assert (len(clicks), meadow.steps) == (1, ["Terrain brush"])


DRAGS = {
    "platform": (lambda it: it.key("P"), (5, 5)),
    "brush": (lambda it: it.key("T"), (5, 5)),
    "prop": (lambda it: it.choose("Mausoleum"), (5, 12)),
    "placing": (lambda it: it.choose("Wolf"), (5, 12)),
    "moving": (lambda it: it.key("S"), (2, 14)),
    "moving tiles": (lambda it: (it.key("R"), it.drag((4, 16), (6, 17))), (5, 16)),
}


@pytest.mark.parametrize("drag", DRAGS)
def test_undo_escape_delete_or_another_tool_in_the_middle_of_a_drag_ends_it(meadow, drag):
    prepare, start = DRAGS[drag]
    before = meadow.with_every_panel().tmx.to_bytes()
    for key in ("Ctrl+Z", "Esc", "Del", "E"):
        prepare(meadow)
        meadow.press(start)
        meadow.hover((12, 9))
        assert meadow.tmx.to_bytes() != before
        meadow.key(key)
        interrupted = meadow.tmx.to_bytes()
        meadow.hover((25, 9))
        picture(meadow)
        meadow.release()
        if key in ("Ctrl+Z", "Esc"):
            assert (interrupted, meadow.steps) == (before, [])
        if key != "Del" or drag in ("placing", "moving", "moving tiles"):  # Else there is nothing to delete.
            assert meadow.tmx.to_bytes() == interrupted
        meadow.document.undo_stack.setIndex(0)
        assert meadow.tmx.to_bytes() == before
        meadow.key("S")


def edit_at_random(designer, dice):
    def cell():
        bounds = designer.tmx.bounds
        return dice.randrange(-1, bounds.width + 1), dice.randrange(-1, bounds.height + 1)

    def on_a_thing():
        things = designer.tmx.objects
        x, y = dice.choice(things).feet if things else (0, 0)
        return designer.cell_of((x, y - 6))

    def stroke(start):
        keys = dice.choice([PLAIN, PLAIN, PLAIN, SHIFT, CONTROL])
        designer.press(start, keys)
        designer.hover(cell(), keys)
        if dice.random() < 0.15:
            designer.key(dice.choice(["Ctrl+Z", "Del", "Esc", "T", "Ctrl+D", "X"]))
        designer.hover(cell(), keys)
        designer.release(keys)

    layers, palette = designer.panel("layers"), designer.panel("palette")
    match dice.randrange(12):
        case 0 | 1 | 2:
            designer.key(dice.choice("PTBLFER"))
            stroke(cell())
        case 3 | 4:
            designer.choose(dice.choice(palette.things.palette_items).name)
            stroke(cell())
        case 5:
            designer.choose(
                "Mausoleum" if designer.document.mode == "platform" else dice.choice(["Tomb", "Floor"])
            )
            stroke(cell())
        case 6:
            designer.key("S")
            stroke(on_a_thing())
        case 7:
            designer.key(
                *dice.sample(["Ctrl+A", "Ctrl+D", "Ctrl+X", "Ctrl+C", "Ctrl+V", "Del", "Left", "X", "Y"], 2)
            )
        case 8:
            designer.drag(cell(), cell(), button=RIGHT)
            designer.click(cell())
        case 9:
            dice.choice(
                [*layers.add_actions[:2], layers.raise_action, layers.lower_action, layers.remove_action]
            ).trigger()
            if layers.items and dice.random() < 0.4:
                designer.click_layer(dice.choice(list(layers.items)).name, dice.choice([0, VISIBLE, LOCKED]))
        case 10:
            designer.key("S")
            designer.click(on_a_thing())
            if designer.document.selection:
                designer.type_in("name", f"n{dice.randrange(99)}")
        case 11:
            dialog = ResizeDialog(designer.canvas, designer.canvas.session)
            dice.choice([dialog.left, dialog.right, dialog.top, dialog.bottom]).setValue(dice.choice([-1, 2]))
            dialog.accept()
    designer.canvas.setFocus()


@pytest.mark.parametrize("seed", range(2))
def test_random_edits_undo_to_the_original_file_and_redo_to_the_last(request, seed):
    designer, dice = request.getfixturevalue("arena" if seed % 2 else "meadow"), random.Random(seed)
    original, stack = designer.with_every_panel().tmx.to_bytes(), designer.document.undo_stack
    for _ in range(40):
        edit_at_random(designer, dice)
    while stack.canRedo():
        designer.key("Ctrl+Shift+Z")
    edited, steps = designer.tmx.to_bytes(), stack.count()
    assert steps > 10
    for _ in range(steps):
        designer.key("Ctrl+Z")
    assert designer.tmx.to_bytes() == original
    for _ in range(steps):
        designer.key("Ctrl+Shift+Z")
    assert designer.tmx.to_bytes() == edited
    followed = picture(designer)
    designer.document.refresh()
    assert picture(designer) == followed


def test_every_public_map_is_drawn_and_its_objects_inspected_without_a_change(window, public_files):
    opened = 0
    for path in sorted((public_files / "tmx-corpus").rglob("*.tmx")):
        try:
            tmx = TmxMap.load(path)
        except InputError:
            continue
        before, designer = tmx.to_bytes(), window.edit(tmx).with_every_panel()
        designer.key("Ctrl+A")
        picture(designer)
        assert tmx.to_bytes() == before
        opened += 1
    assert opened >= 23


@pytest.mark.parametrize(("system", "key"), [("darwin", "⌘"), ("win32", "Ctrl")])
def test_a_hint_names_the_systems_own_modifier(meadow, monkeypatch, system, key):
    monkeypatch.setattr("editor.actions.sys", SimpleNamespace(platform=system))
    meadow.key("P")
    meadow.click((10, 5))
    assert meadow.status == f'Drag a rectangle on "terrain". Shift drags a slope, {key} erases'
