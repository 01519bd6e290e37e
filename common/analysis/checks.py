"""Every problem of a map or a project, for the Problems panel and `moonspire-editor check`."""

from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Protocol

from common.analysis.loose_ids import empty_images, repeated_ids, unknown_tiles
from common.analysis.predictions.stalemates import stalemates
from common.analysis.reachability import reach_problems
from common.analysis.spelling import near_misses
from common.balance import Balance
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Level
from common.platformer.layout import Layout
from common.problems import Problem, Severity
from common.project import Project
from common.tables import TableError
from common.tactics.roster import Roster
from common.text import msg, verbatim
from common.tmx import TmxMap


class Art(Protocol):
    """Finds what is wrong with pictures, which only the game can decode."""

    def map_faults(self, tmx: TmxMap) -> Iterable[InputError]: ...

    def sheet_sizes(self, tmx: TmxMap) -> Mapping[int, int]:
        """How many tiles each sheet's image really holds, by its tileset's first id."""

    def sprite_fault(self, sprite: str) -> InputError | None: ...


def check_project(project: Project, art: Art) -> list[Problem]:
    """The project as it is on disk."""
    balance, problems = _read_balance(project, art)
    paths = [path.resolve() for path in project.maps()]
    try:
        campaign = CampaignTable.load(project.campaign_file)
    except InputError as error:
        problems.append(fatal(error))
    else:
        problems += campaign_problems(campaign, project)
        paths += filter(
            Path.is_file, ((project.levels / row.map).resolve() for row in campaign.stages.values())
        )
    for path in dict.fromkeys(paths):
        try:
            tmx = TmxMap.load(path)
        except InputError as error:
            problems.append(fatal(error))
        else:
            problems += _with_reach(tmx, balance, art)
    return problems


def check_map(path: Path, project: Project, art: Art) -> list[Problem]:
    """One map on disk, and the table that it needs. Raises `InputError` if the map cannot be read at all."""
    tmx = TmxMap.load(path)
    balance, problems = _read_balance(project, art)
    return problems + _with_reach(tmx, balance, art)


def map_problems(tmx: TmxMap, level: Level, balance: Balance | None, art: Art) -> list[Problem]:
    """The worst first. With no table to go by, only its files can be checked."""
    problems = [_in_map(tmx, fault) for fault in (*tmx.problems(), *art.map_faults(tmx))]
    if not problems:  # The tiles of a missing tileset are all unknown.
        problems += unknown_tiles(tmx, art.sheet_sizes(tmx))
    problems += repeated_ids(tmx)
    problems += empty_images(tmx)
    if balance:
        problems += stage_problems(level, balance)
        problems += stalemates(level, balance)
        problems += near_misses(tmx, level, balance)
    return sorted(dict.fromkeys(problems), key=lambda problem: -problem.severity)


def stage_problems(level: Level, balance: Balance) -> tuple[Problem, ...]:
    if level.mode == "battle":
        return Roster.of(level, balance).problems
    return Layout.of(level, balance).problems


def balance_problems(balance: Balance, project: Project, art: Art) -> list[Problem]:
    faults = {name: art.sprite_fault(row.sprite) for name, row in balance.units.items()}
    return [
        fatal(
            TableError(project.balance_file, fault.cause, ("units", name, "sprite"))
            if _is_folder(fault)
            else fault
        )
        for name, fault in faults.items()
        if fault
    ]


def campaign_problems(
    campaign: CampaignTable, project: Project, unsaved: Collection[Path] = ()
) -> list[Problem]:
    """`unsaved` are maps that are not on disk yet, and are not missing."""
    present = {
        ("stages", name, "map")
        for name, row in campaign.stages.items()
        if project.levels / row.map in unsaved
    }
    return [fatal(error) for error in campaign.missing_files(project) if error.key not in present]


def fatal(error: InputError) -> Problem:
    return Problem(Severity.FATAL, error.file, error.cause, error.place)


def _with_reach(tmx: TmxMap, balance: Balance | None, art: Art) -> list[Problem]:
    """The editor finds what is out of reach in the background. A command can wait for it."""
    level = Level.of(tmx)
    problems = map_problems(tmx, level, balance, art) + (reach_problems(level, balance) if balance else [])
    return sorted(problems, key=lambda problem: -problem.severity)


def _read_balance(project: Project, art: Art) -> tuple[Balance | None, list[Problem]]:
    try:
        balance = Balance.load(project.balance_file)
    except InputError as error:
        return None, [fatal(error)]
    return balance, balance_problems(balance, project, art)


def _is_folder(fault: InputError) -> bool:
    """A sprite that does not exist is the row's mistake. One that is damaged is its own file's."""
    return fault.file is None or not fault.file.suffix


def _in_map(tmx: TmxMap, fault: InputError) -> Problem:
    """A fault in a tileset or an image is listed under the map that it spoils."""
    if fault.file in (None, tmx.path):
        return Problem(Severity.FATAL, tmx.path, fault.cause, fault.place)
    place = (
        msg("{file}: {place}", file=fault.file, place=fault.place) if fault.place else verbatim(fault.file)
    )
    return Problem(Severity.FATAL, tmx.path, fault.cause, place)
