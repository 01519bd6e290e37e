"""The Tiled project file, which teaches Tiled the game's classes and their properties.

`make tiled` brings the checkout's own into step.
"""

import json
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import Any, get_args

from common.balance import NO_ITEM, Balance, UnitRow
from common.errors import InputError
from common.files import read_json
from common.project import Project
from common.tables import Table, columns
from common.vocabulary import (
    FIXED_CLASSES,
    GOAL,
    MODES,
    SIGN,
    BattleProperties,
    EnemyProperties,
    Role,
    SignProperties,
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
}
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
    types = {name: it for name, it in old.items() if not _is_unit(it)}
    for made in _types(balance):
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
        _enum("Item", [NO_ITEM, *balance.items]),
        _enum("Mode", [*MODES]),
        _enum("Role", ["", *get_args(Role)]),
        _enum("Stance", [*get_args(Stance)]),
        _enum("Team", [*get_args(Team)]),
    ]
    sign = _members(SignProperties, {"text": "", "text_es": ""})
    fixtures = [_class(name, _FIXTURE, sign if name == SIGN else []) for name in FIXED_CLASSES]
    fixtures += [] if GOAL in balance.classes else [_class(GOAL, _FIXTURE, [])]
    units = [
        _class(name, _ALLY if row.party else _ENEMY, _unit_members(row, balance))
        for name, row in balance.units.items()
    ]
    if len(balance.abilities) > _MOST_FLAGS:
        for member in (it for unit in units for it in unit["members"] if it["name"] == "habilidades"):
            del member["propertyType"]
    return [*enums, *fixtures, *units]


def _unit_members(row: UnitRow, balance: Balance) -> list[_Type]:
    values = row.model_dump(by_alias=True) | {
        # In the order in which Tiled would write them back, or each program would undo the other's file.
        "habilidades": ",".join(name for name in balance.abilities if name in row.abilities),
        "team": "ally" if row.party else "enemy",
        "role": "",
        "round": 1,
        "stance": "charge",
        "patrol_left": 0.0,
        "patrol_right": 0.0,
    }
    members = _members(BattleProperties, values) + (_members(EnemyProperties, values) if row.platform else [])
    return list({member["name"]: member for member in members}.values())


def _members(table: type[Table], values: Mapping[str, object]) -> list[_Type]:
    kinds: dict[type, str] = {int: "int", float: "float", str: "string"}
    return [
        {"name": key, "type": kinds[type(values[key])], "value": values[key]}
        | ({"propertyType": _ENUMS[key]} if key in _ENUMS else {})
        for key in columns(table)
    ]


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


def _is_unit(stored: _Type) -> bool:
    """Whether it was made here from a row, which may have been renamed or deleted since."""
    return {"habilidades", "team"} <= {str(member.get("name")) for member in _members_of(stored)}


def _members_of(stored: _Type) -> list[_Type]:
    members = stored.get("members")
    return [it for it in members if isinstance(it, dict)] if isinstance(members, list) else []


if __name__ == "__main__":
    keep_in_step(Project.bundled(), Balance.load(Project.bundled().balance_file))
