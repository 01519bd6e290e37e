"""The route finder's two tasks, and what a worker keeps of a map from one to the next. It has no Qt."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from common.analysis.routes.memory import Memory
from common.analysis.routes.rerouting import KeptRoute
from common.balance import Balance
from common.level import Level
from editor.playtest.findings import Findings, find

_MAPS_KEPT = 12


@dataclass(slots=True)
class _Kept:
    memory: Memory = field(default_factory=Memory)
    route: KeptRoute | None = None
    """The last that there was. It outlives an edit that cuts it, since the next may mend it."""


def still_has_route(level: Level, balance: Balance) -> bool:
    """Quick. True is proved, and False leaves it to `search`."""
    kept = _kept_of(level.path)
    route = kept.route and kept.route.through(level, balance)
    kept.route = route or kept.route
    return route is not None


def search(level: Level, balance: Balance) -> Findings:
    kept = _kept_of(level.path)
    findings = find(level, balance, kept.memory)
    if findings.reach and findings.reach.route:
        kept.route = KeptRoute.of(level, balance, findings.reach.route.inputs)
    return findings


@lru_cache(maxsize=_MAPS_KEPT)
def _kept_of(_path: Path) -> _Kept:
    return _Kept()
