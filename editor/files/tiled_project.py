"""The Tiled project file, which teaches Tiled the game's classes and their properties.

`make tiled` brings the checkout's own into step.
"""

import json
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, get_args

from common.balance import NO_ITEM, Balance, UnitRow
from common.balance.difficulties import NORMAL
from common.errors import InputError
from common.files import read_json
from common.platformer.device_row import DeviceRow
from common.project import Project
from common.tables import Table, columns
from common.tactics.briefing import BattleMapProperties
from common.tactics.objectives import OBJECTIVES
from common.vocabulary import (
    GOAL,
    MARKERS,
    MODES,
    NO_TERRAIN,
    SOLID,
    SWITCHED_OFF,
    TERRAIN,
    BattleProperties,
    EnemyProperties,
    Role,
    Stance,
    Team,
)
from editor.files.transaction import write_file

_Type = dict[str, Any]

_MOST_FLAGS = 31  # Tiled holds the ticks in one 32-bit number.
_ENUMS = {
    "habilidades": "Abilities",
    "team": "Team",
    "weapon": "Item",
    "armor": "Item",
    "role": "Role",
    "stance": "Stance",
    "objective": "Objective",
    "reward": "Reward",
}
_REFERENCE_ENUMS = {"pickup": "Pickup", "unit": "Unit", "difficulty": "Difficulty"}
_FIXTURE, _ALLY, _ENEMY = "#fff0b955", "#ff6fd08c", "#ffff7480"


def tiled_project_file(project: Project) -> Path:
    return project.levels / "moonspire.tiled-project"


def tiled_project_update(project: Project, balance: Balance) -> dict[Path, bytes]:
    """The file to write, unless it is in step. The designer's own types and settings stay in it."""
    file = tiled_project_file(project)
    try:
        stored: dict[str, object] = (
            read_json(file) if file.exists() else {"folders": [".", "../assets/tiles"]}
        )
    except InputError:
        return {}  # Perhaps in the middle of a merge, and not ours to throw away.
    listed = stored.get("propertyTypes")
    old = (
        {str(it.get("name")): it for it in listed if isinstance(it, dict)} if isinstance(listed, list) else {}
    )
    taken = {it["id"] for it in old.values() if isinstance(it.get("id"), int)}
    spare_ids = (number for number in count(1) if number not in taken)
    types = {name: it for name, it in old.items() if not _is_from_a_row(it)}
    ours = _types(balance)
    # A project may have had a `terrain` of its own before the word meant anything to the game.
    unusable = {it["name"] for it in ours if _is_designers(old.get(it["name"]), it)}
    plain = unusable | {
        it["name"] for it in ours if it.get("valuesAsFlags") and len(it["values"]) > _MOST_FLAGS
    }
    for made in (it for it in ours if it["name"] not in unusable):
        for member in (it for it in _members_of(made) if it.get("propertyType") in plain):
            del member["propertyType"]
        types[made["name"]] = _merged(made, old.get(made["name"]) or {"id": next(spare_ids)})
    if types == old:
        return {}
    stored["propertyTypes"] = [types[name] for name in sorted(types)]
    return {file: json.dumps(stored, indent=4, sort_keys=True, ensure_ascii=False).encode() + b"\n"}


def keep_in_step(project: Project, balance: Balance) -> None:
    for file, data in tiled_project_update(project, balance).items():
        write_file(file, data)


def _types(balance: Balance) -> list[_Type]:
    enums = [
        _enum("Abilities", [*balance.abilities], flags=True),
        _enum("Difficulty", [*dict.fromkeys(["", SWITCHED_OFF, NORMAL, *balance.difficulties])]),
        _enum("Item", [NO_ITEM, *balance.items]),
        _enum("Mode", [*MODES]),
        _enum("Objective", [*OBJECTIVES]),
        _enum("Reward", [*balance.items], flags=True),
        _enum("Pickup", ["", SWITCHED_OFF, *balance.pickup_classes]),
        _enum("Role", ["", *get_args(Role)]),
        _enum("Stance", [*get_args(Stance)]),
        _enum("Team", [*get_args(Team)]),
        _enum("Unit", ["", *(name for name, row in balance.units.items() if row.platform)]),
        _enum(TERRAIN, [NO_TERRAIN, *balance.terrain]),
    ]
    fixtures = [_class(name, _FIXTURE, []) for name in MARKERS]
    fixtures += [_class(name, _FIXTURE, _device_members(row)) for name, row in balance.device_rows.items()]
    fixtures += [] if GOAL in balance.classes else [_class(GOAL, _FIXTURE, [])]
    units = [
        _class(name, _ALLY if row.party else _ENEMY, _unit_members(row, balance))
        for name, row in balance.units.items()
    ]
    briefing = _members(BattleMapProperties, BattleMapProperties().model_dump() | {"reward": ""})
    return [*enums, *fixtures, *units, _class("Battle", _FIXTURE, briefing) | {"useAs": ["map"]}]


def _device_members(row: DeviceRow) -> list[_Type]:
    return [it for it in _members(type(row), row.model_dump(by_alias=True)) if it["name"] in row.object_keys]


def _unit_members(row: UnitRow, balance: Balance) -> list[_Type]:
    values = row.model_dump(by_alias=True) | {
        # In the order in which Tiled would write them back, or each program would undo the other's file.
        "habilidades": ",".join(name for name in balance.abilities if name in row.abilities),
        "team": "ally" if row.party else "enemy",
        "role": "",
        "round": 1,
        "stance": "charge",
    }
    members = _members(BattleProperties, values) + (_members(EnemyProperties, values) if row.platform else [])
    return list({member["name"]: member for member in members}.values())


def _members(table: type[Table], values: Mapping[str, object]) -> list[_Type]:
    """Tiled has no empty number, so one that is unset is text, which the game reads just as well."""
    kinds: dict[type, str] = {bool: "bool", int: "int", float: "float", str: "string"}
    members = []
    for key, (column, info) in columns(table).items():
        value = "" if values.get(key) is None else values[key]
        value = float(value) if info.annotation is float and isinstance(value, int) else value
        if type(value) in kinds:  # Nor has it lists.
            enum = _ENUMS.get(key) or _REFERENCE_ENUMS.get(column.refers_to or "")
            members.append({"name": key, "type": kinds[type(value)], "value": value})
            members[-1] |= {"propertyType": enum} if enum else {}
    return members


def _enum(name: str, values: list[str], flags: bool = False) -> _Type:
    return {"type": "enum", "name": name, "storageType": "string", "values": values, "valuesAsFlags": flags}


def _class(name: str, colour: str, members: list[_Type]) -> _Type:
    return {"type": "class", "name": name, "color": colour, "useAs": ["object", "tile"], "members": members}


def _merged(made: _Type, old: _Type) -> _Type:
    """Ours, with the id, the colour and any further members that it has in Tiled."""
    merged = old | made | {key: old[key] for key in ("color",) if key in old}
    if "members" in made:
        members = {str(it.get("name")): it for it in (*_members_of(old), *made["members"])}
        merged["members"] = [members[name] for name in sorted(members)]
    return merged


def _is_from_a_row(stored: _Type) -> bool:
    """Whether it was made here from a row, which may have been renamed or deleted since."""
    names = {str(member.get("name")) for member in _members_of(stored)}
    return {"habilidades", "team"} <= names or (
        stored.get("color") == _FIXTURE and {"sprite", "sound"} <= names
    )


def _is_designers(stored: _Type | None, made: _Type) -> bool:
    """Whether a type of the designer's has the name of one of ours. Our enums keep their first value."""
    if stored is None or stored.get("type", "enum") != made["type"]:
        return stored is not None
    is_list = made["type"] == "enum" and not made["valuesAsFlags"] and isinstance(stored.get("values"), list)
    marks = (NO_TERRAIN, SOLID) if made["name"] == TERRAIN else made.get("values", [])[:1]
    return is_list and any(it not in stored["values"] for it in marks)


def _members_of(stored: _Type) -> list[_Type]:
    members = stored.get("members")
    return [it for it in members if isinstance(it, dict)] if isinstance(members, list) else []


if __name__ == "__main__":
    keep_in_step(Project.bundled(), Balance.load(Project.bundled().balance_file))
