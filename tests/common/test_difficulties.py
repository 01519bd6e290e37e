"""Rows of `[difficulties]`, and the tables that they make."""

import pickle

import pytest

from common.balance import Balance
from common.errors import InputError
from common.events import Damage
from common.platformer import script as stages
from common.platformer.world import World
from common.project import Project
from common.replay import Script
from common.tactics import script as battles
from common.tactics.ai import play_out
from tests.support.battles import battle_of
from tests.support.maps import platform_level, shipped_balance, tuned

DUEL = "H..K.W"


def with_rows(**rows):
    return tuned(**{f"difficulties__{name}": row for name, row in rows.items()})


def changing(*lines, **more):
    return {"changes": list(lines), **more}


def hp_of(battle):
    return {unit.kind: unit.hp for unit in battle.units}


def test_normal_is_the_table_itself_even_where_it_has_no_row():
    old = Balance.load(Project.bundled().root / "tests/fixtures/version-1/balance.toml")
    assert (old.difficulties, old.offered) == ({}, [])
    for table in (old, shipped_balance()):
        assert table.on("normal") is table.on(" Normal", "") is table
    with pytest.raises(InputError, match="Normal is the table as it stands"):
        with_rows(normal=changing({"key": "foes.hp", "times": 2}))


def test_the_shipped_rows_scale_the_foes_and_leave_the_party_and_its_familiar():
    hard, easy = shipped_balance().on("hard"), shipped_balance().on("easy")
    assert shipped_balance().offered == ["easy", "normal", "hard"]
    assert [it.units["demon"].hp for it in (easy, hard.plain, hard)] == [8, 10, 12]
    assert all(hard.units[it] == easy.units[it] for it in ("hero", "archer", "mage", "familiar"))
    assert [battle_of(DUEL, it).foe_skill for it in (easy, hard.plain, hard)] == [
        "novice",
        "average",
        "expert",
    ]


def test_hp_is_scaled_in_both_kinds_of_stage_at_every_level_and_where_an_object_has_its_own():
    doubled = with_rows(twice=changing({"key": "foes.hp", "times": 2})).on("twice")
    assert hp_of(battle_of(DUEL, doubled)) == {"hero": 10, "knight": 16, "wolf": 14}
    own = battle_of(DUEL, doubled, knight={"hp": 9}, wolf={"level": 3}, hero={"hp": 5})
    assert hp_of(own) == {"hero": 5, "knight": 18, "wolf": 20}
    level = platform_level("S.W.W\n#####", wolf=[{}, {"hp": 7}])
    assert [it.placement.hp for it in World(level, doubled).enemies] == [4, 14]


def test_battle_hp_alone_can_be_scaled_for_a_unit_that_has_one_hp():
    table = with_rows(long=changing({"key": "units.knight.battle_hp", "add": 3})).on("long")
    assert (table.units["knight"].hp, hp_of(battle_of(DUEL, table))["knight"]) == (8, 11)


def test_a_pickups_own_value_is_scaled_and_not_replaced():
    table = with_rows(kind=changing({"key": "pickups.potion.heal", "to": 5, "times": 2})).on("kind")
    level = platform_level("S.+.+\n#####", potion=[{}, {"heal": 1}])
    assert [it.row.heal for it in World(level, table).stage.devices.values()] == [10, 2]


def test_rows_stack_in_any_order_and_round_once():
    table = with_rows(
        story=changing({"key": "Units.Demon.HP", "to": 30}, offered=False),
        again=changing({"key": "foes.hp", "times": 1.2, "add": 1}, offered=False),
    )
    together = table.on("story", "hard", "again")
    assert together == table.on("again").on("hard").on("story").on("hard")
    assert together == pickle.loads(pickle.dumps(together))
    assert [together.units[it].hp for it in ("demon", "wolf")] == [44, 4]
    assert (table.offered, together.in_force) == (["easy", "normal", "hard"], ("story", "again", "hard"))


def test_a_scaled_number_stays_in_its_columns_range():
    table = with_rows(odd=changing({"key": "foes.hp", "times": 0}, {"key": "shots.*.speed", "add": 99_999}))
    assert table.on("odd").units["demon"].hp == 1
    assert table.on("odd").shots["bone"].speed > table.shots["bone"].speed


def test_a_value_changed_on_a_difficulty_is_scaled_by_it():
    table = shipped_balance().on("hard").with_value(("units", "demon", "hp"), 20)
    assert (table.units["demon"].hp, table.in_force) == (24, ("hard",))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"key": "units.demmon.hp"}, 'key: no key "demmon". Did you mean "demon"?'),
        ({"key": "foe.hp"}, 'key: no key "foe". Did you mean "foes"?'),
        ({"key": "foes.hitpoints"}, 'key: no key "hitpoints"'),
        ({"key": "units.wolf.sprite"}, 'key: "units.wolf.sprite" is not a number'),
        ({"key": "units.wolf"}, 'key: "units.wolf" is not a number'),
        ({"key": "difficulties.hard.changes.0.times"}, 'key: no key "difficulties"'),
        ({"key": "foes.hp", "to": 0}, "to: must be from 1 to 9999, not 0"),
        ({"key": "foes.hp", "to": 2.5}, 'to: must be a whole number, not "2.5"'),
    ],
)
def test_a_bad_line_is_named(line, message):
    with pytest.raises(InputError) as refusal:
        with_rows(odd=changing(line))
    assert f"difficulties.odd.changes.0.{message}" in str(refusal.value)


def test_an_unknown_difficulty_and_one_that_breaks_a_rule_are_refused():
    with pytest.raises(InputError, match=r'no difficulty "hrad". Did you mean "hard"'):
        shipped_balance().on("hrad")
    with pytest.raises(InputError, match=r"difficulties.odd: with it, abilities.bow.min_range: must not be"):
        with_rows(odd=changing({"key": "abilities.bow.min_range", "add": 9})).on("odd")


def test_the_hero_takes_more_on_hard():
    def first_blow(table):
        world = World(platform_level("#S.W#\n#####"), table)
        events = (it for _ in range(600) for it in world.step(stages.Inputs()))
        return next(it.amount for it in events if isinstance(it, Damage))

    assert [first_blow(shipped_balance().on(it)) for it in ("easy", "normal", "hard")] == [0.5, 1, 1.25]


def test_a_recording_names_its_difficulty_and_replays_on_it():
    battle = battle_of(DUEL, shipped_balance().on("easy"))
    recorder = battles.Recorder(battle)
    play_out(battle)
    script = Script.parse(recorder.text())
    assert "difficulty easy" in recorder.text().splitlines()
    again = battles.begin(battle.level, shipped_balance(), script.start)
    list(battles.Playback(script).play(again))
    assert hp_of(again) == hp_of(battle)
    world = stages.begin(platform_level("S.I\n###"), shipped_balance(), script.start)
    assert Script.parse(stages.Recorder(world).text()).start.difficulties == ("easy",)
