"""What a stage's play depends on, to tell whether an edit can change it.

A section or a column that is not named here counts for every stage, so a new one cannot be missed.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b
from typing import Any

from common.balance import HERO, Balance
from common.balance.difficulties import NORMAL
from common.balance.migration import MOVED
from common.level import Level
from common.text import name_list
from common.vocabulary import Mode

Dump = Mapping[str, Any]

_FOR_SHOW = {"name", "name_es", "given_name", "given_name_es", "sprite"}
_BATTLE_COLUMNS = {"battle_hp", "atk", "def", "mp", "spd", "move", "weapon", "armor", "abilities", "learns"}
_ASSIST_COLUMNS = {"assist", "assist_mp", "assist_cooldown"}
_FOR_FIGHTS = {"units", "shots", "assists", "progression", "senses"}
_NEVER_PLAYED = {"difficulties", "ranks"}
_UNUSED_SECTIONS: Mapping[Mode, set[str]] = {
    "platform": {*_NEVER_PLAYED, "abilities", "statuses"},
    "battle": {*_NEVER_PLAYED, "movement", "combat", "senses", "things", "devices", "pickups", "shots"},
}
_USED_WHEN_NAMED = "units", "abilities", "statuses", "devices", "shots"


def fingerprint(*parts: object) -> bytes:
    """Of plain values, whose `repr` says all that there is to them."""
    return blake2b(repr(parts).encode(errors="backslashreplace"), digest_size=16).digest()


def level_fingerprint(level: Level) -> bytes:
    marks = level.marks
    layers = [(it.marks, blake2b(it.cells.tobytes()).digest()) for it in marks.layers]
    terrain = level.terrain.tile_size, marks.area, layers, marks.objects
    return fingerprint(level.mode, terrain, level.things, level.lines, level.properties)


def used_values(level: Level, balance: Balance) -> dict[str, object]:
    """The part of the table that the map can bring into play: what it names, what that names, and so on."""
    table = _seen_from(level.mode, balance)
    names = {HERO, *_names_in([(it.kind, it.properties) for it in level.things])}
    if level.mode == "battle":
        names |= {name for name, row in balance.abilities.items() if row.effect == "wait"}
    listed = [section for section in _USED_WHEN_NAMED if section in table]
    names.update(_names_in([values for section, values in table.items() if section not in listed]))
    unread = set(names)
    while unread:
        rows = [table[section].get(name) for section in listed for name in unread]
        unread = set(_names_in(rows)) - names
        names |= unread
    used = {section: {name: it for name, it in table[section].items() if name in names} for section in listed}
    # A difficulty also scales the values that objects have of their own, and may choose the foes' AI.
    in_force = [(it.changes, it.foes) for it in map(balance.difficulties.__getitem__, balance.in_force)]
    only_on = [it for it in (NORMAL, *balance.in_force) if it in names and balance.is_on(it)]
    return {**table, **used, "characters": balance.characters, "in_force": in_force, "only_on": only_on}


def without_fights(values: Dump) -> dict[str, Any]:
    """Of a stage's `used_values`, those that decide where the hero can go.

    Of an enemy that is only what it surely drops, which may be a door's key, and the box in which he gets it.
    """
    return _without(values, _FOR_FIGHTS) | {
        "units": {name: it.get("bounty") for name, it in values["units"].items()}
    }


def _seen_from(mode: Mode, balance: Balance) -> dict[str, Any]:
    """The table without the sections and columns that only the other kind of stage reads."""
    text = balance.model_dump_json(by_alias=True, exclude=_UNUSED_SECTIONS[mode])
    table: dict[str, Any] = json.loads(text, parse_int=float)  # A default of 0 must read like a typed 0.0.
    for section, rows in table.items():
        if section in (*_USED_WHEN_NAMED, "items", "pickups", "terrain"):
            table[section] = {name: _without(row, _FOR_SHOW) for name, row in rows.items()}
    for name, row in table["units"].items():
        platform = balance.units[name].platform
        if mode == "battle":
            table["units"][name] = _without(row, _ASSIST_COLUMNS) | {
                "platform": bool(platform and platform.FLIES)
            }
        else:
            row = table["units"][name] = _without(row, {*_BATTLE_COLUMNS, *_ASSIST_COLUMNS, "loot"})
            row["growth"] = _without(row["growth"], _BATTLE_COLUMNS)
            row["shots"] = [shot for shot, _kind in platform.SHOTS] if platform else []
            sure = [(it.item, it.line) for it in platform.rolls if it.chance == 1] if platform else []
            row["bounty"] = (sure, platform.width, platform.height) if platform and sure else None
    if mode == "platform":
        assistants = map(balance.units.__getitem__, balance.assistants)
        table["assists"] = [(it.assist, it.assist_mp, float(it.assist_cooldown)) for it in assistants]
        table["things"], table["items"] = _without(table["things"], MOVED), dict.fromkeys(table["items"])
    return table


def _without(values: Dump, keys: Iterable[str]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if key not in keys}


def _names_in(value: object) -> Iterator[str]:
    """Every word that might be a row's id."""
    if isinstance(value, str):
        yield from name_list(value)
    elif isinstance(value, Mapping):
        yield from _names_in([*value.values(), *value.get("learns", ())])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _names_in(each)
