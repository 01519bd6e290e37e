"""The text of a version-1 balance table as version 2, with the designer's comments and order."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from common.balance import Balance
from common.balance.migration import MOVED, NEW_SECTIONS, VERSION, upgrade
from common.balance.table import REQUIRED_ROWS
from editor.documents.references import Key
from editor.documents.toml_edits import add_section, cut_comments, put, put_comments

NOTES = {
    "terrain": "Terrain. The property `terrain`, on a tile, an object or a layer, names one of these rows.",
    "devices": "Devices. A row's id is the class of its objects. Their own properties override the row,\n"
    "unless it says `overrides = false`.",
    "pickups": "Pickups. They are classes too.",
    "shots": "Shots. The damage, speed and size of these four are with the enemies that shoot them.",
    "statuses": "Statuses, which abilities leave on those that they hit.",
    "difficulties": "Difficulties. Each line of `changes` sets, multiplies or adds to a number of this file.",
}
"""The comment above each section that version 2 adds."""


def first_key(key: Key, *, shared: bool = False) -> Key:
    """Where version 1 keeps a number. `shared` also finds those that it keeps for several rows at once."""
    found = (old for old, places in MOVED.items() if key in places and (shared or len(places) == 1))
    return next((("things", old) for old in found), key)


def needs_upgrade(keys: Iterable[Key]) -> bool:
    return any(first_key(key)[0] in NEW_SECTIONS for key in keys)


def closed_rows(balance: Balance) -> list[tuple[str, str]]:
    """Those that the migration has kept from reading their objects' properties."""
    return [key for key in REQUIRED_ROWS if not getattr(getattr(balance, key[0])[key[1]], "overrides", True)]


def is_migrated(balance: Balance) -> bool:
    """Whether it comes from version 1 and has yet to take the standard rows. One closed row is a choice."""
    return len(closed_rows(balance)) > 1


@lru_cache(1)
def upgraded(text: str) -> str:
    """`text` must be a valid table of version 1. The new sections go at its end."""
    import tomlkit

    toml = tomlkit.parse(text if text.endswith("\n") else f"{text}\n")
    data: dict[str, Any] = toml.unwrap()
    upgrade(data)
    comments = {places[0]: cut_comments(toml, ("things", old)) for old, places in MOVED.items()}
    for old in MOVED:
        put(toml, ("things", old), None)
    put(toml, ("version",), VERSION)
    for section in (it for it in NEW_SECTIONS if it in data):
        add_section(toml, (section,), data[section], NOTES[section])
    for key, its_own in comments.items():
        put_comments(toml, key, its_own)
    return toml.as_string()
