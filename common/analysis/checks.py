"""Every problem of a map or a project, for the Problems panel and `moonspire-editor check`."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from common.analysis.assets import Art as Art
from common.analysis.assets import Assets
from common.analysis.enemy_checks import enemy_problems
from common.analysis.ignored_classes import likely_spawn, no_spawn_but
from common.analysis.loose_ids import empty_images, repeated_ids, resized_sheets, unknown_tiles
from common.analysis.predictions.stalemates import stalemates
from common.analysis.predictions.targets.subjects import Subject, subjects_of
from common.analysis.reachability import reach_problems
from common.analysis.references import Contents, in_table, on_map
from common.analysis.repeats import first_few, listed_objects
from common.analysis.spelling import near_misses
from common.analysis.terrain_checks import no_terrain
from common.balance import Balance
from common.balance.difficulties import NORMAL
from common.campaign_table import CampaignTable
from common.errors import InputError
from common.level import Level
from common.platformer.layout import Layout
from common.problems import Problem, Severity
from common.project import Project
from common.story import SceneTable, scene_ids
from common.tables import TableError
from common.tactics.roster import Roster
from common.target_table import TargetTable
from common.text import msg, verbatim
from common.tmx import TmxMap


def check_project(project: Project, art: Art) -> list[Problem]:
    """The project as it is on disk."""
    balance, contents, problems = _read_tables(project, art)
    paths = [path.resolve() for path in project.maps()]
    try:
        campaign = CampaignTable.load(project.campaign_file)
    except InputError as error:
        problems.append(fatal(error))
    else:
        problems += campaign_problems(campaign, project, art=art, contents=contents)
        paths += filter(
            Path.is_file, ((project.levels / row.map).resolve() for row in campaign.stages.values())
        )
        problems += _target_problems_on_disk(balance, campaign, project) if balance else []
    problems += scene_problems(project, art)
    for path in dict.fromkeys(paths):
        try:
            tmx = TmxMap.load(path)
        except InputError as error:
            problems.append(fatal(error))
        else:
            problems += _with_reach(tmx, balance, art, contents)
    return problems


def check_map(path: Path, project: Project, art: Art) -> list[Problem]:
    """One map on disk, and the table that it needs. Raises `InputError` if the map cannot be read at all."""
    tmx = TmxMap.load(path)
    balance, contents, problems = _read_tables(project, art)
    if contents.scenes is None:  # Or a trigger whose scene cannot play would pass.
        problems += scene_problems(project, art)
    return problems + _with_reach(tmx, balance, art, contents)


def map_problems(
    tmx: TmxMap, level: Level, balance: Balance | None, art: Art, contents: Contents | None = None
) -> list[Problem]:
    """The worst first. With no table to go by, only its files can be checked."""
    problems = [_in_map(tmx, fault) for fault in (*tmx.problems(), *art.map_faults(tmx))]
    if not problems:  # The tiles of a missing tileset are all unknown.
        problems += unknown_tiles(tmx, art.sheet_sizes(tmx))
    problems += repeated_ids(tmx)
    problems += empty_images(tmx)
    if isinstance(art, Assets):
        problems += resized_sheets(tmx, art.image_sizes(tmx))
        if cause := art.music_fault(tmx):
            problems.append(
                Problem(Severity.WARNING, tmx.path, cause, verbatim("music"), code="missing_music")
            )
    if balance:
        problems += _by_the_table(tmx, level, balance, art, contents)
    return sorted(dict.fromkeys(problems), key=lambda problem: -problem.severity)


def contents_on_disk(project: Project) -> Contents:
    stages = scenes = None
    with suppress(InputError):
        stages = tuple(CampaignTable.load(project.campaign_file).stages)
    with suppress(InputError):
        scenes = scene_ids(project)
    return Contents(project, stages, scenes)


def stage_problems(level: Level, balance: Balance) -> tuple[Problem, ...]:
    if level.mode == "battle":
        return Roster.of(level, balance).problems
    return Layout.of(level, balance).problems


def balance_problems(
    balance: Balance, project: Project, art: Art, contents: Contents | None = None
) -> list[Problem]:
    file = project.balance_file
    problems = [*in_table(balance, file, art, contents), *enemy_problems(balance, file)]
    for name in balance.difficulties:
        try:
            balance.on(name)
        except TableError as error:
            problems.append(fatal(TableError(file, error.cause, error.key)))
    return list(dict.fromkeys(problems))


def campaign_problems(
    campaign: CampaignTable,
    project: Project,
    unsaved: Collection[Path] = (),
    art: Art | None = None,
    contents: Contents | None = None,
) -> list[Problem]:
    """`unsaved` are maps that are not on disk yet, and are not missing."""
    present = {
        ("stages", name, "map")
        for name, row in campaign.stages.items()
        if project.levels / row.map in unsaved
    }
    missing = [fatal(error) for error in campaign.missing_files(project) if error.key not in present]
    return [*missing, *(in_table(campaign, project.campaign_file, art, contents) if art else ())]


def scene_problems(project: Project, art: Art) -> list[Problem]:
    try:
        table = SceneTable.of(project)
    except InputError as error:
        return [fatal(error)]
    return scene_table_problems(table, project, art)


def scene_table_problems(table: SceneTable, project: Project, art: Art) -> list[Problem]:
    return [*map(fatal, table.missing_files(project)), *in_table(table, project.scenes_file, art, None)]


def target_problems(subjects: Iterable[Subject | InputError], project: Project) -> list[Problem]:
    """A map that cannot be read is a problem of its own."""
    return [
        bad_target(TableError(project.targets_file, it.cause, ("targets", str(at))))
        for at, it in enumerate(subjects)
        if isinstance(it, InputError) and not it.file
    ]


def bad_target(error: InputError) -> Problem:
    """Only a warning, since the game never reads that file."""
    return Problem(Severity.WARNING, error.file, error.cause, error.place, code="bad_target")


def _target_problems_on_disk(balance: Balance, campaign: CampaignTable, project: Project) -> list[Problem]:
    try:
        targets = TargetTable.of(project).targets
    except InputError as error:
        return [bad_target(error)]
    return target_problems(subjects_of(targets, balance, campaign, project), project)


def fatal(error: InputError) -> Problem:
    return Problem(Severity.FATAL, error.file, error.cause, error.place, code="bad_file")


def _by_the_table(
    tmx: TmxMap, level: Level, balance: Balance, art: Art, contents: Contents | None
) -> Iterator[Problem]:
    objects = listed_objects(tmx)
    if bare := no_terrain(tmx, level, balance):
        yield bare
    hero = likely_spawn(objects, level, balance)
    for problem in stage_problems(level, balance):
        # What only follows from one of those two mistakes would bury it.
        follows = (bare and problem.code == "no_ground") or (hero and problem.object_id == hero.object.id)
        if hero and problem.code == "no_spawn":
            yield no_spawn_but(tmx, hero)
        elif not follows:
            yield problem
    yield from stalemates(level, balance)
    yield from near_misses(tmx, level, balance, objects)
    yield from first_few(on_map(tmx, objects, balance, art, contents))


def _with_reach(tmx: TmxMap, balance: Balance | None, art: Art, contents: Contents) -> list[Problem]:
    """The editor finds what is out of reach in the background. A command can wait for it."""
    level = Level.of(tmx)
    problems = map_problems(tmx, level, balance, art, contents)
    problems += reach_problems(level, balance) if balance else []
    return sorted(problems, key=lambda problem: -problem.severity)


def _read_tables(project: Project, art: Art) -> tuple[Balance | None, Contents, list[Problem]]:
    """With the problems of the balance table."""
    contents = contents_on_disk(project)
    try:
        balance = Balance.load(project.balance_file)
    except InputError as error:
        return None, contents, [fatal(error)]
    contents = replace(contents, difficulties=(NORMAL, *balance.difficulties))
    return balance, contents, balance_problems(balance, project, art, contents)


def _in_map(tmx: TmxMap, fault: InputError) -> Problem:
    """A fault in a tileset or an image is listed under the map that it spoils."""
    if fault.file in (None, tmx.path):
        return Problem(Severity.FATAL, tmx.path, fault.cause, fault.place, code="bad_file")
    place = (
        msg("{file}: {place}", file=fault.file, place=fault.place) if fault.place else verbatim(fault.file)
    )
    return Problem(Severity.FATAL, tmx.path, fault.cause, place, code="bad_file")
