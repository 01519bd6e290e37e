"""The search for a repair, as a worker runs it. It has no Qt."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from common.analysis.repair.flaws import Flaw
from common.analysis.repair.search import Repair, repairs
from common.analysis.routes.survey import Reach
from common.balance import Balance
from common.tmx import TmxMap


class MapCopy(NamedTuple):
    """A map as it stands in the editor, for a worker to try edits on."""

    path: Path
    data: bytes
    edited_tilesets: Mapping[Path, bytes]
    project_tilesets: Sequence[Path]


def next_repair(
    copy: MapCopy, balance: Balance, reach: Reach, flaw: Flaw, kinds_found: Collection[str]
) -> Repair | None:
    tmx = TmxMap.parse(copy.data, copy.path)
    tmx.reread_links(lambda stored, path: copy.edited_tilesets.get(path.resolve(), stored))
    return next(repairs(tmx, balance, reach, flaw, copy.project_tilesets, but=kinds_found), None)
