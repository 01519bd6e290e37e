from itertools import pairwise

import pytest

from common.events import Damage, Defeated
from common.platformer.events import Cue, Drop, Shot
from common.platformer.movement import Inputs
from common.platformer.world import World
from tests.support.maps import platform_level, shipped_balance, tuned
from tests.support.stage import Stage

STILL = {"patrol_left": 0, "patrol_right": 0}


def gaps(ticks):
    return [after - before for before, after in pairwise(ticks)]


def span(play, ticks=900):
    places = [play.play(1).enemy_at[0] for _ in range(ticks)]
    return min(places), max(places)


@pytest.mark.parametrize(("mark", "name", "hp"), [("W", "wolf", 2), ("G", "ghost", 1), ("I", "imp", 3)])
def test_an_enemy_takes_as_many_swings_as_it_has_hp(mark, name, hp):
    play = Stage(f"S..{mark}.\n#####", wolf=STILL, ghost=STILL).play(*["1 attack", "29"] * 5)
    assert len(play.events(Damage, target=name)) == hp
    assert play.ticks(Defeated, target=name) == play.ticks(Damage, target=name)[-1:]


@pytest.mark.parametrize(("mark", "name"), [("W", "wolf"), ("G", "ghost"), ("I", "imp")])
def test_an_enemys_touch_takes_1(mark, name):
    play = Stage(f"S{mark}..\n####").play(1)
    assert [(hit.source, hit.amount) for hit in play.events(Damage)] == [(name, 1)]


@pytest.mark.parametrize(("mark", "chance"), [("W", 0.1), ("G", 0.2), ("I", 0.4)])
def test_an_enemy_drops_a_potion_where_it_died_at_its_rate(mark, chance):
    weak = {**STILL, "hp": 1}
    level = platform_level(f"S..{mark}.\n#####", wolf=weak, ghost=weak, imp=weak)
    kills = (World(level, shipped_balance(), seed=seed).step(Inputs(attack=True)) for seed in range(1500))
    drops = [event for events in kills for event in events if isinstance(event, Drop)]
    assert set(drops) == {Drop("potion", 56, 16)}
    assert len(drops) / 1500 == pytest.approx(chance, abs=0.03)


def test_tuning_one_drop_rate_reshuffles_no_other():
    def imp_drops(balance):
        weak = {**STILL, "hp": 1}
        plays = (Stage("S.WI.\n#####", balance=balance, seed=seed, wolf=weak, imp=weak) for seed in range(20))
        return [bool(play.play("1 attack").events(Drop, x=56)) for play in plays]

    before = imp_drops(shipped_balance())
    assert before == imp_drops(tuned(units__wolf__platform__drop_chance=1))
    assert set(before) == {True, False}


@pytest.mark.parametrize(("floor", "rests_at"), [("#####", 64), ("##...", 32)])
def test_a_drop_falls_to_the_floor_or_hovers_over_the_void(floor, rests_at):
    always = tuned(units__ghost__platform__drop_chance=1)
    play = Stage(f".....\n...G.\n.....\nS....\n{floor}", balance=always, ghost=STILL).play("1 attack")
    assert play.events(Drop) == [Drop("potion", 56, 32)]
    assert play.play(120).world.drops[0].y == rests_at * 256


def test_a_wolf_turns_at_a_wall_and_at_a_ledge():
    play = Stage("""
        S.#.....W......
        ############...
    """)
    assert span(play) == (48 + 19, 192 - 19)


def test_a_wolf_turns_at_its_range():
    play = Stage("S...........W......\n###################", wolf={"patrol_left": 32, "patrol_right": 10})
    assert span(play) == (200 - 32, 200 + 10)


def test_a_wolf_placed_in_the_air_stands_on_the_ground():
    assert Stage("......W.\n........\nS.......\n########", wolf=STILL).enemy_at == (104, 48)


def test_a_copied_row_is_a_new_enemy_with_no_code():
    wolf = shipped_balance().units["wolf"].model_dump(by_alias=True)
    faster = {**wolf, "hp": 5, "platform": {**wolf["platform"], "speed": 120}}
    play = Stage("S..............G\n################", balance=tuned(units__ghost=faster)).play(30)
    assert (play.enemy_at[0], play.enemy.hp) == (256 - 19 - 60, 500)


SKY = """
    ..........G..........
    .....................
    .....................
    .....................
    .....................
    S....................
    #####################
"""


def test_a_ghost_flies_64_pixels_each_way():
    play = Stage(SKY)
    assert span(play) == (168 - 64, 168 + 64)
    assert play.enemy_at[1] == 16


def test_a_ghost_drops_a_skull_every_second_and_none_while_hidden():
    play = Stage(SKY)
    shows = [None] + [play.play(1).enemy.tangible for _ in range(600)]
    assert (shows.count(True), shows.count(False)) == (2 * 210, 2 * 90)
    assert play.ticks(Shot, source="ghost", what="skull") == [t for t in range(60, 601, 60) if shows[t]]
    assert len(play.events(Shot)) == 8


def test_a_skull_falls_straight_down_through_a_swing_and_takes_1():
    play = Stage(SKY, ghost=STILL).put_hero(166, 96).play(74, "1 attack", 11)
    assert play.world.hero.attacking
    assert [(hit.source, hit.amount, hit.by) for hit in play.events(Damage)] == [("ghost", 1, "skull")]


def test_terrain_stops_a_skull():
    play = Stage("..G..\n.....\n#####\n.....\n.....\n..S..\n#####", ghost=STILL).play(200)
    assert (len(play.events(Shot)), len(play.events(Cue, kind="skull_break")), play.hp) == (3, 3, 10)


def test_a_hidden_ghost_neither_hurts_nor_can_be_hurt():
    play = Stage("S.........G\n###########", ghost=STILL).play(210).put_hero(160, 16).play("1 attack", 80)
    assert not play.events(Damage)


IMP = "\n".join(["." * 24] * 11 + ["..S........I............", "#" * 24])
IMP_X, FLOOR = 184, 192


@pytest.mark.parametrize("hero_x", [40, 330])
def test_an_imp_stands_still_and_shoots_at_the_heros_side_every_2_seconds(hero_x):
    play = Stage(IMP).put_hero(hero_x, FLOOR).play(460)
    assert play.ticks(Shot, what="fireball") == [120, 240, 360]
    assert [(hit.source, hit.amount) for hit in play.events(Damage)] == [("imp", 2)] * 3
    assert play.enemy_at == (IMP_X, FLOOR)


def test_a_fireball_flies_level_and_the_sword_does_not_stop_it():
    play = Stage(IMP).play(121)
    height = play.world.hazards[0].box[3]
    play.until(lambda: play.world.hazards[0].box[0] < 68 * 256)
    assert play.world.hazards[0].box[3] == height
    assert play.play("12 attack").hp == 8


def test_leaping_over_an_imp_raises_a_column_that_takes_7_once():
    play = Stage(IMP, balance=tuned(combat__mercy_time=0, units__imp__platform__touch=0)).put_hero(
        IMP_X - 70, FLOOR
    )
    play.play("20 jump right", "1 right", "30 jump right", 40)
    [warning], [column] = play.ticks(Cue, kind="column_windup"), play.ticks(Shot, what="column")
    assert column - warning == 24
    assert [(hit.amount, hit.by) for hit in play.events(Damage)] == [(7, "column")]


def test_the_column_can_be_baited_and_then_the_imp_rests():
    play = Stage(IMP).put_hero(IMP_X - 38, FLOOR).play(*["30 jump", "20"] * 6)
    assert gaps(play.ticks(Shot, what="column"))[0] >= 24 + 36 + 120
    assert not play.events(Damage, by="column")


def test_hopping_at_swords_length_raises_no_column():
    play = Stage(IMP).put_hero(IMP_X - 56, FLOOR).play("1 attack", "30 jump", 30)
    assert (len(play.events(Damage, target="imp")), play.events(Shot)) == (1, [])


def test_the_column_passes_through_terrain():
    play = Stage("....\n....\n.S..\n####\n....\n....\n.I..\n####").play("5 jump", 60)
    assert play.hp == 3


@pytest.mark.parametrize(("distance", "shots"), [(220, 1), (221, 0)])
def test_no_enemy_shoots_from_off_screen(distance, shots):
    play = Stage("S" + "." * 19 + "I.\n" + "#" * 22).put_hero(328 - distance, 16).play(200)
    assert len(play.events(Shot)) == shots


def test_a_far_enemy_sleeps_until_the_hero_comes():
    play = Stage("S" + "." * 59 + "W....\n" + "#" * 65).play(300)
    assert not play.world.enemies
    play.until(lambda: play.world.enemies, "right")
    assert play.enemy_at[0] == pytest.approx(968, abs=1)
    assert play.enemy_at[0] - play.x == pytest.approx(480, abs=16)
