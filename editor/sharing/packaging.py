"""From a project to the finished folder."""

import shutil
import sys
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from common.campaign_table import CampaignTable
from common.errors import InputError
from common.identity import Identity
from common.project import Project
from common.text import Message, msg
from editor.files.new_folder import check_vacant, filling
from editor.sharing.errors import maps_to_leave_out
from editor.sharing.freezing import CONTENTS, freeze, require_pyinstaller
from editor.sharing.notices import notices
from editor.sharing.own_name import drop_engine_name, program_name
from editor.sharing.standalone_copy import gather
from editor.sharing.trial_run import try_out
from game.language import _
from game.ui.emblems import icon_of

Report = Callable[[Message, int], None]
"""Takes the current step and the percentage done. An exception from it cancels the export."""


@dataclass(frozen=True, slots=True)
class Export:
    program: Path
    left_out: tuple[str, ...]
    """The maps that have errors, and that no mode plays."""


def check_ready(project: Project, folder: Path) -> None:
    """The refusals that take no time."""
    require_pyinstaller()
    check_vacant(folder)
    if any(folder.resolve().is_relative_to(part) for part in (project.levels, project.assets)):
        raise InputError(folder, msg("is among the project's own files. Choose another folder"))


def package(project: Project, folder: Path, report: Report, play_test: bool = False) -> Export:
    """After any exception, `folder` is as it was."""
    check_ready(project, folder)
    report(msg("Checking the project"), 0)
    left_out = maps_to_leave_out(project)
    report(msg("Gathering levels and art"), 10)
    name, identity = program_name(project), Identity.of(project)
    program = f"{name}.exe" if sys.platform == "win32" else name
    # What is kept is made within the folder, to have its permissions. Temporary folders are private.
    with (
        filling(folder) as draft,
        TemporaryDirectory(prefix="export-", ignore_cleanup_errors=True) as temp,
    ):
        work, scratch = draft.absolute() / ".work", Path(temp)
        copy = gather(project, work / "project", left_out)
        if play_test:
            copy.play_test_file.touch()
        pygame.image.save(icon_of(project, identity), scratch / "icon.png")
        if identity.title:
            drop_engine_name(copy)
        built = freeze(
            name,
            scratch / "icon.png",
            work / "built",
            scratch,
            lambda share: report(msg("Building the program"), 15 + round(75 * share)),
        )
        if identity.title:  # Only an untitled game's `--version` reads it.
            for metadata in (built / CONTENTS).glob("moonspire-*-info"):
                shutil.rmtree(metadata)
        (built / "LICENCES.txt").write_text(notices(built), "utf-8")
        (built / CONTENTS / "common").mkdir(exist_ok=True)
        copy = Project(copy.root.rename(built / CONTENTS / "common" / "_bundled"))  # As `Project.bundled`.
        if map_file := _first_map(copy):
            try_out(built / program, map_file, scratch, lambda: report(msg("Trying the game"), 92))
        for part in list(built.iterdir()):
            part.rename(draft / part.name)
        shutil.rmtree(work)
        report(msg("Done"), 100)
    return Export(folder / program, tuple(sorted(map(project.name_of, left_out))))


def _first_map(project: Project) -> Path | None:
    campaign = CampaignTable.load(project.campaign_file)
    staged = (campaign.stages[stage].map for mode in campaign.modes.values() for stage in mode.stages)
    return next(chain((project.levels / name for name in staged), project.maps()), None)


def how_to_share(export: Export) -> str:
    program, names = export.program, ", ".join(export.left_out)
    words = _("The game is in {folder}\nShare the whole folder. To play, run {name}")
    missing = _("Left out, since they have errors and no mode plays them: {maps}").format(maps=names)
    return words.format(folder=program.parent, name=program.name) + (f"\n{missing}" if names else "")
