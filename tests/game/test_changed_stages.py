"""What devices do to a playthrough, through the real window and screens."""

import shutil
from contextlib import ExitStack
from pathlib import Path

import pytest

from common.platformer.script import Playback, begin
from common.replay import Script
from game.cli import main
from game.launch import Launch, open_game
from game.screens.allocation import CharacterSheet
from game.screens.between_stages import Ending, OutcomeScreen, StageIntro
from game.screens.stage import StageScreen, TriggeredBattleScreen
from game.screens.story import StoryDialog
from game.settings import load_settings
from tests.support.battles import battle_map
from tests.support.maps import platform_map, shipped_balance
from tests.support.player import Player, tiny_project

SCENES = Path(__file__).parents[1] / "fixtures" / "version-1" / "scenes.toml"
AMBUSH = """
    .......T........
    .......T........
    .......T........
    .S..C..T......P.
    ################
"""


class Game:
    """The tiny project, with a first stage of the test's own."""

    def __init__(self, folder, running):
        self.project, self._running = tiny_project(folder), running
        shutil.copy(SCENES, self.project.scenes_file)

    def begin(self, picture, record=None, **properties):
        platform_map(picture, self.project.levels / "yard.tmx", **properties).save()
        player = self.launch(record=record)
        player.start_story()
        return player

    def launch(self, **options):
        self._running.close()
        game = open_game(Launch(self.project.root, **options), load_settings()[0])
        return Player(self._running.enter_context(game))

    def resume(self):
        player = self.launch()
        player.choose("Continue")
        player.until(StageScreen)
        return player


@pytest.fixture
def game(tmp_path):
    with ExitStack() as running:
        yield Game(tmp_path / "tiny", running)


def saved(player):
    return player.campaign.slot.read().save


def test_what_was_changed_before_a_checkpoint_survives_death_and_continue_and_the_rest_does_not(game):
    player = game.begin(
        """
        ....................P
        .....|...|..........#
        .....|...|...........
        %Sk..|.x.|.c.C.c.....
        #################....
        """,
        door=[{"needs": "iron_key"}, {"signal": "a"}],
        switch={"sends": "a"},
    )
    player.tap("left", "x")
    player.wait(20)
    player.until(lambda: player.campaign.checkpoint, holding="right")
    lit = player.simulation.state.progress
    assert (len(lit.open), lit.on, lit.kept.carried) == (3, {"a"}, {"coin": 1})
    player.until(OutcomeScreen, holding="right")
    player.wait(31)
    player.choose("Restart from the checkpoint")
    player.until(StageScreen)
    for world in (player.simulation, game.resume().simulation):
        assert (world.state.progress.open, world.state.progress.kept) == (lit.open, lit.kept)


@pytest.mark.parametrize(("mark", "drop"), [("h", ""), ("i", "heart")])
def test_a_heart_is_saved_at_once_and_never_taken_twice(game, mark, drop):
    def walk_over(player):
        player.tap("x")
        player.until(lambda: player.simulation.hero.motion.x > 100 * 256, holding="right")

    player = game.begin(f"..........\n..........\n.S.{mark}.....P\n##########", candle={"drop": drop})
    walk_over(player)
    assert saved(player).party["hero"].extra_hp == 1
    assert player.notices == ["Heart Your maximum HP has gone up for good."]
    player = game.resume()
    walk_over(player)
    assert player.simulation.max_hp == 1100
    player.tap("c")
    assert player.top.menu.items[0].value == "11"


def test_an_item_goes_to_the_bag_and_the_save_at_once(game):
    tmx = platform_map("..........\n..........\n.S.......P\n##########", game.project.levels / "yard.tmx")
    tmx.objects[0].layer.add_object("mace", (56, 48))
    tmx.save()
    player = game.launch()
    player.start_story()
    player.until(lambda: player.notices, holding="right")
    assert (saved(player).bag, player.notices) == ({"mace": 1}, ["Mace It is in the party's bag."])


def test_a_portal_can_lead_to_a_stage_outside_the_mode_and_the_mode_then_goes_on(game):
    platform_map("....\n....\n.S.P\n####", game.project.levels / "pit.tmx").save()
    player = game.begin("....\n....\n.S.P\n####", portal={"to": "pit"})
    player.until(StageIntro, holding="right")
    player = game.resume()
    assert player.campaign.stage.map == "pit.tmx"
    player.until(StageIntro, holding="right")
    player.until(StageScreen)
    assert player.campaign.stage.map == "keep.tmx"
    player.until(Ending, holding="right")


def win_and_return(player):
    player.win_battle()
    if isinstance(player.top, CharacterSheet):
        player.tap("right")
        player.choose("Confirm")
    player.until(lambda: type(player.top) is StageScreen)


def test_a_triggered_battle_returns_to_the_same_spot_gives_its_xp_once_and_replays(game, tmp_path):
    battle_map("HW.", game.project.levels / "pit.tmx", hero={"spd": 9}, wolf={"hp": 1, "level": 2}).save()
    player = game.begin(AMBUSH, tmp_path / "play.txt", trigger={"battle": "pit.tmx"})
    world = player.simulation
    player.until(TriggeredBattleScreen, holding="right")
    spot = world.hero.motion.x
    win_and_return(player)
    assert player.simulation is world
    assert abs(world.hero.motion.x - spot) < 8 * 256
    assert (world.sheet.xp, world.sheet.allocation.hp, world.party.claimed) == (100, 1, set())
    player.wait(5)

    player = game.resume()
    script = Script.load(tmp_path / "play.txt")
    replayed = begin(world.level, shipped_balance(), script.start)
    list(Playback(script).play(replayed))
    assert (replayed.tick, replayed.summary()) == (world.tick, world.summary())
    player.until(TriggeredBattleScreen, holding="right")
    win_and_return(player)
    assert player.simulation.sheet.xp == 100


def test_losing_a_triggered_battle_is_game_over_and_a_checkpoint_under_the_trigger_does_not_skip_it(game):
    battle_map("HW.", game.project.levels / "pit.tmx", wolf={"atk": 99, "spd": 99}).save()
    picture = "...T....\n...T....\n...T....\n.S..C..P\n########"
    player = game.begin(picture, trigger={"battle": "pit.tmx"}, checkpoint={"box_width": 48})
    player.until(TriggeredBattleScreen, holding="right")
    player.until(OutcomeScreen)
    assert [it.label for it in player.top.menu.items] == ["Restart the stage", "Leave for the title"]


def test_a_scene_is_hurried_or_skipped_while_the_stage_waits(game):
    player = game.begin(AMBUSH, trigger={"scene": "ambush"})
    player.until(StoryDialog, holding="right")
    story, tick = player.top, player.simulation.tick
    player.wait(21)
    assert (story.page.speaker, story.page.portrait, story.is_written) == ("Tobias", "hero", False)
    assert "Press [Space]" in " ".join(story.page.lines)
    player.tap("return")
    assert story.is_written
    player.tap("return")
    assert (story.page.speaker, story.page.lines, player.simulation.tick) == (
        "A voice",
        ("Turn back.",),
        tick,
    )
    player.picture()
    player.tap("escape")
    player.until(StageIntro, holding="right")


@pytest.mark.parametrize(
    ("trigger", "cause"),
    [
        ({"scene": "ambsh"}, 'Did you mean "ambush"?'),
        ({"battle": "gone.tmx"}, "no such file"),
        ({"battle": "keep.tmx"}, "not a battle map"),
    ],
)
def test_what_a_trigger_cannot_play_is_a_notice_and_the_stage_goes_on(game, trigger, cause):
    player = game.begin(AMBUSH, trigger=trigger)
    player.until(lambda: player.notices, holding="right")
    assert cause in player.notices[0]
    player.until(StageIntro, holding="right")


def test_a_watched_script_passes_through_scenes_and_battles_with_what_it_carries(game, tmp_path):
    level, script = game.project.levels / "yard.tmx", tmp_path / "script.txt"
    platform_map(AMBUSH, level, trigger={"scene": "ambush", "battle": "pit.tmx"}).save()
    script.write_text("carrying coin 2\n200 right")
    player = game.launch(level=level, watch=script)
    world = player.simulation
    player.until(lambda: world.outcome == "won")
    assert world.state.progress.carried == {"coin": 2}


def test_a_script_starts_from_a_checkpoint_that_is_a_copied_row(game, tmp_path, capsys):
    with game.project.balance_file.open("a", encoding="utf-8") as table:
        table.write('\n[devices.shrine]\nkind = "checkpoint"\nsprite = "checkpoint"\n')
    tmx = platform_map("..........\n..........\n.S.......P\n##########", game.project.levels / "yard.tmx")
    shrine = tmx.objects[0].layer.add_object("shrine", (88, 48))
    tmx.save()
    (tmp_path / "script.txt").write_text(f"checkpoint {shrine.id}\n1")
    assert main(["run", str(tmx.path), "--inputs", str(tmp_path / "script.txt")]) == 0
    assert '"x": 88' in capsys.readouterr().out
