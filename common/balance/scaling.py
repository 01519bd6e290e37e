"""Which numbers a difficulty's lines mean, and what becomes of them.

However many rows are in force, and in whatever order, a number is replaced, then multiplied, then added to,
and only then rounded and kept within its column's range.
"""

import math
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self, get_args

from common.balance.difficulties import ChangeLine
from common.tables import RuleError, Table, columns
from common.text import msg, unknown_name

Key = tuple[str, ...]
EVERY_ROW, FOES, PARTY = "*", "foes", "party"
# To scale a unit's number is to scale it at every level and, for HP, in both kinds of stage.
_GROWS = {
    "hp": ("hp", "battle_hp"),
    **{name: (name,) for name in ("battle_hp", "atk", "def", "mp", "spd")},
}


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    whole: bool
    times: float = 1
    add: float = 0

    def of(self, value: float) -> float:
        exact = round(min(max(value * self.times + self.add, self.low), self.high), 9)
        return math.floor(exact + 0.5) if self.whole else exact

    def then(self, times: float, add: float) -> Self:
        return replace(self, times=min(self.times * times, 1e100), add=self.add + add)


def numbers_of(line: ChangeLine, table: Table) -> dict[Key, Scale]:
    """Those that the line means, each still unscaled. Raises `RuleError` if it can mean none."""
    rows, rest = _rows_of(line.path, table)
    found: dict[Key, Scale] = {}
    faults = []
    for row in rows:
        try:
            found[*row, *rest] = _number_at(table, (*row, *rest))
        except RuleError as error:
            faults.append(error)
    if faults and not found:
        raise faults[0]
    for scale in found.values() if line.to is not None else ():
        if line.to is not None and scale.of(line.to) != round(line.to, 9):
            cause = msg(
                "must be from {low:g} to {high:g}, not {value:g}",
                low=scale.low,
                high=scale.high,
                value=line.to,
            )
            if scale.low <= line.to <= scale.high:
                cause = msg('must be a whole number, not "{value}"', value=line.to)
            raise RuleError(cause, "to")
    return found


def check_line(line: ChangeLine, table: Table) -> None:
    """As `numbers_of`, but it stops at the first number if no value is set. Each move of a slider asks."""
    rows, rest = _rows_of(line.path, table)
    for row in rows if line.to is None else ():
        with suppress(RuleError):
            _number_at(table, (*row, *rest))
            return
    numbers_of(line, table)


def applied(lines: Iterable[ChangeLine], table: Table) -> tuple[dict[str, Any], dict[Key, Scale]]:
    """The table's data with the lines in it, and the scales that objects' own values have yet to take."""
    data = table.model_dump(by_alias=True)
    scales: dict[Key, Scale] = {}
    for line in lines:
        for key, unscaled in numbers_of(line, table).items():
            if line.to is not None:
                _holder(data, key)[key[-1]] = unscaled.of(line.to)
            for each, add in _with_followers(key, line.add) if (line.times, line.add) != (1, 0) else ():
                scales[each] = (scales.get(each) or _number_at(table, each)).then(line.times, add)
    for key in (it for it in scales if it[0] == "units" and it[-1] == "battle_hp"):
        if (holder := _holder(data, key))["battle_hp"] is None:
            holder["battle_hp"] = holder["hp"]
    for key, scale in scales.items():
        if (value := _holder(data, key)[key[-1]]) is not None:
            _holder(data, key)[key[-1]] = scale.of(value)
    return data, scales


def _with_followers(key: Key, add: float) -> Iterator[tuple[Key, float]]:
    yield key, add
    if key[0] == "units" and len(key) == 3:
        yield from (((*key[:2], "growth", it), 0) for it in _GROWS.get(key[2], ()))
        if key[2] == "hp":
            yield (*key[:2], "battle_hp"), add


def _rows_of(path: Key, table: Any) -> tuple[list[Key], Key]:
    """Where the path's first words lead, and the rest of it."""
    if path[0] in (FOES, PARTY):
        party = [name for name, row in table.units.items() if row.party]
        known = (it for name in party for it in (*table.units[name].abilities, *table.units[name].learns))
        helpers = {row.summons for it in known if (row := table.abilities[it]).effect == "summon"}
        foes = [
            name
            for name, row in table.units.items()
            if not row.party and (row.platform or name not in helpers)
        ]
        return [("units", name) for name in (party if path[0] == PARTY else foes)], path[1:]
    if path[1:2] == (EVERY_ROW,) and isinstance(rows := _parts(table).get(path[0]), Mapping):
        return [(path[0], name) for name in rows], path[2:]
    return [()], path


def _number_at(table: Table, key: Key) -> Scale:
    holder: object = table
    for depth, part in enumerate(key):
        parts = _parts(holder)
        known = [it for it in parts if depth or it not in ("version", "difficulties")]
        if part not in known:
            raise RuleError(unknown_name(msg("key"), part, [*known, *(FOES, PARTY) * (not depth)]), "key")
        if depth == len(key) - 1 and isinstance(holder, Table) and part in _numbers(type(holder)):
            return _numbers(type(holder))[part]
        holder = parts[part]
    raise RuleError(msg('"{key}" is not a number of the table', key=".".join(key)), "key")


def _parts(holder: object) -> Mapping[str, object]:
    if isinstance(holder, Table):
        return {key: getattr(holder, name) for key, name in _fields(type(holder)).items()}
    if isinstance(holder, tuple):
        return {str(at): it for at, it in enumerate(holder)}
    return holder if isinstance(holder, Mapping) else {}


@cache
def _fields(row: type[Table]) -> Mapping[str, str]:
    return {it.alias or name: name for name, it in row.model_fields.items() if not it.exclude}


@cache
def _numbers(row: type[Table]) -> Mapping[str, Scale]:
    return {
        key: Scale(it.low, it.high, float not in (info.annotation, *get_args(info.annotation)))
        for key, (it, info) in columns(row).items()
        if it.low is not None and it.high is not None
    }


def _holder(data: Any, key: Key) -> Any:
    for part in key[:-1]:
        data = data[int(part) if isinstance(data, tuple) else part]
    return data


def scaled_columns(own: Table, keys: Mapping[str, Key], scales: Mapping[Key, Scale]) -> dict[str, float]:
    """By field, an object's values once scaled. `keys` says which number of the table each overrides."""
    fields = _fields(type(own))
    return {
        fields[name]: scales[key].of(value)
        for name, key in keys.items()
        if key in scales and (value := getattr(own, fields[name])) is not None
    }
