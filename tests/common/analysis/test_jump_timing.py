from itertools import groupby, islice, product

import pytest

from common.analysis.reachability import reach_problems
from common.analysis.routes.arcs import trace_jump
from common.analysis.routes.atlas import Atlas
from common.analysis.routes.forgiving_way import forgiving_way
from common.analysis.routes.jump_timing import window_of_presses
from common.analysis.routes.leaps import Leaper
from common.measures import subpixels
from common.platformer.buttons import Buttons
from common.platformer.movement import Physics, standing
from common.platformer.world import World
from common.problems import Severity
from tests.support.maps import platform_level, shipped_balance, tuned

ONE_JUMP = tuned(movement__double_jump_height=0)


def pit(width, rise=0):
    """A run-up, a pit, and a far side that is `rise` cells higher."""
    rows = [[*"." * (22 + width)] for _ in range(14)]
    rows[12][:8] = "#" * 8
    for row in rows[12 - rise :]:
        row[8 + width :] = "#" * 14
    rows[11][1], rows[11 - rise][-2] = "S", "P"
    return platform_level("\n".join(map("".join, rows)))


def wins(level, balance, take_off, second=None):
    """Holding right, with jump held from those ticks on."""
    world = World(level, balance, peaceful=True)
    while world.outcome == "running" and world.tick < 400:
        is_letting_go = second is not None and world.tick == take_off + second - 1
        world.step(Buttons(right=True, jump=world.tick >= take_off and not is_letting_go))
    return world.outcome == "won"


def longest_run(flags):
    return max(len(list(same)) for flag, same in groupby(flags) if flag)


@pytest.mark.parametrize(("width", "rise"), [(5, 0), (6, 0), (4, 2), (5, 1), (5, 2)])
def test_a_single_jump_forgives_as_many_ticks_as_playing_every_one_shows(width, rise):
    level = pit(width, rise)
    way = forgiving_way(level, ONE_JUMP)
    played = longest_run(wins(level, ONE_JUMP, tick) for tick in range(35, 75))
    assert [jump.window for jump in way.jumps] == [min(played, way.easy)]


def test_a_double_jump_forgives_what_both_presses_can_vary_by_at_once():
    level, balance = pit(11), shipped_balance()
    [jump] = forgiving_way(level, balance).jumps
    won = {it for it in product(range(56, 68), range(36, 56)) if wins(level, balance, *it)}
    squares = (
        side
        for side in range(1, 12)
        for first, second in won
        if won.issuperset(product(range(first, first + side), range(second, second + side)))
    )
    # A run-up from elsewhere meets the edge at another sub-pixel.
    assert abs(jump.window - max(squares)) <= 1


def test_a_wall_that_stops_him_leaves_only_the_second_press_to_time():
    [jump] = forgiving_way(pit(0, 6), shipped_balance()).jumps
    assert 1 < jump.window < 12


def tight_jumps(level, balance):
    return [it for it in reach_problems(level, balance) if it.code == "tight_jump"]


def test_the_table_says_which_jump_is_tight():
    level = pit(6)
    assert tight_jumps(level, ONE_JUMP) == []
    [problem] = tight_jumps(level, ONE_JUMP.with_value(("movement", "tight_jump"), 9))
    assert (problem.severity, problem.position[0] // 16) == (Severity.WARNING, 8)
    assert "8 of the 9 ticks" in str(problem.cause)


def test_a_tight_jump_with_an_easy_way_round_is_not_warned_of():
    strict = ONE_JUMP.with_value(("movement", "tight_jump"), 9)
    picture = """
        ......................
        ......................
        ......................
        ......................
        ......................
        .S..................P.
        ########......########
        ########..{}..########
    """
    assert len(tight_jumps(platform_level(picture.format("..")), strict)) == 1
    assert tight_jumps(platform_level(picture.format("##")), strict) == []


def test_buttons_that_follow_no_corridor_are_measured_too():
    level = pit(6)
    world = World(level, ONE_JUMP, peaceful=True)
    stage, start = world.stage, world.state
    airways = Atlas(stage, []).airways(start.progress)
    far_side = airways.ground.stretch_under(subpixels(20 * 16), subpixels(12 * 16))
    inputs = [Buttons(right=True, jump=tick >= 62) for tick in range(110)]
    assert window_of_presses(start, inputs, far_side, Leaper(airways, 100_000), 12) == 8


@pytest.mark.parametrize(("jump", "widest"), [("double", 9), ("furthest", 11)])
def test_the_furthest_arc_crosses_two_cells_more_than_a_double_jump(jump, widest):
    physics = Physics.of(shipped_balance().movement)

    def crosses(width):
        terrain = pit(width).terrain
        start = standing(subpixels(8 * 16 - 4), subpixels(12 * 16), terrain, physics)
        *_, last = islice(trace_jump(start, 1, jump, terrain, physics), 150)
        return last.grounded and last.y == start.y

    assert [crosses(widest), crosses(widest + 1)] == [True, False]


def test_a_jump_that_only_the_route_finders_own_way_makes_is_still_measured_and_placed():
    rows = [*["." * 75] * 5, "#" * 14, "..|.......|", "..|.......|"]
    rows += "..|..S.k..|" + "." * 17 + "C" + "." * 44 + "P", "#" * 30 + "." * 12 + "#" * 33
    level = platform_level("\n".join([*rows, "#" * 31 + "." * 11 + "#" * 33]), door={"needs": "iron_key"})
    way = forgiving_way(level, shipped_balance())
    assert [way.take_off(it)[0] // 16 in range(30, 34) for it in way.tight_jumps] == [True]
