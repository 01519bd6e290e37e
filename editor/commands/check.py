"""`moonspire-editor check [PROJECT | MAP] [--json]`"""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from common.problems import Problem, Severity
from common.text import N_
from editor.commands import add_location, location_of
from game.language import _, say

ABOUT = N_("list the problems of a project or a map; exit with 1 if any is an error")


def add_arguments(parser: ArgumentParser) -> None:
    add_location(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON, for other programs"))


def run(options: Namespace) -> int:
    from common.analysis.checks import check_map, check_project
    from editor.problems.art import ArtCheck
    from editor.problems.summary import summary

    location = location_of(options)
    art = ArtCheck(location.project)
    problems = (
        check_map(location.map, location.project, art)
        if location.map
        else check_project(location.project, art)
    )
    errors = sum(problem.severity >= Severity.ERROR for problem in problems)
    if options.json:
        report = {
            "errors": errors,
            "warnings": len(problems) - errors,
            "problems": list(map(_as_json, problems)),
        }
        print(json.dumps(report, indent=2))
    else:
        for problem in problems:
            kind = _("warning") if problem.severity is Severity.WARNING else _("error")
            print(f"{kind}: {say(replace(problem, file=_nearby(problem.file)).as_error())}")
        print(f"{_nearby(location.map or location.project.root)}: {summary(problems)}")
    return 1 if errors else 0


def _as_json(problem: Problem) -> dict[str, object]:
    x, y = problem.position or (None, None)
    return {
        "severity": "warning" if problem.severity is Severity.WARNING else "error",
        "code": problem.code,
        "file": problem.file and str(_nearby(problem.file)),
        "place": problem.place and say(problem.place),
        "message": say(problem.cause),
        "object": problem.object_id,
        "x": x,
        "y": y,
        "fix": problem.fix and say(problem.fix.title),
    }


def _nearby(path: Path | None) -> Path | None:
    """From the current folder, where it is under it."""
    here = Path.cwd()
    return path.relative_to(here) if path and here in path.parents else path
