import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from common.errors import InputError
from common.events import Damage, LevelUp, Xp
from common.platformer.events import CheckpointReached
from common.platformer.movement import Inputs
from common.platformer.world import World
from common.progression import Allocation, Party, Sheet
from tests.support.maps import platform_level, shipped_balance, tuned
from tests.support.stage import Stage

STILL = {"patrol_left": 0, "patrol_right": 0}
BUSY = """
    ...............####################
    ...............#[.................#
    .....G.........#....*.........*...#
    ...............#..................#
    ..........#....#..................#
    ..................*.....D...*.....#
    ....##.................*..........#
    S......W...I.+...................]#
    ###################################
"""
HOLDS = st.lists(
    st.tuples(st.integers(1, 40), st.builds(Inputs, *[st.booleans()] * 4)), min_size=10, max_size=30
)


def play_out(world, holds):
    return [
        (event, world.tick) for count, inputs in holds for _ in range(count) for event in world.step(inputs)
    ]


@given(
    cells=st.lists(st.lists(st.sampled_from("....#"), min_size=12, max_size=12), min_size=6, max_size=6),
    holds=HOLDS,
    speed=st.sampled_from([115, 700, 6000]),
    jump=st.sampled_from([53, 600]),
)
def test_no_input_puts_the_hero_inside_terrain(cells, holds, speed, jump):
    picture = "\n".join(["." * 12, "." * 12, "..W..S....G.", *map("".join, cells), "#" * 12])
    balance = tuned(movement__run_speed=speed, movement__jump_height=jump, movement__fall_speed=6000)
    world = World(platform_level(picture), balance)
    solid = world.terrain.solid
    for count, inputs in holds:
        for _ in range(count):
            world.step(inputs)
            left, top, right, bottom = world.hero.body
            rows = slice(max(top // 4096, 0), max((bottom - 1) // 4096 + 1, 0))
            assert not solid[rows, left // 4096 : (right - 1) // 4096 + 1].any()
            assert 0 <= left < right <= 12 * 4096


@settings(max_examples=20)
@given(holds=HOLDS, seed=st.integers(), x=st.sampled_from([8, 300]))
def test_one_seed_and_script_always_give_the_same_events(holds, seed, x):
    first, second = (Stage(BUSY, seed=seed).put_hero(x, 128).world for _ in range(2))
    assert play_out(first, holds) == play_out(second, holds)
    assert first.summary() == second.summary()


@settings(max_examples=12)
@given(before=HOLDS, detour=HOLDS, after=HOLDS, x=st.sampled_from([8, 300]))
def test_playing_a_copy_leaves_the_original_as_it_was(before, detour, after, x):
    original, control = (Stage(BUSY).put_hero(x, 128).world for _ in range(2))
    play_out(original, before)
    play_out(control, before)
    twin = original.copy()
    play_out(original.copy(), detour)
    assert play_out(original, after) == play_out(control, after) == play_out(twin, after)


def test_a_level_and_a_table_can_be_handed_to_a_worker():
    level, balance = pickle.loads(pickle.dumps((platform_level(BUSY), shipped_balance())))
    holds = [(200, Inputs(right=True))]
    assert play_out(World(level, balance), holds) == play_out(Stage(BUSY).world, holds) != []


@pytest.mark.parametrize("goal", "PK")
def test_the_portal_or_a_key_wins(goal):
    assert Stage(f"S...{goal}\n#####").play("60 right").world.outcome == "won"


def test_a_checkpoint_lights_once_even_from_a_jump_and_a_restart_begins_there():
    picture = "\n".join(["." * 9] * 5 + ["S..C....W", "#" * 9])
    [reached] = Stage(picture, wolf=STILL).play("30 right jump", "40 left").events(CheckpointReached)
    again = Stage(picture, checkpoint=reached.id).play(5)
    assert (again.x, again.hp, len(again.world.enemies), again.log) == (56, 10, 1, [])
    assert Stage(picture, checkpoint=999).x == 8


def test_a_sign_is_read_only_from_nearby():
    play = Stage("S.......?\n#########", sign={"text": "Hello"}).play(1)
    assert play.world.sign is None
    assert play.play("60 right").world.sign.sign.text == "Hello"


def test_each_kill_gives_xp_and_checks_the_level():
    play = Stage("S.GI\n####", ghost=STILL, imp={"hp": 1, "level": 7}).play("1 attack")
    assert [(gain.target, gain.amount) for gain in play.events(Xp)] == [("hero", 50), ("hero", 350)]
    assert [rise.level for rise in play.events(LevelUp)] == [2, 3]
    assert play.world.sheet == Sheet(level=3, xp=400, unspent=6)


def test_a_restart_farms_no_xp_and_classic_gives_none():
    party = Party()
    gains = [Stage("S.G\n###", party=party).play("1 attack").events(Xp) for _ in range(2)]
    assert list(map(len, gains)) == [1, 0]
    assert Stage("S.G\n###", party=Party(levelling=False)).play("1 attack").world.sheet == Sheet()


def test_points_scale_damage_exactly():
    play = Stage("SW..\n####", points={"atk": 3, "def": 2, "spd": 9}, wolf=STILL).play("1 attack", 13)
    assert [hit.amount for hit in play.events(Damage)] == [1.75, 0.83]
    assert play.hp == 9.17


def test_a_point_in_hp_raises_the_current_hp_too():
    play = Stage("SW..\n####", party=Party({"hero": Sheet(unspent=2)})).play(1)
    play.world.party.spend("hero", Allocation(hp=2))
    assert (play.hp, play.world.max_hp) == (11, 1200)


def test_an_edit_reaches_a_running_world_and_leaves_the_hero_and_the_dead_alone():
    play = Stage("S.G.......W\n###########").play("1 attack", "20 right")
    hero, wolf = play.x, play.enemy_at
    play.world.adopt(platform_level("S.G.......W\n###########"), tuned(movement__run_speed=60))
    assert (play.x, play.enemy_at, len(play.world.enemies)) == (hero, wolf, 1)
    start = play.play("20 left").x
    assert start - play.play("10 left").x == 10


def test_a_hero_buried_by_an_edit_is_lifted_out():
    play = Stage("......\nS.....\n######").put_hero(56, 32)
    play.world.adopt(platform_level("......\nS.####\n######"), shipped_balance())
    assert (play.x, play.y) == (56, 16)


def test_an_edit_that_cannot_be_played_changes_nothing():
    play = Stage("S..\n###")
    level = play.world.level
    with pytest.raises(InputError, match="no spawn"):
        play.world.adopt(platform_level("...\n###"), shipped_balance())
    assert play.world.level is level


def test_copies_of_a_world_do_not_share_an_enemy_that_wakes_later():
    world = Stage(f".S{'.' * 40}W....\n{'#' * 47}").world
    twin = world.copy()
    assert world.enemies == []
    places = []
    for it in world, twin:
        for _ in range(150):
            it.step(Inputs(right=True))
        places.append(it.enemies[0].x)
    assert world.enemies[0] is not twin.enemies[0]
    assert places[0] == places[1]
