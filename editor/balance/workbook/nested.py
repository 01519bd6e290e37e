"""The sheets of rows that are inside others: an enemy's phases, parts and growth, and lines of loot."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from common.balance import Balance
from common.limits import MAX_ATTACKS, MAX_CHANGES, MAX_LOOT_LINES, MAX_PHASES
from common.platformer.behaviours.composed import PhaseRow
from common.tables import Column, RuleError, Table
from common.text import N_, msg
from editor.balance.tables.schema import (
    PLATFORM,
    Nest,
    as_written,
    cell_fields,
    nest_at,
    nested_rows,
    nests_of,
    part_of,
    row_at,
    value_at,
    variants_at,
)
from editor.documents import Key
from editor.forms.fields import Field, Kind

_PHASES = "phases"
_FIRST_LISTED = 2  # Phase 1 is how an enemy starts, which is in its own row.
PHASE = Field("phase", Column(N_("Phase"), N_("1 is how it starts"), 1, MAX_PHASES + 1), Kind.WHOLE)
LINE = Field(
    "line",
    Column(N_("Line"), N_("Its place in the list"), 1, max(MAX_ATTACKS, MAX_CHANGES, MAX_LOOT_LINES)),
    Kind.WHOLE,
)
NO_LINE = "none"
"""As the kind of a line, it takes that line out. A phase that has no attacks is exported as one such."""


class NestedSheet(NamedTuple):
    """Its rows are known by their owner's id, and by a phase and a line where there are several."""

    section: str
    path: Key

    @property
    def nest(self) -> Nest:
        nest = nest_at((self.section, "", *self.path))
        assert nest
        return nest

    @property
    def places(self) -> list[Field]:
        if self.path[-1] == _PHASES:
            return [PHASE]
        return [PHASE] * (self.path[-1] in nests_of(PhaseRow)) + [LINE] * self.nest.is_list

    @property
    def fields(self) -> Mapping[str, Field]:
        variants = self.nest.variants
        return variants.fields(variants.rows) if variants else cell_fields(self.nest.rows[0])

    def key(self, owner: str, phase: int = 1, line: int = 1) -> Key:
        """Raises `RuleError` for a row that cannot be."""
        above, name = (self.section, owner, *self.path[:-1]), self.path[-1]
        if phase >= _FIRST_LISTED:
            above += _PHASES, str(phase - _FIRST_LISTED)
        elif name == _PHASES:
            raise RuleError(msg("phase 1 is how an enemy starts, so the phases here are numbered from 2"))
        return above if name == _PHASES else (*above, name, *[str(line - 1)] * self.nest.is_list)

    def rows(self, balance: Balance) -> Iterator[tuple[Key, dict[str, int]]]:
        """Each one's key, and its numbers in the columns of `places`."""
        name, keys = self.path[-1], [it.key for it in self.places]
        for owner in getattr(balance, self.section):
            later = (
                value_at(balance, (self.section, owner, *self.path[:-1], _PHASES))
                if PHASE.key in keys
                else ()
            )
            for phase in range(
                1 + (name == _PHASES), _FIRST_LISTED + len(later if isinstance(later, tuple) else ())
            ):
                first = self.key(owner, phase)
                held = value_at(balance, first[:-1] if LINE.key in keys else first)
                count = max(len(held), phase > 1) if isinstance(held, tuple) else held is not None
                for line in range(1, count + 1):
                    numbers = {PHASE.key: phase, LINE.key: line}
                    yield self.key(owner, phase, line), {it: numbers[it] for it in keys}


NESTED = {
    "phases": NestedSheet("units", (PLATFORM, _PHASES)),
    "movers": NestedSheet("units", (PLATFORM, "mover")),
    "attacks": NestedSheet("units", (PLATFORM, "attacks")),
    "guards": NestedSheet("units", (PLATFORM, "guard")),
    "loot": NestedSheet("units", (PLATFORM, "loot")),
    "battle_loot": NestedSheet("units", ("loot",)),
    "device_loot": NestedSheet("devices", ("loot",)),
    "growth": NestedSheet("units", ("growth",)),
    "difficulty_changes": NestedSheet("difficulties", ("changes",)),
}


def by_position(value: object) -> Any:
    """A dump of a table, in which each list of rows is a dict, so that any key leads into it."""
    if isinstance(value, dict):
        return {key: by_position(it) for key, it in value.items()}
    if isinstance(value, tuple) and value and isinstance(value[0], dict):
        return {str(at): by_position(it) for at, it in enumerate(value)}
    return value


def as_lists(value: object, above: Key = ()) -> Any:
    """The reverse. A line that is `None` has been taken out. Raises `RuleError` for a gap."""
    if not isinstance(value, dict):
        return value
    inner = {key: as_lists(it, (*above, key)) for key, it in value.items()}
    nest = nest_at(above) if len(above) > 2 and not above[-1].isdecimal() else None
    if not (nest and nest.is_list):
        return inner
    for at, key in enumerate(sorted(inner, key=int)):
        if int(key) != at:
            number = at + (_FIRST_LISTED if above[-1] == _PHASES else 1)
            raise RuleError(msg("there is no number {number} before this one", number=number), *above, key)
    return [inner[key] for key in sorted(inner, key=int) if inner[key] is not None]


def reshaped(old: Balance, new: Balance) -> dict[Key, object]:
    """The parts and lists that have other kinds or lengths, whole: they cannot be changed value by value."""
    whole = {}
    for sheet in NESTED.values():
        for owner in getattr(new, sheet.section):
            key = sheet.section, owner, *sheet.path
            before, after = value_at(old, key), value_at(new, key)
            if after is not None and _shape(before, key) != _shape(after, key):
                holder = row_at(new, key[:-1])
                assert holder
                if (value := _written(holder, key[:-1]).get(key[-1])) is not None or before is not None:
                    whole[key] = value
    return whole


def _shape(held: object, key: Key) -> object:
    if isinstance(held, tuple):
        return [_shape(it, (*key, str(at))) for at, it in enumerate(held)]
    if isinstance(held, Table):
        lists = [part_of(held, it) == () for it in nests_of(type(held))]
        return type(held), lists, [(it, type(row)) for it, row in nested_rows(held, key)]
    return None


def _written(row: Table, key: Key) -> dict[str, object]:
    """As a designer would: its kind, and whatever is not a default."""
    variants = variants_at(key)
    values: dict[str, object] = {}
    for name, info in type(row).model_fields.items():
        spelt, value = info.alias or name, getattr(row, name)
        if variants and spelt == variants.tag.key:
            values = {spelt: value, **values}
        elif value == info.get_default(call_default_factory=True):
            continue
        elif isinstance(value, Table):
            values[spelt] = _written(value, (*key, spelt))
        elif spelt in nests_of(type(row)):
            values[spelt] = [_written(it, (*key, spelt, str(at))) for at, it in enumerate(value)]
        else:
            values[spelt] = as_written(value)
    return values
