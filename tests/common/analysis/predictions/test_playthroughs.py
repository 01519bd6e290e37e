"""Whole playthroughs: what they carry, what decides them, and what an edit makes them play again."""

import pickle
from dataclasses import replace

import pytest

from common.analysis.bots.knowledge import forget_maps
from common.analysis.predictions.builds import built, unbuilt
from common.analysis.predictions.confidence import mean_of
from common.analysis.predictions.outlook import Outlook
from common.analysis.predictions.playthroughs.figures import CampaignFigures
from common.analysis.predictions.playthroughs.series import Series, VisitCache, play_again, play_through
from common.analysis.predictions.playthroughs.stage_play import StagePlay, StageSetting
from common.analysis.predictions.playthroughs.visits import Arrival
from common.balance import Balance
from common.campaign_table import CampaignTable
from common.fingerprints import used_values
from common.progression import Sheet
from common.project import Project
from tests.support.maps import shipped_balance
from tests.support.outlooks import battle_stage, corridor, outlook_of, platform_stage

WEAK = {"hp": 1, "atk": 0, "def": 0, "armor": "none"}
DEADLY = {"hp": 99, "atk": 99, "spd": 99}


def story():
    return outlook_of(
        corridor("W"), battle_stage("H.W"), battle_stage("H.K", "gate", knight=WEAK), corridor("W", "keep")
    )


def of_mode(stages, *others):
    """Through the campaign's table, so that exits and triggers are looked up as in a project."""
    rows = {it.id: it.row for it in (*stages, *others)}
    table = CampaignTable(version=1, stages=rows, modes={"story": {"stages": [it.id for it in stages]}})
    levels = {it.row.map: it.level for it in (*stages, *others)}
    return Outlook.of_mode(shipped_balance(), table, "story", Project.bundled(), lambda it: levels[it.name])


def stages_played(playthrough):
    return [name for name, _visit in playthrough.visits]


def test_each_stage_starts_with_what_the_last_one_left():
    (played,) = play_through(story(), "expert", [0])
    visits = [visit for _name, visit in played.visits]
    assert played.finished
    assert stages_played(played) == ["yard", "duel", "gate", "keep"]
    assert [it.arrival.sheets for it in visits[1:]] == [it.departure.sheets for it in visits[:-1]]
    assert [it.arrival.sheet("hero").xp for it in visits[:3]] == [0, 50, 100]
    assert visits[2].departure.sheet("hero").allocation.total == 3


def test_a_seed_alone_decides_a_playthrough():
    together = play_through(story(), "novice", range(3))
    forget_maps()
    (alone,) = play_through(pickle.loads(pickle.dumps(story())), "novice", [2])
    assert alone == together[2]
    assert together[0].visits != together[1].visits


def test_a_battle_is_tried_ten_times_and_its_foes_give_their_xp_once():
    outlook = outlook_of(battle_stage("HW.......K", wolf=WEAK, knight={**DEADLY, "spd": 0}), corridor(""))
    (played,) = play_through(outlook, "average", [0])
    ((_name, visit),) = played.visits
    assert (played.over, played.finished, visit.tries, visit.deaths) == (True, False, 10, 10)
    assert visit.departure.sheet("hero").xp == 50
    figures = CampaignFigures.of(outlook, "average", [played])
    assert (figures.finished.value, figures.minutes, list(figures.stages)) == (0, None, ["duel"])


def test_a_reward_is_put_on_if_it_is_better_and_otherwise_stays_in_the_bag():
    balance = shipped_balance().with_value(("items", "staff"), {"atk": 0})
    first = battle_stage("H.W", wolf=WEAK, map={"reward": "plate, staff"})
    outlook = outlook_of(first, battle_stage("H.W", "gate", wolf={"atk": 9, "hp": 1}), balance=balance)
    (played,) = play_through(outlook, "average", [0])
    visit = played.visit_to("gate")
    hero = visit.departure.sheet("hero")
    assert visit.arrival.bag == {"plate": 1, "staff": 1}
    assert (hero.armor, hero.weapon, visit.departure.bag["staff"]) == ("plate", None, 1)


def test_a_second_exit_leads_through_its_side_stage_and_a_circle_is_given_up():
    stages = [corridor("", portal={"to": "cellar"}), corridor("", "keep")]
    (played,) = play_through(of_mode(stages, battle_stage("H.W", "cellar", wolf=WEAK)), "expert", [0])
    assert (stages_played(played), played.finished) == (["yard", "cellar", "keep"], True)

    (played,) = play_through(of_mode([corridor("W", portal={"to": "yard"})]), "expert", [0])
    assert (stages_played(played), played.finished) == (["yard"] * 3, False)
    assert played.visits[-1][1].departure.sheet("hero").xp == 50


@pytest.mark.parametrize(("wolf", "won", "xp"), [(WEAK, True, 50), (DEADLY, False, 0)])
def test_a_triggers_battle_is_fought(wolf, won, xp):
    yard = platform_stage(".....T....\n" * 3 + ".S...T..P.\n##########", trigger={"battle": "ambush.tmx"})
    (played,) = play_through(of_mode([yard], battle_stage("H.W", "ambush", wolf=wolf)), "expert", [0])
    visit = played.visit_to("yard")
    assert (visit.won, visit.deaths, visit.departure.sheet("hero").xp) == (won, 0 if won else 10, xp)


@pytest.mark.parametrize(
    ("key", "value", "again"),
    [
        ("units.knight.level", 4, ["gate", "keep"]),
        ("units.knight.move", 1, ["gate"]),
        ("units.wolf.atk", 3, ["duel"]),
        ("movement.jump_height", 60, ["yard", "keep"]),
        ("units.imp.hp", 9, []),
        ("units.wolf.name", "Hound", []),
    ],
)
def test_an_edit_plays_again_only_the_stages_that_it_can_change(key, value, again):
    cache, before = VisitCache(), story()
    Series(before, "average", [0], cache).play()
    after = story().with_balance(before.balance.with_value(tuple(key.split(".")), value))
    series, played = Series(after, "average", [0], cache), []
    while waiting := series.waiting():
        for task_key, task in waiting.items():
            played.append(task.setting.stage.id)
            cache.add(task_key, task())
    assert played == again
    assert series.playthroughs == play_through(after, "average", [0])


def test_a_difficulty_that_changes_only_the_foes_ai_is_part_of_the_key():
    outlook = story().with_balance(shipped_balance().with_value(("difficulties", "hard", "changes"), ()))
    assert len({StageSetting.of(it, it.stages[1]).fingerprint for it in (outlook, outlook.on("hard"))}) == 2


def test_terrain_that_is_not_solid_is_part_of_the_key():
    bare, spiked = (platform_stage(f"......\n......\n......\n.S{it}.P.\n######") for it in ".^")
    assert len({StageSetting.of(outlook_of(it), it).fingerprint for it in (bare, spiked)}) == 2


@pytest.mark.parametrize("name", ["cemetery", "crypt", "gate", "castle"])
def test_no_number_outside_a_shipped_stages_key_changes_its_play(name):
    project, balance = Project.bundled(), shipped_balance()
    outlook = Outlook.of_mode(balance, CampaignTable.load(project.campaign_file), "story", project)
    stage = next(it for it in outlook.stages if it.id == name)
    changed = raised_outside(balance, used_values(stage.level, balance))
    settings = [StageSetting.of(outlook.with_balance(it), stage) for it in (balance, changed)]
    assert changed != balance
    assert settings[0].fingerprint == settings[1].fingerprint
    arrival = Arrival({"hero": Sheet(level=5, xp=1600, unspent=12)})
    first, second = (StagePlay(it, arrival, "average", 1, most_tries=1)() for it in settings)
    assert first == second


def raised_outside(balance, used):
    """With 1 added to the numbers that matter most, wherever they are not in use."""

    def walk(values, kept):
        for key, value in values.items():
            inner = kept.get(key) if isinstance(kept, dict) else None
            if isinstance(value, dict):
                walk(value, inner)
            elif key in ("hp", "atk", "def", "spd", "power", "damage", "touch", "speed") and inner is None:
                values[key] = value and value + 1

    data = balance.model_dump(by_alias=True)
    walk({key: it for key, it in data.items() if isinstance(it, dict) and key != "difficulties"}, used)
    return Balance.model_validate(data)


def test_a_stage_is_played_again_from_recorded_arrivals():
    outlook = story()
    visits = Series(outlook, "average", range(2), until="duel").play().visits_to("duel")
    duel = outlook.stages[1]
    assert [task() for task in play_again(outlook, duel, visits, "average")] == visits
    harder = outlook.with_balance(outlook.balance.with_value(("units", "wolf", "atk"), 99))
    assert not any(replace(it, most_tries=1)().won for it in play_again(harder, duel, visits, "average"))


def test_points_spent_a_level_at_a_time_make_the_even_build():
    sheet = Sheet()
    for _level in range(3):
        sheet = built(sheet.model_copy(update={"unspent": 3}), "even")
    assert sheet == built(unbuilt(sheet), "even") == built(Sheet(unspent=9), "even")


def test_a_means_interval_is_students():
    assert mean_of([1, 2, 3]) == pytest.approx((2, 0, 4.484), abs=0.001)
    assert mean_of([4, 6] * 5) == pytest.approx((5, 4.246, 5.754), abs=0.002)
