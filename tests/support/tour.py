"""A walk through every screen around the stages, with the shipped game's own words."""

import re

from common.campaign import Campaign
from common.campaign_table import CampaignTable
from common.progression import Allocation, Sheet
from common.project import Project
from common.saves import slots_of
from game.language import pick
from game.screens.between_stages import Ending, OutcomeScreen, StageIntro
from game.screens.journey_map import JourneyMap
from game.screens.results import Results
from game.screens.stage import StageScreen
from game.screens.title import Title
from tests.support.maps import platform_map
from tests.support.player import KEEP, tiny_project


def toured_project(folder):
    """The shipped campaign on tiny maps and with no scenes, with a seasoned, a damaged and a newer save."""
    project = tiny_project(folder)
    shipped = Project.bundled().campaign_file.read_text("utf-8")
    project.campaign_file.write_text(re.sub(r"(?m)^scenes\..*", "", shipped), "utf-8")
    table = CampaignTable.load(project.campaign_file)
    for stage in table.stages.values():
        platform_map(KEEP, project.levels / stage.map).save()
    (project.levels / "yard.tmx").replace(project.levels / table.stages[table.modes["story"].stages[-1]].map)
    good, damaged, newer = slots_of(project)
    campaign = Campaign.begin(table, "story", good)
    campaign.seconds_played = 40_000
    veteran = Sheet(level=12, xp=14_350, unspent=12, allocation=Allocation(hp=9, atk=1, def_=3, spd=1))
    campaign.party.sheets |= {"hero": veteran, "archer": Sheet(level=2, xp=150, unspent=3), "mage": Sheet()}
    for _stage in campaign.stages[1:]:
        campaign.win_stage()
    damaged.file.write_text("{")
    newer.file.write_text('{"version": 99}')
    return project


def _each_row(player, name):
    for row in range(len(player.top.menu.items)):
        yield f"{name}-{row}"
        player.tap("down")


def tour(player):
    """Yield a name at each stop."""
    yield from _each_row(player, "title")
    player.choose(pick("Story", "Historia"))
    yield from _each_row(player, "slots")
    player.tap("return")
    yield "slot"
    player.choose("New game")
    yield "replace"
    player.choose("Replace it")
    yield from _each_row(player, "difficulty")
    player.tap("escape", "escape", "escape")
    player.choose("Skirmish")
    yield "skirmish"
    player.tap("escape")
    player.choose("Options")
    yield from _each_row(player, "options")
    for device in ("Keyboard…", "Gamepad…"):
        player.choose(device)
        yield device
        player.tap("up", "up", "up", "return")
        yield f"{device}-listening"
        player.tap("escape", "escape")
    player.tap("escape")

    player.choose("Continue")
    player.until(JourneyMap)
    yield "map"
    player.tap("escape")
    yield from _each_row(player, "map-menu")
    player.tap("escape", "left")
    yield "map-won"
    player.tap("return")
    yield from _each_row(player, "map-stage")
    player.choose("Time trial")
    player.until(StageScreen)
    player.tap("escape")
    yield "trial-pause"
    player.tap("escape")
    yield "trial"
    player.until(Results, holding="right")
    player.wait(90)
    yield "trial-results"
    player.choose("Leave for the map")
    player.until(JourneyMap)
    yield "map-best"
    player.tap("right", "return")
    player.until(StageIntro)
    player.wait(30)
    yield "card"
    player.until(StageScreen)
    player.defeat_wolf()
    yield "level-up"
    player.tap("c", "right", "right", "down", "right", "right", "down", "right", "up", "up", "up")
    yield from _each_row(player, "hero")
    player.tap("tab")
    yield from _each_row(player, "archer")
    player.campaign.party.bag.update(["mace", "staff", "plate"])
    player.choose("Equipment")
    yield from _each_row(player, "equipment")
    for slot in ("Weapon", "Armour"):
        player.choose(slot)
        yield from _each_row(player, slot)
        player.tap("escape")
    player.tap("escape", "escape")
    yield "unconfirmed"
    player.choose("Take them back")
    player.until(lambda: player.campaign.checkpoint, holding="left")
    player.tap("escape", "down")
    yield "pause"
    for label in ("Restart from the checkpoint", "Leave for the map", "Leave for the title"):
        player.choose(label)
        yield label
        player.tap("escape")
    player.tap("escape")
    player.until(OutcomeScreen, holding="left")
    player.wait(30)
    yield "game-over"
    player.choose("Restart the stage")
    player.until(StageScreen)
    player.defeat_wolf()
    player.until(Results, holding="right")
    player.wait(90)
    yield "results"
    player.leave_the_results()
    player.until(Ending)
    player.wait(60)
    yield "ending"
    player.tap("return")
    player.until(Title)
    player.choose(pick("Story", "Historia"))
    player.tap("return")
    yield "finished"
    player.choose("Continue")
    player.until(JourneyMap)
    yield "map-finished"
    player.tap("escape")
    yield "map-finished-menu"
    player.choose("New playthrough")
    yield "new-playthrough"
    player.tap("escape")
    player.choose("Leave for the title")
    player.until(Title)
    player.choose("Skirmish")
    player.choose("pit")
    player.until(StageScreen)
    player.tap("p")
    yield "battle-pause"
    player.tap("p")
    player.win_battle()
    yield "battle-sheet"
    player.tap("escape")
    player.until(OutcomeScreen)
    player.wait(30)
    yield "victory"
