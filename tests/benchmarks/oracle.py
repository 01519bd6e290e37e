"""`make oracle`: too slow for the suite and for `make bench`, at several seconds of one core for each map."""

from collections import Counter
from functools import partial

from common.analysis.routes.survey import survey
from editor.workers import run_all, usual_worker_count
from tests.support.every_play import judge
from tests.support.exhaustive import cells_stood_on, found_cells, ledges, random_picture
from tests.support.maps import platform_level, shipped_balance
from tests.support.random_edits import compare_through_edits
from tests.support.random_stages import floors_stood_on, random_stage, runs_of

RANDOM_MAPS = 300
RANDOM_STAGES = 96
LOCKED_LEVELS = 200
EDITED_MAPS = 200


def test_the_finder_against_the_exhaustive_search(report):
    levels = [platform_level(random_picture(seed)) for seed in range(RANDOM_MAPS)]
    oracle = run_all(
        [partial(cells_stood_on, level, shipped_balance()) for level in levels], usual_worker_count()
    )
    possible = found = 0
    for level, cells in zip(levels, oracle, strict=True):
        reach = survey(level, shipped_balance())
        assert bool(reach.route) != bool(reach.missed)  # A route is only given once it has been replayed.
        possible += len(ledges(cells))
        found += len(ledges(cells) & found_cells(reach))
    detail = f"{found} of {possible} on {RANDOM_MAPS} maps"
    report("Ledges found, of an exhaustive search's", 100 * found / possible, "%", at_least=99, detail=detail)


def test_the_finder_among_every_terrain_and_device(report):
    levels = [random_stage(seed) for seed in range(RANDOM_STAGES)]
    oracle = run_all([partial(floors_stood_on, it, shipped_balance()) for it in levels], usual_worker_count())
    possible = found = 0
    for level, cells in zip(levels, oracle, strict=True):
        reach = survey(level, shipped_balance())
        assert not reach.replay_failed
        possible += len(runs_of(cells))
        found += sum(bool(run & found_cells(reach)) for run in runs_of(cells))
    detail = f"{found} of {possible} on {RANDOM_STAGES} maps"
    report("The same among terrain and devices", 100 * found / possible, "%", at_least=99, detail=detail)


def test_searching_again_against_a_fresh_search(report):
    tasks = [partial(compare_through_edits, seed, edits=2 if seed < 20 else 1) for seed in range(EDITED_MAPS)]
    tally = sum(run_all(tasks, usual_worker_count()), Counter())
    wrong = tally["differs"] + tally["false_proof"] + tally["missed_by_fresh"]
    report("Edits after which the two differ", wrong, "", at_most=0, detail=str(dict(tally)))
    assert not wrong


def test_soft_locks_against_every_play(report):
    judged = list(run_all([partial(judge, seed) for seed in range(LOCKED_LEVELS)], usual_worker_count()))
    real = sum(len(it.every_play.locks) for it in judged)
    found = sum(len(it.every_play.locks & it.finder.locks) for it in judged)
    warnings, false = sum(it.warnings for it in judged), sum(it.false_warnings for it in judged)
    detail = f"{found} of {real} on {LOCKED_LEVELS} levels; {false} of {warnings} warnings false"
    report("Soft locks found, of an exhaustive search's", 100 * found / real, "%", at_least=99, detail=detail)
    assert [seed for seed, it in enumerate(judged) if it.is_false_proof] == []
    assert [seed for seed, it in enumerate(judged) if it.every_play.can_be_won > it.finder.can_be_won] == []
    assert [seed for seed, it in enumerate(judged) if it.false_warnings] == []
    assert found >= 0.99 * real
