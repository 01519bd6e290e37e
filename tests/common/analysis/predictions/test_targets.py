"""Targets: their file, their verdicts, the goal seek and the ranking."""

from itertools import product

import pytest

from common.analysis.predictions.builds import BUILDS
from common.analysis.predictions.confidence import rate_of
from common.analysis.predictions.playthroughs.figures import CampaignFigures
from common.analysis.predictions.playthroughs.series import play_through
from common.analysis.predictions.playthroughs.study import Question, Study
from common.analysis.predictions.targets.assessment import Assessment, Results
from common.analysis.predictions.targets.lattice_search import LatticeSearch, Score
from common.analysis.predictions.targets.numbers import Number
from common.analysis.predictions.targets.plan import Plan
from common.analysis.predictions.targets.ranking import Ranking
from common.analysis.predictions.targets.readings import Reading, builds_reading
from common.analysis.predictions.targets.subjects import subjects_of
from common.analysis.predictions.targets.tuning import Tuning
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.project import Project
from common.target_table import TargetRow, TargetTable
from tests.support.maps import shipped_balance, tuned
from tests.support.outlooks import battle_stage, corridor, outlook_of, platform_stage

DUEL, GATE = battle_stage("H.W", wolf={"hp": 1}), battle_stage("H..W\nM..S", "gate")
WOLF_HP = Number(("units", "wolf", "battle_hp"), 7, 4, 60, 2)
BASE = Number(("progression", "base"), 100, 5, 100, 5)
WINS = {"figure": "first_try", "stage": "gate", "skill": "novice", "at_least": 0.5, "at_most": 0.8}
LEVEL = {"figure": "level", "stage": "gate", "skill": "novice", "at_least": 2, "at_most": 2}


def subjects(*targets, stages=(DUEL, GATE), balance=None):
    rows, levels = {it.id: it.row for it in stages}, {it.row.map: it.level for it in stages}
    campaign = CampaignTable(version=1, stages=rows, modes={"story": {"stages": list(rows)}})
    rows, balance = [TargetRow(**it) for it in targets], balance or shipped_balance()
    return subjects_of(rows, balance, campaign, Project.bundled(), lambda it: levels[it.name])


def readings(*targets, runs=6, **options):
    assessment = Assessment(subjects(*targets, **options), range(runs), Results())
    Plan([assessment]).run()
    return assessment.readings


def tune(targets, numbers, runs=6, **options):
    tuning = Tuning(subjects(*targets, **options), numbers, range(runs), Results())
    Plan(tuning.steps()).run()
    return tuning


def test_a_project_tuned_to_two_targets_meets_them_on_fresh_seeds():
    before = readings(WINS, LEVEL)
    assert [it.value for it in before] == [1, 1]

    tuning = tune([WINS, LEVEL], [BASE, WOLF_HP], runs=16)

    assert tuning.is_met
    outlook = outlook_of(DUEL, GATE, balance=shipped_balance().with_values(tuning.changes))
    gate = CampaignFigures.of(outlook, "novice", play_through(outlook, "novice", range(1000, 1060))).stages[
        "gate"
    ]
    assert gate.level("hero") == (2, 2, 2)
    assert gate.first_try.low <= WINS["at_most"]
    assert gate.first_try.high >= WINS["at_least"]
    assert tuning.readings[0].low <= gate.first_try.value <= tuning.readings[0].high


def test_goal_seek_picks_the_middle_of_what_works_and_leaves_alone_what_does_not_matter():
    # The duel gives 50 XP. Level 2 needs one base and level 3 four, so a base of 13 to 50 will do.
    imp = Number(("units", "imp", "atk"), 4, 0, 9, 1)
    tuning = tune([LEVEL], [imp, BASE._replace(step=1)], runs=1)
    assert tuning.changes in ({BASE.key: 31}, {BASE.key: 32})
    assert (tuning.working_range(1), tuning.makes_no_difference(0)) == ((13, 50), True)


def test_goal_seek_cannot_move_a_placed_units_own_value():
    tuning = tune([{"figure": "first_try", "stage": "duel", "at_most": 0.5}], [WOLF_HP], runs=1)
    assert (tuning.is_met, tuning.changes, tuning.makes_no_difference(0)) == (False, {}, True)


def test_goal_seek_passes_over_values_that_the_table_refuses():
    nearest = Number(("abilities", "bow", "min_range"), 2, 0, 99, 1)
    tuning = tune([{"figure": "jump_length", "at_least": 999}], [nearest])
    assert (tuning.is_met, tuning.changes) == (False, {})


def test_the_order_in_which_tasks_are_run_changes_nothing():
    number = WOLF_HP._replace(low=20, high=40, step=10)
    one, other = tune([WINS], [number], runs=4), Tuning(subjects(WINS), [number], range(4), Results())
    plan = Plan(other.steps())
    while not plan.is_done:
        for order in plan.waiting()[-1:]:
            order.keep(order.task())
    assert (one.values, one.readings, one.check.readings) == (
        other.values,
        other.readings,
        other.check.readings,
    )


def searched(sizes, start, *figures):
    """Each figure is a function of the point, with its least and its most."""
    search = LatticeSearch(sizes, start)
    for point in search.trials():
        values = [(figure(*point), least, most) for figure, least, most in figures]
        search.scores[point] = Score(
            tuple(max(it - most, 0) + min(it - least, 0) for it, least, most in values)
        )
    return search


def test_a_search_that_is_stopped_halfway_along_a_line_has_its_best_trial():
    search = LatticeSearch([100], (0,))
    for point, _ in zip(search.trials(), range(3), strict=False):
        search.scores[point] = Score((point[0] - 60,))
    assert (list(search.scores), search.best) == ([(0,), (99,), (49,)], (49,))


def test_a_number_has_no_effect_only_once_both_its_ends_are_tried():
    search, said = LatticeSearch([9], (4,)), []
    for point in search.trials():
        search.scores[point] = Score((1,))
        said.append(search.makes_no_difference(0))
    assert said == [False, False, True]


def test_the_search_meets_targets_that_pull_against_each_other_in_few_trials():
    for start in product((0, 50, 99), repeat=2):
        search = searched([100, 100], start, (lambda x, y: x + y, 80, 100), (lambda x, y: x - 2 * y, 0, 20))
        assert not search.scores[search.point].loss
        assert len(search.scores) < 250


def test_the_search_finds_a_narrow_band_and_what_only_two_numbers_together_reach():
    assert searched([200], (3,), (lambda x: x, 141, 143)).point == (142,)
    assert searched([10, 10], (0, 0), (lambda x, y: x > 4 and y > 4, 1, 1)).point == (7, 7)


def test_a_target_has_the_figure_that_the_other_tabs_have():
    balance = tuned(units__wolf__battle_hp=24)
    study = Study(outlook_of(DUEL, GATE, balance=balance.on("easy")), range(6)).play(Question("novice"))
    campaign, on = study.campaign("novice"), {"skill": "novice", "difficulty": "easy", "at_most": 1}
    gate = campaign.stages["gate"]
    found = readings(
        *({**on, "figure": it, "stage": "gate"} for it in ("first_try", "minutes", "hp_lost", "tries")),
        *({**on, "figure": it} for it in ("finished", "minutes")),
        balance=balance,
    )
    tries = tuple(it + gate.won.value for it in gate.deaths)
    expected = [gate.first_try, gate.minutes, gate.hp_lost, tries, campaign.finished, campaign.minutes]
    assert [it.value for it in found] == pytest.approx([it[0] for it in expected])
    assert (found[0].low, found[0].high) == gate.first_try[1:]


def test_the_level_at_the_boss_counts_what_was_won_before_it():
    room = "\n".join(["....[...........", *["." * 16] * 5, ".S.....**D*.**.]", "#" * 16])
    stages = battle_stage("H.W", wolf={"hp": 1, "level": 2}), platform_stage(room, "keep", demon={"hp": 1})
    target = {"figure": "level_at_boss", "skill": "expert", "at_least": 2}
    assert [it.value for it in readings(target, runs=1, stages=stages)] == [2]
    assert [it.value for it in readings(target, runs=1, stages=stages[:1])] == [None]


@pytest.mark.parametrize(
    ("wins", "runs", "verdict"),
    [(650, 1000, "met"), (20, 30, "uncertain"), (14, 30, "uncertain"), (5, 30, "missed"), (30, 30, "missed")],
)
def test_a_verdict_is_certain_only_when_the_whole_interval_agrees(wins, runs, verdict):
    assert Reading.of(rate_of(wins, runs), runs).verdict(TargetRow(**WINS)) == verdict


@pytest.mark.parametrize(
    ("levels", "verdict"),
    [
        ([2] * 29 + [1], "met"),
        ([2] * 16 + [1] * 14, "uncertain"),
        ([2] * 3, "uncertain"),
        ([3] * 6, "missed"),
    ],
)
def test_a_level_is_judged_by_the_interval_of_its_median(levels, verdict):
    assert Reading.of_levels(levels).verdict(TargetRow(**LEVEL)) == verdict


def test_a_build_is_best_everywhere_if_it_leads_somewhere_and_trails_nowhere():
    def battle(usual, **wins):
        return {it: rate_of(wins.get(it, usual), 100) for it in BUILDS}

    target = TargetRow(figure="best_build")
    best = builds_reading([battle(100), battle(40, atk=95)], 100)
    assert (best.verdict(target), best.best_build) == ("missed", "atk")
    assert builds_reading([battle(100, atk=30), battle(40, atk=95)], 100).verdict(target) == "met"
    assert builds_reading([battle(50, atk=60)], 100).verdict(target) == "uncertain"


def test_builds_are_compared_only_where_a_party_has_points():
    (without,), (with_points,) = (
        readings({"figure": "best_build"}, runs=2, balance=tuned(progression__base=it)) for it in (100, 50)
    )
    assert (without.value, with_points.value, with_points.runs) == (None, False, 2)


def test_builds_are_compared_in_the_battles_that_triggers_start_too():
    yard = platform_stage(".....T....\n" * 3 + ".S...T..P.\n##########", trigger={"battle": "ambush.tmx"})
    # Only a hero with every point in Attack gets through its DEF in time.
    ambush = battle_stage("H.W", "ambush", wolf={"hp": 10, "atk": 6, "def": 7, "spd": 0, "weapon": "staff"})
    rows = {it.id: it.row for it in (DUEL, yard)}
    levels = {it.row.map: it.level for it in (DUEL, yard, ambush)}
    campaign = CampaignTable(version=1, stages=rows, modes={"story": {"stages": list(rows)}})
    target, balance = TargetRow(figure="best_build"), tuned(progression__base=5)
    found = subjects_of([target], balance, campaign, Project.bundled(), lambda it: levels[it.name])
    assessment = Assessment(found, range(2), Results())
    Plan([assessment]).run()
    assert assessment.readings[0].best_build == "atk"


def test_an_exploit_misses_only_the_target_that_names_its_stage():
    stages = DUEL, battle_stage("H..W", "gate", hero={"def": 50})
    clean, immune = readings(*({"figure": "exploits", "stages": [it.id]} for it in stages), stages=stages)
    assert [it.verdict(TargetRow(figure="exploits")) for it in (clean, immune)] == ["met", "missed"]
    assert [it.probe.kind for it in immune.exploits] == ["immune"]


def test_the_ranking_puts_first_what_moves_the_figure_most_and_skips_what_is_not_in_play():
    stage, target = corridor("WWG"), {"figure": "potions_dropped", "stage": "yard", "at_least": 1}
    chances = [
        Number(("units", unit, "platform", "drop_chance"), chance, 0, 1, 0.01)
        for unit, chance in (("imp", 0.4), ("ghost", 0.2), ("wolf", 0.5))
    ]
    (subject,) = subjects(target, stages=[stage], balance=tuned(units__wolf__platform__drop_chance=0.5))
    ranking = Ranking(subject, [BASE, *chances], range(1), Results())
    Plan(ranking.steps()).run()
    swings = [(it.number.key[1], round(it.swing, 6)) for it in ranking.effects]
    assert swings == [("wolf", 0.4), ("ghost", 0.08), ("base", 0)]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"stage": "gat"}, 'Did you mean "gate"'),
        ({"mode": "rush"}, 'no mode "rush"'),
        ({"difficulty": "brutal"}, 'no difficulty "brutal"'),
        ({"unit": "wolf"}, 'no member of the party "wolf"'),
    ],
)
def test_a_target_that_names_nothing_says_so_and_the_rest_are_measured(keys, cause):
    lost, sound = readings(LEVEL | keys, LEVEL, runs=1)
    assert cause in str(lost.fault)
    assert sound.value == 1


def test_a_stage_that_cannot_be_played_is_the_fault_of_those_after_it_only():
    stages = DUEL, battle_stage("H..W", "gate", wolf={"hp": "many"})
    before, at, exploits = readings(
        WINS | {"stage": "duel"}, WINS, {"figure": "exploits"}, stages=stages, runs=1
    )
    assert (before.value, at.value, exploits.value) == (1, None, None)
    assert "many" in str(at.fault)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ('figure = "finished"\nat_least = 60', "targets.0.at_least: a share is from 0 to 1, not 60"),
        ('figure = "minutes"\nat_least = 9\nat_most = 3', "the least value is above the greatest"),
        ('figure = "minutes"', "needs a least value"),
        ('figure = "tries"\nat_most = 3', "targets.0.stage: this key is missing"),
        ('figure = "exploits"\nat_most = 3', 'means nothing for the figure "exploits"'),
        ('figure = "exploits"\n[[targets]]\n' * 100 + 'figure = "exploits"', "limit of 100"),
    ],
    ids=range(6),
)
def test_a_bad_target_is_refused_with_its_cause(lines, cause):
    with pytest.raises(InputError, match=cause):
        TargetTable.parse(f"version = 1\n[[targets]]\n{lines}")
