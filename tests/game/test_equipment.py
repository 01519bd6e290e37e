"""The equipment screen, and the foes that it and the sheet preview."""

import pytest

from common.foes_ahead import foes_in
from common.saves import slots_of
from game.launch import Launch, open_game
from game.scenes.battle.panels import button_boxes
from game.screens.pause import Pause
from game.screens.stage import StageScreen
from game.settings import Settings
from game.ui import text
from tests.support.battles import battle_map
from tests.support.maps import platform_map, shipped_balance
from tests.support.player import CAMPAIGN, Player, tiny_project


@pytest.fixture
def project(tmp_path):
    project = tiny_project(tmp_path / "tiny")
    project.campaign_file.write_text(
        CAMPAIGN.replace('["yard", "keep"] }', '["yard", "pit"] }'), encoding="utf-8"
    )
    battle_map("H.K", project.levels / "pit.tmx").save()
    return project


@pytest.fixture
def player(project):
    with open_game(Launch(project.root), Settings()) as window:
        yield Player(window)


def test_an_item_shows_before_and_after_and_is_saved_once_equipped(project, player, monkeypatch):
    player.start_story()
    player.campaign.party.bag.update(["mace"])
    player.tap("c")
    player.choose("Equipment")
    player.choose("Weapon")
    player.select("Mace")
    lines, render = [], text.render_text
    monkeypatch.setattr(text, "render_text", lambda line, *rest: lines.append(line) or render(line, *rest))
    player.picture()
    assert "Knight|never → 3" in "|".join(lines)
    assert "Wolf" not in lines
    assert player.campaign.party.sheet("hero").weapon is None
    player.tap("return")
    save = slots_of(project)[0].read().save
    assert (save.party["hero"].weapon, save.bag) == ("mace", {"sword": 1})


def test_pause_has_a_button_in_battles_and_leads_to_the_equipment(player):
    player.choose("Skirmish")
    player.choose("pit")
    player.until(StageScreen)
    scene = player.top.stage.scene
    player.click(button_boxes(player.screens.context, scene._buttons())[-1].center)
    assert isinstance(player.top, Pause)
    player.choose("Equipment")
    assert player.top.menu.selected.value == "Sword"


def test_the_foes_ahead_include_spawned_ones_and_those_of_triggered_battles(project):
    tmx = platform_map(".S...G.P\n########", project.levels / "road.tmx")
    layer = tmx.objects[0].layer
    layer.add_object("spawner", (40, 16), properties={"unit": "imp"})
    layer.add_object("trigger", (60, 16), properties={"battle": "ambush.tmx"})
    tmx.save()
    battle_map("H.S", project.levels / "ambush.tmx", skeleton={"hp": 33}).save()
    foes = foes_in(["road.tmx", "missing.tmx", "pit.tmx"], project.levels, shipped_balance())
    assert foes.on_platforms == ["ghost", "imp"]
    assert [(kind, stats.hp) for kind, stats in foes.in_battles.items()] == [("skeleton", 33), ("knight", 8)]
