"""Which number of the table each property of a placed object overrides."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from common.balance.scaling import Key

_IN_BATTLES = {
    **{name: name for name in ("level", "atk", "def", "mp", "spd", "move", "weapon", "armor")},
    "hp": "battle_hp",
    "habilidades": "abilities",
}


@lru_cache(256)
def of_unit(kind: str, *, in_battle: bool) -> Mapping[str, Key]:
    columns = _IN_BATTLES if in_battle else {"level": "level", "hp": "hp"}
    return {name: ("units", kind, column) for name, column in columns.items()}


def of_device(section: str, kind: str, names: Iterable[str]) -> Mapping[str, Key]:
    return {name: (section, kind, name) for name in names}
