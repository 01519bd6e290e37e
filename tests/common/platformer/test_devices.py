from itertools import pairwise

import pytest

from common.events import Defeated, Xp
from common.kept import Kept
from common.level import Level
from common.measures import SUBPIXELS
from common.platformer.buttons import Buttons
from common.platformer.events import CheckpointReached, Pickup, SignalChanged, Triggered
from common.platformer.layout import Layout
from common.platformer.movement import Inputs
from common.platformer.script import Playback, Recorder, begin
from common.platformer.state import Stance
from common.platformer.world import World
from common.progression import Party
from common.replay import Script
from common.tmx import TmxMap
from tests.support.maps import platform_level, platform_map, shipped_balance
from tests.support.stage import Stage

SKY = "..............\n" * 12
SPRING = SKY + ".S.s..........\n##############"
GATE = """
    ##############
    ........|.....
    ........|.....
    x.S.k.C.|...P.
    ##############
"""
FERRY = """
    ..............
    ..............
    ..S...........
    .LLL..........
    ..............
"""
AMBUSH = """
    ####################
    ....A...........|...
    ................|...
    ................|...
    .S.........m..A.|.P.
    ####################
"""


def codes(picture, **properties):
    problems = Layout.of(platform_level(picture, **properties), shipped_balance()).problems
    return {it.code: it.object_id is not None for it in problems}


@pytest.mark.parametrize("jump", ["", "jump"])
@pytest.mark.parametrize("height", [100, 144])
def test_a_spring_throws_him_to_its_height_whether_or_not_jump_is_held(jump, height):
    stage = Stage(SPRING, spring={"height": height})
    stage.until(lambda: stage.world.state.stance is Stance.LAUNCHED, "right").play(f"8 {jump}", 40)
    assert 208 - stage.highest == pytest.approx(height, abs=1)
    assert stage.world.outcome == "running"


def test_landing_on_a_spring_throws_him_as_high_and_gives_back_the_second_jump():
    stage = Stage(SPRING).put_hero(56, 150).play(1, "1 jump")
    stage.until(lambda: stage.world.state.stance is Stance.LAUNCHED)
    assert stage.world.hero.motion.double_jump_ready
    assert 208 - stage.play(40).highest == pytest.approx(144, abs=1)


@pytest.mark.parametrize("travel", [{"dx": 150}, {"dy": -100}, {"dx": 90, "dy": 15}])
def test_a_lift_carries_him_there_and_back_without_jitter(travel):
    stage = Stage(FERRY, lift={**travel, "period": 2}).play(1)
    lift, offsets, places = stage.world.devices[0], set(), []
    for _ in range(119):
        state = stage.play(1).world.state
        left, top, _, _ = lift.platform(state.progress, state.tick)
        offsets.add((state.motion.x - left, state.motion.y - top, state.motion.grounded))
        places.append((stage.x, stage.y))
    assert len(offsets) == 1
    assert places[58] == (pytest.approx(40 + travel.get("dx", 0), abs=0.5), 48 + travel.get("dy", 0))


@pytest.mark.parametrize(("travel", "end"), [({"dx": 80}, (72, 112)), ({"dy": -70}, (40, 112))])
def test_a_lift_never_pushes_him_into_a_wall_or_a_ceiling(travel, end):
    stage = Stage(
        "########\n........\n........\n.....#..\n..S..#..\n.LLL....\n........\n########", lift=travel
    )
    for _ in range(150):
        assert not stage.play(1).world.terrain.blocks(stage.world.hero.body)
    assert (stage.x, stage.y) == end


def test_a_lift_with_a_signal_runs_only_while_that_is_on():
    stage = Stage(
        FERRY.replace("..S.", "..Sx"), lift={"dx": 150, "signal": "go"}, switch={"sends": "go", "time": 1}
    )
    assert stage.play(100).x == 40
    stopped = stage.play("1 attack", 200).x
    assert 60 < stopped < 180
    assert stage.play(100).x == stopped


def test_a_lift_follows_the_shape_of_a_polyline(tmp_path):
    text = platform_map(FERRY, tmp_path / "m.tmx", lift={"path": "Rail", "period": 4}).to_bytes().decode()
    line = '<object id="77" name="rail" x="5" y="5"><polyline points="0,0 80,0 80,-80"/></object>'
    level = Level.of(
        TmxMap.parse(text.replace("</objectgroup>", f"{line}</objectgroup>").encode(), tmp_path / "m.tmx")
    )
    world = World(level, shipped_balance())
    places = [(world.step(Inputs()), world.hero.motion)[1][:2] for _ in range(120)]
    assert [(round(x / SUBPIXELS), y / SUBPIXELS) for x, y in (places[59], places[119])] == [
        (120, 48),
        (120, -32),
    ]


@pytest.mark.parametrize("press", [["20 left"], ["1 left", "1 attack"]], ids=["touch", "blow"])
def test_a_switch_opens_its_door_for_good(press):
    stage = Stage(GATE, switch={"sends": "Gate"}, door={"signal": " gate"}).play("90 right")
    assert stage.x == 120
    stage.put_hero(40, 64).play(*press, 600, "120 right")
    assert [it.report() for it in stage.events(SignalChanged)] == [
        {"event": "signal", "name": "gate", "on": True}
    ]
    assert stage.world.outcome == "won"


def test_a_timed_signal_goes_off_and_its_door_waits_until_he_is_out_of_it():
    stage = Stage(GATE, switch={"sends": "a", "time": 2}, door={"signal": "a"}).play("1 left", "1 attack")
    stage.until(lambda: stage.x > 128, "right").play(200)
    on, off = stage.ticks(SignalChanged)
    assert (off - on, stage.world.terrain.blocks(stage.world.hero.body)) == (120 + 11, False)
    assert stage.world.state.progress.open
    assert stage.play("20 left", "60 right").x == 120


def test_a_key_opens_one_door_and_is_spent():
    stage = Stage(GATE.replace("|..", "|.|"), door={"needs": "iron_key"}).play("200 right")
    assert (stage.x, stage.world.state.progress.kept.carried) == (152, {})


def test_a_checkpoint_keeps_doors_lasting_signals_and_what_he_carries_but_potions_come_back():
    picture = GATE.replace("x.S.k.C.", "xSk+cC..")
    properties = {"switch": {"sends": "a"}, "door": {"signal": "a"}}
    stage = Stage(picture, **properties).play("10 left", "50 right")
    reached = stage.events(CheckpointReached)[-1]
    again = Stage(picture, checkpoint=reached.id, kept=reached.kept, **properties).play("40 left")
    assert [it.item for it in again.events(Pickup)] == ["potion"]
    assert again.world.state.progress.carried == {"iron_key": 1, "coin": 1}
    assert again.play("130 right").world.outcome == "won"


def test_a_checkpoint_saves_again_only_when_there_is_more_to_keep():
    stage = Stage(".......\n.......\nS.C..c.\n#######").play("30 right", "20 left", "50 right", "40 left")
    assert [it.kept.carried for it in stage.events(CheckpointReached)] == [{}, {"coin": 1}]


def test_a_recording_holds_what_was_kept_and_the_new_buttons():
    level = platform_level(GATE, door={"needs": "iron_key"})
    kept = Kept(done=(4,), signals=("two words",), carried={"iron_key": 1})
    world = World(level, shipped_balance(), checkpoint=5, kept=kept)
    recorder = Recorder(world)
    for buttons in [Buttons(up=True), Inputs(), Buttons(down=True), *[Inputs(right=True)] * 70]:
        recorder.add(buttons)
        world.step(buttons)
    script = Script.parse(recorder.text())
    again = begin(level, shipped_balance(), script.start)
    list(Playback(script).play(again))
    assert (script.start.kept, recorder.text().splitlines()[-4:-1]) == (kept, ["1 up", "1", "1 down"])
    assert (again.outcome, again.tick) == ("won", world.tick)


def test_buttons_unpack_into_four_and_equal_the_inputs_that_they_hold():
    assert [*Buttons(right=True, up=True)] == [False, True, False, False]
    assert Inputs(right=True) == Buttons(right=True) != Buttons(right=True, up=True) != Inputs(right=True)


def test_an_arena_shuts_until_its_spawners_are_spent_and_their_enemies_dead():
    stage = Stage(AMBUSH, points={"hp": 90}, arena={"sends": "a"}, door={"signal": "a"}, spawner={"count": 2})
    assert stage.play(200).world.enemies == []
    stage.play("40 right", "60 left")
    assert (stage.x, stage.world.shut_room is not None) == (72, True)
    stage.play("1 right")
    for _ in range(30):
        stage.play("1 attack", 30)
    assert len(stage.events(Defeated)) == len({it.enemy_id for it in stage.events(Xp)}) == 2
    assert stage.ticks(SignalChanged) == stage.ticks(Defeated)[1:]
    assert stage.play("200 right").world.outcome == "won"


def test_a_spawner_waits_for_its_signal_and_keeps_its_rhythm():
    stage = Stage(
        "T.S" + "." * 20 + "m\n" + "#" * 24,
        trigger={"sends": "a"},
        spawner={"signal": "a", "every": 1, "unit": "imp"},
    )
    assert stage.play(200, "20 left").world.enemies == []
    counts = [len(stage.play(1).world.enemies) for _ in range(400)]
    arrivals = [tick for tick, (a, b) in enumerate(pairwise(counts)) if b > a]
    assert [b - a for a, b in pairwise(arrivals)] == [60, 60]


def test_a_trigger_acts_once():
    stage = Stage(
        "..T..\n..T..\nS.T..\n#####", trigger={"sends": "a", "scene": "Intro", "battle": "Crypt.tmx"}
    )
    stage.play("40 right", "40 left")
    assert [(it.scene, it.battle) for it in stage.events(Triggered)] == [("intro", "Crypt.tmx")]


def test_a_candle_breaks_once_and_leaves_its_drop():
    stage = Stage(".....\n.....\nS.i..\n#####", candle={"drop": "potion"}).play(
        "1 attack", 40, "1 attack", "40 right"
    )
    assert [it.item for it in stage.events(Pickup)] == ["potion"]


@pytest.mark.parametrize(
    ("only_on", "in_force", "is_there"),
    [
        ("Story", (), False),
        ("Story", ("hard",), False),
        ("Story", ("story", "hard"), True),
        ("normal", ("story",), True),
        ("normal", ("easy",), False),
    ],
)
def test_a_device_may_be_there_only_on_one_difficulty(only_on, in_force, is_there):
    balance = shipped_balance().on(*in_force)
    stage = Stage(".....\n.....\nS.i..\n#####", balance=balance, candle={"only_on": only_on})
    assert bool(stage.play("1 attack", 40, "40 right").events(Pickup)) == is_there
    assert len(Layout.of(stage.world.level, balance, every_device=True).devices) == 1


def test_up_takes_a_passage_once_for_each_press():
    ends = [{"name": "a", "to": "b"}, {"name": "B", "to": "a"}]
    stage = Stage("...#...\n...#...\nSp.#.p.\n#######", passage=ends).play("5 right", 10)
    assert stage.play("30 up").x == 88
    assert stage.play(1, "1 up").x == 24


def test_hearts_and_items_are_taken_once_in_a_playthrough():
    tmx, party = platform_map("......\n......\nS.h...\n######"), Party()
    tmx.object_layers[0].add_object("mace", (72, 48))
    for _ in range(2):
        world = World(Level.of(tmx), shipped_balance(), party)
        for _ in range(60):
            world.step(Inputs(right=True))
    assert (world.max_hp, world.hp, party.bag) == (1100, 1100, {"mace": 1})


def test_a_portal_can_lead_to_a_stage():
    world = Stage("S.P\n###", portal={"to": "Vault"}).play("30 right").world
    assert (world.outcome, world.state.progress.exit) == ("won", "vault")


def test_a_copied_row_is_a_class_and_a_property_overrides_it():
    balance = shipped_balance()
    balance = balance.with_value(
        ("devices", "big_spring"), {**balance.devices["spring"].model_dump(), "height": 300}
    )
    tmx = platform_map("S..P\n####")
    for own in {}, {"height": "50"}:
        tmx.object_layers[0].add_object("Big_Spring", (24, 16), properties=own)
    assert [it.row.height for it in Layout.of(Level.of(tmx), balance).devices[1:]] == [300, 50]


@pytest.mark.parametrize(
    ("picture", "properties", "code"),
    [
        ("S.|.P", {"door": {"signal": "a"}}, "signal_not_sent"),
        ("S.x.P", {"switch": {"sends": "a"}}, "signal_not_obeyed"),
        ("S.|.P", {}, "door_never_opens"),
        ("S.k.P", {}, "needless_key"),
        ("S.|.P", {"door": {"needs": "iron_key"}}, "missing_key"),
        ("S.|.P", {"door": {"needs": "iron_kye"}}, "unknown_pickup"),
        ("S.i.P", {"candle": {"drop": "cion"}}, "unknown_pickup"),
        ("S.p.P", {"passage": {"to": "nowhere"}}, "passage_to_nowhere"),
        ("S.p.P", {}, "passage_to_nowhere"),
        ("S.L.P", {"lift": {"dy": 40}}, "lift_through_wall"),
        ("S.L.P", {"lift": {"path": "rail"}}, "missing_path"),
        ("S.m.P", {"spawner": {"unit": "wofl"}}, "unknown_unit"),
        ("S.T.P", {}, "idle_trigger"),
        ("S.x.P", {}, "idle_switch"),
        ("S.A.P", {}, "arena_too_small"),
    ],
)
def test_bad_input_is_a_problem_that_names_the_object(picture, properties, code):
    assert codes(f".....\n.....\n{picture}\n#####", **properties) == {code: True}


def test_coins_need_no_door():
    assert codes(".....\n.....\nS.c.P\n#####") == {}


def test_signals_have_a_limit():
    switches = [{"sends": f"s{number}"} for number in range(257)]
    assert codes(f"S{'x' * 257}P\n{'#' * 259}", switch=switches) == {"too_large": True}


def test_none_on_an_object_clears_a_name_that_its_row_gives():
    level = platform_level(
        "S.i.i.?.P\n#########", candle=[{"drop": " None", "sound": "none"}, {}], sign={"text": "none"}
    )
    layout = Layout.of(level, shipped_balance())
    bare, usual, sign = layout.devices[:3]
    assert (bare.gives, bare.rolls, bare.row.sound, sign.row.text) == ("", (), "", "none")
    assert (usual.row.drop, usual.row.sound) == ("coin", "candle")
    assert not layout.problems


def test_an_open_trapdoor_leaves_nothing_across_its_hole():
    stage = Stage("........\n........\nxS......\n##||||##", switch={"sends": "a"}, door={"signal": "a"})
    door = next(it for it in stage.world.layout.devices if it.signal)

    def shown():
        (look,) = door.looks(stage.world.state)
        return [edge // SUBPIXELS for edge in look.fill]

    assert shown() == [32, 48, 96, 64]
    stage.play("20 left", 20)
    assert shown() == [32, 48, 38, 64]
