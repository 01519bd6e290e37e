import pygame
import pytest

from common.errors import InputError
from common.events import Damage
from common.progression import Allocation, Party, Sheet
from common.replay import Script
from common.tactics.script import begin, report
from game.language import set_language, speaking
from game.scenes.battle import screenshot
from game.scenes.battle.layout import BOARD, FOOTER
from game.settings import Settings
from tests.support.battle_player import Player
from tests.support.battles import battle_map
from tests.support.maps import tuned

DUMMY = {"spd": 0, "move": 0, "habilidades": "wait", "hp": 20}


def playing(picture, party=None, **properties):
    return Player(battle_map(picture, **{"wolf": DUMMY, **properties}), party=party).settle()


def blows(player):
    return [(event.source, event.target) for event in player.events if isinstance(event, Damage)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_click_an_ally_then_a_foe_then_the_ability():
    player = playing("HW.")
    player.click((1, 0))
    assert player.offered is None
    player.click((0, 0))
    player.click((1, 0))
    assert (player.offered, blows(player)) == (["Attack", "Wait"], [])
    player.choose("Attack")
    assert blows(player) == [("hero", "wolf")]


def test_drag_from_an_ally_to_a_cell_and_then_to_a_foe():
    player = playing("H..W")
    player.drag((0, 0), (2, 0))
    assert player.offered == ["Move", "Wait"]
    player.choose("Move")
    player.drag((2, 0), (3, 0))
    player.choose("Attack")
    assert blows(player) == [("hero", "wolf")]


def test_a_drag_dropped_off_the_board_or_back_home_opens_no_menu():
    player = playing("H..W")
    player.drag((0, 0), (1, 40))
    assert player.offered is None
    player.point((0, 0))
    player.input.click(True)
    player.tick()
    player.point((1, 0))
    player.point((0, 0))
    player.input.click(False)
    player.tick()
    assert player.offered is None


@pytest.mark.parametrize(("confirm", "pad"), [("return", False), ("a", True)])
def test_the_same_flow_works_by_keys_and_by_gamepad(confirm, pad):
    player = playing("H.W")
    player.press(confirm, "right", confirm, confirm, pad=pad)
    player.settle().press("right", confirm, confirm, pad=pad)
    assert blows(player.settle()) == [("hero", "wolf")]


def test_the_menu_speaks_spanish():
    set_language("es")
    player = playing("M..\n..W")
    player.drag((0, 0), (2, 1))
    assert player.offered == ["Bola de fuego", "Mover + Ataque", "Esperar"]


def test_back_closes_the_menu_then_takes_the_move_back_then_deselects_and_only_then_pauses():
    player = playing("H..W")
    hero = player.battle.units[0]
    player.drag((0, 0), (2, 0))
    player.choose("Move")
    player.click((3, 0))
    player.press("escape")
    assert (player.offered, hero.cell) == (None, (2, 0))
    player.press("escape")
    assert (hero.cell, player.scene.uses_back) == ((0, 0), True)
    player.press("escape")
    assert not player.scene.uses_back


def test_a_click_or_tab_changes_between_allies_unless_there_is_something_to_do_to_one():
    player = playing("HM.....W")
    hero, mage, _ = player.battle.units
    player.click((0, 0))
    player.click((1, 0))
    assert (player.scene.battle_input.selected, player.offered) == (mage, None)
    hero.hp -= 1
    player.click((0, 0))
    assert player.offered == ["Heal", "Wait"]
    player.press("tab")
    assert (player.scene.battle_input.selected, player.offered) == (hero, None)


def test_the_footers_buttons_can_be_clicked():
    player = playing("H.W")
    player.click_at((FOOTER.left + 20, FOOTER.bottom - 15))
    assert player.scene.battle_input.selected is player.battle.units[0]


def test_the_player_can_speed_the_foes_up():
    def ticks(*keys):
        player = Player(battle_map("H....W", wolf={"spd": 9}))
        player.press(*keys)
        return next(count for count in range(999) if player.tick() or player.scene.awaits_orders)

    assert ticks("f") < ticks() / 2


def test_victory_waits_for_the_player_and_defeat_does_not():
    player = playing("HW", wolf={**DUMMY, "hp": 1})
    player.drag((0, 0), (1, 0))
    player.choose("Attack")
    assert (player.battle.outcome, player.scene.outcome) == ("won", "running")
    player.press("return")
    assert player.scene.outcome == "won"
    assert playing("HW", wolf={"atk": 99, "spd": 99}).scene.outcome == "lost"


def test_what_was_played_can_be_run_and_watched():
    party = Party({"hero": Sheet(level=2, xp=100, unspent=3)})
    player = playing("H..W\n....", party, hero={"spd": 9}, wolf={"hp": 20})
    player.drag((0, 0), (1, 1))
    player.choose("Move")
    player.press("u")
    party.spend("hero", Allocation(atk=3))
    player.drag((0, 0), (2, 0))
    player.choose("Move")
    player.click((3, 0))
    player.choose("Attack")
    battle, script = player.battle, Script.parse(player.scene.recording())
    *_, end = report(begin(battle.level, battle.balance, script.start), script)
    assert end["units"] == battle.summary().units
    tmx = battle_map("H..W\n....", hero={"spd": 9}, wolf={"hp": 20})
    watcher = Player(tmx, party=script.start.party(), script=script).settle()
    assert watcher.scene.script_ended
    assert watcher.battle.summary() == battle.summary()


@pytest.mark.parametrize("tile", [8, 16, 32, 48, 256])
def test_a_large_map_of_any_tile_size_scrolls_with_the_cursor(tile):
    player = playing("H" + "." * 38 + "W", tile=tile)
    assert player.scene.board.cell_at(BOARD.move(-2, 0).midright) != (39, 0)
    player.press(*["right"] * 45)
    player.tick(40)
    box = player.scene.board.box((39, 0))
    assert BOARD.contains(box)
    assert player.scene.board.cell_at(box.center) == player.scene.battle_input.cursor == (39, 0)
    assert len(set(pixels(player.picture().subsurface(box)))) > 10


def test_an_edit_reaches_a_battle_in_the_middle_of_a_turn_and_a_bad_one_changes_nothing():
    player = Player(battle_map("H....W", wolf={"spd": 9}))
    player.tick(20)
    player.scene.swap(battle_map("H....WG", wolf={"spd": 9}), tuned(units__hero__hp=50))
    with pytest.raises(InputError):
        player.scene.swap(battle_map("H"), player.battle.balance)
    player.settle().picture()
    assert [unit.kind for unit in player.battle.units] == ["hero", "wolf", "ghost"]
    assert player.battle.units[0].stats.hp == 50


@pytest.mark.parametrize("shake", [True, False])
def test_the_board_shakes_only_if_the_player_allows_it(shake):
    player = Player(battle_map("HW", wolf={"spd": 9}), settings=Settings(shake=shake))
    corners = {player.tick() or player.scene.board.box((0, 0)).topleft for _ in range(60)}
    assert (len(corners) > 1) == shake


def test_a_watched_battle_acts_out_every_ability_and_ends_by_itself():
    tmx = battle_map("M....\nA..W.", mage={"mp": 20}, wolf={**DUMMY, "hp": 7, "def": 1, "level": 9})
    lines = ["mage summon 1 0", "archer bow 3 1", "familiar wait", "archer wait", "mage heal 0 1"]
    lines += ["familiar move 2 0", "familiar melee 3 1", "mage fireball 3 1"]
    player = Player(tmx, script=Script.parse("\n".join(lines)))
    player.battle.unit_named("archer").hp = 1
    player.press("f")
    frames = [player.tick(4) or hash(pixels(player.picture())) for _ in range(100)]
    assert len(set(frames[:40])) > 35
    assert player.scene.outcome == "won"


def test_a_screenshot_shows_the_battle_as_it_stands():
    tmx = battle_map("HW", wolf=DUMMY)
    player = Player(tmx).settle()
    before = screenshot(player.context, tmx, player.battle)
    player.battle.units[1].hp = 5
    assert before.size == (960, 540)
    assert pixels(screenshot(player.context, tmx, player.battle)) != pixels(before)


@pytest.mark.parametrize(("takes_back", "line"), [(False, "Tobias moves"), (True, "Tobias waits")])
def test_the_log_tells_a_move_from_a_wait(takes_back, line):
    player = playing("H..W")
    player.drag((0, 0), (1, 0))
    player.choose("Move")
    if takes_back:
        player.press("u")
    player.click((0, 0) if takes_back else (1, 0))
    player.choose("Wait")
    assert [text for text, _colour in player.scene._animator.narrator.log if "Tobias" in text] == [line]


def test_the_log_follows_a_change_of_language():
    player = playing("HW")
    player.click((0, 0))
    player.click((1, 0))
    player.choose("Attack")
    narrator = player.scene._animator.narrator
    english = [text for text, _colour in narrator.log]
    with speaking("es"):
        spanish = [text for text, _colour in narrator.log]
    assert "Tobias: Attack" in english
    assert "Tobías: Ataque" in spanish
    assert not set(english) & set(spanish)
