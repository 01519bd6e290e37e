"""A study answers every question from the same playthroughs, and plays no more than each needs."""

from common.analysis.predictions.playthroughs.series import play_through
from common.analysis.predictions.playthroughs.stage_play import play_each
from common.analysis.predictions.playthroughs.study import Question, Study
from tests.support.outlooks import battle_stage, corridor, outlook_of

RICH = {"hp": 1, "atk": 0, "level": 2}
DEADLY = {"hp": 99, "atk": 99, "spd": 99}


def story(first_foe=RICH):
    return outlook_of(battle_stage("H.W", wolf=first_foe), battle_stage("H..W", "gate"), corridor("", "keep"))


def work_off(study, question):
    """As a window does. Returns what was left before each round."""
    left = []
    while (work := study.work(question)).tasks:
        left.append(work.left)
        for task, result in zip(work.tasks.values(), play_each(work.tasks.values()), strict=True):
            study.take(task, result)
    return left


def test_a_stages_figures_are_the_playthroughs_own_and_nothing_after_it_is_played():
    study = Study(story(), range(3))
    question = Question("novice", study.outlook.stages[1])
    figures = study.play(question).stage(question)
    assert study.cache.added == 6
    assert figures == study.campaign("novice").stages["gate"]
    assert figures.visits == [it.visit_to("gate") for it in play_through(story(), "novice", range(3))]
    assert work_off(study, Question("novice")) == [3]


def test_another_build_spends_again_the_points_that_each_playthrough_brought():
    study = Study(story(), range(2))
    question = Question("average", study.outlook.stages[1], "def")
    visits = study.play(question).stage(question).visits
    assert [(it.seed, it.departure.sheet("hero").allocation["def"]) for it in visits] == [(0, 3), (1, 3)]


def test_progress_starts_at_nothing():
    study = Study(story(), range(20))
    _duel, gate, keep = study.outlook.stages
    for question in (Question("novice", keep), Question("novice", gate), Question("novice", gate, "hp")):
        work = study.work(question)
        assert work.left == work.total > 0


def test_an_estimate_stands_in_until_a_playthrough_arrives():
    study = Study(story(), range(2))
    question = Question("average", study.outlook.stages[1])
    assert study.stage(question) is None
    for task in study.work(question).tasks.values():
        study.take(task, task())
    assert study.stage(question).estimated
    work_off(study, question)
    assert not study.stage(question).estimated


def test_a_stage_that_nobody_reaches_is_played_with_the_estimated_party():
    study = Study(story(DEADLY), range(2))
    question = Question("average", study.outlook.stages[2])
    figures = study.play(question).stage(question)
    assert (figures.estimated, figures.runs, list(study.campaign("average").stages)) == (True, 2, ["duel"])


def test_a_map_that_cannot_be_played_is_refused_and_the_work_ends():
    study = Study(outlook_of(battle_stage("..W"), corridor("")), range(2))
    work_off(study, Question("average"))
    assert [stage.id for stage, _error in study.refusals.values()] == ["duel"]


def test_an_outlook_keeps_the_casts_that_a_change_cannot_reach():
    before = story()
    casts = before.casts

    def changed(key, value):
        return before.with_balance(before.balance.with_value(key, value)).after(before)

    assert changed(("progression", "base"), 7).casts[1] is casts[1]
    assert changed(("units", "wolf", "level"), 4).casts[2] is casts[2]
    assert changed(("pickups", "potion", "heal"), 9).casts[2] is not casts[2]
    assert changed(("progression", "base"), 7).balance.progression.base == 7
    assert changed(("units", "wolf", "level"), 4).casts[1].foe_levels == (4,) != casts[1].foe_levels
