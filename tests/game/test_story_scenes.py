"""Story scenes before and after a stage and in a battle's rounds, through the real window."""

import re
from contextlib import ExitStack

import pytest

from common.analysis.checks import check_map
from common.tactics.battle import Order
from editor.problems.art import ArtCheck
from game.language import set_language
from game.screens.between_stages import Ending, StageIntro
from game.screens.stage import StageScreen
from game.screens.story import StoryDialog
from tests.game.test_changed_stages import Game
from tests.support.battles import battle_map

LONG = " ".join(f"word{number}" for number in range(60))
TEXTS = {"dawn": "Dawn.", "dusk": "Dusk.", "long": LONG}


@pytest.fixture
def game(tmp_path):
    with ExitStack() as running:
        game = Game(tmp_path / "tiny", running)
        scenes = "".join(f'[[scenes.{name}.lines]]\ntext = "{text}"\n' for name, text in TEXTS.items())
        game.project.scenes_file.write_text(f"version = 1\n{scenes}")
        yield game


def begin(game, scenes):
    file = game.project.campaign_file
    file.write_text(
        file.read_text().replace("modes.story = {", f"modes.story = {{ scenes.yard = {{ {scenes} }},")
    )
    player = game.launch()
    player.start_story()
    return player


def told(player, **how):
    player.until(StoryDialog, **how)
    return " ".join(player.top.page.lines)


def battle(game, **scenes):
    tmx = battle_map("H........W", game.project.levels / "yard.tmx")
    for key, scene in scenes.items():
        tmx.set_property(key, scene)
    tmx.save()
    return tmx.path


def test_scenes_come_before_and_after_a_stage_and_not_again_on_a_restart_or_continue(game):
    player = begin(game, 'before = "dawn", after = "dusk"')
    assert told(player) == "Dawn."
    player.tap("escape")
    player.tap("escape")
    player.choose("Restart the stage")
    player.choose("Restart the stage")
    player.wait(60)
    assert isinstance(player.top, StageScreen)
    player = game.resume()
    assert told(player, holding="right") == "Dusk."
    player.tap("escape")
    player.until(StageIntro)


def test_a_scene_that_was_not_finished_is_shown_again_on_continue(game):
    assert told(begin(game, 'before = "dawn"')) == "Dawn."
    player = game.launch()
    player.choose("Continue")
    assert told(player) == "Dawn."


def test_the_scene_after_a_stage_waits_for_continue_until_it_has_been_read(game):
    assert told(begin(game, 'after = "dusk"'), holding="right") == "Dusk."
    player = game.launch()
    player.choose("Continue")
    assert told(player) == "Dusk."
    player.tap("escape")
    player.until(StageScreen)
    assert player.campaign.index == 1
    player = game.launch()
    player.choose("Continue")
    assert not player.screens.dialogs


def test_closing_the_game_on_the_last_scene_loses_neither_it_nor_the_ending(game):
    file = game.project.campaign_file
    file.write_text(re.sub(r"(modes\.story = .*stages = )\[.*?\]", r'\1["yard"]', file.read_text()))
    assert told(begin(game, 'after = "dusk"'), holding="right") == "Dusk."
    player = game.launch()
    player.choose("Continue")
    assert told(player) == "Dusk."
    player.tap("escape")
    player.until(Ending)


@pytest.mark.parametrize(
    ("speaker", "language", "label"),
    [
        ("mage", "en", ("Oriel", "Mage")),
        ("mage", "es", ("Oriel", "Maga")),
        ("hero", "es", ("Tobías", "Héroe")),
        ("wolf", "en", ("Wolf", "")),
    ],
)
def test_a_speaker_goes_by_a_given_name_with_the_row_s_name_beside_it(game, speaker, language, label):
    game.project.scenes_file.write_text(
        f'version = 1\n[[scenes.dawn.lines]]\nspeaker = "{speaker}"\ntext = "Dawn."'
    )
    player = begin(game, 'after = "dawn"')
    set_language(language)
    player.until(StoryDialog, holding="right")
    assert (player.top.page.speaker, player.top.page.calling) == label


def test_a_long_line_turns_pages_and_loses_no_word(game):
    player = begin(game, 'before = "long"')
    pages = [told(player)]
    player.wait(21)
    while player.tap("return") or player.tap("return") or isinstance(player.top, StoryDialog):
        pages.append(told(player))
    assert len(pages) > 1
    assert " ".join(pages) == LONG


def test_a_round_begins_with_its_scene_after_the_one_before_the_stage(game):
    battle(game, scene_1="Dusk", scene_2="long")
    player = begin(game, 'before = "dawn"')
    for text in ("Dawn.", "Dusk."):
        assert (told(player), player.simulation.history) == (text, [])
        player.tap("escape")
    scene, fight = player.top.stage.scene, player.simulation
    player.until(lambda: scene.awaits_orders)
    hero = fight.characters[0]
    scene.give([Order(hero, fight.abilities_of(hero)[-1], hero.cell)])
    assert (told(player)[:5], fight.round) == ("word0", 2)


def test_a_script_passes_through_a_round_s_scene(game, tmp_path):
    (script := tmp_path / "script.txt").write_text("")
    player = game.launch(level=battle(game, scene_1="dawn"), watch=script)
    scene = player.top.stage.scene
    player.until(lambda: scene.awaits_orders)


def test_a_round_s_missing_scene_is_a_problem(game):
    problems = check_map(battle(game, scene_4="dusc"), game.project, ArtCheck(game.project))
    assert [str(it.place) for it in problems if it.code == "missing_scene"] == ["scene_4"]
