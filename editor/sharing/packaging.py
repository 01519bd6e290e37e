"""From a project to the finished folder."""

import re
import shutil
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from unicodedata import normalize

from common.analysis.checks import check_project
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.problems import Severity
from common.project import Project
from common.text import Message, msg
from editor.files.new_folder import check_vacant, filling
from editor.problems.art import ArtCheck
from editor.sharing.freezing import CONTENTS, freeze, require_pyinstaller
from editor.sharing.notices import notices
from editor.sharing.standalone_copy import gather
from editor.sharing.trial_run import try_out

Report = Callable[[Message, int], None]
"""Takes the current step and the percentage done. An exception from it cancels the export."""


def check_ready(project: Project, folder: Path) -> None:
    """The refusals that take no time."""
    require_pyinstaller()
    check_vacant(folder)
    if any(folder.resolve().is_relative_to(part) for part in (project.levels, project.assets)):
        raise InputError(folder, msg("is among the project's own files. Choose another folder"))


def package(project: Project, folder: Path, report: Report) -> Path:
    """Returns the program to run. After any exception, `folder` is as it was."""
    check_ready(project, folder)
    report(msg("Checking the project"), 0)
    _refuse_errors(project)
    report(msg("Gathering levels and art"), 10)
    name = program_name(project)
    program = f"{name}.exe" if sys.platform == "win32" else name
    # What is kept is made within the folder, to have its permissions. Temporary folders are private.
    with (
        filling(folder) as draft,
        TemporaryDirectory(prefix="moonspire-", ignore_cleanup_errors=True) as temp,
    ):
        work, scratch = draft.absolute() / ".work", Path(temp)
        copy = gather(project, work / "project")
        built = freeze(
            name,
            copy.asset("ui/icon.png"),
            work / "built",
            scratch,
            lambda share: report(msg("Building the program"), 15 + round(75 * share)),
        )
        (built / "LICENCES.txt").write_text(notices(built), "utf-8")
        (built / CONTENTS / "common").mkdir(exist_ok=True)
        copy = Project(copy.root.rename(built / CONTENTS / "common" / "_bundled"))  # As `Project.bundled`.
        if map_file := _first_map(copy):
            try_out(built / program, map_file, scratch, lambda: report(msg("Trying the game"), 92))
        for part in list(built.iterdir()):
            part.rename(draft / part.name)
        shutil.rmtree(work)
        report(msg("Done"), 100)
    return folder / program


def _first_map(project: Project) -> Path | None:
    campaign = CampaignTable.load(project.campaign_file)
    staged = (campaign.stages[stage].map for mode in campaign.modes.values() for stage in mode.stages)
    return next(chain((project.levels / name for name in staged), project.maps()), None)


def how_to_share(program: Path) -> Message:
    return msg(
        "The game is in {folder}\nShare the whole folder. To play, run {name}",
        folder=program.parent,
        name=program.name,
    )


def _refuse_errors(project: Project) -> None:
    problems = check_project(project, ArtCheck(project))
    errors = [problem for problem in problems if problem.severity >= Severity.ERROR]
    if errors:
        first = errors[0]
        cause = msg(
            "{cause}\nA project with errors is not exported. Errors to mend: {count}",
            cause=first.cause,
            count=len(errors),
        )
        raise InputError(first.file, cause, first.place)


def program_name(project: Project) -> str:
    """The project's name, as one word that needs no quoting."""
    words = [] if project.is_bundled else re.findall(r"[^\W_]+", normalize("NFC", project.root.name))
    return "-".join(words) or "Moonspire"
