import pytest

from common.measures import hundredths
from common.platformer import assists
from game.hosting import Fit
from game.launch import Launch, open_game
from game.settings import Settings, load_settings
from game.wording import whole_hp
from tests.support.player import Player, tiny_project


def test_the_hint_shows_until_the_player_has_called_a_companion(tmp_path):
    with open_game(Launch(tiny_project(tmp_path / "game").root), Settings()) as window:
        player = Player(window)
        player.start_story()
        player.tap("v")
        assert not player.notices
        assert assists.mp_left(player.simulation) == 10
        for name in "archer", "mage":
            player.campaign.party.sheets[name] = player.campaign.party.sheet(name).having_joined()
        player.wait(2)
        assert "[V] Archer, [↑+V] Mage" in player.notices[0]
        player.key("up", True)
        player.tap("v")
        player.picture()
        assert assists.mp_left(player.simulation) == 6
        assert load_settings()[0].knows_assists


@pytest.mark.parametrize(("hp", "shown"), [(6.92, 7), (0.01, 1), (0, 0), (10, 10)])
def test_hp_reads_as_a_whole_number_and_never_0_while_he_lives(hp, shown):
    assert whole_hp(hundredths(hp)) == shown


def test_a_picture_that_fills_the_screen_keeps_its_shape():
    assert Fit.of((480, 270), (1600, 1000)).box == (80, 95, 1440, 810)
    assert Fit.of((480, 270), (1600, 1000), fills=True).box == (0, 50, 1600, 900)
