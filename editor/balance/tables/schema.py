"""The sections, kinds and columns that tables and workbooks show, all read from the schema of `Balance`."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, reduce
from typing import Annotated, NamedTuple, cast, get_args, get_origin

from common.balance import Balance
from common.platformer.behaviours import Behaviour
from common.platformer.behaviours.composed import ComposedRow
from common.project import Project
from common.tables import Column, Table, columns
from common.text import N_
from editor.documents import Key
from editor.forms.fields import Field, Kind, fields_of

PLATFORM = "platform"
NO_BEHAVIOUR = "none"
PART_TITLES = {"mover": N_("Mover"), "attacks": N_("Attacks"), "guard": N_("Guard")}
"""What a phase may replace."""
_TAGS = {
    "kind": Column(N_("Kind"), N_("What it does, which decides its other columns")),
    "trigger": Column(N_("Trigger"), N_("What sets it off")),
}


class Variants(NamedTuple):
    """Rows of several kinds, whose other columns depend on the value of one."""

    tag: Field
    rows: Mapping[str, type[Table]]

    def fields(self, kinds: Iterable[object]) -> dict[str, Field]:
        """Those of any of `kinds`, each once."""
        fields = {self.tag.key: self.tag}
        for row in (self.rows[str(it)] for it in kinds if it in self.rows):
            fields |= {key: field for key, field in cell_fields(row).items() if key not in fields}
        return fields


def _types_in(annotation: object) -> Iterator[object]:
    origin, arguments = get_origin(annotation), get_args(annotation)
    yield origin or annotation
    for argument in arguments[:1] if origin is Annotated else arguments:
        yield from _types_in(argument)


def _tables_in(annotation: object) -> list[type[Table]]:
    return [it for it in _types_in(annotation) if isinstance(it, type) and issubclass(it, Table)]


def _variants(rows: list[type[Table]], key: str, column: Column, *more: str) -> Variants:
    kinds = {get_args(row.model_fields[key].annotation)[0]: row for row in rows}
    return Variants(Field(key, column, Kind.ONE_OF, (*more, *kinds)), kinds)


_HELD = {name: _tables_in(field.annotation) for name, field in Balance.model_fields.items()}
ROW_SECTIONS = {
    name: rows for name, rows in _HELD.items() if get_origin(Balance.model_fields[name].annotation) is Mapping
}
"""The types that each one's rows can have."""
VALUE_SECTIONS = {name: held[0] for name, held in _HELD.items() if held and name not in ROW_SECTIONS}
KINDS = {
    name: _variants(rows, "kind", _TAGS["kind"])
    for name, rows in ROW_SECTIONS.items()
    if "kind" in rows[0].model_fields
}
BEHAVIOURS = _variants(
    _tables_in(Behaviour),
    "behaviour",
    Column(N_("Behaviour"), N_("How it acts on platform stages. With none, it appears in battles only")),
    NO_BEHAVIOUR,
)
BEHAVIOUR = BEHAVIOURS.tag


class Nest(NamedTuple):
    """A key of a row that holds a row of its own, or a list of them."""

    rows: list[type[Table]]
    variants: Variants | None
    is_list: bool


@cache
def nests_of(row: type[Table]) -> Mapping[str, Nest]:
    nests = {}
    for name, field in row.model_fields.items():
        if rows := _tables_in(field.annotation):
            tag = next((it for it in _TAGS if it in rows[0].model_fields), None)
            variants = BEHAVIOURS if name == PLATFORM else _variants(rows, tag, _TAGS[tag]) if tag else None
            nests[field.alias or name] = Nest(rows, variants, tuple in _types_in(field.annotation))
    return nests


@cache
def nest_at(row: Key) -> Nest | None:
    """What the schema allows at a key inside a section's row, such as `units.bat.platform.attacks.0`."""
    nest, rows = None, ROW_SECTIONS.get(row[0], [])
    for part in (it for it in row[2:] if not it.isdecimal()):
        nest = next((nests_of(it)[part] for it in rows if part in nests_of(it)), None)
        rows = nest.rows if nest else []
    return nest


def variants_at(row: Key) -> Variants | None:
    return KINDS.get(row[0]) if len(row) == 2 else nest.variants if row and (nest := nest_at(row)) else None


def nested_rows(row: Table, above: Key) -> Iterator[tuple[Key, Table]]:
    """All that are inside a row, however deep, each before those that it holds."""
    for name in nests_of(type(row)):
        held = part_of(row, name)
        places = {(str(at),): it for at, it in enumerate(held)} if isinstance(held, tuple) else {(): held}
        for place, inner in places.items():
            if isinstance(inner, Table):
                yield (*above, name, *place), inner
                yield from nested_rows(inner, (*above, name, *place))


def is_tag(key: Key) -> bool:
    """Whether the value at `key` decides what other keys its row has."""
    variants = variants_at(key[:-1])
    return variants is not None and key[-1] == variants.tag.key


@cache
def cell_fields(row: type[Table]) -> Mapping[str, Field]:
    """A row's columns, less those that belong on a map and those that one cell cannot hold."""
    fields = {}
    for key, field in fields_of(row).items():
        info = columns(row)[key][1]
        types = list(_types_in(info.annotation))
        is_nested = _tables_in(info.annotation) or (
            (Mapping in types or dict in types) and field.kind is not Kind.NUMBERED
        )
        is_free_list = tuple in types and field.kind is not Kind.SOME_OF
        if not (is_nested or is_free_list or key in getattr(row, "PER_OBJECT", ())):
            may_be_empty = info.default == "" or field.column.refers_to in ("sound", "music")
            fields[key] = replace(field, optional=True) if may_be_empty else field
    return fields


def row_at(balance: Balance, key: Key) -> Table | None:
    """A section of values, a row, or a row inside one."""
    found = value_at(balance, key)
    return found if isinstance(found, Table) else None


def value_at(balance: Balance, key: Key) -> object:
    return reduce(part_of, key, cast(object, balance))


def part_of(holder: object, name: str) -> object:
    """By its key in files, or its position in a list. `None` if there is none."""
    if isinstance(holder, Table):
        fields = type(holder).model_fields.items()
        return next((getattr(holder, own) for own, it in fields if (it.alias or own) == name), None)
    if isinstance(holder, tuple):
        return holder[int(name)] if name.isdecimal() and int(name) < len(holder) else None
    return holder.get(name) if isinstance(holder, Mapping) else None


def phase_keys(balance: Balance, unit: str) -> list[Key]:
    """Where each phase's parts are, in the order in which they come. The first is the enemy's own row."""
    top: Key = "units", unit, PLATFORM
    row = row_at(balance, top)
    order = row.phase_order() if isinstance(row, ComposedRow) else []
    return [top, *((*top, "phases", str(at)) for at in order)]


def example_of(row: type[Table], *tables: Balance) -> dict[str, object]:
    """The values of the first row of that type. With none, what it needs, each as low as it may be."""
    for table in tables:
        held = [getattr(table, name) for name in VALUE_SECTIONS]
        held += [it for name in ROW_SECTIONS for it in getattr(table, name).values()]
        for found in (it for it in (*held, *(it.platform for it in table.units.values())) if type(it) is row):
            return {
                key: as_written(it) for key, it in found.model_dump(by_alias=True, exclude_unset=True).items()
            }
    return {key: it.low or 0 for key, (it, info) in columns(row).items() if info.is_required() and it.high}


def as_written(value: object) -> object:
    """A file's 2 must not come back as 2.0."""
    if isinstance(value, dict):
        return {key: as_written(it) for key, it in value.items()}
    if isinstance(value, tuple):
        return tuple(map(as_written, value))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def keys_of(row: type[Table]) -> set[str]:
    return {field.alias or name for name, field in row.model_fields.items()}


@cache
def shipped_table() -> Balance:
    return Balance.load(Project.bundled().balance_file)
