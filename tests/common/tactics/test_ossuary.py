"""The ambush in the catacombs has only to be survived, and must still be fought."""

import pytest

from common.analysis.predictions.builds import BUILDS, built_party, party_at
from common.level import Level
from common.project import Project
from common.replay import Start
from common.tactics.ai import take_turn
from common.tactics.battle import Order
from common.tactics.script import begin
from tests.support.maps import shipped_balance


@pytest.mark.parametrize("build", BUILDS)
def test_a_party_that_only_waits_is_overrun(build):
    level, balance = Level.load(Project.bundled().levels / "ossuary.tmx"), shipped_balance()
    battle = begin(level, balance, Start(sheets=built_party(party_at(8, balance), build)))
    while battle.outcome == "running":
        if battle.foes_turn:
            take_turn(battle)
        else:
            ally = battle.ready[0]
            battle.play(Order(ally, battle.ability("wait"), ally.cell))
    assert battle.outcome == "lost"
