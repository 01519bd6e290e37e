"""Names on a map that the game does not know, and therefore ignores."""

from collections.abc import Iterator, Sequence

from common.analysis.ignored_classes import ignored_classes
from common.analysis.ignored_properties import of_map_and_layers, of_things
from common.analysis.repeats import Listed, first_few, listed_objects
from common.analysis.terrain_checks import misnamed_layers, misplaced_terrain, unknown_values
from common.balance import Balance
from common.level import Level
from common.problems import Problem
from common.tmx import TmxMap


def near_misses(
    tmx: TmxMap, level: Level, balance: Balance, objects: Sequence[Listed] | None = None
) -> Iterator[Problem]:
    objects = listed_objects(tmx) if objects is None else objects
    for problems in (
        of_map_and_layers(tmx, level.mode),
        misnamed_layers(tmx),
        unknown_values(tmx, objects, balance),
        misplaced_terrain(tmx, objects, balance),
        ignored_classes(tmx, objects, level, balance),
        of_things(tmx, objects, level.mode, balance),
    ):
        yield from first_few(problems)
