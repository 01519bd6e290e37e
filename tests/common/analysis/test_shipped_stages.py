"""Every shipped stage can be finished. After retuning, `make replays` remakes the scripts."""

from pathlib import Path

import pytest

from common.level import Level
from common.measures import SUBPIXELS
from common.platformer import script as platform_script
from common.platformer.layout import Layout
from common.project import Project
from common.replay import Script
from common.tactics import script as battle_script
from tests.support.maps import shipped_balance

PROJECT = Project.bundled()
REPLAYS = Path(__file__).parents[2] / "replays"


@pytest.mark.parametrize("path", PROJECT.maps(), ids=lambda path: path.stem)
def test_a_committed_script_wins_the_stage(path):
    level = Level.load(path)
    script = Script.load(REPLAYS / f"{path.stem}.txt")
    assert not script.start.peaceful
    assert not (script.start.sheets and path.stem in ("cemetery", "castle"))  # Classic has no levelling.
    rules = battle_script if level.mode == "battle" else platform_script
    stage = rules.begin(level, shipped_balance(), script.start)
    list(rules.Playback(script).play(stage))
    assert stage.outcome == "won"


@pytest.mark.parametrize("name", ["cemetery", "castle"])
def test_no_ghosts_skull_falls_further_than_the_ghost_can_be_seen(name):
    level, balance = Level.load(PROJECT.levels / f"{name}.tmx"), shipped_balance()
    falls = []
    for placement in Layout.of(level, balance).enemies:
        if placement.unit == "ghost":
            ghost = placement.row.create(placement, level.terrain)
            for x in (*range(ghost.left_end, ghost.right_end, SUBPIXELS), ghost.right_end):
                *_, landing = placement.row.danger_zones(x, ghost.y, level.terrain)["skull"]
                falls.append((landing - ghost.y) / SUBPIXELS)
    assert max(falls) <= balance.senses.sight_up_down
