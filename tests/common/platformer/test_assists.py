from pathlib import Path

import pytest

from common.analysis.bots.fight import fight_through
from common.analysis.bots.runs import play_runs
from common.campaign import Campaign
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.events import Damage, Xp
from common.platformer import assists
from common.platformer.events import AssistRefused, Cue, MpRestored, Shot
from common.platformer.script import Playback, Recorder, begin
from common.progression import Allocation, Party, Sheet
from common.project import Project
from common.replay import Script, Start
from common.saves import Save
from common.tables import TableError
from common.tactics.ai import play_out
from tests.support.battles import battle_of
from tests.support.maps import platform_level, shipped_balance, tuned
from tests.support.stage import Stage

EMPTY = """
    ..............................
    ..............................
    ..............................
    S............................P
    ##############################
"""


def field(row):
    return "\n".join([*["." * len(row)] * 4, row, "#" * len(row)])


def with_companions(picture, *names, balance=None, points=None, **properties):
    sheet = Sheet(joined=True, allocation=Allocation.of(points or {}))
    party = Party(dict.fromkeys(names or ("archer", "mage"), sheet))
    return Stage(picture, party=party, balance=balance, **properties)


def shots(stage):
    return [(it.source, it.what) for it in stage.events(Shot) if it.source in ("archer", "mage")]


def test_nobody_answers_until_she_has_joined():
    stage = Stage(EMPTY, party=Party({"archer": Sheet(level=3)})).play("1 assist", 1, "1 assist up")
    assert not stage.events(Shot)
    assert not stage.events(AssistRefused)


def test_a_companion_joins_by_fighting_in_a_battle_that_is_won():
    party = Party(xp_share=0.25)
    battle = battle_of("HW.\n..M", party=party, wolf={"hp": 1})
    assert not party.sheet("mage").joined
    play_out(battle, 0, "average")
    assert [name for name, sheet in party.sheets.items() if sheet.joined] == ["mage"]
    assert party.sheet("archer").xp


def test_those_who_have_fought_in_a_first_format_save_have_joined():
    save = Save.model_validate_json((Path(__file__).parents[2] / "fixtures/version-1/save.json").read_bytes())
    campaign = Campaign.resume(
        CampaignTable.load(Project.bundled().campaign_file), shipped_balance().progression, save
    )
    assert assists.companions(Stage(EMPTY, party=campaign.party).world) == ["mage"]


def test_the_button_calls_the_archer_and_with_up_the_mage():
    stage = with_companions(EMPTY).play("1 assist", 1, "1 assist up")
    assert shots(stage) == [("archer", "arrow"), ("mage", "mage_fire")]
    assert assists.mp_left(stage.world) == 10 - 2 - 4


@pytest.mark.parametrize("buttons", ["assist", "assist up", "assist down"])
def test_a_lone_companion_answers_every_call(buttons):
    assert shots(with_companions(EMPTY, "mage").play(f"1 {buttons}")) == [("mage", "mage_fire")]


def test_holding_the_button_calls_once():
    assert len(shots(with_companions(EMPTY).play("200 assist"))) == 1


@pytest.mark.parametrize(("speed", "cooldown"), [(0, 48), (5, 32)])
def test_calls_wait_for_her_cooldown_and_stop_when_the_mp_is_spent(speed, cooldown):
    stage = with_companions(EMPTY, points={"spd": speed}).play(*["1 assist", 1] * 130)
    assert stage.ticks(Shot) == [1 + cooldown * it for it in range(5)]
    assert stage.events(AssistRefused)
    assert assists.mp_left(stage.world) == 0


def test_a_candle_restores_mp_up_to_the_most():
    stage = with_companions(field("S.i.i......P")).play("1 assist up", "1 attack", 40)
    assert assists.mp_left(stage.world) == 9
    stage.play("20 right", "1 attack", 40)
    assert [it.amount for it in stage.events(MpRestored)] == [3, 1]


def test_the_arrow_is_aimed_and_stops_at_the_first_enemy_whose_xp_is_the_heros():
    stage = with_companions(field("S......W..W......P"), points={"atk": 4}).play("1 assist", 40)
    assert [(it.source, it.amount) for it in stage.events(Damage)] == [("archer", 2)]
    assert [it.target for it in stage.events(Xp)] == ["hero"]


def test_the_fire_burns_each_enemy_in_it_once():
    stage = with_companions(field("S..I.I.......P")).play("1 assist up", 20)
    assert [it.amount for it in stage.events(Damage, source="mage")] == [3, 3]


def test_a_shield_stops_the_arrow_and_not_the_fire():
    shielded = tuned(units__wolf=shipped_balance().units["shield_bearer"].model_dump(by_alias=True))
    stage = with_companions(field("S.....W......P"), balance=shielded).play("1 assist", 14)
    assert stage.events(Cue, kind="guard")
    assert not stage.events(Damage)
    assert len(stage.play("1 assist up", 10).events(Damage, source="mage")) == 1


def test_nothing_is_shot_out_of_sight():
    stage = with_companions(field("S" + "." * 20 + "I...P")).play("1 assist", 120)
    assert not stage.events(Damage)
    assert not stage.world.assists.shots


def test_a_recording_brings_its_companions_along():
    picture = field("S......W.........P")
    stage = with_companions(picture)
    recorder = Recorder(stage.world)
    for inputs in Playback(Script.parse("1 assist\n50\n1 assist\n40")).inputs(stage.world):
        recorder.add(inputs)
        stage.world.step(inputs)
    script = Script.parse(recorder.text())
    again = begin(platform_level(picture), shipped_balance(), script.start)
    list(Playback(script).play(again))
    assert again.defeated == stage.world.defeated != frozenset()


def test_a_script_names_its_companions_as_a_person_would_type_them():
    script = Script.parse("Companions Archer, mag\nsheet archer level=2")
    assert script.start.sheets["archer"] == Sheet(level=2, joined=True)
    with pytest.raises(InputError, match=r'companions mag: .*Did you mean "mage"'):
        script.check_start(platform_level(EMPTY), shipped_balance().units)


def test_bots_call_companions_and_an_unarmed_one_does_not():
    level, start = platform_level(field("S..........I.........P")), Start().joined_by(["archer", "mage"])
    (run,) = play_runs(level, shipped_balance(), "expert", [0], start)
    assert run.outcome == "won"
    assert " assist" in run.script
    assert all(hit.by != "assist" for hit in run.hits)
    unarmed = fight_through(
        begin(platform_level(field("S.......W.......P")), shipped_balance(), start), armed=False
    )
    assert unarmed
    assert not any(getattr(it, "assist", False) for it in unarmed)


def test_an_assist_names_a_shot():
    with pytest.raises(TableError, match='Did you mean "arrow"'):
        shipped_balance().with_value(("units", "mage", "assist"), "arow")


@pytest.mark.parametrize(("points", "cooldown"), [(0, 30), (1, 27), (5, 20), (10, 15), (40, 15)])
def test_speed_shortens_the_swords_cooldown_down_to_a_floor(points, cooldown):
    stage = Stage(EMPTY, party=Party({"hero": Sheet(unspent=points)}))
    first, second, *_ = stage.play(5, f"spend spd={points}", *["1 attack", 1] * 30).ticks(Cue, kind="swing")
    assert second - first == cooldown
