"""The project's targets, for the report and its JSON."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import isfinite

from tqdm import tqdm

from common.analysis.predictions.playthroughs.series import play_again
from common.analysis.predictions.targets.assessment import Assessment, Results
from common.analysis.predictions.targets.plan import Plan, Task
from common.analysis.predictions.targets.subjects import subjects_of
from common.errors import InputError
from common.target_table import TargetTable
from editor.balance import played_wording
from editor.balance.report.predictions import Predictions
from editor.balance.report.text_table import Lines, table
from editor.balance.target_wording import reading_text, reasons, target_name, verdict_text, wanted_text
from editor.workers import run_all
from game.language import _


def check_targets(predictions: Predictions, seeds: range, jobs: int) -> None:
    """Each has its own mode, skill and difficulty. A report of one map leaves them out.

    With no seeds, only those that need no play are measured.
    """
    project = predictions.location.project
    try:
        targets = () if predictions.location.map else TargetTable.of(project).targets
    except InputError as error:
        predictions.left_out.append(error)
        return
    if targets:
        subjects = subjects_of(targets, predictions.balance.plain, predictions.campaign, project)
        assessment = Assessment(subjects, seeds or range(1), _already_played(predictions))
        if seeds:
            Plan([assessment]).run(partial(_run, jobs))
        predictions.targets = list(zip(targets, assessment.readings, strict=True))


def target_data(predictions: Predictions) -> dict[str, object]:
    listed = [
        {
            "target": target.model_dump(mode="json", exclude_unset=True),
            "verdict": it.verdict(target),
            "value": None if it.value is None else float(it.value),
            "interval": [float(it.low), float(it.high)] if isfinite(it.high) else None,
            "runs": it.runs,
            "reasons": reasons(target, it),
        }
        for target, it in predictions.targets
    ]
    return {"targets": listed} if listed else {}


def target_lines(predictions: Predictions) -> Lines:
    if not predictions.targets:
        return
    rows = [
        (target_name(row, predictions.campaign, predictions.balance), row, it)
        for row, it in predictions.targets
    ]
    yield _("Targets")
    yield from table(
        [_("Wanted"), _("Figure"), _("Runs"), _("State")],
        (
            (name, [wanted_text(row), reading_text(row, it), str(it.runs or ""), verdict_text(row, it)])
            for name, row, it in rows
        ),
    )
    yield from (f"! {name}: {reason}" for name, row, it in rows for reason in reasons(row, it))
    if all(it.is_final for _name, _row, it in rows):
        yield played_wording.caveat()
    else:
        yield _("Add --playthroughs N to measure those that need play.")


def _already_played(predictions: Predictions) -> Results:
    results = Results()
    for stage in predictions.played.every_stage:
        visits = [it for each in predictions.playthroughs for name, it in each.visits if name == stage.id]
        tasks = play_again(predictions.played, stage, visits, predictions.skill)
        for task, visit in zip(tasks, visits, strict=True):
            results.visits.add(task.key, visit)
    return results


def _run(jobs: int, tasks: Sequence[Task]) -> Iterator[object]:
    return iter(tqdm(run_all(tasks, jobs), total=len(tasks), leave=False, disable=None))
