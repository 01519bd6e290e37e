import pytest
from hypothesis import given
from hypothesis import strategies as st

from common.events import Damage, Defeated, Heal
from common.measures import SUBPIXELS
from common.platformer.events import Cue, Pickup
from common.platformer.movement import Inputs, move
from tests.support.maps import tuned
from tests.support.stage import Stage

OPEN = "\n".join(["." * 30] * 9 + ["..S" + "." * 27, "#" * 30])
FLOOR = 160


def test_the_hero_starts_with_10_hp_facing_right():
    play = Stage(OPEN)
    assert (play.hp, play.world.hero.facing, play.x, play.y) == (10, 1, 40, FLOOR)


def test_he_reaches_full_speed_in_6_ticks():
    play = Stage(OPEN).play("6 right")
    start = play.x
    assert play.play("60 right").x - start == pytest.approx(115, abs=0.2)


@pytest.mark.parametrize(
    ("script", "height"),
    [(["1 jump"], 17), (["40 jump"], 53), (["21 jump", "1", "30 jump"], 98)],
    ids=["tap", "held", "double"],
)
def test_a_jump_rises_as_high_as_the_table_says(script, height):
    assert FLOOR - Stage(OPEN).play(*script, 90).highest == pytest.approx(height, abs=0.5)


@given(height=st.integers(20, 140), time=st.floats(0.15, 0.8))
def test_a_designer_tunes_the_jump_by_height_and_time(height, time):
    play = Stage(OPEN, balance=tuned(movement__jump_height=height, movement__time_to_apex=time))
    play.play("1 jump").until(lambda: play.world.hero.motion.vy >= 0, "jump")
    assert FLOOR - play.highest == pytest.approx(height, abs=0.5)
    assert play.world.tick - 1 == pytest.approx(round(time * 60), rel=0.08, abs=1)


def test_there_is_no_third_jump():
    play = Stage(OPEN).play(*["8 jump", "1"] * 3)
    assert [cue.kind for cue in play.events(Cue)] == ["jump", "double_jump"]


def test_holding_jump_does_not_jump_again():
    assert len(Stage(OPEN).play("200 jump").events(Cue, kind="jump")) == 1


LEDGE = "\n".join(["." * 12] * 4 + [".S" + "." * 10, "###" + "." * 9] + ["." * 12] * 8 + ["#" * 12])


@pytest.mark.parametrize(("late", "jumps"), [(5, ["jump", "double_jump"]), (6, ["double_jump"])])
def test_coyote_time_lasts_6_ticks_and_keeps_the_double_jump(late, jumps):
    play = Stage(LEDGE)
    play.until(lambda: not play.world.hero.motion.grounded, "right").play(late - 1, "3 jump", 1, "3 jump")
    assert [cue.kind for cue in play.events(Cue)] == jumps


@pytest.mark.parametrize(("early", "jumps"), [(6, 2), (7, 1)])
def test_a_jump_pressed_just_before_landing_is_remembered(early, jumps):
    both = ["5 jump", "1", "5 jump"]
    landing = Stage(OPEN).play(*both, 90).ticks(Cue, kind="land")[0]
    play = Stage(OPEN).play(*both, landing - 11 - early, "1 jump", 20)
    assert len(play.events(Cue, kind="jump")) == jumps


BOX = """
    #######
    #.....#
    #.....#
    #.....#
    #..S..#
    #######
"""


@pytest.mark.parametrize("speed", [115, 6000])
def test_terrain_is_solid_from_every_side_at_any_speed(speed):
    play = Stage(BOX, balance=tuned(movement__run_speed=speed, movement__jump_height=speed / 7 + 30))
    assert play.play("60 right").x == 88
    assert play.play("60 left").x == 24
    assert play.play("30 jump", 60).highest == 16 + 40
    assert play.y == 80


def test_the_sides_are_walls_and_the_top_is_open():
    play = Stage("S..\n###").play("20 jump left")
    assert (play.x, play.y < 0) == (8, True)
    assert play.play("1", "25 jump right", "60 right").x == 40


@pytest.mark.parametrize(("overlap", "slides"), [(4, True), (5, False)])
def test_a_jump_slides_round_a_ceilings_corner(overlap, slides):
    play = Stage("""
        ......
        ##....
        ......
        ......
        ....S.
        ######
    """).put_hero(40 - overlap, 80)
    assert (play.play("30 jump").highest < 72) == slides


def test_he_clears_a_wall_of_5_a_pit_of_5_and_a_tunnel_of_3():
    play = Stage("""
        ...........########
        ...........########
        ...................
        ...................
        ..................P
        ...###.....########
        ...###.....########
        ...###.....########
        ...###.....########
        .S.###.....########
        ######.....########
    """)
    play.play("20 jump right", "1 right", "24 jump right")
    play.until(lambda: play.x > 100, "right").play("8 jump right", "20 right", "1 jump right", "120 right")
    assert play.world.outcome == "won"


def test_the_void_takes_all_his_hp_even_just_after_a_hit():
    play = Stage("SW..\n##..", wolf={"patrol_left": 0, "patrol_right": 0})
    play.play(1).put_hero(56, 16).play(59)
    assert [(hit.source, hit.amount) for hit in play.events(Damage)] == [("wolf", 1), ("void", 9)]
    assert (play.hp, play.world.outcome, len(play.events(Defeated, target="hero"))) == (0, "lost", 1)


STILL = {"patrol_left": 0, "patrol_right": 0, "hp": 100}


def test_the_sword_deals_1_and_waits_half_a_second():
    play = Stage("S..W.\n#####", wolf=STILL).play(*["1 attack", "1"] * 50)
    assert play.ticks(Damage, source="hero", target="wolf", amount=1) == [1, 31, 61, 91]
    assert len(play.events(Damage)) == 4
    assert play.enemy_at == (56, 16)


@pytest.mark.parametrize(("gap", "hits"), [(43, 1), (44, 0)])
def test_the_blade_reaches_44_pixels(gap, hits):
    play = Stage("S......W.\n#########", wolf=STILL).put_hero(120 - 19 - gap, 16).play("20 attack")
    assert len(play.events(Damage)) == hits


def test_the_sword_cuts_in_the_air_and_only_forwards():
    play = Stage(".G...G\n......\n......\n...S..\n######", ghost={"patrol_left": 0, "patrol_right": 0})
    play.play("12 jump", "5 jump attack")
    assert [enemy.x // 256 for enemy in play.world.enemies] == [24]


def test_touching_an_enemy_while_attacking_hurts_it_and_not_the_hero():
    play = Stage("...W...S\n########", wolf=STILL).put_hero(56 + 24, 16).play("12 attack")
    assert [(hit.source, hit.target) for hit in play.events(Damage)] == [("hero", "wolf")]
    assert play.play(1).events(Damage)[-1] == Damage("wolf", "hero", 1, play.enemy.id, "touch")


def test_a_hit_knocks_him_back_and_spares_him_for_a_second():
    play = Stage("#.....#\n#.....#\n#..SW.#\n#######", wolf=STILL)
    assert play.play(11).x < 45
    play.until(lambda: len(play.events(Damage)) == 1 and play.x > 66, "right").play(80)
    assert play.ticks(Damage, target="hero")[:2] == [1, 61]


def test_at_0_hp_the_stage_is_lost_and_stands_still():
    play = Stage("#..#\n#..#\n#SW#\n####", wolf=STILL).play(2000)
    assert len(play.events(Damage, target="hero")) == 10
    assert (play.world.outcome, play.world.tick) == ("lost", play.ticks(Defeated, target="hero")[0])


@pytest.mark.parametrize(("wounds", "healed"), [(5, 3), (2, 2), (0, 0)])
def test_a_potion_heals_3_at_once_up_to_the_maximum(wounds, healed):
    play = Stage("S.+.\n####")
    play.world.hero.wounds = wounds * 100
    play.play("60 right", "60 left")
    assert play.events(Pickup) == [Pickup("potion")]
    assert play.events(Heal) == [Heal("hero", healed)]
    assert play.hp == 10 - wounds + healed


def test_a_jump_ends_coyote_time_so_a_second_press_is_the_double_jump():
    stage = Stage("\n".join([*["..."] * 8, ".S.", "###"]))
    jumps = [stage.play(line).world.hero.motion.jumped for line in ("1 jump", "1", "1 jump", "1", "1 jump")]
    assert jumps == [1, 0, 2, 0, 0]


@pytest.mark.parametrize(("vx", "nudged"), [(0, True), (-1, True), (100, False)])
def test_a_ceilings_corner_never_nudges_him_against_his_run(vx, nudged):
    world = Stage("......\n..####\n......\n......\n.S....\n######").world
    rising = world.hero.motion._replace(x=26 * SUBPIXELS, y=73 * SUBPIXELS, vx=vx, vy=-1000, grounded=False)
    after = move(rising, Inputs(right=vx > 0, jump=True), world.terrain, world.hero.physics)
    assert (after.x == 24 * SUBPIXELS, after.vy < 0) == (nudged, nudged)
