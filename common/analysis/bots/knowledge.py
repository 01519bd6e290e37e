"""What the bots of this process have learnt of each map. It saves time and changes no result."""

from functools import lru_cache

from common.analysis.bots.errands import Guides
from common.balance import Balance
from common.fingerprints import fingerprint, level_fingerprint, used_values, without_fights
from common.level import Level

_MAPS_KEPT = 8


def guides_for(level: Level, balance: Balance) -> Guides:
    """The same for two tables that differ only in their fights."""
    return _guides(fingerprint(level_fingerprint(level), without_fights(used_values(level, balance))))


def forget_maps() -> None:
    _guides.cache_clear()


@lru_cache(maxsize=_MAPS_KEPT)
def _guides(_ground: bytes) -> Guides:
    return {}
