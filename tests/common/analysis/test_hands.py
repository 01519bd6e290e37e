"""A bot's errors are those of a person: late, but not so that it sways or forgets to jump."""

import random

from common.analysis.bots.hands import SETTLED, Flaws, Hands
from common.analysis.bots.plans import Flight, Leap, Manoeuvre
from common.analysis.routes.corridors import Corridor
from common.analysis.routes.ground import Span, Target
from common.measures import SUBPIXELS
from common.platformer.movement import Inputs, Motion, Physics
from tests.support.maps import shipped_balance

PHYSICS = Physics.of(shipped_balance().movement)
LEFT, RIGHT, NONE = Inputs(left=True), Inputs(right=True), Inputs()


def ticks_late(hands, inputs):
    return sum(hands.steer(inputs)[:2] != inputs[:2] for _ in range(20 * SETTLED))


def test_the_step_back_from_an_overshoot_ends_on_time():
    hands = Hands(0, Flaws(turn=30), random.Random(1))
    assert ticks_late(hands, RIGHT) == 0
    assert ticks_late(hands, LEFT) > 0
    assert ticks_late(hands, NONE) == 0
    assert ticks_late(hands, RIGHT) == 0
    assert ticks_late(hands, NONE) > 0


def test_a_bot_that_rests_does_not_steer_back_to_where_it_landed():
    slid = Motion(10 * SUBPIXELS, 0, grounded=True)
    assert Manoeuvre(0, 0, PHYSICS).buttons(slid, 1).left
    assert not any(Manoeuvre(0, 0, PHYSICS, rests=True).buttons(slid, 1))


def test_a_jump_that_is_due_on_landing_is_a_new_press():
    far = 100 * SUBPIXELS
    corridor = Corridor(Span(0, -far, 0), (), Target(far, 0, 2 * far, 0), far, False)
    landed = Motion(0, 0, PHYSICS.run_speed, grounded=True, jump_held=True)
    flight = Flight.begin(Leap(corridor, 1, 0, 0, (0,)), landed, PHYSICS, lambda: 0)
    assert not flight.buttons(landed, 1).jump
    assert flight.buttons(landed._replace(x=PHYSICS.run_speed, jump_held=False), 1).jump
