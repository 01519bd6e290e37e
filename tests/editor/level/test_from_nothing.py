"""Stages built in the whole window with the mouse and keys alone, then won in the real game."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import pytmx

from common.balance import Balance
from common.level import Level
from common.project import Project
from common.tactics.script import winning_script
from common.tmx import GID_MASK, TmxMap
from tests.support.designer import CONTROL, Designer
from tests.support.tiled import run_tiled


@pytest.fixture
def on_blank_map(open_editor, small_project):
    def start(*size):
        for file in Project.bundled().assets.glob("tiles/cemetery_props.*"):
            shutil.copy(file, small_project.assets / "tiles")
        path = small_project.levels / "mine.tmx"
        TmxMap.create(path, *size).save()
        ui = open_editor(path).ui
        ui.window.resize(1366, 768)
        return Designer(ui.level_editor)

    return start


def run(path, script):
    inputs = path.with_suffix(".txt")
    inputs.write_text(script, "utf-8")
    command = [sys.executable, "-m", "game", "run", path, "--inputs", inputs]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def contents(tmx):
    tiles = {layer.name: layer.gids.tolist() for layer in tmx.tile_layers}
    return tiles, [(it.id, it.name, it.kind, it.box, dict(it.properties)) for it in tmx.objects]


def assert_others_read_it_alike(path):
    ours, plain = TmxMap.load(path), pytmx.TiledMap(str(path))
    for layer in ours.tile_layers:
        theirs = [
            [plain.tiledgidmap.get(gid, 0) for gid in row] for row in plain.get_layer_by_name(layer.name).data
        ]
        assert np.array_equal(theirs, layer.gids & GID_MASK)
    assert [(it.id, it.type, (it.x, it.y), it.properties) for it in plain.objects] == [
        (it.id, it.class_name, it.position, dict(it.properties)) for it in ours.objects
    ]
    run_tiled("tiled", "--export-map", "tmx", path, path.with_name("from-tiled.tmx"))
    assert contents(TmxMap.load(path.with_name("from-tiled.tmx"))) == contents(ours)


def test_a_level_is_built_from_nothing_saved_and_won(on_blank_map):
    designer = on_blank_map(40, 17, 16)
    designer.choose("Solid")
    designer.drag((0, 14), (39, 16))
    designer.drag((12, 14), (14, 16), keys=CONTROL)
    designer.drag((24, 8), (31, 8))
    for name, cell in (("Spawn", (3, 10)), ("Checkpoint", (19, 12)), ("Portal", (36, 12)), ("Sign", (6, 12))):
        designer.choose(name)
        designer.click(cell)
    designer.type_in("text", "Mind the gap")
    designer.choose("Wolf")
    designer.drag((26, 6), (29, 6))
    designer.choose("Mausoleum")
    designer.key("X")
    designer.click((27, 13))
    designer.key("Ctrl+S")
    path = designer.document.path

    assert run(path, "400 right\n")[-1]["outcome"] == "lost"
    assert run(path, "66 right\n30 right jump\n300 right\n")[-1]["outcome"] == "won"
    assert_others_read_it_alike(path)


def test_a_battle_is_built_from_nothing_saved_and_won(on_blank_map, small_project):
    designer = on_blank_map(10, 7, 32)
    mode = designer.field("mode").menu
    mode.setFocus()
    designer.key("Down")
    designer.choose("Floor")
    designer.key("F")
    designer.click((4, 3))
    designer.choose("Solid")
    designer.key("P")
    designer.drag((0, 0), (9, 6))
    designer.drag((1, 1), (8, 5), keys=CONTROL)
    for name, cell in (("Pillar", (5, 1)), ("Wolf", (5, 3)), ("Archer", (2, 4)), ("Hero", (2, 3))):
        designer.choose(name)
        designer.click(cell)
    designer.type_in("name", "Ana")
    designer.tick(designer.field("habilidades").boxes["bow"])
    designer.key("Ctrl+S")
    path = designer.document.path

    script = winning_script(Level.load(path), Balance.load(small_project.balance_file))
    assert run(path, script)[-1]["outcome"] == "won"
    assert "bow" in TmxMap.load(path).objects[-1].properties["habilidades"]
    assert_others_read_it_alike(path)
