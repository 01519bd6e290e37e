"""`moonspire-editor check [PROJECT | MAP] [--json] [--replays DIR]`"""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from common.files import unwritable
from common.problems import Problem, Severity
from common.project import Project
from common.text import N_
from editor.commands import add_location, location_of
from game.language import _, say

ABOUT = N_("list the problems of a project or a map; exit with 1 if any is an error")


def add_arguments(parser: ArgumentParser) -> None:
    add_location(parser)
    parser.add_argument("--json", action="store_true", help=_("print JSON, for other programs"))
    parser.add_argument(
        "--replays",
        type=Path,
        metavar="DIR",
        help=_("write a script that shows each trap and soft lock here"),
    )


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
    scripts = [_script(problem, location.project) for problem in problems]
    files = _write_replays(problems, scripts, options.replays) if options.replays else {}
    if options.json:
        report = {
            "errors": errors,
            "warnings": len(problems) - errors,
            "problems": list(map(_as_json, problems, scripts)),
        }
        print(json.dumps(report, indent=2))
    else:
        for problem in problems:
            kind = _("warning") if problem.severity is Severity.WARNING else _("error")
            print(f"{kind}: {say(replace(problem, file=_nearby(problem.file)).as_error())}")
            if file := files.get(problem):
                print("  " + _("replay: {file}").format(file=file))
        print(f"{_nearby(location.map or location.project.root)}: {summary(problems)}")
    return 1 if errors else 0


def _script(problem: Problem, project: Project) -> str | None:
    from common.analysis.solving import problem_script
    from common.replay import Start

    if not (problem.replay and problem.file):
        return None
    return problem_script(problem, Start(map=project.name_of(problem.file)))


def _write_replays(problems: list[Problem], scripts: list[str | None], folder: Path) -> dict[Problem, Path]:
    from editor.files.transaction import write_file

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from None
    files: dict[Problem, Path] = {}
    for problem, script in zip(problems, scripts, strict=True):
        if script and problem.file:
            files[problem] = folder / f"{problem.file.stem}-{problem.code}-{len(files) + 1}.txt"
            write_file(files[problem], script.encode())
    return files


def _as_json(problem: Problem, script: str | None) -> dict[str, object]:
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
        "replay": script,
    }


def _nearby(path: Path | None) -> Path | None:
    """From the current folder, where it is under it."""
    here = Path.cwd()
    return path.relative_to(here) if path and here in path.parents else path
