"""Files as each released format wrote them. They are never edited: every later version must open them."""

import shutil
from pathlib import Path

from common.balance import Balance
from common.campaign_table import CampaignTable
from common.platformer.script import Playback, begin
from common.replay import Script
from game.bindings import Device
from game.render.manifest import load_sprite
from game.settings import load_settings, settings_file
from tests.support.maps import platform_level

FIRST = Path(__file__).parent / "fixtures" / "version-1"


def test_the_first_table_and_script_still_play():
    script, balance = Script.load(FIRST / "script.txt"), Balance.load(FIRST / "balance.toml")
    level = platform_level("S.C...W.\n########", wolf={"patrol_left": 0, "patrol_right": 0})
    world = begin(level, balance, script.start)
    blow = next(event for event in Playback(script).play(world) if event.NAME)
    assert blow.report(tick=world.tick) == {
        "event": "damage",
        "tick": 11,
        "source": "hero",
        "target": "wolf",
        "amount": 1.5,
    }
    assert (script.start.map, world.seed, world.max_hp, world.party.claimed) == (
        "old level.tmx",
        7,
        1100,
        {3, 4},
    )
    assert (balance.items["mace"].ignores, balance.abilities["bow"].max_range) == (("armor",), 4)


def test_the_first_campaign_opens():
    table = CampaignTable.load(FIRST / "campaign.toml")
    assert list(table.modes["story"].stages) == ["cemetery", "crypt", "gate", "castle"]
    assert not table.modes["classic"].levelling


def test_the_first_settings_open():
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FIRST / "settings.json", settings_file())
    settings, fault = load_settings()
    assert (settings.music, settings.shake, settings.speed, settings.language, fault) == (
        30,
        False,
        70,
        "es",
        None,
    )


def test_the_second_settings_open():
    shutil.copy(FIRST.with_name("version-2") / "settings.json", settings_file())
    settings, fault = load_settings()
    keys, buttons = (settings.bindings[device].names for device in Device)
    assert (settings.music, keys["left"], fault) == (30, ("left", "a"), None)
    assert (keys["attack"], buttons["jump"]) == (("letter ñ",), ("b13",))


def test_the_first_sprite_manifest_opens():
    idle = load_sprite(FIRST / "sprite.toml", FIRST.joinpath)["idle"]
    assert (len(idle.frames), idle.anchor, idle.duration) == (10, (14, 20), 60)
