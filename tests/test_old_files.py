"""Files as each released format wrote them. They are never edited: every later version must open them."""

import shutil
from pathlib import Path

import pytest

from common.analysis.predictions.targets.subjects import as_named_today
from common.balance import Balance
from common.balance.migration import NEW_SECTIONS
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.kept import Kept
from common.level import Level
from common.platformer.movement import Inputs
from common.platformer.script import Playback, begin
from common.platformer.world import World
from common.project import Project
from common.recordings import Recording
from common.replay import Script
from common.saves import Slot
from common.target_table import TargetTable
from common.tmx import Box
from common.vocabulary import FIXED_CLASSES
from game.bindings import Device
from game.render.manifest import load_sprite
from game.render.sprites import Sprites
from game.settings import load_settings, settings_file
from tests.support.maps import platform_level, platform_map

FIRST = Path(__file__).parent / "fixtures" / "version-1"
SECOND = FIRST.with_name("version-2")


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
    assert (table.identity.logo_file, table.identity.icon_file) == ("ui/logo.png", "ui/icon.png")


def test_the_second_campaign_opens():
    table = CampaignTable.load(SECOND / "campaign.toml")
    assert (table.identity.title_es, table.identity.logo_file, table.game.music) == ("El faro", "", "crypt")
    assert table.modes["story"].scenes_of("shore").before == "arrival"
    assert not table.modes["rush"].scenes_of("shore").before
    assert (table.stages["shore"].former_ids, table.credits.music) == (("beach",), "title")


def test_the_first_targets_open():
    campaign, table = CampaignTable.load(SECOND / "campaign.toml"), TargetTable.load(SECOND / "targets.toml")
    assert [it.figure for it in table.targets] == ["first_try", "level", "exploits", "best_build"]
    wins = as_named_today(table.targets[0], campaign)
    assert (wins.stage, wins.skill, wins.difficulty, wins.at_least) == ("shore", "novice", "hard", 0.6)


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
    shutil.copy(SECOND / "settings.json", settings_file())
    settings, fault = load_settings()
    keys, buttons = (settings.bindings[device].names for device in Device)
    assert (settings.music, keys["left"], fault) == (30, ("left", "a"), None)
    assert (keys["attack"], buttons["jump"]) == (("letter ñ",), ("b13",))


def test_the_first_sprite_manifest_opens():
    idle = load_sprite(FIRST / "sprite.toml", FIRST.joinpath)["idle"]
    assert (len(idle.frames), idle.anchor, idle.duration) == (10, (14, 20), 60)


def test_the_first_table_gains_the_rows_that_play_as_it_did_and_no_others():
    text = (FIRST / "balance.toml").read_text("utf-8")
    balance = Balance.parse(text.replace("pickup_size = 16", "pickup_size = 22"))
    assert {it: list(getattr(balance, it)) for it in NEW_SECTIONS if getattr(balance, it)} == {
        "terrain": ["solid"],
        "devices": ["portal", "checkpoint", "sign"],
        "pickups": ["potion", "key"],
        "shots": ["skull", "fireball", "column", "breath"],
    }
    assert {*balance.classes} == {*FIXED_CLASSES, *balance.units}
    assert [it.size for it in balance.pickups.values()] == [22, 22]
    assert (balance.devices["portal"].box_height, balance.devices["checkpoint"].box_height) == (56, 104)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("", "things.portal_width: this key is missing"), ("portal_widht = 20", 'Did you mean "portal_width"')],
)
def test_a_number_that_the_first_table_lacks_is_not_made_up(typed, said):
    with pytest.raises(InputError, match=said):
        Balance.parse((FIRST / "balance.toml").read_text("utf-8").replace("portal_width = 20", typed))


def test_later_words_on_an_old_map_mean_nothing():
    def play(tmx):
        world = World(Level.of(tmx), Balance.load(FIRST / "balance.toml"), seed=1)
        return [world.step(Inputs(right=True)) for _ in range(120)], world.outcome, world.hp

    plain, tmx = (
        platform_map("..........\n..........\n..........\nS........P\n##########") for _ in range(2)
    )
    things = tmx.object_layers[0]
    things.add_object("door", Box(48, 0, 16, 64))
    things.add_object("", Box(80, 0, 16, 64), properties={"terrain": "spikes"})
    tmx.tile_layers[0].set_property("terrain", "secret")
    portal = next(it for it in tmx.objects if it.kind == "portal")
    portal.set_property("to", "castle")
    portal.set_property("box_width", "wide")
    assert play(tmx) == play(plain)
    assert play(tmx)[1] == "won"


@pytest.mark.parametrize("folder", [FIRST, SECOND])
def test_the_potions_number_is_still_read_and_set_where_it_was(folder):
    balance = Balance.load(folder / "balance.toml")
    stronger = balance.with_value(("things", "potion_heal"), 5)
    assert balance.things.potion_heal == 3
    assert (stronger.things.potion_heal, stronger.pickups["potion"].heal) == (5, 5)


def test_the_second_table_and_script_play():
    script, balance = Script.load(SECOND / "script.txt"), Balance.load(SECOND / "balance.toml")
    world = begin(platform_level("S.C.....\n########"), balance, script.start)
    held = list(Playback(script).inputs(world))
    assert [(it.up, it.down, it.jump) for it in held[2:4]] == [(True, False, False), (False, True, True)]
    assert script.start.kept == Kept(done=(5, 9), signals=("gate", "east wing"), carried={"iron_key": 2})
    assert (world.max_hp, world.state.progress.on) == (1200, {"gate", "east wing"})
    assert (balance.devices["spring"].height, balance.terrain["spikes"].damage) == (144, 2)


def test_the_first_recording_opens():
    recording = Recording.load(SECOND / "recording.try")
    assert (recording.map, recording.difficulties) == ("old level.tmx", ("hard",))
    assert recording.ending == ("lost", 40, (8, 32))


def test_the_second_save_opens():
    save = Slot(SECOND / "save.json").read().save
    assert save.kept == Kept(done=(5, -9), signals=("gate",), carried={"iron_key": 1, "coin": 12})
    assert (save.bag, save.party["hero"].extra_hp, save.party["hero"].allocation.hp) == ({"mace": 1}, 2, 3)


def test_a_project_whose_effects_are_older_gets_the_shipped_ones_that_it_lacks(tmp_path):
    (sprites := tmp_path / "assets" / "sprites").mkdir(parents=True)
    shutil.copy(FIRST / "key.png", sprites)
    (sprites / "effects.toml").write_text((FIRST / "sprite.toml").read_text().replace("idle", "dust"))
    effects = Sprites(Project(tmp_path))
    assert (effects.has("effects", "rubble"), len(effects.animation("effects", "dust").frames)) == (True, 10)
