"""Every shipped stage can be finished. After retuning, `make replays` remakes the scripts."""

from pathlib import Path

import pytest

from common.analysis.reachability import reach_problems
from common.level import Level
from common.platformer import script as platform_script
from common.project import Project
from common.replay import Script
from common.tactics import script as battle_script
from tests.support.maps import shipped_balance

PROJECT = Project.bundled()
REPLAYS = Path(__file__).parents[2] / "replays"


@pytest.mark.parametrize("path", PROJECT.maps(), ids=lambda path: path.stem)
def test_a_committed_script_wins_the_stage_and_nothing_in_it_is_out_of_reach(path):
    level = Level.load(path)
    script = Script.load(REPLAYS / f"{path.stem}.txt")
    assert (script.start.peaceful, script.start.sheets) == (False, {})
    rules = battle_script if level.mode == "battle" else platform_script
    stage = rules.begin(level, shipped_balance(), script.start)
    list(rules.Playback(script).play(stage))
    assert stage.outcome == "won"
    assert reach_problems(level, shipped_balance()) == []
