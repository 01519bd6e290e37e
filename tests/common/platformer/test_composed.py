"""Each part of a composed enemy, its loot and its growth."""

import pytest

from common.analysis.enemy_checks import enemy_problems
from common.analysis.rehearsal import Rehearsal
from common.balance import Balance
from common.events import Damage, Defeated, Moved, Summoned, Xp
from common.limits import MAX_ATTACKS, MAX_LIVE_SHOTS
from common.measures import SUBPIXELS, overlap
from common.platformer.events import Cue, Drop, Pickup, Shot
from common.platformer.world import World
from common.project import Project
from common.tables import TableError
from tests.support.composed import FLOOR, composing, facing_foe
from tests.support.maps import shipped_balance, tuned
from tests.support.stage import Stage

BESIDE = FLOOR.replace("S.......E", "S.E......")
ARENA = """
    ...A......................
    ..........................
    ..........*.......*.......
    ..........................
    ..........................
    .S.C....*.....E..........A
    ##########################
"""
HARPY = """
[units.harpy]
sprite = "ghost"
hp = 4

[units.harpy.platform]
behaviour = "composed"
touch = 1
width = 24
height = 24
mover = { kind = "chase", speed = 60, flies = true }
attacks = [{ shot = "feather", every = 2, windup = 0.4, aim = "hero", count = 3, spread = 30 }]
phases = [{ below = 0.5, attacks = [{ shot = "feather", every = 1, windup = 0.3, aim = "hero" }] }]
loot = [{ item = "potion", chance = 0.2 }, { item = "coin", chance = 1 }]

[shots.feather]
damage = 1
speed = 120
"""


def swing(stage, times=1):
    return stage.play(*["1 attack", 30] * times)


def test_the_harpy_shoots_volleys_and_then_faster_single_shots():
    balance = Balance.parse(Project.bundled().balance_file.read_text("utf-8") + HARPY)
    stage = facing_foe(balance, unit="harpy").play(240)
    assert stage.ticks(Shot, what="feather") == [120] * 3 + [240] * 3
    stage.enemy.hp = 199
    assert stage.play(130).ticks(Shot)[6:] == [300, 360]


@pytest.mark.parametrize("kind", ["straight", "arc", "homing", "bouncing", "blade"])
def test_every_shot_that_flies_reaches_the_hero_that_it_is_aimed_at(kind):
    shot = {"kind": kind, "damage": 2} | ({"distance": 200} if kind == "blade" else {})
    stage = facing_foe(composing({"dart": shot}, attacks=[{"shot": "dart", "aim": "hero", "every": 3}])).play(
        300
    )
    assert [it.amount for it in stage.events(Damage, by="dart")][:1] == [2]


@pytest.mark.parametrize(("kind", "hits"), [("flame", 1), ("blade", 3)])
def test_a_flame_hits_once_and_a_blade_again_and_again(kind, hits):
    shot = {"kind": kind, "time": 2.5, "width": 100} | ({"distance": 0} if kind == "blade" else {})
    attack = {"shot": "dart", "origin": "hero", "trigger": "range", "range": 200, "every": 60}
    stage = facing_foe(composing({"dart": shot}, attacks=[attack])).play(10)
    assert stage.enemy.omens
    assert len(stage.play(240).events(Damage, by="dart")) == hits


def test_a_volley_all_around_goes_every_way():
    stage = facing_foe(composing(attacks=[{"shot": "dart", "aim": "around", "count": 4}])).play(120)
    assert {(it.vx, it.vy) for it in stage.world.hazards} == {(512, 0), (-512, 0), (0, 512), (0, -512)}


@pytest.mark.parametrize(
    ("trigger", "provocation"),
    [("range", "50 right"), ("struck", "45 right\n1 attack"), ("overhead", "40 right\n30 right jump")],
)
def test_an_attack_waits_for_its_trigger(trigger, provocation):
    stage = facing_foe(composing(attacks=[{"shot": "dart", "trigger": trigger}])).play(300)
    assert not stage.events(Shot)
    assert len(stage.play(provocation, 40).events(Shot)) == 1


@pytest.mark.parametrize("mover", ["patrol", "chase", "charge", "hop"])
def test_a_walker_follows_a_slope_and_never_leaves_its_floor(mover):
    hill = """
        ......................
        ......................
        ......................
        ......................
        .S....................
        ###..####\\............
        ###..#####\\...E.......
        ###..#################
    """
    stage, places = (
        facing_foe(composing(mover={"kind": mover, "range": 300} if mover == "charge" else mover), hill),
        [],
    )
    for _ in range(700):
        places.append(stage.play(1).enemy_at)
    assert min(x for x, _ in places) < 140 or mover == "hop"
    assert max(y for _, y in places) <= 112


def test_a_shut_door_stops_a_chase_and_a_one_way_floor_bears_it():
    picture = """
        .........|.......
        .........|.......
        ...S.....|....E..
        ##########-------
    """
    stage = facing_foe(composing(mover="chase"), picture, door={"needs": "coin"}).play(200)
    assert stage.enemy_at == pytest.approx((172, 48), abs=1)


def test_a_wave_rises_and_falls_by_its_amplitude():
    stage = facing_foe(composing(mover={"kind": "wave", "amplitude": 20}), ARENA.replace("A", "."))
    heights = [stage.play(1).enemy_at[1] for _ in range(120)]
    assert (min(heights), max(heights)) == (76, 96)  # The floor cuts off the trough.


@pytest.mark.parametrize("mover", ["waypoints", "teleport"])
def test_a_boss_in_an_arena_enters_and_tours_any_number_of_waypoints(mover):
    balance = composing(
        unit={"boss": True}, mover={"kind": mover, "wait_time": 0.2, "order": "in_turn"}, touch=0
    )
    stage = facing_foe(balance, ARENA).play(60)
    assert stage.enemy.is_unseen
    assert not stage.world.bosses
    stage.play("40 right", 400)
    assert stage.world.bosses == [stage.enemy]
    assert [(it.x, it.y) for it in stage.events(Moved)][:4] == [(168, 48), (296, 48), (136, 96), (168, 48)]


def test_a_boss_s_drop_waits_for_his_death_and_a_restart_brings_back_a_key_left_behind():
    balance = composing(unit={"boss": True, "hp": 1}, loot=[{"item": "key"}], drop_delay=1.5)
    stage = facing_foe(balance, ARENA).play("90 right", "1 attack", 100)
    assert stage.ticks(Drop, item="key") == [stage.ticks(Defeated)[0] + 90]
    world = stage.world
    again = World(world.level, balance, checkpoint=world.checkpoint, kept=world.state.progress.kept)
    assert world.state.progress.done
    assert len(again.enemies) == 1


def test_puigdemoni_s_key_is_there_for_a_tick_before_it_can_be_taken():
    stage = Stage(
        "[..*.*.*.*.*..\n..............\n..............\n..............\n..S.D........]\n##############"
    )
    stage.enemy.hp = 1
    stage.put_hero(stage.enemy_at[0], stage.y).play("1 attack", 5)
    assert stage.ticks(Defeated)[0] < stage.ticks(Drop)[0] < stage.ticks(Pickup)[0]


def test_a_front_guard_blocks_until_the_hero_is_behind_it():
    stage = swing(facing_foe(composing(guard={"kind": "front", "turn_time": 1}), BESIDE))
    assert stage.events(Cue, kind="guard")
    assert not stage.events(Damage)
    stage.put_hero(stage.enemy_at[0] + 40, stage.y).play("2 left")
    assert len(swing(stage, 4).events(Damage, by="sword")) == 2


def test_an_opening_is_the_only_time_that_armour_can_be_pierced():
    attack = {"shot": "dart", "aim": "down", "every": 2, "opening": 0.5}
    stage = swing(facing_foe(composing(guard="opening", attacks=[attack]), BESIDE), 7)
    assert stage.ticks(Damage, by="sword") == [125]


def test_summons_are_limited_give_nothing_and_die_with_their_summoner():
    attack = {"summons": "wolf", "every": 0.5, "most": 2, "forward": -100}
    balance = composing(unit={"hp": 1}, attacks=[attack]).with_value(
        ("units", "wolf", "platform", "speed"), 0
    )
    stage = facing_foe(balance.with_value(("units", "wolf", "platform", "drop_chance"), 1), BESIDE).play(200)
    assert len(stage.events(Summoned)) == 2
    assert stage.world.layout.unit_of(stage.world.enemies[1].id) == "wolf"
    assert len(swing(stage).events(Defeated)) == 3
    assert (len(stage.events(Xp)), stage.events(Drop), stage.world.enemies) == (1, [], [])


def test_live_shots_stop_at_their_limit():
    attack = {"shot": "dart", "every": 0.05, "windup": 0, "count": 32}
    stage = facing_foe(composing({"dart": {"kind": "flame", "time": 10}}, attacks=[attack])).play(120)
    assert len(stage.world.hazards) == MAX_LIVE_SHOTS


def test_each_line_of_loot_is_rolled_on_its_own_and_leaves_the_old_drop_s_roll_alone():
    def drops(seed, loot):
        balance = tables[bool(loot)]
        return [it.item for it in swing(facing_foe(balance, BESIDE, seed=seed)).events(Drop)]

    loot = [{"item": "coin", "chance": 0.5}, {"item": "mace", "chance": 0.5}]
    tables = [composing(unit={"hp": 1}, drop="potion", drop_chance=0.5, loot=it) for it in ([], loot)]
    plain, rich = ([drops(seed, it) for seed in range(24)] for it in ([], loot))
    assert plain == [[it for it in items if it == "potion"] for items in rich]
    assert len({tuple(it) for it in rich}) >= 7


def test_a_candle_has_a_loot_table():
    balance = tuned(
        devices__candle__loot=[{"item": "potion"}, {"item": "heart"}, {"item": "mace", "chance": 0}]
    )
    stage = swing(Stage("......\n......\nS.i...\n######", balance=balance))
    assert [it.item for it in stage.events(Drop)] == ["potion", "heart"]


def test_a_higher_level_is_tougher_unless_the_map_gives_its_hp():
    picture = "......\n......\nSW....\n######"
    stage = Stage(picture, wolf={"level": 5}).play(1)
    assert (stage.enemy.hp, stage.events(Damage)[0].amount) == (400, 1.4)
    assert Stage(picture, wolf={"level": 5, "hp": 3}).enemy.hp == 300


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"mover": {"kind": "chaze"}}, 'mover.kind: no mover "chaze". Did you mean "chase"?'),
        ({"attacks": [{"shot": "drat"}]}, 'attacks.0.shot: no shot "drat". Did you mean "dart"?'),
        (
            {"attacks": [{"shot": "dart", "aim": "heor"}]},
            'attacks.0.aim: no aim "heor". Did you mean "hero"?',
        ),
        ({"attacks": [{"shot": "dart", "trigger": "range", "every": 0}]}, "attacks.0.every: must be 0.05"),
        (
            {"attacks": [{"summons": "wolff"}]},
            'attacks.0.summons: no platform enemy "wolff". Did you mean "wolf"?',
        ),
        ({"attacks": [{}]}, "attacks.0.shot: an attack needs a shot"),
        ({"attacks": [{"shot": "dart"}] * (MAX_ATTACKS + 1)}, "attacks: has more than the limit of 8"),
        ({"loot": [{"item": "potoin"}]}, 'loot.0.item: no item "potoin". Did you mean "potion"?'),
        (
            {"phases": [{"below": 0.5, "guard": "fornt"}]},
            'phases.0.guard: no guard "fornt". Did you mean "front"?',
        ),
    ],
)
def test_a_bad_row_names_the_unit_the_key_and_the_nearest_name(row, message):
    with pytest.raises(TableError) as refusal:
        composing(**row)
    assert f"units.foe.platform.{message}" in str(refusal.value)


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ({"attacks": [{"shot": "dart", "windup": 0.1}]}, "no_time_to_react"),
        ({"mover": {"kind": "charge", "windup": 0}}, "no_time_to_react"),
        ({"phases": [{"below": 0}]}, "phase_never_starts"),
        ({"phases": [{"below": 0.1}]}, "phase_never_starts"),
        ({"phases": [{"below": 0.5}, {"below": 0.5}]}, "phase_never_starts"),
        ({"guard": "opening", "attacks": [{"shot": "dart"}]}, "guard_never_opens"),
        ({"guard": {"kind": "front", "turn_time": 0}}, "guard_never_opens"),
        (
            {"guard": "opening", "mover": "charge", "phases": [{"below": 0.5, "mover": "still"}]},
            "guard_never_opens",
        ),
    ],
)
def test_an_unfair_or_dead_part_is_a_warning(row, code):
    assert [it.code for it in enemy_problems(composing(**row))] == [code]


def test_the_shipped_enemies_draw_no_warning_and_each_has_a_tell():
    balance = shipped_balance()
    assert not list(enemy_problems(balance))
    for name in (name for name, it in balance.units.items() if it.platform and name != "wolf"):
        assert "windup" in {it.activity for it in Rehearsal.of(balance, name, seconds=8).timeline}, name


def test_a_rehearsal_gives_the_timeline_and_the_shots_paths():
    attack = {"shot": "dart", "every": 2, "windup": 0.5, "duration": 0.25, "opening": 1}
    rehearsal = Rehearsal.of(composing(attacks=[attack]), "foe", seconds=3.3)
    assert rehearsal.timeline == (("windup", 90, 119), ("attack", 120, 134), ("opening", 135, 194))
    (path,) = rehearsal.paths
    assert (path.born, path.boxes[-1][0] // SUBPIXELS) == (120, 17)


@pytest.mark.parametrize("unit", ["bat", "leaper", "bone_thrower", "shield_bearer"])
def test_the_canvas_s_danger_zone_holds_an_enemy_s_first_attack(unit):
    stage = facing_foe(shipped_balance(), FLOOR.replace("S.......E", "S..E....."), unit=unit)
    enemy = stage.enemy
    (zone,) = enemy.row.danger_zones(enemy.x, enemy.y, stage.world.terrain).values()
    stage.until(lambda: stage.events(Damage) or stage.world.hazards)
    assert overlap(zone, stage.world.hazards[0].box if stage.world.hazards else stage.world.hero.hurt_box)
