from common.level import Level
from common.project import Project
from common.tactics.ai import play_out
from common.tactics.battle import Battle
from common.tmx import TmxMap
from tests.support.battle_player import Player
from tests.support.maps import shipped_balance

GATE = Project.bundled().levels / "gate.tmx"


def test_battles_a_second(seconds, report):
    level, balance, count = Level.load(GATE), shipped_balance(), 50

    def batch():
        for seed in range(count):
            play_out(Battle(level, balance, seed=seed))

    report("AI against AI at the castle gate", count / seconds(batch), "battles/s", at_least=50)


def test_a_frame_of_the_battle_screen(seconds, report):
    player = Player(TmxMap.load(GATE)).settle()
    player.press("t", "return", "right", "right")
    report("A battle frame with every overlay", 1000 * seconds(player.picture, 20), "ms", at_most=16.7)
