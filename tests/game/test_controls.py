import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.bindings import Action, Bindings, Button, Device
from game.controls import InputQueue
from game.hosting import Fit, TickClock
from game.settings import default_bindings


@pytest.fixture
def input_queue():
    return InputQueue(default_bindings())


def test_a_tap_shorter_than_a_tick_is_held_for_one(input_queue):
    input_queue.key("space", True)
    input_queue.key("space", False)
    first, second = input_queue.tick(), input_queue.tick()
    assert Action.JUMP in first.held & first.pressed
    assert not second.held


def test_a_release_and_press_within_a_tick_show_as_two_presses(input_queue):
    input_queue.key("space", True)
    input_queue.tick()
    input_queue.key("space", False)
    input_queue.key("space", True)
    assert [Action.JUMP in input_queue.tick().held for _tick in range(2)] == [False, True]


def test_an_action_is_held_until_its_last_key_is_released(input_queue):
    for name, down in [("left", True), ("a", True), ("left", False)]:
        input_queue.key(name, down)
        controls = input_queue.tick()
    assert controls.held == {Action.LEFT}


def test_a_held_key_repeats_after_a_delay_but_is_pressed_once(input_queue):
    input_queue.key("down", True)
    ticks = [input_queue.tick() for _tick in range(31)]
    assert [n for n, controls in enumerate(ticks) if controls.repeated] == [0, 20, 25, 30]
    assert [n for n, controls in enumerate(ticks) if controls.pressed] == [0]


def test_a_quick_drag_presses_and_releases_where_it_was_made(input_queue):
    input_queue.point((1, 1))
    input_queue.click(True)
    input_queue.point((9, 9))
    input_queue.click(False)
    first, second = input_queue.tick().pointer, input_queue.tick().pointer
    assert (first.position, first.pressed, second.position, second.released) == ((1, 1), True, (9, 9), True)


def test_an_interruption_lets_go_of_everything(input_queue):
    input_queue.key("right", True)
    input_queue.tick()
    input_queue.interrupt()
    controls = input_queue.tick()
    assert (controls.held, controls.interrupted, input_queue.tick().interrupted) == (set(), True, False)


def test_prompts_show_the_players_own_button_on_the_device_last_used(input_queue):
    input_queue.bindings[Device.KEYBOARD] = Bindings.default(Device.KEYBOARD).rebound(Action.JUMP, "k")
    assert input_queue.prompt(Action.JUMP) == "K"
    input_queue.pad_button("start", True)
    input_queue.tick()
    assert input_queue.prompt(Action.JUMP) == "A"


@pytest.mark.parametrize(("qt", "sdl"), [("Esc", "escape"), ("Return", "return"), ("Shift", "left shift")])
def test_both_hosts_name_a_key_alike(qt, sdl):
    assert Button.key(qt) == Button.key(sdl)


def test_taking_the_only_key_of_another_action_swaps_them():
    bindings = Bindings.default(Device.KEYBOARD).rebound(Action.UNDO, "t")
    assert (bindings.names[Action.UNDO], bindings.names[Action.THREATS]) == (("t",), ("u",))


@given(st.lists(st.tuples(st.sampled_from(Action), st.sampled_from(["a", "b", "x", "up", "start", "lb"]))))
def test_no_remapping_leaves_an_action_without_a_button_or_on_a_rivals(changes):
    bindings = Bindings.default(Device.GAMEPAD)
    for action, name in changes:
        bindings = bindings.rebound(action, name)
    assert all(bindings.names.values())
    for together in (
        "left right up down jump attack pause sheet",
        "left right up down confirm back sheet undo",
    ):
        names = [name for action in together.split() for name in bindings.names[Action(action)]]
        assert len(names) == len(set(names))


@pytest.mark.parametrize("hertz", [30, 60, 120, 144])
@pytest.mark.parametrize("speed", [0.5, 1])
def test_the_game_keeps_its_pace_on_any_display(hertz, speed):
    clock = TickClock()
    ticks = sum(clock.advance(1 / hertz, speed) for _frame in range(10 * hertz))
    assert ticks + clock.blend == pytest.approx(600 * speed)


def test_a_stall_is_not_raced_through():
    assert TickClock().advance(30) == 6


def test_scenes_scale_by_whole_numbers_and_the_pointer_follows():
    fit = Fit.of((480, 270), (1500, 900))
    assert fit.box == (30, 45, 1440, 810)
    assert (fit.to_scene(30, 45), fit.to_scene(1469, 854), fit.to_scene(29, 44)) == (
        (0, 0),
        (479, 269),
        (-1, -1),
    )


def test_a_scene_larger_than_the_window_shrinks_to_fit():
    assert Fit.of((960, 540), (1920, 1010)).box == Fit.of((480, 270), (1920, 1010)).box
    assert Fit.of((960, 540), (480, 400)).box == (0, 65, 480, 270)
