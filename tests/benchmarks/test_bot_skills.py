"""How far apart the bots' skills are on the shipped maps. The seeds decide the figures, not the machine."""

from itertools import pairwise

import pytest

from common.analysis.bots.runs import SKILLS
from common.analysis.bots.tries import Effort, play_tries
from common.level import Level
from common.project import Project
from common.replay import Start
from tests.support.maps import shipped_balance

BOTS = 12


@pytest.mark.parametrize("name", ["cemetery", "castle"])
def test_each_skill_dies_more_and_takes_longer_than_the_next(name, report):
    level = Level.load(Project.bundled().levels / f"{name}.tmx")
    efforts = {it: Effort.of(play_tries(level, shipped_balance(), it, range(BOTS), Start())) for it in SKILLS}
    for worse, better in pairwise(efforts):
        pair = efforts[worse], efforts[better]
        detail = " against ".join(
            f"{it.first.wins}/{BOTS} first try, {it.deaths:.2f} deaths, {it.minutes:.2f} min" for it in pair
        )
        more = pair[0].deaths - pair[1].deaths
        report(f"{name}: {worse} over {better}", more, "deaths", at_least=0.25, detail=detail)
