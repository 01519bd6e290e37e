"""Which of a project's errors stop an export."""

from pathlib import Path

from common.analysis.checks import check_project
from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Level
from common.problems import Severity
from common.project import Project
from common.tables import TableError
from common.text import msg
from editor.map_links import MapLink, links_of, maps_in_play
from editor.problems.art import ArtCheck


def maps_to_leave_out(project: Project) -> set[Path]:
    """Those that have errors, and that no mode can reach. Any other error is raised."""
    errors = [it for it in check_project(project, ArtCheck(project)) if it.severity >= Severity.ERROR]
    spare = _spare_maps(project) & {it.file for it in errors if it.file}
    if errors := [it for it in errors if it.file not in spare]:
        first = errors[0]
        cause = msg(
            "{cause}\nA project with errors is not exported. Errors to mend: {count}",
            cause=first.cause,
            count=len(errors),
        )
        raise InputError(first.file, cause, first.place)
    return spare


def _spare_maps(project: Project) -> set[Path]:
    try:
        table, balance = CampaignTable.load(project.campaign_file), Balance.load(project.balance_file)
    except InputError:
        return set()

    def links(path: Path) -> list[MapLink]:
        try:
            return list(links_of(Level.load(path), balance))
        except InputError:
            return []

    played = maps_in_play(project, table, links)
    for stage, row in table.stages.items():
        if (path := (project.levels / row.map).resolve()) in played and not path.is_file():
            raise TableError(
                project.campaign_file, msg("no such file: {file}", file=path), ("stages", stage, "map")
            )
    maps = (*project.maps(), *(project.levels / it.map for it in table.stages.values()))
    return {it.resolve() for it in maps}.difference(played)
