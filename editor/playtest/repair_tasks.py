"""The search for a repair, as a worker runs it. It has no Qt."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from common.analysis.repair.flaws import Flaw
from common.analysis.repair.search import Repair, repairs
from common.analysis.routes.forgiving_way import forgiving_way
from common.analysis.routes.survey import Reach
from common.balance import Balance
from common.level import Level
from common.tmx import TmxMap


class MapCopy(NamedTuple):
    """A map as it stands in the editor, for a worker to try edits on."""

    path: Path
    data: bytes
    edited_tilesets: Mapping[Path, bytes]
    project_tilesets: Sequence[Path]

    def read(self) -> TmxMap:
        tmx = TmxMap.parse(self.data, self.path)
        tmx.reread_links(lambda stored, path: self.edited_tilesets.get(path.resolve(), stored))
        return tmx


def next_repair(
    copy: MapCopy, balance: Balance, reach: Reach, flaw: Flaw, kinds_found: Collection[str]
) -> Repair | None:
    return next(repairs(copy.read(), balance, reach, flaw, copy.project_tilesets, but=kinds_found), None)


def leaves_tight_jump(copy: MapCopy, balance: Balance, repair: Repair) -> bool:
    """Whether Problems would warn of one in the mended map."""
    repair.apply(tmx := copy.read())
    way = forgiving_way(Level.of(tmx), balance)
    return bool(way and way.tight_jumps)
