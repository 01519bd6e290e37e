import json
from pathlib import Path

import pygame
import pytest

from game.bindings import Action, Bindings, Device
from game.controls import InputQueue
from game.keyboard import MAC_POSITIONS, PC_POSITIONS, SDL_POSITIONS, read_layout
from game.settings import default_bindings, load_settings, save_settings, settings_file

FRENCH = {"w": "z", "a": "q", "z": "w", "q": "a", ";": "m"}
RUSSIAN = {"w": "ц", "a": "ф", "z": "я", "x": "ч"}
FIRST = json.loads((Path(__file__).parents[1] / "fixtures" / "version-1" / "settings.json").read_bytes())


def tap(queue, letter, position=None):
    queue.key(letter, True, position)
    actions = queue.tick().pressed
    queue.key(letter, False, position)
    assert not queue.tick().held
    return actions


def with_old_settings(**keys):
    settings_file().write_text(json.dumps(FIRST | {"keyboard": FIRST["keyboard"] | keys}))
    settings, fault = load_settings()
    save_settings(settings)
    assert (fault, load_settings()) == (None, (settings, None))
    return InputQueue(settings.bindings)


@pytest.mark.parametrize("layout", [{}, FRENCH, RUSSIAN])
def test_the_default_keys_are_in_the_same_places_on_every_layout(layout):
    queue = InputQueue(default_bindings())
    assert [tap(queue, layout.get(at, at), at) for at in "waz"] == [{"up"}, {"left"}, {"jump", "confirm"}]


def test_prompts_show_what_the_layout_types_there():
    queue = InputQueue(default_bindings())
    queue.layout = RUSSIAN
    assert (queue.prompt(Action.ATTACK), queue.prompt(Action.UP)) == ("Ч", "↑")
    queue.pad_button("a", True)
    queue.tick()
    assert queue.prompt(Action.ATTACK) == "X"


def test_every_system_has_the_same_positions():
    assert len(set(SDL_POSITIONS.values())) == 48
    assert sorted(SDL_POSITIONS.values()) == sorted(PC_POSITIONS.values()) == sorted(MAC_POSITIONS.values())


def test_sdl_tells_the_layout():
    pygame.display.init()  # The dummy display has a US keyboard.
    layout = read_layout()
    pygame.display.quit()
    assert layout == {position: position for position in SDL_POSITIONS.values() if position != "<"}


@pytest.mark.parametrize("device", Device)
def test_up_and_down_never_share_a_button_with_jump_or_attack(device):
    defaults = Bindings.default(device)
    assert {defaults.actions(name) for name in defaults.names[Action.UP]} == {frozenset({"up"})}
    assert len(defaults.rebound(Action.JUMP, "down").actions("down")) == 1


def test_old_settings_with_no_key_changed_get_todays_keys():
    assert with_old_settings().bindings == default_bindings()


def test_old_settings_with_a_key_changed_keep_every_letter():
    french = with_old_settings(left=["q"], up=["z"], confirm=["enter", "space"], attack=["a"])
    french.layout = FRENCH
    assert [tap(french, FRENCH[at], at) for at in "awq"] == [{"left"}, {"up"}, {"attack"}]
    assert french.prompt(Action.ATTACK) == "A"
    assert tap(with_old_settings(jump=["ñ"]), "Ñ", ";") == {"jump"}


@pytest.mark.parametrize(
    ("keys", "actions"),
    [({"undo": ["k"]}, {"up"}), ({"jump": ["up"]}, {"up", "jump"}), ({"jump": ["k", "up"]}, {"up", "jump"})],
)
def test_in_old_settings_up_jumps_only_if_the_player_chose_that(keys, actions):
    assert tap(with_old_settings(**keys), "up") == actions


def test_a_key_is_let_go_though_the_layout_changed_while_it_was_down():
    queue = with_old_settings(undo=["k"])
    queue.key("a", True, "a")
    assert queue.tick().held == {"left"}
    queue.key("ф", False, "a")
    assert not queue.tick().held
